//! Text reduced to what survives copying: its letters and digits, in lower case.
//!
//! On its way to us an error gets wrapped in mid-word, escaped as JSON (often twice), coloured,
//! and quoted in a chat. None of that changes its letters.

/// A pasted error, or a whole log.
pub(crate) struct Log {
    pub letters: Vec<u8>,
    /// Where in `letters` each line starts.
    lines: Vec<usize>,
    /// The same for the lines that begin a log record, and so continue no earlier one.
    records: Vec<usize>,
}

impl Log {
    pub fn new(text: &str) -> Self {
        let mut log = Self { letters: Vec::new(), lines: Vec::new(), records: Vec::new() };
        for line in text.lines() {
            log.lines.push(log.letters.len());
            if starts_record(line) {
                log.records.push(log.letters.len());
            }
            push_letters(line, &mut log.letters);
        }
        log
    }

    /// The line of the letter at `offset`, counted from 1.
    pub fn line_of(&self, offset: usize) -> usize {
        self.lines.partition_point(|&start| start <= offset)
    }

    pub fn end_of_line(&self, offset: usize) -> usize {
        self.next(&self.lines, offset)
    }

    pub fn end_of_record(&self, offset: usize) -> usize {
        self.next(&self.records, offset)
    }

    fn next(&self, starts: &[usize], offset: usize) -> usize {
        let index = starts.partition_point(|&start| start <= offset);
        starts.get(index).copied().unwrap_or(self.letters.len())
    }
}

pub(crate) fn letters(text: &str) -> Vec<u8> {
    Log::new(text).letters
}

fn push_letters(line: &str, letters: &mut Vec<u8>) {
    let mut rest = line.as_bytes();
    while let [first, tail @ ..] = rest {
        let (byte, after) = unescape(rest).unwrap_or((*first, tail));
        if byte.is_ascii_alphanumeric() {
            letters.push(byte.to_ascii_lowercase());
        }
        rest = if byte == ESCAPE { after_colour(after) } else { after };
    }
}

const ESCAPE: u8 = 0x1b;

/// The byte that an escape at the start of `text` stands for, and what follows it.
fn unescape(text: &[u8]) -> Option<(u8, &[u8])> {
    const ENTITIES: [&[u8]; 7] =
        [b"&quot;", b"&#34;", b"&#39;", b"&#x27;", b"&lt;", b"&gt;", b"&amp;"];
    match text {
        [b'\\', b'n' | b'r' | b't', rest @ ..] => Some((b' ', rest)),
        [b'\\', b'u', rest @ ..] => hexadecimal(rest, 4),
        [b'\\', b'x', rest @ ..] => hexadecimal(rest, 2),
        [b'&', ..] => Some((b' ', ENTITIES.iter().find_map(|entity| text.strip_prefix(*entity))?)),
        _ => None,
    }
}

fn hexadecimal(text: &[u8], digits: usize) -> Option<(u8, &[u8])> {
    let (digits, rest) = text.split_at_checked(digits)?;
    let code = u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?;
    Some((u8::try_from(code).unwrap_or(b' '), rest))
}

/// Skips the `[1;31m` that follows an escape character.
fn after_colour(text: &[u8]) -> &[u8] {
    let Some(parameters) = text.strip_prefix(b"[") else { return text };
    let length = parameters.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b';')).count();
    parameters.get(length + 1..).unwrap_or_default()
}

/// Whether the line opens as those of klog, zap, logfmt, journalctl and `kubectl logs` do.
fn starts_record(line: &str) -> bool {
    // `9` stands for any digit, `A` and `a` for any letter of that case.
    const OPENINGS: [&str; 9] = [
        "A9999 99:99",
        "9999-99-99",
        "9999/99/99",
        "Aaa 99 99:99",
        "Aaa  9 99:99",
        "{\"",
        "time=",
        "ts=",
        "[pod/",
    ];
    let fits = |(pattern, byte): (u8, u8)| match pattern {
        b'9' => byte.is_ascii_digit(),
        b'A' => byte.is_ascii_uppercase(),
        b'a' => byte.is_ascii_lowercase(),
        _ => byte == pattern,
    };
    OPENINGS
        .iter()
        .any(|opening| line.len() >= opening.len() && opening.bytes().zip(line.bytes()).all(fits))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copying_does_not_change_the_letters() {
        for copy in [
            "expects \" or n, <but> found",
            "EXPECTS “ or n,\r\n> <bu\n> t> found",
            r#"expects \\\" or n,\\n\t\u003cbut\u003e found"#,
            "\x1b[1;31mexpects\x1b[0m &quot; or n, &lt;but&gt; \\u001b[0mfound",
        ] {
            assert_eq!(letters(copy), b"expectsornbutfound", "{copy}");
        }
    }

    #[test]
    fn unfinished_escapes_are_plain_text() {
        assert_eq!(letters("a\\u12\n\\xé\n&qu\n\x1b[1\n\\"), b"au12xqu");
    }
}
