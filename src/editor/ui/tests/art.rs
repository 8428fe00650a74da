//! Bringing in art, and painting with it.

use super::*;
use crate::editor::model::Selection;
use crate::editor::model::art::figures;
use crate::editor::model::keys::Kind;
use crate::editor::ui::editor::Page;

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

/// A file that the window system has dropped.
#[derive(Debug)]
struct Dropped(PathBuf);

impl eframe::egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Window {
    /// Drops the files at `paths` on it.
    pub(super) fn drop_files(&mut self, paths: &[PathBuf]) {
        for path in paths {
            self.ui.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.clone())));
        }
        self.settle();
    }

    /// Drags between two cells of the sheet with this `label`, which has so many `columns`.
    pub(super) fn drag_on_sheet(&mut self, label: &str, columns: i32, from: Cell, to: Cell) {
        let rect = self.ui.get_by_label(label).rect();
        let side = rect.width() / columns as f32;
        let [from, to] = [from, to].map(|[x, y]| rect.min + eframe::egui::vec2(x as f32 + 0.5, y as f32 + 0.5) * side);
        self.drag(from, to);
    }

    /// The text of a file among the assets.
    fn asset_text(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join("assets").join(name)).unwrap()
    }

    /// The brightness of the middle of `cell`, as the window shows it.
    fn brightness(&mut self, cell: Cell) -> u32 {
        self.ui.event(Event::PointerGone);
        self.settle();
        let at = self.editor().board().rect(Area::between(cell, cell)).center();
        let (size, shapes) = (self.ui.ctx.content_rect().size(), self.ui.output().shapes.clone());
        let mut pixels = vec![0; (size.x * size.y) as usize];
        self.painter.0.borrow().paint(&self.ui.ctx.tessellate(shapes, 1.0), 1.0, &mut pixels, size.x as usize);
        pixels[at.y as usize * size.x as usize + at.x as usize].to_be_bytes()[1..].iter().map(|&it| u32::from(it)).sum()
    }
}

#[test]
fn a_dropped_sheet_is_copied_in_and_sliced_and_undo_takes_it_out_again() {
    let mut window = Window::open(Some(MEADOW));
    let paths = [window.put("pack/Druid/SpriteSheet.png", figures(4, 7)), window.put("pack/photo.jpg", "")];
    window.drop_files(&paths);
    assert!(window.shows("photo.jpg: this is not a PNG"));
    window.click("Copy into the game");
    window.click("+ attack");
    window.drag_on_sheet("Frames of druid", 4, [2, 4], [2, 4]);
    window.drag_on_sheet("Frames of druid", 4, [0, 5], [0, 5]);
    window.retype(Role::SpinButton, "Milliseconds a frame", "80");
    window.key(Modifiers::NONE, Key::Enter);
    let expected = "format = 1\nframe_size = [16, 16]\ncolumns = [\"down\", \"up\", \"left\", \"right\"]\n\n\
        [animations]\nwalk = { frames = [0, 1, 2, 3] }\nattack = { frames = [4, 5], ms = 80 }\n";
    assert_eq!(window.asset_text("sprites/druid.toml"), expected);
    window.editor_mut().rename(Kind::Sprite, "druid", "mage");
    window.settle();
    assert!(window.shows("Frames of mage"));
    (0..6).for_each(|_| window.click("Undo"));
    assert!(window.shows("Drop your art here") && !window.folder.path().join("assets/sprites/druid.png").exists());
}

#[test]
fn a_field_that_asks_for_a_file_gets_its_name_on_the_same_page() {
    let mut window = Window::open(Some(MEADOW));
    window.put("pack/blip.ogg", include_bytes!("../../../../tests/samples/sounds_1/looped.ogg"));
    window.editor_mut().ask_for_asset(Some(Kind::Sound));
    window.settle();
    ["pack/", "blip.ogg", "Add"].into_iter().for_each(|label| window.click(label));
    window.retype(Role::TextInput, "Name for blip.ogg", "chirp");
    window.click("Copy into the game");
    assert_eq!(window.editor_mut().take_added_asset(), Some((Kind::Sound, "chirp".to_owned())));
    assert!(window.editor().page == Page::Screen && window.folder.path().join("assets/sounds/chirp.ogg").is_file());
    window.editor_mut().ask_for_asset(None);
    window.settle();
    assert!(window.shows("blip.ogg"));
}

#[test]
fn a_tileset_is_copied_in_and_painted_with_in_tiles_stamps_and_props() {
    let mut window = Window::open(Some(MEADOW));
    window.put("town.png", figures(6, 4));
    ["Add a tileset…", "town.png", "Add", "Copy into the game"].into_iter().for_each(|label| window.click(label));
    window.drag_on_sheet("Tiles of town", 6, [1, 0], [1, 0]);
    window.stroke([7, 1], [8, 1]);
    assert!(window.text().contains("a = { tileset = \"town\", tile = [1, 0] }") && window.text().contains("T.aa."));
    assert!(window.text().contains("\"assets/tilesets/town.png\""));
    window.drag_on_sheet("Tiles of town", 6, [1, 0], [2, 0]);
    window.stroke([7, 1], [7, 1]);
    assert!(window.text().contains("b = { tileset = \"town\", tile = [2, 0] }") && window.text().contains("T.ab."));
    ["Mark terrains and props…", "Prop"].into_iter().for_each(|label| window.click(label));
    window.drag_on_sheet("Tiles of town", 6, [3, 1], [5, 3]);
    window.click("Drag its footprint");
    window.drag_on_sheet("Tiles of town", 6, [4, 3], [4, 3]);
    window.click("Paint with it");
    window.stroke([7, 1], [7, 1]);
    assert!(window.text().contains("c = { tileset = \"town\", tile = [3, 1], size = [3, 3], footprint = [1, 1] }"));
    assert!(window.text().contains("T.cb."));
    assert_eq!(window.editor().reading.0.problems, []);
    ["Art", "Delete…"].into_iter().for_each(|label| window.click(label));
    assert!(window.shows("Floor takes its place on meadow."));
    window.click("Delete it");
    assert!(!window.text().contains("town") && !window.folder.path().join("assets/tilesets/town.png").exists());
    assert_eq!(window.editor().reading.0.problems, []);
}

const CAVE: &str = r##"format = 1
[tiles]
w = { color = "#ffffff" }
[screens.cave]
ambient = "#000000"
map = "@.........\n..........\n.........."
layers = [{ name = "snow", map = "..........\n..w.....w.\n.........." }]
entities = [{ type = "light", at = [2, 0], radius = 50 }]
"##;

#[test]
fn a_dark_screen_is_dark_only_while_its_lights_are_shown() {
    let mut window = Window::open(Some(CAVE));
    assert_eq!(window.brightness([8, 1]), 3 * 255);
    window.click("Select");
    window.stroke([2, 0], [2, 0]);
    window.click("Show lights");
    assert_eq!(window.editor().tools.selection, Some(Selection::Thing(0)), "the click went through to the tools");
    window.picture("lights");
    assert!(window.brightness([8, 1]) == 0 && window.brightness([2, 1]) > 255);
    let editor = window.editor_mut();
    let plan = &editor.reading.0.plan.as_ref().unwrap().screens[0];
    assert_eq!(editor.pictures.reach(&editor.game, plan, &plan.objects[0]), Some(50.0));
}

#[test]
fn a_hidden_layer_is_not_shown_or_painted_on_and_stays_hidden_when_it_is_moved() {
    let mut window = Window::open(Some(CAVE));
    window.click("Hide Snow");
    assert!(window.brightness([8, 1]) < 3 * 255);
    window.ui.get_by_role_and_label(Role::RadioButton, "Snow").click();
    window.stroke([5, 1], [5, 1]);
    assert!(window.shows("The layer Snow is hidden") && window.text() == CAVE);
    ["Add a layer", "Move down"].into_iter().for_each(|label| window.click(label));
    let (source, screen) = window.editor().current();
    assert_eq!(source.layers(&screen)[2].name, "snow");
    assert_eq!(
        Vec::from_iter(window.editor().tools.views.of(&source, &screen).iter().map(|it| it.hidden)),
        [false, false, true]
    );
}

#[test]
fn a_tile_is_made_of_a_colour_and_things_are_found_by_name() {
    let mut window = Window::open(Some(CAVE));
    ["New tile", "Of a colour", "Paint with it"].into_iter().for_each(|label| window.click(label));
    window.stroke([1, 0], [1, 0]);
    assert!(window.text().contains("a = { color = ") && window.text().contains("@a."));
    window.click("Things");
    window.ui.get_by(|node| node.data().placeholder() == Some("Search things")).focus();
    window.settle();
    window.ui.event(Event::Text("BOSS k".to_owned()));
    window.settle();
    assert!(window.shows("Boss key") && !window.shows("Teleporter"));
}
