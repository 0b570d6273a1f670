//! A hand as PHH, whether it was played here or read from a file.

use chrono::Datelike;
use serde::Serialize;

use super::{CLUB, action};
use crate::engine::holdem::{Action, Bet, Event, Format, Holdem, Status, View};
use crate::engine::{Card, Chips, Seat};
use crate::records::hand_files::{Money, Oddity, PlayedHand, UNKNOWN_STACK};
use crate::records::library::Digest;
use crate::records::{Record, SeenHand};
use crate::table::Coach;

#[derive(Serialize)]
struct Document {
    variant: &'static str,
    ante_trimming_status: bool,
    antes: Vec<u64>,
    blinds_or_straddles: Vec<i64>,
    min_bet: u64,
    starting_stacks: Vec<u64>,
    actions: Vec<String>,
    venue: &'static str,
    hand: u32,
    players: Vec<String>,
    finishing_stacks: Vec<u64>,
    /// PHH has no second board, so a hand that was run twice gives its first, and what each player was paid.
    #[serde(skip_serializing_if = "Option::is_none")]
    winnings: Option<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    _second_board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    _tournament: Option<bool>,
    _owner: usize,
    _id: String,
}

fn run_together(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect()
}

pub fn export(record: &Record<Holdem>, name: &dyn Fn(Seat) -> String) -> String {
    let events: Vec<&Event> = record.entries.iter().map(|entry| &entry.event).collect();
    write(record.id, &record.end.revealed(record.seating.origin()), &events, name)
}

/// A hand with friends. The cards that its player was not shown are unknown.
pub fn export_seen(id: Digest, hand: &SeenHand<Holdem>, name: &dyn Fn(Seat) -> String) -> Option<String> {
    let events: Vec<&Event> = hand.frames.iter().filter_map(|frame| frame.event.as_ref()).collect();
    Some(write(id, &hand.frames.last()?.view, &events, name))
}

/// `view` is of the finished hand.
fn write(id: Digest, view: &View, events: &[&Event], name: &dyn Fn(Seat) -> String) -> String {
    // PHH lists the players from the button's left, and calls them `p1`, `p2` and so on.
    let seats: Vec<Seat> = view
        .button
        .clockwise(view.seats.len().max(1))
        .filter(|&seat| view.at(seat).status != Status::Out)
        .collect();
    let number = |seat: Seat| 1 + seats.iter().position(|&listed| listed == seat).unwrap_or(0);

    let mut actions = Vec::new();
    // The small blind is listed first even heads-up, where the format applies the list in reverse.
    let mut blinds = vec![view.stakes.small_blind.0 as i64, view.stakes.big_blind.0 as i64];
    blinds.resize(seats.len(), 0);
    let mut is_second_run = false;
    for event in events {
        match **event {
            // A missed blind that is posted is written as a negative one, and a straddle as it is.
            Event::Started { ref posts, .. } => {
                for post in posts.iter().filter(|post| !post.blind.is_zero()) {
                    let place = blinds.get_mut(number(post.seat) - 1).filter(|blind| **blind == 0);
                    let (big_blind, posted) = (view.stakes.big_blind.0 as i64, post.blind.0 as i64);
                    place
                        .into_iter()
                        .for_each(|blind| *blind = if posted > big_blind { posted } else { -big_blind });
                }
            }
            Event::Dealt => actions.extend(seats.iter().map(|seat| {
                let at = view.at(*seat);
                let hole = at
                    .holding
                    .cards()
                    .map(|hole| run_together(&hole))
                    .or(at.exposed.map(|card| format!("{card}??")));
                format!("d dh p{} {}", number(*seat), hole.unwrap_or_else(|| "????".into()))
            })),
            Event::Acted { seat, bet, .. } => actions.push(match bet {
                Bet::Fold => format!("p{} f", number(seat)),
                Bet::Check | Bet::Call(_) => format!("p{} cc", number(seat)),
                Bet::Open(to) | Bet::RaiseTo(to) => format!("p{} cbr {}", number(seat), to.0),
            }),
            Event::SecondRun => is_second_run = true,
            Event::Exposed(seat, cards) => {
                actions.push(format!("# p{} shows {}", number(seat), run_together(&Vec::from(cards))))
            }
            Event::Board(ref board) if !is_second_run => {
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

    let starting_stack =
        |&seat: &Seat| (view.at(seat).purse.chips + view.at(seat).staked).saturating_sub(view.won_by(seat)).0;
    let document = Document {
        variant: "NT",
        ante_trimming_status: true,
        antes: vec![view.stakes.ante.0; seats.len()],
        blinds_or_straddles: blinds,
        min_bet: view.stakes.big_blind.0,
        starting_stacks: seats.iter().map(starting_stack).collect(),
        actions,
        venue: CLUB,
        hand: view.hand_number,
        players: seats.iter().copied().map(name).collect(),
        finishing_stacks: seats.iter().map(|&seat| view.at(seat).purse.chips.0).collect(),
        winnings: is_second_run.then(|| seats.iter().map(|&seat| view.won_by(seat).0).collect()),
        _second_board: is_second_run.then(|| run_together(&view.board)),
        _tournament: (view.config.format == Format::SitAndGo).then_some(true),
        _owner: number(view.seat),
        _id: id.to_string(),
    };
    toml::to_string(&document).expect("a table's chips all fit in TOML's integers")
}

impl PlayedHand {
    /// The hand as PHH. Amounts are written as text, since a float would lose cents.
    pub fn export(&self) -> String {
        let (setup, source, units) = (&self.setup, &self.source, self.units);
        let seats: Vec<Seat> = setup.button.clockwise(self.names.len()).collect();
        let list = |write: &dyn Fn(usize) -> String| {
            format!("[{}]", seats.iter().map(|seat| write(seat.index())).collect::<Vec<_>>().join(", "))
        };
        let amounts = |amounts: &[Chips]| list(&|seat| units.write(amounts[seat]));
        // Heads-up the format applies the antes and the blinds in reverse.
        let poster = |seat: usize| if seats.len() == 2 { 1 - seat } else { seat };
        let blind = |seat: usize| match setup.posts[seat] {
            post if post > setup.blinds[seat] => format!("-{}", units.write(post)),
            _ => units.write(setup.blinds[seat]),
        };
        let quoted = |text: String| toml::Value::String(text).to_string();
        let actions = self.actions_with_known_cards();
        let actions: Vec<String> = actions.iter().map(|it| quoted(self.write_action(it))).collect();
        let stack = |seat: usize| match setup.stacks[seat] {
            UNKNOWN_STACK => "inf".into(),
            stack => units.write(stack),
        };
        let bounty = |seat: usize| {
            let sign = if self.bounties[seat] < 0 { "-" } else { "" };
            format!("{sign}{}", units.write(Chips(self.bounties[seat].unsigned_abs())))
        };
        let has_reserves = self.reserves.iter().any(|reserve| !reserve.is_zero());
        let finishing = self.stacks();
        let fields = [
            ("variant", Some(quoted("NT".into()))),
            ("ante_trimming_status", Some(setup.trim_antes.to_string())),
            ("antes", Some(list(&|seat| units.write(setup.antes[poster(seat)])))),
            ("blinds_or_straddles", Some(list(&|seat| blind(poster(seat))))),
            ("min_bet", Some(units.write(setup.min_bet))),
            ("starting_stacks", Some(list(&stack))),
            ("actions", Some(format!("[{}]", actions.join(", ")))),
            ("hand", source.number.map(|number| number.to_string())),
            ("venue", source.place.clone().map(quoted)),
            ("year", source.date.map(|date| date.year().to_string())),
            ("month", source.date.map(|date| date.month().to_string())),
            ("day", source.date.map(|date| date.day().to_string())),
            ("time", source.time.map(|time| time.to_string())),
            ("time_zone", source.is_utc.then(|| quoted("UTC".into()))),
            ("currency", source.money.code().map(|code| quoted(code.into()))),
            ("players", Some(list(&|seat| quoted(self.name_of(Seat(seat as u8)))))),
            ("winnings", self.payouts.as_deref().map(amounts)),
            ("finishing_stacks", self.is_finished().then(|| list(&|seat| finishing[seat].clone()))),
            (
                "_second_board",
                self.other_board().filter(|it| !it.is_empty()).map(|it| quoted(run_together(it))),
            ),
            ("_id", source.id.clone().map(quoted)),
            ("_owner", self.owner().map(|seat| self.number_of(seat).to_string())),
            ("_beyond_the_cap", has_reserves.then(|| amounts(&self.reserves))),
            ("_bounties", self.bounties.iter().any(|&bounty| bounty != 0).then(|| list(&bounty))),
            ("_tournament", (source.money == Money::TournamentChips).then(|| "true".into())),
            ("_as_recorded", setup.as_recorded.then(|| "true".into())),
            ("_cashed_out", self.is_paid_apart().then(|| "true".into())),
        ];
        fields.into_iter().filter_map(|(name, value)| Some(format!("{name} = {}\n", value?))).collect()
    }

    pub(in crate::records::hand_files) fn write_action(&self, action: &Action) -> String {
        action::write(action, self.units, |seat| self.number_of(seat))
    }

    /// A seat's place in PHH's lists, from 1.
    fn number_of(&self, seat: Seat) -> usize {
        1 + self.setup.button.clockwise(self.names.len()).position(|listed| listed == seat).unwrap_or(0)
    }

    /// Whether the site paid money that did not come from the pot.
    fn is_paid_apart(&self) -> bool {
        let paid: Chips = self.payouts.iter().flatten().copied().sum();
        self.oddities.contains(&Oddity::CashOut) || paid > self.pot()
    }
}
