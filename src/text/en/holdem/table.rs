//! The Hold'em table's labels, prompts and questions.

use super::narration::{award, stakes};
use crate::engine::holdem::{Bet, Choice, Format, Holding, Status, View};
use crate::engine::{Chips, Seat};
use crate::text::en::cards::cards;
use crate::text::en::figures::{chips, percent};
use crate::text::en::grammar::{count, name, ordinal};
use crate::text::holdem::{Blind, HoldemText, Preset, Summary};
use crate::text::{Phrase, Text};

impl Phrase for HoldemText<'_> {
    type Words = String;

    fn english(self, text: Text) -> String {
        use HoldemText as T;
        let chips = |amount: Chips| chips(text, amount);
        match self {
            T::Eyebrow(view) => {
                let format = if view.config.format == Format::Cash { "CASH" } else { "SIT & GO" };
                format!("{format} · {}/{}", chips(view.stakes.small_blind), chips(view.stakes.big_blind))
            }
            T::Introduction(view) => introduction(text, view),
            T::Board => "Board".into(),
            T::Pots => "Pots".into(),
            T::PotSizes(view) => match view.pots[..] {
                [main, ref sides @ ..] if !sides.is_empty() => {
                    let sides: Vec<String> = sides.iter().copied().map(chips).collect();
                    format!("Main {} · Side {}", chips(main), sides.join(" · "))
                }
                _ if view.pot.is_zero() => String::new(),
                _ => format!("Pot {}", chips(view.pot)),
            },
            T::HandName(view) => hand_name(text, view),
            T::Prompt(view) => prompt(text, view),
            T::SpokenPrompt(view) => match (view.choice, view.at(view.seat).holding.cards()) {
                (Some(Choice::Bet(_)), Some(hole)) => {
                    format!(
                        "{} You hold {}. {}.",
                        prompt(text, view),
                        cards(text, hole),
                        hand_name(text, view)
                    )
                }
                _ => prompt(text, view),
            },
            T::SeatAction(view, seat, None) => seat_action(view, seat),
            T::SeatAction(view, seat, Some(chance)) if view.at(seat).status == Status::AllIn => {
                format!("All-in {}", percent(chance))
            }
            T::SeatAction(_, _, Some(chance)) => format!("· {}", percent(chance)),
            T::Award(won) => award(text, won),
            T::Button => "Button".into(),
            T::Blind(Blind::Small) => "Small blind".into(),
            T::Blind(Blind::Big) => "Big blind".into(),
            T::BlindMark(Blind::Small) => "SB".into(),
            T::BlindMark(Blind::Big) => "BB".into(),
            T::NextHand => "Next hand".into(),
            T::Check => "Check".into(),
            T::Call(amount) => format!("Call {}", chips(amount)),
            T::Raise(view, amount) => raise(text, view, amount),
            T::Rebuy(stack) => format!("Rebuy {}", chips(stack)),
            T::NewSitAndGo => "New Sit & Go".into(),
            T::CheckFold => "Check/Fold".into(),
            T::Preset(Preset::Minimum) => "Min".into(),
            T::Preset(Preset::HalfPot) => "½ pot".into(),
            T::Preset(Preset::ThreeQuartersPot) => "¾ pot".into(),
            T::Preset(Preset::Pot) => "Pot".into(),
            T::Preset(Preset::AllIn) => "All-in".into(),
            T::BetSize => "Bet size".into(),
            T::BetAmount => "Bet amount".into(),
            T::AmountRange(least, most) => format!("Enter {} to {}.", chips(least), chips(most)),
            T::AllInTitle => "Go all-in?".into(),
            T::AllInWarning(stack) => format!("This puts in your last {} chips.", chips(stack)),
            T::GoAllIn => "Go all-in".into(),
            T::Title => "Texas Hold’em".into(),
            T::HandLog => "Hand log".into(),
            T::NoHandYet => "No hand has been dealt yet.".into(),
            T::Format => "Format".into(),
            T::FormatName(Format::Cash) => "Cash game".into(),
            T::FormatName(Format::SitAndGo) => "Sit & Go".into(),
            T::StartingChips => "Starting chips".into(),
            T::Blinds => "Blinds".into(),
            T::BlindSizes(small, big) => format!("{}/{}", chips(small), chips(big)),
            T::Ante => "Ante".into(),
            T::AnteSize(ante) => {
                if ante.is_zero() {
                    "None".into()
                } else {
                    chips(ante)
                }
            }
            T::NewTableWarning => "A new table ends this game, and its chips are lost.".into(),
            T::StartNewTable => "Start new table".into(),
            T::Odds(advice, outs) => {
                let equity = Some(format!("Equity {}", percent(advice.equity)));
                let price = (advice.price > 0.0).then(|| format!("Pot odds {}", percent(advice.price)));
                let parts = [equity, price, outs.map(|outs| count(outs, "out"))];
                parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
            }
        }
    }
}

/// The name of a bet or raise, which the button and the coach share.
pub fn raise(text: Text, view: &View, amount: Option<Chips>) -> String {
    let opens = view.spot.is_some_and(|spot| spot.to_match.is_zero());
    match amount {
        Some(amount) if amount == view.at(view.seat).all_in_amount() => {
            format!("All-in {}", chips(text, amount))
        }
        Some(amount) if opens => format!("Bet {}", chips(text, amount)),
        Some(amount) => format!("Raise to {}", chips(text, amount)),
        None => if opens { "Bet" } else { "Raise" }.into(),
    }
}

fn introduction(text: Text, view: &View) -> String {
    let (stack, blinds) = (chips(text, view.config.starting_stack), stakes(text, view.stakes));
    match view.config.hands_left_in_level(1) {
        None => {
            format!("A no-limit cash game. Everyone starts with {stack} chips, and the blinds are {blinds}.")
        }
        Some(left) => format!(
            "A no-limit Sit & Go: the last player with chips wins. The blinds start at {blinds} and rise every {} hands.",
            left + 1
        ),
    }
}

fn hand_name(text: Text, view: &View) -> String {
    let value = view.value_of(view.seat).filter(|_| view.at(view.seat).status != Status::Folded);
    value.map(|value| text.say(value)).unwrap_or_default()
}

fn prompt(text: Text, view: &View) -> String {
    let own = view.at(view.seat);
    match (view.choice, own.place) {
        (Some(Choice::Again), Some(1)) => "You win the Sit & Go!".into(),
        (Some(Choice::Again), Some(place)) => {
            format!("You finish {} of {}.", ordinal(place), view.seats.len())
        }
        (Some(Choice::Rebuy), _) => "You are out of chips.".into(),
        (Some(Choice::Deal), _) => match view.config.hands_left_in_level(view.hand_number) {
            _ if view.hand_number == 0 => "Deal when you are ready.".into(),
            Some(0) => {
                format!(
                    "Blinds rise to {}.",
                    stakes(text, view.config.stakes_for(view.hand_number.saturating_add(1)))
                )
            }
            Some(left) => format!("Blinds rise after {}.", count(left as usize, "hand")),
            None => format!("Hand {} is over.", view.hand_number),
        },
        (Some(Choice::Bet(options)), _) if options.call.is_zero() => "Your turn.".into(),
        (Some(Choice::Bet(options)), _) => {
            format!("{} to call, pot {}.", chips(text, options.call), chips(text, view.pot))
        }
        _ if view.in_hand && own.status == Status::Folded => "You folded.".into(),
        _ if view.has_run_out_chances() => "Running out the board…".into(),
        _ if view.seats.iter().any(|at| matches!(at.holding, Holding::Shown(_))) => "Showdown.".into(),
        _ => view.to_act.map(|seat| format!("{} to act…", name(text, seat))).unwrap_or_default(),
    }
}

fn seat_action(view: &View, seat: Seat) -> String {
    let at = view.at(seat);
    match (at.place, at.status, at.last_bet) {
        (Some(place), ..) => return ordinal(place),
        (_, Status::Folded, _) => "Fold",
        _ if at.mucked => "Muck",
        _ if !view.in_hand || !view.awards.is_empty() => "",
        (_, Status::AllIn, _) => "All-in",
        (.., Some(Bet::Check)) => "Check",
        (.., Some(Bet::Call(_))) => "Call",
        (.., Some(Bet::Open(_))) => "Bet",
        (.., Some(Bet::RaiseTo(_))) => "Raise",
        _ => "",
    }
    .into()
}

impl Phrase for Summary<'_> {
    type Words = String;

    fn english(self, text: Text) -> String {
        let Summary(view) = self;
        let (own, won) = (view.at(view.seat), !view.won_by(view.seat).is_zero());
        let had_showdown = view.awards.iter().any(|award| award.value.is_some());
        let ending = match view.value_of(view.seat).filter(|_| had_showdown) {
            _ if own.status == Status::Folded => "Folded".into(),
            Some(value) => format!("{}: {}", if won { "Won" } else { "Lost" }, text.say(value)),
            None => "Won with no showdown".into(),
        };
        format!("{} · {ending}", cards(text, own.holding.cards().into_iter().flatten()))
    }
}
