//! The part of the `wasm-bindgen` command that Trunk and the scripts use. The whole one also compiles a web server.

mod reorder;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use wasm_bindgen_cli_support::Bindgen;

/// Trunk checks the version, which is that of `wasm-bindgen-cli-support` in Cargo.toml.
#[derive(Parser)]
#[command(name = "wasm-bindgen", version = "0.2.130")]
struct Arguments {
    input: PathBuf,
    #[arg(long, value_parser = ["web"])]
    target: String,
    #[arg(long)]
    out_dir: PathBuf,
    #[arg(long)]
    out_name: Option<String>,
    #[arg(long)]
    no_typescript: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&arguments.input).web(true)?;
    bindgen.typescript(!arguments.no_typescript);
    bindgen.omit_default_module_path(false);
    if let Some(name) = &arguments.out_name {
        bindgen.out_name(name);
    }
    bindgen.generate(&arguments.out_dir)?;
    let module = arguments.out_dir.join(format!("{}_bg.wasm", bindgen.stem()?));
    Ok(fs::write(&module, reorder::reordered(&fs::read(&module)?)?)?)
}
