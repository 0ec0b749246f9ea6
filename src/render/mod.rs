//! Turning reports into text, JSON and the other formats. All wording and layout is decided here.

mod ascii;
mod certificate;
mod deadline;
mod diagnostic;
mod figure;
pub mod fragments;
pub mod game;
mod help;
mod html;
mod json;
mod latex;
mod picture;
mod power;
mod prose;
mod record;
mod replay;
mod report;
mod strategy;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod wording;
mod working;

use std::io::{self, Write};

pub use deadline::Deadline;
pub use figure::{FigureFormat, figures};
pub use latex::document;
pub use prose::{Prose, Tone, is_control};

use crate::calculator::certify::Certificate;
use crate::calculator::report::{Evaluation, Outcome, Report};
use crate::calculator::table::Table;
use crate::calculator::tally::Tally;
use crate::proof::Unknown;

/// A way to write a [`Report`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Text for people. It suits every statement.
    #[default]
    Text,
    /// One object on one line. It suits every statement.
    Json,
    /// A whole file, for a `table`.
    Csv,
    /// Part of a document's body, for any statement but `help`, `play` and `certify`.
    Latex,
    /// A whole file, for a statement that makes one picture.
    Svg,
    /// Part of a page's body, with its mathematics in `MathML`. It suits every statement.
    Html,
}

/// Why a [`Format`] cannot hold a [`Report`].
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unsuited {
    /// The format is for other statements.
    #[error("{}", match .0 {
        Format::Csv => "--format csv suits only `table`; text and json suit any statement",
        Format::Svg => "--format svg suits only one picture, such as that of `show` or `draw`, and --figures takes more; text and json suit any statement",
        _ => "--format latex does not suit `help`, `play` or `certify`; text and json suit any statement",
    })]
    Statement(Format),
    /// The file has its one table or picture already.
    #[error("{}, and this is another; give it a run of its own", match .0 {
        Format::Csv => "a CSV file holds one table",
        _ => "an SVG file holds one picture",
    })]
    Full(Format),
    /// The subject of a `show` or a `table` is unknown.
    #[error("there is nothing to write, since the value is unknown: {}", Prose::default().message(&.0.reason))]
    Unknown(Unknown),
}

/// Writes the reports of one run.
#[derive(Debug, Default)]
pub struct Renderer {
    pub format: Format,
    pub results: Prose,
    pub remarks: Prose,
    /// Whether LaTeX sets each question beside its answer.
    pub sets_questions: bool,
    /// CSV and SVG hold one document, and anything after it would break the file.
    has_document: bool,
}

impl Renderer {
    pub fn new(format: Format, results: Prose, remarks: Prose) -> Self {
        Self { format, results, remarks, ..Self::default() }
    }

    /// Figures are in SVG, unless the results are in LaTeX.
    pub fn figure_format(&self) -> FigureFormat {
        match self.format {
            Format::Latex => FigureFormat::Tikz,
            _ => FigureFormat::Svg { ascii: self.results.ascii },
        }
    }

    /// Whether the report can be written next.
    pub fn admit(&self, report: &Report) -> Result<(), Unsuited> {
        use Format::{Csv, Html, Json, Latex, Svg, Text};

        let is_document = match self.format {
            Csv => matches!(report.outcome, Outcome::Table(_)),
            Svg => figures(&report.outcome, self.figure_format()).len() == 1,
            Text | Json | Latex | Html => false,
        };
        match (self.format, &report.outcome) {
            (_, Outcome::Certificate(Certificate { file: Some(_), .. })) => Ok(()),
            (Latex, Outcome::Help(_) | Outcome::Play(_) | Outcome::Certificate(_)) => {
                Err(Unsuited::Statement(Latex))
            }
            _ if is_document && self.has_document => Err(Unsuited::Full(self.format)),
            _ if is_document => Ok(()),
            (Text | Json | Latex | Html, _)
            | (
                _,
                Outcome::Let(..)
                | Outcome::Define(_)
                | Outcome::Load(_)
                | Outcome::Set(..)
                | Outcome::Quit
                | Outcome::Error(_),
            ) => Ok(()),
            (_, Outcome::Value(Evaluation { value: Err(unknown), .. })) => {
                Err(Unsuited::Unknown(unknown.clone()))
            }
            (format, _) => Err(Unsuited::Statement(format)),
        }
    }

    /// Writes a report that it [admits](Self::admit), piece by piece.
    pub fn write(&mut self, report: &Report, out: &mut dyn Write) -> io::Result<()> {
        deadline::write_to(out, |out| {
            self.write_result(report, out)?;
            match (self.format, deadline::notice()) {
                (Format::Text, Some(it)) => writeln!(out, "  {}", self.results.sentence(&it)),
                (Format::Latex, Some(it)) => {
                    write!(out, "{}", latex::paragraph(&latex::sentence(&it)))
                }
                _ => Ok(()),
            }
        })
    }

    fn write_result(&mut self, report: &Report, out: &mut dyn Write) -> io::Result<()> {
        let file = report.source.file.as_deref();
        let prose = self.results;
        let asked = report.statement.as_deref().filter(|_| self.sets_questions);
        if let (Format::Latex, Some(statement)) = (self.format, asked) {
            out.write_all(latex::heading(statement).as_bytes())?;
        }
        let mut figures = figures(&report.outcome, self.figure_format());
        match (self.format, &report.outcome) {
            (Format::Text, outcome) => text::write(prose, outcome, file.is_some(), out),
            (Format::Json, _) => json::report(prose, report, out),
            (Format::Html, _) => writeln!(out, "{}", html::report(report).0),
            (Format::Latex, Outcome::Replay(game)) => out.write_all(
                picture::tikz::strip(
                    replay::stills(game).map_while(|it| deadline::whole(|| it.plate())),
                )
                .as_bytes(),
            ),
            (Format::Latex | Format::Svg, _) if figures.len() > 0 => {
                self.has_document = true;
                figures.try_for_each(|figure| out.write_all(figure.as_bytes()))
            }
            (Format::Latex, Outcome::Table(table)) => table::latex::write(table, out),
            (Format::Latex, outcome) => out.write_all(
                latex::answer(outcome, asked.and_then(|it| it.expressions().first())).as_bytes(),
            ),
            (Format::Csv, Outcome::Table(table)) => {
                self.has_document = true;
                table::csv::write(prose, table, out)
            }
            (Format::Csv | Format::Svg, _) => Ok(()),
        }
    }

    /// Whether the rows of the next table can be written as they come.
    pub fn streams(&self) -> bool {
        self.format == Format::Csv && !self.has_document
    }

    /// Writes the rows that a table holds at present. Its report has the last ones.
    pub fn write_rows(&self, table: &Table, out: &mut dyn Write) -> io::Result<()> {
        deadline::write_to(out, |out| table::csv::write_rows(self.results, table, out))
    }

    /// The notes and errors of a report, and whatever else has no place in its format.
    pub fn remarks(&self, report: &Report) -> String {
        let file = report.source.file.as_deref();
        let prose = self.remarks;
        let mut remarks = diagnostic::remarks(prose, report, file);
        match (self.format, &report.outcome) {
            (Format::Text | Format::Json | Format::Html, _) => {}
            (_, Outcome::Set(settings, true)) => remarks += &text::settings(settings),
            (Format::Csv, Outcome::Table(table)) if !self.has_document => {
                remarks.extend(
                    table::notes(&table.summary).iter().map(|it| prose.note(&prose.message(it))),
                );
            }
            _ => {}
        }
        remarks
    }

    /// The result of `--check`, in JSON or else as text.
    pub fn check(&self, file: &str, verdict: &certificate::CertificateVerdict) -> String {
        match self.format {
            Format::Json => json::line(self.results, certificate::json(file, verdict)),
            _ => certificate::text(self.results, verdict),
        }
    }

    /// The count at the end of a run with claims. Only in text and LaTeX is it a result.
    pub fn tally(&self, tally: &Tally) -> String {
        match self.format {
            _ if tally.total() == 0 => String::new(),
            Format::Text => text::tally(self.results, tally),
            Format::Latex => latex::tally(tally),
            _ => text::tally(self.remarks, tally),
        }
    }

    /// Writes the result, if the format has one, of an error that belongs to no statement.
    pub fn write_failure(
        &self,
        cause: &str,
        file: Option<&str>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match self.format {
            Format::Json => json::failure(self.results, cause, file, out),
            _ => Ok(()),
        }
    }
}
