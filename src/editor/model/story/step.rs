//! One line of a script, taken apart.

use super::{COMMANDS, Command, Input, Part, Spot, one_word};

/// What stands for a name that has yet to be chosen.
pub const UNFILLED: &str = "?";

/// A command, and the text of each of its parts. That of one which is left out is empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub command: &'static Command,
    pub values: Vec<String>,
}

impl Step {
    /// A new step, whose tile is `spot` if it has one.
    pub fn new(command: &'static Command, [column, row]: Spot) -> Step {
        let value =
            |part: &Part| if part.input == Input::Tile { format!("{column} {row}") } else { part.fresh.to_owned() };
        Step { command, values: command.parts.iter().map(value).collect() }
    }

    /// The step in `line`, if that is written as any command is.
    pub fn read(line: &str) -> Option<Step> {
        COMMANDS.iter().find_map(|command| {
            let rest = command.after_verb(line)?;
            let values = match command.parts {
                [Part { input: Input::Condition | Input::Speech(_), .. }] => vec![rest.trim().to_owned()],
                parts => share(parts, &words(rest))?,
            };
            Some(Step { command, values })
        })
    }

    /// Its line.
    pub fn line(&self) -> String {
        let spelt = |(part, value): (&Part, &String)| match part.input {
            Input::Name(_) | Input::Phrase(_) if words(value).is_empty() => {
                part.blank.map_or(UNFILLED, |_| "").to_owned()
            }
            Input::Name(_) => one_word(value),
            Input::Phrase(_) => words(value).join(" "),
            _ => value.trim().to_owned(),
        };
        let all = [self.command.verb.to_owned()].into_iter().chain(self.parts().map(spelt));
        Vec::from_iter(all.filter(|word| !word.is_empty())).join(" ")
    }

    /// Each part, with its text.
    pub fn parts(&self) -> impl Iterator<Item = (&'static Part, &String)> {
        self.command.parts.iter().zip(&self.values)
    }

    /// The text of its part that is an `input`, if it has one.
    pub fn value(&self, input: Input) -> Option<&str> {
        self.parts().find(|(part, _)| part.input == input).map(|(_, value)| value.as_str())
    }

    /// Its tile, if it has one.
    pub fn tile(&self) -> Option<Spot> {
        let (column, row) = self.value(Input::Tile)?.split_once(' ')?;
        Some([column.parse().ok()?, row.parse().ok()?])
    }

    /// Gives it another tile.
    pub fn set_tile(&mut self, [column, row]: Spot) {
        let index = self.command.parts.iter().position(|part| part.input == Input::Tile);
        index.into_iter().for_each(|index| self.values[index] = format!("{column} {row}"));
    }

    /// The first part that must be there and is not.
    pub fn lacking(&self) -> Option<&'static Part> {
        self.parts().find(|(part, value)| part.blank.is_none() && value.trim().is_empty()).map(|(part, _)| part)
    }

    /// What a list says after its title.
    pub fn summary(&self) -> String {
        let said = |(part, value): (&Part, &String)| match (part.input, part.blank, value.is_empty()) {
            (_, None, true) => UNFILLED.to_owned(),
            (Input::Phrase(_), Some(blank), true) => blank.to_owned(),
            (_, _, true) => String::new(),
            (Input::Tile, ..) => format!("({})", value.replace(' ', ", ")),
            (Input::Whole(unit) | Input::Number(unit, _), ..) => format!("{value} {unit}").trim().to_owned(),
            _ => value.clone(),
        };
        Vec::from_iter(self.parts().map(said).filter(|said| !said.is_empty())).join(" ")
    }
}

impl Command {
    /// The rest of `line`, if that begins with its verb.
    pub fn after_verb<'l>(&self, line: &'l str) -> Option<&'l str> {
        self.verb.split(' ').enumerate().try_fold(line, |rest, (index, verb)| {
            let is_gap = |letter: char| letter.is_whitespace() || index > 0 && letter == ',';
            let rest = rest.trim_start_matches(is_gap);
            let (word, rest) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
            word.eq_ignore_ascii_case(verb).then_some(rest)
        })
    }

    /// The parts that can begin after its verb and then `rest`.
    pub fn parts_after(&self, rest: &str) -> impl Iterator<Item = &'static Part> {
        let (parts, words) = (self.parts, words(rest));
        (0..parts.len()).filter(move |&count| share(&parts[..count], &words).is_some()).map(move |count| &parts[count])
    }
}

impl Part {
    /// Whether it can be just these `words`.
    fn takes(&self, words: &[&str]) -> bool {
        let is_number = |word: &str| word.parse::<f32>().is_ok_and(f32::is_finite);
        match (self.input, words) {
            (_, []) => self.blank.is_some(),
            (Input::Name(_) | Input::Color, [_]) | (Input::Phrase(_), _) => true,
            (Input::Whole(_), [word]) => word.parse::<u32>().is_ok(),
            (Input::Number(..), [word]) => is_number(word),
            (Input::Tile, [column, row]) => is_number(column) && is_number(row),
            (Input::OneOf(known), [word]) => known.iter().any(|known| known.eq_ignore_ascii_case(word)),
            _ => false,
        }
    }
}

/// The words of `text`, as the game parts them.
fn words(text: &str) -> Vec<&str> {
    text.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty()).collect()
}

/// The text of each of `parts`, if `words` can be shared out among them. Each takes as few as will do.
fn share(parts: &[Part], words: &[&str]) -> Option<Vec<String>> {
    let Some((first, others)) = parts.split_first() else { return words.is_empty().then(Vec::new) };
    (0..=words.len()).filter(|&count| first.takes(&words[..count])).find_map(|count| {
        let mut values = share(others, &words[count..])?;
        values.insert(0, if words[..count] == [UNFILLED] { String::new() } else { words[..count].join(" ") });
        Some(values)
    })
}
