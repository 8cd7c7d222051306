//! Fishing and shark: contests between the teams, for whether the day has a vote.

use std::collections::VecDeque;

use madang_protocol::{Audience, Millis, Seat, Seats};

use crate::{Event, Mafia, Minigame, MinigameKind, Score, Step, Team, command::Refusal};

/// The most clicks that count in any one second of fishing.
pub const CLICKS_PER_SECOND: usize = 15;
/// The least time that a player's presses in shark take, on average since their first.
pub const PRESS_GAP: Millis = 80;
/// How many cells each player has in shark.
pub const SHARK_CELLS: u16 = 16;
const LAST_NUMBER: u16 = 2 * SHARK_CELLS;

#[derive(Debug, Clone)]
pub(crate) struct MinigameState {
    pub kind: MinigameKind,
    /// Version 1 of the rules held each press to `PRESS_GAP` after the last.
    times_each_press: bool,
    /// In seat order.
    progress: Vec<Progress>,
}

/// One player's clicks or presses that have counted.
#[derive(Debug, Clone, Default)]
struct Progress {
    score: u16,
    /// When the latest of them came, oldest first.
    latest: VecDeque<Millis>,
    first_at: Option<Millis>,
}

impl Progress {
    /// Scores one, unless that would make more than `most` in one `window`.
    fn score_at(&mut self, now: Millis, most: usize, window: Millis) -> bool {
        if self.latest.len() == most {
            // A time in the future is from another node's clock, and must not lock the player out.
            let is_recent = |at: &Millis| (0..window).contains(&now.saturating_sub(*at));
            if self.latest.front().is_some_and(is_recent) {
                return false;
            }
            self.latest.pop_front();
        }
        self.latest.push_back(now);
        self.score = self.score.saturating_add(1);
        true
    }

    /// Scores one, unless that would be more than one each `gap` since the first. Presses that a
    /// network has bunched up all count.
    fn score_on_average(&mut self, now: Millis, gap: Millis) -> bool {
        let taken = now.saturating_sub(*self.first_at.get_or_insert(now));
        let is_early = (0..gap * Millis::from(self.score)).contains(&taken);
        self.score += u16::from(!is_early);
        !is_early
    }
}

impl MinigameState {
    /// A click past the limit is accepted, so that an eager player is not showered with errors.
    pub fn click(&mut self, seat: Seat, now: Millis) {
        self.progress[seat.index()].score_at(now, CLICKS_PER_SECOND, 1000);
    }

    pub fn press(&mut self, seat: Seat, number: u16, now: Millis) -> Result<(), Refusal> {
        let own = &mut self.progress[seat.index()];
        if number != own.score + 1 {
            return Err(Refusal::WrongNumber);
        }
        let counts = if self.times_each_press {
            own.score_at(now, 1, PRESS_GAP)
        } else {
            own.score_on_average(now, PRESS_GAP)
        };
        if counts { Ok(()) } else { Err(Refusal::TooFast) }
    }

    pub fn has_finished(&self, seat: Seat) -> bool {
        self.score(seat) == LAST_NUMBER
    }

    pub fn score(&self, seat: Seat) -> u16 {
        self.progress[seat.index()].score
    }

    fn is_won_by(&self, team: Seats, rivals: Seats) -> bool {
        let total = |of: Seats| of.iter().map(|seat| usize::from(self.score(seat))).sum::<usize>();
        match self.kind {
            MinigameKind::Fishing => total(team) * rivals.len().max(1) > total(rivals) * team.len(),
            MinigameKind::Shark => team.iter().any(|seat| self.has_finished(seat)),
        }
    }
}

impl Mafia {
    pub(crate) fn open_minigame(&mut self, kind: MinigameKind, step: &mut Step) -> MinigameState {
        self.minigames_left.retain(|left| *left != kind);
        step.tell_everyone(Event::MinigameBegan { kind });
        let progress = vec![Progress::default(); self.roster.players().len()];
        MinigameState { kind, times_each_press: self.setup.is_version_1(), progress }
    }

    /// Closes the minigame. Only its winner is published: team figures would give away sides.
    pub(crate) fn judge_minigame(&self, minigame: &MinigameState, step: &mut Step) -> Team {
        let score = |seat| Score { player_id: self.roster.id(seat), score: minigame.score(seat) };
        let scores = self.seated.iter().map(score).collect();
        step.tell(Audience::NOBODY, Event::MinigameScores { scores });

        let players = self.present(self.seated);
        let mafia = self.cast.team(Team::Mafia);
        let mafia_won = minigame.is_won_by(players & mafia, players - mafia);
        let winner = if mafia_won { Team::Mafia } else { Team::Town };
        step.tell_everyone(Event::MinigameEnded { kind: minigame.kind, winner });
        winner
    }

    pub(crate) fn own_part(&self, minigame: &MinigameState, seat: Seat) -> Minigame {
        let (kind, score) = (minigame.kind, minigame.score(seat));
        let cell = |first: &u16| [*first, first + SHARK_CELLS].into_iter().find(|it| *it > score);
        match kind {
            MinigameKind::Fishing => {
                Minigame { kind, clicks: Some(score), cells: None, next: None }
            }
            MinigameKind::Shark => Minigame {
                kind,
                clicks: None,
                cells: Some(self.deal.shark_cells(seat).iter().map(cell).collect()),
                next: Some(score + 1),
            },
        }
    }
}
