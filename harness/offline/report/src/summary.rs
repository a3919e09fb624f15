//! The lines that close a report.

use pitfall_check::{Outcome, Tally};
use pitfall_sdk::Level;

use crate::{inert, skipped};

/// What was skipped and why, then the verdict.
pub(crate) fn lines(outcome: &Outcome) -> Vec<String> {
    let skipped = skipped::lines(&outcome.skipped).into_iter().map(|line| inert::line(&line));
    skipped.chain(tally(outcome)).chain([verdict(outcome)]).collect()
}

/// What was left out or changed.
pub(crate) fn tally(outcome: &Outcome) -> Vec<String> {
    let Tally { non_manifests, excluded, suppressed, fixed, .. } = outcome.tally;
    let documents = match non_manifests {
        1 => "1 document that is not a Kubernetes object".into(),
        many => format!("{many} documents that are not Kubernetes objects"),
    };
    let lines = [
        (non_manifests, format!("Skipped {documents}.")),
        (excluded, format!("Excluded {}, as configured.", count(excluded, "path"))),
        (suppressed, format!("Suppressed {}, as configured.", count(suppressed, "finding"))),
        (fixed, format!("Fixed {} by quoting.", count(fixed, "value"))),
    ];
    lines.into_iter().filter(|(number, _)| *number > 0).map(|(_, line)| line).collect()
}

fn verdict(outcome: &Outcome) -> String {
    let mut line = format!("Checked {}", count(outcome.objects, "object"));
    if outcome.tally.files > 0 {
        line += &format!(" in {}", count(outcome.tally.files, "file"));
    }
    let figures = [
        (outcome.count(Level::Deny), "denial"),
        (outcome.count(Level::Warn), "warning"),
        (outcome.errors.len(), "input error"),
    ];
    let figures: Vec<_> = (figures.into_iter())
        .filter(|(number, _)| *number > 0)
        .map(|(number, noun)| count(number, noun))
        .collect();
    if figures.is_empty() {
        format!("{line}: no findings.")
    } else {
        format!("{line}: {}.", figures.join(", "))
    }
}

pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
