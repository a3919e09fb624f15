//! Joinable objects as look-ups list them, for rules that weigh their evidence themselves.

use std::borrow::Cow;

use super::index::{Indexed, Keys};
use super::neighbour::Joinable;
use crate::cluster::{Listed, Lookup, Unavailable};
use crate::{Cluster, Object};

impl Cluster<'_> {
    /// What the look-ups of `T` find, kind by kind, each as [`Cluster::list`] gives it. All kinds
    /// but the first are [optional](Cluster::list_optional). Units play no part.
    pub fn list_joinable<T: Joinable>(&self) -> Vec<Listed<T>> {
        let mut listed = Vec::new();
        for (position, lookup) in T::LOOKUPS.iter().enumerate() {
            match self.source().list(lookup) {
                Ok(texts) => self.read_into(&mut listed, lookup, &texts),
                Err(Unavailable::NotSupplied) if position > 0 => {}
                Err(cause) => self.note(lookup.api, cause),
            }
        }
        listed
    }

    fn read_into<T: Joinable>(
        &self,
        listed: &mut Vec<Listed<T>>,
        lookup: &Lookup,
        texts: &[Cow<str>],
    ) {
        let fail = |cause| self.note(lookup.api, Unavailable::Failed(cause));
        let objects: Vec<_> = texts.iter().map(|json| Object::new(json)).collect();
        let mut wanted = Vec::new();
        for object in &objects {
            match object.metadata() {
                Ok(metadata) => wanted.push((metadata, object)),
                Err(error) => fail(format!("in one, {error}")),
            }
        }
        wanted.retain(|(metadata, _)| metadata.labels.includes(lookup.labels));
        wanted.sort_by_key(|&(metadata, object)| {
            (&metadata.namespace, &metadata.name, object.json())
        });
        for (metadata, object) in wanted {
            match T::read(lookup.api, object) {
                Ok(Some(view)) => listed.push(Listed { metadata: metadata.clone(), view }),
                Ok(None) => {}
                Err(error) => fail(format!("in {metadata}, {error}")),
            }
        }
    }
}

impl<T: Joinable> Indexed for Listed<T> {
    fn keys(&self) -> Keys<'_> {
        Keys {
            labels: Some(self.view.labels().unwrap_or(&self.metadata.labels)),
            selector: self.view.selector(),
            reference: self.view.reference(),
            ..self.metadata.keys()
        }
    }
}
