//! Finds a built client's files. The build script uses this too.

use std::{
    io,
    path::{Path, PathBuf},
};

/// Each file is a route and is held in memory, so a folder chosen by mistake is refused early.
const MAX_ENTRIES: usize = 1000;
const MAX_BYTES: u64 = 256 << 20;

/// Every file under `root` that is not hidden, with the URL path that it is served at.
pub fn list(root: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    let (mut entries, mut bytes) = (0, 0);
    let mut folders = vec![(String::new(), root.to_owned())];
    while let Some((prefix, folder)) = folders.pop() {
        for entry in folder.read_dir()? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') {
                continue;
            }
            if name.contains(['{', '}', '*']) {
                return Err(io::Error::other(format!("{name:?} has a brace or a star in it")));
            }
            let (url, path) = (format!("{prefix}/{name}"), entry.path());
            let metadata = path.metadata()?;
            entries += 1;
            bytes += metadata.len();
            if entries > MAX_ENTRIES || bytes > MAX_BYTES {
                let limit = format!("{MAX_ENTRIES} files or {} MiB", MAX_BYTES >> 20);
                return Err(io::Error::other(format!("it holds more than {limit}")));
            }
            if metadata.is_dir() {
                folders.push((url, path));
            } else if metadata.is_file() {
                files.push((url, path));
            }
        }
    }
    files.sort();
    Ok(files)
}
