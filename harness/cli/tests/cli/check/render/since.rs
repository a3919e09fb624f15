use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::{CHART, TEMPLATE, Tools, deployment};
use crate::check::{Repository, assert_holds, bad, expect, good, places};
use crate::guest::pitfall_with;

impl Repository {
    fn git(&self, line: &str) {
        let mut git = Command::new("git");
        git.current_dir(self.path("")).env("GIT_CONFIG_GLOBAL", "/dev/null");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        let output = git.args(line.split(' ')).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    fn commit(&self) {
        self.git("add --all");
        self.git("commit --message change");
    }

    pub(super) fn committed(files: &[(&str, &str)]) -> Self {
        let repository = Self::with(files);
        repository.git("init --initial-branch main");
        repository.commit();
        repository
    }
}

/// A chart, two overlays and a loose file, each with an old fault; and a broken manifest.
fn faulty() -> Repository {
    Repository::committed(&[
        ("loose/a.yaml", &bad()),
        ("loose/broken.yaml", "apiVersion: v1\nkind: [\n"),
        ("web/Chart.yaml", CHART),
        ("web/values.yaml", "labels: {old: true}"),
        ("web/templates/settings.yaml", TEMPLATE),
        ("base/kustomization.yaml", "resources: [web.yaml]"),
        ("base/web.yaml", &deployment("old: true")),
        ("east/kustomization.yaml", "namespace: east\nresources: [../base]"),
        ("west/kustomization.yaml", "namespace: west\nresources: [../base]"),
    ])
}

fn tools() -> Tools {
    Tools::only(&["helm", "kustomize", "git"])
}

#[test]
fn without_a_change_nothing_is_rendered_or_reported() {
    let tools = tools();
    assert_eq!(
        places(&tools.check(&faulty(), ". --since HEAD --format json --fail-on-skipped")),
        expect(0, &[])
    );
    assert_eq!(tools.renders(), 0);
}

#[test]
fn the_copy_of_the_revision_is_removed() {
    let repository = Repository::committed(&[("a.yaml", &good())]);
    repository.write("a.yaml", bad());
    let scratch = TempDir::new().unwrap();
    let variables = [("TMPDIR", scratch.path().as_os_str())];
    let ran = pitfall_with(&variables, &repository.path(""), "check . --since HEAD", "");
    assert_eq!((ran.code, scratch.path().read_dir().unwrap().count()), (1, 0));
}

#[test]
fn only_the_touched_unit_is_rendered_and_only_its_new_fault_is_told() {
    let (repository, tools) = (faulty(), tools());
    repository.write("web/values.yaml", "labels: {old: true, new: true}");
    let report = crate::check::json(&tools.check(&repository, ". --since HEAD --format json"));
    let findings = report["findings"].as_array().unwrap();
    assert_eq!((findings.len(), tools.renders()), (1, 2));
    assert_eq!(
        (&findings[0]["path"], &findings[0]["level"]),
        (&"metadata.labels.new".into(), &"deny".into())
    );
    assert_eq!(report["units"][0]["reason"], "the change does not touch it");
}

#[test]
fn a_change_to_a_base_touches_its_overlays_from_any_folder() {
    let repository = faulty();
    repository.write("base/web.yaml", format!("\n{}", deployment("old: true\n        new: true")));
    assert_eq!(repository.places(". --since HEAD"), expect(1, &["base/web.yaml:13"]));
    let ran = repository.check_in("east", ". --since main --format json");
    assert_eq!(places(&ran), expect(1, &["../base/web.yaml:13"]));
}

#[test]
fn a_moved_file_keeps_its_fault_and_a_copy_brings_one() {
    let repository = faulty();
    fs::rename(repository.path("loose/a.yaml"), repository.path("loose/b.yaml")).unwrap();
    assert_eq!(repository.places(". --since HEAD"), expect(0, &[]));
    repository.write("loose/a.yaml", bad());
    assert_eq!(repository.places(". --since HEAD"), expect(1, &["loose/b.yaml:6"]));
    assert_eq!(repository.places("loose/a.yaml --since HEAD"), expect(0, &[]));
}

#[test]
fn what_the_other_branch_has_mended_since_is_not_brought_by_this_one() {
    let repository = faulty();
    repository.git("branch topic");
    repository.write("loose/a.yaml", good());
    repository.commit();
    repository.git("checkout topic");
    assert_eq!(repository.places(". --since main"), expect(0, &[]));
}

#[test]
fn a_changed_variable_touches_the_unit_that_uses_it() {
    let flux = |tier: &str| {
        format!(
            "{{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {{name: a}}, spec: \
             {{path: apps, sourceRef: {{name: fleet}}, postBuild: {{substitute: {{TIER: '{tier}'}}}}}}}}"
        )
    };
    let repository = Repository::committed(&[
        ("flux.yaml", &flux("web")),
        ("apps/web.yaml", &deployment("tier: ${TIER}")),
    ]);
    repository.write("flux.yaml", flux("1"));
    assert_eq!(repository.places(". --since HEAD"), expect(1, &["apps/web.yaml:11"]));
}

#[test]
fn a_random_value_and_an_ignored_file_are_no_change() {
    let random = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a-{{ randAlpha 9 | lower }}, labels: {a: true}}}";
    let repository = Repository::committed(&[
        (".gitignore", "*.tpl"),
        ("Chart.yaml", CHART),
        ("templates/_helpers.tpl", "{{ define \"nothing\" }}{{ end }}"),
        ("templates/a.yaml", &format!("{random}\n{{{{ include \"nothing\" . }}}}")),
    ]);
    repository.write("values.yaml", "unused: 1");
    assert_eq!(repository.places(". --since HEAD"), expect(0, &[]));
    assert_holds(
        &repository.check(". --since HEAD").stdout,
        "Left out 1 finding from before the change.",
    );
}

#[test]
fn a_revision_that_cannot_be_had_is_an_error() {
    for (repository, arguments, error) in [
        (faulty(), ". --since nowhere", "\"nowhere\" is no commit here"),
        (faulty(), ". --since=--all", "\"--all\" is no commit here"),
        (faulty(), "- --since HEAD", "git has no earlier state of standard input"),
        (Repository::with(&[("a.yaml", &good())]), ". --since HEAD", "this is no git repository"),
    ] {
        let ran = repository.check(arguments);
        assert_eq!(ran.code, 2);
        assert_holds(&ran.stderr, error);
    }
}

#[test]
fn a_fault_that_is_mended_in_one_place_and_made_in_another_is_new() {
    let repository = Repository::committed(&[("dev/a.yaml", &bad()), ("prod/a.yaml", &good())]);
    repository.write("dev/a.yaml", good());
    repository.write("prod/a.yaml", bad());
    assert_eq!(repository.places(". --since HEAD"), expect(1, &["prod/a.yaml:6"]));
}

#[test]
fn a_broken_manifest_may_move_and_a_second_one_is_new() {
    let repository = faulty();
    let broken = repository.read("loose/broken.yaml");
    fs::rename(repository.path("loose/broken.yaml"), repository.path("moved.yaml")).unwrap();
    assert_eq!(repository.check(". --since HEAD").code, 0);
    repository.write("moved.yaml", format!("{broken}---\n{broken}"));
    assert_eq!(repository.places(". --since HEAD").1.len(), 1);
}

#[test]
fn a_new_hash_in_a_generated_name_is_no_new_object() {
    let generator = |mode| {
        format!(
            "configMapGenerator: [{{name: a, literals: [mode={mode}], options: {{labels: {{a: b c}}}}}}]"
        )
    };
    let repository = Repository::committed(&[("kustomization.yaml", &generator("fast"))]);
    repository.write("kustomization.yaml", generator("slow"));
    assert_eq!([".", ". --since HEAD"].map(|arguments| repository.check(arguments).code), [1, 0]);
}
