//! What is said of the library: where and when hands were played, for what, and what they came to.

use chrono::Datelike;

use super::figures::{date, day, decimal, grouped, signed, time};
use super::history::{count_and_rate, or_dash};
use super::{GameText, Phrase, cards, review};
use crate::engine::{Card, CardSet};
use crate::records::hand_files::Money;
use crate::records::library::{HandSource, Import, SourceChoice, Stakes, Totals, Winnings};
use crate::records::{Accuracy, TimeZone, excerpt};
use crate::table::{Count, GameId, Timestamp};

/// A day and a time. The year is left out if it is this one.
pub fn when(at: Timestamp, zone: TimeZone, now: Timestamp) -> Phrase {
    let is_this_year = zone.date(at).year() == zone.date(now).year();
    Phrase::sentences([if is_this_year { day(at) } else { date(zone.date(at)) }, time(at)])
}

/// The player's cards, highest first, and how the hand ended.
pub fn summary(held: CardSet, ending: Phrase) -> Phrase {
    let mut held: Vec<Card> = held.into();
    held.sort_by_key(|card| std::cmp::Reverse(card.rank()));
    Phrase::joined(" · ", [cards::row(held), ending])
}

pub fn kept(listed: usize, hands: usize) -> Phrase {
    if listed == hands { msg!(library::kept, hands) } else { msg!(library::listed_of_kept, listed, hands) }
}

/// A figure with its currency, if it has one.
pub(super) fn with_currency(money: &Money, figure: Phrase) -> Phrase {
    match money {
        Money::Currency(name) if name.len() == 3 && name.is_ascii() => {
            msg!(hand_files::with_code, figure, code = name.clone())
        }
        Money::Currency(sign) => msg!(hand_files::with_sign, figure, sign = sign.clone()),
        Money::Club | Money::Chips | Money::TournamentChips => figure,
    }
}

fn amount(game: GameId, money: &Money, cents: u64, with_cents: bool) -> Phrase {
    let figure =
        if with_cents { decimal(cents / 100, format!("{:02}", cents % 100)) } else { grouped(cents / 100) };
    if *money == Money::Club {
        with_game!(game, G => G::amount(figure))
    } else {
        with_currency(money, figure)
    }
}

/// A win or a loss, from its hundredths.
pub fn net(game: GameId, money: &Money, cents: i64) -> Phrase {
    signed(cents, amount(game, money, cents.unsigned_abs(), cents % 100 != 0))
}

/// Whether there is anything to say of these stakes. A hand that cannot be opened has none.
pub fn has_stakes(stakes: &Stakes) -> bool {
    stakes.money == Money::TournamentChips || stakes.amounts != [0; 2]
}

pub fn stakes(game: GameId, Stakes { money, amounts }: &Stakes) -> Phrase {
    let with_cents = amounts.iter().any(|cents| cents % 100 != 0);
    let amounts = amounts.map(|cents| amount(game, money, cents.unsigned_abs(), with_cents));
    let stakes = with_game!(game, G => G::stakes(amounts));
    match money {
        Money::TournamentChips => msg!(library::tournaments),
        Money::Chips => msg!(hand_files::stakes_in_chips, stakes),
        Money::Club | Money::Currency(_) => stakes,
    }
}

pub fn import(Import { at, name, files }: &Import) -> Phrase {
    let name = name.as_deref().map_or(msg!(library::pasted), |name| excerpt(name).into());
    msg!(
        library::import,
        name,
        more = files.saturating_sub(1),
        when = Phrase::sentences([day(*at), time(*at)])
    )
}

pub fn source(choice: &SourceChoice) -> Phrase {
    match choice {
        SourceChoice::Club => msg!(library::source_club),
        SourceChoice::Imported => msg!(library::source_imported),
        SourceChoice::Import(one) => import(one),
        SourceChoice::One(HandSource::OwnTable) => msg!(library::source_own_table),
        SourceChoice::One(HandSource::Daily) => msg!(library::source_daily),
        SourceChoice::One(HandSource::Circuit) => msg!(library::source_circuit),
        SourceChoice::One(HandSource::SharedDeal) => msg!(library::source_deals),
        SourceChoice::One(HandSource::Friends) => msg!(club::with_friends),
        SourceChoice::One(HandSource::Site(Some(name))) => name.clone().into(),
        SourceChoice::One(HandSource::Site(None)) => msg!(library::source_unnamed),
    }
}

fn money_name(money: &Money) -> Phrase {
    match money {
        Money::Club => msg!(library::money_club),
        Money::Chips => msg!(library::money_chips),
        Money::TournamentChips => msg!(library::money_tournament),
        Money::Currency(name) => name.clone().into(),
    }
}

pub fn won_in(money: &Money) -> Phrase {
    match money {
        Money::Club => msg!(history::chips_won),
        _ => msg!(library::won_in, money = money_name(money)),
    }
}

/// A figure's name, with its kind of money if the hands have more than one.
fn of_money(name: Phrase, money: &Money, totals: &Totals) -> Phrase {
    Phrase::joined(" · ", [name, (totals.winnings.len() > 1).then(|| money_name(money)).into()])
}

/// The figures at the top of the report.
pub fn report(game: GameId, totals: &Totals) -> Vec<(Phrase, Phrase)> {
    let result = |(money, won): (&Money, &Winnings)| {
        [
            (of_money(msg!(review::result, hands = won.hands), money, totals), net(game, money, won.net())),
            (of_money(msg!(review::result_per_100), money, totals), review::net(game, won.per_100())),
        ]
    };
    let Accuracy { decisions, hinted, mistakes, .. } = totals.accuracy;
    let mistakes = [
        (msg!(accuracy::title), or_dash(totals.score().map(|score| msg!(accuracy::out_of_100, score)))),
        (msg!(accuracy::hinted), msg!(review::out_of, part = hinted, whole = decisions)),
        (msg!(review::mistake_count), msg!(review::out_of, part = mistakes, whole = decisions)),
        (msg!(review::cost_per_100), or_dash(totals.cost_per_100().map(|cost| review::cost(game, cost)))),
    ];
    totals.winnings.iter().flat_map(result).chain(mistakes).collect()
}

pub fn statistics(game: GameId, totals: &Totals) -> Vec<(Phrase, Phrase)> {
    let (tally, per_100) = (&totals.tally, with_game!(game, G => G::per_100()));
    let mut figures = vec![
        (msg!(history::hands_played), grouped(totals.hands() as u64)),
        (msg!(history::hands_won), count_and_rate(tally, Count::WON, Count::PLAYED)),
    ];
    for (money, won) in &totals.winnings {
        figures.push((won_in(money), net(game, money, won.net())));
        figures.extend(
            per_100.clone().map(|name| (of_money(name, money, totals), review::net(game, won.per_100()))),
        );
    }
    figures.extend(with_game!(game, G => G::rates(tally)));
    figures
}
