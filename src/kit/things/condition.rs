//! What a thing waits for, and the flag that it sets.

use super::Spawner;
use crate::content::{NameKind, Names};
use crate::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, str::FromStr};

/// Terms that must all hold, with commas between them. With none it always holds.
///
/// | term | holds when |
/// |---|---|
/// | `lever` | the flag `lever` is set |
/// | `not lever`, `!lever` | it is not |
/// | `has bow`, `has 3 gem` | the player holds that |
/// | `cleared` | the screen has no monster left |
///
/// ```
/// # use adventure::{kit::Condition, prelude::*};
/// let condition: Condition = "not alarm, cleared".parse()?;
/// assert!(condition.holds(Game::new().world()));
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition(Vec<Term>);

#[derive(Clone, Debug, PartialEq)]
enum Term {
    Flag(String, bool),
    Has(String, u32),
    Cleared,
}

impl Condition {
    /// Whether it has no terms.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether every term holds.
    pub fn holds(&self, world: &World) -> bool {
        self.holds_with(world, || !Spawner::any_has_more(world))
    }

    /// The same, where `nothing_to_come` says whether a screen with no monster will stay so.
    pub(super) fn holds_with(&self, world: &World, nothing_to_come: impl Fn() -> bool) -> bool {
        self.0.iter().all(|term| match term {
            Term::Flag(flag, on) => world.flag(flag) == *on,
            Term::Has(item, count) => world.count(item) >= *count,
            Term::Cleared => world.monster_count() == 0 && nothing_to_come(),
        })
    }

    /// What an `update` returns to sleep until this may have changed.
    pub fn watch(&self, cx: &mut Context) -> Wake {
        if !self.is_empty() {
            cx.wake_on_change();
        }
        // Nothing announces that a spawner has been destroyed.
        let spawning = self.needs_clear_screen() && cx.monster_count() == 0 && Spawner::any_has_more(cx);
        if spawning { Wake::After(20) } else { Wake::Never }
    }

    /// A role that needs what this does, for [`Entity::role`] to add to.
    pub fn role(&self) -> Role {
        self.0.iter().fold(Role::new(), |role, term| match term {
            Term::Flag(flag, on) => role.needs_flag(flag, *on),
            Term::Has(item, count) => role.needs_item(item, *count),
            Term::Cleared => role.needs_clear_screen(),
        })
    }

    /// The flags and items that it reads, as those of a field `key`, for [`Entity::names`] to add to.
    pub fn names(&self, key: &str) -> Names {
        self.0.iter().fold(Names::new(), |names, term| match term {
            Term::Flag(flag, _) => names.uses(key, NameKind::Flag, flag),
            Term::Has(item, _) => names.uses(key, NameKind::Item, item),
            Term::Cleared => names,
        })
    }

    /// The flags that must still be set for it, and the items that must still be got.
    pub(super) fn lacking(&self, world: &World) -> Vec<(NameKind, &str)> {
        let lacking = self.0.iter().filter_map(|term| match term {
            Term::Flag(flag, true) if !world.flag(flag) => Some((NameKind::Flag, flag.as_str())),
            Term::Has(item, count) if world.count(item) < *count => Some((NameKind::Item, item.as_str())),
            _ => None,
        });
        lacking.collect()
    }

    /// Whether one of its terms is `cleared`.
    pub(super) fn needs_clear_screen(&self) -> bool {
        self.0.contains(&Term::Cleared)
    }
}

impl Term {
    fn parse(text: &str) -> Result<Term> {
        let wrong = |why: &str| Err(Error::new(format!("{text:?} is not a condition: {why}")));
        let spaced = text.strip_prefix('!').map_or_else(|| text.to_owned(), |rest| format!("not {rest}"));
        let words: Vec<&str> = spaced.split_whitespace().collect();
        let is = |word: &str, keyword: &str| word.eq_ignore_ascii_case(keyword);
        let is_keyword = |word: &str| ["not", "has", "cleared"].iter().any(|keyword| is(word, keyword));
        match words[..] {
            [word] if is(word, "cleared") => Ok(Term::Cleared),
            [flag] if !is_keyword(flag) => Ok(Term::Flag(flag.to_owned(), true)),
            [not, flag] if is(not, "not") && !is_keyword(flag) => Ok(Term::Flag(flag.to_owned(), false)),
            [not, ..] if is(not, "not") => wrong("\"not\" goes before one flag, as in \"not alarm\""),
            [has, item] if is(has, "has") => Ok(Term::Has(item.to_owned(), 1)),
            [has, count, item] if is(has, "has") => match count.parse() {
                Ok(count) => Ok(Term::Has(item.to_owned(), count)),
                Err(_) => wrong("the count goes first, as in \"has 3 gem\""),
            },
            _ => wrong("write FLAG, not FLAG, has ITEM or cleared, with commas between them; a name is one word"),
        }
    }
}

impl FromStr for Condition {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let terms = text.split(',').map(str::trim).filter(|term| !term.is_empty());
        terms.map(Term::parse).collect::<Result<_>>().map(Condition)
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, term) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { ", " })?;
            match term {
                Term::Flag(flag, true) => f.write_str(flag)?,
                Term::Flag(flag, false) => write!(f, "not {flag}")?,
                Term::Has(item, 1) => write!(f, "has {item}")?,
                Term::Has(item, count) => write!(f, "has {count} {item}")?,
                Term::Cleared => f.write_str("cleared")?,
            }
        }
        Ok(())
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
pub(super) struct TextOrList(pub &'static str);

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

/// Sets the flag that a thing's `sets` names, if it names one.
pub(in crate::kit) fn raise(cx: &mut Context, sets: &str) {
    if !sets.is_empty() {
        cx.set_flag(sets, true);
    }
}

/// `role`, which also sets the flag that `sets` names, if it names one.
pub(in crate::kit) fn raising(role: Role, sets: &str) -> Role {
    if sets.is_empty() { role } else { role.sets_flag(sets, true) }
}
