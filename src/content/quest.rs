//! The table `[quests]`.

use super::{Condition, Names, Row, rows::table};
use serde::{Deserialize, Serialize};

/// The most stages that a quest may have.
const MOST_STAGES: usize = 64;

/// A row of `[quests]`: what the quest log says as flags and items change. Each field is the key of the same name.
///
/// ```
/// # use adventure::{catalog::Quest, prelude::*};
/// let mut quest = Quest::new("The lost cat").with_stage("asked".parse()?, "Look for her in the well.");
/// quest.done = "cat_is_home".parse()?;
/// Game::new().define_quest("cat", quest)?;
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Quest {
    /// What the log calls it.
    pub title: String,
    /// It begins when any of these is reached. It goes on to the last whose `when` holds, and never back.
    pub stages: Vec<QuestStage>,
    /// It is done for good once this holds. Empty, it never is.
    pub done: Condition,
    /// What the log says then.
    pub done_text: String,
    /// It has failed for good once it has begun and this holds, unless it is done. Empty, it never fails.
    pub failed: Condition,
    /// What the log says then.
    pub failed_text: String,
}

/// One step of a [`Quest`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct QuestStage {
    /// It is reached when this holds. Empty, it is reached at the start of the game.
    pub when: Condition,
    /// What the log says.
    pub text: String,
}

impl Quest {
    /// One with this `title`, which has no stages yet.
    pub fn new(title: &str) -> Self {
        Quest { title: title.to_owned(), ..Quest::default() }
    }

    /// The same with one more stage.
    #[must_use]
    pub fn with_stage(mut self, when: Condition, text: &str) -> Self {
        self.stages.push(QuestStage { when, text: text.to_owned() });
        self
    }
}

impl Row for Quest {
    table!(quests, "quest");

    fn fault(&self) -> Option<(&'static str, String)> {
        let stages = &self.stages;
        let hides = |(index, stage): &(usize, &QuestStage)| {
            *index > 0 && stage.when.is_empty() || stages[..*index].iter().any(|it| it.when == stage.when)
        };
        let (key, why) = if self.title.trim().is_empty() {
            ("title", "a quest needs a title, such as title = \"The lost cat\"".to_owned())
        } else if stages.is_empty() {
            (
                "stages",
                "a quest needs a stage, such as stages = [{ when = \"asked\", text = \"Find her.\" }]".to_owned(),
            )
        } else if stages.len() > MOST_STAGES {
            ("stages", format!("a quest has at most {MOST_STAGES} stages; split it in two"))
        } else {
            let (index, _) = stages.iter().enumerate().find(hides)?;
            ("stages", format!("stage {} would always hide an earlier one; give it a \"when\" of its own", index + 1))
        };
        Some((key, why))
    }

    fn names(&self) -> Names {
        let names = self.done.names("done").and(self.failed.names("failed")).says("title", &self.title);
        let names =
            self.stages.iter().fold(names, |names, it| names.and(it.when.names("stages")).says("stages", &it.text));
        names.says("done_text", &self.done_text).says("failed_text", &self.failed_text)
    }
}
