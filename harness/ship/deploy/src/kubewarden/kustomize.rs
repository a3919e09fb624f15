//! The kustomization of the plain manifests, with its options.

use pitfall_catalogue::Module;
use serde_json::{Value, json};

use super::{NAMESPACE, Registration, SERVER_GRANT};
use crate::release::PLACEHOLDER_REGISTRY;
use crate::{Files, Release, object, yaml};

const POLICY: &str = "ClusterAdmissionPolicy";
const WARN_ONLY: &str = "spec.settings.warnOnly";
/// The folder of the component that switches the bundle's look-ups on.
const LOOKUPS: &str = "everyday-lookups";

pub fn files(release: &Release, registrations: &[Registration], resources: &Files) -> Files {
    let bundle = Vec::from_iter(registrations.iter().filter(|each| each.module.is_bundle()));
    let mut files = vec![("kustomization.yaml".into(), kustomization(release, &bundle, resources))];
    if !bundle.is_empty() {
        let path = format!("{LOOKUPS}/kustomization.yaml");
        files.push((path.into(), lookups_component(&bundle, registrations)));
    }
    files
}

fn kustomization(release: &Release, bundle: &[&Registration], resources: &Files) -> String {
    let (literals, replacements): (Vec<_>, Vec<_>) = options(release, bundle).into_iter().unzip();
    let resources: Vec<_> =
        resources.iter().map(|(path, _)| path.to_string_lossy().replace('\\', "/")).collect();
    let generator = json!({
        "name": "options",
        "literals": literals,
        "options": {"annotations": {"config.kubernetes.io/local-config": "true"}},
    });
    let mut sections = vec![
        yaml::file(
            "Copy this folder, set the options, and run `kubectl apply -k` on it.",
            &[json!({"apiVersion": "kustomize.config.k8s.io/v1beta1", "kind": "Kustomization"})],
        ),
        "# The options. `namespace` is Kubewarden's. `warnOnly` covers every policy that has no\n\
         # such option of its own. This ConfigMap is never applied.\n"
            .to_owned()
            + &yaml::text(&json!({"configMapGenerator": [generator]})),
        "# Remove the lines of APIs that the cluster lacks: audits report those as errors.\n"
            .to_owned()
            + &yaml::text(&json!({"resources": resources})),
    ];
    if !bundle.is_empty() {
        sections.push(format!(
            "# Uncomment this to let everyday find faults between objects too.\n\
             # components: [{LOOKUPS}]\n"
        ));
    }
    sections.push(yaml::text(&json!({"replacements": replacements})));
    sections.join("\n")
}

/// Each option as its literal, and as the replacement that applies it.
fn options(release: &Release, bundle: &[&Registration]) -> Vec<(String, Value)> {
    let mut options = Vec::new();
    if !release.is_pinned() {
        let mut host = target(POLICY, &["spec.module"]);
        host["options"] = json!({"delimiter": "/", "index": 2});
        options.push(option("registry", PLACEHOLDER_REGISTRY, &[host]));
    }
    let binding = target("ClusterRoleBinding", &["subjects.0.namespace"]);
    let late_webhook = target(
        "MutatingWebhookConfiguration",
        &[
            "webhooks.*.clientConfig.service.namespace",
            "webhooks.*.namespaceSelector.matchExpressions.0.values.0",
        ],
    );
    options.push(option("namespace", NAMESPACE, &[binding, late_webhook]));
    options.push(option("warnOnly", "false", &[target(POLICY, &[WARN_ONLY])]));
    if !bundle.is_empty() {
        // Replacements apply in order, so this one overrides the one above.
        let targets = bundle.iter().map(|route| {
            let mut only_route = target(POLICY, &[WARN_ONLY]);
            only_route["select"]["name"] = route.name().into();
            only_route
        });
        options.push(option("everydayWarnOnly", "true", &Vec::from_iter(targets)));
    }
    options.extend(release.deployed().filter_map(own_warn_only));
    options
}

/// Like the bundle, a module that only warns by default has an option that overrides `warnOnly`.
fn own_warn_only(module: Module) -> Option<(String, Value)> {
    if module.is_bundle() || !object::warns_by_default(&module) {
        return None;
    }
    let targets = Registration::all(module).map(|route| {
        let mut only_route = target(POLICY, &[WARN_ONLY]);
        only_route["select"]["name"] = route.name().into();
        only_route
    });
    Some(option(&format!("{}-warnOnly", module.id()), "true", &Vec::from_iter(targets)))
}

fn option(name: &str, default: &str, targets: &[Value]) -> (String, Value) {
    let replacement = json!({
        "source": {"kind": "ConfigMap", "name": "options", "fieldPath": format!("data.{name}")},
        "targets": targets,
    });
    (format!("{name}={default}"), replacement)
}

fn target(kind: &str, paths: &[&str]) -> Value {
    json!({"select": {"kind": kind}, "fieldPaths": paths})
}

/// The setting, Kubewarden's grant and the RBAC go together: a list that RBAC forbids hangs.
fn lookups_component(bundle: &[&Registration], registrations: &[Registration]) -> String {
    let [role, _] = SERVER_GRANT.of(registrations.iter().flat_map(|each| each.module.looked_up()));
    let mut patches = Vec::new();
    for route in bundle {
        let policy = json!({
            "apiVersion": "policies.kubewarden.io/v1",
            "kind": POLICY,
            "metadata": {"name": route.name()},
            "spec": {
                "contextAwareResources": pitfall_catalogue::context_aware_resources(&route.module),
                "settings": {"lookups": true},
            },
        });
        // A patch with a target may match nothing, so the line of an optional API can be removed.
        let target = json!({"kind": POLICY, "name": route.name()});
        patches.push(json!({"patch": yaml::text(&policy), "target": target}));
    }
    patches.push(json!({"patch": yaml::text(&role)}));
    yaml::file(
        "Lets everyday look other objects up. Read about its deadline in docs/kubewarden.md first.",
        &[json!({
            "apiVersion": "kustomize.config.k8s.io/v1alpha1",
            "kind": "Component",
            "patches": patches,
        })],
    )
}
