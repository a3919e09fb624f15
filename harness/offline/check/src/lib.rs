//! Judges a set of objects with the natively linked policies.
//!
//! [`Inputs`] collects manifests, and objects that came out of a cluster. [`check`] indexes them
//! once, puts each to the policies, and says where every finding is written. Nothing here touches
//! a file system or a terminal, and only `check_in_parallel` uses threads, so the rest also runs in
//! a browser.

mod apart;
mod deployers;
mod doubt;
mod encrypted;
mod entry;
mod facts;
mod field;
mod fix;
mod found;
mod inputs;
mod judge;
mod mutual;
mod namespace;
mod non_manifests;
mod old;
mod outcome;
#[cfg(not(target_family = "wasm"))]
mod parallel;
mod place;
mod placement;
mod places;
mod quoted;
mod required;
mod run;
mod schema;
mod secret;
mod state;
mod unit;

pub use fix::{Fix, fixes};
pub use found::{Excerpt, Found, InputField, ObjectName, Place, RelatedField};
pub use inputs::{FileId, Inputs, Role};
pub use non_manifests::{NonManifests, Unchecked};
pub use outcome::{Obstacle, Outcome, Remark, Skipped, Tally};
#[cfg(not(target_family = "wasm"))]
pub use parallel::check_in_parallel;
pub use pitfall_manifest::Language;
pub use placement::{Kustomized, PatchTarget, Placement, Rendered};
pub use run::{check, check_with_progress};
pub use secret::holds_secret;
pub use unit::{Omission, Rendering, Unit, UnitKind, Unseen};
