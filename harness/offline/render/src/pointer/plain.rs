//! The manifests that Argo CD applies as they are written.

use std::path::{Path, PathBuf};

use globset::Glob;

use super::source::{Kind, Source};
use super::{Surroundings, text};

/// Those of `files`, which are in order, that `source` applies without rendering them.
pub(super) fn files_of(source: &Source, files: &[PathBuf], around: &Surroundings) -> Vec<PathBuf> {
    if source.kind(around) != Kind::Plain || source.is_root {
        return Vec::new();
    }
    let folder = &source.folder;
    let directory = &source.json["directory"];
    let [include, exclude] = ["include", "exclude"].map(|key| text(&directory[key]).map(matcher));
    let is_applied = |within: &&Path| {
        (directory["recurse"] == true || within.components().count() == 1)
            && include.as_ref().is_none_or(|matches| matches(within))
            && !exclude.as_ref().is_some_and(|matches| matches(within))
    };
    let first = files.partition_point(|file| file < folder);
    let below = files[first..].iter().map_while(|file| file.strip_prefix(folder).ok());
    below.filter(is_applied).map(|within| folder.join(within)).collect()
}

/// As in Argo CD, `*` matches a slash too, and a broken pattern matches nothing.
fn matcher(pattern: &str) -> impl Fn(&Path) -> bool {
    let glob = Glob::new(pattern).map(|glob| glob.compile_matcher());
    move |path| glob.as_ref().is_ok_and(|glob| glob.is_match(path))
}
