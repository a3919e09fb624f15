//! The tree from which Artifact Hub lists the policies.

use std::collections::BTreeSet;

use pitfall_sdk::Linked;
use serde_json::{Value, json};

use crate::kubewarden::Registration;
use crate::{Files, Release, yaml};

/// Moves with the workspace's version. A clock would make the files drift.
const RELEASED_AT: &str = "2026-12-25T00:00:00Z";

pub fn files(release: &Release) -> Files {
    let advice =
        "Add the repositoryID that Artifact Hub assigns, to be shown as a verified publisher.";
    let mut files = vec![("artifacthub-repo.yml".into(), yaml::file(advice, &[json!({})]))];
    for policy in release.policies() {
        let folder = format!("{}/{}", policy.id(), release.version(policy));
        let package = yaml::file("", &[package(policy, release)]);
        files.push((format!("{folder}/artifacthub-pkg.yml").into(), package));
        files.push((format!("{folder}/README.md").into(), page(policy, release)));
    }
    files
}

/// Not the policy's README, whose links lead nowhere outside the repository.
fn page(policy: &Linked, release: &Release) -> String {
    let declaration = policy.declaration;
    let mut blocks = vec![format!("# {}", declaration.id), format!("{}.", declaration.summary)];
    if !declaration.symptoms.is_empty() {
        blocks.push("## What people see without it".into());
    }
    for symptom in declaration.symptoms {
        blocks.extend([format!("```text\n{}\n```", symptom.example), symptom.cause.into()]);
    }
    let codes: Vec<_> = (declaration.codes.iter())
        .map(|code| format!("- `{}` ({}): {}", code.name, code.level.as_str(), code.summary))
        .collect();
    blocks.extend([
        "## Findings".into(),
        codes.join("\n"),
        "## Settings and examples".into(),
        "The module carries its manual:".into(),
        format!(
            "```console\nkwctl pull registry://{0}\nkwctl inspect registry://{0}\n```\n",
            release.tagged(policy)
        ),
    ]);
    blocks.join("\n\n")
}

fn package(policy: &'static Linked, release: &Release) -> Value {
    let metadata = pitfall_catalogue::metadata(policy);
    let apis = Registration::all(policy).flat_map(|registration| registration.apis());
    let kinds = Vec::from_iter(apis.map(|api| api.kind).collect::<BTreeSet<_>>());
    let mut annotations = json!({
        "kubewarden/mutation": metadata["mutating"].to_string(),
        "kubewarden/resources": if kinds.is_empty() { "*".into() } else { kinds.join(",") },
        "kubewarden/rules": yaml::text(&metadata["rules"]),
    });
    if !policy.declaration.lookups.is_empty() {
        annotations["kubewarden/contextAwareResources"] =
            yaml::text(&metadata["contextAwareResources"]).into();
    }
    json!({
        "name": policy.id(),
        "displayName": format!("Pitfall: {}", policy.id()),
        "version": release.version(policy),
        "createdAt": RELEASED_AT,
        "description": policy.declaration.summary,
        "license": env!("CARGO_PKG_LICENSE"),
        "keywords": ["pitfall", "reliability", "misconfiguration"],
        "provider": {"name": "The Pitfall authors"},
        "containersImages": [{"name": "policy", "image": release.tagged(policy)}],
        "install": "Use Pitfall's Helm chart, which adds the match conditions and RBAC that it needs.",
        "annotations": annotations,
    })
}
