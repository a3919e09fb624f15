//! One way to ask a schema, whether it is built in or comes from a CRD.

pub mod built_in;
mod custom;
#[rustfmt::skip]
mod table;

use pitfall_workloads::Quantity;
use serde_json::Value;

use self::built_in::Shape;
pub use self::custom::Custom;

/// What a field takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Any,
    Text,
    /// Text in base64.
    Bytes,
    Boolean,
    Integer,
    Number,
    IntOrString,
    Quantity,
    List,
    Object,
}

impl Type {
    /// Null stands for an absent value, so every type takes it.
    pub fn takes(self, value: &Value) -> bool {
        match (self, value) {
            (Self::Any, _)
            | (_, Value::Null)
            | (Self::Text | Self::IntOrString, Value::String(_))
            | (Self::Boolean, Value::Bool(_))
            | (Self::Number | Self::Quantity, Value::Number(_))
            | (Self::List, Value::Array(_))
            | (Self::Object, Value::Object(_)) => true,
            (Self::Integer | Self::IntOrString, Value::Number(number)) => {
                number.as_f64().is_some_and(|number| number.fract() == 0.0)
            }
            (Self::Quantity, Value::String(text)) => Quantity::parse(text.trim()).is_some(),
            (Self::Bytes, Value::String(text)) => pitfall_encoding::decode_base64(text).is_some(),
            // Go also reads bytes one by one.
            (Self::Bytes, Value::Array(bytes)) => bytes.iter().all(Value::is_u64),
            _ => false,
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Any => "any value",
            Self::Text => "a string",
            Self::Bytes => "base64",
            Self::Boolean => "a boolean",
            Self::Integer => "a whole number",
            Self::Number => "a number",
            Self::IntOrString => "a whole number or a string",
            Self::Quantity => "a quantity",
            Self::List => "a list",
            Self::Object => "an object",
        }
    }
}

#[derive(Clone, Copy)]
pub enum Schema<'a> {
    BuiltIn(&'static Shape),
    Custom(Custom<'a>),
}

impl<'a> Schema<'a> {
    pub const ANY: Self = Self::BuiltIn(&Shape::Leaf(Type::Any));

    pub fn expects(self) -> Type {
        match self {
            Self::BuiltIn(shape) => shape.expects(),
            Self::Custom(custom) => custom.expects(),
        }
    }

    /// That of a list's items.
    pub fn item(self) -> Self {
        match self {
            Self::BuiltIn(Shape::ListOf(item)) => Self::BuiltIn(item),
            Self::BuiltIn(_) => Self::ANY,
            Self::Custom(custom) => custom.item(),
        }
    }

    /// That of the value under `key`. `None` if the API server has no place for it.
    pub fn child(self, key: &str) -> Option<Self> {
        self.field(key).or_else(|| self.entry())
    }

    /// That of a field which the schema names.
    pub fn field(self, name: &str) -> Option<Self> {
        match self {
            Self::BuiltIn(shape) => shape.field(name).map(Self::BuiltIn),
            Self::Custom(custom) => custom.field(name),
        }
    }

    /// That of the values of a map, which takes any key.
    pub fn entry(self) -> Option<Self> {
        match self {
            Self::BuiltIn(Shape::MapOf(value)) => Some(Self::BuiltIn(value)),
            Self::BuiltIn(Shape::Leaf(Type::Any)) => Some(Self::ANY),
            Self::BuiltIn(_) => None,
            Self::Custom(custom) => custom.entry(),
        }
    }

    pub fn field_names(self) -> Vec<&'a str> {
        match self {
            Self::BuiltIn(shape) => shape.fields().iter().map(|(name, _)| *name).collect(),
            Self::Custom(custom) => custom.field_names(),
        }
    }
}

impl From<&'static Shape> for Schema<'_> {
    fn from(shape: &'static Shape) -> Self {
        Self::BuiltIn(shape)
    }
}
