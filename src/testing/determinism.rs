//! Checking that the same seed and inputs give the same game.

use super::Pilot;
use super::own_values::first_difference;
use crate::base::{Error, Result, StableHasher, hash_name};
use crate::game::Game;
use crate::sim::{Context, Input};
use std::fmt::Debug;

/// How many ticks one copy plays before the next catches up, so that a clock has moved on between them.
const STRETCH: usize = 60;
/// How often a stretch that went two ways is played again in search of the hook at fault.
const ATTEMPTS: usize = 8;
/// With more bodies than this, hashing the whole game after every hook would take too long.
const MOST_HASHED: usize = 300;

/// What is said when two games that were built alike differ.
const TWINS: &str = "look for a HashMap or HashSet that is iterated, a clock, a static or random numbers not from `cx`";
/// What is said when a game and its clone differ.
const CLONES: &str =
    "look for state that clones share, as in an `Arc<Mutex<_>>` or a static, or that `Clone` leaves out";

/// Checks that the game that `make` builds plays the same each time for `ticks` ticks, and that a
/// clone of it does too. Replays, saves and rewinding rest on this. The error names the type at fault.
///
/// It compares the state hash after every tick, and the fields of registered types after every 60.
/// The games run at full speed, so a clock that is read in whole seconds can go unnoticed.
pub fn check_determinism(make: impl Fn() -> Game, mut pilot: impl Pilot, ticks: u64) -> Result<()> {
    let (mut game, mut twin) = (make(), make());
    if game.state_hash() != twin.state_hash() {
        return Err(Error::new(format!("the game differs each time that it is built, before its first tick; {TWINS}")));
    }
    let mut played = 0;
    while played < ticks && game.outcome().is_none() {
        let (start, mut steps) = (game.clone(), Vec::new());
        while steps.len() < STRETCH && played < ticks && game.outcome().is_none() {
            let input = pilot.next_input(game.world(), played);
            game.tick(&input);
            steps.push((input, game.state_hash()));
            played += 1;
        }
        #[cfg(not(target_arch = "wasm32"))]
        if played == steps.len() as u64 {
            // A small game plays a stretch in less than a step of a coarse clock.
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        let stretch = Stretch { start: &start, end: &game, steps: &steps };
        stretch.follow(&mut twin, "the game is not deterministic", TWINS)?;
        stretch.follow(&mut start.clone(), "a clone of the game plays differently", CLONES)?;
    }
    Ok(())
}

/// Some ticks as one game played them.
struct Stretch<'a> {
    start: &'a Game,
    end: &'a Game,
    /// Each tick's input, and the hash after it.
    steps: &'a [(Input, u64)],
}

impl Stretch<'_> {
    /// Has `other` play the same ticks. If they go another way, the error says `verdict` and `advice`.
    fn follow(&self, other: &mut Game, verdict: &str, advice: &str) -> Result<()> {
        let other_start = other.clone();
        let parts = self.steps.iter().any(|(input, hash)| {
            other.tick(input);
            other.state_hash() != *hash
        });
        let now = other.world().now();
        let cause = if parts {
            let inputs: Vec<Input> = self.steps.iter().map(|step| step.0).collect();
            match culprit(self.start, &other_start, &inputs) {
                Some(name) => format!("in tick {now}, {name} did something else the second time"),
                None => format!("tick {now} went another way the second time, but not when it was tried again"),
            }
        } else {
            let Some(field) = first_difference(self.end.world(), other.world()) else { return Ok(()) };
            format!("by tick {now}, {field} held something else the second time")
        };
        Err(Error::new(format!("{verdict}: {cause}; {advice}")))
    }
}

/// For each hook of a tick, the name of its type and a hash of its result and of the game when it returned.
#[derive(Clone, Default)]
struct Trace(Vec<(&'static str, u64)>);

/// The type whose hook is the first to do one thing in `a` and another in `b`, as both play `inputs`.
pub(super) fn culprit(a: &Game, b: &Game, inputs: &[Input]) -> Option<&'static str> {
    (0..ATTEMPTS).find_map(|_| {
        let (mut a, mut b) = (a.clone(), b.clone());
        inputs.iter().find_map(|input| {
            let (one, other) = (traced(&mut a, input), traced(&mut b, input));
            one.into_iter().zip(other).find(|(one, other)| one != other).map(|((name, _), _)| name)
        })
    })
}

/// Plays a tick, and returns its trace.
fn traced(game: &mut Game, input: &Input) -> Vec<(&'static str, u64)> {
    game.cx.outputs.hook_observer = Some(note_hook);
    game.tick(input);
    let mut trace = std::mem::take(&mut game.cx.state_mut::<Trace>().0);
    // `Rules::outcome` only reads, so nobody is told of it.
    trace.extend(game.cx.rules.as_deref().map(|rules| (rules.rust_type_name(), game.outcome().is_some().into())));
    trace
}

/// Adds the hook that has just returned to the trace.
fn note_hook(cx: &mut Context, name: &'static str, result: &dyn Debug) {
    let hash = if cx.here.ids.len() <= MOST_HASHED { cx.state_hash() } else { glance(cx) };
    cx.state_mut::<Trace>().0.push((name, hash ^ hash_name(&format!("{result:?}"))));
}

/// A hash of what a hook is most likely to have changed.
fn glance(cx: &Context) -> u64 {
    let (mut hasher, me) = (StableHasher::default(), cx.me());
    [cx.random.state(), cx.facts.last_id, cx.facts.last_ticket, me.health().into()]
        .into_iter()
        .chain(cx.hits.dealt.iter().flat_map(|(id, hit)| [id.0, hit.damage.into()]))
        .for_each(|number| hasher.add(number));
    [me.position(), me.velocity()].into_iter().for_each(|vector| hasher.add_vec2(vector));
    hasher.finish()
}
