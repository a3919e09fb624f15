use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::go_memory::{GoMemoryLimit, parse_bytes};

pub const CODE: Code = Code::warn(
    "invalid-gomemlimit",
    "`GOMEMLIMIT` has a value that Go refuses, such as `512Mi` for `512MiB`.",
)
.evidence(Evidence::FromSource);

pub fn check(limit: &GoMemoryLimit, report: &mut Report) {
    let Some(value) = limit.value.as_deref().filter(|value| is_malformed(value)) else { return };
    let problem = format!(
        "sets GOMEMLIMIT to {}, which Go cannot read, so a Go program exits as it starts.",
        quote(value)
    );
    let corrected = format!("{value}B");
    let remedy = if is_malformed(&corrected) || !value.ends_with('i') {
        "Write a whole number with B, KiB, MiB, GiB or TiB, and no space.".into()
    } else {
        format!("Write {}: Go's units are not those of Kubernetes.", quote(&corrected))
    };
    report.add(CODE, limit.path.at("value"), problem, remedy);
}

fn is_malformed(value: &str) -> bool {
    if !is_placeholder(value) {
        return !matches!(value, "" | "off") && parse_bytes(value).is_none();
    }
    // Whatever `$(LIMIT)Mi` expands to, it does not end in a digit or in B.
    let unit = value.rsplit_once([')', '}']).map_or("", |(_, unit)| unit);
    ["Ki", "Mi", "Gi", "M", "G", "MB", "GB"].contains(&unit)
}
