//! An object that references lead to.

use std::collections::{BTreeMap, BTreeSet};

use pitfall_references::kinds::*;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use serde::de::IgnoredAny;

use crate::docker_config::{self, Flaw};
use crate::hook::Hook;

#[derive(Default)]
pub struct Target {
    /// `None` unless it is a ConfigMap or Secret whose keys are all written here.
    pub keys: Option<Keys>,
    pub hook: Hook,
    /// Why the kubelet cannot pull with this Secret, if it cannot.
    pub pull_flaw: Option<Flaw>,
}

#[derive(PartialEq, Eq)]
pub struct Keys {
    pub all: BTreeSet<String>,
    /// Those of a ConfigMap's `binaryData`, which only volumes read.
    pub binary: BTreeSet<String>,
    /// Where they are written.
    pub field: &'static str,
}

/// Annotations and labels that ask a controller to add keys.
const FILLED_BY: &[&str] = &[
    "cert-manager.io/allow-direct-injection",
    "config.openshift.io/inject-trusted-cabundle",
    "kubernetes.io/service-account.name",
    "reflector.v1.k8s.emberstack.com/reflects",
    "replicator.v1.mittwald.de/replicate-from",
    "sealedsecrets.bitnami.com/managed",
    "sealedsecrets.bitnami.com/patch",
    "secret-generator.v1.mittwald.de/autogenerate",
    "secret-generator.v1.mittwald.de/type",
    "service.alpha.openshift.io/inject-cabundle",
    "service.beta.openshift.io/inject-cabundle",
];

type Map = Lenient<BTreeMap<String, IgnoredAny>>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct View {
    metadata: OrEmpty<Marks>,
    r#type: Lenient<String>,
    data: Map,
    string_data: Map,
    binary_data: Map,
}

#[derive(Default, Deserialize)]
struct Marks {
    annotations: Map,
    labels: Map,
}

impl Joinable for Target {
    const LOOKUPS: &[Lookup] = &[
        Lookup::all(api::CONFIG_MAP).offline_only(),
        Lookup::all(api::SECRET).offline_only(),
        Lookup::all(api::SERVICE).offline_only(),
        Lookup::all(api::SERVICE_ACCOUNT).offline_only(),
        Lookup::all(api::PERSISTENT_VOLUME_CLAIM).offline_only(),
        Lookup::all(api::PRIORITY_CLASS).offline_only(),
        Lookup::all(api::RUNTIME_CLASS).offline_only(),
        Lookup::all(BUCKET).offline_only(),
        Lookup::all(GIT_REPOSITORY).offline_only(),
        Lookup::all(HELM_CHART).offline_only(),
        Lookup::all(HELM_REPOSITORY).offline_only(),
        Lookup::all(OCI_REPOSITORY).offline_only(),
        Lookup::all(HELM_RELEASE).offline_only(),
        Lookup::all(FLUX_KUSTOMIZATION).offline_only(),
        Lookup::all(APP_PROJECT).offline_only(),
        Lookup::all(ISSUER).offline_only(),
        Lookup::all(CLUSTER_ISSUER).offline_only(),
        Lookup::all(SECRET_STORE).offline_only(),
        Lookup::all(CLUSTER_SECRET_STORE).offline_only(),
    ];

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        Ok(Some(Self {
            keys: matches!(api, api::CONFIG_MAP | api::SECRET)
                .then(|| Keys::read(object))
                .flatten(),
            hook: Hook::of(object),
            pull_flaw: (api == api::SECRET).then(|| docker_config::flaw(object)).flatten(),
        }))
    }
}

impl Keys {
    pub fn read(object: &Object) -> Option<Self> {
        let View { metadata, r#type, data, string_data, binary_data } = object.read().ok()?;
        let marks = [&metadata.annotations, &metadata.labels].map(Lenient::given);
        let is_filled =
            marks.iter().flatten().any(|map| FILLED_BY.iter().any(|key| map.contains_key(*key)))
                || r#type.given().is_some_and(|name| name == "kubernetes.io/service-account-token");
        let field = match (data.is_absent(), string_data.is_absent()) {
            (false, _) => "data",
            (true, false) => "stringData",
            (true, true) => "binaryData",
        };
        let keys = |map: Map| Some(BTreeSet::from_iter(map.or(BTreeMap::new())?.into_keys()));
        let binary = keys(binary_data)?;
        let all = &(&keys(data)? | &keys(string_data)?) | &binary;
        // One without keys is a stub for a controller to fill.
        let is_open = is_filled || all.is_empty() || all.iter().any(|key| is_placeholder(key));
        (!is_open).then_some(Self { all, binary, field })
    }
}
