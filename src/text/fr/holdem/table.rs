//! The Hold'em table's labels, prompts and questions.

use super::hands::with_kicker;
use super::narration::{award, stakes};
use crate::engine::holdem::{Bet, Choice, Format, Holding, Move, Stakes, Status, View};
use crate::engine::{Chips, Seat};
use crate::table::Origin;
use crate::text::fr::cards::cards;
use crate::text::fr::club::{bets_are_lost, level_name};
use crate::text::fr::figures::{chips, jetons, percent};
use crate::text::fr::grammar::{count, does, name, of, ordinal};
use crate::text::holdem::{Blind, HoldemText, Preset, Summary};
use crate::text::{Figure, French, SideTableText, Text, Wording};

impl Wording<French> for HoldemText<'_> {
    fn word(self, text: Text) -> String {
        use HoldemText as T;
        let chips = |amount: Chips| chips(text, amount);
        match self {
            T::Eyebrow(view, origin) => eyebrow(text.in_big_blinds(None), view, origin),
            T::Opponents(level) => format!("Niveau des adversaires : {}", level_name(level)),
            T::TableHeading { view, origin, is_current } => {
                let table = match origin {
                    Origin::OwnTable => format!("{}, {} joueurs", text.say(T::FormatName(view.config.format)), view.seats.len()),
                    _ => text.say(SideTableText::Origin(origin)),
                };
                format!("{} : {table}", if is_current { "Cette table" } else { "Une autre table" })
            }
            T::SharedDealIntroduction => "Une main d’une autre table, avec les mêmes cartes, places et tapis. Votre table reste telle quelle.".into(),
            T::Introduction(view) => introduction(text.in_big_blinds(None), view),
            T::Board => "Tableau".into(),
            T::Pots => "Pots".into(),
            T::Goal => "Ayez la meilleure main, ou faites passer les autres.".into(),
            T::HandRanks => "Ordre des mains".into(),
            T::PotSizes(view, total) => match view.pots[..] {
                [main, ref sides @ ..] if !sides.is_empty() => {
                    let sides: Vec<String> = sides.iter().copied().map(chips).collect();
                    format!("Pot {} · Annexe {}", chips(main), sides.join(" · "))
                }
                _ if view.pot.is_zero() => String::new(),
                _ => format!("Pot {}", chips(total)),
            },
            T::HandName(view) => match hand_name(text, view) {
                name if !name.is_empty() && view.has_lost() => format!("Vous : {name}"),
                name => name,
            },
            T::Prompt(view) => prompt(text, view),
            T::SpokenPrompt(view) => match (view.choice, view.at(view.seat).holding.cards()) {
                (Some(Choice::Bet(_)), Some(hole)) => {
                    format!("{} Vous avez {}. {}.", prompt(text, view), cards(text, hole), hand_name(text, view))
                }
                _ => prompt(text, view),
            },
            T::SeatAction(view, seat, None) => seat_action(view, seat),
            T::SeatAction(view, seat, Some(chance)) if view.at(seat).status == Status::AllIn => format!("Tapis {}", percent(chance)),
            T::SeatAction(_, _, Some(chance)) => format!("· {}", percent(chance)),
            T::Award(view, won) => award(text, view, won),
            T::PotCount(pots) => count(pots, "pot"),
            T::Button => "Bouton".into(),
            T::Blind(Blind::Small) => "Petite blinde".into(),
            T::Blind(Blind::Big) => "Grosse blinde".into(),
            T::BlindMark(Blind::Small) => "PB".into(),
            T::BlindMark(Blind::Big) => "GB".into(),
            T::NextHand => "Main suivante".into(),
            T::Check => "Parole".into(),
            T::Call(amount) => format!("Suivre {}", chips(amount)),
            T::Raise(view, amount) => raise(text, view, amount),
            T::Rebuy(stack) => format!("Recaver {}", chips(stack)),
            T::TopUp => "Compléter".into(),
            T::About(seat) => format!("À propos {}", of(&name(text, seat))),
            T::FiguresSoFar => "À cette table, jusqu’ici".into(),
            T::NewSitAndGo => "Autre Sit & Go".into(),
            T::CheckFold => "Parole/Passer".into(),
            T::Preset(Preset::Minimum) => "Min".into(),
            T::Preset(Preset::HalfPot) => "½ pot".into(),
            T::Preset(Preset::ThreeQuartersPot) => "¾ pot".into(),
            T::Preset(Preset::Pot) => "Pot".into(),
            T::Preset(Preset::AllIn) => "Tapis".into(),
            T::BetSize => "Taille de la mise".into(),
            T::BetAmount => "Montant de la mise".into(),
            T::AmountRange(least, most) => format!("Entrez de {} à {}.", chips(least), chips(most)),
            T::AmountNotWhole(least, most) => format!("Un jeton est entier. {}", text.say(T::AmountRange(least, most))),
            T::BigBetTitle(view, choice) => format!("{} ?", big_bet(text, view, choice)),
            T::BigBetWarning { cost, stack } => {
                format!("Vous engagez {} sur {}, et gardez {}.", chips(cost), jetons(text, stack), chips(stack.saturating_sub(cost)))
            }
            T::MakeBigBet(view, choice) => big_bet(text, view, choice),
            T::BlindsTooHigh(config) => blinds_too_high(text, config.stakes),
            T::AllInTitle => "Faire tapis ?".into(),
            T::AllInWarning(stack) => format!("Vous engagez tout ce qui vous reste : {}.", jetons(text, stack)),
            T::GoAllIn => "Faire tapis".into(),
            T::Title => "Texas Hold’em".into(),
            T::HandLog => "Journal des mains".into(),
            T::NoHandYet => "Aucune main n’a encore été donnée.".into(),
            T::Format => "Format".into(),
            T::FormatName(Format::Cash) => "Partie libre".into(),
            T::FormatName(Format::SitAndGo) => "Sit & Go".into(),
            T::StartingChips => "Cave de départ".into(),
            T::Blinds => "Blindes".into(),
            T::BlindSizes(small, big) => format!("{}/{}", chips(small), chips(big)),
            T::Ante => "Ante".into(),
            T::AnteSize(Chips::ZERO) => "Aucune".into(),
            T::AnteSize(ante) => chips(ante),
            T::NewTableWarning(view) => {
                format!("Une autre table met fin à cette partie, dont les jetons sont perdus.{}", bets_are_lost(view.in_hand))
            }
            T::StartNewTable => "Ouvrir la table".into(),
            T::Odds(advice, outs) => {
                let equity = Some(format!("Équité {}", percent(advice.equity)));
                let price = (advice.price > 0.0).then(|| format!("Cote {}", percent(advice.price)));
                let parts = [equity, price, outs.map(|outs| count(outs, "out"))];
                parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
            }
        }
    }
}

fn eyebrow(text: Text, view: &View, origin: Origin) -> String {
    let table = match (origin, view.config.format) {
        (Origin::Deal, _) => "DONNE PARTAGÉE",
        (_, Format::Cash) => "LIBRE",
        (_, Format::SitAndGo) => "SIT & GO",
    };
    let Stakes { small_blind, big_blind, ante } = view.stakes;
    let [small, big, ante] =
        [small_blind, big_blind, ante].map(|amount| text.say(Figure::AbridgedChips(amount, 4)));
    let ante = if view.stakes.ante.is_zero() { String::new() } else { format!(" · ANTE {ante}") };
    format!("{table} · {small}/{big}{ante}")
}

fn blinds_too_high(text: Text, Stakes { big_blind, ante, .. }: Stakes) -> String {
    let cost =
        if ante.is_zero() { "La grosse blinde prend" } else { "La grosse blinde et l’ante prennent" };
    format!(
        "{cost} {} : il faut davantage. Augmentez la cave ou baissez les blindes.",
        chips(text, big_blind + ante)
    )
}

/// The name of a bet or raise.
pub fn raise(text: Text, view: &View, amount: Option<Chips>) -> String {
    let opens = view.spot.is_some_and(|spot| spot.to_match.is_zero());
    match amount {
        Some(amount) if amount == view.at(view.seat).all_in_amount() => {
            format!("Tapis {}", chips(text, amount))
        }
        Some(amount) if opens => format!("Miser {}", chips(text, amount)),
        Some(amount) => format!("Relancer à {}", chips(text, amount)),
        None => if opens { "Miser" } else { "Relancer" }.into(),
    }
}

fn big_bet(text: Text, view: &View, choice: Move) -> String {
    match choice {
        Move::RaiseTo(amount) => raise(text, view, Some(amount)),
        _ => text.say(HoldemText::Call(view.cost_of(choice))),
    }
}

fn introduction(text: Text, view: &View) -> String {
    let (stack, blinds) = (jetons(text, view.config.starting_stack), stakes(text, view.stakes));
    match view.config.hands_left_in_level(1) {
        None => {
            format!("Hold’em sans limite. Chacun part avec {stack}, et les blindes sont de {blinds}.")
        }
        Some(left) => format!(
            "Sit & Go sans limite : le dernier en jeu gagne. Les blindes partent de {blinds} et montent toutes les {} mains.",
            left + 1
        ),
    }
}

fn hand_name(text: Text, view: &View) -> String {
    let value = view.value_of(view.seat).filter(|_| view.at(view.seat).status != Status::Folded);
    value.map(|value| with_kicker(text, value, view.own_kicker())).unwrap_or_default()
}

fn prompt(text: Text, view: &View) -> String {
    let own = view.at(view.seat);
    let finish = |place| format!("Vous terminez {} sur {}.", ordinal(place), view.seats.len());
    match (view.choice, own.place) {
        (Some(Choice::Again) | None, Some(1)) => "Vous gagnez le Sit & Go !".into(),
        (Some(Choice::Again), Some(place)) => finish(place),
        (Some(Choice::Rebuy), _) => "Vous n’avez plus de jetons.".into(),
        (Some(Choice::Deal), _) => match view.config.hands_left_in_level(view.hand_number) {
            _ if view.awaits_first_hand() => "Donnez quand vous voulez.".into(),
            Some(0) => format!(
                "Blindes à {}.",
                stakes(text, view.config.stakes_for(view.hand_number.saturating_add(1)))
            ),
            Some(left) => format!("Hausse des blindes dans {}.", count(left as usize, "main")),
            None => format!("La main {} est finie.", view.hand_number),
        },
        (Some(Choice::Bet(options)), _) if options.call.is_zero() => "À vous.".into(),
        (Some(Choice::Bet(options)), _) => {
            format!("{} à suivre, pot {}.", chips(text, options.call), chips(text, view.pot))
        }
        (None, Some(place)) if !view.in_hand => finish(place),
        _ if !view.in_hand && !view.awaits_first_hand() => format!("La main {} est finie.", view.hand_number),
        _ if view.in_hand && own.status == Status::Folded => "Vous avez passé.".into(),
        _ if view.has_run_out_chances() => "On déroule le tableau…".into(),
        _ if view.seats.iter().any(|at| matches!(at.holding, Holding::Shown(_))) => "Abattage.".into(),
        _ => view.to_act.map(|seat| format!("{} la parole…", does(text, seat, "a"))).unwrap_or_default(),
    }
}

fn seat_action(view: &View, seat: Seat) -> String {
    let at = view.at(seat);
    match (at.place, at.status, at.last_bet) {
        (Some(1), ..) => "Gagne",
        (Some(place), ..) => return ordinal(place),
        (_, Status::Folded, _) => "Passe",
        _ if at.mucked => "Jette",
        _ if !view.in_hand || !view.awards.is_empty() => "",
        (_, Status::AllIn, _) => "Tapis",
        (.., Some(Bet::Check)) => "Parole",
        (.., Some(Bet::Call(_))) => "Suit",
        (.., Some(Bet::Open(_))) => "Mise",
        (.., Some(Bet::RaiseTo(_))) => "Relance",
        _ => "",
    }
    .into()
}

impl Wording<French> for Summary<'_> {
    fn word(self, text: Text) -> String {
        let Summary(view) = self;
        let (own, won) = (view.at(view.seat), !view.won_by(view.seat).is_zero());
        let had_showdown = view.awards.iter().any(|award| award.value.is_some());
        let ending = match view.value_of(view.seat).filter(|_| had_showdown) {
            _ if own.status == Status::Folded => "Main passée".into(),
            Some(value) => format!(
                "{} : {}",
                if won { "Gagnée" } else { "Perdue" },
                with_kicker(text, value, view.own_kicker())
            ),
            None => "Gagnée sans abattage".into(),
        };
        format!("{} · {ending}", cards(text, own.holding.cards().into_iter().flatten()))
    }
}
