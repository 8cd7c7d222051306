//! What a host chooses, and the checks that turn it into a match's [`Setup`].

use std::ops::RangeInclusive;

use madang_engine::{RoomPlan, Within};
use madang_protocol::{Rejection, json, keyword_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::grid::{Grid, LONGEST_SIDE, SHORTEST_SIDE};

pub(crate) const BATTLE_PLAYERS: RangeInclusive<usize> = 2..=8;
/// The most mines on a no-guess board, in percent of its cells.
const NO_GUESS_PERCENT: u32 = 25;

type Side = Within<SHORTEST_SIDE, LONGEST_SIDE>;
type Count = Within<1, { LONGEST_SIDE * LONGEST_SIDE - 1 }>;

keyword_enum! {
    /// Alone against the clock, or 2 to 8 players on copies of one board.
    #[schema(as = MinesMode)]
    pub enum Mode { Solo = "solo", Battle = "battle" }
}

keyword_enum! {
    /// 9×9 with 10 mines, 16×16 with 40, 30×16 with 99, or your own.
    #[schema(as = MinesPreset)]
    pub enum Preset {
        Beginner = "beginner",
        Intermediate = "intermediate",
        Expert = "expert",
        Custom = "custom",
    }
}

keyword_enum! {
    /// Mines on 12%, 15% or 20% of the cells, rounded down.
    #[schema(as = MinesDensity)]
    pub enum Density { Easy = "easy", Normal = "normal", Hard = "hard" }
}

keyword_enum! {
    /// The first cell opened is never a mine, is a zero, or may be anything.
    #[schema(as = MinesFirstClick)]
    pub enum FirstClick { Safe = "safe", Opening = "opening", Any = "any" }
}

/// A Minesweeper room's settings. With none, it is a solo game on the beginner board.
#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MinesSettings, example = json!({"mode": "solo", "preset": "expert", "no_guess": true}))]
pub struct Settings {
    mode: Option<Mode>,
    preset: Option<Preset>,
    /// For `custom`.
    #[schema(value_type = Option<u16>, minimum = 5, maximum = 100)]
    width: Option<Side>,
    /// For `custom`.
    #[schema(value_type = Option<u16>, minimum = 5, maximum = 100)]
    height: Option<Side>,
    /// For `custom`, in place of `density`. It must leave room for the first click.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 9999)]
    mines: Option<Count>,
    density: Option<Density>,
    first_click: Option<FirstClick>,
    /// Logic alone clears the board from the first click, which is then an opening. At most a
    /// quarter of the cells may be mines. A battle is always no-guess.
    no_guess: Option<bool>,
}

/// Settings that passed every check, with nothing left to a preset. Journals store it, so a
/// new field needs a `#[serde(default)]` that means how the game went before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub(crate) mode: Mode,
    pub(crate) preset: Preset,
    pub(crate) width: u16,
    pub(crate) height: u16,
    pub(crate) mines: u16,
    pub(crate) first_click: FirstClick,
    pub(crate) no_guess: bool,
}

impl Preset {
    /// The width, the height and the mines.
    const fn board(self) -> Option<(u16, u16, u16)> {
        match self {
            Self::Beginner => Some((9, 9, 10)),
            Self::Intermediate => Some((16, 16, 40)),
            Self::Expert => Some((30, 16, 99)),
            Self::Custom => None,
        }
    }
}

impl Density {
    const fn percent(self) -> u32 {
        match self {
            Self::Easy => 12,
            Self::Normal => 15,
            Self::Hard => 20,
        }
    }
}

impl From<Preset> for Settings {
    fn from(preset: Preset) -> Self {
        Self { preset: Some(preset), ..Self::default() }
    }
}

impl Settings {
    pub(crate) fn setup(&self) -> Result<Setup, Rejection> {
        let mode = self.mode.unwrap_or(Mode::Solo);
        let preset = self.preset.unwrap_or(Preset::Beginner);
        let (width, height, mines) = match preset.board() {
            Some(board) => self.check_unchanged(preset, board).map(|()| board),
            None => self.custom_board(),
        }?;
        let first_click = self.first_click.unwrap_or(FirstClick::Safe);
        let no_guess = mode == Mode::Battle || self.no_guess == Some(true);
        let setup = Setup { mode, preset, width, height, mines, first_click, no_guess };
        setup.check_mines().map(|()| setup)
    }

    /// A preset's own figures may be repeated, as `effective_settings` does.
    fn check_unchanged(&self, preset: Preset, board: (u16, u16, u16)) -> Result<(), Rejection> {
        let (width, height, mines) = board;
        let changes = [
            ("width", self.width.is_some_and(|it| it.get() != width)),
            ("height", self.height.is_some_and(|it| it.get() != height)),
            ("mines", self.mines.is_some_and(|it| it.get() != mines)),
            ("density", self.density.is_some()),
        ];
        let Some((name, _)) = changes.iter().find(|(_, is_changed)| *is_changed) else {
            return Ok(());
        };
        Err(refusal(format!(
            "`{name}` is for the `custom` preset: `{preset}` is {width}×{height} with {mines} mines"
        )))
    }

    fn custom_board(&self) -> Result<(u16, u16, u16), Rejection> {
        let needs = |what: &str| refusal(format!("the `custom` preset needs {what}"));
        let width = self.width.ok_or_else(|| needs("`width`"))?.get();
        let height = self.height.ok_or_else(|| needs("`height`"))?.get();
        let mines = match (self.mines, self.density) {
            (Some(mines), None) => mines.get(),
            (None, Some(density)) => share(width * height, density.percent()),
            (Some(_), Some(_)) => return Err(needs("`mines` or `density`, not both")),
            (None, None) => return Err(needs("`mines` or `density`")),
        };
        Ok((width, height, mines))
    }
}

impl Setup {
    pub(crate) fn grid(&self) -> Grid {
        Grid::new(self.width, self.height)
    }

    pub(crate) fn safe_cells(&self) -> u16 {
        self.grid().area().saturating_sub(self.mines)
    }

    pub(crate) const fn opens_with(&self) -> FirstClick {
        if self.no_guess { FirstClick::Opening } else { self.first_click }
    }

    pub(crate) fn plan_room(&self) -> RoomPlan {
        let players = if self.mode == Mode::Solo { 1..=1 } else { BATTLE_PLAYERS };
        RoomPlan {
            effective_settings: json::to_value(self),
            preset: self.preset.to_string(),
            default_capacity: *players.end(),
            players,
        }
    }

    fn check_mines(&self) -> Result<(), Rejection> {
        let Self { width, height, mines, .. } = self;
        let area = self.grid().area();
        let (most, why) = match self.first_click {
            _ if self.no_guess => (
                share(area, NO_GUESS_PERCENT),
                "more is too dense for `no_guess`, which a battle always is",
            ),
            FirstClick::Opening => (area - 9, "the first click needs room for an opening"),
            FirstClick::Safe | FirstClick::Any => (area - 1, "the first click needs a safe cell"),
        };
        if *mines <= most {
            return Ok(());
        }
        Err(refusal(format!("`mines` is at most {most} on {width}×{height}, not {mines}: {why}")))
    }
}

fn share(cells: u16, percent: u32) -> u16 {
    (u32::from(cells) * percent / 100) as u16
}

fn refusal(why: String) -> Rejection {
    Rejection::invalid_settings(format!("settings: {why}"))
}
