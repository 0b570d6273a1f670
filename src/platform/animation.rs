//! Animation, as a layer over a page that is already right. Nothing waits on it, and it can be left out.
//!
//! Times are in milliseconds at normal speed. Only `transform` and `opacity` are animated.

use std::cell::RefCell;

use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget};

use super::page::{find, find_all};
use super::{document, fit};
use crate::engine::Seat;
use crate::table::pace::{FLIGHT, FLIP};
use crate::table::{Seating, Speed};

#[wasm_bindgen]
extern "C" {
    /// web-sys keeps `Element.animate` behind an unstable flag.
    type Animated;
    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animated, keyframes: &JsValue, timing: &JsValue) -> Result<EventTarget, JsValue>;
}

/// An element's centre and width, in whole pixels.
#[derive(Clone, Copy, PartialEq)]
struct Spot {
    x: i32,
    y: i32,
    width: i32,
}

impl Spot {
    fn of(element: &Element, scale: f64) -> Spot {
        let rect = element.get_bounding_client_rect();
        let (x, y) = (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0);
        let [x, y, width] = [x, y, rect.width()].map(|length| (length / scale) as i32);
        Spot { x, y, width }
    }

    /// The transform that lays what is here over `there`, no larger than half as big again.
    fn shift_to(self, there: Spot) -> String {
        let percent = (100 * there.width / self.width.max(1)).min(150);
        format!("translate({}px,{}px) scale({percent}e-2)", there.x - self.x, there.y - self.y)
    }
}

pub struct Animator {
    speed: Speed,
    seating: Seating,
    scale: f64,
    /// Where each card that may glide lay before this frame.
    before: Vec<(Option<String>, Spot)>,
    /// They all start once the page has been measured, since each start would make the next measurement
    /// lay it out again.
    due: RefCell<Vec<Motion>>,
}

struct Motion {
    element: Element,
    /// Where a stand-in goes. It is in the page only while it moves.
    parent: Option<Element>,
    keyframes: String,
    timing: String,
}

impl Motion {
    fn start(self) -> Result<(), JsValue> {
        let Motion { element, parent, keyframes, timing } = self;
        let animation =
            element.unchecked_ref::<Animated>().animate(&JSON::parse(&keyframes)?, &JSON::parse(&timing)?)?;
        if let Some(parent) = parent {
            parent.append_child(&element)?;
            let remove = Closure::once_into_js(move || element.remove());
            animation.add_event_listener_with_callback("finish", remove.unchecked_ref())?;
        }
        Ok(())
    }
}

impl Drop for Animator {
    fn drop(&mut self) {
        self.due.take().into_iter().for_each(|motion| drop(motion.start()));
    }
}

impl Animator {
    pub fn new(speed: Speed, seating: Seating) -> Animator {
        Animator { speed, seating, scale: fit::scale(), before: Vec::new(), due: RefCell::default() }
    }

    /// Notes where these face-up cards lie. Call it before the page changes, and `glide` once it has.
    pub fn watch(&mut self, cards: &str) {
        let note = |card: &Element| (card.get_attribute("data-card"), self.spot_of(card));
        self.before = find_all(cards).iter().map(note).collect();
    }

    /// A selector for something at a seat.
    pub fn at_seat(&self, seat: Seat, selector: &str) -> String {
        format!("[data-seat='{}'] {selector}", self.seating.position(seat))
    }

    fn spot_of(&self, element: &Element) -> Spot {
        Spot::of(element, self.scale)
    }

    fn find_spot(&self, selector: &str) -> Option<Spot> {
        find(selector).map(|element| self.spot_of(&element))
    }

    /// Slides the cards that were watched from where they lay, and returns the rest.
    pub fn glide(&self, cards: &str) -> Vec<Element> {
        let mut newcomers = find_all(cards);
        newcomers.retain(|card| {
            let name = card.get_attribute("data-card");
            let Some(&(_, then)) = self.before.iter().find(|(seen, _)| *seen == name) else { return true };
            let now = self.spot_of(card);
            if then != now {
                let from = now.shift_to(then);
                self.play(card, &format!(r#"{{"transform":["{from}","none"]}}"#), 0, FLIGHT);
            }
            false
        });
        newcomers
    }

    pub fn fly_in(&self, element: &Element, from: &str, delay: u32) {
        if let Some(from) = self.find_spot(from) {
            self.fly_from(element, from, delay);
        }
    }

    fn fly_from(&self, element: &Element, from: Spot, delay: u32) {
        let from = self.spot_of(element).shift_to(from);
        let keyframes =
            format!(r#"[{{"transform":"{from}","opacity":0}},{{"opacity":1,"offset":0.1}},{{}}]"#);
        self.play(element, &keyframes, delay, FLIGHT);
    }

    /// Deals the seats' cards one at a time, in this order of seats, over `duration`.
    pub fn deal(&self, seats: impl Iterator<Item = Seat>, from: &str, duration: u32) {
        let Some(from) = self.find_spot(from) else { return };
        let hands: Vec<Vec<Element>> = seats.map(|seat| find_all(&self.at_seat(seat, ".card"))).collect();
        for (place, hand) in hands.iter().enumerate() {
            for (round, card) in hand.iter().enumerate() {
                let delay =
                    duration * (round * hands.len() + place) as u32 / (hand.len() * hands.len()) as u32;
                self.fly_from(card, from, delay);
                if card.has_attribute("data-card") {
                    self.flip(card, delay + 180);
                }
            }
        }
    }

    /// Sends away something that the next frame removes. It stays gone once it has left.
    pub fn fly_out(&self, element: &Element, to: &str, delay: u32) {
        let Some(to) = self.find_spot(to) else { return };
        let to = self.spot_of(element).shift_to(to);
        let keyframes = format!(r#"[{{}},{{"opacity":1,"offset":0.8}},{{"transform":"{to}","opacity":0}}]"#);
        self.due.borrow_mut().push(self.motion(element, &keyframes, delay, FLIGHT, "forwards"));
    }

    /// Turns a face-up card over. A back turns edge-on, and the face carries on from there, so that a card
    /// at rest is flat and needs no layer.
    pub fn flip(&self, card: &Element, delay: u32) {
        let Some(face) = card.first_element_child() else { return };
        let turn = |poses: [(i32, &str); 3]| {
            let poses =
                poses.map(|(angle, size)| format!("perspective(7em) rotateY({angle}deg) scale({size})"));
            format!(r#""transform":["{}"]"#, poses.join(r#"",""#))
        };
        let back = format!(r#"{{{},"opacity":[1,1]}}"#, turn([(0, ".94"), (-90, "1.12"), (-90, "1.12")]));
        self.play_stand_in("card-back", card, &back, delay, FLIP);
        self.play(&face, &format!("{{{}}}", turn([(90, "1.12"), (90, "1.12"), (0, "1")])), delay, FLIP);
    }

    pub fn pulse(&self, selector: &str, delay: u32) {
        for element in find_all(selector) {
            self.play(&element, r#"[{},{"transform":"translateY(-6%) scale(1.12)"},{}]"#, delay, 520);
        }
    }

    pub fn toss_chips(&self, from: &str, to: &str, delay: u32) {
        self.toss("chip", 3, from, to, delay);
    }

    /// Sends stand-ins, such as chips or card backs, across the table. They are unseen before and after.
    pub fn toss(&self, class: &str, count: usize, from: &str, to: &str, delay: u32) {
        let (Some(layer), Some(from), Some(to)) =
            (find(".flights"), self.find_spot(from), self.find_spot(to))
        else {
            return;
        };
        let origin = self.spot_of(&layer);
        let at = |spot: Spot| format!("translate({}px,{}px)", spot.x - origin.x, spot.y - origin.y);
        let keyframes = format!(r#"{{"transform":["{}","{}"],"opacity":[0,1,1,1,1,1,0]}}"#, at(from), at(to));
        for number in 0..count as u32 {
            self.play_stand_in(class, &layer, &keyframes, delay + 60 * number, 480);
        }
    }

    pub fn play(&self, element: &Element, keyframes: &str, delay: u32, duration: u32) {
        self.due.borrow_mut().push(self.motion(element, keyframes, delay, duration, "backwards"));
    }

    fn play_stand_in(&self, class: &str, parent: &Element, keyframes: &str, delay: u32, duration: u32) {
        let Ok(piece) = document().create_element("span") else { return };
        piece.set_class_name(class);
        let motion = self.motion(&piece, keyframes, delay, duration, "backwards");
        self.due.borrow_mut().push(Motion { parent: Some(parent.clone()), ..motion });
    }

    fn motion(&self, element: &Element, keyframes: &str, delay: u32, duration: u32, fill: &str) -> Motion {
        let (delay, duration) = (self.speed.scale(delay), self.speed.scale(duration));
        let timing = format!(
            r#"{{"delay":{delay},"duration":{duration},"fill":"{fill}","easing":"cubic-bezier(.3,.1,.2,1)"}}"#
        );
        Motion { element: element.clone(), parent: None, keyframes: keyframes.into(), timing }
    }
}
