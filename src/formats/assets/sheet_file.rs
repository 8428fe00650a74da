//! The TOML file that cuts a PNG picture into frames and animations.

use crate::base::{Result, Vec2};
use crate::draw::{Animation, Image, Sheet};
use crate::formats::toml::{Document, Node};

/// The version of the format that this reads.
const FORMAT: u32 = 1;
/// The longest that a frame can show, in milliseconds: an hour.
const MAX_MS: u32 = 3_600_000;

/// The sheet that the file `text` makes of `image`.
pub(super) fn parse(text: &str, image: Image) -> Result<Sheet> {
    // Text pasted from a web page can have no-break spaces, which look like any other.
    let file = Document::parse(&text.replace('\u{a0}', " "))?;
    let (format, at) = file.format()?.ok_or_else(|| file.error(0, "a sprite sheet must start with `format = 1`"))?;
    if format > FORMAT {
        return Err(file.error(at, format!("this sheet has format {format}, which needs a newer version of adventure")));
    }
    let [_, frame_size, origin, animations] =
        fields(&file, file.root(), ["format", "frame_size", "origin", "animations"])?;
    let frame_size = frame_size.ok_or_else(|| file.error(0, "a sprite sheet needs `frame_size = [WIDTH, HEIGHT]`"))?;
    let (size, count) = frames(&file, frame_size, &image)?;
    let mut sheet = Sheet::new(vec![image], size);
    if let Some(origin) = origin {
        let [x, y] = pair(&file, origin, "origin")?.map(|node| node.number().filter(|n| n.abs() <= 1e6));
        let wrong = || file.error(origin.span.start, "origin must be two numbers, such as [8, 10]");
        let (x, y) = x.zip(y).ok_or_else(wrong)?;
        sheet.origin = Vec2::new(x as f32, y as f32);
    }
    if let Some(table) = animations {
        let wrong =
            || file.error(table.span.start, "animations must be a table: write [animations] on a line above them");
        let read = table.fields().ok_or_else(wrong)?.iter().map(|node| animation(&file, node, count));
        sheet.animations = read.collect::<Result<_>>()?;
    }
    if sheet.animations.is_empty() {
        let steps = (0..count).map(|frame| (frame, Sheet::DEFAULT_MS)).collect();
        sheet.animations.push(Animation { name: String::new(), steps });
    }
    Ok(sheet)
}

/// What `table` has under each of `names`. Any other key is an error.
fn fields<'n, const N: usize>(file: &Document, table: &'n Node, names: [&str; N]) -> Result<[Option<&'n Node>; N]> {
    let found = file.known_fields(table, &names, "unknown key")?;
    Ok(std::array::from_fn(|index| found[index]))
}

/// The two values of `node`, which is called `what`.
fn pair<'n>(file: &Document, node: &'n Node, what: &str) -> Result<[&'n Node; 2]> {
    match node.elements() {
        Some([first, second]) => Ok([first, second]),
        _ => Err(file.error(node.span.start, format!("{what} must be two numbers, such as [16, 16]"))),
    }
}

/// The size of a frame, and how many of them `image` holds.
fn frames(file: &Document, node: &Node, image: &Image) -> Result<([u32; 2], u32)> {
    let [width, height] = pair(file, node, "frame_size")?;
    let width = file.whole(width, "a frame's width", 1..=image.width())?;
    let height = file.whole(height, "a frame's height", 1..=image.height())?;
    if !image.width().is_multiple_of(width) || !image.height().is_multiple_of(height) {
        let picture = format!("the picture is {} x {}", image.width(), image.height());
        return Err(file.error(node.span.start, format!("{picture}, which frames of {width} x {height} do not fill")));
    }
    let count = (image.width() / width) * (image.height() / height);
    Sheet::check_frame_count(count).map_err(|error| file.error(node.span.start, error.message()))?;
    Ok(([width, height], count))
}

/// An animation of a sheet that has `count` frames.
fn animation(file: &Document, node: &Node, count: u32) -> Result<Animation> {
    let name = &node.key;
    let wrong = |at: &Node| {
        let example = "{ frames = [0, 1], ms = 120 }";
        file.error(at.span.start, format!("the animation {name:?} needs at least one frame, as in {example}"))
    };
    node.fields().ok_or_else(|| wrong(node))?;
    let [frames, ms] = fields(file, node, ["frames", "ms"])?;
    let list = frames.and_then(Node::elements).filter(|list| !list.is_empty());
    let list = list.ok_or_else(|| wrong(frames.unwrap_or(node)))?;
    let times = match ms.map(|ms| (ms, ms.elements())) {
        None => vec![Sheet::DEFAULT_MS; list.len()],
        Some((ms, None)) => vec![file.whole(ms, "ms", 1..=MAX_MS)?; list.len()],
        Some((_, Some(times))) if times.len() == list.len() => {
            times.iter().map(|ms| file.whole(ms, "ms", 1..=MAX_MS)).collect::<Result<_>>()?
        }
        Some((ms, _)) => {
            let message = format!("ms must be one number, or one for each of the {} frames", list.len());
            return Err(file.error(ms.span.start, message));
        }
    };
    let steps = list.iter().zip(times).map(|(frame, ms)| Ok((file.whole(frame, "a frame", 0..=count - 1)?, ms)));
    Ok(Animation { name: name.clone(), steps: steps.collect::<Result<_>>()? })
}
