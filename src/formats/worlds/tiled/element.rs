//! One view of Tiled's two spellings, XML and JSON, which mostly use the same names.

use super::super::import::FARTHEST;
use super::super::json::Json;
use super::super::limits;
use crate::base::{Color, Error, Result};
use roxmltree::{Document, ParsingOptions};

/// A parsed file.
pub(super) enum Tree<'t> {
    Xml(Document<'t>),
    Json(Json),
}

/// An XML element or a JSON table.
#[derive(Clone, Copy)]
pub(super) enum Element<'t> {
    Xml(roxmltree::Node<'t, 't>),
    Json(&'t Json),
}

impl<'t> Tree<'t> {
    /// Parses `text`, in whichever spelling it begins in.
    pub fn parse(text: &'t str) -> Result<Self> {
        match text.trim_start().chars().next() {
            Some('{') => return Json::parse(text).map(Tree::Json),
            Some('<') => check_stated_size(text).and_then(|()| check_xml_size(text))?,
            Some(_) => return Err(Error::new("this is neither XML nor JSON, so Tiled did not save it")),
            None => return Err(Error::new("the file is empty")),
        }
        // The declaration must come first, so blank lines before it would be an error.
        let text = if text.trim_start().starts_with("<?xml") { text.trim_start() } else { text };
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        Document::parse_with_options(text, options).map(Tree::Xml).map_err(|error| {
            let (place, cause) = (error.pos(), error.to_string());
            let message = Error::new(format!("this is not valid XML: {}", cause.replace(&format!(" at {place}"), "")));
            if cause.contains(&place.to_string()) { message.at(place.row, place.col) } else { message }
        })
    }

    /// Its top, if that is a `kind`, such as a map.
    pub fn root(&self, kind: &str) -> Result<Element<'_>> {
        let root = match self {
            Tree::Xml(document) => Element::Xml(document.root_element()),
            Tree::Json(json) => Element::Json(json),
        };
        match root.kind() {
            found if found.is_empty() || found == kind => Ok(root),
            found => Err(Error::new(format!("this file holds a {found:?}, where a Tiled {kind} should be"))),
        }
    }
}

/// Refuses a long file whose first tag is that of a map past the limits, so that the rest is not parsed.
fn check_stated_size(text: &str) -> Result<()> {
    /// The bytes that the first tag is looked for in. A file that has no more is quick to parse.
    const HEAD: usize = 4096;
    let head = &text[..text.floor_char_boundary(HEAD)];
    let end = head.find("<map").and_then(|start| Some(start + head[start..].find('>')?));
    let Some(empty) = end.filter(|_| text.len() > HEAD).map(|end| format!("{}/>", &head[..end])) else { return Ok(()) };
    let Ok(document) = Document::parse(&empty) else { return Ok(()) };
    let map = Element::Xml(document.root_element());
    match (map.pair(["width", "height"]), map.pair(["tilewidth", "tileheight"])) {
        (Ok([columns, rows]), Ok(tile)) if map.flag("infinite") != Some(true) => {
            limits::check_screen(columns.into(), rows.into(), tile).map_err(|error| map.place(error))
        }
        _ => Ok(()),
    }
}

/// Refuses XML that would take the parser too much memory or time, from a glance at its marks.
fn check_xml_size(text: &str) -> Result<()> {
    /// The parser compares every attribute of a tag with every other.
    const MOST_COMPARISONS: u64 = 20_000_000;
    /// Tags in comments are counted too, so only far more than the limit on nesting is sure to be past it.
    const MOST_OPEN: u64 = 1000;
    let (mut tags, mut attributes, mut in_tag, mut comparisons, mut open) = (0, 0, 0, 0, 0u64);
    let (bytes, mut last) = (text.as_bytes(), b' ');
    for (at, &byte) in bytes.iter().enumerate() {
        match (last, byte) {
            (_, b' ' | b'\t' | b'\r' | b'\n') => continue,
            (b'<', b'/') | (b'/', b'>') => open = open.saturating_sub(1),
            (b'<', b'!') if bytes[at..].starts_with(b"!ENTITY") => {
                return Err(Error::new("the file declares an XML entity, which Tiled never does; take it out"));
            }
            (b'<', _) => {
                (tags, in_tag) = (tags + 1, 0);
                open += u64::from(byte != b'!' && byte != b'?');
                limits::NESTING.check(if open > MOST_OPEN { open } else { 0 })?;
                limits::XML_TAGS.check(tags)?;
            }
            (b'=', b'"' | b'\'') => {
                (attributes, in_tag, comparisons) = (attributes + 1, in_tag + 1, comparisons + in_tag);
                limits::XML_ATTRIBUTES.check(if comparisons > MOST_COMPARISONS { u64::MAX } else { attributes })?;
            }
            _ => {}
        }
        last = byte;
    }
    Ok(())
}

impl<'t> Element<'t> {
    /// Its tag, or in JSON its `type`.
    pub fn kind(self) -> &'t str {
        match self {
            Element::Xml(node) => node.tag_name().name(),
            Element::Json(json) => json.get("type").text().unwrap_or(""),
        }
    }

    /// The text of `key`, unless it is empty.
    pub fn text(self, key: &str) -> Option<&'t str> {
        match self {
            Element::Xml(node) => node.attribute(key),
            Element::Json(json) => json.get(key).text(),
        }
        .filter(|text| !text.is_empty())
    }

    /// Its class, which is `class` in Tiled 1.9 and `type` before and after.
    pub fn class(self) -> Option<&'t str> {
        self.text("class").or(self.text("type"))
    }

    /// The number of `key`, if it is there. One that cannot be read is NaN.
    pub fn number(self, key: &str) -> Option<f64> {
        match self {
            Element::Json(json) if json.get(key).text().is_none() => {
                Some(json.get(key)).filter(|value| value.exists()).map(|value| value.number().unwrap_or(f64::NAN))
            }
            _ => self.text(key).map(|text| text.trim().parse().unwrap_or(f64::NAN)),
        }
    }

    /// The whole number of `key`, which may be negative, if it is there.
    pub fn integer(self, key: &str) -> Result<Option<i32>> {
        match self.number(key) {
            Some(number) if number.fract() != 0.0 => Err(self.error(format!("{key:?} must be a whole number"))),
            Some(number) if number.abs() > FARTHEST => {
                Err(self.error(format!("{key:?} is too large, at {number}: the limit is {FARTHEST}")))
            }
            number => Ok(number.map(|number| number as i32)),
        }
    }

    /// The count or size of `key`, if it is there.
    pub fn count(self, key: &str) -> Result<Option<u32>> {
        let count = self.integer(key)?.map(u32::try_from).transpose();
        count.map_err(|_| self.error(format!("{key:?} cannot be negative")))
    }

    /// The two counts or sizes that it must have.
    pub fn pair(self, keys: [&str; 2]) -> Result<[u32; 2]> {
        let needed = |key: &str| self.count(key)?.ok_or_else(|| self.error(format!("{key:?} is missing")));
        Ok([needed(keys[0])?, needed(keys[1])?])
    }

    /// Whether `key` is true, if it is there.
    pub fn flag(self, key: &str) -> Option<bool> {
        match self {
            Element::Json(json) if json.get(key).flag().is_some() => json.get(key).flag(),
            _ => self.number(key).map(|number| number != 0.0 && self.text(key) != Some("false")),
        }
    }

    /// The colour of `key`, which Tiled spells `#rrggbb` or `#aarrggbb`.
    pub fn color(self, key: &str) -> Option<Color> {
        let digits = self.text(key)?.strip_prefix('#')?;
        let color = Color::from_hex(digits)?;
        Some(if digits.len() == 8 { Color::rgba(color.g, color.b, color.a, color.r) } else { color })
    }

    /// Its child called `name`. In JSON that may be a mere `true`, as for an ellipse.
    pub fn child(self, name: &str) -> Option<Element<'t>> {
        match self {
            Element::Xml(node) => node.children().find(|child| child.has_tag_name(name)).map(Element::Xml),
            Element::Json(json) => {
                Some(json.get(name)).filter(|c| c.exists() && c.flag() != Some(false)).map(Element::Json)
            }
        }
    }

    /// Its XML children with the tag `tag`, or the elements of its JSON list `key`.
    pub fn children(self, tag: &str, key: &str) -> Vec<Element<'t>> {
        match self {
            Element::Xml(node) => node.children().filter(|child| child.has_tag_name(tag)).map(Element::Xml).collect(),
            Element::Json(json) => json.get(key).list().iter().map(Element::Json).collect(),
        }
    }

    /// `error`, at this node's line if it has no place yet.
    pub fn place(self, error: Error) -> Error {
        match self {
            Element::Xml(node) if error.line().is_none() && error.file().is_none() => {
                error.at_offset(node.document().input_text(), node.range().start)
            }
            _ => error,
        }
    }

    /// An error at its line.
    pub fn error(self, message: impl Into<String>) -> Error {
        self.place(Error::new(message))
    }
}
