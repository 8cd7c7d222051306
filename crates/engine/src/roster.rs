use std::{ops::Index, sync::Arc};

use madang_protocol::{Participant, PlayerId, Seat, Seats, Viewer, text};

/// Who sits where. It is public, and cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Roster {
    players: Arc<[Participant]>,
    labels: Arc<[String]>,
}

impl Roster {
    pub fn new(players: impl Into<Arc<[Participant]>>) -> Self {
        let players = players.into();
        Self { labels: labels(&players), players }
    }

    /// Humans with the ids `p0`, `p1` and so on, for examples, tests and simulations.
    pub fn numbered(players: usize) -> Self {
        let player = |index| Participant {
            player_id: format!("p{index}").into(),
            nickname: format!("Player {index}"),
            color: format!("#0000{index:02x}"),
            bot: false,
        };
        Self::new((0..players).map(player).collect::<Vec<_>>())
    }

    /// The same players, with `seats` played by bots.
    pub fn with_bots(&self, seats: Seats) -> Self {
        let player = |seat| Participant { bot: seats.contains(seat), ..self[seat].clone() };
        Self::new(self.seats().iter().map(player).collect::<Vec<_>>())
    }

    #[inline]
    pub fn players(&self) -> &[Participant] {
        &self.players
    }

    #[inline]
    pub fn seats(&self) -> Seats {
        Seats::all(self.players.len())
    }

    pub fn humans(&self) -> Seats {
        self.seats().iter().filter(|seat| !self[*seat].bot).collect()
    }

    pub fn bots(&self) -> Seats {
        self.seats() - self.humans()
    }

    #[inline]
    pub fn id(&self, seat: Seat) -> PlayerId {
        self[seat].player_id.clone()
    }

    /// What to call a player: their nickname, numbered as in `Sam #2` if another has it too.
    pub fn label(&self, seat: Seat) -> &str {
        &self.labels[seat.index()]
    }

    pub fn seat_of(&self, player_id: &PlayerId) -> Option<Seat> {
        Seat::all(self.players.len()).find(|seat| self[*seat].player_id == *player_id)
    }

    /// Whoever has no seat sees what a spectator sees.
    pub fn viewer(&self, player_id: &PlayerId) -> Viewer {
        self.seat_of(player_id).map_or(Viewer::Spectator, Viewer::Seat)
    }
}

/// Namesakes are numbered in seat order, passing over a number that would make another's nickname.
/// The web client does the same.
fn labels(players: &[Participant]) -> Arc<[String]> {
    let names: Vec<_> = players.iter().map(|player| text::fold(&player.nickname)).collect();
    let label = |(seat, name): (usize, &String)| {
        let nickname = &players[seat].nickname;
        let count = |among: &[String]| among.iter().filter(|it| *it == name).count();
        if count(&names) == 1 {
            return nickname.clone();
        }
        let mut free = (1..).filter(|number| !names.contains(&format!("{name} #{number}")));
        format!("{nickname} #{}", free.nth(count(&names[..seat])).unwrap_or(0))
    };
    names.iter().enumerate().map(label).collect()
}

impl Index<Seat> for Roster {
    type Output = Participant;

    #[inline]
    fn index(&self, seat: Seat) -> &Participant {
        &self.players[seat.index()]
    }
}
