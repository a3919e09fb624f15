//! Finds where in an object's schema a field belongs that is unknown where it stands.

use serde_json::Value;

use crate::place::Place;
use crate::schema::{Schema, Type};

/// From the spec of a CronJob to that of its pods.
const MAX_LEVELS: usize = 4;
/// From a pod's `securityContext`, by way of its spec, to a container's.
const MAX_LEVELS_DOWN_AFTER_UP: usize = 2;
/// With more places than this to choose from, the name is too common to tell anything.
const MAX_PLACES: usize = 3;

/// People do not write these.
const NEVER_MEANT: [&str; 4] =
    ["ephemeralContainers", "managedFields", "ownerReferences", "status"];

/// An object in the schema, as seen from the field's present place.
#[derive(Clone)]
struct Candidate<'a> {
    path: String,
    name: &'a str,
    schema: Schema<'a>,
    /// What is written there; of a list, the first item.
    written: &'a Value,
    levels_up: usize,
    levels_down: usize,
    /// How many of the levels down are not written yet.
    missing: usize,
}

/// The paths of the likeliest objects to hold `field`. The empty path is the top.
pub fn places_for(field: &Place) -> Vec<String> {
    let objects = field.ancestors().filter(|place| !place.schema.field_names().is_empty());
    let (mut found, mut came_from) = (Vec::new(), field.name());
    for (levels_up, place) in objects.take(MAX_LEVELS + 1).enumerate() {
        let start = Candidate {
            path: place.path().to_string(),
            name: place.name(),
            schema: place.schema,
            written: place.value,
            levels_up,
            levels_down: 0,
            missing: 0,
        };
        start.search(field, came_from, &mut found);
        came_from = place.name();
    }
    let best = found.iter().map(Candidate::remoteness).min();
    found.retain(|candidate| {
        Some(candidate.remoteness()) == best && candidate.has_room_for(field.name())
    });
    if found.len() > MAX_PLACES {
        return Vec::new();
    }
    found.into_iter().map(|candidate| candidate.path).collect()
}

impl<'a> Candidate<'a> {
    fn search(self, field: &Place, came_from: &str, found: &mut Vec<Self>) {
        let deepest = if self.levels_up == 0 { MAX_LEVELS } else { MAX_LEVELS_DOWN_AFTER_UP };
        if self.levels_down < deepest {
            for name in self.schema.field_names() {
                let is_way_back = self.levels_down == 0 && name == came_from;
                if !is_way_back
                    && !NEVER_MEANT.contains(&name)
                    && let Some(child) = self.child(name)
                {
                    child.search(field, came_from, found);
                }
            }
        }
        let schema = self.schema.field(field.name());
        if schema.is_some_and(|schema| schema.expects().takes(field.value)) && self.is_near(field) {
            found.push(self);
        }
    }

    /// The object under `name`, or in the list there.
    fn child(&self, name: &'a str) -> Option<Self> {
        let (field, written) = (self.schema.field(name)?, &self.written[name]);
        let (schema, written, brackets) = match field.expects() {
            Type::Object => (field, written, ""),
            Type::List => (field.item(), &written[0], "[*]"),
            _ => return None,
        };
        let dot = if self.path.is_empty() { "" } else { "." };
        Some(Self {
            path: format!("{}{dot}{name}{brackets}", self.path),
            name,
            schema,
            written,
            levels_up: self.levels_up,
            levels_down: self.levels_down + 1,
            missing: self.missing + usize::from(!written.is_object()),
        })
    }

    fn levels(&self) -> usize {
        self.levels_up + self.levels_down
    }

    fn remoteness(&self) -> (usize, usize) {
        (self.levels() + self.missing, self.levels())
    }

    /// A plain word such as `type` or `name` is a field of many things, so it must lie closer.
    fn is_near(&self, field: &Place) -> bool {
        let is_in_line = self.levels_up == 0 || self.levels_down == 0;
        let is_namesake = field.keys().nth(1) == Some(self.name);
        match self.levels() {
            1 => true,
            2 => self.missing == 0 || (is_distinctive(field) && (is_in_line || is_namesake)),
            _ => is_namesake || (is_distinctive(field) && is_in_line),
        }
    }

    /// A list or an object can be merged with one that is there.
    fn has_room_for(&self, name: &str) -> bool {
        matches!(self.written[name], Value::Null | Value::Array(_) | Value::Object(_))
    }
}

/// Whether its name or its content makes it unlikely to be meant as something else.
pub fn is_distinctive(field: &Place) -> bool {
    field.name().contains(|c: char| c.is_ascii_uppercase())
        || matches!(field.value, Value::Array(_) | Value::Object(_))
}
