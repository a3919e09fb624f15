//! Finds items by name, label or selector without trying each of them.

mod tables;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::OnceLock;

use self::tables::{
    Candidates, Label, LabelTable, SelectorTable, Table, add_once, carried, count, merged, needs,
    refused,
};
use crate::Metadata;
use crate::labels::Labels;
use crate::selector::Selector;

/// What an [`Index`] files an item under. Build one with `..Keys::default()`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keys<'a> {
    /// Empty for cluster-scoped objects, and where it is not known.
    pub namespace: &'a str,
    pub name: &'a str,
    /// The labels by which selectors find it.
    pub labels: Option<&'a Labels>,
    /// The selector by which it finds others.
    pub selector: Option<&'a Selector>,
    /// The name by which it refers to another object.
    pub reference: Option<&'a str>,
    /// The folders that hold it, in order. Without any, it is in all.
    pub folders: &'a [usize],
}

pub trait Indexed {
    fn keys(&self) -> Keys<'_>;
}

impl Indexed for Metadata {
    fn keys(&self) -> Keys<'_> {
        Keys { namespace: &self.namespace, name: &self.name, ..self.labels.keys() }
    }
}

impl Indexed for Labels {
    fn keys(&self) -> Keys<'_> {
        Keys { labels: Some(self), ..Keys::default() }
    }
}

/// The part of an [`Index`] that a search covers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scope<'a> {
    namespace: Option<&'a str>,
    or_unknown_namespace: bool,
    folder: Option<usize>,
}

impl<'a> Scope<'a> {
    pub const ALL: Self = Self { namespace: None, or_unknown_namespace: false, folder: None };

    pub fn namespace(namespace: &'a str) -> Self {
        Self { namespace: Some(namespace), ..Self::ALL }
    }

    /// Whatever may turn out to be in `namespace`: an unknown namespace can be any.
    pub fn possibly_namespace(namespace: &'a str) -> Self {
        if namespace.is_empty() {
            return Self::ALL;
        }
        Self { or_unknown_namespace: true, ..Self::namespace(namespace) }
    }

    pub(crate) fn in_folder(self, folder: Option<usize>) -> Self {
        Self { folder, ..self }
    }

    fn includes(self, keys: &Keys) -> bool {
        let is_excused = self.or_unknown_namespace && keys.namespace.is_empty();
        let holds = |folder| keys.folders.is_empty() || keys.folders.binary_search(&folder).is_ok();
        (self.namespace.is_none_or(|namespace| namespace == keys.namespace) || is_excused)
            && self.folder.is_none_or(holds)
    }
}

/// A list that can be searched. Every search gives items in the order of the list, each once.
///
/// Each table is built when a search first needs it.
pub struct Index<T> {
    items: Vec<T>,
    positions: Vec<usize>,
    with_labels: OnceLock<Vec<bool>>,
    by_namespace: OnceLock<Table>,
    by_folder: OnceLock<HashMap<Option<usize>, Vec<usize>>>,
    by_name: OnceLock<Table>,
    by_reference: OnceLock<Table>,
    by_label: OnceLock<LabelTable>,
    by_selector: OnceLock<Table>,
    by_needed_label: OnceLock<SelectorTable>,
}

impl<T: Indexed> Index<T> {
    pub fn new(items: Vec<T>) -> Self {
        Self {
            positions: (0..items.len()).collect(),
            items,
            with_labels: OnceLock::new(),
            by_namespace: OnceLock::new(),
            by_folder: OnceLock::new(),
            by_name: OnceLock::new(),
            by_reference: OnceLock::new(),
            by_label: OnceLock::new(),
            by_selector: OnceLock::new(),
            by_needed_label: OnceLock::new(),
        }
    }

    pub fn all(&self) -> &[T] {
        &self.items
    }

    pub fn within<'a>(&'a self, scope: Scope) -> impl Iterator<Item = &'a T> {
        self.search(scope, None, |_| true)
    }

    pub fn named<'a>(&'a self, scope: Scope, name: &str) -> impl Iterator<Item = &'a T> {
        let table = self.by_name.get_or_init(|| self.table(|keys| Some(keys.name)));
        self.search(scope, Some(vec![table.get(name)]), move |keys| keys.name == name)
    }

    pub fn referring_to<'a>(&'a self, scope: Scope, name: &str) -> impl Iterator<Item = &'a T> {
        let table = self.by_reference.get_or_init(|| self.table(|keys| keys.reference));
        self.search(scope, Some(vec![table.get(name)]), move |keys| keys.reference == Some(name))
    }

    /// The items with a label of this key.
    pub fn labelled<'a>(&'a self, scope: Scope, key: &str) -> impl Iterator<Item = &'a T> {
        let has_key = move |keys: &Keys| keys.labels.is_some_and(|labels| labels.has(key));
        self.search(scope, Some(self.carrying([(key, None)])), has_key)
    }

    /// The items whose labels `selector` matches.
    pub fn selected_by<'a>(
        &'a self,
        scope: Scope,
        selector: &Selector,
    ) -> impl Iterator<Item = &'a T> {
        let fewest = needs(selector).map(|labels| self.carrying(labels)).min_by_key(count);
        let is_selected = |keys: &Keys| keys.labels.is_some_and(|labels| selector.matches(labels));
        self.search(scope, fewest, is_selected)
    }

    /// For each item, whether `selector` matches its labels. Where many selectors each match most
    /// items, as `NotIn` does, this is much faster than [`Index::selected_by`].
    pub fn selection(&self, selector: &Selector) -> Vec<bool> {
        let has_labels = || self.filed().map(|(_, keys)| keys.labels.is_some()).collect();
        let mut selected = self.with_labels.get_or_init(has_labels).clone();
        for labels in needs(selector) {
            let mut still_selected = vec![false; selected.len()];
            for &position in self.carrying(labels).into_iter().flatten() {
                still_selected[position] = selected[position];
            }
            selected = still_selected;
        }
        for &position in self.carrying(refused(selector)).into_iter().flatten() {
            selected[position] = false;
        }
        selected
    }

    /// The items whose selector matches `labels`.
    pub fn selecting<'a>(&'a self, scope: Scope, labels: &Labels) -> impl Iterator<Item = &'a T> {
        let table = self.by_needed_label.get_or_init(|| {
            let selectors = self.filed().filter_map(|(at, keys)| Some((at, keys.selector?)));
            SelectorTable::new(&Vec::from_iter(selectors))
        });
        let selects = |keys: &Keys| keys.selector.is_some_and(|selector| selector.matches(labels));
        self.search(scope, Some(table.candidates(labels)), selects)
    }

    /// The items whose selector is written like this one.
    pub fn with_selector<'a>(
        &'a self,
        scope: Scope,
        selector: &Selector,
    ) -> impl Iterator<Item = &'a T> {
        let as_text = |keys: Keys| keys.selector.map(Selector::to_string);
        let table = self.by_selector.get_or_init(|| self.table(as_text));
        let is_equal = move |keys: &Keys| keys.selector == Some(selector);
        self.search(scope, Some(vec![table.get(&selector.to_string())]), is_equal)
    }

    /// Tries the candidates or the items in scope, whichever are fewer. Lazy, as callers stop early.
    fn search<'a>(
        &'a self,
        scope: Scope,
        candidates: Option<Candidates<'a>>,
        is_wanted: impl Fn(&Keys) -> bool,
    ) -> impl Iterator<Item = &'a T> {
        let choices = [candidates, self.in_namespace(scope), self.in_folder(scope)];
        let fewest = choices.into_iter().flatten().min_by_key(count);
        let positions = merged(fewest.unwrap_or_else(|| vec![&self.positions]));
        positions.map(|position| &self.items[position]).filter(move |item| {
            let keys = item.keys();
            scope.includes(&keys) && is_wanted(&keys)
        })
    }

    fn in_namespace(&self, scope: Scope) -> Option<Candidates<'_>> {
        let names = [scope.namespace?].into_iter().chain(scope.or_unknown_namespace.then_some(""));
        let table = self.by_namespace.get_or_init(|| self.table(|keys| Some(keys.namespace)));
        Some(names.map(|name| table.get(name)).collect())
    }

    fn in_folder(&self, scope: Scope) -> Option<Candidates<'_>> {
        let folders = [Some(scope.folder?), None];
        let table = self.by_folder.get_or_init(|| {
            let mut table = HashMap::<_, Vec<_>>::new();
            for (position, keys) in self.filed() {
                let in_all = keys.folders.is_empty().then_some(None);
                for folder in keys.folders.iter().copied().map(Some).chain(in_all) {
                    add_once(table.entry(folder).or_default(), position);
                }
            }
            table
        });
        Some(folders.iter().filter_map(|folder| table.get(folder)).map(Vec::as_slice).collect())
    }

    /// The items that carry any of `labels`.
    fn carrying<'l>(&self, labels: impl IntoIterator<Item = Label<'l>>) -> Candidates<'_> {
        let table = self.by_label.get_or_init(|| {
            let mut table = LabelTable::default();
            for (position, keys) in self.filed() {
                for label in keys.labels.into_iter().flat_map(carried) {
                    table.add(label, position);
                }
            }
            table
        });
        labels.into_iter().map(|label| table.get(label)).collect()
    }

    fn table<'a, Key: AsRef<str>>(&'a self, key_of: impl Fn(Keys<'a>) -> Option<Key>) -> Table {
        let mut table = Table::default();
        for (position, keys) in self.filed() {
            if let Some(key) = key_of(keys) {
                table.add(key.as_ref(), position);
            }
        }
        table
    }

    fn filed(&self) -> impl Iterator<Item = (usize, Keys<'_>)> {
        self.items.iter().map(Indexed::keys).enumerate()
    }
}

impl<T: Indexed> FromIterator<T> for Index<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(items.into_iter().collect())
    }
}
