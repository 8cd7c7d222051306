//! What counts for a profile, and what does not.

use super::*;

const EIGHT: [&str; 8] = ["p0", "p1", "p2", "p3", "p4", "p5", "p6", "p7"];

async fn rig() -> Rig {
    Rig::new(Backend::Sqlite).await
}

#[tokio::test]
async fn a_profile_counts_wins_roles_and_streaks_and_has_each_trophy_once() {
    let rig = rig().await;
    let as_doctor = ["p3", "p1", "p2", "p0", "p4", "p5", "p6", "p7"];
    rig.take_in(&[
        made_up::mafia("m1", 1, &EIGHT, "mafia"),
        made_up::mafia("m2", 2, &EIGHT, "mafia"),
        made_up::mafia("m3", 3, &as_doctor, "town"),
        made_up::mafia("m4", 4, &as_doctor, "jester"),
    ])
    .await;
    rig.take_in(&[made_up::mafia("m5", 5, &EIGHT, "mafia")]).await;

    let profile = rig.profile("p0", false).await;

    let roles = json!([
        {"role": "doctor", "played": 2, "won": 1}, {"role": "mafia", "played": 3, "won": 3},
    ]);
    assert_eq!(
        profile["stats"],
        json!([{"game": "mafia", "played": 5, "won": 4, "streak": 1, "best_streak": 3,
                "roles": roles, "best_times": [], "daily_streak": {"current": 0, "best": 0}}])
    );
    let earned = |id, at| json!({"id": id, "match_id": format!("m{at}"), "earned_at": at});
    assert_eq!(
        profile["trophies"],
        json!([
            earned("mafia-first-match", 1),
            earned("mafia-mafia-win", 1),
            earned("mafia-flawless", 1),
            earned("mafia-streak", 3),
            earned("mafia-town-win", 3),
        ])
    );
    assert_eq!(profile["ratings"][0]["matches"], 5);
    assert!(profile["ratings"][0]["uncertainty"].as_i64().unwrap() < 200);
}

#[tokio::test]
async fn a_bot_keeps_a_match_unrated_and_an_abandoned_one_counts_for_nothing() {
    let rig = rig().await;
    let [mut with_a_bot, mut abandoned] =
        ["m1", "m2"].map(|id| made_up::mafia(id, 1, &EIGHT, "mafia"));
    with_a_bot.start.players[7].bot = true;
    abandoned.outcome.abandoned = true;

    rig.take_in(&[with_a_bot, abandoned]).await;

    let profile = rig.profile("p0", false).await;
    assert_eq!((&profile["ratings"], &profile["stats"][0]["played"]), (&json!([]), &json!(1)));
    assert_eq!(rig.profile("p7", false).await["stats"], json!([]));
}

#[tokio::test]
async fn whoever_leaves_alive_loses_points_though_their_team_wins() {
    let rig = rig().await;
    let mut result = made_up::mafia("m1", 1, &EIGHT, "town");
    (result.outcome.seats[7].won, result.outcome.seats[7].left) = (false, true);

    rig.take_in(&[result]).await;

    for (seat, player) in EIGHT.into_iter().enumerate() {
        let rating = rig.profile(player, false).await["ratings"][0]["value"].as_i64().unwrap();
        assert_eq!(
            (rating - 1500).signum(),
            if (3..7).contains(&seat) { 1 } else { -1 },
            "{player}"
        );
    }
}

#[tokio::test]
async fn a_private_match_is_named_only_to_its_player() {
    let rig = rig().await;
    let mut result = made_up::mafia("m1", 1, &EIGHT, "town");
    result.start.private = true;

    rig.take_in(&[result]).await;

    assert_eq!(rig.profile("p0", true).await["trophies"][0]["match_id"], "m1");
    let rows = rig.rows(&rig.list("mafia", Period::All).await).await;
    let public = json!([rig.profile("p0", false).await, rows]).to_string();
    assert!(rows.len() == 8 && !public.contains("m1"), "{public}");
}
