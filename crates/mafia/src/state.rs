use std::sync::Arc;

use madang_engine::Roster;
use madang_protocol::{PlayerId, Seat, Seats, keyword_enum};

use crate::{
    Deal, MinigameKind, Role, Setup, Team,
    cast::Cast,
    channels::ChannelPlan,
    clock::Clock,
    day::Day,
    ending::Ending,
    fouls::Fouls,
    minigame::MinigameState,
    narrator::Narrator,
    night::Night,
    picks::Picks,
    roles::{Counts, Meeting},
    settings::{Rules, Timer},
    sport::{Floor, Occasion, Sport},
    trial::Trial,
};

/// Each seat's nickname and colour, which every view shares rather than copies.
pub(crate) type Labels = Arc<[[Arc<str>; 2]]>;

/// One match of Mafia, secrets and all. Only its views and events may be shown.
#[derive(Debug, Clone)]
pub struct Mafia {
    pub(crate) setup: Setup,
    pub(crate) deal: Deal,
    /// The players. A narrator's seat comes after theirs, and is in none of the sets below.
    pub(crate) roster: Roster,
    pub(crate) narrator: Option<Narrator>,
    pub(crate) labels: Labels,
    pub(crate) humans: Seats,
    /// How many of each role were dealt, which every view shares.
    pub(crate) counts: Arc<Counts>,
    pub(crate) channels: ChannelPlan,

    pub(crate) cast: Cast,
    pub(crate) alive: Seats,
    /// Who has not left the room.
    pub(crate) seated: Seats,
    /// Who left while alive.
    pub(crate) forfeited: Seats,
    /// Who is not gone.
    pub(crate) connected: Seats,
    /// Those of them who are briefly away.
    pub(crate) away: Seats,
    /// In seat order, the true role as everyone was last told it.
    pub(crate) published: Vec<Option<Role>>,
    /// Who has a share in any win, by an execution.
    pub(crate) won_already: Seats,
    pub(crate) minigames_left: Vec<MinigameKind>,
    /// Empty outside the day.
    pub(crate) day: Day,
    /// Whether the latest day ended with its mission undone, which costs the mafia a kill.
    pub(crate) mission_failed: bool,
    pub(crate) sport: Sport,
    pub(crate) fouls: Fouls,
    /// How many days and nights in a row have ended with nobody dead.
    pub(crate) quiet_spell: u16,
    /// Who was alive when the latest of them ended.
    pub(crate) last_counted: Seats,

    /// 0 during the reveal.
    pub(crate) turn: u16,
    pub(crate) phase: Phase,
    pub(crate) phase_number: u32,
    /// The living who are done with this phase.
    pub(crate) confirmed: Seats,
    pub(crate) clock: Clock,
}

/// Each phase owns its choices, so none can stay over into the next.
#[derive(Debug, Clone)]
pub(crate) enum Phase {
    Reveal,
    Night(Night),
    Dawn {
        then_minigame: Option<MinigameKind>,
    },
    Minigame(MinigameState),
    Discussion {
        then_vote: bool,
    },
    Floor(Floor),
    Vote(Picks),
    /// The yes or no on all of the tied. Its `accused` is only the first of them.
    RemoveAll(Trial),
    Trial(Trial),
    /// The trial as it closed, and who had confirmed by then.
    Verdict {
        trial: Trial,
        locked: Seats,
    },
    Ended(Ending),
}

keyword_enum! {
    /// Where a match stands.
    #[schema(as = MafiaPhaseKind)]
    pub enum PhaseKind {
        Reveal = "reveal",
        Night = "night",
        Dawn = "dawn",
        Minigame = "minigame",
        Discussion = "discussion",
        Vote = "vote",
        Trial = "trial",
        Verdict = "verdict",
        Speech = "speech",
        TieSpeech = "tie_speech",
        RemoveAll = "remove_all",
        BestMove = "best_move",
        LastWords = "last_words",
        Ended = "ended",
    }
}

impl Phase {
    pub const fn kind(&self) -> PhaseKind {
        match self {
            Self::Reveal => PhaseKind::Reveal,
            Self::Night(_) => PhaseKind::Night,
            Self::Dawn { .. } => PhaseKind::Dawn,
            Self::Minigame(_) => PhaseKind::Minigame,
            Self::Discussion { .. } => PhaseKind::Discussion,
            Self::Floor(floor) => floor.occasion.kind(),
            Self::Vote(_) => PhaseKind::Vote,
            Self::RemoveAll(_) => PhaseKind::RemoveAll,
            Self::Trial(_) => PhaseKind::Trial,
            Self::Verdict { .. } => PhaseKind::Verdict,
            Self::Ended(_) => PhaseKind::Ended,
        }
    }

    pub const fn timer(&self) -> Option<Timer> {
        match self {
            Self::Reveal => Some(Timer::Reveal),
            Self::Night(_) => Some(Timer::Night),
            Self::Dawn { .. } => Some(Timer::Dawn),
            Self::Minigame(minigame) => Some(match minigame.kind {
                MinigameKind::Fishing => Timer::Fishing,
                MinigameKind::Shark => Timer::Shark,
            }),
            Self::Discussion { .. } => Some(Timer::Discussion),
            Self::Floor(floor) => Some(match floor.occasion {
                Occasion::Speech => Timer::Speech,
                Occasion::TieSpeech => Timer::TieSpeech,
                Occasion::BestMove => Timer::BestMove,
                Occasion::LastWords => Timer::LastWords,
            }),
            Self::Vote(_) | Self::RemoveAll(_) => Some(Timer::Vote),
            Self::Trial(_) => Some(Timer::Trial),
            Self::Verdict { .. } => Some(Timer::Verdict),
            Self::Ended(_) => None,
        }
    }

    pub const fn floor(&self) -> Option<Floor> {
        match self {
            Self::Floor(floor) => Some(*floor),
            _ => None,
        }
    }
}

impl Mafia {
    /// The true role of `seat`.
    pub fn role(&self, seat: Seat) -> Role {
        self.cast.of(seat).card.id
    }

    /// The team that `seat` is on now.
    pub fn team(&self, seat: Seat) -> Team {
        self.cast.of(seat).team
    }

    /// Makes the true role of `seat` public, and gives it.
    pub(crate) fn publish(&mut self, seat: Seat) -> Role {
        let role = self.role(seat);
        *self.published[seat.index()].insert(role)
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// Those who meet as the mafia. Their missions and minigames are not for a spy or a minion.
    pub(crate) fn living_mafia(&self) -> Seats {
        self.alive & self.cast.meeting(Meeting::Mafia)
    }

    /// The dead who are still in the room, and are among the other dead.
    pub(crate) fn ghosts(&self) -> Seats {
        self.seated - self.alive - self.narrators() - self.sport.yet_to_speak(&self.phase)
    }

    /// The ids of the players among `seats`.
    pub(crate) fn ids(&self, seats: Seats) -> Vec<PlayerId> {
        (seats & self.roster.seats()).iter().map(|seat| self.roster.id(seat)).collect()
    }

    /// The votes of `voters`, in halves.
    pub(crate) fn weight(&self, voters: Seats) -> usize {
        voters.iter().map(|seat| usize::from(self.cast.half_votes(seat))).sum()
    }

    /// Those of `seats` whom a quorum, a majority or a team's figure is taken of.
    pub(crate) fn present(&self, seats: Seats) -> Seats {
        if self.setup.is_version_1() { seats } else { seats & self.connected }
    }

    /// Whose vote counts if the vote closes now.
    pub(crate) fn counted_voters(&self) -> Seats {
        if self.rules().votes_need_confirm { self.confirmed } else { self.alive }
    }
}
