//! Which hand is best, and how often.

mod equity;
mod evaluator;
mod value;

pub use equity::Equity;
pub use evaluator::Evaluator;
pub use value::{Category, Value, best_five};
