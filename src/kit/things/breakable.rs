//! Pots, bushes and cracked walls.

use super::condition::{raise, raising};
use super::{drops, is_fresh, tile};
use crate::content::{Attack, Delivery};
use crate::content::{NameKind, Names};
use crate::kit::loot::leave;
use crate::kit::tool::is_players_hit_of;
use crate::kit::{LIFT, Tool};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `pot`, `bush`, `boulder` and `cracked_wall`: fills its tile until it is broken or lifted, and may leave something.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Breakable {
    /// What it takes to break it. A weapon that explodes always does.
    pub tool: Tool,
    /// The item or the row of `[types]` that it is sure to leave, in place of its `drops`.
    pub item: String,
    /// How many of that.
    pub count: u32,
    /// The items of which it may leave one, which fades after a while.
    pub drops: Vec<String>,
    /// How likely that is, from 0 to 1.
    pub chance: f32,
    /// Whether it is whole again when the player returns.
    pub regrows: bool,
    /// The flag that it sets when it breaks.
    pub sets: String,
    /// Its picture.
    pub sprite: String,
    /// The `strength` that it takes to lift it. With 0 nobody can. Unset, it is 1 if any `tool` will do, and else 0.
    pub weight: Option<u32>,
    /// Whether no blow breaks it, so that it has to be lifted.
    pub sturdy: bool,
    /// The tick in which it broke, if it waits to regrow.
    #[serde(rename = "state", skip_serializing_if = "is_fresh")]
    broken: Option<u64>,
}

impl Default for Breakable {
    fn default() -> Self {
        Breakable::pot()
    }
}

impl Breakable {
    /// A pot, which half the time holds a coin or a heart.
    pub fn pot() -> Self {
        Breakable {
            tool: Tool::Any,
            item: String::new(),
            count: 1,
            drops: vec!["coin".to_owned(), "heart".to_owned()],
            chance: 0.5,
            regrows: false,
            sets: String::new(),
            sprite: "pot".to_owned(),
            weight: None,
            sturdy: false,
            broken: None,
        }
    }

    /// A bush, which hides less, and grows back.
    pub fn bush() -> Self {
        Breakable { chance: 0.3, regrows: true, sprite: "bush".to_owned(), ..Breakable::pot() }
    }

    /// A wall that only a bomb breaks.
    pub fn cracked_wall() -> Self {
        Breakable { tool: Tool::Bomb, drops: Vec::new(), sprite: "cracked_wall".to_owned(), ..Breakable::pot() }
    }

    /// A rock that has to be lifted, and is back when the player returns.
    pub fn boulder() -> Self {
        Breakable { sturdy: true, regrows: true, drops: Vec::new(), sprite: "boulder".to_owned(), ..Breakable::pot() }
    }

    /// Its weight, or 0 if it cannot be lifted.
    pub(crate) fn heft(&self) -> u32 {
        self.weight.unwrap_or(u32::from(self.tool == Tool::Any))
    }

    /// What flies as one with this `sprite` breaks.
    pub(in crate::kit) fn shards(sprite: &str) -> Particles {
        let color = match sprite {
            "pot" => Color::rgb(196, 112, 68),
            "bush" => Color::rgb(132, 200, 84),
            _ => tile::DUST,
        };
        Particles::new(color).with_count(14).with_speed(70.0)
    }

    /// Whether it is gone until it regrows. One that does not regrow is removed.
    pub fn is_broken(&self) -> bool {
        self.broken.is_some()
    }

    fn shatter(&mut self, cx: &mut Context) {
        cx.particles(Breakable::shards(&self.sprite), cx.me().position());
        if self.tool == Tool::Bomb {
            cx.play_sound("secret");
        } else {
            cx.play_sound_at("break", cx.me().position());
        }
        self.vanish(cx);
    }

    /// Frees its tile, and leaves what it held.
    fn vanish(&mut self, cx: &mut Context) {
        let me = cx.me();
        raise(cx, &self.sets);
        (cx.catalog.registry.kit.on_defeat)(cx, me.id());
        if !self.item.is_empty() {
            leave(cx, &self.item, self.count, !self.regrows, drops::in_my_place(cx));
        } else if let Some(item) = cx.pick(&self.drops).filter(|item| cx.chance(self.chance) && !item.is_empty()) {
            leave(cx, item, 1, false, drops::in_my_place(cx));
        }
        if self.regrows {
            self.broken = Some(cx.now());
            cx.set_stats(me.id(), self.stats());
            cx.wake_on_change();
        } else {
            cx.remove(me.id());
        }
    }
}

impl Entity for Breakable {
    fn stats(&self) -> Stats {
        if self.is_broken() { tile::flat().with_radius(0.0) } else { tile::filling() }
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if self.broken.is_some_and(|tick| tick <= tile::visit(cx)) {
            // With somebody or something on its tile it sits this visit out.
            let taken = tile::is_occupied(cx, tile::mine(cx)) || !drops::lying_on(cx, tile::mine(cx)).is_empty();
            self.broken = taken.then_some(cx.now());
            cx.set_stats(cx.me().id(), self.stats());
        }
        if self.is_broken() {
            cx.wake_on_change();
        }
        Wake::Never
    }

    fn on_interact(&mut self, cx: &mut Context) {
        match self.tool.hint(cx) {
            _ if self.is_broken() => cx.pass_interaction_on(),
            _ if self.sturdy => tile::refuse(cx, "It is too heavy"),
            None => self.shatter(cx),
            Some(hint) => tile::refuse(cx, &hint),
        }
    }

    fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
        let explodes = |weapon: &Attack| weapon.delivery == Delivery::Lay;
        if !self.is_broken() && hit.has_tag(LIFT) && cx.ability().is_some() {
            self.vanish(cx);
        } else if !self.is_broken()
            && !self.sturdy
            && (self.tool.accepts(cx, hit) || is_players_hit_of(cx, hit, explodes))
        {
            self.shatter(cx);
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        if !self.is_broken() {
            tile::draw(view, canvas, &self.sprite);
        }
    }

    fn role(&self) -> Role {
        let role = Role { needs_hit: Some(self.tool.blow()), yields_to_blasts: true, ..Role::new() };
        let role = Role { weight: self.heft(), is_sturdy: self.sturdy, ..role };
        // What it is sure to leave must also be brought back.
        let role =
            raising(role, &self.sets).blocks_until_used().struck_from_afar(self.tool.blow(), !self.item.is_empty());
        if self.item.is_empty() {
            return self.drops.iter().filter(|_| self.chance > 0.0).fold(role, |role, name| role.drops(name, 1, false));
        }
        let role = role.drops(&self.item, self.count, true);
        if self.regrows { role.drops(&self.item, self.count, false) } else { role }
    }

    fn names(&self) -> Names {
        let names = self
            .tool
            .names("tool")
            .provides("item", NameKind::Drop, &self.item)
            .provides("sets", NameKind::Flag, &self.sets)
            .uses("sprite", NameKind::Sprite, &self.sprite);
        self.drops.iter().fold(names, |names, name| names.provides("drops", NameKind::Drop, name))
    }
}
