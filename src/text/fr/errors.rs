//! Why something cannot be opened or done.

use super::club::at_game;
use super::grammar::join;
use super::venues;
use crate::engine::InvalidTable;
use crate::records::{AddressError, CodeError, FileError, Language};
use crate::table::{Damage, GameId, OptionError, Rejection, SaveError, VenueId};
use crate::text::errors::{BrokenRule, Rejected};
use crate::text::{French, Text, Wording};

impl Wording<French> for &SaveError {
    fn word(self, _: Text) -> String {
        match self {
            SaveError::Newer { format, ours } => {
                format!(
                    "Les données viennent d’une version plus récente (format {format} ; celle-ci lit jusqu’au {ours})."
                )
            }
            SaveError::Damaged(cause) => format!("Les données sont abîmées : {}.", damage(cause)),
            SaveError::TooLargeToStore => "Il y a bien plus de données qu’un navigateur n’en garde.".into(),
            SaveError::NotABackup => "Ce n’est pas une sauvegarde du club.".into(),
        }
    }
}

fn damage(damage: &Damage) -> String {
    match damage {
        Damage::StopsShort { line, column } => {
            return format!("elles s’arrêtent ligne {line}, colonne {column}");
        }
        Damage::Garbled { line, column } => {
            return format!("elles sont illisibles ligne {line}, colonne {column}");
        }
        // The detail is the parser's, in English.
        Damage::WrongField(_) => "un champ manque ou n’est pas du bon type",
        Damage::UnreadableStep(step) => return format!("l’étape {step} est illisible"),
        Damage::NoSuchFormat => "le format 0 n’existe pas",
        Damage::OtherGame => "elles appartiennent à un autre jeu",
        Damage::UnknownRules => "les règles sont inconnues",
        Damage::UnknownLevel => "le niveau des adversaires est inconnu",
        Damage::InvalidTable(cause) => invalid_table(*cause),
        Damage::UnfinishedHand => "la main n’est pas finie",
        Damage::MistypedLink => "elles sont tronquées ou mal recopiées",
        Damage::NotReadyToDeal => "la table n’est pas prête pour la donne",
        Damage::ChangedSinceExport => "elles ont été modifiées depuis l’export",
    }
    .into()
}

pub fn invalid_table(cause: InvalidTable) -> &'static str {
    match cause {
        InvalidTable::NumberOfPlayers => "le jeu n’admet pas ce nombre de joueurs",
        InvalidTable::SeatsDoNotMatch => "les places ne correspondent pas aux joueurs",
        InvalidTable::NoSuchDealer => "le donneur n’a pas de place",
        InvalidTable::Rules => "aucune table ne peut avoir ces règles",
        InvalidTable::Ante => "la mise de départ est hors limites",
        InvalidTable::Blinds => "les blindes sont hors limites",
        InvalidTable::BlindsTakeTheStack => "les blindes prendraient tout un tapis",
        InvalidTable::StartingStack => "la cave de départ est hors limites",
        InvalidTable::ChipsDoNotAddUp => "le compte des jetons est faux",
        InvalidTable::NotOnePack => "les paquets ne font pas un jeu complet",
        InvalidTable::AlreadyWon => "la partie était déjà gagnée",
        InvalidTable::ImpossibleHistory => "l’historique compte plus de cartes qu’il n’y en a",
    }
}

impl Wording<French> for BrokenRule {
    fn word(self, _: Text) -> String {
        format!("Les données sont abîmées : l’étape {} enfreint une règle ({}).", self.step, self.reason)
    }
}

impl Wording<French> for Rejected {
    fn word(self, _: Text) -> String {
        match self.0 {
            Rejection::Stale => "Ce coup a déjà été joué".into(),
            Rejection::Over => "Cette table a joué sa dernière main".into(),
            Rejection::NotAlone => "Impossible pendant que d’autres jouent".into(),
            Rejection::OutOfTheGame => "C’est aux joueurs encore en lice de décider".into(),
            Rejection::NotAgreed => "Un autre joueur a demandé autre chose".into(),
            Rejection::Paused => "L’hôte a mis la partie en pause".into(),
            Rejection::NotAsked => "Ce n’est pas votre tour".into(),
            Rejection::HandTooLong => {
                "Plus de relance dans cette main. Suivez, passez ou faites tapis".into()
            }
            Rejection::OffScript => "Pour la leçon, suivez l’anneau vert".into(),
            Rejection::FixedTable => "Cette table ne peut pas être modifiée".into(),
            Rejection::InvalidTable(cause) => format!("Table refusée : {}", invalid_table(cause)),
            Rejection::Refused(reason) => reason,
        }
    }
}

impl Wording<French> for &AddressError {
    fn word(self, text: Text) -> String {
        match self {
            AddressError::TooLong => "L’adresse dépasse 8 ko : elle est ignorée.".into(),
            AddressError::NoSuchGame { route, exists_elsewhere } => {
                let ellipsis = if route.chars().count() > 16 { "…" } else { "" };
                let here = if *exists_elsewhere { " ici" } else { "" };
                format!("Aucun jeu ne s’appelle « {route:.16}{ellipsis} »{here}.")
            }
            AddressError::TableCode => "Ce code est incomplet. Il faut dix lettres et chiffres.".into(),
            AddressError::NoServer => {
                "Jouer entre amis demande le serveur du club, absent de ce site.".into()
            }
            AddressError::Speed => "« speed » vaut slow, normal, fast ou instant.".into(),
            AddressError::Games => {
                format!(
                    "« games » est une liste parmi {}.",
                    join(&GameId::ALL.map(|game| game.slug().into()), "et")
                )
            }
            AddressError::Sound => "« sound » vaut on ou off.".into(),
            AddressError::Language => {
                format!("« lang » vaut {}.", join(&Language::ALL.map(|it| it.code().into()), "ou"))
            }
            AddressError::ShareAddress => "« share » doit commencer par https:// ou http://.".into(),
            AddressError::Option(error) => option(text, error),
        }
    }
}

fn option(text: Text, error: &OptionError) -> String {
    match error {
        OptionError::Players { allowed, default } => match (allowed.start(), allowed.end()) {
            (fewest, most) if fewest == most => format!("« players » vaut {most} : ce sera {default}."),
            (fewest, most) => format!("« players » va de {fewest} à {most} : ce sera {default}."),
        },
        OptionError::Rules(game) => {
            let known: Vec<String> =
                game.descriptor().rule_sets.iter().map(|rules| rules.slug.into()).collect();
            format!("« rules » vaut {} : ce sera {}.", join(&known, "ou"), known[0])
        }
        OptionError::Deal(error) => format!("Cette donne ne peut pas s’ouvrir. {}", text.say(error)),
        OptionError::NoDailyTable(game) => format!("Pas de table du jour {}.", at_game(*game)),
        OptionError::HouseRules(error) => {
            format!("Ces règles maison ne peuvent pas s’ouvrir. {}", text.say(*error))
        }
        OptionError::NoHouseRules(game) => format!("Pas de règles maison {}.", at_game(*game)),
        OptionError::NotOnTheCircuit(game) => format!("On ne joue pas {} dans la Tournée.", at_game(*game)),
        OptionError::Venue => {
            let known: Vec<String> = VenueId::all().map(|venue| venue.slug().into()).collect();
            format!("« venue » vaut {}.", join(&known, "ou"))
        }
        OptionError::VenueClosed(venue) => format!("{} ne vous attend pas encore.", venues::name(*venue)),
        OptionError::Date => "« daily » vaut today, ou une date AAAA-MM-JJ.".into(),
    }
}

impl Wording<French> for &CodeError {
    fn word(self, text: Text) -> String {
        match self {
            CodeError::NotACode => {
                "Ce n’est ni le code ni le lien d’une donne, d’une table du jour ou de règles maison.".into()
            }
            CodeError::Wrong(error) => text.say(error),
        }
    }
}

impl Wording<French> for FileError {
    fn word(self, _: Text) -> &'static str {
        match self {
            FileError::TooLarge => "Il dépasse 20 Mo, le maximum qui puisse s’ouvrir.",
            FileError::TooLargeTogether => "Avec les autres fichiers, il dépasse 20 Mo : ouvrez-le seul.",
            FileError::TooLargeForBackup => "Il dépasse 7 Mo, plus qu’un navigateur n’en garde.",
            FileError::Unreadable => "Le navigateur n’a pas pu le lire.",
        }
    }
}
