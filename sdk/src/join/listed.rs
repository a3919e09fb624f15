//! Joinable objects as look-ups list them, for rules that weigh their evidence themselves.

use super::index::{Indexed, Keys};
use super::neighbour::Joinable;
use crate::cluster::Listed;
use crate::{Cluster, Object};

impl Cluster<'_> {
    /// What the look-ups of `T` find, kind by kind, each as [`Cluster::list`] gives it. All kinds
    /// but the first are [optional](Cluster::list_optional). Units play no part.
    pub fn list_joinable<T: Joinable>(&self) -> Vec<Listed<T>> {
        let mut listed = Vec::new();
        for (position, lookup) in T::LOOKUPS.iter().enumerate() {
            let read = |object: &Object, _| T::read(lookup.api, object);
            listed.extend(match position {
                0 => self.list_with(lookup, read).unwrap_or_default(),
                _ => self.list_optional_with(lookup, read),
            });
        }
        listed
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
