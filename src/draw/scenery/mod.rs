//! The tile and image layers of a screen.

use serde::{Deserialize, Serialize};

/// The tile and image layers of a screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scenery {}
