//! All the items of a game, and how they read in a sentence.

use super::{Attack, Grant, Item, Trigger, Tuning};
use std::collections::BTreeMap;

/// The rows of items, in the order in which they were first defined.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Items {
    rows: Vec<(String, Item)>,
    index: BTreeMap<String, usize>,
    attacks: Vec<Attack>,
    grants: Vec<Grant>,
    has_refills: bool,
}

impl Items {
    /// These, with `rows` added or put in place of their namesakes.
    pub fn with(mut self, rows: impl IntoIterator<Item = (String, Item)>) -> Items {
        for (name, item) in rows {
            match self.index.get(&name) {
                Some(&index) => self.rows[index].1 = item,
                None => {
                    self.index.insert(name.clone(), self.rows.len());
                    self.rows.push((name, item));
                }
            }
        }
        self.has_refills = self.rows.iter().any(|(_, item)| item.refill > 0);
        self.attacks = self.rows().filter_map(|(name, item)| Attack::of(name, item)).collect();
        self
    }

    /// These, with the abilities that they grant. `usual` gives the registered name and the numbers of one.
    pub fn with_grants(mut self, usual: &dyn Fn(&str) -> Option<(String, Tuning)>) -> Items {
        (self.grants, self.attacks) = (Vec::new(), Vec::new());
        for (name, item) in &self.rows {
            let grant =
                |(ability, tuning): (_, Tuning)| Grant { item: name.clone(), ability, tuning: tuning.under(item) };
            let grants = Vec::from_iter(item.grants.iter().filter_map(|ability| usual(ability)).map(grant));
            let in_hand = grants.iter().find(|grant| grant.tuning.trigger == Trigger::InHand);
            self.attacks.extend(Attack::of(name, item).or_else(|| Some(Attack::granted(in_hand?, item))));
            self.grants.extend(grants);
        }
        self
    }

    /// Whether any comes back by itself.
    pub fn has_refills(&self) -> bool {
        self.has_refills
    }

    /// Each ability that an item grants.
    pub fn grants(&self) -> &[Grant] {
        &self.grants
    }

    /// The items of which any meets the `needs` of a ground: that one itself, and those that grant it.
    pub fn meeting<'a>(&'a self, needs: &'a str) -> impl Iterator<Item = &'a str> {
        let granting = self.grants.iter().filter(move |grant| grant.ability.eq_ignore_ascii_case(needs));
        granting.map(|grant| grant.item.as_str()).chain([needs])
    }

    /// The row called `name`.
    pub fn get(&self, name: &str) -> Option<&Item> {
        self.index.get(name).map(|&index| &self.rows[index].1)
    }

    /// Each row and its name.
    pub fn rows(&self) -> impl Iterator<Item = (&str, &Item)> {
        self.rows.iter().map(|(name, item)| (name.as_str(), item))
    }

    /// What each weapon does.
    pub fn attacks(&self) -> &[Attack] {
        &self.attacks
    }

    /// What the item called `name` does, if it is a weapon.
    pub fn attack(&self, name: &str) -> Option<&Attack> {
        self.attacks.iter().find(|attack| attack.item == name)
    }

    /// The tag that a file means by `typed`: a weapon's tag or name in any letter case, or else just that.
    pub fn tag<'a>(&'a self, typed: &'a str) -> &'a str {
        let find =
            |name: fn(&Attack) -> &str| self.attacks.iter().find(|it| name(it).eq_ignore_ascii_case(typed.trim()));
        find(|attack| &attack.tag).or_else(|| find(|attack| &attack.item)).map_or(typed, |attack| &attack.tag)
    }

    /// The sprite of the item called `name`.
    pub fn sprite<'a>(&'a self, name: &'a str) -> &'a str {
        self.get(name).map(|item| &*item.sprite).filter(|sprite| !sprite.is_empty()).unwrap_or(name)
    }

    /// What one of the item is called: `boss key`.
    pub fn singular(&self, name: &str) -> String {
        self.get(name).map(|item| item.name.clone()).filter(|it| !it.is_empty()).unwrap_or(name.replace('_', " "))
    }

    /// What several are called: `rubies`.
    pub fn plural(&self, name: &str) -> String {
        let given = self.get(name).map(|item| item.plural.clone()).filter(|plural| !plural.is_empty());
        given.unwrap_or_else(|| regular_plural(&self.singular(name)))
    }

    /// How an amount reads in a sentence: `a boss key`, `an arrow`, `boots`, `5 bombs`.
    pub fn describe(&self, name: &str, count: u32) -> String {
        let (singular, plural) = (self.singular(name), self.plural(name));
        let article = match self.get(name).and_then(|item| item.article.as_deref()) {
            _ if count != 1 => return format!("{count} {plural}"),
            Some(article) => article,
            None if singular == plural && singular.ends_with('s') => "",
            None if singular.to_lowercase().starts_with(VOWELS) => "an",
            None => "a",
        };
        format!("{article} {singular}").trim_start().to_owned()
    }
}

/// The letters that take `an`.
const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];

/// The English plural of `noun`, which may be one already.
fn regular_plural(noun: &str) -> String {
    if let Some((head, rest)) = noun.split_once(" of ") {
        return format!("{} of {rest}", regular_plural(head));
    }
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| noun.ends_with(ending));
    match noun.strip_suffix('y') {
        Some(stem) if !stem.ends_with(VOWELS) => format!("{stem}ies"),
        _ if ends_in(&["ss", "us", "is", "as", "lens", "x", "z", "ch", "sh"]) => format!("{noun}es"),
        _ if noun.ends_with('s') => noun.to_owned(),
        _ => format!("{noun}s"),
    }
}
