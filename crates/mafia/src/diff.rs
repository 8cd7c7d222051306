//! How a view is patched.

use crate::{AbilityView, Controls, Minigame, Player, PlayerSecrets, Verdict, View, Vote, You};

madang_engine::diff_by_field! {
    View {
        whole: [turn, deal, accused, speaker, interjecting, nominees, narrator, result],
        inside: [you, players, votes, verdicts, minigame, controls],
    }
    Controls { whole: [actions, channels], inside: [players] }
    PlayerSecrets {
        whole: [player_id, team, confirmed, marks, linked_to, muted, open_to],
        inside: [abilities],
    }
    You {
        whole: [
            player_id, role, team, alive, actions, targets, selection, selected_by, minigame_pick,
            minigames_left, confirmed, channels, mission, mission_failed, watching, allies,
        ],
        inside: [abilities],
    }
    AbilityView {
        whole: [id, name, trigger, count, shared, uses_left, targets, selection, second, used_on],
    }
    Player { whole: [player_id, nickname, color, alive, connected, muted, fouls, role] }
    Vote { whole: [voter, target, confirmed] }
    Verdict { whole: [voter, guilty, confirmed] }
    Minigame { whole: [kind, clicks, next], inside: [cells] }
}
