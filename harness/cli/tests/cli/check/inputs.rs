use std::path::Path;

use super::{Repository, assert_holds, bad, expect, good, json, places};
use crate::guest::pitfall_in;

const VALUES: &str = "replicas: 3\n";

#[test]
fn the_exit_code_follows_the_weightiest_finding() {
    let repository = Repository::with(&[("good.yaml", &good()), ("bad.yaml", &bad())]);
    assert_eq!(repository.places("good.yaml --fail-on warn"), expect(0, &[]));
    assert_eq!(repository.places("good.yaml bad.yaml"), expect(1, &["bad.yaml:6"]));
    assert_eq!(repository.places("bad.yaml --policy cgroup-driver"), expect(0, &[]));
    // A fault that the old object had too is a warning.
    assert_eq!(repository.places("bad.yaml --old bad.yaml"), expect(0, &["bad.yaml:6"]));
    assert_eq!(repository.check("bad.yaml --old bad.yaml --fail-on warn").code, 1);
    assert_holds(&repository.check("bad.yaml --old bad.yaml").stdout, "older than this update");
    assert_eq!(repository.check("bad.yaml --old good.yaml").code, 1);
    assert_eq!(repository.places("good.yaml --context bad.yaml"), expect(0, &[]));
}

#[test]
fn a_bad_file_hides_nothing_and_does_not_pass() {
    let broken = format!("a: [\n---\n{}", bad());
    let repository = Repository::with(&[("a.yaml", &broken), ("b.yaml", &bad())]);
    let (code, places) = repository.places(". missing.yaml");
    assert_eq!((code, &places[..2]), (2, &["a.yaml:8".to_owned(), "b.yaml:6".to_owned()][..]));
    assert!(places[2].starts_with("error a.yaml:"), "{places:?}");
    assert_eq!(places[3], "error missing.yaml:null");
    assert_eq!(repository.check("b.yaml --context missing.yaml").code, 2);
}

#[test]
fn a_folder_is_read_as_git_sees_it_and_each_file_once() {
    let repository = Repository::with(&[(".gitignore", "build/\n"), ("sub/.gitignore", "*.json")]);
    for name in
        ["a.YML", ".deploy/b.yaml", "build/c.yaml", "sub/d.json", "sub/build/e.yaml", "f.txt"]
    {
        repository.write(name, bad());
    }
    let expected = expect(1, &[".deploy/b.yaml:6", "a.YML:6"]);
    assert_eq!(repository.places(". a.YML ./.deploy"), expected);
    repository.write(".git/g.yaml", bad());
    assert_eq!(repository.places("."), expected);
    assert_eq!(repository.places("build f.txt"), expect(1, &["build/c.yaml:6", "f.txt:6"]));
}

#[test]
fn an_ignore_rule_that_cannot_be_read_is_no_input_error() {
    let repository = Repository::with(&[("apps/a.yaml", &bad()), ("apps/b.yaml", &bad())]);
    for rule in [&b"build\\"[..], b"[z-a]\n{old", b"# caf\xe9"] {
        repository.write(".gitignore", [b"b.yaml\n", rule].concat());
        for folder in [".", "apps"] {
            assert_eq!(repository.places(folder), expect(1, &["apps/a.yaml:6"]), "{rule:?}");
        }
    }
}

#[test]
fn ignore_rules_above_the_repository_do_not_count() {
    let repository =
        Repository::with(&[(".gitignore", "*"), ("own/.git/HEAD", ""), ("own/a.yaml", &bad())]);
    assert_eq!(repository.places("own"), expect(1, &["own/a.yaml:6"]));
}

#[cfg(unix)]
#[test]
fn links_are_read_once_and_loops_are_not_followed() {
    let repository = Repository::with(&[("real.yaml", &bad())]);
    for (target, name) in [("real.yaml", "link.yaml"), (".", "loop"), ("gone", "dangling.yaml")] {
        std::os::unix::fs::symlink(target, repository.path(name)).unwrap();
    }
    assert_eq!(repository.places("."), expect(2, &["real.yaml:6", "error dangling.yaml:null"]));
}

#[cfg(unix)]
#[test]
fn a_link_to_a_folder_is_followed_if_it_is_named() {
    let repository = Repository::with(&[("releases/2/a.yaml", &bad())]);
    std::os::unix::fs::symlink("releases/2", repository.path("current")).unwrap();
    assert_eq!(repository.places("current"), expect(1, &["current/a.yaml:6"]));
}

#[test]
fn input_without_an_object_is_an_error() {
    let repository = Repository::with(&[("empty.yaml", "# nothing\n"), ("values.yaml", VALUES)]);
    for arguments in ["empty.yaml", ".", "-"] {
        let ran = repository.check(arguments);
        assert_eq!(ran.code, 2);
        assert_holds(&ran.stdout, "found no Kubernetes object");
    }
}

#[test]
fn context_or_old_objects_that_are_empty_get_a_note() {
    let repository = Repository::with(&[("empty.yaml", ""), ("a.yaml", &good())]);
    for (arguments, is_noted) in
        [("--old empty.yaml", true), ("--context empty.yaml", true), ("--old .", false)]
    {
        let ran = repository.check(&format!("a.yaml {arguments}"));
        assert_eq!(
            (ran.code, ran.stdout.contains("to compare with")),
            (0, is_noted),
            "{arguments}"
        );
    }
}

#[test]
fn standard_input_is_read_once() {
    let repository = Repository::with(&[("bad.yaml", &bad())]);
    let run = |line| pitfall_in(&repository.path(""), line, &bad());
    assert_eq!(places(&run("check - - --format json")), expect(1, &["<stdin>:6"]));
    assert_eq!(run("check bad.yaml --old -").code, 0);
    let ran = run("check - --old -");
    assert_eq!(ran.code, 2);
    assert_holds(&ran.stderr, "only once");
}

#[test]
fn a_policy_for_updates_is_listed_as_skipped_without_an_old_object() {
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: p}}";
    let repository = Repository::with(&[("pod.yaml", pod)]);
    let skipped = |arguments: &str| {
        let ran =
            repository.check(&format!("--policy toleration-updates --format json {arguments}"));
        json(&ran)["skipped"].as_array().unwrap().len()
    };
    assert_eq!((skipped("pod.yaml"), skipped("pod.yaml --old pod.yaml")), (1, 0));
}

#[test]
fn every_recorded_review_is_read() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/recorded/apiserver");
    let report = json(&pitfall_in(&root, "check . --format json", ""));
    assert_eq!(report["errors"], serde_json::json!([]));
    assert_eq!(report["objects"], root.read_dir().unwrap().count());
}

#[test]
fn each_example_shows_its_pitfall() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    let ran = pitfall_in(&root, "check . --format json", "");
    let found: Vec<_> = (json(&ran)["findings"].as_array().unwrap().iter())
        .map(|found| ["file", "policy"].map(|key| found[key].as_str().unwrap()).join(" "))
        .collect();
    assert_eq!(
        found,
        [
            "1-boolean-label.yaml selector-values",
            "2-pod-mutator.yaml pod-mutators",
            "3-webhook-deadlock.yaml webhook-deadlock",
            "4-missed-pool.yaml kubeletconfig-pools",
            "5-cgroup-driver.yaml cgroup-driver",
            "everyday/blocked-drain.yaml disruption-budgets",
            "everyday/key-written-twice.yaml manifest-sources",
            "everyday/memory-in-millibytes.yaml quantities",
            "everyday/missing-config-key.yaml missing-references",
            "everyday/newline-in-password.yaml secret-values",
            "everyday/root-init-container.yaml pod-startup",
            "everyday/service-without-pods.yaml service-backends",
        ]
    );
    assert_eq!(ran.code, 1);
}
