use pitfall_sdk::prelude::*;
use serde_json::Value;

use crate::place::Place;
use crate::schema::Type;
use crate::subject::Subject;

pub const CODE: Code = Code::deny("wrong-type", "A value has another type than its field takes.")
    .only_in(super::FILES)
    .evidence(Evidence::Reproduced);

pub fn check(subject: &Subject, place: &Place, report: &mut Report) {
    let expected = place.schema.expects();
    if expected == Type::Text && is_label_value(subject, place) {
        return;
    }
    // The value is not repeated, as it may be a password.
    let problem = format!(
        "is {} where {} belongs, so the API server refuses this {}.",
        description(place.value, expected),
        expected.description(),
        subject.kind
    );
    let is_quotable = matches!(
        (expected, place.value),
        (Type::Text, Value::Bool(_) | Value::Number(_)) | (Type::IntOrString, Value::Number(_))
    );
    // In Kubernetes' own types such a string is a port's name or a percentage, and no fraction.
    if is_quotable && !(expected == Type::IntOrString && subject.is_built_in()) {
        subject.report(report, CODE, place.path(), &problem, "Put it in quotes.").quotable();
    } else {
        subject.report(report, CODE, place.path(), &problem, remedy(place, expected));
    }
}

/// Whether selector-values judges it.
fn is_label_value(subject: &Subject, place: &Place) -> bool {
    let mut keys = place.keys();
    match [keys.next(), keys.next(), keys.next()].map(Option::unwrap_or_default) {
        [_, "labels" | "annotations", "metadata"]
        | [_, "matchLabels", _]
        | ["key" | "values", "matchExpressions", _] => true,
        [_, "nodeSelector" | "selector", "spec"] => subject.is_built_in(),
        _ => false,
    }
}

fn description(value: &Value, expected: Type) -> &'static str {
    match value {
        Value::Number(_) if matches!(expected, Type::Integer | Type::IntOrString) => "a fraction",
        Value::Number(_) => "a number",
        Value::Bool(_) => "a boolean",
        Value::String(_) => "a string",
        Value::Array(_) => "a list",
        Value::Object(_) => "an object",
        Value::Null => "null",
    }
}

fn remedy(place: &Place, expected: Type) -> &'static str {
    let is_quoted_number = place.value.as_str().is_some_and(|text| text.parse::<i64>().is_ok());
    match (expected, place.value) {
        (_, Value::String(text)) if text.is_empty() => "Give it a value, or leave the field out.",
        (Type::List, Value::Object(fields)) if fields.is_empty() => "Write [], or leave it out.",
        (Type::Object, Value::Array(items)) if items.is_empty() => "Write {}, or leave it out.",
        (Type::List, Value::Object(_)) if place.name() == "env" => {
            "Write a list, with a dash, a name and a value for each variable."
        }
        (Type::List, _) => "Write a list, with a dash before each item.",
        (Type::Object, Value::Array(_)) => "Write its fields without dashes.",
        (Type::Object, _) => "Write its fields below it, each as `key: value`.",
        (Type::Integer | Type::Number, _) if is_quoted_number => "Remove the quotes.",
        (Type::Integer, _) => "Write a whole number, without quotes.",
        (Type::Number, _) => "Write a number, without quotes.",
        (Type::Boolean, _) => "Write true or false, without quotes.",
        (Type::Text, _) => "If all of it is one text, put it in quotes, or in a block after `|`.",
        _ => "Write one whole number, or one string.",
    }
}
