//! Putting quotes around values, and changing nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use pitfall_sdk::Path;
use pitfall_yaml::{Node, Reader, Span};

use crate::object::Syntax;
use crate::outline::Shape;
use crate::{Object, Source, encoding};

/// The result of [`Source::quote`].
pub struct Fix {
    /// The whole file, in its own encoding. `None` if nothing was quoted.
    pub bytes: Option<Vec<u8>>,
    /// What became of each field, in the order given: the bytes of [`Source::text`] that now have
    /// quotes around them, or why they have none.
    pub outcomes: Vec<Result<std::ops::Range<usize>, LeftAlone>>,
}

/// Why a field was not quoted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LeftAlone {
    Shared,
    Tagged,
    NotWritten,
    Collection,
    AlreadyAString,
    Recording,
    Encrypted,
}

impl fmt::Display for LeftAlone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Shared => "an anchor shares the value with another field, which would change too",
            Self::Tagged => "a tag decides the value's type, so quotes would not change it",
            Self::NotWritten => "no value is written",
            Self::Collection => "the value is a list or a mapping",
            Self::AlreadyAString => "the value is a string already",
            Self::Encrypted => "SOPS refuses a file whose values have changed; edit it with sops",
            Self::Recording => "the file is a recorded review, not the source manifest",
        })
    }
}

impl Source {
    /// Makes strings of fields of this file's objects, in their author's spelling: `on` becomes
    /// `"on"`. A value that aliases repeat is quoted only if every use of it is among `fields`.
    pub fn quote<'f>(&self, fields: impl IntoIterator<Item = (&'f Object, &'f Path)>) -> Fix {
        let fields: Vec<_> = fields.into_iter().collect();
        let spans: Vec<_> = fields.iter().map(|(object, path)| self.scalar(object, path)).collect();
        let shared = self.shared(&fields, &spans);
        let outcomes: Vec<_> = (spans.into_iter())
            .map(|span| match span? {
                span if shared.contains(&span) => Err(LeftAlone::Shared),
                span => Ok(span.range()),
            })
            .collect();
        let ends = outcomes.iter().flatten().flat_map(|span| [span.start, span.end]);
        let offsets = Vec::from_iter(ends.collect::<BTreeSet<_>>());
        let bytes = (!offsets.is_empty()).then(|| encoding::with_quotes(self.bytes(), &offsets));
        Fix { bytes, outcomes }
    }

    fn scalar(&self, object: &Object, path: &Path) -> Result<Span, LeftAlone> {
        let (field, exact) = self.outline(object).find(path);
        match field.shape {
            _ if object.is_review() => Err(LeftAlone::Recording),
            _ if object.has_encrypted_values => Err(LeftAlone::Encrypted),
            _ if !exact => Err(LeftAlone::NotWritten),
            Shape::String => Err(LeftAlone::AlreadyAString),
            Shape::Sequence(_) | Shape::Mapping(_) => Err(LeftAlone::Collection),
            Shape::OtherScalar { tagged: true } => Err(LeftAlone::Tagged),
            Shape::OtherScalar { .. } if field.span.is_empty() => Err(LeftAlone::NotWritten),
            Shape::OtherScalar { .. } => Ok(field.span),
        }
    }

    /// Those of `spans` that have more uses than `fields` account for.
    fn shared(
        &self,
        fields: &[(&Object, &Path)],
        spans: &[Result<Span, LeftAlone>],
    ) -> BTreeSet<Span> {
        let mut documents = BTreeSet::new();
        let mut asked = BTreeSet::new();
        for (&(object, path), span) in fields.iter().zip(spans) {
            if let (Ok(span), Syntax::Yaml) = (span, object.origin.syntax) {
                documents.insert(object.origin.document);
                asked.insert((*span, object.origin.item, path));
            }
        }
        let mut allowed = Uses::new();
        for (span, ..) in asked {
            *allowed.entry(span).or_default() += 1;
        }
        let mut reader = Reader::new(self.text());
        for document in documents {
            if !self.text()[document.range()].contains('&') {
                continue;
            }
            match reader.stream(document, &mut |item| spend(&item.node, &mut allowed)) {
                Ok(read) => spend(&read.root, &mut allowed),
                // What follows the error may use any of the document's anchors.
                Err(_) => allowed
                    .range_mut(Span::at(document.start())..Span::at(document.end()))
                    .for_each(|(_, left)| *left = -1),
            }
        }
        allowed.into_iter().filter(|&(_, left)| left < 0).map(|(span, _)| span).collect()
    }
}

type Uses = BTreeMap<Span, isize>;

/// Takes each use of a span within `node`, as a key or as a value, off its allowance.
fn spend(node: &Node, allowed: &mut Uses) {
    allowed.entry(node.span).and_modify(|left| *left -= 1);
    for entry in node.entries() {
        allowed.entry(entry.key_span).and_modify(|left| *left -= 1);
        spend(&entry.node, allowed);
    }
    for item in node.items() {
        spend(item, allowed);
    }
}
