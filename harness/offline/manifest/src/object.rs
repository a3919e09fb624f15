use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use pitfall_sdk::{GroupVersionKind, Request};
use pitfall_yaml::{Node, Span, Value};

use crate::RepeatedKey;
use crate::outline::Outline;

/// One object of a file.
#[derive(Clone)]
pub struct Object {
    pub api_version: String,
    pub kind: String,
    /// Empty if none is written.
    pub namespace: String,
    /// Empty if none is written.
    pub name: String,
    /// Compact JSON, as kubectl would send it. `null` for a recorded DELETE.
    pub json: String,
    pub form: Form,
    /// Whether SOPS has encrypted some of its values.
    pub has_encrypted_values: bool,
    pub repeated_keys: Vec<RepeatedKey>,
    pub(crate) origin: Origin,
    /// Few objects have findings, so positions are read from the text again when asked for.
    pub(crate) outline: OnceLock<Box<Outline>>,
}

/// How an object was written.
#[derive(Clone, PartialEq, Eq)]
pub enum Form {
    /// A manifest, alone or in a List.
    Resource,
    /// A configuration file that no API server stores, such as a KubeletConfiguration.
    Document,
    /// The object of a recorded AdmissionReview.
    Review {
        /// The review's `request`, as JSON.
        request: String,
    },
}

/// Where an object's text is.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub syntax: Syntax,
    /// The whole document, which is as far as an anchor reaches.
    pub document: Span,
    /// The object itself, if it is one of the document's items.
    pub item: Option<Span>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Syntax {
    Yaml,
    Json,
}

impl Object {
    pub fn group_version_kind(&self) -> GroupVersionKind {
        GroupVersionKind::new(&self.api_version, &self.kind)
    }

    /// The request to judge: the recorded one, or else the object's creation.
    pub fn request(&self) -> Request<'_> {
        let recorded = match &self.form {
            Form::Review { request } => Request::recorded(request).ok(),
            Form::Resource | Form::Document => None,
        };
        recorded.unwrap_or_else(|| Request::create(&self.api_version, &self.kind, &self.json))
    }

    /// The bytes of its file's text in which its anchors may be: its own, or those of its List.
    pub fn document(&self) -> Range<usize> {
        self.origin.document.range()
    }

    pub fn is_review(&self) -> bool {
        matches!(self.form, Form::Review { .. })
    }
}

// Both leave out the JSON, which may be a Secret's.
impl fmt::Debug for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { form, api_version, kind, namespace, name, .. } = self;
        write!(f, "{form:?}({api_version} {kind} {namespace}/{name})")
    }
}

impl fmt::Debug for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Resource => "Resource",
            Self::Document => "Document",
            Self::Review { .. } => "Review",
        })
    }
}

/// The string at `key`, or else nothing.
pub(crate) fn text<'n>(node: &'n Node, key: &str) -> &'n str {
    node.get(key).and_then(Node::as_str).unwrap_or_default()
}

/// A name that YAML took for a number still tells the user which object is meant.
pub(crate) fn name(metadata: &Node, key: &str) -> String {
    match metadata.get(key) {
        Some(node @ Node { value: Value::Bool(_) | Value::Int(_) | Value::Float(_), .. }) => {
            node.to_json()
        }
        _ => text(metadata, key).into(),
    }
}
