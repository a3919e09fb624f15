//! The folders whose manifests Argo CD applies as they are written.

use std::path::{Path, PathBuf};

use globset::Glob;
use serde_json::Value;

use super::{Surroundings, is_root, text};

pub(crate) struct PlainFolder {
    path: PathBuf,
    is_recursive: bool,
    include: Option<String>,
    exclude: Option<String>,
}

impl PlainFolder {
    /// From one of an Application's sources.
    pub fn of(source: &Value, around: &Surroundings) -> Option<Self> {
        let has = |key: &str| !source[key].is_null();
        // Every repository has a root, so it may well be another's.
        if has("plugin") || has("chart") || is_root(&source["path"]) {
            return None;
        }
        let path = around.folder(&source["path"])?;
        let is_rendered =
            !has("directory") && (around.has_chart(&path) || around.has_kustomization(&path));
        let directory = &source["directory"];
        (!is_rendered).then(|| Self {
            path,
            is_recursive: directory["recurse"] == true,
            include: text(&directory["include"]).map(String::from),
            exclude: text(&directory["exclude"]).map(String::from),
        })
    }

    /// Those of `files`, which are in order, that are applied.
    pub fn files_among(&self, files: &[PathBuf]) -> Vec<PathBuf> {
        let [include, exclude] =
            [&self.include, &self.exclude].map(|pattern| pattern.as_deref().map(matcher));
        let is_applied = |within: &Path| {
            (self.is_recursive || within.components().count() == 1)
                && include.as_ref().is_none_or(|matches| matches(within))
                && !exclude.as_ref().is_some_and(|matches| matches(within))
        };
        let first = files.partition_point(|file| *file < self.path);
        let below = files[first..].iter().map_while(|file| file.strip_prefix(&self.path).ok());
        below.filter(|within| is_applied(within)).map(|within| self.path.join(within)).collect()
    }
}

/// As in Argo CD, `*` matches a slash too, and a broken pattern matches nothing.
fn matcher(pattern: &str) -> impl Fn(&Path) -> bool {
    let glob = Glob::new(pattern).map(|glob| glob.compile_matcher());
    move |path| glob.as_ref().is_ok_and(|glob| glob.is_match(path))
}
