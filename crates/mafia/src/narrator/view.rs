//! What everyone is shown of the narrator, and what only the narrator is shown.

use madang_protocol::{Channel, Millis, PlayerId, Seat, keyword_enum};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{AbilityView, Action, Mafia, Team, roles::Name};

keyword_enum! {
    /// What the narrator has done to the clock: nothing, `paused` it, left it still for an `untimed`
    /// phase, or gone, so that it is `waiting` for them.
    #[schema(as = MafiaClockState)]
    pub enum ClockState {
        Running = "running",
        Paused = "paused",
        Untimed = "untimed",
        Waiting = "waiting",
    }
}

/// Who runs the match.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaNarrator)]
pub struct NarratorView {
    pub player_id: PlayerId,
    #[schema(example = "민지")]
    pub nickname: String,
    #[schema(example = "#e6194b")]
    pub color: String,
    /// False once they have gone or left.
    pub connected: bool,
    pub clock: ClockState,
    /// While the clock stands still, the milliseconds that the phase will have once it runs.
    #[schema(required, value_type = Option<i64>)]
    pub time_left: Option<Millis>,
}

/// What only the narrator knows, and what they may do now.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaControls)]
pub struct Controls {
    /// Exactly the types of the narrator's command that you may send now.
    pub actions: Vec<Action>,
    /// Where you may chat now.
    pub channels: Vec<Channel>,
    /// In the order of the view's `players`, which has their true roles.
    pub players: Vec<PlayerSecrets>,
}

/// One player, as the narrator sees them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaPlayerSecrets)]
pub struct PlayerSecrets {
    pub player_id: PlayerId,
    pub team: Team,
    pub confirmed: bool,
    /// As they see them, with tonight's choices.
    pub abilities: Vec<AbilityView>,
    /// The marks that are on them.
    pub marks: Vec<Name>,
    /// Whom they die with.
    pub linked_to: Vec<PlayerId>,
    /// Whether you have muted them.
    pub muted: bool,
    /// Exactly those of your commands that would accept them as `player_id` now.
    pub open_to: Vec<Action>,
}

impl Mafia {
    pub(crate) fn narrator_view(&self) -> Option<NarratorView> {
        let narrator = self.narrator.as_ref()?;
        let own = &narrator.roster[narrator.seat];
        Some(NarratorView {
            player_id: own.player_id.clone(),
            nickname: own.nickname.clone(),
            color: own.color.clone(),
            connected: narrator.is_here(),
            clock: narrator.clock_state(),
            time_left: self.clock.time_held(),
        })
    }

    pub(crate) fn controls(&self, viewer: Seat) -> Option<Controls> {
        let narrator = self.seated_narrator().filter(|it| it.seat == viewer)?;
        let controls = Action::ALL.iter().copied().filter(|it| it.is_control());
        let offers = Vec::from_iter(
            controls.filter_map(|it| Some((it, self.permit_control(viewer, it).ok()?))),
        );
        let secrets = |seat: Seat| PlayerSecrets {
            player_id: self.roster.id(seat),
            team: self.team(seat),
            confirmed: self.confirmed.contains(seat),
            abilities: self.ability_views(seat),
            marks: self.cast.marks.iter().filter(|it| it.on == seat).map(|it| it.tag).collect(),
            linked_to: (self.cast.links.iter().filter(|link| link.seats.contains(seat)))
                .flat_map(|link| self.ids(link.seats - seat))
                .collect(),
            muted: narrator.muted.contains(seat),
            open_to: offers.iter().filter(|it| it.1.contains(seat)).map(|it| it.0).collect(),
        };
        Some(Controls {
            actions: offers.iter().map(|(action, _)| *action).collect(),
            channels: self.chat_channels(viewer),
            players: self.roster.seats().iter().map(secrets).collect(),
        })
    }
}
