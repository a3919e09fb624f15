//! A CRD's structural schema, read as the API server reads it when it prunes.

use std::borrow::Cow;

use pitfall_sdk::outline::Node;

use super::built_in::METADATA;
use super::{Schema, Type};

/// Every object has these, whatever its schema says.
const OBJECT_FIELDS: [&str; 3] = ["apiVersion", "kind", "metadata"];

#[derive(Clone, Copy)]
pub struct Custom<'a> {
    node: Node<'a, 'a>,
    expects: Type,
    /// Whether it describes a whole object: the resource, or one that is embedded.
    is_resource: bool,
    keeps_unknown_fields: bool,
}

impl<'a> Custom<'a> {
    /// From a version's `openAPIV3Schema`. `None` if that names no field.
    pub fn root(node: Node<'a, 'a>) -> Option<Schema<'a>> {
        let has_fields = node.field("properties")?.first_byte() == b'{';
        has_fields.then(|| Schema::Custom(Self { is_resource: true, ..Self::new(node) }))
    }

    fn new(node: Node<'a, 'a>) -> Self {
        let mut schema =
            Self { node, expects: Type::Any, is_resource: false, keeps_unknown_fields: false };
        let mut is_int_or_string = false;
        for (key, value) in node.fields() {
            let is_set = value.text() == "true";
            match &*key {
                "type" => schema.expects = type_named(value.plain_string().unwrap_or_default()),
                "x-kubernetes-embedded-resource" => schema.is_resource = is_set,
                "x-kubernetes-int-or-string" => is_int_or_string = is_set,
                "x-kubernetes-preserve-unknown-fields" => schema.keeps_unknown_fields = is_set,
                _ => {}
            }
        }
        if is_int_or_string { Self { expects: Type::IntOrString, ..schema } } else { schema }
    }

    pub(super) fn expects(self) -> Type {
        self.expects
    }

    pub(super) fn item(self) -> Schema<'a> {
        let Some(mut item) = self.node.field("items").map(Self::new) else { return Schema::ANY };
        item.keeps_unknown_fields |= self.keeps_unknown_fields;
        Schema::Custom(item)
    }

    pub(super) fn field(self, name: &str) -> Option<Schema<'a>> {
        match name {
            "metadata" if self.is_resource => Some(Schema::BuiltIn(&METADATA)),
            "apiVersion" | "kind" if self.is_resource => Some(Schema::ANY),
            _ => Some(Schema::Custom(Self::new(self.node.field("properties")?.field(name)?))),
        }
    }

    pub(super) fn entry(self) -> Option<Schema<'a>> {
        match self.node.field("additionalProperties") {
            Some(values) if values.first_byte() == b'{' || values.text() == "true" => {
                Some(Schema::Custom(Self::new(values)))
            }
            _ => (self.keeps_unknown_fields || self.expects == Type::Any).then_some(Schema::ANY),
        }
    }

    /// They serve as advice, so one that has to be written with an escape is left out.
    pub(super) fn field_names(self) -> Vec<&'a str> {
        let named = self.node.field("properties").into_iter().flat_map(Node::fields);
        let plain = |(name, _)| if let Cow::Borrowed(name) = name { Some(name) } else { None };
        let mut names: Vec<_> = named.filter_map(plain).collect();
        if self.is_resource {
            names.retain(|name| !OBJECT_FIELDS.contains(name));
            names.extend(OBJECT_FIELDS);
        }
        names
    }
}

fn type_named(name: &str) -> Type {
    match name {
        "string" => Type::Text,
        "boolean" => Type::Boolean,
        "integer" => Type::Integer,
        "number" => Type::Number,
        "array" => Type::List,
        "object" => Type::Object,
        _ => Type::Any,
    }
}
