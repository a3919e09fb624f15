use pitfall_sdk::prelude::*;

use crate::pod::Pod;
use crate::written::Written;

pub const CODE: Code =
    Code::deny("huge-cpu", "A pod asks for a million CPUs or more, as with `250M` or `100Mi`.")
        .evidence(Evidence::Reproduced);

pub fn check(pod: &Pod, report: &mut Report) {
    for (path, resources) in &pod.resources {
        let (request, limit) = (&resources.requests.cpu, &resources.limits.cpu);
        let huge_request = request.given().filter(|amount| amount.is_millions_of_cpus());
        let huge_limit = limit.given().filter(|amount| amount.is_millions_of_cpus());
        let mut add = |list: &str, amount: &Written, harm: &str, is_certain| {
            let problem = format!("{}{harm}", amount.as_cpus());
            report
                .add(CODE, path.join(&path![list, "cpu"]), problem, amount.remedy_for_cpus())
                .identified_by("millions")
                .certain_if(is_certain && pod.workload.wants_pods());
        };
        if let Some(amount) = huge_request {
            add("requests", amount, ", so no node fits and every pod stays Pending.", true);
        }
        match huge_limit {
            Some(amount) if request.is_absent() => {
                let harm = ". The limit is also the request, so every pod stays Pending.";
                add("limits", amount, harm, pod.is_whole);
            }
            Some(amount) => {
                add("limits", amount, ", so it is not the limit that was meant.", false)
            }
            None => {}
        }
    }
}
