//! An owner reference, and whether the garbage collector would find what it names.

use std::fmt;
use std::rc::Rc;

use pitfall_resources::Scope;
use pitfall_sdk::GroupVersionKind;
use pitfall_sdk::origin::Closeness;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::known::{Candidate, Known};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Reference {
    api_version: Text,
    kind: Text,
    name: Text,
    uid: Text,
}

/// A reference that leads to nothing.
pub struct Dangling<'a> {
    pub reference: &'a Reference,
    pub sign: Sign,
}

pub enum Sign {
    /// The uid is that of an object in another namespace.
    Elsewhere { owner: Rc<Candidate>, is_certain: bool },
    /// In files: an object of that name has another uid, or will get one.
    Namesake(Rc<Candidate>),
    /// A cluster has no object with the uid.
    NotListed,
}

impl Reference {
    /// None if they cannot be read, for which the API server has a clear error.
    pub fn all_of(object: &Object) -> Vec<Self> {
        if !object.json().contains("ownerReferences") {
            return Vec::new();
        }
        object.read_at(&path!["metadata", "ownerReferences"]).unwrap_or_default()
    }

    pub fn path(index: usize) -> Path {
        path!["metadata", "ownerReferences", index]
    }

    pub fn known(&self, cluster: &Cluster) -> Rc<Known> {
        Known::of(&GroupVersionKind::new(&self.api_version, &self.kind), cluster)
    }

    /// `None` if the owner is there, or may be.
    pub fn dangling(
        &self,
        dependent: &Metadata,
        request: &Request,
        cluster: &Cluster,
    ) -> Option<Dangling<'_>> {
        let namespace = dependent.namespace.as_str();
        if self.uid.is_empty()
            || [self.uid.as_str(), self.name.as_str(), namespace].into_iter().any(is_placeholder)
        {
            return None;
        }
        let known = self.known(cluster);
        let is_namespace_known = known.scope != Some(Scope::Cluster) && !namespace.is_empty();
        let closeness =
            |candidate: &Candidate| candidate.origin.unit.closeness(request.origin.unit);
        // The collector leaves an object alone while its owner's version is not served.
        let closest = |candidates: &[Rc<Candidate>]| {
            let served = candidates.iter().filter(|own| own.api_version == *self.api_version);
            served.max_by_key(|own| closeness(own)).cloned()
        };

        let sign = if let Some(homes) = known.by_uid.get(self.uid.as_str()) {
            if !is_namespace_known || homes.contains_key(namespace) || homes.contains_key("") {
                return None;
            }
            let owner =
                closest(homes.values().next()?).filter(|own| !is_placeholder(&own.namespace))?;
            let is_certain = known.scope.is_some() && closeness(&owner) == Closeness::Together;
            Sign::Elsewhere { owner, is_certain }
        } else if cluster.venue() == Venue::Audit {
            let is_listed =
                known.is_whole && known.listed_version.as_ref() == Some(&self.api_version.0);
            is_listed.then_some(Sign::NotListed)?
        } else {
            let homes = known.by_name.get(self.name.as_str())?;
            let namesake = closest(homes.get(namespace).or(homes.values().next())?)?;
            (closeness(&namesake) > Closeness::Apart).then_some(Sign::Namesake(namesake))?
        };
        Some(Dangling { reference: self, sign })
    }
}

/// `ConfigMap "site"`, ready for a message.
impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind, quote(&self.name))
    }
}
