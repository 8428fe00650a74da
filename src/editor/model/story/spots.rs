//! The tiles that a script's steps name.

use super::{Input, Script, Shape, Step};
use crate::editor::model::WorldText;
use crate::editor::model::keys::Kind;
use std::collections::BTreeMap;

/// A column and a row, which may have fractions.
pub type Spot = [f64; 2];

/// A step that has a tile.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    /// The index of its line.
    pub line: usize,
    pub screen: String,
    pub at: Spot,
    /// Where its walker sets out from, if it is a walk and that is known.
    pub from: Option<Spot>,
    pub label: String,
}

/// Where a script has got to: its screen, and where it has put each walker. The player has no name.
type Whereabouts = (String, BTreeMap<String, Spot>);

/// Each such step of a `script` that begins on `screen` of `source`.
pub fn stops(script: &Script, source: &WorldText, screen: &str) -> Vec<Stop> {
    let mut now: Whereabouts = (screen.to_owned(), BTreeMap::new());
    let (mut forks, mut stops) = (Vec::new(), Vec::new());
    for (index, line) in script.lines.iter().enumerate() {
        match line.shape {
            Shape::Open => forks.push(now.clone()),
            Shape::Branch => now = forks.last().cloned().unwrap_or(now),
            Shape::End => _ = forks.pop(),
            _ => {}
        }
        let Some((at, step)) = Step::read(line.text()).and_then(|step| Some((step.tile()?, step))) else { continue };
        let named = |input| step.value(input).filter(|name| !name.is_empty());
        let who = step.value(Input::Phrase(Kind::Thing)).map(str::to_lowercase);
        if step.value(Input::Phrase(Kind::Screen)).is_some() {
            now.0 = named(Input::Phrase(Kind::Screen)).map_or(now.0, str::to_owned);
            now.1.insert(String::new(), at);
        }
        let from = who.and_then(|who| now.1.insert(who.clone(), at).or_else(|| placed(source, &now.0, &who)));
        let name = named(Input::Phrase(Kind::Thing)).or(named(Input::Name(Kind::Type))).unwrap_or_default();
        let label = format!("{} {name}", step.command.title).trim_end().to_owned();
        stops.push(Stop { line: index, screen: now.0.clone(), at, from, label });
    }
    stops
}

/// Where the thing called `name` is placed on `screen`.
fn placed(source: &WorldText, screen: &str, name: &str) -> Option<Spot> {
    let things = source.root().list(&["screens", screen, "entities"]);
    let index = things.iter().position(|it| it.text(&["name"]).is_some_and(|own| own.to_lowercase() == name))?;
    source.thing(screen, index).filter(|_| !name.is_empty()).map(|thing| thing.at)
}
