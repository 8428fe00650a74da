//! A body, with what its role says of it now.

use super::scripts::{self, is_met};
use crate::base::{StableHasher, Vec2};
use crate::content::{Act, Barrier, Blow, Passage, Role};
use crate::kit::Breakable;
use crate::sim::{Body, Id, Kind, Side, World};

/// Of a screen's bodies, the bot looks at this many. The oldest come first, so a horde hides nothing that is placed.
const MOST_LOOKED_AT: usize = 20_000;
/// Of those, this many may be monsters.
const MOST_MONSTERS: usize = 64;

/// A monster or an entity.
pub(in crate::checker::bot) struct Thing {
    pub body: Body,
    pub screen: usize,
    /// Rust's name for its type.
    pub type_name: &'static str,
    /// With what its scripts would do now.
    pub role: Role,
    /// A number that changes when it is opened, emptied or used up.
    pub condition: u64,
    /// Whether it wins the game, or a script of its may at some time.
    pub may_win: bool,
    /// Whether a script of its would change something now.
    has_news: bool,
    /// Whether it fills its tile now.
    pub is_blocking: bool,
    /// Whether the player has all that it needs and spends.
    pub is_ready: bool,
    /// Whether it is against the player, and can be worn down.
    pub is_foe: bool,
    /// Whether the player is strong enough to take it up.
    pub can_lift: bool,
    /// Whether no blow clears it away.
    pub is_sturdy: bool,
}

impl Thing {
    /// Those of a screen.
    pub fn all_on(world: &World, screen: usize) -> Vec<Thing> {
        let (bodies, mut monsters) = (world.on(screen), 0);
        let rows = bodies.rows().filter(|&row| {
            monsters += usize::from(bodies.figures[row].kind == Kind::Monster);
            bodies.ids[row] != Id::PLAYER && (bodies.figures[row].kind != Kind::Monster || monsters <= MOST_MONSTERS)
        });
        let lifts = world.held_grants().filter(|grant| grant.tuning.passage == Passage::Lift);
        let strength = lifts.map(|grant| grant.tuning.strength).max().unwrap_or(0);
        let thing = |row: usize| {
            let (behavior, stats) = (bodies.minds[row].behavior.as_ref()?, bodies.stats(row));
            let (role, scripts) = scripts::split(world, bodies.ids[row], behavior.role());
            let load = behavior.as_any().downcast_ref::<Breakable>().filter(|_| stats.blocking);
            let can_lift = load.is_some_and(|load| (1..=strength).contains(&load.heft()));
            let is_sturdy = load.is_some_and(|load| load.sturdy);
            let is_clear = bodies.monsters == usize::from(behavior.kind() == Kind::Monster);
            let due = Vec::from_iter(scripts.iter().flat_map(|acts| scripts::due(world, acts, is_clear)));
            let may_win = role.wins || scripts.iter().flat_map(|acts| Act::all(acts)).any(|it| matches!(it, Act::Win));
            let has_news = !due.is_empty() && has_gift(&Role::new().doing(&due));
            let is_ready = can_lift || !is_sturdy && (has_news || is_met(world, &role, is_clear));
            let condition = condition(&role, stats.blocking);
            // One who has something to say does not do so unasked.
            let role = Role { from_anywhere: role.from_anywhere && due.is_empty(), ..role.doing(&due) };
            let is_foe = stats.max_health > 0 && stats.side == Side::Monsters;
            let (body, type_name) = (bodies.body(row), behavior.type_name());
            Some(Thing {
                body,
                screen,
                type_name,
                role,
                is_blocking: stats.blocking,
                is_ready,
                is_foe,
                condition,
                may_win,
                has_news,
                can_lift,
                is_sturdy,
            })
        };
        rows.take(MOST_LOOKED_AT).filter_map(thing).collect()
    }

    /// Which body it is.
    pub fn id(&self) -> Id {
        self.body.id()
    }

    /// Its centre.
    pub fn at(&self) -> Vec2 {
        self.body.position()
    }

    /// Whether it gives, sets or wins anything for certain.
    pub fn has_gift(&self) -> bool {
        has_gift(&self.role)
    }

    /// Whether using it now would change anything that lasts.
    pub fn is_useful(&self, world: &World) -> bool {
        let role = &self.role;
        let is_idle_lever = role.toggles_flags.is_empty()
            && role.gives_items.is_empty()
            && role.hands_over.is_empty()
            && (role.repeatable || role.barrier.is_none() && !role.on_touch && !self.is_foe)
            && !role.wins
            && role.sets_flags.iter().all(|(flag, on)| world.flag(flag) == *on);
        self.has_news || self.has_gift() && !is_idle_lever || self.is_door() && !self.yields() && !self.may_slide()
    }

    /// Whether using it opens its tile.
    pub fn is_door(&self) -> bool {
        self.role.barrier == Some(Barrier::UntilUsed)
    }

    /// Whether the player's hands clear it away, like a bush.
    pub fn yields(&self) -> bool {
        let breaks = !self.is_sturdy && self.role.asks_nothing() && self.role.needs_hit == Some(Blow::Any);
        self.can_lift || self.is_door() && breaks
    }

    /// Whether it may move when it is leant on.
    pub fn may_slide(&self) -> bool {
        let role = &self.role;
        let is_loose = self.is_door() && role.asks_nothing() && role.needs_hit.is_none() && !role.from_anywhere;
        self.is_blocking && !self.is_sturdy && (is_loose || role.unknown && role.barrier.is_none())
    }

    /// Whether something may come of a block that lies on it.
    pub fn may_bear(&self) -> bool {
        let is_plate = !self.role.sets_flags.is_empty() && !self.role.on_touch && !self.role.from_anywhere;
        !self.is_blocking && self.body.kind() == Kind::Entity && !self.is_foe && (is_plate || self.role.unknown)
    }
}

/// Whether a thing with this `role` gives, sets or wins anything for certain.
fn has_gift(role: &Role) -> bool {
    let gives = role.gives_items.iter().chain(&role.hands_over).any(|(item, _)| !item.is_empty());
    let drops = role.drops.iter().any(|(name, _, certain)| *certain && !name.is_empty());
    gives || drops || role.wins || role.treasure || !role.toggles_flags.is_empty() || !role.sets_flags.is_empty()
}

/// The [condition](Thing::condition) of a thing with this `role`, which `is_blocking` or not.
fn condition(role: &Role, is_blocking: bool) -> u64 {
    let (mut hasher, is_door) = (StableHasher::default(), role.barrier == Some(Barrier::UntilUsed));
    let counts = [role.gives_items.len() + role.hands_over.len(), role.sets_flags.len(), role.spends_items.len()];
    counts.into_iter().for_each(|count| hasher.add(count as u64));
    hasher.add(u64::from(is_blocking) << 2 | u64::from(role.treasure) << 1 | u64::from(is_door));
    hasher.finish()
}
