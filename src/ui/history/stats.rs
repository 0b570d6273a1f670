//! The statistics: kept as each hand ends, and drawn.

use super::note;
use crate::platform::save_slot::set_aside;
use crate::platform::storage;
use crate::table::{Count, GameId, NotKept, SaveError, Stats};
use crate::ui::club::Club;
use crate::ui::dom::{El, el, group};
use crate::ui::names::{percent, signed};

fn key(game: GameId) -> String {
    format!("{}:stats", game.slug())
}

/// They are read afresh each time, since another tab may have added to them.
fn read(game: GameId) -> Result<Stats, (SaveError, String)> {
    storage::read(&key(game))
        .map_or(Ok(Stats::default()), |text| Stats::read(&text).map_err(|error| (error, text)))
}

pub(super) fn add(club: &'static Club, game: GameId, tally: &[(Count, i64)]) -> Result<(), NotKept> {
    let mut stats = match read(game) {
        Ok(stats) => stats,
        // An old tab left open over an update must not restart the new version's counts.
        Err((SaveError::Newer { .. }, _)) => return Ok(()),
        Err((_, unreadable)) => {
            set_aside(game, &unreadable)?;
            club.notify("Unreadable statistics set aside: see Settings.".into());
            Stats::default()
        }
    };
    let before = stats.clone();
    stats.add(tally);
    if stats == before { Ok(()) } else { storage::write(&key(game), &stats.write()) }
}

pub(super) fn statistics(club: &'static Club) -> El {
    let game = club.game();
    let stats = match read(game) {
        Ok(stats) => stats,
        Err((error, _)) => {
            return note(&format!("Your statistics cannot be opened. {error} They will be kept, unchanged."));
        }
    };
    let number = |count: Count| stats.get(count).to_string();
    let rate = |count: Count, out_of: Count| stats.rate(count, out_of).map_or("—".into(), percent);
    let both = |count: Count, out_of: Count| format!("{} ({})", number(count), rate(count, out_of));
    let mut figures = vec![
        (if game == GameId::War { "Games" } else { "Hands" }, number(Count::Played)),
        (if game == GameId::War { "Games won" } else { "Hands won" }, both(Count::Won, Count::Played)),
    ];
    let net = ("Chips won", signed(game, stats.get(Count::Net)));
    match game {
        GameId::War => figures.push((
            "Longest war",
            match stats.get(Count::LongestWar) {
                0 => "—".into(),
                1 => "1 tie".into(),
                ties => format!("{ties} ties"),
            },
        )),
        GameId::Bourre => figures.extend([
            net,
            ("Stay rate", rate(Count::Entered, Count::Played)),
            ("Bourrés", number(Count::Bourred)),
        ]),
        GameId::Holdem => figures.extend([
            net,
            ("Showdowns won", both(Count::ShowdownsWon, Count::Showdowns)),
            (
                "Big blinds per 100 hands (bb/100)",
                stats
                    .rate(Count::HundredthsOfBigBlinds, Count::Played)
                    .map_or("—".into(), |rate| signed(game, rate as i64)),
            ),
            ("Paid to see the flop (VPIP)", rate(Count::Entered, Count::Played)),
            ("Raised before the flop (PFR)", rate(Count::RaisedBeforeTheFlop, Count::Played)),
        ]),
    }
    let figure =
        |(name, value): &(&str, String)| el("").child(el("dt").text(name)).child(el("dd").text(value));
    group([chart(game, &stats.chart()), el("dl.figures").children(figures.iter().map(figure))])
}

fn chart(game: GameId, points: &[i64]) -> El {
    let what = if game == GameId::War { "Games won less games lost" } else { "Chips won" };
    let [_, .., latest] = *points else { return note(&format!("{what} will be charted here as you play.")) };
    let (low, high) = points.iter().fold((0, 0), |(low, high), &point| (point.min(low), point.max(high)));
    // In thousandths of the height, from the top.
    let depth =
        |point: i64| ((high as f32 - point as f32) / (high as f32 - low as f32).max(1.0) * 1000.0) as u32;
    let line: String = (0..)
        .zip(points)
        .map(|(step, &point)| format!("{}{step} {}", if step == 0 { 'M' } else { 'L' }, depth(point)))
        .collect();
    let steps = points.len() - 1;
    let drawing = el("svg[preserveAspectRatio=none][aria-hidden=true]")
        .attr("viewBox", &format!("0 0 {steps} 1000"))
        .child(el("path.area").attr("d", &format!("{line}V{}Z", depth(0))))
        .child(el("path.zero").attr("d", &format!("M0 {}H{steps}", depth(0))))
        .child(el("path.line").attr("d", &line));
    let [high, low, latest] = [high, low, latest].map(|point| signed(game, point));
    el("figure.chips-chart[role=img]")
        .attr("aria-label", &format!("{what} over time: from {low} to {high}, and now {latest}"))
        .children([
            el("figcaption").text(&format!("{what}, over time")),
            el("span").text(&high),
            el("span").text(&low),
            drawing,
        ])
}
