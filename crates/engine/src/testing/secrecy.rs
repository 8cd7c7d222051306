//! Plays two matches that differ only in what one viewer may not know, and compares all that the
//! viewer gets of them.

use std::ops::Range;

use madang_protocol::{
    CommandBody, LogEntry, Millis, Rejection, Seats, Viewer,
    json::{to_string, to_value},
};
use rand::RngExt;
use serde_json::{Value, json};

use super::{
    Failure, Scenario, Totals, for_each_seed,
    prepared::{NextStep, OPENING_TIME, PreparedMatch, any_seat, read},
};
use crate::{ChannelRights, Dice, Feed, Game, Input, Match, Submitted, log::visible_to};

/// What happens at one moment in each of the two worlds, if anything.
pub type Pair = [Option<Input>; 2];

type SetupOf<S> = <<S as Scenario>::Game as Game>::Setup;
type DealOf<S> = <<S as Scenario>::Game as Game>::Deal;
type DrawOf<S> = <<S as Scenario>::Game as Game>::Draw;

/// What a viewer may not know. Write it from the game's description, never from its views, or it
/// will share their leaks.
pub trait Secrets: Scenario {
    /// A deal that `viewer` must not be able to tell from `deal`. Each pair of worlds gets one call.
    fn other_deal(
        &mut self,
        setup: &SetupOf<Self>,
        deal: &DealOf<Self>,
        viewer: Viewer,
        dice: &mut Dice,
    ) -> DealOf<Self>;

    /// The second world's draw, where the first drew `draw` for `command`.
    fn other_draw(&mut self, draw: DrawOf<Self>, _command: &Value, _: &mut Dice) -> DrawOf<Self> {
        draw
    }

    /// The players' next moves, legal or not. One that `viewer` makes, or may know of, happens alike
    /// in both worlds. A hidden one may differ, or happen in one world only.
    fn any_moves(
        &mut self,
        worlds: [World<Self::Game>; 2],
        viewer: Viewer,
        now: Millis,
        dice: &mut Dice,
    ) -> Vec<Pair>;

    /// Whether the latest moment has rightly shown `viewer` different outcomes, such as another
    /// victim or the end of the match. If so, this pair of worlds is dropped.
    fn have_parted(&mut self, worlds: [World<Self::Game>; 2], viewer: Viewer) -> bool;
}

/// One of the two matches, secrets and all.
pub struct World<'a, G> {
    pub game: &'a G,
    pub hosted: &'a Match,
    /// What the latest moment added to the log, for any audience.
    pub news: &'a [LogEntry],
}

/// For each seed, picks a player or a spectator and plays two worlds side by side, on one clock.
///
/// Until the worlds part, that viewer must get the same frames, answers, presence and media rights at
/// every moment, and the same snapshot at the start and whenever anyone's connection changes.
pub fn compare_worlds<S: Secrets>(secrets: &mut S, seeds: Range<u64>) -> Result<Totals, Failure> {
    for_each_seed(seeds, |dice, totals| {
        let prepared = PreparedMatch::random(secrets, dice)?;
        let seat = any_seat(prepared.roster.humans(), dice).filter(|_| dice.random_ratio(7, 8));
        let viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
        let other =
            secrets.other_deal(&read(&prepared.setup)?, &read(&prepared.deal)?, viewer, dice);
        let open = |deal| prepared.begin::<S::Game>(deal).map(|hosted| Side::open(hosted, viewer));
        let sides = [open(&prepared.deal)?, open(&to_value(other))?];
        let mut twins =
            WorldPair { secrets: &mut *secrets, totals, sides, viewer, now: OPENING_TIME, dice };
        twins.play(&prepared).map_err(|fault| format!("{viewer:?} {fault}"))
    })
}

struct Side {
    hosted: Match,
    feed: Feed,
    /// The log's length before the latest moment.
    old_news: usize,
    /// Whether the latest moment had an accepted input here. A host sends frames only then.
    has_moved: bool,
}

impl Side {
    fn open(hosted: Match, viewer: Viewer) -> Self {
        Self {
            feed: Feed::open(&hosted, viewer, OPENING_TIME),
            hosted,
            old_news: 0,
            has_moved: false,
        }
    }

    fn frames(&mut self, now: Millis) -> String {
        let frames = if self.has_moved { self.feed.advance(&self.hosted, now) } else { Vec::new() };
        to_string(frames)
    }

    /// Applies `input`. `draw` is given the match's own draw, if it needs one, to swap or to note.
    fn apply(
        &mut self,
        input: &Input,
        now: Millis,
        dice: &mut Dice,
        draw: impl FnOnce(Value, &Value, &mut Dice) -> Value,
    ) -> Result<(), Rejection> {
        if let Input::Command { seat, command } = input {
            let body = CommandBody::Game(command.clone());
            let Submitted::NeedsDraw(job) = self.hosted.submit(*seat, &body, None, now)? else {
                return Ok(());
            };
            let draw = draw(job(dice)?, command, dice);
            self.hosted.apply(&Input::Draw { draw }, now)?;
        }
        self.hosted.apply(input, now)
    }
}

struct WorldPair<'a, S> {
    secrets: &'a mut S,
    totals: &'a mut Totals,
    dice: &'a mut Dice,
    sides: [Side; 2],
    viewer: Viewer,
    now: Millis,
}

impl<S: Secrets> WorldPair<'_, S> {
    fn play(&mut self, prepared: &PreparedMatch) -> Result<(), String> {
        self.reconnect()?;
        for _ in 0..S::MOST_STEPS {
            for pair in self.next_moments(prepared)? {
                if !self.apply_and_compare(&pair).map_err(|why| format!("{why}\nat {pair:?}"))? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn next_moments(&mut self, prepared: &PreparedMatch) -> Result<Vec<Pair>, String> {
        let [World { game, hosted: first, .. }, _] = worlds(&self.sides)?;
        let pace = self.secrets.pace(game);
        let may_leave = first.seated() - self.viewer.seat().into_iter().collect::<Seats>();
        let turn = prepared.any_step(pace, may_leave, first.attendance(), self.dice);
        self.now += self.dice.random_range(0..=pace.longest_wait);

        let deadlines = self.sides.each_ref().map(|side| side.hosted.next_deadline());
        if let Some(due) = deadlines.into_iter().flatten().min()
            && (due <= self.now || matches!(turn, NextStep::JumpToDeadline))
        {
            self.now = self.now.max(due);
            return Ok(vec![deadlines.map(|own| (own == Some(due)).then_some(Input::Deadline))]);
        }
        Ok(match turn {
            NextStep::Host(input) => {
                if let Input::Resume { lost } = input {
                    self.now += lost;
                }
                vec![[Some(input.clone()), Some(input)]]
            }
            NextStep::Players | NextStep::JumpToDeadline => {
                self.secrets.any_moves(worlds(&self.sides)?, self.viewer, self.now, self.dice)
            }
        })
    }

    /// Whether there is more to compare afterwards.
    fn apply_and_compare(&mut self, pair: &Pair) -> Result<bool, String> {
        let answers = self.apply(pair);
        if self.secrets.have_parted(worlds(&self.sides)?, self.viewer) {
            return Ok(false);
        }
        let (viewer, now) = (self.viewer, self.now);
        alike("answers", answers)?;
        alike("frames", self.sides.each_mut().map(|side| side.frames(now)))?;
        alike("media rights", self.sides.each_ref().map(|it| media_seen(&it.hosted, viewer)))?;
        alike("presence", self.sides.each_ref().map(|it| presence_seen(&it.hosted)))?;
        if matches!(pair, [Some(Input::Presence { .. }), _]) {
            self.reconnect()?;
        }
        Ok(self.sides.iter().all(|side| side.hosted.outcome().is_none()))
    }

    /// Gives the answer that the viewer gets in each world, if the move was theirs.
    fn apply(&mut self, pair: &Pair) -> [Value; 2] {
        let mut first_draw = None;
        [0, 1].map(|world| {
            let side = &mut self.sides[world];
            side.old_news = side.hosted.log().len();
            side.has_moved = false;
            let Some(input) = &pair[world] else { return Value::Null };
            let answer = side.apply(input, self.now, self.dice, |own, command, dice| {
                match first_draw.replace(own.clone()).and_then(|first| read(&first).ok()) {
                    Some(first) => to_value(self.secrets.other_draw(first, command, dice)),
                    None => own,
                }
            });
            side.has_moved = answer.is_ok();
            self.totals.accepted += u64::from(answer.is_ok());
            self.totals.refused += u64::from(answer.is_err());
            let is_own = input.seat().is_some_and(|seat| self.viewer == Viewer::Seat(seat));
            if is_own { format!("{answer:?}").into() } else { Value::Null }
        })
    }

    fn reconnect(&mut self) -> Result<(), String> {
        let (viewer, now) = (self.viewer, self.now);
        let snapshot = |Side { hosted, feed, .. }: &mut Side| {
            *feed = Feed::open(hosted, viewer, now);
            json!({"view": hosted.view(viewer, now), "log": visible_to(hosted.log(), viewer)})
        };
        alike("snapshots", self.sides.each_mut().map(snapshot))
    }
}

fn worlds<G: Game>(sides: &[Side; 2]) -> Result<[World<'_, G>; 2], String> {
    let [one, other] = sides.each_ref().map(|Side { hosted, old_news, .. }| {
        Some(World { game: hosted.state()?, hosted, news: &hosted.log()[*old_news..] })
    });
    one.zip(other).map(Into::into).ok_or_else(|| "is in a match of another game".into())
}

/// What the tiles show, and who is next to be taken out.
fn presence_seen(hosted: &Match) -> String {
    let shown = Vec::from_iter(hosted.seated().iter().map(|seat| hosted.attendance().shown(seat)));
    format!("{shown:?} {:?}", hosted.longest_missed())
}

/// The viewer's own rights, and who sends to them by name.
fn media_seen(hosted: &Match, viewer: Viewer) -> Value {
    let own: Seats = viewer.seat().into_iter().collect();
    let seen = |rights: &ChannelRights| {
        let hears = rights.audience.includes(viewer);
        let named = if hears && rights.overhears.is_none() { hosted.roster().seats() } else { own };
        let (camera, voice) = (rights.camera & named, rights.voice & named);
        (hears || !(camera | voice).is_empty())
            .then(|| json!([rights.channel, hears, camera, voice]))
    };
    hosted.media_rights().iter().filter_map(seen).collect()
}

/// Compares text, since even the order of an object's keys can tell something.
fn alike(what: &str, seen: [impl ToString; 2]) -> Result<(), String> {
    let [one, other] = seen.map(|it| it.to_string());
    if one == other { Ok(()) } else { Err(format!("gets different {what}:\n{one}\n{other}")) }
}
