//! Falling into a hole, or into water that the player cannot swim.

use super::{has_travelled, is_afoot, progress};
use crate::catalog::{GroundRow, Trigger, Tuning};
use crate::prelude::*;
use crate::{Ability, AbilityStep, Posture};
use serde::{Deserialize, Serialize};

/// How far past the edge of a hole the middle of a player who is on their way can be, in base pixels.
const TOEHOLD: f32 = 1.5;

/// From how high they drop onto the screen below, in base pixels, and how many ticks that takes.
const DROP: (f32, u64) = (120.0, 22);

/// `fall`: the player dwindles, and then lands on the screen below or is put back where they were last safe.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Fall {
    /// The middle of the tile that they fall into.
    into: Vec2,
    /// Whether that is water.
    is_wet: bool,
}

/// A point of the hole that the player is over, if they are. Nobody slips between two that meet at a corner.
fn hole_under(world: &World) -> Option<Vec2> {
    let (at, reach) = (world.player().position(), TOEHOLD * world.scale());
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| at + Vec2::new(x, y) * reach);
    if world.underfoot(at).falls && world.player().velocity() == Vec2::ZERO {
        return Some(at);
    }
    let is_hole = |index: usize| world.underfoot(corners[index]).falls;
    (0..2)
        .find(|&index| is_hole(index) && is_hole(index + 2) && world.deck_at(at).is_none())
        .map(|index| corners[index])
}

/// Whether the player is over water that they cannot enter.
fn is_out_of_depth(world: &World) -> bool {
    let at = world.player().position();
    let is_open = || !world.ground_row(at).needs.is_empty() && world.meets(&world.ground_row(at).needs);
    world.ground(at) == Ground::Water
        && world.deck_at(at).is_none()
        && world.ground_row(at).ledge.is_none()
        && !is_open()
}

/// The screen that a `hole` of `screen` drops to, if any.
fn screen_below(world: &World, screen: usize, hole: &GroundRow) -> Option<usize> {
    index_of(world, if hole.to.is_empty() { &world.screens()[screen].plan.floor.below } else { &hole.to })
}

/// The place among the screens of the one called `name`.
fn index_of(world: &World, name: &str) -> Option<usize> {
    let found = world.screen_named(name)?;
    world.screens().iter().position(|it| it.name() == found.name())
}

/// Whether a drop onto this column and row of the screen `first` comes to an end. Holes may lead round in a circle.
fn has_a_bottom(world: &World, first: usize, tile: Vec2) -> bool {
    let next = |&screen: &usize| {
        let (_, row) = world.patch_on(screen, world.screens()[screen].tile_centre(tile), world.switches_off(screen))?;
        screen_below(world, screen, row).filter(|_| row.falls)
    };
    std::iter::successors(Some(first), next).nth(world.screens().len()).is_none()
}

/// The screen and the spot where the player was last safe. One who has had no footing here came from such a spot.
fn last_safe_spot(world: &World) -> (usize, Vec2) {
    let noted = world.footing().and_then(|footing| footing.safe);
    let before = world.footing().filter(|_| noted.is_none()).and_then(|footing| footing.came_from.as_ref());
    if let Some(spot) = before.and_then(|(name, at)| Some((index_of(world, name)?, *at))) {
        return spot;
    }
    let safe = noted.unwrap_or(world.arrival_point());
    (world.facts.screen, world.wary_terrain().nearest_fit(safe, world.player().radius(), Gait::Walking).unwrap_or(safe))
}

impl Fall {
    /// Takes the player to where the fall ends. It is true if that is the screen below.
    fn hit_the_bottom(&self, cx: &mut Context) -> bool {
        let ground = cx.ground_row(self.into).clone();
        let size = cx.screen().tile_size();
        let tile = Vec2::new((self.into.x / size.x).floor(), (self.into.y / size.y).floor());
        let below = screen_below(cx, cx.facts.screen, &ground).filter(|&it| !self.is_wet && has_a_bottom(cx, it, tile));
        let (screen, at) = below.map_or_else(|| last_safe_spot(cx), |it| (it, cx.screens()[it].tile_centre(tile)));
        let name = cx.screens()[screen].name().to_owned();
        cx.go_to(&name, at);
        if below.is_some() {
            return true;
        }
        let tag = if ground.tag.is_empty() { "pit" } else { &ground.tag };
        cx.set_next_transition(crate::Transition::Cut);
        // It is the player's own, as no ability would let it land.
        cx.end_ability();
        cx.hurt(Id::PLAYER, Hit::of_the_ground(Id::PLAYER, ground.damage).with_tag(tag));
        false
    }
}

impl Ability for Fall {
    fn tuning(&self) -> Tuning {
        Tuning { trigger: Trigger::AtOnce, ticks: 28, ..Tuning::default() }
    }

    fn can_start(&self, world: &World, _: &Tuning) -> bool {
        let is_staying = world.facts.director.is_none() && world.facts.journey.is_none();
        is_afoot(world) && is_staying && (hole_under(world).is_some() || is_out_of_depth(world))
    }

    fn start(&mut self, cx: &mut Context) {
        let (hole, at) = (hole_under(cx), cx.player().position());
        let under = hole.filter(|_| !cx.underfoot(at).falls).unwrap_or(at);
        (self.into, self.is_wet) = (cx.here.tile_at(under).centre(), hole.is_none());
        cx.set_player_gait(Gait::Ghostly);
        super::halt(cx);
        cx.play_sound(if self.is_wet { "splash" } else { "fall" });
        if self.is_wet {
            cx.play_animation("splash", at, 20);
        }
    }

    fn update(&mut self, cx: &mut Context) -> AbilityStep {
        let (player, ticks, age) = (cx.player(), cx.tuning().ticks, cx.ability_ticks());
        let drift = if has_travelled(cx) { Vec2::ZERO } else { (self.into - player.position()) * 8.0 };
        super::drive(cx, drift, player.facing());
        if has_travelled(cx) {
            if age <= ticks + DROP.1 && age > ticks {
                return AbilityStep::Stay;
            }
            super::touch_down(cx);
            return AbilityStep::End;
        }
        if age < ticks {
            return AbilityStep::Stay;
        }
        // They are put where a walker fits.
        cx.set_player_gait(Gait::Walking);
        if self.hit_the_bottom(cx) { AbilityStep::Stay } else { AbilityStep::End }
    }

    fn defend(&mut self, _: &mut Context, _: Hit) -> Option<Hit> {
        None
    }

    fn posture(&self, view: &View) -> Posture {
        let (ticks, posture) = (view.tuning().ticks, Posture::new().with_animation("jump"));
        let dropped = (view.ability_ticks().saturating_sub(ticks + 1) as f32 + view.progress()) / DROP.1 as f32;
        match progress(view, ticks) {
            _ if has_travelled(view) => posture.with_height(DROP.0 * (1.0 - dropped * dropped).max(0.0)),
            sunk if self.is_wet => Posture::new().with_height(-4.0 - 30.0 * sunk),
            fallen => posture.with_size(0.99 * (1.0 - fallen)),
        }
    }
}
