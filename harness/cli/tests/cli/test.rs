use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::guest::{LIST_AND_REPLY, REPLY, Ran, annotated, module, pitfall_in};

const HEAD: &str = "version: 1\npolicy: p\nabout: A test.\n";
const DENIED: &str = "checks: [{input: pod.yaml, verdict: deny, codes: [bad, odd]}]";
const SNAPSHOT: &str = "cases/a/responses.snap";

fn denial() -> Value {
    json!({"accepted": false, "code": 400, "message": "p/bad: one\np/bad: two",
        "warnings": ["p/odd: three"]})
}

/// A folder with one case and its module.
struct Project(TempDir);

impl Project {
    fn new(module: &[u8], case: &str) -> Self {
        let project = Self(TempDir::new().unwrap());
        project.write("artifacts/wasm/p.wasm", module);
        project.write("cases/a/case.yaml", case);
        project.write("cases/a/pod.yaml", "{apiVersion: v1, kind: Pod, metadata: {name: a}}");
        project.write("cases/a/other.yaml", "{apiVersion: v1, kind: Pod, metadata: {name: b}}");
        project.write("cases/a/empty.yaml", "");
        project
    }

    fn denying(checks: &str) -> Self {
        Self::new(&module(REPLY, &denial()), &format!("{HEAD}{checks}"))
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn snapshot(&self) -> Option<String> {
        fs::read_to_string(self.0.path().join(SNAPSHOT)).ok()
    }

    #[track_caller]
    fn expect(&self, arguments: &str, code: i32, text: &str) {
        let Ran { code: got, stdout, stderr } = pitfall_in(self.0.path(), arguments, "");
        let output = stdout + &stderr;
        assert!(got == code && output.contains(text), "exit code {got}:\n{output}");
    }
}

#[test]
fn a_case_passes_once_blessed_and_until_a_message_changes() {
    let project = Project::denying(DENIED);
    project.expect("test", 1, "responses.snap is missing");
    project.expect("test --bless", 0, "blessed ./cases/a");
    let snapshot = "# pod.yaml\nCREATE Pod default/a: deny (400)\n  message: p/bad: one\n  \
        message: p/bad: two\n  warning: p/odd: three\n";
    assert_eq!(project.snapshot().unwrap(), snapshot);
    project.expect("test cases/a/case.yaml cases", 0, "1 passed, 0 failed");

    project.write(SNAPSHOT, snapshot.replace("two", "2"));
    project.expect("test", 1, "-  message: p/bad: 2\n    +  message: p/bad: two");
}

#[test]
fn blessing_cannot_hide_a_wrong_verdict_or_code() {
    for (check, expected) in [
        ("verdict: warn, codes: [bad, odd]", "expected warn [bad, odd], got deny [bad, odd]"),
        ("verdict: deny, codes: [bad]", "expected deny [bad], got deny [bad, odd]"),
        ("verdict: pass", "expected pass, got deny [bad, odd]"),
    ] {
        let project = Project::denying(&format!("checks: [{{input: pod.yaml, {check}}}]"));
        project.expect("test --bless", 1, expected);
        assert_eq!(project.snapshot(), None);
    }
}

#[test]
fn a_module_that_fails_or_oversteps_does_not_pass_for_a_denial() {
    let case = format!("{HEAD}checks: [{{input: pod.yaml, verdict: deny}}]");
    let mutation = json!({"accepted": true, "mutated_object": {}});
    for (module, expected) in [
        (module("unreachable", &denial()), "the module failed on CREATE Pod default/a"),
        (module(LIST_AND_REPLY, &denial()), "looked up v1/Pod, which its metadata lacks"),
        (annotated(&module(REPLY, &mutation)), "its metadata is not mutating"),
    ] {
        Project::new(&module, &case).expect("test --bless", 1, expected);
    }
    Project::denying(&format!("settings: {{a: 1}}\n{DENIED}")).expect("test", 1, "refused its");
}

#[test]
fn only_the_modules_of_the_chosen_cases_are_loaded() {
    let project = Project::denying(DENIED);
    project.write("more/case.yaml", format!("{HEAD}{DENIED}").replace("y: p", "y: q"));
    project.write("more/pod.yaml", "{apiVersion: v1, kind: Pod, metadata: {name: a}}");
    project.expect("test", 2, "needs artifacts/wasm/q.wasm, which is missing");
    project.write("artifacts/wasm/q.wasm", "broken");
    project.expect("test --bless cases", 0, "1 passed");
    project.expect("test cases --modules more", 2, "more/p.wasm, which is missing");
}

#[test]
fn a_path_without_cases_is_an_error() {
    let project = Project::denying(DENIED);
    project.expect("test cases artifacts", 2, "artifacts: no case.yaml is there or below");
    project.expect("test absent", 2, "absent: ");
}

#[test]
fn a_faulty_case_is_refused_with_the_cause() {
    let check = |keys: &str| format!("{HEAD}checks: [{{verdict: pass, {keys}}}]");
    for (case, cause) in [
        (format!("{HEAD}{DENIED}\nseting: 1"), "unknown field `seting`"),
        (format!("{HEAD}{DENIED}\nnovel: 1").replace("n: 1", "n: 2"), "version is 2"),
        (DENIED.into(), "`version: 1` is missing"),
        (format!("{HEAD}{DENIED}").replace("y: p", "y: ../p"), "without its folder"),
        (format!("{HEAD}checks: []"), "checks is empty"),
        (check("input: pod.yaml, code: []"), "checks[0].code: unknown field"),
        (check("input: pod.yaml, codes: [a], nearMiss: [a]"), "a in both codes and nearMiss"),
        (check("input: absent.yaml"), "absent.yaml: "),
        (check("input: empty.yaml"), "empty.yaml: holds no object"),
        (check("input: pod.yaml, old: other.yaml"), "other.yaml: no object has the kind"),
    ] {
        Project::new(&module(REPLY, &denial()), &case).expect("test", 2, cause);
    }
}

#[test]
fn a_verdict_in_files_is_held_to_the_linked_policy_and_needs_no_module() {
    let case = |checks: &str| {
        let project = Project::new(
            b"",
            &format!("version: 1\npolicy: disruption-budgets\nabout: A.\n{checks}"),
        );
        let budget = "{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: a}, \
                      spec: {selector: {}}}";
        project.write("cases/a/budget.yaml", budget);
        project
    };
    let right = case("checks: [{input: budget.yaml, codes: [no-number], files: {verdict: deny}}]");
    right.expect("test", 1, "reports.snap is missing");
    right.expect("test --bless", 0, "blessed");
    right.expect("test", 0, "1 passed");
    assert_eq!(right.snapshot(), None);

    let wrong = case("checks: [{input: budget.yaml, audit: {verdict: pass}}]");
    wrong.expect("test --bless", 1, "(budget.yaml, audit): expected pass, got deny [no-number]");
    case("checks: [{input: budget.yaml}]").expect("test", 2, "needs `verdict`, `files` or `audit`");
    Project::denying("checks: [{input: pod.yaml, files: {verdict: pass}}]").expect(
        "test",
        2,
        "need a built-in policy",
    );
}
