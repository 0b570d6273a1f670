use super::cards::{card, cards, suit_name};
use super::figures::{chips, dollars, net, percent};
use super::grammar::{count, join, name};
use super::holdem::{raise, starting_hand};
use crate::engine::holdem::Position;
use crate::engine::{bourre, holdem};
use crate::table::{GameId, Habit, Rate};
use crate::text::review::{LikeliestHands, MoveName, ReviewText, Situation};
use crate::text::{English, Text, Wording};

impl Wording<English> for ReviewText {
    fn word(self, text: Text) -> String {
        use ReviewText as T;
        let number = |number: usize| text.formatter.number(number as u64);
        match self {
            T::Filter => "Hands to list".into(),
            T::AllHands => "All".into(),
            T::Mistakes => "Mistakes".into(),
            T::BigPots => "Big pots".into(),
            T::NoneMatch => "There is no such hand so far.".into(),
            T::Progress(done, total) if done == total => "The coach has looked at every hand.".into(),
            T::Progress(done, total) => format!("The coach has looked at {} of {}.", number(done), number(total)),
            T::Reviewing => "The coach’s review".into(),
            T::Stop => "Stop".into(),
            T::Resume => "Go on".into(),
            T::Mark(game, mistakes, cost) => format!("{} · {}", count(mistakes, "mistake"), amount(text, game, cost)),
            T::NothingToReview => "Play a few hands, and the coach will report here on what each mistake cost.".into(),
            T::PickAPlayer => "Choose a player under Hands, and the coach will report on them.".into(),
            T::LeftOut(hands) => format!("It leaves out {} in which this player’s cards are not known.", count(hands, "hand")),
            T::Estimates => "The costs are the coach’s estimates, made from what you could see at the time. They are not what you lost.".into(),
            T::HandCount(hands) => count(hands, "hand"),
            T::Result(hands) => format!("Result of {}", count(hands, "hand")),
            T::ResultPer100 => "Result per 100 hands".into(),
            T::CostPer100 => "Cost of mistakes per 100 hands".into(),
            T::MistakeCount => "Mistakes, of all decisions".into(),
            T::OutOf(part, whole) => format!("{} of {}", number(part), number(whole)),
            T::Net(game, net) if net.abs() < 0.05 => amount(text, game, 0.0),
            T::Net(game, net) => format!("{}{}", if net < 0.0 { "−" } else { "+" }, amount(text, game, net.abs())),
            T::Cost(game, cost) => amount(text, game, cost),
            T::Habits => "The habits behind them".into(),
            T::HabitName(habit) => habit_words(habit).0.into(),
            T::HabitAdvice(habit) => habit_words(habit).1.into(),
            T::HabitCost(game, times, cost) => format!("{} · {}", count(times, "time"), amount(text, game, cost)),
            T::NoMistakes => "The coach has found no mistake.".into(),
            T::Costliest => "The costliest decisions".into(),
            T::Decision(number) => format!("Decision {number}"),
            T::Style => "Your style".into(),
            T::StyleExplained => "Beside each of your figures is a sound player’s: the coach’s, with the same cards in the same spots.".into(),
            T::PositionHeading => "Position".into(),
            T::Position(position) => match position {
                None => "All",
                Some(Position::Early) => "Early",
                Some(Position::Hijack) => "Hijack",
                Some(Position::Cutoff) => "Cutoff",
                Some(Position::Button) => "Button",
                Some(Position::SmallBlind) => "Small blind",
                Some(Position::BigBlind) => "Big blind",
            }
            .into(),
            T::Rate(rate) => match rate {
                Rate::Vpip => "VPIP",
                Rate::Pfr => "PFR",
                Rate::ThreeBet => "3-bet",
                Rate::ContinuationBet => "Continuation bet",
                Rate::FoldToBet => "Fold to a bet after the flop",
                Rate::Stay => "Stay rate",
            }
            .into(),
            T::Share(share) => percent(share),
            T::CoachsShare(share) => format!("coach {}", percent(share)),
            T::Study => "Study".into(),
            T::ThisDecision => "This decision".into(),
            T::Move => "Move".into(),
            T::CoachPlays => "Coach plays it".into(),
            T::Worth => "Worth".into(),
            T::Shortfall(_, cost) if cost < 0.05 => "Best".into(),
            T::Shortfall(game, cost) => format!("−{}", amount(text, game, cost)),
            T::YourMove => "played".into(),
            T::Approved => "The coach is happy with the move that was played.".into(),
            T::LikelyHands(seat) => format!("What {} may hold", name(text, seat)),
            T::GridExplained => "The brighter a hand, the better it fits their play. Suited hands are above the pairs.".into(),
            T::StartingHand(kind) => {
                let suits = if kind.is_pair() { "" } else if kind.is_suited { "s" } else { "o" };
                format!("{}{}{suits}", kind.high.letter(), kind.low.letter())
            }
            T::TryItAgain => "Try it again".into(),
            T::Retry => "Second try".into(),
            T::RetryExplained => "It counts for nothing".into(),
            T::StartOver => "Start over".into(),
            T::BackToReview => "Back".into(),
            T::CannotRetry => "This hand cannot be played on from here.".into(),
            T::RetryResult(game, now, then) => format!("Now {}, then {}", net(text, game, now), net(text, game, then)),
        }
    }
}

/// Tenths are given only below ten, where they matter.
fn amount(text: Text, game: GameId, amount: f32) -> String {
    let tenths = (amount * 10.0 + 0.5) as u64;
    let has_tenths = tenths < 100 && !tenths.is_multiple_of(10);
    match (game.descriptor().plays_for_dollars, has_tenths) {
        (true, true) => format!("${}.{}0", tenths / 10, tenths % 10),
        (true, false) => format!("${}", text.formatter.number(tenths.saturating_add(5) / 10)),
        (false, true) => format!("{}.{}\u{a0}BB", tenths / 10, tenths % 10),
        (false, false) => format!("{}\u{a0}BB", text.formatter.number(tenths.saturating_add(5) / 10)),
    }
}

/// A habit's name, and the way out of it.
fn habit_words(habit: Habit) -> (&'static str, &'static str) {
    match habit {
        Habit::PlaysWeakHands => {
            ("Playing weak hands", "Fold more before the flop, above all in early seats and against a raise.")
        }
        Habit::FoldsGoodHands => (
            "Folding playable hands",
            "Open wider in late seats, and defend your big blind when the price is good.",
        ),
        Habit::CallsInsteadOfRaising => {
            ("Limping or calling with raising hands", "A hand that is worth playing first is worth a raise.")
        }
        Habit::RaisesTooLight => (
            "Raising hands that should call",
            "A re-raise drives out the hands that you beat, and keeps in those that beat you.",
        ),
        Habit::CallsTooMuch => (
            "Calling without the odds",
            "Set your chance of winning against the price, and let the hand go when it falls short.",
        ),
        Habit::FoldsTooMuch => {
            ("Folding with the odds", "A pair or a good draw is often worth one more bet.")
        }
        Habit::MissesValue => ("Not betting good hands", "Bet your good hands when worse ones will call."),
        Habit::MissesBluffs => {
            ("Giving up too soon", "Bet your draws, and your worst hands when the other player looks weak.")
        }
        Habit::Overplays => ("Overplaying fair hands", "Before you bet, name a worse hand that would call."),
        Habit::BluffsTooMuch => {
            ("Bluffing in the wrong spots", "Bluff with a draw, against one player who can fold.")
        }
        Habit::OddSizes => {
            ("Betting the wrong amount", "Keep most bets between a third of the pot and all of it.")
        }
        Habit::StaysTooOften => {
            ("Staying on weak hands", "Without a good trump, the risk of a bourré outweighs the pot.")
        }
        Habit::FoldsTooOften => (
            "Folding hands that should stay",
            "A high trump, or a few low ones, is enough when few others are in.",
        ),
        Habit::KeepsWeakCards => {
            ("Keeping weak cards", "Low side cards seldom take a trick, so draw for trumps.")
        }
        Habit::ThrowsGoodCards => ("Throwing good cards", "Keep every trump, and your aces."),
        Habit::PoorLeads => {
            ("Leading the wrong card", "Lead a sure winner, or draw out the trumps when you hold the best.")
        }
        Habit::SpendsHighCards => {
            ("Spending high cards", "Win as cheaply as you can, and lose with your least card.")
        }
        Habit::HoldsBack => {
            ("Holding back a winner", "Take the trick while you can, since it saves you from a bourré.")
        }
    }
}

impl Wording<English> for LikeliestHands<'_> {
    fn word(self, _: Text) -> String {
        let names: Vec<String> = self.0.iter().copied().map(starting_hand).collect();
        format!("The hands that fit best include {}.", join(&names, "and"))
    }
}

impl Wording<English> for MoveName<'_> {
    fn word(self, text: Text) -> String {
        match self {
            MoveName::Holdem(view, holdem::Move::RaiseTo(amount)) => raise(text, view, Some(amount)),
            MoveName::Holdem(view, holdem::Move::CheckOrCall) if view.may_check() => "Check".into(),
            MoveName::Holdem(view, call @ holdem::Move::CheckOrCall) => {
                format!("Call {}", chips(text, view.cost_of(call)))
            }
            MoveName::Bourre(bourre::Move::Stay) => "Stay in".into(),
            MoveName::Bourre(bourre::Move::Exchange(thrown)) if thrown.is_empty() => "Keep all five".into(),
            MoveName::Bourre(bourre::Move::Exchange(thrown)) => {
                format!("Throw {}", cards(text, thrown.iter()))
            }
            MoveName::Bourre(bourre::Move::Play(played)) => format!("Play {}", card(text, played)),
            MoveName::Holdem(..) | MoveName::Bourre(_) => "Fold".into(),
        }
    }
}

impl Wording<English> for Situation<'_> {
    fn word(self, text: Text) -> String {
        match self {
            Situation::Bourre(view) => {
                let trump = view.trump().map(suit_name).unwrap_or_default();
                format!(
                    "{} · Trump: {trump} · Pot {}",
                    cards(text, view.hand.iter()),
                    dollars(text, view.pot)
                )
            }
            Situation::Holdem(view) => {
                let hole = cards(text, view.at(view.seat).holding.cards().into_iter().flatten());
                let on = if view.board.is_empty() { "" } else { " on " };
                format!(
                    "{hole}{on}{} · Pot {}",
                    cards(text, view.board.iter().copied()),
                    chips(text, view.pot)
                )
            }
        }
    }
}
