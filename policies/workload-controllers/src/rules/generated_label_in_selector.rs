use std::collections::BTreeSet;

use pitfall_sdk::origin::Completeness;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_workloads::{Kind, Workload};

use super::known_name;

pub const CODE: Code = Code::deny(
    "generated-label-in-selector",
    "A workload's selector needs a value for a label that its controller overwrites.",
)
.evidence(Evidence::Reproduced);

const REVISION: &str = "controller-revision-hash";
const POD_NAME: &str = "statefulset.kubernetes.io/pod-name";
const POD_INDEX: &str = "apps.kubernetes.io/pod-index";

const REMEDY: &str = "Remove the label from the selector and the template. A selector cannot be \
                      changed, so delete a stored workload first, and then what it left behind.";

/// One part of a selector, which allows only some values of a label, or none.
struct Demand<'a> {
    path: Path,
    key: &'a str,
    values: BTreeSet<&'a str>,
}

pub fn check(workload: &Workload, request: &Request, report: &mut Report) -> Checked {
    let (keys, harm): (&[&str], _) = match workload.kind {
        Kind::Deployment => (&["pod-template-hash"], "makes ReplicaSets and pods without end"),
        Kind::Rollout => (&["rollouts-pod-template-hash"], "does not find its ReplicaSets"),
        Kind::DaemonSet => (&[REVISION], "makes pods without end"),
        Kind::StatefulSet => (&[REVISION, POD_NAME, POD_INDEX], "stalls"),
        _ => return Ok(()),
    };
    let selector: Lenient<Selector> = request.object.read_at(&path!["spec", "selector"])?;
    let Some(selector) = selector.given() else { return Ok(()) };
    for Demand { path, key, values } in demands(selector, keys) {
        if matches!(key, POD_NAME | POD_INDEX)
            && !misses_a_pod(key, &values, workload, &request.object)?
        {
            continue;
        }
        let problem = if values.is_empty() {
            format!("forbids {key}, which the controller puts on every pod, so it can run none.")
        } else {
            format!(
                "needs a value of {key} that the controller overwrites. It disowns what it has \
                 just made, and {harm}."
            )
        };
        // An overlay may rename the StatefulSet, and with it its pods.
        let may_be_renamed = key == POD_NAME && request.origin.completeness != Completeness::Whole;
        report
            .add(CODE, path, problem, REMEDY)
            .certain_if(workload.wants_pods() && workload.kind != Kind::Rollout && !may_be_renamed);
    }
    Ok(())
}

fn demands<'a>(selector: &'a Selector, keys: &[&str]) -> Vec<Demand<'a>> {
    let mut demands = Vec::new();
    for (key, value) in selector.match_labels.iter().filter(|(key, _)| keys.contains(key)) {
        let path = path!["spec", "selector", "matchLabels", key];
        demands.push(Demand { path, key, values: BTreeSet::from([value]) });
    }
    for (index, requirement) in selector.match_expressions.iter().enumerate() {
        let key = requirement.key.as_str();
        if keys.contains(&key) && matches!(requirement.operator.as_str(), "In" | "DoesNotExist") {
            let path = path!["spec", "selector", "matchExpressions", index];
            let values = requirement.values.iter().map(String::as_str).collect();
            demands.push(Demand { path, key, values });
        }
    }
    demands
}

/// Whether the name or the index of one of a StatefulSet's pods is not among `values`.
fn misses_a_pod(
    key: &str,
    values: &BTreeSet<&str>,
    workload: &Workload,
    object: &Object,
) -> Result<bool, Unreadable> {
    let start: Lenient<u32> = object.read_at(&path!["spec", "ordinals", "start"])?;
    let (Some(name), Some(start), Some(replicas)) =
        (known_name(object)?, start.or(0), workload.replicas())
    else {
        return Ok(false);
    };
    let label = |index: u32| match key {
        POD_NAME => format!("{name}-{index}"),
        _ => index.to_string(),
    };
    // The search ends at the latest one step after the values do.
    let mut indexes = start..start.saturating_add(replicas.max(1));
    Ok(!values.iter().any(|value| is_placeholder(value))
        && indexes.any(|index| !values.contains(label(index).as_str())))
}
