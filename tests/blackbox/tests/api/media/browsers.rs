//! What players' browsers do with their grants, and what must hold after each change.

use std::collections::{BTreeMap, BTreeSet};

use fake_openvidu::{FakeOpenVidu, Member, Version};
use madang_blackbox::{Json, Reply, Seat, Table, eventually, json};

pub async fn ask(table: &Table, seat: &Seat) -> Reply {
    seat.post(&format!("/play/{}/media", table.room_id), json!({})).await
}

/// How many `media` frames a seat has been sent, those in flight included.
pub async fn media_frames(seat: &Seat) -> usize {
    seat.socket.command(json!({"type": "confirm", "phase": "over"})).await;
    seat.socket.seen().frames_of("media").count()
}

/// Browsers that take every grant, and never give up a token or a connection.
pub struct Browsers<'a> {
    fake: &'a FakeOpenVidu,
    by_player: BTreeMap<String, Browser>,
    pub tokens: Vec<String>,
}

#[derive(Default)]
struct Browser {
    /// The latest grants, by media room.
    places: BTreeMap<String, String>,
    media_frames: Option<usize>,
    connections: Vec<Member>,
    /// What each token so far allows.
    tokens: Vec<Member>,
}

impl<'a> Browsers<'a> {
    pub fn new(fake: &'a FakeOpenVidu) -> Self {
        Self { fake, by_player: BTreeMap::new(), tokens: Vec::new() }
    }

    /// Joins with each of a seat's grants, unless it is inside that room already, and gives them in words.
    pub async fn join(&mut self, table: &Table, seat: &Seat) -> String {
        let media = ask(table, seat).await.expect_ok();
        assert_eq!(media["provider"], format!("openvidu{}", self.fake.version() as u8));
        let browser = self.by_player.entry(seat.id.clone()).or_default();
        browser.places.clear();
        for grant in media["grants"].list() {
            assert_eq!(grant["url"], format!("ws://{}", self.fake.address()));
            let member = self.fake.read(grant["token"].text()).expect("a token that works");
            let is_inside = |it: &Member| it.room == member.room && self.fake.is_connected(it);
            if self.fake.version() == Version::Two || !browser.connections.iter().any(is_inside) {
                browser.connections.push(self.fake.join(grant["token"].text()).expect("its room"));
            }
            let mut told: Vec<_> = grant["publish"].list().iter().map(Json::text).collect();
            told.extend((grant["subscribe"] == true).then_some("subscribe"));
            assert_eq!(allowed(&member), told, "the server allows what the grant says");
            assert!(member.identity == seat.id || !member.camera, "a sender goes by their id");
            assert!(
                grant["channel"] != "wire" || member.identity != seat.id,
                "`wire` names nobody"
            );

            let words = format!("{}: {}", grant["channel"].text(), told.join(" "));
            browser.places.insert(member.room.clone(), words);
            browser.tokens.push(member);
            self.tokens.push(grant["token"].text().to_owned());
        }
        let mut places: Vec<_> = browser.places.values().cloned().collect();
        places.sort();
        places.join(", ")
    }

    /// Checks that each seat has these grants, that exactly those whose grants changed were told,
    /// that no connection allows more, and no earlier token either, but at version 3's table.
    pub async fn expect(&mut self, table: &Table, grants: impl Fn(&Seat) -> &'static str) {
        for seat in table.present() {
            let before = self.by_player.get(&seat.id).map(|browser| browser.places.clone());
            assert_eq!(self.join(table, seat).await, grants(seat), "{}", seat.socket.view());

            let frames = media_frames(seat).await;
            let browser = self.by_player.get_mut(&seat.id).expect("a browser");
            if let Some(earlier) = browser.media_frames.replace(frames) {
                let changed = before.as_ref() != Some(&browser.places);
                assert_eq!(frames > earlier, changed, "{before:?} became {:?}", browser.places);
            }
        }
        for gone in table.seats.iter().filter(|seat| !seat.socket.is_open()) {
            self.by_player.entry(gone.id.clone()).or_default().places.clear();
        }
        self.expect_nothing_stale().await;
    }

    async fn expect_nothing_stale(&self) {
        let wanted = self.rooms();
        expect_rooms(self.fake, &wanted).await;
        let changes_in_place = self.fake.version() == Version::Three;
        let watched = self.room_of("table").filter(|_| changes_in_place);
        for Browser { places, connections, tokens, .. } in self.by_player.values() {
            for member in tokens.iter().filter(|member| wanted.contains(&member.room)) {
                let now = places.get(&member.room).map_or("", String::as_str);
                let is_within = allowed(member).iter().all(|right| now.contains(right));
                assert!(is_within || Some(&member.room) == watched.as_ref(), "{member:?}");
            }
            let is_as_granted = |member: Member| {
                let granted = places.get(&member.room).and_then(|it| it.split_once(": "));
                granted.is_some_and(|(_, rights)| rights == allowed(&member).join(" "))
            };
            let inside = || connections.iter().filter_map(|member| self.fake.now(member));
            let is_so = async || (!changes_in_place || inside().all(is_as_granted)).then_some(());
            eventually("each connection to have its grant's rights", is_so).await;
        }
    }

    /// The media room of a channel.
    pub fn room_of(&self, channel: &str) -> Option<String> {
        let mut places = self.by_player.values().flat_map(|browser| &browser.places);
        places.find(|(_, words)| words.starts_with(channel)).map(|(room, _)| room.clone())
    }

    /// How many times browsers have had to connect.
    pub fn connections(&self) -> usize {
        self.by_player.values().map(|browser| browser.connections.len()).sum()
    }

    pub fn rooms(&self) -> BTreeSet<String> {
        self.by_player.values().flat_map(|browser| browser.places.keys().cloned()).collect()
    }

    /// Counts `media` frames anew, for new sockets or after an outage.
    pub fn forget_frames(&mut self) {
        self.by_player.values_mut().for_each(|browser| browser.media_frames = None);
    }
}

pub fn allowed(member: &Member) -> Vec<&'static str> {
    let Member { camera, microphone, subscribe, .. } = *member;
    let rights = [("camera", camera), ("microphone", microphone), ("subscribe", subscribe)];
    rights.into_iter().filter_map(|(right, has)| has.then_some(right)).collect()
}

pub async fn expect_rooms(fake: &FakeOpenVidu, wanted: &BTreeSet<String>) {
    let is_so = async || fake.rooms().iter().eq(wanted).then_some(());
    eventually("the server to have only the rooms in use", is_so).await;
}
