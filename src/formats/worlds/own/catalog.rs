//! The tables `[items]`, `[types]`, `[player]`, `[game]`, `[ui]` and `[renamed]`.

use super::super::limits;
use super::entities::place_of_fault;
use super::source::{Fields, Source};
use crate::base::{CompactSort, Result, Value, did_you_mean, loose_name};
use crate::codec::fields;
use crate::content::{Definitions, GameInfo, Item, Named, PlayerRow, Rename, TypeRow};
use crate::draw::Skin;
use crate::formats::toml::Node;
use crate::kit;
use crate::sim::{Kind, PROTOTYPE};
use std::collections::BTreeMap;

/// Reads them, and has the reader know their names from here on. A key that is at fault is left out.
pub(super) fn read(source: &mut Source, top: Fields) -> Result<()> {
    let items = read_items(source, top.get("items"))?;
    source.reader.define(Definitions { items, ..Definitions::default() });
    let types = read_types(source, top.get("types"))?;
    let player = top.get("player").map(|table| read_player(source, table));
    let game = top.get("game").map(|table| set_fields(source, table, "[game]", GameInfo::default(), &[]));
    let ui = read_theme(source, top.get("ui"));
    let renamed = read_renamed(source, top.get("renamed"))?;
    source.reader.define(Definitions { types, player, game, ui, renamed, ..Definitions::default() });
    Ok(())
}

/// Reads `[renamed]`. Each of its keys has a table of old names and new ones, or a list of such tables.
fn read_renamed(source: &mut Source, table: Option<&Node>) -> Result<Vec<Rename>> {
    let mut all = Vec::new();
    for list in source.table(table, "[renamed]", &Named::KEYS).0 {
        for step in list.elements().unwrap_or(std::slice::from_ref(list)) {
            let what = "old names with their new ones, such as [{ lever = \"gate_open\" }]";
            for pair in source.expect(step, what, step.fields()).unwrap_or_default() {
                let new = pair.as_text().filter(|new| !new.trim().is_empty());
                let new = source.expect(pair, "given its new name, in quotes", new);
                all.extend(new.map(|new| (list.key.clone(), pair.key.clone(), new.to_owned())));
                limits::RENAMES.check(all.len() as u64)?;
            }
        }
    }
    Ok(all)
}

/// Reads `[ui]`.
fn read_theme(source: &mut Source, table: Option<&Node>) -> Vec<(String, Value)> {
    let mut keys = Vec::new();
    for field in source.entries(table).0 {
        match Skin::default().set(&field.key, &field.value()) {
            Ok(()) => keys.push((field.key.clone(), field.value())),
            Err(why) => source.error(field.key_at, format!("{:?} of [ui]: {why}", field.key)),
        }
        if source.reader.is_swamped() {
            break;
        }
    }
    keys
}

/// The keys of `table` and their values, but for those in `aside`.
fn entries(table: &Node, aside: &[&str]) -> Vec<(String, Value)> {
    table.entries().into_iter().filter(|(key, _)| !aside.contains(&&*loose_name(key))).collect()
}

/// `value`, with the keys of `table` that are not `aside` in place of its fields. `what` names it in errors.
pub(super) fn set_fields<T>(source: &mut Source, table: &Node, what: &str, mut value: T, aside: &[&str]) -> T
where
    T: serde::Serialize + serde::de::DeserializeOwned,
{
    for field in source.entries(Some(table)).0.iter().filter(|field| !aside.contains(&&*loose_name(&field.key))) {
        match fields::with(&value, &[(field.key.clone(), field.value())]) {
            Ok(changed) => value = changed,
            Err(fault) => source.error(field.key_at, fault.of_type(what).message),
        }
        if source.reader.is_swamped() {
            break;
        }
    }
    value
}

/// The rows of `table` whose names can be used, each after the row that it is `like`, with the index of that.
///
/// A row that is like itself, or like none of them, has no index: it starts from what the game had before.
pub(super) fn in_order<'t>(
    source: &mut Source,
    table: Option<&'t Node>,
    what: &str,
) -> Result<Vec<(usize, &'t Node, Option<usize>)>> {
    let all = source.entries(table).0;
    limits::ROWS.check(all.len() as u64)?;
    let mut index = BTreeMap::new();
    for (number, row) in all.iter().enumerate() {
        let name = &row.key;
        if loose_name(name).is_empty() || name.contains(|c: char| c.is_whitespace() || ",|:".contains(c)) {
            source.error(row.key_at, format!("{name:?} cannot name {what}: a name is one word, as in moon_herb"));
        } else if let Some(&first) = index.get(&loose_name(name)) {
            let first: &Node = &all[first];
            source.error(row.key_at, format!("{name:?} is too like {:?}: letter case and _ do not count", first.key));
        } else if source.expect(row, "a table of keys", row.fields()).is_some() {
            index.insert(loose_name(name), number);
        }
    }
    let parent = |number: usize| {
        let like = all[number].get_loosely("like")?.as_text()?;
        index.get(&loose_name(like)).copied().filter(|&other| other != number)
    };
    let mut usable: Vec<usize> = index.values().copied().collect();
    usable.compact_sort();
    let mut chains = Vec::new();
    for number in usable {
        let ancestors = std::iter::successors(parent(number), |&other| parent(other));
        let chain: Vec<usize> =
            ancestors.take_while(|&other| other != number).take(limits::NESTING.most as usize).collect();
        let at = all[number].get_loosely("like").map_or(all[number].key_at, |like| like.span.start);
        match chain.last().and_then(|&last| parent(last)) {
            None => chains.push((chain.len(), number)),
            Some(next) if next == number && chain.iter().all(|&other| other > number) => {
                let members = [number].into_iter().chain(chain).chain([number]).map(|it| format!("{:?}", all[it].key));
                source
                    .error(at, format!("`like` goes round in a circle: {}", Vec::from_iter(members).join(" is like ")));
            }
            // The circle is reported at its first member.
            Some(next) if next == number || chain.contains(&next) => {}
            Some(_) => source.error(at, format!("`like` leads through {}", limits::NESTING.error().message())),
        }
    }
    chains.compact_sort();
    Ok(chains.into_iter().map(|(_, number)| (number, &all[number], parent(number))).collect())
}

/// Reads `[items]`.
fn read_items(source: &mut Source, table: Option<&Node>) -> Result<Vec<(String, Item)>> {
    let (known, mut rows) = (source.reader.catalog().items.clone(), BTreeMap::<usize, (String, Item)>::new());
    for (number, row, parent) in in_order(source, table, "an item")? {
        let (name, like) = (&row.key, row.get_loosely("like"));
        let named = |typed: &str| known.rows().find(|(name, _)| loose_name(name) == loose_name(typed)).map(|row| row.1);
        if let Some((other, _)) = known.rows().find(|(it, _)| it != name && loose_name(it) == loose_name(name)) {
            source.error(row.key_at, format!("{name:?} is too like the item {other:?}; to change that, spell it so"));
        }
        let base = match (parent, like.zip(source.text(like))) {
            (Some(parent), _) => rows.get(&parent).map(|(name, item)| (name.clone(), item.clone())),
            (None, Some((like, typed))) => {
                named(typed).map(|item| (typed.to_lowercase(), item.clone())).or_else(|| {
                    let own =
                        table.iter().flat_map(|table| &table.children).map(|other| &*other.key).filter(|it| it != name);
                    let hint = did_you_mean(typed, known.rows().map(|(name, _)| name).chain(own));
                    source.error(like.span.start, format!("no other item is called {typed:?}{hint}"));
                    None
                })
            }
            (None, None) => known.get(name).map(|item| (name.clone(), item.clone())),
        };
        let base = base.map_or_else(Item::default, |(base_name, item)| item.inherited(&base_name, name));
        let base = base.before_keys(|key| row.get_loosely(key).is_some());
        let item = set_fields(source, row, name, base, &["like"]);
        if let Some((key, why)) = item.fault() {
            source.error(row.get_loosely(key).map_or(row.key_at, |it| it.key_at), format!("the item {name:?}: {why}"));
        }
        rows.insert(number, (name.clone(), item));
    }
    Ok(rows.into_values().collect())
}

/// Reads `[types]`.
fn read_types(source: &mut Source, table: Option<&Node>) -> Result<Vec<TypeRow>> {
    let mut rows = BTreeMap::<usize, TypeRow>::new();
    for (number, row, parent) in in_order(source, table, "a type")? {
        let (name, like) = (&row.key, row.get_loosely("like"));
        let typed = source.text(like);
        let base = match parent {
            Some(parent) => rows.get(&parent).cloned(),
            None if like.is_some() && typed.is_none() => None,
            // A reader that is given no types takes any name for one.
            None if source.reader.world().is_none() => {
                Some(TypeRow { like: typed.unwrap_or(name).to_owned(), ..TypeRow::default() })
            }
            None => source.reader.catalog().row_like(typed.unwrap_or(name)).or_else(|| {
                let at = like.map_or(row.key_at, |like| like.span.start);
                source.error(at, no_base(source, table, name, typed));
                None
            }),
        };
        let Some(base) = base else { continue };
        let mut own = entries(row, &["like"]);
        source.reader.copies.spend(format!("{:?}", base.fields).len() as u64)?;
        for (key, message) in source.reader.bad_properties(&base.like, &own) {
            let at = row.get(&key).map_or(row.key_at, |field| place_of_fault(source, field, &message));
            let message = message.replacen(&format!("{:?}:", base.like), &format!("{name:?}:"), 1);
            let is_unnamed = like.is_none() && loose_name(name) == PROTOTYPE;
            let way_out = if is_unnamed { "; for other keys, add a `like`, such as \"slime\"" } else { "" };
            source.error(at, if message.ends_with('?') { message } else { message + way_out });
            own.retain(|(other, _)| *other != key);
        }
        let made = source.reader.world().and_then(|world| world.make(&base.like, &[]).ok());
        if loose_name(name) == PROTOTYPE && made.is_some_and(|made| made.kind() != Kind::Monster) {
            source.error(row.key_at, format!("{name:?} is the monster that appears at random, so it must be like one"));
        }
        rows.insert(number, base.derive(name, own));
    }
    // What places a type that is at fault needs no error of its own.
    table.iter().flat_map(|table| &table.children).for_each(|row| source.reader.know_type(&row.key));
    Ok(rows.into_values().collect())
}

/// Why the type called `name` has nothing to start from. `typed` is its `like`.
fn no_base(source: &Source, table: Option<&Node>, name: &str, typed: Option<&str>) -> String {
    match typed {
        None => format!("the type {name:?} needs a `like`, which names the type that it starts from"),
        Some(typed) if loose_name(typed) == loose_name(name) => {
            format!("`like` goes round in a circle: {name:?} is like {typed:?}")
        }
        Some(typed) if source.reader.is_swamped() => format!("no entity type is called {typed:?}"),
        Some(typed) => {
            let own = table.iter().flat_map(|table| &table.children).map(|row| row.key.clone()).filter(|it| it != name);
            let known = source.reader.catalog().placeable().into_iter().chain(own);
            format!("no entity type is called {typed:?}{}", did_you_mean(typed, known))
        }
    }
}

/// Reads `[player]`.
fn read_player(source: &mut Source, table: &Node) -> PlayerRow {
    let keys = source.entries(Some(table)).0;
    let like = source.text(table.get_loosely("like")).map(str::to_owned);
    let items = table.get_loosely("items").map(|items| {
        let counts = source.expect(items, "a table of counts, such as { sword = 1, herb = 2 }", items.fields());
        let count = |item: &Node| Some((item.key.clone(), source.whole(Some(item), 0..=u32::MAX)?));
        counts.unwrap_or_default().iter().filter_map(count).collect()
    });
    let mut row = PlayerRow { like, fields: Vec::new(), items };
    let fault = |source: &Source, row: &PlayerRow| kit::cast_player(source.reader.world()?, row, true).err();
    if let Some(fault) = fault(source, &row) {
        source.error(table.get_loosely("like").map_or(table.key_at, |like| like.span.start), fault.message);
        return PlayerRow { like: None, ..row };
    }
    for field in keys.iter().filter(|field| !["like", "items"].contains(&&*loose_name(&field.key))) {
        row.fields.push((field.key.clone(), field.value()));
        if let Some(fault) = fault(source, &row) {
            source.error(field.key_at, fault.message);
            row.fields.pop();
        }
    }
    row
}
