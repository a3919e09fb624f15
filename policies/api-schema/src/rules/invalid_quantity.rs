use pitfall_sdk::prelude::*;

use crate::place::Place;
use crate::subject::Subject;

pub const CODE: Code =
    Code::deny("invalid-quantity", "An amount is empty, or has a unit that Kubernetes lacks.")
        .only_in(super::FILES)
        .evidence(Evidence::Reproduced);

pub fn check(subject: &Subject, place: &Place, report: &mut Report) {
    let problem = format!("is no quantity, so the API server refuses this {}.", subject.kind);
    let remedy = match place.value.as_str().and_then(in_binary_units) {
        Some(meant) => format!("Write {meant}."),
        None => "Write one amount, such as 500m or 1Gi, or leave the field out.".into(),
    };
    subject.report(report, CODE, place.path(), &problem, &remedy);
}

/// `512Mi` for `512MB`, `512 MiB` or `512mi`.
fn in_binary_units(text: &str) -> Option<String> {
    let (number, unit) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic())?);
    let (number, unit) = (number.trim(), unit.trim().to_ascii_uppercase());
    let prefix = unit.trim_end_matches('B').trim_end_matches('I');
    // `500 m` is more likely half a CPU.
    let is_bytes = ["K", "M", "G", "T"].contains(&prefix) && unit != "M";
    (is_bytes && number.parse::<f64>().is_ok()).then(|| format!("{number}{prefix}i"))
}
