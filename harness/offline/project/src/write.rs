//! Replacing a user's file without ever leaving it half written.

use std::fs::Metadata;
use std::io::{self, Write};
use std::path::Path;

/// Puts `new` in the file that `path` leads to, unless that has changed since it was `read`. Links
/// to it, its permissions and its owner stay as they are.
pub(crate) fn replace(path: &Path, read: &Metadata, new: &[u8]) -> io::Result<()> {
    if !read.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let path = path.canonicalize()?;
    let metadata = path.metadata()?;
    let folder = path.parent().unwrap_or(&path);

    let mut draft = tempfile::Builder::new().prefix(".pitfall-").tempfile_in(folder)?;
    draft.write_all(new)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; anyone may keep it in a group of their own.
        let _ = fchown(&draft, Some(metadata.uid()), Some(metadata.gid()))
            .or_else(|_| fchown(&draft, None, Some(metadata.gid())));
    }
    draft.as_file().set_permissions(metadata.permissions())?;
    draft.as_file().sync_all()?;
    let now = path.metadata()?;
    if (now.len(), now.modified().ok()) != (read.len(), read.modified().ok()) {
        return Err(io::Error::other("it changed while it was being checked"));
    }
    draft.persist(&path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_edit_made_meanwhile_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.yaml");
        std::fs::write(&file, "read").unwrap();
        let read = file.metadata().unwrap();
        std::fs::write(&file, "edited").unwrap();
        let error = super::replace(&file, &read, b"fixed").unwrap_err();
        assert_eq!(error.to_string(), "it changed while it was being checked");
        assert_eq!(std::fs::read_to_string(&file).unwrap(), "edited");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
