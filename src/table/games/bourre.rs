use super::{
    SMALL, read_bytes, read_level, read_optional, read_purses, unknown_rules, write_optional, write_purses,
};
use crate::engine::bourre::{
    Bourre, Choice, Event, Move, Outcome, RuleSet, Rules, Stance, Standing, View, bot,
};
use crate::engine::{
    Chips, Dice, Game, Level, Opponent, Purse, Seat, Stream, Thought, Turn, parse_cards, write_cards,
};
use crate::table::hosted::first_word;
use crate::table::json::{self, Json};
use crate::table::save::{COUNT, FIGURE, damaged};
use crate::table::{Count, GameId, Hosted, Recorded, Report, SaveError, Table, TableOptions};

impl Rules {
    /// The rule set's name in addresses and saves.
    pub fn slug(self) -> &'static str {
        if self.is_traditional() { "traditional" } else { "club" }
    }

    pub fn from_slug(slug: &str) -> Option<Rules> {
        [Rules::CLUB, Rules::TRADITIONAL].into_iter().find(|rules| rules.slug() == slug)
    }
}

impl Hosted for Bourre {
    const ID: GameId = GameId::Bourre;

    fn open(options: &TableOptions, _: &mut Stream) -> Bourre {
        let rules = options.rules.and_then(Rules::from_slug).unwrap_or(Rules::CLUB);
        Bourre::new(rules, options.players.unwrap_or(Self::ID.players(options.rules).1), Level::default())
    }

    fn has_play(&self) -> bool {
        self.hand_number() > 0
    }

    fn is_at_rest(&self) -> bool {
        self.is_between_hands() && self.turn() == Turn::Open
    }

    fn write_checkpoint(&self) -> String {
        let Standing { rules, opponents, purses, dealer, pot, hands_dealt, excused } = self.standing();
        format!(
            r#"{{"rules":"{}","opponents":"{}","ante":{},"cap":{},"purses":{},"dealer":{},"pot":{},"hands":{hands_dealt},"excused":{}}}"#,
            rules.slug(),
            opponents.slug(),
            rules.ante.0,
            write_optional(rules.cap().map(|cap| cap.0)),
            write_purses(purses),
            dealer.0,
            pot.0,
            json::numbers(excused.iter().map(|seat| seat.0.into())),
        )
    }

    fn read_checkpoint(checkpoint: &Json) -> Result<Bourre, SaveError> {
        let set = match Rules::from_slug(checkpoint.text("rules")?).ok_or_else(unknown_rules)?.set {
            RuleSet::Club => RuleSet::Club,
            RuleSet::Traditional { .. } => {
                RuleSet::Traditional { cap: read_optional(checkpoint, "cap", FIGURE)?.map(Chips) }
            }
        };
        let standing = Standing {
            rules: Rules { set, ante: Chips(checkpoint.number("ante", FIGURE)?) },
            opponents: read_level(checkpoint)?,
            dealer: Seat(checkpoint.number("dealer", SMALL)? as u8),
            pot: Chips(checkpoint.number("pot", FIGURE)?),
            hands_dealt: checkpoint.number("hands", COUNT)? as u32,
            purses: read_purses(checkpoint)?,
            excused: read_bytes(checkpoint, "excused")?.into_iter().map(Seat).collect(),
        };
        Bourre::resume(standing).map_err(damaged)
    }

    fn ends_hand(event: &Event) -> bool {
        matches!(event, Event::Settled(_))
    }

    fn report(&self, start: &Bourre, seat: Seat) -> Report {
        let (view, net) = (self.view(seat), self.purse(seat).net() - start.purse(seat).net());
        let won = view.outcome().is_some_and(|outcome| outcome.winners.contains(&seat));
        let bourred = view.outcome().is_some_and(|outcome| outcome.paid_by(seat).is_some());
        let tally = vec![
            (Count::Played, 1),
            (Count::Won, won.into()),
            (Count::Net, net),
            (Count::Entered, (view.at(seat).stance == Stance::Staying).into()),
            (Count::Bourred, bourred.into()),
        ];
        Report { won, net, game_won: None, tally }
    }

    fn purse(&self, seat: Seat) -> Purse {
        self.standing().purses.get(seat.index()).copied().unwrap_or_default()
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

    fn bot_move(view: View, mut dice: Dice) -> Thought<Option<Move>> {
        Thought::new(
            async move { bot::choose(&view, Opponent::at(view.seat, view.opponents), &mut dice).await },
        )
    }

    fn stand_in_move(view: View, dice: Dice) -> Option<Move> {
        match view.choice? {
            Choice::StayOrFold { must_stay: false, .. } => Some(Move::Fold),
            Choice::Rebuy => None,
            // A person's cards are played soundly, however weak their opponents.
            _ => Self::bot_move(View { opponents: Level::Regular, ..view }, dice).finish(),
        }
    }
}

impl Recorded for Bourre {
    fn revealed(&self, seat: Seat) -> View {
        View::revealed(self, seat)
    }
}

impl Table<Bourre> {
    /// Finishes and settles any hand in progress, then antes for the next. It stops short of the
    /// ante when a person must first choose whether to rebuy. Returns how the hand that it cleared ended.
    pub fn new_deal(&mut self, seat: Seat) -> Option<Outcome> {
        while self.advance() || self.stand_in() {}
        let outcome = self.game.view(seat).outcome().cloned();
        for choice in [Move::Again, Move::Deal] {
            if self.submit(seat, self.seq, choice).is_ok() && choice == Move::Again {
                self.run();
            }
        }
        outcome
    }
}
