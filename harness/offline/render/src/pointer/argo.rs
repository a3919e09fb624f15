//! What Argo CD's Applications do with a folder.

use std::path::Path;

use pitfall_sources::Image;
use serde_json::{Value, json};

use super::source::{Kind, Source};
use super::{Pointer, Surroundings, items, pick, text};
use crate::helm::Written;
use crate::{Obstacle, Release, Unit, Values};

pub(super) fn application(pointer: &Pointer, spec: &Value, around: &Surroundings) -> Vec<Unit> {
    let namespace = text(&spec["destination"]["namespace"]);
    let unit_of = |source: &Source| {
        let Source { at, folder, json, .. } = source;
        let mut unit = match source.kind(around) {
            Kind::Chart => {
                let name = &pointer.object().name;
                chart(folder, name, namespace, &json["helm"], &at.at("helm"), around)?
            }
            Kind::Kustomization => around.kustomization(folder, overlay(&json["kustomize"])),
            Kind::Plain | Kind::Other => return None,
        };
        unit.may_lack_something = source.is_root;
        unit.namespace = unit.namespace.or(namespace.map(String::from));
        unit.pointer = pointer.at(at.at("path"), at.at("kustomize"));
        Some(unit)
    };
    Source::all_of(pointer.object(), spec, around).iter().filter_map(unit_of).collect()
}

fn overlay(kustomize: &Value) -> Value {
    let alike = ["namespace", "namePrefix", "nameSuffix", "commonAnnotations", "components"];
    let mut overlay = pick(kustomize, &alike);
    let patches = items(&kustomize["patches"]);
    overlay["patches"] =
        patches.map(|own| pick(own, &["path", "patch", "target", "options"])).collect();
    overlay["images"] = items(&kustomize["images"]).filter_map(text).map(image).collect();
    let replicas = |own: &Value| {
        let count = own["count"].as_u64().or_else(|| own["count"].as_str()?.parse().ok())?;
        Some(json!({"name": own["name"], "count": count}))
    };
    overlay["replicas"] = items(&kustomize["replicas"]).filter_map(replicas).collect();
    if let Some(labels) = kustomize["commonLabels"].as_object() {
        overlay["labels"] = json!([{
            "pairs": labels,
            "includeSelectors": kustomize["labelWithoutSelector"] != true,
            "includeTemplates": kustomize["labelIncludeTemplates"] == true,
        }]);
    }
    overlay
}

/// Reads `name:tag` or `name=other:tag`.
fn image(written: &str) -> Value {
    let (name, new) = written.split_once('=').unwrap_or((Image::name_in(written), written));
    let new_name = Image::name_in(new);
    let (tag, digest) =
        new[new_name.len()..].split_once('@').unwrap_or((&new[new_name.len()..], ""));
    json!({"name": name, "newName": new_name, "newTag": tag.trim_start_matches(':'), "digest": digest})
}

fn chart(
    folder: &Path,
    application: &str,
    namespace: Option<&str>,
    helm: &Value,
    at: &pitfall_sdk::Path,
    around: &Surroundings,
) -> Option<Unit> {
    let mut release = Release {
        name: text(&helm["releaseName"]).unwrap_or(application).into(),
        namespace: text(&helm["namespace"]).or(namespace).unwrap_or_default().into(),
        ..Release::default()
    };
    let mut is_approximate = items(&helm["fileParameters"]).next().is_some();
    for file in items(&helm["valueFiles"]).filter_map(text) {
        let from_root = |path: &str| around.tree.locate(path, around.near);
        let found = match file.strip_prefix('$').and_then(|named| named.split_once('/')) {
            Some((_, path)) => from_root(path).map(Ok),
            None if file.contains("://") || file.contains(['$', '*']) => None,
            None if file.starts_with('/') => {
                Some(from_root(file).ok_or(Obstacle::Missing(file.into())))
            }
            None => Some(around.tree.resolve(folder, file)),
        };
        match found {
            Some(Err(Obstacle::Missing(_))) if helm["ignoreMissingValueFiles"] == true => {}
            Some(found) => around.values(found, &mut release),
            None => is_approximate = true,
        }
    }
    if helm["valuesObject"].is_object() {
        let text = helm["valuesObject"].to_string();
        release.values.push(Values { text, written: Written::Field(at.at("valuesObject")) });
    } else if let Some(text) = text(&helm["values"]) {
        release.values.push(Values { text: text.into(), written: Written::Text(at.at("values")) });
    }
    for parameter in items(&helm["parameters"]) {
        let (name, value) =
            (text(&parameter["name"])?, parameter["value"].as_str().unwrap_or_default());
        // Argo CD fills in its own variables, and lets a comma part only the items of a list.
        is_approximate |= value.contains('$');
        let value = if value.starts_with('{') {
            value.into()
        } else {
            value.replace("\\,", ",").replace(',', "\\,")
        };
        // Image Updater writes the key in lower case, which Go's decoder takes too.
        let is_string = ["forceString", "forcestring"].iter().any(|key| parameter[*key] == true);
        let flag = if is_string { "--set-string" } else { "--set" };
        release.flags.push(format!("{flag}={name}={value}"));
    }
    let mut unit = around.chart(folder, release)?;
    unit.is_approximate = is_approximate;
    Some(unit)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn an_image_override_becomes_an_entry() {
        let entry = |name, new, tag, digest| json!({"name": name, "newName": new, "newTag": tag, "digest": digest});
        assert_eq!(super::image("r:5000/web:2"), entry("r:5000/web", "r:5000/web", "2", ""));
        assert_eq!(super::image("web=r/web@sha256:ab"), entry("web", "r/web", "", "sha256:ab"));
    }
}
