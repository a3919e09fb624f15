//! From byte offsets to lines and columns, in constant time even where the file is one line.

use std::ops::Range;

const STRIDE: usize = 512;

/// The line and column at every [`STRIDE`]th byte.
pub(crate) struct Lines(Vec<(usize, usize)>);

impl Lines {
    pub fn new(text: &str) -> Self {
        let mut position = (1, 1);
        let mut checkpoints = vec![position];
        for end in (STRIDE..=text.len()).step_by(STRIDE) {
            position = advance(position, text, end - STRIDE..end);
            checkpoints.push(position);
        }
        Self(checkpoints)
    }

    pub fn position(&self, text: &str, offset: usize) -> (usize, usize) {
        let offset = offset.min(text.len());
        advance(self.0[offset / STRIDE], text, offset - offset % STRIDE..offset)
    }
}

fn advance(
    (mut line, mut column): (usize, usize),
    text: &str,
    over: Range<usize>,
) -> (usize, usize) {
    let bytes = text.as_bytes();
    for at in over {
        match bytes[at] {
            b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
            b'\r' | b'\n' => (line, column) = (line + 1, 1),
            0x80..0xc0 => {}
            _ => column += 1,
        }
    }
    (line, column)
}
