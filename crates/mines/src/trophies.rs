//! Minesweeper's leaderboards and trophies. The facts that the goals name are counted in `score`.

use madang_engine::{Board, BoardKind, Goal, Text, Trophy, text};

pub(crate) const BATTLE_BOARD: &str = "mines-battle";

const fn fastest(id: &'static str, name: Text) -> Board {
    Board { id, kind: BoardKind::Time, name }
}

pub(crate) const DAILY_BOARD: Board = fastest("mines-daily", text("Daily board", "오늘의 판"));

pub(crate) const BOARDS: &[Board] = &[
    Board { id: BATTLE_BOARD, kind: BoardKind::Rating, name: text("Battle", "대전") },
    fastest("mines-beginner", text("Beginner", "초급")),
    fastest("mines-intermediate", text("Intermediate", "중급")),
    fastest("mines-expert", text("Expert", "고급")),
    fastest("mines-beginner-no-guess", text("Beginner, no guessing", "초급, 찍기 없음")),
    fastest("mines-intermediate-no-guess", text("Intermediate, no guessing", "중급, 찍기 없음")),
    fastest("mines-expert-no-guess", text("Expert, no guessing", "고급, 찍기 없음")),
];

pub(crate) const TROPHIES: &[Trophy] = &[
    Trophy {
        id: "mines-first-clear",
        goal: Goal::Total("clears", 1),
        name: text("All Clear", "이상 무"),
        description: text("Clear a board on your own.", "혼자서 판을 깨세요."),
    },
    Trophy {
        id: "mines-hundred-clears",
        goal: Goal::Total("ranked_clears", 100),
        name: text("Sapper", "공병"),
        description: text("Win 100 ranked solo games.", "순위에 오르는 판을 100번 깨세요."),
    },
    Trophy {
        id: "mines-streak",
        goal: Goal::WonInARow(5),
        name: text("Steady Hands", "침착한 손"),
        description: text(
            "Win 5 games of Minesweeper in a row.",
            "지뢰찾기에서 5번 연속으로 이기세요.",
        ),
    },
    Trophy {
        id: "mines-intermediate-clear",
        goal: Goal::Total("ranked_intermediate", 1),
        name: text("Moving Up", "한 단계 위로"),
        description: text("Set a time on the intermediate board.", "중급에서 기록을 세우세요."),
    },
    Trophy {
        id: "mines-expert-clear",
        goal: Goal::Total("ranked_expert", 1),
        name: text("Ninety-Nine", "아흔아홉"),
        description: text("Set a time on the expert board.", "고급에서 기록을 세우세요."),
    },
    Trophy {
        id: "mines-no-guess-clear",
        goal: Goal::Total("ranked_no_guess", 1),
        name: text("Pure Logic", "오직 논리"),
        description: text("Set a time on a no-guess board.", "찍기 없는 판에서 기록을 세우세요."),
    },
    Trophy {
        id: "mines-no-flags",
        goal: Goal::Total("ranked_without_marks", 1),
        name: text("All in the Head", "깃발은 사치"),
        description: text(
            "Set a time without marking a cell.",
            "아무 칸에도 표시하지 않고 기록을 세우세요.",
        ),
    },
    Trophy {
        id: "mines-ten-seconds",
        goal: Goal::Total("ranked_under_ten_seconds", 1),
        name: text("Blink", "눈 깜짝할 새"),
        description: text("Set a time under 10 seconds.", "10초 미만의 기록을 세우세요."),
    },
    Trophy {
        id: "mines-battle-win",
        goal: Goal::Total("battles_won", 1),
        name: text("First Across", "선두"),
        description: text("Win a battle.", "대전에서 이기세요."),
    },
    Trophy {
        id: "mines-comeback",
        goal: Goal::Total("battles_won_after_a_mine", 1),
        name: text("Thawed Out", "역전승"),
        description: text("Win a battle after hitting a mine.", "지뢰를 밟고도 대전에서 이기세요."),
    },
];
