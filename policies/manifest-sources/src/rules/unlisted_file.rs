use pitfall_sdk::prelude::*;
use pitfall_sources::{Build, Built, Unlisted};
use serde_json::Value;

use crate::fields;

pub const CODE: Code = Code::warn(
    "unlisted-file",
    "A listed object needs one from a file beside the kustomization that is not listed.",
)
.only_in(super::FILES)
.evidence(Evidence::FromReports);

/// The kind that a field names, by the last keys of the field's path. A mapping with a `kind` and
/// a `name` refers to any kind.
const REFERENCES: &[(&str, &[&str])] = &[
    ("ConfigMap", &["configMap", "name"]),
    ("ConfigMap", &["configMapKeyRef", "name"]),
    ("ConfigMap", &["configMapRef", "name"]),
    ("PersistentVolumeClaim", &["claimName"]),
    ("PriorityClass", &["priorityClassName"]),
    ("Secret", &["imagePullSecrets", "name"]),
    ("Secret", &["secretKeyRef", "name"]),
    ("Secret", &["secretName"]),
    ("Secret", &["secretRef", "name"]),
    ("Service", &["backendRefs", "name"]),
    ("Service", &["service", "name"]),
    ("Service", &["serviceName"]),
    ("ServiceAccount", &["serviceAccountName"]),
];

/// Files with these in their name are there to be copied.
const SAMPLES: [&str; 4] = ["example", "sample", "template", "tmpl"];

pub fn check(build: &Build, report: &mut Report) {
    let objects = build.objects.as_deref().unwrap_or_default();
    for unlisted in &build.unlisted {
        let Unlisted { file, kind, name } = unlisted;
        if SAMPLES.iter().any(|word| file.to_lowercase().contains(word)) {
            continue;
        }
        let Some(user) = objects.iter().find(|object| needs(object, unlisted)) else { continue };
        let problem = format!(
            "does not list {}, so {kind} {} is never applied, although {} {} needs it.",
            quote(file),
            quote(name),
            user.kind,
            quote(user.names.first().map_or("", String::as_str))
        );
        report.add(CODE, path!["resources"], problem, format!("Add {} to it.", quote(file)));
    }
}

fn needs(object: &Built, unlisted: &Unlisted) -> bool {
    let Some(json) = object.json.as_ref().filter(|json| json.contains(&unlisted.name)) else {
        return false;
    };
    let object: Value = serde_json::from_str(json).unwrap_or_default();
    let mut is_needed = false;
    fields::each(&object, &Path::default(), &mut |path, value| {
        is_needed |= refers_to(path, value, unlisted);
    });
    is_needed
}

/// Whether the mapping at `path` names the object, and cannot do without it.
fn refers_to(path: &Path, mapping: &Value, Unlisted { kind, name, .. }: &Unlisted) -> bool {
    let parent = path.segments().iter().rev().find_map(|segment| match segment {
        pitfall_sdk::Segment::Key(key) => Some(key.as_str()),
        pitfall_sdk::Segment::Index(_) => None,
    });
    let is_named_by = |keys: &[&str]| match keys {
        [outer, key] => parent == Some(outer) && mapping[key] == **name,
        _ => mapping[keys[0]] == **name,
    };
    let is_typed_reference = mapping["kind"] == **kind && mapping["name"] == **name;
    mapping["optional"] != true
        && (is_typed_reference
            || REFERENCES.iter().any(|(referred, keys)| referred == kind && is_named_by(keys)))
}
