use super::*;
use crate::formats::assets::{Assets, canvas_of};
use crate::formats::po;
use std::sync::Arc;

const RUSSIAN: &str = r#"
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "a coin"
msgid_plural "{count} coins"
msgstr[0] "{count} монета"
msgstr[1] "{count} монеты"
msgstr[2] "{count} монет"

msgid "a gift for Ann"
msgstr "подарок Анне"

msgid "Buy {item} for {price}?"
msgstr "{price} за {item}?"

msgid "Fresh today."
msgstr "Свежее."

msgid "Buy me for ever?"
msgstr ""

msgid "slot {number}"
msgstr "ячейка {number}"

msgid "Hello, {name}!"
msgstr "Привет, {nmae}!"

msgid "{control}: use"
msgstr "{control}: взять"

msgid "Delete"
msgstr "Удалить"

msgctxt "control"
msgid "Space"
msgstr "Пробел"
"#;

fn canvas(files: &[(&str, &[u8])], wanted: &str) -> Canvas {
    let add = |assets: Assets, &(name, bytes): &(&str, &[u8])| assets.with_file(format!("lang/{name}.po"), bytes);
    let mut canvas = canvas_of(files.iter().fold(Assets::new(), add));
    canvas.dress(&Arc::default(), wanted);
    canvas
}

fn in_russian(text: &str) -> String {
    canvas(&[("ru", RUSSIAN.as_bytes())], "ru").translate(text)
}

#[test]
fn an_amount_takes_the_plural_form_that_the_languages_rule_gives() {
    let amounts = ["a coin", "2 coins", "5 coins", "11 coins", "21 coins", "1,024 coins"];
    assert_eq!(amounts.map(in_russian), ["1 монета", "2 монеты", "5 монет", "11 монет", "21 монета", "1,024 монеты"]);
}

#[test]
fn a_sentence_that_the_game_has_put_together_is_translated_with_its_parts() {
    assert_eq!(in_russian("Buy a gift for Ann for 3 coins?"), "3 монеты за подарок Анне?");
    assert_eq!(in_russian("Fresh today. Buy a Zweihänder for 5 coins?"), "Свежее. 5 монет за a Zweihänder?");
    assert_eq!(in_russian("Slot 2  1:05"), "Ячейка 2  1:05");
    assert_eq!(in_russian("2 coins, a gift for Ann"), "2 монеты, подарок Анне");
    assert_eq!(in_russian("Space: use   Delete: use"), "Пробел: взять   Delete: взять");
}

#[test]
fn what_has_no_sound_translation_is_shown_as_it_is() {
    for text in ["Buy me for ever?", "Hello, Ann!", "some coins", "slot machine", "Space", "  Two\n lines ", ""] {
        assert_eq!(in_russian(text), text);
    }
}

#[test]
fn a_text_that_fits_in_very_many_ways_is_given_up_on() {
    let file = "msgid \"{a} {b} {c} {d} {e} {f} {g} x{h}\"\nmsgstr \"{a}\"";
    let text = "a ".repeat(150) + "y";
    assert_eq!(canvas(&[("de", file.as_bytes())], "de").translate(&text), text);
}

#[test]
fn plural_rules_are_worked_out_as_c_would() {
    let arabic = "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5";
    assert_eq!([0, 1, 2, 103, 111, 100].map(|n| plural_form(arabic, n).unwrap()), [0, 1, 2, 3, 4, 5]);
    assert_eq!(
        ["2 + 3 * n - 1", "!n || !(n > 4)", "20 / n / 2", "n<=4==1"].map(|it| plural_form(it, 4)),
        [13, 1, 2, 1].map(Some)
    );
    let deep = "(".repeat(100_000);
    assert_eq!(["", "n +", "n % 0", "(n", "n ? 1", "n n", &deep].map(|rule| plural_form(rule, 1)), [None; 7]);
}

#[test]
fn the_first_wanted_language_that_the_game_has_is_taken_and_a_variety_falls_back_on_its_language() {
    let files: [(&str, &[u8]); 5] = [
        ("pt", b"msgid \"Bus\"\nmsgstr \"Autocarro\"\nmsgid \"Yes\"\nmsgstr \"Sim\""),
        ("pt_BR", "msgid \"Bus\"\nmsgstr \"Ônibus\"\nmsgid \"Yes\"\nmsgstr \"\"".as_bytes()),
        ("es-MX", b""),
        ("zh-Hans", b""),
        ("zh_TW", b""),
    ];
    let wanted = ["pt_BR.UTF-8", "PT-pt", "fi:es-AR:pt", "en-GB:pt", "fi", "zh-CN", "zh-HK", "::pt", "../pt"];
    let taken = ["pt-BR", "pt", "es-MX", "en", "en", "zh-Hans", "zh-TW", "pt", "en"];
    assert_eq!(wanted.map(|wanted| canvas(&files, wanted).language().to_owned()), taken);
    assert_eq!(["Bus", "Yes"].map(|text| canvas(&files, "pt-BR").translate(text)), ["Ônibus", "Sim"]);
    let names = Vec::from_iter(canvas(&files, "").languages().into_iter().map(|(_, name)| name));
    assert_eq!(names, ["English", "Español (MX)", "Português", "Português (BR)", "简体中文", "繁體中文"]);
}

#[test]
fn a_file_as_poedit_saves_it_is_read() {
    let file = std::fs::read("tests/samples/translation_1/de.po").unwrap();
    let canvas = canvas(&[("de", &file)], "de");
    let texts = ["You got a key!", "Paused", "Resume", "Quit"].map(|text| canvas.translate(text));
    assert_eq!(texts, ["Du hast einen Schlüssel bekommen!", "Paused", "Resume", "Beenden"]);
    assert_eq!(
        canvas.translate_in("Ann", "Take this [color=spell]key[/color]."),
        "Nimm diesen [color=spell]Schlüssel[/color]."
    );
    assert_eq!((canvas.control("Space"), &*canvas.languages()[1].1), ("Leertaste".to_owned(), "Hochdeutsch"));
}

#[test]
fn a_file_is_read_in_the_charset_that_it_names() {
    for (charset, bytes, words) in
        [("ISO-8859-1", &b"S\xed"[..], "Sí"), ("CP1251", b"\xc4\xe0", "Да"), ("SHIFT_JIS", b"\x95\x5c", "表")]
    {
        let start =
            format!("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset={charset}\\n\"\nmsgid \"Yes\"\nmsgstr \"");
        assert_eq!(po::read(&[start.as_bytes(), bytes, b"\"\n"].concat()).unwrap().messages[0].forms, [words]);
    }
}

#[test]
fn a_broken_file_is_named_with_its_line_and_the_original_words_show() {
    let cases: [(&[u8], u32, &str); 8] = [
        (b"msgid \"b\"\nmsgstr \"open", 4, "no closing quote"),
        (b"msgid \"b\"\nmsgstr \"say \"hi\"\"", 4, "a quote within a text"),
        (b"msgid \"b\"\nmsgid \"c\"", 4, "expected msgstr"),
        (b"msgid \"b\"", 3, "has no msgstr"),
        (b"<<<<<<< HEAD", 3, "expected msgid"),
        (b"msgid \"b\"\nmsgid_plural \"c\"\nmsgstr[1] \"\"", 5, "expected msgstr[0]"),
        (b"msgid \"b\"\nmsgstr \"\xe9\"", 4, "not UTF-8"),
        (b"msgid \"\"\nmsgstr \"\"\n\"Plural-Forms: plural=n ? ;\"", 5, "needs a rule"),
    ];
    for (rest, line, cause) in cases {
        let mut canvas = canvas(&[("fr", &[b"msgid \"Yes\"\nmsgstr \"Oui\"\n", rest].concat())], "fr");
        let warnings = canvas.take_warnings();
        assert!(warnings[0].contains(&format!("fr.po:{line}:")) && warnings[0].contains(cause), "{warnings:?}");
        assert_eq!(canvas.translate("Yes"), "Yes");
    }
}
