//! Judges a set of objects with the natively linked policies.
//!
//! [`Inputs`] collects manifests, and objects that came out of a cluster. [`check`] indexes them
//! once, puts each to the policies, and says where every finding is written. Nothing here touches
//! a file system, a thread or a terminal, so it also runs in a browser.

mod encrypted;
mod entry;
mod field;
mod fix;
mod inputs;
mod mutual;
mod namespace;
mod non_manifests;
mod old;
mod outcome;
mod place;
mod placement;
mod required;
mod run;
mod secret;
mod state;

pub use fix::{Fix, fixes};
pub use inputs::{FileId, Inputs, Role};
pub use non_manifests::{NonManifests, Unchecked};
pub use outcome::{
    Excerpt, Found, ObjectName, Obstacle, Outcome, Place, RelatedField, Remark, Skipped, Tally,
};
pub use pitfall_manifest::Language;
pub use placement::{Kustomized, PatchTarget, Placement};
pub use run::{check, check_with_progress};
