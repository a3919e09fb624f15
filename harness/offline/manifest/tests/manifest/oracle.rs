//! What kubectl and the API server were seen to do.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use pitfall_manifest::{Manifest, ProblemKind};
use serde_json::{Value, json};

use crate::{names, problems, values};

const TESTDATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../testdata");

fn documents(accepted: bool) -> impl Iterator<Item = (Value, Manifest)> {
    let oracle = fs::read(format!("{TESTDATA}/oracles/yaml-documents.json")).unwrap();
    let rows: Vec<Value> = serde_json::from_slice(&oracle).unwrap();
    rows.into_iter().filter(move |row| (row["apply"]["rc"] == 0) == accepted).map(|row| {
        let bytes = match row["input_base64"].as_str() {
            Some(encoded) => BASE64_STANDARD.decode(encoded).unwrap(),
            None => row["input"].as_str().unwrap().into(),
        };
        (row, Manifest::read(bytes))
    })
}

#[test]
fn what_kubectl_accepts_gives_its_objects() {
    for (row, manifest) in documents(true) {
        let summary =
            |object: &Value| json!({"name": object["metadata"]["name"], "spec": object["spec"]});
        let objects: Value = values(&manifest).iter().map(summary).collect();
        assert_eq!(objects, row["apply"]["objects"], "{}", row["name"]);
        let unread = (row["name"] == "document end marker").then_some((ProblemKind::Unread, 8));
        assert_eq!(problems(&manifest), Vec::from_iter(unread), "{}", row["name"]);
    }
}

#[test]
fn what_kubectl_refuses_gives_a_problem_or_the_obvious_reading() {
    use ProblemKind::{Invalid, NotAManifest};
    for (row, manifest) in documents(false) {
        let expected = match row["name"].as_str().unwrap() {
            "alias across documents" => (vec!["a"], vec![(Invalid, 11)]),
            "tab indent" => (vec![], vec![(Invalid, 6)]),
            "separator with content" => (vec!["a"], vec![(NotAManifest, 7)]),
            "top-level array" => (vec![], vec![(NotAManifest, 1)]),
            "utf16le no bom" => (vec![], vec![(Invalid, 1)]),
            "yaml directive" => (vec!["a"], vec![]),
            "nested List" => (vec!["a", "b"], vec![]),
            "only empty" | "empty List" => (vec![], vec![]),
            other => panic!("no expectation for {other}"),
        };
        assert_eq!((names(&manifest), problems(&manifest)), expected, "{}", row["name"]);
    }
}

#[test]
fn recorded_reviews_give_their_requests() {
    let mut count = 0;
    for entry in fs::read_dir(format!("{TESTDATA}/recorded/apiserver")).unwrap() {
        let bytes = fs::read(entry.unwrap().path()).unwrap();
        let recorded = serde_json::from_slice::<Value>(&bytes).unwrap()["request"].take();
        for manifest in [Manifest::read(bytes), Manifest::read(recorded.to_string())] {
            assert_eq!(values(&manifest), [recorded["object"].clone()]);
            let request = manifest.objects[0].request();
            assert_eq!(request.operation.as_str(), recorded["operation"]);
            assert_eq!(request.kind, manifest.objects[0].group_version_kind());
            assert_eq!(request.user, recorded["userInfo"]["username"]);
            assert_eq!(request.old.is_none(), recorded["oldObject"].is_null());
        }
        count += 1;
    }
    assert!(count > 0);
}
