use super::errors::invalid_table;
use super::figures::chips;
use super::grammar::{count, does};
use crate::table::friends::{Denial, Emote, Goodbye, Said, Terms};
use crate::table::{Character, Occupant};
use crate::text::friends::FriendsText;
use crate::text::holdem::HoldemText;
use crate::text::{ClubText, English, Text, Wording};

impl Wording<English> for FriendsText<'_> {
    fn word(self, text: Text) -> String {
        use FriendsText as T;
        match self {
            T::Pitch => "Open a table and send the link. Nobody needs an account.",
            T::OpenATable => "Open a table",
            T::Opening => "Opening…",
            T::NoAnswer => "The server did not answer. Check your connection, and try again.",
            T::Game => "Game",
            T::EmptySeats => "Computer players",
            T::NoBots => "None",
            T::TurnClock => "Turn clock",
            T::Seconds(seconds) => return count(seconds as usize, "second"),
            T::AllowRebuys => "Allow rebuys",
            T::AllowHints => "Allow hints",
            T::ShowKeys => "Show the keys afterwards",
            T::ShowKeysExplained => "The keys prove that each shuffle was fair. They also give away every folded card.",
            T::HaveACode => "Have a code?",
            T::Code => "Table code",
            T::Join => "Join",
            T::BackTo(Some(game), code) => return format!("{} · {code}", text.say(ClubText::ShortTitle(game))),
            T::BackTo(None, code) => code,

            T::Connecting => "Finding the table…",
            T::Reconnecting => "The connection is lost. Trying again…",
            T::Goodbye(reason) => return goodbye(text, reason),
            T::Denial(denial) => return self::denial(denial),
            T::SeatLinkSpent => "That link to a seat has been used already. Take a new one from the device that has the seat.".into(),
            T::NotOnOffer(game) => {
                return format!("This table plays {}, which this site does not offer.", text.say(ClubText::Title(game)));
            }
            T::PlayHere => "Play here",

            T::Invite => "Invite your friends",
            T::InviteLink => "Invitation link",
            T::QrCode => "The link as a QR code",
            T::TableCode => "Or tell them the code",
            T::OnlyThisComputer => {
                "This link works only on this computer. For others to join, start the server with --bind and open the address that it prints."
            }
            T::Rules => "The game",
            T::HoldemGame(config) => {
                let (stakes, stack) = (config.stakes, chips(text, config.starting_stack));
                let blinds = text.say(HoldemText::BlindSizes(stakes.small_blind, stakes.big_blind));
                let ante = if stakes.ante.is_zero() { String::new() } else { format!(", ante {}", chips(text, stakes.ante)) };
                return format!("{}, with {stack} chips each. Blinds {blinds}{ante}.", text.say(HoldemText::FormatName(config.format)));
            }
            T::Terms(terms, has_rebuys) => return self::terms(terms, has_rebuys),
            T::Seats(people, seats) => return format!("Friends here: {people} of {seats}"),
            T::Watchers(watchers) => return format!("{watchers} watching"),
            T::FreeSeats(free, terms) => {
                let bots = if terms.bots.is_some() { ", which the computer will fill" } else { "" };
                return format!("{}{bots}", count(free, "free seat"));
            }
            T::Host => "host",
            T::You => "you",
            T::Away => "away",
            T::SittingOut => "sitting out",
            T::OutOfChips => "out of chips",
            T::NextHand => "in next hand",
            T::Occupant(Occupant::Person(person)) => person.name.as_deref().unwrap_or_default(),
            T::Occupant(Occupant::Bot { character, .. }) => character.map_or("Computer", Character::name),
            T::Occupant(Occupant::Nobody) => "Empty seat",

            T::TakeASeat => "Take a seat",
            T::AnyPortrait => "Any",
            T::Sit => "Sit down",
            T::JustWatch => "Just watch",
            T::Start => "Start the game",
            T::WaitingForHost(host) => return format!("Waiting for {host} to start the game."),
            T::Pause => "Pause",
            T::Resume => "Resume",
            T::Lock => "Lock the table",
            T::Remove => "Remove",
            T::RemoveWho(name) => return format!("Remove {name}"),
            T::RemoveWarning => "Their result stays in the standings. They can come back, unless you lock the table.",
            T::EndGame => "End the game",
            T::EndGameTitle => "End the game for everyone?",
            T::EndGameWarning => "Play stops after the hand that is being played, which counts.",
            T::LastHand => "The host is ending the game. This is the last hand.",
            T::CallOff => "Call off this hand",
            T::CallOffTitle => "Call off this hand?",
            T::CallOffWarning => "The game ends now, and this hand’s bets go back. Everyone is told that you called it off.",
            T::CalledOff(hand) => return format!("The host called off hand {hand}, and its bets went back."),
            T::WaitForBlind => "Wait for the big blind",
            T::WaitForBlindExplained => "If you miss a big blind while sitting out, you pay one on your return, or else wait until it comes round.",
            T::KeptOut => "You are dealt in when the blinds allow.",
            T::Leaving => "You will leave as soon as the table answers.",
            T::NotSent => "That was not sent, because the connection was lost.",
            T::SitOut => "Sit out",
            T::ComeBack => "I’m back",
            T::Rebuy => "Rebuy",
            T::TopUp => "Top up",
            T::ToppingUp => "Topping up",
            T::Leave => "Leave the table",
            T::LeaveTitle => "Leave the game?",
            T::LeaveWarning => "You give up your seat, and any hand that you are in. Your result stays in the standings.",
            T::MoveSeat => "Move to another device",
            T::MoveSeatExplained => "Open this on your other device. It works once, for whoever opens it, so show it to nobody.",
            T::SeatLink => "Link to your seat",

            T::Paused => "The host has paused the game.",
            T::LacksPlayers => "Waiting for more players.",
            T::Watching => "You are watching.",
            T::SeatComing => "You are in from the next hand.",
            T::YouSitOut => "You are sitting out.",
            T::YouAreOutOfChips => "You are out of chips.",
            T::ChipsComing => "Your chips come with the next hand.",
            T::TimedOut(seat) => return format!("{} out of time", does(text, seat, "run")),
            T::NewHost(name) => return format!("{name} is now the host."),
            T::Left(name) => return format!("{name} has left the table."),
            T::YourTurn(title) => return format!("● Your turn · {title}"),
            T::SecondsLeft(seconds) => return format!("{} left", count(seconds as usize, "second")),

            T::Chat => "Chat",
            T::Unread(0) => "Chat",
            T::Unread(lines) => return format!("Chat, {lines} unread"),
            T::Message => "Message",
            T::Send => "Send",
            T::MuteChat => "Mute everyone",
            T::Mute(name) => return format!("Mute {name}"),
            T::NothingSaid => "What is said from now on shows here.",
            T::Emote(Emote::Hello) => "Bonjour!",
            T::Emote(Emote::NiceHand) => "Nice hand!",
            T::Emote(Emote::Ouch) => "Oh, mais non!",
            T::Emote(Emote::Laugh) => "Ha ha!",
            T::Emote(Emote::Thinking) => "Hmm…",
            T::Emote(Emote::GoodGame) => "Good game!",
            T::Says(name, words) => return format!("{name}: {words}"),

            T::GameOver => "That’s the game",
            T::HandsPlayed(hands) => return count(hands as usize, "hand"),
            T::Cards(cards) => return count(cards as usize, "card"),
            T::PlayAgain => "Play again",
            T::Keys => "The keys",
            T::KeysExplained => "Each key shuffled one hand. Its SHA-256 is the fingerprint that was shown during that hand.",
            T::KeyOfHand(hand) => return format!("Hand {hand}"),
        }
        .into()
    }
}

fn terms(terms: Terms, has_rebuys: bool) -> String {
    let rebuys = match (has_rebuys, terms.allows_rebuys) {
        (false, _) => "",
        (_, true) => " Rebuys are allowed.",
        (_, false) => " There are no rebuys.",
    };
    let hints = if terms.allows_hints { "allowed" } else { "off" };
    let keys = if terms.shows_keys {
        "After the game, everyone gets the keys, which show every folded card."
    } else {
        "Folded cards are never shown."
    };
    format!(
        "A turn lasts {}.{rebuys} Hints are {hints}. {keys}",
        count(terms.turn_seconds as usize, "second")
    )
}

fn goodbye(text: Text, reason: &Goodbye) -> String {
    match reason {
        Goodbye::OtherVersion => "This page and the server are of different versions. Reload to go on.",
        Goodbye::Unreadable(cause) => return format!("The server could not read a message. {cause}"),
        Goodbye::TooLarge { most_bytes } => {
            return format!(
                "A message was over the server’s limit of {} bytes.",
                text.formatter.number(*most_bytes as u64)
            );
        }
        Goodbye::TooFast => "This page sent too much too fast. Trying again…",
        Goodbye::NoSuchTable => {
            "No table has this code. Check the link: a table is cleared away after 30 days without a visit."
        }
        Goodbye::TooManyTries => {
            "Too many wrong codes have come from your address. Wait a minute, and try again."
        }
        Goodbye::TooManyTables => "Too many tables have been opened from your address. Try again in an hour.",
        Goodbye::TooManyConnections => "Too many pages are connected from your address.",
        Goodbye::TooManyWatchers => "This table is full, and has no room for anyone else to watch.",
        Goodbye::Denied(cause) => return denial(*cause),
        Goodbye::Removed => "The host has removed you from the table.",
        Goodbye::SeatMoved => "Your seat is now open in another tab, or on another device.",
        Goodbye::TokenRetired => {
            "Your seat has moved to where its link was opened. A new link from there can bring it back."
        }
        Goodbye::CannotSave => "The server cannot write to its disk, so that was not done. Trying again…",
        Goodbye::Fault => "The server had a fault at this table. Trying again…",
    }
    .into()
}

fn denial(denial: Denial) -> String {
    match denial {
        Denial::NotTheHost => "Only the host can do that.",
        Denial::NotSeated => "Take a seat first.",
        Denial::NotNow => "That cannot be done now.",
        Denial::Locked => "The host has locked this table.",
        Denial::Full => "Every seat is taken.",
        Denial::UnderWay => "Nobody can join this game once it has started.",
        Denial::NoName => "Give a name, so that the others know you.",
        Denial::NameTooLong { most } => {
            return format!("A name can have at most {}.", count(most, "character"));
        }
        Denial::NameTaken => "Someone at this table has that name, or one very like it. Choose another.",
        Denial::TooFewPlayers => "It takes two to play. Wait for a friend to sit down.",
        Denial::NoRebuys => "This table has no rebuys.",
        Denial::TooLateToCallOff => "It is too late to call off this hand.",
        Denial::ChatTooLong => return format!("A message can have at most {} characters.", Said::LONGEST),
        Denial::ChatTooFast => "Slow down, cher. Wait a moment before you say more.",
        Denial::TurnClock => {
            let (least, most) = Terms::TURN_SECONDS.into_inner();
            return format!("A turn must last from {least} to {most} seconds.");
        }
        Denial::InvalidTable(cause) => return format!("No table was opened: {}.", invalid_table(cause)),
    }
    .into()
}
