//! Translations.

use crate::checker::texts::Text;
use crate::draw::plural_form;
use crate::editor::model::story::{Phrasebook, PoFile, Progress, TONGUES};

const FILE: &str = r#"# Ours.
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

#. Kept.
#, fuzzy, python-brace-format
msgid "Hello"
msgstr ""
"Ho"
"la"

msgid "The road is open now."
msgstr   "El camino está abierto."

#~ msgid "Old"
#~ msgstr "Viejo"
"#;

fn text(words: &str) -> Text {
    Text { words: words.to_owned(), ..Text::default() }
}

fn with(file: &[u8], text: &Text, forms: &[&str]) -> Vec<u8> {
    PoFile::read(file).unwrap().with(text, &Vec::from_iter(forms.iter().map(|&form| form.to_owned())))
}

#[test]
fn a_translation_changes_its_own_entry_alone() {
    let done = FILE.replace("fuzzy, ", "").replace("\"\"\n\"Ho\"\n\"la\"", "\"Buenas\"");
    let more = format!("{FILE}\nmsgid \"Bye\"\nmsgstr \"Adiós\"\n");
    for spelt in [|text: &str| text.to_owned(), |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        let file = spelt(FILE).into_bytes();
        assert_eq!(String::from_utf8(with(&file, &text("Hello"), &["Buenas"])).unwrap(), spelt(&done));
        assert_eq!(String::from_utf8(with(&file, &text("Bye"), &["Adiós"])).unwrap(), spelt(&more));
        assert_eq!(with(&file, &text("Bye"), &[" "]), file);
    }
}

#[test]
fn any_words_and_plurals_are_read_back_as_they_were_typed() {
    let typed = "a \"b\" \\n\n\nmsgid \"c\"";
    let bombs =
        Text { plural: Some("{count} bombs".to_owned()), context: Some("control"), ..text("a \"bomb\"\nmsgstr") };
    let file = with(&with(&PoFile::blank("ru"), &bombs, &["x", "y", "z"]), &bombs, &[typed, "2", "5"]);
    let messages = PoFile::read(&file).unwrap().translation.messages;
    assert_eq!((messages.len(), &messages[0].original, &messages[0].original_plural), (1, &bombs.words, &bombs.plural));
    assert_eq!(messages[0].forms, [typed, "2", "5"]);
}

#[test]
fn a_file_in_an_older_charset_keeps_its_letters() {
    let old = Vec::from_iter(FILE.replace("UTF-8", "ISO-8859-1").chars().map(|letter| letter as u8));
    assert_eq!(with(&old, &text("Bye"), &["Пока"]), with(FILE.as_bytes(), &text("Bye"), &["Пока"]));
}

#[test]
fn each_new_language_has_as_many_plural_forms_as_its_header_says() {
    for (tag, _, forms) in TONGUES {
        let rule = PoFile::read(&PoFile::blank(tag)).unwrap().translation.plural;
        let last = (0..200).filter_map(|count| plural_form(&rule, count)).max().unwrap();
        assert!(forms.starts_with(&format!("nplurals={};", last + 1)), "{tag}");
    }
}

#[test]
fn the_translation_of_words_that_were_edited_is_offered_as_outdated() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("lang")).unwrap();
    std::fs::write(folder.path().join("lang/es.po"), FILE).unwrap();
    let texts = ["Hello", "The old road is open now!", "Mind the step."].map(text);
    let book = Phrasebook::new(texts.into(), "en", folder.path());
    let entries = Vec::from_iter(book.languages[0].entries.iter().map(|it| (it.progress, it.forms.concat())));
    let wanted =
        [(Progress::Outdated, "Hola"), (Progress::Outdated, "El camino está abierto."), (Progress::Untranslated, "")];
    assert_eq!(entries, wanted.map(|(progress, form)| (progress, form.to_owned())));
    assert_eq!(book.languages[0].unused.len(), 1);
}
