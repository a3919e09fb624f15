//! Which method applies a manifest, where anything shows it.

use pitfall_sdk::prelude::*;
use pitfall_sources::{Applier, Facts, Method};

use crate::Marks;
use crate::managed_fields::Managers;

/// A method, and the sign of it.
#[derive(Clone, Debug)]
pub struct Applied {
    pub method: Method,
    /// Who applies the object so, ready for a message.
    pub by: String,
}

/// The Flux and Argo CD objects that apply the object under review.
pub fn appliers<'a>(request: &'a Request) -> &'a [Applier] {
    Facts::of(request).map_or(&[], |facts| &facts.appliers)
}

impl Applied {
    /// From the object's annotations, from what points at its folder, or from its stored version.
    pub fn of(request: &Request) -> Result<Option<Self>, Unreadable> {
        if let Some(method) = Marks::of(&request.object)?.method() {
            return Ok(Some(Self { method, by: "Argo CD".into() }));
        }
        if let [first, others @ ..] = appliers(request) {
            let is_agreed = others.iter().all(|other| other.method == first.method);
            return Ok(is_agreed.then(|| Self { method: first.method, by: first.name.clone() }));
        }
        match &request.old {
            Some(old) if old.metadata().is_ok_and(Metadata::is_stored) => Self::of_stored(old),
            _ => Ok(None),
        }
    }

    fn of_stored(stored: &Object) -> Result<Option<Self>, Unreadable> {
        // kubectl keeps the annotation up after a move to server-side apply, so managers go first.
        if let Some(manager) = Managers::of(stored).server_side().next() {
            let by = format!("the field manager {}", quote(&manager.manager));
            return Ok(Some(Self { method: Method::ServerSide, by }));
        }
        let marks = Marks::of(stored)?;
        Ok(if marks.is_in_release() {
            Some(Self { method: Method::Helm, by: "Helm".into() })
        } else {
            let by = || "the tool that last wrote it".into();
            marks.last_applied().map(|_| Self { method: Method::ClientSide, by: by() })
        })
    }
}
