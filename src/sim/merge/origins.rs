//! Which body each object of a world was made into.
//!
//! A save of the first release does not say. But that release gave a screen's objects consecutive ids, in the file's
//! order, and most things never move. So each body that stands where its like was placed tells where the ids began.

use crate::base::CompactCollect;
use crate::content::MapObject;
use crate::sim::store::PLAYER_ROW;
use crate::sim::{Id, Screen, World};
use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};

/// For each object of each screen, the body that it was made into, if any.
type Origins = Vec<Vec<Option<Id>>>;

/// How many bodies speak for each id that a run of objects may have begun with.
type Votes = BTreeMap<u64, usize>;

/// The id with the most votes, or `expected` if none has more than that.
fn winner(votes: &Votes, expected: u64) -> u64 {
    let to_beat = votes.get(&expected).copied().unwrap_or(0);
    votes
        .iter()
        .rev()
        .filter(|&(_, &count)| count > to_beat)
        .max_by_key(|&(_, count)| count)
        .map_or(expected, |it| *it.0)
}

impl World {
    /// The origins of its bodies. `edited` is the same with a later catalog, and `forgiving` is that of `set_world`.
    pub(super) fn origins(&self, edited: &World, forgiving: bool) -> Origins {
        if let Some(known) = self.screens.iter().map(|screen| screen.made.clone()).collect() {
            return known;
        }
        if !forgiving {
            return self.guess_origins(edited, &|_| true).0;
        }
        // Of an imported map only the types that were known then were made. Those may have been all that are known
        // now, or not the later catalog's rows, or not the program's own types of which the save has no body either.
        let classes: BTreeSet<&str> =
            self.screens.iter().flat_map(Screen::objects).map(|it| &*it.class).compact_collect();
        let is_in_evidence = |class: &str| {
            let type_id = self.make(class, &[]).ok().map(|made| made.as_any().type_id());
            type_id.is_some_and(|id| self.catalog.registry.is_built_in(id) || self.types.find(id).is_some())
        };
        let tests: [&dyn Fn(&str) -> bool; 3] =
            [&is_in_evidence, &|class| self.can_make(class) || edited.can_make(class), &|class| self.can_make(class)];
        let guesses = tests.map(|was_known| {
            let known: BTreeSet<&str> = classes.iter().copied().filter(|class| was_known(class)).compact_collect();
            self.guess_origins(edited, &|object| known.contains(&*object.class))
        });
        // Of guesses that are borne out alike, the last is taken.
        guesses.into_iter().max_by_key(|&(_, support)| support).map(|(origins, _)| origins).unwrap_or_default()
    }

    /// The origins if just the objects that `were_made` were, and how many bodies bear that out.
    fn guess_origins(&self, edited: &World, were_made: &dyn Fn(&MapObject) -> bool) -> (Origins, usize) {
        let mut types = BTreeMap::new();
        let mut type_of = |object: &MapObject| {
            let made = || [self, edited].into_iter().find_map(|world| world.make(&object.class, &[]).ok());
            *types.entry(object.class.clone()).or_insert_with(|| made().map(|made| made.as_any().type_id()))
        };
        let (mut screens, mut overall, mut before) = (Vec::new(), Votes::new(), 0);
        for (index, screen) in self.screens.iter().enumerate() {
            let made = screen.objects().iter().filter(|object| were_made(object));
            let votes = self.votes(index, &Vec::from_iter(made.clone().map(|object| (object, type_of(object)))));
            for (first, count) in &votes {
                first.checked_sub(before).into_iter().for_each(|first| *overall.entry(first).or_default() += count);
            }
            screens.push((votes, before));
            before += made.count() as u64;
        }
        let (very_first, mut support) = (winner(&overall, 1), 0);
        let origins = screens.iter().enumerate().map(|(index, (votes, before))| {
            // A screen that was added or edited later has a run of its own.
            let first = winner(votes, very_first + before);
            support += votes.get(&first).unwrap_or(&0);
            let (bodies, mut ids) = (self.on(index), (first..).map(Id));
            let origin = |object: &MapObject| {
                let id = were_made(object).then(|| ids.next())??;
                let body = bodies.find(id).and_then(|row| bodies.minds[row].behavior.as_ref());
                let is_its_own =
                    body.is_some_and(|body| type_of(object).is_none_or(|it| it == body.as_any().type_id()));
                Some(if is_its_own { id } else { GONE })
            };
            self.screens[index].objects().iter().map(origin).collect()
        });
        (origins.collect(), support)
    }

    /// What the bodies of a screen say of the id of the first of `objects`, which were made there into those types.
    fn votes(&self, screen: usize, objects: &[(&MapObject, Option<TypeId>)]) -> Votes {
        /// Of more objects than this on one spot, the rest have no say.
        const MOST_STACKED: usize = 8;
        let (bodies, mut votes) = (self.on(screen), Votes::new());
        let mut ranks: BTreeMap<_, Vec<u64>> = BTreeMap::new();
        for (rank, (object, type_id)) in (0..).zip(objects) {
            ranks.entry(([object.position.x, object.position.y].map(f32::to_bits), *type_id)).or_default().push(rank);
        }
        for row in bodies.rows().filter(|&row| row != PLAYER_ROW) {
            let (at, behavior) = (bodies.figures[row].position, bodies.minds[row].behavior.as_ref());
            let alike = ranks.get(&([at.x, at.y].map(f32::to_bits), behavior.map(|it| it.as_any().type_id())));
            for rank in alike.into_iter().flatten().take(MOST_STACKED).filter(|&&rank| rank < bodies.ids[row].0) {
                *votes.entry(bodies.ids[row].0 - rank).or_default() += 1;
            }
        }
        votes
    }
}

/// Stands for the id of a body that is no longer there. No body has it.
const GONE: Id = Id(u64::MAX);
