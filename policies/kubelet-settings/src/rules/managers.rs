//! The CPU manager and the memory manager.

use std::collections::BTreeSet;

use pitfall_node::Holds;
use pitfall_sdk::text::quote;
use pitfall_workloads::Quantity;

use super::Checker;
use super::eviction::{DEFAULT_MEMORY_THRESHOLD, is_switched_off};
use crate::config::Setting;
use crate::declaration::{CONFLICTING_SETTINGS, INVALID_RESERVATION, MISSING_SETTING};
use crate::operator::{DEFAULT_SYSTEM_MEMORY, SIZED_RESOURCES};

pub fn check(checker: &mut Checker) {
    check_cpu_options(checker);
    check_static_cpu(checker);
    check_memory_entries(checker);
    check_static_memory(checker);
}

fn policy<'a>(config: &'a Setting, field: &str, name: &str) -> Option<&'a Setting> {
    config.get(field).filter(|setting| setting.text() == Some(name))
}

/// An entry of a map of quantities. `Some(None)` means that it is absent, `None` that it is unknown.
fn amount(config: &Setting, map: &str, key: &str) -> Option<Option<Quantity>> {
    let Some(map) = config.get(map) else { return Some(None) };
    match map.get(key) {
        Some(entry) => Quantity::parse(entry.text()?).map(Some),
        None => (!map.is_opaque()).then_some(None),
    }
}

fn check_cpu_options(checker: &mut Checker) {
    let chosen = checker.config.get("cpuManagerPolicy");
    if let Some(options) = checker.config.get("cpuManagerPolicyOptions").filter(|s| !s.is_opaque())
        && chosen.is_none_or(|chosen| chosen.text() == Some("none"))
    {
        let fault = "is set while cpuManagerPolicy is none";
        let remedy = "Set cpuManagerPolicy to static, or remove the options.";
        checker.fatal_if(checker.resting_on(chosen), CONFLICTING_SETTINGS, options, fault, remedy);
    }
}

fn check_static_cpu(checker: &mut Checker) {
    let config = checker.config;
    let Some(setting) = policy(config, "cpuManagerPolicy", "static") else { return };
    let is_system_zero = match amount(config, "systemReserved", "cpu") {
        // OpenShift reserves CPU unless it is told not to.
        Some(None) => !checker.reader.is_operator(),
        amount => amount == Some(Some(Quantity::ZERO)),
    };
    if is_system_zero
        && matches!(amount(config, "kubeReserved", "cpu"), Some(None | Some(Quantity::ZERO)))
        && config.get("reservedSystemCPUs").is_none()
    {
        checker.fatal_if(
            checker.sees_everything,
            MISSING_SETTING,
            setting,
            "is static while no CPU is reserved",
            "Reserve some with systemReserved.cpu, kubeReserved.cpu or reservedSystemCPUs.",
        );
    }
}

fn check_memory_entries(checker: &mut Checker) {
    let mut seen = BTreeSet::new();
    for entry in checker.config.items_of("reservedMemory") {
        let node = entry.get("numaNode").map_or(Some(0), Setting::number);
        for (resource, limit) in entry.entries_of("limits") {
            if resource != "memory" && !resource.starts_with("hugepages-") {
                let remedy = "Use memory, or a size of huge pages such as hugepages-1Gi.";
                checker.fatal(INVALID_RESERVATION, limit, "is not a kind of memory", remedy);
            } else if limit.text().and_then(Quantity::parse) == Some(Quantity::ZERO) {
                checker.fatal(INVALID_RESERVATION, limit, "is zero", "Remove the limit.");
            } else if let Some(node) = node {
                let is_first = seen.insert((node, resource));
                if !is_first {
                    let fault =
                        format!("reserves {} on NUMA node {node} a second time", quote(resource));
                    checker.fatal(INVALID_RESERVATION, limit, &fault, "Keep one of the two.");
                }
            }
        }
    }
}

fn check_static_memory(checker: &mut Checker) {
    let config = checker.config;
    let Some(setting) = policy(config, "memoryManagerPolicy", "Static") else { return };
    let Some(reserved) = config.get("reservedMemory") else {
        return checker.fatal_if(
            checker.sees_everything,
            MISSING_SETTING,
            setting,
            "is Static while reservedMemory is not set",
            "Add reservedMemory, totalling systemReserved, kubeReserved and evictionHard's memory.",
        );
    };
    let total =
        config.items_of("reservedMemory").iter().try_fold(Quantity::ZERO, |total, entry| {
            let memory = amount(entry, "limits", "memory").filter(|_| !entry.is_opaque())?;
            Some(total.saturating_add(memory.unwrap_or_default()))
        });
    let Some(total) = total.filter(|_| !reserved.is_opaque()) else { return };
    let (Some(system), Some(kube), Some(eviction)) =
        (system_memory(checker), kube_memory(checker), eviction_memory(checker))
    else {
        return;
    };
    let needed = system.0.saturating_add(kube.0).saturating_add(eviction.0);
    if total != needed {
        let [total, needed, in_system, in_kube, in_eviction] =
            [total, needed, system.0, kube.0, eviction.0].map(Quantity::show_bytes);
        let fault = format!(
            "totals {total} of memory, not the {needed} of systemReserved ({in_system}), \
             kubeReserved ({in_kube}) and the hard memory.available threshold ({in_eviction})"
        );
        let holds = system.1.min(kube.1).min(eviction.1);
        checker.fatal_if(holds, INVALID_RESERVATION, reserved, &fault, "Make the two equal.");
    }
}

/// A part of the reserved memory, and how sure it is.
type Part = Option<(Quantity, Holds)>;

fn system_memory(checker: &Checker) -> Part {
    match amount(checker.config, "systemReserved", "memory")? {
        Some(memory) => Some((memory, Holds::Yes)),
        None if checker.reader.is_operator() => {
            // Unless one of these turns it off, auto-sizing may choose the amount.
            let mut resources = checker.config.entries_of("systemReserved");
            resources.find(|(resource, _)| SIZED_RESOURCES.contains(resource))?;
            Some((Quantity::parse(DEFAULT_SYSTEM_MEMORY)?, Holds::Yes))
        }
        None => Some((Quantity::ZERO, checker.sees_everything)),
    }
}

fn kube_memory(checker: &Checker) -> Part {
    let memory = amount(checker.config, "kubeReserved", "memory")?;
    Some(memory.map_or((Quantity::ZERO, checker.sees_everything), |memory| (memory, Holds::Yes)))
}

fn eviction_memory(checker: &Checker) -> Part {
    let config = checker.config;
    let hard = config.written("evictionHard");
    if let Some(threshold) = hard.and_then(|hard| hard.written("memory.available")) {
        let text = threshold.text()?;
        let memory = if is_switched_off(text) { Quantity::ZERO } else { Quantity::parse(text)? };
        return Some((memory, Holds::Yes));
    }
    let default = Quantity::parse(DEFAULT_MEMORY_THRESHOLD)?;
    let merges = config.switched("mergeDefaultEvictionSettings", true).is_some();
    match hard {
        None => Some((default, checker.sees_everything)),
        Some(hard) if hard.is_opaque() => None,
        Some(hard) if merges || (hard.is_blank && checker.reader.is_operator()) => {
            Some((default, Holds::Maybe))
        }
        Some(_) => Some((Quantity::ZERO, checker.sees_everything)),
    }
}
