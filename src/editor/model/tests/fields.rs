//! The inspector learns what a field can take from its type alone.

use super::*;
use crate::base::{Color, Direction, Value, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
struct Robot {
    speed: f32,
    facing: Direction,
    home: Option<Vec2>,
    paint: Option<Color>,
    lines: Vec<String>,
    orders: Vec<Order>,
    stops: Vec<Stop>,
}

#[derive(Clone, Serialize, Deserialize)]
enum Order {
    Wait,
    Say(String),
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Stop {
    ticks: u32,
    then: Direction,
}

impl crate::sim::Entity for Robot {}

fn fields(class: &str, properties: &str) -> Vec<Field> {
    let mut game = Game::new();
    game.register_entity("robot", Robot { speed: 0.1, ..Robot::default() });
    let world = room("@.", &format!("entities = [{{ type = {class:?}, at = [1, 0], {properties} }}]"));
    inspect(game.world(), &world.things("a")[0])
}

fn spelt(value: &Value) -> String {
    spell::value(value)
}

#[test]
fn an_unset_value_and_an_empty_list_know_what_they_take() {
    let fields = fields("robot", "");
    let fresh =
        fields[2..7].iter().map(|field| spelt(&field.to_write(field.hints[&vec![]].fresh.as_ref().unwrap()).unwrap()));
    let expected =
        ["[0, 0]", "{ r = 255, g = 255, b = 255, a = 255 }", "\"\"", "\"Wait\"", "{ ticks = 0, then = \"south\" }"];
    assert_eq!(fresh.collect::<Vec<_>>(), expected);
}

#[test]
fn anything_has_the_three_scripts_and_a_mistake_in_one_is_shown() {
    let scripts = fields("robot", "On_Use = 'sya Hello'").split_off(7);
    let seen = Vec::from_iter(scripts.iter().map(|it| (&*it.key, it.written, it.fault.is_some())));
    assert_eq!(seen, [("on_touch", false, false), ("on_use", true, true), ("on_defeat", false, false)]);
}

#[test]
fn an_enum_offers_its_variants_at_any_depth() {
    let fields = fields("robot", "orders = [\"wait\"], stops = [{ ticks = 3 }]");
    let choices = |field: usize, path: &[usize]| {
        fields[field].hints[path].choices.iter().map(|(_, it)| spelt(it)).collect::<Vec<_>>()
    };
    assert_eq!(choices(1, &[]), ["\"north\"", "\"south\"", "\"east\"", "\"west\""]);
    assert_eq!(choices(5, &[0]), ["\"Wait\"", "{ Say = \"\" }"]);
    assert_eq!(choices(6, &[0, 1]), choices(1, &[]));
}

#[test]
fn only_what_differs_from_the_prototype_is_written() {
    let speed = fields("robot", "Speed = 2").remove(0);
    assert_eq!((&speed.value, speed.written), (&Value::Float(2.0), true));
    assert_eq!(
        (speed.to_write(&Value::Float(0.1)), speed.to_write(&Value::Float(0.5))),
        (None, Some(Value::Float(0.5)))
    );
}

#[test]
fn keys_that_a_type_cannot_take_are_shown_with_the_reason() {
    let faults: Vec<_> =
        fields("robot", "speed = \"fast\", sped = 1, name = \"R\"").into_iter().filter(|it| it.written).collect();
    assert!(
        faults[0].fault.as_ref().unwrap().contains("a number") && faults[1].fault.as_ref().unwrap().contains("speed")
    );
    assert_eq!((&*faults[2].key, &faults[2].fault), ("name", &None));
    assert_eq!(fields("dragon", "gold = 3")[0].value, Value::Int(3));
}

#[test]
fn every_unset_field_and_list_of_the_built_in_types_can_be_filled() {
    let game = Game::new();
    for class in game.world().catalog.placeable() {
        for field in inspect(game.world(), &Thing::new(&class, [0, 0])) {
            let fresh = field.hints[&vec![]].fresh.clone();
            let filled = match &field.value {
                Value::Nothing => fresh,
                Value::List(_) => fresh.map(|fresh| Value::List(vec![fresh])),
                _ => continue,
            };
            let written =
                filled.and_then(|filled| field.to_write(&filled)).map(|value| spell::read(&spelt(&value)).unwrap());
            assert!(
                written.is_some_and(|value| game.world().make(&class, &[(field.key.clone(), value)]).is_ok()),
                "{class}: {field:?}"
            );
        }
    }
}
