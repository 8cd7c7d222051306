//! The threads on which one bundle's script runs.
//!
//! It does not run on its caller's, for QuickJS looks at the time only every 10,000 operations, of
//! which one may be a slow built-in function. A caller can stop waiting, but could not stop that.

use std::{
    mem,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::{Duration, Instant},
};

use cpu_time::ProcessTime;
use flume::{Receiver, RecvTimeoutError, Sender};
use tokio::runtime::{Handle, RuntimeFlavor};

use crate::{
    fault::Fault,
    limits::{PATIENCE, STACK_BYTES, THREADS_PER_BUNDLE},
    quickjs::{Call, QuickJs},
};

/// Most calls are done by then. A caller that has to wait longer hands its other rooms on first.
const SHORT_WAIT: Duration = Duration::from_millis(1);
/// QuickJS checks its stack between frames, and some of its frames are large.
const THREAD_STACK_BYTES: usize = 8 * STACK_BYTES;

/// How often a caller that waits looks at its call's progress.
const LOOK_PERIOD: Duration = Duration::from_millis(100);

type Answer = Result<String, Fault>;

struct Job {
    call: Call,
    reply: Sender<Answer>,
    is_taken: Arc<AtomicBool>,
}

#[derive(Default)]
struct JobCounts {
    unfinished: AtomicUsize,
    taken: AtomicUsize,
}

/// Threads start as they are needed, and end with this.
pub struct Threads {
    source: Arc<str>,
    jobs: Sender<Job>,
    queue: Receiver<Job>,
    started: AtomicUsize,
    counts: Arc<JobCounts>,
    patience: Duration,
}

impl Threads {
    pub fn new(source: Arc<str>) -> Self {
        let ((jobs, queue), (started, counts)) = (flume::unbounded(), Default::default());
        Self { source, jobs, queue, started, counts, patience: PATIENCE }
    }

    /// Gives the script's answer as JSON.
    pub fn call(&self, call: Call) -> Answer {
        let wanted = (self.counts.unfinished.fetch_add(1, SeqCst) + 1).min(THREADS_PER_BUNDLE);
        if self.started.fetch_update(SeqCst, SeqCst, |it| (it < wanted).then_some(it + 1)).is_ok() {
            self.start_thread();
        }
        let ((reply, answer), is_taken) = (flume::bounded(1), Arc::<AtomicBool>::default());
        // It cannot fail while `queue` is held.
        let _ = self.jobs.send(Job { call, reply, is_taken: is_taken.clone() });
        let quick = answer.recv_timeout(SHORT_WAIT);
        quick.unwrap_or_else(|_| without_delaying_tasks(|| self.wait(&answer, &is_taken)))
    }

    /// Patience goes by the clock and by the process's CPU time both, so that neither a freeze nor
    /// other processes use it up. Nor does a queue, as long as it moves.
    fn wait(&self, answer: &Receiver<Answer>, is_taken: &AtomicBool) -> Answer {
        let now = || (Instant::now(), ProcessTime::now());
        let (mut since, mut taken, mut was_taken) = (now(), None, false);
        loop {
            match answer.recv_timeout(LOOK_PERIOD) {
                Ok(answer) => return answer,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Fault::new("stopped its thread"));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            let was_queued = !mem::replace(&mut was_taken, is_taken.load(SeqCst));
            let count = self.counts.taken.load(SeqCst);
            if was_queued && (was_taken || taken.replace(count) != Some(count)) {
                since = now();
            } else if since.0.elapsed().min(since.1.elapsed()) > self.patience {
                return Err(Fault::out_of_time());
            }
        }
    }

    fn start_thread(&self) {
        let (source, queue, counts) =
            (self.source.clone(), self.queue.clone(), self.counts.clone());
        let builder = thread::Builder::new().name("script".into()).stack_size(THREAD_STACK_BYTES);
        if let Err(error) = builder.spawn(move || serve(&source, &queue, &counts)) {
            self.started.fetch_sub(1, SeqCst);
            tracing::error!(%error, "cannot start a thread for a script");
        }
    }
}

fn serve(source: &str, queue: &Receiver<Job>, counts: &JobCounts) {
    let mut loaded = None;
    for Job { call, reply, is_taken } in queue.iter() {
        is_taken.store(true, SeqCst);
        counts.taken.fetch_add(1, SeqCst);
        let mut attempt = || (!reply.is_disconnected()).then(|| run(&mut loaded, source, &call));
        // An overrun need not be the call's doing: CPU time can include a pause of a virtual
        // machine, and memory what other matches have left. So it counts only in a new runtime too.
        let answer = match attempt() {
            Some(Err(fault)) if fault.is_overrun => attempt(),
            first => first,
        };
        counts.unfinished.fetch_sub(1, SeqCst);
        if let Some(answer) = answer {
            let _ = reply.send(answer);
        }
    }
}

/// A runtime that a call was cut short in is not used again.
fn run(loaded: &mut Option<QuickJs>, source: &str, call: &Call) -> Answer {
    let script = loaded.take().map_or_else(|| QuickJs::load(source), Ok)?;
    let answer = script.call(call);
    if !script.has_jobs() && !answer.as_ref().is_err_and(|fault| fault.is_overrun) {
        *loaded = Some(script);
    }
    answer
}

fn without_delaying_tasks<T>(wait: impl FnOnce() -> T) -> T {
    match Handle::try_current().map(|runtime| runtime.runtime_flavor()) {
        Ok(RuntimeFlavor::MultiThread) => tokio::task::block_in_place(wait),
        _ => wait(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::quickjs::Chance;

    /// No interrupt stops it, as none stops a built-in function.
    #[test]
    fn callers_give_up_on_calls_that_go_on_and_on_a_queue_behind_them() {
        let source = "globalThis.rules = { step() { for (;;); } }";
        let threads = Threads { patience: Duration::ZERO, ..Threads::new(source.into()) };
        let call = || {
            let (argument, chance) = ("null".to_owned(), Chance::new([0; 32], 0));
            threads.call(Call { function: "step", argument, chance, time: Duration::MAX })
        };

        thread::scope(|scope| {
            for caller in [(); THREADS_PER_BUNDLE + 1].map(|()| scope.spawn(call)) {
                assert_eq!(caller.join().unwrap(), Err(Fault::out_of_time()));
            }
        });
    }
}
