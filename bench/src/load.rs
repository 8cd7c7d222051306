//! Commands on a fixed schedule, each timed from its scheduled moment to each of its arrivals.

use std::{
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use tokio::task::spawn_blocking;

use crate::{
    fleet::{Arrivals, Fleet, Id, SEATS, Vote},
    process::Usage,
    report::{Samples, progress},
    server::Server,
};

pub struct Measured {
    pub commands: usize,
    pub sockets: usize,
    /// In milliseconds.
    pub latency: Samples,
    pub server: Usage,
    pub others: Usage,
    pub generator: Usage,
}

impl Measured {
    pub fn micros_per_command(&self, time: Duration) -> f64 {
        time.as_secs_f64() * 1e6 / self.commands as f64
    }

    pub fn cpu(&self) -> f64 {
        self.micros_per_command(self.server.cpu())
    }
}

/// Sends `rate` commands a second. It fails unless each reaches every member of its room, once.
pub async fn run(server: &Server, fleet: &mut Fleet, rate: u32, seconds: u32) -> Result<Measured> {
    let usage = || -> Result<_> {
        let own = Usage::of(&[std::process::id()])?;
        Ok((Usage::of(&server.counted())?, Usage::of(&server.others())?, own))
    };
    let (commands, first) = (rate as usize * seconds as usize, fleet.sent);
    let (rooms, kind) = (fleet.rooms.clone(), fleet.kind);
    let bar = progress(&format!("{}, {rate} a second", server.kind.name()), commands);
    let before = usage()?;
    let start = Instant::now();
    let due = move |index: usize| start + Duration::from_secs(index as u64) / rate;
    // On a thread, since the runtime's timers would round each moment up to a millisecond.
    let sending = spawn_blocking(move || {
        (0..commands).try_for_each(|index| {
            thread::sleep(due(index).saturating_duration_since(Instant::now()));
            bar.inc(1);
            Vote::number(first + index, rooms.len()).send(&rooms, kind)
        })
    });
    sending.await??;
    fleet.sent += commands;
    fleet.settle().await?;
    let after = usage()?;

    let mut schedules = vec![Vec::new(); fleet.rooms.len()];
    for index in 0..commands {
        let Vote { room, target, .. } = Vote::number(first + index, fleet.rooms.len());
        schedules[room].push((due(index), fleet.rooms[room][target].id));
    }
    let mut latency = Vec::new();
    for (members, schedule) in fleet.rooms.iter().zip(&schedules) {
        for member in members {
            latency.extend(delays(schedule, std::mem::take(&mut member.arrivals.lock()))?);
        }
    }
    Ok(Measured {
        commands,
        sockets: fleet.rooms.len() * SEATS,
        latency: Samples::new(latency),
        server: after.0.since(before.0),
        others: after.1.since(before.1),
        generator: after.2.since(before.2),
    })
}

/// Pairs each vote with the first arrival left that names its target. Votes from two sockets may
/// change places on the way.
fn delays(schedule: &[(Instant, Id)], mut arrivals: Arrivals) -> Result<Vec<f64>> {
    ensure!(arrivals.len() == schedule.len(), "a member got too few votes, or too many");
    arrivals.reverse();
    let delay = |(due, target): &(Instant, Id)| {
        let found = arrivals.iter().rposition(|(_, named)| named == target);
        let (at, _) = arrivals.remove(found.context("a member got another vote than was sent")?);
        Ok(at.saturating_duration_since(*due).as_secs_f64() * 1e3)
    };
    schedule.iter().map(delay).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn delays_count_from_the_schedule_and_need_every_vote_once() {
        let start = Instant::now();
        let vote = |seconds, target| (start + Duration::from_secs(seconds), [target; 16]);
        let schedule = [vote(0, 1), vote(1, 2), vote(2, 1)];

        let swapped = vec![vote(3, 2), vote(4, 1), vote(5, 1)];
        assert_eq!(delays(&schedule, swapped).unwrap(), [4000.0, 2000.0, 3000.0]);
        assert!(delays(&schedule, vec![vote(3, 1), vote(4, 2)]).is_err());
        assert!(delays(&schedule, vec![vote(3, 1), vote(4, 2), vote(5, 2)]).is_err());
    }
}
