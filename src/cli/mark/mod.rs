//! The `mark` command, which runs a teacher's tests on each student's game.

mod desk;
mod limited;
mod marks;
mod submission;

use super::write;
use crate::base::{Error, Result};
use clap::value_parser;
use desk::Desk;
use indicatif::{ProgressBar, ProgressStyle};
use marks::HEADER;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Excel takes a CSV file for UTF-8 only if it begins with this.
const BOM: &str = "\u{feff}";

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// The project that the students started from
    project: PathBuf,
    /// A Rust file with your tests, which sees all that a student's main.rs defines
    tests: PathBuf,
    /// A folder with a folder for each student
    submissions: PathBuf,
    /// The folder for marks.csv and the reports
    #[arg(long, value_name = "DIR", default_value = "marks")]
    out: PathBuf,
    /// How long one test may run
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u64).range(1..))]
    test_seconds: u64,
    /// How long one submission may take to build
    #[arg(long, value_name = "N", default_value_t = 120, value_parser = value_parser!(u64).range(1..))]
    build_seconds: u64,
    /// How much memory one test may take
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u64).range(1..))]
    megabytes: u64,
}

/// Marks every submission, and prints the CSV. A student's fault is a mark, and no error.
pub(super) fn run(args: Args) -> Result<ExitCode> {
    let (students, table) = (students(&args)?, args.out.join("marks.csv"));
    check_replaceable(&table)?;
    let desk = Desk::set_up(&args)?;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {wide_msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let (bar, mut csv, mut full) =
        (ProgressBar::new(students.len() as u64).with_style(style), format!("{HEADER}\n"), 0);
    for folder in &students {
        let name = folder.file_name().unwrap_or_default();
        let student = name.to_string_lossy();
        bar.set_message(student.replace(char::is_control, " "));
        let marks = desk.mark(folder)?;
        full += usize::from(marks.are_full());
        write(&args.out.join("reports").join(name).with_added_extension("txt"), marks.report(&student))?;
        // Each time, so that a run which is stopped keeps what it has marked.
        csv += &format!("{}\n", marks.row(&student));
        write(&table, [if csv.is_ascii() { "" } else { BOM }, &csv].concat())?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    super::print(csv.trim_end())?;
    eprintln!(
        "{full} of {} passed every test. The marks and a report for each are in {}.",
        students.len(),
        args.out.display()
    );
    Ok(ExitCode::SUCCESS)
}

/// The bytes of a file. An error names it.
fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).map_err(|error| Error::from(error).in_file(path))
}

/// The folder of each student, in the order of their names.
fn students(args: &Args) -> Result<Vec<PathBuf>> {
    let own = [&args.project, &args.out].map(|folder| folder.canonicalize().ok());
    let (mut folders, files): (Vec<_>, _) =
        submission::entries(&args.submissions)?.into_iter().partition(|path| path.is_dir());
    folders.retain(|folder| !own.contains(&folder.canonicalize().ok()));
    files.iter().for_each(|file| eprintln!("warning: {file:?} is not a folder, so it is not marked"));
    if folders.is_empty() {
        return Err(
            Error::new("this has no folder in it, and should have one for each student").in_file(&args.submissions)
        );
    }
    Ok(folders)
}

/// Refuses to replace a file at `table` that this command has not written.
fn check_replaceable(table: &Path) -> Result<()> {
    let old = String::from_utf8_lossy(&std::fs::read(table).unwrap_or_default()).into_owned();
    match old.trim_start_matches(BOM).lines().next() {
        None | Some(HEADER) => Ok(()),
        _ => {
            Err(Error::new("this has other columns, so it will not be replaced; give --out another folder")
                .in_file(table))
        }
    }
}
