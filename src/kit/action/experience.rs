//! Points, levels, and the gems that bring them.

use crate::content::Names;
use crate::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A gem that is dropped this close to another joins it, in base pixels.
const MERGING: f32 = 12.0;
/// The most dropped gems that lie about at once.
const MOST_GEMS: usize = 250;

/// The player's points and level. There is one for the whole game.
///
/// ```
/// # use adventure::{kit::Experience, prelude::*};
/// # let mut game = Game::new();
/// # let cx = game.context();
/// Experience::gain(cx, 7);
/// assert!(Experience::level_up(cx));
/// assert_eq!((Experience::level(cx), Experience::progress(cx)), (2, 0.2));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Experience {
    level: u32,
    /// Toward the next level.
    points: u64,
    costs: Vec<u32>,
    /// The gems that were dropped, oldest first. Some may be gone.
    gems: VecDeque<Id>,
}

impl Default for Experience {
    fn default() -> Self {
        Experience { level: 1, points: 0, costs: vec![5, 10], gems: VecDeque::new() }
    }
}

impl Experience {
    /// Sets the points that each level takes, from the second on. Past the end of the list they rise
    /// by as much as they last did. Without this they are 5, 10, 15 and so on.
    pub fn set_costs(cx: &mut Context, costs: &[u32]) {
        cx.state_mut::<Experience>().costs = costs.to_vec();
    }

    /// Gives the player points. They count toward a level once [`level_up`](Self::level_up) is called.
    pub fn gain(cx: &mut Context, points: u32) {
        let experience = cx.state_mut::<Experience>();
        experience.points = experience.points.saturating_add(points.into());
    }

    /// Spends points on one level if there are enough, and says whether it did. Call it each tick.
    pub fn level_up(cx: &mut Context) -> bool {
        let experience = cx.state_mut::<Experience>();
        let Some(left) = experience.points.checked_sub(experience.cost()) else { return false };
        (experience.points, experience.level) = (left, experience.level.saturating_add(1));
        cx.play_sound("level_up");
        true
    }

    /// The player's level, from 1.
    pub fn level(world: &World) -> u32 {
        world.state::<Experience>().map_or(1, |experience| experience.level)
    }

    /// The points that are not yet spent on a level.
    pub fn points(world: &World) -> u64 {
        world.state::<Experience>().map_or(0, |experience| experience.points)
    }

    /// How far the player is toward the next level, from 0 to 1.
    pub fn progress(world: &World) -> f32 {
        world.state::<Experience>().map_or(0.0, |it| (it.points as f32 / it.cost() as f32).min(1.0))
    }

    /// What the next level takes.
    fn cost(&self) -> u64 {
        let index = self.level.saturating_sub(1) as usize;
        let cost = match (self.costs.get(index), &self.costs[..]) {
            (Some(&cost), _) | (None, &[cost]) => u64::from(cost),
            (None, &[.., before, last]) => {
                u64::from(last) + u64::from(last.saturating_sub(before)) * (index + 1 - self.costs.len()) as u64
            }
            (None, []) => 1,
        };
        cost.max(1)
    }
}

/// Points of [`Experience`] to pick up. It is placed as `gem`, with the field `points`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gem {
    points: u32,
}

impl Gem {
    /// One that is worth `points`.
    pub fn new(points: u32) -> Self {
        Gem { points }
    }

    /// What it is worth.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// Leaves `points` at `at`, in a gem that lies there or in a new one.
    ///
    /// When 250 lie about, the oldest goes into the new one. So a horde costs little, and no point is lost.
    pub fn drop(cx: &mut Context, at: Vec2, mut points: u32) {
        let lying =
            |body: Body| body.kind() == Kind::Entity && body.velocity() == Vec2::ZERO && cx.is::<Gem>(body.id());
        if let Some(gem) =
            cx.nearest(at, MERGING * cx.scale(), lying).and_then(|body| cx.behavior_mut::<Gem>(body.id()))
        {
            gem.points = gem.points.saturating_add(points);
            return;
        }
        let mut gems = std::mem::take(&mut cx.state_mut::<Experience>().gems);
        if gems.len() >= MOST_GEMS {
            gems.retain(|&id| cx.get(id).is_some());
        }
        if let Some(oldest) = (gems.len() >= MOST_GEMS).then(|| gems.pop_front()).flatten() {
            points = points.saturating_add(cx.behavior::<Gem>(oldest).map_or(0, Gem::points));
            cx.remove(oldest);
        }
        gems.push_back(cx.spawn(Gem::new(points), at));
        cx.state_mut::<Experience>().gems = gems;
    }

    /// Has the gems within `radius` of the player fly to them, like a magnet.
    pub fn attract(cx: &mut Context, radius: f32) {
        let player = cx.player().position();
        for body in cx.near(player, radius) {
            if body.kind() == Kind::Entity && body.velocity() == Vec2::ZERO && cx.is::<Gem>(body.id()) {
                cx.set_velocity(body.id(), body.position().toward(player) * (40.0 * cx.scale()));
                cx.wake(body.id(), Wake::NextTick);
            }
        }
    }
}

impl Default for Gem {
    fn default() -> Self {
        Gem::new(1)
    }
}

impl Entity for Gem {
    fn stats(&self) -> Stats {
        Stats::entity().with_radius(4.0).with_player_only(true).with_gait(Gait::Ghostly).with_depth(Depth::Floor)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let me = cx.me();
        if me.velocity() == Vec2::ZERO {
            return Wake::Never;
        }
        let speed = (me.velocity().length() / cx.scale() + 10.0).min(480.0) * cx.scale();
        cx.set_velocity(me.id(), me.position().toward(cx.player().position()) * speed);
        Wake::NextTick
    }

    fn on_touch(&mut self, cx: &mut Context, _: Body) {
        if cx.puts_off_touch() {
            return;
        }
        Experience::gain(cx, self.points);
        cx.play_sound_at_volume("coin", 0.3);
        cx.remove(cx.me().id());
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let look = match self.points {
            ..10 => Look::new(),
            10..100 => Look::new().with_tint(Color::rgb(170, 255, 90)),
            _ => Look::new().with_flash(0.45).with_tint(Color::rgb(255, 210, 70)).with_scale(1.5),
        };
        canvas.sprite_with("gem", view.me().position(), look);
    }

    fn role(&self) -> Role {
        Role::new()
    }

    fn names(&self) -> Names {
        Names::new()
    }
}
