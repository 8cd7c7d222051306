//! Chance and slow work, kept off the threads that serve rooms.

use std::{num::NonZero, thread::available_parallelism};

use madang_engine::{Dice, DrawJob};
use madang_protocol::Rejection;
use rand::{SeedableRng, rngs::SysRng};
use serde_json::Value;
use tokio::sync::Semaphore;

pub struct Draws(Semaphore);

impl Draws {
    pub fn new() -> Self {
        Self(Semaphore::new(available_parallelism().map_or(1, NonZero::get)))
    }

    /// Runs `job` with dice seeded by the OS, when a core is free for it.
    pub async fn run(&self, job: DrawJob) -> Result<Value, Rejection> {
        let _turn = self.0.acquire().await;
        let drawn = tokio::task::spawn_blocking(move || {
            let mut dice = Dice::try_from_rng(&mut SysRng)
                .map_err(|_| Rejection::unavailable("the system gave no random numbers"))?;
            job(&mut dice)
        });
        drawn.await.unwrap_or_else(|_| Err(Rejection::internal()))
    }
}
