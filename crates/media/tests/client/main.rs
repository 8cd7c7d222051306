//! The crate's public API against fakes of both versions.

mod admission;
mod connections;
mod failures;
mod names;
mod settings;

use clap::{Args, Command, FromArgMatches};
use fake_openvidu::{FakeOpenVidu, Member, Version};
use madang_media::{Media, MediaSettings, Permission};

const ROOM: &str = "madang-room";
const ALL: Permission = Permission { camera: true, microphone: true, subscribe: true };
const LISTEN: Permission = Permission { camera: false, microphone: false, subscribe: true };

fn command() -> Command {
    MediaSettings::augment_args(Command::new("madang"))
}

/// Reads flags as a binary does, but none of this machine's variables. A later flag wins.
fn settings<'a>(flags: impl IntoIterator<Item = (&'a str, &'a str)>) -> MediaSettings {
    let command = command().no_binary_name(true).args_override_self(true);
    let words = flags.into_iter().flat_map(|(flag, value)| [flag, value]);
    let matches = command.mut_args(|arg| arg.env(None)).try_get_matches_from(words);
    MediaSettings::from_arg_matches(&matches.expect("known flags")).expect("settings")
}

fn connect(fake: &FakeOpenVidu, changes: &[(&str, &str)]) -> Media {
    let flags = fake.flags();
    let flags = flags.iter().map(|(flag, value)| (*flag, value.as_str()));
    let media = settings(flags.chain(changes.iter().copied())).connect();
    media.expect("good settings").expect("a media server")
}

fn start(version: Version) -> (FakeOpenVidu, Media) {
    let fake = FakeOpenVidu::start(version);
    let media = connect(&fake, &[]);
    (fake, media)
}

async fn enter(fake: &FakeOpenVidu, media: &Media, identity: &str, wanted: Permission) -> Member {
    let admission = media.admit(&"r1".into(), ROOM, identity, wanted).await.expect("an admission");
    fake.join(admission.token.expose()).expect("a token that works")
}
