//! The fewest pods that a workload keeps running.

use pitfall_sdk::Finding;
use pitfall_sdk::origin::Closeness;
use pitfall_sdk::prelude::*;
use pitfall_workloads::Autoscaler;

use crate::template::Template;

pub struct Replicas {
    pub count: u32,
    /// The one that decides the number, if any does.
    autoscaler: Option<Neighbour<Autoscaler>>,
}

impl Replicas {
    /// `None` if the number is not known, as for a DaemonSet or a placeholder. This is a look-up.
    pub fn of(template: &Template) -> Result<Option<Self>, Unreadable> {
        let workload = &template.workload;
        let Some(written) = workload.replicas() else { return Ok(None) };
        let autoscalers = template.cluster.neighbours::<Autoscaler>(template.request)?;
        let found = autoscalers.optional().anywhere().referring_to(&workload.metadata().name);
        let Some(autoscaler) = found.found().into_iter().find(|found| found.scales(workload))
        else {
            return Ok(Some(Self { count: written, autoscaler: None }));
        };
        let minimum = autoscaler.minimum.filter(|_| !autoscaler.is_partial());
        Ok(minimum.map(|minimum| match autoscaler.closeness() {
            // One from elsewhere in the repository can excuse a fault, and cannot make one.
            Closeness::Apart => Self { count: minimum.min(written), autoscaler: None },
            _ => Self { count: minimum, autoscaler: Some(autoscaler) },
        }))
    }

    /// A clause that continues `spec.replicas`.
    pub fn describe(&self) -> String {
        match &self.autoscaler {
            Some(autoscaler) => format!("is at least {} under {autoscaler}", self.count),
            None => format!("is {}", self.count),
        }
    }

    /// Lets a finding rest on the autoscaler.
    pub fn support(&self, finding: &mut Finding) {
        if let Some(autoscaler) = &self.autoscaler {
            let note = format!("it rests at {}", self.count);
            finding.related(autoscaler, autoscaler.minimum_path.clone(), note);
        }
    }
}
