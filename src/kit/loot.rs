//! What a monster or a pot leaves on the floor.

use super::built_in::special_drop;
use crate::content::{Loot, LootEntry};
use crate::prelude::*;
use crate::sim::Behavior;

/// The most entries that one drop looks into, tables within tables included.
const MOST_STEPS: u32 = 2000;
/// How deep tables may lie within each other.
const DEEPEST: usize = 16;
/// The most things that one drop from a table leaves.
const MOST_LEFT: usize = 200;
/// With this many monsters about, a table leaves no more of them. One that drops its own kind would explode in number.
const MOST_MONSTERS: usize = 1000;
/// How far apart the things of one drop lie, in base pixels.
const SPREAD: f32 = 9.0;

/// What `count` of `name` are on the floor: a row of `[types]`, or else an item. Unless it `lasts`, a pickup fades.
///
/// Of a loot table, it is what that is sure to leave.
pub(crate) fn loot(world: &World, name: &str, count: u32, lasts: bool, by_monster: bool) -> Vec<Behavior> {
    let sure = Loot::chances(world, name, count).into_iter().filter(|(.., is_sure)| *is_sure);
    sure.flat_map(|(name, count, _)| things(world, &name, count, lasts, by_monster)).collect()
}

/// The same for a `name` that is not taken for a table.
fn things(world: &World, name: &str, count: u32, lasts: bool, by_monster: bool) -> Vec<Behavior> {
    Pickup::defined_drop(world, name, count, lasts).unwrap_or_else(|| {
        let plain = || Pickup { fades: !lasts, ..Pickup::item(name, count) }.into();
        vec![Behavior::Entity(special_drop(name, count, lasts, by_monster).unwrap_or_else(plain))]
    })
}

/// Leaves `count` of `name` at `at`, as the body whose hook this is.
pub(super) fn leave(cx: &mut Context, name: &str, count: u32, lasts: bool, at: Vec2) {
    let by_monster = cx.me().kind() == Kind::Monster;
    if cx.catalog.row::<Loot>(name).is_none() {
        for behavior in things(cx, name, count, lasts, by_monster) {
            let id = cx.spawn_behavior(behavior, at);
            cx.inherit_scripts(id, name);
        }
        return;
    }
    if let Some(fault) = Loot::fault_among(cx, name) {
        return cx.warn(&fault);
    }
    let mut roll = Roll { cx, steps: MOST_STEPS, found: Vec::new() };
    roll.add(name, count);
    let all = roll.found.into_iter().flat_map(|(name, count)| {
        things(cx, name, count, lasts, by_monster).into_iter().map(move |thing| (name.to_owned(), thing))
    });
    let all = Vec::from_iter(all.take(MOST_LEFT));
    let (turn, out) = (std::f32::consts::TAU / all.len() as f32, if all.len() > 1 { SPREAD * cx.scale() } else { 0.0 });
    for (index, (name, behavior)) in all.into_iter().enumerate() {
        let spot = at + Vec2::from_angle(turn * index as f32) * out;
        let is_open = cx.line_of_sight(at, spot) && super::things::drops::on_the_floor(cx, spot) == spot;
        if behavior.kind() != Kind::Monster || cx.monster_count() < MOST_MONSTERS {
            let id = cx.spawn_behavior(behavior, if is_open { spot } else { at });
            cx.inherit_scripts(id, &name);
        }
    }
}

/// Leaves `count` of `name` on the floor nearest to `at`: an item, a row of `[types]`, or what a loot table gives.
pub fn drop_loot(cx: &mut Context, name: &str, count: u32, at: Vec2) {
    if !name.is_empty() && count > 0 {
        leave(cx, name, count, true, super::things::drops::on_the_floor(cx, at));
    }
}

/// One use of a table that has no circle.
struct Roll<'a> {
    cx: &'a Context,
    /// How many more entries it may look into.
    steps: u32,
    found: Vec<(&'a str, u32)>,
}

impl<'a> Roll<'a> {
    /// Adds `count` of `name`, or what so many uses of that table give.
    fn add(&mut self, name: &'a str, count: u32) {
        let cx = self.cx;
        let Some(table) = cx.catalog.row::<Loot>(name) else {
            match self.found.iter_mut().find(|(known, _)| *known == name) {
                Some((_, sum)) => *sum = sum.saturating_add(count),
                None => self.found.extend((!name.is_empty() && count > 0).then_some((name, count))),
            }
            return;
        };
        let open = |entries: &'a [LootEntry]| Vec::from_iter(entries.iter().filter(|entry| entry.when.holds(cx)));
        let (always, one_of) = (open(&table.always), open(&table.one_of));
        let total: u32 = one_of.iter().map(|entry| entry.weight).sum();
        let pick = || {
            let mut left = cx.random(0..=total.checked_sub(1)?);
            one_of.iter().copied().find(|entry| left.checked_sub(entry.weight).map(|rest| left = rest).is_none())
        };
        for _ in 0..count.min(self.steps) {
            for entry in always.iter().copied().chain((0..table.picks).filter_map(|_| pick())) {
                let Some(steps) = self.steps.checked_sub(1) else { return };
                self.steps = steps;
                let (least, most) = (entry.count, entry.max_count);
                self.add(&entry.drop, if most > least { cx.random(least..=most) } else { least });
            }
        }
    }
}

impl Loot {
    /// What `count` of `name` may come to, with no table among it: each name, how many, and whether for certain.
    pub(crate) fn chances(world: &World, name: &str, count: u32) -> Vec<(String, u32, bool)> {
        let mut found = Vec::new();
        let mut waiting = Vec::from_iter(Loot::fault_among(world, name).is_none().then_some((name, count, true)));
        while let Some((name, count, is_sure)) = waiting.pop() {
            let Some(table) = world.catalog.row::<Loot>(name) else {
                found.push((name.to_owned(), count, is_sure));
                continue;
            };
            let picked = Vec::from_iter(table.one_of.iter().filter(|entry| entry.weight > 0));
            let always = table.always.iter().map(|entry| (entry, 1, true));
            for (entry, times, is_due) in always.chain(picked.iter().map(|&it| (it, table.picks, picked.len() == 1))) {
                let (times, is_sure) = (count.saturating_mul(times), is_sure && is_due && entry.when.is_empty());
                let least = if is_sure { entry.count } else { 0 };
                let amounts = [(least, true), (entry.max_count.max(entry.count) - least, false)];
                for (amount, is_sure) in
                    amounts.into_iter().filter(|it| it.0 > 0 && times > 0 && !entry.drop.is_empty())
                {
                    // What is not sure is named once, however many ways lead to it.
                    let is_known = !is_sure && waiting.iter().any(|it| (it.0, it.2) == (&entry.drop, false));
                    waiting.extend((!is_known).then_some((&*entry.drop, times.saturating_mul(amount), is_sure)));
                }
            }
        }
        found
    }

    /// Why the table called `name` cannot be used among the others of `world`, if it is one and cannot.
    pub(crate) fn fault_among(world: &World, name: &str) -> Option<String> {
        let mut steps = MOST_STEPS;
        Loot::explore(world, name, &mut Vec::new(), &mut steps).map(|why| format!("the loot table {name:?} {why}"))
    }

    /// The same for a table that lies within those of `path`, looking into no more entries than it has `steps`.
    fn explore<'a>(world: &'a World, name: &str, path: &mut Vec<&'a Loot>, steps: &mut u32) -> Option<String> {
        let table = world.catalog.row::<Loot>(name)?;
        if path.iter().any(|&outer| std::ptr::eq(outer, table)) {
            return Some(format!(
                "leads round in a circle, back to {name:?}; take that entry out, or rename the table"
            ));
        } else if path.len() == DEEPEST {
            return Some(format!("has tables within tables more than {DEEPEST} deep"));
        }
        path.push(table);
        let fault = table.entries().find_map(|(_, entry)| match steps.checked_sub(1) {
            None => Some(format!("has more than {MOST_STEPS} entries, with those of the tables within it")),
            Some(left) => {
                *steps = left;
                Loot::explore(world, &entry.drop, path, steps)
            }
        });
        path.pop();
        fault
    }
}
