//! Looking for each kind of `controlPlane` entry in a settled namespace.

use std::collections::BTreeSet;

use anyhow::Result;
use k8s_openapi::api::core::v1::Pod;
use kube::ResourceExt;
use kube::api::{EvictParams, PostParams};
use pitfall_cases::control_plane::{
    Condition, Endpoints, Event, Eviction, Expectation, ObjectName, Pods,
};
use serde_json::Value;

use super::ControlPlane;
use super::snapshot::{Snapshot, is_ready, pod_behind};
use crate::nodes::is_pending;

/// What the control plane showed where an entry looked.
pub struct Seen {
    pub holds: bool,
    pub text: String,
}

pub struct Observer<'a> {
    pub plane: &'a ControlPlane,
    pub namespace: &'a str,
    pub snapshot: Snapshot,
    /// What kubectl said, if the input was refused.
    pub refusal: Option<&'a str>,
}

impl Observer<'_> {
    /// Fails only if the control plane cannot be asked.
    pub fn look_for(&self, entries: &[Expectation]) -> Result<Vec<Seen>> {
        let look = |entry: &Expectation| match entry {
            Expectation::Event(expected) => Ok(self.event(expected)),
            Expectation::Condition(expected) => self.condition(expected),
            Expectation::Pods(expected) => self.pods(expected),
            Expectation::Eviction(expected) => self.eviction(expected),
            Expectation::Endpoints(expected) => Ok(self.endpoints(expected)),
            Expectation::Refused(expected) => Ok(Seen {
                holds: self.refusal.is_some_and(|refusal| refusal.contains(expected)),
                text: self.refusal.unwrap_or("the input was accepted").trim().into(),
            }),
        };
        entries.iter().map(look).collect()
    }

    fn event(&self, expected: &Event) -> Seen {
        let mut others = BTreeSet::new();
        for event in &self.snapshot.events {
            let reason = event.reason.as_deref().unwrap_or_default();
            let message = event.message.as_deref().unwrap_or_default();
            let text = format!("{reason}: {message}");
            if reason == expected.reason
                && expected.message.as_ref().is_none_or(|part| message.contains(part))
            {
                return Seen { holds: true, text };
            }
            others.insert(text);
        }
        Seen { holds: false, text: format!("the events {others:#?}") }
    }

    fn condition(&self, expected: &Condition) -> Result<Seen> {
        let ObjectName { kind, name } = &expected.object;
        let words = format!("get {kind} {name} -n {} --ignore-not-found -o json", self.namespace);
        let answer = self.plane.cluster.must(&words)?;
        let object = if answer.stdout.is_empty() { Value::Null } else { answer.json()? };
        let mut conditions = object["status"]["conditions"].as_array().into_iter().flatten();
        let Some(found) = conditions.find(|condition| condition["type"] == expected.type_) else {
            let text = format!("{kind}/{name} has no condition {}", expected.type_);
            return Ok(Seen { holds: false, text });
        };
        let [status, reason] = ["status", "reason"].map(|key| found[key].as_str().unwrap_or(""));
        Ok(Seen {
            holds: status == expected.status
                && expected.reason.as_ref().is_none_or(|expected| expected == reason),
            text: format!("{kind}/{name} has {}={status} ({reason})", expected.type_),
        })
    }

    fn pods(&self, expected: &Pods) -> Result<Seen> {
        let pods: Vec<Pod> = self.plane.connection.list(self.namespace, &expected.selector)?;
        let ready = pods.iter().filter(|pod| is_ready(pod)).count();
        let pending = pods.iter().filter(|pod| is_pending(pod)).count();
        Ok(Seen {
            holds: expected.ready.is_none_or(|count| count == ready)
                && expected.pending.is_none_or(|count| count == pending),
            text: format!("pods with {}: {ready} ready, {pending} pending", expected.selector),
        })
    }

    fn eviction(&self, expected: &Eviction) -> Result<Seen> {
        let pods: Vec<Pod> = self.plane.connection.list(self.namespace, &expected.selector)?;
        let mut seen = Seen { holds: false, text: format!("no pod has {}", expected.selector) };
        for name in pods.iter().map(ResourceExt::name_any) {
            seen = match self.refusal_to_evict(&name)? {
                Some(refusal) => Seen {
                    holds: expected.refused.as_ref().is_some_and(|part| refusal.contains(part)),
                    text: format!("evicting {name} is refused: {refusal}"),
                },
                None => Seen {
                    holds: expected.refused.is_none(),
                    text: format!("evicting {name} is allowed"),
                },
            };
            if !seen.holds {
                break;
            }
        }
        Ok(seen)
    }

    /// The message and its causes, since only those name the budget.
    fn refusal_to_evict(&self, pod: &str) -> Result<Option<String>> {
        let connection = &self.plane.connection;
        let pods = kube::Api::<Pod>::namespaced(connection.client.clone(), self.namespace);
        let post_options = PostParams { dry_run: true, ..PostParams::default() };
        let dry_run = EvictParams { post_options, ..EvictParams::default() };
        match connection.runtime.block_on(pods.evict(pod, &dry_run)) {
            Ok(_) => Ok(None),
            Err(kube::Error::Api(status)) => {
                let causes = status.details.iter().flat_map(|details| &details.causes);
                let mut parts = vec![status.message.as_str()];
                parts.extend(causes.map(|cause| cause.message.as_str()));
                Ok(Some(parts.join(" ")))
            }
            Err(other) => Err(other.into()),
        }
    }

    fn endpoints(&self, expected: &Endpoints) -> Seen {
        let service = &expected.service;
        let slices = self.snapshot.slices_of(service);
        if slices.is_empty() {
            return Seen { holds: false, text: format!("{service} has no EndpointSlice") };
        }
        let ports = slices.iter().flat_map(|slice| slice.ports.iter().flatten());
        let ports = BTreeSet::from_iter(ports.filter_map(|port| u16::try_from(port.port?).ok()));
        let endpoints = || self.snapshot.endpoints_of(service);
        let pods = BTreeSet::from_iter(endpoints().filter_map(pod_behind));
        let hostnames =
            BTreeSet::from_iter(endpoints().filter_map(|endpoint| endpoint.hostname.clone()));
        Seen {
            holds: is_exactly(&ports, expected.ports.as_deref())
                && expected.pods.is_none_or(|count| count == pods.len())
                && is_exactly(&hostnames, expected.hostnames.as_deref()),
            text: format!("{service} has ports {ports:?}, pods {pods:?}, hostnames {hostnames:?}"),
        }
    }
}

fn is_exactly<T: Ord>(seen: &BTreeSet<T>, expected: Option<&[T]>) -> bool {
    expected.is_none_or(|expected| seen.iter().eq(BTreeSet::from_iter(expected)))
}
