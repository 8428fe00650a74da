use super::*;
use crate::things::{RIGHT, walk};

/// A field of 9 x 6 white tiles with a `T` in column 4 of row 3.
fn field(tile: &str) -> String {
    let map = "@........\n.........\n.........\n....T....\n.........\n.........";
    format!("[tiles]\n'.' = {{ color = '#fff' }}\nT = {{ {tile} }}\n[screens.a]\nmap = '''\n{map}'''\n")
}

const TREE: &str = "tile = [3, 2], size = [3, 3], footprint = [1, 1]";

/// The ground along a row, at every 8 pixels.
fn walls(game: &Game, row: f32) -> String {
    let at = |step: u8| game.world().ground(Vec2::new(f32::from(step) * 8.0 + 4.0, row * 16.0 + 8.0));
    (0..18).map(|step| if at(step) == Ground::Wall { '#' } else { '.' }).collect()
}

#[test]
fn a_prop_stands_centred_on_its_cell_and_only_its_footprint_is_solid() {
    let game = Folder::new().world(&field(TREE));
    let image = game.screenshot();
    assert_eq!([image.pixel(48, 16), image.pixel(95, 63)], [sheet(48, 32), sheet(95, 79)]);
    assert_eq!([image.pixel(47, 16), image.pixel(48, 15), image.pixel(96, 63), image.pixel(95, 64)], [Color::WHITE; 4]);
    assert_eq!([2.0, 3.0].map(|row| walls(&game, row)), ["..................", "........##........"]);
}

#[test]
fn a_body_is_behind_a_prop_north_of_its_foot_and_before_it_south() {
    let mut game = Folder::new().world(&field(TREE));
    assert_eq!(seen_from(&mut game, 72.0, 40.0).pixel(72, 40), sheet(72, 56));
    assert_eq!(seen_from(&mut game, 54.0, 55.0).pixel(54, 55), sheet(54, 71));
    assert_eq!(seen_from(&mut game, 54.0, 57.0).pixel(54, 57), PLAYER);
    assert_eq!(seen_from(&mut game, 54.0, 68.0).pixel(54, 63), PLAYER);
}

#[test]
fn the_nearer_of_two_props_hides_the_other_whatever_their_layers() {
    let layer = "[[screens.a.layers]]\nmap = '''\n.........\n.........\n.....T...\n.........\n.........\n.........'''";
    let image = Folder::new().world(&(field(TREE) + layer)).screenshot();
    assert_eq!([image.pixel(70, 20), image.pixel(100, 20)], [sheet(70, 36), sheet(84, 52)]);
}

#[test]
fn an_even_footprint_is_as_centred_as_its_picture_and_an_offset_moves_both() {
    let house = "tile = [0, 0], size = [4, 3], footprint = [4, 2]";
    let mut game = Folder::new().world(&field(house));
    let solid = ".....########.....";
    assert_eq!([1.0, 2.0, 3.0].map(|row| walls(&game, row)), ["..................", solid, solid]);
    assert_eq!(seen_from(&mut game, 8.0, 56.0).pixel(40, 16), sheet(0, 0));
    walk(&mut game, RIGHT, 60);
    assert!((33.0..40.0).contains(&game.world().player().position().x));

    let game = Folder::new().world(&field(&format!("{house}, offset = [0.5, 0]")));
    assert_eq!((&*walls(&game, 3.0), game.screenshot().pixel(48, 16)), ("......########....", sheet(0, 0)));
}

#[test]
fn a_tile_that_is_not_solid_cuts_a_doorway_in_a_footprint() {
    let text = field("tile = 0, size = [3, 3], footprint = [3, 2] }\nD = { solid = false, color = '#fff'");
    assert_eq!(walls(&Folder::new().world(&text.replace("....T....", "...DT....")), 3.0), "........####......");
}

#[test]
fn a_prop_that_fades_does_so_only_while_it_hides_the_player() {
    let mut game = Folder::new().world(&field(&format!("{TREE}, fades = true")));
    let (behind, own) = (seen_from(&mut game, 72.0, 38.0).pixel(72, 38), sheet(72, 54));
    assert!(own.r + 60 < behind.r && behind.r < 220, "{behind:?}");
    for (x, y) in [(72.0, 72.0), (30.0, 38.0), (72.0, 8.0), (54.0, 58.0)] {
        assert_eq!(seen_from(&mut game, x, y).pixel(80, 30), sheet(80, 46), "{x}, {y}");
    }
}

#[test]
fn a_shadow_lies_round_the_foot_and_under_the_bodies() {
    let mut game = Folder::new().world(&field(&format!("{TREE}, shadow = true")));
    let image = game.screenshot();
    assert!(image.pixel(72, 65).r < 200 && image.pixel(72, 75) == Color::WHITE && image.pixel(30, 65) == Color::WHITE);
    assert_eq!(seen_from(&mut game, 72.0, 70.0).pixel(72, 65), PLAYER);
}

#[test]
fn a_tall_tile_stands_unless_it_says_not() {
    let tall = |keys: &str| {
        let text =
            format!("{TOP}{}", field(keys)).replace("'sheet.png'", "{ image = 'sheet.png', tile_size = [16, 48] }");
        let mut game = Folder::new().open("world.toml", &text).unwrap();
        game.set_prototype_player(Square);
        seen_from(&mut game, 72.0, 36.0).pixel(72, 36) != PLAYER
    };
    assert_eq!(["tile = 1, solid = true", "tile = 1, ysort = false"].map(tall), [true, false]);
}

#[test]
fn a_prop_from_a_sheet_with_gaps_has_none() {
    let text = format!("{TOP}{}", field("tile = [1, 1], size = [3, 2], flip_x = true"));
    let text = text.replace("'sheet.png'", "{ image = 'sheet.png', margin = 2, spacing = 1 }");
    let folder = Folder::new();
    let image = folder.open("world.toml", &text).unwrap().screenshot();
    let pixels = [(95, 32), (80, 47), (79, 48), (48, 63)].map(|(x, y)| image.pixel(x, y));
    assert_eq!(pixels, [sheet(19, 19), sheet(34, 34), sheet(36, 36), sheet(68, 51)]);
}

/// A Tiled map of 8 x 6 tiles with `layers`. Its tile 1 is flat, 600 is 16 x 48 with a solid foot, and 800 is 48 x 48.
fn tiled(layers: &str) -> String {
    let sheet = r#"<image source="sheet.png" width="512" height="256"/>"#;
    format!(
        r#"<map orientation="orthogonal" width="8" height="6" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="flat" tilewidth="16" tileheight="16">{sheet}</tileset>
<tileset firstgid="600" name="tall" tilewidth="16" tileheight="48">{sheet}
<tile id="0"><objectgroup><object x="0" y="32" width="16" height="16"/></objectgroup></tile>
<tile id="2"><properties><property name="ysort" type="bool" value="false"/></properties></tile></tileset>
<tileset firstgid="800" name="wide" tilewidth="48" tileheight="48">{sheet}</tileset>
{layers}<objectgroup><object name="Player" x="8" y="8"/></objectgroup></map>"#
    )
}

/// A tile layer with `gid` in column 3 of row 4.
fn layer(name: &str, gid: u32) -> String {
    let cells: Vec<String> = (0..48).map(|cell| if cell == 35 { gid } else { 0 }.to_string()).collect();
    format!(r#"<layer name="{name}" width="8" height="6"><data encoding="csv">{}</data></layer>"#, cells.join(","))
}

/// A layer with a tile object whose bottom left corner is that cell's.
fn object(name: &str, gid: u32, width: u32) -> String {
    format!(
        r#"<objectgroup name="{name}"><object gid="{gid}" x="48" y="80" width="{width}" height="48"/></objectgroup>"#
    )
}

#[test]
fn an_imported_tile_or_object_that_looks_upright_hides_those_behind_it_and_a_flat_one_does_not() {
    let folder = Folder::new();
    let hides = |layers: String| {
        let mut game = folder.open("map.tmx", &tiled(&layers)).unwrap();
        game.set_prototype_player(Square);
        assert_eq!(seen_from(&mut game, 44.0, 82.0).pixel(49, 78), PLAYER, "{layers}");
        seen_from(&mut game, 56.0, 52.0).pixel(56, 52) != PLAYER
    };
    let upright = [layer("Trees", 600), layer("Reeds", 601), object("Things", 600, 16), object("Things", 800, 48)];
    assert_eq!(upright.map(hides), [true; 4]);
    let flat = [layer("Ground", 601), layer("Trees", 602), layer("Patches", 800), object("Floor decals", 800, 48)];
    assert_eq!(flat.map(hides), [false; 4]);
    let marked = r#"><properties><property name="y_sort" value="true"/></properties><data"#;
    assert!(hides(layer("Patches", 800).replace("><data", marked)));
}

#[test]
fn what_a_later_layer_draws_on_an_imported_prop_stays_on_it() {
    let folder = Folder::new();
    let game = folder.open("map.tmx", &tiled(&(layer("Houses", 600) + &layer("Doors", 6)))).unwrap();
    assert_eq!(game.screenshot().pixel(50, 66), sheet(82, 2));
}

#[test]
fn props_and_terrains_look_the_same_after_a_save() {
    let folder = Folder::new();
    let text =
        format!("{TOP}{}", field(&format!("{TREE}, shadow = true, fades = true, light = 40"))) + "ambient = '#445'";
    let (mut game, mut other) = (folder.open("world.toml", &text).unwrap(), Game::new());
    game.set_rules(DefaultRules::default());
    let image = seen_from(&mut game, 72.0, 38.0);
    other.load(&game.save().unwrap()).unwrap();
    assert!(other.screenshot() == image);
}
