//! A fake as a process, for tests in other languages: `fake-openvidu 3` or `fake-openvidu 2`.
//!
//! It prints the flags that point Madang at it, as a line of JSON. Each line that it then reads is
//! answered with a line of all calls so far, after letting that line's token join if it has one.

use std::io;

use fake_openvidu::{FakeOpenVidu, Version};
use serde_json::json;

fn main() -> io::Result<()> {
    let version = match std::env::args().nth(1).as_deref() {
        Some("3") => Version::Three,
        Some("2") => Version::Two,
        _ => return Err(io::Error::other("usage: fake-openvidu 3|2")),
    };
    let fake = FakeOpenVidu::start(version);
    println!("{}", json!(fake.flags()));
    for token in io::stdin().lines() {
        let has_joined = fake.join(&token?).is_ok();
        println!("{}", json!({"has_joined": has_joined, "calls": fake.calls()}));
    }
    Ok(())
}
