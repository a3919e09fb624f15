//! Puts every subject to every policy.

use std::collections::{BTreeSet, HashMap};

use pitfall_sdk::cluster::{Gap, Unavailable};
use pitfall_sdk::{Cluster, Configured, Finding, Level, Operation, Path, Request};

use crate::entry::Entry;
use crate::old::OldObjects;
use crate::place::Locator;
use crate::state::State;
use crate::{Found, Inputs, Obstacle, Outcome, Place, RelatedField, Role, Skipped};
use crate::{encrypted, field, mutual, namespace, secret};

pub fn check(policies: &[Configured], inputs: &Inputs) -> Outcome {
    check_with_progress(policies, inputs, |_, _| {})
}

/// Like [`check`], and tells `progress` how many objects are done, and of how many.
pub fn check_with_progress(
    policies: &[Configured],
    inputs: &Inputs,
    mut progress: impl FnMut(usize, usize),
) -> Outcome {
    let namespaced = namespace::fill_in(inputs, policies);
    let entries = inputs.entries(&namespaced);
    let state = State::after_change(inputs, &entries);
    let old_objects = OldObjects::new(&entries);
    let mut judges: Vec<_> = policies.iter().map(|policy| Judge::new(policy, &state)).collect();
    let mut places = Places { entries: &entries, locators: HashMap::new() };

    let subjects = entries.iter().enumerate().filter(|(_, entry)| entry.role == Role::Subject);
    let mut outcome = Outcome { objects: subjects.clone().count(), ..inputs.reading() };
    for (done, (id, subject)) in subjects.enumerate() {
        let mut request = subject.request();
        if let Some(old) = old_objects.replaced_by(subject) {
            request = request.replacing(old.json);
            request.old_origin = old.origin.clone();
        }
        let findings = judges.iter_mut().flat_map(|judge| judge.judge(subject, &request));
        let findings = findings.filter(|finding| !encrypted::hides(subject, &finding.path));
        let mut findings: Vec<_> = findings.map(|finding| places.locate(id, finding)).collect();
        field::name_all(&mut findings, subject.json);
        outcome.findings.append(&mut findings);
        progress(done + 1, outcome.objects);
    }
    outcome.skipped = judges.into_iter().flat_map(Judge::into_skipped).collect();
    outcome.sort();
    mutual::tell_once(&mut outcome.findings);
    secret::withhold_aliased_data(&mut outcome.findings, &entries);
    outcome
}

/// Says where findings are written.
struct Places<'a> {
    entries: &'a [Entry<'a>],
    locators: HashMap<usize, Locator<'a>>,
}

impl Places<'_> {
    fn locate(&mut self, id: usize, finding: Finding) -> Found {
        let mut related = Vec::new();
        for field in &finding.related {
            let Some(other) = field.id else { continue };
            related.push(RelatedField {
                object: self.entries[other].object_name(),
                path: field.path.clone(),
                note: field.note.clone(),
                place: self.place(other, &field.path),
            });
        }
        let (entry, place) = (&self.entries[id], self.place(id, &finding.path));
        let indices = entry.written.map(|written| written.indices);
        Found {
            finding,
            object: entry.object_name(),
            place,
            related,
            field: String::new(),
            fingerprint: None,
            indices,
            id,
        }
    }

    fn place(&mut self, id: usize, path: &Path) -> Option<Place> {
        let written = self.entries[id].written?;
        Some(self.locators.entry(id).or_insert_with(|| Locator::new(written)).place(path))
    }
}

/// One policy during a run. Its cluster keeps what the policy derives from look-ups.
struct Judge<'a> {
    policy: &'a Configured,
    state: &'a State<'a>,
    cluster: Cluster<'a>,
    skipped: BTreeSet<Skipped>,
}

impl<'a> Judge<'a> {
    fn new(policy: &'a Configured, state: &'a State<'a>) -> Self {
        Self { policy, state, cluster: Cluster::new(state), skipped: BTreeSet::new() }
    }

    fn judge(&mut self, subject: &Entry, request: &Request) -> Vec<Finding> {
        if !self.policy.applies_to(request) {
            if self.wants_old(subject, request) {
                let kind = subject.kind;
                let reason = format!("it judges only updates, and a {kind} has no old version");
                self.skip(reason, Obstacle::NoOldVersion);
            }
            return Vec::new();
        }
        let judgement = self.policy.judge(request, &self.cluster);
        let mut findings = judgement.findings;
        findings.extend(judgement.gaps.iter().filter_map(|gap| self.report(gap)));
        findings
    }

    /// Whether the policy would have judged the object as an update, which it may yet be.
    fn wants_old(&self, subject: &Entry, request: &Request) -> bool {
        let declaration = self.policy.declaration();
        !self.cluster.is_complete()
            && !subject.is_review()
            && request.operation == Operation::Create
            && declaration.judges.names(&request.kind)
    }

    /// A kind that we were not given, or may not list, is said once for the run. Any other gap is
    /// a finding, as at admission; so is a refusal that the settings make a denial.
    fn report(&mut self, gap: &Gap) -> Option<Finding> {
        if gap.cause != Unavailable::NotSupplied {
            let finding = self.policy.not_checked(gap);
            if finding.level == Level::Deny || self.state.refusal(gap.api).is_none() {
                return Some(finding);
            }
        }
        let obstacle = match gap.cause {
            Unavailable::NotSupplied => Obstacle::NotSupplied { kind: gap.api.kind },
            Unavailable::Failed(_) => Obstacle::Withheld,
        };
        self.skip(gap.to_string(), obstacle);
        None
    }

    fn into_skipped(mut self) -> BTreeSet<Skipped> {
        for object in self.cluster.passed_over() {
            self.skip(object.to_string(), Obstacle::Unreadable);
        }
        self.skipped
    }

    fn skip(&mut self, reason: String, obstacle: Obstacle) {
        let policy = self.policy.declaration().id.into();
        self.skipped.insert(Skipped { policy, reason, obstacle });
    }
}
