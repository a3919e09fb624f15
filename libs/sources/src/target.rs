//! The `target` of a kustomization's patch.

use pitfall_sdk::api::split_api_version;
use regex::Regex;
use serde::Deserialize;

use crate::Built;

/// Each part is a regular expression for the whole text, and an empty one matches anything. The
/// namespace and the selectors are not read, so a target may match less than it seems to here.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(default)]
pub struct Target {
    pub group: String,
    pub version: String,
    pub kind: String,
    pub name: String,
}

impl Target {
    /// A test for the objects that it may select.
    pub fn matcher(&self) -> impl Fn(&Built) -> bool {
        let [group, version, kind, name] =
            [&self.group, &self.version, &self.kind, &self.name].map(|part| Pattern::new(part));
        move |object| {
            let (own_group, own_version) = split_api_version(&object.api_version);
            kind.matches(&object.kind)
                && group.matches(own_group)
                && version.matches(own_version)
                && (object.names.is_empty() || object.names.iter().any(|own| name.matches(own)))
        }
    }
}

enum Pattern<'a> {
    Anything,
    Literal(&'a str),
    Expression(Regex),
}

impl<'a> Pattern<'a> {
    fn new(text: &'a str) -> Self {
        if text.is_empty() {
            Self::Anything
        } else if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            Self::Literal(text)
        } else {
            // Go accepts a few expressions that this library does not.
            Regex::new(&format!("^(?:{text})$")).map_or(Self::Anything, Self::Expression)
        }
    }

    fn matches(&self, text: &str) -> bool {
        match self {
            Self::Anything => true,
            Self::Literal(literal) => *literal == text,
            Self::Expression(expression) => expression.is_match(text),
        }
    }
}
