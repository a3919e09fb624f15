//! The folders of a run: what may be read there, and what reports call it.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};

use path_clean::PathClean;
use pitfall_manifest::Manifest;
use sha2::{Digest, Sha256};

use crate::Obstacle;

/// Far more than any input of a chart or kustomization has.
const MAX_INPUT_BYTES: u64 = 64 << 20;

/// A folder that was named on the command line.
#[derive(Clone, Debug)]
pub struct Folder {
    /// What reports call it.
    pub shown: PathBuf,
    /// Canonical, like every other path in this crate.
    pub path: PathBuf,
    pub git_root: Option<PathBuf>,
}

impl Folder {
    pub fn new(shown: &Path) -> Option<Self> {
        let path = shown.canonicalize().ok().filter(|path| path.is_dir())?;
        Some(Self { shown: shown.into(), git_root: git_root(&path).map(PathBuf::from), path })
    }

    fn root(&self) -> &Path {
        self.git_root.as_ref().unwrap_or(&self.path)
    }
}

pub fn git_root(folder: &Path) -> Option<&Path> {
    folder.ancestors().find(|folder| folder.join(".git").exists())
}

type Memo<T> = Mutex<HashMap<PathBuf, T>>;

#[derive(Default)]
pub struct Tree {
    folders: Vec<Folder>,
    manifests: Memo<Arc<Manifest>>,
    documents: Memo<Arc<Manifest>>,
    digests: Memo<[u8; 32]>,
}

impl Tree {
    pub fn new(folders: Vec<Folder>) -> Self {
        Self { folders, ..Self::default() }
    }

    /// With the files that have been read already.
    pub fn with_manifests(self, manifests: HashMap<PathBuf, Arc<Manifest>>) -> Self {
        Self { manifests: Mutex::new(manifests), ..self }
    }

    pub fn folders(&self) -> &[Folder] {
        &self.folders
    }

    /// Takes a file that has changed.
    pub fn remember(&self, path: &Path, manifest: Arc<Manifest>) {
        lock(&self.documents).remove(path);
        lock(&self.digests).remove(path);
        lock(&self.manifests).insert(path.into(), manifest);
    }

    /// What reports call a path.
    pub fn name(&self, path: &Path) -> String {
        let shown = self.folder_of(path).and_then(|folder| {
            Some(folder.shown.join(pathdiff::diff_paths(path, &folder.path)?).clean())
        });
        shown.as_deref().unwrap_or(path).display().to_string()
    }

    /// `text` with the absolute paths in it shortened to start from the repository.
    pub(crate) fn without_roots(&self, text: &str) -> String {
        let roots = self.folders.iter().map(|folder| format!("{}/", folder.root().display()));
        roots.fold(text.into(), |text, root| text.replace(&root, ""))
    }

    fn folder_of(&self, path: &Path) -> Option<&Folder> {
        let folders = || self.folders.iter();
        (folders().find(|folder| path.starts_with(&folder.path)))
            .or_else(|| folders().find(|folder| path.starts_with(folder.root())))
            .or(self.folders.first())
    }

    /// Where a path that starts from some repository's root is in this one: it is tried from the
    /// folder that holds `near`, and then from each parent up to the git root.
    pub fn locate(&self, path: &str, near: &Path) -> Option<PathBuf> {
        let folder = self.folder_of(near)?;
        let mut starts = folder.path.ancestors().take_while(|at| at.starts_with(folder.root()));
        starts.find_map(|start| self.resolve(start, path.trim_start_matches('/')).ok())
    }

    /// The file or folder that an input in `beside` names, if a tool may read it.
    pub fn resolve(&self, beside: &Path, entry: &str) -> Result<PathBuf, Obstacle> {
        let written = beside.join(entry);
        let named = || self.name(&written.clean());
        let path = written.canonicalize().map_err(|_| self.absence_of(&written))?;
        // Reading a pipe would wait for ever, and git's own files may hold credentials.
        let is_plain = (path.is_file() || path.is_dir())
            && !path.components().any(|part| part == Component::Normal(".git".as_ref()));
        let is_inside = self.folders.iter().any(|folder| path.starts_with(folder.root()));
        // Without git nothing says where the tree ends, so kustomize's own rule holds: a base may
        // be anywhere, and its files are within it.
        let has_no_end = self.folder_of(beside).is_none_or(|folder| folder.git_root.is_none());
        let is_base = path.is_dir() && path == written.clean() && Path::new(entry).is_relative();
        if is_plain && (is_inside || (has_no_end && (is_base || path.starts_with(beside)))) {
            Ok(path)
        } else {
            Err(Obstacle::LeavesTree(named()))
        }
    }

    /// Why `path` is not there. git keeps no empty folder, but for a submodule.
    pub(crate) fn absence_of(&self, path: &Path) -> Obstacle {
        let is_empty = |folder: &&Path| folder.read_dir().is_ok_and(|mut all| all.next().is_none());
        match path.ancestors().find(|folder| folder.exists()).filter(is_empty) {
            Some(folder) => Obstacle::EmptyFolder(self.name(&folder.clean())),
            None => Obstacle::Missing(self.name(&path.clean())),
        }
    }

    /// The file's objects. One that cannot be read has none.
    pub fn manifest(&self, path: &Path) -> Arc<Manifest> {
        memoised(&self.manifests, path, || {
            Arc::new(Manifest::read(bytes(path).unwrap_or_default()))
        })
    }

    /// The file's objects, or else whatever documents it has: a patch, or a chart's values.
    pub fn documents(&self, path: &Path) -> Arc<Manifest> {
        memoised(&self.documents, path, || match self.manifest(path) {
            manifest if manifest.objects.is_empty() => {
                Arc::new(Manifest::of_documents(manifest.source.text()))
            }
            manifest => manifest,
        })
    }

    pub(crate) fn digest(&self, path: &Path) -> [u8; 32] {
        memoised(&self.digests, path, || {
            let mut digest = Sha256::new();
            let mut block = [0; 1 << 14];
            let mut file = File::open(path).ok();
            while let Some(length @ 1..) = file.as_mut().and_then(|f| f.read(&mut block).ok()) {
                digest.update(&block[..length]);
            }
            digest.finalize().into()
        })
    }
}

fn bytes(path: &Path) -> Option<Vec<u8>> {
    path.metadata().ok().filter(|file| file.is_file() && file.len() <= MAX_INPUT_BYTES)?;
    fs::read(path).ok()
}

/// Two threads may both compute a value, which is cheaper than having one wait.
fn memoised<T: Clone>(memo: &Memo<T>, path: &Path, compute: impl FnOnce() -> T) -> T {
    if let Some(known) = lock(memo).get(path) {
        return known.clone();
    }
    let value = compute();
    lock(memo).entry(path.into()).or_insert(value).clone()
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
