//! Label and field selectors, in the text form of a list request.

use serde_json::Value;

use super::{Kind, List};

/// The fields that the API server can select on, besides the name and the namespace.
const SELECTABLE: &[(&str, &str)] = &[
    ("CertificateSigningRequest", "spec.signerName"),
    (
        "Event",
        "involvedObject.apiVersion involvedObject.fieldPath involvedObject.kind \
         involvedObject.name involvedObject.namespace involvedObject.resourceVersion \
         involvedObject.uid reason reportingComponent type",
    ),
    ("Namespace", "status.phase"),
    ("Node", "spec.unschedulable"),
    (
        "Pod",
        "spec.hostNetwork spec.nodeName spec.restartPolicy spec.schedulerName \
         spec.serviceAccountName status.nominatedNodeName status.phase status.podIP",
    ),
    ("ReplicaSet", "status.replicas"),
    ("ReplicationController", "status.replicas"),
    ("Secret", "type"),
    ("Service", "spec.clusterIP spec.type"),
];

pub(super) struct Selector<'a> {
    labels: Vec<Term<'a>>,
    fields: Vec<Term<'a>>,
}

struct Term<'a> {
    key: &'a str,
    test: Test<'a>,
    negated: bool,
}

enum Test<'a> {
    Exists,
    In(Vec<&'a str>),
    Compares(std::cmp::Ordering, i64),
}

impl<'a> Selector<'a> {
    pub(super) fn of(query: &'a List) -> Result<Self, String> {
        let label = |text| label_term(text).ok_or(format!("invalid label selector term {text:?}"));
        let field = |text| field_term(text, &query.kind);
        Ok(Self {
            labels: (terms(&query.label_selector).map(label)).collect::<Result<_, _>>()?,
            fields: (terms(&query.field_selector).map(field)).collect::<Result<_, _>>()?,
        })
    }

    pub(super) fn matches(&self, object: &Value, namespace: &str) -> bool {
        let labels = &object["metadata"]["labels"];
        let field = |path: &str| match path.split('.').fold(object, |value, key| &value[key]) {
            _ if path == "metadata.namespace" => namespace.into(),
            Value::String(text) => text.clone(),
            Value::Null => match path {
                "spec.hostNetwork" | "spec.unschedulable" => "false".into(),
                "status.replicas" => "0".into(),
                _ => String::new(),
            },
            other => other.to_string(),
        };
        (self.labels.iter()).all(|term| term.holds(labels[term.key].as_str()))
            && (self.fields.iter()).all(|term| term.holds(Some(&field(term.key))))
    }
}

impl Term<'_> {
    fn holds(&self, value: Option<&str>) -> bool {
        let passes = value.is_some_and(|value| match &self.test {
            Test::Exists => true,
            Test::In(values) => values.contains(&value),
            Test::Compares(order, bound) => {
                value.parse().is_ok_and(|n: i64| n.cmp(bound) == *order)
            }
        });
        passes != self.negated
    }
}

/// Splits at the commas that stand outside parentheses.
fn terms(selector: &Option<String>) -> impl Iterator<Item = &str> {
    let mut in_set = false;
    let is_separator = move |c| {
        in_set = (in_set || c == '(') && c != ')';
        c == ',' && !in_set
    };
    (selector.as_deref().into_iter())
        .filter(|text| !text.trim().is_empty())
        .flat_map(move |text| text.split(is_separator))
        .map(str::trim)
}

fn equality(text: &str) -> Option<(&str, &str, bool)> {
    ["!=", "==", "="].into_iter().find_map(|operator| {
        let (key, value) = text.split_once(operator)?;
        Some((key.trim(), value.trim(), operator == "!="))
    })
}

fn label_term(text: &str) -> Option<Term<'_>> {
    let (key, test, negated) = if let Some((head, set)) = text.split_once('(') {
        let (key, operator) = head.trim_end().rsplit_once(' ')?;
        let negated = ["in", "notin"].iter().position(|word| *word == operator)? == 1;
        let values = set.strip_suffix(')')?.split(',').map(str::trim).collect();
        (key, Test::In(values), negated)
    } else if let Some((key, value, negated)) = equality(text) {
        (key, Test::In(vec![value]), negated)
    } else if let Some((key, bound)) = text.split_once(['<', '>']) {
        let order = match text.contains('<') {
            true => std::cmp::Ordering::Less,
            false => std::cmp::Ordering::Greater,
        };
        (key, Test::Compares(order, bound.trim().parse().ok()?), false)
    } else if let Some(key) = text.strip_prefix('!') {
        (key, Test::Exists, true)
    } else {
        (text, Test::Exists, false)
    };
    let key = key.trim();
    let is_word =
        |word: &str| (word.chars()).all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c));
    let values_are_words = match &test {
        Test::In(values) => values.iter().all(|value| is_word(value)),
        _ => true,
    };
    (!key.is_empty() && is_word(key) && values_are_words).then_some(Term { key, test, negated })
}

fn field_term<'a>(text: &'a str, kind: &Kind) -> Result<Term<'a>, String> {
    let (key, value, negated) =
        equality(text).ok_or(format!("invalid field selector term {text:?}"))?;
    let mut selectable = (SELECTABLE.iter())
        .filter(|entry| entry.0 == kind.kind && kind.has_built_in_version())
        .flat_map(|entry| entry.1.split_whitespace())
        .chain(["metadata.name", "metadata.namespace"]);
    if !selectable.any(|field| field == key) {
        return Err(format!("field label not supported: {key}"));
    }
    let test = Test::In(vec![value]);
    Ok(Term { key, test, negated })
}
