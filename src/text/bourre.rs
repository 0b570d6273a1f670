//! What the Bourré table says.

use crate::engine::bourre::bot::Advice;
use crate::engine::bourre::{Bourre, Move, Outcome, Rules, View};
use crate::engine::{Card, Chips, Level, Seat};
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
