//! Names that a program does not take.

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use super::Programs;
use crate::choice::{Driver, Evidence};
use crate::declaration::{CONMON_CGROUP, INVALID_DRIVER};

pub fn check(programs: &Programs, report: &mut Report) {
    let mut check_name = |evidence: &Evidence, program: &str, is_fatal: bool| {
        let Some(choice) = evidence.choice().filter(|choice| choice.driver().is_none()) else {
            return;
        };
        let consequence =
            if is_fatal { "so it will not start" } else { "which it silently takes for cgroupfs" };
        let (name, place) = (quote(&choice.name), choice.place());
        report
            .add(
                INVALID_DRIVER,
                choice.field.clone(),
                format!("gives {program} the unknown cgroup driver {name}{place}, {consequence}."),
                "Write systemd or cgroupfs, in lower case.",
            )
            .certain_if(is_fatal && programs.is_certain(choice));
    };
    for kubelet in &programs.kubelets {
        check_name(&kubelet.driver, "the kubelet", false);
    }
    check_name(&programs.crio.driver, "CRI-O", true);
    check_name(&programs.docker, "Docker", true);
    check_booleans(programs, report);
    check_conmon(programs, report);
}

/// containerd reads a runtime's options only when a pod asks for that runtime.
fn check_booleans(programs: &Programs, report: &mut Report) {
    for (name, runtime) in
        programs.containerd.runtimes.iter().filter(|(_, runtime)| runtime.is_runc)
    {
        let Some(file) = runtime.mistyped_in else { continue };
        let problem = format!(
            "gives the runtime {} a SystemdCgroup that is not a boolean in {}, so its pods may not start.",
            quote(name),
            quote(&file.path)
        );
        let remedy = "Write true or false, without quotes.";
        report.add(INVALID_DRIVER, file.field.clone(), problem, remedy).certain_if(false);
    }
}

fn check_conmon(programs: &Programs, report: &mut Report) {
    let crio = &programs.crio;
    // Current releases tolerate their own default, system.slice.
    if let Some((cgroup, file)) = &crio.conmon_cgroup
        && crio.driver.choice().is_some_and(|choice| choice.driver() == Some(Driver::Cgroupfs))
        && !matches!(cgroup.as_str(), "" | "pod" | "system.slice")
        && !is_placeholder(cgroup)
    {
        report.add(
            CONMON_CGROUP,
            file.field.clone(),
            format!(
                "sets conmon_cgroup to {} in {}, which CRI-O refuses under the cgroupfs driver.",
                quote(cgroup),
                quote(&file.path)
            ),
            r#"Set it to "pod", or use the systemd driver."#,
        );
    }
}
