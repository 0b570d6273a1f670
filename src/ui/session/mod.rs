//! The connection to a table, and the playback of its frames. No component can reach the table itself.

mod coach;
mod connection;
mod counting;
mod draft;
mod game;
mod held;
mod lesson;
mod link;
mod local;
mod play_notices;
mod remote;
mod results;
mod scene;
mod shared;
mod table_session;
mod tutor;

pub use coach::{HintButton, Hints};
pub use counting::counting_up;
pub use draft::draft;
pub use game::{GameUi, SettingsFields};
pub use held::HeldConnection;
pub use lesson::LessonConnection;
pub use link::{Link, LinkState};
pub use local::LocalConnection;
pub use remote::{RemoteEvent, RemoteTable};
pub use scene::{Scene, narrate, use_scene};
pub use shared::{BesideTheFelt, SharedTable, use_shared_table};
pub use table_session::{Interruption, Session};
pub use tutor::{ShownAdvice, Tutor};
