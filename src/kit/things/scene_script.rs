//! The lines of a scene.

use super::condition::TextOrList;
use super::scene_staging::Staging;
use crate::content::{Act, NameKind, Names};
use crate::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, str::FromStr};

/// How each step is written, for the message about one that is not.
const FORMS: [&str; 18] = [
    "say [NAME:] WORDS",
    "ask WORDS | CHOICE [-> FLAG] | CHOICE [-> FLAG]",
    "walk [NAME] COLUMN ROW",
    "face [NAME] north|south|east|west",
    "wait TICKS",
    "fade out|in [TICKS]",
    "set FLAG",
    "clear FLAG",
    "give [COUNT] ITEM",
    "spawn TYPE COLUMN ROW",
    "sound NAME",
    "music [NAME]",
    "shake [PIXELS]",
    "camera COLUMN ROW|NAME|player [TICKS], or camera hold",
    "zoom 0.25..8 [TICKS]",
    "ambient #RRGGBB [TICKS]",
    "weather NAME|none",
    "transition slide|fade|wipe|iris|dissolve|cut",
];

/// What happens in a [`Scene`](super::Scene), one step a line. `#` starts a line of comment.
///
/// ```
/// let script: adventure::kit::SceneScript = "walk 5 6 \n say Elder: You came! \n set met".parse()?;
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneScript {
    text: String,
    pub(super) steps: Vec<Step>,
}

/// One line. An empty `who` is the player.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step {
    /// Each choice has a label and a flag, which may be empty.
    Say {
        speaker: String,
        words: String,
        choices: Vec<(String, String)>,
        /// The speaker and the words, as they were written.
        line: String,
    },
    Walk {
        who: String,
        tile: Vec2,
    },
    Face {
        who: String,
        way: Direction,
    },
    Wait(u32),
    Fade {
        darkness: f32,
        ticks: u32,
    },
    Flag(String, bool),
    Give(String, u32),
    Spawn(String, Vec2),
    Sound(String),
    Music(Option<String>),
    Shake(f32),
    Stage(Staging),
}

impl SceneScript {
    /// What its steps name, as those of a field `key`, for [`Entity::names`] to add to.
    pub fn names(&self, key: &str) -> Names {
        self.steps.iter().fold(Names::new(), |names, step| match step {
            Step::Say { choices, line, .. } => {
                let add = |names: Names, (label, flag): &(String, String)| {
                    names.provides(key, NameKind::Flag, flag).says(key, label)
                };
                choices.iter().fold(names.says_line(key, line), add)
            }
            Step::Flag(flag, true) => names.provides(key, NameKind::Flag, flag),
            Step::Flag(flag, false) => names.uses(key, NameKind::Flag, flag),
            Step::Give(item, _) => names.provides(key, NameKind::Item, item),
            Step::Spawn(name, _) => names.uses(key, NameKind::Type, name),
            Step::Sound(name) | Step::Music(Some(name)) => names.uses(key, NameKind::Sound, name),
            Step::Stage(staging) => staging.names(names, key),
            _ => names,
        })
    }
}

impl Step {
    /// What it comes to for the checker, if anything.
    pub(super) fn act(&self) -> Option<Act> {
        Some(match self {
            Step::Say { choices, .. } if !choices.is_empty() => Act::Ask(choices.clone()),
            Step::Walk { who, tile } => Act::Walk(who.clone(), *tile),
            Step::Flag(flag, on) => Act::Flag(flag.clone(), *on),
            Step::Give(item, count) => Act::Give(item.clone(), *count),
            Step::Spawn(..) => Act::Other,
            _ => return None,
        })
    }

    /// The step that `verb` and the `rest` of its line make, if they make one.
    fn parse(verb: &str, rest: &str) -> Option<Step> {
        let words: Vec<&str> = rest
            .split(|letter: char| letter.is_whitespace() || letter == ',')
            .filter(|word| !word.is_empty())
            .collect();
        let number = |word: &str| word.parse::<f32>().ok().filter(|number| number.is_finite());
        let tile = |column: &str, row: &str| Some(Vec2::new(number(column)?, number(row)?));
        Some(match (verb, &words[..]) {
            ("say", [_, ..]) => Step::say(rest, Vec::new()),
            ("ask", _) => {
                let (question, choices) = rest.split_once('|')?;
                let choice = |text: &str| {
                    let (label, flag) = text.split_once("->").unwrap_or((text, ""));
                    (!label.trim().is_empty()).then(|| (label.trim().to_owned(), flag.trim().to_owned()))
                };
                Step::say(question, choices.split('|').map(choice).collect::<Option<_>>()?)
            }
            ("walk", [who @ .., column, row]) => Step::Walk { who: who.join(" "), tile: tile(column, row)? },
            ("face", [who @ .., way]) => {
                let way = Direction::all().find(|known| known.name().eq_ignore_ascii_case(way))?;
                Step::Face { who: who.join(" "), way }
            }
            ("wait", [ticks]) => Step::Wait(ticks.parse().ok()?),
            ("fade", [way, ticks @ ..]) if ticks.len() <= 1 => Step::Fade {
                darkness: ["in", "out"].iter().position(|known| known.eq_ignore_ascii_case(way))? as f32,
                ticks: ticks.first().map_or(Some(30), |ticks| ticks.parse().ok())?,
            },
            ("set" | "clear", [flag]) => Step::Flag((*flag).to_owned(), verb == "set"),
            ("give", [item]) => Step::Give((*item).to_owned(), 1),
            ("give", [count, item]) => Step::Give((*item).to_owned(), count.parse().ok()?),
            ("spawn", [name, column, row]) => Step::Spawn((*name).to_owned(), tile(column, row)?),
            ("sound", [name]) => Step::Sound((*name).to_owned()),
            ("music", [] | [_]) => Step::Music(words.first().map(|&name| name.to_owned())),
            ("shake", []) => Step::Shake(4.0),
            ("shake", [pixels]) => Step::Shake(number(pixels)?),
            _ => Step::Stage(Staging::parse(verb, &words)?),
        })
    }

    /// Words that may begin with a speaker's name, of at most two words, and a colon.
    fn say(text: &str, choices: Vec<(String, String)>) -> Step {
        let named = text.split_once(": ").filter(|(name, _)| name.split_whitespace().count() <= 2);
        let (speaker, words) = named.unwrap_or(("", text));
        Step::Say { speaker: speaker.trim().to_owned(), words: words.trim().to_owned(), choices, line: text.to_owned() }
    }
}

impl FromStr for SceneScript {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut steps = Vec::new();
        let lines = text.lines().map(str::trim).enumerate();
        for (index, line) in lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
            let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            let verb = verb.to_lowercase();
            steps.push(Step::parse(&verb, rest).ok_or_else(|| {
                let verbs = FORMS.map(|form| form.split(' ').next().unwrap_or(form));
                let way_out = match verbs.iter().position(|&known| known == verb) {
                    Some(known) => format!("write it as: {}", FORMS[known]),
                    None => format!("a step begins with one of {}", verbs.join(", ")),
                };
                Error::new(format!("line {} of the script, {line:?}, is not a step; {way_out}", index + 1))
            })?);
        }
        Ok(SceneScript { text: text.to_owned(), steps })
    }
}

impl fmt::Display for SceneScript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Serialize for SceneScript {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for SceneScript {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextOrList("\n"))?.parse().map_err(de::Error::custom)
    }
}
