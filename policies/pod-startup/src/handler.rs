//! Probes and hooks, and what follows when one cannot run.

use pitfall_sdk::prelude::*;
use pitfall_workloads::Role;

use crate::pod::Pod;
use crate::view::{Action, Container};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Startup,
    Readiness,
    Liveness,
    PostStart,
    PreStop,
}

pub struct Handler<'a> {
    pub purpose: Purpose,
    pub action: &'a Action,
    container: &'a Container,
}

pub fn handlers(container: &Container) -> impl Iterator<Item = Handler<'_>> {
    let actions = [
        (Purpose::Startup, &container.startup_probe),
        (Purpose::Readiness, &container.readiness_probe),
        (Purpose::Liveness, &container.liveness_probe),
        (Purpose::PostStart, &container.lifecycle.post_start),
        (Purpose::PreStop, &container.lifecycle.pre_stop),
    ];
    actions.into_iter().filter_map(move |(purpose, action)| {
        Some(Handler { purpose, action: action.as_deref()?, container })
    })
}

impl Handler<'_> {
    pub fn path(&self) -> Path {
        self.container.path.join(&match self.purpose {
            Purpose::Startup => path!["startupProbe"],
            Purpose::Readiness => path!["readinessProbe"],
            Purpose::Liveness => path!["livenessProbe"],
            Purpose::PostStart => path!["lifecycle", "postStart"],
            Purpose::PreStop => path!["lifecycle", "preStop"],
        })
    }

    pub fn is_hook(&self) -> bool {
        matches!(self.purpose, Purpose::PostStart | Purpose::PreStop)
    }

    /// What follows if it cannot run, as a clause.
    pub fn consequence(&self) -> &'static str {
        match self.purpose {
            Purpose::Startup => "the container never counts as started",
            Purpose::Readiness => "the pod is never Ready",
            Purpose::Liveness => "the probe never checks the container",
            Purpose::PostStart => "the container is killed as soon as it starts",
            Purpose::PreStop => "the container is stopped without its hook",
        }
    }

    /// Whether the pod is of no use if this cannot run. The kubelet discards the result of a probe
    /// that errors, so such a probe kills nothing.
    pub fn is_essential(&self, pod: &Pod) -> bool {
        match self.purpose {
            Purpose::PostStart => true,
            // The containers after a sidecar wait for it to start.
            Purpose::Startup if self.container.role == Role::Sidecar => true,
            Purpose::Startup | Purpose::Readiness => !pod.runs_to_completion(),
            Purpose::Liveness | Purpose::PreStop => false,
        }
    }
}
