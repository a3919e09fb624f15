//! Helm values in their three spellings (an object, YAML text, `--set`), as one flat list.

use pitfall_sdk::prelude::*;
use pitfall_sdk::view::{self, Unreadable};
use serde_json::Value;

/// A key that holds a scalar or a list.
pub struct Setting {
    keys: Vec<String>,
    /// Where it is in the object under review, as near as a path can say.
    pub path: Path,
    /// The scalar, or the scalars in the list, with their index where a path can point at it.
    pub items: Vec<(Option<usize>, String)>,
}

impl Setting {
    pub fn path_of(&self, index: Option<usize>) -> Path {
        index.map_or_else(|| self.path.clone(), |index| self.path.at(index))
    }

    pub fn is_at(&self, keys: &[&str]) -> bool {
        self.keys == keys
    }

    pub fn keys(&self) -> Vec<&str> {
        self.keys.iter().map(String::as_str).collect()
    }
}

/// A chart that wraps Gatekeeper's keeps the values for it under one key. The rest are its own.
pub fn unwrap_subchart(settings: &mut Vec<Setting>) {
    let is_wrapped =
        |setting: &Setting| matches!(&setting.keys[..], [first, _, ..] if first == "gatekeeper");
    if settings.iter().any(is_wrapped) {
        settings.retain(is_wrapped);
        for setting in settings {
            setting.keys.remove(0);
        }
    }
}

pub fn from_object(values: Value, path: &Path) -> Vec<Setting> {
    let mut settings = Vec::new();
    flatten(values, &mut Vec::new(), path, &mut settings);
    settings
}

pub fn from_yaml(text: &str, path: &Path) -> Result<Vec<Setting>, Unreadable> {
    let json = pitfall_yaml::to_json(text)
        .map_err(|error| Unreadable::new(path.clone(), format!("is not valid YAML ({error})")))?;
    let values = view::read(&json).map_err(|error| error.within(path))?;
    let mut settings = from_object(values, path);
    for setting in &mut settings {
        setting.path.clone_from(path);
        setting.items.iter_mut().for_each(|(index, _)| *index = None);
    }
    Ok(settings)
}

/// `--set a.b[0]=x`, or `--set a.b={x,y}`.
pub fn from_assignment(name: &str, value: Value, path: Path) -> Setting {
    let keys = name.split('.').map(|key| key.split_once('[').map_or(key, |(key, _)| key).into());
    let value = scalar(value).unwrap_or_default();
    let items = match value.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
        Some(list) => list.split_terminator(',').map(|item| (None, item.into())).collect(),
        None => vec![(None, value)],
    };
    Setting { keys: keys.collect(), path, items }
}

fn flatten(value: Value, keys: &mut Vec<String>, path: &Path, settings: &mut Vec<Setting>) {
    /// That of `gatekeeper.postInstall.labelNamespace.extraNamespaces`.
    const MAX_DEPTH: usize = 4;
    let items = match value {
        Value::Object(_) if keys.len() == MAX_DEPTH => return,
        Value::Object(fields) => {
            for (key, field) in fields {
                let path = path.at(&key);
                keys.push(key);
                flatten(field, keys, &path, settings);
                keys.pop();
            }
            return;
        }
        Value::Array(items) => (items.into_iter().enumerate())
            .filter_map(|(index, item)| Some((Some(index), scalar(item)?)))
            .collect(),
        // The chart ranges over its lists, which an empty string leaves empty.
        other => match scalar(other).filter(|text| !text.is_empty()) {
            Some(text) => vec![(None, text)],
            None => return,
        },
    };
    settings.push(Setting { keys: keys.clone(), path: path.clone(), items });
}

fn scalar(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        _ => None,
    }
}
