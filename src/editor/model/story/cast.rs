//! The people of a world, for the names and the faces beside their words.

use crate::content::WorldPlan;
use crate::editor::model::{Owner, Subject, WorldText};
use crate::kit::Person;
use crate::sim::{Behavior, World};

/// `behavior`, if it is a person's.
fn person(behavior: &Behavior) -> Option<Person> {
    behavior.as_any().downcast_ref::<Person>().cloned()
}

/// The person who is called `name`, if one is placed or is a row of types.
pub fn called(world: &World, plan: Option<&WorldPlan>, name: &str) -> Option<Person> {
    let is_called = |person: &Person| !name.is_empty() && person.name.eq_ignore_ascii_case(name);
    let objects = plan.into_iter().flat_map(|plan| &plan.screens).flat_map(|screen| &screen.objects);
    let placed = objects.filter(|object| !name.is_empty() && object.name.trim().eq_ignore_ascii_case(name));
    let placed = placed.filter_map(|object| person(&world.make_placed(object, true).ok()?));
    placed.chain(world.catalog.type_rows().iter().filter_map(|(_, made)| person(made.as_ref()?))).find(is_called)
}

/// The person that `subject` is, if it is one, with their name and portrait.
pub fn of(world: &World, source: &WorldText, subject: &Subject) -> Option<Person> {
    let (Owner::Thing(class) | Owner::Type(class)) = &subject.owner else { return None };
    let table = source.root().find(&subject.keys())?;
    let own =
        ["name", "portrait"].into_iter().filter_map(|key| Some((key.to_owned(), table.get_loosely(key)?.value())));
    person(&world.make(class, &Vec::from_iter(own)).ok()?)
}
