use std::{env, path::Path, process::Command};

const CLIENTS: &str = "../../clients";

fn main() {
    // `rust-embed` notices a changed file of the web client, but not a new one. Git keeps this
    // folder even when it is empty: Cargo would rerun on every build without it.
    println!("cargo::rerun-if-changed={CLIENTS}/web/dist");

    // `cargo install` runs no script of ours but this one.
    let is_missing = !Path::new(CLIENTS).join("web/dist/index.html").exists();
    if is_missing && env::var("PROFILE").is_ok_and(|it| it == "release") && !build_client() {
        println!("cargo::warning=no web client is built in: it needs Node.js 20.19 or later");
    }
}

fn build_client() -> bool {
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    [&["ci"][..], &["run", "build", "--workspace", "web"]].iter().all(|words| {
        let mut command = Command::new(npm);
        // Cargo reads standard output for instructions.
        command.args(*words).current_dir(CLIENTS).stdout(std::io::stderr());
        command.status().is_ok_and(|status| status.success())
    })
}
