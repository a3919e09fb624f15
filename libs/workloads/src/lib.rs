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
mod lookups;
mod owner;
mod quantity;
mod route;
mod strategy;
mod whole_lookups;
mod workload;

pub use amount::Amount;
pub use autoscaler::{Autoscaler, SCALED_OBJECT};
pub use container::{Container, Role};
pub use hook::Hook;
pub use kind::{KINDS, Kind, ROLLOUT};
pub use owner::Owner;
pub use quantity::{Decimal, Quantity};
pub use route::{ROUTE, ROUTED, SPEC_WRITTEN};
pub use strategy::{Leeway, Strategy};
pub use whole_lookups::WHOLE_WORKLOADS;
pub use workload::Workload;
