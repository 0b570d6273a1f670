//! The solver as JavaScript sees it. A problem and its solution cross as postcard's bytes.

use wasm_bindgen::prelude::*;

use crate::Work;

#[wasm_bindgen]
pub struct Job(Work);

#[wasm_bindgen]
impl Job {
    /// Takes a problem and its number of iterations.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &[u8]) -> Job {
        let (problem, iterations) = postcard::from_bytes(request).expect_throw("the page wrote this problem");
        Job(Work::new(problem, iterations))
    }

    pub fn step(&mut self) -> Option<Vec<u8>> {
        self.0
            .step()
            .map(|solution| postcard::to_allocvec(&solution).expect_throw("a solution is only numbers"))
    }
}
