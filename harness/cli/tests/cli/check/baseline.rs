use super::{Repository, assert_holds, bad, expect, good, labelled};

const OUTDATED: &str = "no longer matches";

/// Two faults, both accepted in `known.json`.
fn accepted() -> Repository {
    let repository = Repository::with(&[("apps/a.yaml", &bad()), ("other/b.yaml", &bad())]);
    let ran = repository.check(". --write-baseline known.json");
    let said = "Accepted 2 findings in the baseline.\nChecked 2 objects in 2 files: no findings.\n";
    assert_eq!((ran.code, ran.stdout.as_str()), (0, said));
    repository
}

#[test]
fn the_file_has_a_version_and_a_line_for_each_finding() {
    let expected = r#"{
  "version": 1,
  "findings": [
    {"file":"apps/a.yaml","object":"Widget.example.com/w","code":"selector-values/not-a-string","field":"metadata.labels.a"},
    {"file":"other/b.yaml","object":"Widget.example.com/w","code":"selector-values/not-a-string","field":"metadata.labels.a"}
  ]
}
"#;
    assert_eq!(accepted().read("known.json"), expected);
}

#[test]
fn what_is_accepted_may_move_and_only_what_is_new_fails() {
    let repository = accepted();
    repository.write("apps/a.yaml", format!("# moved\n\n{}", labelled("1.10")));
    for (folder, arguments) in
        [("", ". --baseline known.json"), ("apps", ".. --baseline ../known.json")]
    {
        let ran = repository.check_in(folder, arguments);
        assert!(ran.code == 0 && !ran.stdout.contains(OUTDATED), "{}", ran.stdout);
        assert_holds(&ran.stdout, "Accepted 2 findings in the baseline.");
    }
    repository.write("apps/a.yaml", format!("{}    b: on\n---\n{}", bad(), bad()));
    repository.write("copy/a.yaml", bad());
    let new = expect(1, &["apps/a.yaml:7", "apps/a.yaml:14", "copy/a.yaml:6"]);
    assert_eq!(repository.places(". --baseline known.json --policy selector-values"), new);
}

#[test]
fn an_item_is_known_by_its_name_and_not_its_position() {
    let pod = |names: &[&str]| {
        let containers = names.iter().map(|name| {
            format!("  - {{name: {name}, image: a, securityContext: {{runAsNonRoot: true, runAsUser: 0}}}}\n")
        });
        "apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec:\n  containers:\n".to_owned()
            + &String::from_iter(containers)
    };
    let repository = Repository::with(&[("a.yaml", &pod(&["old"]))]);
    repository.check(". --write-baseline known.json");
    repository.write("a.yaml", pod(&["new", "old"]));
    assert_eq!(repository.places(". --baseline known.json").1, ["a.yaml:6"]);
}

#[test]
fn in_a_repository_the_file_may_lie_anywhere() {
    let repository = Repository::with(&[("one/.git/HEAD", ""), ("two/.git/HEAD", "")]);
    for checkout in ["one", "two"] {
        repository.write(&format!("{checkout}/apps/a.yaml"), bad());
    }
    repository.check("one --write-baseline known.json");
    // As an editor on Windows saves it.
    repository.write(
        "two/apps/known.json",
        format!("\u{feff}{}", repository.read("known.json").replace('\n', "\r\n")),
    );
    assert_eq!(repository.check_in("two/apps", ". --baseline known.json").code, 0);
}

#[test]
fn an_entry_is_called_outdated_only_by_a_run_that_could_find_its_fault() {
    let repository = accepted();
    let outdated = |arguments: &str| {
        let ran = repository.check(&format!("{arguments} --baseline known.json"));
        ran.stdout.matches(OUTDATED).count()
    };
    repository.write("apps/a.yaml", good());
    let ran = repository.check(". --baseline known.json");
    assert_eq!(ran.code, 0);
    assert_holds(&ran.stdout, "known.json:4");
    assert_eq!(
        [".", "apps/a.yaml", "other", ". --policy cgroup-driver"].map(outdated),
        [1, 1, 0, 0]
    );
    repository.write("apps/a.yaml", "apiVersion: [");
    assert_eq!(outdated("."), 0);
    std::fs::remove_file(repository.path("apps/a.yaml")).unwrap();
    assert_eq!([".", "other"].map(outdated), [1, 0]);
}

#[test]
fn writing_again_drops_what_is_mended_and_keeps_what_was_not_looked_at() {
    let repository = accepted();
    let before = repository.read("known.json");
    for arguments in [".", "apps", ". --policy cgroup-driver", "missing", ". --baseline known.json"]
    {
        repository.check(&format!("{arguments} --write-baseline known.json"));
        assert_eq!(repository.read("known.json"), before, "{arguments}");
    }
    repository.write("apps/a.yaml", good());
    repository.check("apps --write-baseline known.json");
    let after = repository.read("known.json");
    assert!(!after.contains("apps/") && after.contains("other/"), "{after}");
}

#[test]
fn a_file_that_is_no_baseline_is_refused_and_never_overwritten() {
    let repository = accepted();
    let known = repository.read("known.json");
    for (text, cause) in [
        (r#"{"version": 2, "rules": {}}"#, "reads version 1 of a baseline, not 2"),
        (&good(), "it is no baseline"),
        (&known.replace("\"field\"", "\"feld\""), "the entry at line 4 is damaged"),
    ] {
        repository.write("x", text);
        for flag in ["--baseline", "--write-baseline"] {
            let ran = repository.check(&format!("apps {flag} x"));
            assert_eq!((ran.code, repository.read("x")), (2, text.into()));
            assert_holds(&ran.stderr, cause);
        }
    }
    assert_holds(&repository.check(". --baseline gone").stderr, "cannot read the baseline gone");
    assert_holds(&repository.check(". --write-baseline no/x").stderr, "cannot write the baseline");
}

#[test]
fn it_holds_no_value() {
    let secret = "{apiVersion: v1, kind: Secret, metadata: {name: s, labels: {a: &pin 987654}}, \
                  stringData: {pin: *pin, word: hunter2}}";
    let repository = Repository::with(&[("a.yaml", secret)]);
    repository.check(". --write-baseline known.json");
    let known = repository.read("known.json");
    assert_holds(&known, "Secret/s");
    assert!(!known.contains("987654") && !known.contains("hunter2"), "{known}");
}

#[test]
fn a_run_on_one_folder_keeps_the_entries_that_need_another() {
    let object = |kind: &str, rest: &str| {
        format!("{{apiVersion: machineconfiguration.openshift.io/v1, kind: {kind}, {rest}}}")
    };
    let selector = "spec: {machineConfigPoolSelector: {matchLabels: {size: small}}}";
    let config = object("KubeletConfig", &format!("metadata: {{name: a}}, {selector}"));
    let pool = object("MachineConfigPool", "metadata: {name: worker, labels: {size: large}}");
    let repository = Repository::with(&[("apps/a.yaml", &config), ("pools/worker.yaml", &pool)]);
    repository.check(". --write-baseline known.json");
    let whole = repository.read("known.json");
    assert_holds(&whole, "no-pool");
    repository.check("apps --write-baseline known.json");
    assert_eq!(repository.read("known.json"), whole);
}

#[test]
fn a_repository_within_the_baselines_own_does_not_change_its_paths() {
    for (git, content) in [("lib/.git", "gitdir: ../.git/modules/lib"), ("lib/.git/HEAD", "")] {
        let files =
            [(".git/HEAD", ""), (git, content), ("apps/a.yaml", &bad()), ("lib/b.yaml", &bad())];
        let repository = Repository::with(&files);
        repository.check("apps lib --write-baseline known.json");
        let whole = repository.read("known.json");
        repository.check("lib --write-baseline known.json");
        assert_eq!(repository.read("known.json"), whole);
        assert_eq!(repository.check("lib apps --baseline known.json").code, 0);
    }
}
