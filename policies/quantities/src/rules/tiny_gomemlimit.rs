use pitfall_sdk::prelude::*;
use pitfall_workloads::Quantity;

use crate::go_memory::{GoMemoryLimit, parse_bytes};

pub const CODE: Code = Code::warn(
    "tiny-gomemlimit",
    "`GOMEMLIMIT` is a number of megabytes, which Go reads as bytes.",
)
.evidence(Evidence::FromSource);

const HARM: &str = "so its garbage collector never rests, and takes up to half of the CPU.";

pub fn check(limit: &GoMemoryLimit, report: &mut Report) {
    if let Some(bytes @ 1..1_000_000) = limit.value.as_deref().and_then(parse_bytes) {
        let problem = format!("gives a Go program a GOMEMLIMIT of {bytes} bytes, {HARM}");
        report.add(CODE, limit.path.at("value"), problem, "Write it in MiB or GiB.");
    }
    if limit.divisor.as_ref().is_some_and(|divisor| divisor.value >= Quantity::whole(1000)) {
        report.add(
            CODE,
            limit.path.join(&path!["valueFrom", "resourceFieldRef", "divisor"]),
            format!("makes GOMEMLIMIT a small number without a unit. Go reads it as bytes, {HARM}"),
            "Set the divisor to 1.",
        );
    }
}
