//! What Kubewarden's own tools make of a module's metadata.

use serde_json::json;

use crate::support::*;

/// The end-to-end suite does the same with the real `kwctl scaffold manifest`.
#[test]
fn a_policy_scaffolded_from_metadata_falls_into_none_of_our_pitfalls() {
    for module in pitfall_catalogue::modules() {
        let metadata = pitfall_catalogue::metadata(&module);
        for kind in ["ClusterAdmissionPolicy", "AdmissionPolicy"] {
            assert_no_findings(&[json!({
                "apiVersion": "policies.kubewarden.io/v1",
                "kind": kind,
                "metadata": {"name": module.id()},
                "spec": {
                    "module": format!("registry://example.com/{}", module.id()),
                    "settings": {},
                    "rules": metadata["rules"],
                    "mutating": metadata["mutating"],
                },
            })]);
        }
    }
}

#[test]
fn no_rule_in_metadata_takes_what_only_a_selector_makes_tolerable() {
    for module in pitfall_catalogue::modules() {
        let metadata = pitfall_catalogue::metadata(&module);
        for resource in items(&metadata["rules"]).iter().flat_map(|rule| items(&rule["resources"]))
        {
            let is_busy = ["*", "pods", "configmaps", "leases"].iter().any(|name| resource == name);
            assert!(!is_busy, "{}: {resource}", module.id());
        }
    }
}
