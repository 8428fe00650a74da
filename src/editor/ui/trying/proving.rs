//! Asking the bot for a proof or a playtest, and what can be done with its answer.

use super::play::{Origin, Play};
use crate::base::{Vec2, capitalised, minutes};
use crate::checker::bot::Bot;
use crate::editor::model::trial::{Playtest, Proof, Proving, Viewing};
use crate::editor::ui::editor::{Editor, Page};
use crate::editor::ui::style;
use crate::game::Game;
use eframe::egui::{self, Button, Label, ProgressBar, RichText, Ui};
use std::rc::Rc;
use std::time::Duration;

/// Each way to set the bot going: its label, its tip, and whether a playtest follows.
const TASKS: [(&str, &str, bool); 2] = [
    ("Prove it", "Have a bot play the real game to a win", false),
    ("Playtest", "Have twelve bots of limited skill play, and show on the world map how they did", true),
];

/// The bot's work, and its last answers.
#[derive(Default)]
pub struct Proofs {
    pub bot: Bot,
    pub running: Option<Proving>,
    pub proof: Option<Rc<Proof>>,
    pub playtest: Option<Rc<Playtest>>,
    /// Whether the playtest is shown, in place of the route and over the screens.
    pub shows_playtest: bool,
    /// The revision that the texts of those two were last compared with, and whether each was the same.
    compared: Option<(u64, [bool; 2])>,
}

impl Proofs {
    /// The proof, if it is of the world as it now is.
    pub fn current(&self) -> Option<&Rc<Proof>> {
        self.proof.as_ref().filter(|_| self.compared.is_some_and(|(_, same)| same[0]))
    }

    /// The playtest if it is shown, and whether it is of the world as it now is.
    pub fn shown(&self) -> Option<(Rc<Playtest>, bool)> {
        let playtest = self.playtest.clone().filter(|_| self.shows_playtest)?;
        Some((playtest, self.compared.is_some_and(|(_, same)| same[1])))
    }
}

impl Editor {
    /// Takes up the bot's answer, and notes whether the world is still the one that it played.
    pub(super) fn follow_the_bot(&mut self, ctx: &egui::Context) {
        if let Some(answer) = self.trying.proofs.running.as_ref().and_then(|it| it.wait(Duration::ZERO)) {
            let proofs = &mut self.trying.proofs;
            (proofs.running, proofs.compared) = (None, None);
            let taken = answer.map(|(proof, playtest)| {
                (proofs.proof, proofs.shows_playtest) = (Some(Rc::new(proof)), playtest.is_some());
                proofs.playtest = playtest.map(Rc::new).or(proofs.playtest.take());
            });
            self.report(taken);
        }
        let (proofs, document) = (&mut self.trying.proofs, &self.project.document);
        if proofs.compared.is_none_or(|(revision, _)| revision != document.revision()) {
            let texts = [proofs.proof.as_ref().map(|it| &*it.text), proofs.playtest.as_ref().map(|it| &*it.text)];
            proofs.compared = Some((document.revision(), texts.map(|text| text == Some(document.source().text()))));
            ctx.request_repaint();
        }
        if proofs.running.is_some() {
            ctx.request_repaint_after_secs(0.1);
        }
    }

    /// The entries of the Game menu that are about the bot.
    pub(super) fn proving_menu(&mut self, ui: &mut Ui) {
        for (label, tip, playtest) in TASKS {
            let button = ui.add_enabled(self.trying.proofs.running.is_none(), Button::new(format!("{label} now")));
            if button.on_hover_text(tip).clicked() {
                self.prove(playtest);
            }
        }
    }

    /// The buttons that set the bot going, from right to left.
    pub(super) fn proving_buttons(&mut self, ui: &mut Ui) {
        for (label, tip, playtest) in TASKS.into_iter().rev() {
            if ui.add_enabled(self.trying.proofs.running.is_none(), Button::new(label)).on_hover_text(tip).clicked() {
                self.prove(playtest);
            }
        }
    }

    /// A line with the bot's progress, or else with its answer.
    pub(super) fn proof_line(&mut self, ui: &mut Ui) {
        if let Some(running) = &self.trying.proofs.running {
            let (words, share) = running.progress();
            ui.horizontal(|ui| {
                if ui.button("Stop the bot").clicked() {
                    running.stop();
                }
                let bar = ui.add(ProgressBar::new(share).desired_width(60.0).desired_height(8.0).fill(style::MAGIC));
                bar.accessible_name("The bot's time").on_hover_text("How much of its time the bot has used");
                let words = if words.is_empty() { "setting out" } else { &words };
                ui.add(Label::new(RichText::new(format!("The bot: {words}")).color(style::MAGIC)).truncate());
            });
        } else if let Some(proof) = self.trying.proofs.proof.clone() {
            ui.horizontal(|ui| self.answer(ui, &proof));
        }
    }

    /// What can be done with `proof`, and what it says.
    fn answer(&mut self, ui: &mut Ui, proof: &Rc<Proof>) {
        if ui.button("Watch").on_hover_text("See what the bot did").clicked() {
            self.show_instead(proof.game_after(0), Origin::Watched(Viewing::new(proof.clone()).into()), None);
        }
        if let Some(stuck) = &proof.played.stuck {
            if ui.button("Go there").on_hover_text("Show the place where the bot got furthest").clicked() {
                self.show_spot(&stuck.screen, Some(Vec2::new(stuck.position[0], stuck.position[1])));
            }
            if ui.button("Play there").on_hover_text("Take over from the bot where it got furthest").clicked() {
                let followed = self.trying.proofs.current().map(|_| self.revisions());
                self.show_instead(proof.game_after(usize::MAX), Origin::TakenOver, followed);
            }
        }
        let proofs = &mut self.trying.proofs;
        if proofs.playtest.is_some() {
            ui.checkbox(&mut proofs.shows_playtest, "Show playtest");
        }
        let time = minutes(proof.played.ticks());
        let (words, color) = match (proof.played.won(), proofs.current().is_some()) {
            (true, true) => (format!("Proved: the bot wins in {time}."), style::GOOD),
            (true, false) => (format!("The bot won in {time}, but the world has changed since."), style::FAINT),
            (false, true) if proof.was_stopped => ("Not shown: the bot was stopped.".to_owned(), style::FAINT),
            (false, true) => ("Not shown: the bot found no win.".to_owned(), style::DOUBTFUL),
            (false, false) => ("The bot found no win, but the world has changed since.".to_owned(), style::FAINT),
        };
        let label = Label::new(RichText::new(words).color(color)).truncate().show_tooltip_when_elided(false);
        ui.add(label).on_hover_ui(|ui| _ = ui.label(format!("{}.", capitalised(&proof.played))));
    }

    /// Sets the bot on the world, and after it the players of a `playtest` if that is asked for.
    fn prove(&mut self, playtest: bool) {
        self.page = if playtest { Page::Map } else { self.page };
        let source = self.project.document.source();
        self.trying.proofs.running =
            Some(Proving::start(self.trying.proofs.bot.clone(), &self.game, self.project.path(), source, playtest));
    }

    /// Shows `game` in place of any that is playing, which first lets go of the speakers.
    fn show_instead(&mut self, game: Game, origin: Origin, followed: Option<[u64; 2]>) {
        drop(self.play.take());
        self.play = Some(Play::new(game, origin, followed));
    }
}
