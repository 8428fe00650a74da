//! The table `[quests]`.

use super::{Names, Row, rows::table};
use serde::{Deserialize, Serialize};

/// A row of `[quests]`. Each field is the key of the same name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Quest {}

impl Row for Quest {
    table!(quests, "quest");

    fn fault(&self) -> Option<(&'static str, String)> {
        None
    }

    fn names(&self) -> Names {
        Names::new()
    }
}
