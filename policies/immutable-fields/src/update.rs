//! A manifest, the object that it would update, and how far their differences can be trusted.

use std::collections::HashSet;

use pitfall_apply::{Marks, applied_server_side, appliers};
use pitfall_sdk::Segment;
use pitfall_sdk::origin::Completeness;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;
use pitfall_sources::Facts;
use serde_json::Value;

use crate::canonical;
use crate::compare::{Comparison, Record, Versions, Writers};
use crate::difference::{Change, Difference};
use crate::schema::keys_backwards;

/// An immutable field, by its dotted path.
pub type Field = (&'static str, Writers);

pub struct Update<'a> {
    pub request: &'a Request<'a>,
    pub old: Value,
    pub new: Value,
    /// What the last apply stated. Null if the record does not say.
    pub applied: Value,
    pub record: Record,
    pub is_from_chart: bool,
    random_fields: HashSet<&'a [Segment]>,
}

impl<'a> Update<'a> {
    /// `None` unless the object is changed in place, and both versions are known well enough.
    pub fn of(request: &'a Request<'a>) -> Result<Option<Self>, Unreadable> {
        let Some(old_object) = &request.old else { return Ok(None) };
        // A recorded request has passed the API server's validation.
        if request.user != Request::OFFLINE_USER || old_object.json() == request.object.json() {
            return Ok(None);
        }
        // What is wrong with the old object is no fault of the new one.
        let (Ok(old_marks), Ok(old)) = (Marks::of(old_object), old_object.read_whole::<Value>())
        else {
            return Ok(None);
        };
        let (marks, new) = (Marks::of(&request.object)?, request.object.read_whole()?);
        let (record, applied) = last_apply(old_object, &old, &old_marks);
        let random_fields = Facts::of(request).into_iter().flat_map(|facts| &facts.random_fields);
        let mut update = Self {
            request,
            old,
            new,
            applied,
            record,
            is_from_chart: marks.is_from_chart(),
            random_fields: random_fields.map(Path::segments).collect(),
        };
        let is_replaced = marks.is_never_updated()
            || (old_marks.is_never_updated() && !update.is_over_stored())
            || appliers(request).iter().any(|applier| applier.is_forced)
            || old_object.is_terminating()
            || update.is_another_object();
        if is_replaced || !update.is_comparable() {
            return Ok(None);
        }
        update.make_canonical();
        Ok(Some(update))
    }

    pub fn is_over_stored(&self) -> bool {
        self.record != Record::OldManifest
    }

    /// Whether what the old object leaves out was really left out.
    pub fn is_old_whole(&self) -> bool {
        self.request.old_origin.completeness < Completeness::Patched
    }

    /// Whether the old object came with its `managedFields`, which `kubectl get` hides.
    pub fn has_managers(&self) -> bool {
        self.old["metadata"]["managedFields"].is_array()
    }

    pub fn kind(&self) -> &str {
        &self.request.kind.kind
    }

    /// Two dumps with different uids, or a name that is new with each render.
    fn is_another_object(&self) -> bool {
        let [old, new] = [&self.old, &self.new].map(|object| object["metadata"]["uid"].as_str());
        old.zip(new).is_some_and(|(old, new)| old != new)
            || self.is_random(&path!["metadata", "name"])
    }

    /// A patch says too little beside a whole manifest, and a patched manifest beside its outcome.
    fn is_comparable(&self) -> bool {
        let (old, new) = (self.request.old_origin.completeness, self.request.origin.completeness);
        match self.is_over_stored() {
            true => new != Completeness::Patched,
            false => (old >= Completeness::Patched) == (new >= Completeness::Patched),
        }
    }

    fn make_canonical(&mut self) {
        let objects = [&mut self.old, &mut self.new, &mut self.applied];
        if self.request.is(api::JOB) {
            objects.into_iter().for_each(canonical::job);
        } else if self.request.is(api::SECRET) {
            objects.into_iter().for_each(canonical::decode_data);
            // Not in what was applied: a key that came by `stringData` stays when it is left out.
            [&mut self.old, &mut self.new].into_iter().for_each(canonical::merge_string_data);
        }
    }

    /// Whether the field, or one around it, differs between two renders of the chart.
    pub fn is_random(&self, path: &Path) -> bool {
        let segments = path.segments();
        (1..=segments.len()).any(|length| self.random_fields.contains(&segments[..length]))
    }

    /// What an apply would change in these fields.
    pub fn differences(&self, fields: &[Field]) -> Vec<Difference> {
        let mut differences = Vec::new();
        for &(dotted, writers) in fields {
            let mut keys = dotted.split('.');
            let key = keys.next_back().unwrap_or_default();
            let mut path = Path::default();
            let mut parent = Versions { old: &self.old, new: &self.new, applied: &self.applied };
            for key in keys {
                (path, parent) = (path.at(key), parent.at(key));
            }
            let mut comparison = Comparison { writers, record: self.record, found: Vec::new() };
            comparison.field(&path, parent, key);
            differences.append(&mut comparison.found);
        }
        differences
    }

    /// Whether a random value or a step of kustomize explains the difference.
    fn is_explained(&self, difference: &Difference) -> bool {
        let (old, new) = (&self.request.old_origin, &self.request.origin);
        let key = keys_backwards(&difference.path).next().unwrap_or_default();
        let is_added_label =
            || old.added_labels.iter().chain(&*new.added_labels).any(|own| own == key);
        let may_come_from_overlay = match &difference.change {
            Change::Added(_) | Change::Reordered => old.completeness == Completeness::Partial,
            Change::Removed | Change::ItemRemoved(_) => {
                new.completeness >= Completeness::Patched
                    || (new.completeness == Completeness::Base && self.is_over_stored())
            }
            Change::Replaced(_) => key == "image" && !new.replaced_images.is_empty(),
        };
        may_come_from_overlay || is_added_label() || self.is_random(&difference.path)
    }

    /// Why the new object may not reach the old one as it is written.
    fn doubt(&self) -> Option<&'static str> {
        let has_namespace = |object: &Value| object["metadata"]["namespace"].is_string();
        match self.request.origin.completeness {
            Completeness::Partial => Some("this is only a part of the object"),
            Completeness::Base if self.is_over_stored() => Some("an overlay may change it"),
            _ if !self.is_over_stored() && has_namespace(&self.old) != has_namespace(&self.new) => {
                Some("only one of the two versions names its namespace")
            }
            _ => None,
        }
    }

    /// Reports the surest of the differences, and names the others. `rule` is a clause that says
    /// what may not change.
    pub fn refuse(
        &self,
        report: &mut Report,
        code: Code,
        mut differences: Vec<Difference>,
        rule: &str,
        remedy: &str,
    ) {
        differences.retain(|difference| !self.is_explained(difference));
        differences.sort_by_key(|own| (own.doubt.is_some(), own.change.is_omission()));
        let Some((first, others)) = differences.split_first() else { return };
        let mut problem = format!(
            "{}, but {rule}, so the API server refuses this {}.",
            first.change,
            self.kind()
        );
        let mut others: Vec<_> = others.iter().map(|other| &other.path).collect();
        others.dedup();
        others.retain(|path| **path != first.path);
        if !others.is_empty() {
            problem += &format!(" It also differs in {}.", enumerate(others));
        }
        let doubt = first.doubt.or(self.doubt());
        let remedy =
            doubt.map_or(remedy.into(), |doubt| format!("{remedy} Not denied, as {doubt}."));
        let finding = report.add(code, first.path.clone(), problem, remedy);
        finding.certain_if(doubt.is_none());
        if first.change.is_omission() {
            finding.by_omission();
        }
    }
}

fn last_apply(object: &Object, old: &Value, marks: &Marks) -> (Record, Value) {
    // A dump that was tidied up by hand still holds what the cluster wrote.
    let stored_only = ["resourceVersion", "uid", "creationTimestamp"];
    if stored_only.iter().all(|key| old["metadata"][key].is_null()) {
        return (Record::OldManifest, old.clone());
    }
    let annotation = marks.last_applied().and_then(|json| serde_json::from_str(json).ok());
    match (applied_server_side(object), annotation) {
        (Some(applied), _) => (Record::ManagedFields, applied),
        _ if marks.is_in_release() => (Record::HelmRelease, Value::Null),
        (None, Some(applied)) => (Record::Annotation, applied),
        (None, None) => (Record::Missing, Value::Null),
    }
}
