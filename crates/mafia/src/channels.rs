//! Who may speak to whom. Speaking is one right, by voice and by chat alike.

use madang_engine::{ChannelCard, ChannelRights, text};
use madang_protocol::{Audience, Channel, Seats};

use crate::{Mafia, Role, state::Phase};

/// The living mafia, at night.
pub const MAFIA: Channel = Channel::new("mafia");
/// Where a detective overhears [`MAFIA`]. It takes no chat of its own.
pub const WIRE: Channel = Channel::new("wire");
/// The dead.
pub const GRAVE: Channel = Channel::new("grave");

pub(crate) const CARDS: &[ChannelCard] = &[
    ChannelCard { id: MAFIA, label: text("Mafia", "마피아"), secret: true, anonymous: false },
    ChannelCard { id: WIRE, label: text("Wiretap", "도청"), secret: true, anonymous: true },
    ChannelCard { id: GRAVE, label: text("Ghosts", "유령"), secret: true, anonymous: false },
];

impl Mafia {
    pub(crate) fn open_channels(&self) -> impl Iterator<Item = ChannelRights> {
        [Some(self.table()), self.mafia_channel(), self.wire(), self.grave()].into_iter().flatten()
    }

    /// It stays open at night, with no senders, so that nobody has to join it again at dawn.
    fn table(&self) -> ChannelRights {
        let (camera, voice) = match self.phase {
            Phase::Night(_) => (Seats::NONE, Seats::NONE),
            Phase::Trial(trial) if self.rules().accused_only_speaks => {
                (self.alive, trial.accused.into())
            }
            Phase::Ended(_) => (self.seated, self.seated),
            _ => (self.alive, self.alive - self.muted()),
        };
        let audience = Audience { seats: self.seated, spectators: true };
        ChannelRights { channel: Channel::Table, camera, voice, audience, overhears: None }
    }

    fn mafia_channel(&self) -> Option<ChannelRights> {
        let Phase::Night(_) = self.phase else { return None };
        let mafia = self.living_mafia();
        let onlookers = if self.rules().dead_see_all { self.ghosts() } else { Seats::NONE };
        Some(ChannelRights::open(MAFIA, mafia, Audience::only(mafia | onlookers)))
    }

    /// It stays open when its last detective has left, or the mafia would learn the leaver's role.
    fn wire(&self) -> Option<ChannelRights> {
        let Phase::Night(_) = self.phase else { return None };
        let detectives = self.deal.holders(Role::Detective);
        (!detectives.is_empty()).then(|| ChannelRights {
            channel: WIRE,
            camera: Seats::NONE,
            voice: self.living_mafia(),
            audience: Audience::only(detectives & self.seated),
            overhears: Some(MAFIA),
        })
    }

    fn grave(&self) -> Option<ChannelRights> {
        let ghosts = self.ghosts();
        let is_open = !ghosts.is_empty() && !matches!(self.phase, Phase::Ended(_));
        is_open.then(|| ChannelRights::open(GRAVE, ghosts, Audience::only(ghosts)))
    }
}
