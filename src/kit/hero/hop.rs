//! Hopping down a ledge.

use super::{arc, drive, has_travelled, is_afoot, progress, sound, touch_down};
use crate::catalog::{Trigger, Tuning};
use crate::prelude::*;
use crate::{Ability, AbilityStep, Posture};
use serde::{Deserialize, Serialize};

/// The most cells of ledge that one hop clears.
const LONGEST: usize = 256;

/// `hop`: a player who walks into a ledge from above flies over it, at `speed`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Hop {
    velocity: Vec2,
    ticks: u64,
}

/// Where the player would land, if they are walking off a ledge and there is room below it.
fn landing(world: &World) -> Option<Vec2> {
    let (player, bare, scale) = (world.player(), &world.screen().bare, world.scale());
    let half = bare.half_width(player.radius());
    let is_ledge = |at: Vec2, side: Direction| world.ground_row(at).ledge == Some(side);
    let toe = |side: Direction| player.position() + side.vector() * (half + 0.25 * scale);
    let heading = player.velocity().normalized();
    let side = Direction::all().find(|&side| heading.dot(side.vector()) > 0.6 && is_ledge(toe(side), side))?;
    let (way, step, first) = (side.vector(), side.step(bare.cell_size()), bare.centre_of(bare.cell_of(toe(side))));
    let beyond = (1..LONGEST).map(|cells| first + step * cells as f32).find(|&at| !is_ledge(at, side))?;
    let centred = beyond + way * (half + scale - step.length() / 2.0).max(0.0);
    let straight = player.position() + way * (centred - player.position()).dot(way);
    if !Rect::new(Vec2::ZERO, world.screen().size()).contains(beyond) {
        let (to, at) = world.screen().crossing(world.screens(), side, straight, player.radius())?;
        let has_room = world.screens()[to].bare.ground(at) == Ground::Floor;
        return (has_room && !world.bars_entry(to, at, side, Gait::Walking)).then_some(straight);
    }
    let terrain = world.player_terrain();
    [straight, centred].into_iter().find(|&spot| terrain.fits(spot, player.radius(), Gait::Walking))
}

impl Ability for Hop {
    fn tuning(&self) -> Tuning {
        Tuning { trigger: Trigger::AtOnce, speed: 84.0, sound: "jump".into(), ..Tuning::default() }
    }

    fn can_start(&self, world: &World, _: &Tuning) -> bool {
        world.floor().is_some() && is_afoot(world) && landing(world).is_some()
    }

    fn start(&mut self, cx: &mut Context) {
        let (tuning, from, second) = (cx.tuning(), cx.player().position(), TICKS_PER_SECOND as f32);
        let way = landing(cx).unwrap_or(from) - from;
        self.ticks = ((way.length() / (tuning.speed.max(1.0) * cx.scale()) * second) as u64).clamp(1, 40);
        self.velocity = way * (second / self.ticks as f32);
        cx.set_player_gait(Gait::Ghostly);
        super::halt(cx);
        sound(cx, &tuning);
    }

    fn update(&mut self, cx: &mut Context) -> AbilityStep {
        if cx.ability_ticks() > self.ticks || has_travelled(cx) {
            drive(cx, Vec2::ZERO, self.velocity);
            touch_down(cx);
            return AbilityStep::End;
        }
        drive(cx, self.velocity, self.velocity);
        AbilityStep::Stay
    }

    fn defend(&mut self, _: &mut Context, _: Hit) -> Option<Hit> {
        None
    }

    fn posture(&self, view: &View) -> Posture {
        Posture::new().with_animation("jump").with_height(arc(progress(view, self.ticks + 1), 9.0))
    }
}
