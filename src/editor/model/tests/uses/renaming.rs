//! A rename changes the words concerned and no others, and the game plays as before.

use super::*;

/// Asserts that a rename turns each `§` of the world from `old` to `new`, and changes nothing else.
#[track_caller]
fn assert_renames(kind: Kind, [old, new]: [&str; 2], rest: &str, things: &str) {
    for ending in ["\n", "\r\n"] {
        let text = hall(rest, things).replace('\n', ending);
        let mut bench = Bench::with_files(&text.replace('§', old), &[]);
        bench.rename_fresh(kind, old, new);
        assert_eq!(bench.text(), text.replace('§', new));
        assert!(bench.document.undo() && bench.text() == text.replace('§', old));
    }
}

#[test]
fn a_flag_is_renamed_in_conditions_and_scripts_and_not_in_words_or_items() {
    let rest = "tiles.G = { solid = true, when = ['not §', 'has bell'] } # bell\nquests.bell = { title = 'bell', done = '(§ or Bell)' }";
    let things = r#"
  { type = "sequence", at = [1, 0], steps = ["bell_2", '§'], sets = "§" },
  { type = "person", at = [2, 0], later = [{ when = "!§", text = "bell" }], script = """
    # set bell
    say \u00e9 The "bell"\t rings. \
      Hear the bell!
    ask Ring? | bell -> § if has bell, § | No -> if not §
    if has 2 bell
      give bell
    else if §
      CLEAR §
    end
  """, on_touch = ['''
set §''', "take bell"] },
"#;
    assert_renames(Kind::Flag, ["bell", "rung"], rest, things);
}

#[test]
fn an_item_is_renamed_as_a_pickup_a_drop_a_weapon_a_key_and_a_mark() {
    let rest = "[player.items]\n§ = 1\n[items.§] # zap\nshoots = 'orb'\ntag = 'magic'\nammo = '§'\n[items.rod]\nlike = '§'\n\
        [types.gob]\nlike = 'slime'\ndrop = '§'\nweakness = '§'\nresists.§ = 2\nsets = 'zap'\nphases = [{ at = 0.5, resists = { '§' = 0 } }]";
    let things =
        "{ type = '§', at = [1, 0] }, { type = 'sign', at = [2, 0], text = 'A zap: [item=§]', on_use = 'spawn § 1 0' }";
    assert_renames(Kind::Item, ["zap", "staff"], &rest.replace("'§' = 0", "§ = 0"), things);
}

#[test]
fn rows_things_and_screens_are_renamed_wherever_they_are_named() {
    let (row, spawner) =
        ("[types.§]\nlike = 'slime'\n[types.big]\nlike = '§'", "{ type = 'spawner', at = [1, 0], monster = '§' }");
    assert_renames(Kind::Type, ["gob", "goblin"], row, &format!("{spawner}, {{ type = '§', at = [2, 0] }}"));
    assert_renames(Kind::Loot, ["junk", "spoils"], "loot.§.picks = 1\ntypes.a = { like = 'bat', drop = '§' }", "");
    assert_renames(
        Kind::Ground,
        ["bog", "mire"],
        "grounds.§.speed = 0.5\ngrounds.a.like = '§'\ntiles.b.ground = '§'",
        "",
    );
    assert_renames(Kind::Quest, ["cat", "dog"], "[quests.§]\ntitle = 'cat'\n[[quests.§.stages]]\ntext = 'cat'", "");
    let scene = |script: &str| format!("{{ type = 'scene', at = [1, 0], script = {script} }}");
    assert_renames(Kind::Weather, ["ash", "dust"], "weather = '§'\nweathers.§.like = 'snow'", &scene("'weather §'"));
    let script =
        scene("['walk § 1 0', 'say §: Ann?', 'camera § 20', 'animate slash §', 'remove §', 'say Ann is here']");
    assert_renames(
        Kind::Thing,
        ["Ann", "Old Nan"],
        "",
        &format!("{script}, {{ type = 'person', at = [2, 0], name = '§' }}"),
    );
    let cave = "start = 'hall'\ngrounds.a = { falls = true, to = '§' }\n[screens.§]\nmap = '.'\nedges.east = '§'";
    assert_renames(Kind::Screen, ["cave", "crypt"], cave, &scene("'teleport § 0 0'"));
    let tagged = "items.a = { swings = true, tag = '§' }\neffects.b.ended_by = ['§']";
    assert_renames(Kind::Tag, ["zap", "magic"], tagged, "{ type = 'switch', at = [1, 0], tool = '§' }");
}

#[test]
fn a_default_that_is_renamed_is_written_out() {
    let things = "{ type = 'switch', at = [1, 0] }, { type = 'lever', at = [2, 0] }, { type = 'door', at = [3, 0], when = 'switch' }";
    let mut bench = Bench::of("[types.lever]\nlike = 'switch'", things);
    bench.rename_fresh(Kind::Flag, "switch", "open");
    let things = things.replace("[1, 0]", "[1, 0], sets = \"open\"").replace("when = 'switch'", "when = 'open'");
    assert_eq!(bench.text(), hall("[types.lever]\nlike = 'switch'\nsets = \"open\"", &things));
}

#[test]
fn a_renamed_item_keeps_its_words_its_picture_and_its_tag() {
    let mut bench = Bench::of(
        "[items.feather]\nswings = true\n[items.quill]\nlike = 'feather'",
        "{ type = 'chest', at = [1, 0], item = 'red_ore' }",
    );
    bench.rename(Kind::Item, "feather", "plume").unwrap();
    bench.rename(Kind::Item, "red_ore", "iron").unwrap();
    let items = bench.start().world().catalog.items.clone();
    assert_eq!([items.describe("plume", 2), items.describe("iron", 1)], ["2 feathers", "a red ore"]);
    for name in ["plume", "quill"] {
        assert_eq!([items.sprite(name), items.tag(name)], ["feather"; 2]);
    }
}

#[test]
fn a_renamed_effect_keeps_its_tag_and_so_does_one_that_is_like_it() {
    let mut bench = Bench::of("effects.bane.damage = 1\neffects.worse.like = 'bane'", "");
    bench.rename(Kind::Effect, "bane", "venom").unwrap();
    let game = bench.start();
    let tags = game.world().catalog.rows::<crate::content::Effect>().map(|(name, it)| (name, it.tag_or(name)));
    assert_eq!(Vec::from_iter(tags), [("venom", "bane"), ("worse", "worse")]);
}

#[test]
fn a_bad_a_taken_or_a_built_in_name_is_refused_with_the_reason() {
    let rest = "items.wand = { shoots = 'orb' }\nitems.sword.damage = 9\ntypes.gob.like = 'bat'\ntypes.bat.health = 1\nscreens.cave.map = '.'";
    let things = "{ type = 'plate', at = [1, 0], sets = 'a', on_use = ['set b', 'teleport cave 0 0'] }";
    let mut bench = Bench::of(rest, things);
    for (kind, old, new, why) in [
        (Kind::Flag, "a", "b", "there is already a flag called \"b\""),
        (Kind::Flag, "a", "", "a flag needs a name"),
        (Kind::Flag, "a", "gate open", "is one word, such as gate_open"),
        (Kind::Flag, "a", "cleared", "means something else"),
        (Kind::Flag, "a", "!x", "means something else"),
        (Kind::Item, "wand", "Boss-Key", "there is already an item"),
        (Kind::Item, "wand", "gob", "there is already a type"),
        (Kind::Item, "wand", "12", "means something else"),
        (Kind::Item, "sword", "blade", "is built in"),
        (Kind::Type, "bat", "moth", "is built in"),
        (Kind::Type, "gob", "Chest", "there is already a type"),
        (Kind::Tag, "wand", "fire", "there is already a tag"),
        (Kind::Sprite, "orb", "ball", "has no file"),
        (Kind::Screen, "cave", "hall", "there is already a screen"),
        (Kind::Screen, "cave", "deep, dark", "would be misread by Plate at 1, 0 in hall"),
    ] {
        let error = bench.rename(kind, old, new).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
    assert_eq!(bench.text(), hall(rest, things));
}

#[test]
fn a_player_stays_on_their_screen_however_its_name_is_handed_on() {
    let mut bench = Bench::of("screens.cave.map = '...'", "");
    let saved = |bench: &Bench, screen: &str| {
        let mut game = bench.start();
        game.context().go_to(screen, crate::base::Vec2::splat(8.0));
        game.tick(&crate::Input::new());
        game.save().unwrap()
    };
    let first = saved(&bench, "cave");
    bench.rename(Kind::Screen, "cave", "crypt").unwrap();
    assert!(bench.text().contains("screens.crypt.was = [\"cave\"]"));
    bench.rename(Kind::Screen, "hall", "cave").unwrap();
    let second = saved(&bench, "cave");
    bench.rename(Kind::Screen, "cave", "it's \"new\"").unwrap();
    for (save, screen) in [(first, "crypt"), (second, "it's \"new\"")] {
        let mut game = bench.start();
        game.load(&save).unwrap();
        assert_eq!(game.world().screen().name(), screen);
    }
}

#[test]
fn only_a_name_that_a_save_may_hold_needs_recording() {
    let mut bench = Bench::of(
        "renamed.flags = { a = 'second' }",
        "{ type = 'sequence', at = [1, 0], steps = ['lever', 'second', 'fresh'] }",
    );
    fs::write(bench.path(), hall("", "{ type = 'plate', at = [1, 0], sets = 'lever' }")).unwrap();
    for (old, new) in [("lever", "one"), ("second", "two"), ("fresh", "three")] {
        let rename = |target: Target, files: &mut Files| {
            target.rename(new, Care { saves: target.may_be_saved(), words: false }, files)
        };
        bench.change(Kind::Flag, old, rename).unwrap();
    }
    let table = "renamed.flags = [\n  { a = \"second\" },\n  { lever = \"one\" },\n  { second = \"two\" },\n]\n";
    assert!(bench.text().contains(table), "{}", bench.text());
}
