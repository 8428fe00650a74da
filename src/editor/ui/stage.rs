//! A screen as the game would draw it before anything has moved.

use crate::base::{Color, Rect, Vec2};
use crate::content::{MapObject, ScreenPlan, WorldPlan};
use crate::draw::{Align, Canvas, Light, Obstacles, TextStyle};
use crate::game::Game;
use crate::sim::{Behavior, Context, Id, View};

/// How far light shows on a wall, in tiles, as in play.
const WALL_DEPTH: f32 = 1.5;

/// One screen, with its things in a game of their own.
pub struct Stage {
    plan: ScreenPlan,
    start: Option<Vec2>,
    cx: Context,
    /// From back to front: each thing's position, and its body unless its type is unknown.
    things: Vec<(Vec2, Option<(Id, Behavior)>)>,
}

impl Stage {
    /// Sets up `plan`, with the player at `start` if the game begins here.
    pub fn new(game: &Game, plan: &ScreenPlan, start: Option<Vec2>) -> Stage {
        let mut cx = game.cx.clone();
        let screens = vec![ScreenPlan { objects: Vec::new(), edges: Vec::new(), ..plan.clone() }];
        let definitions = cx.catalog.file.clone();
        let world = WorldPlan { definitions, ..WorldPlan::of(screens, 0, start.unwrap_or_default()) };
        // Only a placed thing can be refused, and there is none.
        cx.set_world(world, true).ok();
        let place = |object: &MapObject| {
            let behavior = game.world().make_placed(object, true).ok();
            (object.position, behavior.map(|behavior| (cx.add(0, behavior.clone(), object.position), behavior)))
        };
        let mut things: Vec<_> = plan.objects.iter().map(place).collect();
        things.sort_by_cached_key(|(at, body)| (body.as_ref().map(|(_, it)| it.stats().depth as u8), at.y as i32));
        Stage { plan: plan.clone(), start, cx, things }
    }

    /// Whether it is what [`Stage::new`] would make of these.
    pub fn shows(&self, plan: &ScreenPlan, start: Option<Vec2>) -> bool {
        self.start == start && self.plan == *plan
    }

    /// Its size in pixels.
    pub fn size(&self) -> Vec2 {
        self.plan.size
    }

    /// Draws what the camera of `canvas` shows.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.set_unit(self.plan.scale);
        // The tiles that are not there at the start show faintly.
        let scenery = self.plan.scenery.switched(self.cx.switches_off(0), true);
        scenery.draw_below(canvas, 0.0);
        let (view, visible, tile) = (View::new(&self.cx, 1.0), canvas.visible(), self.plan.tile_size);
        // So that nothing is lost behind a tree, what is placed is drawn over the props.
        scenery.props(canvas, 0.0, None).draw_behind(f32::INFINITY, canvas);
        for (at, body) in self.things.iter().filter(|(at, _)| visible.grown(tile.x * 4.0).contains(*at)) {
            let before = canvas.frame().quads.len();
            if let Some((view, behavior)) = body.as_ref().and_then(|(id, it)| Some((view.of(*id)?, it))) {
                behavior.draw(&view, canvas);
            }
            if canvas.frame().quads.len() == before {
                placeholder(canvas, Rect::around(*at, tile), body.is_some());
            }
        }
        if let Some(player) =
            self.cx.here.minds.first().and_then(|mind| mind.behavior.as_ref()).filter(|_| self.start.is_some())
        {
            player.draw(&view, canvas);
        }
        scenery.draw_above(canvas, 0.0);
    }

    /// Each light of its things, and where it is.
    pub fn lights(&self) -> Vec<(Vec2, Light)> {
        let view = View::new(&self.cx, 1.0);
        let light = |(at, body): &(Vec2, Option<(Id, Behavior)>)| {
            let (id, behavior) = body.as_ref()?;
            Some((*at, behavior.light(&view.of(*id)?)?))
        };
        self.things.iter().filter_map(light).collect()
    }

    /// Darkens what has been drawn as play would, with the player at the start or else `carried` to a spot.
    pub fn draw_lights(&self, canvas: &mut Canvas, carried: Option<Vec2>) {
        let (view, mood) = (View::new(&self.cx, 1.0), self.plan.scenery.mood());
        let own = self.cx.here.minds.first().and_then(|mind| mind.behavior.as_ref()?.light(&view));
        let held = self.cx.progress.items.keys().filter_map(|item| self.cx.item(item)?.light).chain(own);
        let player = held.filter_map(|light| Some((carried.or(self.start)?, light)));
        player.chain(mood.lights.iter().copied()).chain(self.lights()).for_each(|(at, light)| canvas.light(at, light));
        let (walls, depth) = (mood.opaque.as_ref().unwrap_or(&self.plan.walls), WALL_DEPTH * self.plan.tile_size.y);
        canvas.darken(mood.ambient.unwrap_or(Color::WHITE), Obstacles { walls, depth });
    }
}

/// Marks a thing that draws nothing as yet, or whose type is not `known`.
fn placeholder(canvas: &mut Canvas, tile: Rect, known: bool) {
    let (color, mark) = if known { (Color::rgb(120, 214, 255), "*") } else { (Color::rgb(255, 122, 122), "?") };
    let tile = tile.grown(-canvas.unit());
    canvas.rect(tile.top_left, tile.size, Color::BLACK.faded(0.5));
    canvas.outline(tile.top_left, tile.size, color);
    canvas.text_with(
        mark,
        tile.centre() - Vec2::new(0.0, 6.0 * canvas.unit()),
        TextStyle::new(color).with_align(Align::Centre),
    );
}
