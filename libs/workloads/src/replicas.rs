//! The fewest pods that a workload keeps running.

use pitfall_sdk::join::Neighbours;
use pitfall_sdk::origin::Closeness;
use pitfall_sdk::prelude::*;

use crate::Autoscaler;

pub struct Replicas {
    pub count: u32,
    /// The one that decides the number, if any does.
    pub autoscaler: Option<Neighbour<Autoscaler>>,
}

impl Replicas {
    /// `written` is the workload's own number. `None` stands for one that is not known.
    pub fn of<T>(
        workload: &Neighbour<T>,
        written: Option<u32>,
        autoscalers: &Neighbours<Autoscaler>,
    ) -> Option<Self> {
        let found = autoscalers.referring_to(&workload.metadata().name).found();
        let Some(closest) = found.into_iter().find(|autoscaler| autoscaler.scales(workload)) else {
            return Some(Self { count: written?, autoscaler: None });
        };
        let minimum = closest.minimum.filter(|_| !closest.is_partial())?;
        Some(match closest.closeness() {
            // One from elsewhere in the repository can excuse a fault, and cannot make one.
            Closeness::Apart => Self { count: minimum.min(written?), autoscaler: None },
            _ => Self { count: minimum, autoscaler: Some(closest) },
        })
    }
}
