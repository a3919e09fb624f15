//! File patterns, which read like the lines of a `.gitignore` beside `pitfall.toml`.

use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use ignore::gitignore::{Gitignore, GitignoreBuilder};

use crate::config::FILE_NAME;

#[derive(Clone)]
pub(crate) struct FileGlobs {
    working: PathBuf,
    /// The folder that the patterns start from, as it was named and with its links resolved.
    roots: Vec<PathBuf>,
    globs: Gitignore,
}

impl Default for FileGlobs {
    fn default() -> Self {
        Self { working: PathBuf::new(), roots: Vec::new(), globs: Gitignore::empty() }
    }
}

impl FileGlobs {
    pub fn new<'a>(root: &Path, globs: impl IntoIterator<Item = &'a String>) -> Result<Self> {
        let mut builder = GitignoreBuilder::new(".");
        builder.allow_unclosed_class(false);
        for glob in globs {
            // Git would match nothing with a leading `./`, which people write all the same.
            builder.add_line(
                None,
                glob.strip_prefix('.').filter(|rest| rest.starts_with('/')).unwrap_or(glob),
            )?;
        }
        Ok(Self {
            working: std::env::current_dir()?,
            roots: [without_dots(root)].into_iter().chain(root.canonicalize()).collect(),
            globs: builder.build()?,
        })
    }

    /// Whether `path`, or a folder that it lies in, matches.
    pub fn matches(&self, path: &Path, is_folder: bool) -> bool {
        if self.globs.is_empty() {
            return false;
        }
        let path = without_dots(&self.working.join(path));
        let relative = match self.inside(&path) {
            Some(relative) if relative.as_os_str().is_empty() => return false,
            Some(relative) => relative.to_owned(),
            None => self.outside(&path),
        };
        self.globs.matched_path_or_any_parents(relative, is_folder).is_ignore()
    }

    /// Lets the patterns also start from the checkout that `folder` is in, if that is another one:
    /// from its nearest `pitfall.toml`, or else from `folder` itself.
    pub fn extend_to_checkout(&mut self, folder: &Path) {
        let folder = without_dots(&self.working.join(folder));
        if !self.globs.is_empty() && self.inside(&folder).is_none() {
            let root = folder.ancestors().find(|root| root.join(FILE_NAME).is_file());
            self.roots.push(root.unwrap_or(&folder).to_owned());
        }
    }

    fn inside<'p>(&self, path: &'p Path) -> Option<&'p Path> {
        self.roots.iter().find_map(|root| path.strip_prefix(root).ok())
    }

    /// What patterns see of a path outside the root. Only those that hold at any depth can match
    /// it, and not by a folder that holds the root too, such as the home folder.
    fn outside(&self, path: &Path) -> PathBuf {
        let shared = |root: &PathBuf| root.iter().zip(path).take_while(|(a, b)| a == b).count();
        let own = path.components().skip(self.roots.iter().map(shared).max().unwrap_or_default());
        let mut seen = PathBuf::from("<outside>");
        seen.extend(own.filter(|part| matches!(part, Component::Normal(_))));
        seen
    }
}

pub(crate) fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(component),
        }
    }
    plain
}
