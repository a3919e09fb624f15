use pitfall_sdk::prelude::*;
use serde_json::Value;

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum JsonType {
    String,
    Number,
    Integer,
    Boolean,
    Array,
    Object,
    Null,
}

impl JsonType {
    /// The narrowest type of `value`.
    pub fn of(value: &Value) -> Self {
        match value {
            Value::String(_) => Self::String,
            Value::Number(number) => number.as_f64().map_or(Self::Number, Self::of_float),
            Value::Bool(_) => Self::Boolean,
            Value::Array(_) => Self::Array,
            Value::Object(_) => Self::Object,
            Value::Null => Self::Null,
        }
    }

    /// As in JSON Schema, `1.0` is an integer.
    pub fn of_float(number: f64) -> Self {
        if number.fract() == 0.0 { Self::Integer } else { Self::Number }
    }

    pub fn includes(self, other: Self) -> bool {
        self == other || (self, other) == (Self::Number, Self::Integer)
    }

    /// Whether YAML reads it from a word without quotes.
    pub fn is_bare_word(self) -> bool {
        matches!(self, Self::Number | Self::Integer | Self::Boolean)
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::String => "a string",
            Self::Number => "a number",
            Self::Integer => "an integer",
            Self::Boolean => "a boolean",
            Self::Array => "a list",
            Self::Object => "an object",
            Self::Null => "null",
        }
    }
}
