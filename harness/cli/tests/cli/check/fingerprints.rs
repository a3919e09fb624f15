use super::{Repository, bad, json, labelled};
use crate::guest::Ran;

fn fingerprints(ran: &Ran) -> Vec<String> {
    let report = json(ran);
    let findings = report["findings"].as_array().unwrap().iter();
    findings.map(|found| found["fingerprint"].as_str().unwrap().into()).collect()
}

/// Code scanning services store it, so this value holds for every release.
#[test]
fn it_depends_on_no_folder_line_or_wording() {
    const STORED: &str = "19172ca3625abba9fff4a6158bd913d4";
    let repository = Repository::with(&[(".git/HEAD", "")]);
    for text in [bad(), format!("# moved\n{}", labelled("1.10").replace("/v1", "/v2"))] {
        repository.write("apps/a.yaml", text);
        for (folder, path) in [("", "."), ("apps", "a.yaml"), ("apps", "..")] {
            let ran = repository.check_in(folder, &format!("{path} --format json"));
            assert_eq!(fingerprints(&ran), [STORED]);
        }
    }
    let log = json(&repository.check(". --format sarif"));
    let expected = serde_json::json!({"pitfall/v1": STORED});
    assert_eq!(log["runs"][0]["results"][0]["partialFingerprints"], expected);
}

#[test]
fn outside_a_repository_too_and_no_two_are_equal() {
    let twice = [bad(), bad()].join("---\n");
    let repository = Repository::with(&[("a/x.yaml", &twice), ("b/x.yaml", &bad())]);
    let all = fingerprints(&repository.check(". --format json"));
    assert_eq!(std::collections::BTreeSet::from_iter(&all).len(), 3);
    for folder in ["a", "b"] {
        assert_eq!(fingerprints(&repository.check_in(folder, ".. --format json")), all);
    }
}
