//! Says where each loose file of a run stands in its repository.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use pitfall_check::{Kustomized, Placement};
use pitfall_render::{Folder, Layers, Tree};

use crate::files::{ReadFile, is_chart_template};

/// What the kustomizations around some files do with them.
pub(crate) struct Placements(HashMap<PathBuf, Kustomized>);

impl Placements {
    /// For the files among `all` that are judged, or looked up, by themselves.
    pub fn new<'a>(
        all: impl Iterator<Item = &'a ReadFile> + Clone,
        is_loose: impl Fn(&Path) -> bool,
    ) -> Self {
        let paths = all.filter_map(|file| file.candidate.canonical.as_deref());
        let mut loose = paths.clone().filter(|path| is_loose(path)).peekable();
        if loose.peek().is_none() {
            return Self(HashMap::new());
        }
        // Nothing is rendered or shown here, so a patch counts wherever it is.
        let anywhere = Tree::new(Folder::new(Path::new("/")).into_iter().collect());
        Self(Layers::default().changes_to(loose, paths.filter_map(Path::parent), &anywhere))
    }

    pub fn of(&self, file: &ReadFile) -> Placement {
        let path = file.candidate.canonical.as_deref();
        Placement {
            folder: path.and_then(Path::parent).map(PathBuf::from),
            kustomized: path.and_then(|path| self.0.get(path)).cloned(),
            is_template: path.is_some_and(is_chart_template),
            ..Placement::default()
        }
    }
}

/// Those of the `context` paths that hold a checked file, and so are the rest of its repository,
/// with other overlays in it. Any other describes the cluster that all of them go to.
pub(crate) fn repositories(context: &[PathBuf], subjects: &[ReadFile]) -> Vec<PathBuf> {
    let subjects = || subjects.iter().filter_map(|file| file.candidate.canonical.as_deref());
    let folders = context.iter().filter_map(|path| path.canonicalize().ok());
    folders.filter(|folder| subjects().any(|subject| subject.starts_with(folder))).collect()
}
