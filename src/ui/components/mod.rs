//! The pieces that every table and screen is built from. They know of no game and no session.

#[macro_use]
mod words;

mod announcements;
mod button;
mod card;
mod chart;
mod chips;
mod dialog;
mod explained;
mod field;
mod flourish;
mod focus;
mod guard;
mod icon;
mod log;
mod moment;
mod qr_code;
mod reactive;
mod seat;
mod shareable;
mod timed_signal;
mod toast;

pub use announcements::Announcements;
pub use button::{Button, FileButton, IconButton, MoveButton};
pub use card::{CardBack, CardBacks, CardFace, CardList, CardOutlines, Deck, FaceUpCard, card_class};
pub use chart::{LineChart, Series};
pub use chips::{ChipPile, FlightLayer, pile_size};
pub use dialog::{Answer, Dialog, OpenDialogs, Question, Sheet, SheetBanner};
pub use explained::{Explained, TextButton, term_heading};
pub use field::{Choices, Copyable, Dropdown, Switch, TextField};
pub use flourish::Flourish;
pub use focus::Focus;
pub use guard::DoubleTapGuard;
pub use icon::{Icon, IconShape, RichText, SuitIcon};
pub use log::{Announcer, Log};
pub use moment::Moment;
pub use qr_code::QrCode;
pub use reactive::{Publish, Scope, on_window};
pub use seat::{DealerButton, Mood, Player, PlayerList, Portrait, SeatBadge, SeatFrame, SeatMarks};
pub use shareable::Shareable;
pub use toast::{Notices, ToastStrip};
pub use words::{Words, say, use_text};
