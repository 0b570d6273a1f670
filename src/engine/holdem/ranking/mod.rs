//! Which hand is best, and how often.

mod equity;
mod evaluator;
mod value;

pub use equity::Equity;
pub use evaluator::Evaluator;
pub(super) use value::straight_top;
pub use value::{Category, Value, best_five};
