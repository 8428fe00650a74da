//! The TOML file that makes frames and animations of a PNG picture, or of a folder of them.

use super::grid::{Layout, wholes};
use super::loader::read_picture;
use super::search::Search;
use crate::base::{Result, loose_name};
use crate::draw::{Act, Animation, Cut, Name, Sheet};
use crate::formats::toml::{Document, Node};
use std::path::{Path, PathBuf};

/// The version of the format that this reads.
const FORMAT: u32 = 1;
/// The most steps in all the animations of a sheet.
const MAX_STEPS: usize = 1 << 20;

/// The frames of one picture.
#[derive(Clone, Copy)]
struct Grid {
    /// The number of its first frame in the sheet.
    first: u32,
    /// How many columns and rows it has.
    cells: [u32; 2],
}

/// A sheet that is being read.
struct Reader<'a> {
    file: &'a Document,
    search: &'a Search,
    /// Where the file is.
    path: &'a Path,
    sheet: Sheet,
    pixels: u64,
    steps: usize,
    /// The frames that no `origin` was given for.
    unplaced: Vec<Grid>,
    /// Whether it has facings or strips, as a character has.
    is_character: bool,
}

/// The sheet that `text`, which is in the file at `path`, describes.
pub(super) fn parse(text: &str, search: &Search, path: &Path) -> Result<Sheet> {
    let file = &Document::parse(text)?;
    let (format, at) = file.format()?.ok_or_else(|| file.error(0, "a sprite sheet must start with `format = 1`"))?;
    if format > FORMAT {
        return Err(file.error(at, format!("this sheet has format {format}, which needs a newer version of adventure")));
    }
    let ([_, folder, animations], top) =
        Layout::default().changed_by(file, file.root(), ["format", "folder", "animations"])?;
    let wrong =
        |at: &Node| file.error(at.span.start, "animations must be a table: write [animations] on a line above them");
    let animations = animations.map_or(Ok(&[][..]), |table| table.fields().ok_or_else(|| wrong(table)))?;
    let (sheet, unplaced) = Default::default();
    let mut reader = Reader { file, search, path, sheet, pixels: 0, steps: 0, unplaced, is_character: false };
    let strips = reader.strips(folder, &top)?;
    let mut shared = None;
    for node in animations {
        node.fields().ok_or_else(|| reader.no_frames(&node.key, node))?;
        let ([frames], layout) = top.changed_by(file, node, ["frames"])?;
        let strip = strips.iter().find(|strip| loose_name(&stem(strip)) == loose_name(&node.key));
        let is_own_file = strip.is_some() || layout.image.map(|it| it.key_at) != top.image.map(|it| it.key_at);
        if frames.is_none() && !is_own_file && layout.facings.is_none() {
            return Err(reader.no_frames(&node.key, node));
        }
        let grid = match shared {
            _ if is_own_file || !layout.cuts_as(&top) => reader.add_grid(&layout, strip, is_own_file)?,
            Some(grid) => grid,
            None => *shared.insert(reader.add_grid(&layout, None, false)?),
        };
        reader.add_animation(&node.key, frames, &layout, grid, is_own_file)?;
    }
    for strip in &strips {
        let name = stem(strip);
        if animations.iter().any(|node| loose_name(&node.key) == loose_name(&name)) {
            continue;
        }
        match reader.add_grid(&top, Some(strip), true) {
            Ok(grid) => reader.add_animation(&name, None, &top, grid, true)?,
            // A portrait or a preview is often among the strips.
            Err(_) if Act::ALL.iter().all(|act| act.pick(&[Name::of(&name)]).is_none()) => {}
            Err(error) => return Err(error.with_message(format!("{name}.png: {}", error.message()))),
        }
    }
    if reader.sheet.animations.is_empty() {
        let grid = reader.add_grid(&top, strips.first(), !strips.is_empty())?;
        reader.add_animation(if top.facings.is_some() { "walk" } else { "" }, None, &top, grid, false)?;
    }
    Ok(reader.finish(!strips.is_empty()))
}

/// The name of the file `path`, without its extension.
fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl Reader<'_> {
    /// The pictures in `folder`. A file with no picture of its own takes those in the folder of its name.
    fn strips(&self, folder: Option<&Node>, top: &Layout) -> Result<Vec<PathBuf>> {
        let Some(folder) = folder else {
            let has_picture = top.image.is_some() || self.search.exactly(&self.path.with_extension("png")).is_some();
            return Ok(if has_picture {
                Vec::new()
            } else {
                self.search.files_in(&self.path.with_extension(""), &["png"])
            });
        };
        let path = self.beside(folder)?;
        let strips = Some(self.search.files_in(&path, &["png"])).filter(|strips| !strips.is_empty());
        strips.ok_or_else(|| self.file.error(folder.span.start, format!("there is no PNG file in {}", path.display())))
    }

    /// The path that `node` gives from the file's folder.
    fn beside(&self, node: &Node) -> Result<PathBuf> {
        let wrong = || self.file.error(node.span.start, format!("{} must be a path in quotes", node.key));
        Ok(self.path.parent().unwrap_or(Path::new("")).join(node.as_text().ok_or_else(wrong)?.replace('\\', "/")))
    }

    /// Says, at `node`, that the animation `name` has no frames.
    fn no_frames(&self, name: &str, node: &Node) -> crate::base::Error {
        let example = "{ frames = [0, 1], ms = 120 }";
        self.file.error(node.span.start, format!("the animation {name:?} needs at least one frame, as in {example}"))
    }

    /// Cuts up the file `strip`, or else the picture of `layout`.
    fn add_grid(&mut self, layout: &Layout, strip: Option<&PathBuf>, is_strip: bool) -> Result<Grid> {
        let named = layout.image.filter(|_| strip.is_none());
        let path = named.map(|node| self.beside(node)).transpose()?.or(strip.cloned());
        let path = path.unwrap_or_else(|| self.path.with_extension("png"));
        let at = named.map_or(0, |node| node.span.start);
        let missing = || self.file.error(at, format!("its picture {} is not there", path.display()));
        let image = read_picture(self.search, &self.search.exactly(&path).ok_or_else(missing)?)?;
        let (cuts, columns) = layout.cut(self.file, &image, is_strip)?;
        let grid = Grid { first: self.sheet.frames.len() as u32, cells: [columns, cuts.len() as u32 / columns] };
        Sheet::check_frame_count(grid.first + cuts.len() as u32)?;
        let image = self.sheet.add_image(image, &mut self.pixels)?;
        self.sheet.frames.extend(cuts.into_iter().map(|cut| Cut { image, ..cut }));
        self.unplaced.extend(layout.origin.is_none().then_some(grid));
        self.is_character |= is_strip;
        Ok(grid)
    }

    /// Adds the animation `name` of `grid`, once for each facing. With no `frames` it has them all.
    fn add_animation(
        &mut self,
        name: &str,
        frames: Option<&Node>,
        layout: &Layout,
        grid: Grid,
        is_strip: bool,
    ) -> Result<()> {
        let (file, [columns, rows]) = (self.file, grid.cells);
        let from = layout.from.map_or(Ok([0; 2]), |node| wholes(file, node, "from", grid.cells))?;
        let (mut facings, across) = (layout.facings(file)?, usize::from(!layout.is_by_columns()));
        let room = grid.cells[across] - from[across];
        // A strip of another shape, or with a facing in its name, shows the same whichever way its character faces.
        if is_strip && room != facings.len() as u32 || Name::of(name).facing.is_some() {
            facings.clear();
        } else if let Some((list, _)) = layout.facings.filter(|_| room < facings.len() as u32) {
            let message = format!("there are {} facings, but the picture has room for {room}", facings.len());
            return Err(file.error(list.span.start, message));
        }
        self.is_character |= !facings.is_empty();
        let start = from[1] * columns + from[0];
        // How many frames an animation can choose from, how far apart they are, and how far apart the facings are.
        let (count, pitch, turn) = match (facings.is_empty(), across) {
            (true, _) => (columns * rows - start, 1, 0),
            (false, 0) => (rows - from[1], columns, 1),
            (false, _) => (columns - from[0], 1, columns),
        };
        let along = |number: u32| (start + number * pitch, turn);
        let cell = |node: &Node| match node.elements() {
            Some(_) => wholes(file, node, "a column and a row", grid.cells).map(|[x, y]| (y * columns + x, 0)),
            None => file.whole(node, "a frame", 0..=count - 1).map(along),
        };
        let cells: Vec<(u32, u32)> = match frames.map(|frames| (frames, frames.elements())) {
            Some((_, Some(list))) if !list.is_empty() => list.iter().map(cell).collect::<Result<_>>()?,
            Some((frames, _)) => return Err(self.no_frames(name, frames)),
            // Three frames are a stride, a stand and the other stride, as RPG Maker has them.
            None if count == 3 && turn > 0 && !is_strip => [0, 1, 2, 1].map(along).into(),
            None => (0..count).map(along).collect(),
        };
        let times = self.times(layout.ms, cells.len())?;
        if cells.iter().all(|&(_, turn)| turn == 0) {
            facings = vec!["_"];
        }
        self.steps += cells.len() * facings.len();
        if self.steps > MAX_STEPS {
            return Err(file.error(0, format!("the animations have over {MAX_STEPS} steps in all")));
        }
        for (line, facing) in (0..).zip(facings).filter(|(_, facing)| !facing.is_empty()) {
            let steps = cells.iter().zip(&times).map(|(&(cell, turn), &ms)| (grid.first + cell + line * turn, ms));
            let name = if facing == "_" { name.to_owned() } else { format!("{name}_{facing}") };
            self.sheet.animations.push(Animation { name, steps: steps.collect() });
        }
        Ok(())
    }

    /// How long each of `count` frames shows.
    fn times(&self, ms: Option<&Node>, count: usize) -> Result<Vec<u32>> {
        let time = |ms: &Node| self.file.whole(ms, "ms", 1..=Sheet::MAX_MS);
        let Some(ms) = ms else { return Ok(vec![Sheet::DEFAULT_MS; count]) };
        match ms.elements() {
            None => Ok(vec![time(ms)?; count]),
            Some(times) if times.len() == count => times.iter().map(time).collect(),
            Some(_) => Err(self
                .file
                .error(ms.span.start, format!("ms must be one number, or one for each of the {count} frames"))),
        }
    }

    /// The sheet. A character with no `origin` is stood on its feet.
    fn finish(self, is_folder: bool) -> Sheet {
        let mut sheet = Sheet { is_folder, ..self.sheet };
        if !self.is_character {
            return sheet;
        }
        sheet.add_idle();
        if is_folder {
            sheet.lead_with_idle();
        }
        let Some(stands) = sheet.at_rest() else { return sheet };
        // Frames of other sizes, as an attack's often are, keep their middles together.
        let stands = sheet.animations[stands].steps[0].0 as usize;
        let Cut { part, origin, .. } = sheet.frames[stands];
        let lower = sheet.feet(stands) + origin.y - part[3] as f32 / 2.0 - Sheet::FEET;
        for Grid { first, cells } in self.unplaced {
            sheet.frames[first as usize..][..(cells[0] * cells[1]) as usize]
                .iter_mut()
                .for_each(|cut| cut.origin.y += lower);
        }
        sheet
    }
}
