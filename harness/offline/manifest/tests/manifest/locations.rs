use pitfall_manifest::Manifest;
use pitfall_sdk::{Path, path};

use crate::{item, namespace};

/// The line, the column and the underlined text of a field of the last object.
fn locate(text: &str, path: Path) -> (usize, usize, String) {
    let Manifest { source, objects, problems } = Manifest::read(text);
    assert_eq!(problems, []);
    let location = source.locate(objects.last().unwrap(), &path);
    (location.line, location.column, source.text()[location.span].into())
}

#[test]
fn a_scalar_is_underlined_and_anything_else_by_its_key() {
    let text = namespace("a") + "spec:\n  é: [x, 'y z'] # c\n  empty:\n  long: |\n    a\n    b\n";
    assert_eq!(locate(&text, path!["spec", "é", 1]), (6, 10, "'y z'".into()));
    assert_eq!(locate(&text, path!["spec"]), (5, 1, "spec".into()));
    assert_eq!(locate(&text, path!["spec", "empty"]), (7, 3, "empty".into()));
    assert_eq!(locate(&text, path!["spec", "long"]), (8, 3, "long".into()));
    assert_eq!(locate(&text, path![]), (1, 1, "apiVersion: v1".into()));
}

#[test]
fn a_missing_field_is_at_its_nearest_parent() {
    let missing = path!["metadata", "labels", "a"];
    assert_eq!(locate(&namespace("a"), missing), (3, 1, "metadata".into()));
}

#[test]
fn the_key_that_wins_is_found_under_its_json_name() {
    let text = namespace("a") + "spec:\n  on: 1\n  yes: 2\n";
    assert_eq!(locate(&text, path!["spec", "true"]), (7, 8, "2".into()));
}

#[test]
fn items_are_found_in_lists_of_every_style() {
    let list = |items: String| format!("# c\n---\napiVersion: v1\nkind: List\nitems:\n{items}");
    let name = || path!["metadata", "name"];
    let block = list(item(&namespace("a")) + &item(&namespace("b")));
    assert_eq!(locate(&block, name()), (13, 11, "b".into()));
    let nested =
        list(item(&format!("apiVersion: v1\nkind: List\nitems:\n{}", item(&namespace("b")))));
    assert_eq!(locate(&nested, name()), (12, 13, "b".into()));
    let flow = list("  [{apiVersion: v1, kind: Pod,\n    metadata: {name: b}}]".into());
    assert_eq!(locate(&flow, name()), (7, 22, "b".into()));
    let aliased = list(item(&namespace("&n a")) + &item(&namespace("*n")));
    assert_eq!(locate(&aliased, name()), (9, 14, "a".into()));
    let json = "{\"apiVersion\": \"v1\", \"kind\": \"PodList\", \"items\": [\n\
                {\"metadata\": {\"n\\u0061me\": \"b\"}}]}";
    assert_eq!(locate(json, name()), (2, 28, "\"b\"".into()));
}

#[test]
fn a_review_is_searched_in_its_object() {
    let text = "apiVersion: admission.k8s.io/v1\nkind: AdmissionReview\nrequest:\n  \
                operation: UPDATE\n  kind: {group: '', version: v1, kind: Pod}\n  \
                oldObject: {spec: 1}\n  object: {spec: 2}\n";
    assert_eq!(locate(text, path!["spec"]), (7, 18, "2".into()));
}

#[test]
fn a_line_within_a_string_is_found_only_in_a_literal_block() {
    let text = namespace("a") + "literal: |-\n  a\n\n    b c\nfolded: >\n  a\n  b\nplain: a\n";
    let Manifest { source, objects, .. } = Manifest::read(text.as_str());
    let locate = |key: &str, line| {
        let location = source.locate_line(&objects[0], &path![key], line)?;
        Some((location.line, location.column, &source.text()[location.span]))
    };
    assert_eq!(locate("literal", 1), Some((6, 3, "a")));
    assert_eq!(locate("literal", 3), Some((8, 5, "b c")));
    for (key, line) in [("literal", 0), ("literal", 2), ("literal", 4), ("folded", 1), ("plain", 1)]
    {
        assert_eq!(locate(key, line), None, "{key} {line}");
    }
}
