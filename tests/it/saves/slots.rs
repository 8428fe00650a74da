//! Slots through their public API, and the menus as a script has them.

use super::*;
use adventure::Slot::{Auto, Number};
use adventure::testing::run_script;
use std::time::{Duration, SystemTime};

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Wordy;

impl Rules for Wordy {
    fn save_line(&self, world: &World) -> String {
        format!("{} coins", world.count("coin"))
    }
}

#[test]
fn slots_are_listed_copied_loaded_and_deleted() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), Game::new());
    game.register_rules::<Wordy>("wordy");
    game.set_rules(Wordy);
    let (mut fresh, slots) = (game.clone(), game.slots_in(folder.path()));
    game.context().give("coin", 7);
    run_script(&mut game, "90 right").unwrap();
    // The second has no label, like a slot of the first release.
    slots.save(Number(2), &game).and_then(|()| game.save_to(folder.path().join("slot-1.save"))).unwrap();
    slots.copy(Number(1), Auto).unwrap();
    assert_eq!(Vec::from_iter(slots.list().iter().map(|(slot, _)| *slot)), [Number(1), Number(2), Auto]);
    for (_, save) in slots.list() {
        assert_eq!((save.place(), save.play_time(), save.line()), ("arena", Duration::from_millis(1500), "7 coins"));
        assert!(save.date().is_some_and(|date| date <= SystemTime::now() && date > std::time::UNIX_EPOCH));
        assert_eq!(save.thumbnail().map(|picture| (picture.width(), picture.height())), Some((96, 54)));
    }
    slots.load(Auto, &mut fresh).unwrap();
    assert_eq!(fresh.state_hash(), game.state_hash());
    slots.save(Number(2), &game).and_then(|()| slots.delete(Number(2))).unwrap();
    assert_eq!(slots.load(Number(2), &mut fresh).unwrap_err().message(), "slot 2 is empty");
    assert_eq!(slots.save(Number(4), &game).unwrap_err().message(), "there is no slot 4; they go from 1 to 3");
    game.context().finish(Outcome::Lost);
    assert_eq!(slots.save(Auto, &game).unwrap_err().message(), "the game is over, so it was not saved");
}

#[test]
fn a_script_chooses_the_entries_that_it_chose_in_the_first_release() {
    let paused = [None, Some(Request::Settings), Some(Request::Restart), Some(Request::Quit)];
    let titled = [None, Some(Request::Load), Some(Request::Settings), Some(Request::Quit)];
    for (is_title, entries) in [(false, paused), (true, titled)] {
        for (key, step) in [("down", 1), ("right", 1), ("up", 3), ("left", 3)] {
            for presses in 0..6 {
                let mut game = Game::new();
                if is_title {
                    game.context().open_menu(adventure::kit::TitleMenu::new("Moon"));
                }
                run_script(&mut game, &format!("1 pause\n{}1 attack", format!("1 {key}\n1\n").repeat(presses)))
                    .unwrap();
                assert_eq!(game.requests().first().copied(), entries[presses * step % 4], "{presses} {key}");
            }
        }
    }
}

#[test]
fn a_click_takes_its_own_entry_in_the_inventory_and_in_a_dialogue() {
    let rows = "player.items = { herb = 1, tonic = 1 }\nitems.herb.heal = 1\nitems.tonic.max_health = 5";
    let scene = "{ type = 'scene', at = [5, 3], when = 'asked', script = 'ask Well? | Yes -> yes | No -> no' }";
    let mut game = super::updates::played(&super::updates::world(scene, rows), "2\n1 inventory\n2");
    game.tick(&Input::new().with_click(9));
    assert_eq!((game.world().count("herb"), game.world().count("tonic")), (1, 0));
    game.context().set_flag("asked", true);
    run_script(&mut game, "1 pause\n30").unwrap();
    game.tick(&Input::new().with_click(1));
    run_script(&mut game, "5").unwrap();
    assert_eq!((game.world().flag("yes"), game.world().flag("no")), (false, true));
}
