//! Puts objects to one policy, and keeps account of what it could not check.

use std::collections::BTreeSet;

use pitfall_sdk::cluster::{Gap, Unavailable};
use pitfall_sdk::{Cluster, Configured, Finding, GroupVersionKind, Level, Operation, Request};

use crate::entry::Entry;
use crate::state::State;
use crate::{Obstacle, Role, Skipped, apart, doubt};

/// One policy during a run. Its cluster keeps what the policy derives from look-ups.
pub(crate) struct Judge<'a> {
    policy: &'a Configured,
    state: &'a State<'a>,
    cluster: Cluster<'a>,
    skipped: BTreeSet<Skipped>,
}

impl<'a> Judge<'a> {
    pub fn new(policy: &'a Configured, state: &'a State<'a>) -> Self {
        Self { policy, state, cluster: Cluster::new(state), skipped: BTreeSet::new() }
    }

    /// Whether objects of this kind are any of the policy's business.
    pub fn takes(&self, kind: &GroupVersionKind) -> bool {
        self.policy.declaration().judges.includes(kind)
    }

    /// `within_unit` gives the cluster without the other units, if there are any.
    pub fn judge<'u>(
        &mut self,
        subject: &Entry,
        request: &Request,
        within_unit: impl FnOnce() -> Option<&'u Cluster<'u>>,
    ) -> Vec<Finding> {
        let declaration = self.policy.declaration();
        if subject.role == Role::Source && !declaration.judges_sources {
            return Vec::new();
        }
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
        if declaration.compares_all_units
            && (!findings.is_empty()
                || apart::may_be_excused_by_alternatives(self.policy, subject, request))
        {
            if let Some(unit) = within_unit() {
                findings = apart::confirmed(&findings, self.policy, request, unit);
            }
            doubt::allow_for_assumed_namespace(&mut findings, subject);
        }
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

    pub fn into_skipped(mut self) -> BTreeSet<Skipped> {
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
