//! The cluster that look-ups see: after the change, and before it.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};

use pitfall_sdk::api::BUILT_IN_GROUPS;
use pitfall_sdk::cluster::{Before, Lookup, Memory, Source, Sourced, Unavailable};
use pitfall_sdk::declaration::Venue;
use pitfall_sdk::origin::Origin;
use pitfall_sdk::{Api, GroupVersionKind, Metadata, Object};

use crate::entry::Entry;
use crate::{Inputs, Role};

type ByNamespace<'a> = BTreeMap<&'a str, Vec<&'a Entry<'a>>>;

/// The context, with the objects of one role laid over it.
pub(crate) struct State<'a> {
    inputs: &'a Inputs,
    /// The subjects for the state after the change, and the old objects for that before.
    role: Role,
    /// By group and kind.
    kinds: HashMap<(&'a str, &'a str), Vec<&'a Entry<'a>>>,
    /// Every object but a source's, by group and kind.
    at_hand: HashMap<(&'a str, &'a str), Vec<&'a Entry<'a>>>,
    /// The old objects and the context, by group, kind and name, and then by namespace.
    earlier_versions: HashMap<(&'a str, &'a str, &'a str), ByNamespace<'a>>,
    by_id: HashMap<usize, &'a Entry<'a>>,
    memory: Memory,
    /// Known if any old object was given.
    earlier: Option<Box<State<'a>>>,
}

impl<'a> State<'a> {
    pub fn after_change(inputs: &'a Inputs, entries: &[&'a Entry<'a>]) -> Self {
        let has_old = entries.iter().any(|entry| entry.role == Role::Old);
        let earlier = has_old.then(|| Box::new(Self::of(Role::Old, inputs, entries)));
        Self { earlier, ..Self::of(Role::Subject, inputs, entries) }
    }

    fn of(role: Role, inputs: &'a Inputs, entries: &[&'a Entry<'a>]) -> Self {
        let mut kinds = HashMap::<_, Vec<_>>::new();
        let mut at_hand = HashMap::<_, Vec<_>>::new();
        let mut earlier_versions = HashMap::<_, ByNamespace>::new();
        for &entry in entries.iter().filter(|entry| entry.exists()) {
            if entry.role == role || entry.role == Role::Context {
                kinds.entry((entry.group(), entry.kind)).or_default().push(entry);
            }
            if entry.role != Role::Source {
                at_hand.entry((entry.group(), entry.kind)).or_default().push(entry);
            }
            if matches!(entry.role, Role::Old | Role::Context) {
                let key = (entry.group(), entry.kind, entry.name);
                let namespaces = earlier_versions.entry(key).or_default();
                namespaces.entry(entry.namespace).or_default().push(entry);
            }
        }
        let by_id = entries.iter().filter_map(|&entry| Some((entry.origin.id?, entry))).collect();
        let memory = Memory::default();
        Self { inputs, role, kinds, at_hand, earlier_versions, by_id, memory, earlier: None }
    }

    /// Why the cluster would not list this kind, if it would not.
    pub fn refusal(&self, api: Api) -> Option<&str> {
        (self.inputs.unavailable.iter())
            .find(|unlisted| unlisted.group == api.group() && unlisted.kind == api.kind)
            .map(|unlisted| unlisted.reason.as_str())
    }

    fn entries(&self, api: Api) -> Result<Vec<&'a Entry<'a>>, Unavailable> {
        if api.group() == "*" {
            return Ok(self.custom_resources());
        }
        if let Some(reason) = self.refusal(api) {
            return Err(Unavailable::Failed(reason.into()));
        }
        let Some(entries) = self.kinds.get(&(api.group(), api.kind)) else {
            return if self.is_complete() { Ok(Vec::new()) } else { Err(Unavailable::NotSupplied) };
        };
        if entries.iter().all(|entry| entry.role == self.role) {
            return Ok(entries.clone());
        }
        // Charts often put a namespace on cluster-scoped objects, which the API server drops.
        let identity = |entry: &Entry<'a>| (api.namespaced.then_some(entry.namespace), entry.name);
        let on_top = entries.iter().filter(|entry| entry.role == self.role);
        let on_top: HashSet<_> = on_top.map(|entry| identity(entry)).collect();
        let counts =
            |entry: &&Entry<'a>| entry.role == self.role || !on_top.contains(&identity(entry));
        Ok(entries.iter().copied().filter(counts).collect())
    }

    fn earlier_versions_of(&self, api: Api, metadata: &Metadata) -> Vec<&'a Entry<'a>> {
        let key = (api.group(), api.kind, metadata.name.as_str());
        let Some(namespaces) = self.earlier_versions.get(&key) else { return Vec::new() };
        if api.namespaced {
            namespaces.get(metadata.namespace.as_str()).cloned().unwrap_or_default()
        } else {
            namespaces.values().flatten().copied().collect()
        }
    }

    /// The answer to a look-up of the group `*`, by which a rule learns of kinds it cannot name.
    fn custom_resources(&self) -> Vec<&'a Entry<'a>> {
        let custom = self.kinds.iter().filter(|((group, _), _)| !BUILT_IN_GROUPS.contains(group));
        custom.flat_map(|(_, entries)| entries).copied().collect()
    }
}

impl Source for State<'_> {
    fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        let mut seen = HashSet::new();
        let texts = self.entries(lookup.api)?.into_iter().map(|entry| entry.json);
        Ok(texts.filter(|json| seen.insert(*json)).map(Cow::Borrowed).collect())
    }

    fn objects(&self, lookup: &Lookup, _: Option<&str>) -> Result<Vec<Sourced<'_>>, Unavailable> {
        let entries = self.entries(lookup.api)?.into_iter();
        Ok(entries
            .map(|entry| Sourced { json: entry.json.into(), origin: entry.origin.clone() })
            .collect())
    }

    fn kept(&self, origin: &Origin) -> Option<Object<'_>> {
        self.by_id.get(&origin.id?).map(|entry| entry.object())
    }

    fn memory(&self) -> Option<&Memory> {
        Some(&self.memory)
    }

    fn at_hand(&self, kind: &GroupVersionKind) -> Option<Vec<Sourced<'_>>> {
        let mut unavailable = self.inputs.unavailable.iter();
        if unavailable.any(|unlisted| unlisted.group == kind.group && unlisted.kind == kind.kind) {
            return None;
        }
        let entries = self.at_hand.get(&(kind.group.as_str(), kind.kind.as_str()));
        let entries = entries.into_iter().flatten();
        Some(
            entries
                .map(|entry| Sourced { json: entry.json.into(), origin: entry.origin.clone() })
                .collect(),
        )
    }

    fn is_complete(&self) -> bool {
        self.inputs.is_complete
    }

    fn venue(&self) -> Venue {
        if self.inputs.is_audit { Venue::Audit } else { Venue::Files }
    }

    fn before(&self, api: Api, metadata: &Metadata) -> Before<'_> {
        let versions = self.earlier_versions_of(api, metadata).into_iter();
        match versions.max_by_key(|entry| (entry.role == Role::Old, entry.json)) {
            Some(entry) => Before::Was(entry.json),
            None if self.earlier.is_some() || self.is_complete() => Before::Absent,
            None => Before::Unknown,
        }
    }

    fn earlier(&self) -> Option<&dyn Source> {
        Some(self.earlier.as_deref()?)
    }
}
