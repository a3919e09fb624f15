//! Reads the files that a walk has found.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use pitfall_check::Remark;
use pitfall_manifest::{MAX_FILE_BYTES, Manifest};
use pitfall_sdk::Api;
use rayon::prelude::*;

use crate::walk::Candidate;

pub(crate) struct ReadFile {
    pub candidate: Candidate,
    pub manifest: Arc<Manifest>,
    /// As it was when it was read. `None` for standard input.
    pub metadata: Option<Metadata>,
}

/// Reads on every core. A file that cannot be read keeps no other from being read.
pub(crate) fn read_all(
    candidates: Vec<Candidate>,
    apis: &[Api],
    progress: impl Fn(usize, usize) + Sync,
) -> (Vec<ReadFile>, Vec<Remark>) {
    let (all, done) = (candidates.len(), AtomicUsize::new(0));
    progress(0, all);
    let read_one = |candidate: Candidate| {
        let read = read(&candidate);
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, all);
        let (bytes, metadata) =
            read.map_err(|error| failure("read", &error).in_file(candidate.name()))?;
        let mut manifest = Manifest::read_with(bytes, apis);
        if let Some(path) = candidate.canonical.as_ref().filter(|_| !manifest.problems.is_empty()) {
            manifest.set_in_chart(is_chart_template(path));
        }
        Ok(ReadFile { candidate, manifest: Arc::new(manifest), metadata })
    };
    // One file is not worth starting threads for.
    let results: Vec<Result<_, Remark>> = match all {
        0 | 1 => candidates.into_iter().map(read_one).collect(),
        _ => candidates.into_par_iter().with_max_len(1).map(read_one).collect(),
    };
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(file) => files.push(file),
            Err(error) => errors.push(error),
        }
    }
    (files, errors)
}

fn read(file: &Candidate) -> io::Result<(Vec<u8>, Option<Metadata>)> {
    // One byte past the limit is enough for the reader to refuse the file.
    const LIMIT: u64 = MAX_FILE_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    if file.is_stdin() {
        io::stdin().lock().take(LIMIT).read_to_end(&mut bytes)?;
        return Ok((bytes, None));
    }
    let opened = File::open(&file.path)?;
    let metadata = opened.metadata()?;
    if metadata.len() >= LIMIT {
        let limit = MAX_FILE_BYTES >> 30;
        return Err(io::Error::other(format!("it is larger than the limit of {limit} GiB")));
    }
    bytes.try_reserve_exact(metadata.len() as usize)?;
    opened.take(LIMIT).read_to_end(&mut bytes)?;
    Ok((bytes, Some(metadata)))
}

pub(crate) fn is_chart_template(path: &Path) -> bool {
    let mut folders = path.ancestors().filter(|folder| folder.ends_with("templates"));
    folders.any(|templates| templates.with_file_name("Chart.yaml").is_file())
}

pub(crate) fn has_actions(template: &Manifest) -> bool {
    template.source.text().contains("{{")
}

pub(crate) fn failure(verb: &str, error: &io::Error) -> Remark {
    Remark::new(format!("cannot {verb} the file: {error}"))
}
