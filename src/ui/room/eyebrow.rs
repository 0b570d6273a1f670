use crate::table::Origin;
use crate::text::{self, Phrase};
use crate::ui::session::{GameUi, Session};

/// The line over the title of a table that ends. It says how far play has got.
pub fn progress<G: GameUi>(session: Session<G>, hand: u32) -> Option<Phrase> {
    let (origin, length) = (session.options().origin(), session.scene.with_status(|status| status.length));
    (length.is_some() || origin == Origin::Deal).then_some(text::club::eyebrow(origin, hand, length))
}
