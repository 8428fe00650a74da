//! Making the game for the desktop or the web.

mod card;
mod job;

use super::editor::Editor;
use super::style::{self, Icon};
use crate::base::{Error, Result};
use crate::export::{Made, Order, Player, Server, Target};
use eframe::egui::{self, Role, Ui, WidgetInfo};
use job::{Job, Status};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Each button, from right to left: what it makes, its icon, its label, its whole name and its tip.
const BUTTONS: [(Target, Icon, &str, &str, &str); 2] = [
    (
        Target::Web,
        [0x07c, 0x0aa, 0x129, 0x1ff, 0x129, 0x1ff, 0x129, 0x0aa, 0x07c],
        "Web",
        "Export for the web",
        "a page for itch.io or any site",
    ),
    (
        Target::Desktop,
        [0x1ff, 0x101, 0x101, 0x101, 0x101, 0x1ff, 0x010, 0x010, 0x07c],
        "Desktop",
        "Export for the desktop",
        "one program to give away",
    ),
];

/// The room that the buttons need with their labels, and with the word before them too.
const ROOM_FOR_LABELS: f32 = 175.0;
const ROOM_FOR_HEADING: f32 = 235.0;

/// The program that opens an address or a folder as the user likes it.
const OPENER: &str = if cfg!(windows) {
    "explorer"
} else if cfg!(target_os = "macos") {
    "open"
} else {
    "xdg-open"
};

/// What it keeps between frames.
#[derive(Default)]
pub struct Export {
    /// The program that plays what is exported. It is the running one, unless a test names another.
    pub player: Player,
    /// What a test has in place of [`OPENER`].
    pub opener: Option<PathBuf>,
    latest: Option<Latest>,
    /// The site that is being served, which lasts while the world is open.
    served: Option<(PathBuf, Server)>,
}

/// The export that is shown.
struct Latest {
    target: Target,
    /// Whether it has changes that are not in the world's file.
    is_unsaved: bool,
    stage: Stage,
    status: Status,
    /// What came of trying it.
    tried: Option<Result<String>>,
}

/// How far it has come.
enum Stage {
    Running(Job),
    Ended(Result<Made>),
}

impl Export {
    /// Whether one is under way.
    pub fn is_running(&self) -> bool {
        matches!(self.latest, Some(Latest { stage: Stage::Running(_), .. }))
    }

    /// Runs the game that was `made`, or serves it and opens the browser. Says what has happened.
    fn try_out(&mut self, made: &Made) -> Result<String> {
        let Some(site) = &made.site else {
            let game = std::path::absolute(&made.file)?;
            return launch(&mut Command::new(game)).map(|()| "It opens in a window of its own.".to_owned());
        };
        let (_, server) = match self.served.take().filter(|(served, _)| served == site) {
            Some(served) => self.served.insert(served),
            None => self.served.insert((site.clone(), Server::start(site)?)),
        };
        let url = server.url();
        let news = format!("It is at {url} on this computer, while this world is open.");
        Ok(if self.open(url.as_ref()).is_ok() { news } else { format!("{news} Type that into your browser.") })
    }

    /// Shows the folder of the game that was `made`.
    fn show_folder(&self, made: &Made) -> Result<()> {
        self.open(std::path::absolute(&made.file)?.parent().unwrap_or(Path::new(".")).as_os_str())
    }

    /// Opens an address or a folder.
    fn open(&self, place: &OsStr) -> Result<()> {
        launch(Command::new(self.opener.as_deref().unwrap_or(Path::new(OPENER))).arg(place))
    }
}

/// Starts `command`, and leaves it to run.
fn launch(command: &mut Command) -> Result<()> {
    let started = command.stdin(Stdio::null()).spawn();
    let mut child = started
        .map_err(|error| Error::new(format!("this cannot be started: {error}")).in_file(command.get_program()))?;
    std::thread::spawn(move || child.wait());
    Ok(())
}

impl Editor {
    /// Its buttons on the tool bar, from right to left. In a narrow window they are icons alone.
    pub fn export_bar(&mut self, ui: &mut Ui) {
        let room = ui.available_width();
        for (target, icon, label, name, tip) in BUTTONS {
            let (label, is_free) = (if room >= ROOM_FOR_LABELS { label } else { "" }, !self.export.is_running());
            let button = ui.add_enabled_ui(is_free, |ui| style::icon_button(ui, icon, label, false, None)).inner;
            button.widget_info(|| WidgetInfo::labeled(Role::Button, is_free, name));
            if button.on_hover_text(format!("{name}: {tip}, of the world as it stands")).clicked() {
                self.begin_export(target);
            }
        }
        if room >= ROOM_FOR_HEADING {
            ui.weak("Export");
        }
    }

    /// Begins to export the world as it stands, saved or not.
    fn begin_export(&mut self, target: Target) {
        self.tools.release(&mut self.project.document);
        let text = Some(self.project.document.source().text().to_owned());
        let order = Order {
            world: self.project.path().to_owned(),
            text,
            target,
            out: None,
            player: self.export.player.clone(),
        };
        let stage = Job::start(self.game.clone(), order).map_or_else(|error| Stage::Ended(Err(error)), Stage::Running);
        let is_unsaved = self.project.is_unsaved();
        self.export.latest = Some(Latest { target, is_unsaved, stage, status: Status::default(), tried: None });
    }

    /// Follows an export, and shows its progress.
    pub fn export_frame(&mut self, ctx: &egui::Context) {
        let is_hidden = self.play_fills_window();
        let Some(mut latest) = self.export.latest.take() else { return };
        if let Stage::Running(job) = &mut latest.stage {
            let result = job.take_result();
            latest.status = job.status();
            result.into_iter().for_each(|result| latest.stage = Stage::Ended(result));
            ctx.request_repaint_after_secs(0.05);
        }
        match (if is_hidden { None } else { card::show(ctx, &latest) }, &latest.stage) {
            (Some(card::Choice::Close), _) => return,
            (Some(card::Choice::Try), Stage::Ended(Ok(made))) => latest.tried = Some(self.export.try_out(made)),
            (Some(card::Choice::ShowFolder), Stage::Ended(Ok(made))) => {
                latest.tried = self.export.show_folder(made).err().map(Err);
            }
            _ => {}
        }
        self.export.latest = Some(latest);
    }
}
