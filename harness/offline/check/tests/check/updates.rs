use pitfall_check::Role::{Old, Subject};

use crate::toy::{check, inputs, object, seen};

/// The mark of the one of `old` that a Widget named `name` replaces.
fn replaced(name: &str, old: &[(&str, &str)]) -> String {
    let old: String = old.iter().map(|(name, mark)| object("Widget", name, mark)).collect();
    let new = object("Widget", name, "x");
    seen(&check(&inputs(&[(Subject, "new.yaml", &new), (Old, "old.yaml", &old)]))).concat()
}

#[test]
fn an_object_replaces_the_old_one_with_its_identity() {
    assert_eq!(replaced("a/w", &[("b/w", "other"), ("a/w", "same"), ("a/v", "other")]), "same");
    assert_eq!(replaced("a/w", &[("b/w", "other")]), "new");
}

#[test]
fn a_missing_namespace_matches_only_where_it_is_unambiguous() {
    assert_eq!(replaced("w", &[("a/w", "dumped")]), "dumped");
    assert_eq!(replaced("a/w", &[("w", "bare")]), "bare");
    assert_eq!(replaced("w", &[("a/w", "one"), ("b/w", "two")]), "new");
}

#[test]
fn an_object_without_a_name_is_always_new() {
    assert_eq!(replaced("a/", &[("a/", "generated")]), "new");
}

#[test]
fn an_overlay_replaces_the_one_in_the_same_place() {
    let widget = |mark| object("Widget", "w", mark);
    let outcome = check(&inputs(&[
        (Subject, "dev/w.yaml", &widget("x")),
        (Subject, "prod/w.yaml", &widget("x")),
        (Old, "base/prod/w.yaml", &widget("prod")),
        (Old, "base/dev/w.yaml", &widget("dev")),
    ]));
    assert_eq!(seen(&outcome), ["dev", "prod"]);
}

#[test]
fn an_old_file_has_one_successor() {
    let widget = |mark| object("Widget", "w", mark);
    let (same, edited) = (widget("old"), widget("edited"));
    // The findings come in the order of the new files' names.
    for (old, [first, second], expected) in [
        ("base/b/w.yaml", [("a/w.yaml", &same), ("b/w.yaml", &edited)], ["new", "old"]),
        ("base/w.yaml", [("a/w.yaml", &same), ("w.yaml", &edited)], ["new", "old"]),
        ("base/gone/w.yaml", [("a/w.yaml", &edited), ("b/w.yaml", &same)], ["new", "old"]),
        ("base/gone/w.yaml", [("a/w.yaml", &same), ("b/w.yaml", &same)], ["old", "new"]),
    ] {
        let files =
            [(Subject, first.0, &**first.1), (Subject, second.0, second.1), (Old, old, &same)];
        assert_eq!(seen(&check(&inputs(&files))), expected, "{files:?}");
    }
}

#[test]
fn any_overlay_may_replace_what_a_cluster_holds() {
    let widget = object("Widget", "w", "x");
    let dumped = object("Widget", "w", "dumped").replace("name:", "resourceVersion: '1', name:");
    let files =
        [(Subject, "a/w.yaml", &*widget), (Subject, "b/w.yaml", &widget), (Old, "dump", &dumped)];
    assert_eq!(seen(&check(&inputs(&files))), ["dumped", "dumped"]);
}

#[test]
fn a_recorded_review_keeps_its_own_old_object() {
    let widget = |mark| serde_json::json!({"metadata": {"name": "w"}, "mark": mark});
    let review = serde_json::json!({
        "operation": "UPDATE", "kind": {"group": "", "version": "v1", "kind": "Widget"},
        "object": widget("x"), "oldObject": widget("recorded"),
    });
    let old = object("Widget", "w", "given");
    let outcome =
        check(&inputs(&[(Subject, "r.json", &review.to_string()), (Old, "o.yaml", &old)]));
    assert_eq!(seen(&outcome), ["recorded"]);
}
