//! Puts every subject to every policy.

use std::cell::{LazyCell, OnceCell};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use pitfall_sdk::{Cluster, Configured, Finding, GroupVersionKind, Request};

use crate::apart::{self, Units};
use crate::deployers::Deployers;
use crate::entry::Entry;
use crate::facts::{self, Namesakes};
use crate::judge::Judge;
use crate::old::OldObjects;
use crate::places::Places;
use crate::state::State;
use crate::{Inputs, Outcome, Role, Skipped};
use crate::{doubt, encrypted, mutual, namespace, quoted, schema, secret};

pub fn check(policies: &[Configured], inputs: &Inputs) -> Outcome {
    check_with_progress(policies, inputs, |_, _| {})
}

/// Like [`check`], and tells `progress` how many objects are done, and of how many.
pub fn check_with_progress(
    policies: &[Configured],
    inputs: &Inputs,
    mut progress: impl FnMut(usize, usize),
) -> Outcome {
    check_by(policies, inputs, |run| {
        let mut done = 0;
        vec![run.pass(policies.iter(), &mut || {
            done += 1;
            progress(done, run.subjects.len());
        })]
    })
}

/// `judge` has to put the subjects to each of the policies once, in any number of passes.
pub(crate) fn check_by(
    policies: &[Configured],
    inputs: &Inputs,
    judge: impl FnOnce(&Run) -> Vec<Pass>,
) -> Outcome {
    let namespaced = namespace::fill_in(inputs, policies);
    let entries = inputs.entries(&namespaced);
    let run = Run::new(inputs, &entries);
    let objects = run.subjects.iter().filter(|entry| entry.role == Role::Subject).count();
    let mut outcome = Outcome { objects, ..inputs.reading() };

    let mut by_subject = BTreeMap::<_, Vec<_>>::new();
    for pass in judge(&run) {
        outcome.skipped.extend(pass.skipped);
        for (id, findings) in pass.findings {
            by_subject.entry(id).or_default().extend(findings);
        }
    }
    let mut places = Places::new(&entries);
    for (id, mut findings) in by_subject {
        let subject = &entries[id];
        findings.retain(|finding| {
            !encrypted::hides(subject, &finding.path) && !quoted::by_kustomize(subject, finding)
        });
        schema::tell_each_field_once(&mut findings);
        doubt::allow_for_unknown_values(&mut findings, subject);
        outcome.findings.extend(places.locate_all(subject, findings));
    }
    outcome.sort();
    mutual::tell_once(&mut outcome.findings);
    secret::withhold_data(&mut outcome.findings, &entries);
    outcome
}

/// What all policies of a run are given.
pub(crate) struct Run<'a> {
    /// The objects to be judged, sources included.
    pub subjects: Vec<&'a Entry<'a>>,
    state: State<'a>,
    units: Units<'a>,
    old_objects: OldObjects<'a>,
    namesakes: Namesakes<'a>,
    deployers: Deployers,
}

/// What some of the policies make of all subjects.
pub(crate) struct Pass {
    /// By the id of each subject that has any.
    findings: Vec<(usize, Vec<Finding>)>,
    skipped: Vec<Skipped>,
}

/// By `apiVersion` and kind, whether any policy of a pass takes it. Else no request is made.
#[derive(Default)]
struct TakenKinds<'a>(HashMap<(&'a str, &'a str), bool>);

impl<'a> TakenKinds<'a> {
    fn may_include(&mut self, subject: &Entry<'a>, judges: &[Judge]) -> bool {
        let is_taken = || {
            let kind = GroupVersionKind::new(subject.api_version, subject.kind);
            judges.iter().any(|judge| judge.takes(&kind))
        };
        // A recorded request names its own kind.
        subject.is_review()
            || *self.0.entry((subject.api_version, subject.kind)).or_insert_with(is_taken)
    }
}

impl<'a> Run<'a> {
    fn new(inputs: &'a Inputs, entries: &'a [Entry<'a>]) -> Self {
        let is_judged = |entry: &&Entry| matches!(entry.role, Role::Subject | Role::Source);
        Self {
            subjects: entries.iter().filter(is_judged).collect(),
            state: State::after_change(inputs, &Vec::from_iter(entries)),
            units: Units::new(inputs, entries),
            old_objects: OldObjects::new(entries),
            namesakes: Namesakes::new(entries),
            deployers: Deployers::new(inputs, entries),
        }
    }

    /// Puts every subject to `policies`, and calls `after_each` when one is done.
    pub fn pass<'p>(
        &self,
        policies: impl Iterator<Item = &'p Configured>,
        after_each: &mut dyn FnMut(),
    ) -> Pass {
        let mut judges: Vec<_> = policies.map(|policy| Judge::new(policy, &self.state)).collect();
        let mut by_subject = Vec::new();
        let mut taken_kinds = TakenKinds::default();
        for unit in self.subjects.chunk_by(|a, b| apart::unit_of(a) == apart::unit_of(b)) {
            let unit_state = LazyCell::new(|| self.units.state_of(unit[0]));
            let unit_clusters: Vec<_> = judges.iter().map(|_| OnceCell::new()).collect();
            for subject in unit {
                if !taken_kinds.may_include(subject, &judges) {
                    after_each();
                    continue;
                }
                let request = self.request(subject);
                let mut findings = Vec::new();
                for (judge, cluster) in judges.iter_mut().zip(&unit_clusters) {
                    let within_unit = || {
                        cluster
                            .get_or_init(|| unit_state.as_ref().map(|state| Cluster::new(state)))
                            .as_ref()
                    };
                    findings.extend(judge.judge(subject, &request, within_unit));
                }
                if !findings.is_empty() {
                    by_subject.push((subject.origin.id.unwrap_or_default(), findings));
                }
                after_each();
            }
        }
        let skipped = judges.into_iter().flat_map(Judge::into_skipped).collect();
        Pass { findings: by_subject, skipped }
    }

    fn request(&self, subject: &Entry<'a>) -> Request<'a> {
        let mut request = subject.request();
        if let Some(old) = self.old_objects.replaced_by(subject) {
            request = request.replacing(old.json);
            request.old_origin = old.origin.clone();
        }
        let facts = facts::of(subject, &self.namesakes, &self.deployers);
        request.source_facts = facts.map(|facts| Arc::new(facts) as _);
        request
    }
}
