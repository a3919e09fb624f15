//! A workload's pods, as an autoscaler finds and measures them. Files and audits only.

use std::ops::Deref;

use pitfall_sdk::join::Neighbours;
use pitfall_sdk::prelude::*;
use pitfall_workloads::{Container, Kind, PodResources, Resources, Workload};
use serde::de::IgnoredAny;

use crate::horizontal::Horizontal;
use crate::manifest::applied_replicas;
use crate::metrics::Metric;

pub struct Pods {
    workload: Workload,
    pub resources: PodResources,
    /// By which an autoscaler finds pods, whoever owns them. `None` if it finds only its own.
    pub selector: Option<Selector>,
    /// The replicas in the manifest that was last applied.
    pub applied_replicas: Option<u32>,
    /// The Deployment from which a Rollout takes its template.
    template_source: Option<String>,
    /// Whether its pods stay once they are made, running or finished.
    stay: bool,
}

#[derive(Deserialize)]
struct View {
    metadata: OrEmpty<Annotated>,
    spec: OrEmpty<Spec>,
}

#[derive(Default, Deserialize)]
struct Annotated {
    annotations: Lenient<Annotations>,
}

#[derive(Deserialize)]
struct Annotations {
    #[serde(rename = "helm.sh/hook-delete-policy")]
    helm_deletion: Text,
    #[serde(rename = "argocd.argoproj.io/hook-delete-policy")]
    argo_cd_deletion: Text,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    ttl_seconds_after_finished: Option<IgnoredAny>,
    workload_ref: Option<Named>,
}

#[derive(Deserialize)]
struct Named {
    name: Text,
}

impl Joinable for Pods {
    const LOOKUPS: &[Lookup] = Workload::LOOKUPS;

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let workload = Workload::read(api, object)?.filter(|each| !each.is_made_by_workload());
        let Some(workload) = workload else { return Ok(None) };
        let View { metadata, spec: OrEmpty(spec) } = object.read()?;
        let is_deleted_hook = metadata.annotations.given().is_some_and(|annotations| {
            annotations.helm_deletion.contains("hook-succeeded")
                || annotations.argo_cd_deletion.contains("HookSucceeded")
        });
        // In files, a pod that runs once is a chart's test, which few people ever run.
        let is_test =
            workload.kind == Kind::Pod && workload.is_transient && !object.metadata()?.is_stored();
        let is_removed = is_deleted_hook || is_test || spec.ttl_seconds_after_finished.is_some();
        Ok(Some(Self {
            resources: workload.pod_resources(object)?,
            selector: selector(workload.kind, object)?.filter(|selector| !selector.is_empty()),
            applied_replicas: applied_replicas(object)?,
            template_source: spec.workload_ref.map(|source| source.name.0),
            stay: workload.hook.stays_beside_release() && !is_removed,
            workload,
        }))
    }

    fn labels(&self) -> Option<&Labels> {
        Some(&self.workload.labels)
    }

    fn selector(&self) -> Option<&Selector> {
        self.selector.as_ref()
    }
}

fn selector(kind: Kind, object: &Object) -> Result<Option<Selector>, Unreadable> {
    let path = path!["spec", "selector"];
    Ok(match kind {
        Kind::Deployment | Kind::StatefulSet | Kind::ReplicaSet => {
            object.read_at::<Lenient<Selector>>(&path)?.given().cloned()
        }
        Kind::ReplicationController => (object.read_at::<Lenient<Labels>>(&path)?.given())
            .map(|labels| Selector { match_labels: labels.clone(), ..Selector::default() }),
        // A Rollout may narrow its selector to its active pods.
        _ => None,
    })
}

impl Pods {
    /// The workload that an autoscaler scales, unless it has alternatives or is paused at zero.
    pub fn target_of(autoscaler: &Horizontal, among: &Neighbours<Self>) -> Option<Neighbour<Self>> {
        let mut named = among.named(autoscaler.target_name()).found();
        named.retain(|workload| autoscaler.target.names(workload));
        only(named).filter(|target| target.wants_pods())
    }

    /// The workload whose template the pods of `target` have, if that is known in full.
    pub fn template_of(
        target: &Neighbour<Self>,
        among: &Neighbours<Self>,
    ) -> Option<Neighbour<Self>> {
        let source = match &target.template_source {
            None => Some(target.clone()),
            Some(name) => {
                let mut named = among.named(name).found();
                named.retain(|workload| workload.kind == Kind::Deployment);
                only(named)
            }
        };
        source.filter(|source| !source.is_partial())
    }

    /// The other workloads whose pods an autoscaler of `target` measures too.
    pub fn caught_by(target: &Neighbour<Self>, among: &Neighbours<Self>) -> Vec<Neighbour<Self>> {
        let selector = target.selector.as_ref().filter(|_| !target.is_partial());
        let selected = selector.map(|selector| among.selected_by(selector).found());
        Self::others(target, selected.unwrap_or_default())
    }

    /// The other workloads whose selectors match the pods of `target`.
    pub fn catching(target: &Neighbour<Self>, among: &Neighbours<Self>) -> Vec<Neighbour<Self>> {
        let selecting = (!target.is_partial()).then(|| among.selecting(&target.labels).found());
        Self::others(target, selecting.unwrap_or_default())
    }

    /// Init containers that end are not measured.
    pub fn measured_by(
        &self,
        metric: &Metric,
    ) -> impl Iterator<Item = &Container<Resources>> + use<'_> {
        let wanted = metric.container.clone();
        self.resources.containers.iter().filter(move |container| {
            container.keeps_running() && wanted.as_ref().is_none_or(|name| *name == container.name)
        })
    }

    fn others(target: &Neighbour<Self>, mut found: Vec<Neighbour<Self>>) -> Vec<Neighbour<Self>> {
        // Two kinds under one name, in two files, are two ways to run one thing.
        found.retain(|other| {
            let is_alternative = other.metadata().name == target.metadata().name
                && other.origin().unit != target.origin().unit;
            other.stay
                && other.wants_pods()
                && !other.is_partial()
                && !other.is_version_of(target)
                && !is_alternative
        });
        found
    }
}

fn only<T>(found: Vec<T>) -> Option<T> {
    <[T; 1]>::try_from(found).ok().map(|[one]| one)
}

impl Deref for Pods {
    type Target = Workload;

    fn deref(&self) -> &Workload {
        &self.workload
    }
}
