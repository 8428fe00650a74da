//! What the inspector shows. What it does is tested with the session.

use super::{Inspector, Log, body, queue};
use crate::prelude::*;

impl Inspector {
    /// The device pixel of the first thing in the panel whose action, as it is debugged, has all of `words`.
    pub(in crate::session) fn find(&self, words: &[&str]) -> Option<Vec2> {
        let fits = |action: String| words.iter().all(|word| action.contains(word));
        let (area, _) = self.actions.iter().find(|(area, action)| area.size.y > 0.0 && fits(format!("{action:?}")))?;
        Some(area.centre() * self.zoom + Vec2::new(self.left, 0.0))
    }

    pub(in crate::session) fn refusal(&self) -> &str {
        self.refusal.as_deref().unwrap_or("")
    }

    /// Each timed hook and its calls in a tick, the dearest first.
    pub(in crate::session) fn costs(&self) -> Vec<(&str, f32)> {
        self.profile.costs.iter().map(|cost| (cost.name.as_str(), cost.calls)).collect()
    }
}

impl Log {
    pub(in crate::session) fn hit_lines(&self, id: Id) -> Vec<String> {
        self.hits_on(id).map(body::hit_line).collect()
    }

    /// The last tick, and its tickets out and in as they are listed.
    pub(in crate::session) fn last_turn(&self) -> (u64, Vec<String>, Vec<String>) {
        let turn = self.turns.back().unwrap();
        let words = |tickets: &[_], tick| tickets.iter().map(|ticket| queue::ticket_words(ticket, tick)).collect();
        (turn.tick, words(&turn.popped.first, None), words(&turn.pushed.first, Some(turn.tick)))
    }
}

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
    super::overlay::draw(&View::new(game.world(), 1.0), &mut canvas, true);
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
