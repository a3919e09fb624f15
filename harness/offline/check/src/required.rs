//! Tells a patch or a fragment by its content: it lacks what the API server requires of its kind.

use pitfall_manifest::Object;
use pitfall_sdk::api::split_api_version;
use pitfall_sdk::view::{self, List, OrEmpty, Text};
use serde::Deserialize;
use serde::de::IgnoredAny;

type Given = Option<IgnoredAny>;

#[derive(Default, Deserialize)]
struct WithSpec {
    spec: OrEmpty<Spec>,
}

/// The required fields of every kind below, and of the templates in them.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    selector: Given,
    template: Option<Box<WithSpec>>,
    containers: List<Container>,
    schedule: Given,
    job_template: Option<Box<WithSpec>>,
    ports: Given,
    #[serde(rename = "clusterIP")]
    cluster_ip: Text,
    r#type: Text,
    scale_target_ref: Given,
    max_replicas: Given,
    module: Given,
    policies: Given,
}

#[derive(Deserialize)]
struct Container {
    image: Given,
}

pub(crate) fn is_lacking(object: &Object) -> bool {
    let is_nameless = object.name.is_empty() && !object.json.contains(r#""generateName":"#);
    is_nameless || object.json.contains(r#""$patch":"#) || lacks_in_spec(object)
}

fn lacks_in_spec(object: &Object) -> bool {
    let is_whole: fn(&Spec) -> bool =
        match (split_api_version(&object.api_version).0, &*object.kind) {
            ("", "Pod") => is_pod,
            ("", "ReplicationController") | ("batch", "Job") | ("argoproj.io", "Rollout") => {
                has_template
            }
            ("apps", "DaemonSet" | "Deployment" | "ReplicaSet" | "StatefulSet") => {
                is_selecting_workload
            }
            ("batch", "CronJob") => is_cron_job,
            ("", "Service") => is_service,
            ("autoscaling", "HorizontalPodAutoscaler") => is_autoscaler,
            ("policies.kubewarden.io", kind) if kind.contains("AdmissionPolicy") => is_policy,
            _ => return false,
        };
    // What cannot be read is for the policies to report.
    let read = view::read::<WithSpec>(&object.json);
    read.is_ok_and(|object| !is_whole(&object.spec))
}

fn is_pod(spec: &Spec) -> bool {
    !spec.containers.is_empty() && spec.containers.iter().all(|container| container.image.is_some())
}

fn has_template(spec: &Spec) -> bool {
    spec.template.as_ref().is_some_and(|template| is_pod(&template.spec))
}

fn is_selecting_workload(spec: &Spec) -> bool {
    spec.selector.is_some() && has_template(spec)
}

fn is_cron_job(spec: &Spec) -> bool {
    spec.schedule.is_some() && spec.job_template.as_ref().is_some_and(|job| has_template(&job.spec))
}

fn is_service(spec: &Spec) -> bool {
    spec.ports.is_some() || spec.cluster_ip == "None" || spec.r#type == "ExternalName"
}

fn is_autoscaler(spec: &Spec) -> bool {
    spec.scale_target_ref.is_some() && spec.max_replicas.is_some()
}

fn is_policy(spec: &Spec) -> bool {
    spec.module.is_some() || spec.policies.is_some()
}
