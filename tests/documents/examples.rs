//! Examples of the socket's frames. The server's come from the first moves of a real match.

use madang_engine::{Dice, Feed, Input, Match, Roster, log};
use madang_protocol::{
    Admits, CommandId, Cursor, Member, Millis, Participant, Room, RoomStatus, Seat, ServerFrame,
    Settings, Snapshot, Viewer, Visibility,
};
use rand::SeedableRng;
use serde_json::{Value, json};

const START: Millis = 1_790_000_000_000;
const PLAYERS: [(&str, &str, &str); 4] = [
    ("7kq2m9x4c1vbn8ty", "민지", "#e6553a"),
    ("a3h8w5n0ze6sd2jr", "Theo", "#3a8fe6"),
    ("p9c4f1t7bx0gm5vq", "Amara", "#3fb56b"),
    ("e2y6k8r3dn7w1hs0", "Yuki", "#b05ad9"),
];

pub fn hello() -> Value {
    json!({"type": "hello", "token": "eyJ0eXAiOiJKV1Qi…"})
}

/// One that any room accepts.
pub fn command() -> Value {
    json!({"id": "c-17", "type": "chat", "channel": "table", "text": "It was quiet. Too quiet."})
}

pub fn view() -> Value {
    let (_, game) = playing_room();
    game.view(Viewer::Seat(Seat::try_from(0).unwrap()), START).0
}

/// At least one of each type.
pub fn server_frames() -> Vec<Value> {
    let (room, mut game) = playing_room();
    let seat = Seat::try_from(0).unwrap();
    let viewer = Viewer::Seat(seat);
    let mut feed = Feed::open(&game, viewer, START);
    let mut frames = vec![json!(ServerFrame::Snapshot(Box::new(Snapshot {
        room: room.clone(),
        view: Some(game.view(viewer, START)),
        log: log::visible_to(game.log(), viewer),
    })))];
    let confirm = Input::Command { seat, command: json!({"type": "confirm"}) };
    for (input, now) in [(confirm, START + 2000), (Input::Deadline, game.next_deadline().unwrap())]
    {
        game.apply(&input, now).unwrap();
        frames.extend(feed.advance(&game, now));
    }
    let id = CommandId::of(command().as_object().unwrap()).unwrap();
    let others = [
        ServerFrame::Room { room: Box::new(room) },
        ServerFrame::Media {},
        ServerFrame::Cursor { player_id: PLAYERS[1].0.into(), at: Some(Cursor { x: 4, y: 2 }) },
        ServerFrame::Pong {},
        ServerFrame::Ack { id: id.clone() },
        ServerFrame::error(Some(id), Match::stale_phase()),
    ];
    frames.extend(others.map(|frame| json!(frame)));
    frames
}

fn playing_room() -> (Room, Match) {
    let mafia = madang_games::builtin().find("mafia").unwrap();
    let settings = mafia.quick_join_settings(None);
    let players = PLAYERS.map(|(id, nickname, color)| Participant {
        player_id: id.into(),
        nickname: nickname.to_owned(),
        color: color.to_owned(),
        bot: false,
    });
    let setup = mafia.setup(&settings, players.len()).unwrap();
    let deal = mafia.deal(&setup, players.len(), &mut Dice::seed_from_u64(1)).unwrap();
    let roster = Roster::new(players.clone());
    let game = mafia.begin("m8f2g7y0tk3cq9xn".into(), &setup, &deal, roster, START).unwrap();
    let member = |Participant { player_id, nickname, color, bot }| Member {
        player_id,
        nickname,
        color,
        bot,
        spectator: false,
        camera: true,
        microphone: true,
        verified: false,
        ready: false,
        muted: false,
        mute: None,
    };
    let room = Room {
        id: "r5d0w3hj6pz1ae4s".into(),
        name: "Friday night".to_owned(),
        game: mafia.id().to_owned(),
        effective_settings: Settings(mafia.plan_room(&settings).unwrap().effective_settings),
        rated: false,
        unrated_reason: None,
        settings: Settings(settings),
        status: RoomStatus::Playing,
        visibility: Visibility::Public,
        admits: Admits::Anyone,
        has_password: false,
        capacity: 8,
        host_id: Some(players[0].player_id.clone()),
        reservation: None,
        aborted: false,
        from_queue: false,
        presence: Default::default(),
        former_members: Vec::new(),
        your_mute: None,
        host_claim: None,
        invite_code: Some("k3x9tq7mw2".to_owned()),
        match_id: Some(game.id().clone()),
        members: players.map(member).into(),
    };
    (room, game)
}
