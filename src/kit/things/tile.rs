//! What all things that stand on a tile have in common.

use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// The colour of stone dust.
pub(in crate::kit) const DUST: Color = Color::rgb(190, 184, 200);
/// The colour of rewards, and of what is chosen in a menu.
pub(in crate::kit) const GOLD: Color = Color::rgb(255, 224, 120);

/// The stats of a thing that fills its tile.
pub(in crate::kit) fn filling() -> Stats {
    Stats::entity().with_blocking(true).with_radius(8.0).with_player_only(true)
}

/// The stats of a thing that lies flat, and that only the player sets off.
pub(in crate::kit) fn flat() -> Stats {
    Stats::entity().with_depth(Depth::Floor).with_player_only(true)
}

/// The tile that holds `point`.
pub(in crate::kit) fn at(world: &World, point: Vec2) -> Rect {
    of_size(world.screen().tile_size(), point)
}

/// The same where tiles have this `size`.
pub(in crate::kit) fn of_size(size: Vec2, point: Vec2) -> Rect {
    Rect::new(Vec2::new((point.x / size.x).floor() * size.x, (point.y / size.y).floor() * size.y), size)
}

/// Whether a tile has corners from which the player does not touch what lies in its middle.
pub(in crate::kit) fn has_far_corners(world: &World) -> bool {
    world.screen().tile_size().length() > 24.0 * world.scale()
}

/// The tile of the thing whose hook this is.
pub(in crate::kit) fn mine(cx: &Context) -> Rect {
    at(cx, cx.me().position())
}

/// The bodies whose centres are on `tile`.
pub(in crate::kit) fn bodies_on(world: &World, tile: Rect) -> impl Iterator<Item = Body> + use<> {
    world.near(tile.centre(), tile.size.length() / 2.0).into_iter().filter(move |body| tile.contains(body.position()))
}

/// Whether any part of the player or of a monster is on `tile`, so that it must not be filled.
pub(in crate::kit) fn is_occupied(world: &World, tile: Rect) -> bool {
    let overlaps = |body: Body| {
        // A body that leans on a tile from outside is not on it.
        let bulk = (body.radius() / world.scale() / 6.0).max(1.0);
        let half = body.radius().min(tile.size.x * 0.375 * bulk) - 0.05 * world.scale();
        body.kind() != Kind::Entity && tile.grown(half).contains(body.position())
    };
    world.nearest(tile.centre(), tile.size.length(), overlaps).is_some()
}

/// Whether a body stands on the ground, and neither flies nor rides a platform.
pub(in crate::kit) fn walks(world: &World, body: Body) -> bool {
    body.kind() != Kind::Entity
        && world.deck_at(body.position()).is_none()
        && world.stats(body.id()).is_some_and(|stats| stats.gait() == Gait::Walking)
}

/// The tick in which the player came to this screen, which tells one visit from the next.
pub(in crate::kit) fn visit(world: &World) -> u64 {
    world.now().saturating_sub(world.since_arrival())
}

/// Whether the player has only just come, so that things catch up with their flags in silence.
pub(in crate::kit) fn just_arrived(world: &World) -> bool {
    world.since_arrival() <= 1
}

/// Gives the thing whose hook this is `stats`, with a radius that is `share` of a tile's width.
pub(in crate::kit) fn fit(cx: &mut Context, stats: Stats, share: f32) {
    let radius = cx.screen().tile_size().x / cx.scale() * share;
    if cx.me().radius() != radius * cx.scale() {
        cx.set_stats(cx.me().id(), stats.with_radius(radius));
    }
}

/// The look that makes a built-in sprite as large as this screen's tiles.
pub(in crate::kit) fn look(view: &View) -> Look {
    Look::new().with_scale(view.screen().tile_size().x / (crate::content::BASE_TILE * view.scale()))
}

/// Draws the thing as `sprite`, unless that is empty.
pub(in crate::kit) fn draw(view: &View, canvas: &mut Canvas, sprite: &str) {
    if !sprite.is_empty() {
        canvas.sprite_with(sprite, view.me().position(), look(view));
    }
}

/// Draws the thing as the animation `pose` of the sheet `sprite`, unless that is empty.
pub(in crate::kit) fn draw_pose(view: &View, canvas: &mut Canvas, sprite: &str, pose: &str) {
    if !sprite.is_empty() {
        draw(view, canvas, &format!("{sprite}/{pose}"));
    }
}

/// Shows a bobbing mark over a thing while the player is close enough to use it.
pub(in crate::kit) fn draw_prompt(view: &View, canvas: &mut Canvas) {
    let (me, player, size) = (view.me().position(), view.player(), view.screen().tile_size().x);
    let offset = me - player.position();
    if offset.length() < size + 6.0 * view.scale()
        && offset.normalized().dot(player.facing()) > 0.5
        && !view.menu_is_open()
    {
        let bob = (view.time() / 20.0).floor() % 2.0;
        canvas.sprite("icons/more", me - Vec2::new(0.0, size + bob * view.scale()));
    }
}

/// Says in passing why something does not work, at most once a second.
pub(in crate::kit) fn refuse(cx: &mut Context, why: &str) {
    if cx.cooldown("refuse", 60) {
        cx.play_sound("deny");
        cx.float_text(why, cx.player().position() - Vec2::new(0.0, 14.0 * cx.scale()), Color::WHITE);
    }
}

/// Tells the player's pushing of a thing that fills its tile from their sliding past it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::kit) struct Push {
    /// Where the player was when they last touched it.
    last: Option<Vec2>,
}

impl Push {
    /// The way that the player pushes the thing whose hook this is. Call it in every tick of a touch.
    pub fn feel(&mut self, cx: &Context) -> Option<Direction> {
        let (player, tile) = (cx.player(), mine(cx));
        let now = cx.touching(cx.me().id(), player.id()).then_some(player.position());
        let stuck = std::mem::replace(&mut self.last, now)
            .is_some_and(|last| last.distance(player.position()) < 0.01 * cx.scale());
        let (offset, heading) = (tile.centre() - now?, player.velocity().normalized());
        Direction::all().find(|way| {
            let (along, across) = (way.vector(), way.vector().perpendicular());
            let in_front = offset.dot(along) >= 0.0 && offset.dot(across).abs() <= tile.size.dot(across).abs() / 2.0;
            in_front && heading.dot(along) > if stuck { 0.3 } else { 0.8 }
        })
    }

    /// Whether the player touched it when it last felt for them.
    pub fn is_touched(&self) -> bool {
        self.last.is_some()
    }
}
