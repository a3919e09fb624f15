//! The Go templates in an alert's labels and annotations.
//!
//! This reads words and no grammar, so it finds only what is wrong wherever it stands.

use std::collections::BTreeSet;

/// The variables that Prometheus declares before each template.
pub const VARIABLES: [&str; 4] = ["$labels", "$value", "$externalLabels", "$externalURL"];
/// Those that VictoriaMetrics adds.
const FOREIGN_VARIABLES: [&str; 8] =
    ["$activeAt", "$alertID", "$expr", "$for", "$groupID", "$interval", "$isPartial", "$type"];
/// Of the variables, those whose name is no function's.
const NOT_FUNCTIONS: [&str; 2] = ["labels", "externalLabels"];
const BLOCKS: [&str; 5] = ["block", "define", "if", "range", "with"];
/// Functions of Helm and of PromQL that people expect in Prometheus's templates too.
const ABSENT_FUNCTIONS: [&str; 14] = [
    "abs", "add", "ceil", "default", "div", "floor", "int", "lower", "mul", "quote", "replace",
    "round", "sub", "upper",
];
/// What follows `humanize` in the names of those functions.
const HUMANIZE_ENDINGS: [&str; 5] = ["", "1024", "Duration", "Percentage", "Timestamp"];

#[derive(Debug, PartialEq, Eq)]
pub enum Fault<'a> {
    UndefinedVariable(&'a str),
    MissingDollar(&'a str),
    /// A field's name goes on with this.
    CharacterInName(char),
    /// Templates have no arithmetic and no subscripts.
    Operator(char),
    UnclosedAction,
    MissingEnd,
    StrayEnd,
    /// Unlike the others, a later release may add it.
    UnknownFunction(&'a str),
}

/// Why the reading of a template ends early.
enum Stop<'a> {
    Fault(Fault<'a>),
    /// Another template language may fill it in first.
    Foreign,
}

pub fn fault(text: &str) -> Option<Fault<'_>> {
    if ["$$", "${", "{%", "[["].iter().any(|sign| text.contains(sign)) {
        return None;
    }
    let mut reader = Reader { rest: text, ..Reader::default() };
    while let Some((_, action)) = reader.rest.split_once("{{") {
        reader.rest = action;
        match reader.action() {
            Ok(()) => {}
            Err(Stop::Fault(fault)) => return Some(fault),
            Err(Stop::Foreign) => return None,
        }
    }
    let undefined = reader.used.iter().find(|name| !reader.may_be_defined(name));
    let undefined = undefined.map(|name| Fault::UndefinedVariable(name));
    let missing_end = (reader.depth > 0).then_some(Fault::MissingEnd);
    undefined.or(missing_end).or(reader.unknown_function.map(Fault::UnknownFunction))
}

#[derive(Default)]
struct Reader<'a> {
    rest: &'a str,
    declared: BTreeSet<&'a str>,
    used: Vec<&'a str>,
    /// How many blocks wait for their `end`.
    depth: usize,
    unknown_function: Option<&'a str>,
}

impl<'a> Reader<'a> {
    /// Reads up to and including the closing braces.
    fn action(&mut self) -> Result<(), Stop<'a>> {
        if let Some(comment) =
            self.rest.trim_start_matches(['-', ' ', '\t', '\r', '\n']).strip_prefix("/*")
        {
            self.rest = comment.split_once("*/").ok_or(Stop::Foreign)?.1;
        }
        let (mut variables, mut unknown_function) = (Vec::new(), None);
        while !self.rest.starts_with("}}") {
            let first = self.rest.chars().next().ok_or(Stop::Fault(Fault::UnclosedAction))?;
            if is_in_word(first) {
                match self.word()? {
                    name if name.starts_with('$') => variables.push(name),
                    name if is_unknown_function(name) => unknown_function = Some(name),
                    _ => {}
                }
                continue;
            }
            self.rest = &self.rest[first.len_utf8()..];
            match first {
                '"' | '\'' | '`' => self.skip_string(first)?,
                '=' => self.declared.extend(variables.drain(..)),
                '}' => return Err(Stop::Fault(Fault::UnclosedAction)),
                '*' | '/' | '[' => return Err(Stop::Fault(Fault::Operator(first))),
                '{' | '%' | '<' | '@' | '#' | '\\' => return Err(Stop::Foreign),
                _ => {}
            }
        }
        // Without a variable of Prometheus, the action may be for Helm.
        if variables.iter().any(|name| VARIABLES.contains(name)) {
            self.unknown_function = self.unknown_function.or(unknown_function);
        }
        self.used.append(&mut variables);
        Ok(())
    }

    /// Reads a name with its fields, and gives the name.
    fn word(&mut self) -> Result<&'a str, Stop<'a>> {
        let length = self.rest.find(|c| !is_in_word(c)).unwrap_or(self.rest.len());
        let word;
        (word, self.rest) = self.rest.split_at(length);
        let name = word.split('.').next().unwrap_or_default();
        let is_number = word.trim_start_matches('.').starts_with(|c: char| c.is_ascii_digit());
        let has_field = word.contains('.') && !is_number;
        if NOT_FUNCTIONS.contains(&name) {
            return Err(Stop::Fault(Fault::MissingDollar(name)));
        }
        if let Some(next @ ('-' | '/')) = self.rest.chars().next()
            && has_field
            && self.rest[1..].starts_with(char::is_alphanumeric)
        {
            return Err(Stop::Fault(Fault::CharacterInName(next)));
        }
        if BLOCKS.contains(&word) {
            self.depth += 1;
        } else if word == "end" {
            self.depth = self.depth.checked_sub(1).ok_or(Stop::Fault(Fault::StrayEnd))?;
        } else if word == "else" {
            // These share the `end` of the block that they continue.
            let next = self.rest.trim_start();
            self.rest = next.strip_prefix("if").or(next.strip_prefix("with")).unwrap_or(next);
        }
        Ok(name)
    }

    fn skip_string(&mut self, quote: char) -> Result<(), Stop<'a>> {
        let mut characters = self.rest.chars();
        loop {
            match characters.next().ok_or(Stop::Fault(Fault::UnclosedAction))? {
                '\\' if quote != '`' => _ = characters.next(),
                character if character == quote => break,
                _ => {}
            }
        }
        self.rest = characters.as_str();
        Ok(())
    }

    fn may_be_defined(&self, name: &str) -> bool {
        // A name in capitals is for envsubst, and a lone `$` is the template's data.
        !name.contains(char::is_lowercase)
            || VARIABLES.contains(&name)
            || FOREIGN_VARIABLES.contains(&name)
            || self.declared.contains(name)
    }
}

fn is_unknown_function(name: &str) -> bool {
    match name.strip_prefix("humanize") {
        Some(ending) => !HUMANIZE_ENDINGS.contains(&ending),
        None => name.starts_with("humanise") || ABSENT_FUNCTIONS.contains(&name),
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.' | '$')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_dialects_and_templates_of_templates_are_no_fault() {
        for text in [
            "{{ $expr }} since {{ $activeAt }}",
            "{{ $value | aFunctionToCome }}",
            "{{ .Values.team | default \"a\" }} {{ $labels.default }} {{ $value | humanize1024 }}",
            "{{ with .A }}a{{ else with .B }}b{{ end }}",
            "{{ $$labels.job }}",
            "{{ $CLUSTER }} {{ ${NAME} }}",
            "{{ $labels.%(label)s }}",
            "{% raw %}{{ a.b-c }}{% endraw %}",
        ] {
            assert_eq!(fault(text), None, "{text}");
        }
    }

    #[test]
    fn depth_overflows_no_stack() {
        assert_eq!(fault(&"{{ if (((1 }}".repeat(100_000)), Some(Fault::MissingEnd));
    }
}
