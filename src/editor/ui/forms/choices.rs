//! The names that there are of each kind, and their pictures.

use crate::content::{Effect, GroundRow, Loot, Quest, Row, built_in};
use crate::editor::model::keys::Kind;
use crate::editor::model::relative;
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use crate::formats::worlds::THEMES;
use crate::sim::Catalog;
use eframe::egui::{Rect, Ui};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// A name, and whether it is the game's own.
pub type Choice = (String, bool);

impl Editor {
    /// Every name of a `kind` that can be chosen, the game's own first.
    pub fn names(&mut self, kind: Kind) -> Vec<String> {
        self.choices(kind).into_iter().map(|(name, _)| name).collect()
    }

    /// The same, with whether each is the game's own.
    pub(super) fn choices(&mut self, kind: Kind) -> Vec<Choice> {
        let (catalog, source) = (self.game.cx.catalog.clone(), self.project.document.source().clone());
        let all =
            |names: &mut dyn Iterator<Item = &str>, own: bool| Vec::from_iter(names.map(|name| (name.to_owned(), own)));
        let keys = |table: &str| all(&mut source.root().list(&[table]).iter().map(|row| &*row.key), true);
        let mut choices = match kind {
            Kind::Type => {
                Vec::from_iter(catalog.placeable().into_iter().map(|name| (name.clone(), catalog.is_own(&name))))
            }
            Kind::Item => catalog.items.rows().map(|(name, _)| (name.to_owned(), catalog.defines_item(name))).collect(),
            Kind::Drop => [rows::<Loot>(&catalog), self.choices(Kind::Item), keys("types")].concat(),
            Kind::Tag => {
                let effects =
                    catalog.rows::<Effect>().map(|(name, row)| if row.tag.is_empty() { name } else { &row.tag });
                [all(&mut effects.into_iter(), true), all(&mut catalog.items.tags(), false)].concat()
            }
            Kind::Flag | Kind::Thing => Vec::new(),
            Kind::Sprite | Kind::Sound | Kind::Font => self.asset_names(kind),
            Kind::Screen => keys("screens"),
            Kind::Tileset => keys("tilesets"),
            Kind::Tile => [all(&mut [".", "#", "~"].into_iter(), true), keys("tiles")].concat(),
            Kind::Weather => {
                let others = built_in::weathers().iter().chain(&catalog.program.weathers);
                [keys("weathers"), all(&mut others.map(|row| &*row.0), false)].concat()
            }
            Kind::Ground => rows::<GroundRow>(&catalog),
            Kind::Effect => rows::<Effect>(&catalog),
            Kind::Loot => rows::<Loot>(&catalog),
            Kind::Quest => rows::<Quest>(&catalog),
            Kind::Theme => {
                let sprites = self.asset_names(Kind::Sprite);
                let own =
                    sprites.iter().filter(|it| it.1 && it.0.contains('/')).filter_map(|it| it.0.strip_suffix("_floor"));
                [all(&mut own.into_iter(), true), all(&mut THEMES.into_iter(), false)].concat()
            }
            Kind::Ability => all(&mut catalog.registry.abilities().filter(|it| !it.2).map(|it| it.0), false),
            Kind::Player => all(&mut catalog.registry.players(), false),
        };
        if is_open(kind) {
            choices.extend(self.names_in_use(kind).into_iter().map(|name| (name, true)));
        }
        let mut seen = BTreeSet::new();
        choices.retain(|(name, _)| seen.insert(name.clone()));
        choices.sort_by_key(|(_, own)| !own);
        choices
    }

    /// The pictures among the project's assets, each as a world names a file.
    pub(super) fn picture_files(&self) -> Vec<Choice> {
        fn inside(folder: &Path, depth: u32) -> Vec<PathBuf> {
            let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
            paths
                .flat_map(|path| if depth > 0 && path.is_dir() { inside(&path, depth - 1) } else { vec![path] })
                .collect()
        }
        let is_picture = |path: &PathBuf| {
            path.extension().is_some_and(|its| ["png", "ase", "aseprite"].iter().any(|it| its.eq_ignore_ascii_case(it)))
        };
        let files = inside(&self.project.assets(), 2).into_iter().filter(is_picture);
        BTreeSet::from_iter(files.map(|file| (relative(self.project.folder(), &file), true))).into_iter().collect()
    }

    /// Draws what `name` of a `kind` looks like in `rect`, if it has a look, `moving` or still.
    pub fn paint_name(&mut self, ui: &Ui, kind: Kind, name: &str, rect: Rect, moving: bool) {
        let (catalog, (source, screen)) = (self.game.cx.catalog.clone(), self.current());
        let (ctx, path) = (ui.ctx(), self.project.path());
        let sprite = match kind {
            _ if !ui.is_rect_visible(rect) => return,
            Kind::Type | Kind::Drop if catalog.items.get(name).is_none() && self.game.world().can_make(name) => {
                self.pictures.set_setting(&source, &screen);
                return style::picture(ui.painter(), self.pictures.thing(ctx, &self.game, path, Some(name)), rect, 1.0);
            }
            Kind::Tile => {
                self.pictures.set_setting(&source, &screen);
                return style::picture(
                    ui.painter(),
                    self.pictures.tile(ctx, &self.game, path, &source.brush(name)),
                    rect,
                    1.0,
                );
            }
            Kind::Screen => {
                let (reading, revision) = self.reading.clone();
                let Some(world) = &reading.plan else { return };
                let Some(index) = world.screens.iter().position(|screen| screen.name == name) else { return };
                let size = eframe::egui::vec2(world.screens[index].size.x, world.screens[index].size.y);
                let fitted = Rect::from_center_size(rect.center(), size * (rect.size() / size).min_elem());
                return style::picture(
                    ui.painter(),
                    self.pictures.screen(ctx, &self.game, (world, revision), index, None),
                    fitted,
                    1.0,
                );
            }
            Kind::Type | Kind::Drop | Kind::Item if catalog.items.get(name).is_some() => {
                catalog.items.sprite(name).to_owned()
            }
            Kind::Sprite => name.to_owned(),
            Kind::Ground => catalog.row::<GroundRow>(name).map_or_else(String::new, |row| row.sprite.clone()),
            Kind::Effect => catalog.row::<Effect>(name).map_or_else(String::new, |row| row.sprite.clone()),
            Kind::Weather => catalog.weather(name).map_or_else(String::new, |row| row.sprite.clone()),
            Kind::Theme if name.contains('/') => format!("{name}_wall"),
            Kind::Theme => format!("tiles/{name}_wall"),
            _ => return,
        };
        if !sprite.is_empty() {
            self.paint_sprite(ui, &sprite, rect, moving);
        }
    }
}

/// Whether a name of this `kind` comes to be by being used.
pub fn is_open(kind: Kind) -> bool {
    matches!(kind, Kind::Flag | Kind::Tag | Kind::Thing | Kind::Item)
}

/// Whether names of this `kind` can have a picture.
pub fn has_picture(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, Type | Drop | Item | Tile | Screen | Sprite | Ground | Effect | Weather | Theme)
}

/// The rows of one plain table.
fn rows<T: Row>(catalog: &Catalog) -> Vec<Choice> {
    let own = catalog.rows::<T>().map(|(name, _)| (name.to_owned(), true));
    own.chain(T::built_in().iter().map(|(name, _)| (name.clone(), false))).collect()
}
