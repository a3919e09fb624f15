//! The flags that permit the ignore label. They are plain string matches.

use std::collections::BTreeSet;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::declaration::{EMPTY_FLAG, LITERAL_FLAG};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flag {
    Name,
    Prefix,
    Suffix,
}

impl Flag {
    pub const ALL: [Self; 3] = [Self::Name, Self::Prefix, Self::Suffix];

    pub fn name(self) -> &'static str {
        match self {
            Self::Name => "exempt-namespace",
            Self::Prefix => "exempt-namespace-prefix",
            Self::Suffix => "exempt-namespace-suffix",
        }
    }

    /// Its key under `controllerManager` in the chart's values.
    pub fn chart_key(self) -> &'static str {
        match self {
            Self::Name => "exemptNamespaces",
            Self::Prefix => "exemptNamespacePrefixes",
            Self::Suffix => "exemptNamespaceSuffixes",
        }
    }

    pub fn with(self, value: &str) -> String {
        format!("--{}={value}", self.name())
    }

    /// Reports a value that does not mean what it seems to.
    pub fn check_value(self, value: &str, path: impl Fn() -> Path, report: &mut Report) {
        let is_plain = || !value.is_empty() && literal_character(value).is_none();
        if report.is_full() || is_plain() || is_placeholder(value) {
            return;
        }
        let flag = quote(&self.with(value));
        if let Some(character) = literal_character(value) {
            let remedy = match (character, self, value.strip_suffix('*'), value.strip_prefix('*')) {
                (',', ..) => "Give each namespace a flag, or a Helm list entry, of its own.".into(),
                ('"' | '\'', ..) => "Remove the quotes: no shell reads these arguments.".into(),
                (_, _, Some(prefix), None) => Self::Prefix.advice(prefix),
                (_, _, None, Some(suffix)) => Self::Suffix.advice(suffix),
                _ => "Write one plain name, prefix or suffix per flag.".into(),
            };
            let what = match character {
                '"' | '\'' => "quotes".into(),
                _ => format!("'{character}'"),
            };
            let problem = format!(
                "gives {flag}, but Gatekeeper takes the {what} literally, so it permits no \
                 namespace."
            );
            report.add(LITERAL_FLAG, path(), problem, remedy);
        } else if value.is_empty() && self != Self::Name {
            let problem = format!(
                "gives {flag}, which matches every name, so whoever may label a namespace can \
                 take it out of all policies."
            );
            report.add(EMPTY_FLAG, path(), problem, "Remove it, or fill in the missing value.");
        }
    }

    fn advice(self, value: &str) -> String {
        format!(
            "Write {} (Helm: controllerManager.{}).",
            quote(&self.with(value)),
            self.chart_key()
        )
    }
}

/// A character that suggests a list, a pattern or a shell's quoting, and that no namespace's name holds.
pub fn literal_character(value: &str) -> Option<char> {
    // By priority.
    const LITERALS: [char; 5] = [',', '*', ' ', '"', '\''];
    let first = value.find(LITERALS)?;
    LITERALS.into_iter().find(|literal| value[first..].contains(*literal))
}

/// The step that comes before the label.
pub fn add_flag_for(namespace: &str) -> String {
    format!(
        "{} (Helm: add {} to controllerManager.exemptNamespaces)",
        Flag::Name.with(namespace),
        quote(namespace)
    )
}

#[derive(Default, PartialEq, Eq)]
pub struct Exemptions {
    names: BTreeSet<String>,
    prefixes: BTreeSet<String>,
    suffixes: BTreeSet<String>,
}

impl Exemptions {
    /// A flag that permits the label on `namespace`.
    pub fn permitting<'a>(&self, namespace: &'a str) -> Option<(Flag, &'a str)> {
        const MAX_NAME_BYTES: usize = 63;
        if self.names.contains(namespace) {
            return Some((Flag::Name, namespace));
        }
        // There can be far more flags than a name has beginnings and ends.
        let cuts = 0..=namespace.len().min(MAX_NAME_BYTES);
        cuts.filter_map(|cut| namespace.split_at_checked(cut)).find_map(|(start, end)| {
            let by_prefix = self.prefixes.contains(start).then_some((Flag::Prefix, start));
            by_prefix.or_else(|| self.suffixes.contains(end).then_some((Flag::Suffix, end)))
        })
    }

    pub fn permit(&self, namespace: &str) -> bool {
        self.permitting(namespace).is_some()
    }

    pub fn include(&self, other: &Self) -> bool {
        self.names.is_superset(&other.names)
            && self.prefixes.is_superset(&other.prefixes)
            && self.suffixes.is_superset(&other.suffixes)
    }
}

impl FromIterator<(Flag, String)> for Exemptions {
    fn from_iter<I: IntoIterator<Item = (Flag, String)>>(flags: I) -> Self {
        let mut exemptions = Self::default();
        for (flag, value) in flags {
            match flag {
                Flag::Name => exemptions.names.insert(value),
                Flag::Prefix => exemptions.prefixes.insert(value),
                Flag::Suffix => exemptions.suffixes.insert(value),
            };
        }
        exemptions
    }
}
