use pitfall_embedded::{Budget, Error, Lines};
use pitfall_sdk::declaration::Venue;
use pitfall_sdk::path;
use serde_json::Value;

/// How many times `text` can be read on one budget.
fn readings(text: &str) -> usize {
    let budget = Budget::default();
    let count = (0..).take_while(|_| budget.yaml_to_json(text).is_ok()).count();
    assert_eq!(budget.yaml_to_json(text), Err(Error::OverBudget));
    count
}

#[test]
fn texts_share_the_bytes_the_values_and_what_aliases_add() {
    assert_eq!(readings(&"#".repeat(Budget::BYTES / 4)), 4);
    assert_eq!(readings(&format!("[{}]", "1,".repeat(Budget::VALUES / 5 - 1))), 5);
    let anchored = "x".repeat(Budget::BYTES / 100);
    assert_eq!(readings(&format!("[&a {anchored}, {}]", "*a,".repeat(30))), 3);
    assert_eq!(readings(""), 4096);
}

#[test]
fn a_text_that_is_too_long_is_not_parsed_and_leaves_room_for_others() {
    let budget = Budget::default();
    assert_eq!(budget.yaml_to_json(&"]".repeat(Budget::BYTES + 1)), Err(Error::OverBudget));
    assert_eq!(budget.bytes_left(), Budget::BYTES);
    assert_eq!(budget.yaml_documents("a: 1\n---\nb: 2").unwrap().len(), 2);
}

#[test]
fn errors_name_the_field() {
    let (budget, field) = (Budget::default(), path!["spec", "values"]);
    let broken = budget.yaml_to_json("a:\n\tb: 2").unwrap_err().at(&field).to_string();
    assert!(broken.starts_with("spec.values is not valid YAML (line 2"), "{broken}");
    let long = budget.read_json::<Value>(&" ".repeat(Budget::BYTES), &field).unwrap_err();
    assert_eq!(long, Error::OverBudget.at(&field));
}

#[test]
fn offline_the_largest_stored_object_fits() {
    let (text, field) = ("#".repeat(3 << 20), path!["data"]);
    assert_eq!(Budget::for_venue(Venue::Admission).spend(text.len()), Err(Error::OverBudget));
    let budget = Budget::for_venue(Venue::Files);
    assert_eq!(budget.spend(text.len()), Ok(()));
    assert_eq!(budget.spend(text.len()), Err(Error::OverBudget));
    assert!(budget.exceeded_at(&field).problem.contains("4096 KiB"));
}

#[test]
fn a_line_includes_its_end() {
    let lines = Lines::of("a\n\nbc");
    assert_eq!([0, 1, 2, 3, 9].map(|offset| lines.number_at(offset)), [1, 1, 2, 3, 3]);
}
