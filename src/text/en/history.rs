use super::club::state;
use super::figures::{net, percent};
use super::grammar::{count, join};
use crate::records::BackupContents;
use crate::table::Count;
use crate::text::history::{Charted, HistoryText, ReplayText, Statistic, StatisticRow};
use crate::text::{English, Text, Wording};

impl Wording<English> for HistoryText<'_> {
    fn word(self, text: Text) -> String {
        use HistoryText::*;
        let not_imported =
            |reason: &str| format!("That file cannot be imported. {reason} Nothing has changed.");
        match self {
            Show => "Show".into(),
            Hands => "Hands".into(),
            ThisDeal => "This deal".into(),
            Statistics => "Statistics".into(),
            Report => "Report".into(),
            Backup => "Backup".into(),
            PlayDaily => "Play today’s daily table".into(),
            NoHandsYet => "Your last 200 hands are kept here, to replay, review and share.".into(),
            HandHeading(number, at) => format!("Hand {number}\n{} {}", text.formatter.day(at), text.formatter.time(at)),
            UnreadableHand(reason) => format!("This hand cannot be opened. {reason}"),
            First => "First".into(),
            Back => "Back".into(),
            Next => "Next".into(),
            Last => "Last".into(),
            Page { first, last, total } => format!("{first}–{last} of {total}"),
            BeforeTheDeal => "Each hand’s deck comes from a secret key of its own. Once you are dealt in, its fingerprint is shown here, and after the hand the key and the whole deck.".into(),
            DuringTheHand => "A secret key fixed the whole deck before this hand began. This is the key’s SHA-256 fingerprint. When the hand is over, the key and the deck are shown here.".into(),
            WithFriends => "A secret key fixed the whole deck before this hand began. This is the key’s SHA-256 fingerprint. The key would show everyone’s cards, so it is given only after the game, and only if the host chose that.".into(),
            Fingerprint => "Fingerprint".into(),
            Key => "Key".into(),
            Deck => "Deck, from the top".into(),
            PlayThisDeal => "Play this deal".into(),
            LinkExplained => "This link gives a friend the same cards and seats.".into(),
            LinkToThisDeal => "Link to this deal".into(),
            CodeExplained => "This code gives a friend the same cards and seats. They paste it into their own copy of the club, under History and This deal.".into(),
            CodeForThisDeal => "Code for this deal".into(),
            FriendsDeal => "Play a friend’s deal".into(),
            PasteCode => "Paste a code or a link".into(),
            OpenCode => "Open".into(),
            PlayItMyself => "Play it myself".into(),
            CheckIt => "Check it".into(),
            CheckExplained => "The fingerprint is the SHA-256 of the key, and the key shuffles to this deck.".into(),
            BrowserHolds(present) => {
                format!("This browser holds {}. A backup carries that to another, in one file. Seats at friends’ tables stay here.", contents(present))
            }
            MayBeDeleted => "The club asks the browser to keep it, but a browser may still delete it. Safari does so after seven days without a visit, and when it quits if the game is inside another site. Only a backup is sure to last.".into(),
            ExportEverything => "Export everything".into(),
            ImportBackup => "Import a backup".into(),
            ImportTitle => "Import this backup?".into(),
            ImportWarning { offered, present } => {
                format!("It has {}. That replaces everything here: {}.", contents(offered), contents(present))
            }
            KeepWhatIHave => "Keep what I have".into(),
            ReplaceItAll => "Replace it all".into(),
            Imported => "The backup has been imported.".into(),
            BackupUnread(error) => not_imported(text.say(error)),
            BackupUnreadable(error) => not_imported(&text.say(error)),
            BackupNotStored(error) => {
                format!("The backup cannot be imported, because storage is {}. Nothing has changed.", state(error))
            }
            HostsProgressUnreadable(error) => format!("The progress that this site kept cannot be opened. {}", text.say(error)),
            UnreadableStatistics(error) => {
                format!("Your statistics cannot be opened. {} They will be kept, unchanged.", text.say(error))
            }
            ChartToCome(charted) => format!("{} will be charted here as you play.", chart_name(charted)),
            ChartCaption(charted) => format!("{}, over time", chart_name(charted)),
            ChartSummary { charted, game, low, high, latest } => {
                let [low, high, latest] = [low, high, latest].map(|point| net(text, game, point));
                format!("{} over time: from {low} to {high}, and now {latest}", chart_name(charted))
            }
        }
    }
}

fn chart_name(charted: Charted) -> &'static str {
    match charted {
        Charted::Chips => "Chips won",
        Charted::Games => "Games won less games lost",
    }
}

fn contents(BackupContents { tables, hands, games_with_statistics, settings }: BackupContents) -> String {
    let counted = [(tables, "table"), (hands, "past hand"), (settings, "setting")];
    let mut parts: Vec<String> = counted
        .into_iter()
        .filter(|&(number, _)| number > 0)
        .map(|(number, noun)| count(number, noun))
        .collect();
    if games_with_statistics > 0 {
        parts.push(format!("statistics for {}", count(games_with_statistics, "game")));
    }
    if parts.is_empty() { "nothing".into() } else { join(&parts, "and") }
}

impl Wording<English> for StatisticRow<'_> {
    fn word(self, text: Text) -> (&'static str, String) {
        let StatisticRow(statistic, game, stats) = self;
        let number = |count: Count| stats.get(count).to_string();
        let rate = |count: Count, out_of: Count| stats.rate(count, out_of).map_or("—".into(), percent);
        let both = |count: Count, out_of: Count| format!("{} ({})", number(count), rate(count, out_of));
        match statistic {
            Statistic::Hands => ("Hands", number(Count::Played)),
            Statistic::HandsWon => ("Hands won", both(Count::Won, Count::Played)),
            Statistic::Games => ("Games", number(Count::Played)),
            Statistic::GamesWon => ("Games won", both(Count::Won, Count::Played)),
            Statistic::ChipsWon => ("Chips won", net(text, game, stats.get(Count::Net))),
            Statistic::LongestWar => {
                let ties = stats.get(Count::LongestWar);
                ("Longest war", if ties > 0 { count(ties as usize, "tie") } else { "—".into() })
            }
            Statistic::StayRate => ("Stay rate", rate(Count::Entered, Count::Played)),
            Statistic::Bourres => ("Bourrés", number(Count::Bourred)),
            Statistic::ShowdownsWon => ("Showdowns won", both(Count::ShowdownsWon, Count::Showdowns)),
            Statistic::BigBlindsPer100 => {
                let rate = stats.rate(Count::HundredthsOfBigBlinds, Count::Played);
                (
                    "Big blinds per 100 hands (bb/100)",
                    rate.map_or("—".into(), |rate| net(text, game, rate.round() as i64)),
                )
            }
            Statistic::Vpip => ("Paid to see the flop (VPIP)", rate(Count::Entered, Count::Played)),
            Statistic::Aggression => {
                let factor = stats.rate(Count::BetsAfterTheFlop, Count::CallsAfterTheFlop);
                let tenths = factor.map(|factor| (factor * 10.0 + 0.5) as u32);
                let value = tenths.map_or("—".into(), |tenths| format!("{}.{}", tenths / 10, tenths % 10));
                ("Bets per call after the flop", value)
            }
            Statistic::Pfr => {
                ("Raised before the flop (PFR)", rate(Count::RaisedBeforeTheFlop, Count::Played))
            }
        }
    }
}

impl Wording<English> for ReplayText {
    fn word(self, _: Text) -> String {
        match self {
            ReplayText::Replay => "Replay",
            ReplayText::AllCards => "All cards",
            ReplayText::Share => "Share",
            ReplayText::StepOfTheHand => "Step of the hand",
            ReplayText::Play => "Play",
            ReplayText::Pause => "Pause",
            ReplayText::Forward => "Forward",
            ReplayText::NextTip => "Next tip",
            ReplayText::CoachIsLooking => "The coach is looking it over…",
            ReplayText::Verdict(0) => "The coach would have played this hand as you did.",
            ReplayText::Verdict(tips) => return format!("The coach differs on {}.", count(tips, "decision")),
        }
        .into()
    }
}
