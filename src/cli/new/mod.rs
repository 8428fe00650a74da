//! The `new` command, which copies a template.

mod files;
mod framework;
mod name;

use crate::base::{Error, Result};
use files::Lesson;
use framework::Framework;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder to make; its last part names the game
    name: PathBuf,
    /// The framework's folder, or its git URL with #REVISION or without; by default, where this program came from
    #[arg(long, value_name = "PATH_OR_GIT_URL")]
    framework: Option<String>,
    /// Make a lesson, whose handout is its README.md
    #[arg(long, value_name = "N", ignore_case = true)]
    lesson: Option<Lesson>,
}

/// Makes the project, or on an error nothing.
pub(super) fn run(args: Args) -> Result<ExitCode> {
    let folder = args.name.as_path();
    let name = name::of(folder)?;
    let framework = args.framework.as_deref().map_or_else(Framework::own, Framework::named)?;
    make_folder(folder).map_err(|error| error.in_file(folder))?;
    fill(folder, name, &framework, args.lesson).map_err(|error| {
        fs::remove_dir_all(folder).ok();
        Error::from(error).in_file(folder)
    })?;
    let next = if args.lesson.is_some() { "is the handout" } else { "says what to try next" };
    super::print(format_args!(
        "Made {}. To play it, go into that folder and type:\n\n    cargo run\n\n\
         The first build takes some minutes, and later ones seconds. README.md {next}.",
        folder.display()
    ))?;
    Ok(ExitCode::SUCCESS)
}

/// Makes `folder`, unless anything has that name already.
fn make_folder(folder: &Path) -> Result<()> {
    folder.parent().map(fs::create_dir_all).transpose()?;
    fs::create_dir(folder).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Error::new("this is there already, and is left as it is; choose another name"),
        _ => error.into(),
    })
}

/// Writes the project into the empty `folder`.
fn fill(folder: &Path, name: &str, framework: &Framework, lesson: Option<Lesson>) -> io::Result<()> {
    for (file, text) in files::of(lesson) {
        let file = folder.join(file);
        file.parent().map(fs::create_dir_all).transpose()?;
        // The framework is last, since its path may hold anything.
        fs::write(file, text.replace("{{name}}", name).replace("{{framework}}", &framework.dependency()))?;
    }
    // Cargo keeps the versions in it that the game needs, and drops the rest.
    let lockfile = framework.lockfile();
    if lockfile.is_empty() { Ok(()) } else { fs::write(folder.join("Cargo.lock"), lockfile) }
}
