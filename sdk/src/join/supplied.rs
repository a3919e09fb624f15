//! Everything that look-ups give of some kinds, decoded and indexed once.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use super::index::{Index, Indexed, Keys, Scope};
use super::neighbour::{Decoded, Joinable};
use crate::cluster::{Gap, Sourced, Unavailable};
use crate::declaration::Venue;
use crate::origin::{Closeness, Origin, Unit};
use crate::{Api, Cluster, Object};

pub(crate) struct Supplied<T> {
    /// Sorted by kind and name, so that the versions of an object are side by side.
    pub index: Index<Copies<T>>,
    by_unit: HashMap<Unit, Vec<usize>>,
    /// Set if no kind was supplied at all.
    pub not_supplied: Option<Gap>,
    pub has_failed: bool,
    /// Where an object could not be read. That object's own check says so.
    pub unreadable_namespaces: HashSet<String>,
}

/// Equal alternatives: one object, and each place that holds it.
pub(crate) struct Copies<T> {
    pub object: Rc<Decoded<T>>,
    /// Sorted by unit, and never empty.
    origins: Vec<Origin>,
    folders: Vec<usize>,
    /// The positions of all that have its kind and name, in whatever namespace.
    pub namesakes: Range<usize>,
}

impl<T: Joinable> Supplied<T> {
    /// With a `namespace`, objects of other namespaces may be left out.
    pub fn look_up(cluster: &Cluster, namespace: Option<&str>) -> Self {
        let is_admission = cluster.venue() == Venue::Admission;
        let (mut all, mut unreadable_namespaces) = (Vec::new(), HashSet::new());
        let (mut is_supplied, mut has_failed) = (false, false);
        for lookup in T::LOOKUPS.iter().filter(|lookup| !(is_admission && lookup.is_offline_only)) {
            match cluster.source().objects(lookup, namespace.filter(|_| lookup.api.namespaced)) {
                Ok(objects) => {
                    is_supplied = true;
                    let mut decoded =
                        decode(cluster, lookup.api, objects, &mut unreadable_namespaces);
                    decoded.retain(|copies| copies.object.metadata.labels.includes(lookup.labels));
                    all.append(&mut decoded);
                }
                Err(Unavailable::NotSupplied) => {}
                Err(cause) => {
                    has_failed = true;
                    cluster.note(lookup.api, cause);
                }
            }
        }
        let not_supplied = (T::LOOKUPS.first().filter(|_| !is_supplied && !has_failed))
            .map(|lookup| Gap { api: lookup.api, cause: Unavailable::NotSupplied });
        group_namesakes(&mut all);
        let by_unit = positions_by_unit(&all);
        Self { index: Index::new(all), by_unit, not_supplied, has_failed, unreadable_namespaces }
    }

    /// The versions of an object that `unit` holds or, failing that, those in the `near` scope.
    pub fn closest_versions(&self, of: &Copies<T>, unit: Unit, near: Scope) -> Vec<&Copies<T>> {
        let nearby = || self.index.in_range(of.namesakes.clone(), near);
        let mut together = nearby();
        let own = self.by_unit.get(&unit).filter(|_| unit.closeness(unit) == Closeness::Together);
        together.require(Vec::from_iter(own.map(Vec::as_slice)));
        let together = Vec::from_iter(self.index.items_at(together));
        if together.is_empty() { self.index.items_at(nearby()).collect() } else { together }
    }
}

fn group_namesakes<T>(all: &mut [Copies<T>]) {
    all.sort_by(|a, b| a.identity().cmp(&b.identity()));
    // Objects that leave their name to `generateName` are versions of nothing.
    let are_namesakes = |a: &Copies<T>, b: &Copies<T>| {
        a.identity() == b.identity() && !a.object.metadata.name.is_empty()
    };
    let mut start = 0;
    for group in all.chunk_by_mut(are_namesakes) {
        let namesakes = start..start + group.len();
        start = namesakes.end;
        group.iter_mut().for_each(|copies| copies.namesakes = namesakes.clone());
    }
}

fn positions_by_unit<T>(all: &[Copies<T>]) -> HashMap<Unit, Vec<usize>> {
    let mut by_unit = HashMap::<_, Vec<_>>::new();
    for (position, copies) in all.iter().enumerate() {
        for origins in copies.origins.chunk_by(|a, b| a.unit == b.unit) {
            by_unit.entry(origins[0].unit).or_default().push(position);
        }
    }
    by_unit
}

fn decode<T: Joinable>(
    cluster: &Cluster,
    api: Api,
    mut objects: Vec<Sourced>,
    unreadable_namespaces: &mut HashSet<String>,
) -> Vec<Copies<T>> {
    // By text, so that the order of input files never shows in findings.
    objects.sort_unstable_by(|a, b| a.json.cmp(&b.json));

    let mut decoded = Vec::new();
    for copies in objects.chunk_by(|a, b| a.json == b.json) {
        let Sourced { json, origin } = &copies[0];
        let object = cluster.source().kept(origin).unwrap_or_else(|| Object::new(json));
        match Decoded::<T>::read(api, &object) {
            Ok(Some(object)) if !object.metadata.is_terminating() => {
                let origins = copies.iter().map(|copy| copy.origin.clone()).collect();
                decoded.push(Copies::new(object, origins));
            }
            Ok(_) => {}
            Err(_) => {
                let namespace = object.metadata().map(|metadata| metadata.namespace.to_string());
                unreadable_namespaces.insert(namespace.unwrap_or_default());
            }
        }
    }
    decoded
}

impl<T> Copies<T> {
    pub fn new(object: Rc<Decoded<T>>, mut origins: Vec<Origin>) -> Self {
        origins.sort_by_key(|origin| (origin.unit, origin.id));
        let folders: Option<Vec<_>> = origins.iter().map(|origin| origin.unit.folder()).collect();
        Self { object, origins, folders: folders.unwrap_or_default(), namesakes: 0..0 }
    }

    fn identity(&self) -> (Api, &str) {
        (self.object.api, &self.object.metadata.name)
    }

    pub fn closest_to(&self, unit: Unit) -> &Origin {
        // Units sort by folder, with those that have none first.
        let position = self.origins.partition_point(|origin| origin.unit < unit);
        let around = [0, position.saturating_sub(1), position];
        let candidates = around.into_iter().filter_map(|position| self.origins.get(position));
        candidates.max_by_key(|origin| origin.unit.closeness(unit)).unwrap_or(&self.origins[0])
    }
}

impl<T: Joinable> Indexed for Copies<T> {
    fn keys(&self) -> Keys<'_> {
        let Decoded { metadata, view, .. } = &*self.object;
        Keys {
            namespace: &metadata.namespace,
            name: &metadata.name,
            labels: Some(view.labels().unwrap_or(&metadata.labels)),
            selector: view.selector(),
            reference: view.reference(),
            folders: &self.folders,
        }
    }
}
