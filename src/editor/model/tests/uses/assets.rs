//! Files follow the names of sprites and sounds, and translations follow the words that change.

use super::*;

/// A picture of one frame.
fn picture() -> Vec<u8> {
    crate::draw::Image::from_pixels(16, 16, [crate::base::Color::WHITE; 256]).to_png()
}

#[test]
fn a_sprite_takes_its_files_its_animations_and_the_paths_to_its_picture_along() {
    let text = |name: &str, item: &str| {
        let rest = format!(
            "tilesets.a = \"art/sprites/{name}.png\"\ntiles.T.sprite = '{name}/walk'\n[items.ogre]\nmax = 1{item}"
        );
        hall(&rest, &format!("{{ type = 'sign', at = [1, 0], sprite = '{name}', text = '[icon={name}] ogre' }}"))
    };
    let sheet = "format = 1\nframe_size = [16, 16]\nanimations.walk.frames = [0]\n";
    let other = b"format = 1\nframe_size = [16, 16]\nimage = \"sprites/ogre.png\"\n";
    let files = [
        ("sprites/ogre.png", &picture()[..]),
        ("sprites/ogre.toml", sheet.as_bytes()),
        ("big.toml", other),
        ("ogre.toml", b"a = 1"),
    ];
    let mut bench = Bench::with_files(&text("ogre", ""), &files);
    bench.rename_fresh(Kind::Sprite, "ogre", "troll");
    assert_eq!(bench.text(), text("troll", "\nsprite = \"troll\""));
    assert!(bench.file("sprites/troll.png").is_some() && bench.file("sprites/ogre.png").is_none());
    assert!(bench.file("big.toml").unwrap().contains("\"sprites/troll.png\"") && bench.file("ogre.toml").is_some());

    bench.rename_fresh(Kind::Sprite, "troll/walk", "troll/stomp");
    assert_eq!(bench.file("sprites/troll.toml").unwrap(), sheet.replace("walk", "stomp"));
    assert!(bench.text().contains("'troll/stomp'"));

    assert!(bench.document.undo() && bench.document.undo() && bench.text() == text("ogre", ""));
    files.iter().for_each(|(name, bytes)| assert_eq!(fs::read(bench.assets().join(name)).unwrap(), *bytes));
    assert_eq!(bench.file("sprites/troll.png"), None);
}

#[test]
fn a_sound_takes_its_file_and_its_tuning_along_and_they_are_deleted_together() {
    let files: [(&str, &[u8]); 2] = [("music/Hum.ogg", b"ogg"), ("sounds.toml", b"format = 1\n[hum]\nvolume = 0.5\n")];
    let mut bench = Bench::with_files(&hall("music = 'hum'", ""), &files);
    assert!(bench.rename(Kind::Sound, "hum", "coin").unwrap_err().message().contains("already a sound"));
    assert!(bench.rename(Kind::Sound, "hum", "../hum").unwrap_err().message().contains("cannot have '.'"));
    bench.rename_fresh(Kind::Sound, "hum", "drone");
    assert_eq!((bench.text(), bench.file("music/drone.ogg").unwrap()), (&*hall("music = 'drone'", ""), "ogg".into()));
    assert_eq!(bench.file("sounds.toml").unwrap(), "format = 1\n[drone]\nvolume = 0.5\n");
    bench.change(Kind::Sound, "drone", |target, files| target.delete(false, files)).unwrap();
    assert_eq!((bench.file("music/drone.ogg"), bench.file("sounds.toml").unwrap()), (None, "format = 1\n".into()));
}

#[test]
fn a_translation_is_kept_when_a_mark_or_a_speaker_in_its_words_is_renamed() {
    let po = "# herb\r\nmsgctxt \"Ann\"\r\nmsgid \"\"\r\n\"A herb: [item=\"\r\n\"herb]\"\r\nmsgstr \"¡[item=herb]!\"\r\n\r\n\
        msgid \"Ann\"\r\nmsgstr \"Ana\"\r\n\r\nmsgid \"\"\r\n\"herb\"\r\nmsgstr \"hierba\"\r\n";
    let text =
        hall("items.herb.heal = 1", "{ type = 'person', at = [1, 0], name = 'Ann', text = 'A herb: [item=herb]' }");
    let mut bench = Bench::with_files(&text, &[("lang/es.po", po.as_bytes())]);
    bench.rename(Kind::Item, "herb", "leaf").unwrap();
    bench.rename(Kind::Thing, "Ann", "Big \"Nan\"").unwrap();
    let expected = po.replace("\"\r\n\"A herb: [item=\"\r\n\"", "A herb: [item=").replace("=herb", "=leaf");
    assert_eq!(bench.file("lang/es.po").unwrap(), expected.replace("Ann", "Big \\\"Nan\\\""));
}

#[test]
fn a_name_that_no_player_reads_takes_no_translation_with_it() {
    let po = "msgid \"bell\"\nmsgstr \"campana\"\n";
    let text = hall("items.bell.max = 1", "{ type = 'chest', at = [1, 0], name = 'bell' }");
    let mut bench = Bench::with_files(&text, &[("lang/es.po", po.as_bytes())]);
    bench.rename(Kind::Thing, "bell", "prize").unwrap();
    assert_eq!(bench.file("lang/es.po").unwrap(), po);
}

#[test]
fn an_asset_is_renamed_where_it_is_named_with_its_folder_or_its_extension() {
    let text = |name: &str| {
        let signs = [format!("{name}.png"), format!("sprites/{name}")]
            .map(|it| format!("{{ type = 'sign', at = [1, 0], sprite = '{it}' }}"));
        hall(&format!("music = 'music/{name}.ogg'"), &signs.join(", "))
    };
    let mut bench = Bench::with_files(&text("ogre"), &[("sprites/ogre.png", &picture()), ("music/ogre.ogg", b"ogg")]);
    [Kind::Sprite, Kind::Sound].into_iter().for_each(|kind| bench.rename_fresh(kind, "ogre", "troll"));
    assert_eq!(bench.text(), text("troll"));
}
