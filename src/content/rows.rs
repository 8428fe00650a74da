//! The plain tables of the catalog, whose rows are structs with a key for each field.

use super::{Definitions, Names};
use serde::{Serialize, de::DeserializeOwned};

/// A row of one such table. One reader, one check of names and one lookup serve them all.
pub(crate) trait Row: Clone + Default + Serialize + DeserializeOwned + 'static {
    /// The table's key in a world file, such as `grounds`.
    const TABLE: &str;
    /// What one row is called in a message, such as `ground`.
    const ONE: &str;

    /// The rows of this table among `definitions`. Of two with one name, the later counts.
    fn among(definitions: &Definitions) -> &Vec<(String, Self)>;

    /// The same, to add to.
    fn among_mut(definitions: &mut Definitions) -> &mut Vec<(String, Self)>;

    /// The framework's own rows.
    fn built_in() -> &'static [(String, Self)] {
        &[]
    }

    /// The key at fault and why, if the row makes no sense.
    fn fault(&self) -> Option<(&'static str, String)>;

    /// What its fields name, and the words that they show.
    fn names(&self) -> Names;
}

/// Writes the first four items of a [`Row`], whose table is the field `$table` of [`Definitions`].
macro_rules! table {
    ($table:ident, $one:literal) => {
        const TABLE: &str = stringify!($table);
        const ONE: &str = $one;

        fn among(definitions: &super::Definitions) -> &Vec<(String, Self)> {
            &definitions.$table
        }

        fn among_mut(definitions: &mut super::Definitions) -> &mut Vec<(String, Self)> {
            &mut definitions.$table
        }
    };
}
pub(super) use table;
