//! The window as a whole: which file is open, and the questions that keep work from being lost.

mod files;

use super::actions::Action;
use super::browser::{Browser, Purpose};
use super::dialogs::{self, Answer, Dialog, Leaving};
use super::editor::Editor;
use super::pictures::Pictures;
use super::start::{Choice, Start};
use super::style;
use super::window::Pacing;
use crate::base::{Error, Result};
use crate::editor::model::Project;
use crate::formats::assets::files::Stamp;
use crate::game::Game;
use eframe::egui::{self, Ui, ViewportCommand};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How many seconds pass between looks at the files, and between drafts.
const PULSE: f64 = 1.0;

/// The editor's window.
pub struct App {
    game: Game,
    /// The folder where unsaved work is kept.
    drafts: Option<PathBuf>,
    /// The world, or the file that could not be opened and why.
    pub(super) open: Result<Editor, (PathBuf, Error)>,
    /// The start page, while it is shown in place of that.
    start: Option<Start>,
    dialog: Option<Dialog>,
    /// The file that was last put among the recent ones.
    noted: Option<PathBuf>,
    /// The file as it was at the last look.
    stamp: Stamp,
    /// When that was, by egui's clock.
    pulse: Option<f64>,
    title: String,
    quitting: bool,
    pacing: Pacing,
    /// Whether events wait for the next frame.
    behind: bool,
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        self.behind = self.pacing.pace(&mut input.events);
    }

    /// This runs even while the window is hidden, and so can be closed without being drawn.
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        self.guard_closing(ctx);
    }
}

/// A panic or a lost display ends here too, with the very last edit.
impl Drop for App {
    fn drop(&mut self) {
        if let Ok(editor) = &mut self.open {
            editor.project.keep_draft().ok();
        }
    }
}

impl App {
    /// Opens `path` with the types of `game`. Unsaved work is kept in the folder `drafts`.
    pub fn new(game: Game, path: &Path, drafts: Option<PathBuf>) -> App {
        let open = Err((path.to_owned(), Error::new("")));
        let mut app = App {
            game,
            drafts,
            open,
            start: None,
            noted: None,
            dialog: None,
            stamp: Stamp::default(),
            pulse: None,
            title: String::new(),
            pacing: Pacing::default(),
            behind: false,
            quitting: false,
        };
        app.open_or_explain(path);
        app
    }

    /// Shows the start page, which offers to make a game in the folder of the open world, or beside that of a game.
    pub fn show_start(&mut self) {
        let world = std::path::absolute(self.path()).unwrap_or_default();
        let above = world
            .ancestors()
            .skip(if world.is_file() { 2 } else { 1 })
            .find(|folder| folder.is_dir() && folder.parent().is_some());
        let folder = above.map(Path::to_owned).or_else(std::env::home_dir).unwrap_or_default();
        self.start = Some(Start::new(&folder, self.recent_file().as_deref()));
    }

    /// Why no world is open.
    pub fn failure(&self) -> Option<&Error> {
        self.open.as_ref().err().map(|(_, error)| error)
    }

    /// Shows one frame.
    pub(super) fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if self.pulse.is_none() {
            style::install(&ctx);
            ui.set_style(ctx.global_style());
        }
        self.guard_closing(&ctx);
        let keys_taken = self.open.as_ref().is_ok_and(|editor| editor.play_has_keys() || editor.forms.is_picking());
        let mut actions = if self.dialog.is_none() && ctx.memory(|memory| memory.top_modal_layer().is_none()) {
            Action::pressed(&ctx, keys_taken)
        } else {
            Vec::new()
        };
        if actions.iter().any(|action| matches!(action, Action::Save | Action::Play | Action::PlayFromStart)) {
            // What is being typed counts.
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        let path = self.path().to_owned();
        match &mut self.open {
            _ if self.start.is_some() => {
                actions.retain(|action| matches!(action, Action::Open | Action::Quit | Action::Help));
                match self.start.as_mut().and_then(|start| start.show(ui, &self.game, &path)) {
                    Some(Choice::Back) => self.start = None,
                    Some(Choice::Open(path)) => self.ask_to_leave(&ctx, Leaving::Open(path)),
                    Some(Choice::Do(action)) => actions.push(action),
                    None => {}
                }
            }
            Ok(editor) => {
                editor.show(ui);
                actions.append(&mut editor.asked);
            }
            Err((path, error)) => actions.extend(dialogs::failure(ui, path, error)),
        }
        for action in actions {
            self.act(&ctx, action);
            ctx.request_repaint();
        }
        if let Some(answer) = self.dialog.as_mut().and_then(|dialog| dialog.show(&ctx)) {
            let result = self.answer(&ctx, answer);
            self.tell(result);
            ctx.request_repaint();
        }
        if self.pulse.is_none_or(|last| ctx.time() - last >= PULSE) {
            self.pulse = Some(ctx.time());
            self.look_at_files(&ctx);
        }
        ctx.request_repaint_after(Duration::from_secs_f64(if self.behind { 0.0 } else { PULSE }));
        self.set_title(&ctx);
    }

    /// The file that is open, or would be.
    fn path(&self) -> &Path {
        self.open.as_ref().map_or_else(|(path, _)| path.as_path(), |editor| editor.project.path())
    }

    /// Where the list of recent worlds is kept.
    fn recent_file(&self) -> Option<PathBuf> {
        self.drafts.as_ref().map(|drafts| drafts.with_file_name("recent.json"))
    }

    /// Keeps the window open if closing it would lose work.
    fn guard_closing(&mut self, ctx: &egui::Context) {
        let unsaved = self.open.as_ref().is_ok_and(|editor| editor.project.is_unsaved());
        if unsaved && !self.quitting && ctx.input(|input| input.viewport().close_requested()) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.dialog = Some(Dialog::Unsaved(Leaving::Quit));
        }
    }

    /// Does a command.
    fn act(&mut self, ctx: &egui::Context, action: Action) {
        let browse = |purpose| Some(Dialog::Browse(Browser::new(purpose, self.path())));
        match (action, self.open.is_ok()) {
            (Action::New, _) => self.show_start(),
            (Action::Open, _) => self.dialog = browse(Purpose::Open),
            (Action::Import, _) => self.dialog = browse(Purpose::Import),
            (Action::SaveAs, true) => self.dialog = browse(Purpose::SaveAs),
            (Action::ChooseFolder, _) => {
                let inside = |start: &Start| Path::new(start.folder.trim()).join("a game");
                self.dialog =
                    self.start.as_ref().map(|start| Dialog::Browse(Browser::new(Purpose::Folder, &inside(start))));
            }
            (Action::Help, _) => self.dialog = Some(Dialog::Help),
            (Action::Quit, _) => self.ask_to_leave(ctx, Leaving::Quit),
            (Action::Save, _) => {
                let result = self.save(ctx, false, None);
                self.tell(result);
            }
            _ => self.open.iter_mut().for_each(|editor| editor.act(ctx, action)),
        }
    }

    /// Does what was chosen in the dialog.
    fn answer(&mut self, ctx: &egui::Context, answer: Answer) -> Result<()> {
        let dialog = self.dialog.take();
        match (answer, &mut self.open) {
            (Answer::Chose(Purpose::Open | Purpose::Import, path), _) => {
                self.ask_to_leave(ctx, Leaving::Open(path));
            }
            (Answer::Chose(Purpose::SaveAs, path), Ok(editor)) => {
                editor.project.save_as(&path)?;
                editor.read_again();
                editor.notice = Some((format!("Saved as {}", path.display()), style::GOOD));
            }
            (Answer::Chose(Purpose::Folder, path), _) => {
                self.start.iter_mut().for_each(|start| start.folder = path.display().to_string())
            }
            (Answer::Save { over_changes, then }, _) => self.save(ctx, over_changes, then)?,
            (Answer::Abandon(leaving), _) => self.leave(ctx, leaving),
            (Answer::SaveAs, _) => self.act(ctx, Action::SaveAs),
            (Answer::Reload, Ok(editor)) => editor.project.reload(&self.game)?,
            (Answer::Restore, Ok(editor)) => editor.project.restore_draft()?,
            (Answer::DiscardDraft, Ok(editor)) => {
                editor.project.refuse_draft()?;
                editor.pictures = Pictures::new();
                editor.read_again();
            }
            _ => {}
        }
        if let (Some(Dialog::Imported(_)), Ok(editor)) = (dialog, &self.open) {
            self.dialog = about_drafts(&editor.project);
        }
        Ok(())
    }

    /// Shows an error that must not be missed.
    fn tell(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.dialog = Some(Dialog::Failed(error));
        }
    }

    /// Names the file in the window's title, with a star while there is unsaved work.
    fn set_title(&mut self, ctx: &egui::Context) {
        let star = if self.open.as_ref().is_ok_and(|editor| editor.project.is_unsaved()) { "*" } else { "" };
        let title =
            format!("{star}{} - Adventure editor", self.path().file_name().unwrap_or_default().to_string_lossy());
        if title != self.title {
            self.title = title.clone();
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}

/// What there is to ask or tell of earlier unsaved work on a world that has just been opened.
fn about_drafts(project: &Project) -> Option<Dialog> {
    let unreadable = project.set_aside_unreadable_draft().err().map(Dialog::Failed);
    unreadable.or(project.has_found_draft().then_some(Dialog::Draft))
}
