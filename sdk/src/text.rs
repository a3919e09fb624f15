//! Putting users' text into messages safely.

use std::fmt::Write;

/// `text` in double quotes, escaped, and cut short if it is long.
pub fn quote(text: &str) -> String {
    const MAX_BYTES: usize = 128;
    let text = shorten(text, MAX_BYTES).replace('\\', r"\\").replace('"', "\\\"");
    format!("\"{}\"", printable(&text))
}

/// `text` on one line, with whatever could steer a terminal spelt out.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    let mut printable = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' => printable.push_str(r"\n"),
            '\r' => printable.push_str(r"\r"),
            '\t' => printable.push_str(r"\t"),
            '\0'..='\x1f'
            | '\x7f'..='\u{9f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}' => {
                let _ = write!(printable, "\\u{:04x}", u32::from(c));
            }
            _ => printable.push(c),
        }
    }
    printable
}

/// Like [`printable`], but keeps line ends.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// At most `max_bytes` of `text`, ending in `...` if some was cut.
pub fn shorten(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.into();
    }
    format!("{}...", &text[..text.floor_char_boundary(max_bytes.saturating_sub(3))])
}

/// "a", "a and b", "a, b and c"; past five items, how many more there are.
pub fn enumerate(items: impl IntoIterator<Item = impl ToString>) -> String {
    const MAX_ITEMS: usize = 5;
    let mut items = items.into_iter();
    let mut named: Vec<_> = items.by_ref().take(MAX_ITEMS).map(|item| item.to_string()).collect();
    if let more @ 1.. = items.count() {
        named.push(format!("{more} more"));
    }
    match named.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => named.concat(),
    }
}

/// The candidate that `word` is most likely a misspelling of, if any is close. Case is ignored.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const MAX_WORD_BYTES: usize = 100;
    if word.len() > MAX_WORD_BYTES {
        return None;
    }
    let word = word.to_ascii_lowercase();
    let length = word.chars().count();
    let close = candidates.into_iter().filter_map(|candidate| {
        let most = (candidate.len().max(word.len()) / 3).max(1);
        // The distance is slow to compute, and never less than this.
        if candidate.chars().count().abs_diff(length) > most {
            return None;
        }
        let distance = strsim::osa_distance(&word, &candidate.to_ascii_lowercase());
        (distance <= most).then_some((distance, candidate))
    });
    close.min().map(|(_, candidate)| candidate)
}

/// Whether a value is still to be filled in, by a shell, a chart or another template language.
/// Other text may stand beside the placeholder, as in `<cluster>-edge`.
pub fn is_placeholder(text: &str) -> bool {
    let is_opener = |pair: &[u8; 2]| match pair {
        [b'$', next] => next.is_ascii_alphabetic() || b"{(_".contains(next),
        _ => matches!(pair, b"{{" | b"#{" | b"{%" | b"<%" | b"[[" | b"(("),
    };
    let is_wrapped = matches!(
        text.as_bytes(),
        [b'<', .., b'>'] | [b'%', .., b'%'] | [b'@', .., b'@'] | [b'_', b'_', .., b'_', b'_']
    );
    is_wrapped || text.as_bytes().array_windows().any(is_opener) || has_marked_name(text)
}

/// Whether `<name>`, `%NAME%`, `@NAME@` or `__NAME__` is a part of `text`.
fn has_marked_name(text: &str) -> bool {
    let is_description = |inner: &str| {
        // Words, or a path into a secret store. An address and markup are neither.
        let is_words = inner.starts_with(|c: char| c.is_ascii_alphabetic())
            && inner.chars().all(|c| c.is_alphanumeric() || " _-.,:/#|".contains(c))
            && !inner.contains("://");
        // Harness writes its expressions as `<+...>`.
        let is_expression = inner.starts_with('+') && !inner.contains('\n');
        (is_words || is_expression)
            && !inner.ends_with(' ')
            // What a Go template prints for a missing value is filled in already.
            && !matches!(inner, "nil" | "no value")
    };
    let is_name = |inner: &str| {
        inner.starts_with(|c: char| c.is_ascii_alphabetic())
            && inner.bytes().all(|b| b.is_ascii_alphanumeric() || b"_-.".contains(&b))
    };
    let has_name_between = |mark: &str| {
        // The first piece has no mark before it, and the last has none after.
        let Some((enclosed, _)) = text.rsplit_once(mark) else { return false };
        // Two hex digits after a percent sign are an escape.
        enclosed.split(mark).skip(1).any(|inner| is_name(inner) && (mark != "%" || inner.len() > 2))
    };
    let mut in_brackets = text.split('<').skip(1).filter_map(|rest| rest.split_once('>'));
    in_brackets.any(|(inner, _)| is_description(inner))
        || (text.contains(['%', '@', '_']) && ["%", "@", "__"].into_iter().any(has_name_between))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholders_are_told_from_values() {
        for text in ["${X}", "$X", "a-$(params.x)", "{{ .x }}", "<size>", "__X__", "#{X}#"] {
            assert!(is_placeholder(text), "{text}");
        }
        for text in ["", "10%", "%", "<500Mi", "5$", "$5", "___", "a{b}"] {
            assert!(!is_placeholder(text), "{text}");
        }
    }

    #[test]
    fn a_placeholder_may_have_text_beside_it() {
        for text in ["<id>-edge", "a-<your name>", "<a>/<b>.c", "v%TAG%", "@SIZE@Mi", "a-__X__-b"] {
            assert!(is_placeholder(text), "{text}");
        }
        for text in ["a:<nil>", "a <in >out", "a<5,b>6", "10%,20%", "%C3%A9", "a@b.c", "a__b"] {
            assert!(!is_placeholder(text), "{text}");
        }
    }

    #[test]
    fn angle_brackets_beside_text_must_hold_a_name() {
        for text in ["v<path:apps/web#tag>", "v<+artifact.tag>", "a-<dev|prod>"] {
            assert!(is_placeholder(text), "{text}");
        }
        for text in ["Jane <jane@example.com>", "see <https://example.com>", "a <p id=\"b\">c"] {
            assert!(!is_placeholder(text), "{text}");
        }
    }

    #[test]
    fn quoting_defuses_terminal_and_direction_controls() {
        assert_eq!(quote("a\"\x1b[31m\u{202e}é\n"), r#""a\"\u001b[31m\u202eé\n""#);
    }

    #[test]
    fn shortening_respects_characters() {
        assert_eq!(shorten("ééééé", 8), "éé...");
        assert_eq!(shorten("éééé", 8), "éééé");
    }

    #[test]
    fn enumerations_are_bounded() {
        assert_eq!(enumerate(1..=1), "1");
        assert_eq!(enumerate(1..=3), "1, 2 and 3");
        assert_eq!(enumerate(1..=9), "1, 2, 3, 4, 5 and 4 more");
    }

    #[test]
    fn only_close_words_are_suggested() {
        let keys = ["strict", "onError", "fix"];
        assert_eq!(nearest("on_error", keys), Some("onError"));
        assert_eq!(nearest("fxi", keys), Some("fix"));
        assert_eq!(nearest("replicas", keys), None);
    }
}
