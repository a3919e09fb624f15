use pitfall_sdk::prelude::*;
use pitfall_workloads::Workload;

use super::Timing;
use crate::schedule::Dates;

pub const CODE: Code =
    Code::deny("zero-starting-deadline", "A CronJob has `startingDeadlineSeconds: 0`.")
        .evidence(Evidence::Reproduced);

pub fn check(workload: &Workload, timing: &Timing, report: &mut Report) {
    if timing.starting_deadline_seconds == Lenient::Given(0)
        && Dates::of(timing.schedule()) != Dates::NeverOnPurpose
    {
        report
            .add(
                CODE,
                path!["spec", "startingDeadlineSeconds"],
                "is 0, so every run is too late by the time that it is due. No Job is ever \
                 created, and nothing reports it.",
                "Leave the field out for no deadline, or allow some seconds.",
            )
            .certain_if(workload.wants_pods());
    }
}
