//! A site's hand, played through the rules.

use super::{Entry, Post, SiteHand, SitePlayer, StepKind, add};
use crate::engine::holdem::{Action, BOARD_SIZE, Need, Refusal, Setup, Status};
use crate::engine::{Card, CardSet, Chips, Seat};
use crate::records::excerpt;
use crate::records::hand_files::amount::Cents;
use crate::records::hand_files::{Cause, HandError, Oddity, PlayedHand, Source, Units};

/// What one player put in before the cards.
#[derive(Clone, Copy, Default)]
pub(super) struct Posted {
    pub dead: Cents,
    pub blind: Cents,
    /// A live post that is not the player's blind.
    pub post: Cents,
}

impl SiteHand {
    pub(super) fn play(mut self) -> Result<PlayedHand, HandError> {
        self.keep_those_dealt_in();
        let has_clash = self.forget_cards_that_clash();
        if self.players.len() < 2 || self.players.iter().any(|player| player.stack.0 == 0) {
            return Err(self.error(None, Cause::NoSeats));
        }
        let (units, (posted, big_blind)) = (Units::for_amounts(self.amounts()), self.posts());
        let setup = self.setup(&posted, big_blind, units).ok_or_else(|| self.error(None, Cause::NoButton))?;
        let names = self.players.iter().map(|player| Some(excerpt(&player.name))).collect();
        let whole_stacks = self.players.iter().map(|player| units.chips(player.stack));
        let reserves = whole_stacks.zip(&setup.stacks).map(|(whole, &in_play)| whole - in_play).collect();
        let mut played = PlayedHand::start(setup, units, names);
        (played.name, played.reserves, played.is_from_a_site) = (self.name.clone(), reserves, true);

        let blind = |stated: Option<Cents>, place: usize| {
            stated.map_or(played.source.blinds[place], |it| units.chips(it))
        };
        played.source = Source {
            blinds: [blind(self.small_blind, 0), blind(self.big_blind, 1)],
            number: self.name.as_ref().and_then(|name| name.parse().ok()),
            ..self.source.clone()
        };

        let refused = |refusal| Cause::Refused(refusal, units);
        for (seat, player) in Seat::all(self.players.len()).zip(&self.players) {
            let cards = player.hole.map_or(vec![None; 2], |hole| hole.map(Some).into());
            played
                .act(Action::DealHole(seat, cards))
                .map_err(|refusal| self.error(None, refused(refusal)))?;
        }
        for step in &self.steps {
            let taken = self.take(&step.kind, &mut played);
            taken.map_err(|refusal| self.error(Some((step.line, &step.text)), refused(refusal)))?;
        }
        let holds_own_cards = |player: &SitePlayer| {
            player
                .hole
                .zip(self.own_cards)
                .is_some_and(|(hole, own)| hole.iter().all(|card| own.contains(card)))
        };
        let hero = self.players.iter().position(|player| player.is_hero || holds_own_cards(player));
        played.hero = hero.map(|place| Seat(place as u8));
        played.names_its_hero = hero.is_some();
        played.unclaimed = self.own_cards.filter(|_| hero.is_none());

        if self.is_whole {
            let payouts = self.check_totals(&mut played, &posted).map_err(|cause| self.error(None, cause))?;
            played.finish(Some(payouts));
        } else {
            // The rules could pay some of these, but only the site knows its rake.
            played.oddities.push(Oddity::StopsEarly);
        }
        played.oddities.extend(has_clash.then_some(Oddity::CardsClash));
        if let Some(own_cards) = self.other_board {
            let shared = played.hand.board().take(played.hand.board_size().saturating_sub(own_cards.len()));
            played.oddities.push(Oddity::AnotherBoard(shared.chain(own_cards).collect()));
        }
        played.oddities.extend(self.cap.map(|cap| Oddity::Cap(units.chips(cap))));
        Ok(played)
    }

    /// A history lists everyone at the table. In a hand that is cut short, some have not had their turn.
    fn keep_those_dealt_in(&mut self) {
        let is_whole = self.is_whole;
        let is_dealt_in = |player: &SitePlayer| {
            player.has_played || (!is_whole && !player.is_sitting_out && player.stack.0 > 0)
        };
        for step in &mut self.steps {
            if let StepKind::Player(place, _) = &mut step.kind {
                *place = self.players[..*place].iter().filter(|player| is_dealt_in(player)).count();
            }
        }
        self.players.retain(is_dealt_in);
    }

    /// The site's totals still say who was paid, so one wrong card need not lose the whole hand.
    fn forget_cards_that_clash(&mut self) -> bool {
        let board = self
            .steps
            .iter()
            .filter_map(|step| if let StepKind::Board(cards) = &step.kind { Some(cards) } else { None });
        let (mut seen, mut has_clash): (CardSet, _) = (board.flatten().copied().collect(), false);
        for player in &mut self.players {
            let clashes =
                |[one, other]: &mut [Card; 2]| one == other || seen.contains(*one) || seen.contains(*other);
            has_clash |= player.hole.take_if(clashes).is_some();
            seen = seen | player.hole.into_iter().flatten().collect();
        }
        has_clash
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (usize, Entry)> {
        self.steps.iter().filter_map(|step| match step.kind {
            StepKind::Player(place, entry) => Some((place, entry)),
            StepKind::Board(_) => None,
        })
    }

    fn amounts(&self) -> impl Iterator<Item = Cents> {
        let of_entries = self.entries().filter_map(|(_, entry)| match entry {
            Entry::Post(_, amount) | Entry::Call(amount) | Entry::CallTo(amount) | Entry::RaiseTo(amount) => {
                Some(amount)
            }
            _ => None,
        });
        let of_players = self.players.iter().flat_map(|it| {
            let [cashed_out, bounties] =
                [it.cashed_out.unwrap_or(0), it.bounties].map(|sum| Cents(sum.unsigned_abs()));
            [it.stack, it.collected, it.returned, cashed_out, bounties]
        });
        let totals = self.totals.into_iter().flat_map(<[Cents; 2]>::from);
        of_entries
            .chain(of_players)
            .chain(totals)
            .chain([self.small_blind, self.big_blind, self.cap].into_iter().flatten())
            .chain([self.gift])
    }

    /// What each player posted, and who is the big blind.
    fn posts(&self) -> (Vec<Posted>, Option<usize>) {
        let mut posted = vec![Posted::default(); self.players.len()];
        let (mut small, mut big) = (None, None);
        for (place, entry) in self.entries() {
            let (Entry::Post(post, amount), is_heads_up) = (entry, posted.len() == 2) else { continue };
            let big_blind = self.big_blind.or(big.map(|big: usize| posted[big].blind)).unwrap_or(amount);
            let own = &mut posted[place];
            match post {
                Post::SmallBlind if small.is_none() && (big.is_none() || is_heads_up) => {
                    (own.blind, small) = (amount, Some(place));
                }
                Post::BigBlind if big.is_none() => (own.blind, big) = (amount, Some(place)),
                Post::Straddle => own.blind = amount,
                // Any more small blinds are missed ones.
                Post::Dead | Post::SmallBlind => add(&mut own.dead, amount),
                Post::BigBlind | Post::Live => own.post = amount,
                Post::BothBlinds => {
                    own.post = amount.min(big_blind);
                    add(&mut own.dead, Cents(amount.0 - own.post.0));
                }
            }
        }
        (posted, big)
    }

    /// Who owed the big blind, although the ante took their last chip.
    fn big_blind_by_ante(&self, posted: &[Posted]) -> Option<usize> {
        let seats = self.players.len();
        let is_broke = |&place: &usize| posted[place].dead >= self.players[place].stack;
        let small = posted.iter().position(|own| own.blind.0 > 0);
        // A bomb pot has no blinds, and no play before the flop.
        let mut before_the_flop =
            self.steps.iter().take_while(|step| !matches!(step.kind, StepKind::Board(_)));
        before_the_flop.find(|step| {
            !matches!(step.kind, StepKind::Player(_, Entry::Post(Post::Dead, _) | Entry::Show))
        })?;
        let by_the_button = || Some(self.button_place(self.button?) + if seats == 2 { 1 } else { 2 });
        Some(small.map(|small| small + 1).or_else(by_the_button)? % seats).filter(is_broke)
    }

    /// An empty seat may have the button, which leaves the last word to the player on its right.
    fn button_place(&self, number: u32) -> usize {
        self.players.iter().rposition(|player| player.seat <= number).unwrap_or(self.players.len() - 1)
    }

    /// The bet that the big blind sets. Some sites let a short one lower it and some do not, so the record's
    /// first full call decides.
    fn bet_to_match(&self, posted: &[Posted], big: usize) -> Cents {
        let is_all_in =
            |place: usize, bet: Cents| bet.0 + posted[place].dead.0 >= self.players[place].stack.0;
        let mut least = posted[big].blind;
        if !is_all_in(big, least) {
            return least;
        }
        let full = self.big_blind.unwrap_or_default();
        for step in &self.steps {
            let StepKind::Player(place, entry) = step.kind else { break };
            let own = posted[place].blind.max(posted[place].post);
            let bet = match entry {
                Entry::Post(Post::Straddle, amount) | Entry::RaiseTo(amount) => {
                    return if amount > full { full.max(least) } else { least };
                }
                Entry::Post(Post::SmallBlind, amount) => {
                    least = least.max(amount);
                    continue;
                }
                Entry::Check => own,
                Entry::Call(amount) => Cents(own.0 + amount.0),
                Entry::CallTo(amount) => amount,
                _ => continue,
            };
            least = least.max(bet);
            if !is_all_in(place, bet) {
                return least;
            }
        }
        full.max(least)
    }

    fn setup(&self, posted: &[Posted], big: Option<usize>, units: Units) -> Option<Setup> {
        let seats = self.players.len();
        let mut blinds: Vec<Chips> = posted.iter().map(|own| units.chips(own.blind)).collect();
        let largest_ante = posted.iter().map(|own| own.dead).max().unwrap_or_default();
        let big = big.or_else(|| self.big_blind_by_ante(posted));
        let to_match = big.map(|big| self.bet_to_match(posted, big)).unwrap_or_default();
        big.into_iter().for_each(|big| blinds[big] = units.chips(to_match));
        let big_blind = self.big_blind.unwrap_or_default().max(to_match);
        let first_to_bet =
            self.entries().find(|(_, entry)| !matches!(entry, Entry::Post(Post::Dead | Post::Live, _)));
        let button = match (big, self.button) {
            (Some(big), _) if seats == 2 => 1 - big,
            (_, Some(number)) => self.button_place(number),
            (_, None) => (first_to_bet?.0 + seats - 1) % seats,
        };
        let in_play = |player: &SitePlayer| {
            self.cap.filter(|cap| cap.0 > 0).map_or(player.stack, |cap| cap.min(player.stack))
        };
        // The rules must know that an ante which took a player's last chip was short.
        let ante = |(own, player): (&Posted, &SitePlayer)| {
            if own.dead >= player.stack { largest_ante } else { own.dead }
        };
        Some(Setup {
            stacks: self.players.iter().map(|player| units.chips(in_play(player))).collect(),
            antes: posted.iter().zip(&self.players).map(|it| units.chips(ante(it))).collect(),
            blinds,
            posts: posted.iter().map(|own| units.chips(own.post)).collect(),
            min_bet: units.chips(big_blind).max(Chips(1)),
            button: Seat(button as u8),
            trim_antes: true,
            as_recorded: true,
        })
    }

    fn take(&self, step: &StepKind, played: &mut PlayedHand) -> Result<(), Refusal> {
        let (place, entry) = match step {
            &StepKind::Player(place, entry) => (place, entry),
            StepKind::Board(cards) => {
                // A bomb pot has no blinds, and no betting before the flop.
                while let Need::Bet(seat) = played.hand.need()
                    && played.hand.board_size() == 0
                    && played.hand.players().iter().all(|player| player.bet.is_zero())
                {
                    played.act(Action::CheckOrCall(seat))?;
                }
                return played.act(Action::DealBoard(cards.iter().copied().map(Some).collect()));
            }
        };
        let (seat, player, is_over) =
            (Seat(place as u8), &self.players[place], played.hand.is_betting_over());
        let at = &played.hand.players()[place];
        let is_at_showdown = is_over && at.is_in() && !at.shown;
        let is_run_out = played.hand.board_size() == BOARD_SIZE;
        match entry {
            // Someone who leaves may be folded again.
            Entry::Fold if !at.is_in() => Ok(()),
            Entry::Fold if !is_over => played.act(Action::Fold(seat)),
            Entry::Fold if played.hand.would_forfeit(seat) && !is_run_out && player.collected.0 == 0 => {
                played.act(Action::Fold(seat))
            }
            Entry::Check if at.status == Status::AllIn => Ok(()),
            Entry::Check | Entry::Call(_) | Entry::CallTo(_) => played.act(Action::CheckOrCall(seat)),
            // A site may allow a raise that nobody can call, and then gives it back. The totals check that.
            Entry::RaiseTo(_) if is_over && played.hand.must_show() => Ok(()),
            Entry::RaiseTo(amount) => {
                let amount = played.units.chips(amount);
                played.hand.give_turn(seat);
                let options = played.hand.options(seat)?;
                let is_call = amount <= options.to_match || options.raise == Err(Refusal::NobodyToAnswer);
                played.act(if is_call { Action::CheckOrCall(seat) } else { Action::RaiseTo(seat, amount) })
            }
            Entry::Show if is_at_showdown && player.hole.is_some() => {
                played.act(Action::Show(seat, player.hole.into_iter().flatten().map(Some).collect()))
            }
            Entry::Fold | Entry::Muck if is_at_showdown && player.collected.0 == 0 => {
                played.act(Action::Muck(seat))
            }
            // Cards may be shown off at any time, which changes nothing.
            Entry::Post(..) | Entry::Fold | Entry::Show | Entry::Muck => Ok(()),
        }
    }
}
