//! Keeps units apart for the policies whose look-ups know none.
//!
//! Two charts of a repository need never meet in one cluster. So what such a policy finds among all
//! objects is looked for again among those of one unit. What another unit satisfies is not found
//! the first time, and what another unit conflicts with is not found the second. A denial needs
//! only the second, since what a unit defines itself counts before any other version of it.

use std::collections::{HashMap, HashSet};

use pitfall_sdk::{Cluster, Configured, Finding, Level, Request};

use crate::entry::Entry;
use crate::state::State;
use crate::{FileId, Inputs, Role};

/// They describe the cluster rather than act in it, so any unit may supply them.
const SURROUNDINGS: [&str; 3] = ["Namespace", "Node", "MachineConfigPool"];

pub(crate) struct Units<'a> {
    inputs: &'a Inputs,
    /// The subjects of each rendered unit. All loose files count as one more.
    subjects: HashMap<Option<FileId>, Vec<&'a Entry<'a>>>,
    surroundings: Vec<&'a Entry<'a>>,
    /// The context and the old objects.
    others: Vec<&'a Entry<'a>>,
}

impl<'a> Units<'a> {
    pub fn new(inputs: &'a Inputs, entries: &'a [Entry<'a>]) -> Self {
        let mut units =
            Self { inputs, subjects: HashMap::new(), surroundings: Vec::new(), others: Vec::new() };
        for entry in entries {
            match entry.role {
                Role::Subject => units.subjects.entry(unit_of(entry)).or_default().push(entry),
                Role::Context | Role::Old => units.others.push(entry),
                Role::Source => {}
            }
            if entry.role == Role::Subject && SURROUNDINGS.contains(&entry.kind) {
                units.surroundings.push(entry);
            }
        }
        units
    }

    /// The objects that can meet those of the subject's unit. `None` if that is all of them.
    pub fn state_of(&self, subject: &Entry) -> Option<State<'a>> {
        let own = self.subjects.get(&unit_of(subject)).filter(|_| self.subjects.len() > 1)?;
        let defined: HashSet<_> = own.iter().map(|entry| (entry.kind, entry.name)).collect();
        let is_lacking = |entry: &&&Entry| !defined.contains(&(entry.kind, entry.name));
        let entries =
            own.iter().chain(self.surroundings.iter().filter(is_lacking)).chain(&self.others);
        Some(State::after_change(self.inputs, &Vec::from_iter(entries.copied())))
    }
}

pub(crate) fn unit_of(entry: &Entry) -> Option<FileId> {
    let rendered = entry.written.filter(|written| written.file.placement.rendered.is_some());
    rendered.map(|written| written.indices.0)
}

/// Whether another unit's version of some object may hide a certain fault of this one. That is
/// asked only of the few cluster-wide objects, such as webhooks, as it takes a state for each unit.
pub(crate) fn may_be_excused_by_alternatives(
    policy: &Configured,
    subject: &Entry,
    request: &Request,
) -> bool {
    let mut kinds = policy.declaration().judges.named().iter();
    unit_of(subject).is_some()
        && !SURROUNDINGS.contains(&subject.kind)
        && kinds.any(|api| !api.namespaced && request.is(*api))
}

/// What the policy finds within the unit, if that is certain there or is among `findings` too.
pub(crate) fn confirmed(
    findings: &[Finding],
    policy: &Configured,
    request: &Request,
    unit: &Cluster,
) -> Vec<Finding> {
    let mut within = policy.judge(request, unit).findings;
    within.retain(|finding| {
        finding.level == Level::Deny
            || findings.iter().any(|own| own.code == finding.code && own.path == finding.path)
    });
    within
}
