//! A repository on disk: its manifests and its `pitfall.toml`.
//!
//! This is the part of `pitfall check` that needs a file system and threads.

mod appliers;
mod attribution;
mod baseline;
mod checkout;
mod config;
mod coverage;
mod files;
mod fingerprint;
mod globs;
mod omissions;
mod placements;
mod project;
mod rendering;
mod revision;
mod shared;
mod since;
mod snapshot;
mod suppression;
mod suppressions;
mod walk;
mod write;

pub use baseline::Baseline;
pub use checkout::Checkout;
pub use config::Config;
pub use coverage::Coverage;
pub use fingerprint::fingerprint;
pub use project::{Paths, Progress, Project};
pub use rendering::RenderFlags;
pub use shared::merge_shared;
pub use since::keep_new;
pub use walk::{STDIN, name_of};
