//! The way to change a game from inside it.

use super::step::{Hits, Passes, Scheduler};
use super::store::{Behavior, Bodies, Row, TypeTable};
use super::{Body, DefaultMonster, DefaultPlayer, DefaultRules, Effects, Facts, Id, Outputs, Place, Progress};
use super::{Registry, Rules, Screen, Wake, World};
use crate::base::{Random, Scratch, Vec2};
use std::fmt::{self, Debug};
use std::ops::{Deref, Range, RangeInclusive};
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
    pub(super) me: Place,
    pub(super) passes: Scratch<Passes>,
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
        let arena = Screen::arena(DEFAULT_VIEW);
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
            rules: Some(DefaultRules::default().into()),
            menus: Vec::new(),
            progress: Progress::default(),
            effects: Effects::default(),
            registry: Arc::new(registry),
            lookup: Scratch::default(),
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
        };
        cx.wake(Id::PLAYER, Wake::NextTick);
        cx
    }

    /// The body whose hook this is. In [`Rules`], in a menu and in `Game::context` it is the player.
    #[inline]
    pub fn me(&self) -> Body {
        self.world.on(self.me.screen).body(self.me.row)
    }

    /// A random number in `range`, both ends included. The same seed gives the same numbers.
    #[inline]
    pub fn random(&self, range: RangeInclusive<u32>) -> u32 {
        self.random.range(range)
    }

    /// A random number from `range.start` up to `range.end`.
    #[inline]
    pub fn random_f32(&self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.random.unit()
    }

    /// True with the given probability, from 0 for never to 1 for always.
    #[inline]
    pub fn chance(&self, probability: f32) -> bool {
        self.random.unit() < probability
    }

    /// A unit vector in a random direction.
    pub fn random_direction(&self) -> Vec2 {
        Vec2::from_angle(self.random_f32(0.0..std::f32::consts::TAU))
    }

    /// One of `choices` at random, unless there are none.
    pub fn pick<'a, T>(&self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.random(0..=choices.len().checked_sub(1)? as u32) as usize)
    }

    /// The id of `me`.
    #[inline]
    pub(super) fn my_id(&self) -> Id {
        self.world.on(self.me.screen).ids[self.me.row]
    }

    /// Where the body with this id is kept, quickly if it is `me`.
    #[inline]
    pub(super) fn locate(&self, id: Id) -> Option<Place> {
        if id == self.my_id() {
            self.world.on(self.me.screen).is_present(self.me.row).then_some(self.me)
        } else {
            self.world.place(id)
        }
    }

    /// Runs a hook of the body at `place`, if it is there. Its behaviour is out of its row meanwhile,
    /// so that the hook can have both it and the whole game to change.
    #[inline]
    pub(super) fn hook<T: Debug>(
        &mut self,
        place: Place,
        hook: impl FnOnce(&mut Behavior, &mut Context) -> T,
    ) -> Option<T> {
        let mut behavior = self.world.on_mut(place.screen).minds[place.row].behavior.take()?;
        self.me = place;
        let result = hook(&mut behavior, self);
        self.tell_spy(|| behavior.type_name(), &result);
        self.world.on_mut(place.screen).minds[place.row].put_back(behavior);
        self.be_the_player();
        Some(result)
    }

    /// Runs a hook of the rules.
    pub(super) fn rules_hook(&mut self, hook: impl FnOnce(&mut dyn Rules, &mut Context)) {
        if let Some(mut rules) = self.world.rules.take() {
            hook(&mut *rules, self);
            self.tell_spy(|| (*rules).rust_type_name(), &());
            self.world.rules.get_or_insert(rules);
        }
    }

    /// Says that a hook of the type called `name` has returned `result`, if anybody is listening.
    #[inline]
    pub(super) fn tell_spy(&mut self, name: impl FnOnce() -> &'static str, result: &dyn Debug) {
        if let Some(spy) = self.outputs.spy {
            spy(self, name(), result);
        }
    }

    /// Makes `me` the player.
    #[inline]
    pub(super) fn be_the_player(&mut self) {
        self.me = self.world.player_place();
    }
}
