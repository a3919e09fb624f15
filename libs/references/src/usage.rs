//! The objects that something refers to.

use std::collections::{HashMap, HashSet};

use pitfall_sdk::Api;

use crate::Wanted;

/// A policy fills it from the references that it knows, and [`crate::Inventory::missing`] asks it.
#[derive(Default)]
pub struct Usage(HashMap<(Api, String), HashSet<String>>);

impl Usage {
    pub fn add(&mut self, wanted: Wanted) {
        let namespace = if wanted.api.namespaced { wanted.namespace } else { "" };
        self.0.entry((wanted.api, wanted.name.into())).or_default().insert(namespace.into());
    }

    pub fn includes(&self, object: Wanted) -> bool {
        self.0.get(&(object.api, object.name.into())).is_some_and(|namespaces| {
            object.namespace.is_empty()
                || namespaces.contains(object.namespace)
                || namespaces.contains("")
        })
    }
}
