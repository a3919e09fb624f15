//! Finds items by name, label or selector without trying each of them.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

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

    fn namespaces(self) -> Option<Vec<&'a str>> {
        let unknown = self.or_unknown_namespace.then_some("");
        Some([self.namespace?].into_iter().chain(unknown).collect())
    }

    fn includes(self, keys: &Keys) -> bool {
        let is_excused = self.or_unknown_namespace && keys.namespace.is_empty();
        let holds = |folder| keys.folders.is_empty() || keys.folders.binary_search(&folder).is_ok();
        (self.namespace.is_none_or(|namespace| namespace == keys.namespace) || is_excused)
            && self.folder.is_none_or(holds)
    }

    fn conditions(self) -> Vec<Condition<'a>> {
        let namespace =
            self.namespaces().map(|names| names.into_iter().map(Term::Namespace).collect());
        let folder = self.folder.map(|folder| vec![Term::Folder(Some(folder)), Term::Folder(None)]);
        namespace.into_iter().chain(folder).collect()
    }
}

/// A list that can be searched. Every search gives items in the order of the list, each once.
pub struct Index<T> {
    items: Vec<T>,
    /// The positions under the hash of each term. A search checks each item that it finds there,
    /// so two terms with one hash do no harm.
    positions: HashMap<u64, Vec<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Term<'a> {
    Any,
    Namespace(&'a str),
    Folder(Option<usize>),
    Name(&'a str),
    Reference(&'a str),
    Has(Label<'a>),
    /// Of a selector: a label without which it matches nothing, if there is one.
    Needs(Option<Label<'a>>),
}

/// A label's key, with or without its value.
type Label<'a> = (&'a str, Option<&'a str>);

/// An item meets it by being filed under any of the terms.
type Condition<'a> = Vec<Term<'a>>;

impl<T: Indexed> Index<T> {
    pub fn new(items: Vec<T>) -> Self {
        let mut demand = HashMap::<Label, usize>::new();
        let selectors = items.iter().filter_map(|item| item.keys().selector);
        for label in selectors.flat_map(needs).flatten() {
            *demand.entry(label).or_default() += 1;
        }
        let mut positions = HashMap::<u64, Vec<usize>>::new();
        for (position, item) in items.iter().enumerate() {
            for term in terms(item.keys(), &demand) {
                let filed = positions.entry(hash(term)).or_default();
                if filed.last() != Some(&position) {
                    filed.push(position);
                }
            }
        }
        Self { items, positions }
    }

    pub fn all(&self) -> &[T] {
        &self.items
    }

    pub fn within<'a>(&'a self, scope: Scope) -> impl Iterator<Item = &'a T> {
        self.search(scope, Vec::new(), |_| true)
    }

    pub fn named<'a>(&'a self, scope: Scope, name: &str) -> impl Iterator<Item = &'a T> {
        self.search(scope, vec![vec![Term::Name(name)]], move |keys| keys.name == name)
    }

    pub fn referring_to<'a>(&'a self, scope: Scope, name: &str) -> impl Iterator<Item = &'a T> {
        let refers = move |keys: &Keys| keys.reference == Some(name);
        self.search(scope, vec![vec![Term::Reference(name)]], refers)
    }

    /// The items whose labels `selector` matches.
    pub fn selected_by<'a>(
        &'a self,
        scope: Scope,
        selector: &Selector,
    ) -> impl Iterator<Item = &'a T> {
        let conditions = needs(selector).map(|labels| labels.into_iter().map(Term::Has).collect());
        let is_selected = |keys: &Keys| keys.labels.is_some_and(|labels| selector.matches(labels));
        self.search(scope, conditions.collect(), is_selected)
    }

    /// The items whose selector matches `labels`.
    pub fn selecting<'a>(&'a self, scope: Scope, labels: &Labels) -> impl Iterator<Item = &'a T> {
        let met = carried(labels).map(Some).chain([None]).map(Term::Needs);
        let selects = |keys: &Keys| keys.selector.is_some_and(|selector| selector.matches(labels));
        self.search(scope, vec![met.collect()], selects)
    }

    /// The items with a label of this key.
    pub fn labelled<'a>(&'a self, scope: Scope, key: &str) -> impl Iterator<Item = &'a T> {
        let has_key = move |keys: &Keys| keys.labels.is_some_and(|labels| labels.has(key));
        self.search(scope, vec![vec![Term::Has((key, None))]], has_key)
    }

    /// Goes through the items of the rarest condition. Lazy, as callers stop early.
    fn search<'a>(
        &'a self,
        scope: Scope,
        conditions: Vec<Condition>,
        is_wanted: impl Fn(&Keys) -> bool,
    ) -> impl Iterator<Item = &'a T> {
        let conditions = conditions.into_iter().chain(scope.conditions()).chain([vec![Term::Any]]);
        let rarest = conditions
            .map(|condition| self.filed_under(&condition))
            .min_by_key(|lists| lists.iter().map(|list| list.len()).sum::<usize>());
        merged(rarest.unwrap_or_default()).map(|position| &self.items[position]).filter(
            move |item| {
                let keys = item.keys();
                scope.includes(&keys) && is_wanted(&keys)
            },
        )
    }

    fn filed_under(&self, terms: &[Term]) -> Vec<&[usize]> {
        let lists = terms.iter().filter_map(|term| self.positions.get(&hash(*term)));
        lists.map(Vec::as_slice).collect()
    }
}

impl<T: Indexed> FromIterator<T> for Index<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(items.into_iter().collect())
    }
}

/// `demand` counts the selectors that need each label. A selector is filed under its rarest need,
/// since all the selectors of a chart may share their first label.
fn terms<'a>(keys: Keys<'a>, demand: &HashMap<Label, usize>) -> Vec<Term<'a>> {
    let mut terms = vec![Term::Any, Term::Namespace(keys.namespace), Term::Name(keys.name)];
    terms.extend(keys.folders.iter().map(|folder| Term::Folder(Some(*folder))));
    terms.extend(keys.folders.is_empty().then_some(Term::Folder(None)));
    terms.extend(keys.reference.map(Term::Reference));
    terms.extend(keys.labels.into_iter().flat_map(carried).map(Term::Has));
    if let Some(selector) = keys.selector {
        let demand_for = |labels: &Vec<Label>| labels.iter().map(|l| demand[l]).sum::<usize>();
        match needs(selector).min_by_key(demand_for) {
            Some(labels) => terms.extend(labels.into_iter().map(Some).map(Term::Needs)),
            None => terms.push(Term::Needs(None)),
        }
    }
    terms
}

fn carried(labels: &Labels) -> impl Iterator<Item = Label<'_>> {
    labels.iter().flat_map(|(key, value)| [(key, None), (key, Some(value))])
}

/// Whatever `selector` matches carries one label from each of these lists.
fn needs(selector: &Selector) -> impl Iterator<Item = Vec<Label<'_>>> {
    let labels = selector.match_labels.iter().map(|(key, value)| vec![(key, Some(value))]);
    let expressions = selector.match_expressions.iter().filter_map(|requirement| {
        let key = requirement.key.as_str();
        match requirement.operator.as_str() {
            "In" => Some(requirement.values.iter().map(|value| (key, Some(&**value))).collect()),
            "Exists" => Some(vec![(key, None)]),
            _ => None,
        }
    });
    labels.chain(expressions)
}

fn hash(term: Term) -> u64 {
    let mut hasher = DefaultHasher::new();
    term.hash(&mut hasher);
    hasher.finish()
}

/// The positions in any of the sorted lists, in order and each once.
fn merged(mut lists: Vec<&[usize]>) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let next = *lists.iter().filter_map(|list| list.first()).min()?;
        for list in &mut lists {
            *list = list.strip_prefix(&[next]).unwrap_or(list);
        }
        Some(next)
    })
}
