//! Input that is written down: a line for each stretch of ticks.

use crate::base::{Error, Result, Vec2, did_you_mean, loose_name};
use crate::formats::assets::files;
use crate::sim::{Button, Input};
use std::path::Path;

/// The largest script file, in bytes.
const LARGEST_FILE: u64 = 16 << 20;
/// The word that asks to skip a scene.
const SKIP: &str = "skip";
/// The words that move, each with its direction.
const MOVES: [(&str, Vec2); 4] = [
    ("up", Vec2::new(0.0, -1.0)),
    ("down", Vec2::new(0.0, 1.0)),
    ("left", Vec2::new(-1.0, 0.0)),
    ("right", Vec2::new(1.0, 0.0)),
];

/// What to hold, and for how long.
///
/// ```text
/// 60 right          # a second to the right
/// 5 up left attack
/// 30                # nothing held
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// Each input, after the number of the tick in which it ends, counted from 0.
    stretches: Vec<(u64, Input)>,
}

impl Script {
    /// Reads a script from its text.
    pub fn parse(text: &str) -> Result<Self> {
        let mut script = Script::default();
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        for (number, line) in (1..).zip(text.lines()) {
            let code = line.split('#').next().unwrap_or_default();
            let mut words = code.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
            let fault = |word: &str, message: String| {
                let before = &line[..word.as_ptr().addr() - line.as_ptr().addr()];
                Error::new(message).at(number, before.chars().count() as u32 + 1)
            };
            let Some(count) = words.next() else { continue };
            let ticks = count.parse::<u64>().map_err(|_| {
                fault(count, format!("a line begins with a number of ticks, such as \"60 right\", not with {count:?}"))
            })?;
            let end = ticks.checked_add(script.ticks());
            let end = end.ok_or_else(|| fault(count, "the script is too long to count its ticks".to_owned()))?;
            let (mut input, mut moves) = (Input::new(), [false; 4]);
            for word in words {
                let loose = loose_name(word);
                if let Some(index) = MOVES.iter().position(|(name, _)| *name == loose) {
                    moves[index] = true;
                } else if loose == SKIP {
                    input = input.with_skip();
                } else {
                    let button = Button::all().find(|button| loose_name(&button.name()) == loose);
                    input = input.with_button(button.ok_or_else(|| fault(word, unknown(word)))?);
                }
            }
            let movement = MOVES.iter().zip(moves).filter(|(_, held)| *held).map(|((_, way), _)| *way).sum();
            script.stretches.push((end, input.with_movement(movement)));
        }
        Ok(script)
    }

    /// Reads a script from a file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        Script::parse(&files::read_text(path.as_ref(), LARGEST_FILE)?).map_err(|error| error.in_file(path))
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u64 {
        self.stretches.last().map_or(0, |&(end, _)| end)
    }

    /// What is held in the tick of this number, counted from 0. After the end, nothing is.
    pub fn input(&self, tick: u64) -> Input {
        self.stretches
            .get(self.stretches.partition_point(|&(end, _)| end <= tick))
            .map_or(Input::new(), |&(_, input)| input)
    }
}

impl std::str::FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Script::parse(text)
    }
}

/// The message for a word that is no key.
fn unknown(word: &str) -> String {
    if word.parse::<u64>().is_ok() {
        return format!("{word} is a second number: give each stretch a line of its own, and write 1000 with no comma");
    }
    let known = MOVES
        .iter()
        .map(|(name, _)| (*name).to_owned())
        .chain(Button::all().map(Button::name))
        .chain([SKIP.to_owned()]);
    let hint = Some(did_you_mean(word, known)).filter(|hint| !hint.is_empty());
    let all = "; there are: up, down, left, right, attack, item, interact, pause, inventory, next_item, skip, custom0 to custom15";
    format!("nothing that can be held is called {word:?}{}", hint.as_deref().unwrap_or(all))
}
