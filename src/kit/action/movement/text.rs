//! A movement as people type it, and as it is saved.

use super::{Memory, Movement, Plan};
use crate::prelude::*;
use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

/// How deep movements may lie within each other.
const DEEPEST: usize = 32;
/// The most letters in a movement that is typed. One that is built in code may have more.
const LONGEST: usize = 4096;

/// Each name, and how it is used.
const USAGE: [(&str, &str); 12] = [
    ("still", "still"),
    ("chase", "chase"),
    ("flee", "flee"),
    ("wander", "wander"),
    ("charge", "charge"),
    ("patrol", "patrol(east)"),
    ("route", "route(2, 3, 8, 3), with a column and a row for each point"),
    ("keep_distance", "keep_distance(64)"),
    ("orbit", "orbit(48)"),
    ("if_near", "if_near(80, chase, wander)"),
    ("if_seen", "if_seen(chase, wander)"),
    ("in_turns", "in_turns(chase, 60, still, 30), with whole ticks after each movement"),
];

/// What can stand between brackets.
enum Term {
    Number(f32),
    Side(Direction),
    Movement(Movement),
}

/// Reads the terms of a text in lower case, from the left.
struct Reader<'a> {
    rest: &'a str,
}

impl Reader<'_> {
    /// Skips `sign` if it comes next, and says whether it did.
    fn skip(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn expected(&self, what: &str) -> String {
        match self.rest.trim().chars().take(20).collect::<String>() {
            rest if rest.is_empty() => format!("{what} is missing at the end"),
            rest => format!("{what} is missing before {rest:?}"),
        }
    }

    fn sum(&mut self, depth: usize) -> Result<Term, String> {
        let mut sum = self.product(depth)?;
        while self.skip('+') {
            sum = match (sum, self.product(depth)?) {
                (Term::Movement(a), Term::Movement(b)) => Term::Movement(a.plus(b)),
                _ => return Err("+ needs a movement on each side, as in chase + wander".to_owned()),
            };
        }
        Ok(sum)
    }

    fn product(&mut self, depth: usize) -> Result<Term, String> {
        let mut product = self.term(depth)?;
        while self.skip('*') {
            product = match (product, self.term(depth)?) {
                (Term::Number(factor), Term::Movement(movement)) | (Term::Movement(movement), Term::Number(factor)) => {
                    Term::Movement(movement.times(factor))
                }
                _ => return Err("* needs a number and a movement, as in 0.5 * chase".to_owned()),
            };
        }
        Ok(product)
    }

    fn term(&mut self, depth: usize) -> Result<Term, String> {
        if depth > DEEPEST {
            return Err(format!("brackets may be at most {DEEPEST} deep"));
        }
        if self.skip('(') {
            let inner = self.sum(depth + 1)?;
            return if self.skip(')') { Ok(inner) } else { Err(self.expected("a closing bracket")) };
        }
        let rest = self.rest.trim_start();
        let (word, rest) = rest.split_at(rest.find(['(', ')', ',', '+', '*']).unwrap_or(rest.len()));
        if word.is_empty() {
            return Err(self.expected("a movement"));
        }
        self.rest = rest;
        if let Some(number) = word.trim().parse().ok().filter(|number: &f32| number.is_finite()) {
            return Ok(Term::Number(number));
        }
        let name = word.trim().replace([' ', '-'], "_");
        if let Some(side) = Direction::all().find(|side| side.name() == name) {
            return Ok(Term::Side(side));
        }
        let Some(&(_, usage)) = USAGE.iter().find(|(known, _)| *known == name) else {
            let typed: String = word.trim().chars().take(40).collect();
            let error = Error::new(format!("no movement is called {typed:?}"));
            return Err(error.with_suggestion(&name, USAGE.map(|(known, _)| known)).to_string());
        };
        let terms = self.brackets(depth)?;
        build(&name, &terms).map(Term::Movement).ok_or_else(|| format!("{name} is written as {usage}"))
    }

    /// What stands in brackets after a name, if anything does.
    fn brackets(&mut self, depth: usize) -> Result<Vec<Term>, String> {
        let mut terms = Vec::new();
        if self.skip('(') {
            while !self.skip(')') {
                terms.push(self.sum(depth + 1)?);
                if !self.skip(',') && !self.rest.trim_start().starts_with(')') {
                    return Err(self.expected("a comma or a closing bracket"));
                }
            }
        }
        Ok(terms)
    }
}

/// The movement called `name`, if `terms` are what it takes.
fn build(name: &str, terms: &[Term]) -> Option<Movement> {
    use Term::{Movement as Part, Number, Side};
    Some(match (name, terms) {
        ("still", []) => Movement::still(),
        ("chase", []) => Movement::chase(),
        ("flee", []) => Movement::flee(),
        ("wander", []) => Movement::wander(),
        ("charge", []) => Movement::charge(),
        ("patrol", []) => Movement::patrol(Direction::East),
        ("patrol", &[Side(first)]) => Movement::patrol(first),
        ("keep_distance", []) => Movement::keep_distance(64.0),
        ("keep_distance", &[Number(distance @ 0.0..)]) => Movement::keep_distance(distance),
        ("orbit", []) => Movement::orbit(48.0),
        ("orbit", &[Number(distance @ 0.0..)]) => Movement::orbit(distance),
        ("if_near", [Number(distance @ 0.0..), Part(near), Part(far)]) => {
            Movement::if_near(*distance, near.clone(), far.clone())
        }
        ("if_seen", [Part(seen), Part(hidden)]) => Movement::if_seen(seen.clone(), hidden.clone()),
        ("route", [_, ..]) => {
            let tile = |pair: &[Term]| if let &[Number(x), Number(y)] = pair { Some(Vec2::new(x, y)) } else { None };
            Movement::route(&terms.chunks(2).map(tile).collect::<Option<Vec<_>>>()?)
        }
        ("in_turns", [_, ..]) => {
            let turn = |pair: &[Term]| match pair {
                [Part(movement), Number(ticks @ 1.0..)] if ticks.fract() == 0.0 => {
                    Some((movement.clone(), *ticks as u64))
                }
                _ => None,
            };
            Movement::in_turns(terms.chunks(2).map(turn).collect::<Option<Vec<_>>>()?)
        }
        _ => return None,
    })
}

/// The movement that somebody has typed, or what is wrong with it.
fn read_typed(text: &str) -> Result<Movement, String> {
    if text.len() > LONGEST {
        return Err(format!("a movement may have at most {LONGEST} letters"));
    }
    read(text)
}

/// The movement that `text` describes, or what is wrong with it.
fn read(text: &str) -> Result<Movement, String> {
    let mut reader = Reader { rest: &text.to_lowercase() };
    match reader.sum(0)? {
        _ if !reader.rest.trim().is_empty() => Err(reader.expected("a + between movements")),
        Term::Movement(movement) => Ok(movement),
        _ => Err(format!("{:?} is not a movement, such as chase or patrol(east)", text.trim())),
    }
}

impl FromStr for Movement {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_typed(text).map_err(Error::new)
    }
}

impl fmt::Display for Movement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shared.plan.fmt(f)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = || self.parts().iter().map(Plan::to_string).collect::<Vec<_>>();
        match self {
            Plan::Still => f.write_str("still"),
            Plan::Chase => f.write_str("chase"),
            Plan::Flee => f.write_str("flee"),
            Plan::Wander => f.write_str("wander"),
            Plan::Charge => f.write_str("charge"),
            Plan::Patrol(first) => write!(f, "patrol({})", first.name()),
            Plan::KeepDistance(distance) => write!(f, "keep_distance({distance})"),
            Plan::Orbit(distance) => write!(f, "orbit({distance})"),
            Plan::Times(factor, plan) if matches!(**plan, Plan::Sum(_)) => write!(f, "{factor} * ({plan})"),
            Plan::Times(factor, plan) => write!(f, "{factor} * {plan}"),
            Plan::Sum(_) => f.write_str(&parts().join(" + ")),
            Plan::IfNear(distance, _) => write!(f, "if_near({distance}, {})", parts().join(", ")),
            Plan::IfSeen(_) => write!(f, "if_seen({})", parts().join(", ")),
            Plan::Route(tiles) => {
                let tiles: Vec<_> = tiles.iter().map(|tile| format!("{}, {}", tile.x, tile.y)).collect();
                write!(f, "route({})", tiles.join(", "))
            }
            Plan::InTurns(plans, ticks) => {
                let turns: Vec<_> = plans.iter().zip(ticks).map(|(plan, ticks)| format!("{plan}, {ticks}")).collect();
                write!(f, "in_turns({})", turns.join(", "))
            }
        }
    }
}

/// How a movement is saved if it has something to remember, or is too long to type. Otherwise it is only its text.
#[derive(Serialize, Deserialize)]
struct UnderWay<'a> {
    plan: Cow<'a, str>,
    memory: Cow<'a, [Memory]>,
}

/// How deep the brackets of `text` go.
fn depth(text: &str) -> usize {
    let depths = text.bytes().scan(0, |depth, sign| {
        *depth = *depth + usize::from(sign == b'(') - usize::from(sign == b')');
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

impl Serialize for Movement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let plan = self.shared.text.get_or_init(|| self.to_string());
        if depth(plan) > DEEPEST {
            // Or else the save would be written, and never open.
            Err(ser::Error::custom(format!("a movement cannot be saved with brackets over {DEEPEST} deep")))
        } else if self.memory.is_empty() && plan.len() <= LONGEST {
            serializer.serialize_str(plan)
        } else {
            UnderWay { plan: plan.into(), memory: (&*self.memory).into() }.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Movement {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherForm)
    }
}

/// Accepts a movement's text, or one that is under way.
struct EitherForm;

impl<'de> de::Visitor<'de> for EitherForm {
    type Value = Movement;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a movement such as \"chase\" or \"if_near(80, flee, wander)\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Movement, E> {
        read_typed(text).map_err(E::custom)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Movement, A::Error> {
        let UnderWay { plan, memory } = UnderWay::deserialize(MapAccessDeserializer::new(map))?;
        Ok(Movement { memory: memory.into(), ..read(&plan).map_err(de::Error::custom)? })
    }
}
