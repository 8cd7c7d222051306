//! Whose way to win has come true.

use madang_protocol::{Seat, Seats};

use crate::{
    EndReason,
    cast::Cast,
    roles::{Passive, Team, Win},
};

/// A win that ends the match.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Victory {
    pub reason: EndReason,
    /// `None` if nobody is left.
    pub team: Option<Team>,
    pub winners: Seats,
}

impl Cast {
    /// Those of `team`, living or dead, who win when it does.
    pub fn side(&self, team: Team) -> Seats {
        self.those(|seat| self.of(seat).team == team && self.of(seat).win().is_by_heads())
    }

    fn side_of(&self, seat: Seat) -> Seats {
        let team = self.of(seat).team;
        if team.wins_together() { self.side(team) } else { seat.into() }
    }

    /// Those of `alive` who are counted, and those of them who contend by that count.
    fn heads(&self, alive: Seats) -> (Seats, Seats) {
        let counted = alive - self.holders(Passive::Uncounted {});
        (counted, counted & self.those(|seat| self.of(seat).win().is_by_heads()))
    }

    /// Those of `alive` whom the town must be rid of.
    pub fn threats(&self, alive: Seats) -> Seats {
        self.heads(alive).1 - self.team(Team::Town)
    }

    /// What the table as it stands decides, if anything.
    pub fn victory(&self, alive: Seats) -> Option<Victory> {
        if alive.is_empty() {
            return Some(Victory { reason: EndReason::NobodyLeft, team: None, winners: alive });
        }
        let by_marks = self.personal(EndReason::EveryoneMarked, |seat, win| {
            let is_met = matches!(win, Win::EveryoneMarked { shares: false, .. })
                && self.has_marked_everyone(seat, alive);
            if is_met { seat.into() } else { Seats::NONE }
        });
        let by_pair = || {
            self.personal(EndReason::PairSurvived, |seat, win| {
                let is_met = win == Win::PairSurvives { shares: false }
                    && self.links.iter().any(|link| link.by == seat && link.seats == alive);
                if is_met { alive | seat } else { Seats::NONE }
            })
        };
        by_marks.or_else(by_pair).or_else(|| self.victory_by_heads(alive))
    }

    fn victory_by_heads(&self, alive: Seats) -> Option<Victory> {
        let (counted, contenders) = self.heads(alive);
        let threats = contenders - self.team(Team::Town);
        let Some(one) = threats.iter().next() else {
            let (reason, winners) = (EndReason::MafiaEliminated, self.side(Team::Town));
            return Some(Victory { reason, team: Some(Team::Town), winners });
        };
        let (winners, team) = (self.side_of(one), self.of(one).team);
        if !(threats - winners).is_empty() {
            return None;
        }
        let has_parity = threats.iter().any(|seat| self.of(seat).win() == Win::Parity {})
            && 2 * threats.len() >= counted.len();
        let reason = match (has_parity, team) {
            (true, Team::Mafia) => EndReason::MafiaParity,
            (true, _) => EndReason::Parity,
            (false, _) if contenders == threats && self.wins_as_last_side(threats) => {
                EndReason::LastSide
            }
            (false, _) => return None,
        };
        Some(Victory { reason, team: Some(team), winners })
    }

    fn wins_as_last_side(&self, side: Seats) -> bool {
        side.iter().any(|seat| self.of(seat).win() == Win::EnemiesGone {})
    }

    fn has_marked_everyone(&self, seat: Seat, alive: Seats) -> bool {
        let Win::EveryoneMarked { mark, .. } = self.of(seat).win() else { return false };
        alive.contains(seat) && (alive - seat - self.marked(mark, Some(seat))).is_empty()
    }

    /// Gathers the wins that each player's own role gives. Several can come at once.
    fn personal(
        &self,
        reason: EndReason,
        winners_by: impl Fn(Seat, Win) -> Seats,
    ) -> Option<Victory> {
        let won = |seat| winners_by(seat, self.of(seat).win());
        let holders = self.those(|seat| !won(seat).is_empty());
        let team = holders.iter().map(|seat| self.of(seat).team).min()?;
        let winners = holders.iter().fold(Seats::NONE, |all, seat| all | won(seat));
        Some(Victory { reason, team: Some(team), winners })
    }

    /// Who wins by the execution of `executed`, of those whose win `shares` or does not.
    pub fn victory_by_execution(
        &self,
        executed: Seat,
        alive: Seats,
        shares: bool,
    ) -> Option<Victory> {
        let victory = self.personal(EndReason::TargetExecuted, |seat, win| {
            let is_met = match win {
                Win::Executed { shares: own, .. } if own != shares => false,
                Win::Executed { mark: None, .. } => seat == executed,
                Win::Executed { mark: Some(tag), .. } => {
                    alive.contains(seat) && self.marked(tag, Some(seat)).contains(executed)
                }
                _ => false,
            };
            if is_met { seat.into() } else { Seats::NONE }
        })?;
        let is_own = victory.winners.contains(executed);
        Some(if is_own {
            Victory { reason: EndReason::JesterExecuted, ..victory }
        } else {
            victory
        })
    }

    /// Who wins beside whoever has ended the match.
    pub fn sharers(&self, alive: Seats) -> Seats {
        let by_life = self.those(|seat| match self.of(seat).win() {
            Win::Survive {} => alive.contains(seat),
            Win::EveryoneMarked { shares: true, .. } => self.has_marked_everyone(seat, alive),
            _ => false,
        });
        let pairs = self.links.iter().filter(|link| {
            self.of(link.by).win() == Win::PairSurvives { shares: true }
                && (link.seats - alive).is_empty()
        });
        pairs.fold(by_life, |all, link| all | link.seats | link.by)
    }
}
