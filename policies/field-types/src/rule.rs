use std::ops::ControlFlow;
use std::sync::OnceLock;

use pitfall_sdk::GroupVersionKind;
use pitfall_sdk::api::split_api_version;
use pitfall_sdk::prelude::*;

use crate::declaration::WRONG_TYPE;
use crate::json_type::JsonType;
use crate::query::Query;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Rule {
    /// Such as `example.com/v1`, or `example.com/*` for every version. If left out, the kind is
    /// checked in any group.
    api_version: Option<String>,
    /// Such as `Widget`.
    kind: String,
    /// The kind's plural, such as `widgets`. Only the chart reads it, to write webhook rules.
    resource: Option<String>,
    /// An RFC 9535 JSONPath from the object's root. Where it selects nothing, the object passes.
    path: String,
    /// One or more of `string`, `number`, `integer`, `boolean`, `array`, `object` and `null`.
    // Unquoted, YAML's `null` is no string.
    #[schemars(length(min = 1))]
    types: Vec<Option<JsonType>>,
    #[serde(skip)]
    query: OnceLock<Result<Query, String>>,
}

impl Rule {
    /// An error starts with the name of the faulty field.
    pub fn validate(&self) -> Result<(), String> {
        if self.api_version.as_deref().is_some_and(|text| !is_api_version(text)) {
            return Err("apiVersion is not like example.com/v1, example.com/* or v1".into());
        }
        let is_kind = self.kind.starts_with(|c: char| c.is_ascii_alphabetic())
            && self.kind.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-');
        if !is_kind {
            return Err("kind is not the name of a kind, such as Widget".into());
        }
        if self.resource.as_deref().is_some_and(|text| !is_lower_case_name(text)) {
            return Err("resource is not a lower-case plural, such as widgets".into());
        }
        if self.types.is_empty() {
            return Err("types is empty, which no value could satisfy".into());
        }
        match self.query() {
            Ok(_) => Ok(()),
            Err(fault) => Err(format!("path {} is no JSONPath: {fault}", quote(&self.path))),
        }
    }

    pub fn covers(&self, kind: &GroupVersionKind) -> bool {
        self.kind == kind.kind
            && self.api_version.as_deref().map(split_api_version).is_none_or(|(group, version)| {
                group == kind.group && (version == "*" || version == kind.version)
            })
    }

    pub fn check(&self, object: &Object, report: &mut Report) -> Checked {
        let Ok(query) = self.query() else { return Ok(()) };
        query.find(object, &|found| !self.allows(found), &mut |found, path| {
            self.report(found, path(), report);
            if report.is_full() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    fn report(&self, found: JsonType, path: Path, report: &mut Report) {
        let nouns: Vec<_> = self.types().map(JsonType::noun).collect();
        let wanted = match nouns.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
            _ => nouns.concat(),
        };
        let needs_quotes = found.is_bare_word() && self.allows(JsonType::String);
        let advice = match found {
            _ if needs_quotes => "Put it in quotes",
            JsonType::String if self.types().any(JsonType::is_bare_word) => {
                &format!("Write {wanted}, without quotes,")
            }
            JsonType::Null => "Give it a value, or leave the field out,",
            _ => &format!("Write {wanted}"),
        };
        let finding = report.add(
            WRONG_TYPE,
            path,
            format!(
                "is {} where {wanted} belongs, so controllers can fail to read any {}.",
                found.noun(),
                self.kind
            ),
            format!("{advice} in the source manifest."),
        );
        if needs_quotes {
            finding.quotable();
        }
    }

    fn query(&self) -> &Result<Query, String> {
        self.query.get_or_init(|| Query::parse(&self.path))
    }

    fn types(&self) -> impl Iterator<Item = JsonType> {
        self.types.iter().map(|allowed| allowed.unwrap_or(JsonType::Null))
    }

    fn allows(&self, found: JsonType) -> bool {
        self.types().any(|allowed| allowed.includes(found))
    }
}

fn is_api_version(text: &str) -> bool {
    text.split_once('/').map_or(text == "v1", |(group, version)| {
        group.split('.').all(is_lower_case_name) && (version == "*" || is_lower_case_name(version))
    })
}

fn is_lower_case_name(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}
