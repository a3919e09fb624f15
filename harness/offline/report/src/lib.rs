//! Findings as text, JSON, SARIF and workflow annotations.
//!
//! File names, object names and messages all hold text from the input. In every format it stays
//! text: it can neither steer a terminal nor give a CI runner a command.

mod github;
mod inert;
mod sarif;
mod skipped;
mod summary;
mod text;

use std::io::{self, Write};

pub use github::github;
pub use inert::json;
use pitfall_check::Outcome;
pub use sarif::sarif;
pub use text::{Colour, text};

/// What the JSON format has no field for: the notes, and what was left out or changed. It is meant
/// for standard error, and is empty if there is nothing to tell.
pub fn asides(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    for note in &outcome.notes {
        let place = text::origin(note).map(|origin| origin + ": ").unwrap_or_default();
        writeln!(out, "note: {}", inert::line(&format!("{place}{}", note.message)))?;
    }
    summary::tally(outcome).iter().try_for_each(|line| writeln!(out, "{line}"))
}
