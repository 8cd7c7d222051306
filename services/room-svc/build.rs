//! Builds the web client's files, if there are any, into the binary. It never runs Node.

use std::{env, fs, io, path::PathBuf};

#[path = "src/site/folder.rs"]
mod folder;

fn main() -> io::Result<()> {
    let variable = |name| env::var_os(name).map(PathBuf::from).ok_or(io::Error::other(name));
    let dist = variable("CARGO_MANIFEST_DIR")?.join("../../clients/web/dist");
    // Git keeps this folder even when it is empty: Cargo would rerun on every build without it.
    println!("cargo::rerun-if-changed={}", dist.display());

    let files = if dist.is_dir() { folder::list(&dist)? } else { Vec::new() };
    let rows = files.iter().map(|(url, path)| format!("({url:?}, include_bytes!({path:?})),\n"));
    fs::write(variable("OUT_DIR")?.join("client.rs"), format!("&[{}]", rows.collect::<String>()))
}
