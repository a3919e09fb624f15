//! Says where each file of a run stands in its repository.

use std::path::{Path, PathBuf};

use pitfall_check::{Placement, Role};

use crate::kustomized;
use crate::walk::Candidate;

/// One placement for each of `files`. `context` holds the paths that were given as that.
pub(crate) fn of(files: &[(Role, Candidate)], context: &[PathBuf]) -> Vec<Placement> {
    let paths: Vec<_> = files.iter().map(|(_, file)| file.canonical.as_deref()).collect();
    let kustomized = kustomized::files_around(paths.iter().filter_map(|path| (*path)?.parent()));

    // Context that holds a checked file is the rest of its repository, with other overlays in it.
    // Any other describes the cluster that all of them go to.
    let subjects = || {
        let subjects = files.iter().filter(|(role, _)| *role == Role::Subject);
        subjects.filter_map(|(_, file)| file.canonical.as_deref())
    };
    let mut repositories: Vec<_> =
        context.iter().filter_map(|path| path.canonicalize().ok()).collect();
    repositories.retain(|folder| subjects().any(|subject| subject.starts_with(folder)));
    let is_in_repository = |path: &Path| repositories.iter().any(|root| path.starts_with(root));

    let place = |(role, file): &(Role, Candidate)| {
        let Some(path) = &file.canonical else { return Placement::default() };
        let has_folder = *role != Role::Context || is_in_repository(path);
        Placement {
            folder: path.parent().filter(|_| has_folder).map(PathBuf::from),
            kustomized: kustomized.get(path).cloned(),
            ..Placement::default()
        }
    };
    files.iter().map(place).collect()
}
