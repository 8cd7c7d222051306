//! A network that a test has to itself, with no way out.

use std::{env, process::Command, thread};

const INSIDE: &str = "MADANG_TEST_IN_NAMESPACE";

/// Runs the calling test again in new network and mount namespaces, and is true only there.
pub fn entered() -> bool {
    if env::var_os(INSIDE).is_some() {
        run("ip link set lo up");
        return true;
    }
    let mut again = Command::new("unshare");
    again.args(["--map-root-user", "--net", "--mount"]).arg(env::current_exe().unwrap());
    again.args(["--ignored", "--exact", thread::current().name().unwrap()]).env(INSIDE, "1");
    let output = again.output().expect("`unshare`, from util-linux");
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    // Indented, so that nothing counts the inner run's summary.
    assert!(said.contains("ok. 1 passed"), "{}", said.replace('\n', "\n    "));
    false
}

pub fn run(command: &str) {
    assert!(env::var_os(INSIDE).is_some(), "`{command}` is not for the machine's own network");
    let mut words = command.split(' ');
    let status = Command::new(words.next().unwrap()).args(words).status();
    assert!(status.is_ok_and(|status| status.success()), "`{command}` failed");
}
