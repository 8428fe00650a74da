//! Scripts across saves and edits of the world.

use super::*;
use adventure::kit::Person;
use adventure::testing::{Script, check_saves};

/// A frozen world that has every key of stories, and beside it a save that was made in the middle of its scene.
pub const WORLD: &str = "tests/samples/stories/world.toml";

fn sample() -> Game {
    let mut game = Game::new().with_seed(1);
    game.load_world(WORLD).unwrap();
    game
}

#[test]
fn saving_on_every_tick_changes_nothing() {
    let keys = "2\n1 interact\n30\n1 interact\n5\n20 skip\n20\n50 skip\n30 right\n60";
    let script: Script = keys.parse().unwrap();
    check_saves(sample, &script, script.ticks()).unwrap();
}

#[test]
fn a_frozen_save_goes_on_in_the_middle_of_a_scene() {
    let mut game = sample();
    game.load_from("tests/samples/stories/walking.save").unwrap();
    assert_eq!(watch(&mut game, &[]), ["Off you go."]);
    assert_eq!(game.world().all::<Person>()[0].position(), centre(6, 1));
    game.world().monsters().iter().for_each(|imp| game.context().hurt(imp.id(), 1000));
    wait(&mut game, 2);
    assert_eq!((watch(&mut game, &[]), game.outcome()), (vec!["Ow!".to_owned()], Some(Outcome::Won)));
}

#[test]
fn a_save_follows_the_scripts_of_an_edited_world() {
    let world = |keys: &str, gift: &str| {
        let sign = format!("{{ type = 'sign', at = [2, 2], {keys} }}");
        world_text(ROOM, &sign) + &format!("[types.imp]\nlike = 'slime'\nmovement = 'still'\non_defeat = 'give {gift}'")
    };
    let folder = tempfile::tempdir().unwrap();
    for (before, after, orbs) in [("text = 'A'", "on_use = 'give orb'", 1), ("on_use = 'give orb'", "text = 'A'", 0)] {
        let mut game = load(&world(before, "old"));
        let imp = game.context().spawn_named("imp", centre(8, 2)).unwrap();
        game.save_to(folder.path().join("a.save")).unwrap();
        let mut game = load(&world(after, "new"));
        game.load_from(folder.path().join("a.save")).unwrap();
        game.context().hurt(imp, 1000);
        talk(&mut game, &[]);
        assert_eq!(["orb", "old", "new"].map(|item| game.world().count(item)), [orbs, 0, 1]);
    }
}
