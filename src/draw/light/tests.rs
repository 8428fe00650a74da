use super::*;
use crate::draw::Image;
use crate::draw::raster::plain;
use crate::formats::assets;
use crate::space::Ground;

const VIEW: Vec2 = Vec2::new(160.0, 96.0);

/// Walls of 16-pixel cells, typed as a map is.
fn walls(rows: &[&str]) -> Walls {
    let mut walls = Walls::new(rows[0].len() as u32, rows.len() as u32, Vec2::splat(16.0));
    for (y, row) in rows.iter().enumerate() {
        row.match_indices('#').for_each(|(x, _)| walls.set(x as i32, y as i32, Ground::Wall));
    }
    walls
}

/// A white floor under `ambient` and `lights`.
fn lit(ambient: Color, lights: &[(Vec2, Light)], walls: &Walls) -> Image {
    let mut canvas = assets::canvas();
    canvas.begin([VIEW.x as u32, VIEW.y as u32], VIEW, Color::BLACK, 0.0);
    canvas.clear(Color::WHITE);
    lights.iter().for_each(|&(at, light)| canvas.light(at, light));
    canvas.darken(ambient, Obstacles { walls, depth: 20.0 });
    canvas.to_image()
}

#[test]
fn a_light_takes_its_share_of_the_darkness_away_and_fades_to_nothing_at_its_radius() {
    let light = Light::new(40.0).with_color(Color::rgb(204, 51, 255));
    let image = lit(Color::rgb(10, 20, 30), &[(Vec2::new(80.0, 48.0), light)], &walls(&["."]));
    assert_eq!(image.pixel(80, 48), Color::rgb(10 + 245 / 5 * 4, 20 + 235 / 5, 255));
    assert_eq!([image.pixel(120, 48), image.pixel(80, 7), image.pixel(0, 0)], [Color::rgb(10, 20, 30); 3]);
    let reds: Vec<u8> = (80..121).map(|x| image.pixel(x, 48).r).collect();
    assert!(reds.windows(2).all(|pair| pair[0] >= pair[1] && pair[0] - pair[1] < 12), "{reds:?}");
    assert!((0..40).all(|d| image.pixel(80 + d, 48) == image.pixel(79 - d, 47)));
}

#[test]
fn a_wall_shows_the_light_and_lets_none_through() {
    let divided = walls(&["....#....."; 6]);
    let (at, light) = (Vec2::new(40.0, 48.0), Light::new(120.0));
    let image = lit(Color::BLACK, &[(at, light)], &divided);
    assert!(image.pixel(60, 48).r > 240 && image.pixel(66, 48).r > 180);
    assert!((80..160).all(|x| (0..96).all(|y| image.pixel(x, y) == Color::BLACK)));
    assert!(lit(Color::BLACK, &[(at, light.with_shadows(false))], &divided).pixel(84, 48).r > 200);
}

#[test]
fn a_shadow_lies_where_a_straight_line_to_the_light_meets_a_wall() {
    let pillars = walls(&["..........", "..#....#..", "..........", "..........", "...#..#...", ".........."]);
    let (at, light) = (Vec2::new(80.5, 44.5), Light::new(1000.0));
    let image = lit(Color::BLACK, &[(at, light)], &pillars);
    let is_wall = |spot: Vec2| pillars.get((spot.x / 16.0) as i32, (spot.y / 16.0) as i32) == Ground::Wall;
    let is_hidden = |spot: Vec2| (0..=200).any(|step| is_wall(at.lerp(spot, step as f32 / 200.0)));
    let mut counts = [0; 2];
    for (x, y) in (0..160).step_by(3).flat_map(|x| (0..96).step_by(3).map(move |y| (x, y))) {
        let spot = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
        let round: Vec<Vec2> = (0..8).map(|turn| spot + Vec2::from_angle(turn as f32 * 0.785) * 7.0).collect();
        // The soft edges, and the walls themselves, are between the two.
        if !is_wall(spot) && round.iter().all(|&near| is_hidden(near) == is_hidden(spot)) {
            let brightness = image.pixel(x, y).r;
            assert!(if is_hidden(spot) { brightness < 40 } else { brightness > 215 }, "{x}, {y}: {brightness}");
            counts[usize::from(is_hidden(spot))] += 1;
        }
    }
    assert!(counts[0] > 300 && counts[1] > 50, "{counts:?}");
}

#[test]
fn a_torch_on_a_wall_lights_the_room_before_it_and_not_the_one_behind() {
    let rooms = walls(&["..........", "..........", "##########", "..........", "..........", ".........."]);
    let image = lit(Color::BLACK, &[(Vec2::new(72.0, 40.0), Light::new(60.0))], &rooms);
    assert!(image.pixel(72, 56).r > 220 && image.pixel(50, 52).r > 150);
    assert_eq!(image.pixel(72, 28), Color::BLACK);
}

#[test]
fn a_light_out_of_view_shines_in_unless_a_wall_out_of_view_stops_it() {
    let light = [(Vec2::new(200.0, 48.0), Light::new(100.0))];
    assert!(lit(Color::BLACK, &light, &walls(&["............."; 6])).pixel(155, 48).r > 150);
    assert_eq!(lit(Color::BLACK, &light, &walls(&["..........#.."; 6])).pixel(155, 48), Color::BLACK);
}

#[test]
fn a_flicker_changes_with_time_unless_the_player_has_turned_flashing_off() {
    let levels = |flashing: f32| {
        let mut canvas = assets::canvas();
        canvas.comfort.flashing = flashing;
        let mut level = |ticks: u32| {
            canvas.begin([8, 8], Vec2::splat(8.0), Color::WHITE, ticks as f32);
            canvas.light(Vec2::splat(4.0), Light::new(50.0).with_flicker(1.0));
            canvas.darken(Color::BLACK, Obstacles { walls: &walls(&["."]), depth: 20.0 });
            canvas.to_image().pixel(4, 4).r
        };
        (0..60).map(&mut level).collect::<std::collections::BTreeSet<u8>>()
    };
    assert!(levels(1.0).len() > 20);
    assert_eq!(Vec::from_iter(levels(0.0)), [255]);
}

#[test]
fn the_fast_rasteriser_darkens_as_the_plain_one_does_and_spares_what_comes_after() {
    let (mut canvas, pillars) = (assets::canvas(), walls(&["...#......", "......#...", ".#........"]));
    for (target, zoom) in [([160, 96], 1.0), ([803, 500], 1.0), ([431, 259], 1.7), ([97, 60], 0.25)] {
        canvas.begin(target, VIEW, Color::rgb(9, 9, 90), 3.0);
        canvas.look_at(Rect::new(Vec2::new(-7.3, 2.6), VIEW / zoom));
        canvas.clear(Color::rgb(250, 200, 90));
        canvas.circle(Vec2::splat(40.0), 30.0, Color::rgba(0, 200, 255, 130));
        canvas.sprite("hero", Vec2::new(70.0, 30.0));
        canvas.light(Vec2::new(70.0, 30.0), Light::new(60.0).with_color(Color::rgb(255, 120, 40)));
        canvas.darken(Color::rgb(30, 40, 70), Obstacles { walls: &pillars, depth: 20.0 });
        canvas.set_camera(Vec2::ZERO);
        canvas.rect(Vec2::new(70.0, 40.0), Vec2::splat(20.0), Color::WHITE);
        canvas.rect(Vec2::ZERO, Vec2::splat(30.0), Color::rgba(255, 0, 0, 100));
        let [mut fast, mut slow] = [0; 2].map(|_| vec![0; (target[0] * target[1]) as usize]);
        canvas.rasterise(&mut fast);
        plain::paint(canvas.frame(), &mut slow);
        assert!(fast.iter().zip(&slow).all(|(fast, slow)| *fast == slow & 0xff_ffff), "{target:?}");
        assert_eq!(canvas.to_image().pixel(target[0] / 2, target[1] / 2), Color::WHITE);
        assert!(fast.iter().filter(|&&pixel| pixel == 0).count() < fast.len() / 100, "no side reads past the map");
    }
}

#[test]
fn any_number_of_lights_of_any_size_anywhere_is_drawn() {
    let mut lights = vec![(Vec2::new(80.0, 48.0), Light::new(f32::INFINITY)); 5000];
    let odd = [f32::NAN, 1e30, -1e30, 0.0].map(|number| (Vec2::splat(number), Light::new(number)));
    lights.splice(..0, odd);
    assert_eq!(lit(Color::BLACK, &lights, &walls(&["#.", ".#"])).pixel(80, 48), Color::WHITE);
}
