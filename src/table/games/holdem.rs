use super::{
    SMALL, read_bytes, read_level, read_optional, read_purses, unknown_rules, write_bytes, write_optional,
    write_purses,
};
use crate::engine::holdem::{
    Bet, Config, Deed, Event, Format, Holdem, Move, Need, Notes, SeatView, Stakes, Standing, View, bot,
};
use crate::engine::{Chips, Dice, Game, Opponent, Purse, Seat, Secret, Stream, Thought, Turn};
use crate::table::hosted::first_word;
use crate::table::json::{self, Json};
use crate::table::save::{COUNT, FIGURE, damaged};
use crate::table::{Count, GameId, Hosted, Recorded, Report, SaveError, Table, TableOptions};

impl Format {
    /// The name in addresses and saves.
    pub fn slug(self) -> &'static str {
        match self {
            Format::Cash => "cash",
            Format::SitAndGo => "sit-and-go",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Format> {
        [Format::Cash, Format::SitAndGo].into_iter().find(|format| format.slug() == slug)
    }
}

fn with_random_button(config: Config, chance: &mut Stream) -> Result<Holdem, &'static str> {
    Holdem::new(config, Seat(chance.below(config.seats.into()) as u8))
}

impl Hosted for Holdem {
    const ID: GameId = GameId::Holdem;

    fn open(options: &TableOptions, chance: &mut Stream) -> Holdem {
        let (allowed, default) = Self::ID.players(options.rules);
        let config = Config {
            format: options.rules.and_then(Format::from_slug).unwrap_or_default(),
            seats: options.players.filter(|players| allowed.contains(players)).unwrap_or(default),
            ..Config::default()
        };
        with_random_button(config, chance).expect("the default stakes suit every allowed number of seats")
    }

    fn has_play(&self) -> bool {
        self.standing().hands_this_game > 0
    }

    fn is_at_rest(&self) -> bool {
        self.turn() == Turn::Open
    }

    fn is_routine(&self) -> bool {
        matches!(self.need(), Some(Need::Show(_)))
    }

    fn write_checkpoint(&self) -> String {
        let standing = self.standing();
        let Config { format, starting_stack, stakes, opponents, .. } = standing.config;
        format!(
            r#"{{"rules":"{}","opponents":"{}","stack":{},"stakes":{},"purses":{},"places":{},"button":{},"big_blind":{},"hands":[{},{}],"notes":{}}}"#,
            format.slug(),
            opponents.slug(),
            starting_stack.0,
            json::numbers([stakes.small_blind.0, stakes.big_blind.0, stakes.ante.0]),
            write_purses(&standing.purses),
            write_bytes(&standing.places),
            standing.button.0,
            write_optional(standing.big_blind.map(|seat| seat.0.into())),
            standing.hands_dealt,
            standing.hands_this_game,
            json::list(standing.notes.iter().map(|notes| json::numbers(notes.figures()))),
        )
    }

    fn read_checkpoint(checkpoint: &Json) -> Result<Holdem, SaveError> {
        let (purses, [hands_dealt, hands_this_game]) =
            (read_purses(checkpoint)?, checkpoint.exactly("hands", COUNT)?);
        let [small_blind, big_blind, ante] = checkpoint.exactly("stakes", FIGURE)?.map(Chips);
        let config = Config {
            format: Format::from_slug(checkpoint.text("rules")?).ok_or_else(unknown_rules)?,
            seats: purses.len().try_into().unwrap_or(0),
            starting_stack: Chips(checkpoint.number("stack", FIGURE)?),
            stakes: Stakes { small_blind, big_blind, ante },
            opponents: read_level(checkpoint)?,
        };
        // Notes that are missing or unreadable only make the Experts start watching afresh.
        let notes = |seat: usize| {
            let Some(Json::List(figures)) = checkpoint.list("notes").unwrap_or_default().get(seat) else {
                return Notes::default();
            };
            let figure =
                |figure: &Json| if let Json::Number(number @ 0..) = *figure { number as u64 } else { 0 };
            Notes::from_figures(&figures.iter().map(figure).collect::<Vec<_>>())
        };
        let standing = Standing {
            config,
            button: Seat(checkpoint.number("button", SMALL)? as u8),
            big_blind: read_optional(checkpoint, "big_blind", SMALL)?.map(|seat| Seat(seat as u8)),
            hands_dealt: hands_dealt as u32,
            hands_this_game: hands_this_game as u32,
            places: read_bytes(checkpoint, "places")?,
            notes: (0..config.seats.into()).map(notes).collect(),
            purses,
        };
        Holdem::resume(standing).map_err(damaged)
    }

    fn ends_hand(event: &Event) -> bool {
        matches!(event, Event::Finished { .. })
    }

    fn report(&self, start: &Holdem, seat: Seat) -> Report {
        let (view, net) = (self.view(seat), self.purse(seat).net() - start.purse(seat).net());
        let (at, won) = (view.at(seat), !view.won_by(seat).is_zero());
        let before_the_flop = |test: fn(&Deed) -> bool| {
            view.deeds.iter().any(|deed| deed.seat == seat && deed.spot.board == 0 && test(deed))
        };
        let reached_the_end = |at: &&SeatView| at.is_in() || at.mucked;
        let showdown = reached_the_end(&&at) && view.seats.iter().filter(reached_the_end).count() > 1;
        let tally = vec![
            (Count::Played, 1),
            (Count::Won, won.into()),
            (Count::Net, net),
            (Count::Entered, before_the_flop(|deed| !matches!(deed.bet, Bet::Fold | Bet::Check)).into()),
            (Count::RaisedBeforeTheFlop, before_the_flop(|deed| deed.raised_to().is_some()).into()),
            (Count::Showdowns, showdown.into()),
            (Count::ShowdownsWon, (showdown && won).into()),
            (Count::HundredthsOfBigBlinds, 100 * net / view.stakes.big_blind.0 as i64),
        ];
        Report { won, net, game_won: at.place.map(|place| place == 1), tally }
    }

    fn purse(&self, seat: Seat) -> Purse {
        self.standing().purses.get(seat.index()).copied().unwrap_or_default()
    }

    fn write_move(choice: &Move) -> String {
        match choice {
            Move::Deal => "deal".into(),
            Move::Fold => "fold".into(),
            Move::CheckOrCall => "call".into(),
            Move::RaiseTo(amount) => format!("raise {}", amount.0),
            Move::Show => "show".into(),
            Move::Muck => "muck".into(),
            Move::Rebuy => "rebuy".into(),
            Move::Again => "again".into(),
        }
    }

    fn read_move(text: &str) -> Option<Move> {
        Some(match first_word(text) {
            ("deal", "") => Move::Deal,
            ("fold", "") => Move::Fold,
            ("call", "") => Move::CheckOrCall,
            ("raise", amount) => Move::RaiseTo(Chips(amount.parse().ok()?)),
            ("show", "") => Move::Show,
            ("muck", "") => Move::Muck,
            ("rebuy", "") => Move::Rebuy,
            ("again", "") => Move::Again,
            _ => return None,
        })
    }

    fn bot_move(view: View, mut dice: Dice) -> Thought<Option<Move>> {
        Thought::new(async move {
            bot::choose(&view, Opponent::at(view.seat, view.config.opponents), &mut dice).await
        })
    }
}

impl Recorded for Holdem {
    fn revealed(&self, seat: Seat) -> View {
        View::revealed(self, seat)
    }

    fn for_a_friend(&self) -> Holdem {
        let notes = vec![Notes::default(); self.seats()];
        Holdem::resume(Standing { notes, ..self.standing().clone() }).unwrap_or_else(|_| self.clone())
    }
}

impl Table<Holdem> {
    /// Starts afresh with these settings, or says why they make no table.
    pub fn set_up(&mut self, config: Config, entropy: Secret) -> Result<(), &'static str> {
        let game = with_random_button(config, &mut self.options.secret_or(entropy).hand_stream(0))?;
        self.replace(game, entropy);
        Ok(())
    }
}
