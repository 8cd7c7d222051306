//! The shape of what a viewer is shown. `visibility` decides what goes into it.

use std::{collections::BTreeMap, sync::Arc};

use madang_protocol::{Channel, PlayerId, keyword_enum};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Action, BestMove, Controls, EndReason, NarratorView, Role, Team,
    roles::{Counts, Name, Trigger, Words},
};

/// Each player's true role.
pub type Roles = BTreeMap<PlayerId, Role>;

/// A match of Mafia, as one viewer may see it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaView)]
pub struct View {
    /// 0 during `reveal`. A turn begins at night, or with the opening discussion of `first_day`.
    #[schema(example = 2)]
    pub turn: u16,
    /// How many of each role were dealt.
    #[schema(value_type = BTreeMap<String, usize>, example = json!({"mafia": 1, "citizen": 3}))]
    pub deal: Arc<Counts>,
    /// Null for a spectator, and for a narrator who was dealt no role.
    #[schema(required)]
    pub you: Option<You>,
    /// In the order of the seats, which says nothing of roles.
    pub players: Vec<Player>,
    /// During `vote`, each player who has selected or confirmed. Under `secret_ballot`, only you.
    pub votes: Vec<Vote>,
    /// Who stands trial, during `trial` and `verdict`.
    #[schema(required)]
    pub accused: Option<PlayerId>,
    /// As `votes`, during `trial`, `verdict` and `remove_all`.
    pub verdicts: Vec<Verdict>,
    /// Who has the floor alone, by their turn or the narrator's word.
    #[schema(required)]
    pub speaker: Option<PlayerId>,
    /// Who is speaking out of turn.
    pub interjecting: Vec<PlayerId>,
    /// Under `rules.speeches`, today's in the order of nomination. After a tie, only the tied.
    pub nominees: Vec<PlayerId>,
    /// Null in a match that has none.
    #[schema(required)]
    pub narrator: Option<NarratorView>,
    /// Null unless you are the narrator.
    #[schema(required)]
    pub controls: Option<Controls>,
    /// Your own part in a minigame.
    #[schema(required)]
    pub minigame: Option<Minigame>,
    /// Null until the end.
    #[schema(required)]
    pub result: Option<FinalResult>,
}

/// What only you know, and what you may do now.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaYou)]
pub struct You {
    pub player_id: PlayerId,
    /// A crazy police reads `police` here, until their role is published.
    pub role: Role,
    pub team: Team,
    pub alive: bool,
    /// Exactly the types of game command that you may send now. For `chat`, see `channels`.
    pub actions: Vec<Action>,
    /// Exactly the ids that `select` would accept now without `ability`.
    pub targets: Vec<PlayerId>,
    /// Whom you have selected. For a mafia at night, the shared pointer.
    #[schema(required)]
    pub selection: Option<PlayerId>,
    /// For a living mafia at night, those of them who have selected the player under the pointer.
    pub selected_by: Vec<PlayerId>,
    /// For a living mafia at night, the minigame that they have picked for the morning.
    #[schema(required)]
    pub minigame_pick: Option<MinigameKind>,
    /// For a living mafia, the minigames that they can still pick.
    #[schema(required)]
    pub minigames_left: Option<Vec<MinigameKind>>,
    pub confirmed: bool,
    /// Where you may chat now.
    pub channels: Vec<Channel>,
    /// For a living mafia, the gesture of today's hidden mission, until it is done.
    #[schema(required)]
    pub mission: Option<Gesture>,
    /// For a living mafia at night, whether they may not kill because the day's mission failed.
    pub mission_failed: bool,
    /// For a psychologist, the living player whose emotions you may read today.
    #[schema(required)]
    pub watching: Option<PlayerId>,
    /// Those whom you meet at night, living or dead.
    pub allies: Vec<PlayerId>,
    /// What your role lets you choose, whether or not this is the time.
    pub abilities: Vec<AbilityView>,
}

/// One of your abilities, which `select` aims.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaOwnAbility)]
pub struct AbilityView {
    pub id: Name,
    pub name: Words,
    /// `night`, which acts at dawn, or `day`, which acts at once and at most once a day.
    pub trigger: Trigger,
    /// How many players it takes: with 2, `select` needs `second`.
    #[schema(example = 1)]
    pub count: usize,
    /// Whether your allies can move this choice too.
    pub shared: bool,
    /// Null if there is no limit.
    #[schema(required)]
    pub uses_left: Option<u16>,
    /// Exactly the ids that it would accept now. One that takes no aim lists only you.
    pub targets: Vec<PlayerId>,
    #[schema(required)]
    pub selection: Option<PlayerId>,
    #[schema(required)]
    pub second: Option<PlayerId>,
    /// Whom you have aimed it at before, whatever came of it.
    pub used_on: Vec<PlayerId>,
}

/// Someone who has a seat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaPlayer)]
pub struct Player {
    pub player_id: PlayerId,
    #[schema(value_type = String, example = "민지")]
    pub nickname: Arc<str>,
    #[schema(value_type = String, example = "#e6194b")]
    pub color: Arc<str>,
    pub alive: bool,
    /// At night, others see it as it was when the night began.
    pub connected: bool,
    /// Whether they are silenced: for the day, by the narrator, or for this speech by their fouls.
    pub muted: bool,
    #[schema(example = 0)]
    pub fouls: u8,
    /// Null unless you may know it.
    #[schema(required)]
    pub role: Option<Role>,
}

/// One player's vote on who stands trial.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaVote)]
pub struct Vote {
    pub voter: PlayerId,
    /// Null for a skip.
    #[schema(required)]
    pub target: Option<PlayerId>,
    pub confirmed: bool,
}

/// One player's say in a trial.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaVerdict)]
pub struct Verdict {
    pub voter: PlayerId,
    /// Null for a skip.
    #[schema(required)]
    pub guilty: Option<bool>,
    pub confirmed: bool,
}

/// How a match ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaResult, example = json!({
    "winner": "town", "reason": "mafia_eliminated", "roles": {"7kq2m9x4c1vbn8ty": "doctor"},
}))]
pub struct FinalResult {
    /// Null if nobody won.
    #[schema(required)]
    pub winner: Option<Team>,
    pub reason: EndReason,
    /// Each player's true role at the end, by id.
    #[schema(value_type = BTreeMap<String, Role>)]
    pub roles: Roles,
    /// Everyone who won. Left out in a match that began under 0.1.0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub winners: Option<Vec<PlayerId>>,
    /// There if one was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub best_move: Option<BestMove>,
}

/// Your own score in a minigame.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaMinigame)]
pub struct Minigame {
    pub kind: MinigameKind,
    /// In `fishing`, your clicks that have counted.
    #[schema(required)]
    pub clicks: Option<u16>,
    /// In `shark`, the number in each of your cells, or null where it is cleared.
    #[schema(required)]
    pub cells: Option<Vec<Option<u16>>>,
    /// In `shark`, the number to press.
    #[schema(required)]
    pub next: Option<u16>,
}

keyword_enum! {
    /// A contest between the teams for the day's vote.
    #[schema(as = MafiaMinigameKind)]
    pub enum MinigameKind { Fishing = "fishing", Shark = "shark" }
}

keyword_enum! {
    /// What a hidden mission asks a mafia to show to their camera.
    #[schema(as = MafiaGesture)]
    pub enum Gesture {
        ThumbUp = "thumb_up",
        ThumbDown = "thumb_down",
        Victory = "victory",
        PointingUp = "pointing_up",
        ClosedFist = "closed_fist",
        LoveYou = "love_you",
    }
}
