//! Bourré at a table.

mod coach;
pub mod habits;
mod hosting;
mod house_rules;
mod lesson;
pub mod pace;
mod save;
mod venues;

pub use hosting::BourreSettings;
pub use house_rules::{HouseRuleError, RuleSwitch};
pub use lesson::lesson;
pub use venues::rules_at;

use super::Count;

/// The hands in which the player stayed.
pub const STAYED: Count = Count::sum(3);
pub const BOURRED: Count = Count::sum(4);
