//! Pulling blocks.

use super::{drive, has_travelled, is_afoot, thing_in_reach};
use crate::catalog::{Passage, Trigger, Tuning};
use crate::kit::Block;
use crate::prelude::*;
use crate::{Ability, AbilityStep, Posture};
use serde::{Deserialize, Serialize};

/// `pull`: while Interact is held the player grips a block, and by leaning back for `ticks` draws it a tile.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Pull {
    /// From the player to the block.
    way: Vec2,
    strain: u64,
    /// Where they are stepping back to, and for how many ticks more.
    step: Option<(Vec2, u64)>,
}

/// The block that the player has their hands on, if they hold them out along `way`.
fn gripped(world: &World, way: Vec2) -> Option<Body> {
    let player = world.player();
    let hand = player.position() + way * (world.here.terrain.half_width(player.radius()) + 5.0 * world.scale());
    // One who is a little to its side still has a hand on it.
    [0.0, 4.0, -4.0].into_iter().find_map(|aside| {
        let tile = world.here.tile_at(hand + way.perpendicular() * (aside * world.scale()));
        crate::kit::things::tile::bodies_on(world, tile).find(|body| world.is::<Block>(body.id()))
    })
}

/// The way to the block that Interact is meant for, if the player is against it.
fn way_to_block(world: &World) -> Option<Vec2> {
    let meant = thing_in_reach(world)?.id();
    Direction::all().map(Direction::vector).find(|&way| gripped(world, way).is_some_and(|block| block.id() == meant))
}

impl Pull {
    /// Draws `block` onto the player's tile, if they have room behind them.
    fn heave(&mut self, cx: &mut Context, block: Body) {
        let (player, back) = (cx.player(), Direction::of(-self.way));
        let step = back.step(cx.screen().tile_size());
        let gap = step.length() / 2.0 + cx.here.terrain.half_width(player.radius());
        let spot = cx.here.tile_at(block.position()).centre() + step + back.vector() * gap;
        if cx.fits(spot, player.radius()) && Block::drag(cx, block.id(), back) {
            // The block has their tile at once.
            cx.set_player_gait(Gait::Ghostly);
            self.step = Some((spot, Block::SLIDE_TICKS));
        }
    }
}

impl Ability for Pull {
    fn tuning(&self) -> Tuning {
        Tuning { trigger: Trigger::WhenFree, passage: Passage::Pull, ticks: 12, ..Tuning::default() }
    }

    fn can_start(&self, world: &World, _: &Tuning) -> bool {
        world.input().held(Button::Interact) && is_afoot(world) && way_to_block(world).is_some()
    }

    fn start(&mut self, cx: &mut Context) {
        self.way = way_to_block(cx).unwrap_or_default();
    }

    fn update(&mut self, cx: &mut Context) -> AbilityStep {
        let (player, lean) = (cx.player(), cx.input().movement().dot(self.way));
        if let Some((spot, left)) = self.step.take().filter(|&(_, left)| left > 0 && !has_travelled(cx)) {
            super::halt(cx);
            drive(cx, (spot - player.position()) * (TICKS_PER_SECOND as f32 / left as f32), self.way);
            self.step = Some((spot, left - 1));
            return AbilityStep::Stay;
        }
        cx.set_player_gait(Gait::Walking);
        // Leaning forward is a push, which the block feels for itself.
        drive(cx, if lean > 0.5 { self.way * player.speed() } else { Vec2::ZERO }, self.way);
        let Some(block) = gripped(cx, self.way).filter(|_| cx.input().held(Button::Interact)) else {
            return AbilityStep::End;
        };
        self.strain = if lean < -0.5 { self.strain + 1 } else { 0 };
        if self.strain >= cx.tuning().ticks.max(1) {
            self.strain = 0;
            self.heave(cx, block);
        }
        AbilityStep::Stay
    }

    fn posture(&self, _: &View) -> Posture {
        Posture::new().with_animation("pull").with_progress(if self.strain > 0 || self.step.is_some() {
            1.0
        } else {
            0.0
        })
    }
}
