use bayou_club::internal::*;

use crate::support::{Memory, Room, for_all_damage, say};

const BACKUP_1: &str = include_str!("../fixtures/backup-1.json");
const ONE_OF_EACH: BackupContents =
    BackupContents { tables: 1, hands: 1, games_with_statistics: 1, settings: 1 };

fn read(text: &str) -> Result<Backup, SaveError> {
    block_on(Backup::read(text.into()))
}

fn holding(entries: &[(&str, &str)], room: usize) -> Memory {
    Memory { entries: entries.iter().map(|&(key, value)| (key.into(), value.into())).collect(), room }
}

#[test]
fn a_backup_replaces_everything_but_the_claims_of_tabs() {
    let source = holding(
        &[
            ("bourre", "a \"table\" ♥"),
            ("bourre:tab", "theirs"),
            ("hand:bourre:7", "a hand"),
            ("war:stats", "1"),
            ("setting:sound", "off"),
        ],
        99,
    );
    let backup = read(&Backup::of(&source).write()).unwrap();
    assert_eq!(backup.contents(), ONE_OF_EACH);
    let mut target = holding(&[("holdem", "old"), ("bourre:tab", "ours")], 99);
    backup.restore(&mut target).unwrap();
    assert_eq!(target.entries.remove("bourre:tab").as_deref(), Some("ours"));
    assert_eq!(Backup::of(&target), Backup::of(&source));
}

#[test]
fn a_backup_that_does_not_fit_changes_nothing() {
    let backup = read(BACKUP_1).unwrap();
    for room in (20..BACKUP_1.len() / 2).step_by(50) {
        let mut store = holding(&[("bourre", "my table"), ("war:stats", "my stats")], room);
        let before = store.clone();
        assert_eq!((backup.restore(&mut store), store), (Err(StorageError::Full), before));
    }
}

#[test]
fn a_backup_of_format_1_opens_and_a_damaged_one_is_refused_whole() {
    let (backup, mut store) = (read(BACKUP_1).unwrap(), Memory::with_room(usize::MAX));
    backup.restore(&mut store).unwrap();
    assert_eq!(backup.contents(), ONE_OF_EACH);
    assert!(Room::<war::War>::restore(&store.read("war").unwrap()).is_ok());
    for_all_damage(BACKUP_1.trim_end(), 5000, |altered| {
        assert!(read(altered).ok().is_none_or(|read| read == backup), "{altered}");
    });
}

#[test]
fn a_refusal_names_its_cause() {
    let refusal = |text: &str| say(&read(text).unwrap_err());
    assert_eq!(refusal("variant = 'NT'"), "It is not one of the club’s backups.");
    assert_eq!(
        refusal(&BACKUP_1.replace("off", "on")),
        "It is damaged: it has been changed since it was exported."
    );
    assert!(refusal(&BACKUP_1.replacen("\"format\":1", "\"format\":3", 1)).contains("newer version"));
    assert!(refusal(&BACKUP_1[..200]).contains("it stops short"));
}

#[test]
fn a_backup_with_more_entries_than_a_browser_could_have_gathered_is_refused_unchecked() {
    let entries = vec![r#"["",""]"#; 20_001].join(",");
    let text = format!(r#"{{"kind":"bayou-club-backup","format":1,"sha256":"","entries":[{entries}]}}"#);
    assert_eq!(say(&read(&text).unwrap_err()), "It holds far more than a browser can store.");
}

#[test]
fn an_exported_backup_has_no_seat_tokens_and_importing_one_keeps_the_seats_that_are_here() {
    let here = holding(&[("friends", include_str!("../fixtures/seats-1.json")), ("bourre", "a table")], 9999);
    let exported = Backup::of(&here).without_seats().write();
    assert!(exported.contains("a table") && !exported.contains("0123456789abcdef"));
    let mut after = here.clone();
    read(&exported).unwrap().restore(&mut after).unwrap();
    assert_eq!((seats::all(&after), seats::all(&here).is_empty()), (seats::all(&here), false));
}
