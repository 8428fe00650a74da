//! The TOML file that cuts a PNG picture into frames and animations.

use crate::base::{Error, Result, Vec2, did_you_mean, loose_name};
use crate::draw::{Animation, Image, Sheet};
use crate::formats::toml_hints;
use std::ops::{Range, RangeInclusive};
use toml_edit::{Document, Item, TableLike, Value};

/// The version of the format that this reads.
const FORMAT: u32 = 1;
/// The longest that a frame can show, in milliseconds: an hour.
const MAX_MS: u32 = 3_600_000;

/// The sheet that the file `text` makes of `image`.
pub(super) fn parse(text: &str, image: Image) -> Result<Sheet> {
    // Text pasted from a web page can have no-break spaces, which look like any other.
    let text = &text.replace('\u{a0}', " ");
    let file = SheetFile { text };
    let document = Document::parse(text).map_err(|error| {
        file.error(error.span(), error.message().trim().to_owned() + toml_hints::hint(text, &error))
    })?;
    let is_format = |(key, item)| (loose_name(key) == "format").then_some(item);
    let format = document.iter().find_map(is_format);
    file.check_format(format.ok_or_else(|| file.error(None, "a sprite sheet must start with `format = 1`"))?)?;

    let [_, frame_size, origin, animations] =
        file.fields(document.as_table(), ["format", "frame_size", "origin", "animations"])?;
    let frame_size =
        frame_size.ok_or_else(|| file.error(None, "a sprite sheet needs `frame_size = [WIDTH, HEIGHT]`"))?;
    let (size, count) = file.frames(frame_size, &image)?;
    let mut sheet = Sheet::new(vec![image], size);
    if let Some(origin) = origin {
        let [x, y] = file.pair(origin, "origin")?.map(|value| number(value).filter(|n| n.abs() <= 1e6));
        let (x, y) =
            x.zip(y).ok_or_else(|| file.error(origin.span(), "origin must be two numbers, such as [8, 10]"))?;
        sheet.origin = Vec2::new(x as f32, y as f32);
    }
    if let Some(animations) = animations {
        let table = file.table(animations, "animations must be a table: write [animations] on a line above them")?;
        let read = table.iter().map(|(name, item)| file.animation(name, item, count));
        sheet.animations = read.collect::<Result<_>>()?;
    }
    if sheet.animations.is_empty() {
        let steps = (0..count).map(|frame| (frame, Sheet::DEFAULT_MS)).collect();
        sheet.animations.push(Animation { name: String::new(), steps });
    }
    Ok(sheet)
}

/// `value` as a number, whether or not it was written with a point.
fn number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64))
}

/// A file being read, kept so that errors can name their place.
struct SheetFile<'a> {
    text: &'a str,
}

impl SheetFile<'_> {
    /// An error at the start of `span`.
    fn error(&self, span: Option<Range<usize>>, message: impl Into<String>) -> Error {
        Error::new(message).at_offset(self.text, span.map_or(0, |span| span.start))
    }

    /// Refuses any version but this one.
    fn check_format(&self, item: &Item) -> Result<()> {
        match item.as_value().and_then(number) {
            Some(format) if format == f64::from(FORMAT) => Ok(()),
            Some(format) if format > f64::from(FORMAT) => {
                let message = format!("this sheet has format {format}, which needs a newer version of adventure");
                Err(self.error(item.span(), message))
            }
            _ => Err(self.error(item.span(), format!("format must be the number {FORMAT}, without quotes"))),
        }
    }

    /// `item` as a table, or else the error `message`.
    fn table<'t>(&self, item: &'t Item, message: &str) -> Result<&'t dyn TableLike> {
        item.as_table_like().ok_or_else(|| self.error(item.span(), message))
    }

    /// What `table` has under each of `names`. Any other key is an error.
    fn fields<'t, const N: usize>(&self, table: &'t dyn TableLike, names: [&str; N]) -> Result<[Option<&'t Item>; N]> {
        let mut found = [None; N];
        for (key, item) in table.iter() {
            let error = |message: String| self.error(table.key(key).and_then(|key| key.span()), message);
            let Some(index) = names.iter().position(|name| loose_name(name) == loose_name(key)) else {
                let hint = Some(did_you_mean(key, names)).filter(|hint| !hint.is_empty());
                let hint = hint.unwrap_or_else(|| format!("; the keys here are {}", names.join(", ")));
                return Err(error(format!("unknown key {key:?}{hint}")));
            };
            if found[index].replace(item).is_some() {
                return Err(error(format!("{} is given twice", names[index])));
            }
        }
        Ok(found)
    }

    /// The two values of `item`, which is called `what`.
    fn pair<'t>(&self, item: &'t Item, what: &str) -> Result<[&'t Value; 2]> {
        let pair = item.as_array().and_then(|array| array.iter().collect::<Vec<_>>().try_into().ok());
        pair.ok_or_else(|| self.error(item.span(), format!("{what} must be two numbers, such as [16, 16]")))
    }

    /// `value`, which is called `what`, as a whole number in `range`.
    fn whole(&self, value: &Value, what: &str, range: RangeInclusive<u32>) -> Result<u32> {
        let whole = number(value).filter(|&n| n == f64::from(n as u32)).map(|n| n as u32);
        whole.filter(|whole| range.contains(whole)).ok_or_else(|| {
            self.error(value.span(), format!("{what} must be a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// The size of a frame, and how many of them `image` holds.
    fn frames(&self, item: &Item, image: &Image) -> Result<([u32; 2], u32)> {
        let [width, height] = self.pair(item, "frame_size")?;
        let width = self.whole(width, "a frame's width", 1..=image.width())?;
        let height = self.whole(height, "a frame's height", 1..=image.height())?;
        if !image.width().is_multiple_of(width) || !image.height().is_multiple_of(height) {
            let picture = format!("the picture is {} x {}", image.width(), image.height());
            return Err(self.error(item.span(), format!("{picture}, which frames of {width} x {height} do not fill")));
        }
        let count = (image.width() / width) * (image.height() / height);
        Sheet::check_frame_count(count).map_err(|error| self.error(item.span(), error.message()))?;
        Ok(([width, height], count))
    }

    /// The animation `name` of a sheet that has `count` frames.
    fn animation(&self, name: &str, item: &Item, count: u32) -> Result<Animation> {
        let example = format!("the animation {name:?} needs at least one frame, as in {{ frames = [0, 1], ms = 120 }}");
        let [frames, ms] = self.fields(self.table(item, &example)?, ["frames", "ms"])?;
        let list = frames.and_then(Item::as_array).filter(|list| !list.is_empty());
        let list = list.ok_or_else(|| self.error(frames.unwrap_or(item).span(), example))?;
        let times = match ms {
            None => vec![Sheet::DEFAULT_MS; list.len()],
            Some(Item::Value(Value::Array(times))) if times.len() == list.len() => {
                times.iter().map(|ms| self.whole(ms, "ms", 1..=MAX_MS)).collect::<Result<_>>()?
            }
            Some(Item::Value(ms)) if !ms.is_array() => vec![self.whole(ms, "ms", 1..=MAX_MS)?; list.len()],
            Some(other) => {
                let message = format!("ms must be one number, or one for each of the {} frames", list.len());
                return Err(self.error(other.span(), message));
            }
        };
        let steps = list.iter().zip(times).map(|(frame, ms)| Ok((self.whole(frame, "a frame", 0..=count - 1)?, ms)));
        Ok(Animation { name: name.to_owned(), steps: steps.collect::<Result<_>>()? })
    }
}
