//! Copies what a repository held at a commit into a temporary folder.
//!
//! It asks git only for objects, so no filter, hook or attribute of the tree has a say.

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use pitfall_render::{is_chart, is_kustomization};
use tempfile::TempDir;

use crate::walk::is_wanted_file;

pub(crate) struct Revision {
    root: PathBuf,
    copy: PathBuf,
    may_download: bool,
    _folder: TempDir,
}

struct Blob {
    id: String,
    path: PathBuf,
    is_link: bool,
}

impl Revision {
    /// The state from which the work tree's branch left `name`. `needed` are the files in the work
    /// tree that the run reads.
    pub fn extract(
        root: &Path,
        name: &str,
        needed: &HashSet<&Path>,
        may_download: bool,
    ) -> Result<Self> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let revision = Self {
            root: root.into(),
            copy: folder.path().canonicalize()?,
            may_download,
            _folder: folder,
        };
        fs::create_dir(revision.copy.join(".git"))?;

        let commit = revision.git(&[
            "rev-parse",
            "--verify",
            "--end-of-options",
            &format!("{name}^{{commit}}"),
        ]);
        let commit = commit.with_context(|| {
            format!("--since: {name:?} is no commit here; a shallow clone may lack it")
        })?;
        // What the other branch has gained since is no part of this change.
        let base = revision.git(&["merge-base", commit.trim(), "HEAD"]).unwrap_or(commit);
        let mut blobs = revision.blobs(base.trim())?;

        // Downloaded dependencies and submodules are in no commit, and count as unchanged.
        let known =
            revision.git(&["ls-files", "-z", "--cached", "--others", "--exclude-standard"])?;
        let known: HashSet<_> = known.split('\0').map(Path::new).collect();
        let needed: HashSet<_> =
            needed.iter().filter_map(|file| file.strip_prefix(root).ok()).collect();
        for file in needed.iter().filter(|file| !known.contains(*file)) {
            fs::copy(root.join(file), revision.prepare(file)?)?;
        }

        let units =
            blobs.iter().filter(|blob| is_chart(&blob.path) || is_kustomization(&blob.path));
        let units: HashSet<_> =
            units.filter_map(|blob| blob.path.parent().map(PathBuf::from)).collect();
        blobs.retain(|Blob { path, is_link, .. }| {
            *is_link
                || is_wanted_file(path)
                || needed.contains(path.as_path())
                || path.ancestors().any(|folder| units.contains(folder))
        });
        revision.write(&blobs)?;
        Ok(revision)
    }

    /// Where a file or folder of the work tree is in the copy.
    pub fn moved(&self, path: &Path) -> Option<PathBuf> {
        Some(self.copy.join(path.strip_prefix(&self.root).ok()?).components().collect())
    }

    fn blobs(&self, commit: &str) -> Result<Vec<Blob>> {
        let listing = self.git(&["ls-tree", "-r", "-z", "--full-tree", commit])?;
        let blob = |line: &str| {
            let (about, path) = line.split_once('\t')?;
            let [mode, "blob", id] = about.split(' ').collect::<Vec<_>>()[..] else { return None };
            let path = PathBuf::from(path);
            let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
            stays_inside.then(|| Blob { id: id.into(), path, is_link: mode == "120000" })
        };
        Ok(listing.split('\0').filter_map(blob).collect())
    }

    fn write(&self, blobs: &[Blob]) -> Result<()> {
        let mut ids = tempfile::tempfile()?;
        ids.write_all(
            blobs.iter().map(|blob| format!("{}\n", blob.id)).collect::<String>().as_bytes(),
        )?;
        ids.rewind()?;
        let mut git = self
            .command(&["cat-file", "--batch"])
            .stdin(ids)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let written =
            self.unpack(blobs, BufReader::new(git.stdout.take().context("git has no output")?));
        git.wait()?;
        written
    }

    fn unpack(&self, blobs: &[Blob], mut output: impl BufRead) -> Result<()> {
        let mut links = Vec::new();
        for Blob { path, is_link, .. } in blobs {
            let mut header = String::new();
            output.read_line(&mut header)?;
            let Some(size) = header.split_whitespace().nth(2).and_then(|size| size.parse().ok())
            else {
                bail!(
                    "--since: this clone lacks the earlier {}; pass --download to let git fetch it",
                    path.display()
                );
            };
            let (mut content, copy) = (output.by_ref().take(size), self.prepare(path)?);
            if *is_link {
                links.push((std::io::read_to_string(content)?, copy));
            } else {
                std::io::copy(&mut content, &mut fs::File::create(copy)?)?;
            }
            output.read_line(&mut header)?;
        }
        // Last, so that nothing is written through one.
        #[cfg(unix)]
        for (target, link) in links.into_iter().filter(|(_, link)| link.symlink_metadata().is_err())
        {
            std::os::unix::fs::symlink(target, link)?;
        }
        Ok(())
    }

    /// Makes the folder for a file's copy.
    fn prepare(&self, file: &Path) -> Result<PathBuf> {
        let copy = self.copy.join(file);
        fs::create_dir_all(copy.parent().unwrap_or(&self.copy))?;
        Ok(copy)
    }

    fn git(&self, arguments: &[&str]) -> Result<String> {
        let output = self.command(arguments).output().context("--since needs git on PATH")?;
        ensure!(
            output.status.success(),
            "git says: {}",
            String::from_utf8_lossy(&output.stderr).trim()
        );
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        command.arg("-C").arg(&self.root).args(["-c", "core.fsmonitor=false"]).args(arguments);
        if !self.may_download {
            // A partial clone fetches what it lacks.
            command.env("GIT_ALLOW_PROTOCOL", "none");
        }
        command
    }
}
