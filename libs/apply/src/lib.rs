//! How an object is applied, and what was applied before.
//!
//! An apply removes a field only if the one before stated it, so the outcome of a change depends
//! on more than the old and the new object.

mod managed_fields;
mod marks;
mod method;

pub use managed_fields::applied_server_side;
pub use marks::{LAST_APPLIED, Marks};
pub use method::{Applied, appliers};
pub use pitfall_sources::Method;
