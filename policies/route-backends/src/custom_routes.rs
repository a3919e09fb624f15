//! The routes of Gateway API, Istio and OpenShift.

use pitfall_references::field::{select, text, texts};
use pitfall_references::kinds::{GATEWAY, ISTIO_GATEWAY};
use pitfall_sdk::prelude::*;
use serde_json::Value;

use crate::route::{Backend, Link, Parent, Routing};
use crate::service::PortRef;

const GATEWAY_API: &str = "gateway.networking.k8s.io/v1";
const GATEWAY_API_ALPHA: &str = "gateway.networking.k8s.io/v1alpha2";
pub const HTTP_ROUTE: Api = Api::namespaced(GATEWAY_API, "HTTPRoute", "httproutes");
pub const GRPC_ROUTE: Api = Api::namespaced(GATEWAY_API, "GRPCRoute", "grpcroutes");
pub const TLS_ROUTE: Api = Api::namespaced(GATEWAY_API_ALPHA, "TLSRoute", "tlsroutes");
pub const TCP_ROUTE: Api = Api::namespaced(GATEWAY_API_ALPHA, "TCPRoute", "tcproutes");
pub const UDP_ROUTE: Api = Api::namespaced(GATEWAY_API_ALPHA, "UDPRoute", "udproutes");
pub const VIRTUAL_SERVICE: Api =
    Api::namespaced("networking.istio.io/v1", "VirtualService", "virtualservices");
pub const OPENSHIFT_ROUTE: Api = Api::namespaced("route.openshift.io/v1", "Route", "routes");

pub fn read(api: Api, object: &Value, routing: &mut Routing) {
    match api {
        VIRTUAL_SERVICE => read_virtual_service(object, routing),
        OPENSHIFT_ROUTE => read_openshift_route(object, routing),
        _ => read_gateway_route(object, routing),
    }
}

/// Reads a mapping with a `name`, unless its `group` or `kind` says that it is no `api`.
pub fn link(api: Api, path: &Path, value: &Value) -> Option<Link> {
    let is_api = text(&value["kind"]).is_none_or(|kind| kind == api.kind)
        && value["group"].as_str().is_none_or(|group| group == api.group());
    Some(Link {
        api,
        namespace: text(&value["namespace"]).map(String::from),
        name: text(&value["name"]).filter(|_| is_api)?.into(),
        path: path.at("name"),
    })
}

/// The items of the lists at `field` that are not switched off by their weight.
fn weighted<'a>(object: &'a Value, field: &str) -> impl Iterator<Item = (Path, &'a Value)> {
    select(object, field).into_iter().filter(|(_, item)| item["weight"] != 0)
}

fn port(value: &Value, path: Path) -> Option<(PortRef, Path)> {
    Some((PortRef::deserialize(value).ok()?.settled()?, path))
}

fn read_gateway_route(object: &Value, routing: &mut Routing) {
    for (path, backend) in weighted(object, "spec.rules.backendRefs") {
        let port = port(&backend["port"], path.at("port"));
        let service = link(api::SERVICE, &path, backend);
        routing.backends.extend(service.map(|service| Backend { service, port }));
    }
    for (path, parent) in select(object, "spec.parentRefs") {
        let Some(gateway) = link(GATEWAY, &path, parent) else {
            routing.has_other_parent = true;
            continue;
        };
        let section = text(&parent["sectionName"]).map(String::from);
        routing.parents.push(Parent { gateway, path, section, port: parent["port"].as_u64() });
    }
    routing.hostnames = texts(object, "spec.hostnames").into_iter().map(String::from).collect();
}

fn read_virtual_service(object: &Value, routing: &mut Routing) {
    let fields = ["spec.http.route", "spec.tcp.route", "spec.tls.route"];
    for (path, route) in fields.into_iter().flat_map(|field| weighted(object, field)) {
        let (destination, path) = (&route["destination"], path.at("destination"));
        let Some((name, namespace)) = text(&destination["host"]).and_then(service_of_host) else {
            continue;
        };
        let namespace = namespace.map(String::from);
        routing.backends.push(Backend {
            service: Link {
                api: api::SERVICE,
                namespace,
                name: name.into(),
                path: path.at("host"),
            },
            port: port(&destination["port"]["number"], path.join(&path!["port", "number"])),
        });
    }
    for (path, gateway) in select(object, "spec.gateways") {
        // `mesh` means the sidecars, and a name with dots is an old way to write the namespace.
        let Some(written) = text(gateway).filter(|name| *name != "mesh" && !name.contains('.'))
        else {
            continue;
        };
        let (namespace, name) = match written.split_once('/') {
            Some((namespace, name)) => (Some(namespace.into()), name),
            None => (None, written),
        };
        let gateway = Link { api: ISTIO_GATEWAY, namespace, name: name.into(), path: path.clone() };
        routing.parents.push(Parent { gateway, path, section: None, port: None });
    }
}

/// The name and namespace of the Service that Istio takes a host for. It completes only a name
/// without dots, and any other may be an outside host.
pub fn service_of_host(host: &str) -> Option<(&str, Option<&str>)> {
    if !host.contains(['.', '*']) {
        return Some((host, None));
    }
    let (name, namespace) = host.strip_suffix(".svc.cluster.local")?.split_once('.')?;
    (!namespace.contains('.') && name != "*").then_some((name, Some(namespace)))
}

fn read_openshift_route(object: &Value, routing: &mut Routing) {
    // The Ingress that it was made from is the one to mend.
    if texts(object, "metadata.ownerReferences.kind").contains(&"Ingress") {
        return;
    }
    for (path, target) in
        weighted(object, "spec.to").chain(weighted(object, "spec.alternateBackends"))
    {
        let port = port(&object["spec"]["port"]["targetPort"], path!["spec", "port", "targetPort"]);
        let service = link(api::SERVICE, &path, target);
        routing.backends.extend(service.map(|service| Backend { service, port }));
    }
}
