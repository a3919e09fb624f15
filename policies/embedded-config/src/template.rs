//! Tells text that something rewrites before it is parsed.

use pitfall_sdk::text::is_placeholder;

/// Whether a line has a variable or template syntax anywhere in it.
pub fn is_templated(line: &str) -> bool {
    // Terraform's directives and Caddy's variables, which only files have.
    is_placeholder(line.trim()) || line.contains("%{") || line.contains("{$")
}

/// Whether a fault at this line, counted from 1, may be gone once `text` is filled in.
pub fn may_mend(text: &str, line: usize) -> bool {
    // A parser may stop only at the next line that has content.
    let lines = Vec::from_iter(text.lines().take(line));
    let mut near = lines.iter().rev().filter(|line| !line.trim().is_empty()).take(2);
    near.any(|line| is_templated(line)) || text.lines().any(starts_with_template)
}

/// Such a line can become any number of lines, or leave others out.
fn starts_with_template(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '-']);
    line.starts_with(['{', '$', '<', '%', '@', '_', '[', '('])
        && line.split_whitespace().next().is_some_and(is_templated)
}

/// Whether `text` starts with a word in capitals, which is what `sed` in a start script replaces.
pub fn starts_with_marker(text: &str) -> bool {
    let word = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next();
    word.is_some_and(|word| {
        word.len() > 2
            && word.starts_with(|c: char| c.is_ascii_uppercase())
            && !word.contains(|c: char| c.is_ascii_lowercase())
    })
}
