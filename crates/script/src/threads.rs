//! The threads on which one bundle's script runs.
//!
//! It does not run on its caller's, for QuickJS looks at the time only every 10,000 operations, of
//! which one may be a slow built-in function. A caller can stop waiting, but could not stop that.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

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

type Job = (Call, Sender<Result<String, Fault>>);

/// Threads start as they are needed, and end with this.
pub struct Threads {
    source: Arc<str>,
    jobs: Sender<Job>,
    queue: Receiver<Job>,
    started: AtomicUsize,
    unfinished: Arc<AtomicUsize>,
}

impl Threads {
    pub fn new(source: Arc<str>) -> Self {
        let (jobs, queue) = flume::unbounded();
        Self { source, jobs, queue, started: AtomicUsize::new(0), unfinished: Arc::default() }
    }

    /// Gives the script's answer as JSON.
    pub fn call(&self, call: Call) -> Result<String, Fault> {
        let wanted = (self.unfinished.fetch_add(1, SeqCst) + 1).min(THREADS_PER_BUNDLE);
        if self.started.fetch_update(SeqCst, SeqCst, |it| (it < wanted).then_some(it + 1)).is_ok() {
            self.start_thread();
        }
        let (reply, answer) = flume::bounded(1);
        // It cannot fail while `queue` is held.
        let _ = self.jobs.send((call, reply));
        let answer = answer
            .recv_timeout(SHORT_WAIT)
            .or_else(|_| without_delaying_tasks(|| answer.recv_timeout(PATIENCE)));
        answer.unwrap_or_else(|error| match error {
            RecvTimeoutError::Timeout => Err(Fault::out_of_time()),
            RecvTimeoutError::Disconnected => Err(Fault::new("stopped its thread")),
        })
    }

    fn start_thread(&self) {
        let (source, queue) = (self.source.clone(), self.queue.clone());
        let unfinished = self.unfinished.clone();
        let builder = thread::Builder::new().name("script".into()).stack_size(THREAD_STACK_BYTES);
        if let Err(error) = builder.spawn(move || serve(&source, &queue, &unfinished)) {
            self.started.fetch_sub(1, SeqCst);
            tracing::error!(%error, "cannot start a thread for a script");
        }
    }
}

fn serve(source: &str, queue: &Receiver<Job>, unfinished: &AtomicUsize) {
    let mut loaded = None;
    for (call, reply) in queue.iter() {
        let answer = (!reply.is_disconnected()).then(|| run(&mut loaded, source, call));
        unfinished.fetch_sub(1, SeqCst);
        if let Some(answer) = answer {
            let _ = reply.send(answer);
        }
    }
}

/// A runtime that a call was cut short in is not used again.
fn run(loaded: &mut Option<QuickJs>, source: &str, call: Call) -> Result<String, Fault> {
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
