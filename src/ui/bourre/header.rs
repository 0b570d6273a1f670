//! The title, the table's controls with the questions that they ask, and the status bar.

use leptos::prelude::*;

use super::{Page, guide, words};
use crate::engine::bourre::{ANTE, Bourre, HAND_SIZE, Phase, SEATS, STARTING_STACK, Stance};
use crate::table::GameId;
use crate::ui::club_bar::club_bar;
use crate::ui::live::{live, nothing, redrawn};
use crate::ui::names::{YOU, capitalise};
use crate::ui::widgets::{Answer, Icon, dropdown, icon_button, question, text_with_icons};

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    NewDeal,
    FreshTable { players: u8 },
}

pub fn header(page: Page) -> AnyView {
    let Page { driver, asking, .. } = page;
    let new_deal = move |_| match driver.view(|view| view.phase.clone()) {
        _ if driver.locked.get_untracked() => {}
        Phase::Shuffling | Phase::InHand(_) => asking.set(Some(Question::NewDeal)),
        Phase::Ready | Phase::Complete(_) => deal_anew(page),
    };
    let change_players = move |players: String| match players.parse() {
        Ok(players) if driver.has_play() => asking.set(Some(Question::FreshTable { players })),
        Ok(players) => driver.replace(Bourre::new(players)),
        Err(_) => {}
    };
    // It shows what is being asked about, and goes back if the answer is no.
    let shown = move || match asking.get() {
        Some(Question::FreshTable { players }) => players,
        _ => page.seats.get() as u8,
    };
    let shown = Signal::derive(move || shown().to_string());
    let options = SEATS.map(|players| (players.to_string(), players.to_string())).collect();
    let open_rules = Callback::new(move |()| page.rules_open.set(true));
    let rules_button = icon_button("narrow-only", "Rules and log", Icon::Log, open_rules);
    view! {
        <header class="masthead">
            <div class="title"><p class="eyebrow">"LOUISIANA CARD TABLE"</p><h1>"Bayou Bourré"</h1></div>
            {club_bar(driver.club, GameId::Bourre, guide::how_to_play, rules_button)}
            <div class="table-controls">
                {dropdown("Players", options, shown, Callback::new(change_players))}
                <button type="button" class="button" aria-keyshortcuts="N" on:click=new_deal>"New deal"</button>
            </div>
        </header>
    }
    .into_any()
}

fn deal_anew(page: Page) {
    let driver = page.driver;
    let in_mid_hand = driver.view(|view| view.outcome().is_none());
    let mut outcome = None;
    driver.act(|table| outcome = table.new_deal(YOU));
    match outcome.filter(|_| in_mid_hand) {
        Some(unseen) => driver.story.remark(words::last_hand(&unseen)),
        None if driver.view(|view| view.phase == Phase::Ready) => {
            driver.story.remark("You need chips to ante".into())
        }
        None => {}
    }
}

pub fn questions(page: Page) -> AnyView {
    let Page { driver, asking, .. } = page;
    let ask = move |asked: Question| {
        let keep_playing = Answer::new("Keep playing", move || asking.set(None));
        match asked {
            Question::NewDeal => {
                let fate = match driver.view(|view| view.at(YOU).stance) {
                    Stance::Undecided => "You fold, and your ante stays in the pot.",
                    Stance::Staying => "The computer plays your cards, and a bourré still counts.",
                    Stance::Folded => "The others play it out.",
                };
                let deal = Answer::new("Finish and deal", move || {
                    asking.set(None);
                    deal_anew(page);
                });
                let text = format!("This hand is finished and settled first. {fate}");
                question("Start a new deal?", text, keep_playing, Some(deal))
            }
            Question::FreshTable { players } => {
                let start = Answer::new("Fresh table", move || {
                    asking.set(None);
                    driver.replace(Bourre::new(players));
                });
                let text =
                    format!("This game ends, and {players} players start again with ${STARTING_STACK} each.");
                question("Start a fresh table?", text, keep_playing, Some(start))
            }
        }
    };
    redrawn(move || asking.get(), move |asked| asked.map_or_else(nothing, ask))
}

pub fn status_bar(page: Page) -> AnyView {
    let driver = page.driver;
    let metric = |label: &'static str, value: Memo<String>| {
        view! { <div><dt>{label}</dt><dd>{live(move || text_with_icons(&value.read()))}</dd></div> }
    };
    let trump = driver.watch(|view| {
        view.trump().map_or("—".into(), |suit| format!("{} {}", suit.symbol(), capitalise(suit.name())))
    });
    view! {
        <section class="status-bar" aria-label="Status">
            <dl>
                {metric("Pot", driver.watch(|view| format!("${}", view.pot)))}
                {metric("Ante", driver.watch(|_| format!("${ANTE}")))}
                {metric("Trump", trump)}
                {metric("Trick", driver.watch(|view| format!("{} / {HAND_SIZE}", view.trick_number())))}
            </dl>
            <p class="phase">{live(move || driver.view(words::phase))}</p>
        </section>
    }
    .into_any()
}
