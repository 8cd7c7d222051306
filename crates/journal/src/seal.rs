//! The last line of each chunk: `#NUMBER CHECKSUM`. This is a stored format.
//!
//! The number counts a journal's writes from 1. The checksum is the CRC-32 of all its records so
//! far, so a chunk fits only its own place in its own journal.

/// How a journal that 0.1.0 began starts. It has no seals, and gets none: 0.1.0 may read it again.
const UNSEALED: &str = "{\"format\":1}\n";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Seal {
    number: u64,
    checksum: u32,
}

impl Seal {
    /// Ends `records` with the seal that follows this one, and gives that seal.
    pub(crate) fn close(self, records: &mut String) -> Self {
        let next = self.after(records);
        records.push_str(&next.line());
        next
    }

    fn after(self, records: &str) -> Self {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.checksum);
        hasher.update(records.as_bytes());
        Self { number: self.number + 1, checksum: hasher.finalize() }
    }

    fn line(self) -> String {
        format!("#{} {:08x}\n", self.number, self.checksum)
    }
}

/// The first fault in a journal. It quotes no record, since those are secret.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("journal write {write} {cause}")]
pub struct Damage {
    write: u64,
    cause: &'static str,
}

/// A journal's records, checked as its chunks are added in order.
#[derive(Debug, Clone)]
pub struct Contents {
    records: Vec<String>,
    chunks: u64,
    /// `None` in a journal without seals.
    last_seal: Option<Seal>,
    damage: Option<Damage>,
}

impl Default for Contents {
    fn default() -> Self {
        Self { records: Vec::new(), chunks: 0, last_seal: Some(Seal::default()), damage: None }
    }
}

impl Contents {
    pub fn of(chunks: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut contents = Self::default();
        chunks.into_iter().for_each(|chunk| contents.add(chunk.as_ref()));
        contents
    }

    pub fn add(&mut self, chunk: &[u8]) {
        self.chunks += 1;
        if self.chunks == 1 && chunk.starts_with(UNSEALED.as_bytes()) {
            self.last_seal = None;
        }
        let text = String::from_utf8_lossy(chunk);
        let last_line = text.trim_end_matches('\n').rfind('\n').map_or(0, |end| end + 1);
        let (records, seal) = match text.split_at(last_line) {
            (records, seal) if self.last_seal.is_some() && seal.starts_with('#') => (records, seal),
            _ => (&*text, ""),
        };
        self.records.extend(records.split_terminator('\n').map(str::to_owned));
        self.last_seal = self.last_seal.map(|last| last.after(records));

        let number = seal.split_once(' ').and_then(|(number, _)| number[1..].parse::<u64>().ok());
        let cause = match self.last_seal {
            _ if text.as_bytes() != chunk => "is not text",
            Some(due) if number.is_some_and(|it| it != due.number) => "is missing or out of place",
            Some(due) if seal != due.line() => "does not match its checksum",
            _ => return,
        };
        self.damage.get_or_insert(Damage { write: self.chunks, cause });
    }

    pub fn records(self) -> Result<Vec<String>, Damage> {
        self.damage.map_or(Ok(self.records), Err)
    }

    /// For an operator to read, and never to be replayed.
    pub fn unchecked_records(self) -> Vec<String> {
        self.records
    }

    /// What tells which build can play the journal. After damage that is its format alone, since
    /// the damage could pass for a game that this build lacks.
    pub fn preview(mut self) -> Vec<String> {
        if self.damage.is_some() {
            self.records.truncate(1);
        }
        self.records
    }

    pub(crate) fn last_seal(&self) -> Option<Seal> {
        self.last_seal
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sealed(writes: &[&str]) -> Vec<String> {
        let mut seal = Seal::default();
        let close = |records: &&str| {
            let mut chunk = records.to_string();
            seal = seal.close(&mut chunk);
            chunk
        };
        writes.iter().map(close).collect()
    }

    #[test]
    fn the_stored_format_stays() {
        let chunks = sealed(&["a\nb\n", "c\n"]);

        assert_eq!(chunks, ["a\nb\n#1 18572a97\n", "c\n#2 0a670ed9\n"]);
        assert_eq!(Contents::of(chunks).records().unwrap(), ["a", "b", "c"]);
    }

    #[test]
    fn a_write_that_is_lost_repeated_or_from_elsewhere_is_named() {
        let (own, other) = (sealed(&["a\n", "b\n", "c\n"]), sealed(&["x\n", "b\n"]));
        for (case, chunks, expected) in [
            ("the first is lost", vec![&own[1], &own[2]], "write 1 is missing"),
            ("the middle is lost", vec![&own[0], &own[2]], "write 2 is missing"),
            ("one is repeated", vec![&own[0], &own[1], &own[1]], "write 3 is missing"),
            ("another journal's", vec![&own[0], &other[1]], "write 2 does not match"),
        ] {
            let damage = Contents::of(chunks).records().expect_err(case).to_string();
            assert!(damage.contains(expected), "{case}: {damage}");
        }
    }

    #[test]
    fn every_flipped_bit_and_every_cut_is_found() {
        let chunk = sealed(&["{\"format\":2}\n민지\n"]).remove(0).into_bytes();
        for place in 0..chunk.len() {
            assert!(Contents::of([&chunk[..place]]).records().is_err(), "cut at {place}");
            for bit in 0..8 {
                let mut flipped = chunk.clone();
                flipped[place] ^= 1 << bit;
                assert!(Contents::of([flipped]).records().is_err(), "bit {bit} of byte {place}");
            }
        }
    }

    #[test]
    fn a_journal_from_before_seals_is_read_and_gets_none() {
        let contents = Contents::of([UNSEALED, "a\nb\n"]);

        assert_eq!(contents.last_seal(), None);
        assert_eq!(contents.records().unwrap(), [UNSEALED.trim_end(), "a", "b"]);
    }
}
