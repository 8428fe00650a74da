//! Whether a saved game can still be won in the world as it is now.

use super::doubts::has_own_code;
use super::outlook::Outlook;
use super::survey::Survey;
use super::verdict::Case;
use super::{WorldReport, verdict};
use crate::base::{Error, Result};
use crate::formats::saves::{Save, file};
use crate::formats::worlds::Problem;
use crate::game::Game;
use crate::sim::Outcome;
use std::path::Path;

impl Game {
    /// Checks whether the save in a file can be won in this game's world, as `adventure check --saves` does.
    ///
    /// The save is merged and migrated as a player's would be, and the game is not changed. One that does not
    /// load gives a report with that error.
    pub fn check_save(&self, path: impl AsRef<Path>) -> WorldReport {
        let report = self.playable().and_then(|()| self.judge_save(path.as_ref()));
        let failure = |error| WorldReport { problems: vec![Problem::error(error).into()], ..WorldReport::default() };
        report.unwrap_or_else(failure).in_file(path.as_ref())
    }

    fn judge_save(&self, path: &Path) -> Result<WorldReport> {
        let mut game = self.clone();
        let merged = game.load_save(Save::from_bytes(&file::read(path)?)?)?;
        if !merged && self.setup.world.is_some() {
            let way_out = "give the game an `id`, or each renamed screen a `was`";
            return Err(Error::new(format!(
                "it shares no screen with the world, so its player would stay in the old one; {way_out}"
            )));
        }
        match game.outcome() {
            Some(Outcome::Won) => {
                return Ok(WorldReport { winnable: Some(true), has_goal: true, ..WorldReport::default() });
            }
            Some(_) => return Err(Error::new("it was saved after the game was lost")),
            None => {}
        }
        let world = game.world();
        let survey = Survey::of_game(world, has_own_code(self, world));
        let mut report =
            WorldReport { has_goal: survey.placed.iter().any(|it| it.role.wins), ..WorldReport::default() };
        if !report.has_goal && Survey::of_game(self.world(), false).placed.iter().any(|it| it.role.wins) {
            let message = "a new game has a goal, and none is left in this save";
            report.problems.push(Problem::warning(Error::new(message)).into());
            report.has_goal = true;
        }
        let quick =
            Case::new(&survey, Outlook::Quick).0.ok_or_else(|| Error::new("its player has nowhere to stand"))?;
        verdict::judge(&survey, &quick, false, &mut report);
        Ok(report)
    }
}
