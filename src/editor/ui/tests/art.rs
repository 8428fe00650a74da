//! Bringing in art, and painting with it.

use super::*;
use crate::editor::model::keys::Kind;

const KNIGHT: &[u8] = include_bytes!("../../../../tests/samples/sheet_1/knight.png");
const KNIGHT_SHEET: &str = include_str!("../../../../tests/samples/sheet_1/knight.toml");

impl Window {
    /// Writes a file in the world's folder, and gives its path.
    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }
}

#[test]
fn files_put_among_the_assets_are_listed_before_the_built_in_ones() {
    let mut window = Window::open(Some(MEADOW));
    assert!(window.editor_mut().asset_names(Kind::Sprite).iter().all(|(_, own)| !own));
    window.put("assets/sprites/paladin.png", KNIGHT);
    window.put("assets/sprites/paladin.toml", KNIGHT_SHEET);
    window.put("assets/music/Waltz.OGG", "");
    window.wait();
    let sprites = window.editor_mut().asset_names(Kind::Sprite);
    assert_eq!(sprites[0], ("paladin".to_owned(), true));
    assert!(sprites[1].0.starts_with("paladin/") && sprites.contains(&("hero/walk".to_owned(), false)));
    assert_eq!(window.editor_mut().asset_names(Kind::Sound)[0], ("Waltz".to_owned(), true));
    let canvas = &mut window.editor_mut().previews().canvas;
    let reel = canvas.reel("hero", crate::base::Vec2::ZERO, true).unwrap();
    let frame = canvas.reel_frame(&reel, 0);
    assert!(reel.ends.len() > 1);
    assert_eq!((frame.pixel(0, 0).a, frame.pixel(frame.width() / 2, frame.height() / 2).a), (0, 255));
}
