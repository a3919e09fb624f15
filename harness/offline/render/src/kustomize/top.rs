//! The kustomization that the tool is given, in a temporary folder.

use std::path::Path;

use serde_json::{Value, json};

use super::Layer;
use super::loaded::{self, GENERATORS, PLUGIN_FIELDS, items};

/// What `top` says, with its paths starting from `scratch`.
pub(super) fn written(top: &Layer, scratch: &Path) -> Value {
    let mut written = edited(top).unwrap_or_else(|| top.written.clone());
    let moved = |entry: &str| {
        let file = top.folder.join(entry);
        let is_path = !loaded::is_remote(entry) && file.symlink_metadata().is_ok();
        // kustomize takes no absolute path to a folder.
        let moved = pathdiff::diff_paths(file, scratch).filter(|_| is_path);
        moved.map_or_else(|| entry.into(), |path| path.to_string_lossy().into_owned())
    };
    let lists = ["resources", "bases", "components", "crds", "configurations", "replacements"];
    let patches = ["patches", "patchesJson6902", "patchesStrategicMerge"];
    for key in lists.into_iter().chain(patches).chain(GENERATORS.map(|(key, _)| key)) {
        for item in written.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten() {
            move_paths(item, &moved);
        }
    }
    if let Some(openapi) = written.get_mut("openapi") {
        move_paths(openapi, &moved);
    }
    written["buildMetadata"] = json!(["originAnnotations"]);
    written
}

fn move_paths(entry: &mut Value, moved: &dyn Fn(&str) -> String) {
    match entry {
        Value::String(path) => *path = moved(path),
        Value::Array(paths) => paths.iter_mut().for_each(|path| move_paths(path, moved)),
        Value::Object(settings) => {
            let with_key = |file: &str| match file.split_once('=') {
                Some((key, file)) => format!("{key}={}", moved(file)),
                None => moved(file),
            };
            for (key, value) in settings {
                match key.to_uppercase().as_str() {
                    "PATH" | "ENV" | "ENVS" => move_paths(value, moved),
                    "FILES" => move_paths(value, &with_key),
                    _ => {}
                }
            }
        }
        _ => {}
    }
}

/// Flux and Argo CD write their settings into the folder's own kustomization, so a prefix replaces
/// the one there, and its patches reach their components. `None` if there is nothing to write, or
/// if a transformer's settings hold paths, which cannot be moved.
fn edited(top: &Layer) -> Option<Value> {
    let own = top.bases.first().filter(|own| own.folder == top.folder)?;
    let is_set = |value: &Value| value.as_array().is_none_or(|items| !items.is_empty());
    let settings = top.written.as_object()?.iter();
    let settings: Vec<_> =
        settings.filter(|(key, value)| *key != "resources" && is_set(value)).collect();
    let has_plugins = PLUGIN_FIELDS.iter().any(|key| !items(&own.written[*key]).is_empty());
    if settings.is_empty() || has_plugins {
        return None;
    }
    let mut edited = own.written.clone();
    for (key, value) in settings {
        match (&mut edited[key], value) {
            (Value::Array(list), Value::Array(more)) => {
                let is_replaced = |item: &Value| {
                    item["name"].is_string() && more.iter().any(|new| new["name"] == item["name"])
                };
                list.retain(|item| !is_replaced(item) && !more.contains(item));
                list.extend_from_slice(more);
            }
            (Value::Object(map), Value::Object(more)) => map.extend(more.clone()),
            (field, _) => *field = value.clone(),
        }
    }
    Some(edited)
}
