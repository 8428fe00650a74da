//! The games that the samples are saves of. Between them, no field is blank and no variant is left out.

use super::keepsakes::{Keepsakes, LaterRequests};
use crate::codec::cbor;
use crate::formats::saves::{Label, Save};
use crate::kit::Hero;
use crate::prelude::*;
use crate::sim::{Presses, Slide, Thing};
use serde::{Deserialize, Serialize};
use serde_json::json;

/// A body that is there for its stats.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Statue;

impl Entity for Statue {}

/// Stats with each of the codes that a save has for them.
pub(super) fn statue_stats() -> [Stats; 3] {
    let plain = Stats::entity().with_max_health(5).with_speed(6.0).with_radius(7.0).with_invulnerability(8);
    [
        plain.with_gait(Gait::Walking).with_side(Side::Monsters).with_depth(Depth::Air).with_solid(true),
        plain.with_gait(Gait::Flying).with_side(Side::Neutral).with_depth(Depth::Floor).with_blocking(true),
        plain.with_gait(Gait::Ghostly).with_side(Side::Player).with_depth(Depth::Standing).with_player_only(true),
    ]
}

/// A game that can open any sample.
pub(super) fn fresh() -> Game {
    let mut game = Game::new().with_seed(1);
    game.register_entity("statue", Statue);
    game.register_state::<Keepsakes>("keepsakes");
    game.register_state::<LaterRequests>("later_requests");
    game
}

/// The world that has every type and key, as it begins.
pub(super) fn placed() -> Game {
    let mut game = fresh();
    game.load_world("tests/samples/world_1/world.toml").unwrap();
    game
}

/// A Tiled world that has been won.
pub(super) fn imported() -> Game {
    let mut game = fresh();
    game.load_world("tests/samples/world_1/yards.world").unwrap();
    game.context().finish(Outcome::Won);
    game
}

/// The world that has every key of the catalog, with each of its weapons in use.
pub(super) fn cataloged() -> Game {
    let mut game = fresh();
    game.load_world("tests/samples/world_1_catalog/world.toml").unwrap();
    game.close_title_screen();
    for item in ["cloak", "keg", "sickle"] {
        game.context().give(item, 1);
        game.tick(&Input::new().with_button(Button::Item));
    }
    game.context().wield("staff");
    let down = Input::new().with_movement(Vec2::new(0.0, 1.0));
    [Input::new().with_button(Button::Inventory), Input::new(), down].iter().for_each(|input| game.tick(input));
    game
}

/// The world that has the keys of the picture, while its camera, light and weather are all changing.
pub(super) fn staged() -> Game {
    let mut game = fresh();
    game.load_world("tests/samples/world_1_picture/world.toml").unwrap();
    (0..10).for_each(|_| game.tick(&Input::new()));
    let cx = game.context();
    cx.set_next_transition(crate::Transition::Cut);
    cx.go_to("yard", Vec2::new(8.0, 56.0));
    game.tick(&Input::new());
    let cx = game.context();
    cx.set_next_transition(crate::Transition::Wipe);
    crate::kit::Projectile::orb().with_light(crate::Light::new(9.0)).launch(cx, Vec2::new(1.0, 0.0));
    game
}

/// The world whose tiles have a class and properties.
pub(super) fn marked() -> Game {
    let mut game = fresh();
    game.load_world("tests/samples/world_1_tile_data/world.toml").unwrap();
    game
}

/// A Tiled map with a layer that scrolls at its own rate.
pub(super) fn far_off() -> Game {
    let mut game = fresh();
    game.load_world("tests/samples/world_1_picture/sky.tmx").unwrap();
    game
}

/// The world that has the keys for updates, as a slot has it.
pub(super) fn slotted() -> Vec<u8> {
    let mut game = fresh();
    game.load_world("tests/samples/world_1_updates/world.toml").unwrap();
    game.context().state_mut::<LaterRequests>();
    let thumbnail = crate::Image::from_pixels(2, 1, [Color::WHITE, Color::BLACK]).to_png();
    let label = Label { saved_at: 1_700_000_000_123, line: "Level 3".to_owned(), thumbnail, playthrough: 7 };
    Save { label: Some(label), ..game.stored().unwrap() }.to_bytes().unwrap()
}

/// The world that has a theme, while a script's line with a portrait is showing.
pub(super) fn themed() -> Game {
    let mut game = fresh();
    game.load_world("tests/samples/world_1_theme/world.toml").unwrap();
    let line = json!({ "text": "the road is shut.", "speaker": "Mind this", "portrait": "elder", "shown": ["", "Mind this: no"] });
    game.context().open_menu(serde_json::from_value::<crate::kit::Dialogue>(line).unwrap());
    game
}

/// A game in which a scene has come along to another screen, and the kit remembers all that it can of the player.
pub(super) fn watched() -> Game {
    let mut game = placed();
    let moved = json!({ "home": [1, 2], "from": [3, 4], "to": [5, 6], "tick": 0, "pushed_from": [7, 8] });
    let state = json!({ "playing": true, "ticks": 2, "travelled": true, "patience": 700, "detour": true });
    let things = [
        ("block", json!({ "state": { "moved": moved } })),
        ("thrown_boomerang", json!({ "returning": true, "strayed": true })),
        ("scene", json!({ "script": "walk 5 2", "state": state })),
    ];
    let cx = game.context();
    for (name, fields) in things {
        let thing = cx.catalog.registry.decode(&format!("adventure:{name}"), &cbor::encode(&fields).unwrap());
        let Ok(Thing::Behavior(behavior)) = thing else { panic!("{name} is a body") };
        let id = cx.add(cx.facts.screen, behavior, Vec2::new(208.0, 48.0));
        cx.world.facts.director = Some(id);
        cx.world.facts.lingering.push(id);
    }
    cx.world.facts.presses = Presses { spent: 1, fighting: 9 };
    game
}

/// The built-in types that a world cannot place, and what the others remember as they run.
fn under_way() -> serde_json::Value {
    let (push, choices) = (json!({ "last": [1, 2] }), json!({ "selected": 1 }));
    let memory = |charge| json!({ "way": [0, 1], "until": 9, "point": 1, "reversed": true, "charge": charge });
    let movement =
        json!({ "plan": "charge + charge + charge", "memory": (["Aiming", "Dashing", "Resting"].map(memory)) });
    let shot = json!({
        "sprite": "orb", "tag": "fire", "damage": 2, "knockback": 3, "speed": 4, "radius": 5, "range": 6, "pierce": 7,
        "side": "monsters",
    });
    let weapon = |action| {
        json!({
            "item": "wand", "sprite": "bow", "description": "Old.", "sound": "shoot", "ammo": "gem", "supply": 2,
            "cooldown": 3, "action": action,
        })
    };
    let actions =
        [json!("Nothing"), json!({ "Shoot": shot }), json!({ "Spawn": "pot" }), json!("Boomerang"), json!("Bomb")];
    let offer = json!({ "item": "boots", "title": "Boots", "description": "Fast.", "sprite": "star", "ranks": 3 });
    json!([
        ["aura", { "bearer": 1, "centre": [3, 4] }],
        ["block", { "state": { "push": push, "strain": 2, "moved": { "home": [1, 2], "from": [3, 4], "to": [5, 6], "tick": 3 } } }],
        ["breakable", { "state": 2 }],
        ["chest", { "state": "Closed" }],
        ["chest", { "state": "Open" }],
        ["creature", { "movement": movement, "aimed": 2, "stunned": 8 }],
        ["door", { "state": { "open": true, "sprung": 2, "done": true, "push": push } }],
        ["lit_bomb", {}],
        ["person", { "state": { "given": true, "walking": true } }],
        ["plate", { "state": true }],
        ["portal", { "clearance": 9 }],
        ["projectile", shot],
        ["scene", { "script": "wait 5\nwait 6", "state": { "playing": true, "step": 1, "ticks": 2, "dark": true } }],
        ["shop", { "state": true }],
        ["spawner", { "state": { "brood": [2], "made": 3, "ready_at": 40, "opening": true } }],
        ["switch", { "state": 30 }],
        ["thrown_boomerang", { "thrower": 1, "side": "player", "returning": true, "load": [3] }],
        ["wave", { "clock": 4 }],
        ["dialogue_answer", [2, 1]],
        ["experience", { "level": 2, "points": 3, "costs": [4, 5], "gems": [6] }],
        ["inventory", { "weapons": (actions.map(weapon)), "in_hand": "wand", "found": ["wand"] }],
        ["pause_menu", { "choices": choices }],
        ["title_menu", { "title": "Moon", "subtitle": "Rise", "picture": "star", "choices": choices }],
        ["upgrade_menu", { "heading": "Level up", "offers": [offer, offer], "choices": choices }],
        ["dialogue", {
            "text": "One.\n\nTwo?", "speaker": "Ann", "picture": "elder", "sound": "talk", "choices": ["Yes", "No"],
            "asker": 2, "page": 1, "typed": 2, "cursor": choices,
        }],
        ["inventory_menu", { "scrolled": 1 }],
    ])
}

/// Adds a list of built-in types, each a name and the fields that a save has of it.
pub(super) fn add_things(cx: &mut Context, things: serde_json::Value) {
    for (name, fields) in serde_json::from_value::<Vec<(String, serde_json::Value)>>(things).unwrap() {
        match cx.catalog.registry.decode(&format!("adventure:{name}"), &cbor::encode(&fields).unwrap()).unwrap() {
            Thing::Behavior(behavior) => _ = cx.add(cx.facts.screen, behavior, Vec2::new(208.0, 48.0)),
            Thing::Menu(menu) => cx.world.menus.push(Some(menu)),
            Thing::State(state) => {
                cx.world.progress.states.retain(|old| (*old.0).rust_type_name() != (*state.0).rust_type_name());
                cx.world.progress.states.push(state);
            }
            Thing::Rules(rules) => cx.world.rules = Some(rules),
            Thing::Ability(_) => panic!("{name} needs a tuning, so begin it by its keys"),
        }
    }
}

/// The world of [`placed`] after five ticks, with something in every part of it.
pub(super) fn everything() -> Game {
    let mut game = placed();
    let input = Input::new().with_movement(Vec2::new(0.5, -0.25)).with_button(Button::Custom(2));
    (0..5).for_each(|_| game.tick(&input));
    game.set_prototype_player(Hero::new().with_health(70).with_speed(61.0));
    let (cx, spot) = (game.context(), Vec2::new(90.0, 80.0));
    let player = cx.player().id();
    cx.set_position(player, Vec2::new(100.5, 70.25));
    cx.set_velocity(player, Vec2::new(-3.0, 4.0));
    cx.set_cooldown(player, "dash", 45);
    cx.give("gem", 9);
    cx.set_flag("seen", true);
    cx.set_checkpoint(spot);
    cx.set_camera_focus(Some(spot));
    cx.take_control(Some(input));
    cx.wake_on_change();
    cx.go_to("marks", spot);
    cx.particles(Particles::new(Color::WHITE), spot);
    cx.play_animation("poof", spot, 20);
    cx.float_text("+1", spot, Color::WHITE);
    cx.shake(3.0);
    cx.fade(0.5, 10);
    for stats in statue_stats() {
        let id = cx.spawn(Statue, Vec2::new(240.0, 112.0));
        cx.set_stats(id, stats);
        cx.hurt(id, Hit::new(1).with_knockback(20.0));
    }
    cx.hits.spilled.push_back((player, Hit::new(2)));
    add_things(cx, under_way());
    cx.state_mut::<Keepsakes>();
    let facts = &mut cx.world.facts;
    (facts.defeated, facts.menu_age, facts.interacting, facts.plain_background) = (3, 4, true, true);
    facts.slide = Some(Slide { from: 1, left_from: spot, side: Some(Direction::North), at: 2 });
    game
}
