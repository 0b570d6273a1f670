use super::cards::card;
use super::grammar::{count, does, name};
use crate::engine::Seat;
use crate::engine::war::{Event, Length, Refusal, Spoils, Stage, View};
use crate::text::guide::{Guide, Topic};
use crate::text::war::{HowToPlay, Narration, ReadOut, WarText};
use crate::text::{English, Line, LineKind, Subject, Text, Wording};

impl Wording<English> for WarText<'_> {
    fn word(self, text: Text) -> String {
        match self {
            WarText::Subtitle => "Flip cards. Higher rank takes the pile. Ties go to war.".into(),
            WarText::Rule => "War rule: On a tie, each side places up to three cards face down, then one card face up. Higher face-up card wins the whole pile.".into(),
            WarText::Lane(seat) if text.is_viewer(seat) => "Player".into(),
            WarText::Lane(seat) => name(text, seat),
            WarText::Deck(seat) if text.is_viewer(seat) => "Your Deck".into(),
            WarText::Deck(seat) if is_computer(text, seat) => format!("{} Deck", name(text, seat)),
            WarText::Deck(seat) => format!("{}’s Deck", name(text, seat)),
            WarText::CentralPile => "Central Pile".into(),
            WarText::CardCount(cards) => count(cards, "card"),
            WarText::PileCount(cards) => format!("Pile: {cards}"),
            WarText::Message(view) => message(text, view),
            WarText::Ending(view) => ending(text, view),
            WarText::Deal => "Deal / Flip Next Card".into(),
            WarText::PlayAgain => "Play again".into(),
            WarText::Restart => "Restart".into(),
            WarText::Length => "Length".into(),
            WarText::LengthName(Length::Classic) => "Classic".into(),
            WarText::LengthName(Length::Quick) => format!("Quick: first to {}", Length::Quick.goal()),
            WarText::Autoplay => "Autoplay".into(),
            WarText::RestartTitle => "Restart the game?".into(),
            WarText::RestartWarning(Length::Classic) => "This game ends, and a new classic game is dealt.".into(),
            WarText::RestartWarning(Length::Quick) => "This game ends, and a new quick game is dealt.".into(),
            WarText::RestartGame => "Restart game".into(),
            WarText::Ahead(seat) => format!("{} ahead", name(text, seat)),
            WarText::ChartSummary { ahead, behind, opponent, rounds } => {
                let opponent = if is_computer(text, opponent) { "computer".into() } else { name(text, opponent) };
                format!("Rounds in the lead: you {ahead}, {opponent} {behind}, of {rounds}")
            }
        }
    }
}

fn is_computer(text: Text, seat: Seat) -> bool {
    text.seating.is_some_and(|seating| seating.roster.bot(seat).is_some())
}

fn message(text: Text, view: &View) -> String {
    let round = view.round;
    match (view.stage, view.spoils) {
        (_, Some(spoils)) => result(text, view, spoils),
        (Stage::Shuffling, _) => "Shuffling…".into(),
        (Stage::Drawn, _) => format!("Both sides ran out of cards in the war of round {round}."),
        (Stage::AtWar(_), _) => "War! Each side burns up to 3 cards, then flips one battle card.".into(),
        (Stage::Compared, _) if view.wars > 0 => "The battle cards turn…".into(),
        (Stage::Compared, _) => format!("Round {round}…"),
        _ if view.length == Length::Quick => {
            format!("Flip a card to begin. First to {} wins.", view.length.goal())
        }
        _ => "Flip a card to begin. Take all 52 to win.".into(),
    }
}

fn result(text: Text, view: &View, Spoils { winner, cards, by_default }: Spoils) -> String {
    let loser = winner.left(2);
    let reason = match view.shown {
        Some(shown) if !by_default => {
            format!("{} vs {}", card(text, shown[winner.index()]), card(text, shown[loser.index()]))
        }
        _ if text.is_viewer(loser) => "you have no card left for the war".into(),
        _ if is_computer(text, loser) => "the computer has no card left for the war".into(),
        _ => format!("{} has no card left for the war", name(text, loser)),
    };
    let after = match view.wars {
        _ if by_default => String::new(),
        0 => String::new(),
        1 => " after a war".into(),
        wars => format!(" after {wars} wars"),
    };
    format!("{} round {}: {reason}. {cards} cards collected{after}.", does(text, winner, "win"), view.round)
}

fn ending(text: Text, view: &View) -> String {
    let (verdict, first) = match view.stage {
        Stage::Won(winner) => (format!("{} the game!", does(text, winner, "win")), winner),
        // Both decks are empty, so either may come first.
        Stage::Drawn => ("The game is a draw!".into(), Seat::default()),
        _ => return String::new(),
    };
    format!("{verdict} Final count: {} to {}", view.decks[first.index()], view.decks[first.left(2).index()])
}

impl Wording<English> for Narration<'_> {
    fn word(self, text: Text) -> Vec<Line> {
        let is_news =
            matches!(self.0.event, Some(Event::Dealt | Event::Tied | Event::Collected(_) | Event::Drawn));
        is_news.then(|| LineKind::Quiet.line(message(text, &self.0.view))).into_iter().collect()
    }
}

impl Wording<English> for ReadOut<'_> {
    fn word(self, text: Text) -> String {
        let ReadOut(view, subject) = self;
        let own = text.seating.map(|seating| seating.origin()).unwrap_or_default();
        let of_each = |word: &dyn Fn(Seat) -> String| {
            [own, own.left(2)].map(|seat| format!("{}: {}.", name(text, seat), word(seat))).join(" ")
        };
        match (subject, view.shown) {
            (Subject::Hand, _) => {
                format!("Your deck has {}, face down.", count(view.decks[own.index()], "card"))
            }
            (Subject::Table, None) => "No card is face up.".into(),
            (Subject::Table, Some(shown)) => of_each(&|seat| card(text, shown[seat.index()])),
            (Subject::Pot, _) => format!("The pile has {}.", count(view.pile, "card")),
            (Subject::Stacks, _) => of_each(&|seat| count(view.decks[seat.index()], "card")),
        }
    }
}

impl Wording<English> for Refusal {
    fn word(self, _: Text) -> String {
        match self {
            Refusal::NoSuchSeat => "War has two seats",
            Refusal::NotNow => "That cannot be done at this point of the game",
            Refusal::NotTheCards => "A shuffle must hold each card once",
        }
        .into()
    }
}

fn topics() -> Vec<Topic> {
    vec![
        Topic {
            title: "Flip a card".into(),
            text: "You and the computer have 26 cards each, and both turn up the top one. The higher rank takes both. Aces are high, and suits do not matter.".into(),
            picture: "+7s 4h",
            caption: "The 7♠ takes the 4♥.",
        },
        Topic {
            title: "A tie is a war".into(),
            text: "Each side lays up to three cards face down and turns up one more. The higher card takes them all. Another tie is another war.".into(),
            picture: "9d ?? ?? ?? +Kc",
            caption: "After a tie of nines, the K♣ fights.",
        },
        Topic {
            title: "Collect the cards".into(),
            text: "Classic ends when one side has all 52, after about 200 rounds. Quick ends at 35, after about 30. A side with no card left for a war loses. Autoplay flips for you.".into(),
            picture: "As Ah Ac Ad",
            caption: "Only a war can take an ace.",
        },
    ]
}

const KEYS: [(&str, &str); 4] =
    [("Space, Enter", "Deal"), ("R", "Restart"), ("P", "Play again"), ("A", "Autoplay")];

impl Wording<English> for HowToPlay {
    fn word(self, _: Text) -> Guide {
        Guide { topics: topics(), keys: &KEYS }
    }
}
