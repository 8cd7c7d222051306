//! Reading files as people save them.

use std::{
    fmt::{self, Display},
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, ensure};
use serde::{Deserializer, de};

const FILE_MEBIBYTES: u64 = 1;

/// A folder's entries in order, with their names in lower case. Hidden ones are left out.
pub fn list(folder: &Path) -> anyhow::Result<Vec<(String, PathBuf)>> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut found: Vec<_> = (entries.with_context(|| folder.display().to_string())?.iter())
        .map(|it| (it.file_name().to_string_lossy().to_lowercase(), it.path()))
        .filter(|(name, _)| !name.starts_with('.'))
        .collect();
    found.sort();
    Ok(found)
}

pub fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    let most = FILE_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    let length = read.with_context(|| path.display().to_string())?;
    ensure!(length as u64 <= most, "{}: it is over {FILE_MEBIBYTES} MiB", path.display());
    Ok(bytes)
}

/// UTF-8 without its byte order mark, composed, and with `\n` for every kind of line end.
pub fn read_text(path: &Path) -> anyhow::Result<String> {
    let bytes = read_bytes(path)?;
    let not_utf8 = |offset: usize| {
        let line = line_at(&bytes, offset);
        anyhow!("{}:{line}: this is not UTF-8: save the file as UTF-8", path.display())
    };
    let text = str::from_utf8(&bytes).map_err(|error| not_utf8(error.valid_up_to()))?;
    // UTF-16 without a byte order mark passes for UTF-8 with many of these.
    if let Some(offset) = text.find('\0') {
        return Err(not_utf8(offset));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    Ok(madang_protocol::text::compose(&text))
}

/// Counted from 1.
pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|byte| **byte == b'\n').count()
}

/// Parses a JSON string while the reader is still at it, so that an error gets its line and not
/// that of the bracket after it.
pub fn parse_string<'de, D: Deserializer<'de>, T, E: Display>(
    from: D,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    struct Parser<F>(F);
    impl<T, E: Display, F: FnOnce(&str) -> Result<T, E>> de::Visitor<'_> for Parser<F> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<Error: de::Error>(self, typed: &str) -> Result<T, Error> {
            self.0(typed).map_err(Error::custom)
        }
    }
    from.deserialize_str(Parser(parse))
}
