//! Finds what an apply would change in one field, after defaults.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};

use pitfall_sdk::Segment;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use serde_json::{Map, Value};

use crate::difference::{Change, Difference};
use crate::scalar::{self, may_be_filled_in};
use crate::schema::{is_compared, is_map, is_unset, merge_key};

/// Who else than the manifest's author may have written into a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writers {
    AuthorOnly,
    /// Mutators commonly add to it when the object is created.
    Mutators,
    /// The cluster fills it in if it is left out, and it may be set while it is empty.
    Cluster,
}

/// How it is known what the last apply stated. Only that is removed by leaving it out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Record {
    OldManifest,
    Annotation,
    ManagedFields,
    /// Helm has a record, in a Secret that is not read.
    HelmRelease,
    Missing,
}

/// One field in each of the three objects. It is null where it is absent.
#[derive(Clone, Copy)]
pub struct Versions<'a> {
    pub old: &'a Value,
    pub new: &'a Value,
    pub applied: &'a Value,
}

impl Versions<'_> {
    pub fn at(self, key: impl serde_json::value::Index) -> Self {
        Self { old: &self.old[&key], new: &self.new[&key], applied: &self.applied[&key] }
    }
}

pub struct Comparison {
    pub writers: Writers,
    pub record: Record,
    pub found: Vec<Difference>,
}

impl Comparison {
    /// Compares the field `key` of `parent`, which lies at `path`.
    pub fn field(&mut self, path: &Path, parent: Versions, key: &str) {
        let (path, field) = (path.at(key), parent.at(key));
        // What differs from the stored value and was applied so before, a mutator rewrites.
        if field.old == field.new || (field.applied == field.new && !field.new.is_null()) {
            return;
        }
        let was_unset = is_unset(&path, field.old, parent.old);
        if was_unset && (self.writers == Writers::Cluster || is_unset(&path, field.new, parent.new))
        {
            return;
        }
        match (field.old, field.new) {
            (_, Value::Null) => {
                let was_applied = !is_unset(&path, field.applied, parent.applied);
                self.omitted(path, Change::Removed, was_applied);
            }
            (Value::Null, new) => self.added(path, new),
            _ => self.values(path, field),
        }
    }

    fn values(&mut self, path: Path, versions: Versions) {
        match (versions.old, versions.new) {
            (Value::Object(old), Value::Object(new)) if is_map(&path) => {
                self.entries(&path, versions, all_keys(old, new));
            }
            (Value::Object(old), Value::Object(new)) => {
                for key in all_keys(old, new).into_iter().filter(|key| is_compared(&path, key)) {
                    self.field(&path, versions, key);
                }
            }
            (Value::Array(old), Value::Array(new)) => self.list(path, versions, old, new),
            // A placeholder stands for the structure, or the type is wrong.
            (Value::Object(_) | Value::Array(_), _) | (_, Value::Object(_) | Value::Array(_)) => {}
            (old, new) => self.scalars(path, old, new),
        }
    }

    fn entries(&mut self, path: &Path, map: Versions, keys: BTreeSet<&str>) {
        if keys.iter().any(|key| is_placeholder(key)) {
            return;
        }
        for key in keys {
            let (path, entry) = (path.at(key), map.at(key));
            match (map.old.get(key), map.new.get(key)) {
                (None | Some(Value::Null), None | Some(Value::Null)) => {}
                // A null is stored as the empty string, or not at all.
                (Some(Value::Null), Some(value)) | (Some(value), Some(Value::Null))
                    if *value == "" => {}
                (_, None | Some(Value::Null)) => {
                    self.omitted(path, Change::Removed, !entry.applied.is_null());
                }
                _ if entry.applied == entry.new => {}
                (None, _) => self.push(path, Change::Added(None), None),
                _ => self.values(path, entry),
            }
        }
    }

    fn list(&mut self, path: Path, list: Versions, old: &[Value], new: &[Value]) {
        let named =
            merge_key(&path).and_then(|key| Some((key, names(old, key)?, names(new, key)?)));
        match named {
            Some((key, old_names, new_names)) => {
                self.merged(&path, list, key, &old_names, &new_names)
            }
            None => self.replaced(path, list, old, new),
        }
    }

    /// A list whose items an apply pairs by `key`.
    fn merged(
        &mut self,
        path: &Path,
        list: Versions,
        key: &str,
        old: &[Cow<str>],
        new: &[Cow<str>],
    ) {
        if old != new && old.iter().chain(new).any(|name| is_placeholder(name)) {
            return;
        }
        let applied = list.applied.as_array().into_iter().flatten();
        let applied: HashMap<_, _> = applied.map(|item| (scalar::text(&item[key]), item)).collect();
        let mut unpaired: HashMap<_, _> = old.iter().zip(0..).collect();
        let mut old_order = Vec::new();
        for (index, name) in new.iter().enumerate() {
            let Some(old_index): Option<usize> = unpaired.remove(name) else {
                if !applied.contains_key(name) {
                    self.push(path.at(index), Change::Added(None), None);
                }
                continue;
            };
            old_order.push(old_index);
            let applied = applied.get(name).copied().unwrap_or(&Value::Null);
            let item = Versions { old: &list.old[old_index], new: &list.new[index], applied };
            self.values(path.at(index), item);
        }
        for name in old.iter().filter(|name| unpaired.contains_key(name)) {
            self.omitted(
                path.clone(),
                Change::ItemRemoved(quote(name)),
                applied.contains_key(name),
            );
        }
        if !old_order.is_sorted() {
            self.push(path.clone(), Change::Reordered, None);
        }
    }

    /// A list that an apply writes as a whole.
    fn replaced(&mut self, path: Path, list: Versions, old: &[Value], new: &[Value]) {
        if new.len() < old.len() {
            // A mutator that added items, such as tolerations, adds them again.
            let may_be_injected = self.writers == Writers::Mutators
                && !matches!(self.record, Record::OldManifest | Record::Annotation)
                && old.iter().any(Value::is_object);
            if !may_be_injected {
                self.push(path, Change::ItemRemoved("an item".into()), None);
            }
            return;
        }
        for (index, item) in new.iter().enumerate() {
            if index < old.len() {
                self.values(path.at(index), list.at(index));
            } else if !item.is_null() {
                self.added(path.at(index), item);
            }
        }
    }

    fn scalars(&mut self, path: Path, old: &Value, new: &Value) {
        if scalar::are_equal(&path, old, new) || old.is_null() || new.is_null() {
            return;
        }
        let variables = |value| scalar::text(value).matches("${").count();
        let doubt = match (may_be_filled_in(&path, old), may_be_filled_in(&path, new)) {
            (false, false) => None,
            (true, true) if variables(old) == variables(new) && variables(new) > 0 => {
                Some("its variables may be filled in alike")
            }
            _ => return,
        };
        let shown = scalar::show(&path, old).zip(scalar::show(&path, new));
        self.push(path, Change::Replaced(shown), doubt);
    }

    fn added(&mut self, path: Path, new: &Value) {
        // A placeholder may turn into the default.
        if !may_be_filled_in(&path, new) {
            let shown = scalar::show(&path, new);
            self.push(path, Change::Added(shown), None);
        }
    }

    /// Something that only the old object has.
    fn omitted(&mut self, path: Path, change: Change, was_applied: bool) {
        let is_in_list = path.segments().iter().any(|segment| matches!(segment, Segment::Index(_)));
        let doubt = match self.record {
            Record::OldManifest | Record::Annotation | Record::ManagedFields if was_applied => None,
            Record::OldManifest | Record::Annotation | Record::ManagedFields => return,
            _ if self.writers != Writers::AuthorOnly => return,
            // The lists in such a field are written as a whole.
            Record::Missing if !is_in_list => {
                Some("nothing shows whether an apply would remove it")
            }
            Record::HelmRelease | Record::Missing => None,
        };
        self.push(path, change, doubt);
    }

    fn push(&mut self, path: Path, change: Change, doubt: Option<&'static str>) {
        self.found.push(Difference { path, change, doubt });
    }
}

fn all_keys<'a>(old: &'a Map<String, Value>, new: &'a Map<String, Value>) -> BTreeSet<&'a str> {
    old.keys().chain(new.keys()).map(String::as_str).collect()
}

/// The `key` of each item, if all have one of their own.
fn names<'a>(items: &'a [Value], key: &str) -> Option<Vec<Cow<'a, str>>> {
    let names =
        items.iter().map(|item| item.get(key).map(scalar::text)).collect::<Option<Vec<_>>>()?;
    (BTreeSet::from_iter(&names).len() == names.len()).then_some(names)
}
