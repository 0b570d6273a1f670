//! Whole screens, and the sheets that open over them.

mod by_ear;
mod drills;
mod friends;
mod front_room;
mod guide;
pub mod history;
mod interruptions;
mod lesson;
mod library;
mod loader;
mod main_element;
mod night;
mod page;
mod progress;
mod quiz;
pub mod replay;
mod settings;
mod sheets;
mod site_defaults;
mod table;
mod teacher;
mod trend;

pub use drills::Drills;
pub use friends::{FriendsScreen, GameForFriends};
pub use front_room::{FrontRoom, GameOnOffer};
pub use guide::HowToPlay;
pub use lesson::LessonScreen;
pub use library::{KeepLibrary, LoadLibraries};
pub use loader::{Lazy, LoadFailed, Loader};
pub use night::{CountNights, NightResult, TonightsStars};
pub use progress::{HostKeepsProgress, ProgressSync};
pub use settings::{ExportEverything, SettingsForm};
pub use site_defaults::warn_of_wrong_defaults;
pub use table::TableScreen;
pub use trend::OwnTrend;
