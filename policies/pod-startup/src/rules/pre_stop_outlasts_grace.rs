use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::handler::{Purpose, handlers};
use crate::pod::Pod;
use crate::syntax::shell::seconds_slept;
use crate::view::Word;

pub const CODE: Code = Code::warn(
    "pre-stop-outlasts-grace",
    "A `preStop` hook sleeps for the whole grace period, or longer.",
)
.evidence(Evidence::FromSource);

const DEFAULT_GRACE_SECONDS: u32 = 30;

pub fn check(pod: &Pod, findings: &mut Findings) {
    let written_grace = pod.spec.termination_grace_period_seconds;
    let Some(grace @ 1..) = written_grace.or(DEFAULT_GRACE_SECONDS) else { return };
    let handlers = pod.containers.iter().flat_map(handlers);
    for hook in handlers.filter(|handler| handler.purpose == Purpose::PreStop) {
        let seconds = match hook.action.sleep.seconds {
            Lenient::Given(seconds) => seconds.into(),
            _ => seconds_slept(&Vec::from_iter(hook.action.exec.command.iter().map(Word::as_str))),
        };
        if seconds < grace.into() {
            continue;
        }
        let finding = findings.add(
            CODE,
            hook.path(),
            format!(
                "sleeps for {seconds} s of a grace period of {grace} s, so the program gets only \
                 2 s to shut down before it is killed."
            ),
            "Set terminationGracePeriodSeconds to the sleep plus the time that shutdown takes.",
        );
        finding.identified_by("sleep");
        if written_grace.is_absent() {
            finding.by_omission();
        }
    }
}
