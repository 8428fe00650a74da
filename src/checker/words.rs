//! Putting routes and needs into words.

use super::RouteStep;
use super::model::{Model, Name, Use, Way};
use super::placed::{Placed, Reach, Trigger, is_own_name};
use super::search::Event;
use super::survey::Survey;
use crate::base::loose_name;
use crate::content::{Barrier, Role, Workings};

/// A step for each event. One that is repeated is told once.
pub(super) fn steps(survey: &Survey, model: &Model, events: &[Event]) -> Vec<RouteStep> {
    let events = Vec::from_iter(events.iter().copied().filter(|&event| is_told(survey, model, event)));
    let told = events.chunk_by(|a, b| a == b && matches!(a, Event::Used(_))).map(|run| {
        let mut step = step(survey, model, run[0]);
        if run.len() > 1 {
            step.words += &format!(", {} times", run.len());
        }
        step
    });
    told.collect()
}

/// Whether an event is worth a step. Some are only the checker's own bookkeeping.
pub(super) fn is_told(survey: &Survey, model: &Model, event: Event) -> bool {
    let Event::Used(way) = event else { return true };
    let (placed, thing) = (&survey.placed[way.thing], &model.things[way.thing]);
    let is_entered = placed.trigger == Trigger::Player
        && (placed.is_scene() || placed.role.assumptions.is_empty() && placed.reach != Reach::Tile);
    thing.outputs().any(|counter| !super::doubts::is_own(model, counter))
        || thing.wins
        || thing.is_door()
        || thing.treasure
        || placed.deed.is_some()
        || is_entered
        || !thing.spends.is_empty()
}

/// The thing that an event is about, if any.
pub(super) fn subject(model: &Model, event: Event) -> Option<usize> {
    match event {
        Event::Used(way) => Some(way.thing),
        Event::Crossed(link) if model.deeds.contains_key(&link) => None,
        Event::Crossed(link) => match model.links[link].way {
            Way::Jump(teleporter) => Some(teleporter),
            Way::Edge(..) | Way::Fall(_) => None,
            Way::Walk => [model.links[link].from, model.links[link].to].into_iter().find_map(|region| {
                let region = &model.regions[region];
                region.barriers.iter().chain(&region.touched).next().copied()
            }),
        },
    }
}

fn step(survey: &Survey, model: &Model, event: Event) -> RouteStep {
    let told = |words, screen: usize, position| RouteStep {
        words,
        screen: survey.screens[screen].name().to_owned(),
        position,
    };
    let at_thing = |words, thing: usize| told(words, survey.placed[thing].screen, survey.placed[thing].position);
    let (link, flight) = match event {
        Event::Used(way) => return at_thing(deed(survey, model, way), way.thing),
        Event::Crossed(link) => (&model.links[link], model.deeds.get(&link)),
    };
    let (from, to) = (model.regions[link.from].screen, survey.screens[model.regions[link.to].screen].name());
    if let Some(&(deed, position)) = flight {
        return told(format!("{deed} at {}", survey.spot(from, position)), from, position);
    }
    match (link.way, subject(model, event)) {
        (Way::Fall(at), _) => told(format!("drop through the hole at {} to {to:?}", survey.spot(from, at)), from, at),
        (Way::Edge(side, position), _) => told(format!("go {} to {to:?}", side.name()), from, position),
        (Way::Jump(thing), _) => match &survey.placed[thing].deed {
            Some(deed) => at_thing(format!("{deed} {}", survey.name(thing)), thing),
            None => at_thing(format!("take {} to {to:?}", survey.name(thing)), thing),
        },
        (Way::Walk, Some(thing)) => at_thing(format!("walk past {}", survey.name(thing)), thing),
        (Way::Walk, None) => told(format!("walk on in {to:?}"), from, survey.screens[from].size() / 2.0),
    }
}

/// What using a thing is called, with what it costs and brings.
fn deed(survey: &Survey, model: &Model, way: Use) -> String {
    let Placed { role, is_foe, class, deed, trigger, .. } = &survey.placed[way.thing];
    let verb = match role {
        _ if deed.is_some() => deed.as_deref().unwrap_or_default(),
        _ if *is_foe => "defeat",
        Role { workings: Workings::Nest, .. } => "defeat all that comes from",
        _ if model.things[way.thing].is_scene => "watch",
        Role { workings: Workings::Person { .. }, .. } if *trigger == Trigger::Latch => "see off",
        Role { wins: true, .. } => "reach",
        Role { barrier: Some(Barrier::UntilUsed), .. } if model.things[way.thing].is_free() => "clear away",
        Role { barrier: Some(Barrier::UntilUsed), .. } => "open",
        Role { on_touch: true, barrier: None, repeatable: false, .. } if !role.gives_items.is_empty() => "pick up",
        Role { on_touch: true, barrier: None, .. } => "step on",
        _ => "use",
    };
    let mut words = format!("{verb} {}", survey.name(way.thing));
    if let Some(Name::Item(item)) = way.with.map(|item| &model.counters[item].name) {
        words += &format!("{} with the {item}", if way.from_afar { " from afar," } else { "" });
    }
    let price = list(role.spends_items.iter().filter(|(item, _)| !is_own_name(item)).map(amount));
    if !price.is_empty() {
        words += &format!(" with {price}");
    }
    let gifts = role.gives_items.iter().filter(|(item, count)| *count != 1 || loose_name(item) != loose_name(class));
    let gifts = gifts.filter(|(item, _)| !is_own_name(item)).map(|gift| format!("gives {}", amount(gift)));
    let set = role
        .sets_flags
        .iter()
        .filter(|(flag, _)| !is_own_name(flag))
        .map(|(flag, on)| format!("{} {flag:?}", if *on { "sets" } else { "clears" }));
    let effects = list(gifts.chain(set).chain(role.toggles_flags.iter().map(|flag| format!("toggles {flag:?}"))));
    if effects.is_empty() { words } else { format!("{words}, which {effects}") }
}

/// Why a thing stops the player: `needs 1 key`.
pub(super) fn obstacle(role: &Role) -> String {
    if matches!(role.workings, Workings::Hazard(_)) {
        return "cannot be crossed alive".to_owned();
    }
    match needs(role) {
        needs if !needs.is_empty() => format!("needs {needs}"),
        _ if matches!(role.workings, Workings::Script(_)) => "never comes to the step that leads there".to_owned(),
        _ => "is in the way".to_owned(),
    }
}

/// What `role` needs and spends, or an empty text.
fn needs(role: &Role) -> String {
    let weapon = role
        .with_one_of
        .as_ref()
        .map(|all| if all.is_empty() { "a weapon that the game lacks".to_owned() } else { all.join(" or ") });
    let items = role.needs_items.iter().chain(&role.spends_items).map(amount).chain(weapon);
    let lacks = role.lacks_items.iter().map(|item| format!("less than {}", amount(item)));
    let flags = role
        .needs_flags
        .iter()
        .filter(|(flag, _)| !is_own_name(flag))
        .map(|(flag, on)| format!("the flag {flag:?} {}", if *on { "set" } else { "cleared" }));
    let monsters =
        [(role.needs_clear_screen, "its screen's monsters defeated"), (role.needs_monsters, "a monster left")];
    let monsters = monsters.into_iter().filter(|it| it.0).map(|it| it.1.to_owned());
    let choices = role.needs_one_of.iter().filter_map(|ways| {
        let ways = Vec::from_iter(ways.iter().map(needs).filter(|way| !way.is_empty()));
        (ways.len() > 1).then(|| format!("either {}", ways.join(", or "))).or(ways.first().cloned())
    });
    list(items.chain(lacks).chain(flags).chain(monsters).chain(choices))
}

/// `1 key`, or `3 x coin`, since the plural of a game's own word cannot be known.
fn amount((item, count): &(String, u32)) -> String {
    if *count == 1 { format!("1 {item}") } else { format!("{count} x {item}") }
}

/// `a`, `a and b`, or `a, b and c`.
pub(super) fn list(parts: impl IntoIterator<Item = String>) -> String {
    let mut parts: Vec<String> = parts.into_iter().collect();
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) }
}
