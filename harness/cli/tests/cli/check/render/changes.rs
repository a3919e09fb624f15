//! What only rendering shows of a change: which values are random, and who applies them.

use super::{CHART, Repository};

fn job(name: &str, image: &str) -> String {
    format!(
        "apiVersion: batch/v1
kind: Job
metadata:
  name: {name}
spec:
  template:
    metadata:
      annotations:
        nonce: {{{{ randAlpha 12 | quote }}}}
    spec:
      restartPolicy: Never
      containers: [{{name: migrate, image: '{image}'}}]
"
    )
}

impl Repository {
    fn refused_changes(&self, arguments: &str) -> Vec<String> {
        let report = self.report(&format!("--policy immutable-fields {arguments}"));
        assert_eq!(report["errors"], serde_json::json!([]));
        let findings = report["findings"].as_array().unwrap().iter();
        findings.map(|finding| finding["message"].as_str().unwrap().into()).collect()
    }
}

#[test]
fn a_random_value_is_no_change_and_hides_none() {
    let old = job("migrate", "db:1");
    let repository = Repository::committed(&[
        ("old/Chart.yaml", CHART),
        ("old/templates/job.yaml", &old),
        ("new/Chart.yaml", CHART),
        ("new/templates/job.yaml", &old),
    ]);
    repository.write("new/values.yaml", "unused: 1");
    for arguments in ["new --old old", "new --since HEAD"] {
        assert_eq!(repository.refused_changes(arguments), [""; 0], "{arguments}");
    }
    repository.write("new/templates/job.yaml", job("migrate", "db:2"));
    for arguments in ["new --old old", "new --since HEAD"] {
        let [message] = &repository.refused_changes(arguments)[..] else { panic!("{arguments}") };
        assert!(
            message.contains("\"db:1\" to \"db:2\"") && !message.contains("nonce"),
            "{message}"
        );
    }
}

#[test]
fn a_job_with_a_random_name_is_new_each_time() {
    let name = "migrate-{{ randAlpha 9 | lower }}";
    let repository =
        Repository::committed(&[("Chart.yaml", CHART), ("templates/job.yaml", &job(name, "db:1"))]);
    repository.write("templates/job.yaml", job(name, "db:2"));
    assert_eq!(repository.refused_changes(". --since HEAD"), [""; 0]);
}

#[test]
fn a_forced_flux_kustomization_replaces_what_it_cannot_update() {
    let plain = |image| job("migrate", image).replace("{{ randAlpha 12 | quote }}", "a");
    for (force, refused) in [(false, 1), (true, 0)] {
        let sync = format!(
            "{{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {{name: a}}, \
             spec: {{path: ./jobs, force: {force}, sourceRef: {{name: flux-system}}}}}}"
        );
        let repository =
            Repository::committed(&[("sync.yaml", &sync), ("jobs/job.yaml", &plain("db:1"))]);
        repository.write("jobs/job.yaml", plain("db:2"));
        assert_eq!(repository.refused_changes(". --since HEAD").len(), refused, "force: {force}");
    }
}
