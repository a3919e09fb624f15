//! What a fault between two objects comes to, by where each of them is written.

use serde_json::{Value, json};

use super::{Repository, assert_holds, json};
use crate::guest::pitfall_in;

fn budget(name: &str, number: &str) -> String {
    format!(
        "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {{name: {name}}}\nspec:\n  \
         selector: {{matchLabels: {{app: web}}}}\n  {number}\n"
    )
}

fn generous(name: &str) -> String {
    budget(name, "maxUnavailable: 1")
}

fn workload(kind: &str, name: &str, replicas: u32, app: &str) -> String {
    let replicas =
        if kind == "DaemonSet" { String::new() } else { format!("replicas: {replicas}") };
    format!(
        "---\napiVersion: apps/v1\nkind: {kind}\nmetadata: {{name: {name}}}\nspec:\n  \
         {replicas}\n  selector: {{matchLabels: {{app: {app}}}}}\n  template:\n    \
         metadata: {{labels: {{app: {app}}}}}\n    spec: {{containers: [{{name: a, image: a}}]}}\n"
    )
}

fn web(replicas: u32) -> String {
    workload("Deployment", "web", replicas, "web")
}

fn in_namespace(manifests: &str, namespace: &str) -> String {
    manifests.replace("\nmetadata: {name:", &format!("\nmetadata: {{namespace: {namespace}, name:"))
}

/// Each finding's level, code and object.
fn found(files: &[(&str, &str)], arguments: &str) -> Vec<String> {
    let report = json(&Repository::with(files).check(&format!("--format json {arguments}")));
    assert_eq!(report["errors"], json!([]));
    let describe = |finding: &Value| {
        let parts = [&finding["level"], &finding["code"], &finding["object"]["name"]];
        parts.map(|part| part.as_str().unwrap()).join(" ")
    };
    report["findings"].as_array().unwrap().iter().map(describe).collect()
}

const NOTHING: [&str; 0] = [];

#[test]
fn a_conflict_is_certain_in_a_file_likely_in_a_folder_and_none_beyond() {
    let (first, second) = (generous("first") + &web(3), generous("second"));
    assert_eq!(found(&[("a.yaml", &(first.clone() + &second))], "."), ["deny overlap first"]);
    assert_eq!(found(&[("a.yaml", &first), ("b.yaml", &second)], "."), ["warn overlap first"]);
    assert_eq!(found(&[("x/a.yaml", &first), ("y/b.yaml", &second)], "."), NOTHING);

    let repository = Repository::with(&[("a.yaml", &first)]);
    let piped = |arguments, input: &str| pitfall_in(&repository.path(""), arguments, input).code;
    assert_eq!(piped("check -", &(first.clone() + &second)), 1);
    assert_eq!(piped("check - a.yaml --fail-on warn", &second), 0);
}

#[test]
fn objects_with_one_identity_are_alternatives() {
    let (dev, prod) = (generous("web") + &web(1), budget("web", "minAvailable: 2") + &web(3));
    assert_eq!(found(&[("dev.yaml", &dev), ("prod.yaml", &prod)], "."), NOTHING);

    // The version in the budget's own file counts, and another overlay's excuses nothing.
    let stuck = budget("web", "minAvailable: 1") + &web(1);
    for other in ["prod.yaml", "prod/web.yaml"] {
        let files = [("dev.yaml", &*stuck), (other, &web(3))];
        assert_eq!(found(&files, "."), ["warn needs-every-pod web"], "{other}");
    }
    // With none of its own, it takes the alternative that works.
    let alone = budget("web", "minAvailable: 1");
    assert_eq!(
        found(&[("budget.yaml", &alone), ("a.yaml", &web(1)), ("b.yaml", &web(3))], "."),
        NOTHING
    );
}

#[test]
fn equal_copies_are_each_judged_in_their_own_unit() {
    let both = generous("first") + &generous("second") + &web(3);
    let files = ["a/all.yaml", "a/copy.yaml", "b/all.yaml"].map(|name| (name, &*both));
    assert_eq!(found(&files, "."), ["deny overlap first"; 3]);
}

#[test]
fn an_object_anywhere_in_the_run_can_excuse_a_fault() {
    let canary = budget("web", "minAvailable: 1") + &workload("Deployment", "canary", 1, "web");
    assert_eq!(found(&[("overlay/a.yaml", &canary)], "."), ["warn needs-every-pod web"]);
    assert_eq!(found(&[("overlay/a.yaml", &canary), ("base/web.yaml", &web(3))], "."), NOTHING);
}

#[test]
fn an_unknown_namespace_proves_no_fault_against_a_named_one() {
    let both = generous("first") + &in_namespace(&generous("second"), "shop");
    let files = [("a.yaml", &*both)];
    assert_eq!(found(&files, "."), NOTHING);
    assert_eq!(found(&files, ". --namespace blog"), NOTHING);
    assert_eq!(found(&files, ". --namespace shop"), ["deny overlap first"]);

    let refused = Repository::with(&files).check(". --namespace Shop");
    assert_eq!(refused.code, 2);
    assert_holds(&refused.stderr, "lower-case letters");
}

#[test]
fn the_rest_of_the_repository_as_context_keeps_its_folders() {
    let (first, second) = (generous("first") + &web(3), generous("second"));
    let apart = [("x/a.yaml", &*first), ("y/b.yaml", &second)];
    assert_eq!(found(&apart, "x/a.yaml --context ."), NOTHING);
    assert_eq!(found(&apart, "x/a.yaml --context y"), ["warn overlap first"]);
    let beside = [("x/a.yaml", &*first), ("x/b.yaml", &second)];
    assert_eq!(found(&beside, "x/a.yaml --context ."), ["warn overlap first"]);
}

#[test]
fn a_fault_is_told_on_the_workload_when_only_that_is_checked() {
    let files = [("budget.yaml", &*budget("guard", "minAvailable: 1")), ("web.yaml", &web(1))];
    assert_eq!(found(&files, "."), ["warn needs-every-pod guard"]);
    assert_eq!(found(&files, "web.yaml --context budget.yaml"), ["warn needs-every-pod web"]);
}

#[test]
fn a_change_to_both_halves_is_not_forgiven_twice() {
    let agent = |app| workload("DaemonSet", "agent", 1, app);
    let old = generous("web") + &web(3) + &agent("agent");
    let new = budget("web", "maxUnavailable: 2") + &web(3) + &agent("web");
    let files = [("old.yaml", &*old), ("new.yaml", &new)];
    assert_eq!(
        found(&files, "new.yaml --old old.yaml"),
        ["deny uncountable-pods web", "deny selector-changed agent"]
    );
    assert_eq!(found(&files, "new.yaml --old new.yaml"), ["warn uncountable-pods web"]);
}

#[test]
fn an_old_overlap_stays_old_whichever_workloads_and_budgets_are_left() {
    let new = generous("a") + &generous("c") + &web(3);
    for removed in [generous("b"), workload("Deployment", "canary", 1, "web")] {
        let files = [("old.yaml", &*(new.clone() + &removed)), ("new.yaml", &new)];
        assert_eq!(found(&files, "new.yaml --old old.yaml"), ["warn overlap a"], "{removed}");
    }
}

#[test]
fn equal_selectors_are_denied_wherever_their_pods_are_unless_those_are_harmless() {
    let both = generous("a") + &generous("b");
    assert_eq!(found(&[("a.yaml", &both), ("web.yaml", &web(3))], "."), ["deny overlap a"]);
    let agent = in_namespace(&workload("DaemonSet", "agent", 1, "web"), "ops");
    for budgets in [both, budget("a", "")] {
        assert_eq!(found(&[("a.yaml", &(budgets.clone() + &agent))], "."), NOTHING);
        assert_eq!(found(&[("x/a.yaml", &budgets), ("y/web.yaml", &web(0))], "."), NOTHING);
    }
}

#[test]
fn what_a_patch_may_mend_is_only_a_warning() {
    let broken = web(1).replace("image: a", "image: a, command: [sh -c serve]");
    let with = |more: &str| {
        let kustomization = format!("resources: [web.yaml]\n{more}");
        found(&[("web.yaml", &broken), ("kustomization.yaml", &kustomization)], "web.yaml")
    };
    assert_eq!(with(""), ["deny unsplit-command web"]);
    assert_eq!(with("replicas: [{name: web, count: 0}]"), ["warn unsplit-command web"]);
}

#[test]
fn a_label_that_a_kustomization_adds_may_be_the_selected_one() {
    let service = "---\n{apiVersion: v1, kind: Service, metadata: {name: web}, \
                   spec: {selector: {tier: front}, ports: [{port: 80}]}}";
    let with = |more: &str| {
        let kustomization = format!("resources: [all.yaml]\n{more}");
        found(
            &[("all.yaml", &(web(1) + service)), ("kustomization.yaml", &kustomization)],
            "all.yaml",
        )
    };
    for other in ["commonLabels: {team: a}", "labels: [{pairs: {tier: front}}]"] {
        assert_eq!(with(other), ["warn selects-nothing web"], "{other}");
    }
    for selected in
        ["commonLabels: {tier: front}", "labels: [{pairs: {tier: front}, includeTemplates: true}]"]
    {
        assert_eq!(with(selected), NOTHING, "{selected}");
    }
}

#[test]
fn a_patch_proves_nothing_by_what_it_omits_even_when_checked_alone() {
    let patch = budget("web", "unhealthyPodEvictionPolicy: AlwaysAllow");
    let alone = |kustomization: &str| {
        let files = [("prod/patches/a.yaml", &*patch), ("prod/kustomization.yaml", kustomization)];
        found(&files, "prod/patches/a.yaml")
    };
    assert_eq!(alone("resources: []"), ["deny no-number web"]);
    assert_eq!(alone("patches: {broken"), ["deny no-number web"]);
    assert_eq!(alone("patches: [{path: patches/a.yaml}]"), NOTHING);
    assert_eq!(alone("\u{feff}patchesStrategicMerge:\r\n- ./patches/a.yaml\r\n"), NOTHING);
    // An overlay that was not seen may give a base its number.
    assert_eq!(
        alone("resources: [patches/a.yaml, ., 'https://example.com/base']"),
        ["warn no-number web"]
    );
}

#[test]
fn a_patch_is_known_as_one_among_a_hundred_folders() {
    let patch = budget("web", "unhealthyPodEvictionPolicy: AlwaysAllow");
    let others = Vec::from_iter((0..100).map(|team| format!("team-{team}/values.yaml")));
    let among_many = |kustomization: &str| {
        let mut files =
            vec![("prod/patches/a.yaml", &*patch), ("prod/Kustomization", kustomization)];
        files.extend(others.iter().map(|name| (name.as_str(), "replicas: 3")));
        found(&files, ". --no-render --policy disruption-budgets")
    };
    assert_eq!(among_many("resources: []"), ["deny no-number web"]);
    assert_eq!(among_many("patches: [{path: patches/a.yaml}]"), NOTHING);
}

#[test]
fn a_fragment_proves_nothing_by_what_it_omits() {
    let whole = budget("web", "");
    assert_eq!(found(&[("a.yaml", &whole)], "."), ["deny no-number web"]);
    for fragment in [whole.replace("name: web", "labels: {}"), budget("web", "$patch: merge")] {
        assert_eq!(found(&[("a.yaml", &fragment)], "."), NOTHING, "{fragment}");
    }
}

#[test]
fn what_an_unrendered_overlay_changes_is_not_held_to_its_base() {
    let base = budget("web", "minAvailable: 1") + &web(1);
    let with = |overlay: &str| {
        let files = [
            ("base/all.yaml", &*base),
            ("base/kustomization.yaml", "resources: [all.yaml]"),
            ("scale/kustomization.yaml", "replicas: [{name: web, count: 3}]"),
            ("prod/web.yaml", "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}"),
            ("prod/kustomization.yaml", &format!("resources: [../base]\n{overlay}")),
        ];
        found(&files, ". --no-render")
    };
    for unrelated in
        ["", "patches: [{target: {kind: Service}, patch: '[]'}]", "replicas: [{name: web-worker}]"]
    {
        assert_eq!(with(unrelated), ["warn needs-every-pod web"], "{unrelated}");
    }
    for overlay in [
        "replicas: [{name: web, count: 3}]",
        "components: [../scale]",
        "patches: [web.yaml]",
        "replacements: [{path: replicas.yaml}]",
        "namePrefix: prod-\nreplicas: [{name: prod-web, count: 3}]",
        "patches: [{path: web.yaml}]",
        "patches: [{target: {kind: Deployment, name: 'w.*'}, patch: '[]'}]",
        "patches: [{patch: '{kind: Deployment, metadata: {name: web}}'}]",
    ] {
        assert_eq!(with(overlay), NOTHING, "{overlay}");
    }
}

#[test]
fn one_unreadable_workload_silences_the_count_and_accuses_no_neighbour() {
    let broken =
        workload("Deployment", "canary", 1, "web").replace("labels: {app: web}", "labels: 7");
    let all = budget("web", "minAvailable: 1") + &web(1) + &broken;
    let files = [("a.yaml", &*all)];
    assert_eq!(found(&files, ". --policy disruption-budgets"), ["warn not-checked canary"]);
}

#[test]
fn every_format_shows_the_second_place() {
    let repository = Repository::with(&[
        ("budget.yaml", &budget("guard", "minAvailable: 1")),
        ("web.yaml", &web(1)),
    ]);
    assert_eq!(
        json(&repository.check(". --format json"))["findings"][0]["related"],
        json!([{
            "path": "spec.replicas", "note": "it runs 1", "file": "web.yaml", "line": 6,
            "object": {"apiVersion": "apps/v1", "kind": "Deployment", "namespace": null, "name": "web"},
        }])
    );
    let sarif = json(&repository.check(". --format sarif"));
    let second = &sarif["runs"][0]["results"][0]["relatedLocations"][0];
    assert_eq!(second["physicalLocation"]["artifactLocation"]["uri"], "web.yaml");
    assert_eq!(second["physicalLocation"]["region"]["startLine"], 6);
    assert_eq!(second["message"]["text"], "spec.replicas: it runs 1");

    let text = repository.check(".").stdout;
    for part in
        ["budget.yaml:7:17", "note: spec.replicas of Deployment web: it runs 1", "web.yaml:6:13"]
    {
        assert_holds(&text, part);
    }
}

#[test]
fn only_a_check_that_lacks_its_other_half_is_said_to_be_skipped() {
    let repository = Repository::with(&[("budget.yaml", &generous("web")), ("web.yaml", &web(3))]);
    assert_eq!(repository.check("web.yaml").stdout, "Checked 1 object in 1 file: no findings.\n");
    assert_holds(
        &repository.check("budget.yaml").stdout,
        "Skipped checks of disruption-budgets: no Deployment was supplied. Add the other",
    );
}

#[test]
fn the_rest_of_a_chart_that_is_not_rendered_may_define_what_is_missing() {
    let chart = "{apiVersion: v2, name: shop, version: 1.0.0, \
                 dependencies: [{name: web, version: 1.0.0, repository: 'https://charts.example.com'}]}";
    let routed_to_storefront_beside = |service: &str| {
        format!(
            "apiVersion: networking.k8s.io/v1\nkind: Ingress\nmetadata: {{name: shop}}\nspec:\n  \
             defaultBackend: {{service: {{name: storefront, port: {{number: 80}}}}}}\n---\n\
             apiVersion: v1\nkind: Service\nmetadata: {{name: {service}}}\nspec: {{ports: [{{port: 80}}]}}\n"
        )
    };
    let (spare, misspelt) =
        (routed_to_storefront_beside("storefront-lb"), routed_to_storefront_beside("storefornt"));
    let in_chart = |text| [("shop/Chart.yaml", chart), ("shop/templates/web.yaml", text)];
    let missing = ["warn missing-service shop"];
    assert_eq!(found(&[("shop/templates/web.yaml", &spare)], "."), missing);
    for arguments in [".", ". --no-render", "shop/templates/web.yaml"] {
        assert_eq!(found(&in_chart(&spare), arguments), NOTHING, "{arguments}");
        assert_eq!(found(&in_chart(&misspelt), arguments), missing, "{arguments}");
    }
}
