//! Which hand is best, and how often.
//!
//! ```
//! use bayou_club::internal::holdem::{Category, Value};
//! use bayou_club::internal::parse_cards;
//!
//! let value = |cards| Value::of(parse_cards(cards).unwrap().into_iter().collect());
//! let (flush, straight) = (value("Ah 9h Kh 7h 2h 8c Td"), value("Jc 9h Kh 7h 2h 8c Td"));
//! assert_eq!((flush.category(), straight.category()), (Category::Flush, Category::Straight));
//! assert!(flush > straight);
//! ```

mod equity;
mod evaluator;
mod value;

pub use equity::Equity;
pub use evaluator::Evaluator;
pub(super) use value::straight_top;
pub use value::{Category, Value, best_five};
