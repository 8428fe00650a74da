//! The changes that the slicer makes to a sheet's file.

use super::{Facings, Frame, Slicing};
use crate::base::{Error, Result, loose_name};
use crate::draw::Image;
use crate::editor::model::{Cell, spell};
use crate::formats::assets::guess;

impl Slicing {
    /// Gives `key` of `animation` the value `spelt`, or takes it out.
    pub fn set(&mut self, animation: &str, key: &str, spelt: Option<String>) -> Result<()> {
        let text = self.text.clone();
        let mut path = Vec::new();
        if !animation.is_empty() {
            let name = self.entry(animation).map_or(animation, |entry| &entry.key).to_owned();
            path = vec![self.table(), name];
        }
        let table = text.root().find(&Vec::from_iter(path.iter().map(String::as_str)));
        path.push(table.and_then(|it| it.get_loosely(key)).map_or(key, |node| &node.key).to_owned());
        let path = Vec::from_iter(path.iter().map(String::as_str));
        match spelt {
            Some(spelt) if path.len() > 1 && text.root().get(path[0]).is_none() => {
                self.text.add_section(&path[..1], &[(path[1], spell::inline(&[(path[2], spelt)]))])
            }
            Some(spelt) => self.text.set(&path, &spelt),
            None => self.text.remove(&path),
        }
    }

    /// Gives `animation` these facings, or none.
    pub fn set_facings(&mut self, animation: &str, facings: Option<&Facings>) -> Result<()> {
        let [key, other] =
            if facings.is_none_or(|it| it.by_columns) { ["columns", "rows"] } else { ["rows", "columns"] };
        let ways = facings.map(|it| list(it.ways.iter().map(|way| spell::text(way))));
        self.set(animation, other, None)?;
        self.set(animation, key, ways.or((!animation.is_empty()).then(|| "[]".to_owned())))
    }

    /// Gives `animation` frames of `size`. A sheet that says no more gets the facings and the walk that `picture` suggests.
    pub fn cut_as(&mut self, animation: &str, picture: &Image, size: [u32; 2]) -> Result<()> {
        self.set(animation, "frame_size", Some(list(size.iter().map(u32::to_string))))?;
        let (columns, rows) = (picture.width() / size[0], picture.height() / size[1]);
        let is_bare = self.listed().is_empty() && self.facings("").is_none() && columns > 1 && rows > 1;
        let Some(by_columns) = guess::facings(picture, size).filter(|_| is_bare) else { return Ok(()) };
        self.set_facings("", Some(&Facings::usual(by_columns)))?;
        if by_columns && rows > 4 && !self.has_strips() {
            self.set_frames("walk", &[0, 1, 2, 3].map(|frame| (Frame::Number(frame), 100)))?;
        }
        Ok(())
    }

    /// Gives `animation` these frames, each with its milliseconds.
    pub fn set_frames(&mut self, animation: &str, steps: &[(Frame, u32)]) -> Result<()> {
        let first = steps.first().ok_or_else(|| Error::new("an animation needs a frame; add another first"))?.1;
        let frames = steps.iter().map(|(frame, _)| match frame {
            Frame::Number(number) => number.to_string(),
            Frame::Cell([x, y]) => format!("[{x}, {y}]"),
        });
        self.set(animation, "frames", Some(list(frames)))?;
        let is_listed = self.key(animation, "ms").is_some_and(|ms| ms.elements().is_some());
        match steps.iter().all(|step| step.1 == first) {
            true if !is_listed && self.times(animation, 1) == [first] => Ok(()),
            true => self.set(animation, "ms", Some(first.to_string())),
            false => self.set(animation, "ms", Some(list(steps.iter().map(|step| step.1.to_string())))),
        }
    }

    /// Adds an animation of one frame. The one that a sheet has without saying so stays.
    pub fn add_animation(&mut self, name: &str, grid: Cell) -> Result<()> {
        let (known, name) = (self.animations(), name.trim());
        if !name.contains(char::is_alphanumeric) || name.contains(['/', '\\']) {
            return Err(Error::new("an animation's name needs a letter, and can have no slash"));
        } else if known.iter().any(|it| loose_name(it) == loose_name(name)) {
            return Err(Error::new(format!("there is an animation called {name:?} already")));
        }
        if self.listed().is_empty() && !self.has_strips() {
            let frames = self.frames(&known[0], grid);
            let times = self.times("", frames.len());
            self.set_frames(&known[0], &Vec::from_iter(frames.into_iter().zip(times)))?;
        }
        self.set_frames(name, &[(Frame::Number(0), self.times("", 1)[0])])
    }

    /// Gives `animation` another name.
    pub fn rename_animation(&mut self, animation: &str, name: &str, grid: Cell) -> Result<()> {
        let mut tried = self.clone();
        tried.add_animation(name, grid)?;
        tried.remove_animation(name.trim())?;
        self.text = tried.text;
        self.text.rename(&[&self.table(), animation], name.trim())
    }

    /// Takes `animation` out of the list.
    pub fn remove_animation(&mut self, animation: &str) -> Result<()> {
        self.text.remove(&[&self.table(), animation])
    }
}

/// A list of values that are spelt already.
fn list(values: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(values).join(", "))
}
