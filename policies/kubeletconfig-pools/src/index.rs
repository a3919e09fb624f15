//! Pairs selectors with labels without trying every pair.

use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;

/// Positions in a list, filed under terms.
#[derive(Default)]
pub struct Index(BTreeMap<String, Vec<usize>>);

impl Index {
    /// Takes the terms of each item of the list.
    pub fn new(items: &mut dyn Iterator<Item = Vec<String>>) -> Self {
        let mut index = Self::default();
        for (position, terms) in items.enumerate() {
            for term in terms {
                let positions = index.0.entry(term).or_default();
                if positions.last() != Some(&position) {
                    positions.push(position);
                }
            }
        }
        index
    }

    /// The positions under any of `terms`, in order and each once. Lazy, as callers stop early.
    pub fn find(&self, terms: &[String]) -> impl Iterator<Item = usize> + use<'_> {
        let mut lists: Vec<&[usize]> =
            terms.iter().filter_map(|term| self.0.get(term)).map(Vec::as_slice).collect();
        std::iter::from_fn(move || {
            let next = *lists.iter().filter_map(|list| list.first()).min()?;
            for list in &mut lists {
                *list = list.strip_prefix(&[next]).unwrap_or(list);
            }
            Some(next)
        })
    }

    pub fn has(&self, term: &str) -> bool {
        self.0.contains_key(term)
    }
}

/// `key` and `key=value` for each label, and the empty term for selectors that need no label.
pub fn terms_of(labels: &Labels) -> Vec<String> {
    let terms = labels.iter().flat_map(|(key, value)| [key.into(), pair(key, value)]);
    terms.chain([String::new()]).collect()
}

/// Any labels that `selector` matches have one of these terms.
pub fn terms_needed_by(selector: &Selector) -> Vec<String> {
    let expression = |operator| selector.match_expressions.iter().find(|e| e.operator == operator);
    if let Some((key, value)) = selector.match_labels.iter().next() {
        vec![pair(key, value)]
    } else if let Some(one_of) = expression("In") {
        one_of.values.iter().map(|value| pair(&one_of.key, value)).collect()
    } else {
        vec![expression("Exists").map_or("", |exists| exists.key.as_str()).into()]
    }
}

fn pair(key: &str, value: &str) -> String {
    format!("{key}={value}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_labels_that_can_match_are_found_in_order_and_once() {
        let labels = [("a", "2"), ("b", ""), ("a", "1")].map(|label| Labels::from_iter([label]));
        let index = Index::new(&mut labels.iter().map(terms_of));
        let expression = |json| format!(r#"{{"matchExpressions": [{{"key": "a", {json}}}]}}"#);
        for (json, expected) in [
            (r#"{"matchLabels": {"a": "1"}}"#.into(), &[2][..]),
            (expression(r#""operator": "In", "values": ["1", "2", "1"]"#), &[0, 2]),
            (expression(r#""operator": "Exists""#), &[0, 2]),
            (expression(r#""operator": "NotIn", "values": ["1"]"#), &[0, 1, 2]),
        ] {
            let selector: Selector = pitfall_sdk::view::read(&json).unwrap();
            let found: Vec<_> = index.find(&terms_needed_by(&selector)).collect();
            assert_eq!(found, expected, "{json}");
        }
    }
}
