//! A game that the search has come to, and the way there.

use super::Progress;
use crate::checker::bot::brief::Brief;
use crate::checker::bot::errand::Errand;
use crate::checker::bot::hands::Hands;
use crate::checker::bot::map::Chart;
use crate::sim::{Context, Input, Outcome};
use std::sync::Arc;

/// A game between two errands.
#[derive(Clone)]
pub(in crate::checker::bot) struct Node {
    pub cx: Context,
    pub progress: Arc<Progress>,
    /// Its [situation](Progress::situation).
    pub situation: u64,
    /// The last step to it, unless it is the start.
    pub step: Option<Arc<Step>>,
}

/// An errand as it was run. Many nodes share the steps that they have in common.
pub(in crate::checker::bot) struct Step {
    before: Option<Arc<Step>>,
    /// There is none for getting past the title screen.
    pub errand: Option<Errand>,
    pub inputs: Vec<Input>,
    /// How many inputs there are from the start to its end.
    pub ticks: usize,
    /// The [feats](Progress::feats) that it added.
    pub feats: Vec<u64>,
    /// Each flag that it changed, and to what.
    pub flags: Vec<(String, bool)>,
    /// Whether it did what the model advised, and got the game further.
    pub was_advised: bool,
}

impl Step {
    /// Whether it brought about anything that a later run of its errand can be held to.
    pub fn has_aim(&self) -> bool {
        !self.feats.is_empty() || !self.flags.is_empty()
    }
}

impl Drop for Step {
    /// Lets go of the steps before it one by one, since a long way would overflow the stack.
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some(mut step) = before.and_then(Arc::into_inner) {
            before = step.before.take();
        }
    }
}

impl Node {
    /// The game in `cx`, before anything has been tried.
    pub fn start(cx: Context) -> Self {
        Node { cx, progress: Arc::default(), situation: 0, step: None }
    }

    /// The game that `hands` have made of this one by `errand`, and its chart.
    pub fn after(&self, hands: &mut Hands, errand: Option<&Errand>, advised: bool, brief: &Brief) -> (Node, Chart) {
        let (cx, mut progress) = (hands.cx.clone(), Progress::clone(&self.progress));
        let chart = Chart::new(&cx);
        hands.meter.charge(20 + chart.size / 16);
        let is_further = progress.note(&cx, &chart, brief);
        // With no route from the model, the steps that changed something for good stand in for it.
        let is_feat = brief.advice.is_empty() && progress.feats.len() > self.progress.feats.len();
        let was_advised = is_further && (advised || is_feat);
        let changed = self.cx.progress.flags.symmetric_difference(&cx.progress.flags);
        let step = Step {
            before: self.step.clone(),
            errand: errand.cloned(),
            inputs: hands.inputs.clone(),
            ticks: self.ticks() + hands.inputs.len(),
            feats: progress.feats.difference(&self.progress.feats).copied().collect(),
            flags: changed.map(|flag| (flag.clone(), cx.flag(flag))).collect(),
            was_advised,
        };
        let situation = progress.situation(&cx, &chart);
        (Node { cx, progress: Arc::new(progress), situation, step: Some(Arc::new(step)) }, chart)
    }

    /// Whether the game is won.
    pub fn is_won(&self) -> bool {
        self.cx.outcome() == Some(Outcome::Won)
    }

    /// On how many screens the player has been.
    pub fn screens_reached(&self) -> usize {
        (0..self.cx.screens.len()).filter(|&screen| self.progress.has_been_on(screen)).count()
    }

    /// How many inputs lead to it.
    pub fn ticks(&self) -> usize {
        self.step.as_ref().map_or(0, |step| step.ticks)
    }

    /// The steps to it, from the first.
    pub fn steps(&self) -> Vec<Arc<Step>> {
        let mut steps = Vec::from_iter(std::iter::successors(self.step.clone(), |step| step.before.clone()));
        steps.reverse();
        steps
    }

    /// The inputs that lead to it.
    pub fn inputs(&self) -> Vec<Input> {
        self.steps().iter().flat_map(|step| step.inputs.iter().copied()).collect()
    }

    /// How good it is to be here: its progress, and a little for health.
    pub fn level(&self) -> u32 {
        let player = self.cx.player();
        self.progress.score() + (u64::from(player.health()) * 6 / u64::from(player.max_health().max(1))) as u32
    }
}
