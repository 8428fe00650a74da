//! Nothing is lost: not by saving, by another program or by a crash.

use super::*;
use std::fs;
use std::path::PathBuf;

/// A folder with a world's file, which holds `bytes` unless those are `None`.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(bytes: Option<&[u8]>) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        bytes.inspect(|bytes| fs::write(folder.world(), bytes).unwrap());
        folder
    }

    fn world(&self) -> PathBuf {
        self.0.path().join("my.toml")
    }

    fn open(&self) -> crate::base::Result<Project> {
        Project::open(&self.world(), &Game::new(), Some(&self.0.path().join("drafts")))
    }

    /// Opens it and paints one tile.
    fn edited(&self) -> Project {
        let mut project = self.open().unwrap();
        project.document.edit("paint", |it, screen| it.paint(screen, 0, [[3, 1]], &Brush::plain("~"))).unwrap();
        project
    }

    fn text(&self) -> String {
        fs::read_to_string(self.world()).unwrap()
    }
}

fn painted(text: &str) -> String {
    text.replace("#.@..T", "#.@~.T")
}

#[test]
fn a_new_file_is_a_playable_room_that_is_made_only_on_saving() {
    let folder = Folder::with(None);
    let mut project = folder.open().unwrap();
    assert!(!folder.world().exists() && !project.is_unsaved());
    assert_eq!(project.save(), Ok(Saved::Done));
    let mut game = Game::new();
    game.load_world(folder.world()).unwrap();
    (0..900).for_each(|_| game.tick(&crate::sim::Input::new()));
    assert_eq!((game.warnings().len(), game.world().monster_count(), game.outcome()), (0, 0, None));
}

#[test]
fn saving_keeps_the_encoding_the_mark_and_the_line_endings() {
    let encodings: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replacen('\n', "\r\n", 13).into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for (number, encode) in encodings.into_iter().enumerate() {
        let folder = Folder::with(Some(&encode(MEADOW)));
        assert_eq!(folder.edited().save(), Ok(Saved::Done));
        assert!(fs::read(folder.world()).unwrap() == encode(&painted(MEADOW)), "encoding {number}");
    }
}

#[test]
fn a_file_that_cannot_be_understood_gives_its_error_and_is_left_alone() {
    for (text, said) in [("format = 1\n[screens\n", "my.toml:2:9: this is not valid TOML"), ("format = 2\n", "newer")] {
        let folder = Folder::with(Some(text.as_bytes()));
        let error = folder.open().unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
        assert_eq!(folder.text(), text);
    }
}

#[test]
fn another_programs_change_is_overwritten_only_when_that_is_asked_for() {
    for before in [Some(MEADOW.as_bytes()), None] {
        let (folder, theirs) = (Folder::with(before), MEADOW.replace("100", "200"));
        let mut project = folder.edited();
        fs::write(folder.world(), &theirs).unwrap();
        assert_eq!((project.save(), folder.text()), (Ok(Saved::Conflict), theirs));
        project.overwrite().unwrap();
        assert_eq!((&*folder.text(), project.is_unsaved()), (project.document.source().text(), false));
    }
}

#[test]
fn loading_another_programs_change_can_be_undone() {
    let (folder, theirs) = (Folder::with(Some(MEADOW.as_bytes())), MEADOW.replace("100", "200"));
    let mut project = folder.edited();
    fs::write(folder.world(), "[broken").unwrap();
    assert!(project.reload(&Game::new()).is_err() && project.save() == Ok(Saved::Conflict));
    fs::write(folder.world(), &theirs).unwrap();
    project.reload(&Game::new()).unwrap();
    assert_eq!((project.document.source().text(), project.is_unsaved()), (&*theirs, false));
    project.document.undo();
    assert_eq!((project.document.source().text(), project.is_unsaved()), (&*painted(MEADOW), true));
}

#[test]
fn after_a_crash_the_work_is_offered_until_it_is_saved_or_refused() {
    let folder = Folder::with(Some(MEADOW.as_bytes()));
    folder.edited().keep_draft().unwrap();
    folder.edited().keep_draft().unwrap();
    let mut project = folder.open().unwrap();
    assert!(project.has_found_draft() && !project.is_unsaved());
    project.restore_draft().unwrap();
    assert_eq!((project.document.source().text(), &*folder.text()), (&*painted(MEADOW), MEADOW));
    assert_eq!(project.save(), Ok(Saved::Done));
    fs::write(folder.world(), MEADOW).unwrap();
    assert!(!folder.open().unwrap().has_found_draft());

    folder.edited().keep_draft().unwrap();
    folder.open().unwrap().discard_draft();
    assert!(!folder.open().unwrap().has_found_draft());
}

#[test]
fn work_on_a_file_that_was_never_saved_is_offered_too() {
    let folder = Folder::with(None);
    folder.edited().keep_draft().unwrap();
    assert!(folder.open().unwrap().has_found_draft());
}

#[test]
fn restored_work_does_not_silently_replace_what_changed_after_the_crash() {
    let folder = Folder::with(Some(MEADOW.as_bytes()));
    folder.edited().keep_draft().unwrap();
    fs::write(folder.world(), MEADOW.replace("100", "200")).unwrap();
    let mut project = folder.open().unwrap();
    project.restore_draft().unwrap();
    assert_eq!(project.save(), Ok(Saved::Conflict));
}

#[test]
fn a_draft_of_the_first_format_is_still_offered() {
    let folder = Folder::with(None);
    folder.edited().keep_draft().unwrap();
    let draft = fs::read_dir(folder.0.path().join("drafts")).unwrap().next().unwrap().unwrap().path();
    fs::write(draft, include_str!("../../../../tests/samples/draft_1.json")).unwrap();
    let mut project = folder.open().unwrap();
    project.restore_draft().unwrap();
    assert_eq!(project.document.source().screen_names(), ["kept"]);
}

#[test]
fn a_draft_of_the_first_format_knows_the_file_that_it_was_made_from() {
    let folder = Folder::with(Some(MEADOW.as_bytes()));
    folder.edited().keep_draft().unwrap();
    let draft = fs::read_dir(folder.0.path().join("drafts")).unwrap().next().unwrap().unwrap().path();
    fs::write(draft, include_str!("../../../../tests/samples/draft_1_of_meadow.json")).unwrap();
    let mut project = folder.open().unwrap();
    project.restore_draft().unwrap();
    assert_eq!(project.save(), Ok(Saved::Done));
    assert_eq!(folder.text(), "format = 1 # café\n[screens.kept]\nmap = \"@.\"\n");
}

#[test]
fn a_draft_that_cannot_be_read_is_told_of_and_never_replaced() {
    let folder = Folder::with(Some(MEADOW.as_bytes()));
    folder.edited().keep_draft().unwrap();
    let draft = fs::read_dir(folder.0.path().join("drafts")).unwrap().next().unwrap().unwrap().path();
    let aside = |number: u32| draft.with_extension(format!("unread-{number}.json"));
    let (newer, cut) = (r#"{"format": 2, "pages": []}"#, r#"{"format": 1, "text": "for"#);

    fs::write(&draft, newer).unwrap();
    let project = folder.open().unwrap();
    let news = project.set_aside_unreadable_draft().unwrap_err().to_string();
    assert!(news.contains("it has format 2") && news.ends_with(&aside(1).display().to_string()), "{news}");
    assert!(!project.has_found_draft() && project.set_aside_unreadable_draft().is_ok());

    fs::write(&draft, cut).unwrap();
    folder.open().unwrap().discard_draft();
    folder.edited().keep_draft().unwrap();
    assert!(folder.open().unwrap().has_found_draft());
    assert_eq!([1, 2].map(|number| fs::read_to_string(aside(number)).unwrap()), [newer, cut]);
}

#[test]
fn saving_elsewhere_keeps_the_tilesets_found_and_replaces_no_file() {
    let folder = Folder::with(Some(MEADOW.as_bytes()));
    let mut project = folder.edited();
    project.document.edit("", |it, _| it.add_named_tileset("town", "art/town.png")).unwrap();
    assert!(project.save_as(&folder.world()).is_err() && project.save_as(&folder.0.path().join("new.tmx")).is_err());
    project.save_as(&folder.0.path().join("copies/new.toml")).unwrap();
    assert_eq!((&*project.document.source().tilesets()[0].image, &*folder.text()), ("../art/town.png", MEADOW));
    assert!(!project.is_unsaved());
}

impl Folder {
    /// Opens it with the sprite `crab`, and renames that `lobster`.
    fn with_a_renamed_sprite() -> (Folder, Project) {
        let folder = Folder::with(Some(MEADOW.as_bytes()));
        let [old, new] = ["crab", "lobster"].map(|name| folder.0.path().join(format!("assets/{name}.png")));
        Files::default().write(&old, b"a crab").unwrap();
        let mut project = folder.open().unwrap();
        project.document.edit_files("rename", |_, files| files.rename(&old, &new)).unwrap();
        (folder, project)
    }

    /// Whether the sprite is there under its old name, and under its new one.
    fn sprites(&self) -> [bool; 2] {
        ["crab", "lobster"]
            .map(|name| fs::read(self.0.path().join(format!("assets/{name}.png"))).is_ok_and(|it| it == b"a crab"))
    }
}

#[test]
fn after_a_crash_the_other_files_go_with_the_work_that_changed_them() {
    for restore in [false, true] {
        let (folder, mut project) = Folder::with_a_renamed_sprite();
        project.keep_draft().unwrap();
        drop(project);
        let mut project = folder.open().unwrap();
        if restore {
            project.restore_draft().unwrap();
            assert!(folder.sprites() == [false, true] && project.is_unsaved() && project.document.undo());
        } else {
            project.refuse_draft().unwrap();
        }
        assert_eq!(folder.sprites(), [true, false]);
    }
}

#[test]
fn a_draft_with_other_files_in_its_first_format_still_opens() {
    let draft: crate::editor::model::recovery::Draft =
        serde_json::from_str(include_str!("../../../../tests/samples/draft_1_with_files.json")).unwrap();
    let files = Files::of_draft(&draft.files);
    assert_eq!(serde_json::to_value(files.to_draft()).unwrap()[0]["before"], "YSBjcmFi");
}

#[test]
fn loading_their_file_or_saving_a_copy_leaves_the_old_world_its_art() {
    let (folder, mut project) = Folder::with_a_renamed_sprite();
    project.reload(&Game::new()).unwrap();
    assert!(folder.sprites() == [true, false] && !project.is_unsaved());

    let (folder, mut project) = Folder::with_a_renamed_sprite();
    let error = project.save_as(&folder.0.path().join("copies/new.toml")).unwrap_err();
    assert!(error.message().contains("would be left behind"));
    project.save_as(&folder.0.path().join("new.toml")).unwrap();
    assert_eq!(folder.sprites(), [true, true]);
}

#[test]
fn a_world_is_never_sliced_as_the_sheet_of_a_picture_of_its_name() {
    let folder = Folder::with(Some(MEADOW.as_bytes()));
    assert!(
        crate::editor::model::art::Slicing::open(&folder.world())
            .is_err_and(|error| error.message().contains("is a world"))
    );
}
