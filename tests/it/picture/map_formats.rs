//! The rules of Tiled's and LDtk's own formats, their tile data, and the game's types in Tiled.

use super::*;
use crate::things::{RIGHT, walk};
use adventure::Value;
use serde_json::json;

/// A white Tiled map of 8 x 2 tiles from `sheet.png`, whose tileset has `tiles`, with `layers`.
fn tiled(tiles: &str, layers: &str) -> String {
    format!(
        r##"<map orientation="orthogonal" width="8" height="2" tilewidth="16" tileheight="16" backgroundcolor="#ffffff">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="sheet.png"/>{tiles}</tileset>
{layers}<objectgroup><object name="Player" x="120" y="24"/></objectgroup></map>"##
    )
}

/// An LDtk project with one white level of 160 x 96 pixels, which has the `keys`, and with `definitions`.
fn ldtk(definitions: serde_json::Value, keys: serde_json::Value) -> String {
    let tags = json!([{ "enumValueId": "Ice", "tileIds": [1] }, { "enumValueId": "Thin", "tileIds": [1] }]);
    let tileset = json!({
        "uid": 1, "relPath": "sheet.png", "tileGridSize": 16, "__cWid": 32, "enumTags": tags,
        "customData": [{ "tileId": 1, "data": "crack" }],
    });
    let mut project = json!({ "jsonVersion": "1.5.3", "defs": definitions, "levels": [keys] });
    project["defs"]["tilesets"] = json!([tileset]);
    for (key, value) in
        [("identifier", json!("L")), ("pxWid", json!(160)), ("pxHei", json!(96)), ("__bgColor", json!("#ffffff"))]
    {
        project["levels"][0][key] = value;
    }
    project.to_string()
}

/// A layer of entities on a grid of 16, with the player at the bottom left and `entity`.
fn entities(entity: serde_json::Value) -> serde_json::Value {
    let player = json!({ "__identifier": "Player", "px": [0, 80], "width": 16, "height": 16 });
    json!({ "__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [player, entity] })
}

fn warnings(folder: &Folder, name: &str) -> String {
    Game::new().check_world(folder.0.join(name)).problems().iter().map(ToString::to_string).collect()
}

#[test]
fn a_tiled_object_has_its_opacity_and_a_text_is_said_not_to_be_drawn() {
    let objects = r#"<objectgroup><object gid="1" x="0" y="16" opacity="0.25"/><object gid="1" x="16" y="16"/>
<object x="40" y="0"><text>Hello</text></object></objectgroup>"#;
    let folder = Folder::new();
    let image = folder.open("m.tmx", &tiled("", objects)).unwrap().screenshot();
    assert_eq!([image.pixel(0, 0), image.pixel(16, 0)], [Color::rgb(191, 191, 191 + 25), sheet(0, 0)]);
    assert!(warnings(&folder, "m.tmx").contains("text objects are not drawn"));
}

#[test]
fn a_worlds_pattern_passes_over_hidden_files() {
    let folder = Folder::new();
    std::fs::write(folder.0.join("._m-0-0.tmx"), b"\0\x05\x16\x07").unwrap();
    std::fs::write(folder.0.join("m-0-0.tmx"), tiled("", "")).unwrap();
    let world = json!({ "type": "world", "patterns": [{ "regexp": "m-(\\d+)-(\\d+).tmx" }] });
    assert_eq!(folder.open("w.world", &world.to_string()).unwrap().world().screens().len(), 1);
}

#[test]
fn an_ldtk_background_repeats_from_its_pivot() {
    for (pivot, first) in [(0.0, [0, 0]), (1.0, [20, 24])] {
        let place = json!({ "topLeftPx": [0, 0], "scale": [1, 1], "cropRect": [0, 0, 60, 40] });
        let level = json!({ "bgRelPath": "sheet.png", "bgPos": "Repeat", "bgPivotX": pivot, "bgPivotY": pivot, "__bgPos": place });
        let image = Folder::new().open("p.ldtk", &ldtk(json!({}), level)).unwrap().screenshot();
        for (x, y) in [(0, 0), (61, 3), (159, 95), (130, 41)] {
            assert_eq!(image.pixel(x, y), sheet((x + first[0]) % 60, (y + first[1]) % 40), "{pivot}: {x}, {y}");
        }
    }
}

#[test]
fn an_ldtk_entitys_tile_is_fitted_as_its_mode_says() {
    // A tile of 16 x 16, from 32 and 48, on an entity of 40 x 10 whose pivot is its bottom right.
    let shown = |mode: &str, [x, y]: [u32; 2]| {
        let tile = json!({ "tilesetUid": 1, "x": 32, "y": 48, "w": 16, "h": 16 });
        let fence = json!({ "__identifier": "Fence", "defUid": 3, "px": [60, 30], "__pivot": [1, 1], "width": 40, "height": 10, "__tile": tile });
        let definitions =
            json!({ "entities": [{ "uid": 3, "tileRenderMode": mode, "nineSliceBorders": [2, 3, 4, 5] }] });
        let game = Folder::new().open("p.ldtk", &ldtk(definitions, json!({ "layerInstances": [entities(fence)] })));
        Some(game.unwrap().screenshot().pixel(20 + x, 20 + y))
            .filter(|&it| it != Color::WHITE)
            .map(|it| [it.r - 32, it.g - 48])
    };
    assert_eq!(
        [[17, 9], [39, 0], [40, 0], [0, 10]].map(|at| shown("Repeat", at)),
        [Some([1, 9]), Some([7, 0]), None, None]
    );
    assert_eq!(
        [[0, 0], [13, 3], [39, 9]].map(|at| shown("NineSlice", at)),
        [Some([0, 0]), Some([5, 3]), Some([15, 15])]
    );
    assert_eq!([[0, 0], [39, 9]].map(|at| shown("Cover", at)), [Some([0, 12]), Some([15, 15])]);
    assert_eq!([[23, 0], [24, 0]].map(|at| shown("FullSizeCropped", at)), [None, Some([0, 6])]);
    assert_eq!([[29, 0], [39, 9]].map(|at| shown("FitInside", at)), [None, Some([15, 15])]);
}

/// A layer of tiles with the second of the sheet in column 4 of row 2.
fn one_tile() -> serde_json::Value {
    let tiles = json!([{ "px": [64, 32], "src": [16, 0] }]);
    json!({ "__identifier": "Clouds", "__type": "Tiles", "__gridSize": 16, "__tilesetDefUid": 1, "layerDefUid": 2, "gridTiles": tiles })
}

#[test]
fn an_ldtk_layer_scrolls_with_its_parallax_and_says_that_it_is_not_scaled() {
    for scaling in [false, true] {
        let definitions = json!({ "layers": [{ "uid": 2, "parallaxFactorX": 0.5, "parallaxScaling": scaling }] });
        let folder = Folder::new();
        let mut game = folder.open("p.ldtk", &ldtk(definitions, json!({ "layerInstances": [one_tile()] }))).unwrap();
        game.context().set_view_size(Vec2::new(80.0, 96.0));
        game.context().set_camera_focus(Some(Vec2::new(60.0, 48.0)));
        // The view begins at 20, and its middle is 20 short of the level's.
        assert_eq!(game.screenshot().pixel(64 - 20 - 10, 32), sheet(16, 0));
        assert_eq!(warnings(&folder, "p.ldtk").contains("not scaled"), scaling);
    }
}

/// An IntGrid of 8-pixel cells, with a wall in its first cell and mud under the tile of [`one_tile`].
fn fine_grid() -> (serde_json::Value, serde_json::Value) {
    let cells = Vec::from_iter((0..240).map(|cell| u8::from(cell == 0) + 2 * u8::from(cell == 88)));
    let values = json!([{ "value": 1, "identifier": "wall" }, { "value": 2, "identifier": "mud" }]);
    let layer = json!({ "__identifier": "Grid", "__type": "IntGrid", "__gridSize": 8, "__cWid": 20, "__cHei": 12, "layerDefUid": 8, "intGridCsv": cells });
    (json!({ "layers": [{ "uid": 8, "intGridValues": values }] }), layer)
}

#[test]
fn an_ldtk_point_counts_the_cells_of_its_own_layer() {
    let field = json!({ "__identifier": "to_at", "__value": { "cx": 8, "cy": 4 } });
    let pad =
        json!({ "__identifier": "Teleporter", "px": [32, 80], "width": 16, "height": 16, "fieldInstances": [field] });
    let (definitions, grid) = fine_grid();
    let mut game =
        Folder::new().open("p.ldtk", &ldtk(definitions, json!({ "layerInstances": [entities(pad), grid] }))).unwrap();
    walk(&mut game, RIGHT, 30);
    assert_eq!(game.world().arrival_point(), Vec2::new(136.0, 72.0));
}

#[test]
fn a_fine_grid_of_walls_does_not_shrink_the_hero() {
    let scale = |mut layers: Vec<serde_json::Value>| {
        let (definitions, grid) = fine_grid();
        layers.push(grid);
        let mut game = Game::new();
        game.set_import_rules(adventure::ImportRules::new().with_habits(true));
        game.load_world_text("p.ldtk", &ldtk(definitions, json!({ "layerInstances": layers }))).unwrap();
        game.world().scale()
    };
    let tiles = |grid: u32, count: usize| json!({ "__type": "Tiles", "__gridSize": grid, "gridTiles": vec![json!({ "px": [0, 0], "src": [0, 0] }); count] });
    let things = json!({ "__type": "Entities", "__gridSize": 16 });
    assert_eq!(scale(vec![]), 0.5);
    assert_eq!(scale(vec![things.clone()]), 1.0);
    assert_eq!(scale(vec![things, tiles(8, 1)]), 0.5);
    assert_eq!(scale(vec![tiles(64, 1), tiles(32, 2)]), 2.0);
}

/// The layer and class of each tile at `x` and `y`.
fn tiles_at(game: &Game, x: f32, y: f32) -> Vec<String> {
    game.world().screen().tiles_at(Vec2::new(x, y)).iter().map(|it| format!("{}/{}", it.layer, it.class)).collect()
}

#[test]
fn ldtk_gives_its_values_tags_and_custom_data_as_tile_data() {
    let (definitions, grid) = fine_grid();
    let game =
        Folder::new().open("p.ldtk", &ldtk(definitions, json!({ "layerInstances": [one_tile(), grid] }))).unwrap();
    assert_eq!(
        [tiles_at(&game, 66.0, 34.0), tiles_at(&game, 78.0, 46.0)],
        [vec!["Clouds/Ice", "Grid/mud"], vec!["Clouds/Ice"]]
    );
    let property = |name| game.world().tile_property(Vec2::new(66.0, 34.0), name).cloned();
    assert_eq!(
        ["Thin", "data", "value"].map(property),
        [Value::Bool(true), Value::Text("crack".into()), Value::Int(2)].map(Some)
    );
}

const LAYERS: &str = r#"<layer name="Ground" width="8" height="2"><data encoding="csv">2,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer>
<layer name="Marks" width="8" height="2" visible="0"><data encoding="csv">0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>"#;
const TILES: &str = r#"<tile id="1" type="bog"><properties><property name="speed" type="float" value="0.5"/></properties></tile>
<tile id="2" type="nest"/>"#;

#[test]
fn tiled_gives_the_data_of_every_layer_from_the_top_down_and_a_save_keeps_it() {
    let mut game = Folder::new().open("m.tmx", &tiled(TILES, LAYERS)).unwrap();
    game.set_rules(DefaultRules::default());
    let mut later = Game::new();
    later.load(&game.save().unwrap()).unwrap();
    for game in [game, later] {
        assert_eq!(
            [tiles_at(&game, 20.0, 8.0), tiles_at(&game, 40.0, 8.0)],
            [vec!["Marks/nest", "Ground/bog"], vec![]]
        );
        assert_eq!(game.world().tile_at(Vec2::new(20.0, 8.0)).unwrap().class, "nest");
        assert_eq!(game.world().tile_property(Vec2::new(20.0, 8.0), "speed"), Some(&Value::Float(0.5)));
        assert!([-1.0, f32::NAN, 1e30].iter().all(|&x| game.world().tile_at(Vec2::new(x, 8.0)).is_none()));
    }
}

#[test]
fn a_tile_of_a_world_file_has_its_class_and_properties() {
    let tiles = "[tiles]\n'.' = { class = 'grass' }\nb = { class = 'bog', properties = { speed = 0.5 } }\n";
    let game =
        Folder::new().world(&format!("{tiles}[screens.a]\nmap = '@..'\nlayers = [{{ name = 'wet', map = '.b.' }}]"));
    assert_eq!([tiles_at(&game, 20.0, 8.0), tiles_at(&game, 40.0, 8.0)], [vec!["wet/bog", "/grass"], vec!["/grass"]]);
    assert_eq!(game.world().tile_property(Vec2::new(20.0, 8.0), "speed"), Some(&Value::Float(0.5)));
}

#[test]
fn the_defaults_of_a_projects_classes_count_for_objects_and_tiles() {
    let member = |name: &str, kind: &str, value| json!({ "name": name, "type": kind, "value": value });
    let spot = json!({ "name": "home", "type": "class", "propertyType": "Spot", "value": { "x": 7 } });
    let classes = json!([
        { "type": "class", "name": "slime", "members": [member("health", "int", json!(77)), member("damage", "int", json!(9))] },
        { "type": "class", "name": "nest", "members": [member("collides", "bool", json!(true)), spot] },
        { "type": "class", "name": "Spot", "members": [member("x", "int", json!(1)), member("y", "int", json!(2))] },
    ]);
    let folder = Folder::new();
    std::fs::write(folder.0.join("game.tiled-project"), json!({ "propertyTypes": classes }).to_string()).unwrap();
    std::fs::create_dir(folder.0.join("maps")).unwrap();
    let own = r#"<properties><property name="health" type="int" value="5"/></properties>"#;
    let slimes = format!(
        r#"{LAYERS}<objectgroup><object type="slime" x="60" y="8"/><object type="slime" x="80" y="8">{own}</object></objectgroup>"#
    );
    let game = folder.open("maps/m.tmx", &tiled(TILES, &slimes).replace("sheet.png", "../sheet.png")).unwrap();
    assert_eq!(Vec::from_iter(game.world().monsters().iter().map(Body::max_health)), [77, 5]);
    let home = Value::Table(vec![("x".into(), Value::Int(7)), ("y".into(), Value::Int(2))]);
    let at = Vec2::new(20.0, 8.0);
    assert_eq!((game.world().ground(at), game.world().tile_property(at, "home")), (Ground::Wall, Some(&home)));

    std::fs::write(folder.0.join("game.tiled-project"), "{ \"propertyTypes\": [").unwrap();
    assert!(warnings(&folder, "maps/m.tmx").contains("game.tiled-project: the defaults of its classes are left out"));
}

/// Runs `types` on a world with a goblin, into `out`.
fn write_types(folder: &Folder, out: &str) -> std::process::Output {
    let world = "format = 1\n[types.goblin]\nlike = 'skeleton'\nhealth = 31\n[items.herb]\n[screens.a]\nmap = '@'";
    std::fs::write(folder.0.join("types.toml"), world).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_adventure"));
    command.current_dir(&folder.0).args(["types", "types.toml", "--out", out]).output().unwrap()
}

fn read_json(folder: &Folder, name: &str) -> serde_json::Value {
    serde_json::from_slice(&std::fs::read(folder.0.join(name)).unwrap()).unwrap()
}

#[test]
fn the_classes_written_for_tiled_have_each_field_and_their_defaults_change_nothing() {
    let folder = Folder::new();
    assert!(write_types(&folder, "types.json").status.success());
    let types = read_json(&folder, "types.json");
    let named = |list: &serde_json::Value, name: &str| {
        list.as_array().unwrap().iter().find(|it| it["name"] == name).cloned().unwrap()
    };
    let member = |class: &str, key: &str| named(&named(&types, class)["members"], key);
    assert_eq!(member("goblin", "health"), json!({ "name": "health", "type": "int", "value": 31 }));
    assert_eq!(
        named(&types, member("goblin", "gait")["propertyType"].as_str().unwrap())["values"],
        json!(["walking", "flying", "ghostly"])
    );
    assert_eq!(
        (&member("teleporter", "to_at")["propertyType"], &member("herb", "count")["value"]),
        (&json!("Vec2"), &json!(1))
    );

    let classes = types.as_array().unwrap().iter().filter(|it| it["useAs"][0] == "object" && it["name"] != "Player");
    let objects: String = classes.map(|it| format!(r#"<object type={} x="40" y="8"/>"#, it["name"])).collect();
    let map = tiled("", &format!("<objectgroup>{objects}</objectgroup>"));
    let before = folder.open("m.tmx", &map).unwrap();
    assert!(write_types(&folder, "game.tiled-project").status.success());
    let after = folder.open("m.tmx", &map).unwrap();
    let known = |game: &Game| {
        Vec::from_iter(
            game.world()
                .screen()
                .objects()
                .iter()
                .filter(|it| !["goblin", "herb", "light"].contains(&&*it.class))
                .cloned(),
        )
    };
    assert!(known(&before).len() > 30);
    assert_eq!(known(&before), known(&after));
}

#[test]
fn writing_classes_keeps_all_else_in_a_project_and_refuses_any_other_file() {
    let folder = Folder::new();
    let members =
        json!([{ "name": "health", "type": "int", "value": 2 }, { "name": "note", "type": "string", "value": "" }]);
    let own = json!([{ "id": 4, "name": "Cloud", "type": "class" }, { "id": 9, "name": "goblin", "color": "#ff010203", "members": members }]);
    std::fs::write(folder.0.join("a.tiled-project"), json!({ "folders": ["maps"], "propertyTypes": own }).to_string())
        .unwrap();
    let said = String::from_utf8(write_types(&folder, "a.tiled-project").stderr).unwrap();
    assert!(said.contains(r#"the default of "health" in "goblin" was 2, and is now the game's 31"#), "{said}");
    let project = read_json(&folder, "a.tiled-project");
    let (types, goblin) = (&project["propertyTypes"], &project["propertyTypes"][1]);
    assert_eq!(
        (&project["folders"], &types[0], &goblin["id"], &goblin["color"]),
        (&json!(["maps"]), &own[0], &json!(9), &own[1]["color"])
    );
    assert_eq!((goblin["members"].as_array().unwrap().last(), &types[2]["id"]), (Some(&members[1]), &json!(10)));
    write_types(&folder, "a.tiled-project");
    assert_eq!(read_json(&folder, "a.tiled-project"), project);

    std::fs::write(folder.0.join("map.json"), "{ \"layers\": [] }").unwrap();
    for other in ["map.json", "types.toml", "sheet.png"] {
        assert_eq!(write_types(&folder, other).status.code(), Some(1), "{other}");
    }
    assert_eq!(read_json(&folder, "map.json"), json!({ "layers": [] }));
}
