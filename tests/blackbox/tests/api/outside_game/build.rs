//! Makes the crate of `docs/adding-a-game.md` in a temporary folder, and builds it.
//!
//! Cargo would compile every dependency again for a crate in another workspace. So Cargo only
//! resolves it, and rustc compiles it against the libraries that this workspace has built.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use madang_blackbox::{Json, Value};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const PAGE: &str = include_str!("../../../../../docs/adding-a-game.md");
const LOWEST: &str = include_str!("../../../../../crates/engine/examples/lowest/rules.rs");

/// Gives the path of the server.
pub fn outside_crate(folder: &Path) -> PathBuf {
    write_crate(folder);
    let tree = run(cargo(folder).args(["tree", "--offline", "--depth=1", "--prefix=none"]));
    let dependencies = tree.lines().skip(1).filter_map(|line| line.split(' ').next());

    // The flags of `scripts/test`, so that there is nothing left to compile.
    let flags = "build --workspace --locked --bins --examples --message-format=json";
    let messages = run(cargo(Path::new(ROOT)).args(flags.split(' ')));
    let built: Vec<Value> = messages.lines().map(|it| serde_json::from_str(it).unwrap()).collect();

    let mut rustc = Command::new("rustc");
    rustc.current_dir(ROOT).args(["--edition=2024", "-Cstrip=debuginfo", "-Dwarnings"]);
    let folders: BTreeSet<_> = built.iter().filter_map(|it| library(it)?.parent()).collect();
    rustc.args(folders.iter().map(|it| format!("-Ldependency={}", it.display())));
    for name in dependencies {
        let builds = built.iter().filter(|it| it["target"]["name"] == name);
        // A copy for build scripts has fewer features.
        let builds = builds.filter_map(|it| Some((it["features"].as_array()?.len(), library(it)?)));
        let (_, path) = builds.max().unwrap_or_else(|| panic!("{name} is not built"));
        rustc.arg(format!("--extern={name}={}", path.display()));
    }
    let server = folder.join("server");
    run(rustc.arg(folder.join("src/main.rs")).arg("-o").arg(&server));
    server
}

fn write_crate(folder: &Path) {
    let manifest = PAGE.split("```toml\n").nth(1).and_then(|it| it.split("```").next()).unwrap();
    let imports = PAGE.lines().find(|line| line.starts_with("use madang::{")).unwrap();
    let (title, rules) = LOWEST.split_once('\n').unwrap();
    fs::create_dir(folder.join("src")).unwrap();
    for (name, text) in [
        ("Cargo.toml", &*manifest.replace("../madang", ROOT)),
        ("src/lowest.rs", &format!("{title}\n{imports}\n{rules}")),
        ("src/whisper.rs", include_str!("crate/whisper.rs")),
        ("src/main.rs", include_str!("crate/main.rs")),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    fs::copy(Path::new(ROOT).join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
}

fn library(artifact: &Value) -> Option<&Path> {
    let files = artifact["filenames"].as_array()?.iter().map(|it| Path::new(it.text()));
    files.into_iter().find(|file| file.extension().is_some_and(|it| it == "rlib"))
}

fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    // Cargo sets these for a test, and some build scripts run again when they differ.
    for (name, _) in env::vars_os() {
        let starts = ["CARGO_PKG_", "CARGO_MANIFEST_", "CARGO_BIN_", "OUT_DIR"];
        if starts.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            cargo.env_remove(name);
        }
    }
    cargo.current_dir(folder);
    cargo
}

pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
