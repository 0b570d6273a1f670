use super::characters::regular_name;
use super::errors::invalid_table;
use super::figures::{chips, jetons};
use super::grammar::{count, does};
use crate::table::Occupant;
use crate::table::friends::{Denial, Emote, Goodbye, Said, Terms};
use crate::text::friends::FriendsText;
use crate::text::holdem::HoldemText;
use crate::text::{ClubText, French, Text, Wording};

impl Wording<French> for FriendsText<'_> {
    fn word(self, text: Text) -> String {
        use FriendsText as T;
        match self {
            T::Pitch => "Ouvrez une table et envoyez le lien. Personne n’a besoin de compte.",
            T::OpenATable => "Ouvrir une table",
            T::Opening => "Ouverture…",
            T::NoAnswer => "Le serveur n’a pas répondu. Vérifiez votre connexion et réessayez.",
            T::Game => "Jeu",
            T::EmptySeats => "Joueurs virtuels",
            T::NoBots => "Aucun",
            T::TurnClock => "Temps par tour",
            T::Seconds(seconds) => return count(seconds as usize, "seconde"),
            T::AllowRebuys => "Permettre les recaves",
            T::AllowHints => "Permettre les conseils",
            T::ShowKeys => "Montrer les clés à la fin",
            T::ShowKeysExplained => "Les clés prouvent que chaque mélange était honnête. Elles révèlent aussi toutes les cartes jetées.",
            T::HaveACode => "Vous avez un code ?",
            T::Code => "Code de la table",
            T::Join => "Rejoindre",
            T::BackTo(Some(game), code) => return format!("{} · {code}", text.say(ClubText::ShortTitle(game))),
            T::BackTo(None, code) => code,

            T::Connecting => "On cherche la table…",
            T::Reconnecting => "Connexion perdue. Nouvel essai…",
            T::Goodbye(reason) => return goodbye(text, reason),
            T::Denial(denial) => return self::denial(denial),
            T::SeatLinkSpent => "Ce lien vers une place a déjà servi. Prenez-en un nouveau sur l’appareil qui a la place.".into(),
            T::NotOnOffer(game) => {
                return format!("Ce site ne propose pas le jeu de cette table : {}.", text.say(ClubText::Title(game)));
            }
            T::PlayHere => "Jouer ici",

            T::Invite => "Invitez vos amis",
            T::InviteLink => "Lien d’invitation",
            T::QrCode => "Le lien en code QR",
            T::TableCode => "Ou donnez-leur le code",
            T::OnlyThisComputer => {
                "Ce lien ne marche que sur cet ordinateur. Pour les autres, lancez le serveur avec --bind et ouvrez l’adresse qu’il affiche."
            }
            T::Rules => "La partie",
            T::HoldemGame(config) => {
                let (stakes, stack) = (config.stakes, jetons(text, config.starting_stack));
                let blinds = text.say(HoldemText::BlindSizes(stakes.small_blind, stakes.big_blind));
                let ante = if stakes.ante.is_zero() { String::new() } else { format!(", ante {}", chips(text, stakes.ante)) };
                return format!("{}, avec {stack} chacun. Blindes {blinds}{ante}.", text.say(HoldemText::FormatName(config.format)));
            }
            T::Terms(terms, has_rebuys) => return self::terms(terms, has_rebuys),
            T::Seats(people, seats) => return format!("Amis présents : {people} sur {seats}"),
            T::Watchers(watchers) => return count(watchers, "spectateur"),
            T::FreeSeats(free, terms) => {
                let seats = if free == 1 { "place libre" } else { "places libres" };
                let bots = if terms.bots.is_some() { ", que l’ordinateur prendra" } else { "" };
                return format!("{free} {seats}{bots}");
            }
            T::Host => "hôte",
            T::You => "vous",
            T::Away => "hors ligne",
            T::SittingOut => "ne joue pas",
            T::OutOfChips => "sans jetons",
            T::NextHand => "prochaine main",
            T::Occupant(Occupant::Person(person)) => person.name.as_deref().unwrap_or_default(),
            T::Occupant(Occupant::Bot { character, .. }) => character.map_or("Ordinateur", regular_name),
            T::Occupant(Occupant::Nobody) => "Place libre",

            T::TakeASeat => "Prenez place",
            T::AnyPortrait => "Auto",
            T::Sit => "S’asseoir",
            T::JustWatch => "Regarder",
            T::Start => "Lancer la partie",
            T::WaitingForHost(host) => return format!("{host} va lancer la partie."),
            T::Pause => "Pause",
            T::Resume => "Reprendre",
            T::Lock => "Verrouiller la table",
            T::Remove => "Exclure",
            T::RemoveWho(name) => return format!("Exclure {name}"),
            T::RemoveWarning => "Son résultat reste au classement. Cette personne peut revenir, sauf si vous verrouillez la table.",
            T::EndGame => "Finir la partie",
            T::EndGameTitle => "Finir la partie pour tout le monde ?",
            T::EndGameWarning => "Le jeu s’arrête après la main en cours, qui compte.",
            T::LastHand => "L’hôte termine la partie. C’est la dernière main.",
            T::CallOff => "Annuler cette main",
            T::CallOffTitle => "Annuler cette main ?",
            T::CallOffWarning => "La partie s’arrête, et les mises de cette main sont rendues. Tout le monde saura que vous l’avez annulée.",
            T::CalledOff(hand) => return format!("L’hôte a annulé la main {hand}, et ses mises ont été rendues."),
            T::WaitForBlind => "Attendre la grosse blinde",
            T::WaitForBlindExplained => "Si vous manquez une grosse blinde pendant une pause, vous en payez une au retour, ou vous attendez qu’elle revienne.",
            T::KeptOut => "Vous jouerez dès que les blindes le permettront.",
            T::Leaving => "Vous partirez dès que la table répondra.",
            T::NotSent => "Le message n’est pas parti, car la connexion était coupée.",
            T::SitOut => "M’absenter",
            T::ComeBack => "Me revoilà",
            T::Rebuy => "Recaver",
            T::TopUp => "Compléter",
            T::ToppingUp => "Cave à venir",
            T::Leave => "Quitter la table",
            T::LeaveTitle => "Quitter la partie ?",
            T::LeaveWarning => "Vous cédez votre place, et la main en cours. Votre résultat reste au classement.",
            T::MoveSeat => "Passer sur un autre appareil",
            T::MoveSeatExplained => "Ouvrez ceci sur votre autre appareil. Il sert une fois, à quiconque l’ouvre : ne le montrez à personne.",
            T::SeatLink => "Lien vers votre place",

            T::Paused => "L’hôte a mis la partie en pause.",
            T::LacksPlayers => "On attend d’autres joueurs.",
            T::Watching => "Vous regardez.",
            T::SeatComing => "Vous jouez dès la prochaine main.",
            T::YouSitOut => "Vous ne jouez pas.",
            T::YouAreOutOfChips => "Vous n’avez plus de jetons.",
            T::ChipsComing => "Vos jetons arrivent à la prochaine main.",
            T::TimedOut(seat) => return format!("{} plus de temps", does(text, seat, "n’a")),
            T::NewHost(name) => return format!("{name} devient l’hôte."),
            T::Left(name) => return format!("{name} a quitté la table."),
            T::YourTurn(title) => return format!("● À vous · {title}"),
            T::SecondsLeft(seconds) => return format!("Encore {}", count(seconds as usize, "seconde")),

            T::Chat | T::Unread(0) => "Causerie",
            T::Unread(lines) => return format!("Causerie, {} à lire", count(lines, "message")),
            T::Message => "Message",
            T::Send => "Envoyer",
            T::MuteChat => "Masquer tout le monde",
            T::Mute(name) => return format!("Masquer {name}"),
            T::NothingSaid => "Les prochains messages s’afficheront ici.",
            T::Emote(Emote::Hello) => "Bonjour !",
            T::Emote(Emote::NiceHand) => "Belle main !",
            T::Emote(Emote::Ouch) => "Oh, mais non !",
            T::Emote(Emote::Laugh) => "Ha ha !",
            T::Emote(Emote::Thinking) => "Hum…",
            T::Emote(Emote::GoodGame) => "Belle partie !",
            T::Says(name, words) => return format!("{name} : {words}"),

            T::GameOver => "Fin de la partie",
            T::HandsPlayed(hands) => return count(hands as usize, "main"),
            T::Cards(cards) => return count(cards as usize, "carte"),
            T::PlayAgain => "Rejouer",
            T::Keys => "Les clés",
            T::KeysExplained => "Chaque clé a mélangé une main. Son SHA-256 est l’empreinte affichée pendant cette main.",
            T::KeyOfHand(hand) => return format!("Main {hand}"),
        }
        .into()
    }
}

fn terms(terms: Terms, has_rebuys: bool) -> String {
    let rebuys = match (has_rebuys, terms.allows_rebuys) {
        (false, _) => "",
        (_, true) => " Les recaves sont permises.",
        (_, false) => " Pas de recave.",
    };
    let hints = if terms.allows_hints { "Les conseils sont permis." } else { "Pas de conseils." };
    let keys = if terms.shows_keys {
        "À la fin, chacun reçoit les clés, qui révèlent toutes les cartes jetées."
    } else {
        "Les cartes jetées ne sont jamais montrées."
    };
    format!("Un tour dure {}.{rebuys} {hints} {keys}", count(terms.turn_seconds as usize, "seconde"))
}

fn goodbye(text: Text, reason: &Goodbye) -> String {
    match reason {
        Goodbye::OtherVersion => {
            "Cette page et le serveur n’ont pas la même version. Rechargez pour continuer."
        }
        // The server gives its cause in English.
        Goodbye::Unreadable(_) => "Le serveur n’a pas pu lire un message.",
        Goodbye::TooLarge { most_bytes } => {
            return format!(
                "Un message dépassait la limite de {} octets.",
                text.formatter.number(*most_bytes as u64)
            );
        }
        Goodbye::TooFast => "Cette page a envoyé trop de messages. Nouvel essai…",
        Goodbye::NoSuchTable => {
            "Aucune table n’a ce code. Vérifiez le lien : une table disparaît après 30 jours sans visite."
        }
        Goodbye::TooManyTries => {
            "Trop de mauvais codes viennent de votre adresse. Réessayez dans une minute."
        }
        Goodbye::TooManyTables => {
            "Trop de tables ont été ouvertes depuis votre adresse. Réessayez dans une heure."
        }
        Goodbye::TooManyConnections => "Trop de pages sont connectées depuis votre adresse.",
        Goodbye::TooManyWatchers => "Cette table est pleine, même pour regarder.",
        Goodbye::Denied(cause) => return denial(*cause),
        Goodbye::Removed => "L’hôte vous a retiré votre place.",
        Goodbye::SeatMoved => "Votre place est ouverte dans un autre onglet ou sur un autre appareil.",
        Goodbye::TokenRetired => "Votre place est passée là où son lien a été ouvert. Un nouveau lien, pris là-bas, peut la ramener.",
        Goodbye::CannotSave => {
            "Le serveur ne peut pas écrire sur son disque : rien n’a été fait. Nouvel essai…"
        }
        Goodbye::Fault => "Le serveur a eu une panne à cette table. Nouvel essai…",
    }
    .into()
}

fn denial(denial: Denial) -> String {
    match denial {
        Denial::NotTheHost => "Seul l’hôte peut faire cela.",
        Denial::NotSeated => "Prenez d’abord une place.",
        Denial::NotNow => "Ce n’est pas possible maintenant.",
        Denial::Locked => "L’hôte a verrouillé cette table.",
        Denial::Full => "Toutes les places sont prises.",
        Denial::UnderWay => "Personne ne peut rejoindre cette partie une fois lancée.",
        Denial::NoName => "Donnez un nom, que les autres vous reconnaissent.",
        Denial::NameTooLong { most } => return format!("Un nom a au plus {}.", count(most, "caractère")),
        Denial::NameTaken => {
            "Quelqu’un porte déjà ce nom à cette table, ou presque le même. Choisissez-en un autre."
        }
        Denial::TooFewPlayers => "Il faut être deux. Attendez qu’un ami s’assoie.",
        Denial::NoRebuys => "Pas de recave à cette table.",
        Denial::TooLateToCallOff => "Il est trop tard pour annuler cette main.",
        Denial::ChatTooLong => return format!("Un message a au plus {} caractères.", Said::LONGEST),
        Denial::ChatTooFast => "Doucement, cher. Attendez un peu avant de reparler.",
        Denial::TurnClock => {
            let (least, most) = Terms::TURN_SECONDS.into_inner();
            return format!("Un tour dure de {least} à {most} secondes.");
        }
        Denial::InvalidTable(cause) => return format!("Table refusée : {}.", invalid_table(cause)),
    }
    .into()
}
