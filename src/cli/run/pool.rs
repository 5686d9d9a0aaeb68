//! The threads that do the runs, and Ctrl-C.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Condvar, Mutex};

use futures_channel::oneshot;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::error::RunError;

/// Dropping it waits until every process has ended.
pub struct Pool {
    threads: ThreadPool,
    is_interrupted: Arc<AtomicBool>,
    /// The checks that share it.
    pub(super) users: AtomicUsize,
    unfinished: Arc<(Mutex<usize>, Condvar)>,
}

impl Pool {
    /// Children have process groups of their own, which the terminal's Ctrl-C does not reach.
    /// So from now on that, or any other request to end, only makes every task unwanted.
    pub fn new(jobs: usize) -> Result<Self, RunError> {
        Self::start(jobs).map_err(|error| RunError::Launch("yut".into(), error))
    }

    fn start(jobs: usize) -> io::Result<Self> {
        let is_interrupted = Arc::<AtomicBool>::default();
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, is_interrupted.clone())?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, is_interrupted.clone())?;
        #[cfg(target_os = "linux")]
        {
            let (soft, hard) = rlimit::Resource::STACK.get()?;
            let size = super::toolchain::STACK.min(hard);
            if soft != size {
                rlimit::Resource::STACK.set(size, hard)?;
            }
        }
        let threads =
            ThreadPoolBuilder::new().num_threads(jobs).build().map_err(io::Error::other)?;
        Ok(Self { threads, is_interrupted, users: 0.into(), unfinished: Arc::default() })
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Relaxed)
    }

    pub fn jobs(&self) -> usize {
        self.threads.current_num_threads()
    }

    /// The task can ask whether it is unwanted, as it is once this future is dropped.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        task: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> T {
        let ((sender, receiver), unfinished) = (oneshot::channel(), self.unfinished.clone());
        *unfinished.0.lock().expect("counting does not panic") += 1;
        let is_interrupted = self.is_interrupted.clone();
        self.threads.spawn_fifo(move || {
            let result = task(&|| sender.is_canceled() || is_interrupted.load(Relaxed));
            drop(sender.send(result));
            *unfinished.0.lock().expect("counting does not panic") -= 1;
            unfinished.1.notify_all();
        });
        receiver.await.expect("a task does not panic")
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        let (count, changed) = &*self.unfinished;
        drop(count.lock().map(|count| changed.wait_while(count, |count| *count > 0)));
    }
}
