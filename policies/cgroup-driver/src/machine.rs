//! What an object says about the machines that are made from it.

use pitfall_sdk::prelude::*;

use crate::files::Files;

#[derive(Default)]
pub struct Machine {
    pub files: Files,
    /// The ways in which its kubelet is started: one, or init and then join.
    pub registrations: Vec<Registration>,
    pub kubernetes: Option<Version>,
    pub is_openshift: bool,
    /// Whether a command at boot may rewrite the files, so that nothing about them is certain.
    pub is_scripted: bool,
    pub kernel_arguments: Vec<String>,
}

/// kubeadm's `initConfiguration` or `joinConfiguration`; elsewhere, an empty stand-in.
#[derive(Default)]
pub struct Registration {
    pub cri_socket: String,
    pub patch_directory: String,
    pub kubelet_flags: Vec<Flag>,
}

pub struct Flag {
    pub name: &'static str,
    pub value: String,
    pub field: Path,
}

impl Flag {
    pub const DRIVER: &str = "cgroup-driver";
    pub const FEATURE_GATES: &str = "feature-gates";
    pub const RUNTIME_ENDPOINT: &str = "container-runtime-endpoint";
    pub const CONFIG: &str = "config";
    /// No others are kept.
    pub const NAMES: [&str; 4] =
        [Self::CONFIG, Self::DRIVER, Self::FEATURE_GATES, Self::RUNTIME_ENDPOINT];
}

impl Registration {
    pub fn flag(&self, name: &str) -> Option<&Flag> {
        self.kubelet_flags.iter().find(|flag| flag.name == name)
    }
}
