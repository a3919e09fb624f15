//! Walks an object beside its schema. It decodes next to nothing, since most objects fit.

use pitfall_sdk::outline::Node;

use crate::schema::{Schema, Type};

#[derive(Clone, Copy, PartialEq)]
pub enum Misfit {
    WrongType,
    UnknownField,
}

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

/// The way from the top of an object to a value. It is on the stack, so a walk allocates nothing.
#[derive(Clone, Copy)]
pub struct Way<'a>(Option<(&'a Way<'a>, Step<'a>)>);

impl<'a> Way<'a> {
    /// The way to the parent, and the step from there. `None` at the top.
    pub fn split_last(self) -> Option<(Self, Step<'a>)> {
        self.0.map(|(parent, step)| (*parent, step))
    }
}

pub fn has_any(object: Node, schema: Schema) -> bool {
    let mut is_found = false;
    for_each(object, schema, &mut |_, _| is_found = true);
    is_found
}

/// Calls `found` for each value of `object` that does not fit.
pub fn for_each(object: Node, schema: Schema, found: &mut dyn FnMut(Misfit, Way)) {
    search(object, schema, Way(None), found);
}

fn search(node: Node, schema: Schema, way: Way, found: &mut dyn FnMut(Misfit, Way)) {
    match (schema.expects(), node.first_byte()) {
        (Type::Any, _) | (Type::Text, b'"') => {}
        (Type::List, b'[') => {
            let schema = schema.item();
            for (index, item) in node.items().enumerate() {
                search(item, schema, Way(Some((&way, Step::Index(index)))), found);
            }
        }
        (Type::Object, b'{') => {
            for (key, value) in node.fields() {
                let way = Way(Some((&way, Step::Key(&key))));
                match schema.child(&key) {
                    Some(schema) => search(value, schema, way, found),
                    None => found(Misfit::UnknownField, way),
                }
            }
        }
        (expected, _) => match serde_json::from_str(node.text()) {
            Ok(value) if expected.takes(&value) => {}
            _ => found(Misfit::WrongType, way),
        },
    }
}
