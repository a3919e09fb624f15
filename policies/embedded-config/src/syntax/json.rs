use serde::de::IgnoredAny;

use super::Fault;
use crate::template::{is_templated, starts_with_marker};

/// .NET and VS Code take trailing commas in their settings.
pub fn is_read_leniently(name: &str) -> bool {
    name.starts_with("appsettings") || name.ends_with("settings.json")
}

pub fn fault(text: &str) -> Option<Fault> {
    // Anything else is a stand-in, or another format under this name.
    if !text.trim_start().starts_with(['{', '[']) {
        return None;
    }
    // Several values are JSON Lines. serde_json skips a value without recursion.
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let error = values.find_map(Result::err)?;
    let line_start: usize = text.split_inclusive('\n').take(error.line() - 1).map(str::len).sum();
    let offset = text.floor_char_boundary((line_start + error.column()).saturating_sub(1));
    let (before, rest) = text.split_at(offset);
    // A parser stops at the first thing that is not JSON, so only that line can excuse it.
    let line = text[line_start..].lines().next().unwrap_or_default();
    if is_templated(line) || starts_with_marker(rest) || has_comment(text) {
        return None;
    }

    let last_line = |text: &str| text.trim_end().lines().count();
    let (line, reason) = if error.is_eof() {
        (last_line(text), "it ends with a bracket or a string still open")
    } else if before.trim_end().ends_with(',') && rest.starts_with(['}', ']']) {
        (last_line(before), "a comma stands before a closing bracket")
    } else {
        let message = error.to_string();
        let reason = message.rsplit_once(" at line ").map_or(&*message, |(reason, _)| reason);
        return Some(Fault { line: error.line(), reason: reason.into() });
    };
    Some(Fault { line, reason: reason.into() })
}

/// What takes comments is no strict parser, so nothing is known of what else it takes.
fn has_comment(text: &str) -> bool {
    text.lines().any(|line| {
        let (mut is_in_string, mut is_escaped) = (false, false);
        let mut bytes = line.bytes().peekable();
        while let Some(byte) = bytes.next() {
            match byte {
                _ if is_escaped => is_escaped = false,
                b'\\' => is_escaped = true,
                b'"' => is_in_string = !is_in_string,
                _ if is_in_string => {}
                b'#' => return true,
                b'/' if matches!(bytes.peek(), Some(b'/' | b'*')) => return true,
                _ => {}
            }
        }
        false
    })
}
