//! The Bourré table's labels, prompts and questions.

use super::result::{payout, title};
use super::rules::rule_set;
use crate::engine::bourre::{Choice, HAND_SIZE, Phase, Refusal, Stage, Stance, View};
use crate::engine::{Chips, Seat};
use crate::table::BourreSettings;
use crate::text::bourre::BourreText;
use crate::text::fr::cards::{card_name, suit_name, the_card};
use crate::text::fr::club::{bets_are_lost, level_name};
use crate::text::fr::figures::dollars;
use crate::text::fr::grammar::{agreeing, capitalise, count, does};
use crate::text::{French, Text, Wording};

impl Wording<French> for BourreText<'_> {
    fn word(self, text: Text) -> String {
        use BourreText::*;
        match self {
            Eyebrow => "TABLE DE LOUISIANE".into(),
            GoodLuck => "BONNE CHANCE, CHER".into(),
            Dealer => "Donneur".into(),
            Turned => "retourne".into(),
            CurrentTrick => "Levée en cours".into(),
            LastTrick => "Dernière levée".into(),
            TrickTaken(seat, number) => format!("{} fait la levée {number}.", does(text, seat, "a")),
            Winning => "Maître".into(),
            Stamp => "BOURRÉ !".into(),
            Goal => "Faites le plus de levées, et le pot est à vous.".into(),
            RulesAndLog => "Règles et journal".into(),
            NewDeal => "Redonner".into(),
            Status => "État".into(),
            Pot => "Pot".into(),
            Ante => "Mise".into(),
            Trump => "Atout".into(),
            Trick => "Levée".into(),
            TrumpSuit(view) => view
                .trump()
                .map_or("—".into(), |suit| format!("{} {}", suit.symbol(), capitalise(suit_name(suit)))),
            TrickNumber(view) => format!("{} / {HAND_SIZE}", view.trick_number()),
            Phase(view) => phase(view).into(),
            Centre(view) => centre(text, view),
            SeatStatus(view, seat) => seat_status(text, view, seat),
            TrickCount(tricks) => count(tricks, "levée"),
            CardName(view, card) if view.trump() == Some(card.suit()) => {
                format!("{}, atout", card_name(card))
            }
            CardName(_, card) => card_name(card),
            Prompt(view, selected) => prompt(text, view, selected),
            AnteAndDeal => "Miser et donner".into(),
            StayIn(view) => match view.rules.price_of_staying().min(view.at(view.seat).purse.chips) {
                Chips::ZERO => "Rester".into(),
                price => format!("Rester, {}", dollars(text, price)),
            },
            ExchangeSelected => "Changer".into(),
            DealAgain => "Main suivante".into(),
            Rebuy(stack) => format!("Recaver {}", dollars(text, stack)),
            ShowResult => "Résultat".into(),
            StayOrFoldFirst => "Restez ou passez d’abord".into(),
            AlreadyFolded => "Vous avez passé cette main".into(),
            NeedChipsToAnte => "Il vous faut de quoi miser".into(),
            UnseenResult(view, outcome) => match outcome.paid_by(view.seat) {
                Some(Chips::ZERO) => "Bourré ! Vous n’aviez plus de quoi payer.".into(),
                Some(paid) => format!("Bourré ! Vous avez payé {}.", dollars(text, paid)),
                None => payout(text, outcome),
            },
            TableRules => "Règles de la table".into(),
            RuleSet => "Règles".into(),
            RuleSetName(rules) => rule_set(rules).into(),
            EditHouseRules => "Règles maison…".into(),
            PenaltyCap => "Plafond".into(),
            NoCap => "Aucun".into(),
            SeatColumn => "Joueur".into(),
            TricksColumn => "Levées".into(),
            ChipsColumn => "Jetons".into(),
            NewDealTitle => "Faire une nouvelle donne ?".into(),
            NewDealWarning(view) => format!("Cette main sera d’abord finie et réglée. {}", fate(text, view)),
            FinishAndDeal => "Finir et donner".into(),
            StandingsUnseen => "Le classement de cette partie sera perdu. Terminez-la pour le voir.".into(),
            FreshTableTitle => "Ouvrir une table neuve ?".into(),
            FreshTableWarning(view, BourreSettings { rules, players }, level) => format!(
                "Cette partie s’arrête, et {players} joueurs repartent avec {} chacun. Règles : {}. Niveau : {}.{}",
                dollars(text, rules.starting_stack),
                rule_set(rules),
                level_name(level),
                bets_are_lost(matches!(view.phase, self::Phase::Shuffling | self::Phase::InHand(_)))
            ),
        }
    }
}

/// What becomes of the viewer's hand if they ask for a new deal.
fn fate(text: Text, view: &View) -> String {
    let pot = dollars(text, view.pot);
    let may_turn_an_ace = view.turned.is_none() && view.dealer == view.seat && view.rules.ace_must_stay;
    let is_unopposed = view.rivals().count() == 0;
    match view.own_stance() {
        Stance::Undecided if view.must_stay(view.seat) => {
            "Vous avez retourné un as : l’ordinateur joue vos cartes.".into()
        }
        Stance::Undecided if may_turn_an_ace => format!(
            "Si vous retournez un as, vous devez rester, et l’ordinateur joue vos cartes. Sinon, vous passez et laissez le pot de {pot}."
        ),
        Stance::Undecided if is_unopposed => {
            format!(
                "Vous passez et laissez le pot de {pot}, qui est à vous si vous restez : tous les autres ont passé."
            )
        }
        Stance::Undecided => {
            format!("Vous passez et laissez le pot de {pot}, même si tous les autres passent aussi.")
        }
        Stance::Staying if is_unopposed => {
            format!("Tous les autres ont passé : vous prenez le pot de {pot}.")
        }
        Stance::Staying => "L’ordinateur joue vos cartes, et un bourré compte quand même.".into(),
        Stance::Folded | Stance::Out => "Les autres la finissent.".into(),
    }
}

/// What a bourré would cost the viewer, who pays no more than they have.
fn risk(text: Text, view: &View) -> String {
    let chips = view.at(view.seat).purse.chips;
    match chips - view.rules.price_of_staying().min(chips) {
        Chips::ZERO => "Un bourré ne vous prendrait plus rien.".into(),
        left if left < view.penalty => {
            format!("Sans levée, vous paierez tout votre reste, {}.", dollars(text, left))
        }
        _ if view.rules.pay_to_stay && view.rules.matches_pot() => {
            let cap = view.rules.cap().map(|cap| format!(", jusqu’à {}", dollars(text, cap)));
            format!("Sans levée, vous paierez le pot{}.", cap.unwrap_or_default())
        }
        _ => format!("Sans levée, vous paierez {}.", dollars(text, view.penalty)),
    }
}

fn prompt(text: Text, view: &View, selected: usize) -> String {
    let (ante, pot) = (dollars(text, view.rules.ante), dollars(text, view.pot));
    let (own, most) = (view.at(view.seat), view.rules.max_exchange());
    match view.choice {
        Some(Choice::Deal) if own.skips_next_ante => {
            format!("Il y a {pot} au pot, et vous sautez cette mise.")
        }
        Some(Choice::Deal) if view.pot.is_zero() => format!("Misez {ante} pour recevoir cinq cartes."),
        Some(Choice::Deal) => format!("Il y a {pot} au pot. Misez {ante} pour le jouer."),
        Some(Choice::Rebuy) => {
            format!(
                "Plus de quoi miser. Recavez de {}, ou ouvrez une table neuve.",
                dollars(text, view.rules.starting_stack)
            )
        }
        Some(Choice::StayOrFold { unopposed: true, .. }) => {
            format!("Les autres ont passé. Restez, et prenez {pot}.")
        }
        Some(Choice::StayOrFold { must_stay: true, .. }) => format!("{}.", text.say(Refusal::DealerMustStay)),
        Some(Choice::StayOrFold { .. }) => format!("Jouer pour {pot} ? {}", risk(text, view)),
        Some(Choice::Exchange) => format!("Choisissez jusqu’à {most} cartes à changer ({selected}/{most})"),
        Some(Choice::Play { .. }) => match (view.binding_rule(), view.trick.led()) {
            (Some(Refusal::MustFollow(led)), _) => format!("À vous. Fournissez à {}.", suit_name(led)),
            (Some(rule), _) => format!("{}.", text.say(rule)),
            (None, None) => "À vous d’entamer, de la carte de votre choix.".into(),
            (None, Some(led)) if view.hand.of_suit(led).is_empty() => {
                format!("Sans {}, jouez ce que vous voulez.", suit_name(led))
            }
            (None, Some(_)) => "À vous. Jouez ce que vous voulez.".into(),
        },
        Some(Choice::Again) | None => match view.outcome() {
            Some(outcome) => payout(text, outcome),
            None if own.stance == Stance::Folded => "Vous avez passé. La table continue.".into(),
            None => what_others_are_doing(text, view),
        },
    }
}

fn what_others_are_doing(text: Text, view: &View) -> String {
    match view.phase {
        Phase::InHand(Stage::Deciding(seat)) => format!("{}…", does(text, seat, "hésite")),
        Phase::InHand(Stage::Declaring) => "On attend que tous aient choisi…".into(),
        Phase::InHand(Stage::Reshuffling(_)) => "On remélange les écarts…".into(),
        Phase::InHand(Stage::Exchanging(seat)) => format!("{} des cartes…", does(text, seat, "change")),
        Phase::InHand(Stage::Playing(seat)) => format!("{}…", does(text, seat, "joue")),
        Phase::InHand(Stage::TrickFull) => "Toutes les cartes sont jouées.".into(),
        Phase::InHand(Stage::TrickWon(seat)) => format!("{} la levée.", does(text, seat, "fait")),
        Phase::InHand(Stage::Over) | Phase::Complete(_) => "On fait les comptes…".into(),
        Phase::InHand(Stage::Dealt) | Phase::Shuffling => format!("{}…", does(text, view.dealer, "donne")),
        Phase::Ready if view.to_act.is_some() => "On attend une recave…".into(),
        Phase::Ready => "La prochaine main arrive.".into(),
    }
}

fn centre(text: Text, view: &View) -> String {
    match (&view.phase, view.choice) {
        (_, Some(Choice::Rebuy)) => match view.at(view.seat).purse.chips {
            Chips::ZERO => "Vous n’avez plus rien".into(),
            chips => format!("{} : trop peu pour miser", dollars(text, chips)),
        },
        (Phase::Ready, None) => String::new(),
        (Phase::Ready, _) if view.at(view.seat).skips_next_ante => "Pas de mise pour vous".into(),
        (Phase::Ready, _) => "Misez pour commencer".into(),
        (_, Some(Choice::StayOrFold { must_stay: true, .. })) => "Un as : le donneur reste".into(),
        (_, Some(Choice::StayOrFold { .. })) => "Rester ou passer ?".into(),
        (_, Some(Choice::Exchange)) => "Choisissez votre écart".into(),
        (Phase::InHand(Stage::Deciding(_) | Stage::Declaring), _) => "Qui reste ?".into(),
        (Phase::InHand(Stage::Exchanging(_) | Stage::Reshuffling(_)), _) => "L’échange".into(),
        (Phase::InHand(Stage::Playing(seat)), _) if view.trick.plays.is_empty() => {
            does(text, *seat, "entame")
        }
        (Phase::Complete(outcome), _) => title(text, outcome),
        _ => String::new(),
    }
}

fn phase(view: &View) -> &'static str {
    match view.phase {
        Phase::Ready => "PRÊT",
        Phase::Shuffling | Phase::InHand(Stage::Dealt) => "DONNE",
        Phase::InHand(Stage::Deciding(_) | Stage::Declaring) => "ANNONCE",
        Phase::InHand(Stage::Exchanging(_) | Stage::Reshuffling(_)) => "ÉCHANGE",
        Phase::InHand(Stage::Playing(_) | Stage::TrickFull | Stage::TrickWon(_)) => "EN JEU",
        Phase::InHand(Stage::Over) | Phase::Complete(_) => "TERMINÉ",
    }
}

fn seat_status(text: Text, view: &View, seat: Seat) -> String {
    let (at, is_viewer) = (view.at(seat), text.is_viewer(seat));
    match at.stance {
        _ if view.outcome().is_some_and(|outcome| outcome.paid_by(seat).is_some()) => {
            agreeing(text, seat, "bourré", "bourré !")
        }
        _ if is_viewer && view.to_act == Some(seat) => "à vous".into(),
        Stance::Folded => "passe".into(),
        Stance::Out => "en pause".into(),
        Stance::Undecided if at.has_declared => "a choisi".into(),
        Stance::Undecided => if is_viewer { "—" } else { "attend" }.into(),
        Stance::Staying if is_viewer => "en jeu".into(),
        Stance::Staying if view.trick_number() > 0 => count(at.tricks, "levée"),
        Stance::Staying => at.drew.map_or("reste".into(), |drew| format!("a tiré {drew}")),
    }
}

impl Wording<French> for Refusal {
    fn word(self, text: Text) -> String {
        match self {
            Refusal::NotYourTurn => "Ce n’est pas votre tour".into(),
            Refusal::NotNow => "Ce n’est pas possible à ce moment de la main".into(),
            Refusal::GameOver => "La partie a joué sa dernière main".into(),
            Refusal::NotThePack => "Un mélange contient chaque carte une fois".into(),
            Refusal::NotInHand(wanted) => format!("Vous n’avez pas {}", the_card(text, wanted)),
            Refusal::DealerMustStay => "Vous avez retourné un as : il faut rester".into(),
            Refusal::TooManyDiscards(most) => format!("Vous pouvez changer jusqu’à {most} cartes"),
            Refusal::MustFollow(suit) => format!("Il faut fournir à {}", suit_name(suit)),
            Refusal::MustTrump => "Il faut couper".into(),
            Refusal::MustBeat(best) => format!("Il faut battre {}", the_card(text, best)),
            Refusal::Cinch { leading: true } => "Coup sûr : entamez de votre meilleur atout".into(),
            Refusal::Cinch { leading: false } => "Coup sûr : jouez votre meilleur atout".into(),
        }
    }
}
