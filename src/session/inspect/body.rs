//! The inspector's page for one body.

use super::overlay::color_of;
use super::panel::{BAD, DIM, Panel, TEXT};
use super::typing::Target;
use super::{Action, Scene};
use crate::base::{Value, Vec2, short_name};
use crate::formats::toml::spell;
use crate::sim::{Behavior, Body, Change, Id, Kind, Landed, NEVER, Place, Sort, World};
use std::any::Any;

/// How many of a body's hits are listed, and how many bodies while none is chosen.
const MOST_HITS: usize = 6;
const MOST_BODIES: usize = 200;

/// `number` with at most one decimal.
fn rounded(number: f32) -> String {
    // Adding 0 makes -0 plain.
    ((number * 10.0).round() / 10.0 + 0.0).to_string()
}

/// The numbers a step below and above `number`, of about a tenth of it.
fn beside(number: f64) -> [f64; 2] {
    let step = [100.0, 10.0, 1.0].into_iter().find(|step| number.abs() >= step * 10.0).unwrap_or(0.1);
    [number - step, number + step].map(|number| (number * 1e4).round() / 1e4)
}

/// A line for a number or a pair that is typed for `target`.
fn editable(panel: &mut Panel, name: &str, shown: &str, (target, text): (Target, String), steps: Option<[Change; 2]>) {
    panel.value(name, shown, Some(Action::Edit(target, text)), steps.map(|steps| steps.map(Action::Change)));
}

/// Draws the body that is `chosen`, or else a list to choose from.
pub(super) fn draw(panel: &mut Panel, scene: &Scene, chosen: Option<Id>) {
    let world: &World = scene.cx;
    let found = chosen.and_then(|id| Some((world.get(id)?, world.place(id)?, world.behavior_of(id)?)));
    let Some((body, place, behavior)) = found else { return draw_choice(panel, scene, chosen) };
    let kind = format!("{:?}", body.kind()).to_lowercase();
    panel.line(&format!("{} {}, {kind}", short_name(behavior.type_name()), body.id()), color_of(body.kind()), None);
    if place.screen != world.facts.screen {
        panel.line(&format!("on the screen {}", world.screens()[place.screen].name()), DIM, None);
    }
    draw_vitals(panel, world, body, place);
    panel.heading("Fields");
    draw_fields(panel, world, body.id(), behavior);
    draw_hits(panel, scene, body.id());
    if body.kind() != Kind::Player {
        panel.next(6.0);
        panel.buttons([("Remove it", false, Action::Change(Change::Remove { id: body.id() }))]);
    }
}

/// Says what to do, and lists the bodies of the screen.
fn draw_choice(panel: &mut Panel, scene: &Scene, gone: Option<Id>) {
    if let Some(id) = gone {
        panel.line(&format!("{id} is gone."), TEXT, None);
        draw_hits(panel, scene, id);
        panel.next(6.0);
    }
    panel.words("Click a body to look into it, or drag it. Click a blue value to change it.", DIM);
    panel.heading("On this screen");
    let here = &scene.cx.here;
    for row in here.rows().take(MOST_BODIES) {
        let (id, name) = (here.ids[row], short_name(scene.cx.type_name_here(row)));
        panel.line(
            &format!("{:<6} {name}", id.to_string()),
            color_of(here.figures[row].kind),
            Some(Action::Choose(id)),
        );
    }
}

/// What the framework holds of a body.
fn draw_vitals(panel: &mut Panel, world: &World, body: Body, place: Place) {
    let (id, health, speed) = (body.id(), body.health(), body.speed());
    if body.max_health() > 0 {
        let steps = [health.saturating_sub(1), health.saturating_add(1)].map(|to| Change::Health { id, to });
        let shown = format!("{health} of {}", body.max_health());
        editable(panel, "health", &shown, (Target::Health(id), health.to_string()), Some(steps));
    } else {
        panel.value("health", "none", None, None);
    }
    let pair = |vector: Vec2| format!("{}, {}", rounded(vector.x), rounded(vector.y));
    editable(panel, "position", &pair(body.position()), (Target::Position(id), pair(body.position())), None);
    editable(panel, "velocity", &pair(body.velocity()), (Target::Velocity(id), pair(body.velocity())), None);
    let steps = beside(speed.into()).map(|to| Change::Speed { id, to: to as f32 });
    editable(panel, "usual speed", &rounded(speed), (Target::Speed(id), speed.to_string()), Some(steps));

    let (due, now) = (world.on(place.screen).minds[place.row].due, world.clock(place.screen));
    let (shown, text) = match due.saturating_sub(now) {
        _ if due == NEVER && world.facts.watchers.contains(&id) => ("at a change".to_owned(), "never".to_owned()),
        _ if due == NEVER => ("never".to_owned(), "never".to_owned()),
        0 => ("overdue".to_owned(), "1".to_owned()),
        1 => ("next tick".to_owned(), "1".to_owned()),
        ticks => (format!("in {ticks} ticks"), ticks.to_string()),
    };
    editable(panel, "wakes", &shown, (Target::Wake(id), text), None);
    if shown == "overdue" {
        panel.words("The queue has not given its ticket.", BAD);
    }
}

/// What the body's own type holds.
fn draw_fields(panel: &mut Panel, world: &World, id: Id, behavior: &Behavior) {
    let registry = &world.catalog.registry;
    let fields = registry.fields_of(behavior);
    if size_of_val(behavior.as_any()) > 0 && !registry.knows(Any::type_id(behavior.as_any())) {
        let how = Sort::Body(behavior.kind()).how_to_register(behavior.type_name());
        panel.words(&format!("To see them, {how}."), DIM);
    } else if fields.is_empty() {
        panel.line("It has none with a name.", DIM, None);
    }
    for (key, value) in fields {
        let set = |to: Value| Change::Field { id, key: key.clone(), to };
        let shown = if value == Value::Nothing { "none".to_owned() } else { spell::value(&value) };
        let steps = match value {
            Value::Bool(is_set) => {
                panel.value(&key, &shown, Some(Action::Change(set(Value::Bool(!is_set)))), None);
                continue;
            }
            Value::Int(number) => Some([number.saturating_sub(1), number.saturating_add(1)].map(Value::Int)),
            Value::Float(number) => Some(beside(number).map(Value::Float)),
            _ => None,
        };
        let target = Target::Field(id, key.clone(), value.as_text().is_some());
        editable(
            panel,
            &key,
            &shown,
            (target, value.as_text().unwrap_or(&shown).to_owned()),
            steps.map(|steps| steps.map(set)),
        );
    }
}

/// The last hits that a body has taken.
fn draw_hits(panel: &mut Panel, scene: &Scene, id: Id) {
    panel.heading("Last hits");
    let lines: Vec<String> = scene.log.hits_on(id).take(MOST_HITS).map(hit_line).collect();
    lines.iter().for_each(|line| panel.line(line, TEXT, None));
    if lines.is_empty() {
        panel.line("None yet.", DIM, None);
    }
}

/// A hit in words.
pub(super) fn hit_line(hit: &Landed) -> String {
    let source = hit.source.map(|(id, name)| format!(" from {id} {}", short_name(name.unwrap_or(""))));
    let damage = match hit.damage {
        None => "blocked".to_owned(),
        Some(0) => "no harm".to_owned(),
        Some(damage) => damage.to_string(),
    };
    format!("tick {}: {damage}{}", hit.tick, source.unwrap_or_default())
}
