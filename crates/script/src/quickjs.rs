//! One QuickJS runtime with a bundle's rules in it. It belongs to the thread that made it.

use std::{cell::Cell, rc::Rc, time::Duration};

use cpu_time::ThreadTime;
use rquickjs::{
    CaughtError, Context, Ctx, Function, Object, Runtime, Value,
    context::{EvalOptions, intrinsic},
    function::This,
};
use sha2::{Digest, Sha256};

use crate::{
    fault::Fault,
    limits::{ANSWER_BYTES, LONG_CALL_TIME, MEMORY_BYTES, STACK_BYTES},
};

/// No `Date`, `performance` or `WeakRef`: each would make two runs differ.
type Intrinsics = (
    intrinsic::Eval,
    intrinsic::RegExpCompiler,
    intrinsic::RegExp,
    intrinsic::Json,
    intrinsic::Proxy,
    intrinsic::MapSet,
    intrinsic::TypedArrays,
    intrinsic::Promise,
);

const GIVE_CHANCE: &str = r#"(draw) => {
  Math.random = () => {
    const number = draw();
    if (number < 0) throw new Error("Math.random() works only within a call of the rules");
    return number;
  };
}"#;

/// A call of one of the functions of the global `rules`.
pub struct Call {
    pub function: &'static str,
    /// JSON.
    pub argument: String,
    pub chance: Chance,
    pub time: Duration,
}

/// The numbers of `Math.random()`. Journals depend on how they are made, so it must never change.
/// They are hashes, so that those which players see say nothing of the others.
#[derive(Clone, Copy)]
pub struct Chance {
    seed: [u8; 32],
    step: u32,
    drawn: u32,
}

impl Chance {
    pub fn new(seed: [u8; 32], step: u32) -> Self {
        Self { seed, step, drawn: 0 }
    }

    fn draw(&mut self) -> f64 {
        let counted = [self.step.to_le_bytes(), self.drawn.to_le_bytes()];
        self.drawn = self.drawn.wrapping_add(1);
        let hash = Sha256::new().chain_update(self.seed).chain_update(counted.as_flattened());
        (first_bits(&hash.finalize()) >> 11) as f64 / (1_u64 << 53) as f64
    }
}

pub fn first_bits(hash: &[u8]) -> u64 {
    hash.iter().take(8).fold(0, |bits, byte| (bits << 8) | u64::from(*byte))
}

/// What the running call shares with the runtime's callbacks.
#[derive(Default)]
struct Running {
    chance: Cell<Option<Chance>>,
    time: Cell<Option<(ThreadTime, Duration)>>,
}

impl Running {
    fn is_late(&self) -> bool {
        self.time.get().is_some_and(|(began, most)| began.elapsed() > most)
    }

    fn draw(&self) -> f64 {
        let Some(mut chance) = self.chance.get() else { return -1.0 };
        let number = chance.draw();
        self.chance.set(Some(chance));
        number
    }
}

pub struct QuickJs {
    context: Context,
    running: Rc<Running>,
}

impl QuickJs {
    pub fn load(source: &str) -> Result<Self, Fault> {
        let cannot_start = |error: rquickjs::Error| Fault::new("did not start").with_detail(error);
        let runtime = Runtime::new().map_err(cannot_start)?;
        let context = Context::custom::<Intrinsics>(&runtime).map_err(cannot_start)?;
        let running = Rc::new(Running::default());
        let (timed, drawing) = (running.clone(), running.clone());
        runtime.set_memory_limit(MEMORY_BYTES);
        runtime.set_max_stack_size(STACK_BYTES);
        runtime.set_interrupt_handler(Some(Box::new(move || timed.is_late())));

        let loaded = Self { context, running };
        loaded.within(LONG_CALL_TIME, |ctx| {
            let give: Function = ctx.eval(GIVE_CHANCE)?;
            give.call::<_, ()>((Function::new(ctx.clone(), move || drawing.draw())?,))?;
            let mut options = EvalOptions::default();
            options.filename = Some("rules.js".to_owned());
            ctx.eval_with_options::<Value, _>(source, options).map(drop)
        })?;
        Ok(loaded)
    }

    /// Gives the answer as JSON.
    pub fn call(&self, call: &Call) -> Result<String, Fault> {
        let &Call { function, ref argument, chance, time } = call;
        self.running.chance.set(Some(chance));
        let answer = self.within(time, |ctx| {
            let rules: Option<Object> = ctx.globals().get("rules")?;
            let Some(rules) = rules else { return Ok(None) };
            let Some(function) = rules.get::<_, Option<Function>>(function)? else {
                return Ok(None);
            };
            let answer: Value = function.call((This(rules), ctx.json_parse(argument.as_str())?))?;
            let json = ctx.json_stringify(answer)?.map(|json| json.to_string()).transpose()?;
            Ok(Some(json.unwrap_or_else(|| "null".to_owned())))
        })?;
        match answer {
            None => Err(Fault::new(format!("has no `rules.{function}`"))),
            Some(json) if json.len() > ANSWER_BYTES => {
                Err(Fault::too_large("an answer", ANSWER_BYTES))
            }
            Some(json) => Ok(json),
        }
    }

    /// Whether promises are waiting. They are never run, and would pile up.
    pub fn has_jobs(&self) -> bool {
        self.context.runtime().is_job_pending()
    }

    fn within<T>(
        &self,
        time: Duration,
        work: impl FnOnce(&Ctx<'_>) -> rquickjs::Result<T>,
    ) -> Result<T, Fault> {
        self.running.time.set(Some((ThreadTime::now(), time)));
        let done = self.context.with(|ctx| {
            work(&ctx).map_err(|error| fault_of(&CaughtError::from_error(&ctx, error)))
        });
        // Built-in functions can use the time up with no interrupt.
        if self.running.is_late() {
            let place = done.err().map(|fault| fault.detail).unwrap_or_default();
            return Err(Fault::out_of_time().with_detail(place));
        }
        done
    }
}

fn fault_of(thrown: &CaughtError<'_>) -> Fault {
    let message = match thrown {
        CaughtError::Exception(error) => error.message(),
        // With no room for an error, QuickJS throws null.
        CaughtError::Value(value) if value.is_null() => Some("out of memory".to_owned()),
        _ => None,
    };
    // Whole messages, since a script's own may quote what a player wrote.
    let fault = match message.as_deref() {
        Some("out of memory" | "out of memory in regexp execution") => Fault::out_of_memory(),
        Some("Maximum call stack size exceeded") => Fault::new("ran out of stack"),
        _ => Fault::new("threw an error"),
    };
    fault.with_detail(thrown)
}
