//! The example of `docs/adding-a-game.md`. Three bots play it, and this prints the frames that the
//! first one's socket would get.

mod rules;
#[cfg(test)]
mod tests;

use madang_engine::{AnyGame, Dice, Feed, Hosted, Roster};
use madang_protocol::{Rejection, Seats, json};

const GAME: &dyn AnyGame = &Hosted::<rules::Lowest>::GAME;

fn main() -> Result<(), Rejection> {
    let (dice, mut now) = (&mut rand::make_rng::<Dice>(), 0);
    let roster = Roster::numbered(3).with_bots(Seats::all(3));
    let viewer = roster.viewer(&"p0".into());
    let setup = GAME.setup(&GAME.quick_join_settings(None), 3)?;
    let mut bots = GAME.bots(&setup, &roster, roster.bots(), dice)?;
    let mut game =
        GAME.begin("example".into(), &setup, &GAME.deal(&setup, 3, dice)?, roster, now)?;

    let mut feed = Feed::open(&game, viewer, now);
    while bots.fast_forward(&mut game, &mut now, dice).transpose()?.is_some() {
        for frame in feed.advance(&game, now) {
            println!("{now:>5} ms  {}", json::to_string(frame));
        }
    }
    Ok(())
}
