//! The little that the Bourré page remembers for itself.

use leptos::prelude::*;

use crate::engine::bourre::{Bourre, Choice, Phase, RuleSet, Rules};
use crate::engine::{CardSet, Level, parse_cards, write_cards};
use crate::records::house_rules::{self, KeptRules};
use crate::table::bourre::BourreSettings;
use crate::table::{Coach, Command, GameId, TableOptions};
use crate::ui::components::Focus;
use crate::ui::route::Route;
use crate::ui::session::{Hints, Session, draft};
use crate::ui::state::ClubStorage;

/// What a fresh table is made from.
#[derive(Clone, Copy, PartialEq)]
pub struct Setup {
    pub settings: BourreSettings,
    pub level: Level,
}

/// Something that throws away play, and so is asked about first.
#[derive(Clone, Copy, PartialEq)]
pub enum Asking {
    NewDeal,
    FreshTable(Setup),
}

#[derive(Clone, Copy)]
pub struct TableState {
    pub session: Session<Bourre>,
    pub coach: Hints<Bourre>,
    /// The cards picked for the exchange.
    pub selected: RwSignal<CardSet>,
    pub result_put_aside: RwSignal<bool>,
    pub asking: RwSignal<Option<Asking>>,
    /// What the table's dropdowns show. That is the setup being asked about, so they go back on a no.
    pub setup: Memo<Setup>,
    pub rules_open: RwSignal<bool>,
    pub last_trick_open: RwSignal<bool>,
    /// The sets of house rules that the player has kept, by name.
    pub kept: RwSignal<Vec<KeptRules>>,
    route: Route,
    focus: Focus,
}

pub fn use_table() -> TableState {
    expect_context()
}

pub fn kept_rules(storage: ClubStorage) -> Vec<KeptRules> {
    house_rules::all(&storage.get(), GameId::Bourre)
}

impl TableState {
    pub fn new(session: Session<Bourre>) -> TableState {
        let read_picked = |text: &str| {
            let picked: CardSet = parse_cards(text).unwrap_or_default().into_iter().collect();
            session.scene.with_view(|view| view.check_discards(picked)).map_or(CardSet::EMPTY, |()| picked)
        };
        let write_picked = |picked: &CardSet| (!picked.is_empty()).then(|| write_cards(picked.iter()));
        let asking = RwSignal::new(None);
        let setup = Memo::new(move |_| match asking.get() {
            Some(Asking::FreshTable(setup)) => setup,
            _ => Setup {
                settings: session.scene.with_view(Bourre::settings_like),
                level: session.scene.with_seating(|seating| seating.roster.level()),
            },
        });
        TableState {
            session,
            focus: expect_context(),
            route: expect_context(),
            coach: Hints::new(session.scene),
            selected: draft(session.scene, read_picked, write_picked),
            result_put_aside: session.scene.per_frame(),
            asking,
            setup,
            rules_open: RwSignal::new(false),
            last_trick_open: RwSignal::new(false),
            kept: RwSignal::new(kept_rules(expect_context())),
        }
    }

    pub fn choice(self) -> Option<Choice> {
        self.session.scene.with_view(|view| view.choice)
    }

    /// What these rules are called: the name that they are kept under, or that their link gave them.
    pub fn name_of(self, rules: Rules) -> Option<String> {
        let code = (rules.set == RuleSet::House).then(|| rules.to_code())?;
        let known =
            self.kept_set(rules).map(|kept| kept.house).into_iter().chain(self.session.options().house);
        known.filter(|house| house.code == code).find_map(|house| house.name)
    }

    /// The kept set that has these rules. Of several, it is the one with this table's number of seats.
    pub fn kept_set(self, rules: Rules) -> Option<KeptRules> {
        let (code, players) = (rules.to_code(), Some(self.setup.get().settings.players));
        let sets =
            self.kept.get().into_iter().filter(|kept| rules.set == RuleSet::House && kept.house.code == code);
        sets.min_by_key(|kept| kept.players != players)
    }

    pub fn change_setup(self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup.get();
        change(&mut setup);
        setup.settings.players = setup.settings.rules.nearest_seats(setup.settings.players);
        if self.session.has_play() || self.session.has_unseen_result() {
            self.rules_open.set(false);
            self.asking.set(Some(Asking::FreshTable(setup)));
        } else {
            self.start_afresh(setup);
        }
    }

    pub fn start_afresh(self, Setup { settings, level }: Setup) {
        self.asking.set(None);
        // A table that has left its link's rules stops answering to that link, which can then bring them back.
        let options = self.session.options();
        if options.house.is_some_and(|house| Rules::from_code(&house.code) != Ok(settings.rules)) {
            let options = TableOptions { seed: options.seed, ..TableOptions::default() };
            self.session.send(Command::Reopen(options.clone()));
            self.route.amend(|address| address.options = options);
        }
        self.session.send(Command::NewTable { settings, level });
    }

    pub fn ask_for_new_deal(self) {
        let scene = self.session.scene;
        match scene.with_view(|view| view.phase.clone()) {
            _ if self.session.is_guarded() => {}
            _ if self.session.is_over() => self.session.show_result(),
            _ if self.choice() == Some(Choice::Rebuy) => scene.remark(msg!(bourre::need_chips_to_ante)),
            Phase::Shuffling | Phase::InHand(_) => self.asking.set(Some(Asking::NewDeal)),
            Phase::Ready | Phase::Complete(_) => self.new_deal(),
        }
    }

    pub fn new_deal(self) {
        self.asking.set(None);
        self.session.send(Command::NewDeal);
        self.focus.move_on();
    }
}
