//! `bindgen MODULE FOLDER` writes a WebAssembly module's JavaScript bindings.
//!
//! The `wasm-bindgen` command must match the crate's version exactly. Built from the same lock
//! file, this one always does, and there is nothing to install. It is an example, and not a binary, so that
//! `cargo install --git` finds only one package to install.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
