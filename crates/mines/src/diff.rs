//! How a view is patched.

use crate::{BoardView, Rival, View};

madang_engine::diff_by_field! {
    View { whole: [result], inside: [board, rivals] }
    BoardView {
        whole: [width, height, mines, mines_left, state, elapsed_ms, frozen_until_at],
        inside: [rows],
    }
    Rival { whole: [player_id, nickname, opened, state] }
}
