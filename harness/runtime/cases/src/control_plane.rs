//! What a check says that a real control plane shows. The end-to-end suite looks for it.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// How a check's objects are sent, as by `kubectl apply` without or with `--server-side`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Apply {
    #[default]
    Client,
    Server,
}

/// One entry of a check's `controlPlane`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Expectation {
    Event(Event),
    Condition(Condition),
    Pods(Pods),
    Eviction(Eviction),
    Endpoints(Endpoints),
    Field(Field),
    Objects(Objects),
    Access(Access),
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
    /// A part of its message.
    pub message: Option<String>,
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

/// One field of a stored object.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Field {
    pub object: ObjectName,
    /// As the check's files write it. The default is the check's own.
    pub namespace: Option<String>,
    pub path: FieldPath,
    pub equals: Option<Value>,
    pub at_least: Option<i64>,
    #[serde(default)]
    pub absent: bool,
}

/// Dotted, with a list's index or a key that has dots in brackets: `spec.ports[0].name`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct FieldPath {
    pub written: String,
    /// The same, for [`Value::pointer`].
    pub pointer: String,
}

/// How many objects of a kind are stored.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Objects {
    pub kind: String,
    /// As the check's files write it. The default is the check's own.
    pub namespace: Option<String>,
    pub name: Option<String>,
    pub selector: Option<String>,
    pub count: Option<usize>,
    pub at_least: Option<usize>,
}

/// The authorizer's answer to one request of a ServiceAccount in the check's own namespace.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Access {
    pub service_account: String,
    pub verb: String,
    #[serde(default)]
    pub group: String,
    pub resource: String,
    pub subresource: Option<String>,
    pub name: Option<String>,
    /// Where it asks, as the check's files write it. The default is the check's own.
    pub namespace: Option<String>,
    #[serde(default)]
    pub cluster_wide: bool,
    pub allowed: bool,
}

impl TryFrom<String> for FieldPath {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let malformed = || format!("{written:?} is not a path, such as spec.ports[0].name");
        let mut pointer = String::new();
        let mut rest = written.as_str();
        loop {
            let (step, after) = match rest.strip_prefix('[') {
                Some(inside) => inside.split_once(']').ok_or_else(malformed)?,
                None => rest.split_at(rest.find(['.', '[']).unwrap_or(rest.len())),
            };
            if step.is_empty() {
                return Err(malformed());
            }
            pointer.push('/');
            pointer.push_str(&step.replace('~', "~0").replace('/', "~1"));
            if after.is_empty() {
                break;
            }
            rest = after.strip_prefix('.').unwrap_or(after);
        }
        Ok(Self { written, pointer })
    }
}

impl Field {
    fn has_one_test(&self) -> bool {
        let tests = [self.equals.is_some(), self.at_least.is_some(), self.absent];
        tests.into_iter().filter(|is_given| *is_given).count() == 1
    }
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
            Self::Field(field) if !field.has_one_test() => {
                Some("field needs exactly one of equals, atLeast and `absent: true`")
            }
            Self::Objects(objects) if objects.count.is_some() == objects.at_least.is_some() => {
                Some("objects needs either count or atLeast")
            }
            Self::Objects(Objects { at_least: Some(0), .. }) => Some("`atLeast: 0` always holds"),
            Self::Access(Access { namespace: Some(_), cluster_wide: true, .. }) => {
                Some("access cannot have both namespace and clusterWide")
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
                message: None,
            }),
            Expectation::Eviction(Eviction { selector: "app=web".into(), refused: None }),
            Expectation::Refused("is invalid".into()),
        ];
        assert_eq!(read.unwrap(), expected);
    }

    #[test]
    fn turns_paths_into_pointers() {
        for (written, pointer) in [
            ("status", "/status"),
            ("spec.ports[0].name", "/spec/ports/0/name"),
            ("metadata.labels[example.com/tier]", "/metadata/labels/example.com~1tier"),
        ] {
            assert_eq!(FieldPath::try_from(written.to_owned()).unwrap().pointer, pointer);
        }
        for malformed in ["", ".spec", "spec.", "spec..ports", "ports[0", "ports[]"] {
            assert!(FieldPath::try_from(malformed.to_owned()).is_err(), "{malformed}");
        }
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
            (json!([{"field": {"object": "Job/a", "path": "spec"}}]), "field needs exactly one"),
            (json!([{"objects": {"kind": "Job"}}]), "objects needs either"),
            (json!([{"objects": {"kind": "Job", "atLeast": 0}}]), "always holds"),
            (json!([{"access": {"serviceAccount": "a"}}]), "missing field `verb`"),
            (condition("web", "True"), "is not Kind/name"),
            (condition("Job/web", "true"), "status must be"),
        ] {
            let error = entries(list).unwrap_err().to_string();
            assert!(error.contains(expected), "{error}");
        }
    }
}
