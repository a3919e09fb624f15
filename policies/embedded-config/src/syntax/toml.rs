use pitfall_embedded::Lines;
use toml::de::DeTable;

use super::Fault;
use crate::template::{may_mend, starts_with_marker};

pub fn fault(text: &str) -> Option<Fault> {
    // Without a key or a table, it is a stand-in.
    if !text.contains(['=', '[']) {
        return None;
    }
    let error = DeTable::parse(text).err()?;
    let offset = error.span()?.start.min(text.trim_end().len());
    let line = Lines::of(text).number_at(offset);
    // The parser's own limit on depth is not the format's.
    let is_too_deep = error.message().contains("recurs");
    // Here two brackets open an array of tables, and no template.
    let is_excused = may_mend(&text.replace("[[", "["), line)
        || text.get(offset..).is_some_and(starts_with_marker);
    (!is_too_deep && !is_excused).then(|| Fault { line, reason: error.message().into() })
}
