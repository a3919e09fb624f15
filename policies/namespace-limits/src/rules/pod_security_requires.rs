use pitfall_sdk::prelude::*;
use pitfall_sdk::text::{enumerate, is_placeholder};
use pitfall_workloads::{PodMutators, Workload};
use serde_json::Value;

use crate::pod_security::{Enforced, Pod};

pub const CODE: Code = Code::warn(
    "pod-security-requires",
    "A container lacks a setting that its namespace's `restricted` level requires.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

pub fn check(
    pod: &Pod,
    workload: &Workload,
    enforced: &Enforced,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let mut lacking = Vec::from_iter(pod.containers().map(|(path, each)| (path, lacks(pod, each))));
    lacking.retain(|(_, settings)| !settings.is_empty());
    // Filling these in is what many mutators are for.
    if lacking.is_empty()
        || enforced.namespace.is_on_openshift
        || PodMutators::of(&workload.labels, request, cluster)? == PodMutators::Seen
    {
        return Ok(());
    }
    for (path, settings) in lacking {
        let pronoun = if settings.len() == 1 { "it" } else { "them" };
        report
            .add(
                CODE,
                pod.spec_path.join(&path).at("securityContext"),
                format!(
                    "lacks {}, which {} requires, so no new pod is created.",
                    enumerate(settings),
                    enforced.describe()
                ),
                format!("Add {pronoun}, or move the workload to a namespace with a lower level."),
            )
            .identified_by("required")
            .by_omission()
            .related(&enforced.namespace, Enforced::label_path(), "the level");
    }
    Ok(())
}

/// A setting with a wrong value is forbidden, and not lacking.
fn lacks(pod: &Pod, container: &Value) -> Vec<&'static str> {
    let in_container = |keys: &[&str]| is_unset(&container["securityContext"], keys);
    let in_both =
        |keys: &[&str]| in_container(keys) && is_unset(&pod.spec["securityContext"], keys);
    let on_linux_since = |minor| pod.is_restricted_since(minor) && pod.is_held_to_linux_rules();
    let keeps_capabilities = match container.pointer("/securityContext/capabilities/drop") {
        Some(Value::Array(dropped)) => !dropped
            .iter()
            .filter_map(Value::as_str)
            .any(|name| name == "ALL" || is_placeholder(name)),
        _ => in_container(&["capabilities", "drop"]),
    };
    let settings = [
        (
            "allowPrivilegeEscalation: false",
            on_linux_since(8) && in_container(&["allowPrivilegeEscalation"]),
        ),
        ("capabilities.drop: [ALL]", on_linux_since(22) && keeps_capabilities),
        (
            "runAsNonRoot: true",
            pod.is_restricted_since(0) && !pod.may_be_root() && in_both(&["runAsNonRoot"]),
        ),
        (
            "seccompProfile.type: RuntimeDefault",
            on_linux_since(19) && in_both(&["seccompProfile", "type"]),
        ),
    ];
    settings.into_iter().filter_map(|(setting, is_lacking)| is_lacking.then_some(setting)).collect()
}

/// Not so if a placeholder stands anywhere on the way.
fn is_unset(value: &Value, keys: &[&str]) -> bool {
    match (value, keys) {
        (Value::Null, _) => true,
        (Value::Object(_), [key, rest @ ..]) => is_unset(&value[*key], rest),
        _ => false,
    }
}
