//! What kustomize turns into a string, where kubectl would not.

use pitfall_sdk::{Finding, Segment};

use crate::entry::{Entry, Written};

/// The booleans of YAML 1.1, which kubectl reads, that are words in the 1.2 which kustomize reads.
const WORDS: [&str; 6] = ["y", "n", "yes", "no", "on", "off"];

/// Whether the finding is that a value is no string, in a file from which kustomize makes it one.
pub(crate) fn by_kustomize(entry: &Entry, finding: &Finding) -> bool {
    let is_listed = |written: &Written| written.file.placement.kustomized.is_some();
    let Some(Written { file, object, .. }) = entry.written.filter(is_listed) else { return false };
    let is_own_annotation = matches!(
        finding.path.segments(),
        [Segment::Key(metadata), Segment::Key(map), _] if metadata == "metadata" && map == "annotations"
    );
    let is_word = || {
        let source = &file.manifest.source;
        let spelling = &source.text()[source.locate(object, &finding.path).span];
        WORDS.iter().any(|word| word.eq_ignore_ascii_case(spelling))
    };
    finding.quotable && (is_own_annotation || is_word())
}
