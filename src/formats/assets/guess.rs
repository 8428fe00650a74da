//! Tells a sheet that lacks its description from a single picture, and says what to write for it.

use crate::base::{Color, Error};
use crate::draw::{Act, Cut, Doubt, Image, Name, Sheet};
use std::path::Path;

/// A picture of more pixels than this is not looked at.
const MOST_PIXELS: u32 = 1 << 22;
/// No frame is narrower than this, in pixels.
const NARROWEST: u32 = 7;
/// A picture with a longer side than this may be a title or scenery, however much it repeats.
const LONGEST_CERTAIN: u32 = 128;

/// A picture, seen along one of its sides.
#[derive(Clone, Copy)]
struct Side<'a> {
    image: &'a Image,
    is_width: bool,
}

impl Side<'_> {
    /// How many pixels long it is, and how many lie across it.
    fn size(self) -> (u32, u32) {
        let (width, height) = (self.image.width(), self.image.height());
        if self.is_width { (width, height) } else { (height, width) }
    }

    /// The pixel so far `along` it and `across` it.
    fn pixel(self, along: u32, across: u32) -> Color {
        if self.is_width { self.image.pixel(along, across) } else { self.image.pixel(across, along) }
    }

    /// The lengths of frame that would fill it with two or more.
    fn divisors(self, least: u32) -> impl Iterator<Item = u32> {
        let length = self.size().0;
        (least..=length / 2).filter(move |frame| length.is_multiple_of(*frame))
    }

    /// The least length of frame that has a figure in each frame, and cuts through little of any.
    fn between_figures(self) -> Option<u32> {
        let ((length, breadth), background) = (self.size(), self.image.pixel(0, 0));
        let is_figure = |along, across| Some(self.pixel(along, across)).is_some_and(|it| it.a > 0 && it != background);
        let mass = Vec::from_iter((0..length).map(|at| (0..breadth).filter(|&it| is_figure(at, it)).count()));
        let total = mass.iter().sum::<usize>().max(1);
        // Lines of one colour between squares are the mortar of a wall, and no background.
        let has_background = background.a < 255 || total * 10 <= (length * breadth) as usize * 7;
        self.divisors(NARROWEST).filter(|_| has_background).find(|&frame| {
            let frames = || mass.chunks(frame as usize);
            let peak = |number: u32| frames().nth(number as usize).and_then(|it| it.iter().max().copied()).unwrap_or(0);
            let severed = |at: u32| (0..breadth).filter(|&it| is_figure(at - 1, it) && is_figure(at, it)).count();
            frames().all(|own| own.iter().sum::<usize>() * 8 >= total / frames().len() && own.iter().any(|&it| it > 0))
                && (1..length / frame).all(|cut| severed(cut * frame) * 5 <= 2 * peak(cut).min(peak(cut - 1)))
        })
    }

    /// The least length after which its outlines repeat, for frames that have a background.
    fn period(self) -> Option<u32> {
        let (length, breadth) = self.size();
        let is_edge = |along: u32, across: u32| self.pixel(along, across) != self.pixel(along, across - 1);
        let likeness = |shift: u32| {
            let pixels = (0..length - shift).flat_map(|along| (1..breadth).map(move |across| (along, across)));
            overlap(pixels.map(|(along, across)| [is_edge(along, across), is_edge(along + shift, across)]))
        };
        let repeats = |&frame: &u32| likeness(frame) >= 0.6 && likeness(frame / 2) < 0.3;
        self.divisors(12).filter(|_| length * breadth <= MOST_PIXELS / 16).find(repeats)
    }
}

/// Of the pairs in which either is true, the share in which both are.
fn overlap(pairs: impl Iterator<Item = [bool; 2]>) -> f32 {
    let (both, either) =
        pairs.fold((0, 0), |(both, either), [a, b]| (both + u32::from(a && b), either + u32::from(a || b)));
    both as f32 / either.max(1) as f32
}

/// The size of the frames that `image` seems to have, and whether it could be nothing but a sheet.
pub(crate) fn frame_size(image: &Image) -> Option<([u32; 2], bool)> {
    let whole = [image.width(), image.height()];
    (whole[0] * whole[1] <= MOST_PIXELS).then_some(())?;
    let sides = [true, false].map(|is_width| Side { image, is_width });
    let is_opaque = (0..whole[1]).all(|y| image.row(y).iter().all(|pixel| pixel.a == 255));
    let found = sides.map(|side| side.between_figures().or_else(|| is_opaque.then(|| side.period())?));
    let [width, height] = [0, 1].map(|i| {
        // Figures that touch along one side are likely square.
        let square = found[1 - i].filter(|&side| whole[i] > 2 * side && whole[i].is_multiple_of(side));
        found[i].or(square).unwrap_or(whole[i])
    });
    let (columns, count) = (whole[0] / width, whole[0] / width * (whole[1] / height));
    let pixels = || (0..width * height).map(|at| (at % width, at / width));
    let pair = |frame: u32, (x, y)| {
        [(x, y), (frame % columns * width + x, frame / columns * height + y)].map(|(x, y)| image.pixel(x, y))
    };
    let is_pattern = (1..count).all(|frame| pixels().all(|at| pair(frame, at)[0] == pair(frame, at)[1]));
    // Two blobs, or a stack of them, may well be one figure.
    let is_alike = || !is_opaque && overlap(pixels().map(|at| pair(1, at).map(|pixel| pixel.a > 0))) >= 0.7;
    let is_sheet =
        !is_pattern && width.max(height) <= width.min(height) * 5 / 2 && (count > 2 && columns > 1 || is_alike());
    is_sheet.then_some(([width, height], !is_opaque && count > 2 && whole[0].max(whole[1]) <= LONGEST_CERTAIN))
}

/// The sheet of `image`, which is in the file `path` and has no description: one frame, and any doubt of that.
pub(super) fn sheet(image: Image, path: &Path) -> Sheet {
    let guess =
        frame_size(&image).map(|(size, is_certain)| (size, Doubt { advice: advice(&image, size, path), is_certain }));
    let mut sheet = Sheet::single(image);
    if let Some(([width, height], doubt)) = guess {
        sheet.frames.push(Cut::centred(0, [0, 0, width, height]));
        sheet.frames[1].origin.y += sheet.feet(1) - Sheet::FEET;
        sheet.doubt = Some(doubt);
    }
    sheet
}

/// Whether each facing of `image` seems to have a column, or else a row, if it has four of either.
pub(crate) fn facings(image: &Image, [width, height]: [u32; 2]) -> Option<bool> {
    // Left and right are each other's mirror images, near enough.
    let is_figure = |x, y| image.pixel(x, y).a > 0;
    let likeness = |other: &dyn Fn(u32) -> u32| {
        let pixels = (0..width * image.height()).map(|at| (at % width, at / width));
        pixels
            .filter(|&(x, y)| is_figure(2 * width + x, y) && image.pixel(2 * width + x, y) == image.pixel(other(x), y))
            .count()
    };
    let is_mirrored = || likeness(&|x| 4 * width - 1 - x) > likeness(&|x| 3 * width + x);
    match (image.width() / width, image.height() / height) {
        (4, rows) if rows != 4 || is_mirrored() => Some(true),
        (_, 4) => Some(false),
        _ => None,
    }
}

/// What to write for `image`, which is in the file `path` and has frames of `width` by `height`.
fn advice(image: &Image, [width, height]: [u32; 2], path: &Path) -> Error {
    let (columns, rows) = (image.width() / width, image.height() / height);
    let facings = match facings(image, [width, height]) {
        Some(true) => r#", and if each column is a facing, in this order, `columns = ["down", "up", "left", "right"]`"#,
        Some(false) => r#", and if each row is a facing, in this order, `rows = ["down", "left", "right", "up"]`"#,
        None => "",
    };
    let lines = format!("with the lines `format = 1` and `frame_size = [{width}, {height}]`{facings}");
    let name = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let is_act = Act::ALL.iter().any(|act| act.names().any(|word| Name::of(&name(path)).words == [word]));
    let folder =
        path.parent().filter(|it| is_act && !["sprites", "assets", "<embedded>"].contains(&&*name(it).to_lowercase()));
    if let Some(folder) = folder {
        let cause = "these look like strips of frames, one for each animation, but nothing describes them";
        return Error::new(format!("{cause}; write {}.toml beside the folder, {lines}", name(folder))).in_file(folder);
    }
    let cause = format!("this looks like a sheet of {columns} x {rows} frames, but nothing describes it");
    let walk = match columns == 4 && rows > 4 {
        true => "; then `[animations]` and, for the rows that walk, `walk = { frames = [0, 1, 2, 3] }`",
        false => "",
    };
    let single = format!("If it is one picture, write `frame_size = [{}, {}]`", image.width(), image.height());
    Error::new(format!("{cause}; write {}.toml beside it, {lines}{walk}. {single}", name(path))).in_file(path)
}
