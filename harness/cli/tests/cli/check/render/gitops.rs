use serde_json::json;

use super::{CHART, TEMPLATE, deployment};
use crate::check::{Repository, assert_holds, expect};

/// `more` starts on its eighth line.
fn flux(name: &str, path: &str, more: &str) -> String {
    format!(
        "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\n\
         metadata: {{name: {name}, namespace: flux-system}}\nspec:\n  interval: 1m\n  path: {path}\n  \
         sourceRef: {{kind: GitRepository, name: flux-system}}\n{more}"
    )
}

/// `more` starts on its seventh line.
fn helm_release(chart: &str, source: &str, more: &str) -> String {
    format!(
        "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {{name: shop, namespace: apps}}\n\
         spec:\n  chart:\n    spec: {{chart: {chart}, sourceRef: {{kind: {source}, name: fleet}}}}\n{more}"
    )
}

fn application(source: &str) -> String {
    format!(
        "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {{name: shop}}\nspec:\n  \
         destination: {{namespace: apps}}\n  source:\n    repoURL: https://git.example.com/fleet\n{source}"
    )
}

fn with_chart(files: &[(&str, &str)]) -> Repository {
    let chart =
        [("charts/web/Chart.yaml", CHART), ("charts/web/templates/settings.yaml", TEMPLATE)];
    Repository::with(&[&chart, files].concat())
}

const FAULTY_VALUES: &str = "  values:\n    labels:\n      canary: true\n";

#[test]
fn a_helm_release_renders_its_local_chart_with_its_values() {
    let release = helm_release("./charts/web", "GitRepository", FAULTY_VALUES);
    let repository = with_chart(&[
        ("apps/shop.yaml", &release),
        ("apps/kustomization.yaml", "resources: [shop.yaml]"),
    ]);
    assert_eq!(repository.units("."), ["apps", "charts/web"]);
    assert_eq!(repository.places("."), expect(1, &["charts/web/templates/settings.yaml:7"]));
    let text = repository.check(".").stdout;
    assert_holds(
        &text,
        "in ConfigMap apps/shop-web, rendered from charts/web with HelmRelease apps/shop",
    );
    assert_holds(
        &text,
        "spec.values.labels.canary of HelmRelease apps/shop: the value comes from here\n --> apps/shop.yaml:9:15",
    );
}

#[test]
fn values_from_a_config_map_count_and_those_of_a_secret_are_not_read() {
    for (kind, code) in [("ConfigMap", 1), ("Secret", 0)] {
        let from = format!("  valuesFrom: [{{kind: {kind}, name: live}}]\n");
        let key = if kind == "Secret" { "stringData" } else { "data" };
        let store = format!(
            "{{apiVersion: v1, kind: {kind}, metadata: {{name: live}}, {key}: {{values.yaml: 'labels: {{a: 1}}'}}}}"
        );
        let release = helm_release("charts/web", "GitRepository", &from);
        assert_eq!(
            with_chart(&[("shop.yaml", &release), ("live.yaml", &store)]).check(".").code,
            code
        );
    }
}

#[test]
fn a_remote_chart_is_counted_and_its_label_maps_are_judged() {
    let release =
        helm_release("web", "HelmRepository", "  values:\n    podLabels:\n      canary: true\n");
    let repository = Repository::with(&[
        ("shop.yaml", &release),
        ("kustomization.yaml", "resources: [shop.yaml]"),
    ]);
    assert_eq!(repository.places("."), expect(0, &["shop.yaml:9"]));
    assert_holds(
        &repository.check(".").stdout,
        "Not seen: the charts of 1 release from other repositories.",
    );
    assert_holds(
        &repository.check(". --verbose").stdout,
        "HelmRelease apps/shop installs a chart that",
    );
    assert_eq!(repository.check(". --fail-on-skipped").code, 2);
    assert_eq!(repository.places(". --fix"), expect(0, &[]));
}

#[test]
fn a_bootstrapped_cluster_is_followed_through_each_kustomization() {
    let patch = "  patches:\n  - target: {kind: Deployment}\n    patch: |\n      - op: add\n        \
                 path: /metadata/labels\n        value: {canary: true}\n";
    let repository = Repository::with(&[
        ("clusters/east/flux-system/kustomization.yaml", "resources: [sync.yaml]"),
        ("clusters/east/flux-system/sync.yaml", &flux("flux-system", "./clusters/east", "")),
        (
            "clusters/east/apps.yaml",
            &flux("apps", "./apps", &format!("  targetNamespace: shop\n{patch}")),
        ),
        ("apps/web/kustomization.yaml", "resources: [web.yaml]"),
        ("apps/web/web.yaml", &deployment("tier: web")),
    ]);
    assert_eq!(repository.units("."), ["apps", "clusters/east"]);
    assert_eq!(repository.places("."), expect(1, &["clusters/east/apps.yaml:14"]));
    assert_eq!(repository.report(".")["findings"][0]["object"]["namespace"], "shop");

    // Paths are tried from each parent, up to the git root.
    assert_eq!(repository.units("clusters/east"), ["clusters/east/flux-system"]);
    std::fs::create_dir(repository.path(".git")).unwrap();
    assert_eq!(repository.units("clusters/east"), ["apps", "clusters/east"]);
}

#[test]
fn a_variable_is_filled_in_unless_it_is_a_secrets() {
    let with_source = |kind: &str, key: &str| {
        let from = format!("  postBuild: {{substituteFrom: [{{kind: {kind}, name: settings}}]}}\n");
        let source = format!(
            "{{apiVersion: v1, kind: {kind}, metadata: {{name: settings}}, {key}: {{TIER: '4711'}}}}"
        );
        Repository::with(&[
            ("cluster/apps.yaml", &flux("apps", "./apps", &from)),
            ("cluster/settings.yaml", &source),
            ("apps/web.yaml", &deployment("tier: \"${TIER}\"")),
        ])
    };
    // Flux drops the quotes before it fills the number in.
    let repository = with_source("ConfigMap", "data");
    assert_eq!(repository.places(". --fix"), expect(1, &["apps/web.yaml:11"]));
    assert_holds(&repository.check(".").stdout, "rendered as: tier: 4711");

    let ran = with_source("Secret", "stringData").check(". --verbose");
    assert_eq!((ran.code, ran.stdout.contains("4711")), (0, false));
    assert_holds(&ran.stdout, "Not resolved: variables in 1 object");
}

#[test]
fn a_pointer_at_what_fails_to_render_gets_a_warning() {
    let release = helm_release("charts/web", "GitRepository", "");
    let fails = ("charts/web/templates/host.yaml", "{{ required \"set the host\" .Values.host }}");
    let repository = with_chart(&[("shop.yaml", &release), fails]);
    assert_eq!(repository.places("."), expect(0, &["shop.yaml:6"]));
    assert_holds(&repository.check(".").stdout, "set the host");
    // The value may well be in the Secret.
    repository.write("shop.yaml", release + "  valuesFrom: [{kind: Secret, name: host}]\n");
    assert_eq!(repository.places("."), expect(0, &[]));
}

#[test]
fn an_application_renders_a_chart_with_each_form_of_values() {
    for (helm, related) in [
        ("      valuesObject: {labels: {canary: true}}\n", json!("shop.yaml")),
        ("      values: |\n        labels: {canary: true}\n", json!("shop.yaml")),
        ("      valueFiles: [../../live.yaml]\n", json!("live.yaml")),
        ("      parameters: [{name: labels.canary, value: 'true'}]\n", json!(null)),
    ] {
        let shop = application(&format!("    path: charts/web\n    helm:\n{helm}"));
        let report = with_chart(&[("shop.yaml", &shop), ("live.yaml", "labels: {canary: true}")])
            .report(".");
        assert_eq!(report["findings"][0]["object"]["name"], "shop-web", "{helm}");
        assert_eq!(report["findings"][0]["related"][0]["file"], related, "{helm}");
    }
}

#[test]
fn override_files_replace_an_applications_parameters() {
    let parameters =
        |more: &str| format!("helm: {{parameters: [{{name: labels.canary, {more}}}]}}");
    let (faulty, sound) =
        (parameters("value: 'true'"), parameters("value: 'true', forcestring: true"));
    let shop = application(&format!("    path: charts/web\n    {faulty}\n"))
        .replace("{name: shop}", "{name: shop, namespace: team}");
    for (files, code) in [
        (&[("", &sound)][..], 0),
        (&[("-shop", &sound)], 0),
        (&[("-team_shop", &sound)], 0),
        (&[("-other", &sound)], 1),
        (&[("", &sound), ("-shop", &faulty)], 1),
    ] {
        let repository = with_chart(&[("shop.yaml", &shop)]);
        for (suffix, text) in files {
            repository.write(&format!("charts/web/.argocd-source{suffix}.yaml"), text);
        }
        assert_eq!(repository.check(".").code, code, "{files:?}");
    }
}

#[test]
fn an_override_file_replaces_an_applications_images() {
    let images = |tag| format!("kustomize: {{images: ['registry.example.com/web:{tag}']}}");
    let repository = Repository::with(&[
        ("shop.yaml", &application(&format!("    path: web\n    {}\n", images("1+2")))),
        ("web/kustomization.yaml", "resources: [web.yaml]"),
        ("web/web.yaml", &deployment("tier: web")),
    ]);
    assert_eq!(repository.places("."), expect(1, &["shop.yaml:9"]));
    repository.write("web/.argocd-source-shop.yaml", images("1.2"));
    assert_eq!(repository.places("."), expect(0, &[]));
}

#[test]
fn an_application_adds_to_a_kustomization() {
    let kustomize = "    path: web\n    kustomize:\n      namePrefix: a-\n      images: [registry.example.com/web=registry.example.com/Web:2]\n";
    let repository = Repository::with(&[
        ("shop.yaml", &application(kustomize)),
        ("web/kustomization.yaml", "resources: [web.yaml]"),
        ("web/web.yaml", &deployment("tier: web")),
    ]);
    assert_eq!(repository.places(".").1, ["shop.yaml:11"]);
    assert_holds(
        &repository.check(".").stdout,
        "in Deployment apps/a-web, rendered from web with Application shop",
    );
}

#[test]
fn a_chart_that_points_at_itself_comes_to_an_end() {
    let again =
        application("    path: loop\n").replace("name: shop", "name: \"{{ .Release.Name }}x\"");
    let units =
        Repository::with(&[("loop/Chart.yaml", CHART), ("loop/templates/again.yaml", &again)])
            .units(".");
    assert_holds(&units.join("\n"), "too many objects point at further units");
}

#[test]
fn settings_are_written_into_the_folders_own_kustomization() {
    let own = "namePrefix: dev-\nconfigMapGenerator: [{name: made, files: [a=data.txt], options: {labels: {a: b c}}}]\n\
               patches: [{path: patch.yaml}]\nimages: [{name: registry.example.com/web, newTag: '2'}]";
    let repository = Repository::with(&[
        ("flux.yaml", &flux("web", "./web", "  namePrefix: prod-\n  components: [../pods]\n")),
        ("web/kustomization.yaml", own),
        ("web/data.txt", "text"),
        (
            "web/patch.yaml",
            "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, labels: {a: 1}}}",
        ),
        (
            "pods/kustomization.yaml",
            "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [web.yaml]",
        ),
        ("pods/web.yaml", &deployment("tier: web")),
    ]);
    assert_eq!(
        repository.places("."),
        expect(1, &["web/kustomization.yaml:2", "web/patch.yaml:1"])
    );
    assert_eq!(repository.report(".")["findings"][1]["object"]["name"], "prod-web");
}

#[test]
fn a_failure_that_a_cluster_or_a_checkout_would_mend_gets_no_warning() {
    let release = helm_release("charts/web", "GitRepository", "");
    for template in [
        "{{ (lookup \"v1\" \"Secret\" \"a\" \"b\").data.key }}",
        "{{ if not (.Capabilities.APIVersions.Has \"example.com/v1\") }}{{ fail \"no CRD\" }}{{ end }}",
    ] {
        let repository =
            with_chart(&[("shop.yaml", &release), ("charts/web/templates/a.yaml", template)]);
        assert_holds(&repository.units(".")[0], "helm says");
        assert_eq!(repository.places("."), expect(0, &[]));
    }
    let repository = Repository::with(&[
        ("flux.yaml", &flux("a", "apps", "")),
        ("apps/kustomization.yaml", "resources: [../lib/base]"),
    ]);
    std::fs::create_dir(repository.path("lib")).unwrap();
    assert_eq!(repository.places("."), expect(0, &[]));
}

#[test]
fn a_release_is_judged_under_any_name_and_only_warned_if_some_values_are_unknown() {
    let level = |more: &str| {
        let release =
            helm_release("charts/web", "GitRepository", &format!("{FAULTY_VALUES}{more}"));
        with_chart(&[("shop.yaml", &release)]).report(".")["findings"][0]["level"].clone()
    };
    assert_eq!(level("  releaseName: ${APP}\n"), "deny");
    assert_eq!(level("  valuesFrom: [{kind: Secret, name: live}]\n"), "warn");
    assert_eq!(level("  postRenderers: [{kustomize: {}}]\n"), "warn");
}

#[test]
fn a_parent_outside_the_checked_folder_may_define_a_variable() {
    let child = flux("web", "./apps/web/objects", "  postBuild: {substitute: {A: a}}\n");
    let patch = "  patches:\n  - target: {kind: Kustomization}\n    patch: '[{\"op\": \"add\", \"path\": \"/spec/postBuild/substitute/TIER\", \"value\": \"web\"}]'\n";
    let repository = Repository::with(&[
        (".git/HEAD", ""),
        ("apps/web/flux.yaml", &child),
        ("apps/web/objects/web.yaml", &deployment("tier: ${TIER}")),
    ]);
    assert_eq!(repository.places("apps/web").1, ["apps/web/objects/web.yaml:11"]);
    repository.write("cluster/apps.yaml", flux("apps", "./apps", patch));
    assert_eq!(repository.places("apps/web"), expect(0, &[]));
}

#[test]
fn a_chart_that_fails_on_the_defaults_of_another_is_not_blamed() {
    let source =
        "    path: charts/web\n    helm:\n      valueFiles: ['values-{{ .Values.stage }}.yaml']\n";
    let repository = with_chart(&[
        ("charts/web/values-live.yaml", "labels: {stage: live}"),
        ("charts/root/Chart.yaml", &CHART.replace("web", "root")),
        ("charts/root/values.yaml", "stage: ''"),
        ("charts/root/templates/shop.yaml", &application(source)),
        ("misspelt.yaml", "stage: life"),
    ]);
    assert_eq!(repository.places("."), expect(0, &[]));
    let chart = "[[chart]]\npath = 'charts/root'\nvalues = ['misspelt.yaml']";
    repository.write("pitfall.toml", chart);
    assert_holds(&repository.check(".").stdout, "manifest-sources/cannot-render");
}
