use pitfall_sdk::prelude::*;

use crate::place::Place;
use crate::subject::Subject;

pub const CODE: Code = Code::deny(
    "not-base64",
    "A Secret's `data`, a `binaryData` or a `caBundle` holds something else than base64.",
)
.only_in(super::FILES)
.evidence(Evidence::Reproduced);

/// Text with one of these tells the reader what to put there.
const INSTRUCTIONS: [&str; 6] = ["base64", "changeme", "placeholder", "replace", "your", "..."];

pub fn check(subject: &Subject, place: &Place, report: &mut Report) {
    let text = place.value.as_str().unwrap_or_default().to_ascii_lowercase().replace('-', "");
    if INSTRUCTIONS.iter().any(|word| text.contains(word)) {
        return;
    }
    let problem = format!("is not base64, so the API server refuses this {}.", subject.kind);
    let remedy = match subject.kind {
        "Secret" => "Move it to stringData, in quotes, or encode it with `base64 -w0`.",
        "ConfigMap" => "Move it to data, in quotes, or encode it with `base64 -w0`.",
        _ => "Encode the whole file with `base64 -w0`.",
    };
    subject.report(report, CODE, place.path(), &problem, remedy);
}
