//! Reading a script, line by line.

use super::scene_script::{Choice, SceneScript, Step};
use super::scene_staging::Staging;
use crate::prelude::*;

/// How each step is written, for the message about one that is not.
const FORMS: [&str; 30] = [
    "say [NAME:] WORDS",
    "ask WORDS | CHOICE [-> FLAG] | CHOICE [-> FLAG], where a FLAG may be followed by `if CONDITION`",
    "walk [NAME] COLUMN ROW",
    "face [NAME] north|south|east|west",
    "wait TICKS",
    "fade out|in [TICKS]",
    "set FLAG",
    "clear FLAG",
    "give [COUNT] ITEM",
    "take [COUNT] ITEM",
    "spawn TYPE COLUMN ROW",
    "sound NAME",
    "music [NAME]",
    "shake [PIXELS]",
    "camera COLUMN ROW|NAME|player [TICKS], or camera hold",
    "zoom 0.25..8 [TICKS]",
    "ambient #RRGGBB [TICKS]",
    "weather NAME|none",
    "transition slide|fade|wipe|iris|dissolve|cut",
    "teleport [SCREEN] COLUMN ROW",
    "heal [HEALTH]",
    "remove [NAME]",
    "animate SPRITE [COLUMN ROW|NAME] [TICKS]",
    "save",
    "win",
    "lose",
    "if CONDITION",
    "else, or else if CONDITION",
    "together",
    "end",
];
/// How deep blocks may lie within each other. Each `else if` is one deeper.
const DEEPEST: usize = 64;
/// The most steps that are played together, and the most choices of a question where any has a condition.
const MOST_AT_ONCE: usize = 32;
/// How long an animation takes unless a step says.
const ANIMATION_TICKS: u32 = 30;

/// What is wrong with a line, to follow its number and its words.
type Fault = String;

/// An `if`, an `else` or a `together` that has not come to its end.
struct Block {
    /// The index of its step, which is yet to be told where that is.
    step: usize,
    /// The line that opened it.
    line: usize,
    /// Whether it is the `if` of an `else if`, and so shares the `end` of the block round it.
    is_chained: bool,
}

/// A script in the making.
#[derive(Default)]
struct Reader {
    script: SceneScript,
    open: Vec<Block>,
    /// The line in hand, from 1.
    line: usize,
}

impl SceneScript {
    /// The script in `text`, or else the line at fault, from 1, and a message.
    pub(crate) fn read(text: &str) -> Result<SceneScript, (usize, String)> {
        let fault = |line: usize, why: &str| {
            let words = text.lines().nth(line - 1).unwrap_or("").trim();
            (line, format!("line {line} of the script, {words:?}, {why}"))
        };
        let mut reader = Reader::default();
        for line in text.lines().map(str::trim) {
            reader.line += 1;
            if !line.is_empty() && !line.starts_with('#') {
                reader.add_line(line).map_err(|why| fault(reader.line, &why))?;
            }
        }
        match reader.open.iter().rfind(|block| !block.is_chained) {
            Some(block) => Err(fault(block.line, "has no `end`; add one after its last step")),
            None => Ok(SceneScript { text: text.to_owned(), ..reader.script }),
        }
    }
}

/// The first word of `line` in lower case, and the rest.
fn split_verb(line: &str) -> (String, &str) {
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (verb.to_lowercase(), rest)
}

/// The condition in `text`, which must have a term.
fn condition(text: &str) -> Result<super::Condition, Fault> {
    match text.parse::<super::Condition>() {
        Ok(condition) if condition.is_empty() => Err("needs a condition after `if`, such as `if has key`".to_owned()),
        Ok(condition) => Ok(condition),
        Err(error) => Err(format!("is wrong: {}", error.message())),
    }
}

impl Reader {
    /// Takes in a line that is not blank.
    fn add_line(&mut self, line: &str) -> Result<(), Fault> {
        let (verb, rest) = split_verb(line);
        let (second, more) = split_verb(rest.trim());
        match (&*verb, &*second) {
            ("if", _) => self.begin(Step::If(condition(rest)?, 0), false),
            ("else", "") => self.turn(),
            ("else", "if") => self.turn().and_then(|()| self.begin(Step::If(condition(more)?, 0), true)),
            ("together", "") => self.begin(Step::Together(0), false),
            ("end", "") => loop {
                let block = self.open.pop().ok_or("has no `if` or `together` before it to end; take it out")?;
                self.close(&block);
                if !block.is_chained {
                    break Ok(());
                }
            },
            ("ask", _) if rest.contains('|') => self.add(question(rest)?),
            _ => self.add(Step::parse(&verb, rest).ok_or_else(|| not_a_step(&verb))?),
        }
    }

    /// Adds a step.
    fn add(&mut self, step: Step) -> Result<(), Fault> {
        let steps = &self.script.steps;
        if let Some(block) = self.open.last().filter(|block| matches!(steps[block.step], Step::Together(_))) {
            step.can_join(&steps[block.step + 1..])?;
        }
        self.script.steps.push(step);
        self.script.lines.push(self.line);
        Ok(())
    }

    /// Adds a step that opens a block.
    fn begin(&mut self, step: Step, is_chained: bool) -> Result<(), Fault> {
        if self.open.len() == DEEPEST {
            return Err(format!("lies within {DEEPEST} others, which is the most; each `else if` counts as one"));
        }
        self.add(step)?;
        self.open.push(Block { step: self.script.steps.len() - 1, line: self.line, is_chained });
        Ok(())
    }

    /// Turns from the first branch of an `if` to its second.
    fn turn(&mut self) -> Result<(), Fault> {
        let block = self.open.pop().ok_or("has no `if` before it")?;
        match self.script.steps[block.step] {
            Step::If(..) => self.add(Step::Else(0))?,
            Step::Else(_) => {
                return Err("follows another `else`; close that with `end`, or make it `else if`".to_owned());
            }
            _ => return Err("is within a `together`; close that with `end` first".to_owned()),
        }
        self.close(&block);
        self.open.push(Block { step: self.script.steps.len() - 1, ..block });
        Ok(())
    }

    /// Tells the step of `block` that it ends here.
    fn close(&mut self, block: &Block) {
        let here = self.script.steps.len();
        if let Step::If(_, end) | Step::Else(end) | Step::Together(end) = &mut self.script.steps[block.step] {
            *end = here;
        }
    }
}

/// Why a line that begins with `verb` is no step.
fn not_a_step(verb: &str) -> Fault {
    let verbs = FORMS.map(|form| form.split([' ', ',']).next().unwrap_or(form));
    match verbs.iter().position(|&known| known == verb) {
        Some(known) => format!("is not a step; write it as: {}", FORMS[known]),
        None => format!("is not a step; a step begins with one of {}", verbs.join(", ")),
    }
}

/// The step that asks what is in `text`.
fn question(text: &str) -> Result<Step, Fault> {
    let (mut parts, mut choices) = (text.split('|'), Vec::new());
    let words = parts.next().unwrap_or("");
    for part in parts {
        let (label, tail) =
            part.split_once("->").map_or((part.trim(), ""), |(label, tail)| (label.trim(), tail.trim()));
        let (first, rest) = split_verb(tail);
        let (flag, when) = match split_verb(rest.trim()) {
            _ if label.is_empty() => return Err(not_a_step("ask")),
            _ if first == "if" && !rest.is_empty() => ("", condition(rest)?),
            (second, more) if second == "if" => (tail.split_whitespace().next().unwrap_or(""), condition(more)?),
            (second, more) if second == "when" && !more.is_empty() => {
                return Err("has `when` after a choice's flag; write `if`".into());
            }
            _ => (tail, Default::default()),
        };
        choices.push(Choice { label: label.to_owned(), flag: flag.to_owned(), when });
    }
    if choices.len() > MOST_AT_ONCE && choices.iter().any(|choice| !choice.when.is_empty()) {
        return Err(format!("has more than {MOST_AT_ONCE} choices, which is the most where any has an `if`"));
    }
    Ok(Step::say(words, choices))
}

impl Step {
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
            ("take", [item]) if number(item).is_none() => Step::Take((*item).to_owned(), 1),
            ("take", [count, item]) => Step::Take((*item).to_owned(), count.parse().ok()?),
            ("heal", []) => Step::Heal(u32::MAX),
            ("heal", [health]) => Step::Heal(health.parse().ok()?),
            ("spawn", [name, column, row]) => Step::Spawn((*name).to_owned(), tile(column, row)?),
            ("remove", name) => Step::Remove(name.join(" ")),
            ("teleport", [screen @ .., column, row]) => Step::Teleport(screen.join(" "), tile(column, row)?),
            ("animate", [sprite, rest @ ..]) => {
                let (who, numbers) = rest.split_at(rest.iter().take_while(|word| number(word).is_none()).count());
                let (tile, ticks) = match (who, numbers) {
                    ([], [column, row, ticks @ ..]) => (Some(tile(column, row)?), ticks),
                    _ => (None, numbers),
                };
                let ticks = match ticks {
                    [] => ANIMATION_TICKS,
                    [ticks] => ticks.parse().ok()?,
                    _ => return None,
                };
                let who = Some(who.join(" ")).filter(|who| !who.eq_ignore_ascii_case("player")).unwrap_or_default();
                Step::Animate { sprite: (*sprite).to_owned(), who, tile, ticks }
            }
            ("sound", [name]) => Step::Sound((*name).to_owned()),
            ("music", [] | [_]) => Step::Music(words.first().map(|&name| name.to_owned())),
            ("shake", []) => Step::Shake(4.0),
            ("shake", [pixels]) => Step::Shake(number(pixels)?),
            ("save", []) => Step::Save,
            ("win", []) => Step::Finish(Outcome::Won),
            ("lose", []) => Step::Finish(Outcome::Lost),
            _ => Step::Stage(Staging::parse(verb, &words)?),
        })
    }

    /// Words that may begin with a speaker's name, of at most two words, and a colon.
    fn say(text: &str, choices: Vec<Choice>) -> Step {
        let named = text.split_once(": ").filter(|(name, _)| name.split_whitespace().count() <= 2);
        let (speaker, words) = named.unwrap_or(("", text));
        Step::Say { speaker: speaker.trim().to_owned(), words: words.trim().to_owned(), choices, line: text.to_owned() }
    }

    /// Whether it can be played together with `others`.
    fn can_join(&self, others: &[Step]) -> Result<(), Fault> {
        let walks = |step: &Step, name: &str| matches!(step, Step::Walk { who, .. } if who.eq_ignore_ascii_case(name));
        match self {
            _ if others.len() == MOST_AT_ONCE => Err(format!("is one too many: {MOST_AT_ONCE} steps can be together")),
            Step::Walk { who, .. } if others.iter().any(|other| walks(other, who)) => {
                Err("walks somebody who is walking already; put it after the `end`".to_owned())
            }
            Step::Walk { .. } | Step::Face { .. } | Step::Wait(_) | Step::Fade { .. } | Step::Animate { .. } => Ok(()),
            Step::Sound(_) | Step::Music(_) | Step::Shake(_) | Step::Stage(_) => Ok(()),
            _ => Err("cannot be within `together`, which is for what moves, shows and sounds; put `end` before it"
                .to_owned()),
        }
    }
}
