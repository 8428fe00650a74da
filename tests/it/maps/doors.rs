//! Doors between maps.

use super::*;

/// A town whose door in column 4 has `attributes` and `properties`, and lies on `layer`.
fn town(layer: &str, attributes: &str, properties: &str) -> String {
    map(&(objects(layer, &object(attributes, 4, properties)) + &tiles("Walls", "         #", "")))
}

/// A house with its start in column 0, a spawn point in column 6 and `more`.
fn house(more: &str) -> String {
    map(&objects("Things", &(object("id='13' name='porch'", 6, "") + more)))
}

/// Where the player is just after walking into the door of `town.tmx`.
fn enter(folder: &Folder) -> (String, [i32; 2]) {
    let mut walks = (28..50).map(|ticks| folder.walk("town.tmx", &format!("{ticks} right\n40"))).step_by(2);
    walks.find(|(screen, _)| screen != "town").unwrap_or_default()
}

#[test]
fn each_way_of_naming_a_map_and_a_place_in_it_leads_there() {
    let doors = [
        ("Things", "type='portal'", "target=house.tmx", 0),
        ("MAP_PORTAL_LAYER", "name='HOUSE'", "", 0),
        ("Transitions", "name='toHouse'", "destX=56&destY=24", 3),
        ("Things", "name='portal' type='house'", "", 0),
        ("Things", "name='tp_house'", "", 0),
        ("Things", "type='warp'", "dest_map=house&dest_x=7&dest_y=1", 7),
        ("Things", "type='Door'", "map=maps/House.json&spawn=porch", 6),
        ("portals", "", "toMap=house&toPortal=13", 6),
        ("Things", "", "exitUrl=house.tmx#porch", 6),
        ("Things", "name='player_home_door'", "map=house", 0),
        ("Things", "", "teleportTo=house:2,1", 2),
        ("Things", "type='event'", "act1=transition_teleport player,house.tmx,5,1,0.3&cond1=is char_at player", 5),
        ("Things", "type='door'", "target=porch", 6),
        ("Things", "type='teleporter'", "to=house.tmx", 5),
    ];
    for (layer, attributes, properties, column) in doors {
        let folder = Folder::with(&[("town.tmx", &town(layer, attributes, properties)), ("house.tmx", &house(""))]);
        assert_eq!(enter(&folder), ("house".to_owned(), [column, 1]), "{attributes} {properties}");
        assert_eq!(folder.problems("town.tmx"), "", "{attributes} {properties}");
    }
}

#[test]
fn what_only_mentions_a_map_is_no_door() {
    let others = [
        ("type='npc'", "map=house"),
        ("type='door'", "key=house"),
        ("name='spawn'", "from=house"),
        ("", "act1=teleport house.tmx,1,1&cond1=is lost"),
    ];
    for (attributes, properties) in others {
        let folder = Folder::with(&[("town.tmx", &town("Things", attributes, properties)), ("house.tmx", &house(""))]);
        assert_eq!(folder.run("check town.tmx --json")["screens"], 1, "{attributes} {properties}");
    }
}

#[test]
fn arriving_on_the_way_back_does_not_take_it_but_stepping_onto_it_again_does() {
    let levels = [
        ("Town", "0000000001", vec![entity("Player", "p", 0, None), entity("Door", "a", 4, Some("b"))]),
        ("House", "0000000001", vec![entity("Door", "b", 2, Some("a"))]),
    ];
    let (town, house) = (town("Doors", "", "map=house"), map_with("", &objects("Doors", &object("", 2, "map=town"))));
    let folder =
        Folder::with(&[("m.ldtk", &project("Grid", &["wall"], &levels)), ("town.tmx", &town), ("house.tmx", &house)]);
    for world in ["m.ldtk", "town.tmx"] {
        assert_eq!(folder.walk(world, "90 right").0.to_lowercase(), "house");
        assert_eq!(folder.walk(world, "90 right\n130 left").0.to_lowercase(), "town");
        assert_eq!(
            (folder.problems(world), &folder.run(&format!("check {world} --json"))["objects"]),
            (String::new(), &json!(3))
        );
    }
}

#[test]
fn a_lever_that_refers_to_a_door_in_another_level_is_no_way_there() {
    let levels = [
        ("Town", "0000000001", vec![entity("Player", "p", 0, None), entity("Lever", "a", 4, Some("b"))]),
        ("House", "0000000001", vec![entity("Door", "b", 2, None)]),
    ];
    assert_eq!(Folder::with(&[("m.ldtk", &project("Grid", &["wall"], &levels))]).walk("m.ldtk", "90 right").0, "Town");
}

#[test]
fn a_door_works_over_its_whole_area_even_in_a_wall_or_off_the_map() {
    for (x, wall) in [(64, ""), (64, "    #"), (160, "")] {
        let door = format!("<object name='house' x='{x}' y='0' width='16' height='48'/>");
        let town = map(&(objects("Exits", &door) + &tiles("Walls", wall, "")));
        let folder = Folder::with(&[("town.tmx", &town), ("house.tmx", &house(""))]);
        for aside in ["20 up", "5 up", "1", "20 down"] {
            assert_eq!(folder.walk("town.tmx", &format!("{aside}\n130 right")).0, "house", "{x} {wall} {aside}");
        }
    }
}

#[test]
fn a_missing_or_broken_map_is_a_warning_and_the_rest_plays() {
    let doors = object("", 2, "map=attic") + &object("", 3, "map=cellar") + &object("", 5, "map=house");
    let town = map(&(objects("Things", &doors) + &tiles("Walls", "         #", "")));
    let huge = "<map width='99999' height='99999' tilewidth='16' tileheight='16'><layer><data/></layer></map>";
    for cellar in ["<map", huge] {
        let folder = Folder::with(&[("town.tmx", &town), ("cellar.tmx", cellar), ("house.tmx", &house(""))]);
        let problems = folder.problems("town.tmx");
        assert!(
            problems.contains("the door at (40, 24) in \"town\" leads to the map \"attic\", which is missing"),
            "{problems}"
        );
        assert!(
            problems.contains("doors to \"cellar.tmx\" lead nowhere") && problems.lines().count() == 2,
            "{problems}"
        );
        assert_eq!(folder.walk("town.tmx", "70 right").0, "house");
    }
}

#[test]
fn the_checker_and_the_bot_follow_doors_round_a_circle_of_maps_in_other_folders() {
    let inner = |more: &str| house(more).replace("t.png", "../t.png");
    let (house, cave) = (
        inner(&object("type='exit'", 8, "to=cave")),
        inner(&(object("type='goal'", 3, "") + &object("", 8, "map=town"))),
    );
    let folder = Folder::with(&[
        ("town.tmx", &town("Doors", "", "map=house")),
        ("in/house.tmx", &house),
        ("under/cave.tmx", &cave),
    ]);
    assert_eq!(folder.run("check in/house.tmx --json")["screens"], 3);
    let report = folder.run("check town.tmx --play --json");
    assert_eq!(
        [&report["screens"], &report["winnable"], &report["played"]["won"]],
        [&json!(3), &json!(true), &json!(true)]
    );
}

#[test]
fn an_exit_that_does_not_say_where_leads_back() {
    let files =
        [("town.tmx", town("Things", "name='enter_house'", "")), ("house.tmx", house(&object("name='exit'", 3, "")))];
    let folder = Folder::with(&files.each_ref().map(|(name, text)| (*name, text.as_str())));
    assert_eq!([45, 130].map(|ticks| folder.walk("town.tmx", &format!("{ticks} right")).0), ["house", "town"]);
}

#[test]
fn a_replay_and_a_save_go_through_doors() {
    let folder = Folder::with(&[("town.tmx", &town("Doors", "", "map=house")), ("house.tmx", &house(""))]);
    let walked = folder.walk("town.tmx --record r.replay --save s.save", "70 right");
    assert_eq!(folder.run("replay r.replay --verify --json")["screen"], "house");
    assert_eq!(folder.walk("town.tmx --load s.save", "1"), walked);
}

#[test]
fn a_scene_leads_to_the_one_map_that_it_is_named_after() {
    let folder = Folder::with(&[
        ("town.tmx", &town("Things", "type='door'", "scene=HouseScene")),
        ("house-new.tmx", &house("")),
    ]);
    assert_eq!(folder.walk("town.tmx", "60 right").0, "house-new");
    folder.write("house-old.tmx", house(""));
    assert!(folder.problems("town.tmx").contains("\"HouseScene\", which is missing"));
}

#[test]
fn a_layer_of_tiles_can_be_a_door_and_another_its_spawn_point() {
    let (town, house) =
        (map(&tiles("exit", "    #", "exitUrl=house.json#side")), map(&tiles("side", "       #", "startLayer=true")));
    let folder = Folder::with(&[("town.tmx", &town), ("house.tmx", &house)]);
    assert_eq!(enter(&folder), ("house".to_owned(), [7, 0]));
    assert_eq!(folder.run("check town.tmx --json")["objects"], 2);
}

#[test]
fn a_linked_map_has_its_own_mood_when_a_world_file_imports_the_first() {
    let house = map(&(table("ambient=#000000") + &tiles("Ground", "##########", "")));
    let folder = Folder::with(&[("town.tmx", &town("Doors", "", "map=house")), ("house.tmx", &house)]);
    folder.write("w.toml", "format = 1\nimport = 'town.tmx'");
    assert_eq!(folder.walk("w.toml", "90 right").0, "house");
    let is_lit = |world: &str| {
        let picture = folder.picture(&format!("sim {world} --input in.txt --screenshot"));
        (0..picture.width()).any(|x| picture.pixel(x, picture.height() / 2) == MAGENTA)
    };
    assert_eq!(["town.tmx", "w.toml"].map(is_lit), [true, false]);
}

#[test]
fn among_fine_walls_a_door_has_no_gap_and_still_does_not_bounce() {
    let post = objects("Collisions", "<object x='152' y='0' width='8' height='8'/>");
    let with =
        |to: &str| objects("Exits", &format!("<object name='{to}' x='64' y='0' width='16' height='48'/>")) + &post;
    let folder = Folder::with(&[("town.tmx", &map(&with("house"))), ("house.tmx", &map_with("", &with("town")))]);
    for aside in 1..=12 {
        assert_eq!(folder.walk("town.tmx", &format!("{aside} up\n70 right")).0, "house", "{aside}");
    }
    assert_eq!(folder.walk("town.tmx", "70 right\n70 left").0, "town");
}
