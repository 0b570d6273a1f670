//! The Hold'em solver, which the site has as a module of its own. `assets/solver/index.js` runs it in a worker.

use std::cell::RefCell;
use std::future::poll_fn;
use std::task::Poll;

use bayou_club_solver::{Problem, Solution};
use futures::channel::oneshot;
use gloo_timers::future::TimeoutFuture;
use js_sys::{Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::clock;

const RETRY_MILLIS: u32 = 2000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadSolver)]
    fn load_solver() -> Promise;
}

thread_local! {
    static ON_DELAY: RefCell<Option<Box<dyn Fn()>>> = RefCell::default();
}

/// Starts to fetch the solver. `on_delay` is called again and again while a solution is held up because it cannot be fetched.
pub fn preload(on_delay: impl Fn() + 'static) {
    ON_DELAY.set(Some(Box::new(on_delay)));
    spawn_local(async { drop(load_solver().await) });
}

/// A [`Task`](crate::engine::Task) may await this. It waits for as long as it takes, since a move that was
/// made without the solver would be another game.
pub fn solve(problem: &Problem, iterations: u16) -> impl Future<Output = Solution> + Send + use<> {
    let request = postcard::to_allocvec(&(problem, iterations)).expect("a problem is only numbers");
    let (sender, mut receiver) = oneshot::channel();
    spawn_local(async move {
        loop {
            if let Some(solution) = ask(&request).await {
                return drop(sender.send(solution));
            } else if sender.is_canceled() {
                return;
            }
            ON_DELAY.with_borrow(|on_delay| on_delay.iter().for_each(|on_delay| on_delay()));
            TimeoutFuture::new(RETRY_MILLIS).await;
        }
    });
    poll_fn(move |_| {
        clock::end_turn();
        receiver.try_recv().ok().flatten().map_or(Poll::Pending, Poll::Ready)
    })
}

async fn ask(request: &[u8]) -> Option<Solution> {
    let solve: Function = load_solver().await.ok()?.unchecked_into();
    let answer: Promise = solve.call1(&JsValue::NULL, &Uint8Array::from(request)).ok()?.unchecked_into();
    postcard::from_bytes(&answer.await.ok()?.unchecked_into::<Uint8Array>().to_vec()).ok()
}
