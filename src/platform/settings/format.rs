//! Settings as TOML.

use super::{Channel, Settings};
use crate::base::{Error, Result, did_you_mean, loose_name};
use crate::formats::toml_hints;
use crate::platform::input::{Action, Control, Device};
use std::ops::Range;
use toml_edit::{Array, Document, DocumentMut, Item, Table, TableLike, Value};

/// The version that is written, and the newest that is read.
const FORMAT: i64 = 1;

/// The tables of controls.
const DEVICES: [(Device, &str); 2] = [(Device::Keys, "keys"), (Device::Pad, "pad")];

/// What a new file starts as.
const TEMPLATE: &str = "\
# The settings screen (F1) writes this file. You can edit it too, while the game is closed.
# Volumes go from 0 to 100. [keys] and [pad] list what you have changed: attack = [\"Z\", \"MouseLeft\"]
format = 1
";

/// The settings that `text` holds. What it leaves out is as in `defaults`.
pub(super) fn read(text: &str, defaults: &Settings) -> Result<Settings> {
    let reader = Reader { text };
    let document = Document::parse(text)
        .map_err(|error| reader.error(error.span(), error.message().to_owned() + toml_hints::hint(text, &error)))?;
    reader.check_format(document.as_table())?;
    let mut settings = defaults.clone();
    let names = ["format", "full_screen", "volume", "keys", "pad"];
    for (name, item) in reader.entries(document.as_item(), "the file", &names.map(|name| (name, name)))? {
        match name {
            "full_screen" => {
                let wrong = || reader.error(item.span(), "full_screen must be true or false");
                settings.full_screen = item.as_bool().ok_or_else(wrong)?;
            }
            "volume" => reader.volumes(item, &mut settings)?,
            "keys" => reader.controls(item, name, Device::Keys, &mut settings)?,
            "pad" => reader.controls(item, name, Device::Pad, &mut settings)?,
            _ => {}
        }
    }
    Ok(settings)
}

/// Reads the parts of a file, and says where they are wrong.
struct Reader<'a> {
    text: &'a str,
}

impl Reader<'_> {
    /// An error at `span`, if that is known.
    fn error(&self, span: Option<Range<usize>>, message: impl Into<String>) -> Error {
        let error = Error::new(message);
        match span {
            Some(span) => error.at_offset(self.text, span.start),
            None => error,
        }
    }

    /// Refuses a newer file for being newer, before any of its keys can be found unknown.
    fn check_format(&self, table: &Table) -> Result<()> {
        let Some(item) = table.get(&spelling(table, "format")) else {
            return if table.is_empty() { Ok(()) } else { Err(Error::new("the line `format = 1` is missing")) };
        };
        match item.as_integer() {
            Some(FORMAT) => Ok(()),
            Some(newer) if newer > FORMAT => {
                Err(self.error(item.span(), format!("format {newer} is from a newer version of this game")))
            }
            _ => Err(self.error(item.span(), format!("format must be the number {FORMAT}, with no quotes"))),
        }
    }

    /// The entries of the table `item`, each with the meaning that `known` gives its key.
    fn entries<'i, T: Copy + PartialEq>(
        &self,
        item: &'i Item,
        title: &str,
        known: &[(T, impl AsRef<str>)],
    ) -> Result<Vec<(T, &'i Item)>> {
        let not_a_table = || self.error(item.span(), format!("{title} must be a table, under the line [{title}]"));
        let table = item.as_table_like().ok_or_else(not_a_table)?;
        let mut entries: Vec<(T, &Item)> = Vec::new();
        for (key, value) in table.iter() {
            let span = table.key(key).and_then(|key| key.span());
            let Some((meaning, _)) = known.iter().find(|(_, name)| loose_name(name.as_ref()) == loose_name(key)) else {
                let hint = did_you_mean(key, known.iter().map(|(_, name)| name));
                return Err(self.error(span, format!("no setting in {title} is called {key:?}{hint}")));
            };
            if entries.iter().any(|(earlier, _)| earlier == meaning) {
                return Err(self.error(span, format!("{key:?} is set twice")));
            }
            entries.push((*meaning, value));
        }
        Ok(entries)
    }

    /// Reads `[volume]`.
    fn volumes(&self, table: &Item, settings: &mut Settings) -> Result<()> {
        for (channel, item) in self.entries(table, "volume", &Channel::NAMED)? {
            let percent = item.as_integer().filter(|percent| (0..=100).contains(percent));
            let wrong = || self.error(item.span(), "a volume must be a whole number from 0 to 100");
            settings.volumes.set(channel, percent.ok_or_else(wrong)? as u8);
        }
        Ok(())
    }

    /// Reads `[keys]` or `[pad]`.
    fn controls(&self, table: &Item, title: &str, device: Device, settings: &mut Settings) -> Result<()> {
        let actions: Vec<(Action, String)> = Action::all().map(|action| (action, action.name())).collect();
        let mut taken: Vec<(Control, Action)> = Vec::new();
        for (action, item) in self.entries(table, title, &actions)? {
            let values: Vec<&Value> = match item.as_value() {
                Some(Value::Array(values)) => values.iter().collect(),
                Some(one) => vec![one],
                None => return Err(self.error(item.span(), "expected a list of names, such as [\"Z\"]")),
            };
            let mut controls = Vec::new();
            for value in values {
                let control = self.control(value, device)?;
                if let Some((_, other)) = taken.iter().find(|(used, other)| *used == control && *other != action) {
                    let message = format!("{} cannot be both {} and {}", control.name(), other.name(), action.name());
                    return Err(self.error(value.span(), message));
                }
                taken.push((control, action));
                controls.push(control);
            }
            settings.bindings.set(action, device, &controls);
        }
        Ok(())
    }

    /// Reads the name of a key or a button.
    fn control(&self, value: &Value, device: Device) -> Result<Control> {
        let error = |message: &str| self.error(value.span(), message);
        let name = value.as_str().ok_or_else(|| error("expected a name in quotes, such as \"Z\""))?;
        Control::named(device, name).and_then(Control::bindable).map_err(|refusal| error(refusal.message()))
    }
}

/// `settings` as text. `old` is a file that [`read`] accepts, whose comments and layout are kept.
///
/// Controls that are as in `defaults` are left out, so that a game can still change its own.
pub(super) fn write(settings: &Settings, defaults: &Settings, old: &str) -> String {
    let start = if old.trim().is_empty() { TEMPLATE } else { old };
    let mut document: DocumentMut = start.parse().unwrap_or_default();
    let root = document.as_table_mut();
    set(root, "format", FORMAT.into());
    set(root, "full_screen", settings.full_screen.into());
    edit_table(root, "volume", |table| {
        for (channel, name) in Channel::NAMED {
            set(table, name, i64::from(settings.volumes.get(channel)).into());
        }
    });
    for (device, title) in DEVICES {
        edit_table(root, title, |table| {
            for action in settings.bindings.rows().iter().map(|row| row.action) {
                let controls = settings.bindings.controls(action, device);
                if controls == defaults.bindings.controls(action, device) {
                    table.remove(&spelling(table, &action.name()));
                } else {
                    set(table, &action.name(), controls.iter().map(|control| control.name()).collect::<Array>().into());
                }
            }
        });
    }
    document.to_string()
}

/// The key `name` as `table` spells it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    table.iter().map(|(key, _)| key).find(|key| loose_name(key) == loose_name(name)).unwrap_or(name).to_owned()
}

/// Runs `edit` on the table `name`, which is added if it is missing.
fn edit_table(root: &mut Table, name: &str, edit: impl FnOnce(&mut dyn TableLike)) {
    if let Some(table) = root.entry(&spelling(root, name)).or_insert(toml_edit::table()).as_table_like_mut() {
        edit(table);
    }
}

/// Sets `name` to `value`, and keeps the comments round it.
fn set(table: &mut dyn TableLike, name: &str, mut value: Value) {
    let key = spelling(table, name);
    if let Some(old) = table.get_mut(&key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        table.insert(&key, Item::Value(value));
    }
}
