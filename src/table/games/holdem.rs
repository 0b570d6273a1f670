use serde::{Deserialize, Serialize};

use super::{StoredPurse, read_level, read_purses, store_purses};
use crate::engine::holdem::{
    Bet, Config, Deed, Event, Format, Holdem, Move, Need, Notes, SeatView, Stakes, Standing, View, bot,
};
use crate::engine::{Chips, Dice, Game, Opponent, Purse, Seat, Secret, Stream, Thought, Turn};
use crate::table::hosted::first_word;
use crate::table::{Count, GameId, Hosted, Recorded, Report, Table, TableOptions};

#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    rules: String,
    opponents: String,
    stack: u64,
    /// The opening small blind, big blind and ante.
    stakes: (u64, u64, u64),
    purses: Vec<StoredPurse>,
    places: Vec<u8>,
    button: u8,
    big_blind: Option<u8>,
    /// At this table, and in this game.
    hands: (u32, u32),
    /// What has been seen of each seat's habits. Missing figures count as nothing seen.
    #[serde(default)]
    notes: Vec<Vec<u64>>,
}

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
    type Checkpoint = Checkpoint;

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

    fn checkpoint(&self) -> Checkpoint {
        let standing = self.standing();
        let Config { format, starting_stack, stakes, opponents, .. } = standing.config;
        Checkpoint {
            rules: format.slug().into(),
            opponents: opponents.slug().into(),
            stack: starting_stack.0,
            stakes: (stakes.small_blind.0, stakes.big_blind.0, stakes.ante.0),
            purses: store_purses(&standing.purses),
            places: standing.places.clone(),
            button: standing.button.0,
            big_blind: standing.big_blind.map(|seat| seat.0),
            hands: (standing.hands_dealt, standing.hands_this_game),
            notes: standing.notes.iter().map(Notes::figures).collect(),
        }
    }

    fn from_checkpoint(checkpoint: &Checkpoint) -> Result<Holdem, String> {
        let (small_blind, big_blind, ante) = checkpoint.stakes;
        let config = Config {
            format: Format::from_slug(&checkpoint.rules).ok_or("its rules are unknown")?,
            seats: checkpoint.purses.len().try_into().unwrap_or(0),
            starting_stack: Chips(checkpoint.stack),
            stakes: Stakes {
                small_blind: Chips(small_blind),
                big_blind: Chips(big_blind),
                ante: Chips(ante),
            },
            opponents: read_level(&checkpoint.opponents)?,
        };
        Ok(Holdem::resume(Standing {
            config,
            purses: read_purses(&checkpoint.purses),
            button: Seat(checkpoint.button),
            big_blind: checkpoint.big_blind.map(Seat),
            hands_dealt: checkpoint.hands.0,
            hands_this_game: checkpoint.hands.1,
            places: checkpoint.places.clone(),
            notes: (0..checkpoint.purses.len())
                .map(|seat| Notes::from_figures(checkpoint.notes.get(seat).map_or(&[], Vec::as_slice)))
                .collect(),
        })?)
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
