//! Holes in the floor.

use super::floor::{self, Region};
use super::{Block, Condition, Door, tile};
use crate::content::{NameKind, Names, Workings};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `pit`: the player who steps in is hurt, and put back where they entered the screen. A monster is defeated.
///
/// What flies passes over it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Pit {
    /// The health that a fall takes.
    pub damage: u32,
    /// While this holds, a bridge lies over it. Empty, there is never one.
    pub bridged_when: Condition,
    /// Its picture.
    pub sprite: String,
}

impl Default for Pit {
    fn default() -> Self {
        Pit { damage: 5, bridged_when: Condition::default(), sprite: "pit".to_owned() }
    }
}

impl Pit {
    /// Whether it can be walked over.
    pub(super) fn is_bridged(&self, world: &World) -> bool {
        !self.bridged_when.is_empty() && self.bridged_when.holds(world)
    }

    fn swallow(&self, cx: &mut Context, body: Body) {
        cx.play_sound_at("fall", cx.me().position());
        cx.play_animation("poof", cx.me().position(), 18);
        if body.kind() == Kind::Monster {
            return cx.hurt(body.id(), Hit::new(body.health()).with_tag("pit"));
        }
        cx.hurt(body.id(), Hit::new(self.damage).with_tag("pit"));
        let screen = cx.screen().name().to_owned();
        cx.go_to(&screen, inside_a_shut_door(cx).unwrap_or(cx.arrival_point()));
    }
}

/// The tile inside a door that has shut between the player and their entrance, and that opens only from their side.
fn inside_a_shut_door(world: &World) -> Option<Vec2> {
    let is_shut = |door: &Body| world.stats(door.id()).is_some_and(|stats| stats.blocking);
    let is_trap = |door: &Body| world.behavior::<Door>(door.id()).is_some_and(|door| door.trap);
    let doors = Some(Vec::from_iter(world.all::<Door>().into_iter().filter(|it| is_shut(it) && !is_trap(it))));
    let doors = doors.filter(|doors| !doors.is_empty())?;
    let stays = |body: Body| !floor::is_flimsy(world, body) && !world.is::<Block>(body.id());
    let terrain = floor::with(world, &|body, fills| fills && stays(body) || floor::is_hole(world, body));
    let (player, size) = (world.player(), world.screen().tile_size());
    let mut inside =
        Region::new(terrain.clone(), terrain.nearest_fit(player.position(), player.radius(), Gait::Walking)?);
    let mut outside =
        Some(Region::new(terrain, world.arrival_point())).filter(|_| !inside.contains(world.arrival_point()))?;
    let role = |body: &Body| world.behavior_of(body.id()).map_or_else(Role::new, |it| it.role());
    doors.into_iter().find_map(|door| {
        let needs = role(&door).needs_flags;
        let opens_it = |other: &Body| {
            let its = role(other);
            needs.iter().any(|need| its.sets_flags.contains(need) || its.toggles_flags.contains(&need.0))
        };
        let openers = Vec::from_iter(world.bodies().into_iter().filter(opens_it));
        let has_one = |side: &mut Region| openers.iter().any(|it| side.borders(it.position(), size));
        let is_it = outside.borders(door.position(), size) && has_one(&mut inside) && !has_one(&mut outside);
        Direction::all().map(|way| door.position() + way.step(size)).find(|&at| is_it && inside.contains(at))
    })
}

impl Entity for Pit {
    fn stats(&self) -> Stats {
        tile::flat().with_player_only(false)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        tile::fit(cx, self.stats(), 0.75);
        if self.is_bridged(cx) {
            return self.bridged_when.watch(cx);
        }
        let (me, mut anyone) = (cx.me(), false);
        // A little more than its tile, so that nobody slips between two pits that meet at a corner.
        let hole = tile::mine(cx).grown(cx.scale());
        for body in cx.near(me.position(), me.radius()) {
            if tile::walks(cx, body) {
                anyone = true;
                // One whose entrance is a pit would otherwise fall for ever. One in a scene is safe.
                let placed_here = hole.contains(cx.arrival_point());
                let spared = body.kind() == Kind::Player && (placed_here || cx.facts.director.is_some());
                if hole.contains(body.position()) && !spared {
                    self.swallow(cx, body);
                }
            }
        }
        if anyone { Wake::NextTick } else { Wake::Never }
    }

    fn on_touch(&mut self, cx: &mut Context, _other: Body) {
        cx.wake(cx.me().id(), Wake::NextTick);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let tile = tile::at(view, view.me().position());
        let is_pit =
            |step: Vec2| tile::bodies_on(view, tile::at(view, tile.centre() + step)).any(|b| view.is::<Pit>(b.id()));
        if self.is_bridged(view) {
            let across = is_pit(Vec2::new(0.0, -tile.size.y)) || is_pit(Vec2::new(0.0, tile.size.y));
            return tile::draw(view, canvas, if across { "tiles/bridge" } else { "tiles/bridge_north" });
        }
        tile::draw(view, canvas, &self.sprite);
    }

    fn role(&self) -> Role {
        let role = self.bridged_when.role().working(Workings::Hole { damage: self.damage });
        if self.bridged_when.is_empty() { role.blocks() } else { role.blocks_unless_needs_met() }
    }

    fn names(&self) -> Names {
        self.bridged_when.names("bridged_when").provides("", NameKind::Tag, "pit").uses(
            "sprite",
            NameKind::Sprite,
            &self.sprite,
        )
    }
}
