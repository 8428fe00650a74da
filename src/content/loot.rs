//! The table `[loot]`.

use super::{Names, Row, rows::table};
use serde::{Deserialize, Serialize};

/// A row of `[loot]`. Each field is the key of the same name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Loot {}

impl Row for Loot {
    table!(loot, "loot table");

    fn fault(&self) -> Option<(&'static str, String)> {
        None
    }

    fn names(&self) -> Names {
        Names::new()
    }
}
