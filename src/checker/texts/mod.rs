//! All the words that a game's player can read: for a translator's template, and to check translations and fonts by.

mod framework;
mod review;
pub(crate) mod source;
mod template;
#[cfg(test)]
mod tests;

pub(crate) use review::fault;
pub(super) use review::review;
pub(crate) use template::{entry, quoted, template};

use crate::base::{Value, capitalised, loose_name};
use crate::content::{NameKind, Names, Quest, Row, Saying, Workings, WorldPlan, built_in};
use crate::draw::tidy;
use crate::formats::assets::files;
use crate::formats::worlds::Reading;
use crate::game::{Game, UNTITLED};
use crate::kit::split_speaker;
use crate::sim::{Behavior, World};
use std::collections::{BTreeMap, BTreeSet};

/// The keys of a game's own types whose values are taken for words, even if they are only one.
const WORDY_KEYS: [&str; 9] = ["text", "name", "title", "label", "description", "message", "hint", "lines", "words"];

/// How it is known that a player reads some words. The surer comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    /// A type says that it shows them.
    Said,
    /// The game has them, and may show them in a font of its own, or not at all.
    #[default]
    Game,
    Framework,
}

/// One entry of a template.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Text {
    pub context: Option<&'static str>,
    pub words: String,
    pub plural: Option<String>,
    pub origin: Origin,
    /// Who says them first, if anybody is known to.
    pub speaker: String,
    /// What a translator should know.
    pub comments: Vec<String>,
    /// Each file and line that has them.
    pub places: Vec<(String, u32)>,
}

/// The entries, each once, in the order found.
#[derive(Default)]
pub(crate) struct Texts {
    pub all: Vec<Text>,
    index: BTreeMap<(Option<&'static str>, String), usize>,
}

impl Text {
    /// The game's `words`, of which `comment` says what they are.
    fn new(words: &str, comment: impl Into<String>) -> Text {
        let comments = Vec::from_iter(Some(comment.into()).filter(|comment| !comment.is_empty()));
        Text { words: tidy(words), comments, ..Text::default() }
    }
}

impl Texts {
    /// Those of `game` in the world of `reading`, and the framework's. `with_source` adds those in its Rust files.
    pub fn of(game: &Game, reading: &Reading, with_source: bool) -> Texts {
        let mut previewed = game.clone();
        reading.plan.iter().for_each(|plan| previewed.preview_world(plan));
        Texts::of_previewed(game, previewed.world(), reading, with_source)
    }

    /// The same, where `world` has the catalog of `reading` already.
    fn of_previewed(game: &Game, world: &World, reading: &Reading, with_source: bool) -> Texts {
        let world_file = Some(&reading.path)
            .filter(|_| reading.plan.is_some())
            .map(|path| files::locate(path).unwrap_or_else(|| path.clone()));
        let package = source::package(world_file.as_deref());
        let file = source::reference(world_file.as_deref(), package.as_deref());
        let mut gatherer = Gatherer { world, reading, file, texts: Texts::default(), items: Vec::new() };
        gatherer.add_game(game);
        reading.plan.iter().for_each(|plan| gatherer.add_things(plan));
        gatherer.add_quests();
        gatherer.add_items();
        let mut texts = gatherer.texts;
        package
            .iter()
            .filter(|_| with_source)
            .flat_map(|folder| source::texts(folder))
            .for_each(|text| texts.add(text));
        framework::texts().for_each(|text| texts.add(text));
        texts
    }

    /// Adds `text`, unless it has no letters.
    fn add(&mut self, text: Text) {
        if !text.words.contains(char::is_alphabetic) {
            return;
        }
        let index = *self.index.entry((text.context, text.words.clone())).or_insert(self.all.len());
        let Some(known) = self.all.get_mut(index) else { return self.all.push(text) };
        (known.origin, known.plural) = (known.origin.min(text.origin), known.plural.take().or(text.plural));
        // A few say enough of words that are everywhere.
        known.comments.extend(Vec::from_iter(text.comments.into_iter().filter(|it| !known.comments.contains(it))));
        known.comments.truncate(4);
        known.places.extend(Vec::from_iter(text.places.into_iter().filter(|it| !known.places.contains(it))));
        known.places.truncate(16);
    }
}

/// A row of types or a placed thing: what a comment calls it, its line, its type, its keys, and it if it can be made.
type Thing<'a> = (String, Option<u32>, &'a str, &'a [(String, Value)], Option<Behavior>);

/// Goes through a world for its words.
struct Gatherer<'a> {
    world: &'a World,
    reading: &'a Reading,
    /// What a reference calls the world's file.
    file: String,
    texts: Texts,
    /// The items that something names, each with its line.
    items: Vec<(String, Option<u32>)>,
}

impl Gatherer<'_> {
    /// Adds `text`, which is at `line` of the world's file.
    fn add(&mut self, text: Text, line: Option<u32>) {
        self.texts.add(Text { places: Vec::from_iter(line.map(|line| (self.file.clone(), line))), ..text });
    }

    /// The line of what the world's file has at `path`.
    fn line(&self, path: &[&str]) -> Option<u32> {
        let document = self.reading.document.as_ref()?;
        Some(document.place(document.root().find(path)?.key_at).0)
    }

    /// Adds the words of `[game]`, and the labels of the game's own buttons.
    fn add_game(&mut self, game: &Game) {
        let info = self.world.game_info().cloned().unwrap_or_default();
        let title = if info.title.is_empty() && game.title() != UNTITLED { game.title() } else { &info.title };
        let credits = info.credits.iter().map(|line| ("credits", &**line, "A line of the credits."));
        let fields = [
            ("title", title, "The game's title."),
            ("subtitle", &info.subtitle, "The line under the game's title."),
            ("ending", &info.ending, "What is said when the game is won."),
        ];
        for (key, words, comment) in fields.into_iter().chain(credits) {
            self.add(Text::new(words, comment), self.line(&["game", key]));
        }
        game.own_buttons()
            .for_each(|(_, label, _)| self.add(Text::new(label, "What a button does. Keep it short."), None));
        let held = self.world.catalog.start_items().into_iter().flatten();
        self.items.extend(held.map(|(item, _)| (item.clone(), None)));
    }

    /// Adds the words of the rows of types, of the screens of `plan`, and of what is placed on those.
    fn add_things(&mut self, plan: &WorldPlan) {
        let world = self.world;
        let mut things: Vec<Thing> = Vec::new();
        for (row, made) in world.catalog.type_rows() {
            things.push((
                format!("[types.{}]", row.name),
                self.line(&["types", &row.name]),
                &row.like,
                &row.fields,
                made.clone(),
            ));
        }
        for (number, screen) in plan.screens.iter().enumerate() {
            for (index, object) in screen.objects.iter().enumerate() {
                let made = world.can_make(&object.class).then(|| world.make_placed(object, true).ok()).flatten();
                let place = self.reading.object_places.get(number).and_then(|places| places.get(index));
                let what = format!("A {} on the screen {:?}", object.class, screen.name);
                things.push((what, place.map(|place| place.0), &object.class, &object.properties, made));
            }
        }
        let name_of = |made: &Behavior| match made.role().workings {
            Workings::Person { name, .. } => Some(name),
            _ => None,
        };
        let people =
            BTreeSet::from_iter(things.iter().filter_map(|it| Some(name_of(it.4.as_ref()?)?.to_ascii_lowercase())));
        for (what, line, class, fields, made) in &things {
            let names = made.as_ref().map_or_else(Names::unknown, Behavior::names);
            let has_said = !names.sayings.is_empty();
            let names = names.and(super::cues::names(world, class, fields));
            let who = made.as_ref().and_then(name_of).unwrap_or_default();
            names.sayings.iter().for_each(|saying| self.add_saying(saying, &who, what, *line, &people));
            let is_tool = |kind, name: &str| {
                kind == NameKind::Tag
                    && world.catalog.items.attacks().iter().all(|it| it.tag != world.catalog.items.tag(name))
                    && world.catalog.all_grants().all(|it| it.tuning.tag != name)
            };
            let items = names.mentions.iter().filter(|it| {
                it.kind == NameKind::Item || it.kind == NameKind::Drop || !it.provides && is_tool(it.kind, &it.name)
            });
            for it in items.filter(|it| !it.name.is_empty()) {
                let is_item = |name: &String| it.kind != NameKind::Drop || world.catalog.type_row(name).is_none();
                let all = match it.kind {
                    NameKind::Drop => crate::content::Loot::chances(world, &it.name, 1),
                    _ => vec![(it.name.clone(), 1, true)],
                };
                self.items.extend(all.into_iter().map(|drop| drop.0).filter(is_item).map(|name| (name, *line)));
            }
            let is_own = world.catalog.registry.is_own_name(world.catalog.base_name(class));
            if is_own && !has_said || made.is_none() && !self.reading.imported {
                let is_free = |key: &str| names.mentions.iter().all(|it| loose_name(&it.key) != loose_name(key));
                fields
                    .iter()
                    .filter(|(key, _)| is_free(key))
                    .for_each(|(key, value)| self.guess(key, value, what, *line));
            }
        }
        for screen in &plan.screens {
            let text =
                Text::new(&capitalised(screen.name.replace('_', " ")), "A place, as the list of saved games has it.");
            self.add(text, self.line(&["screens", &screen.name]));
        }
    }

    /// Adds what the log says of each quest.
    fn add_quests(&mut self) {
        for (name, quest) in self.world.catalog.rows::<Quest>() {
            for saying in quest.names().sayings {
                let line = self.line(&["quests", name, &saying.key]);
                self.add_saying(&saying, "", &format!("[quests.{name}]"), line, &BTreeSet::new());
            }
        }
    }

    /// Adds what a thing says. `who` is its name if it is one of the `people`, and `what` tells a translator of it.
    fn add_saying(&mut self, saying: &Saying, who: &str, what: &str, line: Option<u32>, people: &BTreeSet<String>) {
        let (speaker, words) = match saying.is_line {
            true => split_speaker(&saying.words, &|name| people.contains(&name.to_ascii_lowercase())),
            false => (who, &*saying.words),
        };
        let said = |words: &str, comment: String| Text { origin: Origin::Said, ..Text::new(words, comment) };
        self.add(said(speaker, "The name of somebody who speaks.".to_owned()), line);
        if words != speaker {
            let by = if speaker.is_empty() { String::new() } else { format!(", said by {speaker}") };
            let text = said(words, format!("{what}: its {}{by}.", saying.key));
            self.add(Text { speaker: speaker.to_owned(), ..text }, line);
        }
    }

    /// Adds what reads like words in the `value` of `key`, for a type that has not said which of its fields are words.
    fn guess(&mut self, key: &str, value: &Value, what: &str, line: Option<u32>) {
        match value {
            Value::Text(words) => {
                let words = words.trim();
                let begins_as_words = words.chars().find(|it| it.is_alphabetic()).is_some_and(|it| !it.is_lowercase());
                let is_wordy = WORDY_KEYS.contains(&&*loose_name(key));
                let is_phrase =
                    words.contains(char::is_whitespace) || !words.is_ascii() || words.ends_with(['!', '?', '.']);
                if is_wordy && (is_phrase || begins_as_words) || is_phrase && begins_as_words {
                    self.add(Text::new(words, format!("{what}: its {key}.")), line);
                }
            }
            Value::List(all) => all.iter().for_each(|value| self.guess(key, value, what, line)),
            Value::Table(fields) => fields.iter().for_each(|(key, value)| self.guess(key, value, what, line)),
            _ => {}
        }
    }

    /// Adds how each item reads: alone, in a sentence, and in the inventory.
    fn add_items(&mut self) {
        let (items, mut seen) = (self.world.catalog.items.clone(), BTreeSet::new());
        let rows = Vec::from_iter(items.rows().map(|(name, _)| (name.to_owned(), self.line(&["items", name]))));
        for (name, line) in
            rows.into_iter().chain(std::mem::take(&mut self.items)).filter(|it| seen.insert(it.0.clone()))
        {
            let is_built_in = !self.world.catalog.defines_item(&name) && built_in::items().get(&name).is_some();
            let (origin, row) = (if is_built_in { Origin::Framework } else { Origin::Game }, items.get(&name));
            let (singular, plural) = (items.singular(&name), items.plural(&name));
            let counted =
                Text::new(&items.describe(&name, 1), "An amount of an item, in a sentence such as \"You got {item}!\"");
            let texts = [
                Some(Text::new(&singular, "The name of an item. The inventory gives it a capital.")),
                Some(Text { plural: Some(format!("{{count}} {plural}")), ..counted }),
                row.filter(|row| row.max > 0)
                    .map(|_| Text::new(&plural, "Several of an item, in \"No room for more {items}\"")),
                row.map(|row| Text::new(&row.description, format!("What the inventory says of the {singular}."))),
            ];
            texts.into_iter().flatten().for_each(|text| self.add(Text { origin, ..text }, line));
        }
    }
}
