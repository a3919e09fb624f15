//! Generated blocks inside Markdown that is otherwise written by hand.

use anyhow::{Context, Result, ensure};

const CLOSE: &str = "<!-- /generated -->";

/// Replaces what stands between each `<!-- generated: NAME -->` and its close with `render(NAME)`.
pub fn fill(markdown: &str, render: impl Fn(&str) -> Result<String>) -> Result<String> {
    let mut filled = String::new();
    let mut lines = markdown.lines();
    while let Some(line) = lines.next() {
        filled.extend([line, "\n"]);
        let Some(name) = opened_by(line) else { continue };
        // A forgotten close must not swallow the prose up to the next block's.
        let end = lines.find(|line| *line == CLOSE || opened_by(line).is_some());
        ensure!(end == Some(CLOSE), "the block `{name}` is not closed by {CLOSE}");
        let content = render(name).with_context(|| format!("in the block `{name}`"))?;
        filled.extend([content.trim_end(), "\n", CLOSE, "\n"]);
    }
    Ok(filled)
}

fn opened_by(line: &str) -> Option<&str> {
    line.strip_prefix("<!-- generated: ")?.strip_suffix(" -->")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shout(name: &str) -> Result<String> {
        Ok(name.to_uppercase())
    }

    #[test]
    fn only_blocks_change() {
        let filled =
            fill("a\n<!-- generated: b -->\nold\n<!-- /generated -->\nc\n", shout).unwrap();
        assert_eq!(filled, "a\n<!-- generated: b -->\nB\n<!-- /generated -->\nc\n");
    }

    #[test]
    fn an_open_block_loses_no_prose() {
        let markdown = "<!-- generated: a -->\nprose\n<!-- generated: b -->\n<!-- /generated -->\n";
        let error = fill(markdown, shout).unwrap_err();
        assert_eq!(error.to_string(), "the block `a` is not closed by <!-- /generated -->");
    }
}
