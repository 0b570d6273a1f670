//! Long computations, run in slices so that the page stays responsive.
//!
//! As an `async` block, long work reads as a plain loop.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// An `async` block that awaits nothing but [`yield_now`] and the solver. Its result does not depend on how it is sliced.
pub struct Task<T>(Pin<Box<dyn Future<Output = T> + Send>>);

impl<T> Task<T> {
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Task<T> {
        Task(Box::pin(work))
    }

    /// Runs one slice, and returns the result if that was the last. A finished task must not be run again.
    pub fn run_slice(&mut self) -> Option<T> {
        run_slice(self.0.as_mut())
    }
}

impl<T> IntoFuture for Task<T> {
    type Output = T;
    type IntoFuture = Pin<Box<dyn Future<Output = T> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        self.0
    }
}

/// Runs `work` up to its next [`yield_now`], and returns its result if it has finished.
pub fn run_slice<F: Future + ?Sized>(work: Pin<&mut F>) -> Option<F::Output> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs every slice of `work` at once.
pub fn block_on<T>(work: impl IntoFuture<Output = T>) -> T {
    let mut work = pin!(work.into_future());
    loop {
        if let Some(result) = run_slice(work.as_mut()) {
            return result;
        }
    }
}

/// Ends the current slice.
pub fn yield_now() -> impl Future<Output = ()> {
    let mut yielded = false;
    poll_fn(move |_| if std::mem::replace(&mut yielded, true) { Poll::Ready(()) } else { Poll::Pending })
}
