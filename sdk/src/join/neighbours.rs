//! The objects of some kinds, as seen from the one under review.

use std::cmp::Reverse;
use std::rc::Rc;

use super::index::{Indexed, Query, Scope};
use super::neighbour::{Decoded, Joinable, Neighbour, Presence};
use super::supplied::{Copies, Supplied};
use crate::declaration::Venue;
use crate::labels::Labels;
use crate::origin::{Closeness, Unit};
use crate::selector::Selector;
use crate::view::Unreadable;
use crate::{Cluster, Object, Request};

/// The objects that the one under review can conflict with: those of its namespace, in its unit or
/// near it. It stands in for its own other versions, and objects that are being deleted are left
/// out. If it is being deleted itself, every answer is unknown.
pub struct Neighbours<'a, T> {
    cluster: &'a Cluster<'a>,
    supplied: Rc<Supplied<T>>,
    /// The object under review, if it is a `T`.
    under_review: Option<Copies<T>>,
    namespace: &'a str,
    unit: Unit,
    is_terminating: bool,
    is_anywhere: bool,
    is_optional: bool,
}

impl<'a> Cluster<'a> {
    /// Joins from the object under review. This is a look-up, so test the object itself first.
    pub fn neighbours<T: Joinable>(
        &'a self,
        request: &'a Request,
    ) -> Result<Neighbours<'a, T>, Unreadable> {
        let is_namespaced = T::LOOKUPS.iter().any(|lookup| lookup.api.namespaced);
        let namespace = if is_namespaced { &*request.object.metadata()?.namespace } else { "" };
        // Admission has one request to answer, and no time to decode a whole cluster.
        let only =
            Some(namespace).filter(|name| self.venue() == Venue::Admission && !name.is_empty());
        let under_review = request.subject::<T>()?;
        Ok(Neighbours {
            cluster: self,
            supplied: self.derive_for(only, |cluster| Supplied::look_up(cluster, only)),
            under_review: under_review
                .map(|subject| Copies::new(subject.object, vec![subject.origin])),
            namespace,
            unit: request.origin.unit,
            is_terminating: request.object.is_terminating(),
            is_anywhere: false,
            is_optional: false,
        })
    }

    /// All of an object that a join found, for what is too large to hold in its view. Only runs
    /// over files and audits keep their objects.
    pub fn whole<T>(&self, neighbour: &Neighbour<T>) -> Option<Object<'a>> {
        self.source().kept(&neighbour.origin)
    }
}

impl Request<'_> {
    /// The object under review as joins see it, if it is a `T`.
    pub fn subject<T: Joinable>(&self) -> Result<Option<Neighbour<T>>, Unreadable> {
        let Some(lookup) = T::LOOKUPS.iter().find(|lookup| self.is(lookup.api)) else {
            return Ok(None);
        };
        Ok(Decoded::read(lookup.api, &self.object)?.map(|object| Neighbour {
            object,
            origin: self.origin.clone(),
            closeness: Closeness::Together,
            is_under_review: true,
        }))
    }

    /// Whether the [subject](Self::subject) is created, or `differs` from its old version. A write
    /// that changes nothing which a join rests on needs no look-up.
    pub fn changes<T: Joinable>(&self, new: &Neighbour<T>, differs: fn(&T, &T) -> bool) -> bool {
        let old = self.old.as_ref().and_then(|old| T::read(new.api(), old).ok().flatten());
        old.is_none_or(|old| differs(&old, new))
    }
}

impl<'a, T: Joinable> Neighbours<'a, T> {
    /// Widens the join to whatever can satisfy a reference or excuse a fault: every unit of the
    /// run, and every namespace that may turn out to be this one.
    pub fn anywhere(self) -> Self {
        Self { is_anywhere: true, ..self }
    }

    /// For kinds without which there is nothing to check: files that hold none skip no check.
    pub fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    pub fn named(&self, name: &str) -> Presence<T> {
        self.answer(Query::Named(name))
    }

    /// Those whose [`Joinable::reference`] is `name`.
    pub fn referring_to(&self, name: &str) -> Presence<T> {
        self.answer(Query::ReferringTo(name))
    }

    pub fn selected_by(&self, selector: &Selector) -> Presence<T> {
        self.answer(Query::SelectedBy(selector))
    }

    /// Those that `selector` matches, less those with another value for one of `labels`. A missing
    /// label or a placeholder is no other value.
    pub fn agreeing_with(&self, selector: &Selector, labels: &Labels) -> Presence<T> {
        self.answer(Query::Agreeing(selector, labels))
    }

    pub fn selecting(&self, labels: &Labels) -> Presence<T> {
        self.answer(Query::Selecting(labels))
    }

    /// Whether no object that could match is hidden by a failed look-up or an unreadable object.
    pub fn are_all_known(&self) -> bool {
        let unreadable = &self.supplied.unreadable_namespaces;
        !self.supplied.has_failed
            && !unreadable.contains(self.namespace)
            && !unreadable.contains("")
    }

    fn answer(&self, query: Query) -> Presence<T> {
        if self.is_terminating {
            return Presence::Unknown;
        }
        let found = self.find(query);
        if let (Some(gap), false) = (&self.supplied.not_supplied, self.is_optional) {
            self.cluster.note(gap.api, gap.cause.clone());
        }
        let is_known = self.supplied.not_supplied.is_none() && self.are_all_known();
        match self.cluster.venue() {
            _ if !found.is_empty() => Presence::Present(found),
            Venue::Files if is_known => Presence::Absent { is_certain: false },
            Venue::Audit if is_known => Presence::Absent { is_certain: true },
            _ => Presence::Unknown,
        }
    }

    fn find(&self, query: Query) -> Vec<Neighbour<T>> {
        let scope = if self.is_anywhere { self.widest_scope() } else { self.near_scope() };
        let own = self.under_review_in(scope).filter(|own| query.matches(&own.keys()));
        let own = own.map(|copies| Neighbour { is_under_review: true, ..self.neighbour(copies) });
        let others = self.search(scope, query).into_iter().map(|copies| self.neighbour(copies));
        let mut found = Vec::from_iter(own);
        found.extend(others.filter(|other| !self.is_under_review(other)));
        found.sort_by(|a, b| order(a).cmp(&order(b)));
        found
    }

    /// The closest versions of an object count in place of the others, whether or not they match.
    fn search(&self, scope: Scope, query: Query) -> Vec<&Copies<T>> {
        let index = &self.supplied.index;
        let matches = |copies: &&Copies<T>| query.matches(&copies.keys());
        let (mut candidates, mut found) = (index.candidates(scope, query), Vec::new());
        while let Some(position) = candidates.next() {
            let candidate = &index.all()[position];
            let closest = match candidate.namesakes.len() {
                1 => Vec::new(),
                _ => self.supplied.closest_versions(candidate, self.unit, self.near_scope()),
            };
            if closest.is_empty() {
                found.extend(Some(candidate).filter(matches));
            } else {
                found.extend(closest.into_iter().filter(matches));
                // There may be one in each of a thousand overlays.
                candidates.skip_to(candidate.namesakes.end);
            }
        }
        found
    }

    fn under_review_in(&self, scope: Scope) -> Option<&Copies<T>> {
        self.under_review.as_ref().filter(|own| scope.has_namespace(&own.object.metadata.namespace))
    }

    fn widest_scope(&self) -> Scope<'_> {
        Scope::possibly_namespace(self.namespace)
    }

    fn near_scope(&self) -> Scope<'_> {
        Scope::namespace(self.namespace).in_folder(self.unit.folder())
    }

    fn neighbour(&self, copies: &Copies<T>) -> Neighbour<T> {
        Neighbour {
            object: Rc::clone(&copies.object),
            origin: copies.closest_to(self.unit).clone(),
            closeness: self.closeness(copies),
            is_under_review: false,
        }
    }

    fn closeness(&self, copies: &Copies<T>) -> Closeness {
        if copies.object.metadata.namespace != self.namespace {
            Closeness::Apart
        } else if self.cluster.venue() == Venue::Admission {
            // The other half of the change may be applied next.
            Closeness::Nearby
        } else {
            copies.closest_to(self.unit).unit.closeness(self.unit)
        }
    }

    /// Whether it is the object under review, or another version of that.
    fn is_under_review(&self, neighbour: &Neighbour<T>) -> bool {
        let name = &neighbour.metadata().name;
        self.under_review_in(self.near_scope()).is_some_and(|own| {
            let id = own.closest_to(self.unit).id;
            let is_same = !name.is_empty() || (id.is_some() && id == neighbour.origin.id);
            own.object.api == neighbour.api() && own.object.metadata.name == *name && is_same
        })
    }
}

/// The closest come first, so that a rule which takes the first gets the most certain.
fn order<T>(neighbour: &Neighbour<T>) -> impl Ord {
    (Reverse(neighbour.closeness), &neighbour.object.metadata.name, neighbour.object.api)
}
