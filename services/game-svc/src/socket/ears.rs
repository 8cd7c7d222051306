//! The thread that notices what sockets have sent. On a busy node it looks at intervals.
//!
//! Waking for each command costs more CPU than judging it, and gives each a commit of its own.
//! Commands that are noticed together share the waking, the processor's caches and the `fsync`.

use std::{
    future::pending,
    io,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use tokio::{
    net::TcpStream,
    runtime::{Builder, Handle},
};

/// The most that it adds to a command's time.
const BUSY_INTERVAL: Duration = Duration::from_millis(8);
/// A node is busy at 400 commands a second. Below that, few would be noticed together.
const BUSY_COMMANDS: u32 = 100;
const WINDOW: Duration = Duration::from_millis(250);
/// No socket should have to wait for a second look.
const SOCKETS_PER_LOOK: usize = 16_384;

pub struct Ears {
    /// It runs no task. Sockets' tasks stay with their rooms, and are only woken from here.
    reactor: Handle,
    commands: Arc<AtomicU32>,
}

impl Ears {
    pub fn start() -> io::Result<Self> {
        let commands = Arc::new(AtomicU32::new(0));
        let (counted, pace) = (commands.clone(), Mutex::new(Pace::new(Instant::now())));
        let runtime = Builder::new_current_thread()
            .enable_io()
            .max_io_events_per_tick(SOCKETS_PER_LOOK)
            .on_thread_park(move || {
                if pace.lock().is_busy(counted.swap(0, Relaxed), Instant::now()) {
                    thread::sleep(BUSY_INTERVAL);
                }
            })
            .build()?;
        let reactor = runtime.handle().clone();
        thread::Builder::new()
            .name("ears".into())
            .spawn(move || runtime.block_on(pending::<()>()))?;
        Ok(Self { reactor, commands })
    }

    pub fn listen_to(&self, stream: std::net::TcpStream) -> io::Result<TcpStream> {
        let _within = self.reactor.enter();
        TcpStream::from_std(stream)
    }

    pub fn count_command(&self) {
        self.commands.fetch_add(1, Relaxed);
    }
}

/// Judges each window by the commands of the one before.
struct Pace {
    window_began: Instant,
    commands: u32,
    is_busy: bool,
}

impl Pace {
    fn new(now: Instant) -> Self {
        Self { window_began: now, commands: 0, is_busy: false }
    }

    fn is_busy(&mut self, new_commands: u32, now: Instant) -> bool {
        self.commands = self.commands.saturating_add(new_commands);
        let length = now - self.window_began;
        if length >= WINDOW {
            let is_busy = WINDOW * self.commands >= length.saturating_mul(BUSY_COMMANDS);
            *self = Self { is_busy, ..Self::new(now) };
        }
        self.is_busy
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_high_rate_is_busy_and_only_while_it_lasts() {
        let mut now = Instant::now();
        let mut pace = Pace::new(now);
        let mut after = |time, commands| {
            now += time;
            pace.is_busy(commands, now)
        };

        assert!(!after(WINDOW, BUSY_COMMANDS - 1));
        assert!(!after(WINDOW / 2, BUSY_COMMANDS));
        assert!(after(WINDOW / 2, 0));
        assert!(after(WINDOW / 2, 0));
        assert!(!after(WINDOW / 2, 0));
        assert!(!after(WINDOW * 10, BUSY_COMMANDS * 5), "many, but over a long time");
    }
}
