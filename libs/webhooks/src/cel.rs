//! The tokens of CEL, for whatever reads match conditions or mutations.

use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// An identifier, a keyword or a whole number.
    Word(&'a str),
    /// The value of a string literal, in any of its spellings.
    Text(Cow<'a, str>),
    Bytes,
    /// An operator, a bracket, or any other character.
    Symbol(&'a str),
    /// A literal that does not end or has an unknown escape. No token follows it.
    Invalid,
}

/// The tokens of an expression, without its spaces and comments.
pub fn tokens(source: &str) -> Tokens<'_> {
    Tokens { rest: source }
}

pub struct Tokens<'a> {
    rest: &'a str,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_space();
        let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let word = self.take(self.rest.bytes().take_while(is_in_word).count());
        if let [b'"' | b'\'', ..] = self.rest.as_bytes()
            && let Some(prefix) = Prefix::of(word)
        {
            return Some(self.literal(prefix));
        }
        if !word.is_empty() {
            return Some(Token::Word(word));
        }
        let length = match self.rest.as_bytes() {
            [b'=' | b'!' | b'<' | b'>', b'=', ..] | [b'&', b'&', ..] | [b'|', b'|', ..] => 2,
            _ => self.rest.chars().next()?.len_utf8(),
        };
        Some(Token::Symbol(self.take(length)))
    }
}

/// What stands before a literal's quote.
#[derive(Clone, Copy)]
struct Prefix {
    is_raw: bool,
    is_bytes: bool,
}

impl Prefix {
    fn of(word: &str) -> Option<Self> {
        let after_bytes = word.strip_prefix(['b', 'B']);
        let is_raw = match after_bytes.unwrap_or(word) {
            "" => false,
            "r" | "R" => true,
            _ => return None,
        };
        Some(Self { is_raw, is_bytes: after_bytes.is_some() })
    }
}

impl<'a> Tokens<'a> {
    fn literal(&mut self, prefix: Prefix) -> Token<'a> {
        let value = self.quoted(prefix.is_raw).and_then(|body| {
            let is_plain = prefix.is_raw || !body.contains('\\');
            if is_plain { Some(body.into()) } else { unescape(body).map(Cow::Owned) }
        });
        match value {
            Some(_) if prefix.is_bytes => Token::Bytes,
            Some(text) => Token::Text(text),
            None => {
                self.rest = "";
                Token::Invalid
            }
        }
    }

    /// What is written between the quotes. Only triple ones may hold a line break.
    fn quoted(&mut self, is_raw: bool) -> Option<&'a str> {
        let is_triple = self.rest.starts_with("\"\"\"") || self.rest.starts_with("'''");
        let quote = self.take(if is_triple { 3 } else { 1 });
        let mut bytes = self.rest.bytes().enumerate();
        while let Some((index, byte)) = bytes.next() {
            match byte {
                b'\\' if !is_raw => _ = bytes.next(),
                b'\n' | b'\r' if !is_triple => break,
                b'"' | b'\'' if self.rest[index..].starts_with(quote) => {
                    let body = self.take(index);
                    self.take(quote.len());
                    return Some(body);
                }
                _ => {}
            }
        }
        None
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn skip_space(&mut self) {
        self.rest = self.rest.trim_ascii_start();
        while self.rest.starts_with("//") {
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest.trim_ascii_start());
        }
    }
}

fn unescape(mut rest: &str) -> Option<String> {
    let mut text = String::with_capacity(rest.len());
    while let Some((plain, escape)) = rest.split_once('\\') {
        let (character, after) = escaped(escape)?;
        text.push_str(plain);
        text.push(character);
        rest = after;
    }
    Some(text + rest)
}

/// The character that the text after a backslash stands for, and what follows.
fn escaped(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    let (letter, rest) = (chars.next()?, chars.as_str());
    let character = match letter {
        'a' => '\x07',
        'b' => '\x08',
        'f' => '\x0c',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'v' => '\x0b',
        '\\' | '?' | '"' | '\'' | '`' => letter,
        'x' | 'X' => return code_point(rest, 2, 16),
        'u' => return code_point(rest, 4, 16),
        'U' => return code_point(rest, 8, 16),
        '0'..='3' => return code_point(text, 3, 8),
        _ => return None,
    };
    Some((character, rest))
}

fn code_point(text: &str, length: usize, radix: u32) -> Option<(char, &str)> {
    let (digits, rest) = text.split_at_checked(length)?;
    let value =
        digits.chars().try_fold(0, |value, digit| Some(value * radix + digit.to_digit(radix)?))?;
    Some((char::from_u32(value)?, rest))
}

#[cfg(test)]
mod tests {
    use super::Token::{Bytes, Invalid, Symbol, Text, Word};
    use super::*;

    #[test]
    fn every_spelling_of_a_string_gives_its_value() {
        for (source, value) in [
            (r#""it's""#, "it's"),
            ("''", ""),
            (r"'it\'s \\'", r"it's \"),
            (r"'\x73\X73\163\u00e9\U0001F980\n'", "sssé🦀\n"),
            ("'''it's\n// é'''", "it's\n// é"),
            (r#""""a"b\"""""#, r#"a"b""#),
            (r"r'\d\'", r"\d\"),
            (r#"R"""\""""#, r"\"),
        ] {
            assert_eq!(Vec::from_iter(tokens(source)), [Text(value.into())], "{source}");
        }
    }

    #[test]
    fn nothing_is_read_after_a_broken_string() {
        for source in ["'a", "'a\nb' c", r"'\d' c", r"'\x+1'", r"'\ud800'", r"'\é'", "'''a'", r"'\"]
        {
            assert_eq!(Vec::from_iter(tokens(source)), [Invalid], "{source}");
        }
    }

    #[test]
    fn only_a_prefix_joins_a_quote() {
        assert_eq!(
            Vec::from_iter(tokens("br'\\' != r // 'a\n&&!x in'é'é")),
            [
                Bytes,
                Symbol("!="),
                Word("r"),
                Symbol("&&"),
                Symbol("!"),
                Word("x"),
                Word("in"),
                Text("é".into()),
                Symbol("é")
            ]
        );
    }
}
