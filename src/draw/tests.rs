use super::*;
use crate::base::{Color, Rect, Vec2};
use crate::formats::assets::{Assets, canvas_of};

const RED: Color = Color::rgb(255, 0, 0);

fn v(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

/// A picture in which each pixel's colour says where it is.
fn chart(width: u32, height: u32) -> Image {
    let color = |i| Color::rgb((i % width) as u8, (i / width) as u8, (i % width / 256) as u8);
    Image::from_pixels(width, height, (0..width * height).map(color))
}

fn canvas(target: [u32; 2], view: Vec2) -> Canvas {
    let assets = Assets::new().with_file("chart.png", chart(4, 4).to_png());
    let mut canvas = canvas_of(assets.with_file("long.png", chart(9000, 2).to_png()));
    canvas.begin(target, view, Color::TRANSPARENT, 0.0);
    canvas
}

fn painted(canvas: &Canvas) -> usize {
    canvas.to_image().to_rgba().chunks(4).filter(|pixel| pixel[3] > 0).count()
}

/// Draws one of everything, with numbers from `next`.
fn scribble(canvas: &mut Canvas, next: &mut impl FnMut(f32) -> f32) {
    let (at, size) = (v(next(120.0) - 10.0, next(80.0) - 10.0), v(next(60.0), next(30.0)));
    let color = Color::rgba(next(255.0) as u8, 90, next(255.0) as u8, next(500.0) as u8);
    canvas.rect(at, size, color);
    canvas.circle(at + size, next(9.0), color);
    canvas.ring(at, next(40.0), color);
    canvas.line(at, v(next(100.0), next(60.0)), color);
    canvas.bar(size, v(next(20.0), next(6.0)), next(1.0), color);
    canvas.text_with("Aé Ж", at, TextStyle::new(color).with_scale(next(2.0)).with_wrap(next(40.0)).with_shadow(true));
    let look = Look::new().with_tint(color).with_flash(next(1.0)).with_time(next(99.0)).with_facing(at);
    canvas.sprite_with("hero/walk", size, look.with_rotation(next(7.0)).with_scale(next(3.0)));
    for name in ["shadow", "slime", "shadow", "nothing"] {
        canvas.sprite(name, v(next(100.0), next(60.0)));
    }
}

fn assert_follows_the_rules(canvas: &mut Canvas) {
    let [width, height] = canvas.frame().size;
    let (mut fast, mut plain) = (vec![1; (width * height) as usize], vec![0; (width * height) as usize]);
    canvas.rasterise(&mut fast);
    raster::plain::paint(canvas.frame(), &mut plain);
    assert_eq!(fast.iter().zip(&plain).position(|(fast, plain)| *fast != plain & 0xff_ffff), None);
}

fn numbers() -> impl FnMut(f32) -> f32 {
    let mut count = 0;
    move |most| {
        count += 1;
        (crate::base::scramble(count) % 10_000) as f32 / 10_000.0 * most
    }
}

#[test]
fn the_fast_rasteriser_paints_exactly_what_the_rules_say() {
    let (mut canvas, mut next) = (canvas([1, 1], v(1.0, 1.0)), numbers());
    for (target, rounds) in [([100, 60], 3), ([333, 217], 12), ([128, 97], 5), ([640, 384], 70)] {
        canvas.begin(target, v(100.0, 60.0), Color::rgb(9, 8, 7), 0.0);
        (0..rounds).for_each(|_| scribble(&mut canvas, &mut next));
        assert_follows_the_rules(&mut canvas);
        assert_follows_the_rules(&mut canvas);
        assert_eq!(canvas.frame().batches.len(), 1);
    }
}

#[test]
fn bad_numbers_are_harmless() {
    const BAD: [f32; 8] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1e30, 1e9, 1e-30, -3.0];
    let (mut canvas, mut good) = (canvas([40, 24], v(100.0, 60.0)), numbers());
    let mut next = |most| if good(1.0) < 0.3 { BAD[good(8.0) as usize] } else { good(most) };
    for _ in 0..400 {
        canvas.set_camera(v(next(1.0), next(1.0)));
        scribble(&mut canvas, &mut next);
        canvas.panel(v(next(9.0), next(9.0)), v(next(9.0), next(9.0)));
    }
    assert_follows_the_rules(&mut canvas);
}

#[test]
fn tiles_leave_no_seam_and_a_sprite_keeps_its_size_at_any_zoom() {
    for side in 40..70 {
        let mut canvas = canvas([side, side], v(17.0, 17.0));
        canvas.set_camera(v(side as f32 * 0.013, 0.37));
        let corners = || (0..36).map(|i| v((i % 6) as f32, (i / 6) as f32) * 4.0);
        corners().for_each(|corner| canvas.sprite_over("chart", Rect::new(corner, v(4.0, 4.0)), Look::new()));
        assert_eq!(painted(&canvas), (side * side) as usize);
        canvas.begin([side, side], v(17.0, 17.0), Color::TRANSPARENT, 0.0);
        corners().for_each(|corner| canvas.sprite("chart", corner));
        assert_eq!(painted(&canvas), (side * side) as usize);
        canvas.begin([side, side], v(17.0, 17.0), Color::TRANSPARENT, 0.0);
        (0..20).for_each(|step| canvas.sprite("chart", v(5.0 + step as f32 * 0.17, 8.0)));
        assert!(canvas.frame().quads.windows(2).all(|pair| pair[0].width() == pair[1].width()));
    }
}

#[test]
fn all_eight_flips_and_a_quarter_turn_put_each_pixel_in_its_place() {
    let shown = |placement| {
        let mut canvas = canvas([4, 4], v(4.0, 4.0));
        let picture = canvas.picture("chart.png", None);
        canvas.draw_picture(picture, picture.whole(), Rect::new(Vec2::ZERO, v(4.0, 4.0)), placement);
        canvas.to_image()
    };
    for bits in 0..8 {
        let (flip_x, flip_y, flip_diagonal) = (bits & 1 != 0, bits & 2 != 0, bits & 4 != 0);
        let image = shown(Placement { flip_x, flip_y, flip_diagonal, ..Placement::default() });
        let (x, y) = if flip_diagonal { (0, 1) } else { (1, 0) };
        assert_eq!(image.pixel(if flip_x { 3 - x } else { x }, if flip_y { 3 - y } else { y }), Color::rgb(1, 0, 0));
    }
    let turned = Placement { rotation: std::f32::consts::FRAC_PI_2, pivot: v(2.0, 2.0), ..Placement::default() };
    assert_eq!(shown(turned), shown(Placement { flip_diagonal: true, flip_x: true, ..Placement::default() }));
}

#[test]
fn a_picture_wider_than_a_page_is_drawn_whole() {
    let mut canvas = canvas([9000, 2], v(9000.0, 2.0));
    canvas.sprite("long", v(4500.0, 1.0));
    assert_eq!(canvas.to_image(), chart(9000, 2));
}

#[test]
fn nothing_is_drawn_out_of_view_or_outside_the_clip() {
    let mut canvas = canvas([40, 20], v(10.0, 10.0));
    canvas.sprite("chart", v(-2.0, 5.0));
    canvas.circle(v(5.0, 14.0), 3.0, RED);
    assert_eq!(canvas.frame().quads, []);
    canvas.set_clip(Some(Rect::new(v(1.0, 1.0), v(2.0, 3.0))));
    canvas.clear(RED);
    assert_eq!((painted(&canvas), canvas.to_image().pixel(12, 2)), (24, RED));
    assert_eq!(canvas.to_view(v(12.0, 2.0)), v(1.0, 1.0));
}

#[test]
fn a_circle_covers_its_true_area() {
    for radius in [1.5, 4.0, 30.7] {
        let mut canvas = canvas([80, 80], v(80.0, 80.0));
        canvas.circle(v(40.0, 40.0), radius, RED);
        let area: f32 = canvas.to_image().to_rgba().chunks(4).map(|pixel| f32::from(pixel[3]) / 255.0).sum();
        assert!((area / (std::f32::consts::PI * radius * radius) - 1.0).abs() < 0.1, "{radius}: {area}");
    }
}

#[test]
fn text_wraps_at_gaps_and_hyphens_and_splits_only_words_that_cannot_fit() {
    assert_eq!(
        wrap_text("one two  three\r\n\nwell-read abcdefghi", 42.0),
        ["one two", "three", "", "well-", "read", "abcdefg", "hi"]
    );
    assert_eq!(wrap_text("éж", 0.0), ["é", "ж"]);
    let style = TextStyle::new(RED).with_scale(2.0).with_wrap(60.0);
    assert_eq!(canvas([1, 1], v(1.0, 1.0)).text_size("abc de", style), v(36.0, 48.0));
}

#[test]
fn european_letters_have_their_own_shapes_and_others_get_a_box() {
    let shape = |letter: char| {
        let mut canvas = canvas_of(Assets::new());
        canvas.begin([6, 12], v(6.0, 12.0), Color::TRANSPARENT, 0.0);
        canvas.text(&letter.to_string(), Vec2::ZERO, RED);
        canvas.to_image().to_rgba()
    };
    let letters = " 龍eéěęEĚĘzżžźłőşğıİœЖїє€…СхоІ";
    assert_eq!(letters.chars().map(shape).collect::<std::collections::BTreeSet<_>>().len(), letters.chars().count());
}

/// A TrueType font of 1,000 units to the em, whose one letter is é: a square of 500, in a width of 600.
fn square_font() -> Vec<u8> {
    let tables: [(&[u8; 4], &[i16]); 7] = [
        (b"cmap", &[0, 1, 0, 3, 0, 12, 6, 12, 0, 0xe9, 1, 1]),
        (b"glyf", &[1, 0, 0, 500, 500, 3, 0, 0x101, 0x101, 0, 0, 500, 0, 0, 500, 0, -500]),
        (b"head", &[1, 0, 0, 0, 0, 0, 0, 0, 0, 1000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 500, 500, 0, 0, 0, 0, 0]),
        (b"hhea", &[1, 0, 800, -200, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]),
        (b"hmtx", &[600, 0, 600, 0]),
        (b"loca", &[0, 0, 17]),
        (b"maxp", &[0, 0x5000, 2]),
    ];
    let (mut directory, mut body) = (vec![0, 1, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0], Vec::new());
    for (tag, words) in tables {
        let place = [0, 124 + body.len() as u32, 2 * words.len() as u32].map(u32::to_be_bytes);
        directory.extend(tag.iter().chain(place.as_flattened()));
        body.extend(words.iter().flat_map(|word| word.to_be_bytes()));
    }
    [directory, body].concat()
}

#[test]
fn a_games_own_font_is_measured_in_view_pixels_and_painted_in_device_pixels() {
    let mut canvas = canvas_of(Assets::new().with_file("fonts/square.ttf", square_font()));
    let style = TextStyle::new(RED).with_font("square", 10.0);
    assert!(canvas.text_size("éé\né", style).distance(v(12.0, 20.0)) < 0.001);
    canvas.begin([40, 40], v(20.0, 20.0), Color::TRANSPARENT, 0.0);
    canvas.text_with("é", Vec2::ZERO, style);
    let image = canvas.to_image();
    assert_eq!(
        [(1, 7), (8, 14), (8, 17), (11, 14)].map(|(x, y)| image.pixel(x, y).a > 250),
        [true, true, false, false]
    );
    assert_eq!(canvas.take_warnings(), [""; 0]);
}

#[test]
fn a_colour_key_a_tint_and_a_flash_change_the_colours_as_they_say() {
    let mut canvas = canvas([4, 4], v(4.0, 4.0));
    let picture = canvas.picture("chart.png", Some(Color::rgb(1, 0, 0)));
    let placement = Placement { tint: Color::rgba(255, 0, 255, 51), flash: 0.5, ..Placement::default() };
    canvas.draw_picture(picture, picture.whole(), Rect::new(Vec2::ZERO, v(4.0, 4.0)), placement);
    let image = canvas.to_image();
    assert_eq!((image.pixel(1, 0), image.pixel(0, 3)), (Color::TRANSPARENT, Color::rgba(130, 130, 130, 51)));
}
