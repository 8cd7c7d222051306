use madang_protocol::PlayerId;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    Acquittal, Action, ExplainedStep, Gesture, MinigameKind, NoNomination, NoVote, PhaseKind, Role,
    Roles, Team, Verdict, Vote,
    roles::{Name, Question, RoleDefinition},
};

/// Something that happened in Mafia. Everyone is told, unless its description says otherwise. A
/// narrator is told what is for the record too.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = MafiaEvent, example = json!({"type": "killed", "player_id": "7kq2m9x4c1vbn8ty"}))]
pub enum Event {
    /// A phase began. The events before it are what came of the last one.
    PhaseBegan {
        kind: PhaseKind,
        turn: u16,
        /// In a phase that is one player's turn to speak.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        speaker: Option<PlayerId>,
    },
    /// The roles in this match that come from its pack.
    PackUsed { roles: Vec<RoleDefinition> },
    /// A player died, other than by execution or leaving. The cause is not told.
    Killed { player_id: PlayerId },
    /// A dead player lives again.
    Revived { player_id: PlayerId },
    /// Nobody died in the night. A save and no attack look the same.
    QuietNight,
    /// What a police found. Only they are told.
    Investigation { target: PlayerId, mafia: bool },
    /// What any other inspection found. Only its maker is told.
    Finding(Finding),
    /// An inspection found nothing, and does not say why. Only its maker is told.
    NoResult { ability: Name },
    /// You have another role or team. Only you are told.
    RoleChanged { role: Role, team: Team },
    /// You and this player now die together. Only you are told.
    Linked { player_id: PlayerId },
    /// Someone has put a mark on you. Only you are told.
    Marked { tag: Name },
    /// An ability such as a reporter's published a player's true role.
    Scoop { target: PlayerId, role: Role },
    /// A player's true role was published by their own ability, or by death under `reveal_on_death`.
    RoleRevealed { player_id: PlayerId, role: Role },
    /// A player is silenced until the day ends.
    Muted { player_id: PlayerId },
    /// The mafia have a hidden mission today. Only the living mafia are told.
    MissionGiven { gesture: Gesture },
    /// One of the mafia has shown the gesture of their mission.
    MissionDone,
    /// The day ended with its mission undone, so nobody dies tonight. Only the living mafia are told.
    MissionFailed,
    /// The mafia have called a minigame.
    MinigameBegan { kind: MinigameKind },
    /// If the `mafia` won it, the day has no vote. A tie goes to the `town`.
    MinigameEnded { kind: MinigameKind, winner: Team },
    /// The votes that counted. Under `secret_ballot` it is for the record only.
    VotesCast { votes: Vec<Vote> },
    /// How many heads voted for each player who got a vote.
    VotesCounted { totals: Vec<VoteTotal> },
    /// A player is to stand trial.
    Nominated {
        player_id: PlayerId,
        /// There, as true, if heads alone would not have put them on trial.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        by_mayor: bool,
    },
    /// Nobody is to stand trial.
    NoNomination { reason: NoNomination },
    /// The verdicts that counted. Under `secret_ballot` it is for the record only.
    VerdictsCast { verdicts: Vec<Verdict> },
    /// The accused was put to death. `yes` and `no` count heads.
    Executed {
        player_id: PlayerId,
        yes: usize,
        no: usize,
        /// There, as true, if heads alone would have spared them.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        by_mayor: bool,
    },
    /// The accused goes free. `yes` and `no` count heads.
    Acquitted {
        player_id: PlayerId,
        yes: usize,
        no: usize,
        /// Left out in a match that began under 0.1.0.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        reason: Option<Acquittal>,
        /// With `no_quorum`, how many verdicts it takes. With `no_majority`, how many of `yes`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        needed: Option<usize>,
    },
    /// The accused left during their trial.
    TrialCancelled { player_id: PlayerId },
    /// A player left the room, or was taken out for being gone. If they were alive, they are now dead.
    Left { player_id: PlayerId },
    /// A speaker has nominated a player for the day's vote.
    PutForward { by: PlayerId, player_id: PlayerId },
    /// The day's vote is not held.
    NoVote { reason: NoVote },
    /// These nominees share the most votes. Unless it is `repeated`, they speak and the vote is held again.
    Tied { player_ids: Vec<PlayerId>, repeated: bool },
    /// Too few voted to remove all of the tied. Both numbers count heads.
    AllStay { yes: usize, needed: usize },
    /// The best move. Its points are in the result.
    SuspectsNamed { player_id: PlayerId, suspects: Vec<PlayerId> },
    /// A player has got a foul, and now has this many.
    Fouled { player_id: PlayerId, fouls: u8 },
    /// A player is dead of their fourth foul.
    Removed { player_id: PlayerId },
    /// The narrator has sent a command. What came of it follows.
    Narrated {
        act: Action,
        /// The command's own.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        player_id: Option<PlayerId>,
        /// With `extend`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        seconds: Option<u16>,
        /// With `mute`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        muted: Option<bool>,
    },
    /// The narrator has gone, or come back.
    NarratorPresence { connected: bool },
    /// The clock has waited for the narrator as long as it will, and runs again.
    ClockResumed,
    /// For the narrator only: an event that only these players were told.
    Told {
        player_ids: Vec<PlayerId>,
        #[schema(value_type = BTreeMap<String, Value>, example = json!({"type": "mission_failed"}))]
        event: Value,
    },
    /// For the record only: everyone's true role.
    Dealt {
        #[schema(value_type = BTreeMap<String, Role>)]
        roles: Roles,
    },
    /// For the record only: where the mafia's pointer rested, and what the others chose.
    NightChoices {
        #[schema(required)]
        attacked: Option<PlayerId>,
        choices: Vec<NightChoice>,
    },
    /// For the record only: what abilities did in a night, or at a moment of the day, and why.
    Explained { steps: Vec<ExplainedStep> },
    /// For the record only: a protection saved a player's life.
    Saved { player_id: PlayerId },
    /// For the record only: who did the mission.
    GestureShown { player_id: PlayerId },
    /// For the record only: how each player did in a minigame.
    MinigameScores { scores: Vec<Score> },
}

/// An inspection's answer, in the fields that its question has.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaFinding)]
pub struct Finding {
    pub ability: Name,
    pub what: Question,
    /// Whom you asked about. If you were redirected, the answer is about another.
    pub target: PlayerId,
    /// With `same_team`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<PlayerId>,
    /// With `tag`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<Name>,
    /// With `tag` and `same_team`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub yes: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// With `visits` and `visitors`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<PlayerId>>,
}

impl Finding {
    pub(crate) const fn of(ability: Name, what: Question, target: PlayerId) -> Self {
        Self {
            ability,
            what,
            target,
            second: None,
            tag: None,
            yes: None,
            team: None,
            role: None,
            players: None,
        }
    }
}

/// One player's clicks that counted, or the last number that they pressed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaScore)]
pub struct Score {
    pub player_id: PlayerId,
    #[schema(example = 27)]
    pub score: u16,
}

/// The votes that one player got.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaVoteTotal)]
pub struct VoteTotal {
    pub target: PlayerId,
    /// By heads: a mayor's counts as one here.
    #[schema(example = 3)]
    pub votes: usize,
}

/// On whom a player used their power.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaNightChoice)]
pub struct NightChoice {
    pub player_id: PlayerId,
    pub target: PlayerId,
}
