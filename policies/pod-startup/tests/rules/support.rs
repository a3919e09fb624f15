use std::borrow::Cow;

use pitfall_pod_startup::PodStartup;
use pitfall_sdk::cluster::{Lookup, Source, Unavailable};
use pitfall_sdk::origin::Origin;
use pitfall_sdk::{Cluster, Configured, Finding, Request};
use serde_json::{Value, json};

/// Reads the inside of a YAML flow mapping.
fn fields(yaml: &str) -> Value {
    serde_json::from_str(&pitfall_yaml::to_json(&format!("{{{yaml}}}")).unwrap()).unwrap()
}

/// A pod spec with these fields. Those under `web` are added to its one container.
pub fn pod_spec(yaml: &str) -> Value {
    let mut spec = fields(yaml);
    let mut container = json!({"name": "web", "image": "registry.example.com/web:1"});
    if let Some(Value::Object(own)) = spec.as_object_mut().unwrap().remove("web") {
        container.as_object_mut().unwrap().extend(own);
    }
    spec["containers"] = json!([container]);
    spec
}

pub fn workload(kind: &str, pod_spec: Value) -> Value {
    let templated = json!({"template": {"spec": pod_spec}});
    let (api_version, spec) = match kind {
        "Pod" => ("v1", pod_spec),
        "ReplicationController" => ("v1", templated),
        "Job" => ("batch/v1", templated),
        "CronJob" => ("batch/v1", json!({"jobTemplate": {"spec": templated}})),
        "Rollout" => ("argoproj.io/v1alpha1", templated),
        _ => ("apps/v1", templated),
    };
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "web"}, "spec": spec})
}

pub fn deployment(yaml: &str) -> Value {
    workload("Deployment", pod_spec(yaml))
}

/// How an object is judged. The default is a whole object in a file.
#[derive(Default)]
pub struct Review {
    pub is_admission: bool,
    pub origin: Origin,
    pub old: Option<Value>,
}

impl Review {
    pub fn findings(&self, object: &Value) -> Vec<Finding> {
        let text = |field: &str| object[field].as_str().unwrap();
        let (json, old) = (object.to_string(), self.old.as_ref().map(Value::to_string));
        let mut request = Request::create(text("apiVersion"), text("kind"), &json);
        request.origin = self.origin.clone();
        if let Some(old) = &old {
            request = request.replacing(old);
        }
        let policy = Configured::new::<PodStartup>("{}").unwrap();
        policy.judge(&request, &Cluster::new(self)).findings
    }

    /// Each finding as `deny CODE` or `warn CODE`, with commas between them.
    pub fn outcome(&self, object: &Value) -> String {
        let describe = |found: &Finding| format!("{} {}", found.level.as_str(), found.code);
        Vec::from_iter(self.findings(object).iter().map(describe)).join(", ")
    }
}

impl Source for Review {
    fn list(&self, _: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        assert!(!self.is_admission, "pod-startup looks nothing up at admission");
        Err(Unavailable::NotSupplied)
    }

    fn is_complete(&self) -> bool {
        self.is_admission
    }
}

pub fn outcome(object: &Value) -> String {
    Review::default().outcome(object)
}

/// A code, and what it makes of pod specs as [`pod_spec`] reads them. No other code may speak.
pub struct Rule(pub &'static str);

impl Rule {
    #[track_caller]
    pub fn denies(&self, specs: impl IntoIterator<Item = impl AsRef<str>>) {
        expect(&format!("deny {}", self.0), specs);
    }

    #[track_caller]
    pub fn warns_of(&self, specs: impl IntoIterator<Item = impl AsRef<str>>) {
        expect(&format!("warn {}", self.0), specs);
    }

    #[track_caller]
    pub fn passes(&self, specs: impl IntoIterator<Item = impl AsRef<str>>) {
        expect("", specs);
    }
}

#[track_caller]
fn expect(expected: &str, specs: impl IntoIterator<Item = impl AsRef<str>>) {
    for spec in specs {
        assert_eq!(outcome(&deployment(spec.as_ref())), expected, "{}", spec.as_ref());
    }
}
