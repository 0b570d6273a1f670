use serde::{Deserialize, Serialize};

use super::{AbsencesV1, PurseV1, read_level};
use crate::engine::bourre::{Bourre, Choice, Event, Move, RuleSet, Rules, Stance, Standing, View, bot};
use crate::engine::{
    Chips, FastRng, Game, InvalidTable, Opponent, Purse, Seat, Stream, Style, Task, Turn, parse_cards,
    write_cards,
};
use crate::table::descriptor::{self, Descriptor};
use crate::table::hosted::{STAND_IN, first_word};
use crate::table::{
    Count, Damage, GameId, Hosted, HouseRules, Opponents, Recorded, Report, Roster, SaveError, TableOptions,
};

pub static DESCRIPTOR: Descriptor = Descriptor {
    slug: "bourre",
    rule_sets: &[
        descriptor::RuleSet { slug: Rules::CLUB.slug(), players: Rules::CLUB.seats() },
        descriptor::RuleSet { slug: Rules::TRADITIONAL.slug(), players: Rules::TRADITIONAL.seats() },
        descriptor::RuleSet { slug: HouseRules::SLUG, players: Rules::CLUB.as_house().seats() },
    ],
    house_rules: Some(|code| Rules::from_code(code).map(drop)),
    default_players: 4,
    keeps_hands: true,
    seats_regulars: true,
    plays_for_dollars: true,
    has_betting: false,
    opens_hand_files: false,
    has_lesson: true,
    prefers_classic_deck: false,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BourreSettings {
    pub rules: Rules,
    pub players: u8,
}

#[derive(Serialize, Deserialize)]
pub struct CheckpointV1 {
    rules: String,
    opponents: Option<String>,
    ante: u64,
    cap: Option<u64>,
    purses: Vec<PurseV1>,
    dealer: u8,
    pot: u64,
    hands: u32,
    excused: Vec<u8>,
    /// The code of any house rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    house: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    absences: Option<AbsencesV1>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    last_hand: bool,
}

impl Rules {
    /// The rule set's name in addresses and saves.
    pub const fn slug(self) -> &'static str {
        match self.set {
            RuleSet::Club => "club",
            RuleSet::Traditional => "traditional",
            RuleSet::House => HouseRules::SLUG,
        }
    }

    /// House rules start from the Club's switches.
    pub fn from_slug(slug: &str) -> Option<Rules> {
        [Rules::CLUB, Rules::TRADITIONAL, Rules::CLUB.as_house()]
            .into_iter()
            .find(|rules| rules.slug() == slug)
    }
}

/// The coach's advice. The same view always gets the same.
pub fn bourre_advice(view: View) -> Task<Option<bot::Advice>> {
    Task::new(async move { bot::advise(&view, Style::Steady, &mut FastRng::FIXED.clone()).await })
}

impl Hosted for Bourre {
    const ID: GameId = GameId::Bourre;
    type Settings = BourreSettings;
    type Checkpoint = CheckpointV1;

    fn settings(options: &TableOptions) -> BourreSettings {
        if let Some(venue) = options.venue() {
            return BourreSettings { rules: venue.get().bourre, players: venue.get().seats() };
        }
        let house = options.house.as_ref().and_then(|house| Rules::from_code(&house.code).ok());
        let rules = house.or_else(|| Rules::from_slug(options.rules.as_deref()?)).unwrap_or(Rules::CLUB);
        BourreSettings { rules, players: options.players_at(Self::ID) }
    }

    fn open(
        &BourreSettings { rules, players }: &BourreSettings,
        _: &mut Stream,
    ) -> Result<Bourre, InvalidTable> {
        // Resuming vets the figures, which may have come in a message.
        Bourre::resume(Bourre::new(rules, players).standing().clone())
    }

    fn has_play(&self) -> bool {
        self.hand_number() > 0
    }

    fn is_at_rest(&self) -> bool {
        self.is_between_hands() && self.turn() == Turn::Open
    }

    fn length(&self, _: &TableOptions) -> Option<u32> {
        self.standing().rules.hands.map(u32::from)
    }

    fn announce_last_hand(&mut self) {
        self.call_last_hand();
    }

    fn is_simultaneous(&self) -> bool {
        self.is_declaring()
    }

    fn sits_out(&self, seat: Seat) -> bool {
        self.standing().absences.sits_out(seat)
    }

    fn checkpoint(&self, opponents: &Opponents) -> CheckpointV1 {
        let Standing { rules, purses, dealer, pot, hands_dealt, excused, absences, is_last_hand } =
            self.standing();
        CheckpointV1 {
            rules: rules.slug().into(),
            opponents: Some(opponents.level.slug().into()),
            ante: rules.ante.0,
            cap: rules.cap().map(|cap| cap.0),
            purses: purses.iter().map(PurseV1::from).collect(),
            dealer: dealer.0,
            pot: pot.0,
            hands: *hands_dealt,
            excused: excused.iter().map(|seat| seat.0).collect(),
            house: (rules.set == RuleSet::House).then(|| rules.to_code()),
            absences: AbsencesV1::write(absences),
            last_hand: *is_last_hand,
        }
    }

    fn from_checkpoint(checkpoint: CheckpointV1) -> Result<(Bourre, Opponents), SaveError> {
        let ante = Chips(checkpoint.ante);
        let rules = Rules::from_slug(&checkpoint.rules).and_then(|rules| match rules.set {
            RuleSet::Club => Some(Rules { ante, ..rules }),
            RuleSet::Traditional => Some(Rules { ante, ..Rules::traditional(checkpoint.cap.map(Chips)) }),
            RuleSet::House => Rules::from_code(checkpoint.house.as_deref()?).ok(),
        });
        let standing = Standing {
            rules: rules.ok_or(Damage::UnknownRules)?,
            purses: checkpoint.purses.into_iter().map(Purse::from).collect(),
            dealer: Seat(checkpoint.dealer),
            pot: Chips(checkpoint.pot),
            hands_dealt: checkpoint.hands,
            excused: checkpoint.excused.into_iter().map(Seat).collect(),
            absences: AbsencesV1::read(checkpoint.absences),
            is_last_hand: checkpoint.last_hand,
        };
        Ok((Bourre::resume(standing)?, Opponents::at_level(read_level(checkpoint.opponents)?)))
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

    fn dealing_move(view: &View) -> Option<Move> {
        match view.choice? {
            Choice::Again => Some(Move::Again),
            Choice::Deal => Some(Move::Deal),
            _ => None,
        }
    }

    fn bot_move(view: View, who: Opponent, _: &Roster, mut rng: FastRng) -> Task<Option<Move>> {
        Task::new(async move { bot::choose(&view, who, &mut rng).await })
    }

    fn stand_in_move(view: View, roster: &Roster, rng: FastRng) -> Task<Option<Move>> {
        match view.choice {
            Some(Choice::StayOrFold { must_stay: false, .. }) => Task::new(async { Some(Move::Fold) }),
            // Whether to buy more chips is left to the person.
            Some(Choice::Rebuy) => Task::new(async { None }),
            _ => Self::bot_move(view, STAND_IN, roster, rng),
        }
    }
}

impl Recorded for Bourre {
    fn revealed(&self, seat: Seat) -> View {
        View::revealed(self, seat)
    }

    fn has_folded(&self, seat: Seat) -> bool {
        self.view(seat).at(seat).stance == Stance::Folded
    }

    fn coach_move(view: View, _: &Roster) -> Task<Option<Move>> {
        Task::new(async move { Some(bourre_advice(view).await?.best().choice) })
    }
}
