//! Giving a save its date, its line and its thumbnail.

use crate::base::{Result, Vec2};
use crate::draw::{Canvas, Image};
use crate::formats::saves::{Label, Save};
use crate::formats::{assets, storage};
use crate::game::Game;
use crate::session::since_1970;
use std::path::Path;

/// A thumbnail is no larger than this, in pixels.
const THUMBNAIL: Vec2 = Vec2::new(96.0, 72.0);
/// The most letters of a game's own line that are kept.
const LONGEST_LINE: usize = 200;

/// Takes thumbnails. It keeps the pictures that it has read for one, for the next.
#[derive(Default)]
pub(in crate::session) struct Camera(Option<Canvas>);

/// A game at one moment. What is left to do to it needs no game, and takes the most time.
pub(in crate::session) struct Shot {
    save: Save,
    label: Label,
    view: Image,
}

impl Camera {
    /// `game` as it is now, which belongs to `playthrough`.
    pub fn shoot(&mut self, game: &Game, playthrough: u64) -> Result<Shot> {
        Ok(Shot {
            save: game.stored()?,
            label: label(game, since_1970().as_millis() as u64, playthrough),
            view: self.view(game),
        })
    }

    /// What is in view in `game`.
    fn view(&mut self, game: &Game) -> Image {
        let (canvas, view) = (self.0.get_or_insert_with(assets::canvas), game.view_size());
        canvas.reload_changed();
        canvas.begin([view.x as u32, view.y as u32], view, game.setup.background, 0.0);
        game.world().draw_scene(canvas, true);
        canvas.to_image()
    }
}

impl Shot {
    /// The bytes of its save.
    pub fn develop(self) -> Result<Vec<u8>> {
        Save { label: Some(Label { thumbnail: thumbnail(&self.view), ..self.label }), ..self.save }.to_bytes()
    }
}

/// The label of `game`, with no thumbnail yet.
fn label(game: &Game, saved_at: u64, playthrough: u64) -> Label {
    let line = game.cx.rules.as_ref().map(|rules| rules.save_line(game.world())).unwrap_or_default();
    Label { saved_at, line: line.chars().take(LONGEST_LINE).collect(), thumbnail: Vec::new(), playthrough }
}

/// A small PNG of `view`.
fn thumbnail(view: &Image) -> Vec<u8> {
    view.shrunk((view.width() as f32 / THUMBNAIL.x).max(view.height() as f32 / THUMBNAIL.y).ceil() as u32).to_png()
}

/// The facts of a save by which it is compared with others.
#[derive(Clone, Copy)]
pub(in crate::session) struct Stamp {
    /// In milliseconds since 1970.
    pub saved_at: u64,
    pub playthrough: u64,
    /// The game's clock.
    pub ticks: u64,
}

impl Stamp {
    /// That of `save`, which was read from `path`. With no label, its file's date stands for both.
    pub(super) fn of(save: &Save, path: &Path) -> Self {
        let of_file = || [storage::modified(path).unwrap_or_default().as_millis() as u64; 2];
        let [saved_at, playthrough] =
            save.label.as_ref().map_or_else(of_file, |label| [label.saved_at, label.playthrough]);
        Stamp { saved_at, playthrough, ticks: save.state.now() }
    }
}

/// `save`, which was read from `path`. If it has no label, it gets one from how it looks in `game`.
pub(super) fn labelled(mut save: Save, path: &Path, game: &Game) -> Save {
    if save.label.is_none() {
        let (mut game, saved_at) = (game.clone(), Stamp::of(&save, path).saved_at);
        save.label = Some(match game.load_save(save.clone()) {
            Ok(_) => Label { thumbnail: thumbnail(&Camera::default().view(&game)), ..label(&game, saved_at, saved_at) },
            Err(_) => Label { saved_at, line: String::new(), thumbnail: Vec::new(), playthrough: saved_at },
        });
    }
    save
}
