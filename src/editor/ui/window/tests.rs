//! The quick ways to draw agree with drawing each triangle plainly.

use super::picture::BLANK;
use super::*;
use eframe::egui::{
    self, ClippedPrimitive, Color32, ColorImage, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions,
};
use eframe::egui::{pos2, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The size of the window, in pixels.
const SIZE: [usize; 2] = [100, 70];
/// The whole of a texture.
const ALL: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// Something to draw: which kind, its left, top, width and height, and its colour.
type Doodle = (u8, [f32; 4], [u8; 4]);

/// egui and a painter, with a picture of many colours that is sharp, and one that is smooth.
struct Easel {
    ctx: egui::Context,
    painter: Painter,
    textures: [TextureHandle; 2],
}

/// A picture that is see-through in places, and differs for each `seed`.
fn colors(seed: u8) -> ColorImage {
    let color = |n: u8| Color32::from_rgba_unmultiplied(n, n.wrapping_mul(7) ^ seed, 255 - n, n | 0x9f);
    ColorImage::new([16, 16], (0..=255).map(color).collect())
}

impl Easel {
    fn new() -> Easel {
        let ctx = egui::Context::default();
        let textures = [TextureOptions::NEAREST, TextureOptions::LINEAR].map(|it| ctx.load_texture("", colors(0), it));
        Easel { ctx, painter: Painter::default(), textures }
    }

    /// The meshes of what `draw` draws.
    fn meshes(&mut self, density: f32, draw: impl Fn(&egui::Painter)) -> Vec<ClippedPrimitive> {
        let mut input = egui::RawInput::default();
        input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point = Some(density);
        let mut output = self.ctx.run_ui(input, |ui| draw(ui.painter()));
        self.painter.update(&mut output.textures_delta);
        self.ctx.tessellate(output.shapes, density)
    }

    /// The meshes of `doodles`.
    fn doodles(&mut self, density: f32, doodles: &[Doodle]) -> Vec<ClippedPrimitive> {
        let [sharp, smooth] = self.textures.each_ref().map(TextureHandle::id);
        self.meshes(density, |painter| {
            for &(kind, [left, top, width, height], [r, g, b, a]) in doodles {
                let (rect, color) = (
                    Rect::from_min_size(pos2(left, top), vec2(width, height)),
                    Color32::from_rgba_unmultiplied(r, g, b, a),
                );
                let (stroke, font) = (Stroke::new(width / 16.0, color), egui::FontId::proportional(13.0));
                match kind {
                    0 => painter.rect_filled(rect, 0.0, color.to_opaque()),
                    1 => painter.rect(rect, 5.0, color, stroke, StrokeKind::Outside),
                    2 => painter.circle_filled(rect.min, width / 4.0, color),
                    3 => painter.line_segment([rect.min, rect.max], stroke),
                    4 => painter.image(sharp, rect, ALL, Color32::WHITE),
                    5 => painter.image(smooth, rect, ALL, color),
                    6 => painter.with_clip_rect(rect).image(sharp, rect.expand(9.0), ALL, color),
                    7 => painter.add(egui::Shadow { blur: 9, color, ..Default::default() }.as_shape(rect, 3.0)),
                    _ => painter.add(egui::Shape::galley(
                        rect.min,
                        painter.layout_no_wrap("Moon herb".into(), font, color),
                        color,
                    )),
                };
            }
        })
    }

    /// `meshes` drawn the quick way, from nothing.
    fn quickly(&self, meshes: &[ClippedPrimitive], density: f32) -> Vec<u32> {
        let mut pixels = vec![BLANK; SIZE[0] * SIZE[1]];
        self.painter.paint(meshes, density, &mut pixels, SIZE[0]);
        pixels
    }
}

/// Up to six things to draw, in and round the window.
fn doodles() -> impl Strategy<Value = Vec<Doodle>> {
    let place = (-20.0..80.0f32, -20.0..60.0f32, 1.0..70.0f32, 1.0..50.0f32).prop_map(<[f32; 4]>::from);
    prop::collection::vec((0..9u8, place, any::<[u8; 4]>()), 1..7)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_shape_has_the_pixels_of_its_plain_triangles(doodles in doodles(), density in prop::sample::select(vec![1.0, 1.5, 2.0])) {
        let mut easel = Easel::new();
        for doodle in doodles {
            let (meshes, mut plain) = (easel.doodles(density, &[(0, [0.0, 0.0, 30.0, 70.0], [200; 4]), doodle]), vec![BLANK; SIZE[0] * SIZE[1]]);
            easel.painter.shapes(&meshes, density, SIZE, false).iter().for_each(|it| it.draw_plainly(it.bounds, &mut plain, SIZE[0]));
            // Each way rounds at different steps.
            let differs = |(a, b): &(u32, u32)| a.to_be_bytes().iter().zip(b.to_be_bytes()).any(|(a, b)| a.abs_diff(b) > 3);
            prop_assert_eq!(easel.quickly(&meshes, density).into_iter().zip(plain).filter(differs).count(), 0, "{:?}", doodle);
        }
    }

    #[test]
    fn drawing_only_what_changed_gives_the_picture_of_drawing_it_all(mut doodles in doodles(), others in doodles()) {
        let (mut easel, mut picture) = (Easel::new(), Picture::default());
        for (turn, other) in others.into_iter().enumerate() {
            match other.2[0] % 4 {
                0 => doodles.reverse(),
                1 => easel.textures[turn % 2].set_partial([0, 0], colors(other.2[1]), TextureOptions::NEAREST),
                2 => doodles[0] = other,
                _ => doodles.push(other),
            }
            let meshes = easel.doodles(1.0, &doodles);
            picture.show(&easel.painter, &meshes, 1.0, SIZE);
            prop_assert!(picture.pixels == easel.quickly(&meshes, 1.0));
        }
    }
}

#[test]
fn a_frame_like_the_last_draws_nothing_and_a_small_change_draws_one_square() {
    let (mut easel, mut picture) = (Easel::new(), Picture::default());
    let mut show = |red: u8, size: [usize; 2]| {
        let meshes =
            easel.doodles(1.0, &[(4, [0.0, 0.0, 100.0, 70.0], [0; 4]), (0, [40.0, 40.0, 8.0, 8.0], [red, 0, 0, 255])]);
        picture.show(&easel.painter, &meshes, 1.0, size)
    };
    assert_eq!(show(1, SIZE), [[0, 0, 100, 32], [0, 32, 100, 64], [0, 64, 100, 70]]);
    assert!(show(1, SIZE).is_empty());
    assert_eq!(show(2, SIZE), [[32, 32, 64, 64]]);
    assert!(show(2, [0, 0]).is_empty());
    assert_eq!(show(2, [20, 10]), [[0, 0, 20, 10]]);
}

#[test]
fn fine_stripes_that_are_shrunk_become_an_even_grey() {
    let mut easel = Easel::new();
    let stripes = ColorImage::new([64, 64], (0..64 * 64).map(|n| Color32::from_gray([0, 0, 0, 240][n % 4])).collect());
    let texture = easel.ctx.load_texture("", stripes, TextureOptions::LINEAR);
    let place = Rect::from_min_size(pos2(0.0, 0.0), vec2(11.0, 11.0));
    let meshes = easel.meshes(1.0, |painter| _ = painter.image(texture.id(), place, ALL, Color32::WHITE));
    assert_eq!(easel.quickly(&meshes, 1.0)[..12], [&[0x3c3c3c; 11][..], &[BLANK]].concat());
}

#[test]
fn the_gpu_draws_where_there_is_one_unless_the_processor_is_asked_for() {
    for (asked, has_gpu, wanted) in [("", true, true), ("", false, false), (" CPU", true, false), ("gpu", false, true)]
    {
        assert_eq!(wants_gpu(asked, || has_gpu), Ok(wanted));
    }
    assert!(wants_gpu("fast", || true).unwrap_err().message().contains("cpu or gpu"));
}
