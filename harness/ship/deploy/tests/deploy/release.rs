//! What a release ships besides the chart: pinned manifests, package files and workflows.

use std::path::Path;

use pitfall_deploy::{Published, Release};
use pitfall_sdk::declaration::Venue;
use serde_json::json;

use crate::support::*;

#[test]
fn pinned_values_and_pinned_manifests_deploy_the_same_digests() {
    let digest = |position: usize| format!("sha256:{position:064x}");
    let modules = pitfall_catalogue::modules().enumerate().skip(1).map(|(position, policy)| {
        (policy.id().into(), Published { version: "9.9.9".into(), digest: digest(position) })
    });
    let pinned = Tree::of(pitfall_deploy::pinned_files(&Release::pinned(
        "example.com/a/b",
        modules.collect(),
    )));
    let objects = pinned.kustomize("kubewarden");
    for policy in of_kind(&objects, "ClusterAdmissionPolicy") {
        let module = policy["spec"]["module"].as_str().unwrap();
        let name = module.strip_prefix("registry://example.com/a/b/").unwrap();
        let (id, found) = name.split_once('@').unwrap();
        let position = pitfall_catalogue::modules().position(|policy| policy.id() == id);
        assert_eq!(found, digest(position.unwrap()));
    }
    let unpublished = pitfall_catalogue::modules().next().unwrap().id();
    assert!(!mentions(&objects, &format!("/{unpublished}@")));
    assert!(!mentions(&objects, &format!("/{unpublished}:")));

    let mut values = documents(&pinned.read("values.yaml")).remove(0);
    values["apis"] = every_api(true);
    assert_same(render(values), objects);

    let package = pinned.read("artifacthub/selector-values/9.9.9/artifacthub-pkg.yml");
    assert_eq!(
        documents(&package)[0]["containersImages"],
        json!([{"name": "policy", "image": "example.com/a/b/selector-values:v9.9.9"}])
    );
}

#[test]
fn artifact_hub_packages_agree_with_the_modules_metadata() {
    let tree = Tree::generated();
    for policy in pitfall_catalogue::modules() {
        let folder = format!("artifacts/artifacthub/{}/{}", policy.id(), env!("CARGO_PKG_VERSION"));
        let page = tree.read(&format!("{folder}/README.md"));
        for code in policy.declaration.codes.iter().filter(|code| code.runs_in(Venue::Admission)) {
            assert!(page.contains(code.name), "{}", code.name);
        }
        let package = documents(&tree.read(&format!("{folder}/artifacthub-pkg.yml"))).remove(0);
        for key in ["version", "name", "displayName", "createdAt", "description"] {
            assert!(package[key].is_string(), "{key} of {}", policy.id());
        }
        let metadata = pitfall_catalogue::metadata(&policy);
        let annotation =
            |key: &str| documents(package["annotations"][key].as_str().unwrap()).remove(0);
        assert_eq!(annotation("kubewarden/rules"), metadata["rules"]);
        assert_eq!(annotation("kubewarden/mutation"), metadata["mutating"]);
    }
}

#[test]
fn the_workflows_pass_actionlint() {
    let workflows = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../.github/workflows");
    let paths: Vec<_> = workflows.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    let paths: Vec<_> = paths.iter().map(|path| path.to_str().unwrap()).collect();
    Tree::of(Vec::new()).run("actionlint", &paths).unwrap();
}
