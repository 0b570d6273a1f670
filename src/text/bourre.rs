//! What the Bourré table says.

use super::Subject;
use crate::engine::bourre::bot::{Advice, Prospect};
use crate::engine::bourre::{Bourre, Move, Outcome, Rules, View};
use crate::engine::{Card, CardSet, Chips, Level, Rank, Seat};
use crate::table::{BourreSettings, Frame, RuleSwitch};

#[derive(Clone, Copy)]
pub enum BourreText<'a> {
    Eyebrow,
    GoodLuck,
    Dealer,
    RulesAndLog,
    CurrentTrick,
    LastTrick,
    /// What the last trick came to.
    TrickTaken(Seat, usize),
    /// The mark on the card that is winning the trick so far.
    Winning,
    Stamp,
    /// The aim of the game in one line, for a first visit.
    Goal,
    /// The tag on the card that the dealer turned up for trumps.
    Turned,
    NewDeal,
    Status,
    Pot,
    Ante,
    Trump,
    Trick,
    TrumpSuit(&'a View),
    TrickNumber(&'a View),
    Phase(&'a View),
    /// What the middle of the felt says while no trick lies there.
    Centre(&'a View),
    SeatStatus(&'a View, Seat),
    TrickCount(usize),
    /// A card's name, which says whether it is a trump.
    CardName(&'a View, Card),
    /// The instructions under "Your move", with this many cards selected.
    Prompt(&'a View, usize),
    AnteAndDeal,
    StayIn(&'a View),
    ExchangeSelected,
    DealAgain,
    Rebuy(Chips),
    ShowResult,
    StayOrFoldFirst,
    AlreadyFolded,
    NeedChipsToAnte,
    /// How a hand ended that was finished out of sight.
    UnseenResult(&'a View, &'a Outcome),
    TableRules,
    RuleSet,
    RuleSetName(Rules),
    EditHouseRules,
    PenaltyCap,
    NoCap,
    SeatColumn,
    TricksColumn,
    ChipsColumn,
    NewDealTitle,
    NewDealWarning(&'a View),
    FinishAndDeal,
    StandingsUnseen,
    FreshTableTitle,
    FreshTableWarning(&'a View, BourreSettings, Level),
}

/// The dialog that ends a hand.
#[derive(Clone, Copy)]
pub enum ResultText {
    Eyebrow,
    Title,
    Summary,
    /// Who was bourréd and what that costs. It is empty if nobody was.
    Penalty,
    /// How the next pot adds up. It is empty under rules that make that plain.
    NextPot,
    BourreLabel,
    Tricks(Seat),
    Change(Seat),
}

#[derive(Clone, Copy)]
pub struct HandResult<'a>(pub &'a View, pub &'a Outcome, pub ResultText);

/// The lines of the "Table rules" panel.
#[derive(Clone, Copy)]
pub struct RuleList(pub Rules);

/// What the sheet of house rules says.
#[derive(Clone, Copy)]
pub enum HouseRulesText<'a> {
    Introduction,
    StartFrom,
    Name,
    NameExample,
    Ante,
    StartingChips,
    Switch(RuleSwitch),
    /// One of a switch's choices, by its place.
    Choice(RuleSwitch, usize),
    NotAnAmount(&'a str),
    Keep,
    Kept(&'a str),
    Replace,
    ReplaceTitle(&'a str),
    ForgetTitle(&'a str),
    KeptSetIsLost,
    NameThemFirst,
    Forget,
    Share,
    LinkToShare,
    Play,
}

/// The lines that tell a frame.
#[derive(Clone, Copy)]
pub struct Narration<'a>(pub &'a Frame<Bourre>);

#[derive(Clone, Copy)]
pub struct Hint<'a>(pub &'a View, pub &'a Advice);

/// The coach's word on a move that it would not have made.
#[derive(Clone, Copy)]
pub struct SecondOpinion<'a>(pub &'a View, pub &'a Advice, pub Move);

/// A hand's line in the history, from the view at its end.
#[derive(Clone, Copy)]
pub struct Summary<'a>(pub &'a View);

#[derive(Clone, Copy)]
pub struct HowToPlay(pub Rules);

/// One thing about the table, for someone who plays by ear. The viewer's cards are in the order of their keys.
#[derive(Clone, Copy)]
pub struct ReadOut<'a>(pub &'a View, pub &'a [Card], pub Subject);

/// Whether the hand needs the exchange to take this many tricks, since a card takes one at most.
pub(super) fn needs_the_draw(view: &View, tricks: usize) -> bool {
    let trumps = view.trump().map_or(CardSet::EMPTY, |trump| view.hand.of_suit(trump));
    tricks > (trumps | view.hand.at_least(Rank::ACE)).len()
}

/// What the advised card does better than another. Each pair has its own figure, and then the other's.
pub(super) enum Margin {
    Pots([f32; 2]),
    Risk([f32; 2]),
    RivalsBourred,
}

impl Margin {
    /// The next best card that makes any difference, and whatever differs most.
    pub fn of(advice: &Advice) -> Option<(Card, Margin)> {
        /// A smaller difference between two chances is not worth quoting.
        const NOTICEABLE: f32 = 0.015;
        let best = advice.best();
        let gains = |other: &Prospect| {
            [
                best.share - other.share,
                other.bourred - best.bourred,
                best.rivals_bourred - other.rivals_bourred,
            ]
        };
        let worse =
            advice.prospects.iter().filter(|other| gains(other).iter().any(|&gain| gain > NOTICEABLE));
        let other = worse.reduce(|next, other| if other.chips > next.chips { other } else { next })?;
        let Move::Play(alternative) = other.choice else { return None };
        let margin = match gains(other) {
            [pots, safety, _] if pots > NOTICEABLE && pots >= safety => {
                Margin::Pots([best.share, other.share])
            }
            [_, safety, _] if safety > NOTICEABLE => Margin::Risk([best.bourred, other.bourred]),
            _ => Margin::RivalsBourred,
        };
        Some((alternative, margin))
    }
}
