use pitfall_manifest::{LeftAlone, Manifest};
use pitfall_sdk::path;

use crate::{item, namespace};

/// Quotes `spec.<key>` in every object. Gives the file afterwards, and why any was left alone.
fn quote(text: &str, keys: &[&str]) -> (String, Vec<LeftAlone>) {
    let Manifest { source, objects, .. } = Manifest::read(text);
    let paths: Vec<_> = keys.iter().map(|&key| path!["spec", key]).collect();
    let fix = source
        .quote(objects.iter().flat_map(|object| paths.iter().map(move |path| (object, path))));
    let after = fix.bytes.map_or(text.into(), |bytes| String::from_utf8(bytes).unwrap());
    (after, fix.outcomes.into_iter().filter_map(Result::err).collect())
}

fn with_spec(spec: &str) -> String {
    format!("{}spec:\n  {}\n", namespace("a"), spec.replace('\n', "\n  "))
}

#[test]
fn the_spelling_and_everything_around_it_stay() {
    let before = with_spec("a:   on  # why\nb: 1.10\nc: 0x1F\nd: ~\ne: 1");
    let after = with_spec("a:   \"on\"  # why\nb: \"1.10\"\nc: \"0x1F\"\nd: \"~\"\ne: 1");
    assert_eq!(quote(&before, &["d", "a", "b", "c", "a"]), (after, vec![]));
}

#[test]
fn json_stays_json() {
    let json = |value| {
        format!(r#"{{"apiVersion":"v1","kind":"A","metadata":{{}},"spec":{{"a":{value}}}}}"#)
    };
    assert_eq!(quote(&json("1.50"), &["a"]), (json("\"1.50\""), vec![]));
}

#[test]
fn a_shared_value_is_quoted_only_for_all_its_uses() {
    let before = with_spec("a: &v 3\nb: *v");
    assert_eq!(quote(&before, &["a", "b"]), (with_spec("a: &v \"3\"\nb: *v"), vec![]));
    for spec in [
        "a: &v 3\nb: *v",
        "b: &v 3\na: *v",
        "a: &v on\n*v : x",
        "&v on: x\na: *v",
        "base: &m {a: 3}\n<<: *m",
    ] {
        let before = with_spec(spec);
        assert_eq!(quote(&before, &["a", "a"]), (before, vec![LeftAlone::Shared; 2]));
    }
}

#[test]
fn an_anchor_reaches_across_the_items_of_a_list() {
    let items = item(&with_spec("a: &v 3")) + &item(&with_spec("a: *v\nb: *v"));
    let before = format!("apiVersion: v1\nkind: List\nitems:\n{items}");
    assert_eq!(quote(&before, &["a"]), (before.clone(), vec![LeftAlone::Shared; 2]));
    assert_eq!(quote(&before, &["a", "b"]).0, before.replace("&v 3", "&v \"3\""));
}

#[test]
fn what_quotes_cannot_mend_is_left_with_a_reason() {
    use LeftAlone::{AlreadyAString, Collection, NotWritten, Tagged};
    let before = with_spec("a: !!int 1\nb:\nc: [1]\nd: x");
    let reasons = vec![Tagged, NotWritten, Collection, AlreadyAString, NotWritten];
    assert_eq!(quote(&before, &["a", "b", "c", "d", "e"]), (before, reasons));
}

#[test]
fn a_recording_is_never_edited() {
    let review = "operation: CREATE\nkind: {version: v1, kind: Pod}\nobject: {spec: {a: 1}}\n";
    assert_eq!(quote(review, &["a"]), (review.into(), vec![LeftAlone::Recording]));
}

#[test]
fn what_sops_has_sealed_is_never_edited() {
    let sealed = with_spec("a: 1") + "sops:\n  mac: ENC[AES256_GCM,data:AA==]\n";
    assert_eq!(quote(&sealed, &["a"]), (sealed, vec![LeftAlone::Encrypted]));
}
