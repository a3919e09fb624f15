//! Faults within the strings of an expression.

use pitfall_sdk::text::quote;
use promql_parser::parser::lexer;
use promql_parser::util::unquote_string;
use regex_syntax::ast::ErrorKind;
use regex_syntax::ast::parse::Parser;

use super::token::{Kind, Token};

pub fn fault(tokens: &[Token]) -> Option<String> {
    if tokens.iter().any(|token| token.kind == Kind::UnclosedString) {
        return Some("a string is never closed".into());
    }
    tokens.array_windows().find_map(|[before, token]| {
        let is_final = !["${", "{{"].iter().any(|opener| token.text.contains(opener));
        let text = Some(token.text).filter(|_| token.kind == Kind::String && is_final)?;
        if let Some(escaped) = unknown_escape(text) {
            return Some(format!("\\{escaped} is no escape in a string; double the backslash"));
        }
        let pattern = unquote_string(text).ok().filter(|_| before.is_any(&["=~", "!~"]))?;
        let mistake = regex_mistake(&pattern)?;
        Some(format!("the regular expression {} has {mistake}", quote(&pattern)))
    })
}

/// The character after the backslash. Backticks have no escapes, though the library looks for them.
fn unknown_escape(string: &str) -> Option<char> {
    if string.starts_with('`') || !string.contains('\\') {
        return None;
    }
    let error = lexer(string).err()?;
    error.strip_prefix("unknown escape sequence '")?.chars().next()
}

/// Only what Go refuses for the same reason as Rust does.
fn regex_mistake(pattern: &str) -> Option<&'static str> {
    // Go has literal text, and no class within a class.
    if pattern.contains(r"\Q") || pattern.split(']').any(|part| part.matches('[').count() > 1) {
        return None;
    }
    let anchored = format!("^(?:{pattern})$");
    let error = Parser::new().parse(&anchored).err()?;
    let (before, rest) = anchored.split_at_checked(error.span().start.offset)?;
    match error.kind() {
        ErrorKind::RepetitionMissing if rest.starts_with(['*', '+']) && !before.ends_with(')') => {
            Some("nothing before a repetition; \".*\" is any text")
        }
        ErrorKind::GroupUnclosed | ErrorKind::GroupUnopened => Some("an unpaired parenthesis"),
        ErrorKind::UnsupportedLookAround => Some("a look-around, which RE2 lacks"),
        _ => None,
    }
}
