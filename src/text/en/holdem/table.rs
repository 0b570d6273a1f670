//! The Hold'em table's labels, prompts and questions.

use super::hands::with_kicker;
use super::narration::{award, stakes};
use crate::engine::holdem::{Bet, Choice, Format, Holding, Move, Stakes, Status, View};
use crate::engine::{Chips, Seat};
use crate::table::Origin;
use crate::text::en::cards::cards;
use crate::text::en::club::{bets_are_lost, level_name};
use crate::text::en::figures::{chips, percent};
use crate::text::en::grammar::{count, name, ordinal};
use crate::text::holdem::{Blind, HoldemText, Preset, Summary};
use crate::text::{English, Figure, SideTableText, Text, Wording};

impl Wording<English> for HoldemText<'_> {
    fn word(self, text: Text) -> String {
        use HoldemText as T;
        let chips = |amount: Chips| chips(text, amount);
        match self {
            T::Eyebrow(view, origin) => eyebrow(text.in_big_blinds(None), view, origin),
            T::Opponents(level) => format!("{} opponents", level_name(level)),
            T::TableHeading { view, origin, is_current } => {
                let format = text.say(T::FormatName(view.config.format));
                let table = match origin {
                    Origin::OwnTable => format!("{format}, {} players", view.seats.len()),
                    _ => text.say(SideTableText::Origin(origin)),
                };
                format!("{}: {table}", if is_current { "This table" } else { "Another table" })
            }
            T::SharedDealIntroduction => SHARED_DEAL.into(),
            T::Introduction(view) => introduction(text.in_big_blinds(None), view),
            T::Board => "Board".into(),
            T::Pots => "Pots".into(),
            T::Goal => "Win the pot: hold the best hand, or bet until the rest fold.".into(),
            T::HandRanks => "Hand ranks".into(),
            T::PotSizes(view, total) => match view.pots[..] {
                [main, ref sides @ ..] if !sides.is_empty() => {
                    let sides: Vec<String> = sides.iter().copied().map(chips).collect();
                    format!("Main {} · Side {}", chips(main), sides.join(" · "))
                }
                _ if view.pot.is_zero() => String::new(),
                _ => format!("Pot {}", chips(total)),
            },
            T::HandName(view) => match hand_name(text, view) {
                name if !name.is_empty() && view.has_lost() => format!("You: {name}"),
                name => name,
            },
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
            T::Award(view, won) => award(text, view, won),
            T::PotCount(pots) => count(pots, "pot"),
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
            T::TopUp => "Top up".into(),
            T::About(seat) => format!("About {}", name(text, seat)),
            T::FiguresSoFar => "At this table so far".into(),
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
            T::AmountNotWhole(least, most) => {
                format!("Chips are whole. {}", text.say(T::AmountRange(least, most)))
            }
            T::BigBetTitle(view, choice) => format!("{}?", big_bet(text, view, choice)),
            T::BigBetWarning { cost, stack } => {
                let left = chips(stack.saturating_sub(cost));
                format!("This puts in {} of your {}, and leaves {left}.", chips(cost), stack_of(text, stack))
            }
            T::MakeBigBet(view, choice) => big_bet(text, view, choice),
            T::BlindsTooHigh(config) => blinds_too_high(text, config.stakes),
            T::AllInTitle => "Go all-in?".into(),
            T::AllInWarning(stack) => format!("This puts in your last {}.", stack_of(text, stack)),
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
            T::NewTableWarning(view) => {
                format!("A new table ends this game, and its chips are lost.{}", bets_are_lost(view.in_hand))
            }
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

const SHARED_DEAL: &str = "This is one hand from another table, with the same cards, seats and stacks. Your own table stays as it is.";

fn eyebrow(text: Text, view: &View, origin: Origin) -> String {
    let table = match (origin, view.config.format) {
        (Origin::Deal, _) => "A SHARED DEAL",
        (_, Format::Cash) => "CASH",
        (_, Format::SitAndGo) => "SIT & GO",
    };
    let Stakes { small_blind, big_blind, ante } = view.stakes;
    let [small, big, ante] =
        [small_blind, big_blind, ante].map(|amount| text.say(Figure::AbridgedChips(amount, 4)));
    let ante = if view.stakes.ante.is_zero() { String::new() } else { format!(" · ANTE {ante}") };
    format!("{table} · {small}/{big}{ante}")
}

fn stack_of(text: Text, stack: Chips) -> String {
    format!("{}{}", chips(text, stack), if text.big_blind.is_some() { "" } else { " chips" })
}

fn blinds_too_high(text: Text, Stakes { big_blind, ante, .. }: Stakes) -> String {
    let cost = if ante.is_zero() { "big blind takes" } else { "big blind and the ante take" };
    format!(
        "The {cost} {}, so players need more than that. Choose more starting chips or lower blinds.",
        chips(text, big_blind + ante)
    )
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

fn big_bet(text: Text, view: &View, choice: Move) -> String {
    match choice {
        Move::RaiseTo(amount) => raise(text, view, Some(amount)),
        _ => text.say(HoldemText::Call(view.cost_of(choice))),
    }
}

fn introduction(text: Text, view: &View) -> String {
    let (stack, blinds) = (chips(text, view.config.starting_stack), stakes(text, view.stakes));
    match view.config.hands_left_in_level(1) {
        None => {
            format!("No-limit Hold’em. Everyone starts with {stack} chips, and the blinds are {blinds}.")
        }
        Some(left) => format!(
            "A no-limit Sit & Go: the last player with chips wins. The blinds start at {blinds} and rise every {} hands.",
            left + 1
        ),
    }
}

fn hand_name(text: Text, view: &View) -> String {
    let value = view.value_of(view.seat).filter(|_| view.at(view.seat).status != Status::Folded);
    value.map(|value| with_kicker(text, value, view.own_kicker())).unwrap_or_default()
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
            _ if view.awaits_first_hand() => "Deal when you are ready.".into(),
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
        (None, Some(place)) if !view.in_hand => {
            format!("You finish {} of {}.", ordinal(place), view.seats.len())
        }
        _ if !view.in_hand && !view.awaits_first_hand() => format!("Hand {} is over.", view.hand_number),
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

impl Wording<English> for Summary<'_> {
    fn word(self, text: Text) -> String {
        let Summary(view) = self;
        let (own, won) = (view.at(view.seat), !view.won_by(view.seat).is_zero());
        let had_showdown = view.awards.iter().any(|award| award.value.is_some());
        let ending = match view.value_of(view.seat).filter(|_| had_showdown) {
            _ if own.status == Status::Folded => "Folded".into(),
            Some(value) => format!(
                "{}: {}",
                if won { "Won" } else { "Lost" },
                with_kicker(text, value, view.own_kicker())
            ),
            None => "Won with no showdown".into(),
        };
        format!("{} · {ending}", cards(text, own.holding.cards().into_iter().flatten()))
    }
}
