use constcat::concat_slices;
use pitfall_references::kinds::GATEWAY;
use pitfall_sdk::prelude::*;
use pitfall_workloads::SPEC_WRITTEN;

use crate::absence::{Destination, SERVICE_ENTRIES};
use crate::custom_routes::*;
use crate::gateway::Namespace;
use crate::route::Routing;
use crate::rules::{
    duplicate_path, missing_gateway, missing_grant, missing_service, no_listener,
    tls_host_mismatch, unknown_port,
};

pub const DECLARATION: Declaration = Declaration {
    id: "route-backends",
    summary: "Ingresses and routes that reach no Service",
    judges: Kinds::Only(&[
        api::INGRESS,
        api::SERVICE,
        GATEWAY,
        HTTP_ROUTE,
        GRPC_ROUTE,
        TLS_ROUTE,
        TCP_ROUTE,
        UDP_ROUTE,
        VIRTUAL_SERVICE,
        OPENSHIFT_ROUTE,
    ]),
    routes: &[Route::to(&[api::INGRESS, api::SERVICE]).when(SPEC_WRITTEN)],
    lookups: concat_slices!([Lookup]:
        Routing::LOOKUPS,
        Destination::LOOKUPS,
        Namespace::LOOKUPS,
        missing_grant::LOOKUPS,
        &[duplicate_path::CLASSES, SERVICE_ENTRIES]
    ),
    codes: &[
        unknown_port::CODE,
        missing_service::CODE,
        missing_gateway::CODE,
        missing_grant::CODE,
        no_listener::CODE,
        duplicate_path::CODE,
        tls_host_mismatch::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const AUDIT: &str = "pitfall audit --policy route-backends";
const INGRESSES: &str = "kubectl get ingresses -A";
const ROUTES: &str = "kubectl describe httproutes -A";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["Error obtaining Endpoints for Service", "no object matching key"],
        example: "Error obtaining Endpoints for Service \"shop/web\": no object matching key \
                  \"shop/web\" in local store",
        cause: "An Ingress names a Service that its own namespace does not have, so that path \
                answers 503.",
        confirm: &[AUDIT, "kubectl get services -A"],
        fix: "Correct the name, or move the Ingress into the Service's namespace.",
    },
    Symptom {
        fragments: &["BackendNotFound"],
        example: "ResolvedRefs=False BackendNotFound",
        cause: "A backendRef names a Service, or a port of one, that does not exist.",
        confirm: &[AUDIT, ROUTES],
        fix: "Give the Service's name and the number under its `port`, not its `targetPort`.",
    },
    Symptom {
        fragments: &["RefNotPermitted"],
        example: "ResolvedRefs=False RefNotPermitted",
        cause: "A route or a listener refers into another namespace, and no ReferenceGrant there \
                admits its kind and namespace.",
        confirm: &[AUDIT, "kubectl get referencegrants -A"],
        fix: "Create the ReferenceGrant in the namespace of the Service or Secret.",
    },
    Symptom {
        fragments: &["NotAllowedByListeners"],
        example: "Accepted=False NotAllowedByListeners",
        cause: "No listener takes routes of this namespace or kind. By default a listener takes \
                only those of the Gateway's own namespace.",
        confirm: &[AUDIT, ROUTES],
        fix: "Set allowedRoutes on the listener. A ReferenceGrant does not help.",
    },
    Symptom {
        fragments: &["NoMatchingListenerHostname"],
        example: "Accepted=False NoMatchingListenerHostname",
        cause: "No listener's hostname meets one of the route's. *.example.com does not cover \
                example.com.",
        confirm: &[AUDIT, ROUTES],
        fix: "Correct a hostname, or add a listener for it.",
    },
    Symptom {
        fragments: &["NoMatchingParent"],
        example: "Accepted=False NoMatchingParent",
        cause: "The Gateway has no listener with the sectionName and port of the parentRef.",
        confirm: &[AUDIT, ROUTES],
        fix: "Give sectionName the name of a listener, or leave it out.",
    },
    Symptom {
        fragments: &["and path", "is already defined in ingress"],
        example: "host \"shop.example.com\" and path \"/\" is already defined in ingress shop/web",
        cause: "Another Ingress of the class has the same host and path. Only one can get the \
                traffic.",
        confirm: &[AUDIT, INGRESSES],
        fix: "Remove one of them, or give each a path of its own.",
    },
    Symptom {
        fragments: &["Kubernetes Ingress Controller Fake Certificate"],
        example: "subject: O=Acme Co; CN=Kubernetes Ingress Controller Fake Certificate",
        cause: "ingress-nginx has no certificate for the host. Either the host is not under \
                spec.tls, or the Secret named there does not exist yet.",
        confirm: &[AUDIT, INGRESSES],
        fix: "List the rule's host under spec.tls, and see that its Secret gets issued.",
    },
];
