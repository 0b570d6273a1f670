use super::cards::{card, cards, index, suit_name};
use super::figures::{chips, dollars, net, percent};
use super::grammar::{count, join, name, of};
use super::holdem::{raise, starting_hand};
use crate::engine::holdem::Position;
use crate::engine::{Rank, bourre, holdem};
use crate::table::{GameId, Habit, Rate};
use crate::text::review::{LikeliestHands, MoveName, ReviewText, Situation};
use crate::text::{French, Text, Wording};

impl Wording<French> for ReviewText {
    fn word(self, text: Text) -> String {
        use ReviewText as T;
        let number = |number: usize| text.formatter.number(number as u64);
        match self {
            T::Filter => "Mains à afficher".into(),
            T::AllHands => "Toutes".into(),
            T::Mistakes => "Erreurs".into(),
            T::BigPots => "Gros pots".into(),
            T::NoneMatch => "Aucune main de ce genre pour l’instant.".into(),
            T::Progress(done, total) if done == total => "Le coach a regardé toutes les mains.".into(),
            T::Progress(done, total) => format!("Le coach en a regardé {} sur {}.", number(done), number(total)),
            T::Reviewing => "L’analyse du coach".into(),
            T::Stop => "Arrêter".into(),
            T::Resume => "Reprendre".into(),
            T::Mark(game, mistakes, cost) => format!("{} · {}", count(mistakes, "erreur"), amount(text, game, cost)),
            T::NothingToReview => "Jouez quelques mains, et le coach dira ici ce qu’a coûté chaque erreur.".into(),
            T::PickAPlayer => "Choisissez un joueur, et le coach fera son bilan.".into(),
            T::LeftOut(hands) => format!("Le bilan écarte {} où les cartes de ce joueur sont inconnues.", count(hands, "main")),
            T::Estimates => "Les coûts sont des estimations du coach, d’après ce que vous pouviez voir. Ce ne sont pas vos pertes.".into(),
            T::HandCount(hands) => count(hands, "main"),
            T::Result(hands) => format!("Résultat sur {}", count(hands, "main")),
            T::ResultPer100 => "Résultat pour 100 mains".into(),
            T::CostPer100 => "Coût des erreurs pour 100 mains".into(),
            T::MistakeCount => "Erreurs, sur les décisions".into(),
            T::OutOf(part, whole) => format!("{} sur {}", number(part), number(whole)),
            T::Net(game, net) if net.abs() < 0.05 => amount(text, game, 0.0),
            T::Net(game, net) => format!("{}{}", if net < 0.0 { "−" } else { "+" }, amount(text, game, net.abs())),
            T::Cost(game, cost) => amount(text, game, cost),
            T::Habits => "Les habitudes en cause".into(),
            T::HabitName(habit) => habit_words(habit).0.into(),
            T::HabitAdvice(habit) => habit_words(habit).1.into(),
            T::HabitCost(game, times, cost) => format!("{} · {}", count(times, "fois"), amount(text, game, cost)),
            T::NoMistakes => "Le coach n’a trouvé aucune erreur.".into(),
            T::Costliest => "Les décisions les plus chères".into(),
            T::Decision(number) => format!("Décision {number}"),
            T::Style => "Votre style".into(),
            T::StyleExplained => "Chacun de vos chiffres est suivi de celui d’un bon joueur : le coach, avec les mêmes cartes au même moment.".into(),
            T::PositionHeading => "Position".into(),
            T::Position(position) => match position {
                None => "Toutes",
                Some(Position::Early) => "Début de parole",
                Some(Position::Hijack) => "Hijack",
                Some(Position::Cutoff) => "Cut-off",
                Some(Position::Button) => "Bouton",
                Some(Position::SmallBlind) => "Petite blinde",
                Some(Position::BigBlind) => "Grosse blinde",
            }
            .into(),
            T::Rate(rate) => match rate {
                Rate::Vpip => "VPIP",
                Rate::Pfr => "PFR",
                Rate::ThreeBet => "Surrelance",
                Rate::ContinuationBet => "Mise de continuation",
                Rate::FoldToBet => "Abandon sur mise après le flop",
                Rate::Stay => "Mains jouées",
            }
            .into(),
            T::Share(share) => percent(share),
            T::CoachsShare(share) => format!("coach {}", percent(share)),
            T::Study => "Étudier".into(),
            T::ThisDecision => "Cette décision".into(),
            T::Move => "Coup".into(),
            T::CoachPlays => "Choix du coach".into(),
            T::Worth => "Valeur".into(),
            T::Shortfall(_, cost) if cost < 0.05 => "Optimal".into(),
            T::Shortfall(game, cost) => format!("−{}", amount(text, game, cost)),
            T::YourMove => "joué".into(),
            T::Approved => "Le coach approuve le coup joué.".into(),
            T::LikelyHands(seat) => format!("Les mains possibles {}", of(&name(text, seat))),
            T::GridExplained => "Plus une main est claire, mieux elle explique son jeu. Les mains assorties sont au-dessus des paires.".into(),
            T::StartingHand(kind) => {
                let letter = |rank: Rank| if rank == Rank::TEN { "T" } else { index(rank) };
                let suits = if kind.is_pair() { "" } else if kind.is_suited { "s" } else { "o" };
                format!("{}{}{suits}", letter(kind.high), letter(kind.low))
            }
            T::TryItAgain => "Rejouer d’ici".into(),
            T::Retry => "Autre essai".into(),
            T::RetryExplained => "Pour du beurre".into(),
            T::StartOver => "Refaire".into(),
            T::BackToReview => "Retour".into(),
            T::CannotRetry => "Cette main ne peut pas être rejouée d’ici.".into(),
            T::RetryResult(game, now, then) => format!("{}, contre {}", net(text, game, now), net(text, game, then)),
        }
    }
}

/// Tenths are given only below ten, where they matter.
fn amount(text: Text, game: GameId, amount: f32) -> String {
    let tenths = (amount * 10.0 + 0.5) as u64;
    let (cents, unit) = if game.descriptor().plays_for_dollars { ("0", "$") } else { ("", "BB") };
    if tenths < 100 && !tenths.is_multiple_of(10) {
        format!("{},{}{cents} {unit}", tenths / 10, tenths % 10)
    } else {
        format!("{} {unit}", text.formatter.number(tenths.saturating_add(5) / 10))
    }
}

/// A habit's name, and the way out of it.
fn habit_words(habit: Habit) -> (&'static str, &'static str) {
    match habit {
        Habit::PlaysWeakHands => (
            "Jouer des mains faibles",
            "Couchez-vous plus avant le flop, surtout en début de parole et face à une relance.",
        ),
        Habit::FoldsGoodHands => (
            "Jeter des mains jouables",
            "Ouvrez plus large en fin de parole, et défendez votre grosse blinde à bon prix.",
        ),
        Habit::CallsInsteadOfRaising => {
            ("Suivre au lieu de relancer", "Une main qui vaut d’être jouée en premier vaut une relance.")
        }
        Habit::RaisesTooLight => (
            "Relancer au lieu de suivre",
            "Une surrelance chasse les mains que vous battez, et garde celles qui vous battent.",
        ),
        Habit::CallsTooMuch => (
            "Suivre sans la cote",
            "Comparez vos chances au prix, et lâchez la main quand elles ne suffisent pas.",
        ),
        Habit::FoldsTooMuch => {
            ("Se coucher malgré la cote", "Une paire ou un bon tirage vaut souvent une mise de plus.")
        }
        Habit::MissesValue => {
            ("Ne pas rentabiliser", "Misez vos bonnes mains quand de moins bonnes suivront.")
        }
        Habit::MissesBluffs => {
            ("Abandonner trop tôt", "Misez vos tirages, et vos pires mains quand l’autre paraît faible.")
        }
        Habit::Overplays => {
            ("Surjouer des mains moyennes", "Avant de miser, nommez une main moins bonne qui suivrait.")
        }
        Habit::BluffsTooMuch => (
            "Bluffer au mauvais moment",
            "Bluffez avec un tirage, contre un seul joueur capable de se coucher.",
        ),
        Habit::OddSizes => ("Mal doser ses mises", "Misez d’ordinaire entre le tiers du pot et le pot."),
        Habit::StaysTooOften => {
            ("Rester avec une main faible", "Sans bon atout, le risque de bourré l’emporte sur le pot.")
        }
        Habit::FoldsTooOften => (
            "Passer avec une bonne main",
            "Un gros atout, ou quelques petits, suffit quand peu de joueurs restent.",
        ),
        Habit::KeepsWeakCards => (
            "Garder des cartes faibles",
            "Les petites cartes font rarement une levée : tirez pour des atouts.",
        ),
        Habit::ThrowsGoodCards => ("Jeter de bonnes cartes", "Gardez tous vos atouts, et vos as."),
        Habit::PoorLeads => (
            "Mal entamer",
            "Entamez d’une carte maîtresse, ou faites tomber les atouts quand vous avez le meilleur.",
        ),
        Habit::SpendsHighCards => {
            ("Gaspiller ses grosses cartes", "Gagnez au plus juste, et perdez avec votre plus petite carte.")
        }
        Habit::HoldsBack => (
            "Retenir une carte gagnante",
            "Prenez la levée tant que vous pouvez : elle vous sauve du bourré.",
        ),
    }
}

impl Wording<French> for LikeliestHands<'_> {
    fn word(self, _: Text) -> String {
        let names: Vec<String> = self.0.iter().copied().map(starting_hand).collect();
        format!("Parmi les mains les plus probables : {}.", join(&names, "et"))
    }
}

impl Wording<French> for MoveName<'_> {
    fn word(self, text: Text) -> String {
        match self {
            MoveName::Holdem(view, holdem::Move::RaiseTo(amount)) => raise(text, view, Some(amount)),
            MoveName::Holdem(view, holdem::Move::CheckOrCall) if view.may_check() => "Parole".into(),
            MoveName::Holdem(view, call @ holdem::Move::CheckOrCall) => {
                format!("Suivre {}", chips(text, view.cost_of(call)))
            }
            MoveName::Bourre(bourre::Move::Stay) => "Rester".into(),
            MoveName::Bourre(bourre::Move::Exchange(thrown)) if thrown.is_empty() => "Tout garder".into(),
            MoveName::Bourre(bourre::Move::Exchange(thrown)) => {
                format!("Jeter {}", cards(text, thrown.iter()))
            }
            MoveName::Bourre(bourre::Move::Play(played)) => format!("Jouer {}", card(text, played)),
            MoveName::Holdem(..) | MoveName::Bourre(_) => "Passer".into(),
        }
    }
}

impl Wording<French> for Situation<'_> {
    fn word(self, text: Text) -> String {
        match self {
            Situation::Bourre(view) => {
                let trump = view.trump().map(suit_name).unwrap_or_default();
                format!("{} · Atout {trump} · Pot {}", cards(text, view.hand.iter()), dollars(text, view.pot))
            }
            Situation::Holdem(view) => {
                let hole = cards(text, view.at(view.seat).holding.cards().into_iter().flatten());
                let on = if view.board.is_empty() { "" } else { " sur " };
                format!(
                    "{hole}{on}{} · Pot {}",
                    cards(text, view.board.iter().copied()),
                    chips(text, view.pot)
                )
            }
        }
    }
}
