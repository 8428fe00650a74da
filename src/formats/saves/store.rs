//! The file of what outlives a slot.

use super::{Envelope, file, pack, unpack};
use crate::base::{Error, Result};
use crate::formats::storage;
use crate::sim::{STORE_BYTES, Store};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// What surrounds it.
const STORE: Envelope = Envelope { magic: b"ADV-KEEP", noun: "store", version: 1 };

/// Its contents.
#[derive(Serialize, Deserialize)]
struct Contents {
    values: Store,
}

/// The store at `path`, which is empty if there is none. For one that is damaged, it is its backup.
pub(crate) fn read(path: &Path) -> Result<Store> {
    let open = |path: &Path| {
        let Contents { values } = unpack(STORE.open(&file::read(path)?)?)?;
        // Two runs may each have filled it.
        let size: usize = values.iter().map(|(name, it)| name.len() + it.value.len()).sum();
        if size > 4 * STORE_BYTES { Err(Error::new("the store is too large")) } else { Ok(values) }
    };
    if !storage::exists(path) {
        return Ok(Store::new());
    }
    let fall_back = |error: Error| {
        if file::is_whole(STORE, path) { Err(error) } else { open(&file::backup_of(path)).or(Err(error)) }
    };
    open(path).or_else(fall_back).map_err(|error| error.in_file(path))
}

/// Makes the changes from `old` to `new` in the store at `path`, which another run may have changed meanwhile.
///
/// A file that is whole and cannot be read is a newer release's, and is left alone.
pub(crate) fn update(path: &Path, old: &Store, new: &Store) -> Result<()> {
    let mut values = match read(path) {
        Ok(values) if storage::exists(path) => values,
        Err(error) if file::is_whole(STORE, path) => return Err(error),
        _ => old.clone(),
    };
    values.retain(|name, _| new.contains_key(name) || !old.contains_key(name));
    values.extend(
        new.iter().filter(|&(name, value)| old.get(name) != Some(value)).map(|(name, it)| (name.clone(), it.clone())),
    );
    file::write_as(STORE, path, &STORE.seal(&pack(&Contents { values })?))
}
