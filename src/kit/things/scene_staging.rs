//! The steps of a scene that are only seen: those of the camera, the light and the weather.

use crate::Transition;
use crate::content::{NameKind, Names};
use crate::prelude::*;
use crate::sim::ZOOMS;

/// How long the camera takes unless a step says, and to come back when the scene is over.
const CAMERA_TICKS: u32 = 40;
/// How long the light takes unless a step says.
const AMBIENT_TICKS: u32 = 60;

/// One such step. A number of ticks is how long it takes.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Staging {
    /// To a column and a row.
    PanTo(Vec2, u32),
    /// To the person or the thing of this name, or with none back to the player.
    PanToPerson(Option<String>, u32),
    /// Keeps the camera as it is when the scene is over.
    Hold,
    Zoom(f32, u32),
    Ambient(Color, u32),
    Weather(Option<String>),
    Transition(Transition),
}

impl Staging {
    /// The step that `verb` and the `words` after it make, if they make one.
    pub fn parse(verb: &str, words: &[&str]) -> Option<Staging> {
        let number = |word: &str| word.parse::<f32>().ok().filter(|number| number.is_finite());
        let ticks = |rest: &[&str], usual: u32| match rest {
            [] => Some(usual),
            [ticks] => ticks.parse().ok(),
            _ => None,
        };
        let named = |name: &str, none: &str| (!name.eq_ignore_ascii_case(none)).then(|| name.to_owned());
        Some(match (verb, words) {
            ("camera", [word]) if word.eq_ignore_ascii_case("hold") => Staging::Hold,
            ("camera", [column, row, rest @ ..]) if number(column).is_some() => {
                Staging::PanTo(Vec2::new(number(column)?, number(row)?), ticks(rest, CAMERA_TICKS)?)
            }
            ("camera", [first, ..]) if number(first).is_none() => {
                let (name, rest) = words.split_at(words.iter().take_while(|word| number(word).is_none()).count());
                Staging::PanToPerson(named(&name.join(" "), "player"), ticks(rest, CAMERA_TICKS)?)
            }
            ("zoom", [zoom, rest @ ..]) => {
                Staging::Zoom(number(zoom).filter(|it| (ZOOMS[0]..=ZOOMS[1]).contains(it))?, ticks(rest, CAMERA_TICKS)?)
            }
            ("ambient", [color, rest @ ..]) if color.starts_with('#') => {
                Staging::Ambient(Color::from_hex(color)?, ticks(rest, AMBIENT_TICKS)?)
            }
            ("weather", [name]) => Staging::Weather(named(name, "none")),
            ("transition", [name]) => {
                Staging::Transition(Transition::ALL.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?.1)
            }
            _ => return None,
        })
    }

    /// `names`, and what this names in the field `key`.
    pub fn names(&self, names: Names, key: &str) -> Names {
        match self {
            Staging::Weather(Some(name)) => names.uses(key, NameKind::Weather, name),
            Staging::PanToPerson(Some(name), _) => names.uses(key, NameKind::Thing, name),
            _ => names,
        }
    }

    /// Sets it going. `find` gives the body of a name.
    pub fn begin(&self, cx: &mut Context, find: impl FnOnce(&mut Context, &str) -> Option<Body>) {
        match self {
            &Staging::PanTo(tile, ticks) => cx.pan_camera(Some(cx.screen().tile_centre(tile)), ticks.into()),
            Staging::PanToPerson(name, ticks) => {
                let focus = name.as_ref().and_then(|name| find(cx, name)).map(|person| person.position());
                cx.pan_camera(focus, (*ticks).into());
            }
            Staging::Hold if cx.facts.camera_focus.is_none() => cx.pan_camera(Some(cx.camera().centre()), 0),
            Staging::Hold => {}
            &Staging::Zoom(zoom, ticks) => cx.zoom_camera(zoom, ticks.into()),
            &Staging::Ambient(color, ticks) => cx.set_ambient(color, ticks.into()),
            Staging::Weather(name) => cx.set_weather(name.as_deref()),
            &Staging::Transition(transition) => cx.set_next_transition(transition),
        }
    }

    /// For how many ticks the scene waits for it. It waits for the camera, which a dialogue would stop halfway.
    pub fn length(&self) -> u32 {
        match *self {
            Staging::PanTo(_, ticks) | Staging::PanToPerson(_, ticks) | Staging::Zoom(_, ticks) => ticks,
            _ => 0,
        }
    }

    /// Gives the camera back to the player after `steps`, as far as they moved it after their last `hold`.
    pub fn end<'a>(cx: &mut Context, steps: impl DoubleEndedIterator<Item = &'a Staging>) {
        for step in steps.rev().take_while(|step| **step != Staging::Hold) {
            match step {
                Staging::PanTo(..) | Staging::PanToPerson(..) => cx.pan_camera(None, CAMERA_TICKS.into()),
                Staging::Zoom(..) => cx.zoom_camera(1.0, CAMERA_TICKS.into()),
                _ => {}
            }
        }
    }
}
