//! The rules by which frames are paced, each shown with made-up frames.

mod against_a_table;

use bayou_club::internal::Effect::{Log, Prompt, Restore, Send, SetTimer, Show};
use bayou_club::internal::PlaybackInput as In;
use bayou_club::internal::Timer::{Guard, Hold};
use bayou_club::internal::war::{Event, Move, War};
use bayou_club::internal::*;

use crate::support::Room;

/// How long a frame with an event is held at normal speed. One without needs no time.
const HOLD: u32 = 1000;

fn frame(seq: u32, next: Next) -> Frame<War> {
    let mut frame = Frame { seq, event: Some(Event::Tied), ..Room::open("").latest().clone() };
    frame.status.next = next;
    frame
}

fn arrival(seq: u32, next: Next) -> In<War> {
    In::Update(Update::Frame(frame(seq, next)))
}

fn opened(frames: Vec<Frame<War>>) -> In<War> {
    In::Update(Update::Opened { seating: Seating::default(), options: TableOptions::default(), frames })
}

fn seen(seq: u32) -> Effect<War> {
    Send(Command::Seen { seq })
}

fn flip(seq: u32) -> Effect<War> {
    Send(Command::Move { seq, choice: Move::Flip })
}

fn at(speed: Speed) -> Playback<War> {
    Playback::new(|frame| if frame.event.is_some() { HOLD } else { 0 }, |_| NewControls::None, speed)
}

/// Frame 1 is having its time on show.
fn holding(next: Next) -> Playback<War> {
    let mut playback = at(Speed::Normal);
    playback.handle(arrival(1, next));
    playback
}

/// Frame 0 is on show, and waits for the player.
fn waiting(speed: Speed) -> Playback<War> {
    let mut playback = at(speed);
    playback.handle(opened(vec![frame(0, Next::You)]));
    playback
}

#[test]
fn a_frame_is_held_before_the_table_is_told_that_it_has_been_seen() {
    let mut playback = at(Speed::Normal);
    assert_eq!(playback.handle(arrival(1, Next::Step)), [Show(frame(1, Next::Step)), SetTimer(Hold, HOLD)]);
    assert_eq!(playback.handle(In::Tick(Hold)), [seen(1)]);
}

#[test]
fn speed_changes_only_the_hold_and_instant_has_none() {
    let ends = [SetTimer(Hold, 1600), SetTimer(Hold, 1000), SetTimer(Hold, 500), seen(1)];
    for (speed, end) in Speed::ALL.into_iter().zip(ends) {
        let mut playback = at(Speed::Normal);
        assert_eq!(playback.handle(In::Speed(speed)), []);
        assert_eq!(playback.handle(arrival(1, Next::Step)), [Show(frame(1, Next::Step)), end]);
    }
}

#[test]
fn a_bot_takes_from_half_a_second_to_0_8_unevenly() {
    let time = |seq| {
        let eventless = Frame { event: None, ..frame(seq, Next::Bot) };
        match at(Speed::Normal).handle(In::Update(Update::Frame(eventless)))[..] {
            [Show(_), SetTimer(Hold, millis)] => millis,
            ref effects => panic!("{effects:?}"),
        }
    };
    let times: Vec<u32> = (0..100).map(time).collect();
    assert!(times.iter().all(|time| (500..=800).contains(time)));
    assert!(times.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_bot_thinks_during_a_hold_and_not_after_it() {
    assert_eq!(at(Speed::Normal).handle(arrival(1, Next::Bot))[1..], [SetTimer(Hold, HOLD)]);
    assert_eq!(holding(Next::Bot).handle(In::Tick(Hold)), [seen(1)]);
}

#[test]
fn the_player_may_act_only_once_the_frame_that_asks_has_had_its_time() {
    let mut playback = holding(Next::You);
    assert!(!playback.may_act());
    assert_eq!(playback.handle(In::Move(Move::Flip)), []);
    assert_eq!(playback.handle(In::Tick(Hold)), [Prompt]);
    assert!(playback.may_act());
}

#[test]
fn while_another_person_is_to_act_nothing_is_sent_or_taken() {
    let mut playback = holding(Next::OtherPerson);
    assert_eq!(playback.handle(In::Tick(Hold)), []);
    assert_eq!(playback.handle(In::Move(Move::Flip)), []);
}

#[test]
fn a_move_names_the_frame_on_show_and_its_answer_is_shown_at_once() {
    let mut playback = waiting(Speed::Normal);
    assert_eq!(playback.handle(In::Move(Move::Flip)), [SetTimer(Guard, 350), flip(0)]);
    assert_eq!(playback.handle(arrival(1, Next::Step))[0], Show(frame(1, Next::Step)));
}

#[test]
fn no_second_move_is_taken_while_the_first_is_unanswered() {
    let mut playback = waiting(Speed::Normal);
    playback.handle(In::Move(Move::Flip));
    for input in [In::Tick(Hold), In::Tick(Guard), In::Move(Move::Flip)] {
        assert_eq!(playback.handle(input), []);
    }
}

#[test]
fn a_double_tap_does_not_answer_the_next_question() {
    let mut playback = waiting(Speed::Fast);
    for input in [In::Move(Move::Flip), arrival(1, Next::You), In::Tick(Hold)] {
        playback.handle(input);
    }
    assert!(playback.is_guarded() && !playback.may_act());
    assert_eq!(playback.handle(In::Move(Move::Flip)), []);
    playback.handle(In::Tick(Guard));
    assert_eq!(playback.handle(In::Move(Move::Flip)).pop(), Some(flip(1)));
}

#[test]
fn new_controls_are_guarded_from_when_they_appear_at_every_speed_but_instant() {
    for speed in Speed::ALL {
        let mut playback = Playback::<War>::new(|_| 200, |_| NewControls::AtOnce { guard: 650 }, speed);
        let effects = playback.handle(arrival(1, Next::You));
        assert_eq!(effects.contains(&SetTimer(Guard, 650)), speed != Speed::Instant);
        playback.handle(In::Tick(Hold));
        assert_eq!(playback.may_act(), speed == Speed::Instant);
        playback.handle(In::Tick(Guard));
        assert!(playback.may_act());
    }
}

#[test]
fn controls_that_appear_after_the_hold_are_guarded_from_then_but_not_after_a_reload() {
    let start = || Playback::<War>::new(|_| HOLD, |_| NewControls::AfterHold { guard: 350 }, Speed::Normal);
    let mut playback = start();
    assert_eq!(playback.handle(arrival(1, Next::You))[1..], [SetTimer(Hold, HOLD)]);
    assert_eq!(playback.handle(In::Tick(Hold)), [SetTimer(Guard, 350), Prompt]);
    assert!(playback.awaits_player() && !playback.may_act());

    let mut reloaded = start();
    reloaded.handle(opened(vec![frame(1, Next::You)]));
    assert!(reloaded.may_act());
}

#[test]
fn at_instant_speed_there_is_no_guard() {
    let mut playback = waiting(Speed::Instant);
    assert_eq!(playback.handle(In::Move(Move::Flip)), [flip(0)]);
    assert_eq!(playback.handle(arrival(1, Next::You)), [Show(frame(1, Next::You)), Prompt]);
    assert!(playback.may_act());
}

#[test]
fn a_pause_stops_the_table_which_goes_on_half_a_second_after_it() {
    for pause in [Pause::Table, Pause::Everything] {
        let mut playback = holding(Next::Step);
        playback.handle(In::Pause(pause));
        assert_eq!(playback.handle(In::Tick(Hold)), []);
        assert_eq!(playback.handle(In::Pause(Pause::None)), [SetTimer(Hold, 500)]);
        assert_eq!(playback.handle(In::Tick(Hold)), [seen(1)]);
    }
}

#[test]
fn a_pause_that_ends_within_a_hold_leaves_it_alone() {
    let mut playback = holding(Next::Step);
    playback.handle(In::Pause(Pause::Table));
    assert_eq!(playback.handle(In::Pause(Pause::None)), []);
    assert_eq!(playback.handle(In::Tick(Hold)), [seen(1)]);
}

#[test]
fn only_a_pause_of_everything_stops_the_player() {
    let mut playback = waiting(Speed::Normal);
    for (pause, may_act) in [(Pause::Table, true), (Pause::Everything, false), (Pause::None, true)] {
        playback.handle(In::Pause(pause));
        assert_eq!(playback.may_act(), may_act);
    }
}

#[test]
fn with_friends_the_moves_that_a_pause_gives_back_ignore_a_double_tap() {
    let mut playback = waiting(Speed::Normal).keeping_up();
    playback.handle(In::Pause(Pause::Everything));
    assert_eq!(playback.handle(In::Pause(Pause::None)), [SetTimer(Guard, 350)]);
    assert_eq!(playback.handle(In::Move(Move::Flip)), []);
    playback.handle(In::Tick(Guard));
    assert!(playback.may_act());
}

#[test]
fn a_skip_logs_every_frame_not_yet_shown_and_shows_only_the_last() {
    let mut playback = holding(Next::Step);
    playback.handle(arrival(2, Next::Step));
    assert_eq!(playback.handle(In::Command(Command::Skip)), [SetTimer(Guard, 350), Send(Command::Skip)]);
    let (skipped, last) = (frame(3, Next::Bot), frame(4, Next::You));
    assert_eq!(
        playback.handle(In::Update(Update::Skipped(vec![skipped.clone(), last.clone()]))),
        [SetTimer(Guard, 350), Log(frame(2, Next::Step)), Log(skipped), Show(last), SetTimer(Hold, HOLD)]
    );
}

#[test]
fn a_skip_with_nothing_to_skip_gives_the_turn_back() {
    let mut playback = waiting(Speed::Instant);
    playback.handle(In::Command(Command::Skip));
    assert!(!playback.may_act());
    assert_eq!(playback.handle(In::Update(Update::Skipped(Vec::new()))), [Prompt]);
}

#[test]
fn a_rejected_move_gives_the_turn_back() {
    let mut playback = waiting(Speed::Instant);
    playback.handle(In::Move(Move::Flip));
    assert_eq!(playback.handle(In::Update(Update::Rejected(Rejection::NotAgreed))), [Prompt]);
    assert!(playback.may_act());
}

#[test]
fn play_goes_on_after_a_rejected_command() {
    let mut playback = holding(Next::Step);
    playback.handle(In::Command(Command::NewDeal));
    assert_eq!(playback.handle(In::Update(Update::Rejected(Rejection::NotAlone))), [seen(1)]);
}

#[test]
fn frames_that_arrive_early_wait_their_turn_and_only_the_last_prompts() {
    let mut playback = holding(Next::You);
    assert_eq!([arrival(2, Next::Step), arrival(3, Next::You)].map(|input| playback.handle(input)), [[], []]);
    for queued in [frame(2, Next::Step), frame(3, Next::You)] {
        assert_eq!(playback.handle(In::Tick(Hold)), [Show(queued), SetTimer(Hold, HOLD)]);
    }
    assert_eq!(playback.handle(In::Tick(Hold)), [Prompt]);
}

#[test]
fn an_opened_table_drops_queued_frames_and_is_restored_without_animation() {
    for (next, end) in [(Next::You, Prompt), (Next::Bot, SetTimer(Hold, 500))] {
        let mut playback = holding(Next::Step);
        playback.handle(arrival(2, Next::Step));
        let (earlier, latest) = (frame(3, Next::Step), frame(4, next));
        let effects = playback.handle(opened(vec![earlier.clone(), latest.clone()]));
        assert_eq!(effects, [Log(earlier), Restore(latest), end]);
    }
}

#[test]
fn autoplay_moves_after_time_to_read_and_even_at_instant_speed_lets_the_page_paint() {
    for (speed, delay) in [(Speed::Normal, 750), (Speed::Instant, 1)] {
        let mut playback = waiting(speed);
        assert_eq!(playback.handle(In::Autoplay(Some(|_| Some(Move::Flip)))), [SetTimer(Hold, delay)]);
        assert!(!playback.may_act());
        assert_eq!(playback.handle(In::Tick(Hold)), [flip(0)]);
    }
}

#[test]
fn autoplay_ends_when_it_has_no_move_or_is_switched_off() {
    for last_word in [In::Autoplay(Some(|_| None)), In::Autoplay(None)] {
        let mut playback = waiting(Speed::Normal);
        playback.handle(In::Autoplay(Some(|_| Some(Move::Flip))));
        playback.handle(last_word);
        assert_eq!(playback.handle(In::Tick(Hold)), [Prompt]);
        assert!(!playback.is_autoplaying() && playback.may_act());
    }
}

#[test]
fn autoplay_waits_out_a_pause() {
    let mut playback = waiting(Speed::Normal);
    playback.handle(In::Autoplay(Some(|_| Some(Move::Flip))));
    playback.handle(In::Pause(Pause::Table));
    assert_eq!(playback.handle(In::Tick(Hold)), []);
    playback.handle(In::Pause(Pause::None));
    assert_eq!(playback.handle(In::Tick(Hold)), [flip(0)]);
}

#[test]
fn a_stale_tick_does_nothing() {
    let mut answered = holding(Next::Step);
    answered.handle(In::Tick(Hold));
    let mut interrupted = holding(Next::Step);
    interrupted.handle(In::Command(Command::Skip));
    for mut playback in [at(Speed::Normal), waiting(Speed::Normal), answered, interrupted] {
        assert_eq!(playback.handle(In::Tick(Hold)), []);
    }
}
