//! A player, monster, entity and rules whose every hook does something at random, and tells the ledger.

use super::ledger::Ledger;
use adventure::prelude::*;
use serde::{Deserialize, Serialize};

/// No more bodies than this are about at once.
const MOST: usize = 150;
/// Tiles that are floor on every screen, and their neighbours too.
const OPEN: [(f32, f32); 4] = [(1.0, 1.0), (2.0, 1.0), (6.0, 5.0), (7.0, 2.0)];

/// Its stats, for each of the three parts that it can play.
#[derive(Clone, Serialize, Deserialize)]
pub struct Unruly<const KIND: u8>(pub Stats);

pub type UnrulyPlayer = Unruly<0>;
pub type UnrulyMonster = Unruly<1>;
pub type UnrulyEntity = Unruly<2>;

#[derive(Clone, Serialize, Deserialize)]
pub struct UnrulyRules;

fn ledger(cx: &mut Context) -> &mut Ledger {
    cx.state_mut()
}

fn any<T: Copy>(cx: &Context, choices: &[T]) -> T {
    *cx.pick(choices).unwrap()
}

fn any_stats(cx: &Context, usual: Stats) -> Stats {
    let stats = usual.with_max_health(any(cx, &[0, 1, 10, 40])).with_radius(any(cx, &[0.0, 3.0, 6.0, 7.5]));
    stats.with_solid(cx.chance(0.6)).with_invulnerability(any(cx, &[0, 0, 5]))
}

fn any_wake(cx: &Context) -> Wake {
    let ticks = any(cx, &[0, 1, 2, 3, 20, 1030]);
    let past = cx.now().saturating_sub(ticks);
    any(cx, &[Wake::NextTick, Wake::After(ticks), Wake::After(ticks), Wake::At(cx.now() + ticks), Wake::At(past)])
}

fn any_spot(cx: &Context) -> Vec2 {
    let (x, y) = any(cx, &OPEN);
    cx.screen().tile_centre(Vec2::new(x, y))
}

fn any_hit(cx: &Context) -> Hit {
    Hit::new(any(cx, &[0, 1, 4, 9, u32::MAX])).with_knockback(any(cx, &[0.0, 200.0, -90.0, 1e30, f32::NAN]))
}

/// The actor, the player, a body on any screen, or one that is gone.
fn any_id(cx: &Context) -> Id {
    let Ledger { bodies, gone, .. } = cx.state().unwrap();
    let other = *bodies.keys().nth(cx.random(0..=bodies.len() as u32 - 1) as usize).unwrap();
    any(cx, &[cx.me().id(), cx.player().id(), other, other, other, gone.last().copied().unwrap_or(other)])
}

fn heal(cx: &mut Context, id: Id, health: u32) {
    cx.heal(id, health);
    if let Some(entry) = ledger(cx).bodies.get_mut(&id) {
        entry.health = entry.health.saturating_add(health).min(entry.max_health);
    }
}

fn spawn(cx: &mut Context, screen: usize) {
    let id = match cx.random(0..=2) {
        _ if cx.state::<Ledger>().unwrap().bodies.len() >= MOST => return,
        0 => cx.spawn(Unruly::<2>(any_stats(cx, Stats::entity())), any_spot(cx)),
        _ => cx.spawn_monster(cx.prototype_monster(), any_spot(cx)),
    };
    let body = cx.get(id).unwrap();
    ledger(cx).add(body, screen);
}

/// Does one thing at random, as a body on `screen`.
fn mischief(cx: &mut Context, screen: usize) {
    let id = any_id(cx);
    match cx.random(0..=199) {
        0..40 => spawn(cx, screen),
        40..46 => {
            cx.remove(id);
            ledger(cx).remove(id);
        }
        46..70 => cx.hurt(id, any_hit(cx)),
        70..90 => heal(cx, id, any(cx, &[0, 3, u32::MAX])),
        90..125 => {
            let when = any_wake(cx);
            cx.wake(id, when);
            ledger(cx).wake(id, when);
        }
        125..140 => cx.set_position(id, any(cx, &[any_spot(cx), any_spot(cx), Vec2::splat(f32::NAN)])),
        140..170 => cx.set_velocity(id, cx.random_direction() * any(cx, &[0.0, 60.0, 4e3, 3e38, f32::INFINITY])),
        170..185 => cx.set_velocity(cx.me().id(), cx.toward_player() * 80.0),
        185..198 => cx.set_prototype_monster(Unruly::<1>(any_stats(cx, Stats::monster()))),
        198 => {
            let radius = cx.player().radius();
            cx.set_prototype_player(Unruly::<0>(any_stats(cx, Stats::player()).with_radius(radius)));
            let player = cx.player();
            ledger(cx).add(player, screen);
        }
        _ if cx.chance(0.3) => cx.go_to(any(cx, &["0", "1", "2"]), any_spot(cx)),
        _ => {}
    }
}

/// What every hook does: checks that it may run and that no health has changed unannounced, and makes mischief.
fn hook(cx: &mut Context, name: &str) {
    let me = cx.me();
    let book = ledger(cx);
    assert!(!std::mem::replace(&mut book.in_hook, true), "{name} runs inside another hook");
    assert_eq!(book.bodies.get(&me.id()).map(|entry| entry.health), Some(me.health()), "{name} of {me:?}");
    *book.calls.entry(name.to_owned()).or_default() += 1;
    let screen = book.screen_of(me.id());
    if book.storm == 0 {
        (0..cx.random(0..=2)).for_each(|_| mischief(cx, screen));
    }
    ledger(cx).in_hook = false;
}

macro_rules! shared_hooks {
    () => {
        fn stats(&self) -> Stats {
            self.0
        }

        fn update(&mut self, cx: &mut Context) -> Wake {
            let me = cx.me();
            ledger(cx).updated(me.id());
            if me.kind() == Kind::Player {
                cx.set_velocity(me.id(), cx.input().movement() * 200.0);
            }
            hook(cx, "update");
            let when = if cx.chance(0.05) { Wake::Never } else { any_wake(cx) };
            ledger(cx).wake(me.id(), when);
            when
        }

        fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
            assert!(hit.source().is_some() && (hit.direction().length() - 1.0).abs() < 0.01, "{hit:?}");
            hook(cx, "defend");
            if ledger(cx).storm > 0 { Some(hit) } else { any(cx, &[None, Some(hit), Some(hit), Some(any_hit(cx))]) }
        }

        fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
            let id = cx.me().id();
            let entry = ledger(cx).bodies.get_mut(&id).expect("it is there");
            entry.health = entry.health.saturating_sub(hit.damage);
            hook(cx, "on_hurt");
            if let Some(left) = ledger(cx).storm.checked_sub(1) {
                ledger(cx).storm = left;
                cx.hurt(id, 0);
            }
        }

        fn on_defeat(&mut self, cx: &mut Context) {
            assert!(cx.me().health() == 0 && cx.me().max_health() > 0);
            hook(cx, "on_defeat");
            if cx.me().kind() == Kind::Player || cx.chance(0.2) {
                heal(cx, cx.me().id(), 5);
            }
        }
    };
}

impl Player for UnrulyPlayer {
    shared_hooks!();

    fn strike_back(&mut self, cx: &mut Context, _: Body) -> Hit {
        hook(cx, "strike_back");
        any_hit(cx)
    }
}

impl Monster for UnrulyMonster {
    shared_hooks!();

    fn attack(&mut self, cx: &mut Context) -> Hit {
        let (me, player) = (cx.me(), cx.player());
        assert!(me.position().distance(player.position()) <= me.radius() + player.radius() + 0.001);
        ledger(cx).attacked(me.id());
        hook(cx, "attack");
        any_hit(cx)
    }
}

impl Entity for UnrulyEntity {
    shared_hooks!();

    fn on_touch(&mut self, cx: &mut Context, other: Body) {
        assert!(other.id() != cx.me().id() && cx.get(other.id()) == Some(other));
        if cx.chance(0.2) {
            hook(cx, "on_touch");
        }
    }
}

impl Rules for UnrulyRules {
    fn spawn(&mut self, cx: &mut Context) {
        hook(cx, "spawn");
    }

    fn on_defeat(&mut self, cx: &mut Context, body: Body) {
        hook(cx, "Rules::on_defeat");
        let book = ledger(cx);
        if book.bodies.get(&body.id()).is_none_or(|entry| entry.health == 0) {
            book.defeated += u32::from(body.kind() == Kind::Monster);
            book.remove(body.id());
        }
    }

    fn outcome(&self, _: &World) -> Option<Outcome> {
        None
    }
}
