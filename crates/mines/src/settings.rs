//! What a host chooses, and the checks that turn it into a match's [`Setup`].

use madang_engine::Within;
use madang_protocol::{Rejection, keyword_enum};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    Point, Setup,
    grid::{LONGEST_SIDE, SHORTEST_SIDE},
    layout,
};

const USUAL_LIVES: u16 = 3;
const DAILY_PRESET: Preset = Preset::Intermediate;
/// The most mines on a no-guess board, in percent of its cells.
const NO_GUESS_PERCENT: u32 = 25;

/// The width, the height and the mines.
type Figures = (u16, u16, u16);
type Lives = Within<1, 9>;
type Side = Within<SHORTEST_SIDE, LONGEST_SIDE>;
type Count = Within<1, { LONGEST_SIDE * LONGEST_SIDE - 1 }>;

keyword_enum! {
    /// Alone against the clock, 2 to 8 players racing on copies of one board, or 2 to 8 sharing one.
    #[schema(as = MinesMode)]
    pub enum Mode { Solo = "solo", Battle = "battle", Coop = "coop" }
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
    /// For `custom`, in place of its figures: rows of `.` and `*`, which is a mine. Whoever sees the
    /// room's settings sees it, the first click may explode, and the game is never ranked.
    layout: Option<Vec<String>>,
    /// With `layout`: a safe cell, which is marked as the place to begin.
    start: Option<Point>,
    /// For `coop`: how many mines the players may hit before they lose. 3 unless given.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 9)]
    lives: Option<Lives>,
    /// For `solo`: an unranked game with `hint` and `undo`.
    practice: Option<bool>,
    /// For `solo`: today's no-guess board, which is the same for everyone.
    daily: Option<bool>,
}

impl Preset {
    const fn board(self) -> Option<Figures> {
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
        let layout = self.layout.as_deref().map(layout::clean).transpose().map_err(refusal)?;
        let (mode, daily) = (self.mode.unwrap_or(Mode::Solo), self.is_daily());
        let usual = if daily { DAILY_PRESET } else { Preset::Beginner };
        let preset = self.preset.unwrap_or(if layout.is_some() { Preset::Custom } else { usual });
        self.check_combination(mode, preset)?;
        let (width, height, mines) = match (preset.board(), &layout) {
            (Some(board), _) => {
                self.unchanged(board, "is for the `custom` preset", preset.as_str())
            }
            (None, Some(rows)) => self.unchanged(layout::measure(rows), "doesn't fit", "layout"),
            (None, None) => self.custom_board(),
        }?;
        // Given mines don't make way for the first click.
        let (first_click, no_guess) = match layout {
            Some(_) => (FirstClick::Any, false),
            None => (
                self.first_click.unwrap_or(FirstClick::Safe),
                mode == Mode::Battle || daily || self.no_guess == Some(true),
            ),
        };
        let setup = Setup {
            mode,
            preset,
            width,
            height,
            mines,
            first_click,
            no_guess,
            layout,
            start: self.start,
            lives: (mode == Mode::Coop).then(|| self.lives.map_or(USUAL_LIVES, Lives::get)),
            practice: self.practice == Some(true),
            daily,
            daily_try: None,
            revised: true,
        };
        check_start(&setup)?;
        check_mines(&setup).map(|()| setup)
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.daily == Some(true)
    }

    fn check_combination(&self, mode: Mode, preset: Preset) -> Result<(), Rejection> {
        let (has_layout, daily) = (self.layout.is_some(), self.is_daily());
        let practice = self.practice == Some(true);
        let faults = [
            (has_layout && preset != Preset::Custom, "`layout` is for the `custom` preset"),
            (has_layout && self.no_guess == Some(true), "`no_guess` can't change a `layout`"),
            (!has_layout && self.start.is_some(), "`start` needs a `layout`"),
            (mode != Mode::Coop && self.lives.is_some(), "`lives` is for the `coop` mode"),
            (mode != Mode::Solo && practice, "`practice` is for the `solo` mode"),
            (mode != Mode::Solo && daily, "`daily` is for the `solo` mode"),
            (daily && practice, "the `daily` board has no `practice`"),
            (daily && preset != DAILY_PRESET, "the `daily` board's `preset` is `intermediate`"),
        ];
        let fault = faults.iter().find(|(holds, _)| *holds);
        fault.map_or(Ok(()), |(_, why)| Err(refusal((*why).to_owned())))
    }

    /// The figures of a preset or a layout may be repeated, as `effective_settings` does.
    fn unchanged(&self, board: Figures, fault: &str, source: &str) -> Result<Figures, Rejection> {
        let (width, height, mines) = board;
        let changes = [
            ("width", self.width.is_some_and(|it| it.get() != width)),
            ("height", self.height.is_some_and(|it| it.get() != height)),
            ("mines", self.mines.is_some_and(|it| it.get() != mines)),
            ("density", self.density.is_some()),
        ];
        let Some((name, _)) = changes.iter().find(|(_, is_changed)| *is_changed) else {
            return Ok(board);
        };
        Err(refusal(format!("`{name}` {fault}: `{source}` is {width}×{height} with {mines} mines")))
    }

    fn custom_board(&self) -> Result<Figures, Rejection> {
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

fn check_start(setup: &Setup) -> Result<(), Rejection> {
    let (Some(rows), Some(start)) = (&setup.layout, setup.start) else { return Ok(()) };
    let (x, y) = start.position();
    match rows.get(usize::from(y)).and_then(|row| row.as_bytes().get(usize::from(x))) {
        Some(b'.') => Ok(()),
        _ => Err(refusal(format!("`start` must be a safe cell of `layout`, and {x}, {y} is not"))),
    }
}

fn check_mines(setup: &Setup) -> Result<(), Rejection> {
    let Setup { width, height, mines, .. } = setup;
    let area = setup.grid().area();
    let (most, why) = match setup.first_click {
        _ if setup.no_guess => (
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

fn share(cells: u16, percent: u32) -> u16 {
    (u32::from(cells) * percent / 100) as u16
}

fn refusal(why: String) -> Rejection {
    Rejection::invalid_settings(format!("settings: {why}"))
}
