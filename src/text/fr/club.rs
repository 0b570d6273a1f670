use super::characters::{is_woman, regular_name};
use super::figures::net;
use super::grammar::count_in_words;
use super::{circuit, venues};
use crate::engine::{Level, Style};
use crate::records::StorageError;
use crate::table::{self, GameId, Mascot, Speed};
use crate::text::guide::{ClubKeys, GuideText};
use crate::text::{ClubText, French, SettingsText, SideTableText, Subject, Text, Wording};

impl Wording<French> for ClubText<'_> {
    fn word(self, text: Text) -> String {
        use ClubText::*;
        match self {
            Title(GameId::Bourre) => "Bayou Bourré",
            Title(GameId::War) => "La Bataille",
            Title(GameId::Holdem) => "Texas Hold'em",
            ShortTitle(game) => short_title(game),
            ClubName => text.club,
            FrontRoom => "Accueil",
            HouseRules => "Règles maison",
            Ornament => return format!("✦ {} ✦", text.club.to_uppercase()),
            Games => "Jeux",
            Menu => "Menu",
            History => "Historique",
            HowToPlay => "Comment jouer",
            Mute => "Couper le son",
            Sound => "Son",
            Settings => "Réglages",
            PlayWithFriends => "Jouer entre amis",
            WithFriends => "Entre amis",
            Close => "Fermer",
            Table => "Table",
            YourHand => "Votre main",
            Paused => "En pause",
            TableTalk => "À la table",
            Live => "en direct",
            LatestPlayFirst => "Dernier coup en premier",

            YourMove => "À vous",
            OneMoment => "Un instant…",
            Hint => "Conseil",
            LearnInOneHand => "Apprendre à jouer",
            Review => "Revoir",
            Fold => "Passer",
            Deal => "Donner",
            Finish => "Terminer",
            SkipToResult => "Voir la fin",
            FreshTable => "Table neuve",
            KeepPlaying => "Reprendre",
            SeeTheTable => "Voir la table",
            Players => "Joueurs",
            Opponents => "Adversaires",
            Level(level) => level_name(level),
            DealerMark => "D",
            Copy => "Copier",
            Copied => "Copié",
            CopyByHand => "À copier vous-même",
            NotStored(error) => return format!("Stockage {} : rien n’est conservé.", state(error)),
            StatisticsSetAside => "Statistiques illisibles : voir les Réglages.",
            UnreadableSaveTitle => "Votre table n’a pas pu être rouverte",
            UnreadableSave(reason) => {
                return format!("{reason} La sauvegarde est mise de côté, intacte, et voici une table neuve.");
            }
            PlayOn => "Jouer",
            DownloadOldSave => "Télécharger l’ancienne",
            OtherOptionsTitle => "Ouvrir une autre table ?",
            OtherOptions => "Cette adresse prépare une autre table. Vos jetons et la main en cours seraient perdus.",
            KeepMyTable => "Garder ma table",
            NewTable => "Autre table",
            OtherTabTitle => "Cette table est ouverte dans un autre onglet",
            OtherTab => "Le jeu s’arrête ici pour qu’un onglet n’efface pas l’autre. Reprenez la table quand vous voulez.",
            PlayHere => "Jouer ici",
            RestoredTitle => "Une sauvegarde a été importée dans un autre onglet",
            Restored => "Le jeu s’arrête ici pour ne pas l’effacer. Si vous jouez ici, vous repartez de la sauvegarde.",

            FileNotWanted(Some(game)) => {
                return format!("Ce n’est pas une sauvegarde. Les mains s’ouvrent {}.", at_game(game));
            }
            FileNotWanted(None) => "Seule une sauvegarde peut s’ouvrir ici.",
            Loading => "Chargement…",
            TypingIgnored => "Appuyez sur Échap pour jouer au clavier.",
            LoadFailedTitle => "Pardon, cher",
            LoadFailed => {
                "Cette partie du club n’a pas pu être chargée. Vérifiez votre connexion et réessayez. Si le site vient de changer, rechargez-le."
            }
            LanguageNotLoaded => "Cette langue n’a pas pu être chargée.",
            TryAgain => "Réessayer",
            Reload => "Recharger",
            GoBack => "Revenir",

            ByEar => "Jouer à l’oreille",
            ReadOut(Subject::Hand) => "Lire votre main",
            ReadOut(Subject::Table) => "Lire les cartes sur la table",
            ReadOut(Subject::Pot) => "Lire le pot et la mise",
            ReadOut(Subject::Stacks) => "Lire ce que chacun possède",
            ReadOutLastMove => "Lire le dernier coup",
            NoMoveYet => "Personne n’a encore joué.",
        }
        .into()
    }
}

/// What follows the warning about a fresh table.
pub fn bets_are_lost(is_in_hand: bool) -> &'static str {
    if is_in_hand {
        " Ce que vous avez misé dans cette main compte comme perdu dans vos statistiques."
    } else {
        ""
    }
}

pub fn short_title(game: GameId) -> &'static str {
    match game {
        GameId::Bourre => "Bourré",
        GameId::War => "Bataille",
        GameId::Holdem => "Hold'em",
    }
}

pub fn at_game(game: GameId) -> String {
    format!("{} {}", if game == GameId::War { "à la" } else { "au" }, short_title(game))
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Beginner => "Débutant",
        Level::Regular => "Habitué",
        Level::Expert => "Expert",
    }
}

/// What follows "le stockage est".
pub fn state(error: StorageError) -> &'static str {
    match error {
        StorageError::Blocked => "bloqué",
        StorageError::Full => "plein",
    }
}

fn mascot_name(mascot: Mascot) -> &'static str {
    match mascot {
        Mascot::Alligator => "Cocodrie",
        Mascot::Pelican => "Pélican",
        Mascot::Crawfish => "Écrevisse",
        Mascot::Raccoon => "Chaoui",
        Mascot::Owl => "Hibou",
        Mascot::Bullfrog => "Ouaouaron",
        Mascot::Catfish => "Barbue",
        Mascot::Hound => "Chien catahoula",
    }
}

impl Wording<French> for SettingsText {
    fn word(self, _: Text) -> String {
        match self {
            SettingsText::Language => "Langue",
            SettingsText::YourName => "Votre nom",
            SettingsText::DefaultName => "Vous",
            SettingsText::YourPortrait => "Votre portrait",
            SettingsText::Portrait(None) => "Aucun",
            SettingsText::Portrait(Some(mascot)) => mascot_name(mascot),
            SettingsText::Deck(game) => return format!("Cartes {}", at_game(game)),
            SettingsText::ClubDeck => "Club",
            SettingsText::ClassicDeck => "Classiques",
            SettingsText::Speed => "Vitesse",
            SettingsText::SpeedName(Speed::Slow) => "Lente",
            SettingsText::SpeedName(Speed::Normal) => "Normale",
            SettingsText::SpeedName(Speed::Fast) => "Rapide",
            SettingsText::SpeedName(Speed::Instant) => "Éclair",

            SettingsText::FourColours => "Jeu à quatre couleurs",
            SettingsText::ReducedMotion => "Moins d’animations",
            SettingsText::LetterKeys => "Raccourcis par lettres et chiffres",
            SettingsText::Odds => "Hold’em : afficher l’équité, la cote et les outs",
            SettingsText::AskBeforeBigBets => "Hold’em : confirmer au-delà d’un demi-tapis",
            SettingsText::BigBlinds => "Hold’em : compter en grosses blindes",
            SettingsText::Felt => "Tapis",
            SettingsText::CardBack => "Dos des cartes",
            SettingsText::Look(venue) => venue.map_or("Club", venues::name),
            SettingsText::LookNotWon(venue, stars) => {
                return format!(
                    "{} : s’y gagne avec {}",
                    venues::name(venue),
                    count_in_words(stars, "une étoile")
                );
            }
            SettingsText::LooksExplained => {
                "Les étoiles de la Tournée font gagner des tapis et des dos de cartes."
            }
            SettingsText::SetAside(game) => {
                return format!("Une sauvegarde de {} illisible", short_title(game));
            }
            SettingsText::Download => "Télécharger",
        }
        .into()
    }
}

impl Wording<French> for SideTableText<'_> {
    fn word(self, text: Text) -> String {
        use SideTableText::*;
        match self {
            Eyebrow { origin, hand, length } => {
                let (hand, length) = (hand.max(1), length.unwrap_or(hand));
                match origin {
                    table::Origin::OwnTable => format!("MAIN {hand} SUR {length}"),
                    table::Origin::Deal => "DONNE PARTAGÉE".into(),
                    table::Origin::Daily(date) => {
                        format!(
                            "{} · MAIN {hand} SUR {length}",
                            text.formatter.date(date, false).to_uppercase()
                        )
                    }
                    table::Origin::Venue(venue) => {
                        format!("{} · {hand} SUR {length}", venues::name(venue).to_uppercase())
                    }
                }
            }
            Origin(table::Origin::OwnTable) => String::new(),
            Origin(table::Origin::Deal) => "Donne partagée".into(),
            Origin(table::Origin::Daily(date)) => format!("Table du {}", text.formatter.date(date, true)),
            Origin(table::Origin::Venue(venue)) => venues::name(venue).into(),
            DailyAlreadyPlayed => "Table déjà jouée : elle ne compte plus.".into(),
            Goal(venue, game) => {
                format!("But du soir : {}.", circuit::goal(text, venue, game).to_ascii_lowercase())
            }
            MyTable => "Ma table".into(),
            BackToMyTable => "Retour à ma table".into(),
            PlayItAgain => "La rejouer".into(),
            DealOver => "Fin de la donne".into(),
            DealResult(standings) => format!(
                "Votre résultat : {}. Votre table vous attend telle quelle.",
                net(text, standings.game, standings.net())
            ),
        }
    }
}

impl Wording<French> for GuideText {
    fn word(self, _: Text) -> &'static str {
        match self {
            GuideText::Keys => "Touches",
            GuideText::TheRegulars => "Les habitués",
            GuideText::Name(character) => regular_name(character),
            GuideText::Style(character) => match (character.style(), is_woman(character)) {
                (Style::Tight, false) => "Prudent : attend de bonnes cartes",
                (Style::Tight, true) => "Prudente : attend de bonnes cartes",
                (Style::Loose, _) => "Large : joue beaucoup de mains",
                (Style::Bluffer, false) => "Bluffeur : n’a peut-être rien",
                (Style::Bluffer, true) => "Bluffeuse : n’a peut-être rien",
                (Style::Caller, false) => "Curieux : veut toujours voir",
                (Style::Caller, true) => "Curieuse : veut toujours voir",
                (Style::Steady, _) => "Impassible : ne laisse rien voir",
            },
        }
    }
}

impl Wording<French> for ClubKeys {
    fn word(self, _: Text) -> &'static [(&'static str, &'static str)] {
        &[
            ("M", "Couper le son"),
            ("Échap", "Fermer une fenêtre"),
            ("Maj H", "Lecteur d’écran : votre main"),
            ("Maj B", "Lecteur d’écran : les cartes sur la table"),
            ("Maj P", "Lecteur d’écran : le pot et la mise"),
            ("Maj S", "Lecteur d’écran : ce que chacun possède"),
            ("Maj L", "Lecteur d’écran : le dernier coup"),
        ]
    }
}
