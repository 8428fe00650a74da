//! Undo and redo, under any edits.

mod again;

use super::*;
use crate::base::{Direction, Value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Something that a user does: which kind, a number that picks among its options, and two cells.
type Deed = (u8, usize, Cell, Cell);

fn perform(tools: &mut Tools, document: &mut Document, (kind, pick, from, to): Deed) -> crate::base::Result<()> {
    let world = document.source().clone();
    let (screens, side) = (world.screen_names(), Direction::ALL[pick % 4]);
    let other = screens[pick % screens.len()];
    let brushes: Vec<Brush> = world.palette().into_iter().flat_map(|(_, brushes)| brushes).collect();
    let place = Tool::Place(["key", "door", "teleporter"][pick % 3].into());
    let all = [Tool::Pencil, Tool::Rectangle, Tool::Fill, Tool::Eraser, Tool::Select, Tool::Paste, Tool::Start, place];
    (tools.brush, tools.layer) = (brushes[pick % brushes.len()].clone(), pick % world.layers(document.screen()).len());
    match kind {
        0..8 => stroke(tools, document, all[usize::from(kind)].clone(), &[from, to]),
        8 => _ = tools.copy(document),
        9 => tools.delete(document)?,
        10 => tools.nudge(document, from)?,
        11 => document.show(other),
        12 => document.edit_and_show("add", |it, screen| it.add_neighbour(screen, side))?,
        13 => document
            .edit_and_show("rename", |it, screen| it.rename_screen(screen, &format!("é \"{pick}.{from:?}{to:?}")))?,
        14 => document.edit("resize", |it, screen| it.resize(screen, to.map(|side| side + 2)))?,
        15 if screens.len() > 1 => document.edit("delete", |it, screen| it.delete_screen(screen))?,
        16 => document.edit("link", |it, screen| it.link(screen, side, other))?,
        17 => document.edit("unlink", |it, screen| it.unlink(screen, side))?,
        18 => _ = document.edit("layer", |it, screen| it.add_layer(screen))?,
        19 => document.edit("no layer", |it, screen| it.remove_layer(screen, tools.layer))?,
        _ => {
            let name = Value::Text(format!("è'\\\n{pick}"));
            document.edit("name", |it, screen| {
                it.set_property(screen, pick % 2, "name", (pick % 3 > 0).then_some(&name))
            })?;
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_all_undone_give_back_the_same_bytes(
        spelling in 0..=SPELLINGS.len(),
        crlf: bool,
        deeds in prop::collection::vec((0..21u8, 0..60usize, [-1..7, -1..4], [-1..7, -1..4]), 1..24),
    ) {
        let text = SPELLINGS.get(spelling).unwrap_or(&MEADOW).replace('\n', if crlf { "\r\n" } else { "\n" });
        let (mut tools, mut document) = (Tools::default(), Document::new(source(&text)));
        let mut versions = vec![text];
        for deed in deeds {
            perform(&mut tools, &mut document, deed).unwrap();
            versions.push(document.source().text().to_owned());
        }
        let mut unexpected = problems(document.source());
        unexpected.retain(|problem| !problem.contains("dragon"));
        prop_assert!(unexpected.is_empty(), "{unexpected:?} in\n{}", document.source().text());
        versions.dedup();
        for version in versions.iter().rev().skip(1) {
            prop_assert!(document.undo());
            prop_assert_eq!(document.source().text(), version);
        }
        prop_assert!(!document.undo());
        for version in &versions[1..] {
            prop_assert!(document.redo());
            prop_assert_eq!(document.source().text(), version);
        }
    }
}

#[test]
fn undo_shows_the_screen_where_the_step_was_made_and_a_new_step_ends_redo() {
    let (mut tools, mut document) = (Tools::default(), Document::new(source(MEADOW)));
    stroke(&mut tools, &mut document, Tool::Pencil, &[[1, 1]]);
    document.show("cave");
    assert!(document.undo());
    assert_eq!((document.screen(), document.redo_label()), ("meadow", Some("paint")));
    stroke(&mut tools, &mut document, Tool::Pencil, &[[0, 0]]);
    assert_eq!(document.redo_label(), Some("paint"), "painting a wall with wall is no step");
    stroke(&mut tools, &mut document, Tool::Pencil, &[[4, 1]]);
    assert!(!document.redo());
}

/// A document beside a folder that has `old.png`, and what each of `old.png` and `art/new.png` holds, if it exists.
fn with_files() -> (Document, tempfile::TempDir, impl Fn() -> [Option<String>; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["old.png", "art/new.png"].map(|name| folder.path().join(name));
    std::fs::write(&paths[0], "old").unwrap();
    (Document::new(source(MEADOW)), folder, move || paths.each_ref().map(|path| std::fs::read_to_string(path).ok()))
}

/// Writes both of those files and a key of the text.
fn write_both(world: &mut WorldText, files: &mut Files, folder: &Path) -> crate::base::Result<()> {
    files.write(&folder.join("old.png"), b"changed")?;
    files.write(&folder.join("art/new.png"), b"new")?;
    world.set(&["music"], "\"town\"")
}

#[test]
fn one_undo_takes_back_the_text_and_the_files_of_a_step_and_redo_brings_both() {
    let (mut document, folder, held) = with_files();
    document.edit_files("add art", |it, files| write_both(it, files, folder.path())).unwrap();
    let (after, revision) = (document.source().text().to_owned(), document.files_revision());
    assert!(document.undo() && !document.undo());
    assert_eq!((document.source().text(), held()), (MEADOW, [Some("old".into()), None]));
    assert!(!document.has_changed_files() && document.files_revision() != revision);
    assert!(document.redo() && document.has_changed_files() && document.take_trouble().is_none());
    assert_eq!((document.source().text(), held()), (&*after, [Some("changed".into()), Some("new".into())]));
}

#[test]
fn a_step_that_only_changes_a_file_many_times_is_one_undo() {
    let (mut document, folder, held) = with_files();
    for bytes in [b"1", b"2", b"3"] {
        document.extend_files("drag", |_, files| files.write(&folder.path().join("old.png"), bytes)).unwrap();
    }
    assert_eq!((document.undo_label(), document.revision()), (Some("drag"), 0));
    assert!(document.undo() && !document.undo());
    assert_eq!(held(), [Some("old".into()), None]);
}

#[test]
fn a_step_that_fails_leaves_the_text_and_the_files_as_they_were() {
    let (mut document, folder, held) = with_files();
    let failed = document.edit_files("add art", |it, files| {
        write_both(it, files, folder.path())?;
        files.rename(&folder.path().join("old.png"), &folder.path().join("art/new.png"))
    });
    assert!(failed.unwrap_err().message().contains("exists already"));
    assert_eq!((document.source().text(), held()), (MEADOW, [Some("old".into()), None]));
    assert_eq!((document.undo_label(), document.has_changed_files()), (None, false));
}

#[test]
fn undo_leaves_a_file_that_another_program_has_changed_and_says_so() {
    let (mut document, folder, held) = with_files();
    document.edit_files("add art", |it, files| write_both(it, files, folder.path())).unwrap();
    std::fs::write(folder.path().join("old.png"), "theirs").unwrap();
    assert!(document.undo());
    assert_eq!((document.source().text(), held()), (MEADOW, [Some("theirs".into()), None]));
    let trouble = document.take_trouble().unwrap().to_string();
    assert!(trouble.contains("old.png") && trouble.contains("another program"), "{trouble}");
}

#[test]
fn giving_up_the_work_puts_the_files_back_as_they_were_at_the_last_save() {
    let (mut document, folder, held) = with_files();
    document.edit_files("paint", |_, files| files.write(&folder.path().join("old.png"), b"saved")).unwrap();
    document.keep_files();
    document.edit_files("add art", |it, files| write_both(it, files, folder.path())).unwrap();
    document.edit_files("delete", |_, files| files.remove(&folder.path().join("old.png"))).unwrap();
    document.put_back_files().unwrap();
    assert_eq!((held(), document.has_changed_files()), ([Some("saved".into()), None], false));
}
