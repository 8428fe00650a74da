//! The buttons and the words that go with a game in play.

use super::play::{Origin, Play};
use crate::base::{capitalised, minutes};
use crate::checker::head_start::Basis;
use crate::editor::model::trial::Viewing;
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::{Button, Color32, Label, RichText, Slider, Ui};

/// The speeds at which the bot can be watched.
const SPEEDS: [u32; 5] = [1, 2, 4, 8, 16];

impl Editor {
    /// The buttons, and then a line about the game: beside them if it fills the window, and else below.
    pub(super) fn play_controls(&mut self, ui: &mut Ui) {
        let (fills, revisions) = (self.play_fills_window(), self.revisions());
        let Some(play) = &mut self.play else { return };
        let (trying, mut takes_over) = (&mut self.trying, false);
        let (words, color) = news(play);
        let say = |ui: &mut Ui| _ = ui.add(Label::new(RichText::new(&words).color(color)).truncate());
        let mut buttons = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = eframe::egui::vec2(4.0, 4.0);
            ui.spacing_mut().button_padding.x = 6.0;
            let (label, tip) = match fills {
                true => ("Edit beside", "Go on editing while the game plays"),
                false => ("Enlarge", "Let the game fill the window"),
            };
            if ui.button(label).on_hover_text(tip).clicked() {
                (trying.beside, play.has_keys) = (fills, true);
            }
            match &mut play.origin {
                Origin::Watched(viewing) => takes_over = steer(ui, viewing, fills),
                Origin::Awaited(_) if ui.button("Start without").clicked() => play.origin = Origin::Bare,
                Origin::Awaited(_) => {}
                _ => {
                    if ui.button(if play.paused { "Go on" } else { "Pause" }).clicked() {
                        (play.has_keys, play.paused) = (play.paused, !play.paused);
                    }
                    if ui.button("Restart").on_hover_text("Begin this trial again").clicked() {
                        play.driver.session().restart();
                        (play.has_keys, play.paused) = (true, false);
                    }
                    let button = ui.add(Button::new("Items and flags").selected(trying.shows_holdings));
                    trying.shows_holdings ^= button.on_hover_text("See and change what the player has").clicked();
                }
            }
        };
        if fills {
            ui.horizontal(|ui| {
                buttons(ui);
                ui.add_space(6.0);
                say(ui);
            });
        } else {
            ui.horizontal_wrapped(buttons);
            say(ui);
        }
        if let Some(viewing) = play.viewing().filter(|_| takes_over) {
            let is_current = viewing.proof.text == self.project.document.source().text();
            play.begin_anew(viewing.game.clone(), Origin::TakenOver);
            play.followed = is_current.then_some(revisions);
        }
    }
}

/// The controls for watching the bot, with a longer slider if there is `room`. Says whether to take over from it.
fn steer(ui: &mut Ui, viewing: &mut Viewing, room: bool) -> bool {
    viewing.paused ^= ui.button(if viewing.paused { "Go on" } else { "Pause" }).clicked();
    if ui.button(format!("{}x", viewing.speed)).accessible_name("Speed").on_hover_text("Faster").clicked() {
        viewing.speed = SPEEDS.into_iter().find(|&speed| speed > viewing.speed).unwrap_or(SPEEDS[0]);
    }
    let is_over = viewing.game.outcome().is_some();
    let take = ui.add_enabled(!is_over, Button::new("Take over")).on_hover_text("Play on from here yourself");
    if !room {
        ui.end_row();
    }
    let step =
        |ui: &mut Ui, sign: &str, name: &str| ui.button(sign).accessible_name(name).on_hover_text(name).clicked();
    if step(ui, "<", "Step before") {
        viewing.skip(true);
    }
    ui.spacing_mut().slider_width = if room { 240.0 } else { (ui.available_size_before_wrap().x - 40.0).max(40.0) };
    let mut tick = viewing.tick();
    let slider = ui.add(Slider::new(&mut tick, 0..=viewing.length()).show_value(false).trailing_fill(true));
    if slider.accessible_name("Time").changed() {
        viewing.seek(tick);
    }
    if step(ui, ">", "Next step") {
        viewing.skip(false);
    }
    take.clicked()
}

/// What there is to say of `play`, and in which colour.
fn news(play: &Play) -> (String, Color32) {
    if let Some(error) = &play.trouble {
        let cause = error.message().lines().next().unwrap_or_default();
        return (format!("The game goes on without your last edit: {cause}"), style::BAD);
    }
    let holds = || super::holdings::in_words(play.game().world());
    match &play.origin {
        Origin::Awaited(_) => ("Working out what a player would hold here…".to_owned(), style::FAINT),
        Origin::Watched(viewing) => (told(viewing), style::MAGIC),
        Origin::HeadStart(Basis::Way) => (format!("After a head start, you have: {}", holds()), style::GOOD),
        Origin::HeadStart(Basis::NoWay) => {
            (format!("No way here is known, so you have all that can be found: {}", holds()), style::DOUBTFUL)
        }
        Origin::HeadStart(Basis::Unknown) => {
            (format!("The checker cannot tell what a player has by here. You have: {}", holds()), style::DOUBTFUL)
        }
        Origin::Start | Origin::Bare | Origin::TakenOver => (format!("You have: {}", holds()), style::FAINT),
    }
}

/// The time, and what the bot is doing.
fn told(viewing: &Viewing) -> String {
    let [now, length] = [viewing.tick(), viewing.length()].map(|ticks| minutes(ticks as u64));
    let doing = match (viewing.step(), &viewing.proof.played.stuck) {
        (Some((number, step)), _) => format!("Step {number}: {}", step.deed),
        (None, Some(stuck)) if viewing.tick() == viewing.length() => format!("Stuck: {}", stuck.barred_by.join("; ")),
        (None, Some(_)) => String::new(),
        (None, None) => capitalised(&viewing.proof.played),
    };
    format!("{now} of {length}.  {doing}")
}
