//! Asking the Rust type behind a table what it makes of some keys.

use crate::base::{Value, loose_name};
use crate::codec::cbor;
use crate::codec::fields::{self, Fault};
use crate::content::{Effect, GameInfo, GroundRow, Item, Loot, PlayerRow, Quest, Row};
use crate::editor::model::{Owner, Subject};
use crate::formats::toml::Node;
use crate::game::Game;
use crate::kit::{self, SceneScript};
use crate::sim::{Behavior, Occasion, World};
use serde::{Serialize, de::DeserializeOwned};

/// Keys and their values.
pub type Keys = Vec<(String, Value)>;
/// Gives all the fields that a table has with the given keys.
type Reading = Box<dyn Fn(&[(String, Value)]) -> Result<Keys, Fault>>;

/// What a table starts from, and the way to change that.
pub struct Judge(Reading);

impl Judge {
    /// That of `subject`, which is `table` in the file, unless only the reader knows its keys.
    pub fn of(game: &Game, subject: &Subject, table: Option<&Node>) -> Option<Judge> {
        let name = subject.path.last().map_or("", String::as_str);
        let like = table.and_then(|table| table.get_loosely("like")?.as_text());
        // A row that is like no other changes what the game had under its name.
        let (world, base) = match like.filter(|like| loose_name(like) != loose_name(name)) {
            None if !matches!(subject.owner, Owner::Thing(_)) => (game.world_before_its_file(), name),
            like => (game.world().clone(), like.unwrap_or(name)),
        };
        Some(match &subject.owner {
            Owner::Thing(class) => Judge::of_type(world, class)?,
            Owner::Type(_) => Judge::of_type(world, base)?,
            Owner::Player => Judge::of_player(game.world_before_its_file(), like),
            Owner::Game => Judge::of_value(GameInfo::default()),
            Owner::Item => {
                let item = world.catalog.items.rows().find(|(it, _)| loose_name(it) == loose_name(base));
                let item = item.map_or_else(Item::default, |(base, item)| item.clone().inherited(base, name));
                Judge::of_value(item.before_keys(|key| table.is_some_and(|table| table.get_loosely(key).is_some())))
            }
            Owner::Ground => Judge::of_row::<GroundRow>(&world, base),
            Owner::Effect => Judge::of_row::<Effect>(&world, base),
            Owner::Loot => Judge::of_row::<Loot>(&world, base),
            Owner::Quest => Judge::of_row::<Quest>(&world, base),
            Owner::Weather => Judge::of_value(world.catalog.weather(base).cloned().unwrap_or_default()),
            _ => return None,
        })
    }

    /// Every field, when no key is given.
    pub fn defaults(&self) -> Keys {
        self.0(&[]).unwrap_or_default()
    }

    /// What the field `key` becomes when it is given `value`.
    pub fn read(&self, key: &str, value: &Value) -> Result<Value, Fault> {
        let fields = self.0(&[(key.to_owned(), value.clone())])?;
        Ok(fields.into_iter().find(|(known, _)| known == key).map_or(Value::Nothing, |(_, value)| value))
    }

    /// For the type called `class`, with the scripts that anything can have.
    fn of_type(world: World, class: &str) -> Option<Judge> {
        let class = world.can_make(class).then(|| class.to_owned())?;
        Some(Judge(Box::new(move |keys| {
            let mut fields = world.fields_of(&world.make(&class, keys)?);
            for (occasion, script) in Occasion::ALL.into_iter().zip(world.scripts_for(&class, keys)) {
                if fields.iter().all(|(key, _)| key != occasion.key()) {
                    if keys.iter().any(|(key, _)| key == occasion.key()) {
                        script.parse::<SceneScript>().map_err(|error| Fault::new(error.message().to_owned()))?;
                    }
                    fields.push((occasion.key().to_owned(), Value::Text(script.to_string())));
                }
            }
            Ok(fields)
        })))
    }

    /// For the player who is `like` that, whose health and speed can always be set.
    fn of_player(world: World, like: Option<&str>) -> Judge {
        let like = like.map(str::to_owned);
        Judge(Box::new(move |keys| {
            let row = PlayerRow { like: like.clone(), fields: keys.to_vec(), items: None };
            let (player, stats) = kit::cast_player(&world, &row, true)?;
            let mut fields = world.fields_of(&Behavior::Player(player));
            for (key, value) in [("health", plain(&stats.max_health())?), ("speed", plain(&stats.speed())?)] {
                if fields.iter().all(|(known, _)| known != key) {
                    fields.push((key.to_owned(), value));
                }
            }
            Ok(fields)
        }))
    }

    /// For a row that starts from the one called `base`.
    fn of_row<T: Row>(world: &World, base: &str) -> Judge {
        Judge::of_value(world.catalog.row::<T>(base).cloned().unwrap_or_default())
    }

    /// For a table that sets the fields of `base`.
    fn of_value<T: Serialize + DeserializeOwned + 'static>(base: T) -> Judge {
        Judge(Box::new(move |keys| match plain(&fields::with(&base, keys)?)? {
            Value::Table(fields) => Ok(fields),
            _ => Ok(Vec::new()),
        }))
    }
}

/// `value` as a file would give it.
fn plain<T: Serialize>(value: &T) -> Result<Value, Fault> {
    let tree = cbor::encode(value).and_then(|bytes| fields::tree(&bytes));
    tree.map(|tree| fields::plain(&tree)).map_err(|error| Fault::new(error.to_string()))
}
