//! Drawing a whole frame, back to front.

use super::view::animation_clock;
use crate::base::beacon::during;
use crate::base::{Color, Rect, Vec2};
use crate::draw::Canvas;
use crate::sim::store::{Marks, PLAYER_ROW};
use crate::sim::{Behavior, ControlNames, Depth, Place, ROW_BITS, ROW_MASK, View, World};

/// How many ticks the slide from one screen to the next takes.
const SLIDE_TICKS: f32 = 20.0;
/// A body is drawn if its circle comes this close to the view, which leaves room for a larger sprite.
const SPRITE_MARGIN: f32 = 48.0;

impl World {
    /// Draws the game `fraction` of a tick after the last one began. `order` is memory to use again.
    pub(crate) fn draw(&self, canvas: &mut Canvas, fraction: f32, controls: &ControlNames, order: &mut Vec<u64>) {
        let fraction = if self.menu_is_open() { 1.0 } else { fraction };
        let (view, now) =
            (View { controls, flashing: canvas.comfort.flashing, ..View::new(self, fraction) }, self.now());
        let mut camera = view.camera.top_left + self.effects.shake_offset(now, fraction);
        let mut darkness = self.effects.darkness(now, fraction);
        let mut sliding = false;
        if let Some(slide) = self.facts.slide.filter(|slide| slide.from < self.screens.len() && !self.menu_is_open()) {
            let left = 1.0 - ((now.saturating_sub(slide.at) as f32 + fraction) / SLIDE_TICKS).min(1.0);
            match slide.side {
                Some(side) if left > 0.0 => {
                    let old = self.camera_at(slide.from, slide.left_from);
                    let length = self.slide_length(side.vector(), slide.from);
                    let eased = left * left * (3.0 - 2.0 * left);
                    let there = View { me: Place { screen: slide.from, row: PLAYER_ROW }, ..view };
                    there.draw_screen(canvas, old.top_left + length * (1.0 - eased), true, order);
                    (camera, sliding) = (camera - length * eased, true);
                }
                _ => darkness = darkness.max(left * left),
            }
        }
        view.draw_screen(canvas, camera, sliding, order);
        self.effects.draw(self, canvas, fraction);

        canvas.set_camera(Vec2::ZERO);
        if darkness > 0.0 {
            canvas.rect(Vec2::ZERO, self.view_size(), Color::BLACK.faded(darkness));
        }
        let Some(rules) = self.rules.as_deref() else { return };
        during(rules.rust_type_namer(), &"draw_hud", || rules.draw_hud(&view, canvas));
        if let Some(Behavior::Player(player)) = &self.here.minds[PLAYER_ROW].behavior {
            during((**player).rust_type_namer(), &"draw_hud", || player.draw_hud(&view, canvas));
        }
        canvas.forget_clickables();
        match (self.outcome(), self.menus.last()) {
            (Some(outcome), _) => {
                during(rules.rust_type_namer(), &"draw_outcome", || rules.draw_outcome(&view, canvas, outcome))
            }
            (None, Some(Some(menu))) => during((**menu).rust_type_namer(), &"draw", || menu.draw(&view, canvas)),
            _ => {}
        }
    }

    /// Draws just the screen and its bodies, with no fade, HUD or menu.
    pub(crate) fn draw_scene(&self, canvas: &mut Canvas) {
        let view = View::new(self, 1.0);
        view.draw_screen(canvas, view.camera.top_left, false, &mut Vec::new());
    }

    /// How far the view travels along `way` from the screen `from` to this one, so that the two stay side by side.
    fn slide_length(&self, way: Vec2, from: usize) -> Vec2 {
        let shown = |screen: usize| self.screens[screen].size().min(self.view_size()).dot(way).abs();
        way * ((shown(from) + shown(self.facts.screen)) / 2.0)
    }
}

impl View<'_> {
    /// Draws the screen of `me`, with the camera's top left corner at `camera`.
    /// While it is `sliding` beside another, nothing is drawn beyond its sides.
    fn draw_screen(&self, canvas: &mut Canvas, camera: Vec2, sliding: bool, order: &mut Vec<u64>) {
        let (world, screen) = (self.world, &self.world.screens[self.me.screen]);
        let view = View { camera: Rect::new(camera, world.view_size()), ..*self };
        let ticks = animation_clock(world.now()) + self.fraction;
        canvas.set_clip(sliding.then(|| Rect::new(-camera, screen.size())));
        canvas.set_camera(camera);
        if let Some(rules) = world.rules.as_deref() {
            let view = View { me: world.player_place(), ..view };
            during(rules.rust_type_namer(), &"draw_background", || rules.draw_background(&view, canvas));
        }
        screen.plan.scenery.draw_below(canvas, ticks);
        view.draw_fallen(canvas);
        let bodies = world.on(self.me.screen);
        view.sort_visible(order);
        for &key in order.iter() {
            let me = Place { row: (key & ROW_MASK) as usize, ..self.me };
            if let Some(behavior) = &bodies.minds[me.row].behavior {
                behavior.draw(&View { me, ..view }, canvas);
            }
        }
        screen.plan.scenery.draw_above(canvas, ticks);
        canvas.set_clip(None);
    }

    /// Fills `order` with a key for each body in view, back to front. Its low bits are the row.
    fn sort_visible(&self, order: &mut Vec<u64>) {
        let bodies = self.world.on(self.me.screen);
        let (area, centre) = (self.camera.grown(SPRITE_MARGIN), self.camera.centre());
        order.clear();
        let mut consider = |row: u32| {
            let figure = &bodies.figures[row as usize];
            if figure.marks.has(Marks::PRESENT) && area.grown(figure.radius).contains(figure.position) {
                // What lies flat keeps the order in which it was laid.
                let down = if figure.depth == Depth::Floor {
                    0.0
                } else {
                    (figure.position.y - area.top_left.y + 8192.0) * 16.0
                };
                order.push(
                    (figure.depth as u64) << (ROW_BITS + u32::BITS)
                        | u64::from(down as u32) << ROW_BITS
                        | u64::from(row),
                );
            }
        };
        bodies.active.iter().copied().chain([PLAYER_ROW as u32]).for_each(&mut consider);
        bodies.shelf.near(centre, area.size.x.max(area.size.y) / 2.0, consider);
        order.sort_unstable();
    }
}
