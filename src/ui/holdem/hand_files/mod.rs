//! Hand files: exporting the listed hands, and importing PHH or a site's histories by picker, drop or paste.

mod drill;
mod export;
mod history;
mod import;
mod news;
mod paste;
mod replay;

pub use self::drill::take_up;
pub use self::history::HistoryWithFiles;
pub use self::paste::accept_pasted_hands;
pub use self::replay::FileReplay;
