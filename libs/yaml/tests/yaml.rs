use pitfall_yaml::{Cause, Item, MAX_DEPTH, Reader, Span, documents, to_json};
use serde_json::{Value, json};

fn value(text: &str) -> Result<Value, Cause> {
    let documents = documents(text).map_err(|error| error.cause)?;
    Ok(serde_json::from_str(&documents[0]).unwrap())
}

fn scalar_oracle() -> Vec<Value> {
    serde_json::from_str(include_str!("../../../testdata/oracles/yaml-scalars.json")).unwrap()
}

#[test]
fn values_are_typed_as_by_kubectl() {
    for row in scalar_oracle() {
        let text = row["text"].as_str().unwrap();
        let expected = row.get("value_error").is_none().then(|| json!({"k": row["as_value"]}));
        assert_eq!(value(&format!("k: {text}\n")).ok(), expected, "{text}");
    }
}

#[test]
fn keys_are_spelled_as_by_kubectl() {
    for row in scalar_oracle() {
        let text = row["text"].as_str().unwrap();
        let expected = row["as_key"].as_str().map(|key| json!({key: "v"}));
        assert_eq!(value(&format!("{text}: v\n")).ok(), expected, "{text}");
    }
}

#[test]
fn dashes_separate_documents_only_at_the_start_of_a_line() {
    let text = "a: |\n  ---\n  x\n--- # next\nb: ---\n---\n---\r\n---c: 1";
    assert_eq!(
        documents(text).unwrap(),
        [r#"{"a":"---\nx\n"}"#, r#"{"b":"---"}"#, r#"{"---c":1}"#]
    );
}

#[test]
fn a_configuration_is_its_first_document() {
    assert_eq!(to_json("\u{feff}---\na: 1\n---\nb: 2\n").unwrap(), r#"{"a":1}"#);
    assert_eq!(to_json("# nothing\n").unwrap(), "null");
}

#[test]
fn an_error_has_the_line_within_the_stream() {
    let error = documents("a: 1\n---\nb:\n\tc: 1\n").unwrap_err();
    assert_eq!(error.to_string(), "line 4: invalid YAML: a tab is used to indent; use spaces");
}

#[test]
fn nesting_is_limited_with_or_without_aliases() {
    let nested = |depth: usize, inner| format!("{}{inner}{}", "[".repeat(depth), "]".repeat(depth));
    assert!(to_json(&nested(MAX_DEPTH, "")).is_ok());
    assert_eq!(value(&nested(MAX_DEPTH + 1, "")), Err(Cause::TooDeep));
    assert_eq!(value(&"[".repeat(1_000_000)), Err(Cause::TooDeep));
    assert_eq!(value(&"- ".repeat(1_000_000)), Err(Cause::TooDeep));
    let stacked = format!("a: &a {}\nb: {}", nested(100, ""), nested(100, "*a"));
    assert_eq!(value(&stacked), Err(Cause::TooDeep));
}

#[test]
fn an_alias_inside_its_own_anchor_is_refused() {
    assert_eq!(value("a: &a [*a]"), Err(Cause::UnknownAnchor));
}

#[test]
fn aliases_cannot_multiply_the_input() {
    let mut laughs = String::from("l0: &l0 [ha]\n");
    for level in 1..30 {
        laughs += &format!("l{level}: &l{level} [{}]\n", format!("*l{},", level - 1).repeat(9));
    }
    assert_eq!(value(&laughs), Err(Cause::TooManyAliases));
    let wide = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(1_000));
    assert_eq!(value(&wide), Err(Cause::TooManyAliases));
}

/// Expectations from `fromYaml` in Helm, which uses kubectl's library.
#[test]
fn spellings_that_only_go_accepts_are_read() {
    for (text, expected) in [
        ("a: [apply, -f, -]", json!(["apply", "-f", "-"])),
        ("a: [-,_,{b: -}]", json!(["-", "_", {"b": "-"}])),
        ("a: \"x\"# why", json!("x")),
        ("a: [x,#é\n  z]#", json!(["x", "z"])),
        ("a: |#c\n  x\n", json!("x\n")),
        (r#"a: ["it\'s", "\\'\"\'"]"#, json!(["it's", "\\'\"'"])),
        ("a:\n  b:\n  |\n   x\n", json!({"b": "x\n"})),
    ] {
        assert_eq!(value(text), Ok(json!({"a": expected})), "{text}");
    }
    assert!(value(r#"a: "it\'s \d""#).is_err());
}

#[test]
fn each_item_is_sent_once_with_its_place() {
    let text = "items:\n- a\n- [-]\n- b\n- [-]\n";
    let mut items = Vec::new();
    let mut sink = |item: Item| items.push((item.index, &text[item.node.span.range()]));
    Reader::new(text).stream(Span::new(0, text.len()), &mut sink).unwrap();
    assert_eq!(items, [(0, "a"), (1, "[-]"), (2, "b"), (3, "[-]")]);
}
