//! Finds things by name or label without trying each of them.

use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;
use pitfall_sdk::selector::Requirement;

/// From a compound key to positions in a list. It serves every purpose here, because each further
/// kind of map adds to the module's size.
#[derive(Default)]
pub struct Index(BTreeMap<String, Vec<usize>>);

impl Index {
    pub fn add(&mut self, key: &[&str], position: usize) {
        self.0.entry(key.join("\0")).or_default().push(position);
    }

    pub fn get(&self, key: &[&str]) -> &[usize] {
        self.0.get(&key.join("\0")).map_or(&[], Vec::as_slice)
    }

    pub fn add_labels(&mut self, labels: &Labels, position: usize) {
        for (key, value) in labels.iter() {
            self.add(&[key], position);
            self.add(&[key, value], position);
        }
    }

    /// Clears the entry of each position whose labels the selector does not match.
    pub fn narrow(&self, selector: &Selector, selected: &mut [bool]) {
        for (key, value) in selector.match_labels.iter() {
            keep_only(self.get(&[key, value]).to_vec(), selected);
        }
        for Requirement { key, operator, values } in &selector.match_expressions {
            let mut carriers = Vec::new();
            if matches!(operator.as_str(), "In" | "NotIn") {
                values.iter().for_each(|value| carriers.extend(self.get(&[key, value])));
            } else {
                carriers.extend(self.get(&[key]));
            }
            match operator.as_str() {
                "In" | "Exists" => keep_only(carriers, selected),
                "NotIn" | "DoesNotExist" => carriers.iter().for_each(|&at| selected[at] = false),
                _ => selected.fill(false),
            }
        }
    }
}

fn keep_only(mut carriers: Vec<usize>, selected: &mut [bool]) {
    carriers.retain(|&at| selected[at]);
    selected.fill(false);
    carriers.iter().for_each(|&at| selected[at] = true);
}
