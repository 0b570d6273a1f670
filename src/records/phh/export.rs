//! One of the table's own hands, as PHH.

use serde::Serialize;

use crate::engine::holdem::{Bet, Event, Holdem, Status};
use crate::engine::{Card, Seat};
use crate::records::Record;

#[derive(Serialize)]
struct Document {
    variant: &'static str,
    ante_trimming_status: bool,
    antes: Vec<u64>,
    blinds_or_straddles: Vec<u64>,
    min_bet: u64,
    starting_stacks: Vec<u64>,
    actions: Vec<String>,
    venue: &'static str,
    hand: u32,
    players: Vec<String>,
    finishing_stacks: Vec<u64>,
}

fn run_together(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect()
}

pub fn export(record: &Record<Holdem>, name: &dyn Fn(Seat) -> String) -> String {
    let (view, players) = (record.final_view(), record.end.hand().map_or(&[][..], |hand| hand.players()));
    let player = |seat: &Seat| &players[seat.index()];
    // PHH lists the players from the button's left, and calls them `p1`, `p2` and so on.
    let seats: Vec<Seat> =
        view.button.clockwise(players.len()).filter(|seat| player(seat).status != Status::Out).collect();
    let number = |seat: Seat| 1 + seats.iter().position(|&listed| listed == seat).unwrap_or(0);

    let mut actions = Vec::new();
    for entry in &record.entries {
        match entry.event {
            Event::Dealt => actions.extend(seats.iter().map(|seat| {
                let hole = player(seat).known_hole().map(|hole| run_together(&hole));
                format!("d dh p{} {}", number(*seat), hole.unwrap_or_default())
            })),
            Event::Acted { seat, bet, .. } => actions.push(match bet {
                Bet::Fold => format!("p{} f", number(seat)),
                Bet::Check | Bet::Call(_) => format!("p{} cc", number(seat)),
                Bet::Open(to) | Bet::RaiseTo(to) => format!("p{} cbr {}", number(seat), to.0),
            }),
            Event::Board(ref board) => {
                let dealt = &board[if board.len() > 3 { board.len() - 1 } else { 0 }..];
                actions.push(format!("d db {}", run_together(dealt)));
            }
            Event::Showed(seat, cards) => {
                actions.push(format!("p{} sm {}", number(seat), run_together(&cards)))
            }
            Event::Mucked(seat) => actions.push(format!("p{} sm", number(seat))),
            _ => {}
        }
    }

    // The small blind is listed first even heads-up, where the format applies the list in reverse.
    let mut blinds = vec![view.stakes.small_blind.0, view.stakes.big_blind.0];
    blinds.resize(seats.len(), 0);
    let document = Document {
        variant: "NT",
        ante_trimming_status: true,
        antes: vec![view.stakes.ante.0; seats.len()],
        blinds_or_straddles: blinds,
        min_bet: view.stakes.big_blind.0,
        starting_stacks: seats.iter().map(|seat| player(seat).starting_stack.0).collect(),
        actions,
        venue: "Bayou Club",
        hand: view.hand_number,
        players: seats.iter().copied().map(name).collect(),
        finishing_stacks: seats.iter().map(|seat| player(seat).stack.0).collect(),
    };
    toml::to_string(&document).expect("a table's chips all fit in TOML's integers")
}
