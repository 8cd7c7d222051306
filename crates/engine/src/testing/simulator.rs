//! Plays random matches, and then replays each from its journal.

use std::ops::Range;

use madang_protocol::{Audience, Channel, Event, Millis, Rejection, Seat, json};
use rand::RngExt;

use super::{
    Applied, Failure, Promise, Scenario, Totals, for_each_seed,
    prepared::{NextStep, OPENING_TIME, PreparedMatch, REMOVED_AFTER, any_seat, read},
};
use crate::{Attendance, Dice, Game, Input, Step, attendance::is_table_open};

/// The replay is compared with the match after one step in this many, and at the end.
const STEPS_PER_COMPARISON: u32 = 200;

/// Plays one match for each seed, and checks that:
///
/// - it ends, and each deadline moves it on;
/// - a command is accepted or refused as [`Scenario::any_command`] promised;
/// - [`Scenario::check`] holds after every input;
/// - its journal, which has no refused command, gives the same states and events again.
pub fn simulate<S: Scenario>(scenario: &mut S, seeds: Range<u64>) -> Result<Totals, Failure> {
    for_each_seed(seeds, |dice, totals| {
        let prepared = PreparedMatch::random(scenario, dice)?;
        let mut step = Step::at(OPENING_TIME);
        let (setup, deal) = (read(&prepared.setup)?, read(&prepared.deal)?);
        let mut run = Run {
            game: S::Game::begin(setup, deal, prepared.roster.clone(), &mut step),
            scenario: &mut *scenario,
            totals,
            now: OPENING_TIME,
            attendance: Attendance::new(&prepared.roster),
            is_over: false,
            events: step.into_events(),
            journal: Vec::new(),
            states: Vec::new(),
        };
        run.play(&prepared, dice)?;
        run.replay(&prepared)
    })
}

/// The game is called directly, for speed. Only the replay goes through JSON and a `Match`.
struct Run<'a, S: Scenario> {
    scenario: &'a mut S,
    totals: &'a mut Totals,
    game: S::Game,
    now: Millis,
    attendance: Attendance,
    is_over: bool,
    events: Vec<(Audience, <S::Game as Game>::Event)>,
    journal: Vec<(Input, Millis)>,
    /// The journal's length at some moments, and the whole state then.
    states: Vec<(usize, String)>,
}

impl<S: Scenario> Run<'_, S> {
    fn play(&mut self, prepared: &PreparedMatch, dice: &mut Dice) -> Result<(), String> {
        for _ in 0..S::MOST_STEPS {
            let pace = self.scenario.pace(&self.game);
            self.now += dice.random_range(0..=pace.longest_wait);
            let removable = self.game.removed_when_gone();
            let turn = match self.attendance.longest_missed(removable, || {
                is_table_open(&self.game.media_rights(), self.game.narrator())
            }) {
                Some((seat, since)) if since + REMOVED_AFTER <= self.now => {
                    NextStep::Host(Input::Leave { seat })
                }
                _ => prepared.any_step(pace, self.attendance.seated(), &self.attendance, dice),
            };
            self.take_step(turn, dice)?;
            if self.is_over || dice.random_ratio(1, STEPS_PER_COMPARISON) {
                self.states.push((self.journal.len(), format!("{:?}", self.game)));
            }
            if self.is_over {
                return Ok(());
            }
        }
        Err(format!("the match has not ended after {} steps", S::MOST_STEPS))
    }

    fn take_step(&mut self, turn: NextStep, dice: &mut Dice) -> Result<(), String> {
        match (turn, self.game.next_deadline()) {
            (_, Some(due)) if due <= self.now => self.meet_deadline(due),
            (NextStep::JumpToDeadline, Some(due)) => {
                self.now = due;
                self.meet_deadline(due)
            }
            (NextStep::Host(input), _) => self.apply_host_input(input),
            _ => match any_seat(self.attendance.seated(), dice) {
                Some(seat) => self.command(seat, dice),
                None => Err("everyone has left, and the match goes on".into()),
            },
        }
    }

    fn meet_deadline(&mut self, due: Millis) -> Result<(), String> {
        self.apply_host_input(Input::Deadline)?;
        if !self.is_over && self.game.next_deadline().is_some_and(|next| next <= due) {
            return Err("a deadline has passed, and the next is no later".into());
        }
        Ok(())
    }

    fn apply_host_input(&mut self, input: Input) -> Result<(), String> {
        if let Input::Resume { lost } = input {
            self.now += lost;
        }
        let mut step = Step::at(self.now);
        match input {
            Input::Deadline => self.game.deadline(&mut step),
            Input::Leave { seat } => self.game.leave(seat, &mut step),
            Input::Presence { connected, away } => {
                self.game.away(away);
                self.game.presence(connected, &mut step);
            }
            Input::Resume { lost } => self.game.resume(lost, &mut step),
            Input::Draw { ref draw } => self.game.drawn(read(draw)?, &mut step),
            Input::Command { .. } | Input::Chat { .. } | Input::Abandon | Input::Fail { .. } => {
                return Err(format!("{input:?} is not the host's to send"));
            }
        }
        self.record(input, step)
    }

    fn command(&mut self, seat: Seat, dice: &mut Dice) -> Result<(), String> {
        let (command, promise) = self.scenario.any_command(&self.game, seat, self.now, dice);
        let mut step = Step::at(self.now);
        let mut answer: Result<(), Rejection> = Ok(());
        if let Some(request) = self.game.draw_needed(seat, &command) {
            match S::Game::draw(request, dice) {
                Ok(draw) => self.apply_host_input(Input::Draw { draw: json::to_value(draw) })?,
                Err(refusal) => answer = Err(refusal),
            }
        }
        if self.is_over {
            return Ok(());
        }
        let answer = answer.and_then(|()| self.game.command(seat, &command, &mut step));
        if promise != Promise::Unknown && promise != Promise::accepted_if(answer.is_ok()) {
            let command = json::to_value(&command);
            return Err(format!("{seat:?} was promised {promise:?} of {command}: {answer:?}"));
        }
        if answer.is_err() {
            self.totals.refused += 1;
            return Ok(());
        }
        self.record(Input::Command { seat, command: json::to_value(&command) }, step)
    }

    fn record(&mut self, input: Input, step: Step<S::Game>) -> Result<(), String> {
        let events = step.into_events();
        self.attendance.note(&input);
        self.attendance
            .publish(self.now, || is_table_open(&self.game.media_rights(), self.game.narrator()));
        let attendance = &self.attendance;
        let applied = Applied { input: &input, now: self.now, events: &events, attendance };
        self.scenario.check(&self.game, applied).map_err(|why| format!("{why}, at {input:?}"))?;
        check_channels(&self.game)?;
        self.totals.accepted += 1;
        self.is_over = self.game.outcome().is_some();
        self.events.extend(events);
        self.journal.push((input, self.now));
        Ok(())
    }

    fn replay(&self, prepared: &PreparedMatch) -> Result<(), String> {
        let mut again = prepared.begin::<S::Game>(&prepared.deal)?;
        let mut replayed = 0;
        for (length, state) in &self.states {
            for (input, at) in &self.journal[replayed..*length] {
                again
                    .apply(input, *at)
                    .map_err(|why| format!("a replay refuses {input:?}: {why}"))?;
            }
            replayed = *length;
            let reached = again.state::<S::Game>().map(|game| format!("{game:?}"));
            if reached.as_ref() != Some(state) {
                return Err(format!("a replay of {length} inputs gives {reached:?}, not {state}"));
            }
        }
        let told = self.events.iter().map(|(audience, event)| (*audience, Event::new(event)));
        if !told.eq(again.log().iter().map(|entry| (entry.audience, entry.event.clone()))) {
            return Err("a replay gives other events".into());
        }
        Ok(())
    }
}

/// Clients go by a channel's card, so it must be there and be true.
fn check_channels<G: Game>(game: &G) -> Result<(), String> {
    for open in game.media_rights().iter().filter(|open| open.channel != Channel::Table) {
        let card = G::CHANNELS.iter().find(|card| card.id == open.channel);
        let card = card.ok_or_else(|| format!("`{}` is not in `CHANNELS`", open.channel))?;
        if open.overhears.is_some() && !card.anonymous {
            return Err(format!("`{}` overhears another, so it must be `anonymous`", card.id));
        }
    }
    Ok(())
}
