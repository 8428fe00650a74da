//! Each order of tiles is painted here by one rule, and a map of it must follow that rule pixel for pixel.

use super::*;

const INSIDE: Color = Color::rgb(0, 0, 255);
const OUTSIDE: Color = Color::rgb(0, 255, 0);

/// The rule: a terrain keeps 3 pixels clear of every cell that is not of it. `has` says that of the cell at a step.
fn shore(x: u32, y: u32, has: impl Fn(i32, i32) -> bool) -> Color {
    let near = |pixel: u32| [0, i32::from(pixel >= 13) - i32::from(pixel < 3)];
    if near(x).into_iter().all(|dx| near(y).into_iter().all(|dy| has(dx, dy))) { INSIDE } else { OUTSIDE }
}

/// The colour of a sheet on which `shape` is drawn by that rule, as an artist's template is.
fn drawn(shape: &[&str], x: u32, y: u32) -> Color {
    let has = |column: i32, row: i32| {
        shape.get(row as usize).and_then(|it| it.as_bytes().get(column as usize)) == Some(&b'x')
    };
    shore(x % 16, y % 16, |dx, dy| has((x / 16) as i32 + dx, (y / 16) as i32 + dy))
}

/// A map that has each of the 256 neighbourhoods, with the player's start at its end.
fn every_neighbourhood() -> Vec<String> {
    let cell = |x: usize, y: usize| match (x % 3, y % 3) {
        (1, 1) => true,
        (dx, dy) => (y / 3 * 16 + x / 3) >> (dy * 3 + dx - usize::from(dy * 3 + dx > 4)) & 1 == 1,
    };
    let mut rows: Vec<String> =
        (0..48).map(|y| (0..48).map(|x| if cell(x, y) { 'x' } else { '.' }).collect()).collect();
    rows.extend([".".repeat(48), ".".repeat(48), ".".repeat(47) + "@"]);
    rows
}

/// The picture of `rows`, in which `x` has the `keys`.
fn picture(folder: &Folder, keys: &str, rows: &[String]) -> Image {
    let tiles = format!("[tiles]\n'.' = {{ color = '#0f0' }}\nx = {{ {keys} }}\n");
    folder.world(&format!("{tiles}[screens.a]\nmap = '''\n{}'''", rows.join("\n"))).screenshot()
}

/// Whether the cell is an `x`. Past a side, the nearest counts.
fn is_x(rows: &[String], x: i32, y: i32) -> bool {
    rows[y.clamp(0, rows.len() as i32 - 1) as usize].as_bytes()[x.clamp(0, rows[0].len() as i32 - 1) as usize] == b'x'
}

/// Asserts that a terrain with `keys` from a sheet of `color` looks as `rule` says, given a pixel and its neighbours.
fn follows(keys: &str, color: impl Fn(u32, u32) -> Color, rule: impl Fn(u32, u32, &dyn Fn(i32, i32) -> bool) -> Color) {
    let (folder, rows) = (Folder::new(), every_neighbourhood());
    folder.paint("sheet.png", [208, 96], |x, y| if x < 16 || y < 16 { PLAYER } else { color(x - 16, y - 16) });
    let image = picture(&folder, &format!("tile = [1, 1], {keys}"), &rows);
    let some = |pixel: &u32| [0, 2, 3, 7, 8, 12, 13, 15].contains(&(pixel % 16));
    for (x, y) in (0..48 * 16).filter(some).flat_map(|x| (0..49 * 16).filter(some).map(move |y| (x, y))) {
        let has = |dx: i32, dy: i32| is_x(&rows, (x / 16) as i32 + dx, (y / 16) as i32 + dy);
        assert_eq!(image.pixel(x, y), rule(x % 16, y % 16, &has), "{keys} at {x}, {y}");
    }
}

/// A sheet whose tiles each have 3 x 3 of `pattern`, as Godot's bitmask templates are drawn.
fn from_bitmask(pattern: &[&str], x: u32, y: u32) -> Color {
    let at = |dx: i32, dy: i32| {
        pattern.get((y as i32 / 16 * 3 + 1 + dy) as usize)?.as_bytes().get((x as i32 / 16 * 4 + 1 + dx) as usize)
    };
    shore(x % 16, y % 16, |dx, dy| at(dx, dy) == Some(&b'x'))
}

#[test]
fn a_three_by_three_with_inner_corners_joins_in_every_neighbourhood() {
    let sheet = |x: u32, y: u32| match x / 16 {
        0..3 => drawn(&["xxx"; 3], x, y),
        // The four corners of a hole that is half a tile wide each way.
        _ => [INSIDE, OUTSIDE][usize::from((61..67).contains(&x) && (13..19).contains(&y))],
    };
    follows("terrain = '3x3', inner = [4, 1]", sheet, |x, y, has| shore(x, y, has));
}

#[test]
fn rpg_makers_a2_joins_in_every_neighbourhood() {
    let sheet = |x: u32, y: u32| match (x / 16, y / 16) {
        (0, 0) => PLAYER,
        (_, 0) => shore(x % 16, y, |dx, dy| dx == 0 || dy == 0),
        _ => drawn(&["", "xx", "xx"], x, y),
    };
    follows("terrain = 'A2'", sheet, |x, y, has| shore(x, y, has));
}

#[test]
fn godots_47_join_in_every_neighbourhood() {
    let pattern = [
        "... ... ... ... xx. ... ... .xx ... .x. ... ...",
        ".x. .xx xxx xx. xxx xxx xxx xxx .xx xxx xxx xx.",
        ".x. .x. .x. .x. .x. .xx xx. .x. .xx xxx xxx xx.",
        ".x. .x. .x. .x. .x. .xx xx. .x. .xx .xx ... xx.",
        ".x. .xx xxx xx. .xx xxx xxx xx. .xx xxx ... xxx",
        ".x. .x. .x. .x. .xx xxx xxx xx. .xx xx. ... xx.",
        ".x. .x. .x. .x. .xx xxx xxx xx. .xx xxx xx. xx.",
        ".x. .xx xxx xx. .xx xxx xxx xx. xxx xxx xxx xx.",
        "... ... ... ... .x. .xx xx. .x. .xx xxx .xx xx.",
        "... ... ... ... .x. .xx xx. .x. .xx xxx xxx xx.",
        ".x. .xx xxx xx. xxx xxx xxx xxx .xx xxx xxx xx.",
        "... ... ... ... xx. ... ... .xx ... ... .x. ...",
    ];
    follows("terrain = 'godot47'", |x, y| from_bitmask(&pattern, x, y), |x, y, has| shore(x, y, has));
}

#[test]
fn a_dual_grid_spills_over_its_neighbours_in_every_neighbourhood() {
    // The corners of each tile in reading order. One that is filled reaches 11 pixels each way.
    let tiles = [
        ["..x.", ".x.x", "x.xx", "..xx"],
        ["x..x", ".xxx", "xxxx", "xxx."],
        [".x..", "xx..", "xx.x", "x.x."],
        ["....", "...x", ".xx.", "x..."],
    ];
    let sheet = |x: u32, y: u32| {
        let tile = tiles
            .get(y as usize / 16)
            .and_then(|row| row.get(x as usize / 16))
            .map_or(&b"...."[..], |it| it.as_bytes());
        let reaches = |pixel: u32, far: usize| if far == 1 { pixel % 16 >= 5 } else { pixel % 16 < 11 };
        [OUTSIDE, INSIDE]
            [usize::from((0..4).any(|corner| tile[corner] == b'x' && reaches(x, corner % 2) && reaches(y, corner / 2)))]
    };
    let grown = |x, y, has: &dyn Fn(i32, i32) -> bool| {
        if shore(x, y, |dx, dy| !has(dx, dy)) == INSIDE { OUTSIDE } else { INSIDE }
    };
    follows("terrain = 'dual'", sheet, grown);
}

#[test]
fn the_shore_of_a_real_blob_47_meets_itself_at_every_side_and_corner() {
    let sheet = std::path::Path::new("../shared/corpus/art/ninja-adventure/Backgrounds/Tilesets/TilesetWater.png");
    if !sheet.exists() {
        return std::io::Write::write_all(&mut std::io::stderr(), b"skipped a real blob-47: there is no corpus\n")
            .unwrap();
    }
    let (folder, rows) = (Folder::new(), every_neighbourhood());
    std::fs::copy(sheet, folder.0.join("sheet.png")).unwrap();
    let image = picture(&folder, "tile = [0, 0], terrain = 'blob47'", &rows);
    for (column, row) in (0..48).flat_map(|x| (0..48).map(move |y| (x, y))).filter(|&(x, y)| is_x(&rows, x, y)) {
        for (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))).filter(|&step| step != (0, 0)) {
            let [x, y] =
                [(column, dx), (row, dy)].map(|(cell, step)| (cell * 16 + [0, 8, 15][(step + 1) as usize]) as u32);
            let is_water = [(dx, 0), (0, dy), (dx, dy)].iter().all(|(dx, dy)| is_x(&rows, column + dx, row + dy));
            // A wide corner may reach the middle of a side.
            let near = |step: u32, pixel: u32, is_along: bool| if is_along { pixel + step - 3 } else { pixel };
            let mut along = (0..6).map(|step| image.pixel(near(step, x, dx == 0), near(step, y, dy == 0)));
            assert_eq!(along.any(|it| it.b > 150 && it.b >= it.r), is_water, "{column}, {row} toward {dx}, {dy}");
        }
    }
}

/// The tile of `sheet.png` that the cell in `column` and `row` shows.
fn tile_at(image: &Image, column: u32, row: u32) -> [u8; 2] {
    let pixel = image.pixel(column * 16 + 1, row * 16 + 1);
    [pixel.r / 16, pixel.g / 16]
}

#[test]
fn variants_come_as_often_as_their_weights_and_no_edit_elsewhere_changes_them() {
    let keys = "tile = [0, 0], terrain = 'blob47', weight = 6, variants = [[0, 8], { tile = [1, 8], weight = 3 }]";
    let (folder, mut rows) = (Folder::new(), vec!["x".repeat(50); 42]);
    rows[41] = "x".repeat(49) + "@";
    let image = picture(&folder, keys, &rows);
    let tiles = |image: &Image| Vec::from_iter((0..2000).map(|cell| tile_at(image, cell % 50, cell / 50)));
    let counts = [[1, 1], [0, 8], [1, 8]].map(|tile| tiles(&image).iter().filter(|&&it| it == tile).count());
    assert!(counts.iter().zip([1200, 200, 600]).all(|(count, wanted)| count.abs_diff(wanted) < 70), "{counts:?}");
    rows[41] = "@".to_owned() + &".".repeat(49);
    assert!(tiles(&picture(&folder, keys, &rows)) == tiles(&image));
}

#[test]
fn an_animated_terrain_moves_its_whole_block() {
    let tiles = "[tiles]\nx = { frames = [[0, 0], [11, 5]], ms = 500, terrain = 'blob47' }\n";
    let mut game = Folder::new().world(&format!("{tiles}[screens.a]\nmap = '@.x.'"));
    assert_eq!(tile_at(&game.screenshot(), 2, 0), [3, 1]);
    wait(&mut game, 30);
    assert_eq!(tile_at(&game.screenshot(), 2, 0), [14, 6]);
}

#[test]
fn a_terrain_goes_on_under_the_start_a_prop_and_another_terrain_and_up_to_what_it_joins() {
    let tiles = "[tiles]\nx = { tile = 0, terrain = 'blob47', joins = '=' }\n'=' = { color = '#fff' }\n\
        o = { tile = [0, 8], terrain = '3x3', under = 'x' }\nT = { tile = [15, 15], size = [1, 1] }\n";
    let game = Folder::new().world(&format!("{tiles}[screens.a]\nmap = '''\n...........\n.x@xTxox=x.\n...........'''"));
    let image = game.screenshot();
    assert_eq!(
        [1, 2, 3, 5, 7, 9].map(|column| tile_at(&image, column, 1)),
        [[0, 3], [1, 3], [1, 3], [1, 3], [1, 3], [2, 3]]
    );
    assert_eq!([tile_at(&image, 4, 1), tile_at(&image, 6, 1)], [[15, 15], [0, 8]]);
}
