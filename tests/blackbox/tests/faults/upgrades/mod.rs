//! Upgrades from the last release, whose binaries are in `MADANG_TEST_OLD_BIN_DIR`.

mod going_back;
mod phases;
mod rolling;
mod script;

use std::path::{Path, PathBuf};

use madang_blackbox::{Service, TestApp, binary};

fn old_binaries() -> PathBuf {
    let folder = std::env::var_os("MADANG_TEST_OLD_BIN_DIR");
    folder.expect("MADANG_TEST_OLD_BIN_DIR, which `scripts/test upgrades` sets").into()
}

fn new_binaries() -> PathBuf {
    binary("madang").with_file_name("")
}

/// Kills one node of each service. Their next start is from `folder`.
fn kill_and_replace(app: &mut TestApp, folder: &Path) {
    for service in Service::MADANG {
        app.kill(service);
        app.node(service, 0).use_binary_in(folder);
    }
}
