use serde::{Deserialize, Serialize};

use super::{StoredPurse, read_purses, store_purses};
use crate::engine::bourre::{Bourre, Choice, Move, Outcome, Standing, View, bot};
use crate::engine::{Chips, Game, Input, Seat, Stream, Turn, parse_cards, write_cards};
use crate::table::hosted::first_word;
use crate::table::{GameId, Hosted, Table, TableOptions};

#[derive(Clone, Serialize, Deserialize)]
pub struct Checkpoint {
    purses: Vec<StoredPurse>,
    dealer: u8,
    pot: u64,
    hands: u32,
}

impl Hosted for Bourre {
    const ID: GameId = GameId::Bourre;
    type Checkpoint = Checkpoint;

    fn open(options: &TableOptions, _: &mut Stream) -> Bourre {
        Bourre::new(options.players.unwrap_or(Self::ID.players().1))
    }

    fn has_play(&self) -> bool {
        self.hand_number() > 0
    }

    fn is_at_rest(&self) -> bool {
        self.is_between_hands() && self.turn() == Turn::Open
    }

    fn checkpoint(&self) -> Checkpoint {
        let Standing { purses, dealer, pot, hands_dealt } = self.standing();
        Checkpoint { purses: store_purses(purses), dealer: dealer.0, pot: pot.0, hands: *hands_dealt }
    }

    fn from_checkpoint(checkpoint: &Checkpoint) -> Result<Bourre, String> {
        Ok(Bourre::resume(Standing {
            purses: read_purses(&checkpoint.purses),
            dealer: Seat(checkpoint.dealer),
            pot: Chips(checkpoint.pot),
            hands_dealt: checkpoint.hands,
        })?)
    }

    fn write_move(choice: &Move) -> String {
        match choice {
            Move::Deal => "deal".into(),
            Move::Stay => "stay".into(),
            Move::Fold => "fold".into(),
            Move::Exchange(discards) => {
                format!("exchange {}", write_cards(discards.iter())).trim_end().into()
            }
            Move::Play(card) => format!("play {card}"),
            Move::Again => "again".into(),
            Move::Rebuy => "rebuy".into(),
        }
    }

    fn read_move(text: &str) -> Option<Move> {
        Some(match first_word(text) {
            ("deal", "") => Move::Deal,
            ("stay", "") => Move::Stay,
            ("fold", "") => Move::Fold,
            ("exchange", discards) => Move::Exchange(parse_cards(discards).ok()?.into_iter().collect()),
            ("play", card) => Move::Play(card.parse().ok()?),
            ("again", "") => Move::Again,
            ("rebuy", "") => Move::Rebuy,
            _ => return None,
        })
    }

    fn bot_move(view: &View, chance: &mut Stream) -> Option<Move> {
        bot::choose(view, chance)
    }

    fn stand_in_move(view: &View, chance: &mut Stream) -> Option<Move> {
        match view.choice? {
            Choice::StayOrFold { .. } => Some(Move::Fold),
            Choice::Rebuy => None,
            _ => bot::choose(view, chance),
        }
    }
}

impl Table<Bourre> {
    /// Finishes and settles any hand in progress, then antes for the next. It stops short of the
    /// ante when a person must first choose whether to rebuy. Returns how the hand that it cleared ended.
    pub fn new_deal(&mut self, seat: Seat) -> Option<Outcome> {
        self.play_out();
        let outcome = self.game.view(seat).outcome().cloned();
        for choice in [Move::Again, Move::Deal] {
            if self.apply(Input::Move(seat, choice)).is_ok() && choice == Move::Again {
                self.run();
            }
        }
        outcome
    }
}
