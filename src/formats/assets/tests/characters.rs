use super::*;
use crate::base::Direction;
use crate::draw::Pose;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/sheet_1_facings");
const GUARD: &str = include_str!("../../../../tests/samples/sheet_1_facings/guard.toml");
/// South, north, west and east.
const WAYS: [Vec2; 4] = [Vec2::new(0.0, 1.0), Vec2::new(0.0, -1.0), Vec2::new(-1.0, 0.0), Vec2::new(1.0, 0.0)];

/// The place and the red of each pixel that `draw` paints round the origin.
pub(super) fn painted(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) -> Vec<(i32, i32, u8)> {
    canvas.begin([64, 64], Vec2::splat(64.0), Color::WHITE, 0.0);
    canvas.set_camera(Vec2::splat(-32.0));
    draw(canvas);
    let image = canvas.to_image();
    let pixels = (0..64 * 64).map(|at| (at % 64, at / 64)).filter(|&(x, y)| image.pixel(x, y) != Color::WHITE);
    pixels.map(|(x, y)| (x as i32 - 32, y as i32 - 32, image.pixel(x, y).r)).collect()
}

/// The red of the character `name` in `pose` after `ticks`, for each of [`WAYS`].
pub(super) fn reds(canvas: &mut Canvas, name: &str, pose: Pose, ticks: f32) -> [u8; 4] {
    WAYS.map(|way| {
        let look = Look::new().with_facing(way).with_time(ticks);
        painted(canvas, |canvas| canvas.character(name, Vec2::ZERO, pose, look))[0].2
    })
}

/// A picture whose reds are ten times the row and the column.
pub(super) fn numbered(width: u32, height: u32) -> Vec<u8> {
    Image::from_pixels(
        width,
        height,
        (0..width * height).map(|at| Color::rgb((at / width * 10 + at % width) as u8, 0, 0)),
    )
    .to_png()
}

/// A canvas that knows the sprite `it`, which is `table` and a numbered picture.
fn described(table: &str, width: u32, height: u32) -> Canvas {
    let table = format!("format = 1\nframe_size = [1, 1]\n{table}");
    canvas_of(Assets::new().with_file("it.png", numbered(width, height)).with_file("it.toml", table))
}

#[test]
fn the_frozen_sheet_with_a_column_for_each_facing_shows_each_pose_each_way() {
    let (mut canvas, walking) = (canvas_of(Assets::folder(FOLDER)), Pose::new().with_moving(true));
    let mut show = |pose, ticks| reds(&mut canvas, "guard", pose, ticks);
    assert_eq!([show(walking, 2.9), show(walking, 3.0)], [[0, 1, 2, 3], [10, 11, 12, 13]]);
    assert_eq!(show(Pose::new(), 3.0), [0, 1, 2, 3], "with no idle it stands on the first frame of its walk");
    assert_eq!(show(walking.with_hurt(1.0).with_attack(0.5), 0.0), [20, 21, 22, 23]);
    assert_eq!(show(walking.with_hurt(11.0), 0.0), [14, 34, 34, 34]);
    assert_eq!(show(walking.with_hurt(12.0), 0.0), [0, 1, 2, 3]);
    assert_eq!([2.9, 3.0, 999.0].map(|ticks| show(walking.with_death(ticks), 0.0)[1]), [4, 14, 14]);
    assert_eq!(canvas.take_warnings(), [""; 0]);
}

#[test]
fn the_frozen_folder_of_strips_has_an_animation_for_each_file_on_disk_and_in_memory() {
    let read = |file: &str| fs::read(Path::new(FOLDER).join(file)).unwrap();
    let table = String::from_utf8(read("scout.toml")).unwrap().replace("folder = \"strips\"", "");
    let memory = ["Idle", "Walk", "Dead"].iter().fold(Assets::new(), |assets, name| {
        assets.with_file(format!("sprites/scout/{name}.png"), read(&format!("strips/{name}.png")))
    });
    let memory = memory.with_file("sprites/scout.toml", table).with_file("sprites/scout/._Walk.png", "junk");
    for assets in [Assets::folder(FOLDER), memory.with_file("sprites/scout/preview.png", "junk")] {
        let (mut canvas, walking) = (canvas_of(assets), Pose::new().with_moving(true));
        assert_eq!(reds(&mut canvas, "scout", Pose::new(), 0.0), [100, 101, 102, 103]);
        assert_eq!([11.0, 12.0].map(|ticks| reds(&mut canvas, "scout", walking, ticks)[3]), [113, 123]);
        assert_eq!(reds(&mut canvas, "scout", Pose::new().with_death(6.0), 0.0), [201; 4]);
        for (name, red) in [("scout", 100), ("scout/walk", 110)] {
            assert!(
                matches!(painted(&mut canvas, |canvas| canvas.sprite(name, Vec2::ZERO))[..], [(_, _, it)] if it == red)
            );
        }
        assert_eq!(canvas.take_warnings(), [""; 0]);
    }
}

#[test]
fn three_frames_in_a_row_for_each_facing_walk_and_stand_as_in_rpg_maker() {
    let rows = "rows = ['down', 'left', 'right', 'up']";
    let of_eight = format!("{rows}\nfrom = [3, 4]\nanimations.walk.frames = [0, 1, 2, 1]");
    for (mut canvas, first) in [(described(rows, 3, 4), 0), (described(&of_eight, 9, 8), 43)] {
        let strides =
            [0.0, 6.0, 12.0, 18.0].map(|ticks| reds(&mut canvas, "it", Pose::new().with_moving(true), ticks)[0]);
        assert_eq!(strides.map(|red| red - first), [0, 1, 2, 1]);
        assert_eq!(reds(&mut canvas, "it", Pose::new(), 0.0).map(|red| red - first), [1, 31, 11, 21]);
    }
}

#[test]
fn a_character_of_any_height_has_its_feet_on_its_shadow_unless_it_gives_an_origin() {
    for (height, lowest, origin, expected) in [(16, 15, "", 6), (48, 40, "", 6), (16, 15, "origin = [0, 15]", 0)] {
        let pixels = (0..height).map(|y| if y == lowest { Color::BLACK } else { Color::TRANSPARENT });
        let table = format!("format = 1\nframe_size = [1, {height}]\ncolumns = ['down']\n{origin}");
        let picture = Image::from_pixels(1, height, pixels).to_png();
        let mut canvas = canvas_of(Assets::new().with_file("it.png", picture).with_file("it.toml", table));
        assert_eq!(
            painted(&mut canvas, |canvas| canvas.character("it", Vec2::ZERO, Pose::new(), Look::new()))[0].1,
            expected
        );
    }
}

#[test]
fn an_animation_is_picked_by_the_names_that_artists_use() {
    let (still, moving) = (Pose::new(), Pose::new().with_moving(true));
    for (names, pose) in [
        (&["IDLE", "Stand", "Knight_Idle", "idle-down", "Idle (32x32)"][..], still),
        (&["Walk", "run", "walkDown", "down_walk", "walkdown", "hero/walk/front", "Move South"], moving),
        (&["attack1", "Attack_01", "swordAttack", "slash"], still.with_attack(0.0)),
        (&["hurt", "Take Hit", "damage"], still.with_hurt(0.0)),
        (&["Death", "die", "DEAD", "down"], still.with_death(0.0)),
    ] {
        for name in names {
            let table = format!("[animations]\nsit_down.frames = [0]\nhit_wall.frames = [0]\n{name:?}.frames = [1]");
            assert_eq!(reds(&mut described(&table, 2, 1), "it", pose, 0.0)[0], 1, "{name}");
        }
    }
}

#[test]
fn animations_that_are_called_just_by_their_facings_are_a_walk_and_no_death() {
    let table = Direction::ALL
        .iter()
        .zip(["up", "down", "right", "left"])
        .map(|(&way, name)| format!("{name}.frames = [{}]\n", way as u8));
    let mut canvas = described(&format!("[animations]\n{}", String::from_iter(table)), 4, 1);
    assert_eq!(reds(&mut canvas, "it", Pose::new().with_moving(true), 0.0), [1, 0, 3, 2]);
    assert_eq!(canvas.death_ticks("it"), None);
}

#[test]
fn a_fault_in_the_description_of_a_character_is_named_with_its_place() {
    for (good, bad, message) in [
        ("\"up\"", "\"upp\"", "it.toml:7:20: expected facings, such as"),
        ("\"up\"", "\"south\"", "it.toml:7:20: expected facings, such as"),
        ("[0, 1]", "[0, 4]", "it.toml:11:22: a frame must be a whole number from 0 to 3"),
        ("[4, 1]", "[5, 1]", "the first of a column and a row must be a whole number from 0 to 4"),
        ("from = [3, 1]", "from = [3, 2]", "it.toml:14:16: there are 3 facings, but the picture has room for 2"),
        ("margin = 1", "margin = 99", "which frames of 1 x 1 do not fill with this margin and spacing"),
        ("ms = 50", "rows = []", "it.toml:8:1: the facings are either in `columns` or in `rows`"),
        ("guard.png", "gaurd.png", "it.toml:3:9: its picture"),
        ("image", "folder", "it.toml:3:10: there is no PNG file in"),
    ] {
        let assets = Assets::new().with_file("guard.png", fs::read(Path::new(FOLDER).join("guard.png")).unwrap());
        let mut canvas = canvas_of(assets.with_file("it.toml", GUARD.replace(good, bad)));
        canvas.character("it", Vec2::ZERO, Pose::new(), Look::new());
        let warnings = canvas.take_warnings();
        assert!(matches!(&warnings[..], [only] if only.contains(message)), "{bad}: {warnings:?}");
    }
}

#[test]
fn a_world_or_other_data_with_the_name_of_a_sprite_is_not_taken_for_its_description() {
    let world = "format = 1\n[tilesets.a]\nimage = 'a.png'";
    let mut canvas = canvas_of(Assets::new().with_file("slime.toml", world).with_file("slime.json", "{\"health\": 3}"));
    let [own, usual] =
        [&mut canvas, &mut canvas_of(Assets::new())].map(|it| painted(it, |it| it.sprite("slime", Vec2::ZERO)));
    assert_eq!((own, canvas.take_warnings()), (usual, Vec::new()));
}

#[test]
fn a_strip_that_is_added_to_a_folder_is_taken_up() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("it")).unwrap();
    fs::write(folder.path().join("it.toml"), "format = 1\nframe_size = [1, 1]").unwrap();
    fs::write(folder.path().join("it/idle.png"), numbered(2, 1)).unwrap();
    let mut canvas = canvas_of(Assets::folder(folder.path()));
    assert_eq!(canvas.death_ticks("it"), None);
    // File times are coarser than this test is quick.
    std::thread::sleep(std::time::Duration::from_millis(20));
    fs::write(folder.path().join("it/die.png"), numbered(5, 1)).unwrap();
    assert!(canvas.reload_changed());
    canvas.begin([1, 1], Vec2::splat(1.0), Color::WHITE, 0.0);
    assert_eq!(canvas.death_ticks("it"), Some(30.0));
}
