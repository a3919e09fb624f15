//! Why two pods of one workload want a claim at once.

use pitfall_sdk::Finding;
use pitfall_sdk::prelude::*;
use pitfall_workloads::{Kind, Replicas};

use crate::replicas;
use crate::template::Template;

pub enum Contention {
    Replicas(Replicas),
    /// There is one replica, and an update starts the next before it stops that.
    Surge(Replicas),
    EveryNode,
}

impl Contention {
    pub fn of(template: &Template) -> Result<Option<Self>, Unreadable> {
        if template.workload.kind == Kind::DaemonSet {
            return Ok(Some(Self::EveryNode));
        }
        Ok(replicas::of(template)?.and_then(|replicas| match replicas.count {
            2.. => Some(Self::Replicas(replicas)),
            count if template.only_surges(count) => Some(Self::Surge(replicas)),
            _ => None,
        }))
    }

    /// Reports the field that makes the second pod. `fault` says what is wrong with that.
    pub fn report<'r>(
        &self,
        template: &Template,
        code: Code,
        fault: &str,
        report: &'r mut Report,
    ) -> &'r mut Finding {
        let (path, cause, remedy) = match self {
            Self::Replicas(replicas) => (
                path!["spec", "replicas"],
                replicas::describe(replicas),
                one_replica_remedy(template),
            ),
            Self::Surge(replicas) => (
                template.workload.strategy_path(),
                template.describe_surge(replicas.count),
                template.stop_first_remedy().into(),
            ),
            Self::EveryNode => (
                template.workload.pod_path().at("volumes"),
                "gives the pods of all nodes one claim".into(),
                "Give each pod an ephemeral or hostPath volume, or move the data to a \
                 ReadWriteMany claim."
                    .into(),
            ),
        };
        let finding = template.add(report, code, path, &format!("{cause}, but {fault}"), &remedy);
        match self {
            Self::Replicas(replicas) => replicas::support(replicas, finding),
            Self::Surge(replicas) => {
                replicas::support(replicas, finding.certain_if(template.is_updated_in_place()));
            }
            // Its labels may select a single node.
            Self::EveryNode => {
                finding.certain_if(false);
            }
        }
        finding
    }
}

fn one_replica_remedy(template: &Template) -> String {
    let strategy =
        if template.only_surges(1) { " with maxSurge: 0 and maxUnavailable: 1" } else { "" };
    format!(
        "Run one replica{strategy}, give each pod its own claim by a StatefulSet's \
         volumeClaimTemplates, or move the data to a ReadWriteMany claim."
    )
}
