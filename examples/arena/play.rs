//! A hand of Hold'em, played from one bet to the next.

use bayou_club::internal::holdem::{Config, Holdem, Move, Need, View};
use bayou_club::internal::{FastRng, Game, Input, Seat, Secret, Turn};

#[derive(Clone)]
pub struct Play {
    pub game: Holdem,
    secret: Secret,
    number: u32,
    step: u32,
}

impl Play {
    /// Deals the hand with this number, at a new table.
    pub fn deal(seats: u8, button: Seat, secret: Secret, number: u32) -> Play {
        let game = Holdem::new(Config { seats, ..Config::default() }, button).expect("a valid table");
        let mut play = Play { game, secret, number, step: 0 };
        play.apply(Input::Move(Seat(0), Move::Deal));
        play.go_on();
        play
    }

    /// The view of whoever is to bet now.
    pub fn bettor(&self) -> Option<View> {
        if let Some(Need::Bet(seat)) = self.game.need() { Some(self.game.view(seat)) } else { None }
    }

    /// The luck for this seat's decision now.
    pub fn rng(&self, seat: Seat) -> FastRng {
        self.secret.bot_stream(seat, self.number, self.step).fast_rng()
    }

    pub fn bet(&mut self, seat: Seat, choice: Move) {
        self.apply(Input::Move(seat, choice));
    }

    /// Deals and shows cards until someone is to bet, or the hand is over.
    pub fn go_on(&mut self) {
        loop {
            self.apply(match (self.game.turn(), self.game.need()) {
                (_, None | Some(Need::Bet(_))) => return,
                (Turn::Seat(seat), _) => Input::Move(seat, Move::Show),
                (Turn::Shuffle(cards), _) => {
                    Input::Shuffled(self.secret.hand_stream(self.number).shuffle(cards))
                }
                _ => Input::Step,
            });
        }
    }

    fn apply(&mut self, input: Input<Move>) {
        self.game.apply(&input).unwrap_or_else(|refusal| panic!("{input:?}: {refusal:?}"));
        self.step += 1;
    }
}
