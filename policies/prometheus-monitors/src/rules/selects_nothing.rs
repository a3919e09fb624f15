use pitfall_sdk::prelude::*;

use crate::labels::{may_match, unmet};
use crate::monitor::Monitor;
use crate::target::{Mistaken, Target};

pub const CODE: Code =
    Code::warn("selects-nothing", "A monitor's selector matches no Service or pod.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::FromSource);

pub fn check<T: Target>(monitor: &Monitor, report: &mut Report) {
    let selector = &monitor.selector;
    let named = |name: &str| monitor.find_watched::<T>(|all| all.named(name)).unwrap_or_default();
    let mistaken = monitor.find_watched::<Mistaken<T>>(|all| all.selected_by(selector));
    let mistaken = mistaken.iter().flatten().flat_map(|target| named(&target.metadata().name));
    let signs = Vec::from_iter(mistaken.chain(named(&monitor.metadata.name)));
    let may_be_selected = |target: &Neighbour<T>| {
        target.is_partial()
            || may_match(selector, labels_of(target), target.origin(), monitor.is_in_audit())
    };
    if signs.iter().any(may_be_selected) {
        return;
    }

    let (path, noun) = (path!["spec", "selector"], T::NOUN);
    let remedy = format!("Copy the selector from {}.", T::LABELS_HINT);
    match signs.iter().find(|target| monitor.is_beside(target) && target.suits(monitor)) {
        Some(meant) => {
            let problem = format!(
                "matches no {noun}, so nothing is scraped. {meant} does not meet {}.",
                unmet(selector, labels_of(meant))
            );
            let finding = report.add(CODE, path, problem, remedy);
            finding.related(meant, meant.labels_path(), "the labels that count");
        }
        None if monitor.is_in_audit() => {
            let problem =
                format!("matches no {noun} where the monitor looks, so nothing is scraped.");
            report.add(
                CODE,
                path,
                problem,
                format!("{remedy} If its target is gone, delete the monitor."),
            );
        }
        None => {}
    }
}

fn labels_of<T: Target>(target: &Neighbour<T>) -> &Labels {
    target.labels().unwrap_or(&target.metadata().labels)
}
