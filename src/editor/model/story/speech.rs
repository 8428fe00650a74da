//! What follows a `say` or an `ask`, taken apart.

use super::one_word;
use crate::kit::split_speaker;

/// Who says what, and what can be answered.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Speech {
    /// With none it is the person whose script it is, if that is a person's.
    pub speaker: String,
    /// Whether it is said by nobody, even in a person's script.
    pub is_narrated: bool,
    pub words: String,
    pub answers: Vec<Answer>,
}

/// One choice of a question.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    pub label: String,
    /// The flag that it sets, if any.
    pub flag: String,
    /// What must hold for it to be offered, if anything.
    pub when: String,
}

impl Speech {
    /// What `text` says. It has answers only if it `asks`.
    pub fn read(text: &str, asks: bool, is_a_person: &dyn Fn(&str) -> bool) -> Speech {
        let mut parts = text.split(|letter| asks && letter == '|');
        let line = parts.next().unwrap_or_default();
        let (speaker, words) = split_speaker(line, is_a_person);
        Speech {
            speaker: speaker.to_owned(),
            is_narrated: line.trim_start().starts_with(": "),
            words: words.to_owned(),
            answers: parts.map(Answer::read).collect(),
        }
    }

    /// Its text, in which words stay words. `owner` is the name of the person whose script it is, if any.
    pub fn text(&self, owner: &str, is_a_person: &dyn Fn(&str) -> bool) -> String {
        let asks = !self.answers.is_empty();
        let (words, speaker) = (plain(&self.words, asks), plain(&self.speaker, asks).replace(':', ""));
        // A question's words are followed by a space, so a colon at their end counts too.
        let as_read = if asks { format!("{words} ") } else { words.clone() };
        let has_own_colon = words.starts_with(':') || split_speaker(&as_read, is_a_person).1 != words;
        let line = match (self.is_narrated, speaker.as_str()) {
            _ if words.is_empty() => String::new(),
            (true, _) => format!(": {words}"),
            (false, "") if has_own_colon => format!("{owner}: {words}"),
            (false, "") => words,
            (false, speaker) => format!("{speaker}: {words}"),
        };
        self.answers.iter().fold(line, |text, answer| format!("{text} | {}", answer.text()))
    }

    /// What the player will not see as it was typed, if anything.
    pub fn caveat(&self, is_a_person: &dyn Fn(&str) -> bool) -> Option<&'static str> {
        let is_a_name = |name: &str| split_speaker(&format!("{name}: a"), is_a_person).0 == name;
        let mut labels = self.answers.iter().map(|answer| &answer.label);
        if !self.is_narrated && !is_a_name(self.speaker.trim()) {
            Some("A speaker is a person's name, or one word, or two with capitals.")
        } else if !self.answers.is_empty() && labels.clone().chain([&self.words]).any(|words| words.contains('|')) {
            Some("A question cannot hold the sign |, so it is written as ¦.")
        } else {
            labels.any(|label| label.contains("->")).then_some("An answer cannot hold ->, so it is written as - >.")
        }
    }
}

impl Answer {
    /// The answer between two bars.
    fn read(text: &str) -> Answer {
        let (label, tail) = text.split_once("->").unwrap_or((text, ""));
        let words = Vec::from_iter(tail.split_whitespace());
        let (flag, when) = match words[..] {
            [first, _, ..] if first.eq_ignore_ascii_case("if") => ("", &words[1..]),
            [flag, second, ..] if second.eq_ignore_ascii_case("if") => (flag, &words[2..]),
            _ => (tail.trim(), &words[..0]),
        };
        Answer { label: label.trim().to_owned(), flag: flag.to_owned(), when: when.join(" ") }
    }

    /// Its text.
    fn text(&self) -> String {
        let label = plain(&self.label, true).replace("->", "- >");
        let when = Some(self.when.trim().replace('|', "_")).filter(|when| !when.is_empty());
        let tail = format!("{} {}", one_word(&self.flag), when.map(|when| format!("if {when}")).unwrap_or_default());
        if tail.trim().is_empty() { label } else { format!("{label} -> {}", tail.trim()) }
    }
}

/// `words` on one line, and with no bar if they are `in_a_question`.
fn plain(words: &str, in_a_question: bool) -> String {
    words.trim().replace(['\r', '\n'], " ").replace('|', if in_a_question { "¦" } else { "|" })
}
