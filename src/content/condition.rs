//! What a thing waits for, as people type it.

use super::{NameKind, Named, Names, Role};
use crate::base::{Error, Result};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, str::FromStr};

/// How deep brackets and `not`s may lie within each other.
const DEEPEST: usize = 16;

/// Terms that must all hold, with commas between them. With none it always holds.
///
/// | term | holds when |
/// |---|---|
/// | `lever` | the flag `lever` is set |
/// | `has bow`, `has 3 gem` | the player holds that |
/// | `cleared` | the screen has no monster left |
/// | `not TERM`, `!TERM` | that does not |
/// | `TERM and TERM` | both do |
/// | `TERM or TERM` | either does; `and` binds more tightly, and a comma less |
/// | `(TERMS)` | those do |
///
/// ```
/// # use adventure::{kit::Condition, prelude::*};
/// let condition: Condition = "not (alarm or has 3 gem), cleared".parse()?;
/// assert!(condition.holds(Game::new().world()));
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition(pub(crate) Vec<Term>);

/// One of those. A `not` has been taken inward, to the truth value of each plain term.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Term {
    Flag(String, bool),
    Has(String, u32, bool),
    Cleared(bool),
    /// With none it never holds.
    OneOf(Vec<Condition>),
}

impl Condition {
    /// Whether it has no terms.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A role that needs what this does, for [`Entity::role`](crate::Entity::role) to add to.
    pub fn role(&self) -> Role {
        let mut role = Role::new();
        for term in &self.0 {
            match term {
                Term::Flag(flag, on) => role.needs_flags.push((flag.clone(), *on)),
                Term::Has(item, count, true) => role.needs_items.push((item.clone(), *count)),
                Term::Has(item, count, false) => role.lacks_items.push((item.clone(), *count)),
                Term::Cleared(true) => role.needs_clear_screen = true,
                Term::Cleared(false) => role.needs_monsters = true,
                Term::OneOf(ways) => role.needs_one_of.push(ways.iter().map(Condition::role).collect()),
            }
        }
        role
    }

    /// The flags and items that it reads, as those of a field `key`, for [`Entity::names`](crate::Entity::names) to add to.
    pub fn names(&self, key: &str) -> Names {
        self.0.iter().fold(Names::new(), |names, term| match term {
            Term::Flag(flag, _) => names.uses(key, NameKind::Flag, flag),
            Term::Has(item, ..) => names.uses(key, NameKind::Item, item),
            Term::Cleared(_) => names,
            Term::OneOf(ways) => ways.iter().fold(names, |names, way| names.and(way.names(key))),
        })
    }

    /// The flags and items of `text`, as slices of it, as far as it can be read.
    pub(super) fn words(text: &str) -> Vec<(Named, &str)> {
        let mut reader = Reader { rest: text, open: 0, names: Vec::new() };
        _ = reader.list(0);
        reader.names
    }

    /// The one that holds whenever this does not.
    pub(crate) fn negated(&self) -> Condition {
        let negate = |term: &Term| match term {
            Term::Flag(flag, on) => Condition(vec![Term::Flag(flag.clone(), !on)]),
            Term::Has(item, count, on) => Condition(vec![Term::Has(item.clone(), *count, !on)]),
            Term::Cleared(on) => Condition(vec![Term::Cleared(!on)]),
            Term::OneOf(ways) => Condition(ways.iter().flat_map(|way| way.negated().0).collect()),
        };
        Condition::one_of(self.0.iter().map(negate).collect())
    }

    /// Whether it cannot hold unless the screen is `cleared`.
    pub(crate) fn needs_clear_screen(&self) -> bool {
        self.0.contains(&Term::Cleared(true))
    }

    /// Whether `cleared` comes into it at all.
    pub(crate) fn reads_the_screen(&self) -> bool {
        self.0.iter().any(|term| match term {
            Term::OneOf(ways) => ways.iter().any(Condition::reads_the_screen),
            other => matches!(other, Term::Cleared(_)),
        })
    }

    /// The one that holds if any of `ways` does.
    fn one_of(mut ways: Vec<Condition>) -> Condition {
        if ways.len() == 1 { ways.remove(0) } else { Condition(vec![Term::OneOf(ways)]) }
    }

    /// Writes its terms. `within` an `or` they are joined by `and`, and their own `or`s get brackets.
    fn write(&self, f: &mut fmt::Formatter<'_>, within: bool) -> fmt::Result {
        let not = |on: bool| if on { "" } else { "not " };
        for (index, term) in self.0.iter().enumerate() {
            f.write_str([[", ", " and "][usize::from(within)], ""][usize::from(index == 0)])?;
            match term {
                Term::Flag(flag, on) => write!(f, "{}{flag}", not(*on))?,
                Term::Has(item, 1, on) => write!(f, "{}has {item}", not(*on))?,
                Term::Has(item, count, on) => write!(f, "{}has {count} {item}", not(*on))?,
                Term::Cleared(on) => write!(f, "{}cleared", not(*on))?,
                Term::OneOf(ways) => {
                    f.write_str(if within { "(" } else { "" })?;
                    for (index, way) in ways.iter().enumerate() {
                        f.write_str(if index == 0 { "" } else { " or " })?;
                        way.write(f, true)?;
                    }
                    f.write_str(if within { ")" } else { "" })?;
                }
            }
        }
        Ok(())
    }
}

/// Reads a condition from the left.
struct Reader<'a> {
    rest: &'a str,
    /// How many brackets are open.
    open: usize,
    /// The flags and items so far.
    names: Vec<(Named, &'a str)>,
}

/// What was read, or why it could not be.
type Read = std::result::Result<Condition, &'static str>;

/// What is said where a term should be and is not.
const FORMS: &str = "write FLAG, not FLAG, has ITEM or cleared, with commas or \"or\" between them; a name is one word";

impl<'a> Reader<'a> {
    /// The next word. A bracket that opens within a name, as in `door(2)`, is a part of it.
    fn peek(&self) -> &'a str {
        let (rest, mut own) = (self.rest.trim_start(), 0);
        let ends = |letter: char| {
            own += i32::from(letter == '(') - i32::from(letter == ')');
            letter.is_whitespace() || letter == ',' || own < 0 && self.open > 0
        };
        rest.split(ends).next().unwrap_or("")
    }

    /// Takes that word.
    fn word(&mut self) -> &'a str {
        let word = self.peek();
        self.rest = &self.rest.trim_start()[word.len()..];
        word
    }

    /// Notes that `word` names a `kind`.
    fn name(&mut self, kind: Named, word: &'a str) -> String {
        self.names.push((kind, word));
        word.to_owned()
    }

    /// Skips `keyword` if it comes next, and says whether it did.
    fn skip_word(&mut self, keyword: &str) -> bool {
        let is_next = self.peek().split('(').next().is_some_and(|word| word.eq_ignore_ascii_case(keyword));
        is_next.then(|| self.rest = &self.rest.trim_start()[keyword.len()..]).is_some()
    }

    /// The same for a `sign`.
    fn skip(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    /// Terms with commas between them.
    fn list(&mut self, depth: usize) -> Read {
        let mut terms = Vec::new();
        loop {
            if !self.peek().is_empty() {
                let mut ways = vec![self.both(depth)?];
                while self.skip_word("or") {
                    ways.push(self.both(depth)?);
                }
                terms.extend(Condition::one_of(ways).0);
            }
            if !self.skip(',') {
                return Ok(Condition(terms));
            }
        }
    }

    /// Terms with `and` between them.
    fn both(&mut self, depth: usize) -> Read {
        let mut all = self.term(depth)?;
        while self.skip_word("and") {
            all.0.extend(self.term(depth)?.0);
        }
        Ok(all)
    }

    fn term(&mut self, depth: usize) -> Read {
        let term = if depth > DEEPEST {
            return Err("brackets may be at most 16 deep");
        } else if self.skip('!') || self.skip_word("not") {
            return Ok(self.term(depth + 1)?.negated());
        } else if self.skip('(') {
            self.open += 1;
            let inner = self.list(depth + 1)?;
            self.open -= 1;
            return match (self.skip(')'), inner.is_empty()) {
                (true, false) => Ok(inner),
                (false, _) if self.rest.trim().is_empty() => Err("a closing bracket is missing"),
                _ => Err(FORMS),
            };
        } else if self.skip_word("has") {
            self.amount()?
        } else {
            match self.word() {
                "" => return Err(FORMS),
                word if word.eq_ignore_ascii_case("cleared") => Term::Cleared(true),
                word => Term::Flag(self.name(Named::Flag, word), true),
            }
        };
        Ok(Condition(vec![term]))
    }

    /// What follows a `has`.
    fn amount(&mut self) -> std::result::Result<Term, &'static str> {
        let first = self.word();
        match (first.parse(), self.peek()) {
            _ if first.is_empty() => Err(FORMS),
            (Ok(count), item) if !item.is_empty() => {
                let item = self.word();
                Ok(Term::Has(self.name(Named::Item, item), count, true))
            }
            (_, next) if next.parse::<u32>().is_ok() => Err("the count goes first, as in \"has 3 gem\""),
            _ => Ok(Term::Has(self.name(Named::Item, first), 1, true)),
        }
    }
}

impl FromStr for Condition {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut reader = Reader { rest: text, open: 0, names: Vec::new() };
        let read = reader.list(0).and_then(|all| reader.rest.trim().is_empty().then_some(all).ok_or(FORMS));
        let is_stray = text.contains(char::is_whitespace) && text.matches(')').count() > text.matches('(').count();
        let read = read.and_then(|all| match all.0.iter().any(|term| matches!(term, Term::OneOf(_))) && is_stray {
            true => Err("an opening bracket is missing"),
            false => Ok(all),
        });
        read.map_err(|why| Error::new(format!("{:?} is not a condition: {why}", text.trim())))
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, false)
    }
}

impl Serialize for Condition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Condition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextOrList(","))?.parse().map_err(de::Error::custom)
    }
}

/// Reads a text, or a list of texts which it joins with its separator.
pub(crate) struct TextOrList(pub &'static str);

impl<'de> de::Visitor<'de> for TextOrList {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a text or a list of texts")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<String, A::Error> {
        let parts = std::iter::from_fn(|| list.next_element::<String>().transpose());
        Ok(parts.collect::<Result<Vec<_>, _>>()?.join(self.0))
    }
}
