//! Lists the pages in `policies/*/codes`, so that a new code has no list to join.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    // A new policy shows in the manifest. Watching all of `policies` would rebuild for every case.
    println!("cargo::rerun-if-changed=Cargo.toml");
    let policies = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../policies");
    let mut pages = String::new();
    for policy in entries(&policies)?.iter().filter(|path| path.join("Cargo.toml").exists()) {
        let codes = policy.join("codes");
        println!("cargo::rerun-if-changed={}", codes.display());
        for page in entries(&codes)? {
            if page.extension().is_some_and(|extension| extension == "md") {
                let (id, code) = (stem(policy), stem(&page));
                writeln!(pages, "({id:?}, {code:?}, include_str!({page:?})),")?;
            }
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("pages.rs"), format!("&[{pages}]"))?)
}

/// In order, so that the build is reproducible. A missing folder is for the tests to report.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let paths = folder.read_dir()?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}
