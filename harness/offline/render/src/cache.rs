//! Keeps renders between runs. It only ever saves time, so its failures are not told.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Once;
use std::time::{Duration, SystemTime};

const KEPT_UNUSED_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

pub(crate) struct Cache {
    folder: PathBuf,
    pruned: Once,
}

impl Cache {
    pub fn of_user() -> Option<Self> {
        let named = std::env::var_os("PITFALL_CACHE_DIR").filter(|folder| !folder.is_empty());
        let folder =
            named.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("pitfall")))?;
        Some(Self { folder: folder.join("renders"), pruned: Once::new() })
    }

    pub fn get(&self, key: &[u8]) -> Option<String> {
        let path = self.path_of(key);
        let text = fs::read_to_string(&path).ok()?;
        let _ = File::open(path).and_then(|file| file.set_modified(SystemTime::now()));
        Some(text)
    }

    pub fn put(&self, key: &[u8], text: &str) {
        self.pruned.call_once(|| _ = self.prune());
        let _ = self.write(key, text);
    }

    /// Only its owner can read the file, and another run sees all of it or nothing.
    fn write(&self, key: &[u8], text: &str) -> std::io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(text.as_bytes())?;
        file.persist(self.path_of(key))?;
        Ok(())
    }

    fn prune(&self) -> std::io::Result<()> {
        for entry in fs::read_dir(&self.folder)?.flatten() {
            let is_ours = entry.path().extension().is_some_and(|extension| extension == "render");
            let unused_for = entry.metadata()?.modified()?.elapsed().unwrap_or_default();
            if is_ours && unused_for > KEPT_UNUSED_FOR {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    fn path_of(&self, key: &[u8]) -> PathBuf {
        self.folder.join(hex::encode(key) + ".render")
    }
}
