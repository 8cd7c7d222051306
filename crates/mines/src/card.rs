//! Minesweeper's entry in `GET /games`, in English and Korean.

use madang_engine::{Game, GameCard, PresetCard, text};

use crate::{Mines, Preset, Settings, setup::GROUP_PLAYERS};

pub(crate) fn game_card() -> GameCard {
    GameCard {
        id: Mines::ID,
        min_players: 1,
        max_players: *GROUP_PLAYERS.end(),
        presets: Preset::ALL.iter().copied().filter_map(preset_card).collect(),
        roles: Vec::new(),
    }
}

/// `custom` has no card, as it is no ready-made set of settings.
fn preset_card(preset: Preset) -> Option<PresetCard> {
    let (name, description) = match preset {
        Preset::Beginner => (text("Beginner", "초급"), text("9×9, 10 mines.", "9×9, 지뢰 10개.")),
        Preset::Intermediate => {
            (text("Intermediate", "중급"), text("16×16, 40 mines.", "16×16, 지뢰 40개."))
        }
        Preset::Expert => (text("Expert", "고급"), text("30×16, 99 mines.", "30×16, 지뢰 99개.")),
        Preset::Custom => return None,
    };
    let plan = Mines::plan_room(&Settings::from(preset)).ok()?;
    Some(PresetCard {
        id: preset.as_str(),
        name,
        description,
        settings: madang_protocol::Settings(plan.effective_settings),
        suggested_deals: Default::default(),
    })
}
