//! The generated table agrees with the lists that the sdk keeps.

use std::collections::BTreeSet;

use pitfall_resources::{BUILT_IN, Scope, of_kind};
use pitfall_sdk::api::{BUILT_IN_GROUPS, BUILT_IN_KINDS, split_api_version};

#[test]
fn it_has_every_built_in_group() {
    let groups = BTreeSet::from_iter(BUILT_IN.iter().map(|resource| resource.group));
    assert_eq!(groups, BTreeSet::from_iter(BUILT_IN_GROUPS.iter().copied()));
}

#[test]
fn it_has_every_stored_kind_with_its_scope() {
    for (api_version, namespaced, cluster_wide) in BUILT_IN_KINDS {
        let (group, _) = split_api_version(api_version);
        for (kinds, scope) in [(namespaced, Scope::Namespaced), (cluster_wide, Scope::Cluster)] {
            for kind in kinds.split_whitespace() {
                assert_eq!(of_kind(group, kind).map(|found| found.scope), Some(scope), "{kind}");
            }
        }
    }
}
