use std::rc::Rc;

use super::{Icon, icon};
use crate::ui::dom::{El, el};

/// A button that makes a move, or stands where one would.
pub struct MoveButton {
    /// Its `data-move`; empty if it makes no move.
    pub hook: &'static str,
    pub keys: &'static str,
    /// The gold one, which focus goes to.
    pub primary: bool,
}

impl MoveButton {
    /// Unlike `disabled`, `aria-disabled` lets the button keep the focus while it waits.
    pub fn draw(self, enabled: Rc<dyn Fn() -> bool>, press: Box<dyn Fn()>) -> El {
        let MoveButton { hook, keys, primary } = self;
        let (to_mark, to_focus) = (enabled.clone(), enabled.clone());
        el("button.button.move")
            .class_if("primary", primary)
            .attr_if_any("data-move", hook)
            .attr_if_any("aria-keyshortcuts", keys)
            .state("aria-disabled", move || !to_mark())
            .flag("data-focus-next", move || primary && to_focus())
            .on_click(move || {
                if enabled() {
                    press();
                }
            })
    }
}

pub fn button(label: &str, press: impl Fn() + 'static) -> El {
    el("button.button").text(label).on_click(press)
}

pub fn icon_button(label: &str, shape: Icon) -> El {
    el("button.icon-button").attr("aria-label", label).attr("title", label).child(icon(shape))
}
