//! The way to change a game from inside it. Each public method of [`Context`] is in the file of its subject.

mod ailments;
mod bodies;
mod changes;
mod effects;
mod game;
mod items;
mod output;
mod paths;
mod progress;
mod random;
mod screens;
mod spawning;
mod staging;

pub(crate) use ailments::Ailments;
pub(crate) use changes::Change;

use crate::base::{Random, Scratch, Vec2};
use crate::sim::Catalog;
use crate::sim::Hits;
use crate::sim::store::{Bodies, Row};
use crate::sim::tick::{HORDE_SIZE, Passes, Scheduler};
use crate::sim::{Behavior, TypeTable};
use crate::sim::{Body, DefaultMonster, DefaultPlayer, DefaultRules, Effects, Facts, Id, Outputs, Place, Progress};
use crate::sim::{Registry, Screen, Wake, World};
use std::fmt::{self, Debug};
use std::ops::Deref;
use std::sync::Arc;

/// How much of a screen is seen at once, unless a game says otherwise. Five times this is full HD.
pub(crate) const DEFAULT_VIEW: Vec2 = Vec2::new(384.0, 216.0);

/// What a hook is given: the [`World`] to read, and the means to change it.
#[derive(Clone)]
pub struct Context {
    pub(crate) world: World,
    pub(crate) random: Random,
    pub(crate) scheduler: Scheduler,
    pub(crate) hits: Hits,
    pub(crate) outputs: Outputs,
    /// Whose hook is running. Outside a body's hooks it is the player.
    pub(in crate::sim) me: Place,
    pub(in crate::sim) passes: Scratch<Passes>,
    /// From this many rows on a screen, the tick takes its fast paths. Tests change it to compare the two.
    pub(in crate::sim) horde_size: usize,
}

impl Deref for Context {
    type Target = World;

    #[inline]
    fn deref(&self) -> &World {
        &self.world
    }
}

impl Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("me", &self.my_id()).field("world", &self.world).finish_non_exhaustive()
    }
}

impl Context {
    /// The default game, before its first tick.
    pub(crate) fn new(registry: Registry) -> Self {
        let arena = Screen::arena(DEFAULT_VIEW, 1.0);
        let (mut here, mut types) = (Bodies::new(&arena, 0), TypeTable::default());
        let player = Behavior::Player(DefaultPlayer::default().into());
        let (stats, number) = (player.stats(), types.enter(&player));
        here.swap_player(Row::new(Id::PLAYER, player, stats, number, DEFAULT_VIEW / 2.0, 0));
        let world = World {
            facts: Facts { view_size: DEFAULT_VIEW, arrival: (0, DEFAULT_VIEW / 2.0), ..Facts::default() },
            screens: Arc::new([arena]),
            here,
            elsewhere: vec![None],
            types,
            prototype_monster: DefaultMonster::default().into(),
            replaced_monster: None,
            rules: Some(DefaultRules::default().into()),
            menus: Vec::new(),
            progress: Progress::default(),
            outside: Default::default(),
            effects: Effects::default(),
            catalog: Arc::new(Catalog::new(Arc::new(registry), Arc::default(), Arc::default())),
            fallen: Scratch::default(),
            lookup: Scratch::default(),
            floor: None,
            routes: Scratch::default(),
            flow: Scratch::default(),
        };
        let mut cx = Context {
            me: world.player_place(),
            world,
            random: Random::new(0),
            scheduler: Scheduler::default(),
            hits: Hits::default(),
            outputs: Outputs::default(),
            passes: Scratch::default(),
            horde_size: HORDE_SIZE,
        };
        cx.wake(Id::PLAYER, Wake::NextTick);
        cx
    }

    /// The body whose hook this is. In [`Rules`](crate::Rules), in a menu and in `Game::context` it is the player.
    #[inline]
    pub fn me(&self) -> Body {
        self.world.on(self.me.screen).body(self.me.row)
    }

    /// What `Game::state_hash` gives.
    pub(crate) fn state_hash(&self) -> u64 {
        self.world.hash(&self.random, &self.hits)
    }

    /// The id of `me`.
    #[inline]
    pub(in crate::sim) fn my_id(&self) -> Id {
        self.world.on(self.me.screen).ids[self.me.row]
    }

    /// Where the body with this id is kept, quickly if it is `me`.
    #[inline]
    pub(in crate::sim) fn locate(&self, id: Id) -> Option<Place> {
        if id == self.my_id() {
            self.world.on(self.me.screen).is_present(self.me.row).then_some(self.me)
        } else {
            self.world.place(id)
        }
    }
}
