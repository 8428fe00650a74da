//! How monsters and people get about, as a tree of choices.

use super::Spot;
use crate::base::Result;
use crate::kit::{Movement, Stroll};

/// One way of getting about.
#[derive(Debug, PartialEq)]
pub struct Gait {
    /// The word or the sign that it is written with.
    pub name: &'static str,
    pub title: &'static str,
    /// What a new one is.
    pub example: &'static str,
    /// What each of its arguments is called, and its unit. Further arguments go round again.
    pub labels: &'static [(&'static str, &'static str)],
    /// Whether it takes any number of such rounds.
    pub repeats: bool,
    pub about: &'static str,
}

/// A row of the tables.
const fn gait(
    name: &'static str,
    title: &'static str,
    example: &'static str,
    labels: &'static [(&'static str, &'static str)],
    about: &'static str,
) -> Gait {
    Gait { name, title, example, labels, repeats: false, about }
}

const STILL: Gait = gait("still", "Stand still", "still", &[], "Stays where it is.");
const PATROL: Gait =
    gait("patrol", "Patrol", "patrol(east)", &[("First", "")], "Goes one way as far as it can, and then back.");
const ROUTE: Gait =
    gait("route", "Follow a route", "route()", &[("Route", "")], "Goes to each point in turn, round and round.");

/// Those of monsters.
#[rustfmt::skip]
pub static MOVEMENTS: &[Gait] = &[
    STILL,
    gait("chase", "Chase", "chase", &[], "Heads for the player, round walls."),
    gait("flee", "Flee", "flee", &[], "Runs from the player."),
    gait("wander", "Wander", "wander", &[], "Goes about at random."),
    gait("charge", "Charge", "charge", &[], "Takes aim, dashes at the player, and rests."),
    PATROL,
    ROUTE,
    gait("keep_distance", "Keep its distance", "keep_distance(64)", &[("Distance", "pixels")],
        "Goes to where it sees the player from so far."),
    gait("orbit", "Circle the player", "orbit(48)", &[("Distance", "pixels")], "Goes round the player."),
    gait("if_near", "If the player is near", "if_near(80, chase, wander)",
        &[("Within", "pixels"), ("Then", ""), ("Else", "")], "Moves one way near the player, and another far off."),
    gait("if_seen", "If the player is seen", "if_seen(chase, wander)", &[("Then", ""), ("Else", "")],
        "Moves one way in sight of the player, and another out of it."),
    Gait { repeats: true, ..gait("in_turns", "In turns", "in_turns(chase, 60, still, 30)",
        &[("Move", ""), ("For", "ticks")], "Moves in each way for a while.") },
    Gait { repeats: true, ..gait("+", "Several at once", "chase + wander", &[("Move", "")], "Adds movements up.") },
    gait("*", "At another speed", "0.5 * chase", &[("Speed", "times"), ("Move", "")], "Moves slower or faster."),
];

/// Those of people.
static STROLLS: &[Gait] = &[
    STILL,
    gait("wander", "Wander", "wander(2)", &[("Within", "tiles")], "Goes about at random, near home."),
    PATROL,
    ROUTE,
];

/// Whose movement a text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Monster,
    Person,
}

impl Mover {
    /// How it can get about.
    pub fn gaits(self) -> &'static [Gait] {
        if self == Mover::Monster { MOVEMENTS } else { STROLLS }
    }

    /// The way in `text`, or what the game says against that.
    pub fn read(self, text: &str) -> Result<Way> {
        let plain = match self {
            Mover::Monster => text.parse::<Movement>()?.to_string(),
            Mover::Person => text.parse::<Stroll>()?.to_string(),
        };
        Ok(self.take_apart(&plain))
    }

    /// A new way of this `gait`.
    pub fn fresh(self, gait: &Gait) -> Way {
        self.take_apart(gait.example)
    }

    /// The way in `text`, which is spelt as the game writes it.
    fn take_apart(self, text: &str) -> Way {
        let (terms, factors) = (outermost(text, " + "), outermost(text, " * "));
        let (name, parts) = match text.strip_suffix(')').and_then(|it| it.split_once('(')) {
            _ if terms.len() > 1 => ("+", terms),
            _ if factors.len() > 1 => ("*", vec![factors[0], &text[factors[0].len() + " * ".len()..]]),
            Some(("", within)) => return self.take_apart(within),
            Some((name, within)) => (name, outermost(within, ", ")),
            None => (text, Vec::new()),
        };
        let argument = |part: &&str| match part.parse() {
            Ok(number) => Argument::Number(number),
            Err(_) if name == PATROL.name => Argument::Side((*part).to_owned()),
            Err(_) => Argument::Way(self.take_apart(part)),
        };
        let spot = |pair: &[&str]| Some([pair[0].parse().ok()?, pair.get(1)?.parse().ok()?]);
        let arguments = match name == ROUTE.name {
            true => vec![Argument::Route(parts.chunks(2).filter_map(spot).collect())],
            false => parts.iter().map(argument).collect(),
        };
        Way { gait: self.gaits().iter().find(|gait| gait.name == name).unwrap_or(&self.gaits()[0]), arguments }
    }
}

/// A gait with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub gait: &'static Gait,
    pub arguments: Vec<Argument>,
}

/// One of those.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(f64),
    Side(String),
    Way(Way),
    Route(Vec<Spot>),
}

impl Way {
    /// Its text. A route stands still until it has a point.
    pub fn text(&self) -> String {
        let spelt = |argument: &Argument| match argument {
            Argument::Number(number) => number.to_string(),
            Argument::Side(side) => side.clone(),
            Argument::Way(way) if matches!(way.gait.name, "+" | "*") && self.gait.name == "*" => {
                format!("({})", way.text())
            }
            Argument::Way(way) => way.text(),
            Argument::Route(spots) => Vec::from_iter(spots.as_flattened().iter().map(f64::to_string)).join(", "),
        };
        let parts = Vec::from_iter(self.arguments.iter().map(spelt));
        match self.gait.name {
            name if parts.is_empty() => name.to_owned(),
            _ if parts[0].is_empty() => STILL.name.to_owned(),
            sign @ ("+" | "*") => parts.join(&format!(" {sign} ")),
            name => format!("{name}({})", parts.join(", ")),
        }
    }
}

/// The pieces of `text` between each `separator` that is not in brackets.
fn outermost<'t>(text: &'t str, separator: &str) -> Vec<&'t str> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, letter) in text.char_indices() {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        if depth == 0 && at >= start && text[at..].starts_with(separator) {
            pieces.push(&text[start..at]);
            start = at + separator.len();
        }
    }
    pieces.push(&text[start..]);
    pieces
}
