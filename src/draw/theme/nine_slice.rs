//! A panel made of a picture whose corners keep their size.

use super::PanelChoice;
use crate::base::{Color, Error, Result};
use crate::draw::library::Library;
use crate::draw::viewport::Edges;
use crate::draw::{Canvas, Image, Picture, Placement};

/// The most times that a tiled side repeats. Past that, each copy is stretched.
const MOST_REPEATS: i64 = 96;

/// Such a picture, in the atlas.
#[derive(Clone, Copy)]
pub(in crate::draw) struct NineSlice {
    picture: Picture,
    /// Its left, top, right and bottom.
    pub border: [u32; 4],
    tiled: bool,
    /// The mean colour of its middle.
    pub paper: Color,
}

/// A border that stops up to so many pixels short of an even middle is taken to reach it. What lies between is the
/// frame's inner line, which would be stretched into broad stripes.
const SLIP: u32 = 4;

impl NineSlice {
    /// Reads the one that a theme has chosen.
    pub fn read(choice: &PanelChoice, library: &mut Library) -> Result<NineSlice> {
        let whole = library.source.sprite_picture(&choice.sprite)?;
        let area @ [left, top, width, height] = choice.area.unwrap_or(whole.whole());
        let fault = |what: &str, width: u32, height: u32| {
            Err(Error::new(format!("the panel {:?} is {width} x {height} pixels, {what}", choice.sprite)))
        };
        if width == 0 || height == 0 || left + width > whole.width() || top + height > whole.height() {
            return fault("and its area must lie within that", whole.width(), whole.height());
        }
        let image = whole.part(area);
        let border: [u32; 4] = std::array::from_fn(|side| {
            let (axis, given) = (side % 2, choice.border.map(|border| border[side]));
            let found = even_middle(&image, axis).map(|margins| margins[side / 2]);
            let is_a_slip =
                |found: &u32| given.is_none_or(|given| !choice.tiled && (given..=given + SLIP).contains(found));
            found.filter(is_a_slip).or(given).unwrap_or([width, height][axis] / 3)
        });
        if border[0] + border[2] >= width || border[1] + border[3] >= height {
            return fault("so its border leaves no middle", width, height);
        }
        let middle = [border[0], border[1], width - border[0] - border[2], height - border[1] - border[3]];
        let picture = library.atlas.add(&image, image.whole())?;
        Ok(NineSlice { picture, border, tiled: choice.tiled, paper: mean(&image.part(middle)) })
    }
}

/// How many lines along `axis` lie before and after those that are just like the middle one, if there are any such.
fn even_middle(image: &Image, axis: usize) -> Option<[u32; 2]> {
    let size = [image.width(), image.height()];
    let pixel = |line: u32, along: u32| if axis == 0 { image.pixel(line, along) } else { image.pixel(along, line) };
    let (length, middle) = (size[axis], size[axis] / 2);
    let differs = |line: &u32| (0..size[1 - axis]).any(|along| pixel(*line, along) != pixel(middle, along));
    let first = (0..middle).rfind(differs).map_or(0, |line| line + 1);
    let end = (middle..length).find(differs).unwrap_or(length);
    (end - first > 1).then_some([first, length - end])
}

/// The mean colour of `image`, over the dimmed game that shows through it.
fn mean(image: &Image) -> Color {
    let (mut sums, count) = ([0; 3], u64::from(image.width() * image.height()));
    for pixel in (0..image.height()).flat_map(|y| image.row(y)) {
        for (sum, part) in sums.iter_mut().zip([pixel.r, pixel.g, pixel.b]) {
            *sum += u64::from(part) * u64::from(pixel.a);
        }
    }
    let [r, g, b] = sums.map(|sum| (sum / count / 255) as u8);
    Color::rgb(r, g, b)
}

impl Canvas {
    /// Lays `slices` over `edges`, with a `tint`.
    pub(in crate::draw) fn nine_slice(&mut self, slices: NineSlice, edges: Edges, tint: Color) {
        // Each piece of an axis: its first texel and how many, and its first device pixel and the one after its last.
        let viewport = self.viewport;
        let pieces = |axis: usize| {
            let (texels, from, to) = (slices.picture.size()[axis], edges[axis], edges[axis + 2]);
            let (near, far) = (slices.border[axis], slices.border[axis + 2]);
            let [start, end] = [near, far].map(|side| viewport.length(side as f32).min((to - from) / 2));
            let (start, end, middle) = (from + start, to - end, texels - near - far);
            let mut pieces = vec![(0, near, from, start), (texels - far, far, end, to)];
            let natural = viewport.length(middle as f32).max(1);
            let step = if slices.tiled { natural.max((end - start) / MOST_REPEATS) } else { (end - start).max(1) };
            for at in (0..(end - start + step - 1) / step).map(|copy| start + copy * step) {
                let shown = step.min(end - at);
                pieces.push((near, ((i64::from(middle) * shown + step - 1) / step) as u32, at, at + shown));
            }
            pieces.retain(|&(_, count, from, to)| count > 0 && from < to);
            pieces
        };
        let (columns, placement) = (pieces(0), Placement { tint, ..Placement::default() });
        for (y, height, top, bottom) in pieces(1) {
            for &(x, width, left, right) in &columns {
                self.lay(slices.picture, [x, y, width, height], [left, top, right, bottom], &placement);
            }
        }
    }
}
