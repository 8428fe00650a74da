//! A replay in the window: steering it, and its bar.

use super::notice::{clock, strip};
use super::{Pace, Stage};
use crate::base::{Direction, Result, TICKS_PER_SECOND};
use crate::draw::Canvas;
use crate::formats::replays::Ending;
use crate::session::Playback;
use crate::sim::{Button, ControlNames, Input};

/// How many steps a held Left or Right goes in each sixtieth of a second.
const WIND: usize = 6;
/// How many steps Up and Down skip.
const SKIP: usize = 30 * TICKS_PER_SECOND as usize;

/// The buttons that pause a replay, and start it again once it is over.
const PAUSING: [Button; 3] = [Button::Attack, Button::Interact, Button::Pause];

/// A replay that a person is watching. The game's own controls steer it, so a pad does too.
pub(super) struct Watching {
    playback: Playback,
    /// What was held a sixtieth of a second ago, if there has been one.
    last_input: Option<Input>,
    /// Whether the game was last moved by a seek, and not by a tick.
    sought: bool,
}

/// The name of a control that pauses.
fn pause_control(controls: &ControlNames) -> &str {
    PAUSING.iter().find_map(|button| controls.buttons.get(button)).map_or("no key", String::as_str)
}

impl Watching {
    /// Begins to show `playback`.
    pub fn new(playback: Playback) -> Self {
        Watching { playback, last_input: None, sought: false }
    }

    /// Whether the game is not on its way from one tick to the next.
    pub fn is_at_rest(&self) -> bool {
        self.sought || self.playback.is_over()
    }

    /// Lets a sixtieth of a second pass, in which `input` is held.
    pub fn tick(&mut self, stage: &mut Stage, pace: &mut Pace, input: &Input) {
        let before = self.last_input.replace(*input).unwrap_or_else(|| {
            stage.notice.say(format!("Left/Right wind  Up/Down skip  {} pause", pause_control(&stage.controls)));
            *input
        });
        let (step, fresh) = (self.playback.step(), input.way() != before.way());
        let pressed = PAUSING.iter().any(|&button| input.held(button) && !before.held(button));
        let target = match (pace.ticks_back(), input.way()) {
            (Some(ticks), _) => Some(step.saturating_sub(ticks as usize)),
            (_, Some(Direction::West)) => Some(step.saturating_sub(WIND)),
            (_, Some(Direction::East)) => Some(step + WIND),
            (_, Some(Direction::South)) if fresh => Some(step.saturating_sub(SKIP)),
            (_, Some(Direction::North)) if fresh => Some(step + SKIP),
            _ if pressed && self.playback.is_over() => Some(0),
            _ => None,
        };
        self.sought = target.is_some();
        pace.frozen ^= pressed && !self.sought;
        let moved = match target {
            Some(target) => self.playback.seek(target, &mut stage.game),
            None if !self.playback.is_over() && pace.due(input).is_some() => self.play(stage),
            None => Ok(()),
        };
        if let Err(error) = moved {
            stage.notice.fail("The replay cannot be followed here", &error);
            pace.frozen = true;
        }
    }

    /// Plays a step, and says what there is to say of it.
    fn play(&mut self, stage: &mut Stage) -> Result<()> {
        let passed = self.playback.advance(&mut stage.game)?;
        stage.sounds.extend(stage.game.cx.outputs.sounds.iter().cloned());
        if passed.caught_up {
            stage.notice.say("This build plays differently: caught up from a snapshot");
        } else if let Some(error) = &passed.trouble {
            stage.notice.fail("Could not catch up", error);
        } else if passed.differed.is_some() && stage.notice.text().is_none() {
            stage.notice.say("This build plays differently from the recording");
        } else if self.playback.is_over() && self.playback.replay().ending == Ending::Cut {
            stage.notice.say("The recording was cut short here");
        }
        Ok(())
    }

    /// Draws the time and the bar along the bottom of the view.
    pub fn draw(&self, canvas: &mut Canvas, pace: &Pace, controls: &ControlNames) {
        let (step, steps) = (self.playback.step(), self.playback.replay().steps.len());
        // A click pauses the replay, and is not for the menus in it.
        canvas.forget_clickables();
        let state = match pace.speed() {
            _ if self.playback.is_over() => format!("Replay over: {} starts again", pause_control(controls)),
            _ if pace.frozen => "Replay paused".to_owned(),
            Some(speed) => format!("Replay at {speed}"),
            None => "Replay".to_owned(),
        };
        strip(
            canvas,
            &state,
            &format!("{} / {}", clock(step as u64), clock(steps as u64)),
            step as f32 / steps.max(1) as f32,
        );
    }
}
