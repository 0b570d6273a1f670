use super::club::state;
use super::figures::{net, percent};
use super::grammar::{count, join};
use crate::records::BackupContents;
use crate::table::Count;
use crate::text::history::{Charted, HistoryText, ReplayText, Statistic, StatisticRow};
use crate::text::{French, Text, Wording};

impl Wording<French> for HistoryText<'_> {
    fn word(self, text: Text) -> String {
        use HistoryText::*;
        let not_imported =
            |reason: &str| format!("Ce fichier ne peut pas être importé. {reason} Rien n’a changé.");
        match self {
            Show => "Afficher".into(),
            Hands => "Mains".into(),
            ThisDeal => "Donne".into(),
            Statistics => "Chiffres".into(),
            Report => "Bilan".into(),
            Backup => "Sauvegarde".into(),
            PlayDaily => "Jouer la table du jour".into(),
            NoHandsYet => "Vos 200 dernières mains sont gardées ici, à revoir, étudier et partager.".into(),
            HandHeading(number, at) => format!("Main {number}\n{} {}", text.formatter.day(at), text.formatter.time(at)),
            UnreadableHand(reason) => format!("Cette main ne peut pas s’ouvrir. {reason}"),
            First => "Début".into(),
            Back => "Avant".into(),
            Next => "Après".into(),
            Last => "Fin".into(),
            Page { first, last, total } => format!("{first}–{last} sur {total}"),
            BeforeTheDeal => "Le paquet de chaque main vient d’une clé secrète. Dès la donne, son empreinte s’affiche ici ; après la main, la clé et tout le paquet.".into(),
            DuringTheHand => "Une clé secrète a fixé tout le paquet avant cette main. Voici son empreinte SHA-256. À la fin de la main, la clé et le paquet s’affichent ici.".into(),
            WithFriends => "Une clé secrète a fixé tout le paquet avant cette main. Voici son empreinte SHA-256. La clé révélerait toutes les cartes : elle n’est donnée qu’après la partie, si l’hôte l’a voulu.".into(),
            Fingerprint => "Empreinte".into(),
            Key => "Clé".into(),
            Deck => "Le paquet, depuis le dessus".into(),
            PlayThisDeal => "Jouer cette donne".into(),
            LinkExplained => "Ce lien donne à un ami les mêmes cartes et les mêmes places.".into(),
            LinkToThisDeal => "Lien vers cette donne".into(),
            CodeExplained => "Ce code donne à un ami les mêmes cartes et les mêmes places. Il se colle dans son propre club, sous Historique, puis Donne.".into(),
            CodeForThisDeal => "Code de cette donne".into(),
            FriendsDeal => "Jouer la donne d’un ami".into(),
            PasteCode => "Collez un code ou un lien".into(),
            OpenCode => "Ouvrir".into(),
            PlayItMyself => "La jouer moi-même".into(),
            CheckIt => "Vérifier".into(),
            CheckExplained => "L’empreinte est le SHA-256 de la clé, et la clé produit ce paquet.".into(),
            BrowserHolds(present) => {
                format!("Dans ce navigateur : {}. Une sauvegarde emporte cela ailleurs, en un fichier. Vos places entre amis restent ici.", contents(present))
            }
            MayBeDeleted => "Le club demande au navigateur de tout garder, mais il peut l’effacer. Safari le fait après sept jours sans visite, et à sa fermeture si le jeu est dans un autre site. Seule une sauvegarde dure à coup sûr.".into(),
            ExportEverything => "Tout exporter".into(),
            ImportBackup => "Importer une sauvegarde".into(),
            ImportTitle => "Importer cette sauvegarde ?".into(),
            ImportWarning { offered, present } => {
                format!("Son contenu : {}. Il remplace tout ce qui est ici : {}.", contents(offered), contents(present))
            }
            KeepWhatIHave => "Garder ce que j’ai".into(),
            ReplaceItAll => "Tout remplacer".into(),
            Imported => "La sauvegarde est importée.".into(),
            BackupUnread(error) => not_imported(text.say(error)),
            BackupUnreadable(error) => not_imported(&text.say(error)),
            BackupNotStored(error) => {
                format!("La sauvegarde ne peut pas être importée, car le stockage est {}. Rien n’a changé.", state(error))
            }
            HostsProgressUnreadable(error) => format!("La progression gardée par ce site ne s’ouvre pas. {}", text.say(error)),
            UnreadableStatistics(error) => {
                format!("Vos statistiques ne peuvent pas s’ouvrir. {} Elles restent intactes.", text.say(error))
            }
            ChartToCome(charted) => format!("{} : la courbe se dessinera ici.", chart_name(charted)),
            ChartCaption(charted) => format!("{}, au fil du temps", chart_name(charted)),
            ChartSummary { charted, game, low, high, latest } => {
                let [low, high, latest] = [low, high, latest].map(|point| net(text, game, point));
                format!("{} au fil du temps : de {low} à {high}, et maintenant {latest}", chart_name(charted))
            }
        }
    }
}

fn chart_name(charted: Charted) -> &'static str {
    match charted {
        Charted::Chips => "Gains",
        Charted::Games => "Victoires moins défaites",
    }
}

fn contents(BackupContents { tables, hands, games_with_statistics, settings }: BackupContents) -> String {
    let counted = [(tables, "table"), (hands, "main passée"), (settings, "réglage")];
    let mut parts: Vec<String> = counted
        .into_iter()
        .filter(|&(number, _)| number > 0)
        .map(|(number, noun)| count(number, noun))
        .collect();
    match games_with_statistics {
        0 => {}
        1 => parts.push("les statistiques d’un jeu".into()),
        games => parts.push(format!("les statistiques de {games} jeux")),
    }
    if parts.is_empty() { "rien".into() } else { join(&parts, "et") }
}

impl Wording<French> for StatisticRow<'_> {
    fn word(self, text: Text) -> (&'static str, String) {
        let StatisticRow(statistic, game, stats) = self;
        let number = |count: Count| stats.get(count).to_string();
        let rate = |count: Count, out_of: Count| stats.rate(count, out_of).map_or("—".into(), percent);
        let both = |count: Count, out_of: Count| format!("{} ({})", number(count), rate(count, out_of));
        match statistic {
            Statistic::Hands => ("Mains", number(Count::Played)),
            Statistic::HandsWon => ("Mains gagnées", both(Count::Won, Count::Played)),
            Statistic::Games => ("Parties", number(Count::Played)),
            Statistic::GamesWon => ("Parties gagnées", both(Count::Won, Count::Played)),
            Statistic::ChipsWon => ("Gains", net(text, game, stats.get(Count::Net))),
            Statistic::LongestWar => {
                let ties = stats.get(Count::LongestWar);
                ("Plus longue bataille", if ties > 0 { count(ties as usize, "égalité") } else { "—".into() })
            }
            Statistic::StayRate => ("Mains jouées", rate(Count::Entered, Count::Played)),
            Statistic::Bourres => ("Bourrés", number(Count::Bourred)),
            Statistic::ShowdownsWon => ("Abattages gagnés", both(Count::ShowdownsWon, Count::Showdowns)),
            Statistic::BigBlindsPer100 => {
                let rate = stats.rate(Count::HundredthsOfBigBlinds, Count::Played);
                (
                    "Grosses blindes pour 100 mains",
                    rate.map_or("—".into(), |rate| net(text, game, rate.round() as i64)),
                )
            }
            Statistic::Vpip => ("Paie pour voir le flop (VPIP)", rate(Count::Entered, Count::Played)),
            Statistic::Aggression => {
                let factor = stats.rate(Count::BetsAfterTheFlop, Count::CallsAfterTheFlop);
                let tenths = factor.map(|factor| (factor * 10.0 + 0.5) as u32);
                let value = tenths.map_or("—".into(), |tenths| format!("{},{}", tenths / 10, tenths % 10));
                ("Agressivité après le flop", value)
            }
            Statistic::Pfr => {
                ("Relance avant le flop (PFR)", rate(Count::RaisedBeforeTheFlop, Count::Played))
            }
        }
    }
}

impl Wording<French> for ReplayText {
    fn word(self, _: Text) -> String {
        match self {
            ReplayText::Replay => "Reprise",
            ReplayText::AllCards => "Tout voir",
            ReplayText::Share => "Lien",
            ReplayText::StepOfTheHand => "Étape de la main",
            ReplayText::Play => "Lire",
            ReplayText::Pause => "Pause",
            ReplayText::Forward => "Après",
            ReplayText::NextTip => "Conseil",
            ReplayText::CoachIsLooking => "Le coach regarde la main…",
            ReplayText::Verdict(0) => "Le coach aurait joué cette main comme vous.",
            ReplayText::Verdict(tips) => {
                return format!("Le coach n’est pas d’accord sur {}.", count(tips, "décision"));
            }
        }
        .into()
    }
}
