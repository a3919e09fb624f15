//! JSONPath, as jsonpath-rust evaluates it.

use std::collections::BTreeSet;
use std::ptr;

use jsonpath_rust::parser::errors::JsonPathError;
use jsonpath_rust::parser::model::{
    Comparable, Filter, FilterAtom, FnArg, JpQuery, Segment, Selector, Test, TestFunction,
};
use jsonpath_rust::parser::parse_json_path;
use jsonpath_rust::query::js_path_process;
use pitfall_sdk::Path;
use pitfall_sdk::text::quote;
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
        // The library takes any other name for an extension that selects nothing.
        match unknown_in_segments(&query.segments) {
            Some(name) => Err(format!(
                "{} is not one of the functions length, count, match, search and value",
                quote(name)
            )),
            None => Ok(Self(query)),
        }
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
    here: Vec<pitfall_sdk::Segment>,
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

    fn enter(&mut self, segment: impl Into<pitfall_sdk::Segment>, value: &'a Value) {
        self.here.push(segment.into());
        self.visit(value);
        self.here.pop();
    }
}

fn unknown_in_segments(segments: &[Segment]) -> Option<&str> {
    segments.iter().find_map(|segment| match segment {
        Segment::Descendant(inner) => unknown_in_segments(std::slice::from_ref(inner)),
        Segment::Selector(selector) => unknown_in_selector(selector),
        Segment::Selectors(selectors) => selectors.iter().find_map(unknown_in_selector),
    })
}

fn unknown_in_selector(selector: &Selector) -> Option<&str> {
    match selector {
        Selector::Filter(filter) => unknown_in_filter(filter),
        _ => None,
    }
}

fn unknown_in_filter(filter: &Filter) -> Option<&str> {
    match filter {
        Filter::Or(filters) | Filter::And(filters) => filters.iter().find_map(unknown_in_filter),
        Filter::Atom(FilterAtom::Filter { expr, .. }) => unknown_in_filter(expr),
        Filter::Atom(FilterAtom::Test { expr, .. }) => unknown_in_test(expr),
        Filter::Atom(FilterAtom::Comparison(comparison)) => {
            <[_; 2]>::from(comparison.vals()).into_iter().find_map(|side| match side {
                Comparable::Function(function) => unknown_in_function(function),
                _ => None,
            })
        }
    }
}

fn unknown_in_test(test: &Test) -> Option<&str> {
    match test {
        Test::RelQuery(segments) => unknown_in_segments(segments),
        Test::AbsQuery(query) => unknown_in_segments(&query.segments),
        Test::Function(function) => unknown_in_function(function),
    }
}

fn unknown_in_function(function: &TestFunction) -> Option<&str> {
    match function {
        TestFunction::Custom(name, _) => Some(name),
        TestFunction::Length(argument) => unknown_in_argument(argument),
        TestFunction::Value(argument) | TestFunction::Count(argument) => {
            unknown_in_argument(argument)
        }
        TestFunction::Search(text, pattern) | TestFunction::Match(text, pattern) => {
            unknown_in_argument(text).or_else(|| unknown_in_argument(pattern))
        }
    }
}

fn unknown_in_argument(argument: &FnArg) -> Option<&str> {
    match argument {
        FnArg::Literal(_) => None,
        FnArg::Test(test) => unknown_in_test(test),
        FnArg::Filter(filter) => unknown_in_filter(filter),
    }
}
