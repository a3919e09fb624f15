//! One vocabulary for everything that makes pods.
//!
//! A [`Workload`] is a Deployment, StatefulSet, DaemonSet, ReplicaSet, ReplicationController, Job,
//! CronJob, Argo Rollout or bare Pod. It knows its pods' labels and number. Of the pod spec a
//! policy reads only what it needs, with [`Workload::pod`] and [`Workload::containers`].

mod amount;
mod autoscaler;
mod container;
mod hook;
mod kind;
mod limit_range;
mod lookups;
mod owner;
mod pod_mutators;
mod quantity;
mod replicas;
mod resources;
mod route;
mod strategy;
mod vertical_autoscaler;
mod whole_lookups;
mod workload;

pub use amount::Amount;
pub use autoscaler::{Autoscaler, SCALED_OBJECT, ScaleTarget};
pub use container::{Container, Role};
pub use hook::Hook;
pub use kind::{KINDS, Kind, ROLLOUT};
pub use limit_range::{Bounds, Defaults, LimitRange};
pub use owner::Owner;
pub use pod_mutators::{PodMutators, PodNamespace};
pub use quantity::{Decimal, Quantity};
pub use replicas::Replicas;
pub use resources::{PodResources, ResourceList, Resources, Side};
pub use route::{ROLLOUT_ROUTE, ROUTE, ROUTED, SPEC_WRITTEN};
pub use strategy::{Leeway, Strategy};
pub use vertical_autoscaler::{VERTICAL_POD_AUTOSCALER, VerticalAutoscaler};
pub use whole_lookups::WHOLE_WORKLOADS;
pub use workload::Workload;
