//! Label selectors, matched and validated as the API server does.

use std::fmt;

use serde::{Deserialize, Deserializer};

use crate::labels::{self, LabelValue, Labels};
use crate::text::quote;
use crate::view::{List, Text};
use crate::{Path, path};

/// A `LabelSelector`. Unlike k8s-openapi's type it reads mistyped and incomplete ones, which are
/// the ones that policies are about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Selector {
    pub match_labels: Labels,
    pub match_expressions: List<Requirement>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Requirement {
    pub key: Text,
    pub operator: Text,
    #[serde(deserialize_with = "label_values")]
    pub values: Vec<String>,
}

fn label_values<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let values = List::<Option<LabelValue>>::deserialize(deserializer)?.0;
    Ok(values.into_iter().map(|value| value.map_or_else(String::new, |value| value.0)).collect())
}

/// The operators of a label selector.
pub const OPERATORS: [&str; 4] = ["In", "NotIn", "Exists", "DoesNotExist"];

impl Selector {
    /// An empty selector matches everything.
    pub fn is_empty(&self) -> bool {
        self.match_labels.is_empty() && self.match_expressions.is_empty()
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.match_labels.iter().all(|(key, value)| labels.get(key) == Some(value))
            && self.match_expressions.iter().all(|requirement| requirement.matches(labels))
    }

    /// The fewest labels that it matches, unless it contradicts itself.
    pub fn sample(&self) -> Labels {
        let mut labels = self.match_labels.clone();
        for Requirement { key, operator, values } in &self.match_expressions {
            if matches!(operator.as_str(), "In" | "Exists") && !labels.has(key) {
                labels.insert(key.as_str(), values.first().cloned().unwrap_or_default());
            }
        }
        labels
    }

    /// The label keys that it looks at.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        let required = self.match_expressions.iter().map(|requirement| requirement.key.as_str());
        self.match_labels.iter().map(|(key, _)| key).chain(required)
    }

    /// The first reason why controllers would refuse it: a path within the selector, and a clause
    /// that continues it.
    pub fn fault(&self) -> Option<(Path, String)> {
        let in_labels = self.match_labels.iter().find_map(|(key, value)| {
            Some((path!["matchLabels", key], illegal_key(key).or_else(|| illegal_value(value))?))
        });
        in_labels.or_else(|| {
            self.match_expressions.iter().enumerate().find_map(|(index, requirement)| {
                let (field, problem) = requirement.fault()?;
                Some((path!["matchExpressions", index, field], problem))
            })
        })
    }
}

impl Requirement {
    /// An unknown operator matches nothing.
    pub fn matches(&self, labels: &Labels) -> bool {
        let value = labels.get(&self.key);
        let is_listed = || value.is_some_and(|value| self.values.iter().any(|v| v == value));
        match self.operator.as_str() {
            "In" => is_listed(),
            "NotIn" => !is_listed(),
            "Exists" => value.is_some(),
            "DoesNotExist" => value.is_none(),
            _ => false,
        }
    }

    fn fault(&self) -> Option<(&'static str, String)> {
        if let Some(problem) = illegal_key(&self.key) {
            return Some(("key", problem));
        }
        if !OPERATORS.contains(&self.operator.as_str()) {
            return Some((
                "operator",
                format!("is the unknown operator {}", quote(&self.operator)),
            ));
        }
        let problem = misfit(&self.operator, self.values.len())
            .or_else(|| self.values.iter().find_map(|value| illegal_value(value)))?;
        Some(("values", problem))
    }
}

/// If `key` is no legal label key, a clause that says so and continues its path.
pub fn illegal_key(key: &str) -> Option<String> {
    labels::key_fault(key).map(|why| format!("has the illegal label key {} ({why})", quote(key)))
}

/// If `value` is no legal label value, a clause that says so and continues its path.
pub fn illegal_value(value: &str) -> Option<String> {
    labels::value_fault(value)
        .map(|why| format!("has the illegal label value {} ({why})", quote(value)))
}

/// If `operator` does not take `count` values, a clause that continues the path of `values`.
/// `Gt` and `Lt` are for node selectors.
pub fn misfit(operator: &str, count: usize) -> Option<String> {
    match (operator, count) {
        ("In" | "NotIn", 0) => Some(format!("is empty, but {operator} needs a value")),
        ("Exists" | "DoesNotExist", 1..) => Some(format!("is set, but {operator} takes no values")),
        ("Gt" | "Lt", 0 | 2..) => Some(format!("has {count} values, but {operator} takes one")),
        _ => None,
    }
}

/// The syntax of `kubectl get -l`.
impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let labels = self.match_labels.iter().map(|(key, value)| format!("{key}={value}"));
        let expressions = self.match_expressions.iter().map(
            |Requirement { key, operator, values }| match operator.as_str() {
                "Exists" => key.to_string(),
                "DoesNotExist" => format!("!{key}"),
                _ => format!("{key} {} ({})", operator.to_ascii_lowercase(), values.join(",")),
            },
        );
        f.write_str(&labels.chain(expressions).collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn expression(operator: &str, values: Value) -> Selector {
        let selector =
            json!({"matchExpressions": [{"key": "a", "operator": operator, "values": values}]});
        serde_json::from_value(selector).unwrap()
    }

    #[test]
    fn operators_treat_a_missing_label_as_the_api_server_does() {
        let sets =
            [Labels::from_iter([("a", "x")]), Labels::from_iter([("a", "")]), Labels::default()];
        for (selector, expected) in [
            (expression("In", json!(["x"])), [true, false, false]),
            (expression("NotIn", json!(["x"])), [false, true, true]),
            (expression("Exists", json!(null)), [true, true, false]),
            (expression("DoesNotExist", json!([])), [false, false, true]),
            (expression("in", json!(["x"])), [false, false, false]),
            (
                serde_json::from_value(json!({"matchLabels": {"a": ""}})).unwrap(),
                [false, true, false],
            ),
            (Selector::default(), [true, true, true]),
        ] {
            assert_eq!(sets.each_ref().map(|set| selector.matches(set)), expected, "{selector}");
        }
    }

    #[test]
    fn faults_name_their_field() {
        let fault =
            |selector: Selector| selector.fault().map(|(path, why)| format!("{path} {why}"));
        assert_eq!(fault(expression("In", json!(["x"]))), None);
        assert_eq!(
            fault(expression("In", json!([]))).unwrap(),
            "matchExpressions[0].values is empty, but In needs a value"
        );
        assert_eq!(
            fault(expression("Gt", json!(["1"]))).unwrap(),
            r#"matchExpressions[0].operator is the unknown operator "Gt""#
        );
    }
}
