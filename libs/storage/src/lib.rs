//! Claims, volumes and storage classes, as joins see them.
//!
//! A cluster may hold as many claims and volumes as pods, so no module looks any of these up.

mod annotations;
mod claim;
mod class;
mod terms;
mod volume;

pub use claim::Claim;
pub use class::StorageClass;
pub use terms::Terms;
pub use volume::{ClaimRef, Source, Volume};
