//! The games that come with Madang.

use madang_engine::GameRegistry;
use madang_mafia::Mafia;
use madang_mines::Mines;

pub fn builtin() -> GameRegistry {
    GameRegistry::default().with::<Mafia>().with::<Mines>()
}
