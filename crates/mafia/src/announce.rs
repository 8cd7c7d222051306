//! Telling the table what came of abilities. Public news goes by seat, which says nothing of causes.

use madang_protocol::{Audience, Seat, Seats};

use crate::{
    Event, Mafia, Step,
    resolve::{Report, Resolver, Scene},
    roles::{Cause, Lasts, Passive},
    state::Phase,
};

impl Mafia {
    pub(crate) fn resolver(&mut self) -> Resolver<'_> {
        let night = self.night_number();
        // Nobody who has narrated can be revived.
        let seated = self.seated - self.narrators();
        let Self { cast, roster, deal, alive, turn, .. } = self;
        Resolver::new(cast, Scene { roster, deal, seated, turn: *turn, night }, *alive)
    }

    /// Carries out a report, and gives those who died of it.
    pub(crate) fn announce(&mut self, report: Report, step: &mut Step) -> Seats {
        if !report.steps.is_empty() && !self.setup.is_version_1() {
            step.tell(Audience::NOBODY, Event::Explained { steps: report.steps });
        }
        for (seat, event) in report.private {
            step.tell(Audience::only(seat), event);
        }
        for seat in (report.saved - report.dead).iter() {
            step.tell(Audience::NOBODY, Event::Saved { player_id: self.roster.id(seat) });
        }
        for seat in report.dead.iter() {
            step.tell_everyone(Event::Killed { player_id: self.roster.id(seat) });
            self.record_death(seat, step);
        }
        if report.is_of_night && report.dead.is_empty() {
            step.tell_everyone(Event::QuietNight);
        }
        for seat in report.revived.iter() {
            self.alive.insert(seat);
            self.cast.cleaned.remove(seat);
            step.tell_everyone(Event::Revived { player_id: self.roster.id(seat) });
        }
        for seat in (report.exposed | report.self_revealed).iter() {
            let (player_id, role) = (self.roster.id(seat), self.publish(seat));
            step.tell_everyone(if report.exposed.contains(seat) {
                Event::Scoop { target: player_id, role }
            } else {
                Event::RoleRevealed { player_id, role }
            });
        }
        self.cast.expire(Lasts::Night);
        if let Phase::Night(night) = &mut self.phase {
            night.drop_choices_by(report.changed);
        }
        self.apply_day_marks(step);
        report.dead
    }

    /// What every death has in common. The caller tells its cause, and checks for an ending.
    pub(crate) fn record_death(&mut self, seat: Seat, step: &mut Step) {
        self.alive.remove(seat);
        self.confirmed.remove(seat);
        if self.cast.has(seat, Passive::HiddenAtDeath {}) {
            self.cast.cleaned.insert(seat);
        } else if self.rules().reveal_on_death {
            let (player_id, role) = (self.roster.id(seat), self.publish(seat));
            step.tell_everyone(Event::RoleRevealed { player_id, role });
        }
    }

    /// A death that no ability caused, and all that it sets off. Gives everyone who died.
    pub(crate) fn kill(&mut self, seat: Seat, cause: Cause, step: &mut Step) -> Seats {
        let report = self.resolver().death(seat, cause);
        self.record_death(seat, step);
        self.announce(report, step) | seat
    }
}
