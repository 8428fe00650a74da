//! Which screens and things of a world are the same after it has been edited.

use super::{MapObject, ScreenPlan};
use crate::base::{CompactCollect, CompactSort, Value, Vec2, loose_name};
use std::collections::BTreeMap;

/// Things that are alike pair up with the nearest, unless there are more pairs than this to compare.
const MOST_COMPARED: usize = 1 << 14;

/// The index of a screen, and that of an object on it.
pub(crate) type ObjectIndex = (usize, usize);

/// For each of the `new` screens, the index of the one among the `old` that it was.
pub(crate) fn match_screens(old: &[&ScreenPlan], new: &[ScreenPlan]) -> Vec<Option<usize>> {
    let mut twins = vec![None; new.len()];
    let mut free: BTreeMap<&str, usize> =
        old.iter().enumerate().map(|(index, it)| (&*it.name, index)).compact_collect();
    // A former name comes first, since a new screen may have been given that name.
    for (twin, screen) in twins.iter_mut().zip(new) {
        if !screen.was.is_empty() && old.iter().all(|old| old.name != screen.name) {
            let (taken, gone): (Vec<_>, Vec<_>) =
                screen.was.iter().partition(|&name| new.iter().any(|it| it.name == *name));
            *twin = gone.into_iter().chain(taken).find_map(|name| free.remove(&**name));
        }
    }
    for (twin, screen) in twins.iter_mut().zip(new) {
        *twin = twin.or_else(|| free.remove(&*screen.name));
    }
    let mut free: BTreeMap<String, usize> =
        free.into_iter().map(|(name, index)| (loose_name(name), index)).compact_collect();
    for (twin, screen) in twins.iter_mut().zip(new) {
        *twin =
            twin.or_else(|| [&screen.name].into_iter().chain(&screen.was).find_map(|it| free.remove(&loose_name(it))));
    }
    // A screen that was renamed with no word is known by its looks, if no other has them.
    let unmatched: Vec<usize> = (0..new.len()).filter(|&index| twins[index].is_none()).collect();
    if free.len() * unmatched.len() <= MOST_COMPARED {
        let pairs = free.values().flat_map(|&was| unmatched.iter().map(move |&is| (was, is)));
        let alike: Vec<_> = pairs.filter(|&(was, is)| look_alike(old[was], &new[is])).collect();
        for &(was, is) in &alike {
            if alike.iter().filter(|other| other.0 == was || other.1 == is).count() == 1 {
                twins[is] = Some(was);
            }
        }
    }
    twins
}

/// Whether two screens have the same walls, and the same types of thing in the same places.
fn look_alike(one: &ScreenPlan, other: &ScreenPlan) -> bool {
    let same = |(one, other): (&MapObject, &MapObject)| one.class == other.class && one.position == other.position;
    (one.size, &one.walls, one.objects.len()) == (other.size, &other.walls, other.objects.len())
        && one.objects.iter().zip(&other.objects).all(same)
}

/// Whether most of the `old` screens are among the `new`, with the same walls or most of the same things.
pub(crate) fn has_same_screens(old: &[&ScreenPlan], new: &[ScreenPlan]) -> bool {
    let is_same = |old: &ScreenPlan, new: &ScreenPlan| {
        let kept = || old.objects.iter().take(100).filter(|object| new.objects.contains(object)).count();
        (old.size, &old.walls) == (new.size, &new.walls) || 2 * kept() > old.objects.len().min(100)
    };
    let twins = match_screens(old, new).into_iter().zip(new);
    2 * twins.filter(|(twin, new)| twin.is_some_and(|twin| is_same(old[twin], new))).count() > old.len()
}

/// What two things can have in common.
#[derive(Clone, Copy, PartialEq)]
enum Trait {
    Name,
    Screen,
    Type,
    At,
    /// All other keys, the name included.
    Keys,
}

/// What makes two things the same one, from the surest to the least sure.
const RULES: [&[Trait]; 8] = {
    use Trait::*;
    [
        &[Screen, Type, At, Keys],
        &[Name, Screen, Type, At],
        &[Name, Screen],
        &[Name],
        &[Screen, Type, At],
        &[Screen, Type, Keys],
        &[Type, At, Keys],
        &[Type, Keys],
    ]
};

/// An object, in the terms by which it is matched.
struct Candidate<'a> {
    index: ObjectIndex,
    name: &'a str,
    /// The index of its screen among the new ones.
    screen: Option<usize>,
    class: String,
    /// In tiles.
    at: Vec2,
    keys: String,
}

/// The traits of a candidate that a rule looks at.
type Key<'a> = (Option<&'a str>, Option<usize>, Option<&'a str>, Option<[u32; 2]>, Option<&'a str>);

impl Candidate<'_> {
    /// What `rule` sees of it, unless it lacks one of those traits.
    fn key(&self, rule: &[Trait]) -> Option<Key<'_>> {
        let has = |one: Trait| rule.contains(&one);
        if has(Trait::Name) && self.name.is_empty() {
            return None;
        }
        Some((
            has(Trait::Name).then_some(self.name),
            if has(Trait::Screen) { Some(self.screen?) } else { None },
            has(Trait::Type).then_some(&self.class),
            has(Trait::At).then(|| [self.at.x, self.at.y].map(f32::to_bits)),
            has(Trait::Keys).then_some(&self.keys),
        ))
    }
}

/// `fields` as a text that is the same however they are ordered and spelt.
fn spell_keys(fields: &[(String, Value)]) -> String {
    fn spell(value: &Value) -> String {
        match value {
            Value::List(items) => format!("{:?}", Vec::from_iter(items.iter().map(spell))),
            Value::Table(fields) => spell_keys(fields),
            other => other.as_number().map_or_else(|| format!("{other:?}"), |number| number.to_string()),
        }
    }
    let fields: BTreeMap<_, _> = fields.iter().map(|(key, value)| (loose_name(key), spell(value))).compact_collect();
    format!("{fields:?}")
}

/// For each object of the `new` screens that was there before, where it is among the `old`.
///
/// `twins` is what [`match_screens`] gives, and `type_of` gives the one name of a type that may have several.
pub(crate) fn match_objects<'a>(
    old: &[&'a ScreenPlan],
    new: &'a [ScreenPlan],
    twins: &[Option<usize>],
    type_of: &mut dyn FnMut(&str) -> String,
) -> BTreeMap<ObjectIndex, ObjectIndex> {
    let mut sides: [Vec<Candidate>; 2] = Default::default();
    let olds = old.iter().enumerate().map(|(was, &plan)| (0, was, plan, twins.iter().position(|&it| it == Some(was))));
    for (side, number, plan, screen) in olds.chain(new.iter().enumerate().map(|(is, plan)| (1, is, plan, Some(is)))) {
        sides[side].extend(plan.objects.iter().enumerate().map(|(index, object)| Candidate {
            index: (number, index),
            name: object.name.trim(),
            screen,
            class: type_of(&object.class),
            at: Vec2::new(object.position.x / plan.tile_size.x, object.position.y / plan.tile_size.y),
            keys: format!("{:?}{}", object.name.trim(), spell_keys(&object.properties)),
        }));
    }
    let (mut to_old, mut to_new) = (BTreeMap::new(), BTreeMap::new());
    for rule in RULES {
        let mut groups: BTreeMap<Key, [Vec<&Candidate>; 2]> = BTreeMap::new();
        for (side, paired) in [&to_new, &to_old].into_iter().enumerate() {
            for candidate in sides[side].iter().filter(|it| !paired.contains_key(&it.index)) {
                candidate.key(rule).into_iter().for_each(|key| groups.entry(key).or_default()[side].push(candidate));
            }
        }
        for (was, is) in groups.values().flat_map(|[old, new]| nearest_first(old, new)) {
            if !to_new.contains_key(&was) && !to_old.contains_key(&is) {
                to_new.insert(was, is);
                to_old.insert(is, was);
            }
        }
    }
    to_old
}

/// The ways to pair one of `old` with one of `new`, the likeliest first.
fn nearest_first(old: &[&Candidate], new: &[&Candidate]) -> Vec<(ObjectIndex, ObjectIndex)> {
    if old.len().saturating_mul(new.len()) > MOST_COMPARED {
        return old.iter().zip(new).map(|(was, is)| (was.index, is.index)).collect();
    }
    let pairs = old.iter().flat_map(|was| new.iter().map(|is| (was.at.distance(is.at).to_bits(), was.index, is.index)));
    let mut pairs: Vec<_> = pairs.collect();
    pairs.compact_sort();
    pairs.into_iter().map(|(_, was, is)| (was, is)).collect()
}
