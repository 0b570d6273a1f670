mod betting;
mod bots;
mod coach;
mod corpus;
mod house_options;
mod phh_files;
mod ranking;
mod showdown;
mod site_downloads;
mod site_files;
mod site_rules;
mod solved;
mod table;
mod words;

use bayou_club::internal::holdem::*;
use bayou_club::internal::*;
use proptest::collection::vec;
use proptest::sample::select;

use crate::properties::{self, Exercised, hands};
use crate::saves;
use crate::support::{Chance, Room, YOU, cards, choices, for_all, say, stream};

const HOLDEM_1: &str = include_str!("../../fixtures/holdem-1.json");

impl Exercised for Holdem {
    const BOT_MOVES_ONE_IN: usize = 25;
    const LONGEST_HAND: usize = 1000;
    const USUAL_HAND: usize = 30;

    fn legal_move(view: &View, chance: &mut impl Chance) -> Move {
        match view.choice.unwrap() {
            Choice::Deal => Move::Deal,
            Choice::Rebuy => Move::Rebuy,
            Choice::Again => Move::Again,
            Choice::RunTwice => Move::RunTwice(chance.below(5) > 0),
            Choice::Show { may_muck } => {
                chance.pick(&[Move::Show, if may_muck { Move::Muck } else { Move::Show }])
            }
            Choice::Bet(options) => match (options.raise, chance.below(10)) {
                (_, 9) => Move::Fold,
                (Ok((least, _)), 6 | 7) => Move::RaiseTo(least),
                (Ok((_, most)), 8) => Move::RaiseTo(most),
                _ => Move::CheckOrCall,
            },
        }
    }

    fn wild_move(_: &View, chance: &mut impl Chance) -> Move {
        let raise = Move::RaiseTo(Chips(chance.pick(&[0, 1, 9, 15, 20, 35, 400, u64::MAX])));
        let others =
            [Move::Deal, Move::Fold, Move::CheckOrCall, Move::Show, Move::Muck, Move::Rebuy, Move::Again];
        if chance.below(2) == 0 { raise } else { chance.pick(&others) }
    }
}

/// A table with blinds of 5 and 10, before its first hand.
pub fn seated(config: Config, stacks: &[u64], button: u8) -> Holdem {
    let config = Config { seats: stacks.len() as u8, ..config };
    let purses = stacks.iter().map(|&stack| Purse::new(Chips(stack))).collect();
    Holdem::resume(MatchState { purses, ..Holdem::new(config, Seat(button)).unwrap().match_state().clone() })
        .unwrap()
}

pub fn sit_and_go() -> Config {
    Config { format: Format::SitAndGo, ..Config::default() }
}

#[test]
fn properties_hold_at_every_table_size_with_stacks_down_to_one_chip() {
    let stack = select(vec![1000, 120, 37, 25, 11, 10, 9, 5, 4, 2, 1]);
    let stacks = vec(stack, usize::from(*SEATS.start())..=usize::from(*SEATS.end()));
    let config =
        (select(vec![Format::Cash, Format::SitAndGo]), select(vec![300, 13, 1]), select(vec![0, 0, 3]));
    let tables = (hands::<Holdem>(20), stacks, config, 0..72u8, proptest::bool::weighted(0.125));
    for_all(960, tables, |(hands, stacks, (format, starting_stack, ante), button, regulars)| {
        let mut config = Config { format, starting_stack: Chips(starting_stack), ..Config::default() };
        config.stakes.ante = Chips(ante);
        let level = if regulars { Level::Regular } else { Level::Beginner };
        properties::check(seated(config, &stacks, button % stacks.len() as u8), level, hands);
    });
}

#[test]
fn properties_hold_with_straddles_and_boards_that_are_run_twice() {
    let stacks = vec(select(vec![1000, 120, 37, 25, 21, 19, 9, 1]), 2..=6);
    for_all(200, (hands::<Holdem>(8), stacks, select(vec![0, 3])), |(hands, stacks, ante)| {
        let mut config = Config { starting_stack: Chips(41), ..Config::default() };
        config.stakes.ante = Chips(ante);
        let options = HouseOptions {
            straddling: vec![Seat(0), Seat(2), Seat(3)],
            may_run_twice: true,
            ..HouseOptions::default()
        };
        let game = Holdem::resume(MatchState { options, ..seated(config, &stacks, 0).match_state().clone() });
        properties::check(game.unwrap(), Level::Beginner, hands);
    });
}

#[test]
fn an_expert_with_notes_has_a_move_when_the_blinds_put_others_all_in() {
    for_all(
        300,
        (vec(select(vec![1000, 1000, 1000, 4]), 4..=6), 0..4u8, choices(4000)),
        |(stacks, button, mut chance)| {
            let mut game = seated(Config::default(), &vec![1000; stacks.len()], button);
            let mut roster = properties::bots(&game, &Opponents::at_level(Level::Expert));
            let mut play_a_hand = |game: &mut Holdem, roster: &Roster, asks_expert: bool| loop {
                if let Turn::Seat(seat) = game.turn()
                    && asks_expert
                    && game.view(seat).board.is_empty()
                {
                    let task = Holdem::bot_move(game.view(seat), Opponent::COACH, roster, chance.bot_rng());
                    assert!(block_on(task).is_some());
                }
                let input = match game.turn() {
                    Turn::Seat(seat) if game.view(seat).options().is_some() => {
                        Input::Move(seat, Move::CheckOrCall)
                    }
                    _ => properties::legal_input(game, roster, &mut chance),
                };
                if Holdem::ends_hand(&game.apply(&input).unwrap()) {
                    break;
                }
            };
            for _ in 0..4 {
                play_a_hand(&mut game, &roster, false);
                game.take_notes(&mut roster);
            }
            play_a_hand(&mut seated(Config::default(), &stacks, button), &roster, true);
        },
    );
}

#[test]
fn a_bots_move_does_not_depend_on_cards_that_it_cannot_see() {
    properties::bots_do_not_peek([2, 3, 6, 9].map(|seats| stacks(&vec![1000; seats]).game).into());
}

#[test]
fn it_reloads_at_any_step() {
    let queries = &["players=2&rules=sit-and-go", "players=6", "players=9"];
    saves::reloading_at_any_step_changes_nothing::<Holdem>(queries, 15);
}

#[test]
fn it_survives_damage() {
    saves::no_damage_causes_a_panic::<Holdem>(HOLDEM_1);
}

#[test]
fn format_1_opens() {
    let mut room = Room::<Holdem>::restore(HOLDEM_1).unwrap();
    let view = room.game().view(YOU);
    assert_eq!(view.seats.iter().map(|at| at.purse.chips.0).collect::<Vec<_>>(), [1138, 0, 1738]);
    assert_eq!((view.pot, view.hand_number, view.at(Seat(1)).place), (Chips(124), 10, Some(3)));
    assert_eq!(view.cards_of(YOU), Some(cards("2c 4c 7c 8c 9c")));
    assert_eq!((view.config.format, room.table.roster().level()), (Format::SitAndGo, Level::Beginner));
    assert_eq!(room.client(YOU).frames[3].at, Timestamp(1_798_000_002_000));
}

type Stacked = crate::support::Stacked<Holdem>;

/// The last seat has the button, so seat 0 is the small blind. Heads-up, seat 1 is.
fn stacks(stacks: &[u64]) -> Stacked {
    Stacked::with(Config::default(), stacks)
}

const HOLES: [&str; 6] = ["As Ah", "Ks Kh", "Qs Qh", "Js Jh", "Ts Th", "6s 6h"];
const DRY: &str = "2c 3d 7c 8d 9c";

/// As `stacks`, dealt so that the hands rank in seat order.
fn dealt(chips: &[u64]) -> Stacked {
    stacks(chips).deal(&HOLES[..chips.len()], DRY)
}

impl Stacked {
    fn with(config: Config, stacks: &[u64]) -> Stacked {
        Stacked { game: seated(config, stacks, stacks.len() as u8 - 1), events: Vec::new() }
    }

    /// `holes` are by seat.
    fn deal(mut self, holes: &[&str], board: &str) -> Stacked {
        self.apply(Input::Move(YOU, Move::Deal));
        let view = self.view();
        let seats = view.button.clockwise(holes.len()).filter(|&seat| view.at(seat).status != Status::Out);
        let hole = |seat: Seat, place: usize| parse_cards(holes[seat.index()]).unwrap()[place];
        let mut pack: Vec<Card> =
            (0..2).flat_map(|place| seats.clone().map(move |seat| hole(seat, place))).collect();
        let mut rest = (CardSet::PACK - pack.iter().copied().collect() - cards(board)).iter();
        for (place, card) in parse_cards(board).unwrap().into_iter().enumerate() {
            if [0, 3, 4].contains(&place) {
                pack.extend(rest.next());
            }
            pack.push(card);
        }
        pack.extend(rest);
        self.apply(Input::Shuffled(pack));
        self
    }

    /// In turn: `f` folds, `c` checks or calls, a number raises to it, `s` shows and `m` mucks.
    fn play(mut self, moves: &str) -> Stacked {
        for word in moves.split_whitespace() {
            let choice = match word {
                "f" => Move::Fold,
                "c" => Move::CheckOrCall,
                "s" => Move::Show,
                "m" => Move::Muck,
                amount => Move::RaiseTo(Chips(amount.parse().unwrap())),
            };
            self.apply(Input::Move(Seat(self.to_act()), choice));
        }
        self
    }

    /// Everyone checks or calls, and shows, to the end of the hand.
    fn call_down(mut self) -> Stacked {
        while let Some(need) = self.game.need() {
            self = self.play(if matches!(need, Need::Show(_)) { "s" } else { "c" });
        }
        self
    }

    fn refusal(&self, choice: Move) -> Refusal {
        self.game.clone().apply(&Input::Move(Seat(self.to_act()), choice)).unwrap_err()
    }

    fn to_act(&self) -> u8 {
        let Turn::Seat(seat) = self.game.turn() else { panic!("nobody is to act") };
        seat.0
    }

    fn options(&self) -> Options {
        self.game.hand().unwrap().options(Seat(self.to_act())).unwrap()
    }

    fn view(&self) -> View {
        self.game.view(YOU)
    }

    fn stacks(&self) -> Vec<u64> {
        self.view().seats.iter().map(|at| at.purse.chips.0).collect()
    }
}
