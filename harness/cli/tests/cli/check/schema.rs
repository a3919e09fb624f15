//! api-schema beside the other policies, and what a report shows of a Secret.

use super::{Repository, json};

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
