//! How a companion keeps up with the player, and whom it fights.

use crate::kit::Creature;
use crate::prelude::*;

/// It fights foes that are this near to the player. This and the rest are in base pixels.
const GUARDED: f32 = 88.0;
/// It follows until it is this near to the player, and steps aside if they come nearer than that.
const HEEL: f32 = 24.0;
const UNDERFOOT: f32 = 13.0;
/// It is put beside the player when they are this far off, or that far with no way to them.
const LOST: f32 = 190.0;
const CUT_OFF: f32 = 56.0;

/// The velocity of a companion, for its `chase`. It follows the player and keeps out from under their feet.
///
/// With a `gap` it goes for a foe near the player, until their circles are that many base pixels apart.
/// One that is left far behind, or has no way to the player, is put beside them.
///
/// ```
/// use adventure::{kit::*, prelude::*};
///
/// #[derive(Clone)]
/// struct Squire(Attacks);
///
/// impl Monster for Squire {
///     fn is_companion(&self) -> bool {
///         true
///     }
///
///     fn chase(&mut self, cx: &mut Context) -> Vec2 {
///         self.0.velocity(cx).unwrap_or_else(|| escort(cx, Some(10.0)))
///     }
/// }
/// ```
pub fn escort(cx: &mut Context, gap: Option<f32>) -> Vec2 {
    let (me, player, unit) = (cx.me(), cx.player(), cx.scale());
    let apart = |other: Body| (me.position().distance(other.position()) - me.radius() - other.radius()) / unit;
    let distance = apart(player) + 12.0;
    let gait = cx.stats(me.id()).map_or(Gait::Walking, |stats| stats.gait());
    let is_cut_off = || gait == Gait::Walking && !cx.leads_to_player(me.position());
    if (distance > LOST || distance > CUT_OFF && is_cut_off())
        && let Some(spot) = cx.here.terrain.nearest_fit(player.position(), me.radius(), gait)
        && spot.distance(player.position()) < HEEL * unit
    {
        cx.set_position(me.id(), spot);
        cx.play_animation("poof", spot, 18);
        return Vec2::ZERO;
    }
    if let Some((gap, foe)) = gap.and_then(|gap| Some((gap, quarry(cx)?))) {
        let way = me.position().toward(foe.position());
        cx.set_facing(me.id(), way);
        return if apart(foe) > gap { way * me.speed() } else { Vec2::ZERO };
    }
    if distance > HEEL {
        // It keeps up with the player however slow it is in a fight.
        cx.toward_player() * me.speed().max(1.1 * player.speed()) * ((distance - HEEL) / 12.0).clamp(0.4, 1.0)
    } else if distance < UNDERFOOT {
        let (away, aside) = (player.position().toward(me.position()), player.facing().perpendicular());
        let way = (away + if away.dot(aside) < 0.0 { -aside } else { aside }).normalized();
        let has_room = cx.fits(me.position() + way * (2.0 * unit), me.radius());
        if has_room { way * me.speed() } else { Vec2::ZERO }
    } else {
        Vec2::ZERO
    }
}

/// The foe that `cx.me()` fights for the player: the nearest that it sees, of those that are near them.
pub(in crate::kit) fn quarry(cx: &Context) -> Option<Body> {
    let (me, player, guarded) = (cx.me().position(), cx.player().position(), GUARDED * cx.scale());
    cx.nearest(me, 2.0 * guarded, |body| {
        body.health() > 0
            && body.position().distance(player) <= guarded + body.radius()
            && cx.side(body.id()) == Some(Side::Monsters)
            && Creature::behind(cx, body.id()).is_none_or(|creature| creature.is_fair_game(cx))
            && cx.line_of_sight(me, body.position())
    })
}
