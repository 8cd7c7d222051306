//! Background tasks whose panic stops the process.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;

/// Starts background work. A process that has lost such a task would look healthy while, say, no
/// lease is renewed, so it stops with a failure and leaves the restart to its supervisor.
#[derive(Clone)]
pub struct Tasks {
    runtime: Handle,
    failed: CancellationToken,
}

impl Tasks {
    /// Its tasks will run on the current runtime, whichever thread spawns them.
    pub fn on_current_runtime() -> Self {
        Self { runtime: Handle::current(), failed: CancellationToken::new() }
    }

    /// Runs `work` to its end, or to the end of the process. `name` is for the log.
    pub fn spawn(&self, name: &'static str, work: impl Future<Output = ()> + Send + 'static) {
        let failed = self.failed.clone();
        self.runtime.spawn(AssertUnwindSafe(work).catch_unwind().map(move |ended| {
            if ended.is_err() {
                tracing::error!(task = name, "a background task panicked");
                failed.cancel();
            }
        }));
    }

    /// Ends once any task has panicked.
    pub async fn failed(&self) {
        self.failed.cancelled().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_is_a_failure_and_an_end_is_not() {
        let tasks = Tasks::on_current_runtime();
        let (done, ended) = tokio::sync::oneshot::channel();
        tasks.spawn("ends", async move { done.send(()).expect("the test waits") });
        ended.await.expect("the task ran");
        assert!(tasks.failed().now_or_never().is_none());

        tasks.spawn("panics", async { panic!("planted") });
        tasks.failed().await;
    }
}
