//! Whoever reloads, goes or comes back, those who are present can always finish.

use madang_engine::{Input, testing::Applied};
use madang_mafia::{Acquittal, EndReason, Event, NoNomination, PhaseKind};
use madang_protocol::{Seat, Seats, Viewer};

use crate::{
    invariants::{ensure, seat_of},
    run::Tested,
};

/// The table as it was before the latest input.
#[derive(Default)]
pub struct Before {
    living: Seats,
    connected: Seats,
    /// The living who had not confirmed.
    undecided: Seats,
}

impl Before {
    pub fn check<G: Tested>(
        &mut self,
        game: &G,
        applied: &Applied<G>,
        note: &mut dyn FnMut(&str),
    ) -> Result<(), String> {
        let (connected, away) = (applied.attendance.connected(), applied.attendance.away());
        let is_about_presence = matches!(applied.input, Input::Presence { .. });
        if applied.events.is_empty() && !is_about_presence {
            if let Input::Command { seat, command } = applied.input {
                self.undecided
                    .set(*seat, self.undecided.contains(*seat) && command["type"] != "confirm");
            }
            return Ok(());
        }
        let view = game.view(Viewer::Spectator, applied.now);
        let seats = || Seat::all(view.players.len());
        let living: Seats = seats().filter(|seat| view.players[seat.index()].alive).collect();
        let is_attended = !((connected - away) & applied.attendance.humans()).is_empty();

        if is_attended {
            let is_over = game.phase().kind == PhaseKind::Ended;
            ensure(is_over || game.phase().ends_at.is_some(), "the clock waits for the absent")?;
        }
        if view.result.is_some_and(|result| result.reason == EndReason::Abandoned) {
            ensure(!is_attended, "the match was given up under those present")?;
        }
        if is_about_presence && !(self.undecided & away).is_empty() {
            ensure(applied.events.is_empty(), "a reload ended the phase")?;
            note("an undecided player reloaded");
        }
        if let Input::Leave { seat } = applied.input
            && !self.connected.contains(*seat)
        {
            note("a gone player was taken out");
        }
        self.check_ballots(applied, self.living & connected, note)?;

        let has_confirmed =
            |seat| game.view(Viewer::Seat(seat), applied.now).you.is_some_and(|you| you.confirmed);
        let undecided = living.iter().filter(|seat| !has_confirmed(*seat)).collect();
        *self = Self { living, connected, undecided };
        Ok(())
    }

    /// When all who are present agree, no number of absentees stands in their way.
    fn check_ballots<G: Tested>(
        &self,
        applied: &Applied<G>,
        present: Seats,
        note: &mut dyn FnMut(&str),
    ) -> Result<(), String> {
        let mut agreed = Seats::NONE;
        for (_, event) in applied.events {
            match event {
                Event::VotesCast { votes } => {
                    let cast = votes.iter().filter(|vote| vote.target.is_some());
                    agreed = cast.map(|vote| seat_of(&vote.voter)).collect();
                }
                Event::NoNomination { reason: NoNomination::NoQuorum } => {
                    ensure(
                        2 * agreed.len() < (present | agreed).len(),
                        "the gone denied a quorum",
                    )?;
                }
                Event::VerdictsCast { verdicts } => {
                    let guilty = verdicts.iter().filter(|it| it.guilty == Some(true));
                    agreed = guilty.map(|it| seat_of(&it.voter)).collect();
                }
                Event::Acquitted { player_id, yes, no: 0, reason, .. } => {
                    let jury = present - seat_of(player_id);
                    // One against the accused is no majority, however many have gone.
                    let is_a_pair = *yes == 1 && *reason == Some(Acquittal::NoMajority);
                    let is_unanimous = *yes > 0 && (jury - agreed).is_empty();
                    ensure(!is_unanimous || is_a_pair, "the gone spared the accused")?;
                }
                Event::Executed { yes, .. } if 2 * yes < self.living.len() - 1 => {
                    note("executed by a few who stayed");
                }
                _ => {}
            }
        }
        Ok(())
    }
}
