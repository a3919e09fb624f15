//! Walks an object beside its schema.

use std::iter;

use pitfall_sdk::{Path, Segment};
use serde_json::Value;

use crate::schema::{Schema, Type};

#[derive(Clone, Copy)]
enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

/// A value and the way to it. The chain is on the stack, so a sound object allocates nothing.
pub struct Place<'a> {
    above: Option<(&'a Place<'a>, Step<'a>)>,
    pub value: &'a Value,
    pub schema: Schema<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Misfit {
    WrongType,
    UnknownField,
}

impl<'a> Place<'a> {
    pub fn root(value: &'a Value, schema: Schema<'a>) -> Self {
        Self { above: None, value, schema }
    }

    /// Calls `found` for each value at or below this place that does not fit.
    pub fn find_misfits(&self, found: &mut dyn FnMut(Misfit, &Place)) {
        let expected = self.schema.expects();
        match self.value {
            _ if expected == Type::Any => {}
            value if !expected.takes(value) => found(Misfit::WrongType, self),
            Value::Array(items) => {
                let schema = self.schema.item();
                for (index, value) in items.iter().enumerate() {
                    let above = Some((self, Step::Index(index)));
                    Place { above, value, schema }.find_misfits(found);
                }
            }
            Value::Object(fields) => {
                for (key, value) in fields {
                    let above = Some((self, Step::Key(key)));
                    match self.schema.child(key) {
                        Some(schema) => Place { above, value, schema }.find_misfits(found),
                        None => {
                            let place = Place { above, value, schema: Schema::ANY };
                            found(Misfit::UnknownField, &place);
                        }
                    }
                }
            }
            _ => {}
        }
    }

    /// The places around this one, innermost first.
    pub fn ancestors(&self) -> impl Iterator<Item = &'a Place<'a>> {
        let parent_of = |place: &Place<'a>| place.above.map(|(parent, _)| parent);
        iter::successors(parent_of(self), move |place| parent_of(place))
    }

    /// Last first.
    fn steps(&self) -> impl Iterator<Item = Step<'a>> {
        iter::successors(self.above, |(parent, _)| parent.above).map(|(_, step)| step)
    }

    /// The keys that lead here, last first.
    pub fn keys(&self) -> impl Iterator<Item = &'a str> {
        self.steps().filter_map(|step| if let Step::Key(key) = step { Some(key) } else { None })
    }

    /// The last key, or `""` at the top.
    pub fn name(&self) -> &'a str {
        self.keys().next().unwrap_or_default()
    }

    pub fn path(&self) -> Path {
        let segments = self.steps().map(|step| match step {
            Step::Key(key) => Segment::from(key),
            Step::Index(index) => Segment::from(index),
        });
        let mut segments = Vec::from_iter(segments);
        segments.reverse();
        segments.into()
    }

    /// What another schema of the whole object says of this place. `None` if it has no such field.
    pub fn schema_under<'s>(&self, root: Schema<'s>) -> Option<Schema<'s>> {
        match self.above {
            None => Some(root),
            Some((parent, Step::Key(key))) => parent.schema_under(root)?.child(key),
            Some((parent, Step::Index(_))) => Some(parent.schema_under(root)?.item()),
        }
    }
}
