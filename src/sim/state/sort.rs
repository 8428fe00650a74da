//! The sorts of type that a game registers, for telling its author how.

use super::Kind;
use crate::base::short_name;

/// What a type is to a game.
#[derive(Clone, Copy)]
pub(crate) enum Sort {
    Body(Kind),
    Rules,
    Menu,
    State,
    Ability,
}

impl Sort {
    /// The two steps that register a type of this sort, which Rust calls `rust_name`.
    pub fn how_to_register(self, rust_name: &str) -> String {
        let (rust_name, name) = (short_name(rust_name), short_name(rust_name).to_lowercase());
        let by_type = |sort: &str| format!("{sort}::<{rust_name}>({name:?})");
        let call = match self {
            Sort::Body(kind) => format!("{}({name:?}, {rust_name} {{ .. }})", format!("{kind:?}").to_lowercase()),
            Sort::Rules => by_type("rules"),
            Sort::Menu => by_type("menu"),
            Sort::State => by_type("state"),
            Sort::Ability => format!("ability({name:?}, {rust_name} {{ .. }})"),
        };
        format!("add #[derive(serde::Serialize, serde::Deserialize)] to it, and call game.register_{call}")
    }
}
