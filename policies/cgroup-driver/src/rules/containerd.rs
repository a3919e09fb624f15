//! Faults within containerd's own files.

use pitfall_node::Holds;
use pitfall_sdk::prelude::*;

use super::Programs;
use crate::choice::{Choice, Driver, Evidence};
use crate::component::containerd::{PLUGIN_V2, PLUGIN_V3};
use crate::declaration::{LEGACY_SYSTEMD_CGROUP, RUNTIME_LEFT_OUT, WRONG_PLUGIN};

pub fn check(programs: &Programs, has_mismatch: bool, report: &mut Report) {
    check_legacy_keys(programs, report);
    check_left_out(programs, has_mismatch, report);
    for file in &programs.containerd.wrong_plugin {
        report.add(
            WRONG_PLUGIN,
            file.field.clone(),
            format!(
                "has SystemdCgroup under \"{PLUGIN_V2}\" in {}, where a file of version 3 or later \
                 ignores it.",
                quote(&file.path)
            ),
            format!("Move the runtimes to the plugin \"{PLUGIN_V3}\"."),
        );
    }
}

fn check_legacy_keys(programs: &Programs, report: &mut Report) {
    for key in &programs.containerd.legacy_keys {
        let is_refused = programs.is_containerd_v1.min(key.is_read.into());
        let consequence = match is_refused {
            Holds::Yes => "so containerd will not load its CRI plugin",
            Holds::Maybe => "which stops containerd 1.x's CRI plugin, and does nothing in 2.x",
            Holds::No => "which does not select the systemd driver",
        };
        report
            .add(
                LEGACY_SYSTEMD_CGROUP,
                key.file.field.clone(),
                format!("has systemd_cgroup = true in {}, {consequence}.", quote(&key.file.path)),
                "Remove it, and set SystemdCgroup = true in the options of each runc runtime.",
            )
            .certain_if(is_refused.is_certain() && !programs.machine.is_scripted)
            .identified_by(&key.file.path);
    }
}

fn check_left_out(programs: &Programs, has_mismatch: bool, report: &mut Report) {
    let containerd = &programs.containerd;
    let has =
        |evidence: &Evidence, driver| evidence.choice().and_then(Choice::driver) == Some(driver);
    let runtimes = || containerd.runtimes.iter().filter(|(_, runtime)| runtime.is_runc);
    let Some((sibling, _)) = runtimes().find(|(_, runtime)| has(&runtime.driver, Driver::Systemd))
    else {
        return;
    };
    let may_be_set_elsewhere = containerd.is_partly_hidden || programs.machine.is_scripted;
    for (name, runtime) in runtimes() {
        let is_omitted = matches!(runtime.driver, Evidence::Unset) && !may_be_set_elsewhere;
        // A mismatch has named the runtimes that choose another driver than the kubelet.
        let is_opposed = has(&runtime.driver, Driver::Cgroupfs) && !has_mismatch;
        if is_omitted || is_opposed {
            let default = if name == containerd.default_runtime() { "default " } else { "" };
            report.add(
                RUNTIME_LEFT_OUT,
                runtime.file.field.clone(),
                format!(
                    "has SystemdCgroup = true for {} but not for the {default}runtime {} \
                     in {}, so one of them disagrees with the kubelet.",
                    quote(sibling),
                    quote(name),
                    quote(&runtime.file.path),
                ),
                "Set SystemdCgroup = true in its options too: runtimes inherit nothing.",
            );
        }
    }
}
