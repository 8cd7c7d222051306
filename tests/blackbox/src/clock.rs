//! Sets the wall clock of Madang's processes, and of no other.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use crate::app::TestApp;

const OFFSET_FILE: &str = "seconds-behind";

/// Builds `clock.c`, and gives the variables that load it into a process.
pub fn prepare(folder: &Path) -> [(String, String); 2] {
    let [source, library, offset] = ["clock.c", "clock.so", OFFSET_FILE].map(|it| folder.join(it));
    fs::write(&source, include_str!("clock.c")).expect("the source");
    fs::write(&offset, 0_i64.to_ne_bytes()).expect("the offset");
    let mut build = Command::new("cc");
    build.args(["-shared", "-fPIC", "-o"]).args([&library, &source]).arg("-ldl");
    assert!(build.status().is_ok_and(|status| status.success()), "{build:?} failed");
    [("LD_PRELOAD", library), ("TEST_CLOCK_FILE", offset)]
        .map(|(name, path)| (name.to_owned(), path.display().to_string()))
}

impl TestApp {
    /// Needs [`crate::Builder::settable_clock`].
    pub fn set_clock_back(&self, seconds: i64) {
        let path = self.folder().join(OFFSET_FILE);
        let stored = fs::read(&path).expect("`settable_clock`").try_into().expect("a number");
        let behind = i64::from_ne_bytes(stored) + seconds;
        // In place, since the servers have the file mapped.
        let mut file = File::options().write(true).open(path).expect("the offset");
        file.write_all(&behind.to_ne_bytes()).expect("a write");
    }
}
