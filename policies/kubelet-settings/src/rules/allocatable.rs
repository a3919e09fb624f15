//! What is reserved for the system, and how that is enforced.

use std::collections::BTreeMap;

use pitfall_node::Holds;
use pitfall_workloads::Quantity;

use super::{Checker, one_of};
use crate::config::Setting;
use crate::declaration::{
    CONFLICTING_SETTINGS, INVALID_RESERVATION, INVALID_VALUE, MISSING_SETTING,
};
use crate::operator::{SIZED_RESOURCES, SUPPLIES_RESERVED_CGROUP};

const RESOURCES: [&str; 4] = ["cpu", "memory", "ephemeral-storage", "pid"];
const ENFORCE: &str = "enforceNodeAllocatable";
const ENFORCEMENTS: [&str; 6] = [
    "pods",
    "system-reserved",
    "system-reserved-compressible",
    "kube-reserved",
    "kube-reserved-compressible",
    "none",
];

/// From this Kubernetes 1.x, an enforcement may be listed only once.
const REFUSES_DUPLICATES: u16 = 31;

pub fn check(checker: &mut Checker) {
    check_amounts(checker, "kubeReserved");
    check_amounts(checker, "systemReserved");
    check_enforcements(checker);
    check_qos_cgroups(checker);
    check_reserved_cpus(checker);
    check_cgroup_root(checker);
}

fn check_amounts(checker: &mut Checker, map: &str) {
    let is_sized = checker.reader.is_operator() && map == "systemReserved";
    for (resource, setting) in checker.config.entries_of(map) {
        // The operator moves three resources to a flag, which hides the others in many releases,
        // and fills in those of the three that are blank.
        let is_moved = is_sized && SIZED_RESOURCES.contains(&resource);
        let holds = Holds::certain_if(is_moved || !is_sized);
        if !RESOURCES.contains(&resource) {
            let (fault, remedy) = ("cannot be reserved", one_of(resource, &RESOURCES));
            checker.fatal_if(holds, INVALID_RESERVATION, setting, fault, &remedy);
        } else if setting
            .text()
            .is_some_and(|amount| Quantity::parse(amount).is_none_or(Quantity::is_negative))
            && !(is_moved && setting.is_blank)
        {
            let fault = format!("is {}, which is not a quantity of zero or more", setting.shown());
            let remedy = "Write it as in 500m, 1Gi or 1000.";
            checker.fatal_if(holds, INVALID_RESERVATION, setting, &fault, remedy);
        }
    }
}

/// Whether the operator leaves systemReservedCgroup and the enforcements as they are written.
fn is_left_as_written(checker: &Checker) -> Holds {
    match checker.config.get("reservedSystemCPUs") {
        Some(_) => !checker.reader.openshift_since(SUPPLIES_RESERVED_CGROUP),
        None => Holds::Yes,
    }
}

fn check_enforcements(checker: &mut Checker) {
    let items = checker.config.items_of(ENFORCE);
    let holds = is_left_as_written(checker);
    let mut seen = BTreeMap::new();
    for setting in items {
        let Some(name) = setting.text() else { continue };
        let shown = setting.shown();
        let plain = name.strip_suffix("-compressible").unwrap_or(name);
        if !ENFORCEMENTS.contains(&name) {
            let fault = format!("is the unknown value {shown}");
            checker.fatal_if(holds, INVALID_VALUE, setting, &fault, &one_of(name, &ENFORCEMENTS));
        } else if let Some(earlier) = seen.insert(plain, name) {
            // Both forms together have never worked: kubelets before 1.32 know only the plain one.
            let since = if earlier == name { REFUSES_DUPLICATES } else { 0 };
            let fault = format!("is {shown}, a second enforcement of {plain}");
            let remedy = "Keep one of the two.";
            checker.fatal_since(since, holds, CONFLICTING_SETTINGS, setting, &fault, remedy);
        } else if name == "none" && items.len() > 1 {
            let fault = format!("is {shown} beside other enforcements");
            checker.fatal_if(
                holds,
                CONFLICTING_SETTINGS,
                setting,
                &fault,
                "Remove it, or the others.",
            );
        } else if plain == "system-reserved" {
            let is_unsupplied = !checker.reader.openshift_since(SUPPLIES_RESERVED_CGROUP);
            require_cgroup(checker, is_unsupplied, setting, "systemReservedCgroup");
        } else if plain == "kube-reserved" {
            require_cgroup(checker, holds, setting, "kubeReservedCgroup");
        }
    }
}

fn require_cgroup(checker: &mut Checker, holds: Holds, enforcement: &Setting, cgroup: &str) {
    if checker.config.get(cgroup).is_none() {
        checker.fatal_if(
            holds.min(checker.sees_everything),
            MISSING_SETTING,
            enforcement,
            &format!("is {} while {cgroup} is not set", enforcement.shown()),
            &format!("Set {cgroup} to an existing cgroup, or remove this enforcement."),
        );
    }
}

fn check_qos_cgroups(checker: &mut Checker) {
    let Some(setting) = checker.config.switched("cgroupsPerQOS", false) else { return };
    let enforces = |item: &Setting| item.text().is_some_and(|name| name != "none");
    let (holds, fault) = match checker.config.written(ENFORCE) {
        None => (checker.sees_everything, "has its default, pods"),
        Some(list) if list.is_blank && checker.reader.is_operator() => {
            (Holds::Maybe, "is an empty list, which the operator drops")
        }
        Some(_) => (checker.config.items_of(ENFORCE).iter().any(enforces).into(), "is not [none]"),
    };
    let fault = format!("is false while {ENFORCE} {fault}");
    let remedy = format!("Set {ENFORCE} to [none].");
    checker.fatal_if(holds, CONFLICTING_SETTINGS, setting, &fault, &remedy);
}

fn check_reserved_cpus(checker: &mut Checker) {
    if checker.config.get("reservedSystemCPUs").is_none() {
        return;
    }
    for (cgroup, holds) in
        [("systemReservedCgroup", is_left_as_written(checker)), ("kubeReservedCgroup", Holds::Yes)]
    {
        if let Some(setting) = checker.config.get(cgroup) {
            let fault = "is set together with reservedSystemCPUs";
            checker.fatal_if(holds, CONFLICTING_SETTINGS, setting, fault, "Keep one of the two.");
        }
    }
}

/// OpenShift's template sets both.
fn check_cgroup_root(checker: &mut Checker) {
    if let Some(setting) = checker.config.get("systemCgroups")
        && checker.config.get("cgroupRoot").is_none()
        && !checker.reader.is_operator()
    {
        let (fault, remedy) = ("is set without cgroupRoot", "Set cgroupRoot, usually to /.");
        checker.fatal_if(checker.sees_everything, MISSING_SETTING, setting, fault, remedy);
    }
}
