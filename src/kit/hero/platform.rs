//! Platforms that move.

use crate::catalog::{NameKind, Names};
use crate::content::{Track, Workings};
use crate::kit::Condition;
use crate::kit::things::{is_fresh, tile};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// The most tiles along a side of one.
const LARGEST: f32 = 16.0;

/// `platform`: goes along its `route` and back, and bears all who stand on it over holes, lava and water.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Platform {
    /// The columns and rows that it goes to in turn, from where it is placed.
    pub route: Vec<Vec2>,
    /// Whether it goes from the last of those straight to where it began, and not back the way that it came.
    pub loops: bool,
    /// How many tiles wide and high it is. It is placed and steered by its top left one.
    #[serde(deserialize_with = "read_size")]
    pub size: Vec2,
    /// In pixels a second.
    #[serde(deserialize_with = "read_speed")]
    pub speed: f32,
    /// For how many ticks it waits at each stop.
    pub wait: u64,
    /// It moves only while this holds.
    pub when: Condition,
    /// The picture of each of its tiles.
    pub sprite: String,
    #[serde(skip_serializing_if = "is_fresh")]
    state: State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct State {
    /// Where it was placed, once it has had an update.
    home: Option<Vec2>,
    /// Which stop of a whole round it is at or is heading for.
    leg: usize,
    /// For how many ticks it has stood there.
    waited: u64,
}

fn read_size<'de, D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Vec2, D::Error> {
    let size =
        Some(Vec2::deserialize(from)?).filter(|it| [it.x, it.y].iter().all(|side| (1.0..=LARGEST).contains(side)));
    size.ok_or_else(|| serde::de::Error::custom(format!("a platform is 1 to {LARGEST} tiles on a side")))
}

fn read_speed<'de, D: serde::Deserializer<'de>>(from: D) -> std::result::Result<f32, D::Error> {
    let speed = Some(f32::deserialize(from)?).filter(|speed| (0.0..=1e6).contains(speed));
    speed.ok_or_else(|| serde::de::Error::custom("a platform's speed is a number from 0 to 1000000"))
}

impl Default for Platform {
    fn default() -> Self {
        let (size, sprite) = (Vec2::splat(1.0), "platform".to_owned());
        let (route, when, state) = Default::default();
        Platform { route, loops: false, size, speed: 36.0, wait: 45, when, sprite, state }
    }
}

impl Platform {
    /// Its columns and rows.
    pub(crate) fn tiles(&self) -> Vec2 {
        Vec2::new(self.size.x.round(), self.size.y.round()).max(Vec2::splat(1.0)).min(Vec2::splat(LARGEST))
    }

    /// The middle of its top left tile where it was placed, once it has had an update.
    pub(crate) fn home(&self) -> Option<Vec2> {
        self.state.home
    }

    /// From the middle of its top left tile to its own middle, on tiles of `size`.
    fn offset(&self, size: Vec2) -> Vec2 {
        Vec2::new((self.tiles().x - 1.0) * size.x, (self.tiles().y - 1.0) * size.y) / 2.0
    }

    /// The middle of its top left tile at the stop that it is heading for, if it began at `home`.
    fn stop(&self, world: &World, home: Vec2) -> Vec2 {
        let round = if self.loops { self.route.len() + 1 } else { (2 * self.route.len()).max(1) };
        let leg = self.state.leg % round;
        let index = if leg > self.route.len() { round - leg } else { leg };
        index.checked_sub(1).map_or(home, |index| world.screen().tile_centre(self.route[index]))
    }
}

impl Entity for Platform {
    fn stats(&self) -> Stats {
        tile::flat().with_gait(Gait::Ghostly).with_radius(0.0)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let (id, size) = (cx.me().id(), cx.screen().tile_size());
        let area = Rect::new(Vec2::ZERO, cx.screen().size());
        if self.state.home.is_none() && self.route.iter().any(|&stop| !area.contains(cx.screen().tile_centre(stop))) {
            cx.warn(&format!("the route of a platform on screen {:?} leads off that screen", cx.screen().name()));
        }
        let home = *self.state.home.get_or_insert(cx.me().position());
        let gap = self.stop(cx, home) - cx.me().position();
        let is_there = gap.length() < 0.01 * cx.scale() || !gap.is_finite();
        let step = if self.when.holds(cx) && !is_there {
            gap.limited(self.speed.max(0.0) * cx.scale() / TICKS_PER_SECOND as f32)
        } else {
            Vec2::ZERO
        };
        if is_there && self.when.holds(cx) {
            self.state.waited += 1;
            if self.state.waited >= self.wait {
                self.state = State { leg: self.state.leg.wrapping_add(1), waited: 0, ..self.state };
            }
        }
        cx.set_velocity(id, step * TICKS_PER_SECOND as f32);
        // Its edge reaches a little over the next tile, so that there is no crack to fall through.
        cx.bear(Rect::around(self.offset(size), self.offset(size) * 2.0 + size).grown(2.0 * cx.scale()));
        Wake::NextTick
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let size = view.screen().tile_size();
        for row in 0..self.tiles().y as u32 {
            for column in 0..self.tiles().x as u32 {
                let at = view.me().position() + Vec2::new(column as f32 * size.x, row as f32 * size.y);
                canvas.sprite_with(&self.sprite, at, tile::look(view));
            }
        }
    }

    fn role(&self) -> Role {
        let route = if self.speed > 0.0 { self.route.clone() } else { Vec::new() };
        let track =
            Track { home: self.state.home, route, loops: self.loops, tiles: self.tiles(), when: self.when.role() };
        Role::new().working(Workings::Platform(track.into()))
    }

    fn names(&self) -> Names {
        self.when.names("when").uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
