//! The cluster that look-ups see.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use pitfall_sdk::cluster::{Before, Lookup, Source, Unavailable};
use pitfall_sdk::{Api, Metadata};

use crate::entry::Entry;
use crate::{Inputs, Role};

/// The subjects and the context, by group and kind.
pub(crate) struct Index<'a> {
    inputs: &'a Inputs,
    kinds: HashMap<(&'a str, &'a str), Vec<&'a Entry<'a>>>,
    /// The old objects and the context, by group, kind and name.
    earlier: HashMap<(&'a str, &'a str, &'a str), Vec<&'a Entry<'a>>>,
    has_old: bool,
}

impl<'a> Index<'a> {
    pub fn new(inputs: &'a Inputs, entries: &'a [Entry<'a>]) -> Self {
        let mut kinds = HashMap::<_, Vec<_>>::new();
        for entry in entries.iter().filter(|entry| entry.role != Role::Old && entry.exists()) {
            kinds.entry((entry.group(), entry.kind)).or_default().push(entry);
        }
        let mut earlier = HashMap::<_, Vec<_>>::new();
        for entry in entries.iter().filter(|entry| entry.role != Role::Subject && entry.exists()) {
            earlier.entry((entry.group(), entry.kind, entry.name)).or_default().push(entry);
        }
        let has_old = entries.iter().any(|entry| entry.role == Role::Old);
        Self { inputs, kinds, earlier, has_old }
    }

    /// Why the cluster would not list this kind, if it would not.
    pub fn refusal(&self, api: Api) -> Option<&str> {
        (self.inputs.unavailable.iter())
            .find(|unlisted| unlisted.group == api.group() && unlisted.kind == api.kind)
            .map(|unlisted| unlisted.reason.as_str())
    }
}

impl Source for Index<'_> {
    fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        let api = lookup.api;
        if let Some(reason) = self.refusal(api) {
            return Err(Unavailable::Failed(reason.into()));
        }
        let Some(entries) = self.kinds.get(&(api.group(), api.kind)) else {
            return if self.is_complete() { Ok(Vec::new()) } else { Err(Unavailable::NotSupplied) };
        };
        // Charts often put a namespace on cluster-scoped objects, which the API server drops.
        let identity = |entry: &Entry| {
            (api.namespaced.then(|| entry.namespace.to_owned()), entry.name.to_owned())
        };
        let subjects: HashSet<_> = entries
            .iter()
            .filter(|entry| entry.role == Role::Subject)
            .map(|entry| identity(entry))
            .collect();
        let mut seen = HashSet::new();
        Ok((entries.iter())
            .filter(|entry| entry.role == Role::Subject || !subjects.contains(&identity(entry)))
            .filter(|entry| seen.insert(entry.json))
            .map(|entry| Cow::Borrowed(entry.json))
            .collect())
    }

    fn is_complete(&self) -> bool {
        self.inputs.is_complete
    }

    fn before(&self, api: Api, metadata: &Metadata) -> Before<'_> {
        let versions = self.earlier.get(&(api.group(), api.kind, metadata.name.as_str()));
        let version = (versions.into_iter().flatten())
            .filter(|entry| !api.namespaced || metadata.namespace == entry.namespace)
            .max_by_key(|entry| (entry.role == Role::Old, entry.json));
        match version {
            Some(entry) => Before::Was(entry.json),
            None if self.has_old || self.is_complete() => Before::Absent,
            None => Before::Unknown,
        }
    }
}
