//! What a run shows of how its files get to a cluster, where that cannot be told file by file.

use crate::entry::Entry;
use crate::{Inputs, Placement, Role};

const APPLICATION_SET: (&str, &str) = ("argoproj.io", "ApplicationSet");

/// By group and kind, what deploys plain folders.
const DEPLOYERS: [(&str, &str); 3] = [
    ("argoproj.io", "Application"),
    APPLICATION_SET,
    ("kustomize.toolkit.fluxcd.io", "Kustomization"),
];

pub(crate) struct Deployers {
    may_deploy_any_file: bool,
    pub has_server_side_application_set: bool,
}

impl Deployers {
    pub fn new(inputs: &Inputs, entries: &[Entry]) -> Self {
        let current = || entries.iter().filter(|entry| entry.role != Role::Old);
        let is_deployer = |entry: &Entry| DEPLOYERS.contains(&(entry.group(), entry.kind));
        let is_server_side_set = |entry: &Entry| {
            (entry.group(), entry.kind) == APPLICATION_SET
                && entry.json.contains("ServerSideApply=true")
        };
        Self {
            // Files that are checked against a cluster are meant for it.
            may_deploy_any_file: inputs.are_all_deployed
                || inputs.is_complete
                || current().any(is_deployer),
            has_server_side_application_set: current().any(is_server_side_set),
        }
    }

    /// Whether nothing is known to deploy the file. Standard input and rendered output are in no
    /// folder.
    pub fn may_be_sample(&self, file: &Placement) -> bool {
        !self.may_deploy_any_file
            && file.folder.is_some()
            && file.kustomized.is_none()
            && !file.is_template
    }
}
