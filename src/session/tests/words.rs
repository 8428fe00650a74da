//! What a player reads: every built-in screen in another language, and dialogues whose pages the game does not know.

use super::*;
use crate::checker::texts::Texts;
use crate::formats::assets::canvas_of;
use crate::kit::{Dialogue, Upgrade, UpgradeMenu};

const VILLAGE: &str = r#"
format = 1
rules = { spawning = false }
player = { health = 50, items = { sword = 1, axe = 1, bow = 1, herb = 2, cloak = 1, coin = 20, boss_key = 1 } }
game = { title = "Moonwell", subtitle = "A tale of one night", title_screen = true, ending = "All slept.", credits = ["Art: us"] }
[items]
herb = { name = "moon herb", heal = 20, max = 3 }
axe = { swings = true, damage = 4, max_damage = 9 }
cloak = { defence = 1, speed_bonus = 1.5, damage_bonus = -1 }
[screens.old_mill]
map = "......\n......\n..@...\n......\n......"
entities = [
  { type = "person", at = [3, 2], name = "Ann", portrait = "elder", item = "bomb", count = 3, text = "Press [button=item] to drop a [item=bomb] [color=red]bomb[/color], and then run as far as you can." },
  { type = "shop", at = [2, 1], item = "herb", price = 5, text = "Fresh today." },
  { type = "scene", at = [0, 0], when = "asked", script = "ask Ann: Will you help? | Yes | Not until you tell me what really happened at the old mill last winter" },
]
"#;

/// A session that is drawn after each thing that the player does, as a window's is.
struct Seen {
    bench: Bench,
    canvas: Canvas,
}

impl Seen {
    /// The lines of text in a frame. All of them are in view.
    fn look(&mut self) -> Vec<String> {
        self.bench.session.draw(&mut self.canvas, [1152, 648], 1.0);
        let written = self.canvas.take_written();
        assert!(written.iter().all(|&(_, is_in_view)| is_in_view), "{written:?}");
        written.into_iter().map(|(line, _)| line).collect()
    }

    /// Holds `input` for some `beats`, and draws after every `stride` of them.
    fn hold(&mut self, input: Input, beats: u32, stride: u32) {
        for _ in 0..beats / stride {
            self.bench.hold(input, stride);
            self.look();
        }
    }

    fn press(&mut self, button: Button) {
        self.hold(Input::new().with_button(button), 2, 1);
        self.hold(Input::new(), 2, 1);
    }

    fn cx(&mut self) -> &mut Context {
        self.bench.session.stage.game.context()
    }
}

/// Shows `see` each built-in screen of the village, with `more` in its file, in a language that is made of
/// its template.
fn tour(more: &str, text_size: f32, see: &dyn Fn(&mut Seen)) {
    let (mut game, text) = (Game::new().with_language("xx"), format!("{VILLAGE}{more}"));
    let texts = Texts::of(&game, &game.read_world("village.toml".as_ref(), Some(&text)), false);
    game.load_world_text("village.toml", &text).unwrap();
    let canvas = texts.in_a_made_up_language(Assets::folder("tests/samples/world_1_theme/assets"));
    let mut it = Seen { bench: Bench::new(game), canvas };
    it.canvas.comfort.text_size = text_size;
    let then = |it: &mut Seen, deed: &dyn Fn(&mut Seen)| {
        deed(it);
        it.hold(Input::new(), 200, 20);
        see(it);
    };
    let push = |it: &mut Seen, x: f32, y: f32| it.bench.press(Input::new().with_movement(Vec2::new(x, y)));
    let read_on = |it: &mut Seen| then(it, &|it| it.press(Button::Interact));
    then(&mut it, &|_| {});
    then(&mut it, &|it| it.bench.click(0));
    for way in [Vec2::new(1.0, 0.0), Vec2::new(0.0, -1.0)] {
        it.bench.hold(Input::new().with_movement(way), 2);
        read_on(&mut it);
        while it.bench.world().menu_is_open() {
            read_on(&mut it);
        }
    }
    then(&mut it, &|it| it.cx().set_flag("asked", true));
    read_on(&mut it);
    then(&mut it, &|it| it.press(Button::Inventory));
    (0..4).for_each(|_| then(&mut it, &|it| push(it, 0.0, 1.0)));
    it.press(Button::Inventory);
    let upgrades =
        [Upgrade::new("herb", "Moon herb", "Restores 20 health."), Upgrade::new("arrow", "Arrow", "Fresh today.")];
    then(&mut it, &|it| assert!(UpgradeMenu::offer(it.cx(), "Moonwell", &upgrades)));
    it.press(Button::Interact);
    it.bench.session.command(Command::Save);
    see(&mut it);
    it.bench.idle(120);
    then(&mut it, &|it| it.press(Button::Pause));
    // Quit, the list of slots, the first slot, and then Load, Save here, Copy and Delete.
    for clicks in [&[5][..], &[2], &[2, 0], &[2, 0, 0], &[2, 0, 1], &[2, 0, 2], &[2, 0, 3]] {
        then(&mut it, &|it| clicks.iter().for_each(|&entry| it.bench.click(entry)));
        assert!(it.bench.live().screens.are_open());
        it.bench.live().screens = Default::default();
    }
    it.bench.click(0);
    it.cx().finish(if text_size > 1.5 { Outcome::Won } else { Outcome::Lost });
    it.bench.idle(120);
    see(&mut it);
}

#[test]
fn every_built_in_screen_is_whole_and_in_the_players_language_with_any_theme_and_size_of_text() {
    let is_key = |word: &str| word.len() == 1 || word == "WASD";
    let see = |it: &mut Seen| {
        let lines = it.look();
        let mut words = lines.iter().flat_map(|line| line.split(|letter: char| !letter.is_ascii_alphabetic()));
        assert!(words.all(|word| word.is_empty() || is_key(word)), "{lines:?}");
    };
    let theme = "[ui]\npanel = { sprite = 'frame', border = 4 }\nhearts = 'life'";
    for (more, text_size) in [("", 1.0), (theme, 1.5), (theme, 2.0)] {
        tour(more, text_size, &see);
    }
}

/// A game in which the player faces a sign that says `text` or, with `answers`, is asked that at once.
fn reading(text: &str, answers: &str) -> Game {
    let thing = match answers {
        "" => format!("type = 'sign', text = {text:?}"),
        _ => format!("type = 'scene', script = 'ask {text} | {answers}'"),
    };
    let mut game = Game::new().with_seed(1);
    let world = format!(
        "format = 1\nrules.spawning = false\n[screens.a]\nmap = '@..'\nentities = [{{ at = [1, 0], {thing} }}]"
    );
    game.load_world_text("a.toml", &world).unwrap();
    game
}

fn numbered(stem: &str, count: u32) -> String {
    Vec::from_iter((0..count).map(|number| format!("{stem}{number}"))).join(" ")
}

/// A recorded session of `game`, in a language that has `translation` for `original`.
fn translated(game: Game, original: &str, translation: &str) -> Seen {
    let file = format!("msgid {original:?}\nmsgstr {translation:?}");
    Seen {
        bench: Bench::new(game.with_language("de")).recording(),
        canvas: canvas_of(Assets::new().with_file("lang/de.po", file)),
    }
}

#[test]
fn the_player_reads_every_word_of_a_translation_of_any_length_and_the_replay_verifies_in_the_original() {
    for (words, translated_words, answers, text_size, text_speed) in [
        (5, 90, "", 1.0, 1.0),
        (90, 5, "", 1.0, 1.0),
        (60, 100, "No | Yes -> agreed", 1.5, 0.5),
        (100, 30, "No | Yes -> agreed", 1.0, f32::INFINITY),
    ] {
        let (original, translation) = (numbered("word", words), numbered("Wort", translated_words));
        let mut it = translated(reading(&original, answers), &original, &translation);
        (it.canvas.comfort.text_size, it.canvas.comfort.text_speed) = (text_size, text_speed);
        it.hold(Input::new().with_movement(Vec2::new(1.0, 0.0)), 3, 1);
        if answers.is_empty() {
            it.press(Button::Interact);
        }
        let mut read = Vec::new();
        while it.bench.world().menu::<Dialogue>().is_some() {
            it.hold(Input::new(), 400, 40);
            let lines = it.look();
            if lines.iter().any(|line| line == "Yes") {
                it.hold(Input::new().with_movement(Vec2::new(0.0, 1.0)), 2, 1);
            }
            read.extend(lines.into_iter().filter(|line| line.starts_with("Wort")));
            it.press(Button::Interact);
        }
        assert_eq!(read.join(" "), translation);
        assert_eq!(it.bench.world().flag("agreed"), !answers.is_empty());
        let (replay, hash) = it.bench.finish();
        assert_eq!(play_back(replay, Game::new()), (None, 0, hash));
    }
}

#[test]
fn a_press_that_finishes_the_words_chooses_no_answer_however_long_it_is_held() {
    let mut it = translated(reading("Well?", "Yes -> agreed | No"), "Well?", &numbered("Wort", 12));
    it.hold(Input::new(), 30, 1);
    it.hold(Input::new().with_button(Button::Interact), 30, 1);
    assert!(it.look().contains(&"Yes".to_owned()) && !it.bench.world().flag("agreed"));
    it.hold(Input::new(), 1, 1);
    it.press(Button::Interact);
    assert!(it.bench.world().flag("agreed"));
}

#[test]
fn a_dialogue_that_shows_as_the_game_pages_it_gets_just_the_players_presses() {
    let text = numbered("word", 60);
    let (mut it, mut alone) = (translated(reading(&text, ""), "other", "words"), reading(&text, ""));
    let inputs = (0..260).map(|tick| match tick {
        0..3 => Input::new().with_movement(Vec2::new(1.0, 0.0)),
        _ if tick % 45 == 5 => Input::new().with_button(Button::Interact),
        _ => Input::new(),
    });
    for input in inputs {
        it.hold(input, 1, 1);
        alone.tick(&input);
        assert_eq!(it.bench.world().menu::<Dialogue>(), alone.world().menu::<Dialogue>());
    }
}

#[test]
fn a_picture_that_nobody_turns_the_pages_of_has_all_that_the_games_page_stands_for() {
    let (mut game, translation) = (reading("Well?", "Yes | No"), numbered("Wort", 50));
    (0..30).for_each(|_| game.tick(&Input::new()));
    let mut canvas = translated(Game::new(), "Well?", &translation).canvas;
    game.with_language("de").draw(&mut canvas, [384, 216], 1.0, 0.0);
    let lines = Vec::from_iter(canvas.take_written().into_iter().filter(|it| it.1).map(|it| it.0));
    assert_eq!(lines.join(" "), format!("{translation} Yes No"));
}

#[test]
fn a_colon_makes_a_speaker_only_of_a_person_or_of_what_is_written_as_a_name() {
    let lines = [
        ("Remember this: the road is shut.", &["Remember this: the road is shut."][..]),
        ("The Warden: Stay.", &["The Warden", "Stay."]),
        ("old man jenkins: Hm: no.", &["old man jenkins", "Hm: no."]),
        (": Warning: ice.", &["Warning: ice."]),
    ];
    for (line, shown) in lines {
        let things = format!(
            "{{ type = 'scene', at = [1, 0], script = 'say {line}' }}, {{ type = 'person', at = [2, 0], name = 'Old Man Jenkins' }}"
        );
        let mut game = Game::new();
        game.load_world_text(
            "a.toml",
            &format!("format = 1\nrules.spawning = false\n[screens.a]\nmap = '@..'\nentities = [{things}]"),
        )
        .unwrap();
        let mut it = Seen { bench: Bench::new(game), canvas: canvas_of(Assets::new()) };
        it.hold(Input::new(), 60, 20);
        assert_eq!(it.look(), shown);
    }
}

#[test]
fn an_edit_of_the_theme_shows_as_the_game_runs() {
    let mut it = Seen { bench: Bench::in_world(Game::new()), canvas: canvas_of(Assets::new()) };
    it.look();
    it.bench.edit_world(&format!("{WORLD}[ui]\ncolors.panel = '#f0e0c0'"));
    it.look();
    assert_eq!(it.canvas.colors().panel, Color::rgb(0xf0, 0xe0, 0xc0));
}
