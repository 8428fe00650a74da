//! A student's marks, as a line of CSV and as a report.

use std::fmt::Write;

/// The first line of the CSV.
pub(super) const HEADER: &str = "student,passed,of,faults,message";
/// The most letters of a message there. The report has it whole.
const LONGEST_MESSAGE: usize = 200;

/// How one test went.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Passed,
    Failed,
    OutOfTime,
    OutOfMemory,
}

/// One test, and what it printed.
pub(super) struct TestResult {
    pub name: String,
    pub verdict: Verdict,
    pub printed: String,
}

/// How a submission did.
pub(super) enum Marks {
    /// No test could be run.
    Untested {
        fault: &'static str,
        printed: String,
    },
    Tested(Vec<TestResult>),
}

/// `text` as a field that a spreadsheet shows and does not compute.
fn field(text: &str) -> String {
    let is_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let guarded = |part: &str| format!("{}{}", if is_formula(part) { "'" } else { "" }, part.replace('"', "\"\""));
    // In many countries a spreadsheet begins a cell at each semicolon.
    format!("\"{}\"", Vec::from_iter(text.replace(char::is_control, " ").split(';').map(guarded)).join(";"))
}

/// What a test has `printed`, less the chatter of Rust's test runner.
fn without_chatter(printed: &str) -> Vec<&str> {
    let starts = ["running 1 test", "test result: ", "note: run with `RUST_BACKTRACE", "failures:", "    marking::"];
    let is_chatter = |line: &str| starts.iter().any(|start| line.starts_with(start)) || line.ends_with("--- FAILED");
    printed.lines().filter(|line| !line.trim().is_empty() && !is_chatter(line)).collect()
}

/// The line of `printed` that says best what went wrong.
fn gist(printed: &str) -> String {
    let lines = without_chatter(printed);
    let starting = |start: &str| lines.iter().find(|line| line.starts_with(start)).copied();
    let panic = lines.iter().position(|line| line.contains(" panicked at ")).and_then(|at| lines.get(at + 1)).copied();
    let error = starting("Error: ").map(|line| &line["Error: ".len()..]);
    let gist = error.or(panic).or(starting("error")).or(starting("warning: ")).or(lines.last().copied());
    gist.unwrap_or("").chars().take(LONGEST_MESSAGE).collect()
}

impl TestResult {
    /// Its name and its verdict.
    fn summary(&self) -> String {
        let verdict = match self.verdict {
            Verdict::Passed => "passed",
            Verdict::Failed => "failed",
            Verdict::OutOfTime => "ran out of time",
            Verdict::OutOfMemory => "ran out of memory",
        };
        format!("{} {verdict}", self.name)
    }
}

/// Those of `tests` that have not passed.
fn faulty(tests: &[TestResult]) -> impl Iterator<Item = &TestResult> {
    tests.iter().filter(|test| test.verdict != Verdict::Passed)
}

impl Marks {
    /// Whether every test has passed.
    pub fn are_full(&self) -> bool {
        matches!(self, Marks::Tested(tests) if faulty(tests).next().is_none())
    }

    /// Their line of the CSV.
    pub fn row(&self, student: &str) -> String {
        let (counts, faults, message) = match self {
            Marks::Untested { fault, printed } => ("0,".to_owned(), (*fault).to_owned(), gist(printed)),
            Marks::Tested(tests) => {
                let faults: Vec<String> = faulty(tests).map(TestResult::summary).collect();
                let message = faulty(tests).next().map(|test| gist(&test.printed)).unwrap_or_default();
                (format!("{},{}", tests.len() - faults.len(), tests.len()), faults.join("; "), message)
            }
        };
        format!("{},{counts},{},{}", field(student), field(&faults), field(&message))
    }

    /// What to hand back to the student.
    pub fn report(&self, student: &str) -> String {
        let student = student.replace(char::is_control, " ");
        let tests = match self {
            Marks::Untested { fault, printed } => return format!("{student}: {fault}\n\n{}\n", printed.trim_end()),
            Marks::Tested(tests) => tests,
        };
        let mut report =
            format!("{student}: {} of {} tests passed\n\n", tests.len() - faulty(tests).count(), tests.len());
        tests.iter().for_each(|test| _ = writeln!(report, "{}", test.summary()));
        for test in faulty(tests) {
            _ = write!(report, "\n---- {} ----\n{}\n", test.summary(), without_chatter(&test.printed).join("\n"));
        }
        report
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result(name: &str, verdict: Verdict, printed: &str) -> TestResult {
        TestResult { name: name.to_owned(), verdict, printed: printed.to_owned() }
    }

    #[test]
    fn names_and_messages_stay_text_in_a_spreadsheet() {
        for (text, expected) in [
            ("=1+1", r#""'=1+1""#),
            ("+x", r#""'+x""#),
            ("x;=1; y", r#""x;'=1; y""#),
            ("-2", r#""'-2""#),
            ("@SUM(A1)", r#""'@SUM(A1)""#),
            ("\t=1", r#""' =1""#),
            ("\r\n=1", r#""'  =1""#),
            ("a\",=1", r#""a"",=1""#),
            ("Zoë O'Neil, 3", r#""Zoë O'Neil, 3""#),
        ] {
            assert_eq!(field(text), expected);
        }
        let panicked = result("t", Verdict::Failed, "thread 't' panicked at src/main.rs:1:1:\n=HYPERLINK(\"x\")\n");
        assert_eq!(Marks::Tested(vec![panicked]).row("@a"), r#""'@a",0,1,"t failed","'=HYPERLINK(""x"")""#);
    }

    #[test]
    fn a_row_and_a_report_name_each_fault_and_give_the_first_ones_cause() {
        let stuck = "\nrunning 1 test\nwarning: Bat::update has not returned\n";
        let marks = Marks::Tested(vec![
            result("a", Verdict::Passed, "noise"),
            result("b", Verdict::OutOfTime, stuck),
            result("c", Verdict::OutOfMemory, ""),
        ]);
        assert_eq!(
            marks.row("01"),
            r#""01",1,3,"b ran out of time; c ran out of memory","warning: Bat::update has not returned""#
        );
        let report = marks.report("01");
        assert!(
            report.starts_with("01: 1 of 3 tests passed\n\na passed\n") && report.contains("----\nwarning: Bat"),
            "{report}"
        );
        assert!(!marks.are_full() && Marks::Tested(vec![result("a", Verdict::Passed, "")]).are_full());
    }
}
