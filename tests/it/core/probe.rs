//! A body whose hooks are closures and which notes every call, and other things that these tests share.

use adventure::prelude::*;
use std::sync::Arc;

/// The middle of the arena of [`quiet`], where the player stands.
pub const CENTRE: Vec2 = Vec2::new(500.0, 500.0);
/// A spot well away from the player.
pub const FAR: Vec2 = Vec2::new(200.0, 200.0);

type Hook<A, R> = Arc<dyn Fn(&mut Context, A) -> R + Send + Sync>;

/// The tick, the body and the name of each hook that has run.
#[derive(Clone, Default)]
pub struct Calls(pub Vec<(u64, Id, &'static str)>);

pub fn note(cx: &mut Context, hook: &'static str) {
    let call = (cx.now(), cx.me().id(), hook);
    cx.state_mut::<Calls>().0.push(call);
}

pub fn calls(game: &Game) -> Vec<(u64, Id, &'static str)> {
    game.world().state::<Calls>().cloned().unwrap_or_default().0
}

/// The ticks in which a hook of a body ran.
pub fn ticks_of(game: &Game, id: Id, hook: &str) -> Vec<u64> {
    calls(game).into_iter().filter(|call| (call.1, call.2) == (id, hook)).map(|call| call.0).collect()
}

/// All calls in order, but for updates.
pub fn story(game: &Game) -> Vec<(Id, &'static str)> {
    calls(game).into_iter().filter(|call| call.2 != "update").map(|call| (call.1, call.2)).collect()
}

/// A player, monster or entity that by default sleeps and deals 1 damage.
#[derive(Clone)]
pub struct Probe {
    stats: Stats,
    update: Hook<(), Wake>,
    defend: Hook<Hit, Option<Hit>>,
    on_hurt: Hook<Hit, ()>,
    on_defeat: Hook<(), ()>,
    blow: Hook<(), Hit>,
}

impl Probe {
    pub fn new(stats: Stats) -> Self {
        Probe {
            stats,
            update: Arc::new(|_, ()| Wake::Never),
            defend: Arc::new(|_, hit| Some(hit)),
            on_hurt: Arc::new(|_, _| ()),
            on_defeat: Arc::new(|_, ()| ()),
            blow: Arc::new(|_, ()| Hit::new(1)),
        }
    }

    pub fn monster() -> Self {
        Probe::new(Stats::monster().with_max_health(100))
    }

    pub fn entity() -> Self {
        Probe::new(Stats::entity())
    }

    pub fn updating(self, hook: impl Fn(&mut Context) -> Wake + Send + Sync + 'static) -> Self {
        Probe { update: Arc::new(move |cx, ()| hook(cx)), ..self }
    }

    /// Walks at the player, as the default monster does.
    pub fn chasing(self) -> Self {
        self.updating(|cx| {
            cx.set_velocity(cx.me().id(), cx.toward_player() * cx.me().speed());
            Wake::NextTick
        })
    }

    pub fn defending(self, hook: impl Fn(&mut Context, Hit) -> Option<Hit> + Send + Sync + 'static) -> Self {
        Probe { defend: Arc::new(hook), ..self }
    }

    pub fn when_hurt(self, hook: impl Fn(&mut Context, Hit) + Send + Sync + 'static) -> Self {
        Probe { on_hurt: Arc::new(hook), ..self }
    }

    pub fn when_defeated(self, hook: impl Fn(&mut Context) + Send + Sync + 'static) -> Self {
        Probe { on_defeat: Arc::new(move |cx, ()| hook(cx)), ..self }
    }

    pub fn dealing(self, hit: impl Into<Hit>) -> Self {
        let hit = hit.into();
        Probe { blow: Arc::new(move |_, ()| hit), ..self }
    }
}

macro_rules! shared_hooks {
    () => {
        fn stats(&self) -> Stats {
            self.stats
        }

        fn update(&mut self, cx: &mut Context) -> Wake {
            note(cx, "update");
            (self.update)(cx, ())
        }

        fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
            note(cx, "defend");
            (self.defend)(cx, hit)
        }

        fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
            note(cx, "on_hurt");
            (self.on_hurt)(cx, hit)
        }

        fn on_defeat(&mut self, cx: &mut Context) {
            note(cx, "on_defeat");
            (self.on_defeat)(cx, ())
        }
    };
}

impl Monster for Probe {
    shared_hooks!();

    fn attack(&mut self, cx: &mut Context) -> Hit {
        note(cx, "attack");
        (self.blow)(cx, ())
    }
}

impl Player for Probe {
    shared_hooks!();

    fn strike_back(&mut self, cx: &mut Context, _: Body) -> Hit {
        note(cx, "strike_back");
        (self.blow)(cx, ())
    }
}

impl Entity for Probe {
    shared_hooks!();

    fn on_touch(&mut self, cx: &mut Context, other: Body) {
        note(cx, "on_touch");
        let touch = (cx.me().id(), other.id());
        cx.state_mut::<Touches>().0.push(touch);
    }

    fn on_interact(&mut self, cx: &mut Context) {
        note(cx, "on_interact");
    }
}

/// Each entity that was touched, and by whom.
#[derive(Clone, Default)]
pub struct Touches(pub Vec<(Id, Id)>);

/// Rules under which nothing appears, nothing drops and nobody wins or loses.
#[derive(Clone)]
pub struct Quiet;

impl Rules for Quiet {
    fn spawn(&mut self, _: &mut Context) {}

    fn on_defeat(&mut self, cx: &mut Context, body: Body) {
        let call = (cx.now(), body.id(), "Rules::on_defeat");
        cx.state_mut::<Calls>().0.push(call);
    }

    fn outcome(&self, _: &World) -> Option<Outcome> {
        None
    }
}

/// A large arena with nobody but the player.
pub fn quiet() -> Game {
    let mut game = Game::new().with_arena(CENTRE * 2.0);
    game.set_rules(Quiet);
    game
}

pub fn wait(game: &mut Game, ticks: u64) {
    hold(game, Vec2::ZERO, ticks);
}

pub fn hold(game: &mut Game, movement: Vec2, ticks: u64) {
    (0..ticks).for_each(|_| game.tick(&Input::new().with_movement(movement)));
}

pub fn player_id(game: &Game) -> Id {
    game.world().player().id()
}

pub fn body(game: &Game, id: Id) -> Body {
    game.world().get(id).expect("the body is there")
}

pub fn ids(bodies: Vec<Body>) -> Vec<Id> {
    bodies.iter().map(Body::id).collect()
}

#[track_caller]
pub fn assert_near(found: Vec2, expected: Vec2, tolerance: f32) {
    assert!(found.distance(expected) <= tolerance, "{found:?} is not within {tolerance} of {expected:?}");
}

/// Seeded random numbers that do not disturb a game's own.
#[derive(Clone)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Dice(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 16) as usize % count
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(1 << 20) as f32 / (1 << 20) as f32
    }

    pub fn point(&mut self, low: f32, high: f32) -> Vec2 {
        Vec2::new(self.between(low, high), self.between(low, high))
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, std::f32::consts::TAU))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
