//! Long computations, worked off in slices so that the page stays responsive with no Worker.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// An `async` block that waits for nothing but [`breathe`]. Its result does not depend on how it is sliced.
pub struct Thought<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Thought<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Thought<T> {
        Thought(Box::pin(work))
    }

    /// Works off one slice. Once it has given its result, it must not be worked again.
    pub fn work(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.work() {
                return result;
            }
        }
    }
}

/// So that one thought can be a part of another.
impl<T> IntoFuture for Thought<T> {
    type Output = T;
    type IntoFuture = Pin<Box<dyn Future<Output = T>>>;

    fn into_future(self) -> Self::IntoFuture {
        self.0
    }
}

/// Ends a slice.
pub fn breathe() -> impl Future<Output = ()> {
    let mut rested = false;
    poll_fn(move |_| if std::mem::replace(&mut rested, true) { Poll::Ready(()) } else { Poll::Pending })
}
