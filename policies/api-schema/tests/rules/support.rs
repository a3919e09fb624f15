use std::borrow::Cow;

use pitfall_api_schema::ApiSchema;
use pitfall_sdk::cluster::{Lookup, Source, Sourced, Unavailable};
use pitfall_sdk::origin::{Completeness, Origin};
use pitfall_sdk::{Cluster, Configured, Finding, Object, Request};
use serde_json::Value;

pub fn json(yaml: &str) -> String {
    pitfall_yaml::to_json(yaml).unwrap()
}

/// An object with these fields beside its header, which is given as `apps/v1 Deployment`.
pub fn object(header: &str, fields: &str) -> String {
    let (api_version, kind) = header.split_once(' ').unwrap();
    json(&format!("{{apiVersion: {api_version}, kind: {kind}, {fields}}}"))
}

pub fn pod(spec: &str) -> String {
    object("v1 Pod", &format!("spec: {{{spec}}}"))
}

pub fn container(fields: &str) -> String {
    pod(&format!("containers: [{{name: web, {fields}}}]"))
}

/// How an object is judged. The default is a whole one, with no CRD beside it.
#[derive(Default)]
pub struct Review {
    pub definitions: Vec<String>,
    pub completeness: Completeness,
    pub old: Option<String>,
}

impl Review {
    pub fn findings(&self, json: &str) -> Vec<Finding> {
        let object: Value = serde_json::from_str(json).unwrap();
        let text = |field: &str| object[field].as_str().unwrap();
        let mut request = Request::create(text("apiVersion"), text("kind"), json);
        request.origin.completeness = self.completeness;
        if let Some(old) = &self.old {
            request = request.replacing(old);
        }
        Configured::new::<ApiSchema>("{}").unwrap().judge(&request, &Cluster::new(self)).findings
    }

    /// Each finding as `LEVEL CODE PATH: REMEDY`.
    pub fn outcome(&self, json: &str) -> String {
        let describe = |Finding { level, code, path, remedy, .. }: &Finding| {
            format!("{} {code} {path}: {remedy}", level.as_str())
        };
        Vec::from_iter(self.findings(json).iter().map(describe)).join("\n")
    }

    /// The level and the code of each finding.
    pub fn verdict(&self, json: &str) -> String {
        let describe = |found: &Finding| format!("{} {}", found.level.as_str(), found.code);
        Vec::from_iter(self.findings(json).iter().map(describe)).join(", ")
    }

    pub fn of_patch() -> Self {
        Self { completeness: Completeness::Partial, ..Self::default() }
    }
}

impl Source for Review {
    fn list(&self, _: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        Ok(self.definitions.iter().map(Cow::from).collect())
    }

    fn objects(&self, lookup: &Lookup, _: Option<&str>) -> Result<Vec<Sourced<'_>>, Unavailable> {
        let numbered = |(id, json)| {
            let mut origin = Origin::default();
            origin.id = Some(id);
            Sourced { json, origin }
        };
        Ok(self.list(lookup)?.into_iter().enumerate().map(numbered).collect())
    }

    fn kept(&self, origin: &Origin) -> Option<Object<'_>> {
        Some(Object::new(&self.definitions[origin.id?]))
    }

    fn is_complete(&self) -> bool {
        false
    }
}

pub fn verdict(json: &str) -> String {
    Review::default().verdict(json)
}

/// The one finding on a whole object.
#[track_caller]
pub fn finding(json: &str) -> Finding {
    let mut findings = Review::default().findings(json);
    assert_eq!(findings.len(), 1, "{json}: {findings:?}");
    findings.remove(0)
}

#[track_caller]
pub fn assert_pass(objects: impl IntoIterator<Item = String>) {
    for json in objects {
        assert_eq!(Review::default().outcome(&json), "", "{json}");
    }
}
