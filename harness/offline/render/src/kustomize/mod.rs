//! Kustomizations, and `kustomize build`.

mod build;
mod layer;
mod layers;
mod listed;
mod loaded;
mod top;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

pub(crate) use layer::{Layer, Patch, PatchText};
pub(crate) use layers::kustomization_in;
pub use layers::{Layers, is_kustomization};
use path_clean::PathClean;
use pitfall_sources::helm::SOURCE_COMMENT;
use serde_json::Value;

use crate::tool::Tool;
use crate::{Obstacle, Settings};

/// Builds `top`, which is written to `scratch` and so changes nothing in the tree.
pub(crate) fn render(
    top: &Layer,
    tool: &Tool,
    scratch: &Path,
    settings: &Settings,
) -> Result<String, Obstacle> {
    fs::write(scratch.join("kustomization.yaml"), top::written(top, scratch).to_string())?;

    // Flux lifts the restriction too. Each file has been seen to be in the tree.
    let command = if tool.program == "kubectl" { "kustomize" } else { "build" };
    let arguments = [command, "--load-restrictor=LoadRestrictionsNone", "."].map(OsString::from);
    let output = tool.run(arguments, scratch, settings.limits())?;
    let in_folder = |path: &str| match path {
        // Ours, which then has the generators of the folder's own.
        "kustomization.yaml" => top.bases.first()?.file.as_ref()?.file_name().map(PathBuf::from),
        _ => pathdiff::diff_paths(scratch.join(path).clean(), &top.folder),
    };
    let documents = output.split("\n---\n").map(|document| {
        let (origin, document) = take_origin(document);
        let source = origin.and_then(|origin| in_folder(&origin));
        let source = source.map(|path| path.to_string_lossy().replace(['\n', '\r'], " "));
        let comment = source.map(|path| format!("{SOURCE_COMMENT}{path}\n")).unwrap_or_default();
        format!("---\n{comment}{document}")
    });
    Ok(documents.collect())
}

/// The local file that a document came from, and the document without the annotation that says so.
/// kustomize lays out all its output alike.
fn take_origin(document: &str) -> (Option<String>, String) {
    const ANNOTATION: &str = "    config.kubernetes.io/origin: |";
    let mut lines: Vec<_> = document.lines().collect();
    let metadata = lines.iter().position(|line| *line == "metadata:").unwrap_or(lines.len());
    let mut origin = String::new();
    if let Some(start) = (metadata..lines.len()).find(|&index| lines[index] == ANNOTATION) {
        let length =
            lines[start + 1..].iter().take_while(|line| line.starts_with("      ")).count();
        origin = Vec::from_iter(lines.drain(start..=start + length).skip(1)).join("\n");
        let is_last = lines.get(start).is_none_or(|line| !line.starts_with("    "));
        if is_last && lines[start - 1] == "  annotations:" {
            lines.remove(start - 1);
        }
    }
    let origin = pitfall_yaml::to_json(&origin).unwrap_or_default();
    let origin: Value = serde_json::from_str(&origin).unwrap_or_default();
    let path = origin["path"].as_str().or(origin["configuredIn"].as_str());
    (path.filter(|_| origin["repo"].is_null()).map(String::from), lines.join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::take_origin;

    const ORIGIN: &str = "    config.kubernetes.io/origin: |\n      path: ../a.yaml\n";

    #[test]
    fn the_origin_leaves_no_trace_in_the_object() {
        let object = |annotations: &str| format!("kind: A\nmetadata:\n{annotations}  name: a\n");
        let alone = object(&format!("  annotations:\n{ORIGIN}"));
        assert_eq!(take_origin(&alone), (Some("../a.yaml".into()), object("")));
        let among = object(&format!("  annotations:\n{ORIGIN}    z: z\n"));
        assert_eq!(take_origin(&among).1, object("  annotations:\n    z: z\n"));
    }

    #[test]
    fn a_remote_origin_is_no_file_of_the_tree() {
        let remote =
            format!("metadata:\n  annotations:\n{ORIGIN}      repo: https://example.com/r\n");
        assert_eq!(take_origin(&remote).0, None);
    }
}
