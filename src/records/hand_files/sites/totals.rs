//! The site's own figures for a hand, set against those that the rules reach.

use super::play::Posted;
use super::{Entry, SiteHand, StepKind};
use crate::engine::holdem::Need;
use crate::engine::{Chips, Seat};
use crate::records::hand_files::amount::Cents;
use crate::records::hand_files::{Cause, Oddity, PlayedHand, Total, Units};

impl SiteHand {
    /// What the site paid each seat, if its figures agree with the rules'.
    pub(super) fn check_totals(
        &self,
        played: &mut PlayedHand,
        posted: &[Posted],
    ) -> Result<Vec<Chips>, Cause> {
        if !played.is_played_out() {
            return Err(Cause::NoResult);
        }
        let units = played.units;
        let differs =
            |total, by_the_site, by_the_rules| Cause::Differs { total, by_the_site, by_the_rules, units };
        let mut collected: Vec<Chips> =
            self.players.iter().map(|player| units.chips(player.collected)).collect();
        for (place, put_in) in self.put_in(posted, units).into_iter().enumerate() {
            let (player, by_the_rules) = (&self.players[place], played.hand.players()[place].staked());
            let staked = put_in.saturating_sub(units.chips(player.returned));
            // Older logs give an uncalled bet back as part of the winnings.
            let uncalled = played.hand.players()[place].returned;
            if player.returned.0 == 0 && staked == by_the_rules + uncalled && collected[place] >= uncalled {
                collected[place] -= uncalled;
            } else if staked != by_the_rules {
                return Err(differs(Total::StakedBy(player.name.clone()), staked, by_the_rules));
            }
        }

        let (pot, gift) = (played.hand.pot(), units.chips(self.gift));
        let totals = self.totals.map(|(total, kept)| (units.chips(total), units.chips(kept)));
        if let Some((total, _)) = totals.filter(|&(total, _)| total != pot && total != pot + gift) {
            return Err(differs(Total::Pot, total, pot + gift));
        }
        let (paid, kept) = (collected.iter().copied().sum::<Chips>(), totals.unwrap_or_default().1);
        let tax = units.chips(self.tax);
        let kept = if paid + kept == pot + gift + tax { kept.saturating_sub(tax) } else { kept };
        // PokerStars keeps a pot that is won by someone who has cashed out.
        let has_cash_out = self.players.iter().any(|player| player.cashed_out.is_some());
        if paid + kept > pot + gift || (paid + kept < pot + gift && !has_cash_out) {
            return Err(if paid.is_zero() {
                Cause::NoResult
            } else {
                differs(Total::Paid, paid + kept, pot + gift)
            });
        }
        played.close_showdown();
        let most = self.won_by_the_rules(played).unwrap_or_else(|| within_reach(played));
        for (place, won) in most.into_iter().enumerate() {
            // Sites have their own ways with odd chips.
            if collected[place] > won + gift + Chips(self.players.len() as u64)
                || (won.is_zero() && !collected[place].is_zero())
            {
                return Err(differs(Total::WonBy(self.players[place].name.clone()), collected[place], won));
            }
        }

        let signed = |cents: i64| cents.signum() * units.chips(Cents(cents.unsigned_abs())).0 as i64;
        played.bounties = self.players.iter().map(|player| signed(player.bounties)).collect();
        let bounties = |sign: i64| {
            Chips(played.bounties.iter().map(|sum| (sum * sign).max(0) as u64).fold(0, u64::saturating_add))
        };
        if bounties(1) != bounties(-1) {
            return Err(differs(Total::Bounties, bounties(1), bounties(-1)));
        }
        played.oddities.extend((!kept.is_zero()).then_some(Oddity::Rake(kept)));
        played.oddities.extend(has_cash_out.then_some(Oddity::CashOut));
        played.oddities.extend(played.bounties.iter().any(|&sum| sum != 0).then_some(Oddity::Bounty));
        let cash_outs = self.players.iter().map(|player| signed(player.cashed_out.unwrap_or(0)));
        Ok(collected
            .iter()
            .zip(cash_outs)
            .map(|(won, cash)| Chips(won.0.saturating_add_signed(cash)))
            .collect())
    }

    /// What each player put in by the site's own lines, uncalled bets included.
    fn put_in(&self, posted: &[Posted], units: Units) -> Vec<Chips> {
        let mut gathered: Vec<Chips> = posted.iter().map(|own| units.chips(own.dead)).collect();
        let mut bets: Vec<Chips> = posted.iter().map(|own| units.chips(own.blind.max(own.post))).collect();
        for step in &self.steps {
            match step.kind {
                StepKind::Player(place, Entry::Call(amount)) => bets[place] += units.chips(amount),
                StepKind::Player(place, Entry::CallTo(amount) | Entry::RaiseTo(amount)) => {
                    bets[place] = units.chips(amount);
                }
                StepKind::Player(..) => {}
                StepKind::Board(_) => {
                    gathered.iter_mut().zip(&mut bets).for_each(|(sum, bet)| *sum += std::mem::take(bet));
                }
            }
        }
        gathered.into_iter().zip(bets).map(|(sum, bet)| sum + bet).collect()
    }

    /// What the rules would pay each seat, if one board decides it and each winner's cards were shown.
    fn won_by_the_rules(&self, played: &PlayedHand) -> Option<Vec<Chips>> {
        let mut hand = played.hand.clone();
        let wins_unseen =
            self.players.iter().zip(hand.players()).any(|(it, at)| at.withheld && it.collected.0 > 0);
        if self.other_board.is_some() || wins_unseen {
            return None;
        }
        while hand.need() == Need::Award {
            hand.step().ok()?;
        }
        Some(
            hand.players()
                .iter()
                .zip(played.hand.players())
                .map(|(after, before)| after.stack - before.stack)
                .collect(),
        )
    }
}

/// The pots that each seat could win, whatever the cards were.
fn within_reach(played: &PlayedHand) -> Vec<Chips> {
    let pots = played.hand.pots();
    let reach =
        |seat: Seat| pots.iter().filter(|pot| pot.contenders.contains(&seat)).map(|pot| pot.chips).sum();
    Seat::all(played.names.len()).map(reach).collect()
}
