//! Every thing survives a save.

use super::*;

#[test]
fn loading_a_save_on_every_tick_changes_nothing_in_a_room_with_one_of_each_thing() {
    let things = "{ type = 'scene', at = [1, 1], script = ['walk 2 2', 'ask Ready? | Yes -> ready', 'give 2 key'] },
        { type = 'block', at = [3, 2] }, { type = 'plate', at = [4, 2] }, { type = 'door', at = [5, 2], trap = true, when = 'x' },
        { type = 'door', at = [2, 1] }, { type = 'switch', at = [3, 1], ticks = 50 }, { type = 'bush', at = [3, 3] },
        { type = 'shop', at = [1, 3], item = 'gem', price = 0, once = true }, { type = 'chest', at = [4, 3], when = 'ready' },
        { type = 'person', at = [4, 1], item = 'coin' }, { type = 'spawner', at = [8, 1], total = 2, every = 70 },
        { type = 'spikes', at = [2, 3] }, { type = 'pit', at = [7, 3] }, { type = 'checkpoint', at = [2, 2] },
        { type = 'sign', at = [8, 3] }, { type = 'heart_container', at = [1, 1] }, { type = 'teleporter', at = [6, 1] }";
    let mut fresh = Game::new();
    fresh.load_world_text("test.toml", &world_text(ROOM, things)).unwrap();
    let (mut plain, mut reloaded) = (fresh.clone(), fresh.clone());
    let (ways, mut pressed) = ([RIGHT, RIGHT, RIGHT, RIGHT, UP, DOWN, LEFT, UP, LEFT, DOWN], false);
    for tick in 0..400 {
        let input = Input::new().with_movement(ways[tick / 25 % ways.len()]);
        let input = if tick % 9 == 0 { input.with_button(Button::Interact) } else { input };
        plain.tick(&input);
        reloaded.tick(&input);
        let save = reloaded.save().unwrap();
        reloaded = fresh.clone();
        reloaded.load(&save).unwrap();
        assert_eq!(reloaded.state_hash(), plain.state_hash(), "at tick {tick}");
        pressed |= plain.world().flag("plate");
    }
    assert!(plain.world().flag("ready") && pressed, "the scene and the block both played their part");
}
