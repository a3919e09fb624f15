//! Reads the state before a change: from `--old`, or from git.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pitfall_render::{Folder, git_root};

use super::{Reading, folders};
use crate::globs::FileGlobs;
use crate::revision::Revision;
use crate::snapshot::Snapshot;
use crate::walk::Walk;
use crate::{files, rendering, since};

impl Reading<'_> {
    pub(super) fn old(&mut self) -> Snapshot {
        let (old_folders, new_folders) = (folders(self.paths.old), folders(self.paths.subjects));
        let mut exclude = self.exclude_in(self.paths.old);
        old_folders.iter().for_each(|folder| exclude.extend_to_checkout(&folder.shown));
        let moved = |path: &Path| {
            let (new, old) = (new_folders.first()?, old_folders.first()?);
            let (from, to) = match (&new.git_root, &old.git_root) {
                (Some(from), Some(to)) if from != to => (from, to),
                _ => (&new.path, &old.path),
            };
            Some(to.join(path.strip_prefix(from).ok()?).components().collect())
        };
        let asked = rendering::asked_elsewhere(&self.asked, moved);
        let files = self.files(Walk::new(self.paths.old, None, &exclude));
        let mut snapshot = Snapshot::new(files, old_folders, exclude);
        self.survey(&mut snapshot, &asked);
        snapshot
    }

    /// The same paths at a revision, under the same names. Renders what differs, here and in `new`.
    pub(super) fn at_revision(
        &self,
        name: &str,
        new: &mut Snapshot,
    ) -> Result<(Snapshot, Revision)> {
        let mut subjects = Vec::new();
        for path in self.paths.subjects {
            let full =
                path.canonicalize().with_context(|| format!("cannot find {}", path.display()))?;
            subjects.push((path, full));
        }
        let root = subjects.first().and_then(|(_, path)| git_root(path));
        let root = root
            .context("--since takes the earlier state from git, and this is no git repository")?;
        let read = new.files.iter().filter_map(|file| file.candidate.canonical.as_deref());
        let needed: HashSet<_> =
            new.plan.units.iter().flat_map(|unit| unit.inputs()).chain(read).collect();
        let revision =
            Revision::extract(root, name, &needed, self.reader.renderer.settings.may_download)?;

        let (mut candidates, mut old_folders) = (Vec::new(), Vec::new());
        for (shown, path) in &subjects {
            let outside =
                || format!("--since takes one repository, and {} is outside it", shown.display());
            let copy = revision.moved(path).with_context(outside)?;
            old_folders
                .extend(Folder::new(&copy).map(|folder| Folder { shown: shown.into(), ..folder }));
            let walk = Walk::new(
                &Vec::from_iter(copy.exists().then(|| copy.clone())),
                None,
                &FileGlobs::default(),
            );
            for mut candidate in walk.files {
                let within = candidate.path.strip_prefix(&copy).unwrap_or(&candidate.path);
                let original: PathBuf = shown.join(within).components().collect();
                if !self.exclude.matches(&original, false) {
                    candidate.original = Some(original);
                    candidates.push(candidate);
                }
            }
        }
        let (files, _) = files::read_all(candidates, &self.reader.apis, |_, _| {});
        let mut old = Snapshot::new(files, old_folders, self.exclude.clone());
        self.survey(
            &mut old,
            &rendering::asked_elsewhere(&self.asked, |path| revision.moved(path)),
        );
        let progress = |done, all| (self.progress)("Rendering", done, all);
        since::render_touched(&mut new.plan, &mut old.plan, &self.reader.renderer, &progress);
        Ok((old, revision))
    }
}
