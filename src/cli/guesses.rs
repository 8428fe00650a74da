//! The flags that correct what is guessed about a Tiled map or an LDtk project.

use crate::base::{Result, Vec2};
use crate::content::SCALES;
use crate::formats::worlds::LISTS;
use crate::game::Game;
use std::path::Path;

/// Each is a key of a world file or of its `import`, and overrules it.
#[derive(clap::Args)]
#[group(id = "guesses")]
#[command(next_help_heading = "When a guess about a Tiled or LDtk map is wrong (NAMES are set apart by commas)")]
pub(super) struct Args {
    /// The layers that are walls
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    walls: Vec<String>,
    /// The properties that make a wall
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    wall_properties: Vec<String>,
    /// The objects and tile classes that are walls
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    wall_objects: Vec<String>,
    /// The IntGrid values that are walls, by name or number
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    wall_values: Vec<String>,
    /// The IntGrid values that are water
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    water_values: Vec<String>,
    /// The IntGrid values that are open in a wall layer
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    floor_values: Vec<String>,
    /// The layers that mark the floor, so that all else is wall
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    floors: Vec<String>,
    /// The object, layer or screen where the player starts
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    start: Vec<String>,
    /// The layers that are drawn over the player
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    above: Vec<String>,
    /// The objects or layers that are doors to other maps; "" for none
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    doors: Vec<String>,
    /// The properties that name a door's map
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    door_properties: Vec<String>,
    /// The column and row where the player starts
    #[arg(long, value_name = "X,Y", value_parser = tile)]
    start_at: Option<Vec2>,
    /// Have the door or the map that is called NAME lead to MAP
    #[arg(long, value_name = "NAME=MAP", value_parser = link)]
    link: Vec<(String, String)>,
    /// How large the hero and all else is, where 1 is for 16 pixels
    #[arg(long, value_name = "NUMBER", value_parser = scale)]
    scale: Option<f32>,
    /// Take no walls from the collision shapes of tiles
    #[arg(long)]
    no_tile_shapes: bool,
    /// Follow no habits of other engines, and so no doors
    #[arg(long)]
    no_habits: bool,
}

impl Args {
    /// Has `game` read maps as the flags say. With no `world` named, it reads its own again.
    pub fn correct(&self, mut game: Game, world: Option<&Path>) -> Result<Game> {
        let lists = [
            &self.walls,
            &self.wall_properties,
            &self.wall_objects,
            &self.wall_values,
            &self.water_values,
            &self.floor_values,
            &self.floors,
            &self.start,
            &self.above,
            &self.doors,
            &self.door_properties,
        ];
        let mut rules = game.setup.import_rules.clone();
        for ((key, mark), names) in LISTS.into_iter().zip(lists).filter(|(_, names)| !names.is_empty()) {
            rules = rules.with_names(mark, names);
            rules.flags.push(key);
        }
        rules = self.link.iter().fold(rules, |rules, (name, map)| rules.with_link(name, map));
        if let Some(tile) = self.start_at {
            rules = rules.with_start_at(tile);
            rules.flags.push("start_at");
        }
        if let Some(scale) = self.scale {
            rules = rules.with_scale(scale);
            rules.flags.push("scale");
            game = if world.is_none() && game.setup.world.is_none() { game.with_scale(scale) } else { game };
        }
        if self.no_tile_shapes {
            rules = rules.with_tile_shapes(false);
            rules.flags.push("tile_shapes");
        }
        if self.no_habits {
            rules = rules.with_habits(false);
            rules.flags.push("habits");
        }
        let own = game.setup.world.clone().filter(|_| world.is_none() && rules != game.setup.import_rules);
        game.set_import_rules(rules);
        if let Some(own) = own {
            match &own.text {
                Some(text) => game.load_world_text(&own.path, text)?,
                None => game.load_world(&own.path)?,
            }
        }
        Ok(game)
    }
}

fn tile(text: &str) -> std::result::Result<Vec2, &'static str> {
    let number = |text: &str| text.trim().parse::<u16>().ok().map(f32::from);
    let tile = text.split_once(',').and_then(|(x, y)| Some(Vec2::new(number(x)?, number(y)?)));
    tile.ok_or("give a column and a row, such as 12,7")
}

fn scale(text: &str) -> std::result::Result<f32, String> {
    let scale = text.trim().parse().ok().filter(|scale| SCALES.contains(scale));
    scale.ok_or(format!("give a number from {} to {}, such as 2 for a hero of 32 pixels", SCALES.start(), SCALES.end()))
}

fn link(text: &str) -> std::result::Result<(String, String), &'static str> {
    let (name, map) = text.split_once('=').ok_or("give a name and a map, such as SecondLevel=cave.tmx")?;
    Ok((name.to_owned(), map.to_owned()))
}
