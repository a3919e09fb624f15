//! The custom resources that references lead to.

use pitfall_sdk::{Api, api};

const FLUX_SOURCE: &str = "source.toolkit.fluxcd.io/v1";
pub const BUCKET: Api = Api::namespaced(FLUX_SOURCE, "Bucket", "buckets");
pub const GIT_REPOSITORY: Api = Api::namespaced(FLUX_SOURCE, "GitRepository", "gitrepositories");
pub const HELM_CHART: Api = Api::namespaced(FLUX_SOURCE, "HelmChart", "helmcharts");
pub const HELM_REPOSITORY: Api = Api::namespaced(FLUX_SOURCE, "HelmRepository", "helmrepositories");
pub const OCI_REPOSITORY: Api = Api::namespaced(FLUX_SOURCE, "OCIRepository", "ocirepositories");
pub const HELM_RELEASE: Api =
    Api::namespaced("helm.toolkit.fluxcd.io/v2", "HelmRelease", "helmreleases");
pub const FLUX_KUSTOMIZATION: Api =
    Api::namespaced("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "kustomizations");

pub const APP_PROJECT: Api = Api::namespaced("argoproj.io/v1alpha1", "AppProject", "appprojects");

pub const ISSUER: Api = Api::namespaced("cert-manager.io/v1", "Issuer", "issuers");
pub const CLUSTER_ISSUER: Api =
    Api::cluster_scoped("cert-manager.io/v1", "ClusterIssuer", "clusterissuers");

pub const SECRET_STORE: Api =
    Api::namespaced("external-secrets.io/v1", "SecretStore", "secretstores");
pub const CLUSTER_SECRET_STORE: Api =
    Api::cluster_scoped("external-secrets.io/v1", "ClusterSecretStore", "clustersecretstores");

pub const GATEWAY: Api = Api::namespaced("gateway.networking.k8s.io/v1", "Gateway", "gateways");
pub const ISTIO_GATEWAY: Api = Api::namespaced("networking.istio.io/v1", "Gateway", "gateways");

/// Stands for every custom resource that a run was given. Nothing is fetched for it, so no policy
/// declares it.
pub(crate) const CUSTOM_RESOURCES: Api = Api::namespaced("*/*", "*", "*");

/// Kinds of which people name one for another.
const FAMILIES: &[&[Api]] = &[
    &[api::CONFIG_MAP, api::SECRET],
    &[ISSUER, CLUSTER_ISSUER],
    &[SECRET_STORE, CLUSTER_SECRET_STORE],
    &[BUCKET, GIT_REPOSITORY, HELM_REPOSITORY, OCI_REPOSITORY],
];

pub(crate) fn mistaken_for(api: Api) -> impl Iterator<Item = Api> {
    let family = FAMILIES.iter().filter(move |family| family.contains(&api));
    family.flat_map(|family| family.iter().copied()).filter(move |other| *other != api)
}

/// Whether it describes a delivery. People write those, and keep them apart from what uses them.
pub(crate) fn is_delivery(api: Api) -> bool {
    api.group().ends_with(".fluxcd.io") || api == APP_PROJECT
}
