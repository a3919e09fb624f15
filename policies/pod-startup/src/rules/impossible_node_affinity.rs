use std::collections::{BTreeMap, BTreeSet};

use pitfall_sdk::prelude::*;
use pitfall_workloads::Kind;

use crate::findings::Findings;
use crate::pod::Pod;
use crate::view::{Requirement, Term, Word};

pub const CODE: Code = Code::deny(
    "impossible-node-affinity",
    "No node can meet any term of the required node affinity, whatever its labels.",
)
.evidence(Evidence::Reproduced);

/// The labels of `nodeSelector`.
type Selected<'a> = BTreeMap<&'a str, &'a str>;

pub fn check(pod: &Pod, findings: &mut Findings) {
    let selected: Selected = (pod.spec.node_selector.given().into_iter().flatten())
        .filter_map(|(key, value)| Some((key.as_str(), pod.literal(value)?)))
        .collect();
    let terms = pod.spec.node_terms().iter();
    let reasons: Option<Vec<_>> = terms.map(|term| why_impossible(pod, term, &selected)).collect();
    let Some([reason, others @ ..]) = reasons.as_deref() else { return };

    let is_daemon_set = pod.kind == Kind::DaemonSet;
    let consequence = if is_daemon_set { "no pod is made" } else { "every pod stays Pending" };
    let term = if others.is_empty() { "its term" } else { "the first term, for one," };
    let required = "requiredDuringSchedulingIgnoredDuringExecution";
    findings
        .add(
            CODE,
            pod.path.join(&path!["affinity", "nodeAffinity", required]),
            format!("fits no node, so {consequence}: {term} {reason}."),
            "A node must meet all of one term, and nodeSelector too. Put alternatives in one \
             values list, or in separate terms.",
        )
        // A DaemonSet has no replicas, so this is a way to park it.
        .certain_if(!is_daemon_set)
        .identified_by("no possible term");
}

fn why_impossible(pod: &Pod, term: &Term, selected: &Selected) -> Option<String> {
    if term.match_expressions.is_empty() && term.match_fields.is_empty() {
        return Some("has no matchExpressions".into());
    }
    contradiction(pod, &term.match_expressions, selected)
        .or_else(|| contradiction(pod, &term.match_fields, &Selected::new()))
}

fn contradiction(pod: &Pod, requirements: &[Requirement], selected: &Selected) -> Option<String> {
    let mut demands = BTreeMap::<&str, Demand>::new();
    for Requirement { key, operator, values } in requirements {
        if pod.is_unknown(key) || values.iter().any(|value| pod.is_unknown(value)) {
            continue;
        }
        let (key, operator) = (key.as_str(), operator.as_str());
        let values: BTreeSet<_> = values.iter().map(Word::as_str).collect();
        if matches!(operator, "Gt" | "Lt") && values.iter().any(|text| text.parse::<i64>().is_err())
        {
            return Some(format!("compares {} with what is not an integer", quote(key)));
        }
        demands.entry(key).or_default().add(operator, values);
    }
    demands.into_iter().find_map(|(key, mut demand)| {
        if demand.is_impossible() {
            return Some(format!("contradicts itself on {}", quote(key)));
        }
        demand.add("In", BTreeSet::from([*selected.get(key)?]));
        demand.is_impossible().then(|| format!("contradicts nodeSelector on {}", quote(key)))
    })
}

/// All that is asked of one label.
#[derive(Default)]
struct Demand<'a> {
    must_exist: bool,
    must_not_exist: bool,
    /// `None` allows any value.
    allowed: Option<BTreeSet<&'a str>>,
    excluded: BTreeSet<&'a str>,
}

impl<'a> Demand<'a> {
    fn add(&mut self, operator: &str, mut values: BTreeSet<&'a str>) {
        self.must_exist |= matches!(operator, "In" | "Exists" | "Gt" | "Lt");
        self.must_not_exist |= operator == "DoesNotExist";
        if operator == "In" {
            values.retain(|value| self.allowed.as_ref().is_none_or(|set| set.contains(value)));
            self.allowed = Some(values);
        } else if operator == "NotIn" {
            self.excluded.extend(values);
        }
    }

    fn is_impossible(&self) -> bool {
        (self.must_exist && self.must_not_exist)
            || self.allowed.as_ref().is_some_and(|allowed| allowed.is_subset(&self.excluded))
    }
}
