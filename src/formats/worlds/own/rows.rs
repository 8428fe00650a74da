//! The plain tables of the catalog, such as `[grounds]` and `[effects]`.

use super::catalog::{in_order, set_fields};
use super::source::{Fields, Source};
use crate::base::{Result, loose_name};
use crate::content::{Definitions, Effect, GroundRow, Loot, Quest, Row};
use crate::formats::toml::Node;
use crate::sim::Catalog;
use std::collections::{BTreeMap, BTreeSet};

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
/// loot table that leads round in a circle.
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
    let suspects = circling(source.reader.catalog());
    if let Some((at, fault)) = rows("loot").filter(|row| suspects.contains(&loose_name(&row.key))).find_map(fault) {
        source.error(at, fault);
    }
}

/// The loose names of the loot tables that lead into a circle. It looks at each entry once, however many share a table.
fn circling(catalog: &Catalog) -> BTreeSet<String> {
    let numbers = BTreeMap::from_iter(catalog.rows::<Loot>().map(|(name, _)| loose_name(name)).zip(0_usize..));
    // For each table: those that hold it, and how many of its entries are tables that are not yet known to end.
    let count = catalog.rows::<Loot>().count();
    let (mut holders, mut open) = (vec![Vec::new(); count], vec![0; count]);
    for (number, (_, table)) in catalog.rows::<Loot>().enumerate() {
        for &inner in table.entries().filter_map(|(_, entry)| numbers.get(&loose_name(&entry.drop))) {
            holders[inner].push(number);
            open[number] += 1;
        }
    }
    let mut ending = Vec::from_iter((0..count).filter(|&number| open[number] == 0));
    while let Some(number) = ending.pop() {
        for &holder in &holders[number] {
            open[holder] -= 1;
            ending.extend((open[holder] == 0).then_some(holder));
        }
    }
    numbers.into_iter().filter(|&(_, number)| open[number] > 0).map(|(name, _)| name).collect()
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
