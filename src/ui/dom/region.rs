//! The parts of the page that come and go.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Node;

use super::scope::{Scope, effect, keep};
use super::{El, group, nothing};
use crate::engine::Card;

/// The nodes from `first` to `last`. Both are markers, since what lies between may itself come and go.
struct Row {
    key: u32,
    first: El,
    last: El,
    _scope: Scope,
}

impl Row {
    fn move_to(&self, parent: &Node, before: Option<&Node>) {
        let mut next = Some(self.first.node().clone());
        while let Some(node) = next {
            next = node.next_sibling().filter(|_| node != *self.last.node());
            let _ = parent.insert_before(&node, before);
        }
    }
}

/// A list whose rows stay in the page, with their focus and animations, for as long as their key does.
pub fn rows(keys: impl FnMut() -> Vec<u32> + 'static, draw: impl Fn(u32) -> El + 'static) -> El {
    boxed_rows(Box::new(keys), Box::new(draw))
}

#[inline(never)]
fn boxed_rows(mut keys: Box<dyn FnMut() -> Vec<u32>>, draw: Box<dyn Fn(u32) -> El>) -> El {
    let start = El::marker();
    let region = group([start.clone()]);
    // The effect's closure outlives the effect for a moment, and the rows must not.
    let held = Rc::new(RefCell::new(Vec::<Row>::new()));
    let rows = Rc::downgrade(&held);
    effect(move || {
        let keys = keys();
        let (Some(rows), Some(parent)) = (rows.upgrade(), start.node().parent_node()) else { return };
        let mut old = rows.take();
        old.retain(|row| {
            let stays = keys.contains(&row.key);
            if !stays {
                row.move_to(nothing().node(), None);
            }
            stays
        });
        let (mut new, mut place) = (Vec::new(), start.node().next_sibling());
        for key in keys {
            let row = match old.iter().position(|row| row.key == key) {
                Some(index) => old.remove(index),
                None => {
                    let ((scope, content), first, last) =
                        (Scope::draw(&|| draw(key)), El::marker(), El::marker());
                    let _ = parent
                        .insert_before(group([first.clone(), content, last.clone()]).node(), place.as_ref());
                    new.push(Row { key, first, last, _scope: scope });
                    continue;
                }
            };
            if place.as_ref() == Some(row.first.node()) {
                place = row.last.node().next_sibling();
            } else {
                row.move_to(&parent, place.as_ref());
            }
            new.push(row);
        }
        rows.replace(new);
    });
    keep(held);
    region
}

/// Rows 0 up to `count`.
pub fn numbered(count: impl Fn() -> usize + 'static, draw: impl Fn(u32) -> El + 'static) -> El {
    rows(move || up_to(count()), draw)
}

#[inline(never)]
fn up_to(count: usize) -> Vec<u32> {
    (0..count as u32).collect()
}

/// A part that exists only while `shown`.
pub fn when(shown: impl Fn() -> bool + 'static, draw: impl Fn() -> El + 'static) -> El {
    numbered(move || shown().into(), move |_| draw())
}

pub fn card_rows(cards: impl Fn() -> Vec<Card> + 'static, draw: impl Fn(Card) -> El + 'static) -> El {
    rows(move || ids(cards()), move |id| Card::from_id(id as u8).map_or_else(nothing, &draw))
}

#[inline(never)]
fn ids(cards: Vec<Card>) -> Vec<u32> {
    cards.iter().map(|card| card.id().into()).collect()
}

/// A part that is drawn afresh when `key` changes, and for no other reason.
pub fn redrawn<K: PartialEq + 'static>(key: impl Fn() -> K + 'static, draw: impl Fn() -> El + 'static) -> El {
    let (mut last, mut version) = (None, 0);
    let versions = move || {
        let key = Some(key());
        version += u32::from(key != last);
        last = key;
        vec![version]
    };
    rows(versions, move |_| draw())
}
