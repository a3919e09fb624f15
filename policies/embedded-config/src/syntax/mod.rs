//! Whether a text parses in the format that its name promises.

mod json;
mod toml;
mod yaml;

use std::fmt;

use pitfall_embedded::Budget;

pub use yaml::reason as yaml_reason;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Toml,
    Yaml,
}

/// Where and why a parser stops.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub reason: String,
}

#[derive(Debug, PartialEq, Eq)]
pub struct OverBudget;

impl Format {
    pub fn of_file(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1 {
            "json" if !json::is_read_leniently(name) => Some(Self::Json),
            "toml" => Some(Self::Toml),
            "yaml" | "yml" => Some(Self::Yaml),
            _ => None,
        }
    }

    /// `None` also where the text may be rewritten before it is parsed.
    pub fn fault(self, text: &str, budget: &Budget) -> Result<Option<Fault>, OverBudget> {
        let text = text.trim_start_matches('\u{feff}');
        let pay = || budget.spend(text.len()).map_err(|_| OverBudget);
        match self {
            Self::Json => pay().map(|()| json::fault(text)),
            Self::Toml => pay().map(|()| toml::fault(text)),
            Self::Yaml => yaml::fault(text, budget),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Json => "JSON",
            Self::Toml => "TOML",
            Self::Yaml => "YAML",
        })
    }
}

#[cfg(test)]
mod tests {
    use pitfall_sdk::prelude::Venue;

    use super::Format::{Json, Toml, Yaml};
    use super::*;

    fn line_of(format: Format, text: &str) -> Option<usize> {
        format.fault(text, &Budget::for_venue(Venue::Files)).unwrap().map(|fault| fault.line)
    }

    #[test]
    fn a_fault_has_its_line() {
        for (format, text, line) in [
            (Json, "{\n \"a\": 1,\n}", 2),
            (Json, "{\n \"a\": 1\n \"b\": 2\n}", 3),
            (Json, "{\n \"legend\": \"{{pod}}\",\n \"b\": [1 2]\n}", 3),
            (Json, "{\n \"a\": \"http://a\",\n 'b': 2\n}", 3),
            (Json, "{\n \"a\": {\n}\n", 3),
            (Json, "{\"a\": 1}\n}", 2),
            (Yaml, "a:\n\tb: 1", 2),
            (Yaml, "a: 1\n---\nb: c: d", 3),
            (Yaml, "summary: '{{ $value }}'\na: 1\nb: 2\n c: 3", 4),
            (Yaml, "hosts:\n  - *.example.com", 2),
            (Toml, "[[inputs.cpu]]\nname = cpu", 2),
            (Toml, "[a]\nb = 1\n[a]\nc = 2", 3),
        ] {
            assert_eq!(line_of(format, text), Some(line), "{text}");
        }
    }

    #[test]
    fn what_a_program_rewrites_or_tolerates_is_no_fault() {
        for (format, text) in [
            (Json, ""),
            (Json, "\u{feff}{}"),
            (Json, "to be replaced"),
            (Json, "{\"a\": 1}\n{\"a\": 2}\n"),
            (Json, "{\n \"a\": 1,\n // why\n}"),
            (Json, "{\n \"a\": [1,],\n \"b\": 2 /* why */\n}"),
            (Json, "{\n \"mtu\": __CNI_MTU__\n}"),
            (Json, "{\n \"port\": ${PORT}\n}"),
            (Json, "{\n \"port\": HTTP_PORT\n}"),
            (Json, "{\n \"a\": \"{{ env \"A\" }}\"\n}"),
            (Json, "{\n \"a\": 1,\n{{ if .b }}\n \"b\": 2\n{{ end }}\n}"),
            (Yaml, "a: {{ .a }}"),
            (Yaml, "a: @A@"),
            (Yaml, "a: &key b\n*key: c"),
            (Yaml, "a: ${A}\n  b: 1"),
            (Yaml, "{% if a %}\na: 1\n{% endif %}"),
            (Yaml, "a: 1\n$MORE\n\nb: 2"),
            (Yaml, "? [a, b]\n: .inf"),
            (Yaml, "a: !secret b\nc: !include d.yaml"),
            (Yaml, "{\n\t\"a\":\t[\n1]\n}"),
            (Toml, "redacted"),
            (Toml, "port = ${PORT}"),
            (Toml, "port = HTTP_PORT"),
            (Toml, "{{ range .a }}\n[a]\nb = 1\n{{ end }}"),
        ] {
            assert_eq!(line_of(format, text), None, "{text}");
        }
    }

    #[test]
    fn depth_overflows_no_stack() {
        let nested = "[".repeat(200_000) + &"]".repeat(200_000);
        let tables = format!("a = {}1{}", "{a = ".repeat(50_000), "}".repeat(50_000));
        let dotted = "a.".repeat(200_000);
        for (format, text) in [
            (Json, nested.clone()),
            (Yaml, nested.clone()),
            (Yaml, "- ".repeat(200_000)),
            (Toml, format!("a = {nested}")),
            (Toml, tables),
            (Toml, format!("{dotted}a = 1")),
            (Toml, format!("[{dotted}a]\nb = 1")),
        ] {
            assert_eq!(line_of(format, &text), None, "{}", &text[..20]);
        }
    }
}
