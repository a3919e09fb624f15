//! The requests and limits that a template's pods end up with.

use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;

use crate::{Container, Defaults, Quantity, Role, Workload};

/// One half of a `resources` field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Request,
    Limit,
}

impl Side {
    pub fn field(self) -> &'static str {
        match self {
            Self::Request => "requests",
            Self::Limit => "limits",
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Request => "request",
            Self::Limit => "limit",
        }
    }
}

/// Quantities by the name of their resource.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct ResourceList(OrEmpty<BTreeMap<String, Lenient<Quantity>>>);

impl ResourceList {
    pub fn get(&self, resource: &str) -> Lenient<Quantity> {
        match self.0.get(resource) {
            None => Lenient::Absent,
            // A null is stored as zero or dropped, depending on the client.
            Some(Lenient::Absent) => Lenient::Unknown,
            Some(quantity) => *quantity,
        }
    }

    /// The entries that are not placeholders.
    pub fn known(&self) -> impl Iterator<Item = (&str, Quantity)> {
        self.0.iter().filter_map(|(resource, value)| Some((resource.as_str(), *value.given()?)))
    }
}

/// The `resources` field of a container or of a pod.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Resources {
    resources: Lenient<Requirements>,
}

#[derive(Clone, Debug, Deserialize)]
struct Requirements {
    requests: ResourceList,
    limits: ResourceList,
}

impl Requirements {
    fn side(&self, side: Side) -> &ResourceList {
        match side {
            Side::Request => &self.requests,
            Side::Limit => &self.limits,
        }
    }
}

impl Resources {
    pub fn written(&self, side: Side, resource: &str) -> Lenient<Quantity> {
        match &self.resources {
            Lenient::Given(requirements) => requirements.side(side).get(resource),
            Lenient::Absent => Lenient::Absent,
            Lenient::Unknown => Lenient::Unknown,
        }
    }

    /// Every written value of one side that is not a placeholder.
    pub fn all_written(&self, side: Side) -> impl Iterator<Item = (&str, Quantity)> {
        self.resources.given().into_iter().flat_map(move |written| written.side(side).known())
    }

    /// What a container has once its pod is admitted. Its own limit stands in for a missing
    /// request before any default does.
    pub fn effective(&self, side: Side, resource: &str, defaults: &Defaults) -> Lenient<Quantity> {
        match (self.written(side, resource), self.written(Side::Limit, resource)) {
            (Lenient::Absent, Lenient::Absent) => defaults.get(side, resource),
            (Lenient::Absent, own_limit) => own_limit,
            (written, _) => written,
        }
    }

    /// Whether it may hold any value for CPU or memory.
    pub fn is_set(&self) -> bool {
        let is_written = |side, resource| !self.written(side, resource).is_absent();
        (["cpu", "memory"].into_iter()).any(|resource| {
            is_written(Side::Request, resource) || is_written(Side::Limit, resource)
        })
    }
}

/// The resources of a whole pod.
#[derive(Clone, Debug)]
pub struct PodResources {
    /// In the order that they start.
    pub containers: Vec<Container<Resources>>,
    /// The pod's own `spec.resources`, which Kubernetes keeps from 1.34.
    pub pod_level: Resources,
}

impl Workload {
    /// The resources of `object`, from which this workload was read.
    pub fn pod_resources(&self, object: &Object) -> Result<PodResources, Unreadable> {
        Ok(PodResources { containers: self.containers(object)?, pod_level: self.pod(object)? })
    }
}

impl PodResources {
    /// What a quota charges for the pod, and what a LimitRange of type `Pod` bounds.
    pub fn total(&self, side: Side, resource: &str, defaults: &Defaults) -> Lenient<Quantity> {
        let pod_level = |side| self.pod_level.written(side, resource);
        match (pod_level(side), pod_level(Side::Limit)) {
            (Lenient::Absent, Lenient::Absent) => self.containers_total(side, resource, defaults),
            // Releases differ in the request that they make of a pod-level limit.
            (Lenient::Absent, _) => Lenient::Unknown,
            (written, _) => written,
        }
    }

    /// The larger of what runs together and the largest init step, which includes the sidecars
    /// that started before it. Absent if no container has a value.
    pub fn containers_total(
        &self,
        side: Side,
        resource: &str,
        defaults: &Defaults,
    ) -> Lenient<Quantity> {
        let (mut running, mut peak) = (Quantity::ZERO, None);
        for container in &self.containers {
            let quantity = match container.effective(side, resource, defaults) {
                Lenient::Given(quantity) => quantity,
                Lenient::Absent => continue,
                Lenient::Unknown => return Lenient::Unknown,
            };
            let at_its_start = running.saturating_add(quantity);
            peak = peak.max(Some(at_its_start));
            if container.role != Role::Init {
                running = at_its_start;
            }
        }
        peak.map_or(Lenient::Absent, Lenient::Given)
    }

    /// Whether the pod asks for no CPU and no memory. `None` if that is not known.
    pub fn is_best_effort(&self, defaults: &Defaults) -> Option<bool> {
        let mut is_best_effort = Some(true);
        for resource in ["cpu", "memory"] {
            for side in [Side::Request, Side::Limit] {
                match self.total(side, resource, defaults) {
                    Lenient::Given(total) if total > Quantity::ZERO => return Some(false),
                    Lenient::Unknown => is_best_effort = None,
                    _ => {}
                }
            }
        }
        is_best_effort
    }
}
