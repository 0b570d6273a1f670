//! The Bourré table's labels, prompts and questions.

use super::result::{payout, title};
use super::rules::rule_set;
use crate::engine::bourre::{Choice, HAND_SIZE, Phase, Refusal, Stage, Stance, View};
use crate::engine::{Chips, Seat};
use crate::table::BourreSettings;
use crate::text::bourre::BourreText;
use crate::text::en::cards::{card, card_name, suit_name};
use crate::text::en::club::{bets_are_lost, level_name};
use crate::text::en::figures::dollars;
use crate::text::en::grammar::{capitalise, count, does, is};
use crate::text::{English, Name, Text, Wording};

impl Wording<English> for BourreText<'_> {
    fn word(self, text: Text) -> String {
        use BourreText::*;
        match self {
            Eyebrow => "LOUISIANA CARD TABLE".into(),
            GoodLuck => "GOOD LUCK, CHER".into(),
            Dealer => "Dealer".into(),
            Turned => "turned".into(),
            CurrentTrick => "Current trick".into(),
            LastTrick => "Last trick".into(),
            TrickTaken(seat, number) => format!("{} took trick {number}.", text.say(Name(seat))),
            Winning => "Winning".into(),
            Stamp => "BOURRÉ!".into(),
            Goal => "Win the most tricks, and the pot is yours.".into(),
            RulesAndLog => "Rules and log".into(),
            NewDeal => "New deal".into(),
            Status => "Status".into(),
            Pot => "Pot".into(),
            Ante => "Ante".into(),
            Trump => "Trump".into(),
            Trick => "Trick".into(),
            TrumpSuit(view) => view
                .trump()
                .map_or("—".into(), |suit| format!("{} {}", suit.symbol(), capitalise(suit_name(suit)))),
            TrickNumber(view) => format!("{} / {HAND_SIZE}", view.trick_number()),
            Phase(view) => phase(view).into(),
            Centre(view) => centre(text, view),
            SeatStatus(view, seat) => seat_status(text, view, seat),
            TrickCount(tricks) => count(tricks, "trick"),
            CardName(view, card) if view.trump() == Some(card.suit()) => {
                format!("{}, trump", card_name(card))
            }
            CardName(_, card) => card_name(card),
            Prompt(view, selected) => prompt(text, view, selected),
            AnteAndDeal => "Ante & deal".into(),
            StayIn(view) => match view.rules.price_of_staying().min(view.at(view.seat).purse.chips) {
                Chips::ZERO => "Stay in".into(),
                price => format!("Stay in, {}", dollars(text, price)),
            },
            ExchangeSelected => "Exchange selected".into(),
            DealAgain => "Deal again".into(),
            Rebuy(stack) => format!("Rebuy {}", dollars(text, stack)),
            ShowResult => "Show result".into(),
            StayOrFoldFirst => "Stay in or fold first".into(),
            AlreadyFolded => "You folded this hand".into(),
            NeedChipsToAnte => "You need chips to ante".into(),
            UnseenResult(view, outcome) => match outcome.paid_by(view.seat) {
                Some(Chips::ZERO) => "You were bourréd, with no chips to pay.".into(),
                Some(paid) => format!("You were bourréd, and paid {}.", dollars(text, paid)),
                None => payout(text, outcome),
            },
            TableRules => "Table rules".into(),
            RuleSet => "Rule set".into(),
            RuleSetName(rules) => rule_set(rules).into(),
            EditHouseRules => "House rules…".into(),
            PenaltyCap => "Penalty cap".into(),
            NoCap => "No cap".into(),
            SeatColumn => "Seat".into(),
            TricksColumn => "Tricks".into(),
            ChipsColumn => "Chips".into(),
            NewDealTitle => "Start a new deal?".into(),
            NewDealWarning(view) => {
                format!("This hand will be finished and settled first. {}", fate(text, view))
            }
            FinishAndDeal => "Finish and deal".into(),
            StandingsUnseen => "This game’s standings will be lost. Finish shows them.".into(),
            FreshTableTitle => "Start a fresh table?".into(),
            FreshTableWarning(view, BourreSettings { rules, players }, level) => format!(
                "This game ends, and {players} players start again with {} each, under {} rules, with {} opponents.{}",
                dollars(text, rules.starting_stack),
                rule_set(rules),
                level_name(level),
                bets_are_lost(matches!(view.phase, self::Phase::Shuffling | self::Phase::InHand(_)))
            ),
        }
    }
}

/// What becomes of the viewer's hand if they ask for a new deal.
fn fate(text: Text, view: &View) -> String {
    let pot = dollars(text, view.pot);
    let may_turn_an_ace = view.turned.is_none() && view.dealer == view.seat && view.rules.ace_must_stay;
    let is_unopposed = view.rivals().count() == 0;
    match view.own_stance() {
        Stance::Undecided if view.must_stay(view.seat) => {
            "You turned an ace, so the computer plays your cards.".into()
        }
        Stance::Undecided if may_turn_an_ace => format!(
            "If you turn an ace, you must stay, and the computer plays your cards. If not, you fold and give up the {pot} pot."
        ),
        Stance::Undecided if is_unopposed => {
            format!(
                "You fold and give up the {pot} pot, which is yours if you stay: everyone else has folded."
            )
        }
        Stance::Undecided => format!("You fold and give up the {pot} pot, even if everyone else folds too."),
        Stance::Staying if is_unopposed => format!("Everyone else has folded, so you take the {pot} pot."),
        Stance::Staying => "The computer plays your cards, and a bourré still counts.".into(),
        Stance::Folded | Stance::Out => "The others play it out.".into(),
    }
}

/// What a bourré would cost the viewer, who pays no more than they have.
fn risk(text: Text, view: &View) -> String {
    let chips = view.at(view.seat).purse.chips;
    let left = chips - view.rules.price_of_staying().min(chips);
    match left {
        Chips::ZERO => "You have no chips left to lose to a bourré.".into(),
        chips if chips < view.penalty => {
            format!("If you stay and take no trick, you pay your last {}.", dollars(text, chips))
        }
        _ if view.rules.pay_to_stay && view.rules.matches_pot() => {
            let cap = view.rules.cap().map(|cap| format!(", up to {}", dollars(text, cap)));
            format!("If you stay and take no trick, you match the pot{}.", cap.unwrap_or_default())
        }
        _ => format!("If you stay and take no trick, you pay {}.", dollars(text, view.penalty)),
    }
}

fn prompt(text: Text, view: &View, selected: usize) -> String {
    let (ante, pot) = (dollars(text, view.rules.ante), dollars(text, view.pot));
    let (own, most) = (view.at(view.seat), view.rules.max_exchange());
    match view.choice {
        Some(Choice::Deal) if own.skips_next_ante => {
            format!("{pot} is waiting in the pot, and you skip this ante.")
        }
        Some(Choice::Deal) if view.pot.is_zero() => format!("Ante {ante} to be dealt five cards."),
        Some(Choice::Deal) => format!("{pot} is waiting in the pot. Ante {ante} to play for it."),
        Some(Choice::Rebuy) => {
            let stack = dollars(text, view.rules.starting_stack);
            format!("You cannot ante. Rebuy for {stack}, or start a fresh table.")
        }
        Some(Choice::StayOrFold { unopposed: true, .. }) => {
            format!("Everyone else has folded. Staying takes the {pot} pot.")
        }
        Some(Choice::StayOrFold { must_stay: true, .. }) => format!("{}.", text.say(Refusal::DealerMustStay)),
        Some(Choice::StayOrFold { .. }) => format!("Play for {pot}? {}", risk(text, view)),
        Some(Choice::Exchange) => format!("Select up to {most} cards to exchange ({selected}/{most})"),
        Some(Choice::Play { .. }) => match (view.binding_rule(), view.trick.led()) {
            (Some(Refusal::MustFollow(led)), _) => {
                format!("Your turn. Follow suit: play {}.", suit_name(led))
            }
            (Some(rule), _) => format!("{}.", text.say(rule)),
            (None, None) => "Your lead. Play any card.".into(),
            (None, Some(led)) if view.hand.of_suit(led).is_empty() => {
                format!("You have no {}. Play any card.", suit_name(led))
            }
            (None, Some(_)) => "Your turn. Play any card.".into(),
        },
        Some(Choice::Again) => view.outcome().map(|outcome| payout(text, outcome)).unwrap_or_default(),
        None if view.outcome().is_some() => {
            view.outcome().map(|outcome| payout(text, outcome)).unwrap_or_default()
        }
        None if own.stance == Stance::Folded => "You folded. The table plays on.".into(),
        None => what_others_are_doing(text, view),
    }
}

fn what_others_are_doing(text: Text, view: &View) -> String {
    match view.phase {
        Phase::InHand(Stage::Deciding(seat)) => format!("{} deciding…", is(text, seat)),
        Phase::InHand(Stage::Declaring) => "Waiting until everyone has chosen…".into(),
        Phase::InHand(Stage::Reshuffling(_)) => "Reshuffling the dead cards…".into(),
        Phase::InHand(Stage::Exchanging(seat)) => format!("{} exchanging…", is(text, seat)),
        Phase::InHand(Stage::Playing(seat)) => format!("{} playing…", is(text, seat)),
        Phase::InHand(Stage::TrickFull) => "All the cards are down.".into(),
        Phase::InHand(Stage::TrickWon(seat)) => format!("{} the trick.", does(text, seat, "take")),
        Phase::InHand(Stage::Over) | Phase::Complete(_) => "Settling up…".into(),
        Phase::InHand(Stage::Dealt) | Phase::Shuffling => format!("{}…", does(text, view.dealer, "deal")),
        Phase::Ready if view.to_act.is_some() => "Waiting for a rebuy…".into(),
        Phase::Ready => "The next hand is coming.".into(),
    }
}

fn centre(text: Text, view: &View) -> String {
    match (&view.phase, view.choice) {
        (_, Some(Choice::Rebuy)) => match view.at(view.seat).purse.chips {
            Chips::ZERO => "You are out of chips".into(),
            chips => format!("{} is short of the ante", dollars(text, chips)),
        },
        (Phase::Ready, None) => String::new(),
        (Phase::Ready, _) if view.at(view.seat).skips_next_ante => "No ante for you this hand".into(),
        (Phase::Ready, _) => "Place your ante to begin".into(),
        (_, Some(Choice::StayOrFold { must_stay: true, .. })) => "An ace: the dealer stays".into(),
        (_, Some(Choice::StayOrFold { .. })) => "Stay in or fold?".into(),
        (_, Some(Choice::Exchange)) => "Choose your discards".into(),
        (Phase::InHand(Stage::Deciding(_) | Stage::Declaring), _) => "Who is staying in?".into(),
        (Phase::InHand(Stage::Exchanging(_) | Stage::Reshuffling(_)), _) => "The exchange".into(),
        (Phase::InHand(Stage::Playing(seat)), _) if view.trick.plays.is_empty() => does(text, *seat, "lead"),
        (Phase::Complete(outcome), _) => title(text, outcome),
        _ => String::new(),
    }
}

fn phase(view: &View) -> &'static str {
    match view.phase {
        Phase::Ready => "READY",
        Phase::Shuffling | Phase::InHand(Stage::Dealt) => "DEALING",
        Phase::InHand(Stage::Deciding(_) | Stage::Declaring) => "STAY OR FOLD",
        Phase::InHand(Stage::Exchanging(_) | Stage::Reshuffling(_)) => "EXCHANGE",
        Phase::InHand(Stage::Playing(_) | Stage::TrickFull | Stage::TrickWon(_)) => "PLAYING",
        Phase::InHand(Stage::Over) | Phase::Complete(_) => "COMPLETE",
    }
}

fn seat_status(text: Text, view: &View, seat: Seat) -> String {
    let (at, is_viewer) = (view.at(seat), text.is_viewer(seat));
    match at.stance {
        _ if view.outcome().is_some_and(|outcome| outcome.paid_by(seat).is_some()) => "bourréd".into(),
        _ if is_viewer && view.to_act == Some(seat) => "your turn".into(),
        Stance::Folded => "folded".into(),
        Stance::Out => "sitting out".into(),
        Stance::Undecided if at.has_declared => "decided".into(),
        Stance::Undecided => if is_viewer { "—" } else { "waiting" }.into(),
        Stance::Staying if is_viewer => "staying".into(),
        Stance::Staying if view.trick_number() > 0 => count(at.tricks, "trick"),
        Stance::Staying => at.drew.map_or("staying".into(), |drew| format!("drew {drew}")),
    }
}

impl Wording<English> for Refusal {
    fn word(self, text: Text) -> String {
        match self {
            Refusal::NotYourTurn => "It is not your turn".into(),
            Refusal::NotNow => "That cannot be done at this point of the hand".into(),
            Refusal::GameOver => "The game has had its last hand".into(),
            Refusal::NotThePack => "A shuffle must hold each card once".into(),
            Refusal::NotInHand(wanted) => format!("You do not hold the {}", card(text, wanted)),
            Refusal::DealerMustStay => "You turned an ace, so you must stay".into(),
            Refusal::TooManyDiscards(most) => format!("You may exchange up to {most} cards"),
            Refusal::MustFollow(suit) => format!("You must follow suit: play {}", suit_name(suit)),
            Refusal::MustTrump => "You must trump".into(),
            Refusal::MustBeat(best) => format!("You must beat the {}", card(text, best)),
            Refusal::Cinch { leading: true } => "You have a cinch: lead your highest trump".into(),
            Refusal::Cinch { leading: false } => "You have a cinch: play your highest trump".into(),
        }
    }
}
