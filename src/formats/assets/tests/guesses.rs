use super::characters::painted;
use super::*;
use crate::draw::Pose;
use crate::formats::corpus;

/// What is warned of when the file `bytes` is the sprite `name` and is drawn as a character, or else plainly.
fn warnings(name: &str, bytes: Vec<u8>, as_character: bool) -> Vec<String> {
    let mut canvas = canvas_of(Assets::new().with_file(format!("{name}.png"), bytes));
    match as_character {
        true => canvas.character(name, Vec2::ZERO, Pose::new(), Look::new()),
        false => canvas.sprite(name, Vec2::ZERO),
    }
    canvas.take_warnings()
}

/// One of the framework's or its games' files.
fn ours(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// A picture of `width` by `height` whose pixels `paint` gives.
fn picture(width: u32, height: u32, paint: impl Fn(u32, u32) -> Color) -> Vec<u8> {
    Image::from_pixels(width, height, (0..width * height).map(|at| paint(at % width, at / width))).to_png()
}

#[test]
fn a_sheet_with_no_description_gets_a_warning_with_its_true_frame_size() {
    for name in ["hero", "elder", "slime", "bat", "brute", "wizard", "ghost", "skeleton", "archer", "boar", "coin"] {
        let table = String::from_utf8(ours(&format!("assets/sprites/{name}.toml"))).unwrap();
        let size = table.lines().find(|line| line.starts_with("frame_size")).unwrap();
        let said = warnings("it", ours(&format!("assets/sprites/{name}.png")), true);
        let advice = format!("write it.toml beside it, with the lines `format = 1` and `{size}`");
        assert!(matches!(&said[..], [only] if only.contains(&advice)), "{name}: {said:?}");
    }
    assert_eq!(warnings("it", ours("assets/sprites/coin.png"), false).len(), 1);
}

#[test]
fn such_a_sheet_is_not_drawn_whole_as_a_character() {
    let mark = |x: u32, y: u32| (2..9).contains(&(x % 16)) && (1..4).contains(&(y % 16));
    let sheet = picture(48, 64, |x, y| if mark(x, y) { Color::BLACK } else { Color::rgb(x as u8 / 16 * 90, 0, 99) });
    let mut canvas = canvas_of(Assets::new().with_file("hero.png", sheet.clone()).with_file("it.png", sheet));
    let draw =
        |canvas: &mut Canvas, name| painted(canvas, |it| it.character(name, Vec2::ZERO, Pose::new(), Look::new()));
    assert_eq!(draw(&mut canvas, "hero"), draw(&mut canvas_of(Assets::new()), "hero"));
    assert_eq!(draw(&mut canvas, "it").len(), 16 * 16);
    let said = canvas.take_warnings();
    assert!(
        said.len() == 2 && said[0].contains("a sheet of 3 x 4 frames") && said[0].contains("`rows = ["),
        "{said:?}"
    );
}

#[test]
fn a_single_picture_gets_no_such_warning() {
    let (leaf, clear) = (Color::rgb(0, 99, 0), Color::TRANSPARENT);
    let disc =
        |x: u32, y: u32, [cx, cy, radius]: [u32; 3]| x.abs_diff(cx).pow(2) + y.abs_diff(cy).pow(2) < radius * radius;
    let tree = picture(48, 64, |x, y| if disc(x, y, [24, 22, 22]) || (21..27).contains(&x) { leaf } else { clear });
    let frame = picture(48, 48, |x, y| if x.min(y).min(47 - x).min(47 - y) < 4 { leaf } else { clear });
    let bricks = picture(64, 64, |x, y| if y % 8 == 0 || (x + y / 8 * 8) % 16 == 0 { Color::BLACK } else { leaf });
    let fence = picture(64, 16, |x, _| if (6..10).contains(&(x % 16)) { leaf } else { clear });
    let titles = ["dungeon", "survivors"].map(|game| ours(&format!("games/{game}/assets/title.png")));
    for (number, bytes) in
        [tree, frame, bricks, fence, ours("assets/sprites/bush.png")].into_iter().chain(titles).enumerate()
    {
        assert_eq!([true, false].map(|body| warnings("it", bytes.clone(), body)).concat(), [""; 0], "picture {number}");
    }
    let clouds = picture(384, 64, |x, y| if disc(x % 64, y, [32, 32, 12 + x / 64 * 3]) { leaf } else { clear });
    assert_eq!(warnings("it", clouds, false), [""; 0]);
}

#[test]
fn the_sheets_of_a_real_pack_are_told_from_its_single_pictures() {
    let Some(pack) = corpus::folder("art/ninja-adventure") else { return };
    let columns = r#"`frame_size = [16, 16]`, and if each column is a facing"#;
    for (name, advice) in [
        ("Actor/Characters/NinjaGreen/SpriteSheet", columns),
        ("Actor/Characters/OldMan/SpriteSheet", columns),
        ("Actor/Characters/NinjaGreen/SeparateAnim", "write SeparateAnim.toml beside the folder"),
        ("Actor/Monsters/Slime/Slime", columns),
        ("FX/Particle/Rain", "`frame_size = [8, 8]`"),
        ("FX/Particle/Leaf", "`frame_size = [12, 7]`"),
        ("Ui/Receptacle/Heart", "`frame_size = [16, 16]`"),
        ("Actor/Characters/NinjaGreen/Faceset", ""),
        ("Actor/Characters/OldMan/Faceset", ""),
        ("Ui/Theme/Theme Wood/nine_path_panel", ""),
    ] {
        let mut canvas = canvas_of(Assets::folder(&pack));
        canvas.sprite(name, Vec2::ZERO);
        canvas.character(name, Vec2::ZERO, Pose::new(), Look::new());
        let said = canvas.take_warnings();
        assert!(said.len() == usize::from(!advice.is_empty()) && said.concat().contains(advice), "{name}: {said:?}");
    }
}
