//! Finds the earlier version of an object.

use std::collections::{BTreeMap, HashMap};

use pitfall_manifest::Form;

use crate::Role;
use crate::entry::Entry;

type ByNamespace<'a> = BTreeMap<&'a str, Vec<&'a Entry<'a>>>;

/// The old objects, by group, kind and name.
pub(crate) struct OldObjects<'a>(HashMap<(&'a str, &'a str, &'a str), ByNamespace<'a>>);

impl<'a> OldObjects<'a> {
    pub fn new(entries: &'a [Entry<'a>]) -> Self {
        let mut all = HashMap::<_, ByNamespace>::new();
        for old in entries.iter().filter(|entry| entry.role == Role::Old && entry.exists()) {
            let namespaces = all.entry((old.group(), old.kind, old.name)).or_default();
            namespaces.entry(old.namespace).or_default().push(old);
        }
        Self(all)
    }

    /// The object that `new` replaces.
    pub fn replaced_by(&self, new: &Entry<'a>) -> Option<&'a Entry<'a>> {
        // A recording brings its own old object, and `generateName` always makes a new one.
        let is_document = new.written.is_some_and(|written| written.object.form == Form::Document);
        if new.is_review() || (new.name.is_empty() && !is_document) {
            return None;
        }
        let namespaces = self.0.get(&(new.group(), new.kind, new.name))?;
        // A file may leave its namespace to kubectl, while a dump of the cluster names it.
        let alternatives = namespaces.get(new.namespace).or_else(|| match new.namespace {
            "" => namespaces.values().next().filter(|_| namespaces.len() == 1),
            _ => namespaces.get(""),
        })?;
        // Of several overlays, the one in the same place. The text breaks ties, so that the order
        // of the inputs never does.
        let closeness = |old: &&&Entry<'a>| (common_tail(old, new), old.json == new.json, old.json);
        alternatives.iter().max_by_key(closeness).copied()
    }
}

/// How many parts two file names share at their end.
fn common_tail(a: &Entry, b: &Entry) -> usize {
    let (Some(a), Some(b)) = (a.written, b.written) else { return 0 };
    let [a, b] = [a, b].map(|written| written.file.name.rsplit(['/', '\\']));
    a.zip(b).take_while(|(a, b)| a == b).count()
}
