use super::*;
use adventure::catalog::Quest;
use adventure::testing::{Script, check_saves};

const STAGES: &str = "{ when = 'asked', text = 'Look.' }, { when = 'has fish', text = 'Lure her.' }, \
    { when = 'lured or caught', text = 'Bring her home.' }";

/// A world whose quest `cat` has these `stages`.
fn world(stages: &str) -> String {
    lone(HALL, "")
        + &format!("[quests.cat]\ntitle = 'The lost cat'\nstages = [{stages}]\ndone = 'home'\nfailed = 'eaten'\n")
}

fn standing(game: &Game) -> (Option<QuestStatus>, Option<usize>) {
    (Journal::status(game.world(), "cat"), Journal::stage(game.world(), "cat"))
}

const ACTIVE: Option<QuestStatus> = Some(QuestStatus::Active);

#[test]
fn a_quest_goes_on_to_the_last_stage_that_holds_and_never_back() {
    let mut game = load(&world(STAGES));
    assert_eq!(standing(&game), (None, None));
    flag(&mut game, "asked", true);
    assert_eq!(standing(&game), (ACTIVE, Some(0)));
    flag(&mut game, "caught", true);
    game.context().give("fish", 1);
    flag(&mut game, "caught", false);
    assert_eq!(standing(&game), (ACTIVE, Some(2)));
}

#[test]
fn whichever_of_done_and_failed_holds_first_is_for_good() {
    for (first, then, status) in [("home", "eaten", QuestStatus::Done), ("eaten", "home", QuestStatus::Failed)] {
        let mut game = load(&world(STAGES));
        [("asked", true), (first, true), (first, false), (then, true)]
            .into_iter()
            .for_each(|(it, on)| flag(&mut game, it, on));
        assert_eq!(standing(&game).0, Some(status));
    }
}

#[test]
fn a_quest_that_failed_before_it_began_is_never_mentioned() {
    let mut game = load(&world(STAGES));
    flag(&mut game, "eaten", true);
    flag(&mut game, "asked", true);
    assert_eq!(standing(&game), (None, None));
}

#[test]
fn news_shows_for_three_seconds_with_a_sound_and_the_next_waits_its_turn() {
    let text = world(STAGES) + "[quests.dog]\ntitle = 'The dog'\nstages = [{ when = 'asked', text = 'Look.' }]";
    let (mut game, mut quiet, mut heard) = (load(&text), load(&text), Vec::new());
    game.context().set_flag("asked", true);
    for tick in 0..400 {
        [&mut game, &mut quiet].into_iter().for_each(|game| wait(game, 1));
        heard.extend(game.sounds().iter().filter(|it| **it == "quest").map(|_| tick));
        if [90, 270, 390].contains(&tick) {
            assert_eq!(game.screenshot() != quiet.screenshot(), tick < 360, "{tick}");
        }
    }
    assert_eq!(heard, [0, 180]);
}

#[test]
fn a_save_keeps_its_stage_when_an_update_adds_and_rewords_stages() {
    let mut game = load(&world(STAGES));
    game.context().give("fish", 1);
    wait(&mut game, 1);
    game.context().take("fish", 1);
    let mut game =
        carried_over(&game, &world(&format!("{{ text = 'Ask round.' }}, {}", STAGES.replace("Lure", "Tempt"))));
    wait(&mut game, 2);
    assert_eq!(standing(&game), (ACTIVE, Some(2)));
}

#[test]
fn a_save_plays_on_when_an_update_has_removed_the_quest_whose_page_is_open() {
    let mut game = load(&world("{ text = 'Look.' }"));
    game.context().open_menu(InventoryMenu::at(Page::Quests));
    let mut game = carried_over(&game, &lone(HALL, ""));
    game.screenshot();
    wait(&mut game, 1);
    assert_eq!(page(&game), Some(Page::Items));
}

#[test]
fn a_quest_from_rust_plays_as_one_from_a_file() {
    let mut game = Game::new();
    game.define_quest("cat", Quest::new("The lost cat").with_stage("asked".parse().unwrap(), "Look.")).unwrap();
    flag(&mut game, "asked", true);
    assert_eq!(standing(&game), (ACTIVE, Some(0)));
    assert!(game.define_quest("dog", Quest::new("The dog")).unwrap_err().to_string().contains("needs a stage"));
}

#[test]
fn a_quest_that_makes_no_sense_is_refused_with_its_line() {
    let cases = [
        (world(""), "needs a stage"),
        (world(STAGES).replace("The lost cat", " "), "needs a title"),
        (world("{ when = 'a', text = 'A' }, { text = 'B' }"), "stage 2 would always hide"),
        (world("{ wen = 'a', text = 'A' }"), "wen"),
        (world(&"{ when = 'a' },".repeat(65)), "at most 64"),
    ];
    for (text, why) in cases {
        let error = error_of(&text);
        assert!(error.contains(why) && error.starts_with("test.toml:1"), "{error}");
    }
}

#[test]
fn a_flag_of_a_stage_that_nothing_sets_is_reported() {
    let report = checked(&world(STAGES));
    assert!(report.problems().iter().any(|it| it.message().contains("\"lured\"") && it.line().is_some()), "{report}");
}

#[test]
fn saving_in_every_tick_of_a_notice_and_of_the_log_changes_nothing() {
    let script = Script::parse("20\n1 inventory\n2\n1 next_item\n2\n1 down\n2\n1 pause\n180").unwrap();
    check_saves(|| load(&world("{ text = 'Look.' }")), &script, script.ticks()).unwrap();
}
