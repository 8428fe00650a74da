use super::*;
use crate::things::{RIGHT, press, walk};
use adventure::Light;

/// A white hall of 15 x 5 tiles, pitch dark, with a wall in column 10. `keys` go on its screen, and `rows` after it.
fn hall(keys: &str, rows: &str) -> String {
    let map = "..........#....\n..........#....\n.@........#....\n..........#....\n..........#....";
    format!(
        "rules = {{ spawning = false }}\n[tiles]\n'.' = {{ color = '#fff' }}\n[screens.a]\nmap = '''\n{map}'''\nambient = '#000'\n{keys}\n{rows}"
    )
}

/// The light on the floor in a column of row 1.
fn light_at(game: &Game, column: u32) -> Color {
    game.screenshot().pixel(column * 16 + 8, 24)
}

#[test]
fn a_placed_light_shows_its_colour_and_a_wall_stops_it() {
    let game =
        Folder::new().world(&hall("entities = [{ type = 'light', at = [8, 1], radius = 100, color = '#ffcc88' }]", ""));
    assert_eq!(
        [8, 1, 11].map(|column| light_at(&game, column)),
        [Color::rgb(255, 0xcc, 0x88), Color::BLACK, Color::BLACK]
    );
    assert!(light_at(&game, 5).r > 100);
}

#[test]
fn a_light_follows_its_condition() {
    let mut game = Folder::new().world(&hall("entities = [{ type = 'light', at = [5, 1], when = 'lever' }]", ""));
    for on in [false, true, false] {
        game.context().set_flag("lever", on);
        assert_eq!(light_at(&game, 5), if on { Color::WHITE } else { Color::BLACK });
    }
}

#[test]
fn a_tile_shines_and_can_let_light_through() {
    let text = hall("", "").replace("[tiles]", "[tiles]\nt = { color = '#fff', light = 120 }").replacen(
        "........#",
        ".......t#",
        1,
    );
    assert_eq!(light_at(&Folder::new().world(&text), 12), Color::BLACK);
    let glass = text.replace("[tiles]", "[tiles]\n'#' = { blocks_light = false }");
    assert!(light_at(&Folder::new().world(&glass), 12).r > 100);
}

#[test]
fn the_hero_an_item_a_monster_and_their_shots_each_carry_a_light() {
    let red = "{ radius = 48, color = '#f00' }";
    let mut hero = Folder::new().world(&hall("", &format!("[player]\nlight = {red}")));
    assert!(light_at(&hero, 1).r > 200 && light_at(&hero, 7).r == 0);
    walk(&mut hero, RIGHT, 60);
    assert!(light_at(&hero, 1).r == 0 && light_at(&hero, 7).r > 200);

    let mut lantern = Folder::new().world(&hall("", "[items.lantern]\nlight = 48"));
    assert_eq!(light_at(&lantern, 1), Color::BLACK);
    lantern.context().give("lantern", 1);
    assert!(light_at(&lantern, 1).g > 200);

    let rows =
        format!("[player]\nitems = {{ wand = 1 }}\n[items.wand]\nshoots = 'orb'\nshot_speed = 96\nshot_light = {red}");
    let mut wand = Folder::new().world(&hall("", &rows));
    walk(&mut wand, RIGHT, 1);
    press(&mut wand, Button::Item);
    wait(&mut wand, 48);
    assert!(light_at(&wand, 1).r == 0 && light_at(&wand, 6).r > 200);

    let keys = format!("movement = 'still', light = 30, shot_light = {red}, shot_every = 2, shot_speed = 200");
    let mut archer =
        Folder::new().world(&hall(&format!("entities = [{{ type = 'archer', at = [8, 2], {keys} }}]"), ""));
    assert!(light_at(&archer, 8).g > 100 && light_at(&archer, 4).r == 0);
    wait(&mut archer, 25);
    assert!(light_at(&archer, 4).r > 200 && light_at(&archer, 4).g == 0);
}

#[test]
fn a_type_of_the_games_own_shines_from_far_out_of_view() {
    #[derive(Clone)]
    struct Beacon;

    impl Entity for Beacon {
        fn light(&self, _: &View) -> Option<Light> {
            Some(Light::new(600.0).with_shadows(false))
        }
    }

    let mut game = Folder::new().world(&hall("", ""));
    game.context().set_view_size(Vec2::splat(80.0));
    game.context().spawn(Beacon, Vec2::new(230.0, 40.0));
    wait(&mut game, 30);
    assert!(light_at(&game, 4).r > 200);
}

#[test]
fn the_ambient_fades_to_another_and_the_screen_keeps_it_through_a_journey_and_a_save() {
    let scene = "entities = [{ type = 'scene', at = [1, 1], when = 'dawn', script = 'ambient #c86400 40' }]";
    let text = format!("{TOP}{}", hall(scene, "[screens.b]\nmap = '..'"));
    let folder = Folder::new();
    let mut game = folder.open("world.toml", &text).unwrap();
    game.context().set_flag("dawn", true);
    wait(&mut game, 20);
    assert_eq!(light_at(&game, 5), Color::rgb(100, 50, 0));
    for screen in ["b", "a"] {
        game.context().go_to(screen, Vec2::splat(8.0));
        wait(&mut game, 30);
    }
    game.set_rules(DefaultRules::default());
    let mut later = folder.open("world.toml", &text).unwrap();
    later.load(&game.save().unwrap()).unwrap();
    later.set_rules(Bare);
    assert_eq!(light_at(&later, 5), Color::rgb(200, 100, 0));
}

#[test]
fn the_hud_is_not_darkened() {
    let mut game = Folder::new().world(&hall("", ""));
    game.set_rules(DefaultRules::default());
    let image = game.screenshot();
    assert!((0..60).any(|x| (0..16).any(|y| image.pixel(x, y).r > 200)));
}

const MAP: &str = r##"<map orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16" backgroundcolor="#ffffff">
<properties><property name="ambient" type="color" value="#ff000040"/></properties>
<objectgroup><object name="Player" x="8" y="56"/><object class="Light" x="88" y="24"><properties>
<property name="radius" value="30"/><property name="color" type="color" value="#ffc80000"/></properties></object>
</objectgroup></map>"##;

#[test]
fn a_map_has_our_darkness_and_lights_only_when_a_world_file_imports_it() {
    let folder = Folder::new();
    let foreign = folder.open("map.tmx", MAP).unwrap();
    assert_eq!((foreign.world().bodies().len(), light_at(&foreign, 2)), (1, Color::WHITE));
    assert_eq!(foreign.world().screen().objects()[1].class, "Light");
    let ours = folder.open("world.toml", "format = 1\nimport = 'map.tmx'").unwrap();
    assert_eq!([2, 5].map(|column| light_at(&ours, column)), [Color::rgb(0, 0, 64), Color::rgb(200, 0, 64)]);
}
