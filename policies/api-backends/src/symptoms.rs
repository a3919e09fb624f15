//! The errors that come of a backend which the API server cannot call.

use pitfall_sdk::prelude::*;

const AUDIT: &str = "pitfall audit --policy api-backends";
const LIST_WEBHOOKS: &str =
    "kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations";

const NO_CERTIFICATE: Symptom = Symptom {
    fragments: &["unable to load root certificates", "unable to parse bytes as PEM block"],
    example: "failed calling webhook \"guard.example.com\": could not get REST client: unable to \
              load root certificates: unable to parse bytes as PEM block",
    cause: "The caBundle of a webhook, APIService or conversion holds no certificate. It is \
            usually the placeholder Cg==, or a certificate that was encoded twice.",
    confirm: &[AUDIT],
    fix: "Leave caBundle out of the manifest if something injects it. Otherwise give it the CA's \
          PEM file, encoded in base64 once.",
};

const UNAVAILABLE_API: Symptom = Symptom {
    fragments: &["unable to retrieve the complete list of server APIs"],
    example: "unable to retrieve the complete list of server APIs: custom.metrics.k8s.io/v1beta1: \
              stale GroupVersion discovery: custom.metrics.k8s.io/v1beta1",
    cause: "An APIService has no backend that answers. Until it has, clients that list every API \
            fail, and no namespace in the cluster finishes deleting.",
    confirm: &[AUDIT, "kubectl get apiservices"],
    fix: "Restore the backend, or delete the APIService if that is gone for good. Do not strip a \
          namespace's finalizer, which can leave its objects behind.",
};

const NO_CONVERSION: Symptom = Symptom {
    fragments: &["conversion webhook for", "failed", "Post"],
    example: "conversion webhook for example.com/v1alpha1, Kind=Widget failed: Post \
              \"https://webhook-service.system.svc:443/convert?timeout=30s\": service \
              \"webhook-service\" not found",
    cause: "The API server cannot call the conversion webhook of a CustomResourceDefinition. Its \
            objects can be read only in the version in which they are stored, which can keep their \
            namespaces from being deleted.",
    confirm: &[AUDIT],
    fix: "Restore the backend, or correct spec.conversion.webhook.clientConfig. The strategy None \
          is safe only if the versions' schemas agree.",
};

pub const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["failed calling webhook", "service", "not found"],
        example: "Internal error occurred: failed calling webhook \"guard.example.com\": failed to \
                  call webhook: Post \"https://guard.guard-system.svc:443/?timeout=10s\": service \
                  \"guard\" not found",
        cause: "A fail-closed webhook names a Service that does not exist, so all that it matches \
                is refused. Most often an uninstall has left its configuration behind.",
        confirm: &[AUDIT, LIST_WEBHOOKS],
        fix: "Delete the configuration if its program is gone for good. Otherwise set its \
              failurePolicy to Ignore until the backend is restored. No webhook can block either.",
    },
    Symptom {
        fragments: &["no service port", "found for service"],
        example: "failed calling webhook \"guard.example.com\": failed to call webhook: Post \
                  \"https://guard.guard-system.svc:443/?timeout=10s\": no service port 443 found \
                  for service \"guard\"",
        cause: "The API server calls a port that the Service does not have. The default is 443, \
                and it means the Service's port, not its targetPort.",
        confirm: &[AUDIT],
        fix: "Set service.port in the webhook, APIService or conversion to a port of the Service.",
    },
    Symptom {
        fragments: &["failed calling webhook", "no endpoints available for service"],
        example: "failed calling webhook \"guard.example.com\": failed to call webhook: Post \
                  \"https://guard.guard-system.svc:443/?timeout=10s\": no endpoints available for \
                  service \"guard\"",
        cause: "The webhook's Service exists, and no ready pod stands behind it. That is normal \
                for a moment after an install.",
        confirm: &[AUDIT, "kubectl get endpointslices -A"],
        fix: "Find out why its pods are not ready. To let requests through meanwhile, set the \
              webhook's failurePolicy to Ignore.",
    },
    Symptom {
        fragments: &["failed calling webhook", "x509"],
        example: "failed calling webhook \"guard.example.com\": failed to call webhook: Post \
                  \"https://guard.guard-system.svc:443/?timeout=10s\": tls: failed to verify \
                  certificate: x509: certificate signed by unknown authority",
        cause: "The backend answers, and the API server rejects its certificate. With \"unknown \
                authority\", the webhook's caBundle is missing or is not the CA that signed it. \
                Otherwise the certificate has expired, or lacks the name SERVICE.NAMESPACE.svc.",
        confirm: &[AUDIT, LIST_WEBHOOKS],
        fix: "Run whatever injects the caBundle, or renew the certificate and restart the backend. \
              To let requests through meanwhile, set the webhook's failurePolicy to Ignore.",
    },
    NO_CERTIFICATE,
    Symptom {
        fragments: &["InvalidCABundle"],
        example: "reason: InvalidCABundle",
        ..NO_CERTIFICATE
    },
    UNAVAILABLE_API,
    Symptom {
        fragments: &["service/", "in", "is not present"],
        example: "ServiceNotFound: service/adapter in \"custom-metrics\" is not present",
        ..UNAVAILABLE_API
    },
    Symptom {
        fragments: &["False (ServiceNotFound)"],
        example: "v1beta1.custom.metrics.k8s.io   custom-metrics/adapter   False (ServiceNotFound)",
        ..UNAVAILABLE_API
    },
    Symptom {
        fragments: &["NamespaceDeletionDiscoveryFailure"],
        example: "NamespaceDeletionDiscoveryFailure: Discovery failed for some groups, 1 failing",
        ..UNAVAILABLE_API
    },
    NO_CONVERSION,
    Symptom {
        fragments: &["NamespaceDeletionContentFailure"],
        example: "NamespaceDeletionContentFailure: Failed to delete all resource types, 1 remaining",
        cause: "If this condition is True, the namespace's objects of some kind cannot be listed \
                or deleted. Its message names the error, which is often a conversion or admission \
                webhook that cannot be called.",
        ..NO_CONVERSION
    },
];
