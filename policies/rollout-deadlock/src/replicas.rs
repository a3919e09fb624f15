//! A workload's number of pods, as findings need it.

use pitfall_sdk::Finding;
use pitfall_sdk::prelude::*;
use pitfall_workloads::{Autoscaler, Replicas};

use crate::template::Template;

/// `None` if the number is not known, as for a DaemonSet or a placeholder. This is a look-up.
pub fn of(template: &Template) -> Result<Option<Replicas>, Unreadable> {
    let Some(written) = template.workload.replicas() else { return Ok(None) };
    let autoscalers = template.cluster.neighbours::<Autoscaler>(template.request)?;
    Ok(Replicas::of(&template.workload, Some(written), &autoscalers.optional().anywhere()))
}

/// A clause that continues `spec.replicas`.
pub fn describe(Replicas { count, autoscaler }: &Replicas) -> String {
    match autoscaler {
        Some(autoscaler) => format!("is at least {count} under {autoscaler}"),
        None => format!("is {count}"),
    }
}

/// Lets a finding rest on the autoscaler.
pub fn support(Replicas { count, autoscaler }: &Replicas, finding: &mut Finding) {
    if let Some(autoscaler) = autoscaler {
        finding.related(
            autoscaler,
            autoscaler.minimum_path.clone(),
            format!("it rests at {count}"),
        );
    }
}
