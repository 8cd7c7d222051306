//! What must hold after every input, judged by a second record that is kept from the events alone.

use madang_engine::{Input, testing::Applied};
use madang_mafia::{EndReason, Event, Mafia, MinigameKind, PhaseKind, Role, Team, channels};
use madang_protocol::{Channel, Millis, PlayerId, Seat, Seats, Viewer, limits::SEATS};

use crate::run::Tested;

#[derive(Default)]
pub struct Invariants {
    dead: Seats,
    phase: Option<PhaseKind>,
    played: Vec<MinigameKind>,
    is_vote_lost: bool,
    is_kill_lost: bool,
    /// From when each seat may press again, once it has pressed.
    next_press: [Option<Millis>; SEATS],
}

pub fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

/// The simulator's ids are `p0`, `p1` and so on.
pub fn seat_of(id: &PlayerId) -> Seat {
    Seat::try_from(id.as_str()[1..].parse::<usize>().unwrap()).unwrap()
}

impl Invariants {
    pub fn may_press(&self, seat: Seat, now: Millis) -> bool {
        self.next_press[seat.index()].is_none_or(|at| now >= at)
    }

    pub fn check<G: Tested>(
        &mut self,
        game: &G,
        applied: &Applied<G>,
        note: &mut dyn FnMut(&str),
    ) -> Result<(), String> {
        if let Input::Command { seat, command } = applied.input {
            let kind = &command["type"];
            if self.dead.contains(*seat) {
                ensure(kind == "click" || kind == "press", "the dead acted")?;
                note("the dead played");
            }
            if kind == "press" {
                *self.next_press[seat.index()].get_or_insert(applied.now) += 80;
            }
            let is_mafia = game.borrow().role(*seat) == Role::MAFIA;
            ensure(is_mafia || kind != "gesture", "the town did the mission")?;
        }
        let began = applied.events.iter().filter(|(_, it)| matches!(it, Event::PhaseBegan { .. }));
        ensure(began.count() <= 1, "a phase was skipped")?;
        for (_, event) in applied.events {
            self.follow(game.borrow(), event, note)?;
        }
        if applied.events.is_empty() { Ok(()) } else { self.check_table(game, applied.now, note) }
    }

    fn follow(
        &mut self,
        game: &Mafia,
        event: &Event,
        note: &mut dyn FnMut(&str),
    ) -> Result<(), String> {
        match event {
            Event::PhaseBegan { kind, .. } => {
                let last = self.phase.replace(*kind).unwrap_or(PhaseKind::Reveal);
                ensure(may_follow(last, *kind), "a phase came out of order")?;
                ensure(*kind != PhaseKind::Vote || !self.is_vote_lost, "a lost vote was held")?;
                self.is_vote_lost &= *kind != PhaseKind::Night;
                self.is_kill_lost &= *kind != PhaseKind::Dawn;
            }
            Event::Killed { player_id } => {
                ensure(game.role(seat_of(player_id)) != Role::MAFIA, "the mafia killed its own")?;
                ensure(!self.is_kill_lost, "the mafia killed after a failed mission")?;
                self.bury(player_id)?;
            }
            Event::Executed { player_id, yes, no, by_mayor } => {
                ensure(yes > no || *by_mayor, "a minority executed")?;
                self.bury(player_id)?;
                note("executed");
            }
            Event::Left { player_id } => self.dead.insert(seat_of(player_id)),
            Event::VotesCast { votes } => {
                let mut named = votes.iter().flat_map(|it| it.target.iter().chain([&it.voter]));
                ensure(!named.any(|id| self.dead.contains(seat_of(id))), "a dead vote counted")?;
            }
            Event::VerdictsCast { verdicts } => {
                let is_dead = verdicts.iter().any(|it| self.dead.contains(seat_of(&it.voter)));
                ensure(!is_dead, "a dead verdict counted")?;
            }
            Event::MinigameEnded { kind, winner } => {
                ensure(!self.played.contains(kind), "a minigame was played twice")?;
                self.played.push(*kind);
                self.is_vote_lost = *winner == Team::Mafia;
                note(&format!("{winner} won {kind}"));
            }
            Event::MissionFailed => {
                self.is_kill_lost = true;
                note("mission failed");
            }
            Event::MissionDone => note("mission done"),
            Event::Acquitted { .. } => note("acquitted"),
            Event::TrialCancelled { .. } => note("trial cancelled"),
            Event::Saved { .. } => note("saved"),
            Event::Scoop { .. } => note("scoop"),
            Event::Muted { .. } => note("muted"),
            _ => {}
        }
        Ok(())
    }

    fn bury(&mut self, id: &PlayerId) -> Result<(), String> {
        ensure(!self.dead.contains(seat_of(id)), "a player died twice")?;
        self.dead.insert(seat_of(id));
        Ok(())
    }

    fn check_table<G: Tested>(
        &self,
        game: &G,
        now: Millis,
        note: &mut dyn FnMut(&str),
    ) -> Result<(), String> {
        let view = game.view(Viewer::Spectator, now);
        let living = Seats::all(view.players.len()) - self.dead;
        let is_shown = |seat: Seat| view.players[seat.index()].alive == living.contains(seat);
        ensure(Seat::all(view.players.len()).all(is_shown), "the view and the deaths disagree")?;

        let mafia: Seats =
            living.iter().filter(|it| game.borrow().role(*it) == Role::MAFIA).collect();
        let by_heads = match mafia.len() {
            0 => Some(EndReason::MafiaEliminated),
            count => (2 * count >= living.len()).then_some(EndReason::MafiaParity),
        };
        if let Some(result) = view.result {
            note(result.reason.as_str());
            let is_right = match result.reason {
                EndReason::JesterExecuted => true,
                EndReason::MafiaEliminated | EndReason::MafiaParity => {
                    by_heads == Some(result.reason)
                }
                _ => by_heads.is_none(),
            };
            return ensure(is_right, "the match ended for the wrong reason");
        }
        ensure(by_heads.is_none(), "a decided match goes on")?;

        for rights in game.media_rights() {
            let (senders, hearers) = (rights.camera | rights.voice, rights.audience.seats);
            let intruders = match rights.channel {
                Channel::Table => senders - living,
                channels::MAFIA => (senders | (hearers & living)) - mafia,
                channels::WIRE => (senders - mafia) | rights.camera,
                channels::GRAVE => (senders | hearers) & living,
                other => return Err(format!("`{other}` is open")),
            };
            ensure(intruders.is_empty(), "a channel has an intruder")?;
        }
        Ok(())
    }
}

fn may_follow(last: PhaseKind, next: PhaseKind) -> bool {
    use PhaseKind::{Dawn, Discussion, Ended, Minigame, Night, Reveal, Trial, Verdict, Vote};
    matches!(
        (last, next),
        (_, Ended)
            | (Reveal | Discussion | Vote | Trial | Verdict, Night)
            | (Night, Dawn)
            | (Dawn, Minigame)
            | (Reveal | Dawn | Minigame, Discussion)
            | (Dawn | Minigame | Discussion, Vote)
            | (Vote, Trial)
            | (Trial, Verdict)
    )
}
