//! Pods that a kubelet or scheduler can never start.

mod declaration;
mod findings;
mod handler;
mod images;
mod mounts;
mod names;
mod pod;
mod rules;
mod symptoms;
mod syntax;
mod view;

use pitfall_sdk::prelude::*;
use pitfall_workloads::Workload;

use crate::findings::Findings;
use crate::pod::Pod;
use crate::rules::priority_mismatch;

pitfall_sdk::module!(PodStartup);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PodStartup {}

impl Policy for PodStartup {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, request: &Request, cluster: &Cluster, report: &mut Report) -> Checked {
        let Some(workload) = Workload::of(request)? else { return Ok(()) };
        if workload.is_made_by_workload() {
            return Ok(());
        }
        let pod = Pod::read(&workload, request, cluster.venue())?;
        for rule in rules::RULES {
            if !report.is_full() {
                rule(&pod, &mut Findings::new(report, &workload));
            }
        }
        if Venue::may_be_offline() && report.wants(priority_mismatch::CODE) {
            priority_mismatch::check(
                &pod,
                request,
                cluster,
                &mut Findings::new(report, &workload),
            )?;
        }
        Ok(())
    }
}
