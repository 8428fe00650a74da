//! Maps that were drawn for other engines, through the real program.

mod corrections;
mod doors;
mod guesses;

use adventure::{Color, Image};
use serde_json::{Value, json};
use std::process::Command;

/// A folder of maps, with a tileset of one magenta tile.
struct Folder(tempfile::TempDir);

const MAGENTA: Color = Color::rgb(255, 0, 255);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 16, 16);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&[255, 0, 255].repeat(256)).unwrap();
        folder.write("t.png", bytes);
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    /// What the program prints as JSON. It must not fail.
    fn run(&self, args: &str) -> Value {
        let mut command = Command::new(env!("CARGO_BIN_EXE_adventure"));
        let output = command.current_dir(&self.0).args(args.split(' ')).output().unwrap();
        assert!(output.status.success(), "{args}: {output:?}");
        serde_json::from_slice(&output.stdout).unwrap_or_default()
    }

    /// The screen, the column and the row that `script` ends on.
    fn walk(&self, args: &str, script: &str) -> (String, [i32; 2]) {
        self.write("in.txt", script);
        let result = self.run(&format!("sim {args} --input in.txt --json"));
        let tile = |axis: usize| (result["position"][axis].as_f64().unwrap() / 16.0) as i32;
        (result["screen"].as_str().unwrap().to_owned(), [tile(0), tile(1)])
    }

    /// The column where a player who walks east is stopped.
    fn stop(&self, args: &str) -> i32 {
        self.walk(args, "130 right").1[0]
    }

    /// The messages of `check`, a line each.
    fn problems(&self, args: &str) -> String {
        let report = self.run(&format!("check {args} --json"));
        report["problems"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["message"].as_str().unwrap().to_owned() + "\n")
            .collect()
    }

    fn picture(&self, args: &str) -> Image {
        self.run(&format!("{args} out.png"));
        Image::from_png(&std::fs::read(self.0.path().join("out.png")).unwrap()).unwrap()
    }
}

/// A map of 10 x 3 tiles with `layers`, whose one tile has `tile` said of it.
fn map_with(tile: &str, layers: &str) -> String {
    format!(
        "<map width='10' height='3' tilewidth='16' tileheight='16'><tileset firstgid='1' tilewidth='16' tileheight='16'>\
         <image source='t.png'/><tile id='0'>{tile}</tile></tileset>{layers}</map>"
    )
    .replace('\'', "\"")
}

/// The same with a plain tile, and the player in column 0 of the middle row.
fn map(layers: &str) -> String {
    map_with("", &format!("{layers}{}", objects("Things", &object("name='Player'", 0, ""))))
}

/// A layer that has tiles where `row` has a `#`, in all three rows.
fn tiles(name: &str, row: &str, properties: &str) -> String {
    let cells: Vec<&str> = format!("{row:10}").repeat(3).chars().map(|c| if c == '#' { "1" } else { "0" }).collect();
    format!("<layer name='{name}'>{}<data encoding='csv'>{}</data></layer>", table(properties), cells.join(","))
}

fn objects(name: &str, objects: &str) -> String {
    format!("<objectgroup name='{name}'>{objects}</objectgroup>")
}

/// An object that fills `column` of the middle row.
fn object(attributes: &str, column: i32, properties: &str) -> String {
    format!("<object {attributes} x='{}' y='16' width='16' height='16'>{}</object>", 16 * column, table(properties))
}

/// The properties in `key=value&key=value`.
fn table(properties: &str) -> String {
    let pairs = properties.split('&').filter_map(|pair| pair.split_once('='));
    let all: String = pairs.map(|(key, value)| format!("<property name='{key}' value='{value}'/>")).collect();
    format!("<properties>{all}</properties>")
}

/// An LDtk project of levels of 10 x 3 tiles that lie apart. Each has a name, a `row` of digits that is all three
/// rows of the IntGrid `grid`, whose values are called `values`, and entities.
fn project(grid: &str, values: &[&str], levels: &[(&str, &str, Vec<Value>)]) -> String {
    let values: Vec<Value> =
        (1..).zip(values).map(|(value, name)| json!({"value": value, "identifier": name})).collect();
    let level = |(index, (name, row, entities)): (usize, &(&str, &str, Vec<Value>))| {
        let cells: Vec<u32> = row.repeat(3).chars().filter_map(|c| c.to_digit(10)).collect();
        json!({"identifier": name, "pxWid": 160, "pxHei": 48, "worldX": 1000 * index, "layerInstances": [
            {"__identifier": "Things", "__type": "Entities", "entityInstances": entities},
            {"__identifier": grid, "__type": "IntGrid", "layerDefUid": 1, "__cWid": 10, "__cHei": 3, "intGridCsv": cells},
        ]})
    };
    let levels: Vec<Value> = levels.iter().enumerate().map(level).collect();
    let layers = json!([{"uid": 1, "intGridValues": values}]);
    json!({"jsonVersion": "1.5.3", "defaultGridSize": 16, "defs": {"layers": layers}, "levels": levels}).to_string()
}

/// An entity in `column` of the middle row, which may refer `to` another by its id.
fn entity(class: &str, id: &str, column: i32, to: Option<&str>) -> Value {
    let fields = Vec::from_iter(to.map(|to| json!({"__identifier": "other", "__value": {"entityIid": to}})));
    json!({"__identifier": class, "iid": id, "px": [16 * column, 16], "width": 16, "height": 16, "fieldInstances": fields})
}
