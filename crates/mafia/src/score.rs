//! What a finished match counts for: its sides for the ratings, and each player's deeds.

use madang_engine::Roster;
use madang_protocol::{
    Contest, LogEntry, MatchStart, Outcome, PlayerId, Score, Seat, SeatScore, Seats, Side, json,
};
use serde::Deserialize;

use crate::{Preset, Role, Roles, Settings, Setup, Team, trophies::BOARD};

/// The part of a match's result that is read here.
#[derive(Deserialize)]
struct Decided {
    winner: Team,
    roles: Roles,
}

/// The events that trophies are given for.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Deed {
    NightChoices { choices: Vec<Choice> },
    Saved { player_id: PlayerId },
    Acquitted { player_id: PlayerId },
    Executed { player_id: PlayerId },
    GestureShown { player_id: PlayerId },
}

#[derive(Deserialize)]
struct Choice {
    player_id: PlayerId,
    target: PlayerId,
}

struct Sheet {
    roster: Roster,
    roles: Roles,
    seats: Vec<SeatScore>,
}

/// `None` for a match that nobody won.
pub(crate) fn score(start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Option<Score> {
    let Decided { winner, roles } = Decided::deserialize(&outcome.result).ok()?;
    let roster = Roster::new(start.players.clone());
    let dealt = roster.players().iter().map(|player| SeatScore {
        role: roles.get(&player.player_id).map(Role::to_string),
        ..SeatScore::default()
    });
    let mut sheet = Sheet { seats: dealt.collect(), roster, roles };

    let events = log.iter().filter(|entry| entry.chat.is_none());
    let executed =
        sheet.count_deeds(events.filter_map(|it| serde_json::from_str(it.event.json()).ok()));
    sheet.count_wins(winner, outcome, executed);
    let contest = unchanged_preset(start).map(|preset| sheet.contest(preset, winner));
    Some(Score { contest, seats: sheet.seats })
}

/// The preset that the match was played by, if it had that preset's every default.
fn unchanged_preset(start: &MatchStart) -> Option<Preset> {
    let mut played = Setup::deserialize(&start.setup).ok()?;
    played.roles.retain(|_, count| *count > 0);
    let played = json::to_value(played);
    Preset::ALL.iter().copied().find(|preset| {
        let usual = Settings::from(*preset).setup(start.players.len());
        usual.is_ok_and(|usual| json::to_value(usual) == played)
    })
}

impl Sheet {
    fn is(&self, player_id: &PlayerId, role: Role) -> bool {
        self.roles.get(player_id) == Some(&role)
    }

    fn team(&self, team: Team) -> Seats {
        let members = self.roles.iter().filter(|(_, role)| role.team() == team);
        members.filter_map(|(id, _)| self.roster.seat_of(id)).collect()
    }

    fn count(&mut self, player_id: &PlayerId, fact: &str) {
        if let Some(seat) = self.roster.seat_of(player_id) {
            self.seats[seat.index()].count(fact);
        }
    }

    /// Gives the seats that were executed.
    fn count_deeds(&mut self, deeds: impl Iterator<Item = Deed>) -> Seats {
        let (mut last_night, mut executed) = (Vec::new(), Vec::new());
        for deed in deeds {
            match deed {
                Deed::NightChoices { choices } => {
                    choices.iter().for_each(|choice| self.count_finding(choice));
                    last_night = choices;
                }
                Deed::Saved { player_id: saved } => {
                    for Choice { player_id, target } in &last_night {
                        if *target == saved && self.is(player_id, Role::Doctor) {
                            self.count(player_id, "saves");
                        }
                    }
                }
                Deed::Acquitted { player_id } if self.is(&player_id, Role::Mafia) => {
                    self.count(&player_id, "acquitted_as_mafia");
                }
                Deed::Acquitted { .. } => {}
                Deed::Executed { player_id } => executed.extend(self.roster.seat_of(&player_id)),
                Deed::GestureShown { player_id } => self.count(&player_id, "missions"),
            }
        }
        executed.into_iter().collect()
    }

    fn count_finding(&mut self, Choice { player_id, target }: &Choice) {
        for (role, fact) in [(Role::Police, "mafia_found"), (Role::Reporter, "mafia_exposed")] {
            if self.is(player_id, role) && self.is(target, Role::Mafia) {
                self.count(player_id, fact);
            }
        }
    }

    fn count_wins(&mut self, winner: Team, outcome: &Outcome, executed: Seats) {
        let won = |seat: &Seat| outcome.seats.get(seat.index()).is_some_and(|fate| fate.won);
        let winners: Seats = self.roster.seats().iter().filter(won).collect();
        let mafia = self.team(Team::Mafia);
        // A mafia dies only by execution or by leaving, and a leaver is no winner.
        let is_flawless = mafia.len() > 1 && winners - executed == mafia;
        for seat in winners.iter() {
            let own = &mut self.seats[seat.index()];
            own.count(&format!("won_as_{winner}"));
            if is_flawless {
                own.count("won_with_every_mafia_alive");
            }
        }
    }

    fn contest(&self, preset: Preset, winner: Team) -> Contest {
        let side = |&team: &Team| Side {
            seats: self.team(team),
            rank: if team == winner { 1 } else { 2 },
            position: Some(format!("{preset}/{}/{team}", self.seats.len())),
        };
        let sides = Team::ALL.iter().map(side).filter(|side| !side.seats.is_empty());
        Contest { board: BOARD.id.to_owned(), sides: sides.collect() }
    }
}
