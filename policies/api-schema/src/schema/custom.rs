//! A CRD's structural schema, read as the API server reads it when it prunes.

use serde_json::Value;

use super::built_in::METADATA;
use super::{Schema, Type};

/// Every object has these, whatever its schema says.
const OBJECT_FIELDS: [&str; 3] = ["apiVersion", "kind", "metadata"];

#[derive(Clone, Copy)]
pub struct Custom<'a> {
    node: &'a Value,
    /// Whether it describes a whole object: the resource, or one that is embedded.
    is_resource: bool,
    keeps_unknown_fields: bool,
}

impl<'a> Custom<'a> {
    /// From a version's `openAPIV3Schema`.
    pub fn root(node: &'a Value) -> Schema<'a> {
        Schema::Custom(Self { is_resource: true, ..Self::new(node) })
    }

    fn new(node: &'a Value) -> Self {
        Self {
            node,
            is_resource: node["x-kubernetes-embedded-resource"] == true,
            keeps_unknown_fields: node["x-kubernetes-preserve-unknown-fields"] == true,
        }
    }

    pub(super) fn expects(self) -> Type {
        match self.node["type"].as_str() {
            _ if self.node["x-kubernetes-int-or-string"] == true => Type::IntOrString,
            Some("string") => Type::Text,
            Some("boolean") => Type::Boolean,
            Some("integer") => Type::Integer,
            Some("number") => Type::Number,
            Some("array") => Type::List,
            Some("object") => Type::Object,
            _ => Type::Any,
        }
    }

    pub(super) fn item(self) -> Schema<'a> {
        let mut item = Self::new(&self.node["items"]);
        item.keeps_unknown_fields |= self.keeps_unknown_fields;
        Schema::Custom(item)
    }

    pub(super) fn field(self, name: &str) -> Option<Schema<'a>> {
        match name {
            "metadata" if self.is_resource => Some(Schema::BuiltIn(&METADATA)),
            "apiVersion" | "kind" if self.is_resource => Some(Schema::ANY),
            _ => self.node["properties"].get(name).map(|field| Schema::Custom(Self::new(field))),
        }
    }

    pub(super) fn entry(self) -> Option<Schema<'a>> {
        match &self.node["additionalProperties"] {
            values @ (Value::Object(_) | Value::Bool(true)) => {
                Some(Schema::Custom(Self::new(values)))
            }
            _ => (self.keeps_unknown_fields || self.expects() == Type::Any).then_some(Schema::ANY),
        }
    }

    pub(super) fn field_names(self) -> Vec<&'a str> {
        let named = self.node["properties"].as_object().into_iter().flatten();
        let mut names: Vec<_> = named.map(|(name, _)| name.as_str()).collect();
        if self.is_resource {
            names.retain(|name| !OBJECT_FIELDS.contains(name));
            names.extend(OBJECT_FIELDS);
        }
        names
    }
}
