//! Who each player is now: their role and team, what they have used, and what has been done to them.

use std::sync::Arc;

use madang_protocol::{Seat, Seats};

use crate::{
    Deal,
    roles::{
        ABILITIES, Ability, Danger, Effect, Filter, Lasts, Meeting, Name, PASSIVES, Passive, Role,
        RoleDefinition, Team, Win, library,
    },
};

const USUAL_HALF_VOTES: u16 = 2;

#[derive(Debug, Clone)]
pub(crate) struct Cast {
    /// Every role that this match can come to have. It is public.
    pub in_play: Vec<Arc<RoleDefinition>>,
    /// In seat order.
    characters: Vec<Character>,
    /// Each meeting's members, living or dead, in the order of `Meeting::ALL`.
    meetings: [Seats; Meeting::ALL.len()],
    pub marks: Vec<Mark>,
    pub links: Vec<Link>,
    /// What lands in the next night.
    pub delayed: Vec<Attack>,
    /// The dead whose role stays hidden.
    pub cleaned: Seats,
}

#[derive(Debug, Clone)]
pub(crate) struct Character {
    pub card: Arc<RoleDefinition>,
    /// The card's, unless they have been converted.
    pub team: Team,
    /// By ability.
    pub usage: [Usage; ABILITIES],
    /// By passive: how much an immunity has stopped.
    stopped: [u16; PASSIVES],
}

/// What a player has done with one ability.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Usage {
    pub times: u16,
    /// The turn of its latest use, and who was chosen then.
    pub latest: Option<(u16, Seats)>,
    pub ever_chosen: Seats,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Mark {
    pub on: Seat,
    pub by: Seat,
    pub tag: Name,
    pub lasts: Lasts,
    pub gives: Option<Passive>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Link {
    pub seats: Seats,
    pub by: Seat,
}

/// Which ability of whom. It outlasts a change of role.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Source {
    pub actor: Seat,
    pub role: Role,
    pub ability: Name,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Attack {
    pub source: Source,
    pub target: Seat,
    pub piercing: bool,
    /// A guard's blow in return. It gets none itself, or two guards could fight for ever.
    pub is_return: bool,
}

impl Character {
    fn of(card: Arc<RoleDefinition>) -> Self {
        Self { team: card.team, card, usage: Default::default(), stopped: [0; PASSIVES] }
    }

    pub fn is_converted(&self) -> bool {
        self.team != self.card.team
    }

    pub fn meeting(&self) -> Option<Meeting> {
        if self.is_converted() { self.team.meeting() } else { self.card.meeting() }
    }

    pub fn win(&self) -> Win {
        if self.is_converted() { self.team.usual_win() } else { self.card.win() }
    }

    /// With their indexes. A convert has no part in what their old meeting shares.
    pub fn abilities(&self) -> impl Iterator<Item = (usize, &Ability)> {
        let all = self.card.abilities.iter().enumerate().take(ABILITIES);
        all.filter(|(_, ability)| !(ability.limits.shared && self.is_converted()))
    }

    pub fn uses_left(&self, index: usize) -> Option<u16> {
        let uses = self.card.abilities.get(index)?.limits.uses?;
        Some(uses.get().saturating_sub(self.usage[index].times))
    }
}

impl Cast {
    pub fn new(in_play: Vec<Arc<RoleDefinition>>, deal: &Deal, players: usize) -> Self {
        let character = |seat| Character::of(library::checked(&in_play, deal.role(seat)).clone());
        let mut cast = Self {
            characters: Seat::all(players).map(character).collect(),
            in_play,
            meetings: Default::default(),
            marks: Vec::new(),
            links: Vec::new(),
            delayed: Vec::new(),
            cleaned: Seats::NONE,
        };
        cast.seat_meetings();
        cast
    }

    pub fn of(&self, seat: Seat) -> &Character {
        &self.characters[seat.index()]
    }

    pub fn usage_mut(&mut self, seat: Seat, ability: usize) -> &mut Usage {
        &mut self.characters[seat.index()].usage[ability]
    }

    pub fn card(&self, role: Role) -> &Arc<RoleDefinition> {
        library::checked(&self.in_play, role)
    }

    pub fn those(&self, test: impl Fn(Seat) -> bool) -> Seats {
        Seat::all(self.characters.len()).filter(|seat| test(*seat)).collect()
    }

    pub fn team(&self, team: Team) -> Seats {
        self.those(|seat| self.of(seat).team == team)
    }

    pub fn meeting(&self, meeting: Meeting) -> Seats {
        self.meetings[meeting as usize]
    }

    /// Those whom `seat` meets, `seat` among them.
    pub fn allies(&self, seat: Seat) -> Seats {
        self.of(seat).meeting().map_or(Seats::NONE, |meeting| self.meeting(meeting))
    }

    pub fn set_role(&mut self, seat: Seat, role: Role) {
        self.characters[seat.index()] = Character::of(self.card(role).clone());
        self.seat_meetings();
    }

    pub fn set_team(&mut self, seat: Seat, team: Team) {
        self.characters[seat.index()].team = team;
        self.seat_meetings();
    }

    fn seat_meetings(&mut self) {
        for meeting in Meeting::ALL {
            self.meetings[*meeting as usize] =
                self.those(|seat| self.of(seat).meeting() == Some(*meeting));
        }
    }

    /// The role and the team that `seat` takes for their own.
    pub fn belief(&self, seat: Seat) -> (Role, Team) {
        let own = self.of(seat);
        let role = own.card.believed();
        let is_plain = own.is_converted() || role == own.card.id;
        (role, if is_plain { own.team } else { self.card(role).team })
    }

    /// Whether `seat` takes an ability of theirs for one that revives.
    pub fn seems_to_revive(&self, seat: Seat, ability: &Ability) -> bool {
        let believed = self.card(self.of(seat).card.believed());
        believed.abilities.iter().any(|it| it.id == ability.id && it.revives())
    }

    fn given(&self, seat: Seat) -> impl Iterator<Item = &Passive> {
        self.marks.iter().filter(move |mark| mark.on == seat).filter_map(|mark| mark.gives.as_ref())
    }

    fn passives(&self, seat: Seat) -> impl Iterator<Item = &Passive> {
        self.of(seat).card.passives.iter().chain(self.given(seat))
    }

    pub fn has(&self, seat: Seat, passive: Passive) -> bool {
        self.passives(seat).any(|it| *it == passive)
    }

    pub fn holders(&self, passive: Passive) -> Seats {
        self.those(|seat| self.has(seat, passive))
    }

    /// A mark outweighs the role. Of several marks the least holds, whichever came first.
    fn prevailing<T: Ord>(&self, seat: Seat, read: impl Fn(&Passive) -> Option<T>) -> Option<T> {
        let own = || self.of(seat).card.passives.iter().find_map(&read);
        self.given(seat).filter_map(&read).min().or_else(own)
    }

    pub fn half_votes(&self, seat: Seat) -> u16 {
        let weight = self.prevailing(seat, |passive| match passive {
            Passive::VoteWeight { half_votes } => Some(half_votes.get()),
            _ => None,
        });
        weight.unwrap_or(USUAL_HALF_VOTES)
    }

    /// The role and the team that an inspection finds.
    pub fn appearance(&self, seat: Seat) -> (&RoleDefinition, Team) {
        let disguise = self.prevailing(seat, |passive| match passive {
            Passive::AppearsAs { role } => Some(*role),
            _ => None,
        });
        match disguise.map(|role| self.card(role)) {
            Some(card) => (card, card.team),
            None => (&self.of(seat).card, self.of(seat).team),
        }
    }

    /// Whose roles `viewer` sees, besides their own.
    pub fn known_to(&self, viewer: Seat) -> Seats {
        let filters = self.of(viewer).card.passives.iter().filter_map(|passive| match passive {
            Passive::Knows { whom } => Some(self.passing(whom, viewer)),
            _ => None,
        });
        filters.fold(self.allies(viewer), |known, more| known | more) - viewer
    }

    /// Who has a mark with `tag`, made by `by` or else by anyone.
    pub fn marked(&self, tag: Name, by: Option<Seat>) -> Seats {
        let marks = self.marks.iter().filter(|it| it.tag == tag && by.is_none_or(|by| by == it.by));
        marks.map(|mark| mark.on).collect()
    }

    /// Who passes a test that belongs to the role of `owner`.
    pub fn passing(&self, filter: &Filter, owner: Seat) -> Seats {
        let tagged = filter.tag.map(|tag| (tag, self.marked(tag, None)));
        let marked = filter.mark.map(|tag| self.marked(tag, Some(owner)));
        self.those(|seat| {
            let it = self.of(seat);
            let passes = filter.team.is_none_or(|team| team == it.team)
                && filter.role.is_none_or(|role| role == it.card.id)
                && filter.meets.is_none_or(|meeting| self.meeting(meeting).contains(seat))
                && tagged.is_none_or(|(tag, by)| it.card.tags.contains(&tag) || by.contains(seat))
                && marked.is_none_or(|marked| marked.contains(seat));
            passes != filter.not
        })
    }

    fn covers(&self, seat: Seat, passive: &Passive, danger: Danger, by: Option<Seat>) -> bool {
        let is_from = |filter| by.is_some_and(|by| self.passing(filter, seat).contains(by));
        matches!(passive, Passive::Immune { to, from, .. }
            if *to == danger && from.as_ref().is_none_or(is_from))
    }

    /// By an immunity that is never used up.
    pub fn is_immune(&self, seat: Seat, danger: Danger, by: Option<Seat>) -> bool {
        self.passives(seat).any(|passive| {
            matches!(passive, Passive::Immune { times: None, .. })
                && self.covers(seat, passive, danger, by)
        })
    }

    /// Uses up one of a counted immunity, if any is left.
    pub fn spend_immunity(&mut self, seat: Seat, danger: Danger, by: Option<Seat>) -> bool {
        let own = self.of(seat);
        let found = own.card.passives.iter().zip(own.stopped).position(|(passive, stopped)| {
            matches!(passive, Passive::Immune { times: Some(times), .. } if stopped < times.get())
                && self.covers(seat, passive, danger, by)
        });
        found.inspect(|index| self.characters[seat.index()].stopped[*index] += 1).is_some()
    }

    /// Who has used an ability that has a limit of uses.
    pub fn spent(&self) -> Seats {
        self.those(|seat| {
            let own = self.of(seat);
            own.abilities().any(|(at, it)| it.limits.uses.is_some() && own.usage[at].times > 0)
        })
    }

    /// Takes off the marks that last no longer than `span`.
    pub fn expire(&mut self, span: Lasts) {
        self.marks.retain(|mark| mark.lasts > span);
    }

    /// Whether any role in play has `passive`. That is no secret.
    pub fn could_have(&self, passive: Passive) -> bool {
        self.in_play.iter().any(|card| card.passives.contains(&passive))
    }

    pub fn could_do(&self, test: impl Fn(&Effect) -> bool) -> bool {
        self.in_play.iter().flat_map(|card| card.effects()).any(test)
    }
}
