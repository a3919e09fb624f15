//! The fields outside pod specs that name an object.

use pitfall_references::Wanted;
use pitfall_references::field::{select, text};
use pitfall_references::kinds::*;
use pitfall_sdk::api::{CONFIG_MAP, INGRESS, SECRET, SERVICE_ACCOUNT};
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;
use serde_json::Value;

use crate::target::Target;

#[derive(Clone, Copy)]
pub struct Reference<'a> {
    pub group: &'a str,
    pub kind: &'a str,
    /// It holds a name, or a mapping with `name` and perhaps `kind`, `group`, `namespace` and
    /// `optional`.
    field: &'a str,
    /// The kinds that it can name. The first is the default.
    to: &'a [Api],
    /// The row does not hold for an object with this field.
    unless: Option<&'a str>,
    pub consequence: &'a str,
}

const APPLICATION: Api = Api::namespaced("argoproj.io/v1alpha1", "Application", "applications");
const APPLICATION_SET: Api =
    Api::namespaced("argoproj.io/v1alpha1", "ApplicationSet", "applicationsets");
const CERTIFICATE: Api = Api::namespaced("cert-manager.io/v1", "Certificate", "certificates");
const EXTERNAL_SECRET: Api =
    Api::namespaced("external-secrets.io/v1", "ExternalSecret", "externalsecrets");

/// The kinds that refer, and are not among the targets.
pub const LOOKUPS: &[Lookup] = &[
    Lookup::all(APPLICATION).offline_only(),
    Lookup::all(APPLICATION_SET).offline_only(),
    Lookup::all(CERTIFICATE).offline_only(),
    Lookup::all(EXTERNAL_SECRET).offline_only(),
    Lookup::all(GATEWAY).offline_only(),
    Lookup::all(INGRESS).offline_only(),
];

struct Row {
    from: Api,
    field: &'static str,
    to: &'static [Api],
    unless: Option<&'static str>,
    consequence: &'static str,
}

const fn row(from: Api, field: &'static str, to: &'static [Api], consequence: &'static str) -> Row {
    Row { from, field, to, unless: None, consequence }
}

impl Row {
    const fn unless(self, field: &'static str) -> Self {
        Self { unless: Some(field), ..self }
    }
}

const NOT_INSTALLED: &str = "so the release is not installed or upgraded";
const NOT_APPLIED: &str = "so nothing of it is applied";
const NOT_FETCHED: &str = "so the source is not fetched";
const NOT_SYNCED: &str = "so the application does not sync";
const NOT_ISSUED: &str = "so no certificate is issued";
const NOT_WRITTEN: &str = "so its Secret is not written";
const NO_CERTIFICATE: &str = "so its hosts are not served that certificate";
const ISSUER_KIND: &str = "metadata.annotations[cert-manager.io/issuer-kind]";

#[rustfmt::skip]
const ROWS: &[Row] = &[
    row(SERVICE_ACCOUNT, "imagePullSecrets", &[SECRET], "so its pods pull images without it"),
    row(INGRESS, "spec.tls.secretName", &[SECRET], NO_CERTIFICATE),
    row(GATEWAY, "spec.listeners.tls.certificateRefs", &[SECRET], NO_CERTIFICATE),

    row(HELM_RELEASE, "spec.chart.spec.sourceRef", &[HELM_REPOSITORY, GIT_REPOSITORY, BUCKET],
        NOT_INSTALLED),
    row(HELM_RELEASE, "spec.chartRef", &[OCI_REPOSITORY, HELM_CHART], NOT_INSTALLED),
    row(HELM_RELEASE, "spec.dependsOn", &[HELM_RELEASE], NOT_INSTALLED),
    row(HELM_RELEASE, "spec.valuesFrom", &[CONFIG_MAP, SECRET], NOT_INSTALLED),
    row(FLUX_KUSTOMIZATION, "spec.sourceRef", &[GIT_REPOSITORY, OCI_REPOSITORY, BUCKET],
        NOT_APPLIED),
    row(FLUX_KUSTOMIZATION, "spec.dependsOn", &[FLUX_KUSTOMIZATION], NOT_APPLIED),
    row(FLUX_KUSTOMIZATION, "spec.decryption.secretRef", &[SECRET], NOT_APPLIED),
    row(FLUX_KUSTOMIZATION, "spec.postBuild.substituteFrom", &[CONFIG_MAP, SECRET], NOT_APPLIED),
    row(BUCKET, "spec.secretRef", &[SECRET], NOT_FETCHED),
    row(GIT_REPOSITORY, "spec.secretRef", &[SECRET], NOT_FETCHED),
    row(HELM_REPOSITORY, "spec.secretRef", &[SECRET], NOT_FETCHED),
    row(OCI_REPOSITORY, "spec.secretRef", &[SECRET], NOT_FETCHED),

    row(APPLICATION, "spec.project", &[APP_PROJECT], NOT_SYNCED),
    row(APPLICATION_SET, "spec.template.spec.project", &[APP_PROJECT], NOT_SYNCED)
        .unless("spec.templatePatch"),

    row(CERTIFICATE, "spec.issuerRef", &[ISSUER, CLUSTER_ISSUER], NOT_ISSUED),
    row(ISSUER, "spec.ca.secretName", &[SECRET], NOT_ISSUED),
    row(INGRESS, "metadata.annotations[cert-manager.io/cluster-issuer]", &[CLUSTER_ISSUER],
        NOT_ISSUED),
    row(INGRESS, "metadata.annotations[cert-manager.io/issuer]", &[ISSUER], NOT_ISSUED)
        .unless(ISSUER_KIND),
    row(GATEWAY, "metadata.annotations[cert-manager.io/cluster-issuer]", &[CLUSTER_ISSUER],
        NOT_ISSUED),
    row(GATEWAY, "metadata.annotations[cert-manager.io/issuer]", &[ISSUER], NOT_ISSUED)
        .unless(ISSUER_KIND),

    row(EXTERNAL_SECRET, "spec.secretStoreRef", &[SECRET_STORE, CLUSTER_SECRET_STORE], NOT_WRITTEN),
    row(EXTERNAL_SECRET, "spec.data.sourceRef.storeRef", &[SECRET_STORE, CLUSTER_SECRET_STORE],
        NOT_WRITTEN),
    row(EXTERNAL_SECRET, "spec.dataFrom.sourceRef.storeRef", &[SECRET_STORE, CLUSTER_SECRET_STORE],
        NOT_WRITTEN),
];

/// A field of your own custom resource that names an object.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct ExtraReference {
    /// The API group of the custom resource.
    group: String,
    /// Its kind.
    kind: String,
    /// The dotted path of a name, or of a mapping with `name` and perhaps `namespace`.
    field: String,
    /// The kind that it names, such as `Secret`.
    to: String,
}

impl ExtraReference {
    pub fn validate(&self) -> Result<(), String> {
        let kinds = Target::LOOKUPS.iter().map(|lookup| lookup.api.kind);
        let refusal = || {
            format!("a reference cannot lead to {}, only to {}", quote(&self.to), enumerate(kinds))
        };
        self.target().map(drop).ok_or_else(refusal)
    }

    fn target(&self) -> Option<&'static Api> {
        Target::LOOKUPS.iter().map(|lookup| &lookup.api).find(|api| api.kind == self.to)
    }
}

/// The table's rows, then those of the settings.
pub fn all(extra: &[ExtraReference]) -> impl Iterator<Item = Reference<'_>> {
    let own = ROWS.iter().map(|&Row { from, field, to, unless, consequence }| Reference {
        group: from.group(),
        kind: from.kind,
        field,
        to,
        unless,
        consequence,
    });
    own.chain(extra.iter().filter_map(|extra| {
        Some(Reference {
            group: &extra.group,
            kind: &extra.kind,
            field: &extra.field,
            to: std::slice::from_ref(extra.target()?),
            unless: None,
            consequence: "so its operator cannot use it",
        })
    }))
}

/// The kinds that the table's rows are about, each once.
pub fn referrers() -> std::collections::BTreeSet<Api> {
    ROWS.iter().map(|row| row.from).collect()
}

/// One name in one object.
pub struct Found<'a> {
    pub wanted: Wanted<'a>,
    pub path: Path,
    pub is_required: bool,
}

impl Reference<'_> {
    /// What it names in `object`, whose own namespace is `namespace`.
    pub fn find<'o>(&self, object: &'o Value, namespace: &'o str) -> Vec<Found<'o>> {
        if self.unless.is_some_and(|field| !select(object, field).is_empty()) {
            return Vec::new();
        }
        let read = |(path, value): (Path, &'o Value)| {
            let (name, path) = match text(value) {
                Some(name) => (name, path),
                None => (text(&value["name"])?, path.at("name")),
            };
            let is_named = |api: &&Api| {
                text(&value["kind"]).is_none_or(|kind| kind == api.kind)
                    && text(&value["group"]).is_none_or(|group| group == api.group())
            };
            let api = *self.to.iter().find(is_named)?;
            let namespace = text(&value["namespace"]).unwrap_or(namespace);
            let is_required = matches!(value["optional"], Value::Null | Value::Bool(false));
            Some(Found { wanted: Wanted { api, namespace, name }, path, is_required })
        };
        select(object, self.field).into_iter().filter_map(read).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_the_table_is_looked_up() {
        let has = |lookups: &[Lookup], api| lookups.iter().any(|lookup| lookup.api == api);
        for Row { from, to, field, .. } in ROWS {
            assert!(has(LOOKUPS, *from) || has(Target::LOOKUPS, *from), "{}", from.kind);
            assert!(to.iter().all(|api| has(Target::LOOKUPS, *api)), "{field}");
        }
    }
}
