//! Folders and files that hold keys, and so are for their owner alone.

use std::{fs::DirBuilder, io, path::Path};

/// A folder that exists is left as it is.
pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Makes a SQLite database's file, or closes one that exists to others. SQLite gives its two side
/// files the same mode when it makes them.
#[cfg(unix)]
pub(crate) fn protect_database(file: &Path) -> io::Result<()> {
    use std::{
        fs::{self, File, Permissions},
        os::unix::fs::{OpenOptionsExt, PermissionsExt},
    };
    let unless = |kind, done: io::Result<()>| match done {
        Err(error) if error.kind() == kind => Ok(()),
        done => done,
    };
    // One that exists is not opened: closing it would drop this process's SQLite locks on it.
    let made = File::options().write(true).create_new(true).mode(0o600).open(file);
    unless(io::ErrorKind::AlreadyExists, made.map(drop))?;
    ["", "-wal", "-shm"].into_iter().try_for_each(|ending| {
        let mut name = file.as_os_str().to_owned();
        name.push(ending);
        let closed = fs::metadata(&name).and_then(|found| match found.permissions().mode() {
            mode if mode & 0o077 == 0 => Ok(()),
            mode => fs::set_permissions(&name, Permissions::from_mode(mode & 0o700)),
        });
        unless(io::ErrorKind::NotFound, closed)
    })
}

#[cfg(not(unix))]
pub(crate) fn protect_database(_: &Path) -> io::Result<()> {
    Ok(())
}
