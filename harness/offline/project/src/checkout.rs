//! Names for files that do not depend on the working folder.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, Result};
use pitfall_check::{Outcome, Place};

use crate::globs::without_dots;

/// Where GitHub and GitLab put the repository. A job without git has no `.git` there.
const CI_FOLDERS: [&str; 2] = ["GITHUB_WORKSPACE", "CI_PROJECT_DIR"];

/// The repository that a run's files are in, if they are in one.
pub struct Checkout {
    working: PathBuf,
    root: Option<PathBuf>,
    /// Folders, with their links resolved.
    resolved: RefCell<HashMap<PathBuf, PathBuf>>,
}

impl Checkout {
    /// That of the first of `paths` which lies in one.
    pub fn around(paths: &[PathBuf]) -> Result<Self> {
        let working = std::env::current_dir().context("cannot find the working folder")?;
        let checkout = Self { working, root: None, resolved: RefCell::default() };
        let root = paths.iter().find_map(|path| {
            let path = if path.is_dir() { checkout.folder(path) } else { checkout.file(path) };
            root_above(&path).map(PathBuf::from)
        });
        Ok(Self { root, ..checkout })
    }

    pub(crate) fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// The full path of a folder, which need not exist.
    pub(crate) fn folder(&self, path: &Path) -> PathBuf {
        let mut resolved = self.resolved.borrow_mut();
        let resolve = || {
            let full = self.working.join(path);
            full.canonicalize().unwrap_or_else(|_| without_dots(&full))
        };
        resolved.entry(path.into()).or_insert_with(resolve).clone()
    }

    /// The full path of a file. One that is a link keeps its own name, as it does in git.
    pub(crate) fn file(&self, path: &Path) -> PathBuf {
        match (path.parent(), path.file_name()) {
            (Some(folder), Some(name)) => self.folder(folder).join(name),
            _ => self.folder(path),
        }
    }

    /// The path from the root to what a report calls `name`, if that is a file within the root.
    pub(crate) fn path_from_root(&self, name: &str) -> Option<String> {
        let root = self.root().filter(|_| name != Place::STDIN)?;
        let file = self.file(Path::new(name));
        let path = file.strip_prefix(root).ok()?;
        Some(if path.as_os_str().is_empty() { ".".into() } else { with_slashes(path) })
    }

    /// Names the files of `outcome` from the root, which is where a forge looks for them.
    pub fn rename_from_root(&self, outcome: &mut Outcome) {
        let places = outcome.findings.iter_mut().flat_map(|found| {
            let related = found.related.iter_mut().flat_map(|field| &mut field.place);
            found.place.iter_mut().chain(related)
        });
        let remarks = outcome.errors.iter_mut().chain(&mut outcome.notes);
        let names =
            places.map(|place| &mut place.file).chain(remarks.flat_map(|remark| &mut remark.file));
        for name in names {
            if let Some(path) = self.path_from_root(name) {
                *name = path;
            }
        }
    }
}

/// The repository that holds a full path. A submodule is a part of the one around it.
pub(crate) fn root_above(path: &Path) -> Option<&Path> {
    let ci_folders = CI_FOLDERS.into_iter().filter_map(std::env::var_os);
    let ci_folders: Vec<_> =
        ci_folders.filter_map(|name| Path::new(&name).canonicalize().ok()).collect();
    path.ancestors().find(|folder| {
        let git = folder.join(".git");
        let is_submodule = || fs::read_to_string(&git).is_ok_and(|link| link.contains("/modules/"));
        (git.exists() && !is_submodule()) || ci_folders.iter().any(|ci| ci == folder)
    })
}

pub(crate) fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
