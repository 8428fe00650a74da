//! The monsters that have code of their own. `assets/world.toml` gives their numbers, and adds the kit's.

use adventure::catalog::{NameKind, Names};
use adventure::kit::{Gem, Movement};
use adventure::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Names the monsters, for the timetable and for saves.
pub fn register(game: &mut Game) {
    game.register_monster("undead", Undead::default());
    game.register_monster("~ranked_undead", Ranked(Undead::default()));
    ["zombie", "imp", "skull"].iter().for_each(|former| game.register_alias(former, "~ranked_undead"));
    game.register_monster("reaper", Reaper(Movement::if_near(110.0, Movement::charge(), Movement::chase())));
}

/// The rank and file. They come by the thousand, so they only walk, and fall without fuss.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Undead {
    sprite: Arc<str>,
    health: u32,
    speed: f32,
    damage: u32,
}

impl Monster for Undead {
    fn stats(&self) -> Stats {
        Stats::monster().with_max_health(self.health).with_speed(self.speed)
    }

    fn attack(&mut self, _: &mut Context) -> Hit {
        Hit::new(self.damage)
    }

    fn on_hurt(&mut self, cx: &mut Context, _: Hit) {
        cx.play_sound_at_volume("hit", 0.2);
    }

    fn on_defeat(&mut self, cx: &mut Context) {
        // In a crowd, a puff for each would hide the fight.
        if cx.chance(400.0 / cx.monster_count() as f32 + 0.1) {
            cx.play_animation("poof", cx.me().position(), 16);
            cx.play_sound_at_volume("defeat", 0.3);
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let flash = if view.flash() >= 0.5 * view.flashing() { 0.6 * view.flashing() } else { 0.0 };
        canvas.sprite_with(&self.sprite, view.me().position(), view.look().with_flash(flash));
    }

    fn names(&self) -> Names {
        Names::new().uses("sprite", NameKind::Sprite, &self.sprite)
    }
}

/// One of them from a save that has only its rank. Its body there has its health and speed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Saved")]
struct Ranked(Undead);

/// How a save has one.
#[derive(Deserialize)]
#[serde(untagged)]
enum Saved {
    Rank(String),
    Whole(Undead),
}

impl From<Saved> for Ranked {
    fn from(saved: Saved) -> Self {
        Ranked(match saved {
            Saved::Whole(undead) => undead,
            Saved::Rank(rank) => {
                let damage = [("Imp", 8), ("Skull", 10)].iter().find(|(name, _)| *name == rank).map_or(6, |it| it.1);
                Undead { sprite: rank.to_lowercase().into(), damage, ..Undead::default() }
            }
        })
    }
}

impl Monster for Ranked {
    fn base(&self) -> Option<&dyn Monster> {
        Some(&self.0)
    }

    fn base_mut(&mut self) -> Option<&mut dyn Monster> {
        Some(&mut self.0)
    }
}

/// The boss. It glides over the crowd and lunges, and its fall draws in every gem.
#[derive(Clone, Serialize, Deserialize)]
struct Reaper(Movement);

impl Monster for Reaper {
    fn stats(&self) -> Stats {
        let stats = Stats::monster().with_max_health(2400).with_speed(58.0).with_radius(11.0);
        stats.with_solid(false).with_depth(Depth::Air)
    }

    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        self.0.velocity(cx)
    }

    fn attack(&mut self, _: &mut Context) -> Hit {
        Hit::new(25)
    }

    fn defend(&mut self, _: &mut Context, hit: Hit) -> Option<Hit> {
        Some(hit.with_knockback(0.0))
    }

    fn on_defeat(&mut self, cx: &mut Context) {
        let at = cx.me().position();
        cx.play_animation("explosion", at, 30);
        cx.play_sound("explosion");
        cx.shake(5.0);
        cx.spawn(Pickup::heart(), at);
        Gem::attract(cx, 1000.0);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (me, red) = (view.me(), Color::rgb(255, 70, 80));
        if self.0.is_taking_aim() {
            for step in 1..=12 {
                canvas.circle(me.position() + me.facing() * 12.0 * step as f32, 2.5, red);
            }
        }
        canvas.circle(me.position(), 20.0, red.faded(0.35));
        canvas.sprite_with("reaper", me.position(), view.look().with_flash(view.flash() * 0.4));
        let left = me.health() as f32 / me.max_health() as f32;
        canvas.bar(me.position() + Vec2::new(-16.0, -26.0), Vec2::new(32.0, 4.0), left, red);
    }
}
