//! The player, the monster and the rules of the default game.

use super::monster;
use crate::base::Vec2;
use crate::content::Names;
use crate::draw::Canvas;
use crate::sim::{Context, Hit, Monster, Player, Rules, Stats, View};
use serde::{Deserialize, Serialize};

/// The player that overrides nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DefaultPlayer {}

impl Player for DefaultPlayer {
    fn names(&self) -> Names {
        Names::new()
    }
}

/// The rules that override nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DefaultRules {}

impl Rules for DefaultRules {
    fn names(&self) -> Names {
        Names::new()
    }
}

/// A slime, which overrides nothing. As the default game goes on, some come out as other breeds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DefaultMonster {
    breed: Breed,
}

/// The sorts of default monster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Breed {
    #[default]
    Slime,
    /// Quick, frail and weaving.
    Bat,
    /// Brisk, and takes several blows.
    Skeleton,
    /// Slow, large and hard-hitting.
    Brute,
}

impl DefaultMonster {
    /// One of a random breed. The more defeats, the more breeds there are.
    pub(super) fn bred(cx: &Context) -> Self {
        let breeds = [(Breed::Bat, 6, 0.25), (Breed::Skeleton, 15, 0.4), (Breed::Brute, 30, 0.35)];
        let found = breeds.into_iter().find(|&(_, from, chance)| cx.defeated() >= from && cx.chance(chance));
        DefaultMonster { breed: found.map_or(Breed::Slime, |(breed, ..)| breed) }
    }
}

impl Monster for DefaultMonster {
    fn stats(&self) -> Stats {
        let usual = monster::stats(self);
        match self.breed {
            Breed::Slime => usual,
            Breed::Bat => usual.with_max_health(5).with_speed(72.0).with_radius(5.0),
            Breed::Skeleton => usual.with_max_health(26).with_speed(62.0),
            Breed::Brute => usual.with_max_health(60).with_speed(38.0).with_radius(7.5),
        }
    }

    #[inline]
    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        let straight = monster::chase(self, cx);
        if self.breed != Breed::Bat {
            return straight;
        }
        let age = cx.age(cx.me().id()).unwrap_or(0) % 60;
        straight.rotated(Vec2::from_angle(age as f32 / 60.0 * std::f32::consts::TAU).y * 0.9)
    }

    fn attack(&mut self, cx: &mut Context) -> Hit {
        let hit = monster::attack(self, cx);
        if self.breed == Breed::Brute { hit.with_damage(hit.damage * 2) } else { hit }
    }

    fn sprite(&self) -> Option<&str> {
        Some(["slime", "bat", "skeleton", "brute"][self.breed as usize])
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        match self.breed {
            Breed::Slime => monster::draw_slime(view, canvas),
            _ => monster::draw(self, view, canvas),
        }
    }

    fn names(&self) -> Names {
        Names::new()
    }
}
