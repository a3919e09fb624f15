//! Finds the declared symptoms in a text.

use std::cmp::Reverse;

use memchr::memmem::Finder;
use pitfall_sdk::Linked;
use pitfall_sdk::declaration::Symptom;

use crate::log::{Log, letters};

/// How many letters one error may cover when it is wrapped over several lines.
const WRAPPED_REACH: usize = 1_000;
/// The same within one line, which may be a whole log with its line ends escaped.
const LINE_REACH: usize = 16_000;

/// A symptom that occurs in a text.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Match<'a> {
    pub policy: &'a Linked,
    pub symptom: &'static Symptom,
    /// Where it first occurs, counted from 1.
    pub line: usize,
    pub count: usize,
}

/// The symptoms in a pasted error or a whole log, in the order in which they first occur. On one
/// line the more specific comes first, and each cause is given once.
pub fn recognise<'a>(policies: &'a [Linked], text: &str) -> Vec<Match<'a>> {
    let log = Log::new(text);
    let mut matches: Vec<_> = symptoms(policies)
        .filter_map(|(policy, symptom)| {
            let (first, count) = occurrences(symptom, &log)?;
            Some(Match { policy, symptom, line: log.line_of(first), count })
        })
        .collect();
    matches.sort_by_key(|found| (found.line, Reverse(found.symptom.fragments.concat().len())));
    let mut causes = std::collections::BTreeSet::new();
    matches.retain(|found| causes.insert((found.policy.id(), found.symptom.cause)));
    matches
}

/// The symptoms of whose example `text` is a piece: too little to name the cause, but a lead.
pub(crate) fn resembling<'a>(
    policies: &'a [Linked],
    text: &str,
) -> Vec<(&'a Linked, &'static Symptom)> {
    const MIN_LETTERS: usize = 8;
    let piece = letters(text);
    if !(MIN_LETTERS..WRAPPED_REACH).contains(&piece.len()) {
        return Vec::new();
    }
    let piece = Finder::new(&piece);
    symptoms(policies)
        .filter(|(_, symptom)| piece.find(&letters(symptom.example)).is_some())
        .collect()
}

fn symptoms(policies: &[Linked]) -> impl Iterator<Item = (&Linked, &'static Symptom)> {
    policies
        .iter()
        .flat_map(|policy| policy.declaration.symptoms.iter().map(move |symptom| (policy, symptom)))
}

/// Where the symptom first starts, and how often it occurs.
fn occurrences(symptom: &Symptom, log: &Log) -> Option<(usize, usize)> {
    let fragments: Vec<_> = (symptom.fragments.iter())
        .map(|fragment| Finder::new(&letters(fragment)).into_owned())
        .filter(|finder| !finder.needle().is_empty())
        .collect();
    let (opening, others) = fragments.split_first()?;
    // Pieces of neighbouring records make no error, unless it is one that takes several lines.
    let spans_records = symptom.example.trim().contains('\n');

    let (mut first, mut count, mut counted_until) = (None, 0, 0);
    for start in opening.find_iter(&log.letters) {
        let from = start + opening.needle().len();
        let mut limit = log.end_of_line(start).clamp(from + WRAPPED_REACH, from + LINE_REACH);
        limit = limit.min(if spans_records { log.letters.len() } else { log.end_of_record(start) });
        let end = others.iter().try_fold(from, |from, fragment| {
            Some(from + fragment.find(log.letters.get(from..limit)?)? + fragment.needle().len())
        });
        if let Some(end) = end.filter(|_| start >= counted_until) {
            first.get_or_insert(start);
            (count, counted_until) = (count + 1, end);
        }
    }
    Some((first?, count))
}
