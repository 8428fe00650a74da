//! The one project that each submission is copied into in turn, so that the framework is built once.

use super::limited::{self, Ran};
use super::marks::{Marks, TestResult, Verdict};
use super::submission::{self, Files};
use super::{Args, read};
use crate::base::Result;
use crate::cli::processes::lock;
use crate::cli::write;
use crate::export::package::{Package, WITH_ARTIFACTS, cargo, executable, output};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// What is added to a student's main.rs.
const MODULES: &str = "\n#[cfg(test)]\nmod marking;\n#[cfg(test)]\nmod marking_limit;\n";
/// The second of those, less its limit.
const LIMIT: &str = include_str!("../../../templates/marking/limit.rs");
/// The least time that a program has to list its tests.
const TO_LIST: Duration = Duration::from_secs(30);

/// That project.
pub(super) struct Desk<'a> {
    args: &'a Args,
    folder: PathBuf,
    /// The name of the game's program.
    program: String,
    /// The teacher's tests.
    tests: Vec<u8>,
    _lock: File,
}

impl<'a> Desk<'a> {
    /// Makes it from the teacher's project, and builds the framework.
    pub fn set_up(args: &'a Args) -> Result<Self> {
        let (tests, manifest) = (read(&args.tests)?, read(&args.project.join("Cargo.toml"))?);
        let package = Package::at(&args.project)?;
        // Inside the project, so that its .cargo/config.toml holds here too.
        let folder = package.folder.join("target/marking");
        let _lock = lock(&folder.join("lock"), "this project is being used for marking already")?;
        write(&folder.join("Cargo.toml"), manifest)?;
        read(&args.project.join("Cargo.lock"))
            .map_or(Ok(()), |versions| write(&folder.join("Cargo.lock"), versions))?;
        Files::of(&package.folder)?.put(&folder)?;
        let desk = Desk { args, folder, program: package.program, tests, _lock };
        eprintln!("Building the framework, once.");
        let mut command = desk.cargo("build");
        output(&mut command, "the starting project does not build; cargo's message is above")?;
        Ok(desk)
    }

    /// Cargo's `command` for the game's program, with no window, sound or editor.
    fn cargo(&self, command: &str) -> Command {
        let mut cargo = cargo();
        cargo.current_dir(&self.folder).args([
            command,
            "--profile=test",
            "--no-default-features",
            "--bin",
            &self.program,
        ]);
        cargo
    }

    /// Runs the teacher's tests on the submission in `folder`. Only a fault that is not the student's is an error.
    pub fn mark(&self, folder: &Path) -> Result<Marks> {
        match submission::find(folder).and_then(|found| Files::of(&found)) {
            Ok(files) => files.put(&self.folder)?,
            Err(error) => {
                return Ok(Marks::Untested {
                    fault: "src/main.rs is missing or cannot be read",
                    printed: error.to_string(),
                });
            }
        }
        self.add_tests()?;
        let (Ran { status, printed }, messages) = self.build()?;
        let program = match status {
            Some(status) if status.success() => executable(&messages)?,
            Some(_) => return Ok(Marks::Untested { fault: "does not build", printed }),
            None => {
                let printed = format!("error: the build was stopped after {} s\n{printed}", self.args.build_seconds);
                return Ok(Marks::Untested { fault: "does not build", printed });
            }
        };
        let listed = self.run(&program, &["--list", "marking::"], TO_LIST)?.printed;
        let names = listed.lines().filter_map(|line| line.strip_prefix("marking::")?.strip_suffix(": test"));
        let tests: Vec<TestResult> = names.map(|name| self.test(&program, name)).collect::<Result<_>>()?;
        let none = || Marks::Untested { fault: "none of the tests is there to run", printed: String::new() };
        Ok(if tests.is_empty() { none() } else { Marks::Tested(tests) })
    }

    /// Adds the teacher's tests and the limit on memory to the submission that is here.
    fn add_tests(&self) -> Result<()> {
        let source = self.folder.join("src");
        write(&source.join("main.rs"), [&read(&source.join("main.rs"))?, MODULES.as_bytes()].concat())?;
        write(&source.join("marking.rs"), &self.tests)?;
        let most_bytes = self.args.megabytes.saturating_mul(1_000_000);
        write(&source.join("marking_limit.rs"), format!("{LIMIT}\nconst MOST_BYTES: u64 = {most_bytes};\n"))?;
        // The student's own tests are not marked, so they need not compile.
        let in_a_folder = Some(source.join("tests/mod.rs")).filter(|file| file.is_file());
        write(&in_a_folder.unwrap_or_else(|| source.join("tests.rs")), "")
    }

    /// Builds its tests. Gives cargo's messages for programs too.
    fn build(&self) -> Result<(Ran, String)> {
        let (mut command, messages) = (self.cargo("rustc"), self.folder.join("messages.json"));
        command.args(["--quiet", "--color=never", WITH_ARTIFACTS, "--", "-Awarnings"]);
        // The limit on memory is unsafe code, which the project may forbid.
        let sources = [read(&self.folder.join("src/main.rs"))?, read(&self.folder.join("Cargo.toml"))?].concat();
        command.args(String::from_utf8_lossy(&sources).contains("unsafe_code").then_some("--force-warn=unsafe_code"));
        let limit = Duration::from_secs(self.args.build_seconds);
        let ran = limited::run(command, Some(File::create(&messages)?.into()), limit)?;
        Ok((ran, String::from_utf8_lossy(&read(&messages)?).into_owned()))
    }

    /// Runs the tests' `program` with `args`.
    fn run(&self, program: &Path, args: &[&str], limit: Duration) -> Result<Ran> {
        let mut command = Command::new(program);
        command.args(args).current_dir(&self.folder).env("CARGO_MANIFEST_DIR", &self.folder);
        // Printing a backtrace can take seconds, which would pass for a loop.
        command.env("RUST_BACKTRACE", "0").env("ADVENTURE_DATA_DIR", self.folder.join("data"));
        limited::run(command, None, limit)
    }

    /// Runs one test by itself.
    fn test(&self, program: &Path, name: &str) -> Result<TestResult> {
        let args = ["--exact", &format!("marking::{name}"), "--include-ignored", "--nocapture", "--quiet"];
        let Ran { status, mut printed } = self.run(program, &args, Duration::from_secs(self.args.test_seconds))?;
        if status.is_some_and(|status| status.code().is_some()) && !printed.contains("test result: ") {
            printed += "\nThe program ended in the middle of the test.";
        }
        let verdict = match status {
            None => Verdict::OutOfTime,
            // A test that ends the program has not passed.
            Some(status) if status.success() && printed.contains("test result: ok. 1 passed") => Verdict::Passed,
            _ if printed.lines().any(|line| line.contains("memory allocation of") && line.ends_with("failed")) => {
                Verdict::OutOfMemory
            }
            _ => Verdict::Failed,
        };
        Ok(TestResult { name: name.to_owned(), verdict, printed })
    }
}
