//! Keys that a mapping has twice, of which only the last is read.

use std::ops::Range;

use pitfall_sdk::{Path, Segment};
use pitfall_yaml::Node;

/// Aliases can show one repeated key in any number of places.
const MAX_KEYS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RepeatedKey {
    pub path: Path,
    /// The bytes of the file's text from the key whose value is lost to the last one.
    pub between: Range<usize>,
}

pub(crate) fn keys(node: &Node) -> Vec<RepeatedKey> {
    let mut found = Vec::new();
    search(node, &mut Vec::new(), &mut found);
    found
}

/// A [`Segment`] that costs no allocation, since nearly every object has no repeated key.
enum Step<'n> {
    Key(&'n str),
    Index(usize),
}

fn search<'n>(node: &'n Node, way: &mut Vec<Step<'n>>, found: &mut Vec<RepeatedKey>) {
    for entry in node.entries() {
        way.push(Step::Key(&entry.key));
        if let Some(lost) = entry.overrides.filter(|_| found.len() < MAX_KEYS) {
            let segments = way.iter().map(|step| match *step {
                Step::Key(key) => Segment::from(key),
                Step::Index(index) => Segment::from(index),
            });
            let between = lost.start()..entry.key_span.start();
            found.push(RepeatedKey { path: Vec::from_iter(segments).into(), between });
        }
        search(&entry.node, way, found);
        way.pop();
    }
    for (index, item) in node.items().iter().enumerate() {
        way.push(Step::Index(index));
        search(item, way, found);
        way.pop();
    }
}
