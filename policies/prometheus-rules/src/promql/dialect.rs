//! Signs that an expression is not meant to be the PromQL that the library knows.

use pitfall_sdk::text::is_placeholder;

use super::error_in;
use super::token::{Kind, Token};

/// Keywords of MetricsQL, or of a Prometheus that is newer than the library's grammar.
const FOREIGN_WORDS: [&str; 5] = ["anchored", "keep_metric_names", "range", "smoothed", "step"];

/// Whether a part of it, outside its strings, is still to be filled in.
pub fn has_placeholder(expression: &str, tokens: &[Token]) -> bool {
    let mut bare = expression.to_owned();
    for string in tokens.iter().rev().filter(|token| token.kind == Kind::String) {
        let start = string.text.as_ptr().addr() - expression.as_ptr().addr();
        bare.replace_range(start..start + string.text.len(), "\"\"");
    }
    // Here two parentheses open no template. jsonnet writes `%(name)s`.
    bare.contains('$')
        || bare.contains("%(")
        || is_placeholder(&bare.replace('(', "( "))
        || tokens.array_windows().any(is_marker_for_matchers)
}

/// A word in capitals that stands for whole matchers, as in `up{SELECTOR}`.
fn is_marker_for_matchers([before, word, after]: &[Token; 3]) -> bool {
    word.is_in_braces
        && word.kind == Kind::Word
        && !word.text.contains(char::is_lowercase)
        && before.is_any(&["{", ","])
        && after.is_any(&["}", ","])
}

pub fn is_foreign(tokens: &[Token]) -> bool {
    let is_pipeline = |token: &Token| token.text == "|";
    tokens.iter().any(|token| is_pipeline(token) || is_foreign_word(token))
        || tokens.array_windows().any(|[first, second]| is_foreign_pair(first, second))
        || (0..tokens.len()).any(|index| is_computed_time(&tokens[index..]))
}

fn is_foreign_word(token: &Token) -> bool {
    token.is_any(if token.is_in_braces { &["or"] } else { &FOREIGN_WORDS })
}

fn is_foreign_pair(first: &Token, second: &Token) -> bool {
    match (first.text, second.text) {
        // LogQL's line filters.
        ("!=" | "!~", _) if !first.is_in_braces => second.kind == Kind::String,
        // The trimming of histograms; then MetricsQL's open ranges and `group_left (*)`.
        ("<" | ">", "/") | ("[", ":" | "]") | ("(", "*") => true,
        // MetricsQL joins strings.
        (_, "+") => first.kind == Kind::String,
        _ if first.is_in_braces => false,
        _ if first.kind == Kind::Word && second.is_any(&["(", "by", "without"]) => {
            is_unknown_function(first.text)
        }
        // An operator or a modifier, such as `default`.
        _ => {
            first.ends_operand()
                && second.starts_operand()
                && second.text.bytes().all(|byte| byte.is_ascii_alphabetic())
        }
    }
}

fn is_unknown_function(name: &str) -> bool {
    error_in([name, "(", ")"]).is_some_and(|error| error.starts_with("unknown function"))
}

/// Whether `tokens` start with an `offset` or an `@` that has more than a number after it.
fn is_computed_time(tokens: &[Token]) -> bool {
    let [modifier, rest @ ..] = tokens else { return false };
    let value = || rest.iter().find(|token| !token.is_any(&["+", "-"]));
    modifier.is_any(&["offset", "@"]) && value().is_some_and(|value| value.kind != Kind::Number)
}
