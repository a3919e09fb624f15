//! Two warnings are not given in a file that nothing is known to deploy.

use serde_json::Value;

use super::{Repository, json};
use crate::guest::{Ran, pitfall_in};

const FROM_HELM: &str = "# Source: web/templates/deployment.yaml\n";
const NOTHING: [&str; 0] = [];

const APPLICATION: &str = "\
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web}
spec:
  source: {repoURL: 'https://git.example.com/fleet', path: app}
";

const APPLICATION_SET: &str = "\
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: all}
spec:
  generators: [{git: {repoURL: 'https://git.example.com/fleet', directories: [{path: '*'}]}}]
";

const FLUX: &str = "\
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: web}
spec: {interval: 1m, path: app, sourceRef: {kind: GitRepository, name: fleet}}
";

fn deployment(replicas: u32, argument: &str) -> String {
    format!(
        "\
apiVersion: apps/v1
kind: Deployment
metadata: {{name: web}}
spec:
  replicas: {replicas}
  selector: {{matchLabels: {{app: web}}}}
  template:
    metadata: {{labels: {{app: web}}}}
    spec:
      containers:
        - {{name: web, image: 'web:1', args: ['{argument}'], resources: {{requests: {{cpu: 1}}}}}}
"
    )
}

fn autoscaled(replicas: u32, minimum: u32) -> String {
    let workload = deployment(replicas, "--quiet");
    format!(
        "\
{workload}---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{name: web}}
spec:
  scaleTargetRef: {{apiVersion: apps/v1, kind: Deployment, name: web}}
  minReplicas: {minimum}
  maxReplicas: 5
"
    )
}

fn printed_by_helm(argument: &str) -> String {
    format!("{FROM_HELM}{}", deployment(1, argument))
}

/// Each text that may be a sample, with the code that it otherwise raises.
fn samples() -> [(String, &'static str); 2] {
    [
        (autoscaled(1, 1), "replicas-in-manifest"),
        (printed_by_helm("--host=<no value>"), "template-leftover"),
    ]
}

fn codes(ran: &Ran) -> Vec<String> {
    let report = json(ran);
    assert_eq!(report["errors"], Value::Array(Vec::new()));
    let findings = report["findings"].as_array().unwrap();
    findings.iter().map(|finding| finding["code"].as_str().unwrap().into()).collect()
}

fn codes_in_file(text: &str) -> Vec<String> {
    codes(&Repository::with(&[("web.yaml", text)]).check(". --format json"))
}

#[test]
fn a_sample_is_passed_over_however_it_is_named() {
    for (text, _) in samples() {
        let repository = Repository::with(&[("web.yaml", &text)]);
        for paths in [".", "web.yaml", "- --stdin-filename web.yaml"] {
            let arguments = format!("check {paths} --format json");
            let ran = pitfall_in(&repository.path(""), &arguments, &text);
            assert_eq!(codes(&ran), NOTHING, "{paths}");
        }
    }
}

#[test]
fn a_file_that_something_deploys_is_no_sample() {
    let signs = [
        ("app/kustomization.yaml", "resources: [web.yaml]"),
        ("application.yaml", APPLICATION),
        ("applications.yaml", APPLICATION_SET),
        ("flux.yaml", FLUX),
        ("pitfall.toml", "deployed = true"),
    ];
    for (text, code) in samples() {
        for sign in signs {
            let repository = Repository::with(&[("app/web.yaml", &text), sign]);
            for flags in ["", "--no-render"] {
                let ran = repository.check(&format!(". --format json {flags}"));
                assert_eq!(codes(&ran), [code], "{} {flags}", sign.0);
            }
        }
    }
}

#[test]
fn a_charts_plain_template_is_no_sample() {
    let chart = ("web/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}");
    let repository = Repository::with(&[chart, ("web/templates/web.yaml", &autoscaled(1, 1))]);
    assert_eq!(codes(&repository.check(". --no-render --format json")), ["replicas-in-manifest"]);
}

#[test]
fn what_is_piped_in_or_replaces_old_manifests_is_no_sample() {
    for (text, code) in samples() {
        let old = deployment(2, "--quiet");
        let repository = Repository::with(&[("web.yaml", &text), ("old.yaml", &old)]);
        let piped = pitfall_in(&repository.path(""), "check - --format json", &text);
        assert_eq!(codes(&piped), [code]);
        assert_eq!(codes(&repository.check("web.yaml --old old.yaml --format json")), [code]);
    }
}

#[test]
fn a_chosen_number_or_a_charts_replicas_are_reported_in_any_file() {
    for text in [autoscaled(2, 1), autoscaled(1, 2), format!("{FROM_HELM}{}", autoscaled(1, 1))] {
        assert_eq!(codes_in_file(&text), ["replicas-in-manifest"], "{text}");
    }
}

#[test]
fn a_misprinted_value_or_another_tools_missing_one_is_reported_in_any_file() {
    for text in [printed_by_helm("--zones=[a b]"), deployment(1, "--host=<no value>")] {
        assert_eq!(codes_in_file(&text), ["template-leftover"], "{text}");
    }
}
