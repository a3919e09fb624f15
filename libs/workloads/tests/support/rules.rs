//! For the tests of a policy on workloads, which name its type `Tested`.

use std::borrow::Cow;

use pitfall_sdk::cluster::{Lookup, Source, Sourced, Unavailable};
use pitfall_sdk::declaration::Venue;
use pitfall_sdk::origin::Origin;
use pitfall_sdk::{Cluster, Configured, Request};
use serde_json::{Value, json};

use crate::Tested;

/// Reads the inside of a YAML flow mapping.
pub fn fields(yaml: &str) -> Value {
    serde_json::from_str(&pitfall_yaml::to_json(&format!("{{{yaml}}}")).unwrap()).unwrap()
}

/// An object named `web` in the namespace `shop`, with these fields as its spec.
pub fn object(api_version: &str, kind: &str, spec: &str) -> Value {
    let metadata = json!({"name": "web", "namespace": "shop"});
    json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": fields(spec)})
}

/// With these fields in its pod spec. Those under `web` go to its one container.
pub fn workload(kind: &str, pod: &str) -> Value {
    let mut pod = fields(pod);
    let mut container = pod.as_object_mut().unwrap().remove("web").unwrap_or_default();
    container["name"] = "web".into();
    pod["containers"] = json!([container]);
    let labels = json!({"app": "web"});
    let template = json!({"metadata": {"labels": labels}, "spec": pod});
    let selecting = json!({"selector": {"matchLabels": labels}, "template": template});
    let (api_version, spec) = match kind {
        "Pod" => ("v1", pod),
        "ReplicationController" => ("v1", json!({"selector": labels, "template": template})),
        "Job" => ("batch/v1", json!({"template": template})),
        "CronJob" => ("batch/v1", json!({"jobTemplate": {"spec": {"template": template}}})),
        "Rollout" => ("argoproj.io/v1alpha1", selecting),
        _ => ("apps/v1", selecting),
    };
    let mut workload = object(api_version, kind, "");
    workload["spec"] = spec;
    workload
}

/// Lays these fields over an object.
pub fn with(mut object: Value, yaml: &str) -> Value {
    fn merge(into: &mut Value, from: Value) {
        match from {
            Value::Object(fields) if into.is_object() => {
                fields.into_iter().for_each(|(key, value)| merge(&mut into[key], value));
            }
            value => *into = value,
        }
    }
    merge(&mut object, fields(yaml));
    object
}

/// Objects that are applied together, and are all checked.
struct Together<'a>(Venue, &'a [Value]);

impl Source for Together<'_> {
    fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        let of_kind = self.1.iter().filter(|object| object["kind"] == lookup.api.kind);
        Ok(of_kind.map(|object| object.to_string().into()).collect())
    }

    fn objects(&self, lookup: &Lookup, _: Option<&str>) -> Result<Vec<Sourced<'_>>, Unavailable> {
        let mut origin = Origin::default();
        origin.is_checked = true;
        let objects = self.list(lookup)?.into_iter();
        Ok(objects.map(|json| Sourced { json, origin: origin.clone() }).collect())
    }

    fn is_complete(&self) -> bool {
        self.0 != Venue::Files
    }

    fn venue(&self) -> Venue {
        self.0
    }
}

/// Each distinct finding as `deny CODE` or `warn CODE`, with commas between them.
fn outcome(venue: Venue, objects: &[Value]) -> String {
    let policy = Configured::new::<Tested>("{}").unwrap();
    let source = Together(venue, objects);
    let mut found = Vec::new();
    for object in objects {
        let (json, text) = (object.to_string(), |field: &str| object[field].as_str().unwrap());
        let request = Request::create(text("apiVersion"), text("kind"), &json);
        let findings = policy.judge(&request, &Cluster::new(&source)).findings;
        found.extend(findings.iter().map(|each| format!("{} {}", each.level.as_str(), each.code)));
    }
    found.sort();
    found.dedup();
    found.join(", ")
}

#[track_caller]
pub fn audit_finds(expected: &str, objects: &[Value]) {
    assert_eq!(outcome(Venue::Audit, objects), expected, "{}", json!(objects));
}

#[track_caller]
pub fn check_finds(expected: &str, objects: &[Value]) {
    assert_eq!(outcome(Venue::Files, objects), expected, "{}", json!(objects));
}
