//! Carrying a game in progress over to a world that has been edited since it began.
//!
//! It is a three-way merge of the world then, the game, and the world now. `content::matching` says which things
//! are the same, `origins` which body each was made into, and `fates` what becomes of each body. Before
//! all that, `renames` gives the game the names of the world now.

mod fates;
mod fields;
mod origins;
mod program;
mod renames;

pub(crate) use program::Givens;
pub(crate) use renames::Renames;

use crate::base::{CompactSort, Result, Vec2};
use crate::content::{ScreenPlan, WorldPlan, matching};
use crate::sim::store::{Bodies, Marks, PLAYER_ROW, Row};
use crate::sim::{Behavior, Context, Id, NEVER, Place, Screen, Slide, Wake, World};
use fates::{Fate, Fates};
use std::collections::BTreeSet;
use std::sync::Arc;

/// How a game is carried over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merge {
    /// What play has changed stays, and all else follows the file.
    ThreeWay,
    /// A screen whose things differ is filled anew. That is what an edit means in a replay of version 1.
    Refill,
}

impl World {
    /// The plans of its screens.
    pub(crate) fn plans(&self) -> Vec<&ScreenPlan> {
        self.screens.iter().map(|screen| &screen.plan).collect()
    }

    /// Whether the program may have gained a type for an object that was left out.
    fn may_have_more_to_make(&self) -> bool {
        let Some(made) = self.screens.iter().map(|screen| screen.made.as_ref()).collect::<Option<Vec<_>>>() else {
            return true;
        };
        let objects = self.screens.iter().flat_map(Screen::objects).zip(made.into_iter().flatten());
        let classes: BTreeSet<&str> =
            objects.filter(|(_, made)| made.is_none()).map(|(object, _)| &*object.class).collect();
        classes.into_iter().any(|class| self.can_make(class))
    }

    /// Whether any screen of `plan` is one of this game's.
    pub(crate) fn shares_a_screen_with(&self, plan: &WorldPlan) -> bool {
        matching::match_screens(&self.plans(), &plan.screens).iter().any(Option::is_some)
    }
}

impl Context {
    /// Goes on in the world of `plan`. On an error nothing changes.
    ///
    /// A player whose screen is gone goes to the start. `forgiving` is that of `set_world`.
    pub(crate) fn merge_world(&mut self, plan: &WorldPlan, forgiving: bool, merge: Merge) -> Result<()> {
        if self.plans().into_iter().eq(&plan.screens)
            && self.catalog.file == plan.definitions
            && !(forgiving && merge == Merge::ThreeWay && self.may_have_more_to_make())
        {
            self.world.facts.settings = plan.rules;
            return Ok(());
        }
        let renames = Renames::since(&self.catalog, &plan.definitions);
        let renamed = renames.world(&self.world);
        let game = renamed.as_ref().unwrap_or(&self.world);
        let mut edited = game.clone();
        edited.adopt_changes(plan.definitions.clone());
        let mut fates = Fates::decide(game, (&self.screens, &renames), &edited, plan, forgiving, merge)?;
        renamed.into_iter().for_each(|renamed| self.world = renamed);
        self.world.take_catalog_of(edited);
        self.world.facts.settings = plan.rules;

        let homeless = fates.heirs[self.facts.screen].is_none();
        if homeless {
            let name = self.screen().name().to_owned();
            self.warn(&format!("the world no longer has the screen {name:?}, so the player goes to the start"));
            self.enter(fates.twins[plan.start_screen].unwrap_or(self.facts.screen), plan.start, None);
        }
        let player = self.world.here.figures[PLAYER_ROW];
        let was_free = homeless || self.here.terrain.fits(player.position, player.radius, player.gait);
        let lost_a_body = self.here.rows().any(|row| matches!(fates.bodies.get(&self.here.ids[row]), Some(Fate::Goes)));
        let (monsters, newcomers) = (self.monster_count(), std::mem::take(&mut fates.newcomers));
        self.move_to_screens(plan, fates, homeless);
        for (screen, behavior, at) in newcomers {
            self.add(screen, behavior, at);
        }
        self.renew_scripts();
        if merge == Merge::ThreeWay {
            self.free_the_player(was_free, lost_a_body);
            if self.monster_count() != monsters {
                self.wake_watchers();
            }
        }
        Ok(())
    }

    /// Replaces the screens by those of `plan`, and takes along everybody who stays.
    fn move_to_screens(&mut self, plan: &WorldPlan, mut fates: Fates, homeless: bool) {
        let made = plan.screens.iter().zip(std::mem::take(&mut fates.made));
        let screens: Arc<[Screen]> =
            made.map(|(plan, made)| Screen { made: Some(made), ..Screen::new(plan.clone()) }).collect();
        let (old, before) = (self.world.screens.clone(), self.facts.screen);
        let here = fates.heirs[before].unwrap_or(plan.start_screen);
        let (mut elsewhere, changed) = self.carry_bodies(&screens, here, &mut fates);

        let mut player = row_of(&self.here, PLAYER_ROW);
        player.figure.rescale(self.scale(), plan.scale());
        if !homeless {
            put(&mut player, |at| rescaled(at, &old[before], &screens[here]));
        }
        // At the start of a screen the player has stood nowhere yet, so any wall there is a new one.
        move_out_of_new_walls(&mut player, (!homeless).then_some(&old[before]), &screens[here]);
        let world = &mut self.world;
        world.here = Arc::unwrap_or_clone(elsewhere[here].take().expect("every screen has its bodies"));
        world.here.swap_player(player);

        let facts = &mut world.facts;
        if screens[here].plan.music != old[before].plan.music {
            facts.music = screens[here].plan.music.clone();
        }
        let follow = |(screen, at): (usize, Vec2)| {
            fates.heirs[screen].map(|heir| (heir, rescaled(at, &old[screen], &screens[heir])))
        };
        if old[before].plan.scale != plan.scale() && !homeless {
            facts.arrival.1 = rescaled(facts.arrival.1, &old[before], &screens[here]);
        }
        facts.journey = facts.journey.and_then(follow);
        facts.checkpoint = fates.checkpoint.or(facts.checkpoint.and_then(follow));
        facts.slide = facts.slide.and_then(|slide| Some(Slide { from: fates.heirs[slide.from]?, ..slide }));
        (facts.screen, world.screens, world.elsewhere) = (here, screens, elsewhere);
        self.restart_caches();
        changed.into_iter().for_each(|place| self.schedule(place, Wake::NextTick));
    }

    /// The bodies of each of the new `screens`, but for the player, who will be `here`. Also where those are that
    /// have changed.
    fn carry_bodies(
        &mut self,
        screens: &[Screen],
        here: usize,
        fates: &mut Fates,
    ) -> (Vec<Option<Arc<Bodies>>>, Vec<Place>) {
        let clock = |screen: usize| {
            fates.twins[screen].filter(|_| screen != here && fates.keeps[screen]).map(|twin| self.clock(twin))
        };
        let clocks: Vec<u64> = (0..screens.len()).map(|screen| clock(screen).unwrap_or(self.now())).collect();
        let mut rows = vec![Vec::new(); screens.len()];
        for (index, old) in self.world.screens.iter().enumerate() {
            let (bodies, heir) = (self.on(index), fates.heirs[index].filter(|&heir| fates.keeps[heir]));
            for mut row in bodies.rows().filter(|&row| row != PLAYER_ROW).map(|row| row_of(bodies, row)) {
                let (spot, change) = match fates.bodies.remove(&row.id) {
                    Some(Fate::Goes) => continue,
                    Some(Fate::Stays { spot, change }) => (spot, change),
                    None => (None, None),
                };
                let Some(screen) = spot.map(|(screen, _)| screen).or(heir) else { continue };
                row.figure.rescale(old.plan.scale, screens[screen].plan.scale);
                put(&mut row, |at| spot.map_or_else(|| rescaled(at, old, &screens[screen]), |(_, at)| at));
                if spot.is_none() {
                    move_out_of_new_walls(&mut row, Some(old), &screens[screen]);
                }
                shift_times(&mut row, self.clock(index), clocks[screen]);
                // The kit's things fit themselves to their tiles again as they wake.
                let is_ours = |it: &Behavior| self.catalog.registry.is_built_in(it.as_any().type_id());
                let refits = old.plan.scale != screens[screen].plan.scale && row.mind.behavior.iter().any(is_ours);
                rows[screen].push((row, spot.is_some() || refits, change));
            }
        }
        let (mut all, mut changed) = (Vec::new(), Vec::new());
        for (screen, mut rows) in rows.into_iter().enumerate() {
            rows.compact_sort_by_key(|(row, ..)| row.id);
            let mut bodies = Bodies::new(&screens[screen], clocks[screen]);
            for (row, moved, change) in rows {
                let row = bodies.push(row);
                changed.extend((moved || change.is_some()).then_some(Place { screen, row }));
                if let Some(behavior) = change {
                    let (before, after) =
                        (bodies.minds[row].behavior.as_ref().map(|old| old.stats()), behavior.stats());
                    let after = self.checked(after, behavior.type_name());
                    bodies.minds[row].behavior = Some(behavior);
                    before.into_iter().for_each(|before| bodies.follow_stats(row, before, after));
                }
            }
            all.push(Some(Arc::new(bodies)));
        }
        (all, changed)
    }

    /// Gets the player out of a new door or chest if they `were_free`, and out of a scene that may be gone.
    fn free_the_player(&mut self, were_free: bool, lost_a_body: bool) {
        let player = self.here.figures[PLAYER_ROW];
        let spot = self.here.terrain.nearest_fit(player.position, player.radius, player.gait);
        if let Some(spot) = spot.filter(|&spot| were_free && spot != player.position) {
            let mut row = self.world.here.swap_player(Row::empty(Id::PLAYER));
            put(&mut row, |_| spot);
            self.world.here.swap_player(row);
        }
        // A scene that is still there takes the controls again in its next update.
        if lost_a_body && self.world.facts.puppet.take().is_some() {
            self.fade(0.0, 30);
        }
    }
}

/// A copy of a row.
fn row_of(bodies: &Bodies, row: usize) -> Row {
    Row {
        id: bodies.ids[row],
        figure: bodies.figures[row],
        mind: bodies.minds[row].clone(),
        vitals: bodies.vitals[row],
    }
}

/// The point `at` of the screen `old`, on `new`, whose tiles may have another size.
fn rescaled(at: Vec2, old: &Screen, new: &Screen) -> Vec2 {
    if old.plan.is_arena() && new.plan.is_arena() {
        return at;
    }
    let (old, new) = (old.tile_size(), new.tile_size());
    Vec2::new(at.x * (new.x / old.x), at.y * (new.y / old.y))
}

/// Puts a body where `to` says, given where it is.
fn put(Row { figure, .. }: &mut Row, to: impl FnOnce(Vec2) -> Vec2) {
    let spot = to(figure.position);
    if spot != figure.position {
        (figure.position, figure.moved_to, figure.before) = (spot, spot, spot);
        // It may now touch something, which is noticed only of a body that is new there and active.
        figure.radius_before = f32::NEG_INFINITY;
        figure.marks.set(Marks::RESTING, false);
    }
}

/// Takes a body from a screen whose clock says `from` to one whose clock says `to`.
fn shift_times(Row { mind, vitals, .. }: &mut Row, from: u64, to: u64) {
    for tick in [&mut mind.due, &mut vitals.born, &mut vitals.hurt_at, &mut vitals.next_attack] {
        if *tick != NEVER && from != to {
            *tick = tick.saturating_add(to).saturating_sub(from);
        }
    }
}

/// Moves a body that does not fit on `new` to the nearest spot where it does. One that was in a wall
/// of `old` too, like a torch, is meant to be, and stays unless it would be off the screen.
fn move_out_of_new_walls(row: &mut Row, old: Option<&Screen>, new: &Screen) {
    let (at, radius, gait) = (row.figure.position, row.figure.radius, row.figure.gait);
    let meant = old.is_some_and(|old| {
        let was_at = rescaled(at, new, old);
        let radius = radius * (old.plan.scale / new.plan.scale);
        !old.bare.fits(was_at, radius, gait) && (at.min(new.size()) == at || was_at.min(old.size()) != was_at)
    });
    if !meant && !new.bare.fits(at, radius, gait) {
        put(row, |_| new.bare.nearest_fit(at, radius, gait).unwrap_or(at));
    }
}
