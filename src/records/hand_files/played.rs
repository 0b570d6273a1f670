//! A recorded hand, as the rules have played it.

use super::{Source, UNKNOWN_STACK, Units};
use crate::engine::holdem::{Action, BOARD_SIZE, Hand, Need, Player, Refusal, Setup, Status};
use crate::engine::{Card, Chips, Seat};

/// What someone who watches a hand should know, since the felt does not show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Oddity {
    StopsEarly,
    NoHandShown,
    /// The record's `winnings` are more than its pot, and have been passed over.
    WinningsTooLarge,
    /// A player's cards are also on the board or in another hand, and have been passed over.
    CardsClash,
    Rake(Chips),
    /// The board was run more than once. These are the cards of the last run, if they are known.
    AnotherBoard(Vec<Card>),
    CashOut,
    Cap(Chips),
    Bounty,
}

/// A recorded hand, played as far as its record goes.
pub struct PlayedHand {
    /// Its name in a bundle, or its number at its site.
    pub name: Option<String>,
    pub source: Source,
    pub hand: Hand,
    pub units: Units,
    pub names: Vec<Option<String>>,
    pub oddities: Vec<Oddity>,
    /// The player whose history this is, if the hand says.
    pub hero: Option<Seat>,
    /// Whether the record says who the hero is. In PHH it may only be that no other cards are known.
    pub(super) names_its_hero: bool,
    /// The cards of the player whose history this is, if the hand does not say who that is.
    pub(super) unclaimed: Option<[Card; 2]>,
    /// Whether a poker site wrote it. Such a hand always has a result, unless the file was cut.
    pub is_from_a_site: bool,
    pub(super) setup: Setup,
    pub(super) actions: Vec<Action>,
    /// What a site paid each seat, if the record says.
    pub(super) payouts: Option<Vec<Chips>>,
    /// Each seat's chips beyond a table's cap, which cannot be bet.
    pub(super) reserves: Vec<Chips>,
    /// What each seat won or lost in bounties, outside the pot.
    pub(super) bounties: Vec<i64>,
}

impl PlayedHand {
    pub(super) fn start(setup: Setup, units: Units, mut names: Vec<Option<String>>) -> PlayedHand {
        // A player is known by name, so no two may share one.
        for place in 0..names.len() {
            if let Some(name) = names[place].as_ref().filter(|_| names[..place].contains(&names[place])) {
                names[place] = Some(format!("{name:.34} ({})", place + 1));
            }
        }
        let stakes = setup.stakes();
        PlayedHand {
            name: None,
            source: Source { blinds: [stakes.small_blind, stakes.big_blind], ..Source::default() },
            hand: Hand::new(&setup),
            units,
            oddities: Vec::new(),
            hero: None,
            names_its_hero: false,
            unclaimed: None,
            is_from_a_site: false,
            setup,
            actions: Vec::new(),
            payouts: None,
            reserves: vec![Chips::ZERO; names.len()],
            bounties: vec![0; names.len()],
            names,
        }
    }

    /// Applies an action, and gathers the bets if that ends a round.
    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        if matches!(action, Action::CheckOrCall(seat) if self.has_nobody_to_bet_against(seat)) {
            return Ok(());
        }
        action.bettor().into_iter().for_each(|seat| self.hand.give_turn(seat));
        self.hand.act(&action)?;
        self.actions.push(action);
        if self.hand.need() == Need::Gather {
            self.hand.step()?;
        }
        Ok(())
    }

    /// Whether everyone else is all-in. Some sites still have this player check.
    fn has_nobody_to_bet_against(&self, seat: Seat) -> bool {
        let has_chips = self.hand.players().get(seat.index()).is_some_and(|it| it.status == Status::Active);
        has_chips && self.hand.is_betting_over() && self.hand.must_show()
    }

    /// Whether nothing is left but to show the hands and pay the pots.
    pub(super) fn is_played_out(&self) -> bool {
        let is_contested = self.hand.players().iter().filter(|player| player.is_in()).count() > 1;
        self.hand.is_betting_over() && (!is_contested || self.hand.board_size() == BOARD_SIZE)
    }

    /// Has everyone who is still to show keep their cards hidden.
    pub(super) fn close_showdown(&mut self) {
        while let Need::Show(seat) = self.hand.need()
            && self.act(Action::Show(seat, vec![None; 2])).is_ok()
        {}
    }

    /// Pays the pots, as these `payouts` say or else by the rules, if the record has got that far.
    pub(super) fn finish(&mut self, payouts: Option<Vec<Chips>>) {
        if let Some(payouts) = payouts.filter(|_| self.is_played_out()) {
            self.close_showdown();
            self.hand.pay_as_recorded(payouts.clone());
            self.payouts = Some(payouts);
        }
        // Left to the end, since a record may go on showing cards after the last that it had to.
        while self.hand.need() == Need::Award && self.hand.step().is_ok() {}
        let has_shown_hand = self.hand.players().iter().any(|player| player.shown);
        match self.hand.need() {
            Need::Nothing => {}
            Need::Award => self.oddities.push(Oddity::NoHandShown),
            Need::Show(_) if self.is_played_out() && !has_shown_hand => {
                self.oddities.push(Oddity::NoHandShown)
            }
            _ => self.oddities.push(Oddity::StopsEarly),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.hand.need() == Need::Nothing
    }

    /// The cards of the last run, if the board was run more than once.
    pub fn other_board(&self) -> Option<&[Card]> {
        self.oddities
            .iter()
            .find_map(|it| if let Oddity::AnotherBoard(cards) = it { Some(&cards[..]) } else { None })
    }

    /// A player's name. Those who have none are `p1`, `p2` and so on.
    pub fn name_of(&self, seat: Seat) -> String {
        self.names.get(seat.index()).cloned().flatten().unwrap_or_else(|| format!("p{}", seat.index() + 1))
    }

    /// The seat of the player with this name, which may have Poker Now's id after it.
    pub fn seat_of(&self, name: &str) -> Option<Seat> {
        let find = |name: &str| Seat::all(self.names.len()).find(|&seat| self.name_of(seat) == name);
        find(name).or_else(|| find(name.rsplit_once(" @ ")?.0))
    }

    /// A player's cards, if the record gives them at any point.
    pub fn hole_of(&self, seat: Seat) -> Option<[Card; 2]> {
        self.hand.players().get(seat.index())?.known_hole()
    }

    /// What a player has won, or lost.
    pub fn net_of(&self, seat: Seat) -> i64 {
        let net = |player: &Player| player.stack.0 as i64 - player.starting_stack.0 as i64;
        self.hand.players().get(seat.index()).map_or(0, net)
    }

    /// Everyone who was paid any part of a pot.
    pub fn winners(&self) -> Vec<Seat> {
        let shares = || self.hand.awards().iter().flat_map(|award| &award.shares);
        let is_paid = |&seat: &Seat| shares().any(|&(winner, share)| winner == seat && !share.is_zero());
        Seat::all(self.names.len()).filter(is_paid).collect()
    }

    /// All that was put in and not returned.
    pub(super) fn pot(&self) -> Chips {
        self.hand.players().iter().map(|player| player.staked()).sum()
    }

    pub(super) fn final_stack(&self, seat: Seat) -> Chips {
        let in_play = self.hand.players()[seat.index()].stack + self.reserves[seat.index()];
        Chips(in_play.0.saturating_add_signed(self.bounties[seat.index()]))
    }

    /// The stacks in the file's own units, with `inf` for one that it did not know.
    pub fn stacks(&self) -> Vec<String> {
        let write = |seat: Seat| match self.setup.stacks[seat.index()] {
            UNKNOWN_STACK => "inf".into(),
            _ => self.units.write(self.final_stack(seat)),
        };
        Seat::all(self.names.len()).map(write).collect()
    }
}
