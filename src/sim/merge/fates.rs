//! Deciding what becomes of each body and each of the file's things, before anything is changed.

use super::{Merge, Renames};
use crate::base::{CompactCollect, Result, Vec2, loose_name};
use crate::content::matching::{self, ObjectIndex};
use crate::content::{MapObject, Named, WorldPlan};
use crate::sim::store::PLAYER_ROW;
use crate::sim::{Behavior, Id, Screen, World};
use std::collections::BTreeMap;

/// What becomes of a body.
pub(super) enum Fate {
    Goes,
    Stays {
        /// The screen and the position that the file moves it to.
        spot: Option<(usize, Vec2)>,
        /// Its fields, if they change.
        change: Option<Behavior>,
    },
}

/// All that a merge will do.
pub(super) struct Fates {
    /// For each new screen, the old one that it was.
    pub twins: Vec<Option<usize>>,
    /// For each old screen, the new one that it is.
    pub heirs: Vec<Option<usize>>,
    /// For each new screen, whether it keeps the bodies of its twin.
    pub keeps: Vec<bool>,
    /// One that is not here stays as it is, as long as its screen does.
    pub bodies: BTreeMap<Id, Fate>,
    /// What appears, in the order of its ids, each with its screen and position.
    pub newcomers: Vec<(usize, Behavior, Vec2)>,
    /// For each object of each new screen, its body.
    pub made: Vec<Vec<Option<Id>>>,
    /// Where the checkpoint is now, if it was on a thing that has moved.
    pub checkpoint: Option<(usize, Vec2)>,
}

/// The three parties to a merge.
struct Merger<'a> {
    /// The game, with the catalog of the world then.
    game: &'a World,
    /// Its screens with the names that its catalog knows, and what has become of those.
    unrenamed: (&'a [Screen], &'a Renames),
    /// The game with the catalog of the world now.
    edited: &'a World,
    plan: &'a WorldPlan,
    forgiving: bool,
    /// Where each body is: its screen and its row.
    places: BTreeMap<Id, (usize, usize)>,
    fates: Fates,
}

impl Fates {
    /// What it takes to carry `game` over to `plan`, whose catalog `edited` has.
    pub fn decide(
        game: &World,
        unrenamed: (&[Screen], &Renames),
        edited: &World,
        plan: &WorldPlan,
        forgiving: bool,
        merge: Merge,
    ) -> Result<Fates> {
        let old = game.plans();
        let twins: Vec<_> = match merge {
            Merge::ThreeWay => matching::match_screens(&old, &plan.screens),
            Merge::Refill => plan.screens.iter().map(|new| old.iter().position(|old| old.name == new.name)).collect(),
        };
        let mut heirs = vec![None; old.len()];
        twins.iter().enumerate().for_each(|(heir, twin)| twin.iter().for_each(|&twin| heirs[twin] = Some(heir)));
        let keeps = twins.iter().zip(&plan.screens);
        let keeps: Vec<bool> = keeps
            .map(|(twin, new)| twin.is_some_and(|twin| merge == Merge::ThreeWay || old[twin].objects == new.objects))
            .collect();
        let mut types = BTreeMap::new();
        let pairs = (merge == Merge::ThreeWay).then(|| {
            let mut type_of =
                |class: &str| types.entry(class.to_owned()).or_insert_with(|| type_of(edited, class)).clone();
            matching::match_objects(&old, &plan.screens, &twins, &mut type_of)
        });

        let origins = game.origins(edited, forgiving);
        let bodies = origins.iter().flatten().flatten().map(|&id| (id, Fate::Goes)).collect();
        let places = (0..old.len()).flat_map(|screen| {
            let bodies = game.on(screen);
            bodies.rows().filter(|&row| row != PLAYER_ROW).map(move |row| (bodies.ids[row], (screen, row)))
        });
        let (newcomers, made, checkpoint) = Default::default();
        let fates = Fates { twins, heirs, keeps, bodies, newcomers, made, checkpoint };
        let mut merger = Merger { game, unrenamed, edited, plan, forgiving, places: places.collect(), fates };
        merger.follow_changed_types();
        for (screen, new) in plan.screens.iter().enumerate() {
            let twin = merger.fates.twins[screen].filter(|_| merger.fates.keeps[screen]);
            let mut made = Vec::new();
            for index in 0..new.objects.len() {
                let was =
                    pairs.as_ref().map_or(twin.map(|twin| (twin, index)), |pairs| pairs.get(&(screen, index)).copied());
                made.push(match was.and_then(|was| Some((was, origins[was.0][was.1]?))) {
                    Some((was, id)) => merger.carry_on(id, was, (screen, index))?,
                    None => merger.bring_in((screen, index))?,
                });
            }
            merger.fates.made.push(made);
        }
        Ok(merger.fates)
    }
}

/// The one name of the type that a file calls `class`.
fn type_of(world: &World, class: &str) -> String {
    loose_name(if world.catalog.type_row(class).is_some() { class } else { world.catalog.registry.present_name(class) })
}

impl Merger<'_> {
    /// An object of the world now, and what it would be made into.
    fn make(&self, (screen, index): ObjectIndex) -> Result<(&MapObject, Option<Behavior>)> {
        let screen = &self.plan.screens[screen];
        Ok((&screen.objects[index], self.edited.make_on(screen, &screen.objects[index], self.forgiving)?))
    }

    /// Has the object `is` appear, and gives its id.
    fn bring_in(&mut self, is: ObjectIndex) -> Result<Option<Id>> {
        let (&MapObject { position, .. }, made) = self.make(is)?;
        Ok(made.map(|behavior| {
            self.fates.newcomers.push((is.0, behavior, position));
            Id(self.game.facts.last_id + self.fates.newcomers.len() as u64)
        }))
    }

    /// Has the body `id`, which was made of the object `was`, follow the object `is`. Gives the id that it then has.
    fn carry_on(&mut self, id: Id, was: ObjectIndex, is: ObjectIndex) -> Result<Option<Id>> {
        // It was taken or defeated, and stays so.
        let Some(&(screen, row)) = self.places.get(&id) else { return Ok(Some(id)) };
        let (bodies, old) = (self.game.on(screen), &self.game.screens[was.0].plan.objects[was.1]);
        let ((new, Some(theirs)), Some(ours)) = (self.make(is)?, &bodies.minds[row].behavior) else { return Ok(None) };
        // A type that the program had then may be a row of the file by now.
        let (screens, renames) = self.unrenamed;
        let mut base = self.game.make_placed(&screens[was.0].plan.objects[was.1], true).ok();
        base.iter_mut().for_each(|base| renames.mend(base));
        let base = base.or_else(|| self.edited.make_placed(old, true).ok());
        let base = base.as_ref().unwrap_or(&theirs);
        let has_other_type = |one: &Behavior| !one.has_type_of(&theirs);
        if has_other_type(ours)
            && (has_other_type(base) || type_of(self.edited, &old.class) != type_of(self.edited, &new.class))
        {
            return self.bring_in(is);
        }
        let (from, to) = (old.position, new.position);
        let changes_screen = self.fates.heirs[was.0] != Some(is.0);
        let has_moved = changes_screen || from != to;
        let spot = (changes_screen || has_moved && bodies.figures[row].position == from).then_some((is.0, to));
        let change = self.edited.catalog.registry.merge_fields([base, ours, &theirs], [from, to]);
        if has_moved && self.game.facts.checkpoint == Some((was.0, from)) {
            self.fates.checkpoint = Some((is.0, to));
        }
        self.fates.bodies.insert(id, Fate::Stays { spot, change });
        Ok(Some(id))
    }

    /// Has each body that no file placed, such as a spawner's, follow the row of `[types]` that it is still like.
    fn follow_changed_types(&mut self) {
        let (catalogs, registry) = ([&self.game.catalog, &self.edited.catalog], &self.edited.catalog.registry);
        let names = catalogs.into_iter().flat_map(|catalog| catalog.type_rows()).map(|(row, _)| &row.name);
        let names: std::collections::BTreeSet<&String> = names.compact_collect();
        let renames = self.unrenamed.1;
        let changed = names.into_iter().filter_map(|name| {
            let now = renames.name(Named::Type, name);
            let [was, is] = [catalogs[0].type_row(name), catalogs[1].type_row(&now)].map(|it| it.map(|(row, _)| row));
            let mut base = (was != is).then(|| self.game.make(name, &[]).ok())??;
            renames.mend(&mut base);
            Some((base, self.edited.make(&now, &[]).ok()?))
        });
        let changed: Vec<(Behavior, Behavior)> = changed.collect();
        for (&id, &(screen, row)) in self.places.iter().filter(|_| !changed.is_empty()) {
            let ours =
                self.game.on(screen).minds[row].behavior.as_ref().filter(|_| !self.fates.bodies.contains_key(&id));
            let found = ours
                .and_then(|ours| Some((ours, changed.iter().find(|(base, _)| registry.is_still_like(base, ours))?)));
            if let Some((ours, (base, theirs))) = found {
                let change = registry.merge_fields([base, ours, theirs], [Vec2::ZERO; 2]);
                self.fates.bodies.insert(id, Fate::Stays { spot: None, change });
            }
        }
    }
}
