//! Chance, which may take a game long to draw.

use madang_engine::{Dice, DrawJob};
use madang_protocol::Rejection;
use rand::{SeedableRng, rngs::SysRng};
use serde_json::Value;

use crate::cores::Cores;

pub struct Draws(Cores);

impl Draws {
    pub fn new() -> Self {
        Self(Cores::new())
    }

    /// Runs `job` with dice seeded by the OS.
    pub async fn run(&self, job: DrawJob) -> Result<Value, Rejection> {
        let drawn = self.0.run(move || {
            let mut dice = Dice::try_from_rng(&mut SysRng)
                .map_err(|_| Rejection::unavailable("the system gave no random numbers"))?;
            job(&mut dice)
        });
        drawn.await.unwrap_or_else(|| Err(Rejection::internal()))
    }
}
