//! The release and the namespace that stand in for unknown ones are not held against a chart.

use super::CHART;
use crate::check::Repository;

const NOTHING: [&str; 0] = [];

const USUAL_HELPER: &str = r#"{{- define "fullname" -}}
{{- if contains .Chart.Name .Release.Name }}{{ .Release.Name }}
{{- else }}{{ .Release.Name }}-{{ .Chart.Name }}{{ end }}
{{- end }}"#;

const PREFIXING_HELPER: &str =
    r#"{{- define "fullname" }}{{ .Release.Name }}-{{ .Chart.Name }}{{ end }}"#;

/// Two references spell out the name that the helper gives a release called `web`.
const SPELT_OUT: &str = r#"
apiVersion: v1
kind: ServiceAccount
metadata: {name: {{ include "fullname" . }} }
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: {{ include "fullname" . }} }
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      serviceAccountName: web
      containers: [{name: web, image: 'web:1', resources: {requests: {cpu: 1}}}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  maxReplicas: 3
"#;

/// Only the pod names a namespace.
const HALF_NAMESPACED: &str = "
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
---
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop}
spec:
  containers: [{name: web, image: 'web:1', envFrom: [{configMapRef: {name: settings}}]}]
";

fn chart(helper: &str, template: &str) -> Repository {
    Repository::with(&[
        ("web/Chart.yaml", CHART),
        ("web/templates/_helpers.tpl", helper),
        ("web/templates/web.yaml", template),
    ])
}

fn codes(repository: &Repository, arguments: &str) -> Vec<String> {
    let report = repository.report(arguments);
    assert_eq!(report["units"][0]["rendered"], true, "{report}");
    let findings = report["findings"].as_array().unwrap();
    findings.iter().map(|finding| finding["code"].as_str().unwrap().into()).collect()
}

#[test]
fn a_name_without_the_release_is_missing_only_if_the_real_release_is_in_it() {
    let missing = ["missing-service-account", "missing-target"];
    assert_eq!(codes(&chart(PREFIXING_HELPER, SPELT_OUT), "."), missing);

    let repository = chart(USUAL_HELPER, SPELT_OUT);
    assert_eq!(codes(&repository, "."), NOTHING);
    repository.write("pitfall.toml", "[[chart]]\npath = 'web'\nrelease = 'shop'");
    assert_eq!(codes(&repository, "."), missing);
}

#[test]
fn an_object_is_in_another_namespace_only_if_that_of_the_release_is_known() {
    let repository = chart("", HALF_NAMESPACED);
    assert_eq!(codes(&repository, "."), NOTHING);
    assert_eq!(codes(&repository, ". --namespace default"), ["missing-config"]);
}
