//! Whole screens, and the sheets that open over them.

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
mod registry;
mod replay;
mod settings;
mod sheets;
mod table;

pub use loader::{LoadFailed, Loader};
pub use part::{LoadPart, Part};
pub use registry::load_part;
