//! Deployment manifests, generated from the policies' declarations.

use std::path::PathBuf;

/// Every generated file, by its path from the repository's root.
pub fn files() -> Vec<(PathBuf, String)> {
    Vec::new()
}
