//! The findings.

mod agreement;
mod containerd;
mod defaults;
mod names;
mod openshift;
mod slices;

use pitfall_node::Holds;
use pitfall_sdk::prelude::*;

use self::defaults::Defaults;
use crate::choice::{Choice, Evidence};
use crate::component::containerd::Containerd;
use crate::component::crio::Crio;
use crate::component::docker;
use crate::component::kubelet::Kubelet;
use crate::machine::Machine;

/// The programs on a machine, each with what it is told.
struct Programs<'a> {
    machine: &'a Machine,
    /// One for each of the machine's registrations.
    kubelets: Vec<Kubelet>,
    containerd: Containerd<'a>,
    is_containerd_v1: Holds,
    crio: Crio<'a>,
    docker: Evidence,
    defaults: Defaults,
}

impl Programs<'_> {
    fn is_certain(&self, choice: &Choice) -> bool {
        choice.is_certain && !self.machine.is_scripted
    }
}

pub fn check(machine: &Machine, containerd_version: Option<Version>, report: &mut Report) {
    let containerd = Containerd::read(&machine.files);
    let is_containerd_v1 =
        Holds::before(containerd_version, Version::new(2, 0)).min((!containerd.needs_v2).into());
    let kubelets: Vec<_> =
        machine.registrations.iter().map(|r| Kubelet::read(machine, r)).collect();
    let programs = Programs {
        machine,
        defaults: Defaults::of(machine, &kubelets),
        kubelets,
        containerd,
        is_containerd_v1,
        crio: Crio::read(&machine.files),
        docker: docker::driver(&machine.files),
    };

    names::check(&programs, report);
    let has_mismatch = agreement::check_kubelet_and_runtime(&programs, report);
    agreement::check_init_and_join(&programs, report);
    containerd::check(&programs, has_mismatch, report);
    if machine.is_openshift {
        openshift::check(&programs, has_mismatch, report);
    }
    slices::check(&machine.files, report);
}
