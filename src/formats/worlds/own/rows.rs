//! The plain tables of the catalog, such as `[grounds]` and `[effects]`.

use super::catalog::{in_order, set_fields};
use super::source::{Fields, Source};
use crate::base::Result;
use crate::content::{Definitions, Effect, GroundRow, Loot, Quest, Row};
use crate::formats::toml::Node;
use std::collections::BTreeMap;

/// Reads them all, and has the reader know their names from here on.
pub(super) fn read(source: &mut Source, top: Fields) -> Result<()> {
    let mut rows = Definitions::default();
    read_table::<GroundRow>(source, top, &mut rows)?;
    read_table::<Effect>(source, top, &mut rows)?;
    read_table::<Loot>(source, top, &mut rows)?;
    read_table::<Quest>(source, top, &mut rows)?;
    source.reader.define(rows);
    Ok(())
}

/// Reports what the rows of `[grounds]` and `[items]` name that there is not, once both have been read, and the first
/// loot table that cannot be used among the others.
pub(super) fn check_references(source: &mut Source, top: Fields) {
    let rows = |table: &str| top.get(table).into_iter().flat_map(|table| &table.children);
    for (row, field) in rows("grounds").filter_map(|row| Some((row, row.get_loosely("into")?))) {
        let catalog = source.reader.catalog();
        let into = catalog.row::<GroundRow>(&row.key).map(|row| row.remains());
        if let Some(fault) = into.and_then(|into| catalog.row_fault::<GroundRow>(into)) {
            source.error(field.span.start, fault);
        }
    }
    for row in rows("items").filter(|_| source.reader.world().is_some()).collect::<Vec<_>>() {
        let catalog = source.reader.catalog();
        if let Some(fault) = catalog.items.get(&row.key).and_then(|item| catalog.grant_fault(item)) {
            let at = row.get_loosely("grants").map_or(row.key_at, |field| field.span.start);
            source.error(at, format!("the item {:?}: {fault}", row.key));
        }
    }
    let fault = |row: &Node| Some((row.key_at, Loot::fault_among(source.reader.world()?, &row.key)?));
    if let Some((at, fault)) = rows("loot").find_map(fault) {
        source.error(at, fault);
    }
}

/// Adds one table to `all`. A row starts from the one that it is `like`, or else from the one that it replaces.
fn read_table<T: Row>(source: &mut Source, top: Fields, all: &mut Definitions) -> Result<()> {
    let mut rows = BTreeMap::<usize, (String, T)>::new();
    for (number, row, parent) in in_order(source, top.get(T::TABLE), &format!("a row of [{}]", T::TABLE))? {
        let like = row.get_loosely("like");
        let typed = source.text(like);
        let fault = typed.filter(|_| parent.is_none()).and_then(|typed| source.reader.catalog().row_fault::<T>(typed));
        if let Some((like, fault)) = like.zip(fault) {
            source.error(like.span.start, fault);
        }
        let own = parent.and_then(|parent| rows.get(&parent)).map(|(_, row)| row);
        let base = own.or_else(|| source.reader.catalog().row(typed.unwrap_or(&row.key))).cloned().unwrap_or_default();
        let made = set_fields(source, row, &row.key, base.clone(), &["like"]);
        let fault = made.fault();
        if let Some((key, why)) = &fault {
            let at = row.get_loosely(key).map_or(row.key_at, |field| field.key_at);
            source.error(at, format!("the {} {:?}: {why}", T::ONE, row.key));
        }
        rows.insert(number, (row.key.clone(), if fault.is_some() { base } else { made }));
    }
    T::among_mut(all).extend(rows.into_values());
    Ok(())
}
