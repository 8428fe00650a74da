//! The theme that every box, menu and HUD reads, and the widgets that are made of it.

mod colors;
mod hearts;
mod nine_slice;
mod skin;
#[cfg(test)]
mod tests;
mod widgets;

pub use colors::ThemeColors;
pub(crate) use skin::{PanelChoice, Skin};

use super::Canvas;
use super::language::{Translator, is_within};
use super::text::{Face, Font};
use crate::base::{Color, loose_name};
use hearts::HeartStrip;
use nine_slice::NineSlice;
use std::sync::Arc;

/// A theme and a language, with their files read. The default is the framework's own look, in the original words.
#[derive(Default)]
pub(super) struct Dress {
    skin: Arc<Skin>,
    /// The languages that were asked for, the best first, with colons between them. There are none until it is
    /// first asked for.
    wanted: Option<String>,
    pub translator: Translator,
    pub colors: ThemeColors,
    pub face: Face,
    pub panel: Option<NineSlice>,
    hearts: Option<HeartStrip>,
    /// Each line of text that has been drawn, and whether all of it is in view.
    #[cfg(test)]
    pub written: Vec<(String, bool)>,
}

impl Dress {
    /// The colour that a text's mark names, among words in `ink`.
    pub fn color_named(&self, name: &str, ink: Color) -> Option<Color> {
        let loose = loose_name(name);
        let own = self.skin.colors.iter().rfind(|(known, _)| *known == loose).map(|&(_, color)| color);
        own.or(self.colors.beside(ink).named(&loose)).or(Color::from_hex(name).filter(|_| name.starts_with('#')))
    }
}

impl Canvas {
    /// Has what is drawn from now on follow `skin`, in the first language of `wanted` that the game has.
    /// Call it after each `begin`. What is missing or broken is reported once, and the framework's own stands in.
    pub(crate) fn dress(&mut self, skin: &Arc<Skin>, wanted: &str) {
        let library = &mut self.library;
        if (Arc::ptr_eq(&library.dress.skin, skin) || library.dress.skin == *skin)
            && library.dress.wanted.as_deref() == Some(wanted)
        {
            return;
        }
        let panel = skin.panel.as_ref().map(|choice| NineSlice::read(choice, library));
        let panel = panel.and_then(|read| read.inspect_err(|error| library.warnings.get_mut().report(error)).ok());
        let hearts = HeartStrip::read(&skin.hearts, library);
        let hearts = hearts.inspect_err(|error| library.warnings.get_mut().report(error)).ok().flatten();
        let dress = &mut library.dress;
        dress.colors = ThemeColors::new(&skin.colors, panel.map(|panel| panel.paper));
        (dress.skin, dress.wanted, dress.panel, dress.hearts) = (skin.clone(), Some(wanted.to_owned()), panel, hearts);
        library.dress.translator = Translator::choose(wanted, skin.language(), library);
        self.library.dress.face = self.face_for(self.language());
    }

    /// The theme.
    pub(crate) fn skin(&self) -> &Arc<Skin> {
        &self.library.dress.skin
    }

    /// The theme's fonts for the language `tag`.
    fn face_for(&self, tag: &str) -> Face {
        let skin = self.skin();
        let own = skin.language_fonts.iter().filter(|(language, _)| is_within(tag, language));
        let own = own.max_by_key(|(language, _)| language.len()).map_or(&[][..], |(_, fonts)| fonts);
        Face::of_theme(own.iter().chain(&skin.fonts).filter_map(|choice| Font::chosen(choice, &self.library)).collect())
    }

    /// Has `draw` draw with no theme and in the original words, as a maker's tools are.
    pub(crate) fn plainly(&mut self, draw: &mut dyn FnMut(&mut Canvas)) {
        let dress = std::mem::take(&mut self.library.dress);
        draw(self);
        self.library.dress = dress;
    }

    /// Whether `letter` would show as a box.
    pub(crate) fn lacks_letter(&self, letter: char) -> bool {
        self.library.dress.face.lacks(letter)
    }

    /// Whether the built-in font would stand in for the theme's, to show `letter`.
    pub(crate) fn borrows_letter(&self, letter: char) -> bool {
        self.library.dress.face.borrows(letter)
    }

    /// Whether a text's mark can name a colour `name`.
    pub(crate) fn has_color(&self, name: &str) -> bool {
        self.library.dress.color_named(name, Color::WHITE).is_some()
    }

    /// The colours of the game's theme.
    pub fn colors(&self) -> ThemeColors {
        self.library.dress.colors
    }

    /// The lines of text that have been drawn since this was last asked, and whether each was all in view.
    #[cfg(test)]
    pub(crate) fn take_written(&mut self) -> Vec<(String, bool)> {
        std::mem::take(&mut self.library.dress.written)
    }
}
