//! A workload or a Service, in each version that bears on an apply.

use pitfall_apply::{Applied, Marks, Method};
use pitfall_sdk::origin::Completeness::Patched;
use pitfall_sdk::prelude::*;
use pitfall_workloads::{Kind, Owner, Workload};

use crate::lists::Lists;

pub struct Subject<'a> {
    pub request: &'a Request<'a>,
    /// `None` for a Service.
    pub workload: Option<Workload>,
    pub marks: Marks,
    pub lists: Lists,
    /// Those of its last-applied annotation: what was meant.
    pub meant: Option<Lists>,
    /// Whether this write brings that annotation, and so is a client-side apply.
    pub is_newly_applied: bool,
    pub old: Option<Lists>,
    /// Those of the old object's annotation.
    pub old_meant: Option<Lists>,
    /// Known in files only.
    pub applied: Option<Applied>,
    /// Whether it is a manifest that has yet to be merged, and not the outcome of a merge.
    is_manifest: bool,
}

impl<'a> Subject<'a> {
    pub fn of(request: &'a Request<'a>, venue: Venue) -> Result<Option<Self>, Unreadable> {
        let workload = Workload::of(request)?;
        // A controller writes its objects without apply.
        if (workload.is_none() && !request.is(api::SERVICE)) || Owner::exists_for(&request.object)?
        {
            return Ok(None);
        }
        let read = |object: &Object| Lists::read(object, workload.as_ref());
        let read_meant = |marks: &Marks| read(&Object::new(marks.last_applied()?)).ok();
        let marks = Marks::of(&request.object)?;
        let old_marks = request.old.as_ref().and_then(|old| Marks::of(old).ok());
        let is_manifest = Venue::may_be_offline()
            && venue == Venue::Files
            && request.user == Request::OFFLINE_USER;
        // A bare Pod's lists never change, so nothing merges them.
        let is_pod = workload.as_ref().is_some_and(|workload| workload.kind == Kind::Pod);
        Ok(Some(Self {
            request,
            lists: if is_pod { Lists::default() } else { read(&request.object)? },
            meant: read_meant(&marks),
            is_newly_applied: old_marks
                .as_ref()
                .is_some_and(|old| old.last_applied() != marks.last_applied()),
            old: request.old.as_ref().and_then(|old| read(old).ok()),
            old_meant: old_marks.as_ref().and_then(read_meant),
            applied: if is_manifest { Applied::of(request)? } else { None },
            is_manifest,
            marks,
            workload,
        }))
    }

    /// Who is known to apply it on the server side.
    pub fn server_side_applier(&self) -> Option<&str> {
        let applied = self.applied.as_ref().filter(|applied| applied.method == Method::ServerSide);
        applied.map(|applied| applied.by.as_str())
    }

    /// Whether it may ever be updated by a patch that a client computes.
    pub fn may_be_patched(&self) -> bool {
        let method = self.applied.as_ref().map(|applied| applied.method);
        !matches!(method, Some(Method::ServerSide | Method::Replace))
            && !self.marks.is_never_updated()
    }

    /// If a client may yet merge it into an old object: the stored lists, and those last applied.
    pub fn merged_into(&self) -> Option<(&Lists, &Lists)> {
        let is_whole = self.request.origin.completeness < Patched
            && self.request.old_origin.completeness < Patched;
        // An annotation of its own that is new shows the outcome, so there is nothing to foresee.
        let is_merged = self.is_newly_applied && self.meant.is_some();
        let is_pending = self.is_manifest && is_whole && !is_merged && self.may_be_patched();
        let old = self.old.as_ref().filter(|_| is_pending)?;
        Some((old, self.old_meant.as_ref().unwrap_or(old)))
    }

    /// The end of a sentence on an entry that is there twice.
    pub fn fate_of_duplicate(&self) -> String {
        match self.server_side_applier() {
            Some(applier) => {
                format!("server-side apply, which {applier} uses, refuses the object.")
            }
            None => {
                "server-side apply, as in Flux and Helm 4, refuses the object, and a client-side \
                     apply that removes one entry removes both."
                    .into()
            }
        }
    }
}
