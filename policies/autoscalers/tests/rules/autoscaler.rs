//! The objects that the tests start from. Together, `autoscaler("")` and `sized(..)` are sound.

use serde_json::Value;

use crate::support::*;

pub const TARGET: &str = "{apiVersion: apps/v1, kind: Deployment, name: web}";

/// On the Deployment `web`, with these fields laid over its spec.
pub fn autoscaler(spec: &str) -> Value {
    let sound = format!("scaleTargetRef: {TARGET}, maxReplicas: 6");
    with(object("autoscaling/v2", "HorizontalPodAutoscaler", &sound), &format!("spec: {{{spec}}}"))
}

pub fn scaled_object(spec: &str) -> Value {
    let sound = object("keda.sh/v1alpha1", "ScaledObject", "scaleTargetRef: {name: web}");
    with(sound, &format!("spec: {{{spec}}}"))
}

pub fn vertical(spec: &str) -> Value {
    object(
        "autoscaling.k8s.io/v1",
        "VerticalPodAutoscaler",
        &format!("targetRef: {TARGET}, {spec}"),
    )
}

pub fn sized(kind: &str) -> Value {
    workload(kind, "web: {resources: {requests: {cpu: 1}}}")
}

pub fn named(object: Value, name: &str) -> Value {
    with(object, &format!("metadata: {{name: {name}}}"))
}
