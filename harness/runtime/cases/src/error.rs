use std::fmt::Display;
use std::path::{Path, PathBuf};

/// A file that could not be read, understood or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Error {
    pub path: PathBuf,
    pub cause: String,
}

impl Error {
    pub(crate) fn new(path: &Path, cause: impl Display) -> Self {
        Self { path: path.into(), cause: cause.to_string() }
    }
}

/// Names the file that a failure is about.
pub(crate) trait About<T> {
    fn about(self, path: &Path) -> Result<T, Error>;
}

impl<T, E: Display> About<T> for Result<T, E> {
    fn about(self, path: &Path) -> Result<T, Error> {
        self.map_err(|cause| Error::new(path, cause))
    }
}
