//! What the overlay shows.

use super::queue;
use crate::prelude::*;

#[derive(Clone)]
struct Sleeper(Wake);

impl Entity for Sleeper {
    fn update(&mut self, cx: &mut Context) -> Wake {
        let id = cx.me().id();
        cx.state_mut::<Vec<Id>>().push(id);
        std::mem::replace(&mut self.0, Wake::Never)
    }
}

#[test]
fn the_list_is_the_order_in_which_bodies_do_wake() {
    let mut game = Game::new();
    for wake in [Wake::After(9), Wake::Never, Wake::After(3), Wake::At(10), Wake::After(5)] {
        game.context().spawn(Sleeper(wake), Vec2::ZERO);
    }
    game.tick(&Input::new());
    game.context().state_mut::<Vec<Id>>().clear();
    let (rows, waiting) = queue::front(game.world(), 99);
    assert_eq!((waiting, queue::front(game.world(), 2).0), (rows.len(), rows[..2].to_vec()));
    let lines: Vec<String> =
        rows.iter().map(|&row| queue::line(game.world(), row)).filter(|line| line.contains("Sleeper")).collect();
    assert_eq!(lines, ["   +3 #3    Sleeper", "   +5 #5    Sleeper", "   +9 #1    Sleeper", "   +9 #4    Sleeper"]);
    (0..9).for_each(|_| game.tick(&Input::new()));
    assert_eq!(
        game.world().state::<Vec<Id>>().unwrap().iter().map(Id::to_string).collect::<Vec<_>>(),
        ["#3", "#5", "#1", "#4"]
    );
}

#[test]
fn walls_and_circles_are_drawn_where_they_are() {
    let mut game = Game::new();
    game.load_world_text("meadow.toml", include_str!("../../../tests/samples/worlds/meadow.toml")).unwrap();
    let mut canvas = crate::formats::assets::canvas();
    canvas.begin([384, 216], game.view_size(), Color::BLACK, 0.0);
    super::draw(game.world(), &mut canvas, 1.0);
    let image = canvas.to_image();
    let at = |x: f32, y: f32| {
        let spot = Vec2::new(x, y) - game.world().camera().top_left;
        image.pixel(spot.x as u32, spot.y as u32)
    };
    let (wall, floor, player) = (at(8.0, 24.0), at(18.0, 18.0), at(37.0, 22.0));
    assert!(wall.r > wall.g && wall.b > wall.g, "{wall:?}");
    assert_eq!(floor, Color::BLACK);
    assert!(player.g > player.r, "{player:?}");
}
