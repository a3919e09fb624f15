//! The fewest pods that some workloads keep running.

use std::collections::BTreeMap;

use pitfall_sdk::join::Neighbours;
use pitfall_sdk::origin::Closeness;
use pitfall_sdk::prelude::*;
use pitfall_workloads::{Autoscaler, Workload};

pub struct Headcount {
    pub shares: Vec<Share>,
}

/// One workload's part.
pub struct Share {
    pub workload: Neighbour<Workload>,
    pub pods: u32,
    /// The one that decides the number, if any does.
    pub autoscaler: Option<Neighbour<Autoscaler>>,
}

pub struct Autoscalers<'a> {
    near: Neighbours<'a, Autoscaler>,
    anywhere: Neighbours<'a, Autoscaler>,
}

impl<'a> Autoscalers<'a> {
    pub fn around(request: &'a Request, cluster: &'a Cluster) -> Result<Self, Unreadable> {
        let all = || Ok(cluster.neighbours::<Autoscaler>(request)?.optional());
        Ok(Self { near: all()?, anywhere: all()?.anywhere() })
    }

    /// Those of other units count only for a workload that has none nearby.
    fn of(&self, workload: &Neighbour<Workload>) -> Vec<Neighbour<Autoscaler>> {
        let among = |autoscalers: &Neighbours<Autoscaler>| {
            let mut found = autoscalers.referring_to(&workload.metadata().name).found();
            found.retain(|autoscaler| autoscaler.scales(workload));
            found
        };
        let near = among(&self.near);
        if near.is_empty() { among(&self.anywhere) } else { near }
    }
}

impl Headcount {
    /// `None` if the number is not known, as for a DaemonSet, a patch or a placeholder.
    pub fn of(workloads: Vec<Neighbour<Workload>>, autoscalers: &Autoscalers) -> Option<Self> {
        let mut shares = BTreeMap::<_, Share>::new();
        for workload in workloads.into_iter().filter(|workload| !workload.is_transient) {
            let identity = (workload.metadata().name.clone(), workload.api());
            let share = Share::of(workload, autoscalers)?;
            // Of alternatives the largest counts, so that no fault is a guess.
            if shares.get(&identity).is_none_or(|other| other.pods < share.pods) {
                shares.insert(identity, share);
            }
        }
        Some(Self { shares: shares.into_values().filter(|share| share.pods > 0).collect() })
    }

    pub fn total(&self) -> u64 {
        self.shares.iter().map(|share| u64::from(share.pods)).sum()
    }
}

impl Share {
    fn of(workload: Neighbour<Workload>, autoscalers: &Autoscalers) -> Option<Self> {
        let written = workload.replicas().filter(|_| !workload.is_partial())?;
        let mut share = Self { pods: written, autoscaler: None, workload };
        // An autoscaler leaves a workload at zero alone.
        if written == 0 {
            return Some(share);
        }
        for autoscaler in autoscalers.of(&share.workload) {
            let minimum = autoscaler.minimum.filter(|_| !autoscaler.is_partial())?;
            // One from elsewhere in the repository can excuse a fault, and cannot make one.
            let decides = share.autoscaler.is_none() && autoscaler.closeness() > Closeness::Apart;
            if decides || minimum > share.pods {
                (share.pods, share.autoscaler) = (minimum, Some(autoscaler));
            }
        }
        Some(share)
    }
}
