//! A game's types as Tiled's custom classes and enums.

use crate::base::Value;
use crate::sim::World;
use serde_json::{Value as Json, json};

/// The class of a field that is two numbers.
const PAIR: &str = "Vec2";

/// The custom types, none of which has an id yet, and the fields that Tiled has no way to hold.
#[derive(Default)]
pub(super) struct Classes {
    pub types: Vec<Json>,
    pub left_out: Vec<String>,
}

impl Classes {
    /// A class for the start, and one for each type that `world` can place.
    pub fn of(world: &World) -> Classes {
        let mut classes = Classes::default();
        let pair = ["x", "y"].map(|axis| json!({ "name": axis, "type": "float", "value": 0 }));
        classes
            .types
            .extend([class(PAIR, &["property"], pair.into()), class("Player", &["object", "tile"], Vec::new())]);
        for name in world.catalog.placeable() {
            let members =
                world.fields(&name).into_iter().filter_map(|(key, usual)| classes.member(world, &name, &key, usual));
            let members = members.collect();
            classes.types.push(class(&name, &["object", "tile"], members));
        }
        classes
    }

    /// The member for the field `key` of the type `name`, whose prototype has `usual`.
    fn member(&mut self, world: &World, name: &str, key: &str, usual: Value) -> Option<Json> {
        let mut choices = world.choices(name, key);
        let takes = |value: &Value| world.make(name, &[(key.to_owned(), value.clone())]).is_ok();
        choices.retain(|choice| takes(&Value::Text(choice.clone())));
        // A field that is unset gets the blank of the first kind of value that it takes.
        let blanks = [
            (Value::Bool(true), Value::Bool(false)),
            (Value::Float(1.5), Value::Float(0.0)),
            (Value::Int(1), Value::Int(0)),
            (Value::List(vec![Value::Int(1); 2]), Value::Table(Vec::new())),
            (Value::Text(choices.first().cloned().unwrap_or_default()), Value::Text(String::new())),
        ];
        let blank = || blanks.into_iter().find(|(example, _)| takes(example)).map(|(_, blank)| blank);
        let usual = match usual {
            Value::Nothing => blank(),
            // Its keys are free, as those of resistances are, which no class of Tiled's can say.
            Value::Table(parts) if parts.is_empty() => None,
            usual => Some(usual),
        };
        let (kind, custom, value) = match usual {
            Some(Value::Bool(value)) => ("bool", None, json!(value)),
            Some(Value::Int(value)) => ("int", None, json!(value)),
            Some(Value::Float(value)) if value.is_finite() => ("float", None, json!(value)),
            Some(Value::Text(value)) if choices.is_empty() => ("string", None, json!(value)),
            Some(Value::Text(value)) => ("string", Some(self.enumeration(name, key, &value, choices)), json!(value)),
            Some(Value::Table(parts)) if parts.iter().all(|(axis, _)| axis == "x" || axis == "y") => {
                let parts = parts.into_iter().map(|(axis, number)| (axis, json!(number.as_number())));
                ("class", Some(PAIR.to_owned()), Json::Object(parts.collect()))
            }
            _ => {
                self.left_out.push(format!("{name}.{key}"));
                return None;
            }
        };
        let mut member = json!({ "name": key, "type": kind, "value": value });
        custom.into_iter().for_each(|custom| member["propertyType"] = json!(custom));
        Some(member)
    }

    /// The name of an enum of `choices` and `usual`, for the field `key` of the type `name`. Fields that agree share one.
    fn enumeration(&mut self, name: &str, key: &str, usual: &str, mut choices: Vec<String>) -> String {
        if !choices.iter().any(|choice| choice == usual) {
            choices.insert(0, usual.to_owned());
        }
        if let Some(known) =
            self.types.iter().find(|it| it["values"] == json!(choices)).and_then(|it| it["name"].as_str())
        {
            return known.to_owned();
        }
        let name = format!("{name}.{key}");
        self.types.push(
            json!({ "name": name, "type": "enum", "storageType": "string", "values": choices, "valuesAsFlags": false }),
        );
        name
    }
}

/// A class that can be used as each of `uses`. Its colour follows from its name, so that objects differ at a glance.
fn class(name: &str, uses: &[&str], members: Vec<Json>) -> Json {
    let color = format!("#ff{:06x}", crate::base::hash_name(name) & 0xff_ffff | 0x40_4040);
    json!({ "name": name, "type": "class", "useAs": uses, "color": color, "drawFill": true, "members": members })
}
