//! Settings as TOML.

use super::dials::INSTANT;
use super::{Channel, Dial, Settings};
use crate::base::{CompactSort, Error, Result, Value};
use crate::formats::toml::{Document, Node, spell};
use crate::platform::input::{Action, Control, Device};

/// The version that is written, and the newest that is read.
const FORMAT: u32 = 1;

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
    let file = Document::parse(text)?;
    // A newer file is refused for being newer, before any of its keys can be found unknown.
    match file.format()? {
        Some((newer, at)) if newer > FORMAT => {
            return Err(file.error(at, format!("format {newer} is from a newer version of this game")));
        }
        None if !file.root().children.is_empty() => return Err(Error::new("the line `format = 1` is missing")),
        _ => {}
    }
    let mut settings = defaults.clone();
    let names = ["format", "language", "full_screen", "volume", "accessibility", "keys", "pad"];
    for (name, node) in entries(&file, file.root(), "the file", &names.map(|name| (name, name)))? {
        match name {
            "language" => {
                let wrong = || file.error(node.span.start, "language must be a tag in quotes, such as \"pt-BR\"");
                node.as_text().ok_or_else(wrong)?.trim().clone_into(&mut settings.language);
            }
            "full_screen" => {
                let wrong = || file.error(node.span.start, "full_screen must be true or false");
                settings.full_screen = node.value().as_bool().ok_or_else(wrong)?;
            }
            "volume" => {
                for (channel, node) in entries(&file, node, name, &Channel::NAMED)? {
                    settings.volumes.set(channel, file.whole(node, "a volume", 0..=100)? as u8);
                }
            }
            "accessibility" => {
                for (dial, node) in entries(&file, node, name, &Dial::NAMED)? {
                    settings.dials.set(dial, read_dial(&file, node, dial)?);
                }
            }
            "keys" => read_controls(&file, node, name, Device::Keys, &mut settings)?,
            "pad" => read_controls(&file, node, name, Device::Pad, &mut settings)?,
            _ => {}
        }
    }
    Ok(settings)
}

/// The entries of `table` in the file's order, each with the meaning that `known` gives its key.
fn entries<'n, T: Copy>(
    file: &Document,
    table: &'n Node,
    title: &str,
    known: &[(T, impl AsRef<str>)],
) -> Result<Vec<(T, &'n Node)>> {
    if table.fields().is_none() {
        return Err(file.error(table.span.start, format!("{title} must be a table, under the line [{title}]")));
    }
    let names: Vec<&str> = known.iter().map(|(_, name)| name.as_ref()).collect();
    let found = file.known_fields(table, &names, &format!("no setting in {title} is called"))?;
    let mut entries: Vec<_> =
        known.iter().zip(found).filter_map(|((meaning, _), node)| Some((*meaning, node?))).collect();
    entries.compact_sort_by_key(|(_, node)| node.key_at);
    Ok(entries)
}

/// Reads a percentage of `[accessibility]`.
fn read_dial(file: &Document, node: &Node, dial: Dial) -> Result<u32> {
    match node.as_text().filter(|_| dial == Dial::TextSpeed) {
        Some(text) if text.trim().eq_ignore_ascii_case("instant") => Ok(INSTANT),
        Some(_) => Err(file.error(node.span.start, "text_speed must be \"instant\", or a number without quotes")),
        None => file.whole(node, Dial::NAMED[dial as usize].1, dial.range()),
    }
}

/// Reads `[keys]` or `[pad]`.
fn read_controls(file: &Document, table: &Node, title: &str, device: Device, settings: &mut Settings) -> Result<()> {
    let actions: Vec<(Action, String)> = Action::all().map(|action| (action, action.name())).collect();
    let mut taken: Vec<(Control, Action)> = Vec::new();
    for (action, list) in entries(file, table, title, &actions)? {
        let mut controls = Vec::new();
        for node in list.elements().unwrap_or(std::slice::from_ref(list)) {
            let error = |message: &str| file.error(node.span.start, message);
            let name = node.as_text().ok_or_else(|| error("expected a name in quotes, such as \"Z\""))?;
            let control = Control::named(device, name).and_then(Control::bindable);
            let control = control.map_err(|refusal| error(refusal.message()))?;
            if let Some((_, other)) = taken.iter().find(|(used, other)| *used == control && *other != action) {
                return Err(error(&format!(
                    "{} cannot be both {} and {}",
                    control.name(),
                    other.name(),
                    action.name()
                )));
            }
            taken.push((control, action));
            controls.push(control);
        }
        settings.bindings.set(action, device, &controls);
    }
    Ok(())
}

/// `settings` as text. `old` is a file that [`read`] accepts, whose comments and layout are kept.
///
/// Dials and controls that are as in `defaults` are left out, so that a game can still change its own.
pub(super) fn write(settings: &Settings, defaults: &Settings, old: &str) -> Result<String> {
    let mut file = Document::parse(if old.trim().is_empty() { TEMPLATE } else { old })?;
    set(&mut file, &["format"], Some(Value::Int(FORMAT.into())))?;
    set(&mut file, &["language"], (!settings.language.is_empty()).then(|| Value::Text(settings.language.clone())))?;
    set(&mut file, &["full_screen"], Some(Value::Bool(settings.full_screen)))?;
    for (channel, name) in Channel::NAMED {
        set(&mut file, &["volume", name], Some(Value::Int(settings.volumes.get(channel).into())))?;
    }
    for (dial, name) in Dial::NAMED {
        let percent = settings.dials.get(dial);
        let value = if percent == INSTANT { Value::Text("instant".to_owned()) } else { Value::Int(percent.into()) };
        set(&mut file, &["accessibility", name], (percent != defaults.dials.get(dial)).then_some(value))?;
    }
    for (device, title) in DEVICES {
        for action in settings.bindings.rows().iter().map(|row| row.action) {
            let controls = settings.bindings.controls(action, device);
            let names = Value::List(controls.iter().map(|control| Value::Text(control.name())).collect());
            let changed = controls != defaults.bindings.controls(action, device);
            set(&mut file, &[title, &action.name()], changed.then_some(names))?;
        }
    }
    Ok(file.text().to_owned())
}

/// Gives `path`, however the file spells its keys, a value, or takes it out.
fn set(file: &mut Document, path: &[&str], value: Option<Value>) -> Result<()> {
    let before = file.clone();
    let spelt = path.iter().scan(Some(before.root()), |node, &key| {
        *node = node.and_then(|node| node.get_loosely(key));
        Some(node.map_or(key, |node| &node.key))
    });
    let path: Vec<&str> = spelt.collect();
    match value {
        Some(value) => file.set(&path, &spell::value(&value)),
        None => file.remove(&path),
    }
}
