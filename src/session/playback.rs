//! Playing a replay, forward and to any point.

use crate::base::{Error, Random, Result};
use crate::codec::digest::Coverage;
use crate::content::WorldPlan;
use crate::formats::replays::{Cause, Moment, Replay, Seeded, Snapshot};
use crate::game::Game;
use crate::sim::{Context, FullHasher, Merge, Outside, Screen};
use std::sync::Arc;

/// The most clones that are kept for going backward.
const MOST_KEPT: usize = 12;

/// What happened in one step of a replay.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Passed {
    /// The tick after which the game was not as it was recorded.
    pub differed: Option<u64>,
    /// Whether it had gone astray, and was put right from a snapshot.
    pub caught_up: bool,
    /// Why it could not be.
    pub trouble: Option<Error>,
}

/// A place in a replay. The game that is played is its caller's.
pub(crate) struct Playback {
    replay: Replay,
    /// `None` for a replay of version 1, whose hash is `state_hash`.
    hasher: Option<FullHasher>,
    /// The game as the program made it.
    first: Game,
    /// How many steps have been played.
    step: usize,
    /// The screens that were last unpacked, and their number in the replay.
    screens: Option<(usize, Arc<[Screen]>)>,
    /// The game after some earlier steps, in order.
    kept: Vec<(usize, Context)>,
    /// Whether the game differed from the recording before its first step.
    began_astray: bool,
}

impl Playback {
    /// Puts `game`, which is as its program made it, at the beginning of `replay`.
    pub(crate) fn start(replay: Replay, game: &mut Game) -> Result<Self> {
        let hasher = (replay.version > 1).then(|| FullHasher::new(Coverage::of(replay.fields.clone())));
        let mut playback = Playback {
            replay,
            hasher,
            first: game.clone(),
            step: 0,
            screens: None,
            kept: Vec::new(),
            began_astray: false,
        };
        playback.began_astray = playback.pass_marks(game)?.differed.is_some();
        Ok(playback)
    }

    /// What is being played.
    pub(crate) fn replay(&self) -> &Replay {
        &self.replay
    }

    /// How many steps have been played.
    pub(crate) fn step(&self) -> usize {
        self.step
    }

    /// Whether there is none left.
    pub(crate) fn is_over(&self) -> bool {
        self.step == self.replay.steps.len()
    }

    /// Whether the game differed from the recording before its first step.
    pub(crate) fn began_astray(&self) -> bool {
        self.began_astray
    }

    /// The hash of `cx`, as the replay has them.
    fn hash(&mut self, cx: &Context) -> u64 {
        self.hasher.as_mut().map_or_else(|| cx.state_hash(), |hasher| hasher.hash(cx))
    }

    /// Plays a step, if there is one left. It is an error if the game then jumps, and cannot be followed.
    pub(crate) fn advance(&mut self, game: &mut Game) -> Result<Passed> {
        let Some(&(input, check)) = self.replay.steps.get(self.step) else { return Ok(Passed::default()) };
        game.tick(&input);
        self.step += 1;
        let differed = (!check.allows(|| self.hash(&game.cx))).then(|| game.world().now());
        let passed = self.pass_marks(game)?;
        Ok(Passed { differed: differed.or(passed.differed), ..passed })
    }

    /// Does what the marks after this step say.
    fn pass_marks(&mut self, game: &mut Game) -> Result<Passed> {
        let mut passed = Passed::default();
        let count = |step: usize| self.replay.marks.partition_point(|mark| mark.step < step);
        for index in count(self.step)..count(self.step + 1) {
            let (cause, hash) = (self.replay.marks[index].cause, self.replay.marks[index].hash);
            if cause != Cause::Time {
                self.enact(index, game)?;
            }
            if self.hash(&game.cx) != hash {
                passed.differed.get_or_insert(game.world().now());
                if cause == Cause::Time {
                    passed.trouble = self.enact(index, game).err();
                    passed.caught_up = passed.trouble.is_none();
                }
            }
        }
        Ok(passed)
    }

    /// Goes to after step `target`, or to the end.
    pub(crate) fn seek(&mut self, target: usize, game: &mut Game) -> Result<()> {
        let target = target.min(self.replay.steps.len());
        let backward = target < self.step;
        self.kept.retain(|(step, _)| *step <= target);
        let on_foot = if backward { self.kept.last().map(|(step, _)| *step) } else { Some(self.step) };
        if !self.leap(on_foot, target, game)? && backward {
            (self.step, game.cx) = self.kept.last().cloned().ok_or_else(|| Error::new("the replay has no start"))?;
        }
        while self.step < target {
            // A clone halfway to the target, and so on, makes the next seeks backward cheap.
            let halfway = if target - self.step > 8 { self.step.midpoint(target) } else { target };
            while self.step < halfway {
                self.advance(game)?;
            }
            if backward && halfway < target {
                self.kept.push((halfway, game.cx.clone()));
                self.kept.drain(..self.kept.len().saturating_sub(MOST_KEPT));
            }
        }
        Ok(())
    }

    /// Goes to the last mark, after `beyond` and no later than `target`, that gives the whole game.
    /// Says whether there was one.
    fn leap(&mut self, beyond: Option<usize>, target: usize, game: &mut Game) -> Result<bool> {
        for index in (0..self.replay.marks.partition_point(|mark| mark.step <= target)).rev() {
            let (step, cause) = (self.replay.marks[index].step, self.replay.marks[index].cause);
            if Some(step) <= beyond {
                break;
            } else if !cause.builds_on_the_past() && self.enact(index, game).is_ok() {
                self.step = step;
                let edits = self.replay.marks[index + 1..].iter().take_while(|mark| mark.step == step).count();
                return (index + 1..=index + edits).try_for_each(|index| self.enact(index, game)).map(|()| true);
            }
        }
        Ok(false)
    }

    /// Makes `game` what it was at a mark. On an error it is unchanged.
    fn enact(&mut self, index: usize, game: &mut Game) -> Result<()> {
        let mark = &self.replay.marks[index];
        let screens = match self.screens.take().filter(|(number, _)| *number == mark.screens) {
            Some((_, screens)) => screens,
            None => self.replay.screens(mark)?.restore(self.first.world(), self.first.cx.screens())?,
        };
        self.screens = Some((mark.screens, screens.clone()));
        let (Moment { snapshot, outside }, hash) = (self.replay.moment(mark)?, mark.hash);
        match (snapshot, mark.cause) {
            (Snapshot::Whole(state), _) => game.cx = state.restore(screens, &game.cx)?,
            (Snapshot::Seeded(seeded), Cause::Start) => *game = self.begin(&seeded, &screens, &outside, hash)?,
            (Snapshot::Seeded(seeded), Cause::Edit) => {
                let merge = if self.replay.version == 1 { Merge::Refill } else { Merge::ThreeWay };
                game.edit_world(&plan_of(&seeded, &screens, game)?, seeded.forgiving, merge)?;
            }
            // A build in which the change cannot be made has another hash, and catches up as after any difference.
            (Snapshot::Changed(change), Cause::Change) => _ = game.cx.apply(&change),
            _ => return Err(Error::new("the replay is damaged: a snapshot is missing")),
        }
        game.cx.world.outside = outside;
        Ok(())
    }

    /// The program's own game, made to begin as a recorded one with no snapshot did.
    fn begin(&mut self, seeded: &Seeded, screens: &[Screen], outside: &Outside, hash: u64) -> Result<Game> {
        let mut own = self.first.clone();
        (own.cx.random, own.cx.world.outside) = (Random::from_state(seeded.random), outside.clone());
        own.cx.set_view_size(seeded.view_size);
        let same_world = own.cx.plans().into_iter().eq(screens.iter().map(|screen| &screen.plan))
            && seeded.definitions.as_ref().is_none_or(|definitions| *definitions == own.cx.catalog.file);
        let mut moved = own.clone();
        if same_world {
            own.cx.world.facts.settings = seeded.rules;
            if self.hash(&own.cx) == hash {
                return Ok(own);
            }
        }
        // The world was named on the command line, or has been edited since. Its things get the ids
        // and the tickets that they had, which a trial shows how to count back to.
        let (plan, mut trial) = (plan_of(seeded, screens, &self.first)?, moved.clone());
        trial.cx.set_world(plan.clone(), seeded.forgiving)?;
        let (facts, [last_id, last_ticket]) = (&mut moved.cx.world.facts, seeded.counters);
        facts.last_id = last_id.saturating_sub(trial.cx.facts.last_id - facts.last_id);
        facts.last_ticket = last_ticket.saturating_sub(trial.cx.facts.last_ticket - facts.last_ticket);
        moved.start_world(plan, seeded.forgiving)?;
        Ok(if same_world && self.hash(&moved.cx) != hash { own } else { moved })
    }
}

/// The world that a mark with no snapshot describes.
fn plan_of(seeded: &Seeded, screens: &[Screen], game: &Game) -> Result<WorldPlan> {
    let Seeded { start_screen, start, rules, counters, .. } = *seeded;
    if start_screen >= screens.len() || !start.is_finite() || counters.iter().any(|&count| count > u64::MAX / 16) {
        return Err(Error::new("the replay is damaged: its game begins nowhere"));
    }
    let definitions = seeded.definitions.clone().unwrap_or_else(|| game.cx.catalog.file.clone());
    Ok(WorldPlan {
        screens: screens.iter().map(|screen| screen.plan.clone()).collect(),
        start_screen,
        start,
        rules,
        definitions,
    })
}
