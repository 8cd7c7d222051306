//! How a view is patched.

use crate::{BoardView, Rival, RivalBoard, View};

madang_engine::diff_by_field! {
    View { whole: [mode, practice, daily, watching, lives, hint, result], inside: [board, rivals, rival_boards] }
    BoardView {
        whole: [width, height, mines, mines_left, state, elapsed_ms, frozen_until_at, start],
        inside: [rows],
    }
    Rival { whole: [player_id, nickname, opened, state] }
    RivalBoard { whole: [player_id], inside: [rows] }
}
