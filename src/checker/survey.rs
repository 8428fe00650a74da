//! A world's screens, and the role of each thing on them.

use super::WorldProblem;
use super::roles::{resolve_gifts, resolve_needs, resolve_sales, spawned_role};
use crate::base::{Error, Vec2};
use crate::content::{Arsenal, Barrier, Delivery, Role, WorldPlan};
use crate::formats::worlds::{Problem, Reading, Severity};
use crate::sim::{Id, Kind, Screen, Stats, World};
use crate::space::{Gait, Ground};
use std::collections::{BTreeMap, BTreeSet};

/// All that the checker is given.
pub(super) struct Survey {
    pub screens: Vec<Screen>,
    pub placed: Vec<Placed>,
    pub player: Stats,
    /// The screen and the position where the player begins.
    pub start: (usize, Vec2),
    pub imported: bool,
    /// Whether the player begins with all that they hold in the game, and not with what a new game gives.
    pub is_under_way: bool,
}

/// A thing that the file places, or that one of those spawns.
pub(super) struct Placed {
    pub class: String,
    /// Its body, in a game that is under way.
    pub id: Option<Id>,
    pub screen: usize,
    pub position: Vec2,
    pub role: Role,
    pub stats: Stats,
    pub monster: bool,
    /// Whether to use it is to defeat it: it is a monster, placed or spawned.
    pub is_foe: bool,
    /// Whether the file's reader has looked for the screen that it leads to.
    pub way_is_checked: bool,
    /// Its line and column in the file.
    place: Option<(u32, u32)>,
}

impl Placed {
    /// What is spawned at a position on a screen.
    fn spawned(class: String, (screen, position): (usize, Vec2), role: Role) -> Placed {
        // Whatever spawns it answers for being in a wall.
        let stats = Stats::entity().with_gait(Gait::Ghostly);
        let (monster, is_foe, way_is_checked) = (false, false, false);
        Placed { class, id: None, screen, position, role, stats, monster, is_foe, way_is_checked, place: None }
    }

    /// This, with its gifts and its barrier worked out, and then whatever it spawns.
    fn with_offspring(mut self, world: &World) -> Vec<Placed> {
        let Placed { role, monster, stats, place, screen, position, .. } = &mut self;
        resolve_gifts(world, role, *monster);
        role.barrier = role.barrier.or((stats.blocking && !*monster).then_some(Barrier::Always));
        let spawned = role.lets_out.drain(..).filter_map(|(name, when)| {
            let (role, is_foe) = spawned_role(world, &name, when)?;
            Some(Placed { is_foe, place: *place, ..Placed::spawned(name, (*screen, *position), role) })
        });
        let spawned = Vec::from_iter(spawned);
        [Placed { is_foe: self.monster, ..self }].into_iter().chain(spawned).collect()
    }
}

impl Survey {
    /// The world of `plan`, with the types and the player that `world` has.
    pub fn new(world: &World, reading: &Reading, plan: &WorldPlan) -> Self {
        let mut placed = Vec::new();
        for (screen, objects) in plan.screens.iter().map(|screen| &screen.objects).enumerate() {
            for (index, object) in objects.iter().enumerate() {
                let made = world.can_make(&object.class).then(|| world.make_placed(object, true).ok()).flatten();
                let (role, stats, monster) = match made {
                    Some(made) => (made.role(), made.stats(), made.kind() == Kind::Monster),
                    // A map is full of objects that are meant for other programs, and the game leaves them out.
                    None if reading.imported => continue,
                    None => (Role::unknown(), Stats::entity(), false),
                };
                let strict_link = world.catalog.registry.link_key(world.catalog.base_name(&object.class));
                let way_is_checked = strict_link.is_some_and(|key| object.property(key).is_some());
                let place = reading.object_places.get(screen).and_then(|places| places.get(index)).copied();
                let thing = Placed::spawned(object.class.clone(), (screen, object.position), role);
                placed.extend(Placed { stats, monster, way_is_checked, place, ..thing }.with_offspring(world));
            }
        }
        let screens: Vec<Screen> = plan.screens.iter().cloned().map(Screen::new).collect();
        let player = world.stats(Id::PLAYER).unwrap_or_else(Stats::player);
        let start = screens[plan.start_screen].bare.nearest_fit(plan.start, player.radius, player.gait);
        let start = (plan.start_screen, start.unwrap_or(plan.start));
        Survey { screens, placed, player, start, imported: reading.imported, is_under_way: false }.resolved(world)
    }

    /// What is left to do in a game that is under way: its bodies, as they now are.
    pub fn of_game(world: &World) -> Self {
        let (registry, mut placed) = (&world.catalog.registry, Vec::new());
        for (index, screen) in world.screens().iter().enumerate() {
            let made = screen.made.iter().flatten().zip(screen.objects());
            let classes: BTreeMap<Id, &str> = made.filter_map(|(id, object)| Some(((*id)?, &*object.class))).collect();
            let bodies = world.on(index);
            for row in bodies.rows().filter(|&row| bodies.ids[row] != Id::PLAYER) {
                let Some(behavior) = &bodies.minds[row].behavior else { continue };
                let (role, monster, value) = (behavior.role(), behavior.kind() == Kind::Monster, behavior.as_any());
                // The framework's shots and portals say nothing of themselves, and change nothing.
                if role.unknown && !monster && registry.is_built_in(value.type_id()) {
                    continue;
                }
                let saved_as = || registry.name_of(value.type_id()).unwrap_or(behavior.type_name());
                let class = classes.get(&bodies.ids[row]).copied().unwrap_or_else(saved_as).to_owned();
                let thing = Placed::spawned(class, (index, bodies.figures[row].position), role);
                placed.extend(
                    Placed { id: Some(bodies.ids[row]), stats: bodies.stats(row), monster, ..thing }
                        .with_offspring(world),
                );
            }
        }
        let player = world.stats(Id::PLAYER).unwrap_or_else(Stats::player);
        let (screen, at) = world.facts.journey.unwrap_or((world.facts.screen, world.player().position()));
        let start = (screen, world.on(screen).terrain.nearest_fit(at, player.radius, player.gait).unwrap_or(at));
        Survey { screens: world.screens().to_vec(), placed, player, start, imported: false, is_under_way: true }
            .resolved(world)
    }

    /// Puts each role in terms of the weapons and items that can be had.
    fn resolved(self, world: &World) -> Self {
        let Survey { mut placed, start, .. } = self;
        let gifts = placed.iter().flat_map(|placed| &placed.role.gives_items).map(|(item, _)| item);
        let given: BTreeSet<String> = gifts.chain(world.progress.items.keys()).cloned().collect();
        let possible = placed.iter().flat_map(|placed| placed.role.may_give.clone()).collect();
        let arsenal =
            Arsenal { items: &world.catalog.items, innate: world.catalog.start_items().is_none(), given, possible };
        let weapons = || arsenal.items.attacks().iter().filter(|weapon| arsenal.can_be_had(weapon));
        let is_unarmed = weapons().next().is_none();
        let spent = placed.iter().flat_map(|placed| &placed.role.spends_items).map(|(item, _)| item.clone()).collect();
        for Placed { role, is_foe, .. } in &mut placed {
            resolve_sales(world, role, &spent);
            resolve_needs(&arsenal, role);
            role.assumptions.extend((*is_foe && is_unarmed).then(|| "a fight can be won with no weapon".to_owned()));
        }
        // A weapon can be fired anywhere, so what it spawns cannot be followed.
        let spawners = weapons().filter(|weapon| weapon.delivery == Delivery::Spawn);
        let telling = spawners.filter(|weapon| spawned_role(world, &weapon.payload, Role::new()).is_some());
        placed.extend(telling.map(|weapon| Placed::spawned(weapon.item.clone(), start, Role::unknown())));
        Survey { placed, ..self }
    }

    /// A spot as a world file would give it: `[3, 1] in "meadow"`.
    pub fn spot(&self, screen: usize, position: Vec2) -> String {
        let (screen, tile) = (&self.screens[screen], self.screens[screen].tile_size());
        let [column, row] = [position.x / tile.x, position.y / tile.y].map(|tiles| tiles.floor() as i64);
        format!("[{column}, {row}] in {:?}", screen.name())
    }

    /// A thing and its spot: `the key at [3, 1] in "meadow"`.
    pub fn name(&self, thing: usize) -> String {
        let Placed { class, screen, position, .. } = &self.placed[thing];
        format!("the {class} at {}", self.spot(*screen, *position))
    }

    /// The same for a body of a game that is under way.
    pub fn name_of(&self, id: Id) -> Option<String> {
        self.placed.iter().position(|placed| placed.id == Some(id)).map(|thing| self.name(thing))
    }

    /// A problem on a screen. It never stops play, and in an imported map it is only ever a warning.
    pub fn finding(&self, severity: Severity, message: String, screen: usize, position: Option<Vec2>) -> WorldProblem {
        let severity = if self.imported { Severity::Warning } else { severity };
        Problem { severity, ..Problem::warning(Error::new(message)) }.on(self.screens[screen].name(), position).into()
    }

    /// A problem with a thing.
    pub fn finding_at(&self, severity: Severity, message: String, thing: usize) -> WorldProblem {
        let Placed { screen, position, place, .. } = self.placed[thing];
        let mut finding = self.finding(severity, message, screen, Some(position));
        if let Some((line, column)) = place {
            finding.problem.error = finding.problem.error.at(line, column);
        }
        finding
    }

    /// An error for each thing that is in a wall or off its screen.
    pub fn misplaced(&self) -> impl Iterator<Item = WorldProblem> {
        self.placed.iter().enumerate().filter_map(|(thing, placed)| {
            let screen = &self.screens[placed.screen];
            let message = if !is_on(screen, placed.position) {
                let (size, tile) = (screen.size(), screen.tile_size());
                let (columns, rows) = (size.x / tile.x, size.y / tile.y);
                format!("{} is off the screen, which is {columns} x {rows} tiles, counted from 0", self.name(thing))
            } else if screen.bare.ground(placed.position) == Ground::Wall && placed.stats.gait != Gait::Ghostly {
                format!("{} is in a wall; move it onto floor", self.name(thing))
            } else {
                return None;
            };
            Some(self.finding_at(Severity::Error, message, thing))
        })
    }
}

/// Whether `position` lies within `screen`.
pub(super) fn is_on(screen: &Screen, position: Vec2) -> bool {
    (0.0..screen.size().x).contains(&position.x) && (0.0..screen.size().y).contains(&position.y)
}
