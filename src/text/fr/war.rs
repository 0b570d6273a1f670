use super::cards::card;
use super::grammar::{count, does, is_computer, name, object, of};
use crate::engine::Seat;
use crate::engine::war::{Event, Length, Refusal, Spoils, Stage, View};
use crate::text::guide::{Guide, Topic};
use crate::text::war::{HowToPlay, Narration, ReadOut, WarText};
use crate::text::{French, Line, LineKind, Subject, Text, Wording};

impl Wording<French> for WarText<'_> {
    fn word(self, text: Text) -> String {
        match self {
            WarText::Subtitle => "La plus forte carte prend le tas. À égalité, bataille.".into(),
            WarText::Rule => "Bataille : à égalité, chacun pose jusqu’à trois cartes cachées, puis une visible. La plus forte carte visible prend tout le tas.".into(),
            WarText::Lane(seat) => name(text, seat),
            WarText::Deck(seat) if text.is_viewer(seat) => "Votre paquet".into(),
            WarText::Deck(seat) if is_computer(text, seat) => "Paquet adverse".into(),
            WarText::Deck(seat) => format!("Paquet {}", of(&name(text, seat))),
            WarText::CentralPile => "Tas central".into(),
            WarText::CardCount(cards) => count(cards, "carte"),
            WarText::PileCount(cards) => format!("Tas : {cards}"),
            WarText::Message(view) => message(text, view),
            WarText::Ending(view) => ending(text, view),
            WarText::Deal => "Retourner une carte".into(),
            WarText::PlayAgain => "Rejouer".into(),
            WarText::Restart => "Refaire".into(),
            WarText::Length => "Durée".into(),
            WarText::LengthName(Length::Classic) => "Classique".into(),
            WarText::LengthName(Length::Quick) => format!("Rapide : à {}", Length::Quick.goal()),
            WarText::Autoplay => "Jeu auto".into(),
            WarText::RestartTitle => "Refaire la partie ?".into(),
            WarText::RestartWarning(Length::Classic) => "Cette partie s’arrête, et une partie classique commence.".into(),
            WarText::RestartWarning(Length::Quick) => "Cette partie s’arrête, et une partie rapide commence.".into(),
            WarText::RestartGame => "Refaire la partie".into(),
            WarText::Ahead(seat) => format!("{} en tête", name(text, seat)),
            WarText::ChartSummary { ahead, behind, opponent, rounds } => {
                format!("Tours en tête : vous {ahead}, {} {behind}, sur {rounds}", object(text, opponent))
            }
        }
    }
}

fn message(text: Text, view: &View) -> String {
    let round = view.round;
    match (view.stage, view.spoils) {
        (_, Some(spoils)) => result(text, view, spoils),
        (Stage::Shuffling, _) => "On mélange…".into(),
        (Stage::Drawn, _) => format!("Personne n’a plus de carte dans la bataille du tour {round}."),
        (Stage::AtWar(_), _) => {
            "Bataille ! Chacun pose jusqu’à 3 cartes cachées, puis en retourne une.".into()
        }
        (Stage::Compared, _) if view.wars > 0 => "Les cartes se retournent…".into(),
        (Stage::Compared, _) => format!("Tour {round}…"),
        _ if view.length == Length::Quick => {
            format!("Retournez une carte. Le premier à {} gagne.", view.length.goal())
        }
        _ => "Retournez une carte. Il faut les 52 pour gagner.".into(),
    }
}

fn result(text: Text, view: &View, Spoils { winner, cards, by_default }: Spoils) -> String {
    let loser = winner.left(2);
    let reason = match view.shown {
        Some(shown) if !by_default => {
            format!("{} contre {}", card(text, shown[winner.index()]), card(text, shown[loser.index()]))
        }
        _ => format!("plus de carte pour {}", object(text, loser)),
    };
    let after = match view.wars {
        _ if by_default => String::new(),
        0 => String::new(),
        wars => format!(" en {}", count(wars, "bataille")),
    };
    format!(
        "{} le tour {} : {reason}. {cards} cartes prises{after}.",
        does(text, winner, "gagne"),
        view.round
    )
}

fn ending(text: Text, view: &View) -> String {
    let (verdict, first) = match view.stage {
        Stage::Won(winner) => (format!("{} la partie !", does(text, winner, "gagne")), winner),
        Stage::Drawn => ("Partie nulle !".into(), Seat::default()),
        _ => return String::new(),
    };
    format!("{verdict} Score : {} à {}", view.decks[first.index()], view.decks[first.left(2).index()])
}

impl Wording<French> for Narration<'_> {
    fn word(self, text: Text) -> Vec<Line> {
        let is_news =
            matches!(self.0.event, Some(Event::Dealt | Event::Tied | Event::Collected(_) | Event::Drawn));
        is_news.then(|| LineKind::Quiet.line(message(text, &self.0.view))).into_iter().collect()
    }
}

impl Wording<French> for ReadOut<'_> {
    fn word(self, text: Text) -> String {
        let ReadOut(view, subject) = self;
        let own = text.seating.map(|seating| seating.origin()).unwrap_or_default();
        let of_each = |word: &dyn Fn(Seat) -> String| {
            [own, own.left(2)].map(|seat| format!("{} : {}.", name(text, seat), word(seat))).join(" ")
        };
        match (subject, view.shown) {
            (Subject::Hand, _) => {
                format!("Votre paquet a {}, faces cachées.", count(view.decks[own.index()], "carte"))
            }
            (Subject::Table, None) => "Aucune carte n’est retournée.".into(),
            (Subject::Table, Some(shown)) => of_each(&|seat| card(text, shown[seat.index()])),
            (Subject::Pot, _) => format!("Le tas a {}.", count(view.pile, "carte")),
            (Subject::Stacks, _) => of_each(&|seat| count(view.decks[seat.index()], "carte")),
        }
    }
}

impl Wording<French> for Refusal {
    fn word(self, _: Text) -> String {
        match self {
            Refusal::NoSuchSeat => "La Bataille se joue à deux",
            Refusal::NotNow => "Ce n’est pas possible à ce moment de la partie",
            Refusal::NotTheCards => "Un mélange contient chaque carte une fois",
        }
        .into()
    }
}

fn topics() -> Vec<Topic> {
    vec![
        Topic {
            title: "Retournez une carte".into(),
            text: "L’ordinateur et vous avez 26 cartes chacun, et retournez celle du dessus. La plus forte prend les deux. L’as est le plus fort, et la couleur ne compte pas.".into(),
            picture: "+7s 4h",
            caption: "Le 7♠ prend le 4♥.",
        },
        Topic {
            title: "À égalité, bataille".into(),
            text: "Chacun pose jusqu’à trois cartes cachées et en retourne une autre. La plus forte prend tout. Nouvelle égalité, nouvelle bataille.".into(),
            picture: "9d ?? ?? ?? +Kc",
            caption: "Après deux neuf, le R♣ se bat.",
        },
        Topic {
            title: "Ramassez les cartes".into(),
            text: "La partie classique finit quand un camp a les 52, vers 200 tours. La rapide finit à 35, vers 30 tours. Qui n’a plus de carte pour une bataille perd. Le jeu auto retourne pour vous.".into(),
            picture: "As Ah Ac Ad",
            caption: "Seule une bataille prend un as.",
        },
    ]
}

const KEYS: [(&str, &str); 4] =
    [("Espace, Entrée", "Retourner"), ("R", "Refaire la partie"), ("P", "Rejouer"), ("A", "Jeu auto")];

impl Wording<French> for HowToPlay {
    fn word(self, _: Text) -> Guide {
        Guide { topics: topics(), keys: &KEYS }
    }
}
