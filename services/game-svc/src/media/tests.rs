use std::{collections::HashSet, convert::identity};

use madang_engine::{Dice, Input, Match, Roster};
use madang_media::Permission;
use madang_protocol::{
    Admits, Channel, Member, PlayerId, Room, RoomStatus, Seat, Settings, Visibility,
};
use rand::SeedableRng;
use serde_json::json;

use super::{
    MediaPlan,
    openvidu::epochs::{self, Enforcement, OUTSTANDING_PLAYERS},
    rights::{self, ChannelMembers, Rights},
};

const TABLE: Channel = Channel::Table;
const MAFIA: Channel = Channel::new("mafia");
const WIRE: Channel = Channel::new("wire");
const GRAVE: Channel = Channel::new("grave");

const ALL: Permission = Permission { camera: true, microphone: true, subscribe: true };
const MUTED: Permission = Permission { microphone: false, ..ALL };
const LISTEN: Permission = Permission { camera: false, ..MUTED };
const SPEAK: Permission = Permission { camera: false, microphone: true, subscribe: false };

const IN_PLACE: Enforcement = Enforcement { changes_in_place: true, breached: Vec::new() };

fn rights(rows: &[(Channel, &str, Permission)]) -> Rights {
    let mut rights = Rights::new();
    for &(channel, player, permission) in rows {
        let nobody = ChannelMembers::nobody(channel == WIRE);
        rights.entry(channel).or_insert(nobody).members.insert(player.into(), permission);
    }
    rights
}

/// The next plan, and who is told of it.
fn revise(plan: &MediaPlan, rights: Rights) -> (MediaPlan, String) {
    revise_with(&Enforcement::default(), plan, rights)
}

fn revise_with(enforcement: &Enforcement, plan: &MediaPlan, rights: Rights) -> (MediaPlan, String) {
    let (next, told) =
        epochs::revise(plan, rights, Some(&Roster::numbered(4)), enforcement).expect("a change");
    (next, told.iter().map(PlayerId::as_str).collect::<Vec<_>>().join(" "))
}

fn plan(rows: &[(Channel, &str, Permission)]) -> MediaPlan {
    revise(&MediaPlan::default(), rights(rows)).0
}

fn kept(before: &MediaPlan, after: &MediaPlan) -> Vec<Channel> {
    let is_kept = |epoch| before.rooms().any(|(_, old)| old.epoch == epoch);
    after.rooms().filter(|(_, room)| is_kept(room.epoch.clone())).map(|it| it.0).collect()
}

fn outstanding(plan: &MediaPlan) -> Vec<&str> {
    plan.rooms().flat_map(|(_, room)| room.outstanding.keys().map(PlayerId::as_str)).collect()
}

#[test]
fn the_same_rights_are_no_change_after_the_journal_too() {
    let rows = [(TABLE, "p0", ALL), (WIRE, "p0", SPEAK)];
    let plan = plan(&rows);
    let recovered: MediaPlan = serde_json::from_str(&json!(plan).to_string()).unwrap();

    assert_eq!(recovered, plan);
    assert_eq!(epochs::revise(&recovered, rights(&rows), None, &IN_PLACE), None);
    assert_eq!(epochs::revise(&MediaPlan::default(), Rights::new(), None, &IN_PLACE), None);
}

#[test]
fn with_no_change_in_place_a_room_is_replaced_exactly_when_somebody_loses_a_right() {
    for (case, had, has, is_kept, expected) in [
        ("comes", None, Some(ALL), true, "p1"),
        ("may speak again", Some(MUTED), Some(ALL), true, "p1"),
        ("is muted", Some(ALL), Some(MUTED), false, "p0 p1"),
        ("loses the camera", Some(MUTED), Some(LISTEN), false, "p0 p1"),
        ("trades ears for a voice", Some(LISTEN), Some(SPEAK), false, "p0 p1"),
        ("goes", Some(LISTEN), None, false, "p0 p1"),
    ] {
        let rows = |second: Option<Permission>| {
            let second = second.map(|permission| (TABLE, "p1", permission));
            [(TABLE, "p0", ALL)].into_iter().chain(second).collect::<Vec<_>>()
        };
        let before = plan(&rows(had));

        let (after, told) = revise(&before, rights(&rows(has)));

        assert_eq!((kept(&before, &after) == [TABLE], &*told), (is_kept, expected), "{case}");
    }
}

#[test]
fn the_table_changes_in_place_and_remembers_whose_tokens_allow_too_much() {
    let first = plan(&[(TABLE, "p0", ALL), (TABLE, "p1", ALL)]);
    let mut plan = first.clone();

    for (now, expected) in [
        (Some(MUTED), vec!["p1"]),
        (Some(LISTEN), vec!["p1"]),
        (Some(MUTED), vec!["p1"]),
        (Some(ALL), vec![]),
        (None, vec!["p1"]),
    ] {
        let second = now.map(|permission| (TABLE, "p1", permission));
        let rows: Vec<_> = [(TABLE, "p0", ALL)].into_iter().chain(second).collect();
        let (next, told) = revise_with(&IN_PLACE, &plan, rights(&rows));
        plan = serde_json::from_value(json!(next)).unwrap();

        assert_eq!((kept(&first, &plan), &*told), (vec![TABLE], "p1"), "{now:?}");
        assert_eq!(outstanding(&plan), expected, "{now:?}");
    }
}

#[test]
fn no_other_channel_changes_in_place() {
    for channel in [MAFIA, WIRE, GRAVE] {
        let with = |second| [(channel, "p0", ALL), (channel, "p1", second)];
        let before = plan(&with(ALL));

        let after = revise_with(&IN_PLACE, &before, rights(&with(LISTEN))).0;

        assert_eq!(kept(&before, &after), [], "{channel:?}");
    }
}

#[test]
fn a_breach_replaces_its_own_room_and_leaves_nothing_outstanding() {
    let with = |second| [(TABLE, "p0", ALL), (TABLE, "p1", second), (GRAVE, "p1", ALL)];
    let before = revise_with(&IN_PLACE, &plan(&with(ALL)), rights(&with(LISTEN))).0;
    let enforcement = Enforcement { breached: vec![TABLE], ..IN_PLACE };

    let (after, told) = revise_with(&enforcement, &before, rights(&with(LISTEN)));

    assert_eq!((kept(&before, &after), &*told), (vec![GRAVE], "p0 p1"));
    assert!(outstanding(&after).is_empty());
}

#[test]
fn a_stream_of_visitors_does_not_grow_the_plan_for_ever() {
    let first = plan(&[(TABLE, "visitor0", ALL)]);
    let mut plan = first.clone();

    for visitors in 1..=OUTSTANDING_PLAYERS + 1 {
        assert_eq!(kept(&first, &plan), [TABLE]);
        let visitor = format!("visitor{visitors}");
        plan = revise_with(&IN_PLACE, &plan, rights(&[(TABLE, &visitor, ALL)])).0;
    }

    assert_eq!((kept(&first, &plan), outstanding(&plan)), (vec![], vec![]));
}

#[test]
fn a_change_in_one_channel_is_told_to_nobody_outside_it() {
    let table = [(TABLE, "p0", LISTEN), (TABLE, "p1", LISTEN), (TABLE, "p2", LISTEN)];
    let with = |second| [&table[..], &[(MAFIA, "p0", ALL), (MAFIA, "p1", second)]].concat();
    let before = plan(&with(ALL));

    let (after, told) = revise(&before, rights(&with(LISTEN)));

    assert_eq!((kept(&before, &after), &*told), (vec![TABLE], "p0 p1"));
}

#[test]
fn a_leaver_replaces_the_same_rooms_whatever_their_role() {
    let mut night = vec![(WIRE, "p0", SPEAK), (WIRE, "p1", SPEAK), (WIRE, "p2", LISTEN)];
    night.extend(["p0", "p1"].map(|mafia| (MAFIA, mafia, ALL)));
    night.extend(["p0", "p1", "p2", "p3", "spectator"].map(|player| (TABLE, player, LISTEN)));
    let before = plan(&night);

    for (leaver, expected) in
        [("p0", vec![]), ("p2", vec![]), ("p3", vec![]), ("spectator", vec![MAFIA, WIRE])]
    {
        let rest: Vec<_> = night.iter().copied().filter(|row| row.1 != leaver).collect();

        assert_eq!(kept(&before, &revise(&before, rights(&rest)).0), expected, "{leaver}");
        let in_place = revise_with(&IN_PLACE, &before, rights(&rest)).0;
        assert_eq!(kept(&before, &in_place), [vec![TABLE], expected].concat(), "{leaver}");
    }
}

#[test]
fn no_epoch_comes_twice_even_when_the_plan_is_lost() {
    let night = [(TABLE, "p0", LISTEN), (MAFIA, "p0", ALL)];
    let first_night = plan(&night);
    let day = revise(&first_night, rights(&[(TABLE, "p0", ALL)])).0;
    let second_night = revise(&day, rights(&night)).0;

    let plans = [first_night, second_night, plan(&night)];

    let epochs: HashSet<_> =
        plans.iter().flat_map(MediaPlan::rooms).map(|it| &it.1.epoch).collect();
    assert_eq!(epochs.len(), 6);
}

#[test]
fn no_rights_make_an_empty_plan() {
    let before = plan(&[(TABLE, "p0", ALL), (GRAVE, "p1", ALL)]);

    let (after, told) = revise(&before, Rights::new());

    assert_eq!((before.rooms.is_empty(), after.rooms.is_empty(), &*told), (false, true, "p0 p1"));
}

#[test]
fn on_the_relay_only_those_whose_own_rights_change_are_told() {
    let night = [(MAFIA, "p0", ALL), (MAFIA, "p1", ALL), (WIRE, "p1", SPEAK), (WIRE, "p2", LISTEN)];
    let before = MediaPlan::default().with_rights(rights(&night)).unwrap().0;

    let (_, told) = before.with_rights(rights(&[night[0], night[3]])).unwrap();

    assert_eq!(told, ["p1".into()]);
    assert_eq!(before.with_rights(rights(&night)), None);
}

#[test]
fn a_plan_made_for_the_relay_gets_epochs_under_openvidu() {
    let rows = [(TABLE, "p0", ALL)];
    let relays = json!(MediaPlan::default().with_rights(rights(&rows)).unwrap().0);

    let (after, told) = revise(&serde_json::from_value(relays).unwrap(), rights(&rows));

    assert_eq!((after.rooms[&TABLE].epoch.len(), &*told), (20, "p0"));
}

#[test]
fn a_plan_that_the_first_release_stored_is_read_whole() {
    let stored = json!({"rooms": {"table": {
        "epoch": "0123456789abcdefghjk",
        "admitted": {"anonymous": false, "members": {"p0": MUTED}},
        "outstanding": {"p0": {"camera": true, "microphone": true, "subscribe": true}},
    }}});

    let plan: MediaPlan = serde_json::from_value(stored.clone()).unwrap();

    assert_eq!(json!(plan), stored);
    assert_eq!(epochs::revise(&plan, rights(&[(TABLE, "p0", MUTED)]), None, &IN_PLACE), None);
}

/// Five seats, of which `p4` is a bot's, and a spectator.
fn room() -> Room {
    let member = |id: &str| Member {
        player_id: id.into(),
        nickname: id.to_owned(),
        color: String::new(),
        bot: id == "p4",
        spectator: id == "spectator",
        camera: true,
        microphone: true,
        verified: false,
        ready: false,
        muted: false,
        mute: None,
    };
    Room {
        id: "room".into(),
        name: "Friday".to_owned(),
        game: "mafia".to_owned(),
        settings: Settings(json!({})),
        effective_settings: Settings(json!({})),
        rated: false,
        unrated_reason: None,
        status: RoomStatus::Waiting,
        visibility: Visibility::Public,
        admits: Admits::Anyone,
        has_password: false,
        capacity: 5,
        host_id: Some("p0".into()),
        reservation: None,
        aborted: false,
        from_queue: false,
        presence: Default::default(),
        former_members: Vec::new(),
        your_mute: None,
        host_claim: None,
        invite_code: None,
        match_id: None,
        members: ["p0", "p1", "p2", "p3", "p4", "spectator"].map(member).into(),
    }
}

/// The first night, with `p0` as the mafia.
fn night() -> Match {
    let game = madang_games::builtin().find("mafia").unwrap();
    let settings = json!({"preset": "octopus", "roles": {"mafia": 1, "citizen": 4}});
    let setup = game.setup(&settings, 5).unwrap();
    let mut deal = game.deal(&setup, 5, &mut Dice::seed_from_u64(0)).unwrap();
    deal["roles"] = json!(["mafia", "citizen", "citizen", "citizen", "citizen"]);
    let mut running = game.begin("match".into(), &setup, &deal, Roster::numbered(5), 0).unwrap();
    running.apply(&Input::Deadline, running.next_deadline().unwrap()).unwrap();
    running
}

#[test]
fn all_but_bots_share_the_table_while_waiting() {
    let expected = ["p0", "p1", "p2", "p3", "spectator"].map(|player| (TABLE, player, ALL));

    assert_eq!(rights::of(&room(), None, identity), rights(&expected));
}

#[test]
fn a_leaver_has_no_rights_and_a_member_who_was_taken_out_only_watches() {
    let (mut room, mut running) = (room(), night());
    room.members.retain(|member| member.player_id.as_str() != "p1");
    running.apply(&Input::Leave { seat: Seat::try_from(2).unwrap() }, 9_000).unwrap();

    let watching = ["p0", "p2", "p3", "spectator"];
    let mut expected = watching.map(|player| (TABLE, player, LISTEN)).to_vec();
    expected.push((MAFIA, "p0", ALL));
    assert_eq!(rights::of(&room, Some(&running), identity), rights(&expected));
}

#[test]
fn what_the_server_cannot_grant_is_left_out() {
    let senders_only = |wanted: Permission| if wanted.sends() { MUTED } else { Default::default() };

    assert_eq!(rights::of(&room(), Some(&night()), senders_only), rights(&[(MAFIA, "p0", MUTED)]));
}
