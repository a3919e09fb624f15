//! The four eviction maps.

use pitfall_sdk::text::enumerate;
use pitfall_workloads::Quantity;

use super::{Checker, one_of};
use crate::config::Setting;
use crate::declaration::{
    DROPPED_EVICTION_DEFAULTS, HARMFUL_VALUE, IGNORED_VALUE, INVALID_EVICTION, MISSING_GRACE_PERIOD,
};
use crate::parse::duration;
use crate::schema::SIGNALS;

pub const DEFAULT_MEMORY_THRESHOLD: &str = "100Mi";

/// The hard thresholds on Linux.
const DEFAULTS: [(&str, &str); 5] = [
    ("memory.available", DEFAULT_MEMORY_THRESHOLD),
    ("nodefs.available", "10%"),
    ("nodefs.inodesFree", "5%"),
    ("imagefs.available", "15%"),
    ("imagefs.inodesFree", "5%"),
];

type EntryCheck = fn(&mut Checker, &str, &Setting, &str);

pub fn check(checker: &mut Checker) {
    let maps: [(&str, EntryCheck); 4] = [
        ("evictionHard", check_threshold),
        ("evictionSoft", check_soft_threshold),
        ("evictionSoftGracePeriod", check_grace_period),
        ("evictionMinimumReclaim", check_minimum_reclaim),
    ];
    for (map, check_entry) in maps {
        for (signal, setting) in checker.config.entries_of(map) {
            if !SIGNALS.contains(&signal) {
                let remedy = one_of(signal, &SIGNALS);
                checker.fatal(INVALID_EVICTION, setting, "is not an eviction signal", &remedy);
            } else if let Some(text) = setting.text() {
                check_entry(checker, signal, setting, text);
            }
        }
    }
    check_dropped_defaults(checker);
}

/// Exactly these two spellings switch a signal off.
pub fn is_switched_off(threshold: &str) -> bool {
    matches!(threshold, "0%" | "100%")
}

/// `None` unless it ends in a percent sign; `Some(None)` if no number comes before.
fn percentage(text: &str) -> Option<Option<f64>> {
    text.ends_with('%').then(|| text.trim_end_matches('%').parse().ok())
}

fn check_threshold(checker: &mut Checker, signal: &str, setting: &Setting, text: &str) {
    if is_switched_off(text) {
        return;
    }
    let is_valid = match percentage(text) {
        Some(percent) => percent.is_some_and(|percent| (0.0..=100.0).contains(&percent)),
        None => Quantity::parse(text).is_some_and(|amount| amount > Quantity::ZERO),
    };
    if !is_valid {
        checker.fatal(
            INVALID_EVICTION,
            setting,
            &format!("is {}, which is not a valid threshold", setting.shown()),
            "Write a quantity above zero (500Mi) or a percentage (10%); 0% turns the signal off.",
        );
    } else if signal.starts_with("containerfs.") {
        let problem = "is ignored, as the kubelet copies the nodefs or imagefs threshold over it.";
        checker.warn(IGNORED_VALUE, setting, problem, "Set the nodefs or imagefs signal.");
    } else if percentage(text) == Some(Some(100.0)) {
        let problem = format!(
            "is {}, a threshold that is always met, so pods keep being evicted.",
            setting.shown()
        );
        checker.warn(HARMFUL_VALUE, setting, &problem, "To turn the signal off, write exactly 0%.");
    }
}

fn check_soft_threshold(checker: &mut Checker, signal: &str, setting: &Setting, text: &str) {
    check_threshold(checker, signal, setting, text);
    let periods = checker.config.get("evictionSoftGracePeriod");
    let has_period = periods.is_some_and(|map| map.is_opaque() || map.written(signal).is_some());
    if !has_period && !is_switched_off(text) {
        checker.fatal_if(
            checker.sees_everything,
            MISSING_GRACE_PERIOD,
            setting,
            "has no grace period",
            &format!("Add {signal} to evictionSoftGracePeriod, with a duration such as 2m."),
        );
    }
}

fn check_grace_period(checker: &mut Checker, _: &str, setting: &Setting, text: &str) {
    if duration::parse(text) < Some(0) {
        let fault = format!("is {}, which is not a duration of zero or more", setting.shown());
        checker.fatal(INVALID_EVICTION, setting, &fault, "Use the unit s, m or h, as in 90s.");
    }
}

fn check_minimum_reclaim(checker: &mut Checker, _: &str, setting: &Setting, text: &str) {
    let is_valid = match percentage(text) {
        Some(percent) => percent > Some(0.0),
        None => Quantity::parse(text).is_some_and(|amount| !amount.is_negative()),
    };
    if !is_valid {
        let fault = format!("is {}, which is not a valid amount to reclaim", setting.shown());
        let remedy = "Write a quantity of zero or more (0Mi) or a percentage above zero (5%).";
        checker.fatal(INVALID_EVICTION, setting, &fault, remedy);
    }
}

fn check_dropped_defaults(checker: &mut Checker) {
    let config = checker.config;
    // The operator drops an empty map, which leaves the defaults.
    let hard = config
        .written("evictionHard")
        .filter(|map| !(map.is_blank && checker.reader.is_operator()));
    let Some(hard) = hard.filter(|map| !map.is_opaque()) else { return };
    let has_misspelling = hard.entries().any(|(signal, _)| !SIGNALS.contains(&signal));
    if has_misspelling || config.switched("mergeDefaultEvictionSettings", true).is_some() {
        return;
    }
    let dropped: Vec<_> =
        DEFAULTS.iter().filter(|(signal, _)| hard.written(signal).is_none()).collect();
    // Red Hat's own configurations list just the other four.
    if dropped.iter().all(|(signal, _)| *signal == "imagefs.inodesFree") {
        return;
    }
    let dropped =
        enumerate(dropped.iter().map(|(signal, default)| format!("{signal} ({default})")));
    checker.warn(
        DROPPED_EVICTION_DEFAULTS,
        hard,
        &format!("replaces all default thresholds, so the node loses {dropped}."),
        "List them too, or set mergeDefaultEvictionSettings: true (Kubernetes 1.33, OpenShift 4.20).",
    );
}
