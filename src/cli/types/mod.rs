//! The `types` command: the game's types and their fields, for Tiled to offer in its lists.

mod classes;

use crate::base::{Error, Result};
use crate::formats::assets::files;
use crate::formats::storage;
use crate::formats::text::decode_text;
use crate::game::Game;
use classes::Classes;
use serde_json::{Value as Json, json};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The largest file that is added to.
const MOST_BYTES: u64 = 16 << 20;

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A world file whose [types] and [items] count too; without one, the game's own
    world: Option<PathBuf>,
    /// A .tiled-project file to make or add to, or else a .json file to import in Tiled's Custom Types Editor
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

/// Writes the classes.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    let mut game = super::beside(game, args.world.as_deref());
    if let Some(reading) = super::reading(&game, args.world.as_deref()) {
        game.preview_world(&reading.into_plan()?.0);
    }
    let (Classes { types, left_out }, out) = (Classes::of(game.world()), &args.out);
    let is_project = out.extension().is_some_and(|end| end.eq_ignore_ascii_case("tiled-project"));
    let mut file = match existing(out)? {
        Some(file) => file,
        None if is_project => json!({ "folders": ["."], "propertyTypes": [] }),
        None => json!([]),
    };
    let list = match &mut file {
        Json::Object(project) if is_project => project.entry("propertyTypes").or_insert(json!([])).as_array_mut(),
        other => other.as_array_mut().filter(|_| !is_project),
    };
    let list = list.filter(|list| list.iter().all(|it| it["name"].is_string() && it["id"].is_u64()));
    let count = types.iter().filter(|it| it["type"] == "class").count();
    merge(list.ok_or_else(|| refusal(out, "it does not hold Tiled's custom types"))?, types);
    let text = serde_json::to_string_pretty(&file).map_err(|error| Error::new(error.to_string()))?;
    storage::write_atomically(out, (text + "\n").as_bytes())?;
    if !left_out.is_empty() {
        eprintln!("note: Tiled cannot hold these fields, so set them in a row of [types]: {}", left_out.join(", "));
    }
    super::print(format_args!("wrote {count} classes to {}", out.display()))?;
    Ok(ExitCode::SUCCESS)
}

/// The JSON in the file at `path`, if there is one.
fn existing(path: &Path) -> Result<Option<Json>> {
    if !path.is_file() {
        return Ok(None);
    }
    let text = decode_text(&files::read(path, MOST_BYTES)?).map_err(|error| error.in_file(path))?;
    serde_json::from_str(&text).map(Some).map_err(|error| refusal(path, &format!("it is not JSON: {error}")))
}

/// The error about a file at `path` that is not to be written, because of `why`.
fn refusal(path: &Path, why: &str) -> Error {
    Error::new(format!("--out will not replace this file, as {why}; give --out another name")).in_file(path)
}

/// Puts `types` into `list`. One that is there keeps its id, its colour and the members that the game lacks.
fn merge(list: &mut Vec<Json>, types: Vec<Json>) {
    for mut new in types {
        let Some(old) = list.iter_mut().find(|old| old["name"] == new["name"]) else {
            new["id"] = json!(list.iter().filter_map(|it| it["id"].as_u64()).max().unwrap_or(0).saturating_add(1));
            list.push(new);
            continue;
        };
        if let (Some(before), Some(members)) =
            (old["members"].as_array(), new.get_mut("members").and_then(Json::as_array_mut))
        {
            for member in before {
                match members.iter().find(|it| it["name"] == member["name"]) {
                    None => members.push(member.clone()),
                    Some(now)
                        if now["value"] == member["value"]
                            || now["value"].as_f64().is_some_and(|it| Some(it) == member["value"].as_f64()) => {}
                    Some(now) if now["type"] == "class" => {}
                    Some(now) => eprintln!(
                        "note: the default of {} in {} was {}, and is now the game's {}",
                        now["name"], old["name"], member["value"], now["value"]
                    ),
                }
            }
        }
        ["id", "color"].into_iter().filter(|&key| !old[key].is_null()).for_each(|key| new[key] = old[key].clone());
        *old = new;
    }
}
