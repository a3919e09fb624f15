use pitfall_sdk::prelude::*;

use super::Timing;
use crate::schedule::Dates;

pub const CODE: Code =
    Code::warn("impossible-date", "A CronJob's schedule names a day that none of its months has.")
        .evidence(Evidence::Reproduced);

pub fn check(timing: &Timing, report: &mut Report) {
    if Dates::of(timing.schedule()) == Dates::Never {
        let problem = format!(
            "is {}, and none of these months has that day, so no Job is ever created.",
            quote(timing.schedule())
        );
        let remedy = "Correct the date. For a CronJob that is only run by hand, set suspend: true.";
        report.add(CODE, path!["spec", "schedule"], problem, remedy);
    }
}
