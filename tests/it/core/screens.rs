//! Screens that keep their state, and the camera.

use super::probe::*;
use adventure::prelude::*;

const TWO_ROOMS: &str = r#"
format = 1
[screens.west]
map = """
........
.@......
........
........
"""
edges = { east = "east", north = "west" }
[screens.east]
map = """
........
........
........
......##
"""
edges = { west = "west" }
"#;
const CORNER: Vec2 = Vec2::new(24.0, 56.0);

fn two_rooms() -> Game {
    let mut game = quiet();
    game.load_world_text("two.toml", TWO_ROOMS).unwrap();
    game
}

/// Plays a tick, at whose end the player goes to `screen`.
fn go(game: &mut Game, screen: &'static str) {
    let usher = Probe::entity().updating(move |cx| {
        cx.go_to(screen, Vec2::new(72.0, 24.0));
        cx.remove(cx.me().id());
        Wake::Never
    });
    game.context().spawn(usher, Vec2::splat(8.0));
    wait(game, 1);
    assert_eq!(game.world().screen().name(), screen);
}

#[test]
fn walking_off_a_side_leads_to_the_opposite_one_and_a_side_with_no_edge_is_a_wall() {
    let mut game = two_rooms();
    for (x, screen, arrival) in [(1.0, "east", 6.0), (-1.0, "west", 122.0)] {
        while game.world().screen().name() != screen {
            hold(&mut game, Vec2::new(x, 0.0), 1);
            assert!(game.world().now() < 200);
        }
        assert_near(game.world().player().position(), Vec2::new(arrival, 24.0), 0.01);
        wait(&mut game, 5);
        assert_eq!(game.world().screen().name(), screen);
    }
    hold(&mut game, Vec2::new(0.0, -1.0), 13);
    assert!(game.world().player().position().y > 50.0, "an edge can lead to its own screen");
    hold(&mut game, Vec2::new(-1.0, 1.0), 200);
    assert_near(game.world().player().position(), Vec2::new(6.0, 58.0), 0.01);
}

#[test]
fn only_the_players_screen_runs_and_the_others_keep_their_state() {
    let mut game = two_rooms();
    let id = game.context().spawn_monster(Probe::monster().updating(|_| Wake::NextTick), CORNER);
    game.context().set_velocity(id, Vec2::new(60.0, 0.0));
    game.context().hurt(id, 7);
    go(&mut game, "east");
    let left = body(&game, id);
    wait(&mut game, 50);
    go(&mut game, "west");
    assert_eq!((body(&game, id), game.world().now()), (left, 52));
    wait(&mut game, 1);
    assert_eq!(ticks_of(&game, id, "update"), [1, 53]);
    assert_near(body(&game, id).position(), CORNER + Vec2::new(2.0, 0.0), 0.01);
}

#[test]
fn on_return_every_wake_up_is_put_off_by_the_time_away() {
    let mut game = two_rooms();
    let sleepers = [Wake::At(20), Wake::After(19), Wake::At(3000), Wake::Never].map(|wake| {
        let probe = Probe::entity().updating(move |cx| if cx.now() == 1 { wake } else { Wake::Never });
        game.context().spawn(probe, CORNER)
    });
    for away in [100, 1100] {
        wait(&mut game, 4);
        go(&mut game, "east");
        wait(&mut game, away - 1);
        go(&mut game, "west");
    }
    wait(&mut game, 3100);
    let ticks = sleepers.map(|id| ticks_of(&game, id, "update"));
    assert_eq!(ticks, [vec![1, 1220], vec![1, 1220], vec![1, 4200], vec![1]]);
}

#[test]
fn lists_and_counts_cover_this_screen_and_an_id_works_on_any() {
    let mut game = two_rooms();
    let [hurt, killed, removed] =
        [0.0, 20.0, 40.0].map(|x| game.context().spawn_monster(Probe::monster(), CORNER + Vec2::new(x, 0.0)));
    go(&mut game, "east");
    let cx = game.context();
    assert_eq!(
        (cx.monster_count(), cx.monsters(), cx.all::<Probe>(), cx.near(CORNER, 5.0)),
        (0, vec![], vec![], vec![])
    );
    assert!(cx.is::<Probe>(hurt) && cx.behavior::<Probe>(hurt).is_some());
    cx.hurt(hurt, 30);
    cx.hurt(killed, 100);
    cx.remove(removed);
    cx.wake(hurt, Wake::After(5));
    cx.set_position(hurt, Vec2::new(100.0, 56.0));
    wait(&mut game, 9);
    assert_eq!((body(&game, hurt).health(), game.world().get(killed), game.world().defeated()), (70, None, 1));
    go(&mut game, "west");
    wait(&mut game, 10);
    assert_eq!(ids(game.world().near(Vec2::new(100.0, 56.0), 1.0)), [hurt]);
    assert_eq!((ids(game.world().monsters()), ticks_of(&game, hurt, "update")), (vec![hurt], vec![1, 16]));
}

#[test]
fn a_monster_that_is_defeated_on_another_screen_drops_nothing_on_this_one() {
    let mut game = Game::new();
    game.load_world_text("two.toml", TWO_ROOMS).unwrap();
    let monsters = Vec::from_iter((0..20).map(|_| game.context().spawn_monster(Probe::monster(), CORNER)));
    go(&mut game, "east");
    monsters.into_iter().for_each(|id| game.context().hurt(id, 100));
    wait(&mut game, 1);
    assert_eq!((game.world().defeated(), game.world().all::<Pickup>()), (20, vec![]));
}

#[test]
fn go_to_avoids_walls_and_warns_of_an_unknown_screen() {
    let mut game = two_rooms();
    game.context().go_to("eats", CORNER);
    game.context().go_to("east", Vec2::new(120.0, 56.0));
    wait(&mut game, 1);
    assert_near(game.world().player().position(), Vec2::new(120.0, 40.0), 2.1);
    assert!(matches!(game.warnings()[..], [only] if only.contains("did you mean \"east\"")));
}

#[test]
fn the_camera_follows_the_player_stays_on_the_screen_and_centres_a_small_one() {
    let mut game = quiet().with_view_size(Vec2::new(200.0, 100.0));
    let id = player_id(&game);
    for (at, corner) in
        [(CENTRE, (400.0, 450.0)), (Vec2::new(10.0, 300.5), (0.0, 250.5)), (CENTRE * 1.98, (800.0, 900.0))]
    {
        game.context().set_position(id, at);
        wait(&mut game, 1);
        assert_eq!(game.world().camera(), Rect::new(Vec2::new(corner.0, corner.1), Vec2::new(200.0, 100.0)));
    }
    game.context().set_camera_focus(Some(FAR));
    assert_eq!(game.world().camera().centre(), FAR);
    let game = game.with_arena(Vec2::new(80.0, 1000.0));
    assert_eq!(game.world().camera().centre().x, 40.0);
}
