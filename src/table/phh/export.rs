//! One of the table's own hands, as PHH.

use crate::engine::holdem::{Bet, Event, Holdem, Player, Status};
use crate::engine::{Card, Game, Seat};
use crate::table::Record;

fn run_together(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect()
}

/// The names must have no double quote or backslash in them.
pub fn export(record: &Record<Holdem>, name: &dyn Fn(Seat) -> String) -> String {
    let (view, players) =
        (record.end.view(Seat(0)), record.end.hand().map_or(&[][..], |hand| hand.players()));
    let seats: Vec<Seat> = view
        .button
        .clockwise(players.len())
        .filter(|seat| players[seat.index()].status != Status::Out)
        .collect();
    let list = |item: &dyn Fn(usize, &Player) -> String| {
        let items: Vec<String> =
            seats.iter().enumerate().map(|(place, seat)| item(place, &players[seat.index()])).collect();
        items.join(", ")
    };
    let player = |seat: Seat| 1 + seats.iter().position(|&listed| listed == seat).unwrap_or(0);

    let mut actions = String::new();
    let mut add = |action: String| actions += &format!("  \"{action}\",\n");
    for entry in &record.entries {
        match entry.event {
            Event::Dealt => {
                for &seat in &seats {
                    let hole = players[seat.index()].known_hole().map(|hole| run_together(&hole));
                    add(format!("d dh p{} {}", player(seat), hole.unwrap_or_default()));
                }
            }
            Event::Acted { seat, bet: Bet::Fold, .. } => add(format!("p{} f", player(seat))),
            Event::Acted { seat, bet: Bet::Check | Bet::Call(_), .. } => add(format!("p{} cc", player(seat))),
            Event::Acted { seat, bet: Bet::Open(to) | Bet::RaiseTo(to), .. } => {
                add(format!("p{} cbr {}", player(seat), to.0))
            }
            Event::Board(ref board) => add(format!(
                "d db {}",
                run_together(&board[if board.len() > 3 { board.len() - 1 } else { 0 }..])
            )),
            Event::Showed(seat, cards) => add(format!("p{} sm {}", player(seat), run_together(&cards))),
            Event::Mucked(seat) => add(format!("p{} sm", player(seat))),
            _ => {}
        }
    }

    // The small blind is listed first even heads-up, where the format applies the list in reverse.
    let blinds = [view.stakes.small_blind.0, view.stakes.big_blind.0];
    format!(
        "variant = \"NT\"\nante_trimming_status = true\nantes = [{}]\nblinds_or_straddles = [{}]\nmin_bet = {}\n\
         starting_stacks = [{}]\nactions = [\n{actions}]\nvenue = \"Bayou Club\"\nhand = {}\nplayers = [{}]\nfinishing_stacks = [{}]\n",
        list(&|_, _| view.stakes.ante.0.to_string()),
        list(&|place, _| blinds.get(place).unwrap_or(&0).to_string()),
        blinds[1],
        list(&|_, player| player.starting_stack.0.to_string()),
        view.hand_number,
        list(&|place, _| format!("\"{}\"", name(seats[place]))),
        list(&|_, player| player.stack.0.to_string()),
    )
}
