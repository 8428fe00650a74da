//! How a sheet's TOML file cuts one picture into frames, and which of those face which way.

use crate::base::{Error, Result, Vec2};
use crate::draw::{Cut, Image, Name, Sheet};
use crate::formats::toml::{Document, Node};

/// The keys that a file has at its top, and that an animation may have in their place.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout<'n> {
    pub image: Option<&'n Node>,
    pub frame_size: Option<&'n Node>,
    pub margin: Option<&'n Node>,
    pub spacing: Option<&'n Node>,
    pub origin: Option<&'n Node>,
    /// The facings, and whether each has a column, or else a row.
    pub facings: Option<(&'n Node, bool)>,
    pub from: Option<&'n Node>,
    pub ms: Option<&'n Node>,
}

impl<'n> Layout<'n> {
    /// What `table` has under each of its `own` keys, and these keys as it changes them. Any other key is an error.
    pub fn changed_by<const N: usize>(
        self,
        file: &Document,
        table: &'n Node,
        own: [&str; N],
    ) -> Result<([Option<&'n Node>; N], Layout<'n>)> {
        let keys = ["image", "frame_size", "margin", "spacing", "origin", "columns", "rows", "from", "ms"];
        let found = file.known_fields(table, &[&own[..], &keys].concat(), "unknown key")?;
        let [image, frame_size, margin, spacing, origin, columns, rows, from, ms] =
            std::array::from_fn(|i| found[N + i]);
        if let (Some(_), Some(rows)) = (columns, rows) {
            return Err(file.error(rows.key_at, "the facings are either in `columns` or in `rows`; take one out"));
        }
        let layout = Layout {
            image: image.or(self.image),
            frame_size: frame_size.or(self.frame_size),
            margin: margin.or(self.margin),
            spacing: spacing.or(self.spacing),
            origin: origin.or(self.origin),
            facings: columns.map(|node| (node, true)).or(rows.map(|node| (node, false))).or(self.facings),
            from: from.or(self.from),
            ms: ms.or(self.ms),
        };
        Ok((std::array::from_fn(|index| found[index]), layout))
    }

    /// Whether it cuts the same frames from the same picture as `other`.
    pub fn cuts_as(&self, other: &Layout) -> bool {
        let keys =
            |it: &Layout| [it.image, it.frame_size, it.margin, it.spacing, it.origin].map(|key| Some(key?.key_at));
        keys(self) == keys(other)
    }

    /// The facing of each column or row. An empty one is not used.
    pub fn facings(&self, file: &Document) -> Result<Vec<&'n str>> {
        let Some((list, _)) = self.facings else { return Ok(Vec::new()) };
        let wrong = |at: &Node| {
            file.error(at.span.start, r#"expected facings, such as ["down", "up", "left", "right"], each once"#)
        };
        let mut facings: Vec<&str> = Vec::new();
        for node in list.elements().filter(|list| list.len() <= 64).ok_or_else(|| wrong(list))? {
            let is_new = |text: &str| text.is_empty() || facings.iter().all(|old| Name::of(old) != Name::of(text));
            let facing = node.as_text().filter(|text| Name::of(text).is_just_a_facing() && is_new(text));
            facings.push(facing.ok_or_else(|| wrong(node))?);
        }
        Ok(facings)
    }

    /// Whether each facing has a column.
    pub fn is_by_columns(&self) -> bool {
        self.facings.is_some_and(|(_, by_columns)| by_columns)
    }

    /// The frames of `image`, row by row, and how many are in a row. A strip's are squares unless their size is given.
    pub fn cut(&self, file: &Document, image: &Image, is_strip: bool) -> Result<(Vec<Cut>, u32)> {
        let whole = [image.width(), image.height()];
        let gap = |node: Option<&Node>, what| match node {
            Some(node) if node.elements().is_some() => wholes(file, node, what, [Image::MAX_SIDE; 2]),
            Some(node) => Ok([file.whole(node, what, 0..=Image::MAX_SIDE)?; 2]),
            None => Ok([0; 2]),
        };
        let (margin, spacing) = (gap(self.margin, "margin")?, gap(self.spacing, "spacing")?);
        let size = match (self.frame_size, self.facings(file)?.len() as u32) {
            (Some(node), _) => {
                let [width, height] = pair(file, node, "frame_size")?;
                let width = file.whole(width, "a frame's width", 1..=whole[0])?;
                [width, file.whole(height, "a frame's height", 1..=whole[1])?]
            }
            (None, 0) if is_strip => [whole[0].min(whole[1]); 2],
            _ => return Err(file.error(0, "a sprite sheet needs `frame_size = [WIDTH, HEIGHT]`")),
        };
        let error = |message: &str| file.error(self.frame_size.map_or(0, |node| node.span.start), message);
        let count = |i: usize| {
            let (pitch, room) = (size[i] + spacing[i], (whole[i] + spacing[i]).checked_sub(margin[i])?);
            // After the last frame there may be a margin, a spacing, both or neither.
            let mut tails = [margin[i], 0, spacing[i], margin[i] + spacing[i]].into_iter();
            tails
                .find_map(|tail| room.checked_sub(tail).filter(|&rest| rest > 0 && rest % pitch == 0))
                .map(|rest| rest / pitch)
        };
        let Some((columns, rows)) = count(0).zip(count(1)) else {
            let gaps = if margin == [0; 2] && spacing == [0; 2] { "" } else { " with this margin and spacing" };
            let ([width, height], [across, down]) = (whole, size);
            let picture = format!("the picture is {width} x {height}");
            return Err(error(&format!("{picture}, which frames of {across} x {down} do not fill{gaps}")));
        };
        Sheet::check_frame_count(columns * rows).map_err(|cause: Error| error(cause.message()))?;
        let origin = self.origin.map(|node| point(file, node)).transpose()?;
        let cut = |number: u32| {
            let corner = |i: usize, cell: u32| margin[i] + cell * (size[i] + spacing[i]);
            let cut = Cut::centred(0, [corner(0, number % columns), corner(1, number / columns), size[0], size[1]]);
            Cut { origin: origin.unwrap_or(cut.origin), ..cut }
        };
        Ok(((0..columns * rows).map(cut).collect(), columns))
    }
}

/// The two values of `node`, which is called `what`.
fn pair<'n>(file: &Document, node: &'n Node, what: &str) -> Result<[&'n Node; 2]> {
    match node.elements() {
        Some([first, second]) => Ok([first, second]),
        _ => Err(file.error(node.span.start, format!("{what} must be two numbers, such as [16, 16]"))),
    }
}

/// Two whole numbers from 0, each below its `limits`.
pub(super) fn wholes(file: &Document, node: &Node, what: &str, limits: [u32; 2]) -> Result<[u32; 2]> {
    let [first, second] = pair(file, node, what)?;
    let first = file.whole(first, &format!("the first of {what}"), 0..=limits[0] - 1)?;
    Ok([first, file.whole(second, &format!("the second of {what}"), 0..=limits[1] - 1)?])
}

/// An `origin`.
fn point(file: &Document, node: &Node) -> Result<Vec2> {
    let [x, y] = pair(file, node, "origin")?.map(|node| node.number().filter(|n| n.abs() <= 1e6));
    let (x, y) = x.zip(y).ok_or_else(|| file.error(node.span.start, "origin must be two numbers, such as [8, 10]"))?;
    Ok(Vec2::new(x as f32, y as f32))
}
