//! From a byte of an embedded text to its line.

/// Where each line of a text ends, so that many faults cost one pass over it.
pub struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    /// Counted from 1.
    pub fn number_at(&self, offset: usize) -> usize {
        self.0.partition_point(|end| *end < offset) + 1
    }
}
