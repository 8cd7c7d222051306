//! Reading the operator's word list.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, anyhow, ensure};
use madang_protocol::text::WordList;

use crate::Settings;

const FILE_BYTES: u64 = 1 << 20;
const IN_SITE_DIR: &str = "words.txt";

impl Settings {
    /// `None` if the server has none.
    pub fn read_word_list(&self) -> anyhow::Result<Option<WordList>> {
        let of_site = || Some(self.site_dir.as_ref()?.join(IN_SITE_DIR)).filter(|it| it.exists());
        let Some(path) = self.word_list.clone().or_else(of_site) else { return Ok(None) };
        read(&path).map(Some).context("--word-list (MADANG_WORD_LIST)")
    }
}

fn read(path: &Path) -> anyhow::Result<WordList> {
    let (shown, mut bytes) = (path.display(), Vec::new());
    let read = File::open(path).and_then(|file| file.take(FILE_BYTES + 1).read_to_end(&mut bytes));
    let length = read.with_context(|| shown.to_string())?;
    ensure!(length as u64 <= FILE_BYTES, "{shown}: it is over 1 MiB");
    // A byte order mark decides between UTF-8 and UTF-16.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(
        !is_malformed && !text.contains('\0'),
        "{shown}: this is not UTF-8: save the file as plain text in UTF-8"
    );
    WordList::parse(&text).map_err(|why| anyhow!("{shown}:{why}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf_16_is_read_and_a_legacy_encoding_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let read_bytes = |bytes: &[u8]| {
            std::fs::write(file.path(), bytes).unwrap();
            read(file.path())
        };
        let utf_16: Vec<_> = "\u{feff}바보\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(read_bytes(&utf_16).unwrap().check("text", "바보").is_err());
        let refused = read_bytes(&encoding_rs::EUC_KR.encode("바보").0).unwrap_err();
        assert!(refused.to_string().contains("UTF-8"), "{refused}");
    }
}
