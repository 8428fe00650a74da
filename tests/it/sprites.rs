//! Bodies are drawn in the animation for what they do, and `check` speaks of sheets that lack a description.

use adventure::kit::{Creature, Hero, Movement};
use adventure::prelude::*;
use std::process::Command;

const SAMPLES: &str = "tests/samples/sheet_1_facings";

/// A game with no monsters of its own, whose hero and whose sprites come from the samples.
fn game(hero: Hero) -> Game {
    #[derive(Clone)]
    struct Quiet;
    impl Rules for Quiet {
        fn spawn(&mut self, _: &mut Context) {}
        fn on_defeat(&mut self, _: &mut Context, _: Body) {}
        fn draw_outcome(&self, _: &View, _: &mut Canvas, _: Outcome) {}
    }
    let mut game = Game::new().with_assets(Assets::folder(SAMPLES));
    game.set_rules(Quiet);
    game.set_prototype_player(hero);
    game
}

/// The numbers of the samples' frames that show after `ticks` of `input`. Each is a pixel of pure red.
fn frames(game: &mut Game, input: Input, ticks: u32) -> Vec<u8> {
    (0..ticks).for_each(|_| game.tick(&input));
    let shot = game.screenshot();
    let pixels = (0..shot.width() * shot.height()).map(|at| shot.pixel(at % shot.width(), at / shot.width()));
    pixels.filter(|pixel| pixel.g == 0 && pixel.b == 0).map(|pixel| pixel.r).collect()
}

#[test]
fn the_hero_walks_stands_attacks_and_dies_facing_the_right_way() {
    let (mut game, idle) = (game(Hero::new().with_sprite("guard")), Input::new());
    let west = idle.with_movement(Vec2::new(-1.0, 0.0));
    let mut strides = [3, 3].map(|ticks| frames(&mut game, west, ticks)[0]);
    strides.sort();
    assert_eq!(strides, [2, 12]);
    assert_eq!([3, 3].map(|ticks| frames(&mut game, idle, ticks)), [[2], [2]]);
    assert_eq!(frames(&mut game, idle.with_button(Button::Attack), 3), [22]);
    frames(&mut game, idle, 30);
    let cx = game.context();
    cx.hurt(cx.player().id(), Hit::new(1000));
    assert_eq!(frames(&mut game, idle, 2), [14]);
}

#[test]
fn a_monster_attacks_toward_the_player_and_its_death_plays_out_after_it_has_gone() {
    #[derive(Clone)]
    struct Own;
    impl Monster for Own {
        fn sprite(&self) -> Option<&str> {
            Some("guard")
        }

        fn chase(&mut self, _: &mut Context) -> Vec2 {
            Vec2::ZERO
        }
    }
    let creature = Creature::new("guard").with_movement(Movement::still());
    for monster in [Box::<dyn Monster>::from(Own), creature.into()] {
        let (mut game, idle) = (game(Hero::new()), Input::new());
        let cx = game.context();
        let id = cx.spawn_monster(monster, cx.player().position() + Vec2::new(10.0, 0.0));
        assert_eq!(frames(&mut game, idle, 15), [22]);
        assert_eq!(frames(&mut game, idle, 15), [0]);
        game.context().hurt(id, Hit::new(1000));
        assert_eq!(frames(&mut game, idle, 15), [14]);
        assert!(game.world().get(id).is_none());
        assert_eq!(frames(&mut game, idle, 40), [0; 0]);
    }
}

#[test]
fn check_says_what_to_write_for_a_sheet_that_replaces_the_default_hero_and_still_passes() {
    let folder = tempfile::tempdir().unwrap();
    let assets = folder.path().join("assets");
    std::fs::create_dir(&assets).unwrap();
    std::fs::write(assets.join("w.toml"), "format = 1\n[screens.a]\nmap = '.@.'").unwrap();
    std::fs::copy("assets/sprites/elder.png", assets.join("hero.png")).unwrap();
    let check = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_adventure"));
        let output = command.arg("check").arg(assets.join("w.toml")).output().unwrap();
        assert!(output.status.success());
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(check().contains("write hero.toml beside it, with the lines `format = 1` and `frame_size = [16, 20]`"));
    std::fs::write(assets.join("hero.toml"), "format = 1\nframe_size = [16, 20]").unwrap();
    assert!(!check().contains("hero"));
}
