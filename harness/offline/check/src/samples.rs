//! Tells the files that nothing is known to deploy, as those of a tutorial.

use crate::entry::Entry;
use crate::{Inputs, Placement};

/// By group and kind, what deploys plain folders. Not every such folder can be told from it.
const DEPLOYERS: [(&str, &str); 3] = [
    ("argoproj.io", "Application"),
    ("argoproj.io", "ApplicationSet"),
    ("kustomize.toolkit.fluxcd.io", "Kustomization"),
];

pub(crate) struct Samples {
    are_possible: bool,
}

impl Samples {
    pub fn new(inputs: &Inputs, entries: &[Entry]) -> Self {
        let is_deployer = |entry: &Entry| DEPLOYERS.contains(&(entry.group(), entry.kind));
        // Files that are checked against a cluster are meant for it.
        let are_all_deployed =
            inputs.are_all_deployed || inputs.is_complete || entries.iter().any(is_deployer);
        Self { are_possible: !are_all_deployed }
    }

    /// Standard input and rendered output are in no folder.
    pub fn may_include(&self, file: &Placement) -> bool {
        self.are_possible && file.folder.is_some() && file.kustomized.is_none()
    }
}
