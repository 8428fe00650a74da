//! The files of a new project: those of templates/game, or of a lesson in templates/lessons.

/// A lesson, with its handout and its tests.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Lesson {
    /// Extend the player, a monster and the rules
    #[value(name = "1", alias = "extend")]
    Extend,
    /// Write a linked-list priority queue
    #[value(name = "2", alias = "queue")]
    Queue,
    /// Draw a screen, with entities of your own
    #[value(name = "3", alias = "screen")]
    Screen,
}

/// The files in a folder of templates, each with its text. Its tests are compiled elsewhere too, so main.rs names them
/// only here.
macro_rules! files {
    ($folder:literal $(, $more:literal)?) => {
        vec![
            ("README.md", include_str!(concat!("../../../templates/", $folder, "/README.md"))),
            ("src/tests.rs", include_str!(concat!("../../../templates/", $folder, "/src/tests.rs"))),
            ("src/main.rs", concat!(include_str!(concat!("../../../templates/", $folder, "/src/main.rs")), "\n#[cfg(test)]\nmod tests;\n")),
            $(($more, include_str!(concat!("../../../templates/", $folder, "/", $more))))?
        ]
    };
}

/// Each file of a project for `lesson`, or for a game of one's own.
pub(super) fn of(lesson: Option<Lesson>) -> Vec<(&'static str, &'static str)> {
    let mut files = match lesson {
        None => files!("game", "assets/world.toml"),
        Some(Lesson::Extend) => files!("lessons/extend"),
        Some(Lesson::Queue) => files!("lessons/queue"),
        Some(Lesson::Screen) => files!("lessons/screen", "assets/garden.toml"),
    };
    // `cargo package` would leave out a folder with a Cargo.toml in it, and obey a .gitignore.
    files.push(("Cargo.toml", include_str!("../../../templates/game/Cargo.toml.in")));
    files.push((".gitignore", include_str!("../../../templates/game/gitignore.in")));
    files
}
