//! A script as lines in blocks. A change leaves every line that it is not about as it is.

use super::Step;
use crate::content::Mention;
use crate::kit::SceneScript;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// What makes a comment of a line that the game could not read, so that it is kept and the world still opens.
const PARKED: &str = "# unfinished: ";
/// How much further in the steps of a block are.
const INDENT: &str = "  ";

/// What a line does to the blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Blank,
    Comment,
    Plain,
    /// An `if` or a `together`.
    Open,
    /// An `else` or an `else if`.
    Branch,
    End,
}

/// One line.
#[derive(Clone, Debug)]
pub struct Line {
    /// All of it but its line feed.
    raw: String,
    pub shape: Shape,
    /// How many blocks it lies within.
    pub depth: usize,
    /// The index of the line that opens the block which it opens, turns or ends, or else lies in.
    block: Option<usize>,
}

impl Line {
    /// What it says.
    pub fn text(&self) -> &str {
        self.raw.trim()
    }

    /// The space before that.
    fn indent(&self) -> &str {
        &self.raw[..self.raw.len() - self.raw.trim_start().len()]
    }

    /// Whether it begins with `verb`.
    fn is(&self, verb: &str) -> bool {
        self.text().split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case(verb))
    }
}

/// The lines of a script, which need not be right.
#[derive(Clone, Debug)]
pub struct Script {
    pub lines: Vec<Line>,
}

impl Script {
    /// The script in `text`.
    pub fn new(text: &str) -> Script {
        let mut open = Vec::new();
        let line = |(index, raw): (usize, &str)| {
            let words = Vec::from_iter(raw.split_whitespace().take(2).map(str::to_lowercase));
            let shape = match Vec::from_iter(words.iter().map(String::as_str))[..] {
                [] => Shape::Blank,
                [first, ..] if first.starts_with('#') => Shape::Comment,
                ["if", ..] | ["together"] => Shape::Open,
                ["else"] | ["else", "if"] if !open.is_empty() => Shape::Branch,
                ["end"] if !open.is_empty() => Shape::End,
                _ => Shape::Plain,
            };
            open.extend((shape == Shape::Open).then_some(index));
            let depth = open.len() - usize::from(matches!(shape, Shape::Open | Shape::Branch | Shape::End));
            let block = if shape == Shape::End { open.pop() } else { open.last().copied() };
            Line { raw: raw.to_owned(), shape, depth, block }
        };
        Script { lines: text.split('\n').enumerate().map(line).collect() }
    }

    /// The script that a file has as `text`, with its unfinished steps as steps.
    pub fn from_file(text: &str) -> Script {
        let revived = |raw: &str| raw.replacen(PARKED, "", usize::from(raw.trim_start().starts_with(PARKED)));
        Script::new(&Vec::from_iter(text.split('\n').map(revived)).join("\n"))
    }

    /// Its text.
    pub fn text(&self) -> String {
        self.joined(|_, line| line.raw.clone())
    }

    /// Its text for a file, which the game can always read: what is at fault is a comment there.
    pub fn for_file(&self) -> String {
        let parked = self.left_out();
        self.joined(|index, line| match parked.contains(&index) {
            true => format!("{}{PARKED}{}", line.indent(), line.raw.trim_start()),
            false => line.raw.clone(),
        })
    }

    /// The lines that are such comments. A fault in an `if` takes its whole block along.
    pub fn left_out(&self) -> BTreeSet<usize> {
        let all = self.faults().into_keys().flat_map(|index| self.whole(index));
        all.filter(|&index| !matches!(self.lines[index].shape, Shape::Blank | Shape::Comment)).collect()
    }

    /// What is wrong with each line that is at fault.
    pub fn faults(&self) -> BTreeMap<usize, String> {
        let unfilled = self.lines.iter().enumerate().filter_map(|(index, line)| {
            let part = Step::read(line.text())?.lacking()?;
            Some((index, format!("This step is not finished: fill in \"{}\".", part.label)))
        });
        let mut faults = BTreeMap::from_iter(unfilled);
        // The parser stops at its first fault, so each is put right or taken out for it to go on.
        let mut texts = Vec::from_iter(self.lines.iter().map(Line::text));
        while let Err((number, message)) = SceneScript::read(&texts.join("\n")) {
            let (index, line) = (number - 1, &self.lines[number - 1]);
            let why = message.replacen(&format!("line {number} of the script, {:?},", texts[index]), "This line", 1);
            faults.entry(index).or_insert(why);
            let stand_in = match line.shape {
                Shape::Open if line.is("if") => "if a",
                Shape::Branch => "else if a",
                _ => texts[index],
            };
            match texts[index] == stand_in {
                true => texts[self.whole(index)].fill(""),
                false => texts[index] = stand_in,
            }
        }
        faults
    }

    /// The names that its finished steps use or provide, each with its line from 1.
    pub fn mentions(&self) -> Vec<Mention> {
        SceneScript::read(&self.for_file()).map_or_else(|_| Vec::new(), |script| script.names("").mentions)
    }

    /// The lines that stand or fall with the one at `index`: itself, or all of its block.
    pub fn whole(&self, index: usize) -> Range<usize> {
        match (self.lines[index].shape, self.lines[index].block) {
            (Shape::Open | Shape::Branch | Shape::End, Some(first)) => {
                first..self.next_in(first, first, &[Shape::End]).map_or(self.end(), |last| last + 1)
            }
            _ => index..index + 1,
        }
    }

    /// The index after its last line that is not blank.
    pub fn end(&self) -> usize {
        self.above(self.lines.len()).map_or(0, |last| last + 1)
    }

    /// The nearest line above `index` that is not blank.
    pub fn above(&self, index: usize) -> Option<usize> {
        self.lines[..index].iter().rposition(|line| line.shape != Shape::Blank)
    }

    /// The nearest such line from `index` on.
    pub fn from(&self, index: usize) -> Option<usize> {
        (index..self.lines.len()).find(|&index| self.lines[index].shape != Shape::Blank)
    }

    /// Makes the line at `index` say `text`.
    pub fn set(&mut self, index: usize, text: &str) {
        let line = &self.lines[index];
        let raw = format!("{}{}", line.indent(), text.replace(['\r', '\n'], " "));
        self.splice(index..index + 1, vec![raw]);
    }

    /// Adds the step `text` after the line `after`, or else last, and gives its index.
    ///
    /// One that opens a block comes with its `end`, and an `else` goes where the `if` round it has room.
    pub fn add(&mut self, after: Option<usize>, text: &str) -> usize {
        let (shape, next) =
            (Script::new(&format!("if a\n{text}")).lines[1].shape, after.map_or(self.end(), |it| it + 1));
        let room = after.filter(|_| shape == Shape::Branch).and_then(|after| self.last_turn(after));
        let (at, indent) = match room {
            Some(at) => (at, self.lines[at].indent().to_owned()),
            None => (next, self.indent_at(next)),
        };
        let lines = [text].into_iter().chain((shape == Shape::Open).then_some("end"));
        let is_empty = self.end() == 0 && self.lines.len() == 1;
        self.splice(at..at + usize::from(is_empty), lines.map(|text| format!("{indent}{text}")).collect());
        at
    }

    /// Deletes the step at `index`, with all that it holds, and gives the index of what followed it.
    pub fn remove(&mut self, index: usize) -> usize {
        let range = match (self.lines[index].shape, self.lines[index].block) {
            (Shape::Branch, Some(block)) => {
                index..self.next_in(block, index + 1, &[Shape::Branch, Shape::End]).unwrap_or(self.end())
            }
            _ => self.whole(index),
        };
        self.splice(range.clone(), Vec::new());
        range.start
    }

    /// Puts a copy of the step at `index` after it, and gives the index of that.
    pub fn duplicate(&mut self, index: usize) -> usize {
        let range = self.whole(index);
        let copy = self.lines[range.clone()].iter().map(|line| line.raw.clone()).collect();
        self.splice(range.end..range.end, copy);
        range.end
    }

    /// Moves the step at `index` to before the line `to`, and gives the index that it has then.
    pub fn move_to(&mut self, index: usize, to: usize) -> usize {
        let range = self.whole(index);
        if (range.start..=range.end).contains(&to) {
            return range.start;
        }
        let (old, new) = (self.lines[range.start].indent(), self.indent_at(to));
        let indented = |line: &Line| match line.raw.strip_prefix(old).filter(|_| line.shape != Shape::Blank) {
            Some(rest) => format!("{new}{rest}"),
            None => line.raw.clone(),
        };
        let moved = self.lines[range.clone()].iter().map(indented).collect();
        self.splice(to..to, moved);
        let (old, new) = if to < range.start { (range.end, to) } else { (range.start, to - range.len()) };
        self.splice(old..old + range.len(), Vec::new());
        new
    }

    /// Where the step at `index` goes to be a line further up, or else down. That may be into a block, or out of one.
    pub fn one_further(&self, index: usize, up: bool) -> Option<usize> {
        let range = self.whole(index);
        if up { self.above(range.start) } else { self.from(range.end).map(|next| next + 1) }
    }

    /// Whether the block of the line at `index` has a plain `else`.
    pub fn has_else(&self, index: usize) -> bool {
        self.last_turn(index).is_some_and(|turn| self.lines[turn].shape == Shape::Branch)
    }

    /// That `else`, or with none the block's `end`.
    fn last_turn(&self, index: usize) -> Option<usize> {
        let block = self.lines[index].block;
        let is_last = |line: &Line| line.shape == Shape::End || line.text().eq_ignore_ascii_case("else");
        self.lines.iter().position(|line| block.is_some() && line.block == block && is_last(line))
    }

    /// The first line from `from` on that has one of `shapes`, and is of the block that opens at `block`.
    fn next_in(&self, block: usize, from: usize, shapes: &[Shape]) -> Option<usize> {
        (from..self.lines.len())
            .find(|&it| self.lines[it].block == Some(block) && shapes.contains(&self.lines[it].shape))
    }

    /// The space before a step that is put at `index`.
    fn indent_at(&self, index: usize) -> String {
        match self.above(index).map(|above| &self.lines[above]) {
            Some(line) if matches!(line.shape, Shape::Open | Shape::Branch) => format!("{}{INDENT}", line.indent()),
            Some(line) => line.indent().to_owned(),
            None => self.from(index).map_or("", |first| self.lines[first].indent()).to_owned(),
        }
    }

    /// Puts `new` in place of the lines in `range`. They end as the others do.
    fn splice(&mut self, range: Range<usize>, new: Vec<String>) {
        let end = if self.lines[0].raw.ends_with('\r') { "\r" } else { "" };
        let mut raws = Vec::from_iter(self.lines.drain(..).map(|line| line.raw));
        let is_last = range.end == raws.len();
        raws.splice(range, new.into_iter().map(|raw| format!("{}{end}", raw.trim_end_matches('\r'))));
        let text = raws.join("\n");
        *self = Script::new(if is_last { text.trim_end_matches('\r') } else { &text });
    }

    /// What `spell` makes of each line, as one text.
    fn joined(&self, spell: impl Fn(usize, &Line) -> String) -> String {
        Vec::from_iter(self.lines.iter().enumerate().map(|(index, line)| spell(index, line))).join("\n")
    }
}
