//! What a join is made of, and what it gives.

use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use crate::cluster::Lookup;
use crate::labels::Labels;
use crate::origin::{Closeness, Completeness, Origin};
use crate::selector::Selector;
use crate::text::quote;
use crate::view::Unreadable;
use crate::{Api, Metadata, Object};

/// A view of the objects of one or more kinds, which rules find by name or by selector.
pub trait Joinable: Sized + 'static {
    /// One for each kind. The policy's declaration must list them too.
    const LOOKUPS: &'static [Lookup];

    /// `None` for an object that takes no part in joins.
    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable>;

    /// The labels by which selectors find it, if they are not the object's own.
    fn labels(&self) -> Option<&Labels> {
        None
    }

    /// The selector by which it finds others.
    fn selector(&self) -> Option<&Selector> {
        None
    }

    /// The name by which it refers to another object.
    fn reference(&self) -> Option<&str> {
        None
    }
}

/// An object, decoded once however many files hold it and however many rules find it.
pub(crate) struct Decoded<T> {
    pub api: Api,
    pub metadata: Metadata,
    pub view: T,
}

impl<T: Joinable> Decoded<T> {
    pub fn read(api: Api, object: &Object) -> Result<Option<Rc<Self>>, Unreadable> {
        let mut metadata = object.metadata()?.clone();
        // Charts often put a namespace on cluster-scoped objects, which the API server drops.
        if !api.namespaced {
            metadata.namespace.0.clear();
        }
        Ok(T::read(api, object)?.map(|view| Rc::new(Self { api, metadata, view })))
    }
}

/// An object that a join found, or the one under review.
pub struct Neighbour<T> {
    pub(crate) object: Rc<Decoded<T>>,
    pub(crate) origin: Origin,
    pub(crate) closeness: Closeness,
    pub(crate) is_under_review: bool,
}

impl<T> Neighbour<T> {
    pub fn api(&self) -> Api {
        self.object.api
    }

    pub fn metadata(&self) -> &Metadata {
        &self.object.metadata
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// How sure it is to meet the object under review.
    pub fn closeness(&self) -> Closeness {
        self.closeness
    }

    pub fn is_under_review(&self) -> bool {
        self.is_under_review
    }

    /// Whether it may get, or has lost, fields that are not written here.
    pub fn is_partial(&self) -> bool {
        self.origin.completeness >= Completeness::Patched
    }

    /// Whether both are versions of one object.
    pub fn is_version_of<U>(&self, other: &Neighbour<U>) -> bool {
        self.api() == other.api() && self.metadata().same_identity(other.metadata())
    }
}

impl<T> Clone for Neighbour<T> {
    fn clone(&self) -> Self {
        Self { object: Rc::clone(&self.object), origin: self.origin.clone(), ..*self }
    }
}

impl<T> Deref for Neighbour<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.object.view
    }
}

/// `Deployment "web"`, ready for a message.
impl<T> fmt::Display for Neighbour<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.api().kind, quote(&self.metadata().name))
    }
}

/// The answer of a join.
pub enum Presence<T> {
    /// Never empty. The closest come first, then by name. Alternatives are all here, unless one is
    /// closer than the others.
    Present(Vec<Neighbour<T>>),
    /// Certain in an audit. In files the object may come from elsewhere, so a finding needs a
    /// second sign.
    Absent { is_certain: bool },
    /// The kind was not supplied or could not be read. Or this is admission, where the object may
    /// be the next to arrive.
    Unknown,
}

impl<T> Presence<T> {
    pub fn found(self) -> Vec<Neighbour<T>> {
        match self {
            Self::Present(found) => found,
            Self::Absent { .. } | Self::Unknown => Vec::new(),
        }
    }

    pub fn is_present(&self) -> bool {
        matches!(self, Self::Present(_))
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent { .. })
    }

    /// For [`crate::Finding::certain_if`], where such an object would excuse the fault.
    pub fn is_certainly_absent(&self) -> bool {
        matches!(self, Self::Absent { is_certain: true })
    }
}
