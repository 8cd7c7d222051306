use serde_json::{Value, json};

use crate::table::*;

/// Closes the vote, and gives the accused's id or the reason why there is none.
fn close(table: &mut Table) -> Value {
    let accused = table.deadline().public()["accused"].take();
    match table.announced("no_nomination").pop() {
        Some(mut void) => {
            assert_eq!((table.phase().as_str(), accused), ("night", Value::Null));
            void["reason"].take()
        }
        None => {
            assert_eq!(table.announced("nominated").pop().unwrap()["player_id"], accused);
            accused
        }
    }
}

#[test]
fn the_sole_leader_is_nominated() {
    let rows: [(_, _, &[usize], &[usize], _); 10] = [
        ("nobody votes", true, &[], &[], "no_votes"),
        ("five of eight abstain", true, &[2, 3, 4], &[], "no_quorum"),
        ("the mayor is one head in the quorum", true, &[2, 3, MAYOR], &[], "no_quorum"),
        ("exactly half abstain", true, &[2, 3, 4], &[6], "p0"),
        ("level", true, &[2, 3], &[4, 6], "tie"),
        ("the mayor breaks a tie", true, &[2, 3], &[4, MAYOR], "p1"),
        ("the mayor is less than two", true, &[2, 3, 6], &[4, MAYOR], "p0"),
        ("one vote with no quorum rule", false, &[], &[2], "p1"),
        ("level with no quorum rule", false, &[3], &[2], "tie"),
        ("nobody votes with no quorum rule", false, &[], &[], "no_votes"),
    ];
    for (case, quorum, for_p0, for_p1, expected) in rows {
        let mut table = Table::with_rules(json!({"nomination_quorum": quorum})).at("vote");
        table.all_send(for_p0.to_vec(), select(0)).all_send(for_p1.to_vec(), select(1));
        assert_eq!(close(&mut table), expected, "{case}");
        let by_mayor = table.announced("nominated").iter().any(|it| it["by_mayor"] == true);
        assert_eq!(by_mayor, case == "the mayor breaks a tie", "{case}");
    }
}

#[test]
fn the_quorum_counts_the_living_only() {
    for (deaths, expected) in [(&[JESTER][..], "no_quorum"), (&[JESTER, REPORTER], "p0")] {
        let mut table = Table::octopus();
        for victim in deaths {
            table.kill(*victim);
        }
        table.skip_to("vote").all_send([2, 3, 4], select(0)).deadline();
        let void = table.announced("no_nomination").pop().map(|mut it| it["reason"].take());
        let accused = table.public()["accused"].take();
        assert_eq!(if accused.is_null() { void.unwrap() } else { accused }, expected);
    }
}

#[test]
fn an_unconfirmed_vote_counts_only_if_the_rules_allow() {
    for (need_confirm, expected) in [(false, "p0"), (true, "p1")] {
        let rules = json!({"votes_need_confirm": need_confirm, "nomination_quorum": false});
        let mut table = Table::with_rules(rules).at("vote");
        table.all_send([2, 3], select(0)).select(4, 1).confirm([4]);
        assert_eq!(close(&mut table), expected);
    }
}

#[test]
fn votes_are_public_as_they_change() {
    let mut table = Table::octopus().at("vote");
    table.select(2, 0).select(2, 1).select(3, 0).select(3, None).select(4, 0).confirm([4, 6]);
    assert_eq!(
        table.public()["votes"],
        json!([
            {"voter": "p2", "target": "p1", "confirmed": false},
            {"voter": "p4", "target": "p0", "confirmed": true},
            {"voter": "p6", "target": null, "confirmed": true},
        ])
    );
    assert_eq!(table.you(2)["selection"], "p1");
    assert_eq!(table.deadline().skip_to("vote").public()["votes"], json!([]));
}

#[test]
fn published_counts_are_by_heads() {
    let mut table = Table::octopus().at("vote");
    table.all_send([2, 3], select(0)).all_send([4, MAYOR], select(1)).deadline();
    let totals = json!([{"target": "p0", "votes": 2}, {"target": "p1", "votes": 2}]);
    assert_eq!(table.announced("votes_counted"), [json!({"totals": totals})]);
    assert_eq!(table.announced("votes_cast")[0]["votes"].as_array().unwrap().len(), 4);
}

#[test]
fn a_secret_ballot_shows_your_own_vote_and_then_the_totals() {
    let mut table = Table::with_rules(json!({"secret_ballot": true})).at("vote");
    table.all_send(2..6, select(0));
    assert_eq!(
        table.view(2)["votes"],
        json!([{"voter": "p2", "target": "p0", "confirmed": false}])
    );
    assert_eq!(table.view(0)["votes"], json!([]));
    assert_eq!(table.public()["votes"], json!([]));

    table.deadline();
    let totals = json!({"totals": [{"target": "p0", "votes": 4}]});
    assert_eq!(table.announced("votes_counted"), [totals]);
    assert_eq!((table.told(2, "votes_cast").len(), table.recorded("votes_cast").len()), (0, 1));
}
