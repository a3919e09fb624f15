//! A Role or ClusterRole, and its rules.

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use serde::de::IgnoredAny;

/// The verbs of requests for resources. Others, such as `bind` and `use`, are asked about by
/// admission plugins and programs, in whatever group and namespace those choose.
pub const REQUEST_VERBS: [&str; 8] =
    ["get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"];

pub struct Role {
    pub rules: Vec<Rule>,
    /// Whether a controller copies its rules from other roles.
    pub is_aggregated: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Rule {
    #[serde(skip)]
    index: usize,
    pub api_groups: Entries,
    pub resources: Entries,
    pub resource_names: Entries,
    pub verbs: Entries,
}

/// One of a rule's lists.
#[derive(Default, Deserialize)]
#[serde(from = "Lenient<Vec<Text>>")]
pub struct Entries {
    written: Vec<String>,
    /// Positions in `written`, in the order of their texts.
    sorted: Vec<usize>,
    may_match_all: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct View {
    rules: Lenient<Vec<OrEmpty<Rule>>>,
    aggregation_rule: Option<IgnoredAny>,
}

impl Joinable for Role {
    const LOOKUPS: &[Lookup] =
        &[Lookup::all(api::ROLE).offline_only(), Lookup::all(api::CLUSTER_ROLE).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let View { rules, aggregation_rule } = object.read()?;
        let rules = rules.or(Vec::new()).unwrap_or_default().into_iter().enumerate();
        Ok(Some(Self {
            rules: rules.map(|(index, rule)| Rule { index, ..rule.0 }).collect(),
            is_aggregated: aggregation_rule.is_some(),
        }))
    }
}

/// A role of which only the kind and the name matter.
pub struct AnyRole;

impl Joinable for AnyRole {
    const LOOKUPS: &[Lookup] = Role::LOOKUPS;

    fn read(_: Api, _: &Object) -> Result<Option<Self>, Unreadable> {
        Ok(Some(Self))
    }
}

impl Rule {
    pub fn path(&self, field: &str) -> Path {
        path!["rules", self.index, field]
    }

    pub fn has_request_verb(&self) -> bool {
        self.verbs.has_any(&REQUEST_VERBS) || self.verbs.has("*")
    }
}

/// Splits `pods/log` into the resource and its subresource.
pub fn split_resource(entry: &str) -> (&str, Option<&str>) {
    entry.split_once('/').map_or((entry, None), |(name, sub)| (name, Some(sub)))
}

impl Entries {
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.written.iter().map(String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.written.is_empty()
    }

    pub fn has(&self, entry: &str) -> bool {
        self.sorted.binary_search_by_key(&entry, |&position| &self.written[position]).is_ok()
    }

    pub fn has_any(&self, entries: &[&str]) -> bool {
        entries.iter().any(|entry| self.has(entry))
    }

    /// Whether it has `*`, or something that is still to be filled in.
    pub fn may_match_all(&self) -> bool {
        self.may_match_all
    }
}

impl FromIterator<String> for Entries {
    fn from_iter<I: IntoIterator<Item = String>>(entries: I) -> Self {
        let written = Vec::from_iter(entries);
        let may_match_all = written.iter().any(|entry| entry == "*" || is_placeholder(entry));
        let mut sorted = Vec::from_iter(0..written.len());
        sorted.sort_unstable_by_key(|&position| &written[position]);
        Self { written, sorted, may_match_all }
    }
}

impl From<Lenient<Vec<Text>>> for Entries {
    fn from(list: Lenient<Vec<Text>>) -> Self {
        match list.or(Vec::new()) {
            Some(entries) => entries.into_iter().map(|entry| entry.0).collect(),
            None => Self { may_match_all: true, ..Self::default() },
        }
    }
}
