//! Finds a speech bubble a place near its speaker. The free felt lies differently at every size and number
//! of seats, so it is measured.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::fit;
use super::page::{find, find_all_in};

/// What a bubble should not cover, and how much each matters.
const OBSTACLES: [(&str, i32); 3] = [
    (".seat-name, .portrait, [data-card], .lane h2", 40),
    (".seat-chips, .seat-status, .seat-action, .dealer-button, .blind, .bet, .pot, .pots, .toast", 6),
    (".trick, .board-places, .toast-strip, .centre-message, .won-tricks, .fan, .hole, .deck", 2),
];
/// The places that are tried lie on a grid of this many pixels, up to this many steps from the speaker.
const STEP: i32 = 6;
const REACH: i32 = 14;
/// The tail keeps this far from the bubble's corners.
const CORNER: i32 = 10;

#[derive(Clone, Copy)]
struct Rect {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl Rect {
    /// In the page's own pixels, however far it has been shrunk to fit.
    fn of(element: &Element, scale: f64) -> Rect {
        let rect = element.get_bounding_client_rect();
        let [left, top, right, bottom] =
            [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|edge| (edge / scale) as i32);
        Rect { left, top, right, bottom }
    }

    fn centre(self) -> (i32, i32) {
        ((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    fn moved(self, across: i32, down: i32) -> Rect {
        Rect {
            left: self.left + across,
            top: self.top + down,
            right: self.right + across,
            bottom: self.bottom + down,
        }
    }

    /// The width and the height that two share. Each is negative by the gap where they are apart.
    fn shared(self, other: Rect) -> (i32, i32) {
        (
            self.right.min(other.right) - self.left.max(other.left),
            self.bottom.min(other.bottom) - self.top.max(other.top),
        )
    }

    fn overlap(self, other: Rect) -> i32 {
        let (across, down) = self.shared(other);
        across.max(0) * down.max(0)
    }

    fn distance(self, other: Rect) -> i32 {
        let (across, down) = self.shared(other);
        -across.min(0) - down.min(0)
    }
}

/// Moves the bubble, which is a child of its seat, to where it covers least, and points its tail at the speaker.
pub fn place() -> Option<()> {
    let bubble = &find(".bubble")?.unchecked_into::<HtmlElement>();
    let (seat, table) = (bubble.parent_element()?, bubble.closest(".table, .war-table").ok()??);
    let speaker =
        [".portrait", ".seat-name", "h2"].into_iter().find_map(|part| seat.query_selector(part).ok()?)?;
    // One speech may follow another in the same element.
    ["left", "top"].into_iter().try_for_each(|name| bubble.style().remove_property(name).ok().map(drop))?;
    let scale = fit::scale();
    let (start, speaker, bounds) =
        (Rect::of(bubble, scale), Rect::of(&speaker, scale), Rect::of(&table, scale));
    let obstacles: Vec<(Rect, i32)> = OBSTACLES
        .into_iter()
        .flat_map(|(selector, weight)| {
            find_all_in(&table, selector).into_iter().map(move |it| (Rect::of(&it, scale), weight))
        })
        .collect();
    let cost = |place: &Rect| {
        let covered: i32 = obstacles.iter().map(|&(obstacle, weight)| weight * place.overlap(obstacle)).sum();
        let outside = place.overlap(*place) - place.overlap(bounds);
        covered
            + 200 * outside
            + 60 * place.distance(speaker)
            + 12 * (place.centre().0 - speaker.centre().0).abs()
    };
    let (x, y) = speaker.centre();
    let centred = start.moved(x - start.centre().0, y - start.centre().1);
    let steps = || (-REACH..=REACH).map(|step| step * STEP);
    let best = steps()
        .flat_map(|down| steps().map(move |across| centred.moved(2 * across, down)))
        .min_by_key(cost)?;

    let (corner_x, corner_y) = if (best.top..best.bottom).contains(&y) { (0, CORNER) } else { (CORNER, 0) };
    let lengths = [
        ("left", best.left - start.left),
        ("top", best.top - start.top),
        ("--tail-x", x.min(best.right - corner_x).max(best.left + corner_x) - best.left),
        ("--tail-y", y.min(best.bottom - corner_y).max(best.top + corner_y) - best.top),
    ];
    lengths
        .into_iter()
        .try_for_each(|(name, pixels)| bubble.style().set_property(name, &format!("{pixels}px")).ok())
}
