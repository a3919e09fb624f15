use pitfall_sdk::{Path, Segment};
use serde_json::Value;

/// `object` with the booleans at `paths` turned into strings.
pub fn quote_booleans(mut object: Value, paths: &[Path]) -> Value {
    for path in paths {
        let target = path.segments().iter().try_fold(&mut object, |value, segment| match segment {
            Segment::Key(key) => value.get_mut(key),
            Segment::Index(index) => value.get_mut(index),
        });
        if let Some(target) = target
            && let Value::Bool(boolean) = *target
        {
            *target = boolean.to_string().into();
        }
    }
    object
}
