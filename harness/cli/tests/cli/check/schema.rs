//! api-schema beside the other policies, and what a report shows of a Secret.

use super::{Repository, assert_holds, json};

fn deployment(selector: &str, container: &str) -> String {
    format!(
        "apiVersion: apps/v1
kind: Deployment
metadata: {{name: web}}
spec:
  selector: {selector}
  template:
    metadata: {{labels: {{app: web}}}}
    spec:
      containers: [{{name: web, image: 'web:1', {container}}}]
"
    )
}

const SELECTOR: &str = "{matchLabels: {app: web}}";

/// The `POLICY/CODE` of each finding.
fn rules(manifest: &str, arguments: &str) -> Vec<String> {
    let repository = Repository::with(&[("a.yaml", manifest)]);
    let report = json(&repository.check(&format!("a.yaml --format json {arguments}")));
    let rule = |found: &serde_json::Value| {
        ["policy", "code"].map(|key| found[key].as_str().unwrap()).join("/")
    };
    report["findings"].as_array().unwrap().iter().map(rule).collect()
}

#[test]
fn a_field_that_is_explained_is_not_also_unreadable() {
    let manifest = deployment(SELECTOR, "env: {PORT: '80'}");
    assert!(
        rules(&manifest, "--skip-policy api-schema").contains(&"pod-startup/not-checked".into())
    );
    assert_eq!(rules(&manifest, ""), ["api-schema/wrong-type"]);
}

#[test]
fn what_selector_values_reports_is_told_once() {
    let manifest = deployment(&format!("[{SELECTOR}]"), "");
    assert_eq!(rules(&manifest, "--policy api-schema"), ["api-schema/wrong-type"]);
    let both = rules(&manifest, "--policy api-schema,selector-values");
    assert_eq!(both, ["selector-values/selector-as-list"]);
}

#[test]
fn fix_quotes_what_should_be_a_string_and_nothing_else() {
    let file = |port: &str, debug: &str| {
        let container =
            format!("env: [{{name: PORT, value: {port}}}], ports: [{{containerPort: 80}}]");
        let config_map = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\ndata:\n  DEBUG:";
        format!("{}---\n{config_map} {debug}\n", deployment(SELECTOR, &container))
    };
    let repository = Repository::with(&[("a.yaml", &file("8080", "on"))]);
    assert_eq!(repository.check("a.yaml --fix").code, 0);
    assert_eq!(repository.read("a.yaml"), file("\"8080\"", "\"on\""));
}

#[test]
fn no_format_depends_on_a_secrets_value_or_its_length() {
    let manifest = |value: &str| {
        let secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\ntype: kubernetes.io/tls";
        format!(
            "{secret}\ndata:\n  a: {value}-1\nstringData:\n  b: \"{value}\\n\"\n  tls.crt: {value}\n---\n{}",
            deployment(SELECTOR, "envFrom: [{secretRef: {name: db}}]")
        )
    };
    let expected = [
        "api-schema/not-base64",
        "secret-values/trailing-newline",
        "secret-values/tls-without-pem",
    ];
    assert_eq!(rules(&manifest("short"), "--policy api-schema,secret-values"), expected);
    let repository = Repository::with(&[]);
    for format in ["text", "json", "sarif", "github", "gitlab", "markdown"] {
        let [short, long] = ["short", "something-longer"].map(|value| {
            repository.write("a.yaml", manifest(value));
            repository.check(&format!("a.yaml --format {format}")).stdout
        });
        assert_eq!(short, long, "{format}");
    }
}

#[test]
fn no_format_prints_a_line_of_a_secret_that_has_lost_its_indentation() {
    let manifest = |line: &str| {
        format!(
            "apiVersion: v1\nkind: Secret\nmetadata: {{name: db}}\nstringData:\n  users: |\n{line}\n"
        )
    };
    assert_eq!(rules(&manifest("short: a"), ""), ["api-schema/unknown-field"]);
    let repository = Repository::with(&[]);
    for format in ["text", "json", "sarif", "github", "gitlab", "markdown"] {
        let [short, long] = ["short", "something-longer"].map(|text| {
            repository.write("a.yaml", manifest(&format!("{text}: {{{text}: a, {text}: b}}")));
            repository.check(&format!("a.yaml --format {format}")).stdout
        });
        assert_eq!(short, long, "{format}");
    }
    repository.write("a.yaml", manifest("typ: Opaque"));
    assert_holds(&repository.check("a.yaml").stdout, "typ is no field of Secret");
}

#[test]
fn a_removed_api_that_helm_template_printed_only_warns() {
    let budget = "apiVersion: policy/v1beta1\nkind: PodDisruptionBudget\nmetadata: {name: web}\n";
    let printed = format!("---\n# Source: web/templates/budget.yaml\n{budget}");
    let repository = Repository::with(&[("written.yaml", budget), ("printed.yaml", &printed)]);
    assert_eq!(repository.check("written.yaml").code, 1);
    let ran = repository.check("printed.yaml");
    assert_eq!(ran.code, 0);
    assert_holds(&ran.stdout, "--api-versions");
}

#[test]
fn an_old_api_service_is_no_fault_in_what_helm_template_printed() {
    let service = "apiVersion: apiregistration.k8s.io/v1beta1\nkind: APIService\n\
                   metadata: {name: v1.example.com}\n";
    let printed = format!("---\n# Source: web/templates/service.yaml\n{service}");
    let repository = Repository::with(&[("written.yaml", service), ("printed.yaml", &printed)]);
    assert_eq!(repository.check("written.yaml").code, 1);
    assert_eq!(repository.check("printed.yaml --fail-on warn").code, 0);
}

#[test]
fn a_crd_in_another_folder_may_be_older_than_the_installed_one() {
    let definition = "apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: queues.example.com}
spec:
  group: example.com
  names: {kind: Queue, plural: queues}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties: {spec: {type: object, properties: {size: {type: integer}}}}
";
    let queue = "apiVersion: example.com/v1\nkind: Queue\nmetadata: {name: a}\n\
                 spec:\n  sise: 1\n  priority: 2\n";
    let places =
        |file: &str| Repository::with(&[(file, definition), ("a/queue.yaml", queue)]).places(".").1;
    assert_eq!(places("a/crd.yaml"), ["a/queue.yaml:5", "a/queue.yaml:6"]);
    assert_eq!(places("b/crd.yaml"), ["a/queue.yaml:5"]);
}
