//! The Helm chart: the templates in `chart/`, and the data and values that they read.

mod optional;
mod values;

use pitfall_sdk::{Api, Linked};
use serde_json::{Value, json};
pub use values::pinned as pinned_values;

use crate::kubewarden::Registration;
use crate::release::VERSION;
use crate::{Files, Release, gatekeeper, rbac, yaml};

macro_rules! written {
    ($($path:literal),* $(,)?) => {
        [$(($path, include_str!(concat!("../../chart/", $path)))),*]
    };
}

const WRITTEN: &[(&str, &str)] = &written![
    "README.md",
    "templates/NOTES.txt",
    "templates/_common.tpl",
    "templates/_gatekeeper.tpl",
    "templates/_kubewarden.tpl",
    "templates/gatekeeper.yaml",
    "templates/kubewarden.yaml",
    "templates/provider-tls.yaml",
    "templates/provider.yaml",
];

pub fn files(release: &Release) -> Files {
    let mut files: Files = WRITTEN.iter().map(|&(path, text)| (path.into(), text.into())).collect();
    files.push(("Chart.yaml".into(), yaml::file("", &[description()])));
    files.push(("values.yaml".into(), values::defaults()));
    files.push(("values.schema.json".into(), values::schema()));
    for policy in release.policies() {
        let comment = "Not a manifest: the templates lay the values over these objects.";
        let text = yaml::file(comment, &[data(policy, release)]);
        files.push((format!("policies/{}.yaml", policy.id()).into(), text));
    }
    files
}

fn description() -> Value {
    json!({
        "apiVersion": "v2",
        "type": "application",
        "name": "pitfall",
        "description": "Admission policies for mistakes that the API server accepts, or blames on the wrong thing",
        "version": VERSION,
        "appVersion": VERSION,
        // Match conditions are on by default from here.
        "kubeVersion": ">=1.28.0-0",
        "keywords": ["admission", "gatekeeper", "kubewarden", "policy"],
        "annotations": {"artifacthub.io/license": env!("CARGO_PKG_LICENSE")},
    })
}

fn data(policy: &'static Linked, release: &Release) -> Value {
    let lookups: Vec<_> = (rbac::looked_up(policy).iter())
        .map(|api| json!({"apiGroups": [api.group()], "resources": [api.resource]}))
        .collect();
    let routes: Vec<_> = Registration::all(policy).map(|each| route(&each, release)).collect();
    json!({
        "mutationSetting": policy.declaration.mutation_setting,
        "configured": gatekeeper::is_configured(policy),
        "lookups": lookups,
        "kubewarden": routes,
        "gatekeeper": gatekeeper::can_run(policy).then(|| json!({
            "template": gatekeeper::template(policy),
            "constraints": gatekeeper::constraints(policy, &[]),
        })),
    })
}

fn route(registration: &Registration, release: &Release) -> Value {
    json!({
        "policy": registration.policy(release),
        "lateWebhook": registration.late_webhook(),
        "wildcard": registration.is_wildcard(),
        "apis": registration.apis().iter().map(api).collect::<Vec<_>>(),
        "requires": registration.route.requires.as_ref().map(api),
    })
}

fn api(api: &Api) -> Value {
    json!({"groupVersion": api.api_version, "kindName": api.kind, "switch": optional::switch(api)})
}
