use pitfall_field_types::FieldTypes;
use pitfall_sdk::cluster::NoCluster;
use pitfall_sdk::view::MAX_ITEMS;
use pitfall_sdk::{Cluster, Configured, Request};
use serde_json::{Value, json};

fn configure(overrides: &Value) -> Result<Configured, String> {
    let mut rule = json!({"kind": "Widget", "path": "$.spec", "types": ["string"]});
    rule.as_object_mut().unwrap().extend(overrides.as_object().unwrap().clone());
    Configured::new::<FieldTypes>(&json!({"rules": [rule]}).to_string())
}

fn faulty_paths(policy: &Configured, object: &str) -> Vec<String> {
    let request = Request::create("example.com/v1", "Widget", object);
    let judgement = policy.judge(&request, &Cluster::new(&NoCluster));
    judgement.findings.iter().map(|finding| finding.path.to_string()).collect()
}

#[test]
fn bad_rules_are_refused_with_their_cause() {
    for (rule, expected) in [
        (
            json!({"path": "spec.a"}),
            "rules[0].path \"spec.a\" is no JSONPath: it must begin with $",
        ),
        (json!({"path": "{.spec.a}"}), "it must begin with $"),
        (json!({"path": ""}), "it must begin with $"),
        (json!({"path": "$.spec["}), "its syntax is not that of RFC 9535"),
        (json!({"path": "$.labels.example.com/a"}), "['example.com/a-b']"),
        (json!({"path": "$[?count(1) == 1]"}), "is no JSONPath"),
        (json!({"path": "$..[?@.a && !matches(@.b, 'x')]"}), "is no JSONPath"),
        (json!({"path": format!("$[?{}@{}]", "(".repeat(200), ")".repeat(200))}), "depth"),
        (json!({"types": []}), "rules[0].types is empty"),
        (json!({"types": ["bool"]}), "rules[0].types[0] is not one of `string`"),
        (json!({"kind": "*"}), "rules[0].kind is not"),
        (json!({"apiVersion": "example.com"}), "rules[0].apiVersion is not"),
        (json!({"resource": "Widgets"}), "rules[0].resource is not"),
        (json!({"type": "string"}), "did you mean \"types\"?"),
    ] {
        let error = configure(&rule).err().unwrap_or_else(|| panic!("{rule} was accepted"));
        assert!(error.contains(expected), "{rule}: {error}");
    }
}

#[test]
fn findings_name_what_the_path_selects() {
    let object = json!({"spec": {
        "a.b/c": 1,
        "it's": 2,
        "ports": [{"name": "web", "port": 80}, {"name": "dns", "port": 53}, {"port": "x"}],
    }})
    .to_string();
    for (path, expected) in [
        ("$.spec['a.b/c']", &[r#"spec["a.b/c"]"#][..]),
        (r#"$.spec["it's"]"#, &[r#"spec["it's"]"#]),
        (r"$.spec['it\'s']", &[r#"spec["it's"]"#]),
        ("$..port", &["spec.ports[0].port", "spec.ports[1].port"]),
        ("$.spec.ports[0, 0, -3].port", &["spec.ports[0].port"]),
        ("$.spec.ports[1:].port", &["spec.ports[1].port"]),
        ("$.spec.ports[?@.name == 'dns'].port", &["spec.ports[1].port"]),
        ("$.spec.ports[?match(@.name, 'w.*')].port", &["spec.ports[0].port"]),
        ("$.spec.absent.*", &[]),
        ("$", &[""]),
    ] {
        let policy = configure(&json!({"path": path})).unwrap();
        assert_eq!(faulty_paths(&policy, &object), expected, "{path}");
    }
}

#[test]
fn each_type_admits_its_own_values_only() {
    let object = r#"{"spec": ["a", 1.5, 1, 1.0, true, [], {}, null]}"#;
    for (name, admitted) in [
        (json!("string"), &[0][..]),
        (json!("number"), &[1, 2, 3]),
        (json!("integer"), &[2, 3]),
        (json!("boolean"), &[4]),
        (json!("array"), &[5]),
        (json!("object"), &[6]),
        (json!("null"), &[7]),
        (json!(null), &[7]),
    ] {
        let policy = configure(&json!({"path": "$.spec[*]", "types": [name]})).unwrap();
        let refused = (0..8).filter(|index| !admitted.contains(index));
        let expected: Vec<_> = refused.map(|index| format!("spec[{index}]")).collect();
        assert_eq!(faulty_paths(&policy, object), expected, "{name}");
    }
}

#[test]
fn an_object_that_no_rule_covers_is_not_even_read() {
    let other_kind = configure(&json!({"kind": "Gadget"})).unwrap();
    for policy in [Configured::new::<FieldTypes>("{}").unwrap(), other_kind] {
        assert_eq!(faulty_paths(&policy, "not JSON"), [""; 0]);
    }
}

#[test]
fn many_faults_under_a_long_key_fill_the_report_and_no_more() {
    let object = json!({"spec": {"k".repeat(1 << 20): vec![1; 20_000]}}).to_string();
    for path in ["$.spec.*[*]", "$.spec.*[:50]"] {
        let policy = configure(&json!({"path": path})).unwrap();
        // Four, and the one that says that there are more.
        assert_eq!(faulty_paths(&policy, &object).len(), 5, "{path}");
    }
}

#[test]
fn only_what_needs_the_library_is_held_to_the_limit_on_items() {
    let mut items = vec![json!("a"); MAX_ITEMS];
    items.push(json!(1));
    let object = json!({"spec": items}).to_string();
    let judge = |path| faulty_paths(&configure(&json!({"path": path})).unwrap(), &object);
    assert_eq!(judge("$.spec[*]"), [format!("spec[{MAX_ITEMS}]")]);
    assert_eq!(judge("$.spec[1:]"), [""], "not-checked is about the whole object");
}
