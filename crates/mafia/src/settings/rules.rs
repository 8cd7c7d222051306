//! The switches that presets differ by.

use madang_protocol::keyword_enum;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::read::{Within, present};
use crate::LAST_TURN;

keyword_enum! {
    /// What it takes to execute. `plurality`: more yes than no, unless more than half of those
    /// entitled abstain. `majority`: yes from more than half of the living.
    #[schema(as = MafiaTrialRule)]
    pub enum TrialRule { Plurality = "plurality", Majority = "majority" }
}

/// Declares each switch once, for both the complete set and a host's changes to it.
///
/// After `=` stands what a stored setup without the switch means: for a new switch, how the game
/// went before it. Never change that value.
macro_rules! switches {
    ($($(#[$meta:meta])* $name:ident: $type:ty = $absent:expr,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
        #[serde(default = "Rules::when_absent")]
        pub struct Rules {
            $(pub $name: $type,)+
        }

        impl Rules {
            const fn when_absent() -> Self {
                Self { $($name: $absent,)+ }
            }
        }

        /// Changes to the preset's rules. What is left out stays as the preset has it.
        #[derive(Debug, Clone, Copy, Default, Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        #[schema(as = MafiaRules)]
        pub struct RuleChanges {
            $($(#[$meta])* #[serde(default, deserialize_with = "present")] $name: Option<$type>,)+
        }

        impl RuleChanges {
            pub fn applied_to(self, usual: Rules) -> Rules {
                Rules { $($name: self.$name.unwrap_or(usual.$name),)+ }
            }
        }
    };
}

switches! {
    /// The match opens with a discussion that has no vote, in place of a night.
    #[schema(value_type = bool)]
    first_day: bool = false,
    /// Each day has a discussion before its vote.
    #[schema(value_type = bool)]
    discussion: bool = false,
    /// A vote on who stands trial counts only once it is confirmed.
    #[schema(value_type = bool)]
    votes_need_confirm: bool = false,
    /// Nobody is nominated if more than half of the living abstain.
    #[schema(value_type = bool)]
    nomination_quorum: bool = false,
    #[schema(value_type = TrialRule)]
    trial: TrialRule = TrialRule::Plurality,
    /// The accused has a verdict in their own trial.
    #[schema(value_type = bool)]
    accused_votes: bool = false,
    /// In a trial only the accused speaks, by voice or chat.
    #[schema(value_type = bool)]
    accused_only_speaks: bool = false,
    /// The mafia wins when this turn ends. Null for no cap.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 50)]
    turn_cap: Option<Within<1, LAST_TURN>> = None,
    /// The mafia may pick a minigame for the morning.
    #[schema(value_type = bool)]
    minigames: bool = false,
    /// The share of days from day 2, in percent, on which the mafia has a hidden mission.
    #[schema(value_type = u16, maximum = 100)]
    mission_chance: Within<0, 100> = Within::LEAST,
    /// The dead get the chat and video of every channel, from their death on.
    #[schema(value_type = bool)]
    dead_see_all: bool = false,
    /// A death publishes the player's role.
    #[schema(value_type = bool)]
    reveal_on_death: bool = false,
    /// Each player sees only their own vote and verdict, and then the totals.
    #[schema(value_type = bool)]
    secret_ballot: bool = false,
    /// Each living player has the floor alone in turn, and may nominate. The vote is among the
    /// nominees, and has no trial. Whoever dies of it or at night has last words.
    #[schema(value_type = bool)]
    speeches: bool = false,
    /// The mafia meet only on the first night, in which nobody acts. Later each shoots unseen, and
    /// they miss unless all pick the same player.
    #[schema(value_type = bool)]
    blind_shot: bool = false,
    /// With `speeches`, the same tie twice brings a vote on removing all of the tied.
    #[schema(value_type = bool)]
    remove_all: bool = false,
    /// With `speeches`, the victim of the first shot names three suspects.
    #[schema(value_type = bool)]
    best_move: bool = false,
    /// A player who may not speak by day can buy 5 s with a foul.
    #[schema(value_type = bool)]
    interjections: bool = false,
    /// This many days and nights with no death are a draw. Null for no draw.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 50)]
    draw_after: Option<Within<1, LAST_TURN>> = None,
}
