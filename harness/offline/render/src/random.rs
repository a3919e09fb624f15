//! Fields that a chart fills at random differ between any two renders, and so are no change.

use std::collections::HashMap;
use std::sync::Arc;

use pitfall_manifest::{Manifest, Object};
use pitfall_sdk::Path;
use serde_json::Value;

use crate::{Plan, Renderer, State, Unit};

/// The template functions that give another result each time, or the starts of their names.
const FUNCTIONS: [&str; 9] = [
    "rand",
    "uuidv4",
    "now",
    "shuffle",
    "genCA",
    "genPrivateKey",
    "SignedCert",
    "htpasswd",
    "bcrypt",
];

impl Plan {
    /// Gives the charts of `old` the random values that they have here.
    pub fn share_random_values(&self, old: &mut Self, renderer: &Renderer) {
        for unit in self.units.iter().filter(|unit| self.may_be_random(unit)) {
            let name = (self.tree.name(&unit.folder), unit.variant(&self.tree));
            let is_same =
                |own: &&mut Unit| (old.tree.name(&own.folder), own.variant(&old.tree)) == name;
            let earlier = old.units.iter_mut().find(is_same).map(|earlier| &mut earlier.state);
            let (Some(State::Rendered(earlier)), Some(output)) = (earlier, unit.output()) else {
                continue;
            };
            let Ok(again) = renderer.render_afresh(unit, &self.tree) else { continue };
            let mut manifest = Manifest::read(earlier.manifest.source.text());
            for (first, second) in output.manifest.objects.iter().zip(&again.objects) {
                if first.json != second.json && first.kind == second.kind {
                    align(&mut manifest.objects, first, second);
                }
            }
            earlier.manifest = Arc::new(manifest);
        }
    }

    /// By the position of each object in the unit's output, the fields that another render changes.
    pub fn random_fields(&self, unit: &Unit, renderer: &Renderer) -> HashMap<usize, Vec<Path>> {
        let mut fields = HashMap::new();
        let Some(output) = unit.output().filter(|_| self.may_be_random(unit)) else {
            return fields;
        };
        let Ok(again) = renderer.render_afresh(unit, &self.tree) else { return fields };
        for (index, (first, second)) in
            output.manifest.objects.iter().zip(&again.objects).enumerate()
        {
            if first.json != second.json {
                let [one, other] =
                    [first, second].map(|own| serde_json::from_str(&own.json).unwrap_or_default());
                find_differences(&one, &other, Path::default(), fields.entry(index).or_default());
            }
        }
        fields
    }

    fn may_be_random(&self, unit: &Unit) -> bool {
        let calls_one = |file| {
            let manifest = self.tree.manifest(file);
            FUNCTIONS.iter().any(|function| manifest.source.text().contains(function))
        };
        let is_archive = |file: &std::path::Path| file.extension().is_some_and(|own| own == "tgz");
        unit.is_chart()
            && unit.output().is_some()
            && unit.inputs().into_iter().any(|file| is_archive(file) || calls_one(file))
    }
}

/// Finds the object among `old` of which there are two renders, and gives it the first one's values.
fn align(old: &mut [Object], first: &Object, second: &Object) {
    let fixed = first.name.chars().zip(second.name.chars()).take_while(|(a, b)| a == b);
    let fixed: String = fixed.map(|(character, _)| character).collect();
    // Two random ends may begin alike by chance.
    let stem = fixed.rsplit_once('-').map_or("", |(stem, _)| stem);
    let is_same = |own: &&mut Object| {
        let has_name = match first.name == second.name {
            true => own.name == first.name,
            false => own.name.starts_with(stem) && own.name.len() == first.name.len(),
        };
        own.kind == first.kind && own.namespace == first.namespace && has_name
    };
    let Some(old) = old.iter_mut().find(is_same) else { return };
    let [mut json, one, other] =
        [&*old, first, second].map(|own| serde_json::from_str(&own.json).unwrap_or_default());
    copy_differences(&mut json, &one, &other);
    (old.name, old.json) = (first.name.clone(), json.to_string());
}

fn find_differences(first: &Value, second: &Value, path: Path, found: &mut Vec<Path>) {
    match (first, second) {
        _ if first == second => {}
        (Value::Object(fields), Value::Object(others)) if fields.keys().eq(others.keys()) => {
            for (key, field) in fields {
                find_differences(field, &second[key], path.at(key), found);
            }
        }
        (Value::Array(items), Value::Array(others)) if items.len() == others.len() => {
            for (index, (item, other)) in items.iter().zip(others).enumerate() {
                find_differences(item, other, path.at(index), found);
            }
        }
        _ => found.push(path),
    }
}

fn copy_differences(old: &mut Value, first: &Value, second: &Value) {
    match old {
        _ if first == second => {}
        Value::Object(fields) => {
            fields
                .iter_mut()
                .for_each(|(key, old)| copy_differences(old, &first[key], &second[key]));
        }
        Value::Array(items) => {
            let items = items.iter_mut().enumerate();
            items.for_each(|(index, old)| copy_differences(old, &first[index], &second[index]));
        }
        _ => *old = first.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_between_two_renders_is_no_change() {
        let job = |name: &str, token: &str, image: &str| {
            let spec = format!("{{token: {token}, image: {image}}}");
            let text = format!(
                "{{apiVersion: batch/v1, kind: Job, metadata: {{name: {name}}}, spec: {spec}}}"
            );
            Manifest::read(text).objects.remove(0)
        };
        let mut old = [job("other", "x", "v1"), job("run-zz", "x", "v1")];
        align(&mut old, &job("run-ab", "p", "v2"), &job("run-ac", "q", "v2"));
        assert_eq!(
            old.map(|own| own.json),
            [job("other", "x", "v1").json, job("run-ab", "p", "v1").json]
        );
    }
}
