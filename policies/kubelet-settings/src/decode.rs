//! From JSON to settings, reporting what the reader would ignore or fail on.

use std::collections::BTreeMap;

use pitfall_node::Holds;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_workloads::Quantity;
use serde_json::Value as Json;

use crate::config::{Setting, Value, remedy_for};
use crate::declaration::WRONG_TYPE;
use crate::keys::Keys;
use crate::parse::duration;
use crate::reader::{OLDEST_KUBERNETES, Reader};
use crate::schema::{self, Fields, Type};

/// From this OpenShift release, the operator takes a number or a boolean for a string.
const COERCES_TO_TEXT: u16 = 20;

pub fn decode(json: &Json, path: Path, reader: Reader, report: &mut Report) -> Setting {
    let mut decoder = Decoder { reader, keys: Keys::new(reader), is_field_known: true, report };
    decoder.setting(json, &Type::Struct(schema::KUBELET), path, true)
}

struct Decoder<'r> {
    reader: Reader,
    keys: Keys,
    /// Whether every release in question has the top-level field that is being decoded.
    is_field_known: bool,
    report: &'r mut Report,
}

impl Decoder<'_> {
    fn setting(&mut self, json: &Json, shape: &Type, path: Path, is_root: bool) -> Setting {
        let value = self.value(json, shape, &path, is_root);
        let is_blank = match &value {
            Value::Int(0) | Value::Duration(0, _) => !matches!(shape, Type::Optional(_)),
            Value::Text(text) => text.is_empty(),
            Value::List(items) => items.is_empty(),
            Value::Map(entries) => entries.is_empty(),
            _ => false,
        };
        Setting { path, value, is_blank }
    }

    /// Recursion follows the schema, so its depth does not depend on the input.
    fn value(&mut self, json: &Json, shape: &Type, path: &Path, is_root: bool) -> Value {
        let decoded = match (shape, json) {
            (Type::Any, _) | (_, Json::Null) => Some(Value::Opaque),
            (Type::Optional(shape), _) => Some(self.value(json, shape, path, false)),
            (Type::Bool, Json::Bool(value)) => Some(Value::Bool(*value)),
            (Type::Int32, _) => integer(json).filter(|&n| i32::try_from(n).is_ok()).map(Value::Int),
            (Type::Int64, _) => integer(json).map(Value::Int),
            (Type::Float, _) => json.as_f64().map(Value::Float),
            (Type::Text, Json::String(text)) => Some(Value::Text(text.clone())),
            (Type::Text, Json::Number(_) | Json::Bool(_)) => Some(self.unquoted(json, path)),
            (Type::Duration, Json::String(text)) => {
                duration::parse(text).map(|nanoseconds| Value::Duration(nanoseconds, text.clone()))
            }
            (Type::Quantity, Json::Number(number)) => Some(Value::Text(number.to_string())),
            (Type::Quantity, Json::String(text)) => {
                Quantity::parse(text.trim()).map(|_| Value::Text(text.trim().into()))
            }
            (Type::List(shape), Json::Array(items)) => Some(Value::List(
                (items.iter().enumerate())
                    .map(|(index, item)| self.setting(item, shape, path.at(index), false))
                    .collect(),
            )),
            (Type::Map(shape), Json::Object(entries)) => Some(Value::Map(
                (entries.iter().filter(|(key, value)| is_setting(key, value)))
                    .map(|(key, value)| {
                        (key.clone(), self.setting(value, shape, path.at(key), false))
                    })
                    .collect(),
            )),
            (Type::Struct(fields), Json::Object(entries)) => {
                Some(self.fields(entries, fields, path, is_root))
            }
            _ => None,
        };
        decoded.unwrap_or_else(|| self.wrong_type(json, shape, path))
    }

    fn fields(
        &mut self,
        entries: &serde_json::Map<String, Json>,
        fields: Fields,
        path: &Path,
        is_root: bool,
    ) -> Value {
        // The operator's decoder ignores case, and the kubelet's does not.
        let folds_case = self.reader.is_operator();
        let fold = |key: &str| if folds_case { key.to_ascii_lowercase() } else { key.to_owned() };
        let known: BTreeMap<_, _> = schema::fields(fields).map(|f| (fold(f.0), f)).collect();

        let mut decoded = BTreeMap::new();
        for (key, json) in entries.iter().filter(|(key, value)| is_setting(key, value)) {
            let Some(&(name, shape)) = known.get(&fold(key)) else {
                // Tools such as kustomize need a name on every document.
                if !(is_root && key == "metadata") {
                    self.keys.report_stray(key, fields, path.at(key), self.report);
                }
                continue;
            };
            if is_root {
                let added = schema::added_in(name).unwrap_or(Version::new(1, 0));
                let kubernetes = self.reader.kubernetes();
                if kubernetes.is_some_and(|release| release < added) {
                    self.keys.report_too_new(added, path.at(key), self.report);
                    continue;
                }
                self.is_field_known = kubernetes.unwrap_or(OLDEST_KUBERNETES) >= added;
            }
            decoded.insert(name.into(), self.setting(json, shape, path.at(key), false));
        }
        Value::Map(decoded)
    }

    /// A number or a boolean where a string belongs.
    fn unquoted(&mut self, json: &Json, path: &Path) -> Value {
        let is_coerced = self.reader.openshift_since(COERCES_TO_TEXT);
        if is_coerced != Holds::Yes {
            let consequence = match is_coerced {
                Holds::No => self.consequence(),
                _ => "so up to OpenShift 4.19 the operator applies none of this object",
            };
            let problem = format!("is {} where a string belongs, {consequence}.", describe(json));
            let finding = self.report.add(WRONG_TYPE, path.clone(), problem, "Put it in quotes.");
            finding.certain_if(is_coerced == Holds::No && self.is_field_known);
        }
        if is_coerced.is_possible() { Value::Text(json.to_string()) } else { Value::Opaque }
    }

    fn wrong_type(&mut self, json: &Json, shape: &Type, path: &Path) -> Value {
        let is_quoted = |parses: fn(&str) -> bool| json.as_str().is_some_and(parses);
        let unquote_or = |is_quoted, advice| if is_quoted { "Remove the quotes." } else { advice };
        let is_number = is_quoted(|text| text.parse::<i64>().is_ok());
        let (wanted, remedy) = match shape {
            Type::Bool => (
                "a boolean",
                unquote_or(is_quoted(|t| t.parse::<bool>().is_ok()), "Write true or false."),
            ),
            Type::Int32 if integer(json).is_some() => ("a 32-bit number", "Write a smaller one."),
            Type::Int32 | Type::Int64 => {
                ("a whole number", unquote_or(is_number, "Write digits only."))
            }
            Type::Float => ("a number", "Write it without quotes or a unit."),
            Type::Duration => {
                ("a duration", "Write it with the unit ms, s, m or h, as in 90s or 24h.")
            }
            Type::Quantity => ("a quantity", "Write it as in 500Mi or 2G."),
            Type::List(_) => ("a list", "Write each value as a list item."),
            Type::Map(_) | Type::Struct(_) => ("a map", "Write it as keys with values."),
            Type::Text | Type::Any | Type::Optional(_) => ("a string", "Write a single string."),
        };
        let problem =
            format!("is {} where {wanted} belongs, {}.", describe(json), self.consequence());
        (self.report.add(WRONG_TYPE, path.clone(), problem, remedy_for(json.as_str(), remedy)))
            .certain_if(self.is_field_known && !is_quoted(is_placeholder));
        Value::Opaque
    }

    fn consequence(&self) -> &'static str {
        match self.reader {
            Reader::Kubelet(_) => "so the kubelet will not start",
            Reader::Operator(_) => "so the operator applies none of this object",
        }
    }
}

/// In a patch, null removes a value and keys such as `$patch` steer the merge.
fn is_setting(key: &str, value: &Json) -> bool {
    !value.is_null() && !key.starts_with('$')
}

/// `5.0` counts, as Go rewrites it as `5` on its way.
fn integer(json: &Json) -> Option<i64> {
    let whole = json.as_f64().filter(|float| float.fract() == 0.0 && float.abs() < 9e18);
    json.as_i64().or(whole.map(|float| float as i64))
}

/// Only a short string is shown, as a long one may be a credential.
fn describe(json: &Json) -> String {
    const MAX_SHOWN_BYTES: usize = 12;
    match json {
        Json::String(text) if text.len() <= MAX_SHOWN_BYTES => {
            format!("the string {}", quote(text))
        }
        Json::String(_) => "a string".into(),
        Json::Number(number) => format!("the number {number}"),
        Json::Bool(value) => format!("the boolean {value}"),
        Json::Array(_) => "a list".into(),
        Json::Object(_) | Json::Null => "a map".into(),
    }
}
