//! The little that the Hold'em page remembers for itself.

use leptos::prelude::*;

use crate::engine::holdem::{Holdem, Move, Options, View};
use crate::engine::{Chips, Seat};
use crate::table::Speed;
use crate::text::{AmountError, Phrase, read_amount, read_big_blinds, write_big_blinds};
use crate::ui::session::{Hints, Session, draft};
use crate::ui::settings::{Preference, Settings};

#[derive(Clone, Copy)]
pub struct TableState {
    pub session: Session<Holdem>,
    pub coach: Hints<Holdem>,
    /// The raise as it stands in its field, which need not be a number. Until it is set, it is a usual size.
    pub typed: RwSignal<Option<String>>,
    /// The big bet that the player is being asked about.
    pub confirming: RwSignal<Option<Move>>,
    pub setup_open: RwSignal<bool>,
    pub log_open: RwSignal<bool>,
    pub chart_open: RwSignal<bool>,
    /// The opponent whose figures are on show.
    pub profile: RwSignal<Option<Seat>>,
    settings: Settings,
}

pub fn use_table() -> TableState {
    expect_context()
}

impl TableState {
    pub fn new(session: Session<Holdem>) -> TableState {
        let settings = expect_context::<Settings>();
        let typed = draft(session.scene, |text| Some(text.into()), Option::clone);
        // What was typed in chips would be another bet altogether in big blinds.
        settings.on_switch(Preference::BIG_BLINDS, move || typed.set(None));
        TableState {
            session,
            coach: Hints::new(session.scene),
            typed,
            profile: RwSignal::new(None),
            confirming: session.scene.per_frame(),
            setup_open: RwSignal::new(false),
            log_open: RwSignal::new(false),
            chart_open: session.scene.per_frame(),
            settings,
        }
    }

    /// Whether the hint on show comes from a chart.
    pub fn has_chart(self) -> bool {
        self.coach.advice().is_some_and(|advice| advice.chart.is_some())
    }

    pub fn options(self) -> Option<Options> {
        self.session.scene.with_view(View::options)
    }

    /// The least and the most that the player may raise to, if they may raise.
    pub fn raise_range(self) -> Option<(Chips, Chips)> {
        self.options()?.raise.ok()
    }

    /// How many chips a typed 1 stands for, if amounts are typed in big blinds or in money with cents.
    pub fn unit(self) -> Option<Chips> {
        let scene = self.session.scene;
        scene.unit().or_else(|| scene.with_text(|text, _| text.has_cents().then_some(Chips(100))))
    }

    fn read(self, typed: &str) -> Result<Chips, AmountError> {
        self.unit().map_or_else(|| read_amount(typed), |big_blind| read_big_blinds(typed, big_blind))
    }

    /// An amount as it stands in the field.
    pub fn write(self, amount: Chips) -> String {
        self.unit().map_or_else(|| amount.0.to_string(), |big_blind| write_big_blinds(amount, big_blind))
    }

    /// The raise that the player has chosen, unless what they have typed is not a legal one.
    pub fn raise_amount(self) -> Option<Chips> {
        let Some(typed) = self.typed.get() else { return self.usual_raise() };
        self.read(&typed)
            .ok()
            .filter(|&amount| self.options().is_some_and(|it| it.check_raise(amount).is_ok()))
    }

    fn usual_raise(self) -> Option<Chips> {
        self.session.scene.with_view(|view| view.options()?.usual_raise(view.pot, view.stakes.small_blind))
    }

    /// What to tell a player who has typed a wrong amount.
    pub fn amount_error(self) -> Option<Phrase> {
        let (least, most) = self.raise_range().filter(|_| self.raise_amount().is_none())?;
        Some(match self.typed.read().as_deref().map(|typed| self.read(typed)) {
            Some(Err(AmountError::NotWhole)) => msg!(holdem::amount_not_whole, least, most),
            _ => msg!(holdem::amount_range, least, most),
        })
    }

    pub fn choose_amount(self, amount: Chips) {
        if let Some((least, most)) = self.raise_range() {
            self.typed.set(Some(self.write(amount.clamp(least, most))));
        }
    }

    pub fn raise(self) {
        match (self.raise_amount(), self.amount_error()) {
            (Some(amount), _) => self.bet(Move::RaiseTo(amount)),
            (None, Some(error)) => self.session.scene.remark(error),
            (None, None) => {}
        }
    }

    /// Makes a bet, or asks first if it would take over half the player's chips.
    pub fn bet(self, choice: Move) {
        let is_big =
            self.session.scene.with_view(|view| view.cost_of(choice) * 2 > view.at(view.seat).purse.chips);
        let asks =
            self.settings.is_on(super::ASKS_BEFORE_BIG_BETS) && self.settings.speed() != Speed::Instant;
        // Enter in the amount field comes here without a button, which would have waited.
        if is_big && asks && self.session.may_act() {
            self.confirming.set(Some(choice));
        } else {
            self.session.make_move(choice);
        }
    }
}
