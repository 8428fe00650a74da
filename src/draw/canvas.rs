//! The canvas: what a frame is drawn on.

use super::library::{Library, Source};
use super::light::Lighting;
use super::raster::{Rasteriser, premultiplied, straight};
use super::viewport::{Viewport, overlap};
use super::{Batch, Comfort, Frame, Image, Quad};
use crate::base::{Color, Rect, Vec2};
use std::fmt;

/// What a game draws on. Things appear in the order drawn, each over the last.
///
/// Positions are in world pixels, except in the HUD and menus, where they count from the top left
/// of the view. Whatever is out of view costs almost nothing, and so does whatever is given a
/// position or size that is not a number: neither is drawn.
pub struct Canvas {
    pub(super) viewport: Viewport,
    pub(super) library: Library,
    pub(super) list: QuadList,
    pub(super) lighting: Lighting,
    /// The game's clock, which animations follow.
    pub(super) ticks: f32,
    /// What the player has chosen, which lasts from frame to frame.
    pub(crate) comfort: Comfort,
    /// How far the player has read in the dialogue that is open, if somebody turns its pages for them.
    pub(crate) bookmark: Option<super::Bookmark>,
    /// The number and the area of each entry of a menu that has been drawn.
    clickables: Vec<(usize, Rect)>,
    /// How many device pixels at the right are kept free of the view.
    sidebar: u32,
    border: Color,
    rasteriser: Rasteriser,
}

/// The quads of a frame, and the runs that they fall into.
#[derive(Default)]
pub(super) struct QuadList {
    quads: Vec<Quad>,
    batches: Vec<Batch>,
    /// Whether a quad of the last batch reads its page.
    page_in_use: bool,
    /// Whether the last quad is a light.
    after_light: bool,
}

impl QuadList {
    /// Adds `quad` in front of the others.
    #[inline]
    pub fn push(&mut self, quad: Quad) {
        let (index, page) = (self.quads.len() as u32, usize::from(quad.page));
        let textured = quad.shape == Quad::TEXTURE;
        let is_light = quad.shape == Quad::LIGHT;
        if std::mem::replace(&mut self.after_light, is_light) || is_light {
            self.batches.push(Batch { page, quads: index..index });
            self.page_in_use = false;
        }
        match self.batches.last_mut() {
            Some(batch) if !textured || batch.page == page => batch.quads.end += 1,
            Some(batch) if !self.page_in_use => *batch = Batch { page, quads: batch.quads.start..index + 1 },
            _ => self.batches.push(Batch { page, quads: index..index + 1 }),
        }
        self.page_in_use |= textured;
        self.quads.push(quad);
    }

    /// Empties it, and keeps its memory.
    fn clear(&mut self) {
        self.quads.clear();
        self.batches.clear();
        (self.page_in_use, self.after_light) = (false, false);
    }

    /// The frame that these quads make.
    fn frame<'a>(&'a self, size: [u32; 2], border: Color, library: &'a Library) -> Frame<'a> {
        let (background, pages) = (premultiplied(border), library.atlas.pages());
        Frame { size, background, quads: &self.quads, batches: &self.batches, pages }
    }
}

impl fmt::Debug for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Canvas").field("size", &self.size()).finish_non_exhaustive()
    }
}

impl Canvas {
    /// A canvas that gets its sprites, pictures and fonts from `source`.
    pub(crate) fn new(source: impl Source + 'static) -> Self {
        let view = Viewport::DEFAULT_VIEW;
        Canvas {
            viewport: Viewport::new([view.x as u32, view.y as u32], view),
            library: Library::new(Box::new(source)),
            list: QuadList::default(),
            lighting: Lighting::default(),
            ticks: 0.0,
            comfort: Comfort::default(),
            bookmark: None,
            clickables: Vec::new(),
            sidebar: 0,
            border: Color::BLACK,
            rasteriser: Rasteriser::default(),
        }
    }

    /// The size of the view, in view pixels.
    pub fn size(&self) -> Vec2 {
        self.viewport.view
    }

    /// Says that a menu's entry with this number has been drawn in `area`, so that a click or a tap there chooses it
    /// from the menu's [`Choices`](crate::Choices). Once a menu has any such entry, a click elsewhere does nothing.
    pub fn clickable(&mut self, entry: usize, area: Rect) {
        self.clickables.push((entry, area));
    }

    /// Has what was drawn so far take no clicks, since something is about to cover it.
    pub(crate) fn forget_clickables(&mut self) {
        self.clickables.clear();
    }

    /// Whether any entry takes clicks.
    pub(crate) fn has_clickables(&self) -> bool {
        !self.clickables.is_empty()
    }

    /// The entry that is shown at the device pixel `device`.
    pub(crate) fn entry_at(&self, device: Vec2) -> Option<usize> {
        self.clickables.iter().rfind(|(_, area)| area.contains(self.to_view(device))).map(|&(entry, _)| entry)
    }

    /// Starts a frame of `target` device pixels, filled with `border`, with the view scaled to fit
    /// in its middle. `ticks` is the game's clock.
    pub(crate) fn begin(&mut self, target: [u32; 2], view: Vec2, border: Color, ticks: f32) {
        self.viewport = Viewport::in_columns(target, 0..target[0].saturating_sub(self.sidebar), view);
        self.border = border;
        self.ticks = ticks;
        self.list.clear();
        self.lighting.clear();
        self.forget_clickables();
        self.library.tidy();
    }

    /// Keeps so many device pixels at the right free of the view, in the frames that begin from now on.
    pub(crate) fn set_sidebar(&mut self, width: u32) {
        self.sidebar = width;
    }

    /// Has `draw` draw in that sidebar, as on a view of its own whose pixels are `zoom` device pixels wide.
    pub(crate) fn in_sidebar(&mut self, zoom: u32, draw: impl FnOnce(&mut Canvas)) {
        let (outer, [width, height]) = (self.viewport, self.viewport.target);
        let view = Vec2::new(self.sidebar as f32, height as f32) / zoom as f32;
        self.viewport = Viewport::in_columns(outer.target, width.saturating_sub(self.sidebar)..width, view);
        draw(self);
        self.viewport = outer;
    }

    /// The smallest scale for text, from about a half up to 1, at which its pixels are two or more whole device pixels.
    pub(crate) fn small_print(&self) -> f32 {
        let pixel = 1.0 / self.viewport.scale as f32;
        ((0.45 / pixel).ceil().max(2.0) * pixel).min(1.0)
    }

    /// Shows the point `top_left` at the view's top left corner, for what is drawn from now on.
    pub(crate) fn set_camera(&mut self, top_left: Vec2) {
        self.set_unit(1.0);
        self.viewport.set_zoom(1.0);
        self.viewport.set_camera(top_left);
    }

    /// The same, zoomed so that `area`, which has the shape of the view, fills it.
    pub(crate) fn look_at(&mut self, area: Rect) {
        self.viewport.set_zoom(1.0);
        self.viewport.set_zoom(self.viewport.view.x / area.size.x);
        self.viewport.set_camera(area.top_left);
    }

    /// Draws a world of this `scale` until the camera is next set: built-in art, letters, lines and lights are so many
    /// times as large, and a game's own pictures are as they were painted.
    pub(crate) fn set_unit(&mut self, scale: f32) {
        self.viewport.unit = scale;
    }

    /// What that was set to.
    pub(crate) fn unit(&self) -> f32 {
        self.viewport.unit
    }

    /// Has `draw` draw only within `area` of the world, and with all that it draws moved by `shift`.
    pub(crate) fn within(&mut self, area: Rect, shift: Vec2, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.viewport;
        self.viewport.clip = overlap(outer.clip, outer.edges(area).unwrap_or_default());
        self.viewport.set_camera(outer.camera - shift);
        draw(self);
        self.viewport = outer;
    }

    /// Limits what is drawn from now on to a rectangle in view pixels.
    pub(crate) fn set_clip(&mut self, clip: Option<Rect>) {
        self.viewport.set_clip(clip);
    }

    /// What the camera shows.
    pub(crate) fn visible(&self) -> Rect {
        Rect::new(self.viewport.camera, self.viewport.view)
    }

    /// The view pixel that is shown at the device pixel `device`, such as the mouse's.
    pub(crate) fn to_view(&self, device: Vec2) -> Vec2 {
        self.viewport.to_view(device)
    }

    /// What has been drawn since [`Canvas::begin`].
    pub(crate) fn frame(&self) -> Frame<'_> {
        self.list.frame(self.viewport.target, self.border, &self.library)
    }

    /// Paints the frame into `pixels`, which are `0x00RRGGBB` in rows as wide as the target.
    pub(crate) fn rasterise(&mut self, pixels: &mut [u32]) {
        let frame = self.list.frame(self.viewport.target, self.border, &self.library);
        self.rasteriser.paint(frame, pixels, 0x00ff_ffff);
    }

    /// The frame as a picture.
    pub(crate) fn to_image(&self) -> Image {
        let [width, height] = self.viewport.target;
        let mut pixels = vec![0; width as usize * height as usize];
        Rasteriser::default().paint(self.frame(), &mut pixels, u32::MAX);
        Image::from_pixels(width, height, pixels.into_iter().map(straight))
    }

    /// Looks whether any asset's file has changed, come or gone. If so, the next frame reads them again.
    pub(crate) fn reload_changed(&mut self) -> bool {
        self.library.reload_changed()
    }

    /// The missing and broken assets found since the last call. Each is reported once.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        self.library.take_warnings()
    }
}
