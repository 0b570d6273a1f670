//! Bourré at a table.

mod coach;
mod counts;
pub mod drills;
pub mod habits;
mod hosting;
mod house_rules;
mod lesson;
pub mod pace;
mod save;
mod venues;

pub use counts::{BOURRED, STAYED};
pub use hosting::BourreSettings;
pub use house_rules::{HouseRuleError, RuleSwitch};
pub use lesson::lesson;
pub use venues::rules_at;
