//! Finds what a selector matches without trying it on everything.

use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;

/// Sets of labels, known by the position in which they were pushed.
#[derive(Default)]
pub struct LabelIndex {
    len: usize,
    carriers: BTreeMap<String, BTreeMap<String, Vec<usize>>>,
}

impl LabelIndex {
    pub fn push(&mut self, labels: &Labels) {
        for (key, value) in labels.iter() {
            let values = self.carriers.entry(key.into()).or_default();
            values.entry(value.into()).or_default().push(self.len);
        }
        self.len += 1;
    }

    pub fn carrying(&self, key: &str, value: &str) -> &[usize] {
        self.carriers.get(key).and_then(|values| values.get(value)).map_or(&[], Vec::as_slice)
    }

    /// Clears the entry of each set that the selector does not match.
    pub fn narrow(&self, selector: &Selector, selected: &mut [bool]) {
        for (key, value) in selector.match_labels.iter() {
            keep_only(&[self.carrying(key, value)], selected);
        }
        for requirement in &selector.match_expressions {
            let operator = requirement.operator.as_str();
            let carriers: Vec<&[usize]> = if matches!(operator, "In" | "NotIn") {
                requirement.values.iter().map(|it| self.carrying(&requirement.key, it)).collect()
            } else {
                let values = self.carriers.get(requirement.key.as_str());
                values.into_iter().flat_map(BTreeMap::values).map(Vec::as_slice).collect()
            };
            match operator {
                "In" | "Exists" => keep_only(&carriers, selected),
                "NotIn" | "DoesNotExist" => {
                    carriers.iter().copied().flatten().for_each(|&at| selected[at] = false);
                }
                _ => selected.fill(false),
            }
        }
    }
}

fn keep_only(carriers: &[&[usize]], selected: &mut [bool]) {
    let kept: Vec<_> = carriers.iter().copied().flatten().filter(|&&at| selected[at]).collect();
    selected.fill(false);
    kept.into_iter().for_each(|&at| selected[at] = true);
}
