//! An Ingress.

use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;

use crate::route::{Backend, Link};
use crate::service::PortRef;

pub const LOOKUP: Lookup =
    Lookup::all(api::INGRESS).fields(&["spec.defaultBackend", "spec.rules", "spec.tls"]);

/// Annotations with which the controller answers by itself, so that a backend may be a dummy.
const ANSWERS_ITSELF: &[&str] = &[
    "nginx.ingress.kubernetes.io/permanent-redirect",
    "nginx.ingress.kubernetes.io/temporal-redirect",
    "haproxy-ingress.github.io/redirect-to",
    "haproxy.org/request-redirect",
    "zalando.org/skipper-routes",
];

/// Annotations of nginx configuration, which may `return` before any backend is asked.
const SNIPPETS: &[&str] = &[
    "nginx.ingress.kubernetes.io/configuration-snippet",
    "nginx.ingress.kubernetes.io/server-snippet",
];

#[derive(Deserialize)]
pub struct Ingress {
    metadata: OrEmpty<Annotated>,
    pub spec: OrEmpty<Spec>,
}

#[derive(Default, Deserialize)]
struct Annotated {
    annotations: OrEmpty<BTreeMap<String, Lenient<String>>>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Spec {
    ingress_class_name: Text,
    default_backend: OrEmpty<WrittenBackend>,
    pub rules: List<OrEmpty<Rule>>,
    pub tls: List<OrEmpty<Tls>>,
}

#[derive(Default, Deserialize)]
pub struct Tls {
    pub hosts: List<Text>,
}

#[derive(Default, Deserialize)]
pub struct Rule {
    pub host: Text,
    http: OrEmpty<Http>,
}

#[derive(Default, Deserialize)]
struct Http {
    paths: List<OrEmpty<HttpPath>>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HttpPath {
    pub path: Text,
    pub path_type: Text,
    backend: OrEmpty<WrittenBackend>,
}

#[derive(Default, Deserialize)]
struct WrittenBackend {
    service: OrEmpty<WrittenService>,
}

#[derive(Default, Deserialize)]
struct WrittenService {
    name: Text,
    port: Lenient<WrittenPort>,
}

#[derive(Deserialize)]
struct WrittenPort {
    name: Option<PortRef>,
    number: Option<PortRef>,
}

impl HttpPath {
    /// Empty for a `resource` backend.
    pub fn service_name(&self) -> &str {
        &self.backend.service.name
    }
}

impl Ingress {
    pub fn of(object: &Object) -> Result<Self, Unreadable> {
        object.read()
    }

    pub fn annotation_keys(&self) -> impl Iterator<Item = &str> {
        self.metadata.annotations.keys().map(String::as_str)
    }

    /// Empty if it is there, and no string.
    pub fn annotation(&self, key: &str) -> Option<&str> {
        self.metadata.annotations.get(key).map(|value| value.given().map_or("", String::as_str))
    }

    pub fn class(&self) -> &str {
        self.annotation("kubernetes.io/ingress.class").unwrap_or(&self.spec.ingress_class_name)
    }

    /// Each path of each rule, with its host and the place of its entry.
    pub fn paths(&self) -> impl Iterator<Item = (&str, &HttpPath, Path)> {
        self.spec.rules.iter().enumerate().flat_map(|(rule_index, rule)| {
            rule.http.paths.iter().enumerate().map(move |(index, entry)| {
                let path = path!["spec", "rules", rule_index, "http", "paths", index];
                (rule.host.as_str(), &entry.0, path)
            })
        })
    }

    pub fn backends(&self) -> Vec<Backend> {
        let returns =
            |key: &&str| self.annotation(key).is_some_and(|text| text.contains("return "));
        if ANSWERS_ITSELF.iter().any(|key| self.annotation(key).is_some())
            || SNIPPETS.iter().any(returns)
        {
            return Vec::new();
        }
        let of_paths = self.paths().map(|(_, entry, path)| (&entry.backend, path.at("backend")));
        let default = (&self.spec.default_backend, path!["spec", "defaultBackend"]);
        let all = of_paths.chain([default]);
        all.filter_map(|(backend, path)| backend.service.read(&path.at("service"))).collect()
    }
}

impl WrittenService {
    fn read(&self, path: &Path) -> Option<Backend> {
        let port = self.port.given().and_then(|port| {
            let fields = [("name", &port.name), ("number", &port.number)];
            fields.into_iter().find_map(|(field, port)| {
                Some((port.clone()?.settled()?, path.join(&path!["port", field])))
            })
        });
        // AWS's controller then takes the name for that of an action.
        let is_action = matches!(&port, Some((PortRef::Name(name), _)) if name == "use-annotation");
        let service = Link {
            api: api::SERVICE,
            namespace: None,
            name: self.name.to_string(),
            path: path.at("name"),
        };
        (!is_action && !self.name.is_empty()).then_some(Backend { service, port })
    }
}

impl Joinable for Ingress {
    const LOOKUPS: &[Lookup] = &[LOOKUP];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        Self::of(object).map(Some)
    }
}
