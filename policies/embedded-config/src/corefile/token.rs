//! The words of a Corefile.

use pitfall_sdk::text::is_placeholder;

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// Without its quotes.
    pub text: &'a str,
    pub line: usize,
    pub starts_line: bool,
    pub is_quoted: bool,
}

impl Token<'_> {
    /// Whether something must fill it in before CoreDNS sees the file, and may add braces then.
    pub fn is_template(&self) -> bool {
        let text = self.text;
        let is_action = ["{{", "{%", "<%", "%{"].iter().any(|opener| text.contains(opener));
        let follows_brace = text.len() > 1 && text.starts_with('}');
        let is_whole_line = self.starts_line && is_placeholder(text) && !text.contains("{$");
        !self.is_quoted && (is_action || follows_brace || is_whole_line)
    }
}

/// Whether CoreDNS, or something before it, replaces a part of the word.
pub fn has_variable(word: &str) -> bool {
    word.contains("{$") || is_placeholder(word)
}

pub fn split(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start_matches('\u{feff}');
    let (mut line, mut starts_line) = (1, true);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\n' => {
                (line, starts_line) = (line + 1, true);
                1
            }
            '#' => rest.find('\n').unwrap_or(rest.len()),
            _ if first.is_whitespace() => first.len_utf8(),
            _ => {
                let is_quoted = first == '"';
                let (text, length) = if is_quoted { quoted(rest) } else { bare(rest) };
                tokens.push(Token { text, line, starts_line, is_quoted });
                (line, starts_line) = (line + text.matches('\n').count(), false);
                length
            }
        };
        rest = &rest[length..];
    }
    tokens
}

/// The word at the start of `text`, and how much of `text` it takes up.
fn bare(text: &str) -> (&str, usize) {
    let length = text.find(char::is_whitespace).unwrap_or(text.len());
    // A comment that starts within a word ends with that word.
    (text[..length].split('#').next().unwrap_or_default(), length)
}

/// Like [`bare`]. A quote that is never closed takes the rest of the file.
fn quoted(text: &str) -> (&str, usize) {
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((offset, byte)) = bytes.next() {
        match byte {
            b'"' => return (&text[1..offset], offset + 1),
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
    (&text[1..], text.len())
}
