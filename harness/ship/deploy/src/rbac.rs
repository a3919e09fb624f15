//! Roles that allow reading some kinds, and nothing else.

use std::collections::{BTreeMap, BTreeSet};

use pitfall_sdk::Api;
use serde_json::{Value, json};

use crate::object;

/// Look-ups are answered from watch caches.
pub const LOOKUP_VERBS: &[&str] = &["list", "watch"];

pub struct Grant<'a> {
    pub role: &'a str,
    pub verbs: &'a [&'a str],
    pub namespace: &'a str,
    pub service_account: &'a str,
}

impl Grant<'_> {
    /// A ClusterRole and its binding.
    pub fn of(&self, apis: impl IntoIterator<Item = Api>) -> [Value; 2] {
        let mut groups = BTreeMap::<_, BTreeSet<_>>::new();
        for api in apis {
            groups.entry(api.group()).or_default().insert(api.resource);
        }
        let rules: Vec<_> = (groups.iter())
            .map(|(group, names)| json!({"apiGroups": [group], "resources": names, "verbs": self.verbs}))
            .collect();
        let name = object::name(&[self.role]);
        [
            json!({
                "apiVersion": "rbac.authorization.k8s.io/v1",
                "kind": "ClusterRole",
                "metadata": object::metadata(&name),
                "rules": rules,
            }),
            json!({
                "apiVersion": "rbac.authorization.k8s.io/v1",
                "kind": "ClusterRoleBinding",
                "metadata": object::metadata(&name),
                "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": name},
                "subjects": [
                    {"kind": "ServiceAccount", "name": self.service_account, "namespace": self.namespace},
                ],
            }),
        ]
    }
}
