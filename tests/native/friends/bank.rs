//! The ledger, buying chips, and what the host may do about them.

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::holdem::Holdem;
use proptest::collection::vec;

use super::*;
use crate::support::for_all;

fn account<G: Hosted>(evening: &Evening<G>, name: &str) -> [u64; 3] {
    let Account { bought, holding, cashed_out } =
        row_of(&evening.pages[ANN].lobby.ledger, name).account.unwrap();
    [bought.0, holding.0, cashed_out.0]
}

fn ledger_of(rows: &[(&str, i64)]) -> Vec<Placing> {
    let row = |&(name, score): &(&str, i64)| Placing {
        occupant: Occupant::Person(Person { name: Some(name.into()), ..Person::default() }),
        place: 1,
        score,
        account: Some(Account {
            bought: Chips(100),
            holding: Chips(100u64.saturating_add_signed(score)),
            cashed_out: Chips(0),
        }),
    };
    rows.iter().map(row).collect()
}

#[test]
fn the_ledger_is_as_of_the_last_finished_hand_and_a_leaver_has_cashed_out() {
    let mut evening = Evening::<Holdem>::start("players=3", NO_BOTS, 3);
    let first = evening.next_asked();
    evening.make(first, "raise 300").unwrap();
    assert_eq!(account(&evening, &guest(first).name), [1000, 1000, 0]);
    evening.shove(&[]);
    let name = guest(first).name;
    assert_eq!(account(&evening, &name), [1000, 1015, 0]);
    evening.send(first, Request::Leave);
    evening.play_to_hand(2);
    assert_eq!(account(&evening, &name), [1000, 0, 1015]);
}

#[test]
fn transfers_clear_every_result_and_are_fewer_than_the_players() {
    for_all(500, vec(-2000..2000i64, 1..12), |mut nets| {
        nets.push(-nets.iter().sum::<i64>());
        let transfers = ledger::transfers(&ledger_of(&nets.iter().map(|&net| ("", net)).collect::<Vec<_>>()));
        assert!(transfers.len() < nets.len());
        for ledger::Transfer { from, to, chips } in transfers {
            assert!(chips > 0 && nets[from] < 0 && nets[to] > 0);
            (nets[from], nets[to]) = (nets[from] + chips as i64, nets[to] - chips as i64);
        }
        assert!(nets.iter().all(|&net| net == 0));
    });
}

#[test]
fn the_ledger_reads_as_text_and_in_its_csv_a_name_stays_text() {
    let rows = ledger_of(&[("Zoé, \"Z\"", 60), ("=1+1", -45), ("a;@b", -15), ("007", 0), ("May 5", 0)]);
    let text = ledger::as_text(Text::plain(), "Friday", GameId::Bourre, &rows[..3]);
    assert!(
        text.starts_with("Friday\nZoé, \"Z\": bought $100, holding $160, cashed out $0, net +$60\n"),
        "{text}"
    );
    assert!(text.ends_with("\n\n=1+1 pays Zoé, \"Z\" $45\na;@b pays Zoé, \"Z\" $15"), "{text}");
    let lines = [
        "\u{feff}\"Player\",\"Bought\",\"Holding\",\"Cashed out\",\"Net\",\"Pays\",\"To\",\"Chips\"",
        r#""Zoé, ""Z""",100,160,0,60,"'=1+1","Zoé, ""Z""",45"#,
        r#""'=1+1",100,55,0,-45,"a;'@b","Zoé, ""Z""",15"#,
        r#""a;'@b",100,85,0,-15,"","","""#,
        r#""'007",100,100,0,0,"","","""#,
        r#""'May 5",100,100,0,0,"","","""#,
    ];
    assert_eq!(ledger::as_csv(Text::plain(), &rows).lines().collect::<Vec<_>>(), lines);
}

#[test]
fn a_buy_in_must_be_within_the_hosts_range() {
    let mut evening = Evening::<Holdem>::gather("players=4", with_bank(Rebuys::Freely, Some([200, 800])), 2);
    evening.prefer(BEA, Preferences { buy_in: Some(Chips(300)), ..Preferences::default() });
    evening.send(ANN, Request::Start);
    evening.connect(CAL).unwrap();
    let sit = |chips| Request::Sit(Guest { buy_in: Some(Chips(chips)), ..guest(CAL) });
    assert_eq!(
        (evening.ask(CAL, sit(801)), evening.ask(CAL, sit(250))),
        (Err(Denial::Amount([Chips(200), Chips(800)])), Ok(()))
    );
    assert_eq!(
        evening.ask(BEA, Request::BuyChips(Some(Chips(501)))),
        Err(Denial::Amount([Chips(1), Chips(500)]))
    );
    evening.send(BEA, Request::BuyChips(Some(Chips(100))));
    evening.shove(&[]);
    evening.play_to_hand(2);
    assert_eq!(["Ann", "Bea", "Cal"].map(|name| account(&evening, name)[0]), [800, 400, 250]);
}

#[test]
fn a_rebuy_waits_for_the_hosts_approval_where_that_is_required() {
    let mut evening = Evening::<Holdem>::start("players=3", with_bank(Rebuys::OnApproval, None), 3);
    let loser = evening.bust_one_of(&[BEA, CAL]);
    let (name, id) = (guest(loser).name, evening.id(loser));
    for (is_allowed, bought) in [(false, 1000), (true, 2000)] {
        evening.send(loser, Request::BuyChips(None));
        evening.play_to_hand(evening.game().hand_number() + 1);
        evening.crash();
        assert_eq!(
            (account(&evening, &name)[0], evening.pages[loser].lobby.own().unwrap().purchase),
            (1000, Some((Chips(1000), true)))
        );
        evening.send(ANN, Request::AnswerRebuy(id, is_allowed));
        evening.play_to_hand(evening.game().hand_number() + 1);
        assert_eq!(account(&evening, &name)[0], bought);
        assert!(
            evening.pages[CAL].log().contains(&Happening::RebuyAnswered { who: name.clone(), is_allowed })
        );
    }
}

#[test]
fn a_top_up_that_the_hand_in_play_leaves_less_room_for_is_trimmed_and_says_so() {
    let mut evening = Evening::<Holdem>::start("players=2", NO_BOTS, 2);
    let short = evening.next_asked();
    evening.send(ANN, Request::Correct(evening.id(short), -100));
    evening.shove(&[]);
    evening.play_to_hand(2);
    assert_eq!(evening.ask(short, Request::BuyChips(Some(Chips(105)))), Ok(()));
    evening.shove(&[]);
    evening.play_to_hand(3);
    assert!(evening.pages[short].log().contains(&Happening::Bought(guest(short).name, Chips(100))));
    assert!(
        evening.pages[short]
            .news
            .contains(&News::Denied(Denial::TopUpTrimmed { bought: Chips(100), most: Chips(1000) }))
    );
}

#[test]
fn no_chips_are_promised_in_the_last_hand() {
    let mut evening = Evening::<Holdem>::start("players=2", NO_BOTS, 2);
    let short = evening.next_asked();
    evening.shove(&[]);
    evening.play_to_hand(2);
    assert_eq!(evening.ask(short, Request::BuyChips(None)), Ok(()));
    evening.send(ANN, Request::End);
    let own = evening.pages[short].lobby.own().unwrap();
    assert_eq!((own.purchase, own.may_buy), (None, None));
    assert_eq!(evening.ask(short, Request::BuyChips(None)), Err(Denial::NotNow));
}

#[test]
fn a_top_up_at_the_limit_is_refused_by_name_even_if_the_hand_in_play_takes_it_there() {
    let mut evening = Evening::<Holdem>::start("players=2", NO_BOTS, 2);
    let at_limit = Denial::StackAtLimit(Chips(1000));
    assert_eq!(evening.ask(ANN, Request::BuyChips(None)), Err(at_limit));
    let short = evening.next_asked();
    evening.shove(&[]);
    evening.play_to_hand(2);
    assert_eq!(evening.ask(short, Request::BuyChips(None)), Ok(()));
    evening.shove(&[]);
    evening.play_to_hand(3);
    assert_eq!(
        (account(&evening, &guest(short).name), evening.pages[short].lobby.own().unwrap().purchase),
        ([1000, 1000, 0], None)
    );
    assert_eq!(
        evening.pages[short].news.iter().rfind(|news| matches!(news, News::Denied(_))),
        Some(&News::Denied(at_limit))
    );
}

#[test]
fn a_correction_counts_as_a_buy_in_or_a_cash_out_from_the_next_hand() {
    fn check<G: Hosted>(stack: u64) {
        let mut evening = Evening::<G>::start("players=3", NO_BOTS, 3);
        let (bea, cal) = (evening.id(BEA), evening.id(CAL));
        assert_eq!(
            evening.ask(ANN, Request::Correct(cal, -1 - stack as i64)),
            Err(Denial::Amount([Chips(1), Chips(stack)]))
        );
        assert!(
            [i64::MAX, i64::MIN, 0]
                .into_iter()
                .all(|by| evening.ask(ANN, Request::Correct(bea, by)).is_err())
        );
        [(bea, 30), (cal, -40)].into_iter().for_each(|(id, by)| evening.send(ANN, Request::Correct(id, by)));
        assert_eq!([account(&evening, "Bea"), account(&evening, "Cal")], [[stack, stack, 0]; 2]);
        evening.crash();
        evening.play_to_hand(2);
        let [[bought, ..], [.., cashed_out]] = ["Bea", "Cal"].map(|name| account(&evening, name));
        assert_eq!((bought, cashed_out), (stack + 30, 40));
        let log = evening.pages[BEA].log();
        assert!(
            log.contains(&Happening::Corrected("Cal".into(), -40))
                && log.contains(&Happening::CashedOut("Cal".into(), Chips(40)))
        );
        evening.end();
        assert_eq!(evening.results().unwrap().standings.iter().map(|it| it.score).sum::<i64>(), 0);
    }
    check::<Bourre>(100);
    check::<Holdem>(1000);
}

#[test]
fn a_correction_and_a_top_up_are_logged_apart() {
    let mut evening = Evening::<Holdem>::start("players=2", NO_BOTS, 2);
    let bea = evening.id(BEA);
    evening.send(ANN, Request::Correct(bea, -400));
    evening.play_to_hand(2);
    evening.send(ANN, Request::Correct(bea, 30));
    evening.send(BEA, Request::BuyChips(None));
    evening.play_to_hand(3);
    let log = evening.pages[BEA].log();
    let bought = |it: &Happening| if let Happening::Bought(_, chips) = it { Some(chips.0) } else { None };
    let bought: Vec<u64> = log.iter().filter_map(bought).collect();
    assert_eq!((bought.len(), bought[0], bought[0] + bought[1]), (2, 30, account(&evening, "Bea")[0] - 1000));
}

#[test]
fn new_blinds_apply_from_the_next_hand_and_only_to_this_game() {
    let mut evening = Evening::<Holdem>::start("players=3", NO_BOTS, 3);
    let blinds = |evening: &Evening<Holdem>| evening.game().view(Seat::ONLOOKER).stakes;
    assert_eq!(
        evening.ask(ANN, Request::SetBlinds(stakes(20, 10, 0))),
        Err(Denial::InvalidTable(InvalidTable::Blinds))
    );
    assert_eq!(
        evening.ask(ANN, Request::SetBlinds(stakes(500, 1000, 0))),
        Err(Denial::InvalidTable(InvalidTable::BlindsTakeTheStack))
    );
    evening.send(ANN, Request::SetBlinds(stakes(10, 25, 2)));
    evening.crash();
    assert_eq!(blinds(&evening), stakes(5, 10, 0));
    evening.play_to_hand(2);
    assert_eq!((blinds(&evening), evening.game().view(Seat::ONLOOKER).pot), (stakes(10, 25, 2), Chips(41)));
    assert!(evening.pages[BEA].log().contains(&Happening::BlindsSet(stakes(10, 25, 2))));
    evening.end();
    evening.send(ANN, Request::Start);
    assert_eq!(blinds(&evening), stakes(5, 10, 0));
}

#[test]
fn when_one_player_has_every_chip_the_game_ends_unless_someone_can_rebuy() {
    for rebuys in [Rebuys::Never, Rebuys::Freely] {
        let mut evening = Evening::<Holdem>::start("players=4", with_bank(rebuys, None), 2);
        let loser = evening.bust_one_of(&[ANN, BEA]);
        let hand = evening.game().hand_number();
        evening.wait(60_000);
        assert_eq!(evening.results().is_some(), rebuys == Rebuys::Never);
        if rebuys == Rebuys::Freely {
            evening.send(loser, Request::BuyChips(None));
            assert_eq!(
                (evening.game().hand_number(), account(&evening, &guest(loser).name)),
                (hand + 1, [2000, 1000, 0])
            );
        }
    }
    let code = bourre::Rules { starting_stack: Chips(25), ..bourre::Rules::CLUB.as_house() }.to_code();
    let mut evening =
        Evening::<Bourre>::start(&format!("house={code}&players=2"), with_bank(Rebuys::Never, None), 2);
    evening.play_until(&[], |evening| evening.results().is_some());
}

#[test]
fn a_top_up_does_not_become_a_rebuy_of_a_few_chips() {
    let mut busts = 0;
    for seed in 0..6 {
        let mut evening = Evening::<Holdem>::start(&format!("players=2&seed={seed}"), NO_BOTS, 2);
        let short = evening.next_asked();
        evening.shove(&[]);
        evening.play_to_hand(2);
        evening.send(short, Request::BuyChips(None));
        evening.shove(&[ANN, BEA]);
        if evening.pages[short].lobby.own().unwrap().is_out_of_chips {
            evening.send(short, Request::BuyChips(None));
            evening.play_to_hand(3);
            assert_eq!(account(&evening, &guest(short).name)[0], 2000);
            busts += 1;
        }
    }
    assert!(busts > 0);
}

#[test]
fn a_correction_in_the_last_hand_is_in_the_final_ledger() {
    let mut evening = Evening::<Holdem>::start("players=2", NO_BOTS, 2);
    evening.next_asked();
    evening.send(ANN, Request::Correct(evening.id(BEA), 111));
    evening.send(ANN, Request::Correct(evening.id(ANN), -50));
    evening.send(ANN, Request::End);
    assert!(evening.pages[BEA].log().contains(&Happening::LastHand));
    evening.send(ANN, Request::CallOff);
    let standings = evening.results().unwrap().standings;
    let accounts = ["Ann", "Bea"].map(|name| row_of(&standings, name).account.unwrap());
    assert_eq!(
        accounts.map(|it| [it.bought.0, it.holding.0, it.cashed_out.0]),
        [[1000, 950, 50], [1111, 1111, 0]]
    );
}
