//! Buying chips, and what the host may do about them. Stacks change only between hands.

use super::members::Member;
use super::{Bank, Denial, FriendsTable, Happening, Rebuys, Setup, Terms};
use crate::engine::{Chips, InvalidTable, Purse, Seat, Stakes};
use crate::table::{Hosted, PersonId, Roster};

/// Chips that a player has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Purchase {
    pub chips: Chips,
    pub is_approved: bool,
}

pub(super) fn check_amount(chips: Chips, [least, most]: [Chips; 2]) -> Result<Chips, Denial> {
    if (least..=most).contains(&chips) { Ok(chips) } else { Err(Denial::Amount([least, most])) }
}

impl<G: Hosted> FriendsTable<G> {
    /// The least and the most that a buy-in can be, in a game that is played for chips.
    fn buy_ins(&self) -> Option<[Chips; 2]> {
        self.opening.starting_stack().map(|stack| self.setup.terms.bank.buy_ins.unwrap_or([stack; 2]))
    }

    /// The allowed buy-in that is nearest to the `chosen` one, or else to the starting stack.
    pub(super) fn buy_in(&self, chosen: Option<Chips>) -> Option<Chips> {
        let [least, most] = self.buy_ins()?;
        Some(chosen.or(self.opening.starting_stack())?.clamp(least, most))
    }

    pub(super) fn allows_rebuys(&self) -> bool {
        self.setup.terms.bank.rebuys != Rebuys::Never && (self.is_cash_game() || self.is_entry_open())
    }

    pub(super) fn is_out_of_chips(&self, member: &Member) -> bool {
        let game = self.table().map(|table| table.settled_game());
        game.zip(self.seat_of(member)).is_some_and(|(game, seat)| game.is_short(seat, game.purse(seat)))
    }

    /// The least and the most that this member could buy now, or why they can buy nothing.
    pub(super) fn purchase_range(&self, member: &Member) -> Result<[Chips; 2], Denial> {
        let [least, most] = self.buy_ins().filter(|_| self.allows_rebuys()).ok_or(Denial::NoRebuys)?;
        let (table, seat) = self.table().zip(self.seat_of(member)).ok_or(Denial::NotNow)?;
        match most.saturating_sub(table.settled_game().purse(seat).chips) {
            _ if self.is_last_hand => Err(Denial::NotNow),
            _ if self.is_out_of_chips(member) => Ok([least, most]),
            _ if !(G::INFO.has_top_ups && self.is_cash_game()) => Err(Denial::NotNow),
            Chips::ZERO => Err(Denial::StackAtLimit(most)),
            room if least == most => Ok([room; 2]),
            room => Ok([Chips(1), room]),
        }
    }

    pub(super) fn ask_for_chips(&mut self, id: PersonId, chips: Option<Chips>) -> Result<(), Denial> {
        let member = self.group.member(id).ok_or(Denial::NotSeated)?;
        // A double tap must not undo the host's approval.
        if member.purchase.is_some() {
            return Ok(());
        }
        let (range, name) = (self.purchase_range(member)?, member.name());
        let usual = self.buy_in(member.preferences.buy_in).unwrap_or_default().clamp(range[0], range[1]);
        let chips = chips.map_or(Ok(usual), |chips| check_amount(chips, range))?;
        let is_approved = self.setup.terms.bank.rebuys == Rebuys::Freely || id == self.group.host;
        self.group
            .member_mut(id)
            .into_iter()
            .for_each(|it| it.purchase = Some(Purchase { chips, is_approved }));
        if !is_approved {
            self.group.note(Happening::RebuyAsked(name, chips));
        }
        Ok(())
    }

    pub(super) fn answer_rebuy(&mut self, id: PersonId, is_allowed: bool) {
        let Some(member) = self.group.member_mut(id) else { return };
        if let Some(asked) = member.purchase.take_if(|purchase| !purchase.is_approved) {
            member.purchase = is_allowed.then_some(Purchase { is_approved: true, ..asked });
            let who = member.name();
            self.group.note(Happening::RebuyAnswered { who, is_allowed });
        }
    }

    pub(super) fn answer_every_rebuy(&mut self, is_allowed: bool) {
        let everyone: Vec<PersonId> = self.group.players().map(|member| member.person.id).collect();
        everyone.into_iter().for_each(|id| self.answer_rebuy(id, is_allowed));
    }

    /// Drops each top-up that would now be a rebuy of less than the smallest buy-in.
    pub(super) fn drop_stale_top_ups(&mut self) {
        let Some([least, _]) = self.buy_ins() else { return };
        for place in 0..self.group.members.len() {
            let member = &self.group.members[place];
            if member.purchase.is_some_and(|it| it.chips < least) && self.is_out_of_chips(member) {
                (self.group.members[place].purchase, self.group.is_unsaved) = (None, true);
            }
        }
    }

    pub(super) fn set_bank(&mut self, bank: Bank) -> Result<(), Denial> {
        let before = self.setup.terms.bank;
        self.change_setup(Setup { terms: Terms { bank, ..self.setup.terms }, ..self.setup.clone() })?;
        if self.setup.terms.bank != before {
            self.group.note(Happening::BankSet(self.setup.terms.bank));
        }
        if bank.rebuys != Rebuys::OnApproval {
            self.answer_every_rebuy(bank.rebuys == Rebuys::Freely);
        }
        Ok(())
    }

    pub(super) fn set_blinds(&mut self, stakes: Stakes) -> Result<(), Denial> {
        let before = self.set_stakes().or(self.opening.opening_stakes());
        let [_, most] =
            self.buy_ins().filter(|_| self.is_cash_game() && before.is_some()).ok_or(Denial::NotNow)?;
        if !stakes.are_sound(Chips::MOST_SET) {
            return Err(Denial::InvalidTable(InvalidTable::Blinds));
        }
        if !stakes.leave_chips_in(most) {
            return Err(Denial::InvalidTable(InvalidTable::BlindsTakeTheStack));
        }
        if before != Some(stakes) {
            self.blinds = Some(stakes);
            self.group.note(Happening::BlindsSet(stakes));
        }
        Ok(())
    }

    /// The stakes that the host or the tournament's clock has put in the place of the game's own.
    pub(super) fn set_stakes(&self) -> Option<Stakes> {
        self.tournament().map_or(self.blinds, |terms| terms.stakes_from(self.level.period))
    }

    pub(super) fn correct(&mut self, id: PersonId, by: i64) -> Result<(), Denial> {
        let member = self.group.member(id).filter(|_| self.is_cash_game()).ok_or(Denial::NotNow)?;
        let (table, seat) = self.table().zip(self.seat_of(member)).ok_or(Denial::NotNow)?;
        let stack = table.settled_game().purse(seat).chips.0.saturating_add_signed(member.correction);
        let most = if by < 0 { Chips(stack) } else { Chips::MOST_SET };
        check_amount(Chips(by.unsigned_abs()), [Chips(1).min(most), most])?;
        self.group.note(Happening::Corrected(member.name(), by));
        self.group.member_mut(id).into_iter().for_each(|it| it.correction = it.correction.saturating_add(by));
        Ok(())
    }

    /// Whether any stack at the table is to change before the next hand.
    pub(super) fn has_chips_to_move(&self, game: &G, roster: &Roster) -> bool {
        Seat::all(game.seats()).any(|seat| match self.member_in(roster, seat) {
            Some(member) => member.correction != 0 || member.purchase.is_some_and(|it| it.is_approved),
            None => {
                roster.bot(seat).is_some() && game.is_short(seat, game.purse(seat)) && self.allows_rebuys()
            }
        })
    }

    /// Makes the corrections and the purchases that are due. A regular who is out of chips rebuys if anyone may.
    pub(super) fn move_chips(&mut self, game: &G, roster: &Roster, purses: &mut [Purse]) {
        let (Some(usual), Some([_, most])) = (self.buy_in(None), self.buy_ins()) else { return };
        for (seat, purse) in Seat::all(purses.len()).zip(purses) {
            if let Some(regular) =
                roster.character(seat).filter(|_| game.is_short(seat, *purse) && self.allows_rebuys())
            {
                purse.buy(usual);
                self.group.note(Happening::Bought(regular.name().into(), usual));
            }
            let id = roster.occupant(seat).and_then(|occupant| occupant.person_id());
            let Some(member) = id.and_then(|id| self.group.member_mut(id)) else { continue };
            let correction = std::mem::take(&mut member.correction);
            let (added, taken) =
                (Chips(correction.max(0) as u64), purse.pay(Chips(correction.min(0).unsigned_abs())));
            purse.buy(added);
            member.cashed_out += taken;
            // The hand that was in play may have filled the stack that was to be topped up.
            let room = if game.is_short(seat, *purse) { most } else { most.saturating_sub(purse.chips) };
            let asked = member.purchase.take_if(|it| it.is_approved).map_or(Chips::ZERO, |it| it.chips);
            let bought = asked.min(room);
            purse.buy(bought);
            let (name, token_hash) = (member.name(), member.token_hash);
            if bought < asked {
                let denial = if bought.is_zero() {
                    Denial::StackAtLimit(most)
                } else {
                    Denial::TopUpTrimmed { bought, most }
                };
                self.group.deny(token_hash, denial);
            }
            if !taken.is_zero() {
                self.group.note(Happening::CashedOut(name.clone(), taken));
            }
            for chips in [added, bought].into_iter().filter(|chips| !chips.is_zero()) {
                self.group.note(Happening::Bought(name.clone(), chips));
            }
        }
    }

    /// Whether one player has every chip at the table, and nobody can buy more.
    pub(super) fn is_played_out(&self, game: &G, roster: &Roster) -> bool {
        let seated = Seat::all(game.seats()).filter(|&seat| !roster.is_empty(seat));
        let (broke, in_funds): (Vec<Seat>, Vec<Seat>) =
            seated.partition(|&seat| game.is_short(seat, game.purse(seat)));
        let is_rebuy_open = |&seat: &Seat| {
            let member = self.member_in(roster, seat);
            member.is_some_and(|it| it.purchase.is_some() || (it.wants_seat && self.allows_rebuys()))
        };
        // Someone who has left a cash game may come back, with their chips or for more.
        let gone: Vec<Purse> = self.group.members.iter().filter_map(|member| member.purse).collect();
        let are_gone_for_good = !gone.is_empty() && gone.iter().all(|&it| game.is_short(Seat::ONLOOKER, it));
        in_funds.len() <= 1
            && !broke.iter().any(is_rebuy_open)
            && (!broke.is_empty() || (are_gone_for_good && !self.allows_rebuys()))
    }
}
