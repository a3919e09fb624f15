//! An outcome, with what the page needs beyond `pitfall check --format json`.

use pitfall_check::{Found, Outcome};
use pitfall_sdk::Level;
use serde::Serialize;
use serde_json::{Value, json};

/// More would slow the page down, and nobody reads them there.
const MAX_SHOWN: usize = 200;

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    found: &'a Found,
    /// Among all findings.
    index: usize,
    subject: String,
    quotable: bool,
    chain: &'a [pitfall_sdk::finding::Link],
    /// The value's place in the manifest, in the UTF-16 units that JavaScript counts.
    from: usize,
    to: usize,
}

pub(crate) fn report(outcome: &Outcome, manifest: &str) -> Value {
    // Denials first, so that no flood of warnings hides one.
    let mut chosen = Vec::from_iter(outcome.findings.iter().enumerate());
    chosen.sort_by_key(|(_, found)| found.finding.level != Level::Deny);
    chosen.truncate(MAX_SHOWN);
    chosen.sort_by_key(|&(index, _)| index);

    let mut cursor = Cursor { rest: manifest.chars(), position: (1, 1), offset: 0 };
    let findings = chosen.into_iter().map(|(index, found)| {
        let (from, to) = found.place.as_ref().map_or((0, 0), |place| {
            let from = cursor.advance_to((place.line, place.column));
            (from, cursor.clone().advance_to((place.line, place.end_column)))
        });
        let (quotable, chain) = (found.finding.quotable, &found.finding.chain);
        Shown { found, index, subject: found.object.to_string(), quotable, chain, from, to }
    });
    json!({
        "objects": outcome.objects,
        "denials": outcome.count(Level::Deny),
        "warnings": outcome.count(Level::Warn),
        "quotable": outcome.findings.iter().filter(|found| found.finding.quotable).count(),
        "findings": findings.collect::<Vec<_>>(),
        "skipped": outcome.skipped,
        "errors": Vec::from_iter(outcome.errors.iter().take(MAX_SHOWN)),
        "errorCount": outcome.errors.len(),
        "notes": Vec::from_iter(outcome.notes.iter().take(MAX_SHOWN)),
    })
}

/// Walks an editor's text, whose lines end in `\n`, in the order of the findings.
#[derive(Clone)]
struct Cursor<'a> {
    rest: std::str::Chars<'a>,
    position: (usize, usize),
    offset: usize,
}

impl Cursor<'_> {
    fn advance_to(&mut self, target: (usize, usize)) -> usize {
        while self.position < target
            && let Some(c) = self.rest.next()
        {
            let (line, column) = self.position;
            self.position = if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
            self.offset += c.len_utf16();
        }
        self.offset
    }
}
