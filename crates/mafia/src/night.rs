//! The night's choices, until they are resolved at dawn.

use madang_protocol::{Audience, Seat, Seats};

use crate::{
    Event, Mafia, MinigameKind, NightChoice, Step,
    cast::Cast,
    resolve::{Aim, Choice},
    roles::{Meeting, Name, Trigger},
};

#[derive(Debug, Clone)]
pub(crate) struct Night {
    selections: Vec<Selection>,
    /// The mafia's one shared pick for the morning.
    pub minigame: Option<MinigameKind>,
    /// What others are shown until dawn: only those with a power have a reason to come and go.
    pub connected_at_dusk: Seats,
}

#[derive(Debug, Clone, Copy)]
struct Selection {
    owner: Owner,
    /// By whoever last moved it.
    choice: Choice,
    /// Who has made this selection since it last moved.
    backers: Seats,
}

/// Who has a selection, and for which ability.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Owner {
    Player(Seat, usize),
    Meeting(Meeting, Name),
}

impl Owner {
    fn of(cast: &Cast, seat: Seat, index: usize) -> Self {
        let own = cast.of(seat);
        match (own.meeting(), own.card.abilities.get(index)) {
            (Some(meeting), Some(it)) if it.limits.shared => Self::Meeting(meeting, it.id),
            _ => Self::Player(seat, index),
        }
    }
}

impl Night {
    pub fn new(connected: Seats) -> Self {
        Self { selections: Vec::new(), minigame: None, connected_at_dusk: connected }
    }

    fn find(&self, cast: &Cast, seat: Seat, ability: usize) -> Option<&Selection> {
        let owner = Owner::of(cast, seat, ability);
        self.selections.iter().find(|it| it.owner == owner)
    }

    pub fn aim(&self, cast: &Cast, seat: Seat, ability: usize) -> Option<Aim> {
        self.find(cast, seat, ability).map(|it| it.choice.aim)
    }

    /// Who agrees on a shared selection.
    pub fn backers(&self, cast: &Cast, seat: Seat, ability: usize) -> Seats {
        let shared = self.find(cast, seat, ability).filter(|it| it.is_shared());
        shared.map_or(Seats::NONE, |it| it.backers)
    }

    /// The target of the first night ability of `seat`.
    pub fn first_target(&self, cast: &Cast, seat: Seat) -> Option<Seat> {
        let (index, _) = cast.of(seat).abilities().find(|(_, it)| it.trigger == Trigger::Night)?;
        self.aim(cast, seat, index).map(|aim| aim.first)
    }

    pub fn select(&mut self, cast: &Cast, seat: Seat, ability: usize, aim: Option<Aim>) {
        let owner = Owner::of(cast, seat, ability);
        let is_same = |it: &&mut Selection| it.owner == owner && Some(it.choice.aim) == aim;
        if let Some(same) = self.selections.iter_mut().find(is_same) {
            return same.backers.insert(seat);
        }
        self.selections.retain(|it| it.owner != owner);
        let choice = aim.map(|aim| Choice { seat, ability, aim });
        self.selections.extend(choice.map(|choice| Selection {
            owner,
            choice,
            backers: seat.into(),
        }));
    }

    /// Drops the selections by and of a player who has died. One that they shared stands.
    pub fn forget(&mut self, dead: Seat) {
        self.selections.retain_mut(|it| {
            it.backers.remove(dead);
            !it.choice.aim.seats().contains(dead) && (it.is_shared() || it.choice.seat != dead)
        });
    }

    /// Drops the selections that were to bring back a dead player who has left.
    pub fn forget_revivals(&mut self, cast: &Cast, leaver: Seat) {
        self.selections.retain(|Selection { choice, .. }| {
            let ability = &cast.of(choice.seat).card.abilities[choice.ability];
            !(choice.aim.seats().contains(leaver) && cast.seems_to_revive(choice.seat, ability))
        });
    }

    /// Drops what these players chose under roles that they no longer have.
    pub fn drop_choices_by(&mut self, changed: Seats) {
        self.selections.retain_mut(|it| {
            it.backers = it.backers - changed;
            !changed.contains(it.choice.seat)
        });
    }
}

impl Selection {
    const fn is_shared(&self) -> bool {
        matches!(self.owner, Owner::Meeting(..))
    }
}

impl Mafia {
    pub(crate) fn resolve_night(&mut self, night: &Night, step: &mut Step) {
        let mut selections = night.selections.clone();
        selections.sort_by_key(|it| (it.choice.seat, it.choice.ability));
        self.record_choices(&selections, step);

        let stands = |it: &Choice| {
            !self.is_lost_to_mission(it.seat, &self.cast.of(it.seat).card.abilities[it.ability])
        };
        let choices = Vec::from_iter(selections.iter().map(|it| it.choice).filter(stands));
        let report = self.resolver().night(&choices);
        self.announce(report, step);
    }

    fn record_choices(&self, selections: &[Selection], step: &mut Step) {
        let is_mafias = |it: &&Selection| matches!(it.owner, Owner::Meeting(Meeting::Mafia, _));
        let target = |it: &Selection| self.roster.id(it.choice.aim.first);
        let choice = |it: &Selection| NightChoice {
            player_id: self.roster.id(it.choice.seat),
            target: target(it),
        };
        let record = Event::NightChoices {
            attacked: selections.iter().find(is_mafias).map(target),
            choices: selections.iter().filter(|it| !is_mafias(it)).map(choice).collect(),
        };
        step.tell(Audience::NOBODY, record);
    }
}
