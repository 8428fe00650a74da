//! Asking to skip a scene.

use super::*;
use adventure::kit::Person;

const LONG: &str = "say One;together;walk Ann 7 1;walk 6 3;end;wait 600;if has key;spawn slime 8 2;end;\
    say Two;walk 3 3;give 2 gem;set seen";

fn scene(script: &str) -> Game {
    let others =
        "{ type = 'person', name = 'Ann', at = [3, 1] }, { type = 'key', at = [6, 3] }, { type = 'bat', at = [8, 3] }";
    room(&format!("{{ type = 'scene', at = [1, 1], script = {} }}, {others}", quoted(script)))
}

fn ask_to_skip(game: &mut Game, ticks: u32) {
    hold(game, Input::new().with_skip(), ticks);
}

#[test]
fn a_skipped_scene_ends_as_a_watched_one() {
    let (mut watched, mut skipped) = (scene(LONG), scene(LONG));
    watch(&mut watched, &[]);
    ask_to_skip(&mut skipped, 45);
    let end = |game: &Game| {
        let world = game.world();
        let bodies = Vec::from_iter(world.bodies().iter().map(|it| (it.id(), it.position(), it.health())));
        (world.now(), bodies, world.items(), world.flag("seen"), Scene::is_playing(world))
    };
    assert_eq!(end(&skipped), end(&watched));
    assert_eq!((skipped.world().count("key"), skipped.world().all::<Person>()[0].position()), (1, centre(7, 1)));
}

#[test]
fn skipping_stops_at_a_question_and_answers_nothing() {
    let mut game = scene("wait 900;ask Well? | Yes -> yes | No -> no;wait 900;set done");
    ask_to_skip(&mut game, 200);
    assert_eq!((page(&game), set(&game, &["yes", "no"])), ("Well?".to_owned(), vec![]));
    game.tick(&Input::new().with_click(1));
    wait(&mut game, 100);
    assert_eq!(set(&game, &["yes", "no", "done"]), ["no"]);
    ask_to_skip(&mut game, 45);
    assert!(game.world().flag("done"));
}

#[test]
fn a_short_press_or_an_input_that_the_first_release_could_record_skips_nothing() {
    let mut game = scene("wait 900;set done");
    for _ in 0..3 {
        ask_to_skip(&mut game, 44);
        wait(&mut game, 1);
    }
    hold(&mut game, Input::new().with_button(Button::Inventory), 100);
    assert_eq!((game.world().now(), game.world().flag("done")), (2 + 3 * 45 + 100, false));
}
