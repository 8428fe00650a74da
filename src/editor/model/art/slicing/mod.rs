//! A sheet's TOML file, as the slicer reads it.

mod changes;

use crate::base::{Error, Result, loose_name};
use crate::draw::Name;
use crate::editor::model::{Cell, Files};
use crate::formats::assets::{self, files, listing};
use crate::formats::text::Encoding;
use crate::formats::toml::{Document, Node};
use std::path::{Path, PathBuf};

/// The facing of each column or row.
#[derive(Clone, Debug, PartialEq)]
pub struct Facings {
    pub by_columns: bool,
    /// An empty one is passed over.
    pub ways: Vec<String>,
}

impl Facings {
    /// The order that most sheets have.
    pub fn usual(by_columns: bool) -> Facings {
        let ways = if by_columns { ["down", "up", "left", "right"] } else { ["down", "left", "right", "up"] };
        Facings { by_columns, ways: ways.map(str::to_owned).into() }
    }

    /// The axis on which the facings lie side by side.
    pub fn across(&self) -> usize {
        usize::from(!self.by_columns)
    }
}

/// One step of an animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// So far along each facing's line, or along all the frames.
    Number(i32),
    /// The same for every facing.
    Cell(Cell),
}

/// How a picture or a folder is cut. An `animation` that is empty stands for the whole sheet.
#[derive(Clone, Debug)]
pub struct Slicing {
    path: PathBuf,
    text: Document,
    encoding: Encoding,
    /// The pictures of its folder, if it has one.
    strips: Vec<PathBuf>,
}

impl Slicing {
    /// One that says nothing yet, for the file `path`, which may describe the strips of a folder.
    pub fn new(path: &Path, of_strips: bool) -> Result<Slicing> {
        let strips = if of_strips { listing::pictures_in(&path.with_extension("")) } else { Vec::new() };
        Ok(Slicing {
            path: path.to_owned(),
            text: Document::parse("format = 1\n")?,
            encoding: Encoding::default(),
            strips,
        })
    }

    /// Opens the description `file`. For a PNG file it begins one that says what is so already.
    pub fn open(file: &Path) -> Result<Slicing> {
        let path = file.with_extension("toml");
        let (path, (text, encoding)) = if file.extension().is_some_and(|it| it.eq_ignore_ascii_case("png")) {
            let picture = assets::read_picture(file)?;
            let text = format!("format = 1\nframe_size = [{}, {}]\n", picture.width(), picture.height());
            (path, (text, Encoding::default()))
        } else {
            (file.to_owned(), Encoding::decode(&files::read(file, 1 << 20)?).map_err(|error| error.in_file(file))?)
        };
        let text = Document::parse(&text.replace('\u{a0}', " ")).map_err(|error| error.in_file(file))?;
        if ["screens", "import", "arena"].iter().any(|key| text.root().get(key).is_some()) {
            return Err(Error::new("this is a world, and no sheet; give it or the picture another name").in_file(file));
        }
        let mut slicing = Slicing { path, text, encoding, strips: Vec::new() };
        let own = (!slicing.picture("").is_file()).then(|| slicing.path.with_extension(""));
        slicing.strips = slicing.beside("", "folder").or(own).map(|it| listing::pictures_in(&it)).unwrap_or_default();
        Ok(slicing)
    }

    /// Writes it.
    pub fn save(&self, files: &mut Files) -> Result<()> {
        files.write(&self.path, &self.encoding.encode(self.text.text()))
    }

    /// Whether each animation has a picture of its own.
    pub fn has_strips(&self) -> bool {
        !self.strips.is_empty()
    }

    /// The names of its animations: those that it lists, its strips, or the one that all its frames make.
    pub fn animations(&self) -> Vec<String> {
        let mut names = Vec::from_iter(self.listed().iter().map(|node| node.key.clone()));
        let strips = self.strips.iter().map(|strip| stem(strip).to_lowercase());
        names.extend(strips.filter(|name| self.entry(name).is_none()));
        let only = if self.facings("").is_some() { "walk" } else { "idle" };
        if names.is_empty() { vec![only.to_owned()] } else { names }
    }

    /// The picture that `animation` is cut from.
    pub fn picture(&self, animation: &str) -> PathBuf {
        let own = || listing::spelled(&self.path.with_extension("png"));
        self.strip(animation).cloned().or_else(|| self.beside(animation, "image")).unwrap_or_else(own)
    }

    /// The two numbers, or the one for both, that `animation` has under `key`.
    pub fn pair(&self, animation: &str, key: &str) -> Option<[f64; 2]> {
        let node = self.key(animation, key)?;
        let [x, y] = ["0", "1"].map(|index| node.get(index).unwrap_or(node).number());
        Some([x?, y?])
    }

    /// The facings that are said for `animation`.
    pub fn facings(&self, animation: &str) -> Option<Facings> {
        let within = |table: &'_ Node| {
            let of = |key, by_columns| {
                let ways = table.get_loosely(key)?.children.iter().filter_map(|it| Some(it.as_text()?.to_owned()));
                Some(Facings { by_columns, ways: ways.collect() })
            };
            of("columns", true).or_else(|| of("rows", false))
        };
        self.entry(animation).and_then(within).or_else(|| within(self.text.root())).filter(|it| !it.ways.is_empty())
    }

    /// The facings that `animation` really has, when its picture has `grid` columns and rows.
    pub fn facings_in(&self, animation: &str, grid: Cell) -> Option<Facings> {
        let fits = |it: &Facings| (grid[it.across()] - self.from(animation)[it.across()]) as usize == it.ways.len();
        let is_faced = Name::of(animation).facing.is_some();
        self.facings(animation).filter(|it| !is_faced && (self.strip(animation).is_none() || fits(it)))
    }

    /// The column and row at which the frames of `animation` begin.
    pub fn from(&self, animation: &str) -> Cell {
        self.pair(animation, "from").unwrap_or_default().map(|it| it.clamp(0.0, 16_384.0) as i32)
    }

    /// The frames of `animation`, when its picture has `grid` columns and rows.
    pub fn frames(&self, animation: &str, grid: Cell) -> Vec<Frame> {
        let whole = |node: &Node| node.number().map(|it| it.clamp(0.0, 16_384.0) as i32);
        let frame = |node: &Node| match node.elements() {
            Some([x, y]) => Some(Frame::Cell([whole(x)?, whole(y)?])),
            _ => whole(node).map(Frame::Number),
        };
        if let Some(list) = self.entry(animation).and_then(|entry| entry.get_loosely("frames")) {
            return list.children.iter().filter_map(frame).collect();
        }
        let (from, along) = (self.from(animation), self.facings_in(animation, grid).map(|it| 1 - it.across()));
        match along.map_or(grid[0] * (grid[1] - from[1]) - from[0], |axis| grid[axis] - from[axis]) {
            3 if along.is_some() && self.strip(animation).is_none() => [0, 1, 2, 1].map(Frame::Number).into(),
            count => (0..count.min(16_384)).map(Frame::Number).collect(),
        }
    }

    /// The frame of `animation` that shows `cell`.
    pub fn frame_at(&self, animation: &str, grid: Cell, cell: Cell) -> Frame {
        let (from, facings) = (self.from(animation), self.facings_in(animation, grid));
        let [x, y] = [0, 1].map(|axis| cell[axis] - from[axis]);
        let number = match facings {
            Some(it) if it.ways.get([x, y][it.across()] as usize).is_none_or(String::is_empty) => -1,
            Some(it) => [x, y][1 - it.across()],
            None => y * grid[0] + x,
        };
        if number < 0 { Frame::Cell(cell) } else { Frame::Number(number) }
    }

    /// The cells that `frame` of `animation` shows, one for each facing.
    pub fn cells(&self, animation: &str, grid: Cell, frame: Frame) -> Vec<Cell> {
        let [x, y] = self.from(animation);
        match (frame, self.facings_in(animation, grid)) {
            (Frame::Cell(cell), _) => vec![cell],
            (Frame::Number(at), None) => vec![[(x + at) % grid[0].max(1), y + (x + at) / grid[0].max(1)]],
            (Frame::Number(at), Some(it)) => {
                let lines = (0..).zip(&it.ways).filter(|(_, way)| !way.is_empty());
                lines.map(|(line, _)| if it.by_columns { [x + line, y + at] } else { [x + at, y + line] }).collect()
            }
        }
    }

    /// For how many milliseconds each of the `count` frames of `animation` shows.
    pub fn times(&self, animation: &str, count: usize) -> Vec<u32> {
        let ms = self.key(animation, "ms");
        let time = |index: usize| ms.and_then(|ms| ms.children.get(index).unwrap_or(ms).number());
        (0..count).map(|index| time(index).map_or(100, |ms| ms as u32)).collect()
    }

    /// Whether `animation` says `key` for itself.
    pub fn says(&self, animation: &str, key: &str) -> bool {
        self.entry(animation).is_some_and(|entry| entry.get_loosely(key).is_some())
    }

    /// The key of the animations, as the file spells it.
    fn table(&self) -> String {
        self.text.root().get_loosely("animations").map_or("animations", |node| &node.key).to_owned()
    }

    /// The animations that it lists.
    fn listed(&self) -> &[Node] {
        self.text.root().list(&[&self.table()])
    }

    /// The table of `animation`, if it has one.
    fn entry(&self, animation: &str) -> Option<&Node> {
        let loosely = || self.listed().iter().find(|node| loose_name(&node.key) == loose_name(animation));
        self.listed().iter().find(|node| node.key == animation).or_else(loosely).filter(|_| !animation.is_empty())
    }

    /// What `animation` has under `key`, or else the sheet.
    fn key(&self, animation: &str, key: &str) -> Option<&Node> {
        self.entry(animation).and_then(|entry| entry.get_loosely(key)).or(self.text.root().get_loosely(key))
    }

    /// The strip of `animation`, if it has one.
    fn strip(&self, animation: &str) -> Option<&PathBuf> {
        self.strips.iter().find(|strip| loose_name(&stem(strip)) == loose_name(animation))
    }

    /// The path that `animation` has under `key`.
    fn beside(&self, animation: &str, key: &str) -> Option<PathBuf> {
        let path = self.key(animation, key)?.as_text()?.replace('\\', "/");
        Some(listing::spelled(&self.path.parent()?.join(path)))
    }
}

/// The name of the file `path`, without its extension.
fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
