//! Clients' frames, read as a socket reads them and played in a real match.
//!
//! The first line is `GAME PLAYERS SETTINGS`, which are a client's to choose too. Each other line
//! is a seat's digit and a frame, or `+` for the next deadline, or `-` and the digit of a leaver.

#![no_main]

use madang_engine::{Dice, Feed, Input, Match, Roster, Submitted};
use madang_protocol::{Command, Hello, Millis, Seat, ServerFrame, Viewer, json};
use rand::SeedableRng;

const STEP: Millis = 100;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    play(bytes);
});

fn play(bytes: &[u8]) -> Option<()> {
    let (mut lines, mut dice) = (bytes.split(|byte| *byte == b'\n'), Dice::seed_from_u64(0));
    let mut game = begin(lines.next()?, &mut dice)?;
    let viewers = game.roster().seats().iter().map(Viewer::Seat).chain([Viewer::Spectator]);
    let mut feeds: Vec<_> = viewers.map(|viewer| Feed::open(&game, viewer, 0)).collect();
    let (players, mut now) = (game.roster().players().len(), 0);
    let seat = |digit: &u8| Seat::all(players).nth(usize::from(*digit & 0xf) % players);

    for line in lines {
        now += STEP;
        match line {
            [] => {}
            [b'+', ..] => {
                now = now.max(game.next_deadline().unwrap_or(0));
                let _ = game.apply(&Input::Deadline, now);
            }
            [b'-', digit, ..] => _ = game.apply(&Input::Leave { seat: seat(digit)? }, now),
            [digit, frame @ ..] => {
                if let Err(refusal) = handle_command(&mut game, seat(digit)?, frame, now, &mut dice)
                {
                    json::to_string(ServerFrame::error(None, refusal));
                }
            }
        }
        feeds.iter_mut().for_each(|feed| feed.follow(&game, now, |_| {}));
    }
    Some(())
}

fn begin(line: &[u8], dice: &mut Dice) -> Option<Match> {
    let mut words = str::from_utf8(line).ok()?.splitn(3, ' ');
    let (rules, players) =
        (madang_games::builtin().find(words.next()?).ok()?, words.next()?.parse().ok()?);
    let setup = rules.setup(&json::object(words.next()?.as_bytes()).ok()?.into(), players).ok()?;
    let deal = rules.deal(&setup, players, dice).ok()?;
    rules.begin("match".into(), &setup, &deal, Roster::numbered(players), 0).ok()
}

fn handle_command(
    game: &mut Match,
    seat: Seat,
    frame: &[u8],
    now: Millis,
    dice: &mut Dice,
) -> Result<(), madang_protocol::Rejection> {
    let fields = json::object(frame)?;
    let _ = json::typed::<Hello>(&fields.clone().into());
    let Command { body, phase, .. } = Command::parse(fields)?;
    if let Submitted::NeedsDraw(job) = game.submit(seat, &body, phase.as_deref(), now)? {
        game.apply(&Input::Draw { draw: job(dice)? }, now)?;
        game.submit(seat, &body, phase.as_deref(), now)?;
    }
    Ok(())
}
