//! The games that this build hosts. A new game is one more entry in [`ALL`].

use madang_engine::{AnyGame, Hosted};
use madang_mafia::Mafia;
use madang_mines::Mines;
use madang_protocol::{Rejection, keyword};

pub static ALL: &[&dyn AnyGame] = &[&Hosted::<Mafia>::GAME, &Hosted::<Mines>::GAME];

pub fn find(id: &str) -> Result<&'static dyn AnyGame, Rejection> {
    let wanted = keyword::normalize(id);
    ALL.iter().copied().find(|game| game.id() == wanted).ok_or_else(|| {
        let known: Vec<_> = ALL.iter().map(|game| game.id()).collect();
        Rejection::invalid("unknown_game", format!("`game`: {}", keyword::unknown(id, &known)))
    })
}
