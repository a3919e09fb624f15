//! What a check says that a real control plane shows. The end-to-end suite looks for it.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// One entry of a check's `controlPlane`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Expectation {
    Event(Event),
    Condition(Condition),
    Pods(Pods),
    Eviction(Eviction),
    Endpoints(Endpoints),
    /// The API server refuses the input, with this in its message.
    Refused(String),
}

/// An event on any object of the check.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
    pub reason: String,
    /// A part of its message.
    pub message: Option<String>,
}

/// An item of an object's `status.conditions`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub object: ObjectName,
    #[serde(rename = "type")]
    pub type_: String,
    pub status: String,
    pub reason: Option<String>,
}

/// Written `Kind/name`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct ObjectName {
    pub kind: String,
    pub name: String,
}

/// Exact counts of the pods that a label selector matches.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pods {
    pub selector: String,
    pub ready: Option<usize>,
    pub pending: Option<usize>,
}

/// The answer to evicting each pod that a label selector matches.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Eviction {
    pub selector: String,
    /// A part of the refusal. Without it, the eviction is allowed.
    pub refused: Option<String>,
}

/// All that a Service's EndpointSlices hold, in any order.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Endpoints {
    pub service: String,
    pub ports: Option<Vec<u16>>,
    pub pods: Option<usize>,
    pub hostnames: Option<Vec<String>>,
}

impl TryFrom<String> for ObjectName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.split('/').collect::<Vec<_>>()[..] {
            [kind, name] if !kind.is_empty() && !name.is_empty() => {
                Ok(Self { kind: kind.into(), name: name.into() })
            }
            _ => Err(format!("{text:?} is not Kind/name, such as Deployment/web")),
        }
    }
}

impl Expectation {
    /// Why this entry would hold always, or never.
    fn flaw(&self) -> Option<&'static str> {
        match self {
            Self::Pods(Pods { ready: None, pending: None, .. }) => {
                Some("pods needs ready or pending")
            }
            Self::Endpoints(Endpoints { ports: None, pods: None, hostnames: None, .. }) => {
                Some("endpoints needs ports, pods or hostnames")
            }
            Self::Condition(Condition { status, .. })
                if !["True", "False", "Unknown"].contains(&status.as_str()) =>
            {
                Some(r#"status must be "True", "False" or "Unknown""#)
            }
            Self::Refused(text) | Self::Eviction(Eviction { refused: Some(text), .. })
                if text.trim().is_empty() =>
            {
                Some("refused needs a part of the refusal's message")
            }
            _ => None,
        }
    }
}

/// Reads a check's `controlPlane`.
pub(crate) fn entries<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<Expectation>, D::Error> {
    let entries = Vec::<Expectation>::deserialize(list)?;
    if entries.is_empty() {
        return Err(D::Error::custom("is empty: add an entry, or leave it out"));
    }
    for (index, entry) in entries.iter().enumerate() {
        if let Some(flaw) = entry.flaw() {
            return Err(D::Error::custom(format!("in entry {index}, {flaw}")));
        }
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn reads_entries_in_order() {
        let read = entries(json!([
            {"condition": {"object": "Job/migrate", "type": "Failed", "status": "True"}},
            {"eviction": {"selector": "app=web"}},
            {"refused": "is invalid"},
        ]));
        let expected = [
            Expectation::Condition(Condition {
                object: ObjectName { kind: "Job".into(), name: "migrate".into() },
                type_: "Failed".into(),
                status: "True".into(),
                reason: None,
            }),
            Expectation::Eviction(Eviction { selector: "app=web".into(), refused: None }),
            Expectation::Refused("is invalid".into()),
        ];
        assert_eq!(read.unwrap(), expected);
    }

    #[test]
    fn refuses_entries_that_are_misspelt_or_say_nothing() {
        let condition = |object, status| json!([{"condition": {"object": object, "type": "T", "status": status}}]);
        for (list, expected) in [
            (json!([]), "is empty"),
            (json!([{"pod": {}}]), "unknown variant `pod`"),
            (json!([{"pods": {"selector": "a", "running": 1}}]), "unknown field `running`"),
            (json!([{"pods": {"selector": "a"}}]), "in entry 0, pods needs ready or pending"),
            (json!([{"endpoints": {"service": "web"}}]), "endpoints needs ports"),
            (json!([{"refused": ""}]), "refused needs a part"),
            (json!([{"eviction": {"selector": "a", "refused": " "}}]), "refused needs a part"),
            (condition("web", "True"), "is not Kind/name"),
            (condition("Job/web", "true"), "status must be"),
        ] {
            let error = entries(list).unwrap_err().to_string();
            assert!(error.contains(expected), "{error}");
        }
    }
}
