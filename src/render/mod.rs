//! Turning reports into text, JSON and the other formats. All wording and layout is decided here.

mod ascii;
mod diagnostic;
pub mod game;
mod help;
mod json;
mod prose;
mod text;
mod tree;

use std::fmt::{self, Display, Formatter};

pub use prose::{Prose, Tone};

use crate::language::report::{Outcome, Report, Tally};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// One object a line, for each statement
    Json,
}

/// What goes to each of the two streams.
#[derive(Debug, Default)]
pub struct Output {
    pub results: String,
    pub remarks: String,
    /// Whether the statement counts as an error in the exit status.
    pub failed: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Renderer {
    pub format: Format,
    pub results: Prose,
    pub remarks: Prose,
}

impl Renderer {
    /// `file` is the name of the script that the statement came from, if it has one.
    pub fn report(&self, report: &Report, file: Option<&str>) -> Output {
        let results = match self.format {
            Format::Text => text::outcome(self.results, &report.outcome, file.is_some()),
            Format::Json => json::report(self.results, report, file),
        };
        Output {
            results,
            remarks: diagnostic::remarks(self.remarks, report, file),
            failed: report.error().is_some(),
        }
    }

    /// The count at the end of a run with claims. Only in text is it a result.
    pub fn tally(&self, tally: &Tally) -> Output {
        match self.format {
            _ if tally.total() == 0 => Output::default(),
            Format::Text => {
                Output { results: text::tally(self.results, tally), ..Output::default() }
            }
            Format::Json => {
                Output { remarks: text::tally(self.remarks, tally), ..Output::default() }
            }
        }
    }

    /// An error that belongs to no statement, such as a file that cannot be read.
    pub fn failure(&self, cause: &str, file: Option<&str>) -> Output {
        let results = match self.format {
            Format::Json => json::failure(self.results, cause, file),
            Format::Text => String::new(),
        };
        Output { results, remarks: diagnostic::failure(self.remarks, cause), failed: true }
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let output = Renderer::default().report(self, None);
        f.write_str(
            if let Outcome::Error(_) = self.outcome { &output.remarks } else { &output.results }
                .trim_end(),
        )
    }
}

impl Report {
    /// The JSON object that `chomp --format json` prints for this statement, on one line.
    #[must_use]
    pub fn to_json(&self) -> String {
        json::report(Prose::default(), self, None).trim_end().to_owned()
    }
}
