//! Says what is wrong where the library does not, by finding a small edit that it accepts.

use pitfall_sdk::text::quote;

use super::token::{Kind, Token};
use super::{NO_PARSE, error_in};

/// Each attempt parses the whole expression.
const MAX_ATTEMPTS: usize = 12;

/// Puts `text` in place of the tokens from `start` to `end`.
struct Edit {
    start: usize,
    end: usize,
    text: &'static str,
    reason: String,
}

pub fn explain(tokens: &[Token]) -> Option<String> {
    let last = tokens.last()?;
    if !last.ends_operand() {
        return Some(format!("it ends with {}", quote(last.text)));
    }
    let edits = (1..tokens.len()).filter_map(|index| edit_at(tokens, index));
    edits.take(MAX_ATTEMPTS).find(|edit| edit.mends(tokens)).map(|edit| edit.reason)
}

fn edit_at(tokens: &[Token], index: usize) -> Option<Edit> {
    let (before, token) = (tokens[index - 1], tokens[index]);
    let insert = |text, what| {
        let reason = format!("{what} is missing before {}", quote(token.text));
        Some(Edit { start: index, end: index, text, reason })
    };
    if token.is_in_braces {
        let follows_matcher = before.kind == Kind::String && token.kind == Kind::Word;
        if follows_matcher { insert(",", "a comma") } else { None }
    } else if token.text == "=" {
        let reason = "\"=\" stands where a comparison takes \"==\"".into();
        Some(Edit { start: index, end: index + 1, text: "==", reason })
    } else if before.ends_operand() && token.starts_operand() {
        insert("*", "an operator")
    } else {
        None
    }
}

impl Edit {
    fn mends(&self, tokens: &[Token]) -> bool {
        let mut words = Vec::from_iter(tokens.iter().map(Token::stand_in));
        words.splice(self.start..self.end, [self.text]);
        error_in(words).is_none_or(|error| error != NO_PARSE)
    }
}
