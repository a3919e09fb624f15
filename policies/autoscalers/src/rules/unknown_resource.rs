use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::horizontal::Horizontal;
use crate::metrics;

pub const CODE: Code = Code::deny(
    "unknown-resource",
    "A resource metric is on something else than `cpu` or `memory`.",
)
.evidence(Evidence::Reproduced);

pub fn check(autoscaler: &Neighbour<Horizontal>, object: &Object, report: &mut Report) -> Checked {
    if autoscaler.fixed_at.is_some() {
        return Ok(());
    }
    for metric in metrics::on_resources(autoscaler.api(), object)? {
        let name = &metric.resource;
        if metric.has_known_resource() || name.is_empty() || is_placeholder(name) {
            continue;
        }
        let meant = ["cpu", "memory"].into_iter().find(|known| name.eq_ignore_ascii_case(known));
        // Another server of the metrics API could report more than metrics-server does.
        if meant.is_none() && autoscaler.is_seen_working {
            continue;
        }
        report
            .add(
                CODE,
                metric.path.at("name"),
                format!(
                    "is {}, and metrics-server reports only cpu and memory, so this metric always \
                     fails and the autoscaler never scales down.",
                    quote(name)
                ),
                match meant {
                    Some(meant) => format!("Write {meant}, in lower case."),
                    None => "Use cpu or memory, or a metric of type Pods or External.".into(),
                },
            )
            .certain_if(meant.is_some());
    }
    Ok(())
}
