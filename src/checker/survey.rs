//! A world's screens, and the role of each thing on them.

use super::WorldProblem;
use super::cues::{self, Cues};
use super::placed::{Placed, Reach};
use super::resolving::{resolve_gifts, resolve_refills, resolve_sizes, resolve_weapons, spawned_role};
use crate::base::{Error, Vec2, loose_name};
use crate::content::{Attack, Barrier, Items, Role, Workings, WorldPlan};
use crate::formats::worlds::{Problem, Reading, Severity};
use crate::kit;
use crate::sim::{Id, Kind, Screen, Stats, World};
use crate::space::{Gait, Ground};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Of so many doors that stand side by side, it is asked which are one doorway.
const MOST_LEAVES: usize = 2000;

/// All that the checker is given.
#[derive(Clone)]
pub(super) struct Survey {
    pub screens: Arc<[Screen]>,
    /// In the order of their screens.
    pub placed: Vec<Placed>,
    pub player: Stats,
    /// The screen and the position where the player begins, and those of the checkpoint that counts.
    pub start: (usize, Vec2),
    pub checkpoint: Option<(usize, Vec2)>,
    /// The items and flags that they begin with.
    pub held: BTreeMap<String, u32>,
    pub flags: BTreeSet<String>,
    pub items: Arc<Items>,
    /// The weapons that they may come to have.
    pub weapons: Vec<Attack>,
    /// The most damage that one hit may do without defeating them at once, and one more.
    pub most_health: u32,
    pub imported: bool,
    /// Whether things are as play has left them, and not as the file has them.
    pub is_under_way: bool,
    /// Whether monsters appear at random.
    pub is_spawning: bool,
    /// Whether the rules or the player are the game's own.
    pub has_own_code: bool,
    /// Whether any thing is a checkpoint, and whether any sells what only heals.
    pub has_checkpoint: bool,
    pub sells_health: bool,
    /// Whether another [outlook](super::outlook::Outlook) would give other things.
    pub leans: bool,
    /// Whether doubt goes against the player in this one.
    pub is_wary: bool,
}

/// `thing`, with its gifts and its barrier worked out, and then whatever it spawns, and the scripts of its `cues`.
fn with_offspring(mut thing: Placed, cues: Cues, world: &World) -> Vec<Placed> {
    let scripts = thing.take_scripts(cues);
    let Placed { role, monster, stats, place, screen, position, .. } = &mut thing;
    resolve_gifts(world, role, *monster);
    role.barrier = role.barrier.or((stats.blocking && !*monster).then_some(Barrier::Always));
    let spawned = role.lets_out.iter().filter_map(|(name, when)| {
        let (role, is_foe) = spawned_role(world, name, when.clone())?;
        Some(Placed { is_foe, place: *place, ..Placed::spawned(name.clone(), (*screen, *position), role) })
    });
    let mut others = Vec::from_iter(spawned);
    thing.is_foe = thing.monster;
    for mut script in scripts.iter().flat_map(|(occasion, acts)| thing.script_things(*occasion, acts)) {
        resolve_gifts(world, &mut script.role, false);
        others.push(script);
    }
    [thing].into_iter().chain(others).collect()
}

impl Survey {
    /// The world of `plan`, with the types and the player that `cx` has.
    pub fn new(cx: &crate::sim::Context, reading: &Reading, plan: &WorldPlan, has_own_code: bool) -> Self {
        let (world, mut placed): (&World, Vec<Placed>) = (cx, Vec::new());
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
                let (name, serial) = (object.name.trim().to_owned(), placed.len());
                let thing = Placed { name, serial, stats, monster, way_is_checked, place, ..thing };
                placed.extend(with_offspring(thing, cues::of_type(world, &object.class, &object.properties), world));
            }
        }
        let screens: Arc<[Screen]> = plan.screens.iter().cloned().map(Screen::new).collect();
        let mut survey = Survey::bare(world, screens, placed, has_own_code);
        let start =
            survey.screens[plan.start_screen].bare.nearest_fit(plan.start, survey.player.radius, survey.player.gait);
        survey.start = (plan.start_screen, start.unwrap_or(plan.start));
        (survey.imported, survey.is_spawning) = (reading.imported, plan.rules.spawning != Some(false));
        if world.now() > 0 {
            survey.held = world.catalog.start_items().into_iter().flatten().cloned().collect();
            survey.flags.clear();
        }
        // Only the game knows which doors are one doorway, and it is started only where some may be.
        let mut started = survey.doors_in_a_row().next().map(|_| cx.clone());
        started.take_if(|cx| cx.set_world(plan.clone(), true).is_err());
        started.inspect(|cx| survey.join_doorways(cx));
        survey.resolved(world)
    }

    /// How many of the world's pixels a base pixel is.
    pub fn scale(&self) -> f32 {
        self.screens[0].plan.scale
    }

    /// What is left to do in a game that is under way: its bodies, as they now are.
    pub fn of_game(world: &World, has_own_code: bool) -> Self {
        let (registry, mut placed) = (&world.catalog.registry, Vec::new());
        for (index, screen) in world.screens().iter().enumerate() {
            let made = screen.made.iter().flatten().zip(screen.objects());
            let objects: BTreeMap<Id, _> = made.filter_map(|(id, object)| Some(((*id)?, object))).collect();
            let bodies = world.on(index);
            for row in bodies.rows().filter(|&row| bodies.ids[row] != Id::PLAYER) {
                let Some(behavior) = &bodies.minds[row].behavior else { continue };
                let (role, monster, value) = (behavior.role(), behavior.kind() == Kind::Monster, behavior.as_any());
                // The framework's shots and portals say nothing of themselves, and change nothing.
                if role.unknown
                    && !monster
                    && registry.is_built_in(value.type_id())
                    && matches!(role.workings, Workings::Plain)
                {
                    continue;
                }
                let saved_as = || registry.name_of(value.type_id()).unwrap_or(behavior.type_name());
                let object = objects.get(&bodies.ids[row]);
                let class = object.map_or_else(saved_as, |it| &it.class).to_owned();
                let thing = Placed::spawned(class, (index, bodies.figures[row].position), role);
                placed.extend(with_offspring(
                    Placed {
                        id: Some(bodies.ids[row]),
                        name: object.map_or("", |it| it.name.trim()).to_owned(),
                        serial: placed.len(),
                        stats: bodies.stats(row).unscaled(world.scale()),
                        monster,
                        ..thing
                    },
                    cues::of_body(world, bodies.ids[row]),
                    world,
                ));
            }
        }
        let mut survey = Survey::bare(world, world.screens.clone(), placed, has_own_code);
        let (screen, at) = world.facts.journey.unwrap_or((world.facts.screen, world.player().position()));
        let start = world.on(screen).terrain.nearest_fit(at, survey.player.radius, survey.player.gait);
        (survey.start, survey.checkpoint, survey.is_under_way) =
            ((screen, start.unwrap_or(at)), world.facts.checkpoint, true);
        survey.join_doorways(world);
        survey.resolved(world)
    }

    /// One of these `screens` and things, with the player as `world` has them, but nowhere yet.
    fn bare(world: &World, screens: Arc<[Screen]>, placed: Vec<Placed>, has_own_code: bool) -> Self {
        let player = world.stats(Id::PLAYER).unwrap_or_else(Stats::player).scaled(screens[0].plan.scale);
        // One who is in the air comes down again.
        let player = player.with_gait(world.progress.doing.as_ref().map_or(player.gait, |doing| doing.gait));
        let defence = world.catalog.items.rows().map(|(_, row)| row.defence);
        let may_grow = placed.iter().any(|it| it.role.may_raise_health);
        Survey {
            most_health: if may_grow { u32::MAX } else { defence.fold(player.max_health, u32::saturating_add) },
            has_checkpoint: placed.iter().any(|it| matches!(it.role.workings, Workings::Checkpoint)),
            sells_health: placed.iter().any(|it| it.role.only_heals && it.role.has_effects()),
            screens,
            placed,
            player,
            start: (0, Vec2::ZERO),
            checkpoint: None,
            held: world.progress.items.clone(),
            flags: world.progress.flags.clone(),
            items: world.catalog.items.clone(),
            weapons: Vec::new(),
            imported: false,
            is_under_way: false,
            is_spawning: world.spawning(),
            has_own_code,
            leans: false,
            is_wary: false,
        }
    }

    /// The same with nothing in it.
    pub fn without_things(&self) -> Survey {
        let (screens, items) = (self.screens.clone(), self.items.clone());
        Survey {
            screens,
            placed: Vec::new(),
            held: self.held.clone(),
            flags: self.flags.clone(),
            items,
            weapons: self.weapons.clone(),
            ..*self
        }
    }

    /// The column and row that hold a position on a screen.
    fn tile(&self, screen: usize, position: Vec2) -> [i64; 2] {
        let size = self.screens[screen].tile_size();
        [position.x / size.x, position.y / size.y].map(|tiles| tiles.floor() as i64)
    }

    /// The things that `is_wanted` accepts and that have another such beside them.
    pub fn in_a_row(&self, is_wanted: impl Fn(&Placed) -> bool) -> impl Iterator<Item = usize> {
        let wanted = self.placed.iter().enumerate().filter(|(_, placed)| is_wanted(placed));
        let tiles: BTreeMap<_, _> =
            wanted.map(|(thing, it)| ((it.screen, self.tile(it.screen, it.position)), thing)).collect();
        let has_neighbour = |&(screen, [x, y]): &(usize, [i64; 2])| {
            [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].iter().any(|&it| tiles.contains_key(&(screen, it)))
        };
        Vec::from_iter(tiles.iter().filter(|(tile, _)| has_neighbour(tile)).map(|(_, &thing)| thing)).into_iter()
    }

    /// The locked doors and the traps that stand side by side.
    fn doors_in_a_row(&self) -> impl Iterator<Item = usize> {
        self.in_a_row(|it| matches!(it.role.workings, Workings::Door { is_trap, .. } if is_trap || !it.role.spends_items.is_empty()))
    }

    /// Makes one thing of each wide doorway of `world`.
    fn join_doorways(&mut self, world: &World) {
        let (doors, mut joined) = (Vec::from_iter(self.doors_in_a_row()), BTreeSet::new());
        for &door in doors.iter().take(MOST_LEAVES) {
            if joined.contains(&door) {
                continue;
            }
            let Placed { screen, position, .. } = self.placed[door];
            for at in kit::other_leaves(world, screen, position) {
                let Some(&leaf) =
                    doors.iter().find(|&&it| (self.placed[it].screen, self.placed[it].position) == (screen, at))
                else {
                    continue;
                };
                let sets = self.placed[leaf].role.sets_flags.clone();
                self.placed[door].role.sets_flags.extend(sets);
                self.placed[door].leaves.push(at);
                joined.insert(leaf);
            }
        }
        let mut numbers = 0..;
        self.placed.retain(|_| numbers.next().is_some_and(|thing| !joined.contains(&thing)));
    }

    /// Puts each role in terms of the weapons and items that can be had, and gives each thing its size in play.
    fn resolved(mut self, world: &World) -> Self {
        resolve_sizes(&mut self);
        resolve_weapons(&mut self, world);
        self.lay_grounds(world);
        resolve_refills(&mut self);
        self.placed.sort_by_key(|placed| placed.screen);
        self
    }

    /// The things on a screen.
    pub fn on(&self, screen: usize) -> &[Placed] {
        let first_on = |screen: usize| self.placed.partition_point(|placed| placed.screen < screen);
        &self.placed[first_on(screen)..first_on(screen + 1)]
    }

    /// The index of the screen called `name`.
    pub fn screen_called(&self, name: &str) -> Option<usize> {
        let exact = self.screens.iter().position(|screen| screen.name() == name);
        exact.or_else(|| self.screens.iter().position(|screen| loose_name(screen.name()) == loose_name(name)))
    }

    /// The screen and the position that a thing leads to, if it leads anywhere.
    pub fn destination(&self, placed: &Placed) -> Option<(usize, Vec2)> {
        let (name, tile) = placed.role.leads_to.as_ref()?;
        let to = name.as_ref().map_or(Some(placed.screen), |name| self.screen_called(name))?;
        Some((to, self.screens[to].arrival_from(&self.screens[placed.screen], placed.position, *tile)))
    }

    /// A spot as a world file would give it: `[3, 1] in "meadow"`.
    pub fn spot(&self, screen: usize, position: Vec2) -> String {
        let [column, row] = self.tile(screen, position);
        format!("[{column}, {row}] in {:?}", self.screens[screen].name())
    }

    /// A thing and its spot: `the key at [3, 1] in "meadow"`.
    pub fn name(&self, thing: usize) -> String {
        let Placed { class, screen, position, feature, leaves, reach, .. } = &self.placed[thing];
        if feature.is_some() && (!leaves.is_empty() || *reach == Reach::Nowhere) {
            return format!("the {class} in {:?}", self.screens[*screen].name());
        }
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
        self.placed.iter().enumerate().filter(|(_, it)| it.owner.is_none()).filter_map(|(thing, placed)| {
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
