//! The night's choices, until they are resolved at dawn.

use madang_protocol::{Audience, Seat, Seats};

use crate::{
    Event, Mafia, MinigameKind, NightChoice, Step,
    cast::Cast,
    resolve::{Aim, Choice},
    roles::{Ability, Meeting, Name, Trigger},
    state::Phase,
};

#[derive(Debug, Clone)]
pub(crate) struct Night {
    selections: Vec<Selection>,
    /// The mafia's one shared pick for the morning.
    pub minigame: Option<MinigameKind>,
    /// What others are shown until dawn: only those with a power have a reason to come and go.
    pub connected_at_dusk: Seats,
    /// Whether each mafia aims alone what they would otherwise share.
    is_blind: bool,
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

impl Night {
    pub fn new(connected_at_dusk: Seats, is_blind: bool) -> Self {
        Self { selections: Vec::new(), minigame: None, connected_at_dusk, is_blind }
    }

    fn owner(&self, cast: &Cast, seat: Seat, index: usize) -> Owner {
        let own = cast.of(seat);
        match (own.meeting(), own.card.abilities.get(index)) {
            (Some(Meeting::Mafia), _) if self.is_blind => Owner::Player(seat, index),
            (Some(meeting), Some(it)) if it.limits.shared => Owner::Meeting(meeting, it.id),
            _ => Owner::Player(seat, index),
        }
    }

    fn find(&self, cast: &Cast, seat: Seat, ability: usize) -> Option<&Selection> {
        let owner = self.owner(cast, seat, ability);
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
        let owner = self.owner(cast, seat, ability);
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
        let (shots, mut selections): (Vec<_>, Vec<_>) = selections
            .into_iter()
            .partition(|it| self.is_blind_shot(it.choice.seat, self.ability_of(it.choice)));
        selections.extend(shots.iter().filter_map(|shot| self.agreed(shot, &shots)));
        self.record_choices(&[&shots[..], &selections[..]].concat(), step);

        let stands = |it: &Choice| !self.is_lost_to_mission(it.seat, self.ability_of(*it));
        let choices = Vec::from_iter(selections.iter().map(|it| it.choice).filter(stands));
        let report = self.resolver().night(&choices);
        self.announce(report, step);
    }

    fn ability_of(&self, choice: Choice) -> &Ability {
        &self.cast.of(choice.seat).card.abilities[choice.ability]
    }

    /// Whether this is the first night under `blind_shot`, in which the mafia meet and nobody acts.
    pub(crate) fn is_only_meeting(&self) -> bool {
        self.rules().blind_shot && self.night_number() <= 1 && matches!(self.phase, Phase::Night(_))
    }

    pub(crate) fn is_blind_shot(&self, seat: Seat, ability: &Ability) -> bool {
        self.rules().blind_shot
            && ability.limits.shared
            && self.cast.of(seat).meeting() == Some(Meeting::Mafia)
    }

    /// `shot` as the mafia's own, if all who have its ability aimed alike and it is the one that
    /// chance has carry it out.
    fn agreed(&self, shot: &Selection, shots: &[Selection]) -> Option<Selection> {
        let id = self.ability_of(shot.choice).id;
        let has_it = |seat: &Seat| {
            self.cast.of(*seat).abilities().any(|(_, it)| it.id == id && it.limits.shared)
        };
        let holders = Seats::from_iter(self.living_mafia().iter().filter(has_it));
        let alike = (shots.iter().map(|it| it.choice))
            .filter(|it| self.ability_of(*it).id == id && it.aim == shot.choice.aim);
        let backers = Seats::from_iter(alike.map(|it| it.seat));
        let shooter = holders.iter().min_by_key(|it| self.deal.roll([*it; 2], [self.turn, 0]));
        let owner = Owner::Meeting(Meeting::Mafia, id);
        (backers == holders && shooter == Some(shot.choice.seat)).then_some(Selection {
            owner,
            choice: shot.choice,
            backers,
        })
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
