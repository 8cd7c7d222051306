//! The processes under test, and certificates for them.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Child, Command},
};

use madang_blackbox::{PATIENCE, eventually, program};
use rcgen::{Certificate, CertificateParams, KeyPair, date_time_ymd};
use tempfile::TempDir;

/// A test's files, the data folder among them.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// Writes `NAME.crt` and `NAME.key`: a pair for 127.0.0.1 that is valid between these years.
    pub fn write_pair(&self, name: &str, [from, until]: [i32; 2]) -> Certificate {
        let mut params = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
        (params.not_before, params.not_after) =
            (date_time_ymd(from, 1, 1), date_time_ymd(until, 1, 1));
        let key = KeyPair::generate().unwrap();
        let certificate = params.self_signed(&key).unwrap();
        self.write(&format!("{name}.crt"), certificate.pem());
        self.write(&format!("{name}.key"), key.serialize_pem());
        certificate
    }

    /// `madang` with these words, in this folder.
    pub fn madang(&self, words: &str) -> Command {
        let mut command = program("madang");
        command.args(words.split_whitespace()).current_dir(self.0.path()).env("NO_PROXY", "*");
        command.env("MADANG_DATA_DIR", "data").env("MADANG_MEDIA_IP", "127.0.0.1");
        command
    }

    /// Starts a server, and gives the address that it prints.
    pub async fn serve(&self, command: Command) -> (Running, String) {
        let server = self.spawn("madang.log", command);
        let url = server.word_after("listening on ").await;
        (server, url)
    }

    pub fn spawn(&self, log: &str, mut command: Command) -> Running {
        let (log, file) = (self.path(log), File::create(self.path(log)).unwrap());
        let child = command.stdout(file.try_clone().unwrap()).stderr(file).spawn();
        Running { child: child.unwrap_or_else(|error| panic!("{command:?}: {error}")), log }
    }

    /// What `serve` says as it refuses these flags. `doctor` must fail with the same words.
    pub async fn refusal(&self, flags: &str) -> String {
        let (started, said) = finish(self.madang(&format!("serve {flags}"))).await;
        let cause = said.split_once("error: ").filter(|_| !started);
        let cause = cause.unwrap_or_else(|| panic!("{flags}: {said}")).1.trim();
        assert_eq!(self.doctor(flags).await, format!("FAIL {cause}\n"));
        cause.to_owned()
    }

    /// The lines of `madang doctor` about HTTPS, without that word.
    pub async fn doctor(&self, flags: &str) -> String {
        let (passed, said) = finish(self.madang(&format!("doctor {flags}"))).await;
        assert_eq!(passed, !said.contains("FAIL"), "{said}");
        let lines = said.lines().filter_map(|line| line.split_once(" https  "));
        lines.map(|(verdict, text)| format!("{} {}\n", verdict.trim(), text.trim())).collect()
    }
}

async fn finish(command: Command) -> (bool, String) {
    let mut command = tokio::process::Command::from(command);
    let output = tokio::time::timeout(PATIENCE, command.kill_on_drop(true).output()).await;
    let output = output.expect("the command's end").unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// A process that is killed when this is dropped.
pub struct Running {
    child: Child,
    log: PathBuf,
}

impl Running {
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Waits until it has printed `text`, and gives what follows up to the next space.
    pub async fn word_after(&self, text: &str) -> String {
        eventually(&format!("{text:?} in {}", self.log.display()), async || {
            let log = self.log();
            Some(log.split_once(text)?.1.split_once(char::is_whitespace)?.0.to_owned())
        })
        .await
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
        if std::thread::panicking() {
            eprintln!("{}", self.log());
        }
    }
}

/// Checks that only the owner can read anything under `path`, and counts the files.
#[cfg(target_os = "linux")]
pub fn count_private_files(path: &Path) -> usize {
    use std::os::unix::fs::PermissionsExt;
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{}", path.display());
    let Ok(entries) = path.read_dir() else { return 1 };
    entries.map(|entry| count_private_files(&entry.unwrap().path())).sum()
}
