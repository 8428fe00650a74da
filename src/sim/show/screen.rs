//! Drawing one screen: its ground, its bodies among its props, its weather and its light.

use super::view::animation_clock;
use crate::base::beacon::during;
use crate::base::{Color, Rect, Vec2};
use crate::draw::{Canvas, Obstacles, Scenery, is_dark};
use crate::sim::store::{Marks, PLAYER_ROW};
use crate::sim::{Depth, Place, ROW_BITS, ROW_MASK, View};

/// A body is drawn if its circle comes this close to the view, which leaves room for a larger sprite.
const SPRITE_MARGIN: f32 = 48.0;
/// A body is asked for its light if it is this close to the view. No light reaches further.
const LIGHT_MARGIN: f32 = 1024.0;
/// How far light shows on a wall, in tiles.
const WALL_DEPTH: f32 = 1.5;

/// How a screen is shown in one frame.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    /// What is in view, in world pixels.
    pub camera: Rect,
    pub ambient: Color,
    /// The part of that which is drawn, from its top left corner.
    pub clip: Option<Rect>,
    /// Whether the tiles that are not there now show faintly, for whoever is making the screen.
    pub shows_all: bool,
}

impl Shot {
    /// The player's screen, as `view` has it.
    pub fn of(view: &View) -> Shot {
        Shot {
            camera: view.camera,
            ambient: view.ambient_of(view.me.screen, view.fraction),
            clip: None,
            shows_all: false,
        }
    }
}

impl View<'_> {
    /// Draws the screen of `me`, and leaves the canvas with its camera.
    pub(super) fn draw_screen(&self, canvas: &mut Canvas, shot: &Shot, order: &mut Vec<u64>) {
        let (world, plan) = (self.world, &self.world.screens[self.me.screen].plan);
        let view = View { camera: shot.camera, ..*self };
        let ticks = animation_clock(world.now()) + self.fraction;
        canvas.look_at(shot.camera);
        canvas.set_unit(world.scale());
        canvas.set_clip(shot.clip);
        if let Some(rules) = world.rules.as_deref() {
            let view = View { me: world.player_place(), ..view };
            during(rules.rust_type_namer(), &"draw_background", || rules.draw_background(&view, canvas));
        }
        let off = world.switches_off(self.me.screen);
        let scenery = plan.scenery.switched(off, shot.shows_all);
        scenery.draw_below(canvas, ticks);
        view.draw_grounds(canvas, off);
        view.draw_bodies(canvas, &scenery, ticks, order);
        scenery.draw_above(canvas, ticks);
        let whole = Rect::new(Vec2::ZERO, plan.size);
        canvas.within(whole, Vec2::ZERO, |canvas| world.draw_weather(canvas, self.me.screen, self.fraction, ticks));
        if is_dark(shot.ambient) {
            view.shine_lights(canvas);
        }
        let walls = plan.scenery.mood().opaque.as_ref().unwrap_or(&plan.walls);
        canvas.darken(shot.ambient, Obstacles { walls, depth: WALL_DEPTH * plan.tile_size.y });
        canvas.set_clip(None);
    }

    /// Draws the bodies and the props that are in view, from back to front.
    fn draw_bodies(&self, canvas: &mut Canvas, scenery: &Scenery, ticks: f32, order: &mut Vec<u64>) {
        let (bodies, plan) = (self.world.on(self.me.screen), &self.world.screens[self.me.screen].plan);
        let player = (self.me.screen == self.facts.screen).then(|| self.player().position());
        let mut props = scenery.props(canvas, ticks, player);
        self.draw_fallen(canvas);
        self.sort_visible(order);
        for &key in order.iter() {
            let me = Place { row: (key & ROW_MASK) as usize, ..self.me };
            let figure = &bodies.figures[me.row];
            match figure.depth {
                Depth::Floor => {}
                // A body stands as a prop on its tile would, and before one that is level with it.
                Depth::Standing => props.draw_behind(figure.position.y + plan.tile_size.y / 2.0, canvas),
                Depth::Air => props.draw_behind(f32::INFINITY, canvas),
            }
            if let Some(behavior) = &bodies.minds[me.row].behavior {
                let view = View { me, ..*self };
                behavior.draw(&view, canvas);
                view.draw_over_me(canvas);
            }
        }
        props.draw_behind(f32::INFINITY, canvas);
    }

    /// Shines the lights of the player's items, of the tiles and of the bodies. The first are never left out.
    fn shine_lights(&self, canvas: &mut Canvas) {
        let bodies = self.world.on(self.me.screen);
        let shine = |row: usize, canvas: &mut Canvas| {
            let view = View { me: Place { row, ..self.me }, ..*self };
            if let Some(light) = bodies.minds[row].behavior.as_ref().and_then(|it| it.light(&view)) {
                canvas.light(view.me().position(), light);
            }
        };
        if self.me.screen == self.facts.screen {
            let held = self.progress.items.keys().filter_map(|item| self.item(item)?.light);
            held.for_each(|light| canvas.light(self.player().position(), light));
            shine(PLAYER_ROW, canvas);
        }
        let tiles = &self.world.screens[self.me.screen].plan.scenery.mood().lights;
        tiles.iter().for_each(|&(at, light)| canvas.light(at, light));
        self.each_near(LIGHT_MARGIN, |row| {
            if row != PLAYER_ROW {
                shine(row, canvas);
            }
        });
    }

    /// Shows `visit` the row of each body whose circle comes within `margin` base pixels of the view.
    #[inline]
    fn each_near(&self, margin: f32, mut visit: impl FnMut(usize)) {
        let (bodies, area) = (self.world.on(self.me.screen), self.camera.grown(margin * self.scale()));
        let mut consider = |row: u32| {
            let figure = &bodies.figures[row as usize];
            if figure.marks.has(Marks::PRESENT) && area.grown(figure.radius).contains(figure.position) {
                visit(row as usize);
            }
        };
        bodies.active.iter().copied().chain([PLAYER_ROW as u32]).for_each(&mut consider);
        bodies.shelf.near(area.centre(), area.size.x.max(area.size.y) / 2.0, consider);
    }

    /// Fills `order` with a key for each body in view, back to front. Its low bits are the row.
    fn sort_visible(&self, order: &mut Vec<u64>) {
        let (bodies, top) = (self.world.on(self.me.screen), self.camera.top_left.y);
        let per_pixel = 1.0 / self.scale();
        let top = top * per_pixel - SPRITE_MARGIN;
        order.clear();
        self.each_near(SPRITE_MARGIN, |row| {
            let figure = &bodies.figures[row];
            // What lies flat keeps the order in which it was laid.
            let down =
                if figure.depth == Depth::Floor { 0.0 } else { (figure.position.y * per_pixel - top + 8192.0) * 16.0 };
            order.push(
                (figure.depth as u64) << (ROW_BITS + u32::BITS) | u64::from(down as u32) << ROW_BITS | row as u64,
            );
        });
        order.sort_unstable();
    }
}
