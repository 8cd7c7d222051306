//! Night powers. They all act at once, so a player who is killed tonight still acts.

use madang_protocol::{Audience, Seat, Seats};

use crate::{Event, Mafia, MinigameKind, NightChoice, Role, Step, picks::Picks};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Night {
    /// The mafia's one shared selection.
    pointer: Option<Seat>,
    /// The mafia who have selected that player since the pointer last moved.
    pub backers: Seats,
    /// Everyone else's selections.
    picks: Picks,
    /// The mafia's one shared pick for the morning.
    pub minigame: Option<MinigameKind>,
    /// What others are shown until dawn: only those with a power have a reason to come and go.
    pub connected_at_dusk: Seats,
}

impl Night {
    pub fn new(connected: Seats) -> Self {
        Self {
            pointer: None,
            backers: Seats::NONE,
            picks: Picks::default(),
            minigame: None,
            connected_at_dusk: connected,
        }
    }

    pub fn selection(&self, seat: Seat, mafia: Seats) -> Option<Seat> {
        if mafia.contains(seat) { self.pointer } else { self.picks.of(seat) }
    }

    pub fn select(&mut self, seat: Seat, target: Option<Seat>, mafia: Seats) {
        if !mafia.contains(seat) {
            return self.picks.set(seat, target);
        }
        if self.pointer != target {
            (self.pointer, self.backers) = (target, Seats::NONE);
        }
        if target.is_some() {
            self.backers.insert(seat);
        }
    }

    pub fn forget(&mut self, leaver: Seat) {
        if self.pointer.take_if(|target| *target == leaver).is_some() {
            self.backers = Seats::NONE;
        }
        self.backers.remove(leaver);
        self.picks.forget(leaver);
    }
}

impl Mafia {
    /// Whom `seat` may select at night, if they have a power to use.
    pub(crate) fn night_targets(&self, seat: Seat) -> Option<Seats> {
        match self.role(seat) {
            Role::Mafia if self.mission_failed && !self.setup.is_version_1() => None,
            Role::Mafia => Some(self.alive - self.mafia),
            Role::Doctor => Some(self.alive),
            Role::Police | Role::CrazyPolice | Role::Thug | Role::Psychologist => {
                Some(self.alive - seat)
            }
            Role::Reporter => (!self.spent.contains(seat)).then_some(self.alive - seat),
            Role::Mayor | Role::Jester | Role::Detective | Role::Citizen => None,
        }
    }

    pub(crate) fn resolve_night(&mut self, night: &Night, step: &mut Step) {
        self.record_choices(night, step);
        let (mut protected, mut scooped) = (Seats::NONE, Seats::NONE);
        for (seat, target) in night.picks.made_by(self.alive) {
            let mut report = |mafia| {
                let finding = Event::Investigation { target: self.roster.id(target), mafia };
                step.tell(Audience::only(seat), finding);
            };
            match self.role(seat) {
                Role::Doctor => protected.insert(target),
                Role::Police => report(self.mafia.contains(target)),
                Role::CrazyPolice => report(self.deal.imagines_mafia(seat, target)),
                Role::Reporter => {
                    scooped.insert(target);
                    self.spent.insert(seat);
                }
                Role::Thug => self.day.muted.insert(target),
                Role::Psychologist => self.day.watching.set(seat, Some(target)),
                Role::Mafia | Role::Mayor | Role::Jester | Role::Detective | Role::Citizen => {}
            }
        }
        self.attack(night.pointer.filter(|_| !self.mission_failed), protected, step);
        // In the targets' order and once each, which says nothing of who the reporters are.
        for target in scooped.iter() {
            self.published.insert(target);
            let role = self.role(target);
            step.tell_everyone(Event::Scoop { target: self.roster.id(target), role });
        }
    }

    fn attack(&mut self, target: Option<Seat>, protected: Seats, step: &mut Step) {
        match target {
            Some(victim) if !protected.contains(victim) => {
                step.tell_everyone(Event::Killed { player_id: self.roster.id(victim) });
                self.record_death(victim, step);
            }
            Some(saved) => {
                step.tell(Audience::NOBODY, Event::Saved { player_id: self.roster.id(saved) });
                step.tell_everyone(Event::QuietNight);
            }
            None => step.tell_everyone(Event::QuietNight),
        }
    }

    fn record_choices(&self, night: &Night, step: &mut Step) {
        let choice = |(seat, target)| NightChoice {
            player_id: self.roster.id(seat),
            target: self.roster.id(target),
        };
        let record = Event::NightChoices {
            attacked: night.pointer.map(|target| self.roster.id(target)),
            choices: night.picks.made_by(self.alive).map(choice).collect(),
        };
        step.tell(Audience::NOBODY, record);
    }
}
