use crate::table::Origin;
use crate::text::SideTableText;
use crate::ui::session::{Presented, Session};

/// The line over the title of a table that ends. It says how far play has got.
pub fn progress<G: Presented>(session: Session<G>, hand: u32) -> Option<SideTableText<'static>> {
    let (origin, length) = (session.options().origin(), session.scene.with_status(|status| status.length));
    (length.is_some() || origin == Origin::Deal).then_some(SideTableText::Eyebrow { origin, hand, length })
}
