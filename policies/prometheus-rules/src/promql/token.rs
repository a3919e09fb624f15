//! The words of an expression. The library's own lexer stops at the first that it does not know.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    /// Or a duration.
    Number,
    String,
    UnclosedString,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub is_in_braces: bool,
}

/// Those that follow an operand.
const KEYWORDS: [&str; 12] = [
    "and",
    "atan2",
    "bool",
    "by",
    "group_left",
    "group_right",
    "ignoring",
    "offset",
    "on",
    "or",
    "unless",
    "without",
];

impl<'a> Token<'a> {
    /// What the library is given. It would compile each regular expression, at any cost, and it
    /// panics on a number that is too large for a duration.
    pub fn stand_in(&self) -> &'a str {
        let is_plain_number =
            || self.text.replace('_', "").parse::<f64>().is_ok() || self.text.contains(['x', 'X']);
        match self.kind {
            Kind::String => "\"a\"",
            Kind::Number if self.text.len() > 12 || is_plain_number() => "1",
            Kind::Word if !self.is_in_braces && self.is_any(&["inf", "nan"]) => "1",
            _ => self.text,
        }
    }

    /// In braces, the signs for a regular expression can stand wherever `=` can.
    pub fn stand_in_without_regex(&self) -> &'a str {
        if self.is_in_braces && matches!(self.text, "=~" | "!~") { "=" } else { self.stand_in() }
    }

    /// Keywords have no case.
    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.text.eq_ignore_ascii_case(text))
    }

    pub fn starts_operand(&self) -> bool {
        self.kind != Kind::Sign && !self.is_any(&KEYWORDS)
    }

    pub fn ends_operand(&self) -> bool {
        self.starts_operand() || self.is_any(&[")", "]", "}"])
    }
}

pub fn split(expression: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut is_in_braces, mut is_in_brackets) = (false, false);
    let mut rest = expression.trim_ascii_start();
    while let Some(first) = rest.chars().next() {
        if first == '#' {
            rest = rest[rest.find(['\n', '\r']).unwrap_or(rest.len())..].trim_ascii_start();
            continue;
        }
        let (kind, length) = match rest.as_bytes() {
            [b'"' | b'\'' | b'`', ..] => string(rest),
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Kind::Number, number(rest)),
            [b':', ..] if is_in_brackets => (Kind::Sign, 1),
            [b'=' | b'!' | b'<' | b'>', b'=', ..] | [b'=' | b'!', b'~', ..] => (Kind::Sign, 2),
            _ if is_in_word(first) => {
                (Kind::Word, rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()))
            }
            _ => (Kind::Sign, first.len_utf8()),
        };
        match first {
            '{' | '}' => is_in_braces = first == '{',
            '[' | ']' => is_in_brackets = first == '[',
            _ => {}
        }
        tokens.push(Token { kind, text: &rest[..length], is_in_braces });
        rest = rest[length..].trim_ascii_start();
    }
    tokens
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | ':')
}

fn number(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_hexadecimal = matches!(bytes, [b'0', b'x' | b'X', ..]);
    let is_part = |offset: &usize| match bytes[*offset] {
        b'+' | b'-' => matches!(bytes[offset - 1], b'e' | b'E') && !is_hexadecimal,
        byte => byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_'),
    };
    (1..bytes.len()).find(|offset| !is_part(offset)).unwrap_or(bytes.len())
}

/// Only a string in backticks can span lines, and only the others have escapes.
fn string(text: &str) -> (Kind, usize) {
    let quote = text.as_bytes()[0];
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((offset, byte)) = bytes.next() {
        match byte {
            _ if byte == quote => return (Kind::String, offset + 1),
            _ if quote == b'`' => {}
            b'\\' => _ = bytes.next(),
            b'\n' => return (Kind::UnclosedString, offset),
            _ => {}
        }
    }
    (Kind::UnclosedString, text.len())
}
