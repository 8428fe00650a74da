//! Having the bot play the world beside the editing, and what comes of that.

use super::{Job, trial};
use crate::base::Result;
use crate::checker::bot::{Bot, Chapter, Played, USUAL_SECONDS};
use crate::checker::playtest::Findings;
use crate::formats::worlds::writing::WorldText;
use crate::game::Game;
use crate::sim::Input;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// How many ticks lie between two of the games that are kept for seeking.
const KEPT_EVERY: usize = 240;

/// What the bot has made of one text.
pub struct Proof {
    pub text: String,
    pub played: Played,
    /// Whether it was stopped before it had finished.
    pub was_stopped: bool,
    /// The steps of its way, unless its time ran out.
    pub story: Vec<Chapter>,
    /// The game after each [`KEPT_EVERY`] inputs, from none.
    kept: Vec<Game>,
}

/// What players of limited skill have made of one text.
pub struct Playtest {
    pub text: String,
    /// The names of the screens that its indices mean.
    pub screens: Vec<String>,
    pub findings: Findings,
}

/// The bot at work. It stops when this is dropped.
pub struct Proving {
    job: Job<Result<(Proof, Option<Playtest>)>>,
    stop: Arc<AtomicBool>,
    /// How far it has got, and the processor time that that took.
    news: Arc<Mutex<(String, Duration)>>,
}

impl Proving {
    /// Sets `bot` on the world of `source`, and after it the players of a `playtest` if that is asked for.
    pub fn start(bot: Bot, game: &Game, path: &Path, source: &WorldText, playtest: bool) -> Proving {
        let (stop, news): (Arc<AtomicBool>, Arc<Mutex<_>>) = Default::default();
        let (game, path, text, stopped, told) =
            (game.clone(), path.to_owned(), source.text().to_owned(), stop.clone(), news.clone());
        let job = Job::start(move || {
            let game = trial(&game, &path, &WorldText::new(&text)?, None)?;
            let bot = bot.stopped_by(stopped.clone());
            let tell = |words: &str, time| *told.lock().unwrap_or_else(PoisonError::into_inner) = (words.into(), time);
            let attempt = bot.attempt(&game, &tell);
            let (played, was_stopped) = (attempt.played.clone(), stopped.load(Relaxed));
            let goes_on = !was_stopped && !played.ends_in_a_panic();
            let story = if goes_on { attempt.story() } else { Vec::new() };
            let findings = (playtest && goes_on).then(|| Findings::of(&game, &attempt));
            let screens = game.world().screens().iter().map(|screen| screen.name().to_owned()).collect();
            let playtest = findings.map(|findings| Playtest { text: text.clone(), screens, findings });
            let mut proof = Proof { text, played, was_stopped, story, kept: Vec::new() };
            proof.keep(game);
            Ok((proof, playtest.filter(|it| it.findings.players > 0 || !stopped.load(Relaxed))))
        });
        Proving { job, stop, news }
    }

    /// Has it finish with what it has.
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    /// How far it has got, in words, and the share of its time that is spent.
    pub fn progress(&self) -> (String, f32) {
        let (words, time) = self.news.lock().unwrap_or_else(PoisonError::into_inner).clone();
        (words, (time.as_secs_f64() / USUAL_SECONDS) as f32)
    }

    /// What has come of it, if that is there within `patience`.
    pub fn wait(&self, patience: Duration) -> Option<Result<(Proof, Option<Playtest>)>> {
        self.job.wait(patience).map(Result::flatten)
    }
}

impl Drop for Proving {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Proof {
    /// The bot's inputs, short of one that makes the game panic.
    pub fn inputs(&self) -> &[Input] {
        let inputs = self.played.inputs();
        &inputs[..inputs.len().saturating_sub(self.played.ends_in_a_panic().into())]
    }

    /// The game after so many `ticks` of those, or after all.
    pub fn game_after(&self, ticks: usize) -> Game {
        let ticks = ticks.min(self.inputs().len());
        let mut game = self.kept[ticks / KEPT_EVERY].clone();
        self.inputs()[ticks - ticks % KEPT_EVERY..ticks].iter().for_each(|input| game.cx.tick(input));
        game
    }

    /// Plays the inputs in `game`, and keeps it now and then.
    fn keep(&mut self, mut game: Game) {
        let mut kept = vec![game.clone()];
        for inputs in self.inputs().chunks_exact(KEPT_EVERY) {
            inputs.iter().for_each(|input| game.cx.tick(input));
            kept.push(game.clone());
        }
        self.kept = kept;
    }
}
