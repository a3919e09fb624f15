//! Resources that may make objects under names which no table knows.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use pitfall_sdk::GroupVersionKind;
use pitfall_sdk::origin::Unit;
use pitfall_sdk::outline::Node;
use pitfall_sdk::prelude::*;
use pitfall_sources::helm;

use crate::Wanted;
use crate::join::ask_in;
use crate::kinds::CUSTOM_RESOURCES;
use crate::names::MAX_NAME_BYTES;
use crate::producers::PRODUCERS;

/// Groups whose kinds make nothing that others refer to, beyond their rows among the producers.
const INERT_GROUPS: &[&str] = &[
    "autoscaling.k8s.io",
    "cert-manager.io",
    "cilium.io",
    "constraints.gatekeeper.sh",
    "external-secrets.io",
    "gateway.networking.k8s.io",
    "generators.external-secrets.io",
    "image.toolkit.fluxcd.io",
    "keda.sh",
    "kustomize.config.k8s.io",
    "kustomize.toolkit.fluxcd.io",
    "networking.istio.io",
    "notification.toolkit.fluxcd.io",
    "route.openshift.io",
    "security.istio.io",
    "security.openshift.io",
    "source.toolkit.fluxcd.io",
    "telemetry.istio.io",
    "traefik.containo.us",
    "traefik.io",
];

const INERT_KINDS: &[(&str, &str)] = &[
    ("argoproj.io", "AnalysisTemplate"),
    ("argoproj.io", "AppProject"),
    ("argoproj.io", "Rollout"),
    ("monitoring.coreos.com", "PodMonitor"),
    ("monitoring.coreos.com", "Probe"),
    ("monitoring.coreos.com", "PrometheusRule"),
    ("monitoring.coreos.com", "ServiceMonitor"),
];

/// The keys under which a release says what its objects are named after.
const NAME_STEMS: &[&str] = &["chart", "fullnameOverride", "nameOverride", "releaseName"];

/// Whether an operator's resource or a Job, in the files beside the object under review, may make
/// or fill the wanted object without naming it.
pub fn has_maker_nearby(wanted: Wanted, request: &Request, cluster: &Cluster) -> bool {
    let nearby = cluster.derive(|_| Nearby::default());
    let has = |sort| {
        let makers =
            [wanted.namespace, ""].map(|namespace| nearby.find(sort, namespace, request, cluster));
        makers.iter().flatten().any(|maker| *maker != request.origin.id)
    };
    match wanted.api {
        _ if cluster.venue() != Venue::Files => false,
        api::CONFIG_MAP | api::SECRET => has(Maker::OPERATED) || has(Maker::JOB),
        api => api.group().is_empty() && has(Maker::OPERATED),
    }
}

/// The ids of makers, by their sort and by the unit and namespace that they are near.
#[derive(Default)]
struct Nearby(RefCell<HashMap<(&'static str, Unit, String), Ids>>);

type Ids = Vec<Option<usize>>;

impl Nearby {
    fn find(
        &self,
        sort: &'static str,
        namespace: &str,
        request: &Request,
        cluster: &Cluster,
    ) -> Ids {
        let look_up = || {
            let makers = ask_in::<Maker>(namespace, request, cluster, |all| all.referring_to(sort));
            let in_files = makers.found().into_iter().filter(|maker| !maker.metadata().is_stored());
            // One of two is another than the object under review.
            in_files.take(2).map(|maker| maker.origin().id).collect()
        };
        let key = (sort, request.origin.unit, namespace.into());
        self.0.borrow_mut().entry(key).or_insert_with(look_up).clone()
    }
}

/// Whether an operator may make anything at all for this custom resource.
pub(crate) fn is_operated(kind: &GroupVersionKind, json: &str) -> bool {
    let (group, kind) = (kind.group.as_str(), kind.kind.as_str());
    if (group, kind) == ("argoproj.io", "Application") {
        // Without a chart it points at manifests, which speak for themselves.
        return json.contains(r#""chart":"#);
    }
    if (group, kind) == ("isindir.github.com", "SopsSecret") {
        // Its templates are often encrypted whole, with the names of the Secrets.
        return json.contains(r#""name":"ENC["#);
    }
    let makes_only_secrets =
        PRODUCERS.iter().any(|row| (row.group, row.kind) == (group, kind) && row.makes == "Secret");
    !INERT_GROUPS.contains(&group) && !INERT_KINDS.contains(&(group, kind)) && !makes_only_secrets
}

/// What the `spec` of an operator's resource says of the objects that it may make.
#[derive(Default)]
pub(crate) struct Mentions {
    /// Where they are made, if that is not its own namespace.
    pub namespace: Option<String>,
    /// Each string that could be a name.
    pub names: BTreeSet<String>,
    /// Those that names are built around.
    pub stems: BTreeSet<String>,
}

impl Mentions {
    pub fn of(object: &Object) -> Self {
        let Some(spec) = object.root().ok().and_then(|root| root.field("spec")) else {
            return Self::default();
        };
        let destination = spec.field("destination").and_then(|own| own.field("namespace"));
        let namespaces = [spec.field("targetNamespace"), destination].into_iter().flatten();
        let namespace = namespaces.filter_map(Node::plain_string).find(|name| !name.is_empty());
        let mut mentions = Self { namespace: namespace.map(String::from), ..Self::default() };

        let mut pending = vec![(spec, false)];
        while let Some((node, is_stem)) = pending.pop() {
            pending.extend(node.items().map(|item| (item, is_stem)));
            pending.extend(node.fields().map(|(key, value)| (value, NAME_STEMS.contains(&&*key))));
            match node.plain_string() {
                Some(text) if is_stem => _ = mentions.stems.insert(text.into()),
                Some(text) if may_be_name(text) => _ = mentions.names.insert(text.into()),
                _ => {}
            }
        }
        mentions
    }
}

fn may_be_name(text: &str) -> bool {
    text.len() <= MAX_NAME_BYTES && !text.contains([' ', '/'])
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Typed {
    api_version: Text,
    kind: Text,
}

impl Typed {
    pub fn kind_of(object: &Object) -> Option<GroupVersionKind> {
        let typed = object.read::<Self>().ok()?;
        Some(GroupVersionKind::new(&typed.api_version, &typed.kind))
    }
}

/// A custom resource or a Job, as joins find it.
pub(crate) enum Maker {
    /// It makes at most what its rows say.
    Known,
    Operated,
    /// A Job that may talk to the API server: a hook, or one with an account of its own.
    Job,
}

impl Maker {
    const OPERATED: &str = "operated";
    const JOB: &str = "job";
}

impl Joinable for Maker {
    const LOOKUPS: &[Lookup] =
        &[Lookup::all(CUSTOM_RESOURCES), Lookup::all(api::JOB), Lookup::all(api::CRON_JOB)];

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let json = object.json();
        if api == api::JOB || api == api::CRON_JOB {
            let may_make = json.contains(r#""serviceAccount"#) || helm::is_hook(json);
            return Ok(may_make.then_some(Self::Job));
        }
        let is_operated = Typed::kind_of(object).is_some_and(|kind| is_operated(&kind, json));
        Ok(Some(if is_operated { Self::Operated } else { Self::Known }))
    }

    fn reference(&self) -> Option<&str> {
        match self {
            Self::Known => None,
            Self::Operated => Some(Self::OPERATED),
            Self::Job => Some(Self::JOB),
        }
    }
}
