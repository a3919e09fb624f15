pub mod not_selected;
pub mod selects_nothing;
pub mod unknown_port;
pub mod wrong_namespace;

use pitfall_sdk::prelude::*;

use crate::monitor::Monitor;
use crate::target::Target;

pub fn check_targets<T: Target>(monitor: &Monitor, report: &mut Report) {
    // Such a monitor is a net for whatever comes, and is meant for nothing in particular.
    if monitor.selector.sample().is_empty() {
        return;
    }
    let Some(selected) = monitor.find_watched::<T>(|all| all.selected_by(&monitor.selector)) else {
        return;
    };
    if !selected.is_empty() {
        return unknown_port::check(monitor, &selected, report);
    }
    match wrong_namespace::unwatched::<T>(monitor) {
        Some(target) => wrong_namespace::report(monitor, &target, report),
        None => selects_nothing::check::<T>(monitor, report),
    }
}
