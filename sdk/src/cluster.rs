//! Looking at other objects than the one under review.

mod allowance;
mod listing;
mod shared;

use std::any::Any;
use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

pub use self::allowance::Allowance;
pub use self::listing::{Listed, PassedOver};
use crate::declaration::Venue;
pub use crate::object::Memory;
use crate::origin::Origin;
use crate::text::shorten;
use crate::{Api, GroupVersionKind, Metadata, Object};

/// A list query. It is constant, because Kubewarden keeps a watch open for each distinct one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lookup {
    pub api: Api,
    /// Labels that the objects must carry.
    pub labels: &'static [(&'static str, &'static str)],
    /// The dotted paths that a module reads, besides `metadata`. Kubewarden drops the others.
    pub fields: &'static [&'static str],
    /// Whether modules do without it, so that no cluster has to grant or watch it.
    pub is_offline_only: bool,
}

impl Lookup {
    /// The metadata of every object of a kind.
    pub const fn all(api: Api) -> Self {
        Self { api, labels: &[], fields: &["metadata"], is_offline_only: false }
    }

    pub const fn labelled(self, labels: &'static [(&'static str, &'static str)]) -> Self {
        Self { labels, ..self }
    }

    pub const fn fields(self, fields: &'static [&'static str]) -> Self {
        Self { fields, ..self }
    }

    /// For a kind that is too large or too private for admission. Joins pass over it there.
    pub const fn offline_only(self) -> Self {
        Self { is_offline_only: true, ..self }
    }

    /// The labels in the syntax of `kubectl get -l`.
    pub fn label_selector(&self) -> Option<String> {
        let terms: Vec<_> =
            self.labels.iter().map(|(key, value)| format!("{key}={value}")).collect();
        (!terms.is_empty()).then(|| terms.join(","))
    }
}

/// Where look-ups are answered: the Kubewarden host, or objects read beforehand.
pub trait Source {
    /// The objects of the kind, as JSON, in any order. Applying the labels and fields is optional.
    /// A kind that is not installed has no objects.
    fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable>;

    /// Whether an object that is not listed does not exist. Not so for a set of files.
    fn is_complete(&self) -> bool;

    /// What a listed object was before the change under review.
    fn before(&self, _: Api, _: &Metadata) -> Before<'_> {
        Before::Unknown
    }

    fn venue(&self) -> Venue {
        if self.is_complete() { Venue::Admission } else { Venue::Files }
    }

    /// Like [`Source::list`], with each object's origin, and so with a copy for each file that
    /// holds it. Leaving out what is not in `namespace` is optional.
    fn objects(
        &self,
        lookup: &Lookup,
        namespace: Option<&str>,
    ) -> Result<Vec<Sourced<'_>>, Unavailable> {
        let _ = namespace;
        let objects = self.list(lookup)?.into_iter();
        Ok(objects.map(|json| Sourced { json, origin: Origin::default() }).collect())
    }

    /// An object that [`Source::objects`] gave, if the source knows more of it than its text.
    fn kept(&self, _: &Origin) -> Option<Object<'_>> {
        None
    }

    /// Where [`Cluster::share`] keeps its values, if several policies look into this source.
    fn memory(&self) -> Option<&Memory> {
        None
    }

    /// See [`Cluster::at_hand`].
    fn at_hand(&self, _: &GroupVersionKind) -> Option<Vec<Sourced<'_>>> {
        None
    }

    /// The objects as they were before the change under review, if that is another set than this.
    fn earlier(&self) -> Option<&dyn Source> {
        None
    }
}

/// A looked-up object, and where it comes from.
#[derive(Clone, Debug)]
pub struct Sourced<'a> {
    pub json: Cow<'a, str>,
    pub origin: Origin,
}

/// Offline, look-ups show the state after a change. This is one object's state before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Before<'a> {
    Unknown,
    /// The change creates it.
    Absent,
    /// Its earlier version, as JSON.
    Was(&'a str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unavailable {
    /// Offline, no object of the kind was given.
    NotSupplied,
    Failed(String),
}

impl Unavailable {
    pub(crate) fn too_many() -> Self {
        Self::Failed("the cluster holds more than can be read within a request's deadline".into())
    }

    /// Sorts Kubewarden's error texts: a kind that is not installed is an answer, not a failure.
    pub fn unless_not_installed(host_error: &str) -> Result<(), Self> {
        const MAX_CAUSE_BYTES: usize = 300;
        let no_such_kind = host_error.contains("Cannot find resource ");
        let no_such_group =
            host_error.contains("error finding resource ") && host_error.contains("code: 404");
        if no_such_kind || no_such_group {
            return Ok(());
        }
        let cause = host_error.trim_start_matches("Host error: ");
        let cause = cause.trim_start_matches("Callback evaluation failure: ");
        Err(Self::Failed(shorten(cause.trim_end_matches('.'), MAX_CAUSE_BYTES)))
    }
}

/// A source that knows nothing.
pub struct NoCluster;

impl Source for NoCluster {
    fn list(&self, _: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        Err(Unavailable::NotSupplied)
    }

    fn is_complete(&self) -> bool {
        false
    }
}

/// Something that a check needed to know, and could not learn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    pub api: Api,
    pub cause: Unavailable,
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.cause {
            Unavailable::NotSupplied => write!(f, "no {} was supplied", self.api.kind),
            Unavailable::Failed(cause) => {
                write!(f, "looking up {} failed: {cause}", self.api.resource)
            }
        }
    }
}

/// What one policy, with one set of settings, sees of a cluster. It lasts for one request at
/// admission and for a whole run offline.
pub struct Cluster<'a> {
    source: &'a dyn Source,
    gaps: RefCell<Vec<Gap>>,
    passed_over: RefCell<Vec<PassedOver>>,
    derived: RefCell<Vec<Derived>>,
    earlier: Option<Box<Cluster<'a>>>,
}

struct Derived {
    value: Rc<dyn Any>,
    /// Set if it holds for one namespace only.
    namespace: Option<String>,
    gaps: Vec<Gap>,
}

impl<'a> Cluster<'a> {
    pub fn new(source: &'a dyn Source) -> Self {
        let earlier = source.earlier().map(|earlier| Box::new(Self::new(earlier)));
        Self {
            source,
            gaps: RefCell::default(),
            passed_over: RefCell::default(),
            derived: RefCell::default(),
            earlier,
        }
    }

    pub fn venue(&self) -> Venue {
        self.source.venue()
    }

    /// Whether this is a run over files or an audit. What it guards is left out of a module.
    #[inline]
    pub fn is_offline(&self) -> bool {
        Venue::may_be_offline() && self.venue() != Venue::Admission
    }

    /// Whether what is not listed does not exist. If not, a conclusion drawn from an object's
    /// absence is at most a warning: see [`crate::Finding::certain_if`].
    pub fn is_complete(&self) -> bool {
        self.source.is_complete()
    }

    /// What a listed object was before the change under review. Unknown at admission, where
    /// look-ups show the stored objects.
    pub fn before(&self, api: Api, metadata: &Metadata) -> Before<'a> {
        self.source.before(api, metadata)
    }

    /// The objects of a kind that an offline run holds anyway, old versions included. It is for
    /// kinds that no declaration can name: nothing is fetched, and no check counts as skipped.
    /// `None` at admission, and for a kind that a cluster would not list.
    pub fn at_hand(&self, kind: &GroupVersionKind) -> Option<Vec<Sourced<'a>>> {
        self.source.at_hand(kind)
    }

    /// Builds a `T` from look-ups the first time it is asked for, and shares it from then on. The
    /// type is the key, so `build` may depend on the settings but not on the request.
    pub fn derive<T: 'static>(&self, build: impl FnOnce(&Self) -> T) -> Rc<T> {
        self.derive_for(None, build)
    }

    pub(crate) fn derive_for<T: 'static>(
        &self,
        namespace: Option<&str>,
        build: impl FnOnce(&Self) -> T,
    ) -> Rc<T> {
        for derived in self.derived.borrow().iter() {
            if derived.namespace.as_deref() != namespace {
                continue;
            }
            if let Ok(value) = Rc::clone(&derived.value).downcast() {
                self.note_all(&derived.gaps);
                return value;
            }
        }
        let earlier_gaps = self.take_gaps();
        let value = Rc::new(build(self));
        let gaps = self.gaps.replace(earlier_gaps);
        self.note_all(&gaps);
        let namespace = namespace.map(String::from);
        self.derived.borrow_mut().push(Derived { value: value.clone(), namespace, gaps });
        value
    }

    pub(crate) fn source(&self) -> &'a dyn Source {
        self.source
    }

    /// The cluster among which the old object lived.
    pub(crate) fn earlier(&self) -> &Self {
        self.earlier.as_deref().unwrap_or(self)
    }

    pub(crate) fn take_gaps(&self) -> Vec<Gap> {
        self.gaps.take()
    }

    /// Keeps one gap for each kind: the first says enough.
    pub(crate) fn note(&self, api: Api, cause: Unavailable) {
        let mut gaps = self.gaps.borrow_mut();
        if !gaps.iter().any(|gap| gap.api == api) {
            gaps.push(Gap { api, cause });
        }
    }

    fn note_all(&self, gaps: &[Gap]) {
        for gap in gaps {
            self.note(gap.api, gap.cause.clone());
        }
    }
}
