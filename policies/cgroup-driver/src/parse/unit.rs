//! systemd's unit files, command lines and environment files.

/// The assignments in one section of a unit file, in order, with continued lines joined.
pub fn section(unit: &str, name: &str) -> Vec<(String, String)> {
    let mut is_inside = false;
    let mut assignments = Vec::new();
    for line in logical_lines(unit) {
        if let Some(header) = line.strip_prefix('[') {
            is_inside = header.strip_suffix(']') == Some(name);
        } else if is_inside {
            assignments.extend(assignment(&line));
        }
    }
    assignments
}

/// The variables of a file such as `/etc/default/kubelet`, in order.
pub fn environment_file(text: &str) -> Vec<(String, String)> {
    let unquoted = |value: &str| {
        let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
        inside('"').or_else(|| inside('\'')).unwrap_or(value).to_owned()
    };
    (logical_lines(text).iter().filter_map(|line| assignment(line)))
        .map(|(name, value)| (name, unquoted(&value)))
        .collect()
}

/// Splits a command line or the value of `Environment=` at spaces outside quotes.
pub fn words(line: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    let mut chars = line.chars();
    while let Some(c) = chars.next() {
        match (c, open_quote) {
            ('\\', _) => word.get_or_insert_default().extend(chars.next()),
            (_, Some(quote)) if c == quote => open_quote = None,
            ('"' | '\'', None) => {
                open_quote = Some(c);
                word.get_or_insert_default();
            }
            (_, None) if c.is_ascii_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    words
}

pub fn boolean(value: &str) -> Option<bool> {
    match value.to_ascii_lowercase().as_str() {
        "1" | "yes" | "y" | "true" | "t" | "on" => Some(true),
        "0" | "no" | "n" | "false" | "f" | "off" => Some(false),
        _ => None,
    }
}

fn assignment(line: &str) -> Option<(String, String)> {
    let (key, value) = line.split_once('=')?;
    Some((key.trim().into(), value.trim().into()))
}

/// A comment is skipped even in the middle of a continued line.
fn logical_lines(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut joined = String::new();
    for line in text.lines().map(str::trim).filter(|line| !line.starts_with(['#', ';'])) {
        let backslashes = line.bytes().rev().take_while(|&byte| byte == b'\\').count();
        joined.push_str(line);
        if backslashes % 2 == 1 {
            joined.pop();
            joined.push(' ');
        } else if !joined.is_empty() {
            lines.push(std::mem::take(&mut joined));
        }
    }
    lines.extend((!joined.is_empty()).then_some(joined));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
        pairs.iter().map(|&(key, value)| (key.into(), value.into())).collect()
    }

    #[test]
    fn only_the_named_section_is_read() {
        let unit =
            "A=0\n[Unit]\nA=1\n[Slice]\r\n A = 2 \r\n#A=3\n;A=4\n[Install]\nA=5\n[Slice]\nA=";
        assert_eq!(section(unit, "Slice"), pairs(&[("A", "2"), ("A", "")]));
    }

    #[test]
    fn continued_lines_skip_comments_and_end_at_a_blank_line() {
        let unit = "[S]\nA=x\\\n# --old \\\n  y\\\n\nB=z\\\\\nC=last\\";
        assert_eq!(section(unit, "S"), pairs(&[("A", "x y"), ("B", r"z\\"), ("C", "last")]));
    }

    #[test]
    fn words_respect_quotes_and_escapes() {
        assert_eq!(
            words(r#" a "b c" --d='e "f"' g\ h "" "open"#),
            ["a", "b c", r#"--d=e "f""#, "g h", "", "open"]
        );
    }

    #[test]
    fn environment_values_lose_their_outer_quotes() {
        let text = "# note\nA=\"--a --b\"\nB='x'\nC=--c=1 --d\nD=\"";
        let expected = [("A", "--a --b"), ("B", "x"), ("C", "--c=1 --d"), ("D", "\"")];
        assert_eq!(environment_file(text), pairs(&expected));
    }

    #[test]
    fn booleans_have_many_spellings() {
        assert_eq!(["Yes", "off", "cpu"].map(boolean), [Some(true), Some(false), None]);
    }
}
