//! Who may speak to whom. Speaking is one right, by voice and by chat alike.

use madang_engine::{ChannelCard, ChannelRights, text};
use madang_protocol::{Audience, Channel, Seat, Seats};

use crate::{
    Mafia,
    cast::Cast,
    roles::{Effect, Meeting, Passive},
    state::Phase,
};

/// The living mafia, at night.
pub const MAFIA: Channel = Channel::new("mafia");
/// Where a detective overhears [`MAFIA`]. It takes no chat of its own.
pub const WIRE: Channel = Channel::new("wire");
/// The living masons, at night.
pub const MASONS: Channel = Channel::new("masons");
/// The living of the cult, at night.
pub const CULT: Channel = Channel::new("cult");
/// The dead, and at night whoever hears them.
pub const GRAVE: Channel = Channel::new("grave");

pub(crate) const CARDS: &[ChannelCard] = &[
    ChannelCard { id: MAFIA, label: text("Mafia", "마피아"), secret: true, anonymous: false },
    ChannelCard { id: WIRE, label: text("Wiretap", "도청"), secret: true, anonymous: true },
    ChannelCard { id: GRAVE, label: text("Ghosts", "유령"), secret: true, anonymous: false },
    ChannelCard { id: MASONS, label: text("Masons", "결사"), secret: true, anonymous: false },
    ChannelCard { id: CULT, label: text("Cult", "교단"), secret: true, anonymous: false },
];

impl Meeting {
    pub const fn channel(self) -> Channel {
        match self {
            Self::Mafia => MAFIA,
            Self::Masons => MASONS,
            Self::Cult => CULT,
        }
    }
}

/// Which channels a match has. It goes by the roles that could be in play, which are no secret, so
/// that a channel's opening or closing tells nothing.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ChannelPlan {
    /// In the order of `Meeting::ALL`.
    meetings: [bool; Meeting::ALL.len()],
    wire: bool,
    /// The dead cannot watch the meetings if they could take what they saw back to the living.
    dead_may_watch: bool,
}

impl ChannelPlan {
    pub fn of(cast: &Cast, has_narrator: bool) -> Self {
        let is_held = |channel: Meeting| {
            let recruits = |it: &Effect| matches!(it, Effect::Become { team: Some(team), .. } if team.meeting() == Some(channel));
            cast.could_have(Passive::Meets { channel }) || cast.could_do(recruits)
        };
        Self {
            meetings: std::array::from_fn(|index| is_held(Meeting::ALL[index])),
            wire: cast.could_have(Passive::Overhears {}),
            dead_may_watch: !has_narrator
                && !cast.could_have(Passive::HearsDead {})
                && !cast.could_do(|it| *it == Effect::Revive {}),
        }
    }
}

impl Mafia {
    pub(crate) fn open_channels(&self) -> impl Iterator<Item = ChannelRights> {
        let meetings = Meeting::ALL.iter().filter_map(|it| self.meeting(*it));
        let all = [self.table()].into_iter().chain(meetings).chain(self.wire()).chain(self.grave());
        let is_over = matches!(self.phase, Phase::Ended(_));
        all.map(move |it| self.narrator.as_ref().map_or(it, |own| own.apply_to(it, is_over)))
    }

    pub(crate) fn chat_channels(&self, seat: Seat) -> Vec<Channel> {
        self.open_channels().filter(|it| it.may_chat(seat)).map(|it| it.channel).collect()
    }

    /// Who has the floor alone. The narrator's word goes before the rules'.
    pub(crate) fn speaker(&self) -> Option<Seat> {
        self.given_floor().or(self.floor().map(|floor| floor.speaker))
    }

    fn given_floor(&self) -> Option<Seat> {
        self.narrator.as_ref()?.floor.filter(|seat| self.seated.contains(*seat))
    }

    pub(crate) fn muted_by_narrator(&self) -> Seats {
        let narrator = self.narrator.as_ref().filter(|_| !matches!(self.phase, Phase::Ended(_)));
        narrator.map_or(Seats::NONE, |it| it.muted)
    }

    /// The speaker, if their fouls have cost them this speech.
    pub(crate) fn silent_speaker(&self) -> Seats {
        self.floor().filter(|it| it.is_silent).map(|it| it.speaker).into_iter().collect()
    }

    /// It stays open at night, with no senders, so that nobody has to join it again at dawn.
    pub(crate) fn table(&self) -> ChannelRights {
        let speaker = Seats::from_iter(self.speaker());
        let (camera, voice) = match self.phase {
            Phase::Night(_) => (Seats::NONE, Seats::NONE),
            Phase::Ended(_) => (self.seated, self.seated),
            _ if self.given_floor().is_some() => (self.alive | speaker, speaker),
            Phase::Trial(trial) if self.rules().accused_only_speaks => {
                (self.alive, trial.accused.into())
            }
            Phase::Discussion { .. } => (self.alive, self.alive - self.muted()),
            _ if self.rules().speeches => {
                (self.alive | speaker, speaker - self.muted() - self.silent_speaker())
            }
            _ => (self.alive, self.alive - self.muted()),
        };
        let voice = voice | (self.fouls.interjecting() & self.alive);
        let audience = Audience { seats: self.seated, spectators: true };
        ChannelRights { channel: Channel::Table, camera, voice, audience, overhears: None }
    }

    /// Under `blind_shot` the mafia meet only once.
    fn do_mafia_meet(&self) -> bool {
        !self.rules().blind_shot || self.is_only_meeting()
    }

    fn meeting(&self, meeting: Meeting) -> Option<ChannelRights> {
        let Phase::Night(_) = self.phase else { return None };
        let members = self.cast.meeting(meeting) & self.alive;
        let is_watched = self.rules().dead_see_all && self.channels.dead_may_watch;
        let audience = Audience::only(if is_watched { members | self.ghosts() } else { members });
        let is_held = self.channels.meetings[meeting as usize]
            && (meeting != Meeting::Mafia || self.do_mafia_meet());
        is_held.then(|| ChannelRights::open(meeting.channel(), members, audience))
    }

    /// It stays open when its last detective has left, or the mafia would learn the leaver's role.
    fn wire(&self) -> Option<ChannelRights> {
        let Phase::Night(_) = self.phase else { return None };
        (self.channels.wire && self.do_mafia_meet()).then(|| ChannelRights {
            channel: WIRE,
            camera: Seats::NONE,
            voice: self.living_mafia(),
            audience: Audience::only(self.cast.holders(Passive::Overhears {}) & self.seated),
            overhears: Some(MAFIA),
        })
    }

    fn grave(&self) -> Option<ChannelRights> {
        let ghosts = self.ghosts();
        let is_open = !ghosts.is_empty() && !matches!(self.phase, Phase::Ended(_));
        is_open.then(|| {
            let members = match self.phase {
                Phase::Night(_) => ghosts | (self.cast.holders(Passive::HearsDead {}) & self.alive),
                _ => ghosts,
            };
            ChannelRights::open(GRAVE, members, Audience::only(members))
        })
    }
}
