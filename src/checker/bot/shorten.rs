//! Making a win short enough to watch, by running its errands again without some of them.
//!
//! Inputs cannot simply be cut out, since all that follows would go otherwise. An errand finds its own way.

use super::brief::Brief;
use super::hands::Hands;
use super::map::Chart;
use super::search::{Node, Step};
use std::sync::Arc;

/// How often an errand is run before it counts as failed.
const TRIES: u32 = 4;

/// Whether the game of `node` has all that `step` once brought about.
pub(super) fn is_done(node: &Node, step: &Step) -> bool {
    step.feats.iter().all(|feat| node.progress.feats.contains(feat))
        && step.flags.iter().all(|(flag, on)| node.cx.flag(flag) == *on)
}

/// Runs the errand of `step` from `node` until it has brought about what it once did, or that is given up.
fn repeat(
    hands: &mut Hands,
    brief: &Brief,
    (mut node, mut chart): (Node, Chart),
    step: &Step,
) -> Option<(Node, Chart)> {
    let Some(errand) = &step.errand else { return Some((node, chart)) };
    for _ in 0..TRIES {
        if step.has_aim() && is_done(&node, step) {
            break;
        }
        hands.take_over(node.cx.clone());
        if !hands.run(&chart, errand) {
            break;
        } else if !hands.has_failed() {
            (node, chart) = node.after(hands, Some(errand), step.was_advised, brief);
            if !step.has_aim() || node.is_won() {
                break;
            }
        }
    }
    // A feat may have been a side effect, which only the end can show to be missed.
    (node.is_won() || is_done(&node, step) || !step.was_advised)
        .then_some((node, chart))
        .filter(|_| !hands.meter.is_spent())
}

/// The games after each of `steps` in turn, if they lead from `start` to a win in fewer than `ticks`.
fn follow(hands: &mut Hands, brief: &Brief, start: &Node, steps: &[Arc<Step>], ticks: usize) -> Option<Vec<Node>> {
    let (mut now, mut nodes) = ((start.clone(), Chart::new(&start.cx)), Vec::new());
    for step in steps {
        now = repeat(hands, brief, now, step).filter(|(node, _)| node.ticks() < ticks)?;
        nodes.push(now.0.clone());
        if now.0.is_won() {
            return Some(nodes);
        }
    }
    None
}

/// `start`, and the game after each step from there to `end`.
pub(super) fn retrace(hands: &mut Hands, brief: &Brief, start: &Node, end: &Node) -> Vec<Node> {
    let mut nodes = vec![start.clone()];
    for (index, step) in end.steps().iter().enumerate() {
        hands.take_over(nodes[index].cx.clone());
        hands.repeat(&step.inputs);
        nodes.push(nodes[index].after(hands, step.errand.as_ref(), step.was_advised, brief).0);
    }
    nodes
}

/// The shortest win from `start` that leaving steps out of `win` gives, while the meter of `hands` lasts.
pub(super) fn shorten(hands: &mut Hands, brief: &Brief, start: &Node, win: Node) -> Node {
    let (mut steps, mut nodes) = (win.steps(), retrace(hands, brief, start, &win));
    let mut best = win;
    // First go the steps that the model did not ask for, all at once and then by halves. Then any may.
    for spares_advice in [true, false] {
        let may_go = |step: &Step| step.errand.is_some() && !(spares_advice && step.was_advised);
        let mut stretches = vec![(0, steps.len())];
        while let Some((from, to)) = stretches.pop().filter(|_| !hands.meter.is_spent()) {
            let to = to.min(steps.len());
            let going = Vec::from_iter((from..to).filter(|&index| may_go(&steps[index])));
            let Some(&first) = going.first() else { continue };
            let kept = (first..steps.len()).filter(|index| going.binary_search(index).is_err());
            let rest = Vec::from_iter(kept.map(|index| steps[index].clone()));
            if let Some(followed) = follow(hands, brief, &nodes[first], &rest, best.ticks()) {
                steps.truncate(first);
                steps.extend(rest.into_iter().take(followed.len()));
                nodes.truncate(first + 1);
                nodes.extend(followed);
                best = nodes[nodes.len() - 1].clone();
            } else if going.len() > 1 {
                // The later half goes first, so that the numbers of the earlier one still hold.
                let middle = going[going.len() / 2];
                stretches.extend([(first, middle), (middle, to)]);
            }
        }
    }
    best
}
