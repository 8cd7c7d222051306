//! A seat that `rules.bot` plays. It is given that seat's view, and never the state.

use std::cell::Cell;

use madang_engine::{BotSeed, Dice, Match, Move, untyped::DynBot};
use madang_protocol::{Channel, ChatLine, ChatText, Event, Millis, PlayerId, Seat, Viewer, json};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    fault::Fault,
    limits::{CALL_TIME, OVERRUNS, PHASE_SECONDS, STEPS_PER_MATCH},
    quickjs::{Call, Chance},
    state::{Public, ScriptMatch},
};

/// So that a bot which only ever looks does not spin.
const SHORTEST_LOOK: Millis = 100;

#[derive(Serialize)]
struct Sight<'a> {
    view: &'a Value,
    you: PlayerId,
    #[serde(flatten)]
    public: Public<'a>,
}

#[derive(Deserialize)]
struct Answer {
    after: Option<f64>,
    command: Option<Value>,
    say: Option<ChatText>,
    channel: Option<Channel>,
}

/// One that has failed or been asked too often rests for good.
#[derive(Default)]
pub struct ScriptBot {
    asked: Cell<u32>,
    faults: Cell<u32>,
}

impl DynBot for ScriptBot {
    fn hear(&mut self, _event: &Event, _at: Millis) {}

    fn think(
        &self,
        game: &Match,
        seat: Seat,
        now: Millis,
        _seed: BotSeed,
        dice: &mut Dice,
    ) -> Option<Move<Value>> {
        if self.asked.get() >= STEPS_PER_MATCH || self.faults.get() >= OVERRUNS {
            return None;
        }
        self.asked.set(self.asked.get() + 1);
        let game = game.state::<ScriptMatch>().filter(|it| !it.left.contains(seat))?;
        ask(game, seat, now, dice).unwrap_or_else(|fault| {
            self.faults.set(self.faults.get() + 1);
            tracing::warn!(bundle = ?game.bundle, detail = ?fault.detail, "{fault} as a bot");
            None
        })
    }
}

fn ask(
    game: &ScriptMatch,
    seat: Seat,
    now: Millis,
    dice: &mut Dice,
) -> Result<Option<Move<Value>>, Fault> {
    let view = game.data(Viewer::Seat(seat));
    let sight =
        Sight { view: &view, you: game.roster.id(seat), public: game.public(game.left, now) };
    let (argument, chance) = (json::to_string(sight), Chance::new(dice.random(), 0));
    let call = Call { function: "bot", argument, chance, time: CALL_TIME };
    let answer: Option<Answer> = serde_json::from_str(&game.bundle.threads.call(call)?)?;
    Ok(answer.map(|Answer { after, command, say, channel }| {
        let at = now + after.unwrap_or(0.0).clamp(0.0, PHASE_SECONDS.end() * 1000.0) as Millis;
        match (command, say) {
            (Some(command), _) => Move::send(at, command),
            (None, Some(text)) => {
                Move::say(at, ChatLine { channel: channel.unwrap_or(Channel::Table), text })
            }
            (None, None) => Move::look(at.max(now + SHORTEST_LOOK)),
        }
    }))
}
