//! A value of a decoded object, with its schema and all that is around it.

use std::iter;

use pitfall_sdk::outline::Node;
use pitfall_sdk::{Path, Segment};
use serde_json::Value;

use crate::misfit::{self, Misfit, Step, Way};
use crate::schema::Schema;

pub struct Place<'a> {
    above: Option<(&'a Place<'a>, Step<'a>)>,
    pub value: &'a Value,
    pub schema: Schema<'a>,
}

impl<'a> Place<'a> {
    pub fn root(value: &'a Value, schema: Schema<'a>) -> Self {
        Self { above: None, value, schema }
    }

    /// Calls `visit` for each value below this place that does not fit. `written` is its JSON.
    pub fn for_each_misfit(&self, written: Node, visit: &mut dyn FnMut(Misfit, &Place)) {
        misfit::for_each(written, self.schema, &mut |misfit, way| {
            self.follow(way, &mut |place| visit(misfit, place));
        });
    }

    /// Calls `visit` with the place at the end of `way`, unless the value has been taken out.
    fn follow(&self, way: Way, visit: &mut dyn FnMut(&Place)) {
        let Some((to_parent, step)) = way.split_last() else { return visit(self) };
        self.follow(to_parent, &mut |parent| {
            let (value, schema) = match step {
                Step::Key(key) => (parent.value.get(key), parent.schema.child(key)),
                Step::Index(index) => (parent.value.get(index), Some(parent.schema.item())),
            };
            if let Some(value) = value {
                let schema = schema.unwrap_or(Schema::ANY);
                visit(&Place { above: Some((parent, step)), value, schema });
            }
        });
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
