use pitfall_check::Role::{Context, Old, Subject};
use pitfall_check::{Inputs, Outcome};
use pitfall_sdk::Level;
use serde_json::json;

use crate::toy::{LOOKUPS_MADE, check, check_with, inputs, object, seen};

fn pods(count: usize) -> Inputs {
    let pods: String = (0..count).map(|n| object("Pod", &format!("p{n}"), "x")).collect();
    inputs(&[(Subject, "pods.yaml", &pods)])
}

fn reasons(outcome: &Outcome) -> Vec<&str> {
    outcome.skipped.iter().map(|skipped| skipped.reason.as_str()).collect()
}

#[test]
fn lookups_see_subjects_and_context_but_no_old_objects() {
    let subjects = object("Pod", "p", "x") + &object("Namespace", "a", "subject");
    let outcome = check(&inputs(&[
        (Subject, "new.yaml", &subjects),
        (
            Context,
            "context.yaml",
            &(object("Namespace", "b", "context") + &object("Pod", "q", "x")),
        ),
        (Old, "old.yaml", &object("Namespace", "c", "old")),
    ]));
    assert_eq!((outcome.objects, seen(&outcome)), (2, vec![r#"["subject", "context"]"#]));
}

#[test]
fn subjects_replace_their_context_and_stay_alternatives_to_each_other() {
    let outcome = check(&inputs(&[
        (Subject, "pod.yaml", &object("Pod", "p", "x")),
        (Subject, "dev.yaml", &object("Namespace", "stray/a", "dev")),
        (Subject, "copy.yaml", &object("Namespace", "stray/a", "dev")),
        (Subject, "prod.yaml", &object("Namespace", "stray/a", "prod")),
        (Context, "dump.yaml", &object("Namespace", "a", "stored")),
    ]));
    assert_eq!(seen(&outcome), [r#"["dev", "prod"]"#]);
}

#[test]
fn a_kind_that_was_not_supplied_is_skipped_once() {
    let outcome = check_with(r#"{"onError": "deny"}"#, &pods(3));
    assert_eq!((seen(&outcome), reasons(&outcome)), (vec![], vec!["no Namespace was supplied"]));
}

#[test]
fn in_a_cluster_a_kind_without_objects_is_an_answer() {
    let mut inputs = pods(1);
    inputs.mark_complete();
    let outcome = check(&inputs);
    assert_eq!((seen(&outcome), reasons(&outcome)), (vec!["[]"], vec![]));
}

#[test]
fn a_forbidden_kind_is_skipped_unless_errors_deny() {
    let mut inputs = pods(2);
    inputs.mark_unavailable("", "Namespace", "forbidden");
    let outcome = check(&inputs);
    assert_eq!(reasons(&outcome), ["looking up namespaces failed: forbidden"]);
    assert!(outcome.findings.is_empty());
    assert_eq!(check_with(r#"{"onError": "deny"}"#, &inputs).count(Level::Deny), 2);
}

#[test]
fn an_unreadable_neighbour_is_told_once_and_on_no_other_object() {
    let pods = object("Pod", "p", "x") + &object("Pod", "q", "x");
    let namespaces = object("Namespace", "a", "[]") + &object("Namespace", "b", "read");
    let inputs = inputs(&[(Subject, "pods.yaml", &pods), (Context, "context.yaml", &namespaces)]);
    let outcome = check_with(r#"{"onError": "deny"}"#, &inputs);
    assert_eq!(seen(&outcome), [r#"["read"]"#; 2]);
    assert_eq!(
        reasons(&outcome),
        [r#"Namespace "a" could not be read (mark is a list where a string belongs)"#]
    );
}

#[test]
fn what_a_policy_derives_is_built_once_for_the_run() {
    let mut inputs = pods(100);
    inputs.mark_complete();
    let before = LOOKUPS_MADE.get();
    assert_eq!(check(&inputs).findings.len(), 100);
    assert_eq!(LOOKUPS_MADE.get() - before, 1);
}

#[test]
fn a_stored_object_has_no_file_and_no_line() {
    let mut inputs = Inputs::default();
    let stored = json!({"apiVersion": "a/v1", "kind": "K", "metadata": {"name": "n"}, "mark": "x"});
    inputs.add_stored(Subject, stored.to_string()).unwrap();
    assert!(inputs.add_stored(Subject, "{}".into()).is_err());
    assert_eq!(
        json!(check(&inputs)),
        json!({"objects": 1, "skipped": [], "errors": [], "units": [], "findings": [{
            "policy": "toy", "code": "seen", "level": "warn", "path": "mark",
            "message": "mark new", "remedy": "", "file": null, "line": null, "related": [],
            "column": null, "fingerprint": null, "unit": null, "sharedWith": [],
            "object": {"apiVersion": "a/v1", "kind": "K", "namespace": null, "name": "n"},
        }]})
    );
}
