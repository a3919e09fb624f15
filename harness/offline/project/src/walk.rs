//! From the paths on a command line to the files to read.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};

use ignore::{DirEntry, WalkBuilder, WalkParallel, WalkState};
use pitfall_check::{Place, Remark};

use crate::globs::FileGlobs;

/// The path that stands for standard input.
pub const STDIN: &str = "-";

#[derive(Debug, Default)]
pub(crate) struct Candidate {
    pub path: PathBuf,
    /// Whether the user named it, rather than a folder that holds it.
    pub is_named: bool,
    /// `None` for a path that leads nowhere, and for standard input unless it stands for a file.
    pub canonical: Option<PathBuf>,
    /// Set for a copy of an earlier state, which goes by the name of the original.
    pub original: Option<PathBuf>,
    /// In bytes, or 0 if that is not known.
    pub size: u64,
    is_stdin: bool,
    is_link: bool,
}

impl Candidate {
    fn new(path: PathBuf, is_named: bool) -> Self {
        Self {
            canonical: path.canonicalize().ok(),
            is_link: path.is_symlink(),
            size: path.metadata().map_or(0, |file| file.len()),
            path,
            is_named,
            ..Self::default()
        }
    }

    /// `None` if an entry of `folder` is nothing to read.
    fn found(entry: DirEntry, folder: &Path, canonical_folder: Option<&Path>) -> Option<Self> {
        if is_folder(&entry) {
            return None;
        }
        if !entry.file_type().is_some_and(|kind| kind.is_file()) {
            // Reading a pipe would wait for ever. A dangling link is kept, to be reported.
            let is_no_file = entry.path().metadata().is_ok_and(|target| !target.is_file());
            return (!is_no_file).then(|| Self::new(entry.into_path(), false));
        }
        // The walk follows no link, so this file's canonical path takes no system call.
        let within = canonical_folder.zip(entry.path().strip_prefix(folder).ok());
        Some(Self {
            canonical: within.map(|(folder, rest)| folder.join(rest)),
            size: entry.metadata().map_or(0, |file| file.len()),
            path: entry.into_path(),
            ..Self::default()
        })
    }

    fn stdin(name: Option<&Path>) -> Self {
        let canonical =
            name.filter(|name| name.is_file()).and_then(|name| name.canonicalize().ok());
        let path = name.unwrap_or(Path::new(STDIN)).into();
        Self { path, is_named: true, canonical, is_stdin: true, ..Self::default() }
    }

    pub fn is_stdin(&self) -> bool {
        self.is_stdin
    }

    pub fn name(&self) -> String {
        name_of(self.original.as_ref().unwrap_or(&self.path))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Walk {
    /// Sorted, with each file once, however many paths and links lead to it.
    pub files: Vec<Candidate>,
    pub errors: Vec<Remark>,
    pub excluded: usize,
}

impl Walk {
    pub fn new(paths: &[PathBuf], stdin_name: Option<&Path>, exclude: &FileGlobs) -> Self {
        let mut walk = Self::default();
        for path in paths {
            let is_stdin = path == Path::new(STDIN);
            let is_folder = !is_stdin && path.is_dir();
            let name = if is_stdin { stdin_name } else { Some(path.as_path()) };
            if name.is_some_and(|name| exclude.matches(name, is_folder)) {
                walk.excluded += 1;
                if is_stdin {
                    // The program that writes it would fail on a closed pipe.
                    let _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
                }
            } else if is_stdin {
                walk.files.push(Candidate::stdin(stdin_name));
            } else if is_folder {
                walk.folder(path, exclude);
            } else {
                walk.files.push(Candidate::new(path.clone(), true));
            }
        }
        if paths.len() > 1 || walk.files.iter().any(|file| file.is_link) {
            walk.keep_each_file_once();
        }
        walk.files.sort_by_cached_key(Candidate::name);
        walk
    }

    /// Of two ways to one file, keeps standard input, then the one named, then one that is no link.
    fn keep_each_file_once(&mut self) {
        self.files
            .sort_by_cached_key(|file| (!file.is_stdin, !file.is_named, file.is_link, file.name()));
        let mut seen = HashSet::new();
        self.files
            .retain(|file| seen.insert(file.canonical.as_ref().unwrap_or(&file.path).clone()));
    }

    fn folder(&mut self, folder: &Path, exclude: &FileGlobs) {
        let canonical_folder = folder.canonicalize().ok();
        let examine = |entry| match entry {
            Ok(entry) => Ok(Candidate::found(entry, folder, canonical_folder.as_deref())),
            // Like git, go on without a rule that cannot be read. No file is lost by that.
            Err(error) if is_about_a_rule(&error) => Ok(None),
            Err(error) => Err(format!("cannot read all of the folder: {error}")),
        };
        let excluded = Arc::new(AtomicUsize::new(0));
        let (sender, results) = mpsc::channel();
        walker(folder, exclude.clone(), Arc::clone(&excluded)).run(|| {
            Box::new(|entry| {
                sender.send(examine(entry)).map_or(WalkState::Quit, |()| WalkState::Continue)
            })
        });
        for result in results.try_iter() {
            match result {
                Ok(file) => self.files.extend(file),
                Err(message) => self.errors.push(Remark::new(message).in_file(name_of(folder))),
            }
        }
        self.excluded += excluded.load(Ordering::Relaxed);
    }
}

/// Goes through the folders and wanted files in `folder`, and counts those that are `excluded`.
fn walker(folder: &Path, exclude: FileGlobs, excluded: Arc<AtomicUsize>) -> WalkParallel {
    let is_wanted = move |entry: &DirEntry| {
        let is_folder = is_folder(entry);
        if entry.file_name() == ".git" || !(is_folder || is_wanted_file(entry.path())) {
            return false;
        }
        let is_excluded = exclude.matches(entry.path(), is_folder);
        excluded.fetch_add(is_excluded.into(), Ordering::Relaxed);
        !is_excluded
    };
    // Only committed rules count, so that a laptop and CI see the same files. Inside a
    // repository they end at its root; an unpacked archive keeps its own.
    WalkBuilder::new(folder)
        .standard_filters(false)
        .git_ignore(true)
        .parents(true)
        .require_git(is_in_repository(folder))
        .filter_entry(is_wanted)
        .build_parallel()
}

fn is_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_dir())
}

fn is_about_a_rule(error: &ignore::Error) -> bool {
    match error {
        ignore::Error::Partial(errors) => errors.iter().all(is_about_a_rule),
        ignore::Error::WithPath { err, .. } => is_about_a_rule(err),
        other => matches!(other, ignore::Error::WithLineNumber { .. }),
    }
}

fn is_in_repository(folder: &Path) -> bool {
    folder.canonicalize().is_ok_and(|path| path.ancestors().any(|dir| dir.join(".git").exists()))
}

/// Those with an extension that `kubectl apply -f FOLDER` reads, and kustomizations.
pub(crate) fn is_wanted_file(path: &Path) -> bool {
    pitfall_render::is_kustomization(path)
        || path.extension().is_some_and(|own| {
            ["yaml", "yml", "json"].iter().any(|extension| own.eq_ignore_ascii_case(extension))
        })
}

/// What reports call a path.
pub fn name_of(path: &Path) -> String {
    if path == Path::new(STDIN) {
        return Place::STDIN.into();
    }
    let plain = path.strip_prefix(".").ok().filter(|rest| !rest.as_os_str().is_empty());
    plain.unwrap_or(path).to_string_lossy().into_owned()
}
