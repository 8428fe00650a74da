//! The checker and the bot, on scaled worlds.

use super::*;
use crate::checker::whole_kit;
use adventure::testing::{Bot, run};

/// A world of random puzzles, at `scale`.
fn puzzles(seed: u64, scale: f32) -> String {
    let text = whole_kit::world(seed);
    let size = text.lines().find(|line| line.starts_with("tile_size")).unwrap();
    text.replace(&format!("{size}\n"), &sized(scale))
}

#[test]
fn the_checker_says_the_same_at_every_scale() {
    let verdict = |seed: u64, scale: f32| {
        let report = Game::new().check_world_text("w.toml", &puzzles(seed, scale));
        let problems = Vec::from_iter(report.problems().iter().map(|it| (it.line(), it.is_error())));
        (report.winnable(), problems, report.route().len(), report.assumed().to_vec())
    };
    let worlds = std::env::var("ADVENTURE_FUZZ_CASES").map_or(60, |count| count.parse().unwrap());
    for (seed, scale) in (0..worlds).zip([1.5, 2.0, 3.0, 4.0, 0.5].into_iter().cycle()) {
        assert_eq!(verdict(seed, scale), verdict(seed, 1.0), "{}", puzzles(seed, scale));
    }
}

#[test]
fn the_bot_wins_at_every_scale_what_it_wins_at_1() {
    let mut won = 0;
    for (seed, scale) in (0..15).zip([0.5, 1.5, 2.0, 3.0, 4.0].into_iter().cycle()) {
        let [plain, mut scaled] = [1.0, scale].map(|scale| load(Game::new(), &puzzles(seed, scale)));
        if Bot::new().with_ticks(20_000).play(&plain).won() {
            let played = Bot::new().with_ticks(200_000).play(&scaled);
            run(&mut scaled, &played, played.ticks());
            assert_eq!(scaled.outcome(), Some(Outcome::Won), "seed {seed} at {scale}: {played}");
            won += 1;
        }
    }
    assert!(won >= 5, "only {won} were won");
}

#[test]
fn random_puzzles_play_the_same_game_in_tiles() {
    for (seed, scale) in (0..45).zip([0.5, 2.0, 4.0].into_iter().cycle()) {
        let [plain, scaled] = [1.0, scale].map(|scale| load(Game::new(), &puzzles(seed, scale)));
        assert_same_game(plain, scaled, seed, 1000);
    }
}
