//! The bot, which shows that a game can be won by winning it.
//!
//! It looks at a game through `map`, picks an `errand` such as opening that chest or fighting that monster, and has
//! `hands` turn it into inputs on a clone of the real game. `search` keeps the clones that got somewhere.

mod brief;
mod errand;
mod hands;
mod map;
mod meter;
mod search;
mod shorten;
mod story;
mod stuck;
pub(crate) mod testers;
mod traps;

pub(crate) use story::Chapter;
pub(crate) use stuck::Stuck;
pub(crate) use traps::Trap;

use crate::base::{catching, minutes};
use crate::game::Game;
use crate::sim::Input;
use brief::Brief;
use hands::Hands;
use meter::{Clock, Meter};
use search::{Ending, Found, Node, Search};
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// How many seconds of processor time the bot has, unless it is told otherwise.
pub(crate) const USUAL_SECONDS: f64 = 120.0;
/// How many ticks go into shortening a win, for each tick that it has.
const SHORTENING: u64 = 40;
/// The most in all.
const LONGEST_SHORTENING: u64 = 250_000;

/// A player that searches a game for a win. It knows no world, and uses only the inputs that a person has.
///
/// It plays clones of the game on all cores. Unless its time runs out, the same game and seed give the same result.
///
/// ```
/// use adventure::{prelude::*, testing::{Bot, run}};
///
/// let mut game = Game::new();
/// let world = "format = 1 \n [screens.hall] \n map = '@....' \n entities = [{ type = 'goal', at = [4, 0] }]";
/// game.load_world_text("hall.toml", world)?;
///
/// let played = Bot::new().with_seconds(10.0).play(&game);
/// assert!(played.won(), "{played}");
/// run(&mut game, &played, played.ticks());
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Bot {
    time: Duration,
    ticks: u64,
    seed: u64,
    shortens: bool,
    stop: Arc<AtomicBool>,
}

/// What the [`Bot`] made of a game. It prints as `adventure check --play` prints it.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    inputs: Vec<Input>,
    ending: Ending,
    pub(crate) stuck: Option<Stuck>,
}

/// Is told how far the bot has got, in a line of words, and how much of its time that took.
pub(crate) type Watch<'a> = &'a dyn Fn(&str, Duration);

/// The bot at work on one game. All that it is asked shares its time.
pub(crate) struct Attempt<'a> {
    bot: &'a Bot,
    clock: Clock,
    watch: Watch<'a>,
    brief: Brief,
    start: Node,
    /// The shortened win, or else the game that got furthest.
    end: Node,
    /// How many ticks that took to find.
    effort: u64,
    pub played: Played,
}

impl Default for Bot {
    fn default() -> Self {
        Bot::new()
    }
}

impl Bot {
    /// One that has 120 seconds of processor time.
    pub fn new() -> Self {
        Bot {
            time: Duration::from_secs_f64(USUAL_SECONDS),
            ticks: u64::MAX,
            seed: 0,
            shortens: true,
            stop: Arc::default(),
        }
    }

    /// It stops after so many seconds of processor time, on all cores together.
    pub fn with_seconds(self, seconds: f64) -> Self {
        Bot { time: duration(seconds), ..self }
    }

    /// It stops looking after about so many ticks of play, with its thinking counted as ticks too. It has no limit of
    /// time unless it is given one later, so the result is the same on any machine.
    pub fn with_ticks(self, ticks: u64) -> Self {
        Bot { ticks, time: Duration::MAX, ..self }
    }

    /// Changes its own choices. The game's random numbers follow from [`Game::with_seed`].
    pub fn with_seed(self, seed: u64) -> Self {
        Bot { seed, ..self }
    }

    /// It leaves a win as long as it found it, for one who only asks whether there is any.
    pub(crate) fn without_shortening(self) -> Self {
        Bot { shortens: false, ..self }
    }

    /// Its time is up as soon as another thread sets `stop`.
    #[cfg(feature = "editor")]
    pub(crate) fn stopped_by(self, stop: Arc<AtomicBool>) -> Self {
        Bot { stop, ..self }
    }

    /// Plays `game` from where it is. The game is not changed.
    pub fn play(&self, game: &Game) -> Played {
        self.attempt(game, &|_, _| ()).played
    }

    /// The same, with news for `watch`, and with all that it has learnt.
    pub(crate) fn attempt<'a>(&'a self, game: &Game, watch: Watch<'a>) -> Attempt<'a> {
        let (clock, mut cx) = (Clock::new(self.time, self.stop.clone()), game.cx.clone());
        // Nobody reads the log and the warnings of a game that is only tried.
        cx.outputs = Default::default();
        let brief = Brief::new(&cx, &brief::own_buttons(game));
        let start = Node::start(cx);
        let tell = |node: &Node, situations: usize| {
            let reached = node.screens_reached();
            let (screens, name) = (node.cx.screens.len(), node.cx.screen().name());
            watch(&format!("{reached} of {screens} screens, now {name:?}; {situations} situations"), clock.spent());
        };
        let search = Search { brief: &brief, clock: &clock, ticks: self.ticks, seed: self.seed, watch: &tell };
        let Found { mut node, ending, ticks } = search.run(start.clone());
        if ending == Ending::Won && self.shortens {
            watch(&format!("shortening a win of {}", minutes(node.ticks() as u64)), clock.spent());
            let meter = Meter::new(&clock, (SHORTENING * node.ticks() as u64).min(LONGEST_SHORTENING).min(self.ticks));
            let mut hands = Hands::new(start.cx.clone(), meter, &brief.buttons, self.seed);
            // A panic on another way takes nothing from the win that there is.
            node = catching(|| shorten::shorten(&mut hands, &brief, &start, node.clone())).unwrap_or(node);
        }
        let inputs = if let Ending::Panicked(_, inputs) = &ending { inputs.clone() } else { node.inputs() };
        let played = Played { inputs, stuck: (!node.is_won()).then(|| Stuck::at(&node)), ending };
        let played = played.confirmed(game, &node);
        Attempt { bot: self, end: node, effort: ticks, clock, watch, brief, start, played }
    }
}

/// `seconds`, or the nearest time that there is.
fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX)
}

impl Attempt<'_> {
    /// Gives the bot so many `seconds` in all, for what it is asked next.
    pub fn allow(&mut self, seconds: f64) {
        self.clock.set_limit(duration(seconds));
    }

    /// The game at the start, and after each step of the bot's way.
    fn way(&self) -> Vec<Node> {
        let mut hands = Hands::new(self.start.cx.clone(), Meter::new(&self.clock, u64::MAX), &self.brief.buttons, 0);
        shorten::retrace(&mut hands, &self.brief, &self.start, &self.end)
    }

    /// The processor time so far.
    pub fn seconds(&self) -> f64 {
        self.clock.spent().as_secs_f64()
    }
}

impl Played {
    /// This, unless it is a win that the inputs do not bring about a second time in `game`.
    fn confirmed(self, game: &Game, node: &Node) -> Self {
        let mut cx = game.cx.clone();
        let is_true = !self.won()
            || catching(|| self.inputs.iter().for_each(|input| cx.tick(input))).is_ok()
                && cx.outcome() == node.cx.outcome();
        if is_true { self } else { Played { ending: Ending::Fickle, stuck: Some(Stuck::at(node)), ..self } }
    }

    /// Whether its inputs win the game. If not, that is no proof that nothing does.
    pub fn won(&self) -> bool {
        self.ending == Ending::Won
    }

    /// Whether the game's code panics in the last of its inputs.
    #[cfg(feature = "editor")]
    pub(crate) fn ends_in_a_panic(&self) -> bool {
        matches!(self.ending, Ending::Panicked(..))
    }

    /// One for each call of [`Game::tick`], as far as the win, or else as far as the bot got.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// How many of those there are.
    pub fn ticks(&self) -> u64 {
        self.inputs.len() as u64
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ticks = self.ticks();
        let why = match &self.ending {
            Ending::Won => return write!(f, "the bot wins in {} ({ticks} ticks)", minutes(ticks)),
            Ending::Panicked(message, _) => return write!(f, "the game panicked in the bot's tick {ticks}: {message}"),
            Ending::Fickle => {
                let cause = "the game depends on more than its inputs, and `check_determinism` finds where";
                return write!(f, "the bot won once, but not again with the same inputs: {cause}");
            }
            Ending::Spent => "in the time that it had",
            Ending::Stale => "and has nothing new to try",
        };
        write!(f, "the bot found no win {why}")?;
        self.stuck.iter().try_for_each(|stuck| write!(f, ". It got furthest {stuck}"))
    }
}
