//! Does what `wasm-bindgen --target web` does. The generator must be of the very version that the
//! module was built with: in one lock file it is, and it compiles faster than the whole command.

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: pitfall-bindgen MODULE FOLDER") };
    Bindgen::new()
        .input_path(module)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)
}
