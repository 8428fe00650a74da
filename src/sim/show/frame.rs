//! Drawing a whole frame, back to front.

use super::screen::Shot;
use crate::base::beacon::during;
use crate::base::{Color, Direction, Rect, Vec2};
use crate::draw::{Canvas, Transition};
use crate::sim::store::PLAYER_ROW;
use crate::sim::{Behavior, ControlNames, Place, Slide, View, World};

impl World {
    /// Draws the game `fraction` of a tick after the last one began. `order` is memory to use again.
    pub(crate) fn draw(&self, canvas: &mut Canvas, fraction: f32, controls: &ControlNames, order: &mut Vec<u64>) {
        let fraction = if self.menu_is_open() { 1.0 } else { fraction };
        let (view, now) =
            (View { controls, flashing: canvas.comfort.flashing, ..View::new(self, fraction) }, self.now());
        let shake = self.effects.shake_offset(now, fraction) * canvas.comfort.shake * self.scale();
        let mut shot = Shot::of(&view);
        shot.camera.top_left += shake;
        let change = self.change_of_screen(fraction);
        if let Some((slide, transition, progress)) = change {
            view.draw_last_screen(canvas, (slide, transition, progress), &mut shot, order);
        }
        view.draw_screen(canvas, &shot, order);
        self.effects.draw(self, canvas, fraction);

        canvas.set_camera(Vec2::ZERO);
        let mut darkness = self.effects.darkness(now, fraction);
        match change {
            Some((_, Transition::Fade, progress)) => darkness = darkness.max((1.0 - progress) * (1.0 - progress)),
            Some((_, Transition::Iris, progress)) => canvas.iris(view.to_screen(view.player().position()), progress),
            Some((_, Transition::Dissolve, progress)) => canvas.dissolve(progress),
            _ => {}
        }
        if darkness > 0.0 {
            canvas.rect(Vec2::ZERO, self.view_size(), Color::BLACK.faded(darkness));
        }
        let Some(rules) = self.rules.as_deref() else { return };
        during(rules.rust_type_namer(), &"draw_hud", || rules.draw_hud(&view, canvas));
        if let Some(Behavior::Player(player)) = &self.here.minds[PLAYER_ROW].behavior {
            during((**player).rust_type_namer(), &"draw_hud", || player.draw_hud(&view, canvas));
        }
        (self.catalog.registry.kit.draw_hud)(&view, canvas);
        canvas.forget_clickables();
        match (self.outcome(), self.menus.last()) {
            (Some(outcome), _) => {
                during(rules.rust_type_namer(), &"draw_outcome", || rules.draw_outcome(&view, canvas, outcome))
            }
            (None, Some(Some(menu))) => during((**menu).rust_type_namer(), &"draw", || menu.draw(&view, canvas)),
            _ => {}
        }
    }

    /// Draws just the screen and its bodies, with no fade, HUD or menu. Unless it is `lit` as in play, it is all bright.
    pub(crate) fn draw_scene(&self, canvas: &mut Canvas, lit: bool) {
        let view = View::new(self, 1.0);
        let shot = Shot::of(&view);
        view.draw_screen(
            canvas,
            &Shot { ambient: if lit { shot.ambient } else { Color::WHITE }, shows_all: true, ..shot },
            &mut Vec::new(),
        );
    }

    /// The change of screen that is being shown, how, and how far it has come from 0 to 1.
    fn change_of_screen(&self, fraction: f32) -> Option<(Slide, Transition, f32)> {
        let slide = self.facts.slide.filter(|slide| slide.from < self.screens.len() && !self.menu_is_open())?;
        let chosen = self.effects.transition.or(self.screen().plan.scenery.mood().transition);
        let transition = match chosen.unwrap_or_default() {
            Transition::Slide if slide.side.is_none() => Transition::Fade,
            other => other,
        };
        let age = self.now().saturating_sub(slide.at) as f32 + fraction;
        (age < transition.ticks()).then(|| (slide, transition, age / transition.ticks()))
    }
}

impl View<'_> {
    /// Draws what still shows of the screen that was left, if anything does, and makes room for it in the `next` shot.
    fn draw_last_screen(
        &self,
        canvas: &mut Canvas,
        (slide, transition, progress): (Slide, Transition, f32),
        next: &mut Shot,
        order: &mut Vec<u64>,
    ) {
        let (world, size) = (self.world, self.world.view_size() * self.scale());
        let (way, eased) =
            (slide.side.unwrap_or(Direction::East).vector(), progress * progress * (3.0 - 2.0 * progress));
        let camera = world.camera_at(slide.from, slide.left_from, size);
        let mut last =
            Shot { camera, ambient: world.ambient_of(slide.from, self.fraction), clip: None, shows_all: false };
        let [old_size, new_size] = [slide.from, world.facts.screen].map(|screen| world.screens[screen].size());
        match transition {
            Transition::Slide => {
                // The view travels so far that the two stay side by side.
                let length = way * ((old_size.min(size) + new_size.min(size)).dot(way).abs() / 2.0);
                last.camera.top_left += length * eased;
                next.camera.top_left -= length * (1.0 - eased);
                last.clip = Some(Rect::new(-last.camera.top_left, old_size));
                next.clip = Some(Rect::new(-next.camera.top_left, new_size));
                // One light fades to the other, so that no seam shows.
                next.ambient = last.ambient.lerp(next.ambient, eased);
                last.ambient = next.ambient;
            }
            Transition::Wipe => {
                // It begins at the side where the player comes in.
                let across = |size: Vec2| Vec2::new(way.x * size.x, way.y * size.y);
                last.clip = Some(Rect::new(across(size) * eased, size));
                next.clip = Some(Rect::new(across(next.camera.size) * (eased - 1.0), next.camera.size));
            }
            _ => return,
        }
        View { me: Place { screen: slide.from, row: PLAYER_ROW }, ..*self }.draw_screen(canvas, &last, order);
    }
}
