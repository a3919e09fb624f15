//! A repository on disk: its manifests and its `pitfall.toml`.
//!
//! This is the part of `pitfall check` that needs a file system and threads.

mod baseline;
mod checkout;
mod config;
mod coverage;
mod fingerprint;
mod globs;
mod kustomization;
mod kustomized;
mod placements;
mod project;
mod suppression;
mod suppressions;
mod walk;
mod write;

pub use baseline::Baseline;
pub use checkout::Checkout;
pub use config::Config;
pub use coverage::Coverage;
pub use fingerprint::fingerprint;
pub use project::{Paths, Project};
pub use walk::{STDIN, name_of};
