//! Turns what the compiler built into a module that Kubewarden accepts.

use std::path::Path;

use anyhow::{Context, Result};

pub fn annotate(id: &str, built: &Path, into: &Path) -> Result<()> {
    let listed = pitfall_catalogue::find_module(id)
        .with_context(|| format!("harness/catalogue lists no module {id}"))?;
    let source = built.join(format!("pitfall_{}.wasm", id.replace('-', "_")));
    let wasm =
        std::fs::read(&source).with_context(|| format!("cannot read {}", source.display()))?;
    let module = pitfall_host::metadata::write(&wasm, &pitfall_catalogue::metadata(&listed))
        .with_context(|| format!("cannot annotate {id}"))?;
    let target = into.join(format!("{id}.wasm"));
    crate::write(&target, &module)?;
    println!("{:>5} KB  {}", module.len().div_ceil(1000), target.display());
    Ok(())
}
