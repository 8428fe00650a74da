//! The camera, transitions, weather and parallax.

use super::*;
use crate::things::{RIGHT, walk};
use adventure::{Transition, kit::Scene};

const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);

/// A red screen `a` of 30 x 15 tiles with `keys`, whose view is 160 x 80. East of it is the blue `b`, with `other` keys.
fn plain(folder: &Folder, keys: &str, other: &str) -> Game {
    let map = |tile: &str| (tile.repeat(30) + "\n").repeat(15);
    let tiles = "[tiles]\n'.' = { color = '#f00' }\nb = { color = '#00f' }\n";
    let start = map(".").char_indices().map(|(at, it)| if at == 7 * 31 + 25 { '@' } else { it }).collect::<String>();
    let a = format!("[screens.a]\nmap = '''\n{start}'''\nedges = {{ east = 'b' }}\n{keys}\n");
    let mut game = folder.world(&format!("{tiles}{a}[screens.b]\nmap = '''\n{}'''\n{other}", map("b")));
    game.context().set_view_size(Vec2::new(160.0, 80.0));
    game
}

fn scene(script: &str) -> Game {
    let things = format!(
        "{{ type = 'scene', at = [1, 1], when = 'go', script = \"{script}\" }}, {{ type = 'person', at = [9, 4], name = 'Old Tom' }}"
    );
    let mut game = plain(&Folder::new(), &format!("entities = [{things}]"), "");
    game.context().set_flag("go", true);
    game
}

fn middle(game: &Game) -> Vec2 {
    game.world().camera().centre()
}

/// What share of the picture is `color`.
fn share(image: &Image, color: Color) -> f32 {
    let pixels = (0..image.width()).flat_map(|x| (0..image.height()).map(move |y| image.pixel(x, y)));
    pixels.filter(|&pixel| pixel == color).count() as f32 / (image.width() * image.height()) as f32
}

#[test]
fn a_hook_pans_the_camera_smoothly_and_it_holds_until_the_player_leaves() {
    let mut game = plain(&Folder::new(), "", "");
    let (from, to) = (middle(&game), Vec2::new(100.0, 60.0));
    game.context().pan_camera(Some(to), 40);
    wait(&mut game, 19);
    assert_eq!(middle(&game), from.lerp(to, 0.5));
    walk(&mut game, RIGHT, 25);
    assert_eq!(middle(&game), to);
    walk(&mut game, RIGHT, 30);
    assert_eq!((game.world().screen().name(), middle(&game)), ("b", Vec2::new(80.0, 120.0)));
}

#[test]
fn a_zoom_enlarges_the_world_round_the_middle() {
    let mut game = plain(&Folder::new(), "", "");
    game.context().pan_camera(Some(Vec2::new(400.0, 120.0)), 0);
    let usual = share(&game.screenshot(), PLAYER);
    game.context().zoom_camera(2.0, 10);
    wait(&mut game, 10);
    assert_eq!(game.world().camera(), Rect::around(Vec2::new(400.0, 120.0), Vec2::new(80.0, 40.0)));
    let image = game.screenshot();
    assert_eq!((image.width(), share(&image, PLAYER), image.pixel(107, 40)), (160, 4.0 * usual, PLAYER));
}

#[test]
fn a_script_waits_for_the_camera_and_gives_it_back_at_its_end() {
    let mut game = scene("camera Old Tom 20\\nzoom 2 10\\nset seen\\nwait 10");
    let before = middle(&game);
    wait(&mut game, 25);
    assert_eq!((middle(&game), game.world().flag("seen")), (Vec2::new(152.0, 72.0), false));
    wait(&mut game, 10);
    assert_eq!((game.world().zoom(), game.world().flag("seen")), (2.0, true));
    wait(&mut game, 60);
    assert_eq!((middle(&game), game.world().zoom()), (before, 1.0));
}

#[test]
fn a_script_that_holds_the_camera_leaves_it_there() {
    let mut game = scene("camera 12 6\\nzoom 0.5\\ncamera hold");
    wait(&mut game, 200);
    assert!(!Scene::is_playing(game.world()));
    assert_eq!((middle(&game), game.world().zoom()), (Vec2::new(200.0, 104.0), 0.5));
}

#[test]
fn a_scene_that_is_removed_gives_the_camera_back() {
    let mut game = scene("camera 12 6 0\\nzoom 2 0\\nwait 600");
    let before = game.world().camera();
    wait(&mut game, 10);
    assert_ne!(game.world().camera(), before);
    let director = game.world().all::<Scene>()[0].id();
    game.context().remove(director);
    wait(&mut game, 1);
    assert_eq!(game.world().camera(), before);
}

/// The shares of red, blue and black, a third of the way through the change of screen, and the game's hash after it.
fn crossing(keys: &str, next: Option<Transition>) -> ([f32; 3], u64) {
    let mut game = plain(&Folder::new(), "", keys);
    next.into_iter().for_each(|next| game.context().set_next_transition(next));
    while game.world().screen().name() == "a" {
        walk(&mut game, RIGHT, 1);
    }
    wait(&mut game, 8);
    let image = game.screenshot();
    wait(&mut game, 30);
    assert!(share(&game.screenshot(), BLUE) > 0.98, "{keys}");
    ([RED, BLUE, Color::BLACK].map(|color| share(&image, color)), game.state_hash())
}

#[test]
fn each_transition_shows_its_own_picture_and_none_changes_play() {
    let names = ["slide", "wipe", "fade", "iris", "dissolve", "cut"];
    let seen = names.map(|name| crossing(&format!("transition = '{name}'"), None));
    let [both, neither, part, new] = [[true, true, false], [false; 3], [false, true, true], [false, true, false]];
    assert_eq!(seen.map(|(shares, _)| shares.map(|share| share > 0.03)), [both, both, neither, part, part, new]);
    assert!(seen.iter().all(|(_, hash)| *hash == seen[0].1));
    assert_eq!(crossing("transition = 'cut'", Some(Transition::Iris)), seen[3]);
}

#[test]
fn weather_moves_comes_and_goes_and_draws_no_random_number() {
    let folder = Folder::new();
    let [mut dry, mut wet] = ["", "weather = 'Rain'"].map(|keys| plain(&folder, keys, ""));
    let before = wet.screenshot();
    assert!(share(&before, RED) < share(&dry.screenshot(), RED) - 0.003);
    [&mut dry, &mut wet].into_iter().for_each(|game| wait(game, 5));
    assert!(wet.screenshot() != before && wet.state_hash() == dry.state_hash());
    wet.context().set_weather(None);
    wait(&mut wet, 120);
    assert!(wet.screenshot() == dry.screenshot());
}

#[test]
fn a_row_of_weathers_starts_from_the_one_that_it_is_like_and_a_script_brings_it() {
    let things = "entities = [{ type = 'scene', at = [1, 1], script = 'weather soot' }]";
    let mut game = plain(&Folder::new(), things, "[weathers.soot]\nlike = 'snow'\ncolor = '#000'\ncount = 2000");
    assert!(share(&game.screenshot(), Color::BLACK) < 0.001, "it sets in gradually");
    wait(&mut game, 120);
    // A flake has one solid pixel, and 2,000 fall on about 100,000.
    assert!((0.012..0.022).contains(&share(&game.screenshot(), Color::BLACK)));
}

#[test]
fn a_parallax_layer_scrolls_at_its_own_rate_repeats_and_drifts() {
    let folder = Folder::new();
    let mut game =
        plain(&folder, "parallax = [{ image = 'sheet.png', scroll = [2, 0.5], drift = [0, -60], above = true }]", "");
    wait(&mut game, 7);
    for (x, y) in [(100, 40), (300, 120)] {
        game.context().set_camera_focus(Some(Vec2::new(x as f32 + 80.0, y as f32 + 40.0)));
        assert_eq!(game.screenshot().pixel(5, 6), sheet((2 * x + 5) % 512, y / 2 + 6 + 10));
    }
    let behind = plain(&folder, "parallax = [{ image = 'sheet.png', scroll = 0 }]", "");
    assert!(share(&behind.screenshot(), RED) > 0.98);
}

#[test]
fn a_layer_of_a_tiled_map_has_the_parallax_of_itself_and_its_group() {
    let map = r#"<map orientation="orthogonal" width="30" height="15" tilewidth="16" tileheight="16" parallaxoriginx="40">
<group parallaxx="0.5"><imagelayer parallaxx="0.5"><image source="sheet.png"/></imagelayer></group></map>"#;
    let folder = Folder::new();
    let mut game = folder.open("map.tmx", map).unwrap();
    game.context().set_view_size(Vec2::new(160.0, 80.0));
    game.context().set_camera_focus(Some(Vec2::new(120.0, 40.0)));
    // The view's middle is 80 past the origin, of which the layer keeps up with three quarters.
    assert_eq!(game.screenshot().pixel(30, 6), sheet(40 + 30 - 60, 6));
}
