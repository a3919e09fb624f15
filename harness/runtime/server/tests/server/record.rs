use std::fs;
use std::path::Path;
use std::sync::Arc;

use pitfall_cases::{Case, Verdict};
use pitfall_host::cluster::Manifests;
use pitfall_host::{AdmissionRequest, Host, Limits};
use serde_json::json;

use crate::fixture::*;

/// Sends the requests, and holds that each recorded case passes as it is.
fn record(setup: Setup, policy: &str, requests: &[AdmissionRequest]) -> (Running, Vec<Case>) {
    let folder = setup.folder.path().join("cases");
    let mut server = setup.with(|config| config.record = Some(folder.clone())).start();
    requests.iter().for_each(|request| drop(server.validate(policy, request)));
    server.stop();
    let cases = Case::load_all(&folder).unwrap();
    let module = Host::new().unwrap().load(&server.setup.module(policy)).unwrap();
    for case in &cases {
        let limits = Limits { deadline: DEADLINE, ..Limits::default() };
        assert_eq!(case.run(&module, limits).unwrap().problems, [""; 0]);
    }
    (server, cases)
}

fn all_text(folder: &Path) -> String {
    let files = fs::read_dir(folder).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn a_review_becomes_one_case_with_what_was_looked_up() {
    let gatekeeper = json!({
        "apiVersion": "apps/v1", "kind": "Deployment",
        "metadata": {
            "name": "gatekeeper", "namespace": "gatekeeper-system",
            "labels": {"gatekeeper.sh/operation": "webhook", "gatekeeper.sh/system": "yes"},
        },
        "spec": {"template": {"spec": {"containers": [
            {"name": "manager", "args": ["--operation=webhook", "--exempt-namespace=dns"]},
        ]}}},
    });
    let labelled = creating(json!({
        "apiVersion": "v1", "kind": "Namespace",
        "metadata": {"name": "shop", "labels": {"admission.gatekeeper.sh/ignore": "yes"}},
    }));
    let again = AdmissionRequest { uid: "another".into(), ..labelled.clone() };
    let setup = Setup::new()
        .with_built("gatekeeper-exemptions")
        .with(|config| config.cluster = Arc::new(Manifests::new([gatekeeper])));

    let (_server, cases) = record(setup, "gatekeeper-exemptions", &[labelled, again]);
    assert_eq!(cases.len(), 1);
    assert_eq!(cases[0].trials[0].check.verdict, Some(Verdict::Deny));
    assert!(all_text(&cases[0].folder).contains("--exempt-namespace=dns"));
}

#[test]
fn no_secret_data_is_written() {
    let applied = json!({"kubectl.kubernetes.io/last-applied-configuration": "hunter2"});
    let secret = json!({
        "apiVersion": "v1", "kind": "Secret",
        "metadata": {"name": "../db", "annotations": applied},
        "data": {"password": "hunter2"}, "stringData": {"other": "hunter2"},
    });
    let misspelt = json!({"kind": "secret", "data": {"password": "hunter2"}});
    let wrapper = json!({
        "apiVersion": "example.com/v1", "kind": "../Bundle",
        "metadata": {"name": "db", "annotations": applied},
        "spec": {"resources": [secret, misspelt]},
    });
    let update = AdmissionRequest::for_object(secret.clone(), Some(secret), "alice");

    let (_server, cases) = record(Setup::new(), "accepts", &[update, creating(wrapper)]);
    assert_eq!(cases.len(), 2);
    for case in cases {
        let text = all_text(&case.folder);
        assert!(text.contains("password") && !text.contains("hunter2"), "{text}");
    }
}
