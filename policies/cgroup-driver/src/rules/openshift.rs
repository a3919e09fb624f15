//! What OpenShift's own files say on the other side of a MachineConfig.

use pitfall_node::Holds;
use pitfall_sdk::prelude::*;

use super::Programs;
use crate::choice::Driver;
use crate::declaration::{CGROUP_V1, CGROUPFS_ON_OPENSHIFT};
use crate::machine::Machine;
use crate::parse::unit;

const FAILS_ON_CGROUP_V1: Version = Version::new(1, 35);

pub fn check(programs: &Programs, has_mismatch: bool, report: &mut Report) {
    if !has_mismatch {
        check_cgroupfs(programs, report);
    }
    check_cgroup_v1(programs.machine, report);
}

fn check_cgroupfs(programs: &Programs, report: &mut Report) {
    let kubelets = programs.kubelets.iter().map(|kubelet| ("the kubelet", &kubelet.driver));
    for (program, evidence) in kubelets.chain([("CRI-O", &programs.crio.driver)]) {
        if let Some(choice) = evidence.choice()
            && choice.driver() == Some(Driver::Cgroupfs)
        {
            report.add(
                CGROUPFS_ON_OPENSHIFT,
                choice.field.clone(),
                format!(
                    "gives {program} the cgroupfs driver{}, while OpenShift sets up both the kubelet \
                     and CRI-O for systemd, so pods may not start.",
                    choice.place()
                ),
                "Remove the setting.",
            );
        }
    }
}

fn check_cgroup_v1(machine: &Machine, report: &mut Report) {
    if !Holds::since(machine.kubernetes, FAILS_ON_CGROUP_V1).is_certain() {
        return;
    }
    // One item can hold several arguments, and systemd goes by the last.
    let last = (machine.kernel_arguments.iter().enumerate())
        .flat_map(|(index, item)| item.split_whitespace().map(move |argument| (index, argument)))
        .filter_map(|(index, argument)| {
            Some((index, argument.strip_prefix("systemd.unified_cgroup_hierarchy")?))
        })
        .next_back();
    if let Some((index, value)) = last
        && unit::boolean(value.trim_matches(['=', '"'])) == Some(false)
    {
        report.add(
            CGROUP_V1,
            path!["spec", "kernelArguments", index],
            "boots the node with cgroup v1, on which the kubelet exits from Kubernetes 1.35 unless \
             failCgroupV1 is false.",
            "Remove the argument.",
        );
    }
}
