//! The fields through which kustomize loads a file, a folder or a URL.

use serde_json::Value;

/// Any other may be a newer kustomize's, or one of these in another case, which Go reads alike.
pub(super) const KNOWN_FIELDS: &[&str] = &[
    "apiVersion",
    "bases",
    "buildMetadata",
    "commonAnnotations",
    "commonLabels",
    "components",
    "configMapGenerator",
    "configurations",
    "crds",
    "generatorOptions",
    "generators",
    "helmChartInflationGenerator",
    "helmCharts",
    "helmGlobals",
    "imageTags",
    "images",
    "kind",
    "labels",
    "metadata",
    "namePrefix",
    "nameSuffix",
    "namespace",
    "openapi",
    "patches",
    "patchesJson6902",
    "patchesStrategicMerge",
    "replacements",
    "replicas",
    "resources",
    "secretGenerator",
    "sortOptions",
    "transformers",
    "validators",
    "vars",
];

pub(super) const PLUGIN_FIELDS: [&str; 3] = ["generators", "transformers", "validators"];
pub(super) const GENERATORS: [(&str, &str); 2] =
    [("configMapGenerator", "ConfigMap"), ("secretGenerator", "Secret")];

/// The items of a list. Go takes a single value for none, and so fails.
pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The files that a patch, a generator, a replacement or a built-in plugin's settings name.
pub(super) fn files_named_in(settings: &Value) -> Vec<&str> {
    let mut files = Vec::new();
    for (key, value) in settings.as_object().into_iter().flatten() {
        let texts = items(value).iter().chain([value]).filter_map(Value::as_str);
        // Go folds case, also of letters outside ASCII.
        match key.to_uppercase().as_str() {
            "PATH" | "PATHS" | "ENV" | "ENVS" | "TARGETFILEPATH" => files.extend(texts),
            "FILES" => {
                files.extend(texts.map(|text| text.split_once('=').map_or(text, |(_, file)| file)))
            }
            "REPLACEMENTS" => files.extend(items(value).iter().flat_map(files_named_in)),
            _ => {}
        }
    }
    files.retain(|file| !file.is_empty());
    files
}

/// Whether kustomize would go to the network for it, before it looks on the disk.
pub(super) fn is_remote(entry: &str) -> bool {
    let entry = entry.to_lowercase();
    let first_part = entry.split('/').next().unwrap_or_default();
    let is_scp_style = first_part.split_once('@').is_some_and(|(_, host)| host.contains(':'));
    entry.contains("://")
        || is_scp_style
        || ["git@", "git::", "github.com/", "github.com:"]
            .iter()
            .any(|start| entry.starts_with(start))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn files_are_found_in_any_case() {
        let settings =
            json!({"Path": "a", "fileſ": ["key=b", "c"], "replacements": [{"path": "d"}]});
        let mut files = files_named_in(&settings);
        files.sort_unstable();
        assert_eq!(files, ["a", "b", "c", "d"]);
    }

    #[test]
    fn every_spelling_of_a_remote_is_one() {
        for entry in ["HTTPS://h/a", "github.com/o/r?ref=1", "me@h:o/r", "git::h/r", "file:///r"] {
            assert!(is_remote(entry), "{entry}");
        }
        assert!(!is_remote("../base") && !is_remote("user@example.com.yaml"));
    }
}
