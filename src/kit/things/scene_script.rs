//! The lines of a scene.

use super::Condition;
use super::condition::TextOrList;
use super::scene_staging::Staging;
use crate::content::{Act, NameKind, Names};
use crate::prelude::*;
use crate::sim::{Due, Occasion, Scripts};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, str::FromStr};

/// What happens in a [`Scene`](super::Scene), one step a line. `#` starts a line of comment.
///
/// ```
/// use adventure::kit::{Occasion, SceneScript, Sign};
/// use adventure::prelude::*;
///
/// let script: SceneScript = "if has coin \n take coin \n set wished \n else \n say It wants a coin. \n end".parse()?;
/// let mut game = Game::new();
/// let well = game.context().spawn(Sign::new("A wishing well."), Vec2::new(40.0, 40.0));
/// script.attach(game.context(), well, Occasion::Use);
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneScript {
    pub(super) text: String,
    pub(super) steps: Vec<Step>,
    /// The line of each step, from 1.
    pub(super) lines: Vec<usize>,
}

/// One line. An empty `who` is the player. Every index of a step lies ahead, so a script always ends.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step {
    Say {
        speaker: String,
        words: String,
        choices: Vec<Choice>,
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
    Take(String, u32),
    Heal(u32),
    Spawn(String, Vec2),
    /// With no name, the thing whose script it is.
    Remove(String),
    /// With no name, on this screen.
    Teleport(String, Vec2),
    /// Plays `sprite` at `tile`, or else at `who`.
    Animate {
        sprite: String,
        who: String,
        tile: Option<Vec2>,
        ticks: u32,
    },
    Sound(String),
    Music(Option<String>),
    Shake(f32),
    Stage(Staging),
    Save,
    Finish(Outcome),
    /// Unless the condition holds, goes on at this index.
    If(Condition, usize),
    /// Ends a branch, and goes on at this index.
    Else(usize),
    /// Plays the steps before this index all at once.
    Together(usize),
}

/// An answer to a question.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Choice {
    pub label: String,
    /// The flag that it sets, or an empty text.
    pub flag: String,
    /// It is offered while this holds.
    pub when: Condition,
}

impl SceneScript {
    /// Plays it in this tick, or after any scene that is playing. It is the script of the body whose hook this is.
    pub fn play(&self, cx: &mut Context) {
        let due = Due { owner: cx.me().id(), text: self.text.clone(), is_passing: false };
        cx.state_mut::<Scripts>().due.push(due);
    }

    /// Has the body `id` play it on each such `occasion`, in place of any other. An empty script is none.
    pub fn attach(&self, cx: &mut Context, id: Id, occasion: Occasion) {
        cx.set_script(id, occasion, &self.text);
    }

    /// Whether it has no steps.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// What its steps name, as those of a field `key`, for [`Entity::names`] to add to.
    pub fn names(&self, key: &str) -> Names {
        let steps = self.steps.iter().zip(&self.lines);
        steps.fold(Names::new(), |names, (step, &line)| names.and(step.names(key).on_line(line)))
    }

    /// What it comes to for the checker.
    pub(crate) fn acts(&self) -> Vec<Act> {
        self.acts_between(0, self.steps.len(), None)
    }

    /// The same from the step `next` to the step `end`. `owner` is the body whose script it is, where that is known.
    pub(super) fn acts_between(&self, mut next: usize, end: usize, owner: Option<Id>) -> Vec<Act> {
        let mut acts = Vec::new();
        while let Some(step) = self.steps.get(next).filter(|_| next < end) {
            next += 1;
            match (step, owner) {
                (Step::If(when, middle), _) => {
                    let last = if let Step::Else(last) = self.steps[middle - 1] { last } else { *middle };
                    let [then, otherwise] =
                        [(next, *middle), (*middle, last)].map(|(a, b)| self.acts_between(a, b, owner));
                    let is_idle = then.is_empty() && otherwise.is_empty();
                    acts.extend((!is_idle).then(|| Act::If(when.role().into(), then, otherwise)));
                    next = last;
                }
                (&Step::Else(last), _) => next = last,
                (Step::Remove(name), Some(id)) if name.is_empty() => acts.push(Act::RemoveBody(id.0)),
                _ => acts.extend(step.act()),
            }
        }
        acts
    }

    /// The steps that were played, where the `if`s with the indices `failed` did not hold.
    pub(super) fn path(&self, failed: &[usize]) -> Vec<&Step> {
        let (mut path, mut index) = (Vec::new(), 0);
        while let Some(step) = self.steps.get(index) {
            path.push(step);
            index = match *step {
                Step::If(_, next) if failed.contains(&index) => next,
                Step::Else(next) => next,
                _ => index + 1,
            };
        }
        path
    }
}

impl Step {
    /// What it names, in the field `key`.
    fn names(&self, key: &str) -> Names {
        let names = Names::new();
        match self {
            Step::Say { choices, line, .. } => choices.iter().fold(names.says_line(key, line), |names, choice| {
                names.provides(key, NameKind::Flag, &choice.flag).says(key, &choice.label).and(choice.when.names(key))
            }),
            Step::Walk { who, .. } | Step::Face { who, .. } => names.uses(key, NameKind::Person, who),
            Step::Flag(flag, true) => names.provides(key, NameKind::Flag, flag),
            Step::Flag(flag, false) => names.uses(key, NameKind::Flag, flag),
            Step::Give(item, _) => names.provides(key, NameKind::Item, item),
            Step::Take(item, _) => names.uses(key, NameKind::Item, item),
            Step::Spawn(name, _) => names.uses(key, NameKind::Type, name),
            Step::Remove(name) => names.uses(key, NameKind::Thing, name),
            Step::Teleport(screen, _) => names.uses(key, NameKind::Screen, screen),
            Step::Animate { sprite, who, .. } => {
                names.uses(key, NameKind::Sprite, sprite).uses(key, NameKind::Thing, who)
            }
            Step::Sound(name) | Step::Music(Some(name)) => names.uses(key, NameKind::Sound, name),
            Step::Stage(staging) => staging.names(names, key),
            Step::If(when, _) => when.names(key),
            _ => names,
        }
    }

    /// What it comes to for the checker, if anything.
    fn act(&self) -> Option<Act> {
        Some(match self {
            Step::Say { choices, .. } if !choices.is_empty() => {
                Act::Ask(choices.iter().map(|it| (it.label.clone(), it.flag.clone(), it.when.role())).collect())
            }
            Step::Walk { who, tile } => Act::Walk(who.clone(), *tile),
            Step::Flag(flag, on) => Act::Flag(flag.clone(), *on),
            Step::Give(item, count) => Act::Give(item.clone(), *count),
            Step::Take(item, count) => Act::Take(item.clone(), *count),
            Step::Remove(name) => Act::Remove(name.clone()),
            Step::Teleport(screen, tile) => Act::Teleport(screen.clone(), *tile),
            Step::Finish(Outcome::Won) => Act::Win,
            Step::Finish(_) => Act::Lose,
            Step::Spawn(..) => Act::Other,
            _ => return None,
        })
    }

    /// Whether the player must watch it. The others are over at once, and need no scene.
    pub(super) fn is_watched(&self) -> bool {
        use Step::*;
        matches!(
            self,
            Say { .. } | Walk { .. } | Wait(_) | Fade { .. } | Animate { .. } | Teleport(..) | Together(_) | Stage(_)
        )
    }
}

impl FromStr for SceneScript {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        SceneScript::read(text).map_err(|(_, message)| Error::new(message))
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
