//! Looking for each kind of `controlPlane` entry in a check's settled namespaces.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use k8s_openapi::api::authorization::v1::SubjectAccessReview;
use k8s_openapi::api::core::v1::{self as core, Pod};
use kube::ResourceExt;
use kube::api::{EvictParams, ListParams, PostParams};
use pitfall_cases::control_plane::{
    Access, Condition, Endpoints, Event, Eviction, Expectation, Field, ObjectName, Objects, Pods,
};
use serde_json::{Value, json};

use super::ControlPlane;
use super::plan::Plan;
use super::snapshot::{Snapshot, is_ready, pod_behind};
use crate::nodes::is_pending;

/// What the control plane showed where an entry looked.
pub struct Seen {
    pub holds: bool,
    pub text: String,
}

pub struct Observer<'a> {
    pub plane: &'a ControlPlane,
    pub plan: &'a Plan<'a>,
    pub snapshots: Vec<Snapshot>,
    /// What kubectl said, if the input was refused.
    pub refusal: Option<&'a str>,
}

impl Observer<'_> {
    /// Fails only if the control plane cannot be asked.
    pub fn look_for(&self, entries: &[Expectation]) -> Result<Vec<Seen>> {
        let look = |entry: &Expectation| match entry {
            Expectation::Event(expected) => self.event(expected),
            Expectation::Condition(expected) => self.condition(expected),
            Expectation::Pods(expected) => self.pods(expected),
            Expectation::Eviction(expected) => self.eviction(expected),
            Expectation::Endpoints(expected) => self.endpoints(expected),
            Expectation::Field(expected) => self.field(expected),
            Expectation::Objects(expected) => self.objects(expected),
            Expectation::Access(expected) => self.access(expected),
            Expectation::Refused(expected) => Ok(Seen {
                holds: self.refusal.is_some_and(|refusal| refusal.contains(expected)),
                text: self.refusal.unwrap_or("the input was accepted").trim().into(),
            }),
        };
        entries.iter().map(look).collect()
    }

    fn namespace(&self) -> &str {
        &self.plan.placement.own
    }

    fn get(&self, object: &ObjectName, namespace: Option<&str>) -> Result<Option<Value>> {
        let namespace = self.plan.placement.name_for(namespace);
        self.plan.kinds.get(&self.plane.connection, &object.kind, &namespace, &object.name)
    }

    /// They are kept in the namespace `default`, among those of other checks.
    fn events_of_cluster_scoped(&self) -> Result<Vec<core::Event>> {
        let mut uids = Vec::new();
        for object in self.plan.cluster_scoped() {
            let stored = self.plan.kinds.stored(&self.plane.connection, object)?;
            uids.extend(
                stored.and_then(|stored| Some(stored["metadata"]["uid"].as_str()?.to_owned())),
            );
        }
        if uids.is_empty() {
            return Ok(Vec::new());
        }
        let mut events: Vec<core::Event> = self.plane.connection.list("default", "")?;
        events.retain(|event| {
            event.involved_object.uid.as_ref().is_some_and(|uid| uids.contains(uid))
        });
        Ok(events)
    }

    fn event(&self, expected: &Event) -> Result<Seen> {
        let mut others = BTreeSet::new();
        let namespaced = self.snapshots.iter().flat_map(|snapshot| &snapshot.events);
        let cluster_scoped = self.events_of_cluster_scoped()?;
        for event in namespaced.chain(&cluster_scoped) {
            let reason = event.reason.as_deref().unwrap_or_default();
            let message = event.message.as_deref().unwrap_or_default();
            let text = format!("{reason}: {message}");
            if reason == expected.reason
                && expected.message.as_ref().is_none_or(|part| message.contains(part))
            {
                return Ok(Seen { holds: true, text });
            }
            others.insert(text);
        }
        Ok(Seen { holds: false, text: format!("the events {others:#?}") })
    }

    fn condition(&self, expected: &Condition) -> Result<Seen> {
        let ObjectName { kind, name } = &expected.object;
        let object = self.get(&expected.object, None)?.unwrap_or_default();
        let mut conditions = object["status"]["conditions"].as_array().into_iter().flatten();
        let Some(found) = conditions.find(|condition| condition["type"] == expected.type_) else {
            let text = format!("{kind}/{name} has no condition {}", expected.type_);
            return Ok(Seen { holds: false, text });
        };
        let [status, reason, message] =
            ["status", "reason", "message"].map(|key| found[key].as_str().unwrap_or(""));
        Ok(Seen {
            holds: status == expected.status
                && expected.reason.as_ref().is_none_or(|expected| expected == reason)
                && expected.message.as_ref().is_none_or(|part| message.contains(part)),
            text: format!("{kind}/{name} has {}={status} ({reason}) {message}", expected.type_),
        })
    }

    fn field(&self, expected: &Field) -> Result<Seen> {
        let ObjectName { kind, name } = &expected.object;
        let Some(object) = self.get(&expected.object, expected.namespace.as_deref())? else {
            return Ok(Seen { holds: false, text: format!("{kind}/{name} does not exist") });
        };
        let path = &expected.path.written;
        let Some(value) = object.pointer(&expected.path.pointer).filter(|value| !value.is_null())
        else {
            return Ok(Seen {
                holds: expected.absent,
                text: format!("{kind}/{name} has no {path}"),
            });
        };
        Ok(Seen {
            holds: expected.equals.as_ref() == Some(value)
                || expected.at_least.is_some_and(|least| value.as_i64() >= Some(least)),
            text: format!("{kind}/{name} has {path}: {value}"),
        })
    }

    fn objects(&self, expected: &Objects) -> Result<Seen> {
        let Objects { kind, namespace, name, selector, count, at_least } = expected;
        let namespace = self.plan.placement.name_for(namespace.as_deref());
        let filter = ListParams::default().labels(selector.as_deref().unwrap_or_default());
        let stored = self.plan.kinds.list(&self.plane.connection, kind, &namespace, &filter)?;
        let mut names = Vec::from_iter(stored.iter().map(ResourceExt::name_any));
        names.retain(|stored| name.as_ref().is_none_or(|name| name == stored));
        Ok(Seen {
            holds: *count == Some(names.len())
                || at_least.is_some_and(|least| names.len() >= least),
            text: format!("{} of kind {kind}: {names:?}", names.len()),
        })
    }

    fn access(&self, expected: &Access) -> Result<Seen> {
        let Access { service_account, verb, group, resource, subresource, name, .. } = expected;
        let home = self.namespace();
        let asked_in = self.plan.placement.name_for(expected.namespace.as_deref());
        let review = serde_json::from_value(json!({"metadata": {}, "spec": {
            "user": format!("system:serviceaccount:{home}:{service_account}"),
            "groups": ["system:authenticated", "system:serviceaccounts", format!("system:serviceaccounts:{home}")],
            "resourceAttributes": {
                "verb": verb,
                "group": group,
                "resource": resource,
                "subresource": subresource,
                "name": name,
                "namespace": (!expected.cluster_wide).then_some(asked_in),
            },
        }}))?;
        let connection = &self.plane.connection;
        let reviews = kube::Api::<SubjectAccessReview>::all(connection.client.clone());
        let answer =
            connection.runtime.block_on(reviews.create(&PostParams::default(), &review))?;
        let answer = answer.status.context("the authorizer gave no answer")?;
        let may = if answer.allowed { "may" } else { "may not" };
        Ok(Seen {
            holds: answer.allowed == expected.allowed,
            text: format!(
                "{service_account} {may} {verb} {resource} {}",
                answer.reason.unwrap_or_default()
            ),
        })
    }

    fn pods(&self, expected: &Pods) -> Result<Seen> {
        let pods: Vec<Pod> = self.plane.connection.list(self.namespace(), &expected.selector)?;
        let ready = pods.iter().filter(|pod| is_ready(pod)).count();
        let pending = pods.iter().filter(|pod| is_pending(pod)).count();
        Ok(Seen {
            holds: expected.ready.is_none_or(|count| count == ready)
                && expected.pending.is_none_or(|count| count == pending),
            text: format!("pods with {}: {ready} ready, {pending} pending", expected.selector),
        })
    }

    fn eviction(&self, expected: &Eviction) -> Result<Seen> {
        let pods: Vec<Pod> = self.plane.connection.list(self.namespace(), &expected.selector)?;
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
        let pods = kube::Api::<Pod>::namespaced(connection.client.clone(), self.namespace());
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

    fn endpoints(&self, expected: &Endpoints) -> Result<Seen> {
        let service = &expected.service;
        let own = self.snapshots.iter().find(|snapshot| snapshot.namespace == self.namespace());
        let snapshot = own.context("the check has no namespace")?;
        let slices = snapshot.slices_of(service);
        if slices.is_empty() {
            return Ok(Seen { holds: false, text: format!("{service} has no EndpointSlice") });
        }
        let ports = slices.iter().flat_map(|slice| slice.ports.iter().flatten());
        let ports = BTreeSet::from_iter(ports.filter_map(|port| u16::try_from(port.port?).ok()));
        let endpoints = || snapshot.endpoints_of(service);
        let pods = BTreeSet::from_iter(endpoints().filter_map(pod_behind));
        let hostnames =
            BTreeSet::from_iter(endpoints().filter_map(|endpoint| endpoint.hostname.clone()));
        Ok(Seen {
            holds: is_exactly(&ports, expected.ports.as_deref())
                && expected.pods.is_none_or(|count| count == pods.len())
                && is_exactly(&hostnames, expected.hostnames.as_deref()),
            text: format!("{service} has ports {ports:?}, pods {pods:?}, hostnames {hostnames:?}"),
        })
    }
}

fn is_exactly<T: Ord>(seen: &BTreeSet<T>, expected: Option<&[T]>) -> bool {
    expected.is_none_or(|expected| seen.iter().eq(BTreeSet::from_iter(expected)))
}
