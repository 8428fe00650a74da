use super::*;
use crate::base::{Value, Vec2};
use crate::draw::{Image, TextStyle};
use crate::formats::assets::{Assets, canvas_of};
use crate::formats::toml::Document;

const SAMPLE: &str = "tests/samples/world_1_theme/assets";
const RED: Color = Color::rgb(255, 0, 0);

fn keys(toml: &str) -> Vec<(String, Value)> {
    Document::parse(toml).unwrap().root().entries()
}

/// A blank canvas of 60 by 40 pixels with the theme `toml`, and with `assets` beside the sample's.
fn dressed(toml: &str, assets: Assets) -> Canvas {
    let mut canvas = canvas_of(assets.with_folder(SAMPLE));
    canvas.begin([60, 40], Vec2::new(60.0, 40.0), Color::TRANSPARENT, 0.0);
    canvas.dress(&Arc::new(Skin::of(keys(toml).iter())), "");
    canvas
}

/// The first `width` columns of the rows of `image` that have anything in them, with `#` for what is opaque.
fn shape(image: &Image, width: u32) -> Vec<String> {
    let row = |y| String::from_iter((0..width).map(|x| if image.pixel(x, y).a == 255 { '#' } else { '.' }));
    (0..image.height()).map(row).filter(|row| row.contains('#')).collect()
}

#[test]
fn a_nine_slice_keeps_its_corners_and_stretches_or_repeats_the_rest() {
    let chart = Image::from_pixels(7, 7, (0..49).map(|at| Color::rgb(at % 7, at / 7, 0)));
    for (tiled, columns) in [(false, [0, 1, 2, 2, 3, 3, 4, 4, 5, 6]), (true, [0, 1, 2, 3, 4, 2, 3, 4, 5, 6])] {
        let theme = format!("panel = {{ sprite = 'chart', border = 2, tiled = {tiled} }}");
        let mut canvas = dressed(&theme, Assets::new().with_file("chart.png", chart.to_png()));
        canvas.panel(Vec2::ZERO, Vec2::splat(10.0));
        let image = canvas.to_image();
        for (x, y) in (0..100).map(|at| (at % 10, at / 10)) {
            assert_eq!(image.pixel(x, y), Color::rgb(columns[x as usize], columns[y as usize], 0), "{x}, {y}");
        }
    }
}

#[test]
fn a_border_that_stops_just_short_of_an_even_middle_reaches_it() {
    let border = |keys: &str| {
        dressed(&format!("panel = {{ sprite = 'frame', {keys} }}"), Assets::new()).library.dress.panel.unwrap().border
    };
    assert_eq!(["border = 2", "border = 5", "border = 2, tiled = true"].map(border), [[4; 4], [5; 4], [2; 4]]);
}

#[test]
fn a_panel_with_no_border_given_stretches_only_its_even_middle() {
    assert_eq!(dressed("panel = 'frame'", Assets::new()).library.dress.panel.unwrap().border, [4; 4]);
}

#[test]
fn every_colour_of_text_stands_out_from_any_panel() {
    // WCAG's measure, with the true curve of sRGB.
    let light = |color: Color| {
        let linear = |it: u8| {
            if it <= 10 { f64::from(it) / 3294.6 } else { ((f64::from(it) / 255.0 + 0.055) / 1.055).powf(2.4) }
        };
        0.05 + 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b)
    };
    for paper in (0..216).map(|at| Color::rgb(at % 6 * 51, at / 6 % 6 * 51, at / 36 * 51)) {
        let colors = ThemeColors::new(&[], Some(paper));
        for name in ["text", "dim", "faint", "chosen", "good", "bad", "red", "yellow", "blue"] {
            let [ink, paper] = [colors.named(name).unwrap(), paper].map(light);
            assert!(ink.max(paper) / ink.min(paper) > 4.4, "{name} on {:?}", colors.panel);
        }
    }
    assert_eq!(ThemeColors::new(&[], None), ThemeColors::default());
}

#[test]
fn a_sheet_of_letters_is_trimmed_takes_any_colour_and_falls_back_on_the_next_font() {
    let sheet = |letters: &str| format!("{{ sprite = 'letters', cell = [4, 6], letters = '{letters}' }}");
    let mut canvas = dressed(&format!("font = [{}, {}]", sheet("HI"), sheet("??!")), Assets::new());
    canvas.text("H!i", Vec2::ZERO, RED);
    assert_eq!(shape(&canvas.to_image(), 9), ["#.#.#.###", "#.#.#..#.", "###.#..#.", "#.#....#.", "#.#.#.###"]);
    assert_eq!(canvas.to_image().pixel(0, 5), RED);
    assert_eq!(["H", "é", "龍"].map(|text| canvas.text_size(text, TextStyle::default()).x), [4.0, 6.0, 6.0]);
    assert_eq!(
        ['!', 'é', '龍'].map(|it| (canvas.borrows_letter(it), canvas.lacks_letter(it))),
        [(false, false), (true, false), (false, true)]
    );
}

#[test]
fn a_pixel_font_is_crisp_and_its_words_stand_apart_with_no_size_given() {
    let Some(folder) = crate::formats::corpus::folder("art/ninja-adventure/Ui/Font") else { return };
    let mut canvas = dressed("font = 'NormalFont'", Assets::folder(folder));
    canvas.text("H H", Vec2::ZERO, RED);
    let image = canvas.to_image();
    assert!(image.to_rgba().chunks(4).all(|pixel| [0, 255].contains(&pixel[3])));
    // The file draws H six pixels high and wide, on a grid of a ninth of its em.
    assert_eq!(shape(&image, 16).len(), 6);
    assert_eq!(shape(&image, 16)[0], "##..##....##..##");
}

#[test]
fn marks_colour_words_and_show_icons_and_any_other_brackets_stay() {
    let mut canvas = dressed("colors.spell = '#00ff00'", Assets::new());
    let style = TextStyle::new(RED).with_marks(true);
    canvas.text_with("|[color=spell]|[colour=#00f]|[/color]|[/color]|", Vec2::ZERO, style);
    let image = canvas.to_image();
    let color_at = |cell: u32| (0..6).map(|x| image.pixel(6 * cell + x, 5)).find(|pixel| pixel.a > 0).unwrap();
    let (green, blue) = (Color::rgb(0, 255, 0), Color::rgb(0, 0, 255));
    assert_eq!([0, 1, 2, 3, 4].map(color_at), [RED, green, blue, green, RED]);
    assert_eq!(canvas.text_size("a[icon=key]", style).x, 6.0 + 13.0);
    for text in ["[sic] [1]", "a[/color]", "[color=nope]x", "[color=red", "[[icon]]", "]["] {
        assert_eq!(canvas.text_size(text, style).x, 6.0 * text.len() as f32, "{text}");
    }
}

#[test]
fn a_coloured_word_among_light_ones_is_light_even_where_the_panel_is() {
    let dress = &dressed("colors.panel = '#f0e0c0'", Assets::new()).library.dress;
    let [over_the_game, on_the_panel] =
        [Color::WHITE, Color::BLACK].map(|ink| dress.color_named("yellow", ink).unwrap());
    assert!(over_the_game.g > 200 && on_the_panel.g < 128, "{over_the_game:?} {on_the_panel:?}");
}

#[test]
fn japanese_breaks_between_any_signs_but_never_before_a_stop_or_after_an_opening_bracket() {
    let canvas = dressed("", Assets::new());
    let lines = |text: &str, letters: u8| {
        let passage = canvas.passage(text, TextStyle::default().with_wrap(6.0 * f32::from(letters))).unwrap();
        passage.lines().map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(lines("北の森だ。塔へ", 4), ["北の森", "だ。塔へ"]);
    assert_eq!(lines("彼は言「行け」と", 4), ["彼は言", "「行け」", "と"]);
    assert_eq!(lines("鍵はSpaceで開く", 6), ["鍵は", "Spaceで", "開く"]);
    assert_eq!(lines("A 北の森には塔", 4), ["A 北の", "森には塔"]);
    // The game pages by this, and so it breaks as it always has.
    assert_eq!(crate::draw::wrap_text("北の森だ。塔へ", 24.0), ["北の森だ", "。塔へ"]);
}

#[test]
fn a_key_that_makes_no_sense_is_refused_with_its_cause() {
    let cases = [
        ("pannel = 'x'", "did you mean \"panel\"?"),
        ("panel = { sprite = 'x', boder = 4 }", "did you mean \"border\"?"),
        ("panel = { border = 4 }", "it needs a \"sprite\""),
        ("panel = { sprite = 'x', border = [1, 2] }", "or a list of 4 such"),
        ("font = { name = 'x', size = 0 }", "from 1 to 128"),
        ("font = { sprite = 'x' }", "needs a \"cell\""),
        ("font = []", "from 1 to 64 entries"),
        ("colors = { text = 'dark' }", "must be a colour"),
        ("colors = { txet = '#000' }", "did you mean \"text\"?"),
        ("sounds = { selcet = 'x' }", "did you mean \"select\"?"),
        ("cursor = 3", "a name in quotes"),
    ];
    for (toml, cause) in cases {
        let (key, value) = keys(toml).remove(0);
        let why = Skin::default().set(&key, &value).unwrap_err();
        assert!(why.contains(cause), "{toml}: {why}");
    }
}

#[test]
fn a_picture_that_does_not_suit_its_key_is_reported_and_the_built_in_one_stands_in() {
    let cases = [
        ("panel = { sprite = 'frame', border = 6 }", "leaves no middle"),
        ("panel = { sprite = 'frame', area = [8, 0, 12, 12] }", "its area must lie within"),
        ("hearts = 'frame'", "no strip of 2 or more frames"),
        ("font = { sprite = 'letters', cell = [8, 8] }", "too few for its letters"),
        ("font = 'absent'", "there is no font called"),
    ];
    let picture = |canvas: &mut Canvas| {
        canvas.panel(Vec2::ZERO, Vec2::splat(30.0));
        canvas.text("Hi", Vec2::splat(4.0), canvas.colors().text);
        canvas.heart(1, Vec2::splat(20.0));
        canvas.to_image()
    };
    for (toml, cause) in cases {
        let mut canvas = dressed(toml, Assets::new());
        assert!(picture(&mut canvas) == picture(&mut dressed("", Assets::new())), "{toml}");
        assert!(matches!(&canvas.take_warnings()[..], [only] if only.contains(cause)), "{toml}");
    }
}

#[test]
fn a_touch_buttons_face_is_the_themes_panel_with_all_of_its_label() {
    let mut canvas = dressed("panel = { sprite = 'frame', border = 4 }", Assets::new());
    let face = canvas.button_face("Use the wonderful item", Vec2::new(76.0, 32.0));
    assert_eq!((face.width(), face.height(), face.pixel(0, 0)), (228, 96, Color::rgb(120, 70, 30)));
    let written = canvas.take_written();
    assert_eq!(written.iter().map(|(line, _)| &**line).collect::<Vec<_>>().join(" "), "Use the wonderful item");
    assert!(written.iter().all(|&(_, is_in_view)| is_in_view));
}
