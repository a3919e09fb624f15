//! Reads the files that a walk has found.

use std::cmp::Reverse;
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
        _ => map_largest_first(candidates, read_one),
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

/// On every core, so that none is left with a large file at the end. The results keep their order.
fn map_largest_first<T: Send>(
    files: Vec<Candidate>,
    map: impl Fn(Candidate) -> T + Sync,
) -> Vec<T> {
    let mut numbered = Vec::from_iter(files.into_iter().enumerate());
    numbered.sort_by_cached_key(|(_, file)| Reverse(file.size));
    let queue = numbered.into_iter().par_bridge();
    let mut results: Vec<_> = queue.map(|(number, file)| (number, map(file))).collect();
    results.sort_by_cached_key(|(number, _)| *number);
    results.into_iter().map(|(_, result)| result).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_the_order_of_their_files() {
        let sizes = Vec::from_iter((0..200).map(|number| number * 37 % 101));
        let of_size = |size: &u64| {
            let mut file = Candidate::default();
            file.size = *size;
            file
        };
        assert_eq!(map_largest_first(sizes.iter().map(of_size).collect(), |file| file.size), sizes);
    }
}
