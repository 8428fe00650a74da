//! The table `[effects]`.

use super::{Names, Row, rows::table};
use serde::{Deserialize, Serialize};

/// A row of `[effects]`. Each field is the key of the same name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Effect {}

impl Row for Effect {
    table!(effects, "effect");

    fn fault(&self) -> Option<(&'static str, String)> {
        None
    }

    fn names(&self) -> Names {
        Names::new()
    }
}
