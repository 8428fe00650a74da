//! A game's own types, players and rules.

use super::{dead_end, problems, room, things, world};
use adventure::prelude::*;
use serde::{Deserialize, Serialize};

/// A thing with whichever role a test needs.
#[derive(Clone, Serialize, Deserialize)]
struct Own {
    kind: String,
}

impl Entity for Own {
    fn role(&self) -> Role {
        match self.kind.as_str() {
            "toll" => Role::new().spends_item("gem", 3).blocks_until_used(),
            "mine" => Role::new().gives_item("gem", 1).repeatable().blocks(),
            "tripwire" => Role::new().sets_flag("alarm", true).used_on_touch(),
            "ferry" => Role::new().spends_item("gem", 1).leads_to(None, Some(Vec2::new(5.0, 0.0))),
            "wizard" => Role::new().gives_item("gem", 1).may_do_more(),
            _ => Role::unknown(),
        }
    }
}

fn game() -> Game {
    let mut game = Game::new();
    for kind in ["toll", "mine", "tripwire", "ferry", "wizard", "mystery"] {
        game.register_entity(kind, Own { kind: kind.to_owned() });
    }
    game
}

fn winnable(game: &Game, map: &str, placed: &[&str]) -> Option<bool> {
    game.check_world_text("w.toml", &room(map, placed)).winnable()
}

#[test]
fn an_endless_source_pays_a_toll() {
    let report = game().check_world_text("w.toml", &room(".@...", &["mine 0 0", "toll 3 0", "goal 4 0"]));
    assert_eq!(report.route()[0].words(), r#"use the mine at [0, 0] in "a", which gives 1 gem, 3 times"#);
    assert_eq!(report.problems(), []);
    assert_eq!(
        winnable(&game(), ".@...", &["pickup 0 0 item = 'gem', count = 2", "toll 3 0", "goal 4 0"]),
        Some(false)
    );
}

#[test]
fn what_acts_on_touch_cannot_be_avoided_in_a_corridor() {
    let placed = ["tripwire 1 0", "door 3 0 when = 'not alarm'", "goal 4 0"];
    assert_eq!(winnable(&game(), "@....", &placed), Some(false));
    let report = game().check_world_text("w.toml", &room("@..../...##", &placed));
    assert_eq!(dead_end(&report).unwrap().position(), Some(Vec2::new(24.0, 8.0)), "{report}");
}

#[test]
fn a_teleporter_with_a_fare_needs_it_paid() {
    let placed = ["ferry 2 0", "goal 6 0", "pickup 0 0 item = 'gem'"];
    assert_eq!(winnable(&game(), ".@.~~..", &placed), Some(true));
    assert_eq!(winnable(&game(), ".@.~~..", &placed[..2]), Some(false));
}

#[test]
fn an_undeclared_type_is_assumed_harmless_and_leaves_a_loss_unproved() {
    let report = game().check_world_text("w.toml", &room(".@..", &["mystery 0 0", "goal 3 0"]));
    assert_eq!((report.winnable(), report.problems()), (Some(true), &[][..]));
    assert!(report.assumed()[0].contains("mystery"), "{report}");

    let report = game().check_world_text("w.toml", &room(".@..", &["mystery 0 0", "door 2 0", "goal 3 0"]));
    assert_eq!((report.winnable(), report.has_errors()), (None, false));
    assert!(problems(&report)[0].contains(r#"unless an undeclared effect of "mystery" helps"#), "{report}");
}

#[test]
fn a_type_that_may_do_more_does_what_it_declares_and_leaves_a_loss_unproved() {
    assert_eq!(winnable(&game(), ".@.~~..", &["wizard 0 0", "ferry 2 0", "goal 6 0"]), Some(true));
    assert_eq!(winnable(&game(), ".@.~~..", &["wizard 0 0", "goal 6 0"]), None);
}

#[test]
fn an_undeclared_type_on_a_screen_that_never_runs_changes_nothing() {
    let text = world(&[("a", "@#.", &things(&["goal 2 0"])), ("b", ".", &things(&["mystery 0 0"]))]);
    assert_eq!(game().check_world_text("w.toml", &text).winnable(), Some(false));
}

#[test]
fn a_flag_that_nothing_placed_sets_may_come_from_a_games_own_rules() {
    #[derive(Clone)]
    struct Story;
    impl Rules for Story {}
    let (mut game, placed) = (game(), ["door 1 0 when = 'dawn'", "goal 2 0"]);
    assert_eq!(winnable(&game, "@..", &placed), Some(false));
    game.set_rules(Story);
    assert_eq!(winnable(&game, "@..", &placed), None);
    game.context().set_flag("dawn", true);
    assert_eq!(winnable(&game, "@..", &placed), Some(true));
}

#[test]
fn the_players_own_size_and_gait_decide_where_they_can_go() {
    #[derive(Clone)]
    struct Built(Stats);
    impl Player for Built {
        fn stats(&self) -> Stats {
            self.0
        }
    }
    let mut game = game();
    game.set_prototype_player(Built(Stats::player().with_radius(12.0)));
    assert_eq!(winnable(&game, "...#.../.@...../...#...", &["goal 6 1"]), Some(false));
    assert_eq!(winnable(&game, "...#.../.@...../.......", &["goal 6 1"]), Some(true));
    game.set_prototype_player(Built(Stats::player().with_gait(Gait::Flying)));
    assert_eq!(winnable(&game, "@~~.", &["goal 3 0"]), Some(true));
}
