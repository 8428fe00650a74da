//! The hookshot, and the posts that it catches.

use super::{blow, drive, has_travelled, is_afoot, side_faced, sound, touch_down};
use crate::catalog::{NameKind, Names, Passage, Tuning};
use crate::content::Workings;
use crate::kit::can_hurt;
use crate::kit::things::tile;
use crate::prelude::*;
use crate::{Ability, AbilityStep, Posture};
use serde::{Deserialize, Serialize};

/// The radius of the hook, and how far it goes between two looks at what it meets, in base pixels.
const TIP: f32 = 3.0;

/// How far to its side it still catches a post, in base pixels from the post's tile.
const MAGNET: f32 = 4.0;

/// How far apart the links of the chain are drawn, in base pixels.
const LINK: f32 = 5.0;

/// `hook`: flies `range` pixels at `speed`. It pulls the player to a post, fetches a pickup, and strikes all else.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Hook {
    way: Vec2,
    /// How far out it is, in pixels.
    length: f32,
    is_returning: bool,
    /// Where the player is being pulled to.
    berth: Option<Vec2>,
    load: Option<Id>,
}

impl Hook {
    /// Deals with what it meets where it is.
    fn probe(&mut self, cx: &mut Context, tuning: &Tuning) {
        let (player, scale) = (cx.player(), cx.scale());
        let tip = player.position() + self.way * self.length;
        let beside = |aside: f32| cx.here.tile_at(tip + self.way.perpendicular() * (aside * scale));
        let posts = [0.0, MAGNET, -MAGNET].into_iter().flat_map(|aside| tile::bodies_on(cx, beside(aside)));
        let berths = posts.filter(|body| cx.is::<Post>(body.id())).map(|post| {
            let gap = Direction::of(self.way).step(cx.screen().tile_size()).length() / 2.0;
            cx.here.tile_at(post.position()).centre() - self.way * (gap + cx.here.terrain.half_width(player.radius()))
        });
        self.berth = berths.into_iter().find(|&at| cx.player_terrain().fits(at, player.radius(), Gait::Flying));
        if self.berth.is_some() {
            cx.set_player_gait(Gait::Ghostly);
            super::halt(cx);
            cx.play_animation("spark", tip, 10);
            return cx.play_sound("latch");
        }
        let is_stopped = cx.ground(tip) == Ground::Wall || cx.ground_row(tip).ledge.is_some();
        let fills = |body: &Body| cx.stats(body.id()).is_some_and(|stats| stats.is_blocking());
        let is_met =
            |body: Body| cx.is::<Pickup>(body.id()) || body.max_health() > 0 && can_hurt(cx, Side::Player, body);
        let met = match is_stopped {
            true => tile::bodies_on(cx, beside(0.0)).find(fills),
            false => cx.nearest(tip, TIP * scale, is_met),
        };
        match met {
            Some(body) if cx.is::<Pickup>(body.id()) => self.load = Some(body.id()),
            Some(body) => cx.hurt(body.id(), blow(cx, tuning).with_direction(self.way)),
            None if is_stopped => cx.play_animation("spark", tip - self.way * (TIP * scale), 10),
            None => {}
        }
        self.is_returning = is_stopped || met.is_some() || self.length >= tuning.range * scale;
    }
}

impl Ability for Hook {
    fn tuning(&self) -> Tuning {
        let usual = Tuning { passage: Passage::Grapple, tag: "hook".into(), sound: "hook".into(), ..Tuning::default() };
        Tuning { range: 112.0, speed: 330.0, damage: 2, stun: 75, cooldown: 14, ..usual }
    }

    fn can_start(&self, world: &World, _: &Tuning) -> bool {
        is_afoot(world)
    }

    fn start(&mut self, cx: &mut Context) {
        self.way = side_faced(cx);
        sound(cx, &cx.tuning());
    }

    fn update(&mut self, cx: &mut Context) -> AbilityStep {
        let (tuning, player, second) = (cx.tuning(), cx.player(), TICKS_PER_SECOND as f32);
        let stride = (tuning.speed / second).clamp(0.5, 64.0) * cx.scale();
        drive(cx, Vec2::ZERO, self.way);
        if has_travelled(cx) {
            return AbilityStep::End;
        } else if let Some(berth) = self.berth {
            let step = (berth - player.position()).limited(0.8 * stride);
            if step.length() < 0.01 * cx.scale() || cx.ability_ticks() > 3600 {
                touch_down(cx);
                return AbilityStep::End;
            }
            drive(cx, step * second, self.way);
        } else if self.is_returning {
            self.length = (self.length - 1.5 * stride).max(0.0);
            self.load.into_iter().for_each(|id| cx.set_position(id, player.position() + self.way * self.length));
        } else {
            let goal = self.length + stride;
            while self.length < goal && self.berth.is_none() && !self.is_returning {
                self.length = goal.min(self.length + TIP * cx.scale());
                self.probe(cx, &tuning);
            }
        }
        if self.is_returning && self.length == 0.0 { AbilityStep::End } else { AbilityStep::Stay }
    }

    fn defend(&mut self, _: &mut Context, hit: Hit) -> Option<Hit> {
        self.is_returning |= self.berth.is_none() && hit.damage > 0;
        self.berth.is_none().then_some(hit)
    }

    fn posture(&self, _: &View) -> Posture {
        match self.berth {
            Some(_) => Posture::new().with_animation("jump").with_height(3.0),
            None => Posture::new().with_animation("pull").with_progress(0.0),
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (me, unit) = (view.me(), view.scale());
        let tip =
            self.berth.map_or(me.position() + self.way * self.length, |berth| berth + self.way * (me.radius() + unit));
        let links = ((tip.distance(me.position()) - me.radius()) / (LINK * unit)).min(512.0) as u32;
        for link in 1..=links {
            canvas.sprite("hookshot/link", tip + tip.toward(me.position()) * (link as f32 * LINK * unit));
        }
        canvas.sprite_with("hookshot/tip", tip, Look::new().with_rotation(self.way.angle()));
    }
}

/// `post`: fills its tile. A hookshot that catches it pulls the player up to it, over holes and water.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Post {
    /// Its picture.
    pub sprite: String,
}

impl Default for Post {
    fn default() -> Self {
        Post { sprite: "post".to_owned() }
    }
}

impl Entity for Post {
    fn stats(&self) -> Stats {
        tile::filling()
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        tile::draw(view, canvas, &self.sprite);
    }

    fn role(&self) -> Role {
        Role::new().blocks().working(Workings::Post)
    }

    fn names(&self) -> Names {
        Names::new().uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
