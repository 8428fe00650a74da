//! A form knows what each field can take, and writes only what changes.

use super::keys::{Holds, Shape};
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
    scores: std::collections::BTreeMap<String, u32>,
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

const THING: [&str; 4] = ["screens", "a", "entities", "0"];

/// A game that has the rows of `source`, and the form of the table at `path`.
fn form(source: &WorldText, path: &[&str]) -> Form {
    let mut game = Game::new();
    game.register_entity("robot", Robot { speed: 0.1, ..Robot::default() });
    game.explain_field::<Robot>("speed", "How fast it rolls.", "tiles a second");
    let plan = game.read_world("test.toml".as_ref(), Some(source.text())).plan.unwrap();
    game.preview_world(&plan);
    Form::of(&game, source, &Subject::holding(source.root(), path))
}

fn placed(class: &str, properties: &str) -> WorldText {
    room("@.", &format!("entities = [{{ type = {class:?}, at = [1, 0], {properties} }}]"))
}

fn world(tables: &str) -> WorldText {
    WorldText::new(&format!("format = 1\n{tables}[screens.a]\nmap = \"@.\"\n")).unwrap()
}

fn path(dotted: &str) -> Vec<String> {
    dotted.split('.').map(str::to_owned).collect()
}

/// `source` after the field `dotted` of the table at `table` is given the value that is `spelt`, or is taken out.
fn changed(source: &WorldText, table: &[&str], dotted: &str, spelt: Option<&str>) -> WorldText {
    let mut changed = source.clone();
    form(source, table).change(&mut changed, &path(dotted), spelt.map(|it| spell::read(it).unwrap())).unwrap();
    changed
}

#[test]
fn an_unset_value_a_list_and_a_map_of_a_games_own_type_know_what_they_take() {
    let form = form(&placed("robot", ""), &THING);
    let fresh = form.fields[2..8].iter().map(|field| field.fresh.as_ref().map(spell::value).unwrap_or_default());
    let expected = [
        "[0, 0]",
        "{ r = 255, g = 255, b = 255, a = 255 }",
        "\"\"",
        "\"Wait\"",
        "{ ticks = 0, then = \"south\" }",
        "1",
    ];
    assert_eq!(fresh.collect::<Vec<_>>(), expected);
    assert_eq!((&*form.fields[0].key.meaning, &*form.fields[0].key.unit), ("How fast it rolls.", "tiles a second"));
}

#[test]
fn anything_has_the_three_scripts_and_a_mistake_in_one_is_shown() {
    let form = form(&placed("robot", "On_Use = 'sya Hello'"), &THING);
    let scripts = form.fields.iter().filter(|it| it.key.holds == Holds::Script);
    let seen = Vec::from_iter(scripts.map(|it| (it.name(), it.written, it.fault.is_some())));
    assert_eq!(seen, [("on_touch", false, false), ("on_use", true, true), ("on_defeat", false, false)]);
}

#[test]
fn an_enum_offers_its_variants_at_any_depth() {
    let form = form(&placed("robot", "orders = [\"wait\"], stops = [{ ticks = 3 }]"), &THING);
    let choices =
        |dotted| Vec::from_iter(form.field(&path(dotted)).unwrap().choices.iter().map(|it| spell::value(&it.1)));
    assert_eq!(choices("facing"), ["\"north\"", "\"south\"", "\"east\"", "\"west\""]);
    assert_eq!(choices("orders.0"), ["\"Wait\"", "{ Say = \"\" }"]);
    assert_eq!(choices("stops.0.then"), choices("facing"));
}

#[test]
fn only_what_differs_from_the_prototype_is_written() {
    let source = placed("robot", "Speed = 2");
    let speed = form(&source, &THING).fields.remove(0);
    assert_eq!((speed.value, speed.default, speed.written), (Value::Float(2.0), Some(Value::Float(0.1)), true));
    assert_eq!(changed(&source, &THING, "speed", Some("0.5")).text(), source.text().replace("= 2", "= 0.5"));
    assert!(!changed(&source, &THING, "speed", Some("0.1")).text().contains("Speed"));
}

#[test]
fn keys_that_a_type_cannot_take_are_shown_with_the_reason() {
    let fields = form(&placed("robot", "speed = \"fast\", sped = 1, name = \"R\""), &THING).fields;
    let fault = |name: &str| fields.iter().find(|it| it.name() == name).unwrap().fault.clone();
    assert!(fault("speed").unwrap().contains("a number") && fault("sped").unwrap().contains("speed"));
    assert_eq!(fault("name"), None);
    assert_eq!(form(&placed("dragon", "gold = 3"), &THING).field(&path("gold")).unwrap().value, Value::Int(3));
}

#[test]
fn a_row_takes_its_defaults_from_what_it_is_like() {
    let source = world(
        "[types.a]\nlike = \"bat\"\nhealth = 7\n[types.b]\nlike = \"a\"\nhealth = 9\n[types.slime]\nhealth = 3\n[items.c]\nlike = \"bow\"\ndamage = 1\n",
    );
    let default = |table: &[&str], key| form(&source, table).field(&path(key)).unwrap().default.clone().unwrap();
    let health = [["types", "a"], ["types", "b"], ["types", "slime"]].map(|table| default(&table, "health"));
    assert_eq!(health, [5, 7, 10].map(Value::Int));
    assert_eq!(default(&["items", "c"], "damage"), Value::Int(12));
}

#[test]
fn a_change_within_a_list_touches_only_its_own_line() {
    let attacks = "attacks = [\n  { kind = \"sweep\" }, # first\n  { kind = \"slam\", damage = 3 }, # second\n]\n";
    for ending in ["\n", "\r\n"] {
        let text = world(&format!("[types.ogre]\nlike = \"brute\"\n{attacks}")).text().replace('\n', ending);
        let after = |dotted, spelt| {
            changed(&WorldText::new(&text).unwrap(), &["types", "ogre"], dotted, spelt).text().to_owned()
        };
        assert_eq!(after("attacks.1.damage", Some("4")), text.replace("= 3", "= 4"));
        assert_eq!(after("attacks.1.damage", Some("10")), text.replace(", damage = 3", ""));
        assert_eq!(after("attacks.0.reach", Some("9.5")), text.replace("\"sweep\"", "\"sweep\", reach = 9.5"));
        assert_eq!(after("attacks.0", None), text.replace(&format!("  {{ kind = \"sweep\" }}, # first{ending}"), ""));
        let added = format!("# second{ending}  {{ kind = \"lunge\" }},");
        assert_eq!(after("attacks.2", Some("{ kind = \"lunge\" }")), text.replace("# second", &added));
    }
}

#[test]
fn an_element_of_a_list_changes_places_with_the_one_before_it() {
    let mut source = world("[types.a]\nlike = \"brute\"\nattacks = [{ kind = \"slam\" }, { reach = 9 }]\n");
    form(&source, &["types", "a"]).raise(&mut source, &path("attacks.1")).unwrap();
    assert!(source.text().contains("attacks = [{ reach = 9 }, { kind = \"slam\" }]\n"), "{}", source.text());
}

#[test]
fn a_list_that_is_inherited_is_written_without_its_defaults() {
    let source = world("[types.a]\nlike = \"brute\"\nattacks = [{ kind = \"slam\" }]\n[types.b]\nlike = \"a\"\n");
    let after = changed(&source, &["types", "b"], "attacks.0.damage", Some("4"));
    assert!(
        after.text().contains("like = \"a\"\nattacks = [\n  { kind = \"slam\", damage = 4 },\n]\n"),
        "{}",
        after.text()
    );
    assert!(changed(&source, &["types", "b"], "attacks.0", None).text().contains("like = \"a\"\nattacks = []\n"));
}

#[test]
fn a_short_form_is_shown_whole_and_keeps_its_meaning_when_it_grows() {
    let source = world("[player]\nlight = 70\n[ui]\npanel = \"frame\"\nfont = \"pixel\"\n");
    assert_eq!(form(&source, &["ui"]).field(&path("font.0.name")).unwrap().value, Value::Text("pixel".into()));
    assert!(
        changed(&source, &["player"], "light.flicker", Some("0.5"))
            .text()
            .contains("light = { radius = 70, flicker = 0.5 }")
    );
    assert!(
        changed(&source, &["ui"], "panel.tiled", Some("true"))
            .text()
            .contains("panel = { sprite = \"frame\", tiled = true }")
    );
    assert!(!changed(&source, &["ui"], "panel.sprite", Some("\"\"")).text().contains("panel"));
}

#[test]
fn what_is_added_to_a_list_or_set_alone_is_written_as_the_game_reads_it() {
    let sky = changed(&world(""), &["screens", "a"], "parallax.0", Some("\"sky.png\""));
    assert_eq!(sky.root().text(&["screens", "a", "parallax", "0", "image"]), Some("sky.png"));
    let trader = changed(&placed("trader", ""), &THING, "sells.0", Some("{ item = \"bow\", price = 5 }"));
    assert!(trader.text().contains("sells = [{ item = \"bow\", price = 5 }]"), "{}", trader.text());
    let mut game = Game::new();
    game.load_world_text("test.toml", changed(&world(""), &["ui"], "hearts.health", Some("20")).text()).unwrap();
    assert_eq!(game.cx.catalog.skin.hearts.health, Some(20));
}

#[test]
fn a_script_is_written_in_lines_and_its_words_stay_as_they_are() {
    for script in ["say \"Hi\"\nsay a \\ b \"\"\"", "say x\n  # a tab\t\nsay \"\"", "say 1\nsay \"", "\nsay 2\n"] {
        let mut source = placed("person", "");
        form(&source, &THING).change(&mut source, &path("script"), Some(Value::Text(script.into()))).unwrap();
        assert_eq!(source.root().text(&[&THING[..], &["script"]].concat()), Some(script));
        assert!(source.text().contains("script = \"\"\"\n"));
    }
    let listed = placed("bat", "on_defeat = ['say A', 'give key']");
    assert_eq!(
        changed(&listed, &THING, "on_defeat", Some("\"say B\\ngive key\"")).text(),
        listed.text().replace("'say A'", "\"say B\"")
    );
}

/// Another value that `field` should take, by what is said of it.
fn other_values(field: &Field) -> Vec<(Vec<String>, Value)> {
    let own = |value| vec![(field.path.clone(), value)];
    match (&field.key.shape, &field.value) {
        (Shape::List(_), _) => {
            Vec::from_iter(field.fresh.clone().map(|it| ([&field.path[..], &["99".into()]].concat(), it)))
        }
        (Shape::Text, _) if field.key.holds == Holds::Plain => {
            field.key.words.iter().flat_map(|&it| own(Value::Text(it.into()))).collect()
        }
        (Shape::Text, _) if field.key.holds == Holds::Color => own(Value::Text("#123456".into())),
        (Shape::Yes, old) => own(Value::Bool(*old != Value::Bool(true))),
        (&Shape::Numbers { count, whole }, _) => {
            let number = if whole { Value::Int(2) } else { Value::Float(0.75) };
            own(if count == 1 { number } else { Value::List(vec![number; count]) })
        }
        (Shape::Table(_), Value::Nothing) => field.fresh.clone().map_or_else(Vec::new, own),
        _ => Vec::new(),
    }
}

/// Tries each such value on every field of the table at `table` that is `within` that path, and on what appears.
fn try_all(source: &WorldText, table: &[&str], within: &[String], tried: &mut usize) {
    let before = form(source, table);
    let mut open = Vec::from_iter(before.field(within).map_or(&before.fields, |field| &field.parts));
    while let Some(field) = open.pop() {
        assert!(!field.key.meaning.is_empty() && field.key.shape != Shape::Unknown, "{table:?} {:?}", field.path);
        open.extend(&field.parts);
        for (at, value) in other_values(field).into_iter().filter(|_| field.key.group != "-") {
            let mut after = source.clone();
            before.change(&mut after, &at, Some(value.clone())).unwrap();
            let now = form(&after, table);
            assert_eq!(now.field(&at[..1]).unwrap().fault, None, "{}", after.text());
            let problems = Game::new().read_world("test.toml".as_ref(), Some(after.text())).problems;
            let wrong = problems
                .iter()
                .find(|it| ["expected", "there is no"].iter().any(|words| it.error.message().contains(words)));
            assert_eq!(wrong, None, "{}", after.text());
            if at == field.path && field.parts.is_empty() && field.fresh.as_ref() != Some(&value) {
                assert!(same(&now.field(&at).unwrap().value, &value), "{at:?} {}", after.text());
            } else if field.parts.is_empty() {
                try_all(&after, table, &field.path, tried);
            }
            *tried += 1;
        }
    }
}

#[test]
fn every_built_in_key_has_a_meaning_and_takes_what_its_form_offers() {
    let (game, mut tried, mut seen) = (Game::new(), 0, Vec::new());
    for class in game.world().catalog.placeable() {
        let rust_type = game.world().make(&class, &[]).unwrap().type_name();
        if !seen.contains(&rust_type) {
            seen.push(rust_type);
            try_all(&placed(&class, ""), &THING, &[], &mut tried);
        }
    }
    let rows = ["items", "grounds", "effects", "loot", "quests", "weathers", "tiles"];
    rows.into_iter().for_each(|table| try_all(&world(&format!("[{table}.x]\n")), &[table, "x"], &[], &mut tried));
    let singles: [&[&str]; 6] = [&[], &["rules"], &["game"], &["player"], &["ui"], &["screens", "a"]];
    singles.into_iter().for_each(|table| try_all(&world(""), table, &[], &mut tried));
    assert!(tried > 300, "{tried}");
}
