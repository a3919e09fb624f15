//! Running checks side by side, except those that would disturb each other.

use std::sync::mpsc;
use std::thread;

use anyhow::{Result, anyhow};

use super::plan::Plan;

/// Checks spend their time waiting, so this is more than there are cores.
const CHECKS_AT_ONCE: usize = 12;

/// The results are in the order of the plans.
pub fn run_all<'a, T: Send>(
    plans: &[&Plan<'a>],
    run: impl Fn(&Plan<'a>) -> Result<T> + Sync,
) -> Vec<Result<T>> {
    let mut waiting = Vec::from_iter(0..plans.len());
    // The slowest first, and last those for which the cluster has to be empty.
    waiting.sort_by_key(|index| {
        let plan = plans[*index];
        (plan.footprint.runs_alone, !plan.waits_for_a_schedule(), plan.footprint.is_empty())
    });
    let mut running = Vec::<usize>::new();
    let mut results = Vec::from_iter(plans.iter().map(|_| Err(anyhow!("it was not run"))));
    let (report_end, ends) = mpsc::channel();

    thread::scope(|scope| {
        while !(waiting.is_empty() && running.is_empty()) {
            let busy = running.iter().filter(|other| !plans[**other].waits_for_a_schedule());
            let has_room = busy.count() < CHECKS_AT_ONCE;
            let fits = |index: &usize| {
                !running
                    .iter()
                    .any(|other| plans[*other].footprint.overlaps(&plans[*index].footprint))
            };
            if let Some(position) = waiting.iter().position(fits).filter(|_| has_room) {
                let (index, run, report_end) = (waiting.remove(position), &run, report_end.clone());
                running.push(index);
                scope.spawn(move || {
                    // A thread of its own, so that a panic still ends the turn.
                    let result = thread::scope(|inner| inner.spawn(|| run(plans[index])).join());
                    report_end.send((index, result.unwrap_or_else(|_| Err(anyhow!("it panicked")))))
                });
            } else if let Ok((index, result)) = ends.recv() {
                running.retain(|other| *other != index);
                results[index] = result;
            }
        }
    });
    results
}
