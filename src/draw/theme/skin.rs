//! What the keys of `[ui]` come to.

use super::ThemeColors;
use crate::base::{Color, Value, did_you_mean, loose_name};
use crate::draw::text::FontChoice;

/// The keys.
const KEYS: [&str; 9] = ["panel", "font", "font_for", "colors", "cursor", "more", "hearts", "sounds", "language"];
/// The sounds of menus, which a theme can replace.
const SOUNDS: [&str; 4] = ["select", "confirm", "deny", "talk"];
/// The most fonts in one list, and colours in all.
const MOST: usize = 64;

/// A key's value, or why it will not do.
type Read<T> = Result<T, String>;

/// A game's theme. Whatever is empty is the framework's own.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Skin {
    pub panel: Option<PanelChoice>,
    /// Each stands in for the letters that those before it lack.
    pub fonts: Vec<FontChoice>,
    /// The fonts that come first in a language, by its tag.
    pub language_fonts: Vec<(String, Vec<FontChoice>)>,
    /// By their loose names. The later of two counts.
    pub colors: Vec<(String, Color)>,
    pub cursor: String,
    pub more: String,
    pub hearts: HeartChoice,
    /// The name of a built-in sound, and of the one that plays in its place.
    pub sounds: Vec<(String, String)>,
    /// The tag of the language that the game is written in.
    pub language: String,
}

/// A nine-slice.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PanelChoice {
    pub sprite: String,
    /// The left, top, width and height of the part of the picture that is the panel.
    pub area: Option<[u32; 4]>,
    /// The left, top, right and bottom that do not stretch.
    pub border: Option<[u32; 4]>,
    /// Whether the sides and the middle repeat, and do not stretch.
    pub tiled: bool,
}

/// The pictures of a heart, from empty to full.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct HeartChoice {
    /// One picture with a strip of frames, or a sprite for each.
    pub sprites: Vec<String>,
    pub frames: Option<u32>,
    /// The health that one stands for.
    pub health: Option<u32>,
    /// Whether the pictures go from full to empty.
    pub reversed: bool,
}

impl Skin {
    /// The language of the framework's own words, and of a game that names none.
    pub const FRAMEWORK_LANGUAGE: &str = "en";

    /// That of `keys`. One that will not do is passed over.
    pub fn of<'a>(keys: impl Iterator<Item = &'a (String, Value)>) -> Skin {
        let mut skin = Skin::default();
        keys.for_each(|(key, value)| _ = skin.set(key, value));
        skin
    }

    /// The tag of the language that the game is written in, whether or not it says.
    pub fn language(&self) -> &str {
        if self.language.is_empty() { Self::FRAMEWORK_LANGUAGE } else { &self.language }
    }

    /// Takes in one key, or says why not.
    pub fn set(&mut self, key: &str, value: &Value) -> Read<()> {
        match &*loose_name(key).replace("colours", "colors") {
            "panel" => self.panel = Some(panel(value)?),
            "font" => self.fonts = fonts(value)?,
            "fontfor" => {
                for (tag, value) in table(value, "{ ja = \"gothic\" }")? {
                    self.language_fonts.insert(0, (tag.clone(), fonts(value)?));
                    self.language_fonts.truncate(MOST);
                }
            }
            "colors" => {
                for (name, value) in table(value, "{ text = \"#402010\" }")?.iter().take(MOST) {
                    let color = value.as_text().and_then(Color::from_hex);
                    let color = color.ok_or_else(|| format!("{name:?} must be a colour, such as \"#ffcc88\""))?;
                    ThemeColors::check_name(name)?;
                    self.colors.push((loose_name(name), color));
                }
            }
            "cursor" => self.cursor = name(value)?,
            "more" => self.more = name(value)?,
            "hearts" => self.hearts = hearts(value)?,
            "sounds" => {
                table(value, "{ select = \"blip\" }")?;
                for (sound, own) in SOUNDS.into_iter().zip(Keys::of(value, &SOUNDS)?.0) {
                    own.map(name).transpose()?.into_iter().for_each(|own| self.sounds.insert(0, (sound.into(), own)));
                }
            }
            "language" => self.language = name(value)?,
            _ => return Err(unknown(key, &KEYS)),
        }
        Ok(())
    }

    /// The sound that plays for the one called `name`.
    pub fn sound<'a>(&'a self, name: &'a str) -> &'a str {
        self.sounds.iter().find(|(usual, _)| usual == name).map_or(name, |(_, own)| own)
    }
}

/// The values of a table, in the order of its known keys.
struct Keys<'a>(Vec<Option<&'a Value>>, &'static [&'static str]);

impl<'a> Keys<'a> {
    /// Those of `value`. One that is no table is that of the first key.
    fn of(value: &'a Value, known: &'static [&'static str]) -> Read<Self> {
        let mut found = vec![None; known.len()];
        let Value::Table(fields) = value else {
            found[0] = Some(value);
            return Ok(Keys(found, known));
        };
        for (key, value) in fields {
            found[known.iter().position(|&it| it == loose_name(key)).ok_or_else(|| unknown(key, known))?] = Some(value);
        }
        Ok(Keys(found, known))
    }

    /// The value of `key`.
    fn get(&self, key: &str) -> Option<&'a Value> {
        self.0[self.1.iter().position(|&known| known == key)?]
    }

    /// The text of `key`, which has to be there.
    fn name(&self, key: &str) -> Read<String> {
        name(self.get(key).ok_or_else(|| format!("it needs a {key:?}"))?)
    }

    /// Whether `key` is true.
    fn flag(&self, key: &str) -> Read<bool> {
        self.get(key).map_or(Some(false), Value::as_bool).ok_or_else(|| format!("{key:?} must be true or false"))
    }

    /// The `count` whole numbers of `key`, each from `least` to `most`, and then zeros. One alone stands for all.
    fn numbers(&self, key: &str, count: usize, least: u32, most: u32) -> Read<Option<[u32; 4]>> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let mut numbers = [0; 4];
        for (index, number) in numbers.iter_mut().enumerate().take(count) {
            let given = match value {
                Value::List(all) => all.get(index).filter(|_| all.len() == count).and_then(Value::as_number),
                one => one.as_number(),
            };
            let given = given.filter(|it| it.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(it));
            let several = if count > 1 { format!(", or a list of {count} such") } else { String::new() };
            *number = given.ok_or(format!("{key:?} must be a whole number from {least} to {most}{several}"))? as u32;
        }
        Ok(Some(numbers))
    }

    /// The whole number of `key`, from 1 to `most`.
    fn number(&self, key: &str, most: u32) -> Read<Option<u32>> {
        Ok(self.numbers(key, 1, 1, most)?.map(|numbers| numbers[0]))
    }
}

/// Says that `key` is none of the `known`.
fn unknown(key: &str, known: &[&str]) -> String {
    let hint = Some(did_you_mean(key, known)).filter(|hint| !hint.is_empty());
    format!("there is no key {key:?}{}", hint.unwrap_or_else(|| format!("; the keys here are {}", known.join(", "))))
}

/// The name that `value` is.
fn name(value: &Value) -> Read<String> {
    let name = value.as_text().map(str::trim).filter(|name| !name.is_empty());
    name.map(str::to_owned).ok_or_else(|| "expected a name in quotes".to_owned())
}

/// The keys of `value`, which has to be a table such as `example`.
fn table<'a>(value: &'a Value, example: &str) -> Read<&'a [(String, Value)]> {
    if let Value::Table(fields) = value { Ok(fields) } else { Err(format!("expected a table, such as {example}")) }
}

/// The entries of `value` if it is a list, and else itself.
fn one_or_more(value: &Value) -> Read<&[Value]> {
    match value {
        Value::List(all) if (1..=MOST).contains(&all.len()) => Ok(all),
        Value::List(_) => Err(format!("a list here has from 1 to {MOST} entries")),
        one => Ok(std::slice::from_ref(one)),
    }
}

/// Reads `panel`.
fn panel(value: &Value) -> Read<PanelChoice> {
    let keys = Keys::of(value, &["sprite", "border", "area", "tiled"])?;
    let (border, area) = (keys.numbers("border", 4, 0, 256)?, keys.numbers("area", 4, 0, 16_384)?);
    Ok(PanelChoice { sprite: keys.name("sprite")?, area, border, tiled: keys.flag("tiled")? })
}

/// Reads `font`, or an entry of `font_for`.
fn fonts(value: &Value) -> Read<Vec<FontChoice>> {
    let mut fonts = Vec::new();
    for value in one_or_more(value)? {
        let keys = Keys::of(value, &["name", "size", "space", "sprite", "cell", "letters", "monospace"])?;
        let cell = keys.numbers("cell", 2, 1, 256)?.map(|[width, height, ..]| [width, height]);
        if cell.is_none() && keys.get("sprite").or(keys.get("letters")).is_some() {
            return Err("a picture of letters needs a \"cell\", such as cell = [8, 8]".to_owned());
        }
        let letters = keys.get("letters").map_or(Some(""), Value::as_text).ok_or("\"letters\" must be in quotes")?;
        fonts.push(FontChoice {
            name: keys.name(if keys.get("sprite").is_some() { "sprite" } else { "name" })?,
            size: keys.number("size", 128)?.map(|size| size as f32),
            space: keys.number("space", 128)?.map(|space| space as f32),
            cell,
            letters: letters.to_owned(),
            monospace: keys.flag("monospace")?,
        });
    }
    Ok(fonts)
}

/// Reads `hearts`.
fn hearts(value: &Value) -> Read<HeartChoice> {
    let keys = Keys::of(value, &["sprite", "frames", "health", "reversed"])?;
    let mut sprites = Vec::new();
    for sprite in keys.get("sprite").map_or(Ok(&[][..]), one_or_more)? {
        sprites.push(name(sprite)?);
    }
    let (frames, health) = (keys.number("frames", 64)?, keys.number("health", 1_000_000)?);
    Ok(HeartChoice { sprites, frames, health, reversed: keys.flag("reversed")? })
}
