//! What a scaled world looks like.

use super::*;
use adventure::Image;

/// The share of the pixels in which two pictures of one size plainly differ.
fn difference(a: &Image, b: &Image) -> f32 {
    assert_eq!((a.width(), a.height()), (b.width(), b.height()));
    let spots = (0..a.height()).flat_map(|y| (0..a.width()).map(move |x| (a.pixel(x, y), b.pixel(x, y))));
    let differing = spots.filter(|(a, b)| a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b)) > 24);
    differing.count() as f32 / (a.width() * a.height()) as f32
}

#[test]
fn with_built_in_art_every_frame_is_the_same_picture() {
    for (seed, scale) in [(1, 4.0), (3, 0.5)] {
        let mut games = [1.0, scale].map(|scale| load(Game::new().with_seed(seed), &zoo_text(scale)));
        for (tick, input) in mashing(seed).take(230).enumerate() {
            for game in &mut games {
                if tick == 160 {
                    let at = Vec2::splat(88.0) * game.world().scale();
                    game.context().go_to("crypt", at);
                }
                game.tick(&input);
            }
            if tick % 42 == 0 {
                // The light is worked out on a grid of the screen's own pixels, which shows at a shadow's edge.
                let most = if games[0].world().screen().name() == "crypt" { 0.01 } else { 0.0 };
                let found = difference(&games[0].screenshot(), &games[1].screenshot());
                assert!(found <= most, "scale {scale}, tick {tick}: {found}");
            }
        }
    }
}

#[test]
fn a_games_own_sprite_keeps_its_size_on_the_map() {
    let (folder, magenta) = (tempfile::tempdir().unwrap(), Color::rgb(255, 0, 255));
    std::fs::create_dir(folder.path().join("assets")).unwrap();
    let mut encoder = png::Encoder::new(std::fs::File::create(folder.path().join("assets/idol.png")).unwrap(), 32, 32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&[255, 0, 255].repeat(32 * 32)).unwrap();
    for thing in ["sign", "pickup", "person", "creature"] {
        let placed = format!("entities = [{{ type = '{thing}', at = [9, 0], sprite = 'idol' }}]");
        let text = format!("format = 1\n{}[screens.a]\nmap = '@...........'\n{placed}", sized(2.0));
        std::fs::write(folder.path().join("w.toml"), text).unwrap();
        crate::saves::summary(&crate::saves::adventure(
            folder.path(),
            "sim w.toml --ticks 1 --json --screenshot s.png",
        ));
        let image = Image::from_png(&std::fs::read(folder.path().join("s.png")).unwrap()).unwrap();
        let widths = (0..image.height()).map(|y| (0..image.width()).filter(|&x| image.pixel(x, y) == magenta).count());
        // It is one tile wide, of the 24 in view.
        assert_eq!(widths.max(), Some(image.width() as usize / 24), "{thing}");
    }
}
