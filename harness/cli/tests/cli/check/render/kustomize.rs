use serde_json::json;

use super::{Tools, deployment};
use crate::check::{Repository, assert_holds, expect, places};

/// A base, and the overlays `east` and `west`, of which the first has these lines besides.
fn overlays(label: &str, east: &str) -> Repository {
    let overlay = |name| format!("namePrefix: {name}-\nnamespace: {name}\nresources: [../base]\n");
    Repository::with(&[
        ("base/kustomization.yaml", "resources: [web.yaml]"),
        ("base/web.yaml", &deployment(label)),
        ("east/kustomization.yaml", &(overlay("east") + east)),
        ("west/kustomization.yaml", &overlay("west")),
    ])
}

fn label_patch(value: &str) -> String {
    format!(
        "apiVersion: apps/v1\nkind: Deployment\nmetadata: {{name: web}}\nspec:\n  template:\n    \
         metadata:\n      labels:\n        canary: {value}\n"
    )
}

#[test]
fn a_fault_of_a_base_is_told_once_with_either_tool() {
    let repository = overlays("canary: true", "");
    for tool in ["kustomize", "kubectl"] {
        let tools = Tools::only(&[tool]);
        assert_eq!(
            places(&tools.check(&repository, ". --format json")),
            expect(1, &["base/web.yaml:11"])
        );
        assert_eq!(tools.renders(), 2);
    }
    assert_eq!(repository.units("."), ["east", "west"]);
    assert_eq!(repository.report(".")["findings"][0]["sharedWith"], json!(["west"]));
    let text = repository.check(".").stdout;
    assert_holds(
        &text,
        "in Deployment east/east-web, rendered from east, one of 2 units with this fault",
    );
}

#[test]
fn a_base_outside_the_checked_folder_is_named_from_the_working_one() {
    let ran = overlays("canary: true", "").check_in("east", ". --format json");
    assert_eq!(places(&ran), expect(1, &["../base/web.yaml:11"]));
}

#[test]
fn a_fault_is_at_the_patch_that_sets_it() {
    let operation = "- op: add\n  path: /spec/template/metadata/labels/canary\n  value: true\n";
    let indented =
        |text: &str| text.lines().map(|line| format!("    {line}\n")).collect::<String>();
    let targeted = "patches:\n- target: {kind: Deployment, name: web}\n";
    for (steps, file, place) in [
        ("patches: [{path: patch.yaml}]".into(), label_patch("true"), "east/patch.yaml:8"),
        ("patchesStrategicMerge: [patch.yaml]".into(), label_patch("true"), "east/patch.yaml:8"),
        (format!("{targeted}  path: patch.yaml"), operation.into(), "east/patch.yaml:3"),
        (
            format!("{targeted}  patch: |\n{}", indented(operation)),
            String::new(),
            "east/kustomization.yaml:9",
        ),
        (
            format!("patches:\n- patch: |-\n{}", indented(&label_patch("true"))),
            String::new(),
            "east/kustomization.yaml:13",
        ),
    ] {
        let repository = overlays("canary: never", &steps);
        repository.write("east/patch.yaml", file);
        assert_eq!(repository.places("."), expect(1, &[place]), "{steps}");
    }
}

#[test]
fn a_fault_that_every_overlay_patches_away_is_none() {
    let repository = overlays("canary: true", "patches: [{path: patch.yaml}]");
    repository.write("east/patch.yaml", label_patch("'true'"));
    assert_eq!(repository.places("east"), expect(0, &[]));
    assert_eq!(repository.report(".")["findings"][0]["unit"], "west");
}

#[test]
fn an_item_is_found_although_a_patch_has_moved_it() {
    let repository = overlays("tier: web", "patches: [{path: patch.yaml}]");
    repository.write("base/web.yaml", deployment("tier: web").replace("proxy:1", "Proxy:1"));
    let container = "{name: first, image: 'registry.example.com/first:1'}";
    let patch = format!(
        "{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: web}}, spec: {{template: {{spec: {{containers: [{container}]}}}}}}}}"
    );
    repository.write("east/patch.yaml", patch);
    assert_eq!(repository.places("east").1, ["base/web.yaml:18"]);
    assert_eq!(repository.places(".").1, ["base/web.yaml:18"]);
}

#[test]
fn a_fault_of_an_images_entry_is_at_that() {
    let images = "images:\n- {name: registry.example.com/web, newName: registry.example.com/Web}";
    assert_eq!(overlays("tier: web", images).places(".").1, ["east/kustomization.yaml:5"]);
}

#[test]
fn fix_quotes_resources_and_patches() {
    let repository = overlays("tier: 1.10", "patches: [{path: patch.yaml}]");
    repository.write("east/patch.yaml", label_patch("true"));
    let ran = repository.check(". --fix");
    assert_eq!(ran.code, 0, "{}", ran.stdout);
    assert_holds(&ran.stdout, "Fixed 2 values by quoting.");
    assert_eq!(repository.read("base/web.yaml"), deployment("tier: \"1.10\""));
    assert_eq!(repository.read("east/patch.yaml"), label_patch("\"true\""));
}

#[test]
fn a_suppression_matches_by_the_source_or_by_what_is_rendered() {
    let repository = overlays("canary: true", "");
    for (entry, units) in [
        ("file = 'base/web.yaml'", json!(null)),
        ("object = 'Deployment/web'", json!(null)),
        ("object = 'Deployment/east/east-web'", json!("west")),
    ] {
        repository.write("pitfall.toml", format!("[[suppress]]\n{entry}\nreason = 'Known.'"));
        assert_eq!(repository.report(".")["findings"][0]["unit"], units, "{entry}");
    }
}

#[test]
fn a_baseline_outlasts_a_new_overlay() {
    let repository = overlays("canary: true", "");
    assert_eq!(repository.check(". --write-baseline known.json").code, 0);
    repository.write("alpha/kustomization.yaml", "namePrefix: alpha-\nresources: [../base]");
    let ran = repository.check(". --baseline known.json");
    assert_eq!(ran.code, 0);
    assert!(!ran.stdout.contains("no longer matches"), "{}", ran.stdout);
    repository.write("base/web.yaml", deployment("tier: web"));
    assert_holds(&repository.check(". --baseline known.json").stdout, "no longer matches");
}

#[test]
fn an_old_folder_is_rendered_too() {
    let repository = overlays("canary: true", "");
    let old = overlays("canary: true", "");
    let report = repository.report(&format!(". --old {}", old.path("").display()));
    assert_eq!(report["findings"][0]["level"], "warn");
}

#[test]
fn the_files_of_a_skipped_kustomization_are_judged_as_kustomize_reads_them() {
    let namespace = "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: a\n  annotations: {keep: 90}\n  labels:\n    audit: on\n    tier: 1\n";
    let repository =
        Repository::with(&[("kustomization.yaml", "resources: [a.yaml]"), ("a.yaml", namespace)]);
    let skipped = Tools::only(&[]).check(&repository, ". --format json");
    assert_eq!(places(&skipped), expect(1, &["a.yaml:8"]));
    assert_holds(
        &skipped.stderr,
        "Not rendered: 1 kustomization. Put kustomize or kubectl on PATH.",
    );
    assert_eq!(repository.places("."), places(&skipped));
}

#[test]
fn a_fault_between_two_files_of_a_kustomization_is_certain() {
    let budget = "{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: NAME}, \
                  spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}}";
    let repository = overlays("tier: web", "");
    repository.write("base/kustomization.yaml", "resources: [web.yaml, a.yaml, b.yaml]");
    repository.write("base/a.yaml", budget.replace("NAME", "a"));
    repository.write("base/b.yaml", budget.replace("NAME", "b"));
    let found = &repository.report(".")["findings"];
    assert_eq!(
        (&found[0]["code"], &found[0]["level"], &found[1]),
        (&json!("overlap"), &json!("deny"), &json!(null))
    );
    assert!(found[0]["related"][0]["file"].as_str().unwrap().starts_with("base/"));

    // An overlay that is not being checked may part them.
    std::fs::create_dir(repository.path(".git")).unwrap();
    assert_eq!(repository.report("base")["findings"][0]["level"], "warn");
}

#[test]
fn exclusion_goes_by_where_the_fault_is_written() {
    let repository = overlays("tier: 1", "patches: [{path: patch.yaml}]");
    repository.write("east/patch.yaml", label_patch("true"));
    for (excluded, left) in [("base", "east/patch.yaml:8"), ("patch.yaml", "base/web.yaml:11")] {
        repository.write("pitfall.toml", format!("exclude = ['{excluded}']"));
        assert_eq!(repository.places("."), expect(1, &[left]));
    }
}

#[test]
fn a_patch_for_another_namespace_or_other_labels_is_not_blamed() {
    for target in ["namespace: elsewhere", "labelSelector: tier=db"] {
        let steps = format!(
            "patches:\n- path: patch.yaml\n- {{path: other.yaml, target: {{kind: Deployment, {target}}}}}"
        );
        let repository = overlays("tier: web", &steps);
        repository.write(
            "base/web.yaml",
            deployment("tier: web").replacen("name: web", "{name: web, namespace: shop}", 1),
        );
        repository
            .write("east/patch.yaml", label_patch("true").replace("web}", "web, namespace: shop}"));
        repository.write("east/other.yaml", label_patch("true"));
        assert_eq!(repository.places("."), expect(1, &["east/patch.yaml:8"]), "{target}");
    }
}

#[test]
fn a_folder_of_built_in_transformers_is_no_plugin() {
    let repository = overlays("tier: web", "transformers: [../steps]");
    repository.write("steps/kustomization.yaml", "resources: [labels.yaml]");
    let labels = "{apiVersion: builtin, kind: LabelTransformer, metadata: {name: a}, labels: {a: b c}, \
                  fieldSpecs: [{path: metadata/labels, create: true}]}";
    repository.write("steps/labels.yaml", labels);
    assert_eq!(repository.units("."), ["east", "west"]);
    assert_eq!(repository.check(".").code, 1);
    repository.write("steps/kustomization.yaml", "resources: [labels.yaml]\nnamePrefix: a-");
    assert_holds(&repository.units(".")[0], "is a plugin");
}

#[test]
fn a_kustomization_that_is_skipped_fails_nothing_even_alone() {
    let repository =
        Repository::with(&[("kustomization.yaml", "resources: ['https://git.example.com/base']")]);
    assert_eq!(
        ["", "--fail-on-skipped"].map(|flag| repository.check(&format!(". {flag}")).code),
        [0, 2]
    );
}

#[test]
fn another_units_version_of_a_namespace_excuses_no_deadlock() {
    let namespace = |labels: &str| {
        format!("{{apiVersion: v1, kind: Namespace, metadata: {{name: shop, labels: {labels}}}}}")
    };
    let guard = "\
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: guard}
webhooks:
- name: guard.example.com
  clientConfig: {service: {namespace: shop, name: web}}
  namespaceSelector: {matchLabels: {guarded: always}}
  rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
---
{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}
";
    let repository = Repository::with(&[
        (
            "alone/kustomization.yaml",
            "namespace: shop\nresources: [guard.yaml, web.yaml, shop.yaml]",
        ),
        ("alone/guard.yaml", guard),
        ("alone/web.yaml", &deployment("tier: web")),
        ("alone/shop.yaml", &namespace("{guarded: always}")),
        ("other/kustomization.yaml", "resources: [shop.yaml]"),
        ("other/shop.yaml", &namespace("{}")),
    ]);
    assert_eq!(
        repository.places(". --policy webhook-deadlock"),
        expect(1, &["alone/guard.yaml:5"])
    );
}
