//! What a game is given by whoever runs it. No save holds it, and a replay does.

use crate::codec::cbor;
use crate::codec::digest::{Coverage, digest};
use crate::sim::{Context, World};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most bytes in the store, names included.
pub(crate) const STORE_BYTES: usize = 256 << 10;

/// What outlives a slot, by name.
pub(crate) type Store = BTreeMap<String, Remembered>;

/// A value in the store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Remembered {
    /// It, in CBOR.
    #[serde(with = "serde_bytes")]
    pub value: Vec<u8>,
    /// Its hash, which unlike its bytes does not depend on the order of a `HashMap`.
    pub digest: u64,
}

/// All of it. Replays store this, so a new field needs a default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Outside {
    pub store: Arc<Store>,
    /// Whether there are slots, so that the built-in menus have Load. A script's menus never do, so that
    /// its presses always lead to the same entries.
    pub offers_load: bool,
    /// Whether the pause menu has Save.
    pub offers_save: bool,
}

impl World {
    /// What was [remembered](Context::remember) as `name`, in this game or an earlier one, if that is a `T`.
    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        cbor::decode(&self.outside.store.get(name)?.value).ok()
    }
}

impl Context {
    /// Keeps `value` under `name` through loads, restarts and later runs: a high score, or an unlock.
    ///
    /// The window keeps the store in a file, and a run without one starts with an empty store. A value that cannot be
    /// saved, or that would take the store past 256 KiB, gets a warning and changes nothing.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// # fn update(cx: &mut Context) {
    /// let best = cx.recall::<u32>("best").unwrap_or(0);
    /// cx.remember("best", &best.max(cx.defeated()));
    /// # }
    /// ```
    pub fn remember<T: Serialize + DeserializeOwned>(&mut self, name: &str, value: &T) {
        let new = match cbor::encode_checked(value) {
            Ok(bytes) => Remembered { value: bytes, digest: digest("", value, &mut Coverage::everything()) },
            Err(error) => return self.warn(&format!("{name:?} cannot be remembered: {error}")),
        };
        let store = &mut self.world.outside.store;
        if store.get(name) == Some(&new) {
            return;
        }
        let others = store.iter().filter(|(other, _)| *other != name).map(|(other, it)| other.len() + it.value.len());
        if others.sum::<usize>() + name.len() + new.value.len() > STORE_BYTES {
            return self.warn(&format!("{name:?} cannot be remembered: the store holds {} KiB", STORE_BYTES >> 10));
        }
        Arc::make_mut(store).insert(name.to_owned(), new);
    }

    /// Takes what was remembered as `name` out of the store.
    pub fn forget(&mut self, name: &str) {
        if self.outside.store.contains_key(name) {
            Arc::make_mut(&mut self.world.outside.store).remove(name);
        }
    }
}
