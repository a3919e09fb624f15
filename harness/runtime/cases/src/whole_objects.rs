//! A check's cluster, for a natively linked policy.

use std::borrow::Cow;
use std::time::Instant;

use pitfall_host::cluster::{Cluster, Kind, List, Manifests};
use pitfall_sdk::Declaration;
use pitfall_sdk::cluster::{Lookup, Source, Unavailable};
use serde_json::Value;

/// Gives whole objects in reverse order, where a module gets masked ones in order. So the two
/// disagree if a policy reads a field that it does not declare, or depends on the order.
pub struct WholeObjects<'a> {
    pub declaration: &'a Declaration,
    pub cluster: &'a Manifests,
}

impl Source for WholeObjects<'_> {
    fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        assert!(self.declaration.lookups.contains(lookup), "undeclared: {lookup:?}");
        let kind = Kind::new(lookup.api.api_version, lookup.api.kind);
        let query = List { label_selector: lookup.label_selector(), ..List::all(kind) };
        match self.cluster.list(&query, Instant::now()) {
            Ok(list) => {
                let list: Value = serde_json::from_str(&list).expect("the host lists in JSON");
                let items = list["items"].as_array().into_iter().flatten().rev();
                Ok(items.map(|item| item.to_string().into()).collect())
            }
            Err(error) => {
                Unavailable::unless_not_installed(&error.to_string()).map(|()| Vec::new())
            }
        }
    }

    fn is_complete(&self) -> bool {
        true
    }
}
