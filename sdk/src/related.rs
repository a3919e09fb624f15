//! Findings that involve a second object.

use crate::join::Neighbour;
use crate::origin::{Closeness, Completeness};
use crate::text::{printable, shorten};
use crate::{Api, Finding, Path, Report};

/// A field of another object that takes part in a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Related {
    pub api: Api,
    /// Empty if it has none.
    pub namespace: String,
    pub name: String,
    pub path: Path,
    /// What that field contributes, without a capital or a full stop: "3 replicas".
    pub note: String,
    /// See [`crate::origin::Origin::id`].
    pub id: Option<usize>,
    is_under_review: bool,
}

impl Related {
    fn new<T>(other: &Neighbour<T>, path: Path, note: &str) -> Self {
        Self {
            api: other.api(),
            namespace: other.metadata().namespace.to_string(),
            name: other.metadata().name.to_string(),
            path,
            note: shorten(&printable(note), Finding::MAX_TEXT_BYTES),
            id: other.origin().id,
            is_under_review: other.is_under_review,
        }
    }
}

impl Finding {
    /// The most objects that one finding points at.
    pub const MAX_RELATED: usize = 5;

    /// Points at a field of another object, and rests on it. Name that object in the problem too:
    /// admission shows nothing else.
    pub fn related<T>(
        &mut self,
        other: &Neighbour<T>,
        path: Path,
        note: impl AsRef<str>,
    ) -> &mut Self {
        self.pointing_at(other, path, note).resting_on(other)
    }

    /// Points at a field of another object, without which the fault would be as certain.
    pub fn pointing_at<T>(
        &mut self,
        other: &Neighbour<T>,
        path: Path,
        note: impl AsRef<str>,
    ) -> &mut Self {
        if self.related.len() < Self::MAX_RELATED || other.is_under_review {
            self.related.push(Related::new(other, path, note.as_ref()));
        }
        self
    }

    /// Points at a field of an object that no look-up gave, by the [id](crate::origin::Origin::id)
    /// of its origin. Only a report knows its kind and name.
    pub fn pointing_at_origin(&mut self, id: usize, path: Path, note: &str) -> &mut Self {
        self.related.push(Related {
            api: Api::document("", ""),
            namespace: String::new(),
            name: String::new(),
            path,
            note: printable(note),
            id: Some(id),
            is_under_review: false,
        });
        self
    }

    /// Inherits the doubt of another object: the finding denies only if the two are certain to
    /// meet, and to stay as they are written.
    pub fn resting_on<T>(&mut self, other: &Neighbour<T>) -> &mut Self {
        let is_whole = other.origin().completeness == Completeness::Whole;
        self.certain_if(other.closeness() == Closeness::Together && is_whole)
    }

    /// Tells a finding about `other` from the side of the object under review, if it points there.
    fn turned_around<T>(mut self, other: &Neighbour<T>) -> Option<Self> {
        let own = self.related.iter().position(|related| related.is_under_review)?;
        let own = self.related.remove(own);
        let problem = format!("is at odds with {other}, whose {} {}", self.path, self.problem);
        self.problem = shorten(&problem, Self::MAX_TEXT_BYTES);
        let path = std::mem::replace(&mut self.path, own.path);
        self.related.insert(0, Related::new(other, path, "the other half of the fault"));
        self.is_on_behalf = true;
        self.resting_on(other);
        Some(self)
    }

    fn has_parties_of(&self, other: &Self) -> bool {
        let is_shared = |party: &Related| {
            let mut own = self.related.iter();
            own.any(|own| (own.api, &own.name, &own.path) == (party.api, &party.name, &party.path))
        };
        self.code == other.code && other.related.iter().all(is_shared)
    }
}

impl Report {
    /// Runs the rules of `other`, so that a fault between two objects is written once and reaches
    /// whichever of them is under review. Of what `check` reports on `other`, this keeps what is
    /// [related](Finding::related) to the object under review, and tells it from that side.
    ///
    /// It does nothing if the run checks `other` anyway.
    pub fn on_behalf_of<T, E>(
        &mut self,
        other: &Neighbour<T>,
        check: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        if other.origin().is_checked || other.is_partial() {
            return Ok(());
        }
        let earlier = self.findings.len();
        let checked = check(self);
        let findings = self.findings.split_off(earlier);
        for finding in findings.into_iter().filter_map(|finding| finding.turned_around(other)) {
            // Where two others are at fault together, the rules of each find it.
            if !self.findings.iter().any(|told| told.has_parties_of(&finding)) {
                self.findings.push(finding);
            }
        }
        checked
    }
}
