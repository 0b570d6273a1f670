//! Hand files: exporting the history, and opening PHH or a site's histories by picker, drop or paste.

mod export;
mod history;
mod imported;
mod open;
mod replay;

pub use self::history::HistoryOrFiles;
pub use self::open::accept_dropped_files;
pub use self::replay::FileReplay;
