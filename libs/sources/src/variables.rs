//! The variables that a Flux Kustomization fills in after its build.

use std::collections::BTreeMap;
use std::ops::Range;

use pitfall_sdk::view::{self, OrEmpty};
use serde::Deserialize;
use serde_json::Value;

/// The label or annotation by which an object opts out.
pub const OPT_OUT_KEY: &str = "kustomize.toolkit.fluxcd.io/substitute";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variables {
    /// The Flux object, as messages name it.
    pub owner: String,
    /// `None` where the value is a Secret's, or differs between the candidates for its source.
    pub defined: BTreeMap<String, Option<String>>,
    /// Whether every source was supplied, so that no other variable is defined.
    pub is_complete: bool,
}

/// One `${...}` in a text.
#[derive(Debug, PartialEq, Eq)]
pub struct Reference<'a> {
    pub span: Range<usize>,
    pub name: &'a str,
    /// What follows the name: nothing, a default such as `:=80`, or another of the shell's forms.
    pub modifier: &'a str,
}

impl<'a> Reference<'a> {
    fn default_value(&self) -> Option<&'a str> {
        [":=", ":-", "="].iter().find_map(|operator| self.modifier.strip_prefix(operator))
    }
}

/// Those in `text`, but for the escaped ones.
pub fn references(text: &str) -> Vec<Reference<'_>> {
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(start) = text[from..].find('$').map(|offset| from + offset) {
        let rest = &text[start + 1..];
        from = start + if rest.starts_with('$') { 2 } else { 1 };
        let Some(rest) = rest.strip_prefix('{') else { continue };
        let Some(length) = rest.find(['}', '{', '\n']) else { break };
        let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let (name, modifier) = rest[..length].split_at(rest.find(|c| !is_name(c)).unwrap_or(0));
        if !name.is_empty() && rest[length..].starts_with('}') {
            from = start + length + 3;
            found.push(Reference { span: start..from, name, modifier });
        }
    }
    found
}

impl Variables {
    /// `text` with each variable filled in whose value is known. The others stay as they are
    /// written, and policies pass over them as placeholders.
    pub fn fill_in(&self, text: &str) -> String {
        let (mut filled, mut from) = (String::new(), 0);
        for reference in references(text) {
            if let Some(value) = self.value_of(&reference) {
                filled.extend([&text[from..reference.span.start], value]);
                from = reference.span.end;
            }
        }
        filled + &text[from..]
    }

    fn value_of<'a>(&'a self, reference: &Reference<'a>) -> Option<&'a str> {
        let default = reference.default_value();
        match self.defined.get(reference.name) {
            _ if default.is_none() && !reference.modifier.is_empty() => None,
            Some(Some(value)) if value.is_empty() => default.or(Some("")),
            Some(value) => value.as_deref(),
            None => default.filter(|_| self.is_complete),
        }
    }
}

/// Whether Flux leaves this object as it is.
pub fn opts_out(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Header {
        metadata: OrEmpty<Marks>,
    }
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Marks {
        labels: Value,
        annotations: Value,
    }
    let is_disabled = |Header { metadata }| {
        [&metadata.labels, &metadata.annotations].iter().any(|map| map[OPT_OUT_KEY] == "disabled")
    };
    json.contains(OPT_OUT_KEY) && view::read(json).is_ok_and(is_disabled)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(text: &str, is_complete: bool) -> String {
        let defined = [("A", Some("a")), ("EMPTY", Some("")), ("HIDDEN", None)];
        let defined = defined.map(|(name, value)| (name.into(), value.map(String::from))).into();
        Variables { defined, is_complete, ..Variables::default() }.fill_in(text)
    }

    #[test]
    fn known_values_and_defaults_are_filled_in() {
        assert_eq!(filled("${A}-${A:=x}-${EMPTY:-y}-${B:=z}-${EMPTY}.", true), "a-a-y-z-.");
        assert_eq!(filled("é${B:=${A}}", true), "é${B:=a}");
    }

    #[test]
    fn what_is_not_known_stays_as_it_is_written() {
        let text = "$A $${A} ${B} ${HIDDEN:=x} ${A:0:1} ${} ${A";
        assert_eq!(filled(text, true), text);
        assert_eq!(filled("${B:=z}", false), "${B:=z}");
    }
}
