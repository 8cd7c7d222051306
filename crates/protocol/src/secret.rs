use std::{
    convert::Infallible,
    fmt,
    fs::File,
    io::{self, Read},
    path::Path,
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use crate::text::trim;

const FILE_BYTES: u64 = 4096;

/// A password, token or key. It has no `Display`, and its `Debug` shows nothing.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(String);

impl Secret {
    /// What a `-file` setting names, trimmed.
    pub fn read(file: impl AsRef<Path>) -> io::Result<Self> {
        let text = io::read_to_string(File::open(file)?.take(FILE_BYTES + 1))?;
        if text.len() as u64 > FILE_BYTES {
            return Err(io::Error::other(format!("it is over {FILE_BYTES} bytes")));
        }
        match trim(&text) {
            "" => Err(io::Error::other("it is empty")),
            secret => Ok(Self(secret.to_owned())),
        }
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl From<String> for Secret {
    fn from(secret: String) -> Self {
        Self(secret)
    }
}

impl FromStr for Secret {
    type Err = Infallible;

    fn from_str(secret: &str) -> Result<Self, Infallible> {
        Ok(Self(secret.to_owned()))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
