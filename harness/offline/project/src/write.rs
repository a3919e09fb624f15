//! Replacing a user's file without ever leaving it half written.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

#[derive(Debug)]
pub(crate) enum Written {
    Replaced,
    /// A new file in its place would differ in more than its text, for this reason.
    LeftAlone(&'static str),
}

/// Puts `new` in the file that `path` leads to, unless that has changed since it was `read`. Links
/// to it, its owner, its permissions and its access control list stay as they are.
pub(crate) fn replace(path: &Path, read: &Metadata, new: &[u8]) -> io::Result<Written> {
    if !read.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let path = path.canonicalize()?;
    let metadata = path.metadata()?;
    // Replacing a file takes no right to write it, so ask for that.
    let is_refused = File::options()
        .write(true)
        .open(&path)
        .is_err_and(|error| error.kind() == ErrorKind::PermissionDenied);
    if is_refused || metadata.permissions().readonly() {
        return Ok(Written::LeftAlone("it is read-only"));
    }

    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().prefix(".pitfall-").tempfile_in(folder)?;
    draft.write_all(new)?;
    #[cfg(unix)]
    if let Err(reason) = unix::make_alike(draft.path(), &path, &metadata) {
        return Ok(Written::LeftAlone(reason));
    }
    draft.as_file().set_permissions(metadata.permissions())?;
    draft.as_file().sync_all()?;
    let now = path.metadata()?;
    if (now.len(), now.modified().ok()) != (read.len(), read.modified().ok()) {
        return Err(io::Error::other("it changed while it was being checked"));
    }
    draft.persist(&path)?;
    Ok(Written::Replaced)
}

#[cfg(unix)]
mod unix {
    use std::collections::BTreeSet;
    use std::ffi::OsString;
    use std::fs::Metadata;
    use std::io::{self, ErrorKind};
    use std::os::unix::fs::{MetadataExt, chown};
    use std::path::Path;

    /// Gives `draft` the owner and the extended attributes of `file`, or says why it cannot stand in.
    pub fn make_alike(draft: &Path, file: &Path, metadata: &Metadata) -> Result<(), &'static str> {
        if metadata.nlink() > 1 {
            return Err("it has other hard links, which would keep the old text");
        }
        let owner = |metadata: &Metadata| (metadata.uid(), metadata.gid());
        if !draft.metadata().is_ok_and(|own| owner(&own) == owner(metadata)) {
            chown(draft, Some(metadata.uid()), Some(metadata.gid()))
                .map_err(|_| "its owner or group could not be kept")?;
        }
        copy_attributes(file, draft).map_err(|_| "its extended attributes could not be kept")
    }

    /// Linux keeps an access control list among them, and a new file may inherit one from its folder.
    fn copy_attributes(from: &Path, to: &Path) -> io::Result<()> {
        for name in names(from)?.union(&names(to)?) {
            match xattr::get(from, name)? {
                wanted if wanted == xattr::get(to, name)? => {}
                Some(wanted) => xattr::set(to, name, &wanted)?,
                None => xattr::remove(to, name)?,
            }
        }
        Ok(())
    }

    fn names(file: &Path) -> io::Result<BTreeSet<OsString>> {
        match xattr::list(file) {
            Err(error) if error.kind() == ErrorKind::Unsupported => Ok(BTreeSet::new()),
            listed => Ok(listed?.collect()),
        }
    }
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

    #[cfg(target_os = "linux")]
    #[test]
    fn an_access_control_list_is_kept_and_none_is_gained() {
        const ACCESS: &str = "system.posix_acl_access";
        // Version 2; then the owner, user 65534, the group, the mask and others, with their rights.
        let entries = [
            (1u16, 6u16, u32::MAX),
            (2, 6, 65534),
            (4, 0, u32::MAX),
            (16, 6, u32::MAX),
            (32, 0, u32::MAX),
        ];
        let mut list = 2u32.to_le_bytes().to_vec();
        for (tag, rights, id) in entries {
            list.extend(
                [&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat(),
            );
        }
        let folder = tempfile::tempdir().unwrap();
        let [listed, plain] = ["listed.yaml", "plain.yaml"].map(|name| folder.path().join(name));
        for file in [&listed, &plain] {
            std::fs::write(file, "read").unwrap();
        }
        xattr::set(&listed, ACCESS, &list).unwrap();
        let replaced = |file: &std::path::Path| {
            super::replace(file, &file.metadata().unwrap(), b"fixed").unwrap();
            assert_eq!(std::fs::read_to_string(file).unwrap(), "fixed");
            xattr::get(file, ACCESS).unwrap()
        };
        assert_eq!(replaced(&listed), Some(list.clone()));
        xattr::set(folder.path(), "system.posix_acl_default", &list).unwrap();
        assert_eq!(replaced(&plain), None);
    }
}
