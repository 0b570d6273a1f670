//! Whole screens, and the sheets that open over them.

mod by_ear;
mod friends;
mod front_room;
mod guide;
mod hand_files;
mod history;
mod interruptions;
mod lesson;
mod loader;
mod main_element;
mod night;
mod part;
mod progress;
mod registry;
mod replay;
mod settings;
mod sheets;
mod site_defaults;
mod table;

pub use loader::{LoadFailed, Loader};
pub use part::{LoadError, LoadPart, Part};
pub use progress::HostKeepsProgress;
pub use registry::load_part;
pub use site_defaults::warn_of_wrong_defaults;
