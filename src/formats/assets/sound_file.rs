//! `sounds.toml`, which gives effects their volume, pitch and range with no code.

use super::files;
use crate::base::Result;
use crate::formats::toml::{Document, Node};
use crate::sim::SoundStyle;
use std::path::{Path, PathBuf};

/// The version of the format that this reads.
const FORMAT: u32 = 1;
/// The most bytes in the file.
const LONGEST: u64 = 1 << 20;

/// A key, the least and the most that it can be, and what it sets.
type Key = (&'static str, f64, f64, fn(SoundStyle, f32) -> SoundStyle);
const KEYS: [Key; 5] = [
    ("volume", 0.0, 1.0, SoundStyle::with_volume),
    ("pitch", 0.25, 4.0, SoundStyle::with_pitch),
    ("pitch_variation", 0.0, 1.0, SoundStyle::with_pitch_variation),
    ("range", 1.0, 1e6, SoundStyle::with_range),
    ("pan", 0.0, 1.0, SoundStyle::with_pan),
];

/// What the file says.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tuning {
    /// The keys at its top, which are for every effect.
    all: SoundStyle,
    /// Each effect that has a table.
    pub rows: Vec<(String, SoundStyle)>,
}

impl Tuning {
    /// The game's file, if it has one.
    pub fn find() -> Option<PathBuf> {
        files::find("sounds", "sounds", &["toml"])
    }

    /// Reads the file at `path`.
    pub fn read(path: &Path) -> Result<Tuning> {
        files::read_text(path, LONGEST).and_then(|text| Tuning::parse(&text)).map_err(|error| error.in_file(path))
    }

    /// Reads the file's `text`.
    fn parse(text: &str) -> Result<Tuning> {
        // Text pasted from a web page can have no-break spaces, which look like any other.
        let file = Document::parse(&text.replace('\u{a0}', " "))?;
        let (format, at) = file.format()?.ok_or_else(|| file.error(0, "this file must start with `format = 1`"))?;
        if format > FORMAT {
            return Err(
                file.error(at, format!("this file has format {format}, which needs a newer version of adventure"))
            );
        }
        let mut top = file.root().clone();
        top.children.retain(|node| node.fields().is_none() && !node.key.eq_ignore_ascii_case("format"));
        let tables = file.root().children.iter().filter(|node| node.fields().is_some());
        let rows = tables.map(|table| Ok((table.key.clone(), style(&file, table)?))).collect::<Result<_>>()?;
        Ok(Tuning { all: style(&file, &top)?, rows })
    }

    /// How the effect `name` sounds when the game asks for `style`. The effect's own table has the first say.
    #[cfg_attr(not(feature = "sound"), allow(dead_code))]
    pub fn apply(&self, name: &str, style: SoundStyle) -> SoundStyle {
        let row = self.rows.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        row.map_or(style, |(_, row)| row.over(style)).over(self.all)
    }
}

/// The style that `table` gives.
fn style(file: &Document, table: &Node) -> Result<SoundStyle> {
    let found = file.known_fields(table, &KEYS.map(|key| key.0), "unknown key")?;
    KEYS.iter().zip(found).try_fold(SoundStyle::new(), |style, (&(name, least, most, set), node)| {
        let Some(node) = node else { return Ok(style) };
        let wrong = || file.error(node.span.start, format!("{name} must be a number from {least} to {most}"));
        Ok(set(style, node.number().filter(|number| (least..=most).contains(number)).ok_or_else(wrong)? as f32))
    })
}
