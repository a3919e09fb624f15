//! JSONPath, as jsonpath-rust evaluates it.

use std::collections::BTreeSet;
use std::ptr;

use jsonpath_rust::parser::errors::JsonPathError;
use jsonpath_rust::parser::model::JpQuery;
use jsonpath_rust::parser::parse_json_path;
use jsonpath_rust::query::js_path_process;
use pitfall_sdk::{Path, Segment};
use serde_json::Value;

pub struct Query(JpQuery);

impl Query {
    /// An error is a clause that says what is wrong.
    pub fn parse(text: &str) -> Result<Self, String> {
        let query = parse_json_path(text).map_err(|error| match error {
            _ if !text.starts_with('$') => "it must begin with $, as in $.spec.replicas".into(),
            JsonPathError::PestError(_) => "its syntax is not that of RFC 9535; write a key with \
                                            dots, dashes or slashes as ['example.com/a-b']"
                .into(),
            JsonPathError::InvalidJsonPath(fault) => fault,
            other => other.to_string(),
        })?;
        Ok(Self(query))
    }

    /// The selected values that satisfy `wanted`, each once, with their paths.
    pub fn find<'a>(
        &self,
        root: &'a Value,
        wanted: impl Fn(&Value) -> bool,
    ) -> Vec<(Path, &'a Value)> {
        let selected = js_path_process(&self.0, root).unwrap_or_default();
        let values = selected.into_iter().map(|node| node.val).filter(|value| wanted(value));
        let mut locator =
            Locator { sought: values.map(ptr::from_ref).collect(), ..Locator::default() };
        locator.visit(root);
        locator.found
    }
}

/// Finds values by address, which spares reading the library's escaped paths back.
#[derive(Default)]
struct Locator<'a> {
    sought: BTreeSet<*const Value>,
    here: Vec<Segment>,
    found: Vec<(Path, &'a Value)>,
}

impl<'a> Locator<'a> {
    fn visit(&mut self, value: &'a Value) {
        if self.sought.remove(&ptr::from_ref(value)) {
            self.found.push((self.here.clone().into(), value));
        }
        match value {
            _ if self.sought.is_empty() => {}
            Value::Array(items) => items.iter().enumerate().for_each(|(i, v)| self.enter(i, v)),
            Value::Object(fields) => fields.iter().for_each(|(key, v)| self.enter(key, v)),
            _ => {}
        }
    }

    fn enter(&mut self, segment: impl Into<Segment>, value: &'a Value) {
        self.here.push(segment.into());
        self.visit(value);
        self.here.pop();
    }
}
