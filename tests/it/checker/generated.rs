//! Generated dungeons, against the brute-force search and the real game.

use super::brute_force::{Truth, solve};
use super::dead_end;
use super::dungeon::{Dungeon, game};
use super::walker::{Walker, spot_of};
use adventure::{Outcome, WorldReport};

/// How many dungeons are tried.
const SEEDS: u64 = 450;

/// What a report claims, in the brute-force search's terms.
fn claims(report: &WorldReport) -> Truth {
    let mut truth =
        Truth { winnable: report.winnable() == Some(true), dead_end: dead_end(report).is_some(), ..Truth::default() };
    for problem in report.problems().iter().filter(|problem| problem.message().contains(" cannot be reached")) {
        let screen = problem.screen().unwrap()[1..].parse().unwrap();
        match problem.position().map(spot_of) {
            Some((x, y)) => truth.lost_treasure.insert((screen, x, y)),
            None => truth.lost_screens.insert(screen),
        };
    }
    truth
}

#[test]
fn the_checker_agrees_with_a_brute_force_search() {
    let (game, mut kinds) = (game(), [0; 5]);
    for seed in 0..SEEDS {
        let dungeon = Dungeon::new(seed);
        let (truth, report) = (solve(&dungeon), game.check_world_text("w.toml", &dungeon.text()));
        assert_eq!(claims(&report), truth, "seed {seed}\n{}\n{report}", dungeon.text());
        assert_eq!(report.has_errors(), report.winnable() == Some(false), "seed {seed}\n{report}");
        assert!(report.winnable().is_some() || report.to_string().contains(", unless "), "seed {seed}\n{report}");
        let Truth { winnable, dead_end, lost_screens, lost_treasure } = truth;
        let found = [!winnable, dead_end, winnable && !dead_end, !lost_screens.is_empty(), !lost_treasure.is_empty()];
        kinds.iter_mut().zip(found).for_each(|(count, found)| *count += u64::from(found));
    }
    assert!(kinds.iter().all(|&count| count >= SEEDS / 12), "the dungeons are too much alike: {kinds:?}");
}

#[test]
fn each_route_wins_the_real_game() {
    let (game, mut walked) = (game(), 0);
    for seed in 0..SEEDS / 2 {
        let dungeon = Dungeon::new(seed);
        let report = game.check_world_text("w.toml", &dungeon.text());
        if report.winnable() == Some(true) {
            let mut walker = Walker::new(&dungeon);
            let walk = report.route().iter().try_for_each(|step| walker.follow(step));
            assert_eq!(
                walk.map(|()| walker.game.outcome()),
                Ok(Some(Outcome::Won)),
                "seed {seed}\n{}\n{report}",
                dungeon.text()
            );
            walked += 1;
        }
    }
    assert!(walked >= SEEDS / 8, "only {walked} could be won");
}

#[test]
fn the_steps_of_each_dead_end_can_be_walked_in_the_real_game() {
    let game = game();
    for seed in 0..SEEDS / 2 {
        let dungeon = Dungeon::new(seed);
        let report = game.check_world_text("w.toml", &dungeon.text());
        if let Some(dead_end) = dead_end(&report) {
            let mut walker = Walker::new(&dungeon);
            let walk = dead_end.steps().iter().try_for_each(|step| walker.follow(step));
            assert_eq!(walk.map(|()| walker.game.outcome()), Ok(None), "seed {seed}\n{}\n{report}", dungeon.text());
        }
    }
}
