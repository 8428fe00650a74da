//! A small game that shows one table of the catalog at work, and plays itself.

use super::{Owner, Subject, WorldText};
use crate::base::Result;
use crate::content::{NameKind, Quest};
use crate::formats::toml::{Node, spell};
use crate::game::Game;
use crate::kit::{Dialogue, InventoryMenu, Page, TitleMenu};
use crate::sim::{Id, Input, Kind, Outcome};
use crate::testing::Script;
use std::path::Path;

/// The room, where `?` is the ground that is shown. It fills the view at twice the size.
const ROOM: [&str; 7] =
    ["############", "#....??....#", "#....??....#", "#.@..??....#", "#....??....#", "#....??....#", "############"];
/// The character for that ground, which no world has.
const GROUND: &str = "\u{10fffd}";
/// The keys of a world that its sample does without.
const LEFT_OUT: [&str; 8] = ["screens", "start", "tiles", "rules", "music", "import", "arena", "renamed"];

/// One way of showing a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// The hero stands, and then strikes.
    Watch,
    /// The hero walks up to it, uses it and strikes it.
    Use,
    /// The hero picks it up and uses it on a monster.
    PickUp,
    Inventory,
    Walk,
    Title,
    Ending,
    Dialogue,
    Menu,
    Log,
}

impl Act {
    /// The ways of showing `subject`, the best first. `game` has the file's rows.
    pub fn all(game: &Game, subject: &Subject) -> &'static [Act] {
        match &subject.owner {
            Owner::Type(name) if game.world().make(name, &[]).is_ok_and(|it| it.kind() == Kind::Monster) => {
                &[Act::Watch]
            }
            Owner::Type(_) | Owner::Loot => &[Act::Use],
            Owner::Item => &[Act::PickUp, Act::Inventory],
            Owner::Game => &[Act::Title, Act::Ending],
            Owner::Theme => &[Act::Dialogue, Act::Menu, Act::Inventory],
            Owner::Quest => &[Act::Log],
            _ => &[Act::Walk],
        }
    }

    /// What its tab says.
    pub fn label(self) -> &'static str {
        match self {
            Act::Watch | Act::Use | Act::PickUp | Act::Walk => "In play",
            Act::Inventory => "Inventory",
            Act::Title => "Title screen",
            Act::Ending => "End screen",
            Act::Dialogue => "Dialogue",
            Act::Menu => "Menu",
            Act::Log => "Quest log",
        }
    }

    /// What the hero does, as an input script.
    fn script(self) -> String {
        let strikes = |count: usize| "1 attack\n29\n".repeat(count);
        match self {
            Act::Watch => format!("240\n1 right\n{}60", strikes(8)),
            Act::Use => format!("40\n70 right\n{}{}20 right\n90", "1 interact\n90\n".repeat(2), strikes(2)),
            Act::PickUp => format!("60\n45 right\n30\n{}", "1 item\n29\n1 attack\n29\n".repeat(4)),
            Act::Walk => format!("30\n70 right\n20\n{}15 up\n60 left\n25 down\n30\n{}30", strikes(1), strikes(1)),
            Act::Menu => "5\n1 pause\n900".to_owned(),
            _ => "900".to_owned(),
        }
    }
}

/// The game as it begins and as it is now.
pub struct Sample {
    start: Game,
    pub game: Game,
    script: Script,
    /// How many ticks of the script have been played.
    pub ticks: u64,
}

impl Sample {
    /// The world of the sample: all of `source` but its screens, and one room.
    pub fn text(source: &WorldText, subject: &Subject, act: Act) -> String {
        let name = spell::text(subject.path.last().map_or("", String::as_str));
        let line = |it: &Node| format!("{} = {}\n", spell::key(&it.key), spell::value(&it.value()));
        // The news of a quest would hide what is being shown.
        let is_kept = |it: &&Node| !LEFT_OUT.contains(&&*it.key) && (it.key != "quests" || act == Act::Log);
        let top = String::from_iter(source.root().children.iter().filter(is_kept).map(line));
        let (mut tiles, mut symbol) = (String::from_iter(source.root().list(&["tiles"]).iter().map(line)), ".");
        let dummy = "{ type = \"creature\", at = [8, 3], movement = \"still\", health = 30 }";
        let keys = match &subject.owner {
            Owner::Type(_) => format!("entities = [{{ type = {name}, at = [8, 3] }}]"),
            Owner::Item if act == Act::PickUp => format!("entities = [{{ type = {name}, at = [4, 3] }}, {dummy}]"),
            Owner::Loot => format!("entities = [{{ type = \"pot\", at = [8, 3], item = {name} }}]"),
            Owner::Effect => format!("entities = [{dummy}]"),
            Owner::Weather => format!("weather = {name}"),
            Owner::Ground => {
                tiles += &format!("{} = {{ ground = {name} }}\n", spell::key(GROUND));
                symbol = GROUND;
                String::new()
            }
            _ => String::new(),
        };
        let start = source.start_screen().unwrap_or("room");
        let (theme, map) = (spell::text(source.theme(start)), spell::text(&ROOM.join("\n").replace('?', symbol)));
        let room = format!("[screens.{}]\ntheme = {theme}\nmap = {map}\n{keys}\n", spell::key(start));
        format!("{top}rules = {{ spawning = false }}\n[tiles]\n{tiles}{room}")
    }

    /// `game` in the world of `text`, which stands for the file at `path`.
    pub fn new(game: &Game, path: &Path, text: &str, subject: &Subject, act: Act) -> Result<Sample> {
        let mut game = game.clone();
        // A key that is at fault, or names a screen that is not here, is left out.
        let mut reading = game.read_world(path, Some(text));
        let plan = reading.plan.take().map_or_else(|| reading.into_plan().map(|(plan, _)| plan), Ok)?;
        game.start_world(plan, true)?;
        game.fit_view();
        game.close_title_screen();
        set_up(&mut game, subject, act);
        Ok(Sample { start: game.clone(), game, script: Script::parse(&act.script())?, ticks: 0 })
    }

    /// Plays one tick, and begins again after the last.
    pub fn tick(&mut self) {
        self.game.tick(&self.script.input(self.ticks));
        self.ticks += 1;
        if self.ticks >= self.script.ticks() {
            (self.game, self.ticks) = (self.start.clone(), 0);
        }
    }
}

/// Opens or gives what `act` shows of `subject`.
fn set_up(game: &mut Game, subject: &Subject, act: Act) {
    let (name, info) =
        (subject.path.last().map_or("", String::as_str), game.cx.game_info().cloned().unwrap_or_default());
    let (title, cx) = (game.window_title().to_owned(), game.context());
    cx.zoom_camera(2.0, 0);
    match (act, &subject.owner) {
        (Act::Title, _) => {
            cx.open_menu(TitleMenu::new(&title).with_subtitle(&info.subtitle).with_picture(&info.title_picture))
        }
        (Act::Ending, _) => cx.finish(Outcome::Won),
        (Act::Dialogue, _) => {
            Dialogue::new("Will you take this [item=key] key?")
                .with_speaker("Ann")
                .with_choices(&["Yes", "No"])
                .open(cx);
        }
        (Act::Log, _) => {
            let first = cx.catalog.row::<Quest>(name).and_then(|quest| Some(quest.stages.first()?.when.names("when")));
            for needed in first.unwrap_or_default().mentions {
                if needed.kind == NameKind::Flag { cx.set_flag(&needed.name, true) } else { cx.give(&needed.name, 99) }
            }
            game.tick(&Input::new());
            game.context().open_menu(InventoryMenu::at(Page::Quests));
        }
        (Act::Inventory, owner) => {
            if *owner == Owner::Item {
                cx.items().into_iter().for_each(|(item, count)| _ = cx.take(&item, count));
                cx.give(name, 1);
            }
            cx.open_menu(InventoryMenu::new());
        }
        (_, Owner::Effect) => {
            cx.monsters().iter().map(|body| body.id()).chain([Id::PLAYER]).for_each(|id| cx.inflict(id, name))
        }
        _ => {}
    }
}
