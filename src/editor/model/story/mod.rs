//! Scripts, conditions, walks and translations, as things to change.
//!
//! Each is taken apart for its widgets, and written again as text. What a text means is for the game's parser to say.

pub mod cast;
mod commands;
pub mod completion;
mod gaits;
mod phrasebook;
mod po_file;
mod script;
mod speech;
mod spots;
mod step;
mod terms;
mod tongues;

pub use commands::{COMMANDS, Command, Input, Part};
pub use gaits::{Argument, Mover, Way};
pub use phrasebook::{Language, Phrasebook, Progress, path_at};
pub use po_file::PoFile;
pub use script::{Script, Shape};
pub use speech::{Answer, Speech};
pub use spots::{Spot, Stop, stops};
pub use step::Step;
pub use terms::{Group, Row};
pub use tongues::TONGUES;

/// `name` as the one word that a script or a condition has room for.
fn one_word(name: &str) -> String {
    name.trim().replace(|letter: char| letter.is_whitespace() || matches!(letter, ',' | '|'), "_")
}
