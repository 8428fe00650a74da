//! Where monsters come from.

use super::condition::{raise, raising};
use super::{Condition, is_fresh, tile};
use crate::content::{NameKind, Names, Workings};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// For how many ticks a portal shows before its monster comes.
const WARNING: u64 = 30;

/// `spawner`: lets out monsters one by one. A screen is not `cleared` while one can be finished and is not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Spawner {
    /// The name of what comes out. `monster` is the prototype monster.
    pub monster: String,
    /// How many ticks pass between two.
    pub every: u64,
    /// How many of its own may be about at once.
    pub at_once: u32,
    /// How many come in all. With 0 there is no end.
    pub total: u32,
    /// Its own health. With 0 it cannot be destroyed.
    pub health: u32,
    /// It works only while this holds.
    pub when: Condition,
    /// The flag that it sets when it is destroyed, or when its `total` have all been defeated.
    pub sets: String,
    /// Its picture. Empty, it is unseen.
    pub sprite: String,
    #[serde(skip_serializing_if = "is_fresh")]
    state: State,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct State {
    /// Its monsters that were about when it last looked.
    brood: Vec<Id>,
    made: u32,
    /// The age at which its next step is due.
    ready_at: u64,
    /// Whether the portal is showing.
    opening: bool,
}

impl Default for Spawner {
    fn default() -> Self {
        Spawner::new("monster")
    }
}

impl Spawner {
    /// One that lets out the monster that was registered as `monster`, without end.
    pub fn new(monster: &str) -> Self {
        Spawner {
            monster: monster.to_owned(),
            every: 180,
            at_once: 3,
            total: 0,
            health: 0,
            when: Condition::default(),
            sets: String::new(),
            sprite: "spawner".to_owned(),
            state: State::default(),
        }
    }

    /// Whether a spawner that is at work on this screen, and can be finished, has monsters still to come.
    pub(super) fn any_has_more(world: &World) -> bool {
        let mut spawners = world.all::<Spawner>().into_iter().filter_map(|body| world.behavior::<Spawner>(body.id()));
        spawners.any(|one| one.has_more(world))
    }

    /// Whether this is such a one.
    pub(super) fn has_more(&self, world: &World) -> bool {
        self.has_an_end() && !self.is_spent() && self.is_at_work(world)
    }

    fn has_an_end(&self) -> bool {
        self.total > 0 || self.health > 0
    }

    fn is_spent(&self) -> bool {
        self.total > 0 && self.state.made >= self.total
    }

    /// For a spawner, `cleared` asks only about monsters, so that it can bring a second wave.
    fn is_at_work(&self, world: &World) -> bool {
        self.when.holds_with(world, || true)
    }
}

impl Entity for Spawner {
    fn stats(&self) -> Stats {
        let side = if self.health > 0 { Side::Monsters } else { Side::Neutral };
        tile::flat().with_max_health(self.health).with_side(side)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let (me, every) = (cx.me(), self.every);
        self.state.brood.retain(|&id| cx.get(id).is_some());
        let age = cx.age(me.id()).unwrap_or(0);
        if self.is_spent() {
            if !self.state.brood.is_empty() {
                return Wake::After(10);
            }
            raise(cx, &self.sets);
            return Wake::Never;
        }
        if age < self.state.ready_at {
            return Wake::After(self.state.ready_at - age);
        }
        let wait = if std::mem::take(&mut self.state.opening) {
            self.state.brood.extend(cx.spawn_named(&self.monster, me.position()));
            self.state.made = self.state.made.saturating_add(1);
            if self.is_spent() { 0 } else { every.saturating_sub(WARNING) }
        } else if !self.is_at_work(cx) {
            cx.wake_on_change();
            return Wake::Never;
        } else if self.state.brood.len() < self.at_once as usize {
            self.state.opening = true;
            cx.play_sound_at("spawn", cx.me().position());
            cx.play_animation("portal", me.position(), WARNING);
            WARNING.min(every)
        } else {
            WARNING
        };
        self.state.ready_at = age.saturating_add(wait);
        Wake::After(wait)
    }

    fn on_hurt(&mut self, cx: &mut Context, _hit: Hit) {
        if self.health > 0 {
            cx.play_sound_at("hit", cx.me().position());
            cx.play_animation("spark", cx.me().position(), 10);
        }
    }

    fn on_defeat(&mut self, cx: &mut Context) {
        raise(cx, &self.sets);
        cx.play_sound_at("break", cx.me().position());
        cx.play_animation("poof", cx.me().position(), 20);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        if !self.sprite.is_empty() {
            let look = tile::look(view).with_flash(view.flash());
            let idle = self.is_spent() || !self.is_at_work(view);
            let look = if idle { look.with_frame(0).with_tint(Color::rgb(150, 150, 160)) } else { look };
            canvas.sprite_with(&self.sprite, view.me().position(), look);
        }
    }

    fn role(&self) -> Role {
        if self.is_spent() {
            return raising(Role::new(), &self.sets).used_from_anywhere();
        }
        let role = if self.has_an_end() {
            let role = raising(self.when.role(), &self.sets).assuming("what a spawner lets out can be defeated");
            let role = role.working(Workings::Nest);
            if self.total > 0 { role.used_from_anywhere() } else { role }
        } else {
            Role::new()
        };
        role.lets_out(&self.monster, self.when.role())
    }

    fn names(&self) -> Names {
        self.when
            .names("when")
            .uses("monster", NameKind::Type, &self.monster)
            .provides("sets", NameKind::Flag, &self.sets)
            .uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
