//! How people get about by themselves.

use super::tile;
use crate::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, str::FromStr};

/// How far they walk in a tick, in base pixels.
const STRIDE: f32 = 0.45;
/// How many tiles from home one wanders, unless the movement says.
const USUAL_RANGE: u32 = 2;
/// They stand still while the player is within so many tiles.
const NEARNESS: f32 = 1.5;
/// After the player has pressed against them for so many ticks, they let them by.
const SQUEEZE_TICKS: u32 = 24;
/// How long they rest at the end of a patrol, at a point of a route, or where the way is shut.
const REST_TICKS: u32 = 45;

/// A person's `movement`. They go from tile to tile, and only onto floor that has nothing on it.
///
/// ```
/// use adventure::{kit::Stroll, prelude::*};
///
/// assert_eq!("patrol(east)".parse::<Stroll>()?, Stroll::Patrol(Direction::East));
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Stroll {
    /// `still`: they stay where they are, and fill their tile.
    #[default]
    Still,
    /// `wander`, `wander(4)`: at random, within so many tiles of where they began.
    Wander(u32),
    /// `patrol(east)`: that way as far as they can, then back, and so on.
    Patrol(Direction),
    /// `route(2, 3, 8, 3)`: to each column and row in turn, round and round.
    Route(Vec<Vec2>),
}

/// How far a stroll has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Strolling {
    /// Where they began, where they are, and where they are heading. Unset until they set out.
    spots: Option<[Vec2; 3]>,
    /// How many more ticks they rest.
    rest: u32,
    /// How often they have turned back, or how many points of the route they have passed.
    leg: u32,
    /// For how many ticks the player has pressed against them.
    pressed: u32,
}

/// The stats of one who strolls. They fill no tile, so no way is ever shut by them.
pub(super) fn stats(solid: bool) -> Stats {
    Stats::entity().with_radius(6.0).with_solid(solid).with_player_only(true)
}

/// Whether the player is near enough to one who is `at` a point to be looked at.
pub(super) fn is_near(world: &World, at: Vec2) -> bool {
    world.player().position().distance(at) <= NEARNESS * world.screen().tile_size().x
}

impl Strolling {
    /// Has them set out afresh from wherever they next find themselves.
    pub fn interrupt(&mut self) {
        self.spots = None;
    }

    /// Whether they have yet to.
    pub fn is_interrupted(&self) -> bool {
        self.spots.is_none()
    }

    /// Plays one tick of `stroll` for the person whose hook this is. Gives the way that they walk, if they do.
    pub fn update(&mut self, cx: &mut Context, stroll: &Stroll) -> Option<Direction> {
        self.let_the_player_by(cx);
        // A scene may have put them elsewhere, but they stand their ground against a shove.
        let me = cx.me();
        let known = self.spots.filter(|[_, at, _]| at.distance(me.position()) < me.radius());
        let [home, at, mut goal] = known.unwrap_or([me.position(); 3]);
        let is_free = cx.facts.director.is_none() && !is_near(cx, at);
        if is_free && at == goal && self.rest == 0 {
            goal = self.next_tile(cx, stroll, home, at).unwrap_or(at);
        } else if at == goal {
            self.rest = self.rest.saturating_sub(1);
        }
        let stride = if is_free { STRIDE * cx.scale() } else { 0.0 };
        let next = if at.distance(goal) <= stride { goal } else { at + at.toward(goal) * stride };
        self.spots = Some([home, next, goal]);
        if next != me.position() {
            cx.set_position(me.id(), next);
        }
        (next != at).then(|| Direction::of(next - at))
    }

    /// Has them be solid unless the player keeps pressing against them, or a scene walks the player.
    fn let_the_player_by(&mut self, cx: &mut Context) {
        let (me, player) = (cx.me(), cx.player());
        let is_close = me.position().distance(player.position()) < me.radius() + player.radius() + 2.0 * cx.scale();
        let presses = player.velocity().dot(me.position() - player.position()) > 0.0;
        self.pressed = match self.pressed {
            _ if !is_close => 0,
            _ if cx.facts.director.is_some() => SQUEEZE_TICKS,
            SQUEEZE_TICKS.. => SQUEEZE_TICKS,
            ticks => ticks + u32::from(presses),
        };
        let solid = self.pressed < SQUEEZE_TICKS;
        if cx.stats(me.id()).is_some_and(|now| now.solid != solid) {
            cx.set_stats(me.id(), stats(solid));
        }
    }

    /// The middle of the tile to step onto from `at`. With none they rest.
    fn next_tile(&mut self, cx: &Context, stroll: &Stroll, home: Vec2, at: Vec2) -> Option<Vec2> {
        let size = cx.screen().tile_size();
        let step = |way: Direction| {
            let tile = tile::at(cx, at + way.step(size));
            let is_bare = tile::bodies_on(cx, tile).all(|body| cx.is::<super::Scene>(body.id()));
            let is_on_screen = Rect::new(Vec2::ZERO, cx.screen().size()).contains(tile.centre());
            (is_bare && is_on_screen && cx.fits(tile.centre(), cx.me().radius())).then_some(tile.centre())
        };
        let next = match stroll {
            Stroll::Still => None,
            Stroll::Wander(range) => {
                self.rest = cx.random(20..=120);
                let is_in_range = |to: &Vec2| to.distance(home) <= (*range as f32 + 0.5) * size.x;
                return step(Direction::ALL[cx.random(0..=3) as usize]).filter(is_in_range);
            }
            Stroll::Patrol(way) => step(if self.leg.is_multiple_of(2) { *way } else { way.opposite() }),
            Stroll::Route(tiles) => {
                let point = tile::at(cx, cx.screen().tile_centre(*tiles.get(self.leg as usize % tiles.len().max(1))?));
                let corners = cx.path(at, point.centre()).filter(|_| !point.contains(at)).unwrap_or_default();
                let gap =
                    corners.into_iter().find(|&it| !tile::at(cx, at).contains(it)).map_or(Vec2::ZERO, |it| it - at);
                let (across, down) = (Vec2::new(gap.x, 0.0), Vec2::new(0.0, gap.y));
                let ways = if gap.x.abs() >= gap.y.abs() { [across, down] } else { [down, across] };
                ways.into_iter().filter(|way| way.length() > size.x / 2.0).find_map(|way| step(Direction::of(way)))
            }
        };
        if next.is_none() {
            (self.leg, self.rest) = (self.leg.wrapping_add(1), REST_TICKS);
        }
        next
    }
}

impl FromStr for Stroll {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        let (name, within) = lower.strip_suffix(')').and_then(|it| it.split_once('(')).unwrap_or((&lower, ""));
        let terms = Vec::from_iter(within.split(',').map(str::trim).filter(|_| !within.trim().is_empty()));
        let number = |term: &str| term.parse::<f32>().ok().filter(|number| number.abs() <= 1e6);
        let tile = |pair: &[&str]| Some(Vec2::new(number(pair[0])?, number(pair.get(1)?)?));
        let stroll = match (name.trim(), &terms[..]) {
            ("" | "still", []) => Some(Stroll::Still),
            ("wander", []) => Some(Stroll::Wander(USUAL_RANGE)),
            ("wander", [range]) => range.parse().ok().map(Stroll::Wander),
            ("patrol", []) => Some(Stroll::Patrol(Direction::East)),
            ("patrol", [way]) => Direction::all().find(|known| known.name() == *way).map(Stroll::Patrol),
            ("route", [_, ..]) => terms.chunks(2).map(tile).collect::<Option<_>>().map(Stroll::Route),
            _ => None,
        };
        let forms = "write still, wander, wander(TILES), patrol(east) or route(COLUMN, ROW, COLUMN, ROW)";
        stroll.ok_or_else(|| Error::new(format!("{text:?} is not how a person moves; {forms}")))
    }
}

impl fmt::Display for Stroll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Stroll::Wander(range) => write!(f, "wander({range})"),
            Stroll::Patrol(way) => write!(f, "patrol({})", way.name()),
            Stroll::Route(tiles) if !tiles.is_empty() => {
                write!(f, "route({})", Vec::from_iter(tiles.iter().map(|it| format!("{}, {}", it.x, it.y))).join(", "))
            }
            _ => f.write_str("still"),
        }
    }
}

impl Serialize for Stroll {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Stroll {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
