use super::*;
use crate::draw::{Canvas, placeholders};
use crate::formats::assets::{Assets, canvas_of};
use crate::formats::po;

impl Texts {
    /// A canvas that has the language `xx`, in which each of these is half as long again, with no Latin letter.
    pub(crate) fn in_a_made_up_language(&self, assets: Assets) -> Canvas {
        let made_up = |words: &str| {
            let (mut depth, mut turned) = (0, String::new());
            for (letter, index) in words.chars().zip(0..) {
                depth += i32::from("{[".contains(letter)) - i32::from("}]".contains(letter));
                let cyrillic =
                    char::from_u32(0x430 + letter as u32 % 32).filter(|_| depth == 0 && letter.is_alphabetic());
                turned.extend([cyrillic.unwrap_or(letter)].into_iter().chain(cyrillic.filter(|_| index % 2 == 0)));
            }
            format!("{turned:?}")
        };
        let entry = |Text { context, words, plural, .. }: &Text| {
            let start =
                context.map(|it| format!("msgctxt {it:?}\n")).unwrap_or_default() + &format!("msgid {words:?}\n");
            match plural {
                Some(it) => {
                    format!("{start}msgid_plural {it:?}\nmsgstr[0] {}\nmsgstr[1] {}\n", made_up(words), made_up(it))
                }
                None => format!("{start}msgstr {}\n", made_up(words)),
            }
        };
        canvas_of(assets.with_file("lang/xx.po", self.all.iter().map(entry).collect::<String>()))
    }
}

fn scanned(code: &str) -> Vec<String> {
    let words = |text: Text| text.plural.into_iter().fold(text.words, |one, many| format!("{one}|{many}"));
    source::scan(code, "main.rs", source::CALLS).into_iter().map(words).collect()
}

#[test]
fn words_are_found_in_rust_where_they_are_marked_or_shown_and_nowhere_else() {
    let code = r##"
        const BATS: &str = adventure::tr("Bats"); // canvas.text("In a comment")
        fn draw<'a>(quote: char) {
            let (open, other) = ('(', '"');
            canvas.sprite("hero", at);
            canvas.text(&format!("{} of {most:>3}, {{sic}}", cx.count("coin")), at("x"), color);
            cx.float_text(if near { "Hot!" } else { r#"So "cold""# }, at, color);
            Dialogue::new("One \
                line\u{21}").with_sound("chest").with_choices(&["Yes", "No"]);
            Upgrade::new("boots", "Boots", "Run.");
            let score = tr!("a bat", "{count} bats", slain) + &tr!("{0} and {1}", "this", "that");
            context("Not a text");
        }
        #[cfg(test)]
        mod tests {
            tr("In a test");
    "##;
    let found = ["Bats", "{0} of {most}, {sic}", "Hot!", "So \"cold\"", "One line!", "Yes", "No", "Boots", "Run."];
    assert_eq!(scanned(code), [&found[..], &["a bat|{count} bats", "{0} and {1}"]].concat());
}

#[test]
fn a_text_from_rust_has_its_line_and_the_comment_for_translators() {
    let texts = source::scan("\n// TRANSLATORS: A verb.\ntr(\"Saw\")", "src/a.rs", source::CALLS);
    assert_eq!(
        (&texts[0].comments[..], &texts[0].places[..]),
        (&["A verb.".to_owned()][..], &[("src/a.rs".to_owned(), 3)][..])
    );
}

#[test]
fn a_template_reads_back_as_the_texts_that_it_was_made_of() {
    let mut texts = Texts::default();
    texts.add(Text::new("A \"quote\", a \\ and\n\na\ttab\u{7} {", "Two\nlines"));
    framework::texts().for_each(|text| texts.add(text));
    let read = po::read(template(&texts, "A \"game\"\nmsgid").as_bytes()).unwrap().messages;
    let written =
        texts.all.iter().map(|it| (it.context.map(str::to_owned), it.words.replace('\u{7}', ""), it.plural.clone()));
    assert_eq!(
        Vec::from_iter(read.into_iter().map(|it| (it.context, it.original, it.original_plural))),
        Vec::from_iter(written)
    );
}

#[test]
fn every_notice_question_and_floating_word_in_the_frameworks_source_is_in_the_template() {
    #[rustfmt::skip]
    let calls: &source::Calls = &[
        ("say", &[0]), ("fail", &[0]), ("fail_once", &[0]), ("tell_failure", &[0]), ("report", &[1, 2]),
        ("Question::new", &[0, 1]), ("Question::warning", &[0, 1]), ("with_answer", &[0]), ("float_text", &[0]),
        ("refuse", &[1]), ("offer", &[0]), ("Dialogue::new", &[0]), ("with_choices", &[0]), ("text", &[0]),
        ("label", &[0]), ("translate", &[0]),
    ];
    // The rest is said only to a game's maker.
    let folders = [
        "session/screens",
        "kit/things",
        "kit/action",
        "kit/journal",
        "kit/puzzles",
        "sim/defaults",
        "platform/driver",
        "platform/settings",
    ];
    let in_folders =
        folders.iter().flat_map(|it| std::fs::read_dir(format!("src/{it}")).unwrap()).map(|it| it.unwrap().path());
    let others = ["session/saver", "session/store", "session/live", "session/watching", "platform/window/web/touch"];
    let files = in_folders.chain(others.map(|name| format!("src/{name}.rs").into()));
    let files = files.filter(|path| path.is_file() && !path.ends_with("tests.rs"));
    let found = Vec::from_iter(files.flat_map(|path| source::scan(&std::fs::read_to_string(path).unwrap(), "", calls)));
    assert!(found.len() > 50);
    let mut canvas = Texts::of(&Game::new(), &Reading::default(), false).in_a_made_up_language(Assets::new());
    canvas.dress(&Default::default(), "xx");
    // These have a verb or a state in a placeholder, and the template has each of their sentences whole.
    let is_whole =
        |words: &str| ["{verb}", "{holds}", "{when}", "Save and {0}"].iter().all(|part| !words.contains(part));
    let filled = |words: &str| {
        placeholders(words).iter().fold(words.to_owned(), |words, name| words.replace(&format!("{{{name}}}"), "2"))
    };
    let lacking = found.iter().map(|text| &*text.words).filter(|words| is_whole(words));
    let lacking = lacking.filter(|words| {
        words.len() > 1 && canvas.translate(&filled(words)).contains(|it: char| it.is_ascii_alphabetic())
    });
    assert_eq!(Vec::from_iter(lacking), [""; 0]);
}

#[test]
fn the_log_the_map_and_a_traders_list_are_whole_and_in_the_players_language_with_any_theme_and_size_of_text() {
    use crate::testing::run_script;
    let village = std::fs::read_to_string("tests/samples/save_1_journal/world.toml").unwrap();
    let presses =
        ["30", "6 right\n1 interact\n2", "1 interact", "1 up", "1 up", "1 right", "1 pause\n30", "1 inventory"];
    let presses = presses.into_iter().chain(["1 next_item", "1 down", "1 next_item"]);
    let theme = "[ui]\npanel = { sprite = 'frame', border = 4 }";
    for (more, text_size) in [("", 1.0), ("", 2.0), (theme, 1.5), (theme, 2.0)] {
        let (mut game, text) = (Game::new().with_language("xx"), format!("{village}{more}"));
        let texts = Texts::of(&game, &game.read_world("village.toml".as_ref(), Some(&text)), false);
        let mut canvas = texts.in_a_made_up_language(Assets::folder("tests/samples/world_1_theme/assets"));
        canvas.comfort.text_size = text_size;
        game.load_world_text("village.toml", &text).unwrap();
        for keys in presses.clone() {
            run_script(&mut game, &format!("{keys}\n2")).unwrap();
            game.draw(&mut canvas, [1152, 648], 1.0, 0.0);
            let lines = canvas.take_written();
            let mut words = lines.iter().flat_map(|(line, _)| line.split(|it: char| !it.is_ascii_alphabetic()));
            assert!(words.all(|word| word.len() <= 1 || word == "WASD"), "{lines:?}");
            assert!(lines.len() > 2 && lines.iter().all(|&(_, is_in_view)| is_in_view), "{lines:?}");
        }
        assert!(game.world().menu::<crate::kit::InventoryMenu>().is_some_and(|it| it.page() == crate::kit::Page::Map));
    }
}
