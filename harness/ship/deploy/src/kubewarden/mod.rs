//! Plain manifests for Kubewarden, and their kustomization.

mod registration;

use pitfall_sdk::declaration::Target;
pub use registration::Registration;
use serde_json::{Value, json};

use crate::rbac::{self, Grant};
use crate::release::PLACEHOLDER_REGISTRY;
use crate::{Files, Release, yaml};

/// Where Kubewarden's own charts put it.
const NAMESPACE: &str = "kubewarden";
const POLICY_SERVER: &str = "default";

pub fn files(release: &Release) -> Files {
    let registrations: Vec<_> = (release.policies().flat_map(Registration::all))
        .filter(|registration| !matches!(registration.route.target, Target::Configured))
        .collect();
    let mut files = vec![("rbac.yaml".into(), roles(&registrations))];
    for registration in &registrations {
        let path = format!("policies/{}.yaml", registration.file_stem());
        let mut objects = vec![registration.policy(release)];
        objects.extend(registration.late_webhook());
        let comment = format!("{}.", registration.linked.declaration.summary);
        files.push((path.into(), yaml::file(&comment, &objects)));
    }
    let kustomization = kustomization(release, &files);
    files.push(("kustomization.yaml".into(), kustomization));
    files
}

fn roles(registrations: &[Registration]) -> String {
    let server = Grant {
        role: "policy-server",
        verbs: rbac::LOOKUP_VERBS,
        namespace: NAMESPACE,
        service_account: "policy-server",
    };
    let scanner = Grant {
        role: "audit-scanner",
        verbs: &["list"],
        namespace: NAMESPACE,
        service_account: "audit-scanner",
    };
    let looked_up = registrations.iter().flat_map(|each| rbac::looked_up(each.linked));
    let audited = registrations.iter().flat_map(Registration::audited);
    yaml::file(
        "What policy-server looks up, and what the audit scanner lists.",
        &[server.of(looked_up), scanner.of(audited)].concat(),
    )
}

fn kustomization(release: &Release, resources: &Files) -> String {
    let mut options = vec![format!("namespace={NAMESPACE}"), "warnOnly=false".into()];
    let mut replacements = vec![
        replacement(
            "namespace",
            &[
                target("ClusterRoleBinding", &["subjects.0.namespace"]),
                target(
                    "MutatingWebhookConfiguration",
                    &[
                        "webhooks.0.clientConfig.service.namespace",
                        "webhooks.0.namespaceSelector.matchExpressions.0.values.0",
                    ],
                ),
            ],
        ),
        replacement("warnOnly", &[target("ClusterAdmissionPolicy", &["spec.settings.warnOnly"])]),
    ];
    if !release.is_pinned() {
        options.insert(0, format!("registry={PLACEHOLDER_REGISTRY}"));
        let mut host = target("ClusterAdmissionPolicy", &["spec.module"]);
        host["options"] = json!({"delimiter": "/", "index": 2});
        replacements.push(replacement("registry", &[host]));
    }
    let resources: Vec<_> =
        resources.iter().map(|(path, _)| path.to_string_lossy().replace('\\', "/")).collect();
    let generator = json!({
        "name": "options",
        "literals": options,
        "options": {"annotations": {"config.kubernetes.io/local-config": "true"}},
    });
    [
        yaml::file(
            "Copy this folder, set the options, and run `kubectl apply -k` on it.",
            &[json!({"apiVersion": "kustomize.config.k8s.io/v1beta1", "kind": "Kustomization"})],
        ),
        "# The options. `namespace` is Kubewarden's. This ConfigMap is never applied.\n".to_owned()
            + &yaml::text(&json!({"configMapGenerator": [generator]})),
        "# Remove the lines of APIs that the cluster lacks: audits report those as errors.\n"
            .to_owned()
            + &yaml::text(&json!({"resources": resources})),
        yaml::text(&json!({"replacements": replacements})),
    ]
    .join("\n")
}

fn replacement(option: &str, targets: &[Value]) -> Value {
    json!({
        "source": {"kind": "ConfigMap", "name": "options", "fieldPath": format!("data.{option}")},
        "targets": targets,
    })
}

fn target(kind: &str, paths: &[&str]) -> Value {
    json!({"select": {"kind": kind}, "fieldPaths": paths})
}
