//! Puts every subject to every policy.

use std::collections::BTreeSet;

use pitfall_sdk::cluster::{Gap, Unavailable};
use pitfall_sdk::{Cluster, Configured, Finding, Level, Operation, Request};

use crate::entry::Entry;
use crate::index::Index;
use crate::old::OldObjects;
use crate::place::Locator;
use crate::{Found, Inputs, Outcome, Role, Skipped};

pub fn check(policies: &[Configured], inputs: &Inputs) -> Outcome {
    check_with_progress(policies, inputs, |_, _| {})
}

/// Like [`check`], and tells `progress` how many objects are done, and of how many.
pub fn check_with_progress(
    policies: &[Configured],
    inputs: &Inputs,
    mut progress: impl FnMut(usize, usize),
) -> Outcome {
    let entries: Vec<_> = inputs.entries().collect();
    let index = Index::new(inputs, &entries);
    let old_objects = OldObjects::new(&entries);
    let mut judges: Vec<_> = policies.iter().map(|policy| Judge::new(policy, &index)).collect();

    let subjects = entries.iter().filter(|entry| entry.role == Role::Subject);
    let mut outcome = Outcome { objects: subjects.clone().count(), ..inputs.reading() };
    for (done, subject) in subjects.enumerate() {
        let request = match old_objects.replaced_by(subject) {
            Some(old) => subject.request().replacing(old),
            None => subject.request(),
        };
        let mut locator = None;
        for finding in judges.iter_mut().flat_map(|judge| judge.judge(subject, &request)) {
            let place = subject.written.map(|written| {
                locator.get_or_insert_with(|| Locator::new(written)).place(&finding.path)
            });
            let indices = subject.written.map(|written| written.indices);
            outcome.findings.push(Found { finding, object: subject.object_name(), place, indices });
        }
        progress(done + 1, outcome.objects);
    }
    outcome.skipped = judges.into_iter().flat_map(Judge::skipped).collect();
    outcome.sort();
    outcome
}

/// One policy during a run. Its cluster keeps what the policy derives from look-ups.
struct Judge<'a> {
    policy: &'a Configured,
    index: &'a Index<'a>,
    cluster: Cluster<'a>,
    reasons: BTreeSet<String>,
}

impl<'a> Judge<'a> {
    fn new(policy: &'a Configured, index: &'a Index<'a>) -> Self {
        Self { policy, index, cluster: Cluster::new(index), reasons: BTreeSet::new() }
    }

    fn judge(&mut self, subject: &Entry, request: &Request) -> Vec<Finding> {
        if !self.policy.applies_to(request) {
            if self.wants_old(subject, request) {
                let kind = subject.kind;
                self.reasons
                    .insert(format!("it judges only updates, and a {kind} has no old version"));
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
            if finding.level == Level::Deny || self.index.refusal(gap.api).is_none() {
                return Some(finding);
            }
        }
        self.reasons.insert(gap.to_string());
        None
    }

    fn skipped(self) -> impl Iterator<Item = Skipped> {
        let policy = self.policy.declaration().id;
        self.reasons.into_iter().map(move |reason| Skipped { policy: policy.into(), reason })
    }
}
