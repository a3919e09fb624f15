//! Finds the earlier version of each object.

use std::collections::{BTreeMap, HashMap};

use pitfall_manifest::Form;
use pitfall_sdk::Metadata;

use crate::Role;
use crate::entry::Entry;

type Entries<'a> = Vec<&'a Entry<'a>>;

/// The old object that each subject replaces, by the subject's id.
pub(crate) struct OldObjects<'a>(HashMap<Option<usize>, &'a Entry<'a>>);

/// The objects of one identity.
#[derive(Default)]
struct Versions<'a> {
    old: Entries<'a>,
    new: Entries<'a>,
}

impl<'a> OldObjects<'a> {
    pub fn new(entries: &'a [Entry<'a>]) -> Self {
        let mut all = HashMap::<_, BTreeMap<&str, Versions>>::new();
        for old in entries.iter().filter(|entry| entry.role == Role::Old && entry.exists()) {
            let namespaces = all.entry((old.group(), old.kind, old.name)).or_default();
            namespaces.entry(old.namespace).or_default().old.push(old);
        }
        for new in entries.iter().filter(|entry| may_replace(entry)) {
            let namespaces = all.get_mut(&(new.group(), new.kind, new.name));
            if let Some(versions) = namespaces.and_then(|all| in_namespace(all, new.namespace)) {
                versions.new.push(new);
            }
        }
        let pairs = all.into_values().flat_map(BTreeMap::into_values).flat_map(Versions::pairs);
        Self(pairs.map(|(new, old)| (new.origin.id, old)).collect())
    }

    /// The object that `new` replaces.
    pub fn replaced_by(&self, new: &Entry) -> Option<&'a Entry<'a>> {
        self.0.get(&new.origin.id).copied()
    }
}

/// A recording brings its own old object, and `generateName` always makes a new one.
fn may_replace(entry: &Entry) -> bool {
    let is_document = entry.written.is_some_and(|written| written.object.form == Form::Document);
    entry.role == Role::Subject && !entry.is_review() && (is_document || !entry.name.is_empty())
}

/// A file may leave its namespace to kubectl, while a dump of the cluster names it.
fn in_namespace<'m, T>(all: &'m mut BTreeMap<&str, T>, namespace: &str) -> Option<&'m mut T> {
    match namespace {
        _ if all.contains_key(namespace) => all.get_mut(namespace),
        "" if all.len() == 1 => all.values_mut().next(),
        _ => all.get_mut(""),
    }
}

impl<'a> Versions<'a> {
    /// Each new object with the old one that it replaces. Those whose paths end most alike go
    /// first. An old file has one successor, so that a copy of its folder is new; but any overlay
    /// may be applied to the one object that a cluster holds.
    fn pairs(mut self) -> Vec<(&'a Entry<'a>, &'a Entry<'a>)> {
        if let [old] = self.old[..]
            && (self.new.len() == 1 || is_from_a_cluster(old))
        {
            return self.new.into_iter().map(|new| (new, old)).collect();
        }
        let mut pairs = Vec::new();
        let deepest = self.old.iter().map(|old| path_from_end(old).count()).max();
        for depth in (0..=deepest.unwrap_or_default()).rev() {
            let Self { old, new } = std::mem::take(&mut self);
            let mut by_tail = HashMap::<Vec<_>, Self>::new();
            let tail = |entry| path_from_end(entry).take(depth).collect();
            old.into_iter().for_each(|old| by_tail.entry(tail(old)).or_default().old.push(old));
            new.into_iter().for_each(|new| by_tail.entry(tail(new)).or_default().new.push(new));
            for Self { old, new } in by_tail.into_values() {
                let (mut old, mut new) = (likeliest_first(&old, &new), likeliest_first(&new, &old));
                let count = old.len().min(new.len());
                pairs.extend(new.drain(..count).zip(old.drain(..count)));
                self.old.append(&mut old);
                self.new.append(&mut new);
            }
        }
        pairs
    }
}

/// Orders the candidates for a pair with one of `others`: the shortest path first, as a longer one
/// that ends alike is a copy; then the unchanged. The order of the inputs never decides.
fn likeliest_first<'a>(candidates: &[&'a Entry<'a>], others: &[&Entry]) -> Entries<'a> {
    let mut unclaimed = HashMap::<&str, usize>::new();
    for other in others {
        *unclaimed.entry(other.json).or_default() += 1;
    }
    let mut candidates = candidates.to_vec();
    candidates.sort_by_cached_key(|entry| {
        (path_from_end(entry).count(), entry.json, file_name(entry), entry.namespace)
    });
    let mut ranked = Vec::new();
    for entry in candidates {
        let copies = unclaimed.entry(entry.json).or_default();
        ranked.push(((path_from_end(entry).count(), *copies == 0), entry));
        *copies = copies.saturating_sub(1);
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, entry)| entry).collect()
}

fn is_from_a_cluster(entry: &Entry) -> bool {
    entry.written.is_none() || entry.request().object.metadata().is_ok_and(Metadata::is_stored)
}

fn file_name<'a>(entry: &Entry<'a>) -> &'a str {
    entry.written.map_or("", |written| &written.file.name)
}

fn path_from_end<'a>(entry: &Entry<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    file_name(entry).rsplit(['/', '\\'])
}
