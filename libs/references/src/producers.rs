//! Which kind makes which object, and by which field it names it.

use pitfall_sdk::api::{
    CONFIG_MAP, DEPLOYMENT, INGRESS, PERSISTENT_VOLUME_CLAIM, PRIORITY_CLASS, SECRET, SERVICE,
    SERVICE_ACCOUNT, STATEFUL_SET,
};
use pitfall_sdk::prelude::*;

use self::Name::{Field, FieldOrOwn, Fixed, Own, Prefix};
use crate::kinds::{FLUX_KUSTOMIZATION, GIT_REPOSITORY};

#[derive(Clone, Copy)]
pub(crate) struct Producer<'a> {
    pub group: &'a str,
    pub kind: &'a str,
    /// The kind that it makes.
    pub makes: &'a str,
    pub name: Name<'a>,
    /// Whether it makes it in other namespaces than its own.
    pub is_anywhere: bool,
    /// The row counts only if one of these fields is set, or if there are none.
    pub when: &'a [&'a str],
}

/// Fields are written as [`crate::field::select`] takes them.
#[derive(Clone, Copy)]
pub(crate) enum Name<'a> {
    /// The producer's own name.
    Own,
    Field(&'a str),
    FieldOrOwn(&'a str),
    Fixed(&'a str),
    /// Any name that is built around the value of this field.
    Prefix(&'a str),
}

/// A kind of your own that makes an object, which files then need not hold.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct ExtraProducer {
    /// The API group of the custom resource.
    pub group: String,
    /// Its kind.
    pub kind: String,
    /// The kind that it makes, such as `Secret`.
    pub makes: String,
    /// The dotted path of the field with the name of what it makes. By default its own name.
    pub field: Option<String>,
    /// Whether it makes the object in other namespaces than its own.
    #[serde(default)]
    pub any_namespace: bool,
}

impl ExtraProducer {
    pub(crate) fn row(&self) -> Producer<'_> {
        Producer {
            group: &self.group,
            kind: &self.kind,
            makes: &self.makes,
            name: self.field.as_deref().map_or(Own, Field),
            is_anywhere: self.any_namespace,
            when: &[],
        }
    }
}

type Row = Producer<'static>;

const fn row(group: &'static str, kind: &'static str, makes: Api, name: Name<'static>) -> Row {
    Producer { group, kind, makes: makes.kind, name, is_anywhere: false, when: &[] }
}

impl Row {
    const fn anywhere(self) -> Self {
        Self { is_anywhere: true, ..self }
    }

    const fn when(self, when: &'static [&'static str]) -> Self {
        Self { when, ..self }
    }
}

const ASKS_FOR_CERTIFICATE: &[&str] = &[
    "metadata.annotations[cert-manager.io/cluster-issuer]",
    "metadata.annotations[cert-manager.io/issuer]",
    "metadata.annotations[kubernetes.io/tls-acme]",
];

const IS_REPLICATED: &[&str] = &[
    "metadata.annotations[kubed.appscode.com/sync]",
    "metadata.annotations[reflector.v1.k8s.emberstack.com/reflection-allowed]",
    "metadata.annotations[replicator.v1.mittwald.de/replicate-to]",
    "metadata.annotations[replicator.v1.mittwald.de/replicate-to-matching]",
];

const SERVING_CERT: &str =
    "metadata.annotations[service.beta.openshift.io/serving-cert-secret-name]";
const OLD_SERVING_CERT: &str =
    "metadata.annotations[service.alpha.openshift.io/serving-cert-secret-name]";

const ONE_PASSWORD_ITEM: &str = "metadata.annotations[operator.1password.io/item-name]";
const ONE_PASSWORD_POD_ITEM: &str =
    "spec.template.metadata.annotations[operator.1password.io/item-name]";

/// The built-in kinds among the producers.
pub(crate) const BUILT_IN: &[Api] =
    &[CONFIG_MAP, DEPLOYMENT, INGRESS, SECRET, SERVICE, STATEFUL_SET];

#[rustfmt::skip]
pub(crate) const PRODUCERS: &[Row] = &[
    row("", "ConfigMap", CONFIG_MAP, Own).anywhere().when(IS_REPLICATED),
    row("", "Secret", SECRET, Own).anywhere().when(IS_REPLICATED),
    row("", "Service", SECRET, Field(SERVING_CERT)),
    row("", "Service", SECRET, Field(OLD_SERVING_CERT)),
    row("apps", "StatefulSet", PERSISTENT_VOLUME_CLAIM, Prefix("metadata.name")).when(&["spec.volumeClaimTemplates"]),

    row("cert-manager.io", "Certificate", SECRET, Field("spec.secretName")),
    row("cert-manager.io", "Certificate", SECRET, Field("spec.secretName")).anywhere()
        .when(&["spec.secretTemplate.annotations"]),
    row("networking.k8s.io", "Ingress", SECRET, Field("spec.tls.secretName"))
        .when(ASKS_FOR_CERTIFICATE),
    row("gateway.networking.k8s.io", "Gateway", SECRET,
        Field("spec.listeners.tls.certificateRefs.name")).when(ASKS_FOR_CERTIFICATE),
    row("trust.cert-manager.io", "Bundle", CONFIG_MAP, Own).anywhere(),
    row("trust.cert-manager.io", "Bundle", SECRET, Own).anywhere().when(&["spec.target.secret"]),
    row("trust-manager.io", "ClusterBundle", CONFIG_MAP, Own).anywhere(),
    row("trust-manager.io", "ClusterBundle", SECRET, Own).anywhere().when(&["spec.target.secret"]),

    row("external-secrets.io", "ExternalSecret", SECRET, FieldOrOwn("spec.target.name")),
    row("external-secrets.io", "ExternalSecret", SECRET, FieldOrOwn("spec.target.name")).anywhere()
        .when(&["spec.target.template.metadata.annotations"]),
    row("external-secrets.io", "ExternalSecret", CONFIG_MAP, FieldOrOwn("spec.target.name"))
        .when(&["spec.target.manifest"]),
    row("external-secrets.io", "ClusterExternalSecret", SECRET,
        Field("spec.externalSecretSpec.target.name")).anywhere(),
    row("external-secrets.io", "ClusterExternalSecret", SECRET,
        FieldOrOwn("spec.externalSecretName")).anywhere(),
    row("external-secrets.io", "PushSecret", SECRET, Field("spec.data.match.remoteRef.remoteKey"))
        .anywhere(),
    row("external-secrets.io", "ClusterPushSecret", SECRET,
        Field("spec.pushSecretSpec.data.match.remoteRef.remoteKey")).anywhere(),
    row("kubernetes-client.io", "ExternalSecret", SECRET, Own),
    row("bitnami.com", "SealedSecret", SECRET, Own),
    row("bitnami.com", "SealedSecret", SECRET, Own).anywhere()
        .when(&["spec.template.metadata.annotations"]),
    row("secrets-store.csi.x-k8s.io", "SecretProviderClass", SECRET,
        Field("spec.secretObjects.secretName")),
    row("isindir.github.com", "SopsSecret", SECRET, Field("spec.secretTemplates.name")),
    row("isindir.github.com", "SopsSecret", SECRET, Field("spec.secret_templates.name")),
    row("onepassword.com", "OnePasswordItem", SECRET, Own),
    row("apps", "Deployment", SECRET, Field(ONE_PASSWORD_ITEM)).when(&[ONE_PASSWORD_ITEM]),
    row("apps", "Deployment", SECRET, Field(ONE_PASSWORD_POD_ITEM)).when(&[ONE_PASSWORD_POD_ITEM]),
    row("secrets.hashicorp.com", "HCPVaultSecretsApp", SECRET, Field("spec.destination.name")),
    row("secrets.hashicorp.com", "VaultDynamicSecret", SECRET, Field("spec.destination.name")),
    row("secrets.hashicorp.com", "VaultPKISecret", SECRET, Field("spec.destination.name")),
    row("secrets.hashicorp.com", "VaultStaticSecret", SECRET, Field("spec.destination.name")),

    row("flagger.app", "Canary", SERVICE, Prefix("spec.service.name")),
    row("flagger.app", "Canary", SERVICE, Prefix("spec.targetRef.name")),
    row("gateway.networking.k8s.io", "Gateway", SERVICE, Prefix("metadata.name")),
    row("gateway.networking.k8s.io", "Gateway", SERVICE_ACCOUNT, Prefix("metadata.name")),
    row("monitoring.coreos.com", "Alertmanager", SERVICE, Fixed("alertmanager-operated")),
    row("monitoring.coreos.com", "Prometheus", SERVICE, Fixed("prometheus-operated")),
    row("monitoring.coreos.com", "PrometheusAgent", SERVICE, Fixed("prometheus-agent-operated")),
    row("monitoring.coreos.com", "ThanosRuler", SERVICE, Fixed("thanos-ruler-operated")),
];

/// What Kubernetes, a distribution, a mesh or an installer makes unasked.
pub(crate) const PROVIDED: &[(Api, &[&str])] = &[
    (
        CONFIG_MAP,
        &[
            "istio-ca-crl",
            "istio-ca-root-cert",
            "kube-root-ca.crt",
            "linkerd-identity-trust-roots",
            "openshift-service-ca.crt",
        ],
    ),
    (SERVICE, &["kubernetes"]),
    (SERVICE_ACCOUNT, &["default"]),
    (
        PRIORITY_CLASS,
        &["openshift-user-critical", "system-cluster-critical", "system-node-critical"],
    ),
    (GIT_REPOSITORY, &["flux-system"]),
    (FLUX_KUSTOMIZATION, &["flux-system"]),
    (crate::kinds::APP_PROJECT, &["default"]),
];
