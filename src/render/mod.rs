//! Turning reports into text, JSON and the other formats.
//!
//! For people, [`wording`] says each result once as a [`document`], which [`text`], [`latex`] or
//! [`html`] lays out. JSON and CSV are data, and are written straight from the report.

mod ascii;
#[cfg(feature = "cli")]
mod command;
mod csv;
mod deadline;
mod document;
mod figure;
pub mod fragments;
mod html;
mod json;
mod latex;
mod picture;
mod prose;
mod report;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod wording;

use std::io::{self, Write};

#[cfg(feature = "cli")]
pub use command::standalone;
pub use deadline::Deadline;
pub use figure::{FigureFormat, figures};
pub use prose::{Prose, Tone, is_control};

use self::document::Block;
use self::prose::written;
use self::wording::{Audience, Composer, compose};
use crate::calculator::certify::Certificate;
use crate::calculator::game::Response;
use crate::calculator::report::{Evaluation, Outcome, Report};
use crate::calculator::table::Table;
use crate::calculator::tally::Tally;
use crate::language::syntax::Statement;
use crate::proof::Unknown;
use crate::solver::game::Game;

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
    /// Part of a page's body, with its mathematics in `MathML`. It suits all but `play` and `certify`.
    Html,
}

impl Format {
    /// Who reads a report in this format. `None` if the format is not one for documents.
    fn audience(self, is_script: bool, question: Option<&Statement>) -> Option<Audience<'_>> {
        match self {
            Self::Text => Some(if is_script { Audience::Script } else { Audience::Prompt }),
            Self::Latex | Self::Html => Some(Audience::Handout(question)),
            Self::Json | Self::Csv | Self::Svg => None,
        }
    }

    /// A format for data has no layout of its own, so its remarks are text.
    fn lay_out(self, prose: Prose, document: &[Block<'_>], out: &mut dyn Write) -> io::Result<()> {
        match self {
            _ if document.is_empty() => Ok(()),
            Self::Latex => latex::write(document, out),
            Self::Html => html::write(prose, document, out),
            Self::Text | Self::Json | Self::Csv | Self::Svg => text::write(prose, document, out),
        }
    }
}

/// Why a [`Format`] cannot hold a [`Report`].
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unsuited {
    /// The format is for other statements.
    #[error("{}", match .0 {
        Format::Csv => "--format csv suits only `table`; text and json suit any statement",
        Format::Svg => "--format svg suits only one picture, such as that of `show` or `draw`, and --figures takes more; text and json suit any statement",
        Format::Html => "--format html does not suit `play` or `certify`; text and json suit any statement",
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
    /// Whether LaTeX and HTML set each question beside its answer.
    pub sets_questions: bool,
    /// Whether a CSV or SVG file has its one table or picture. Anything after that would break it.
    is_full: bool,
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
        use Format::{Csv, Html, Latex, Svg};

        let fills_the_file = match self.format {
            Csv => matches!(report.outcome, Outcome::Table(_)),
            Svg => figures(&report.outcome, self.figure_format()).len() == 1,
            _ => false,
        };
        match (self.format, &report.outcome) {
            (_, Outcome::Certificate(Certificate { file: Some(_), .. })) => Ok(()),
            (Latex, Outcome::Help(_))
            | (Latex | Html, Outcome::Play(_) | Outcome::Certificate(_)) => {
                Err(Unsuited::Statement(self.format))
            }
            _ if fills_the_file && self.is_full => Err(Unsuited::Full(self.format)),
            _ if fills_the_file => Ok(()),
            (
                _,
                Outcome::Let(..)
                | Outcome::Define(_)
                | Outcome::Load(_)
                | Outcome::Set(..)
                | Outcome::Quit
                | Outcome::Error(_),
            ) => Ok(()),
            (Csv | Svg, Outcome::Value(Evaluation { value: Err(unknown), .. })) => {
                Err(Unsuited::Unknown(unknown.clone()))
            }
            (Csv | Svg, _) => Err(Unsuited::Statement(self.format)),
            _ => Ok(()),
        }
    }

    /// Writes a report that it [admits](Self::admit), piece by piece.
    pub fn write(&mut self, report: &Report, out: &mut dyn Write) -> io::Result<()> {
        let Self { format, results: prose, .. } = *self;
        let question = report.statement.as_deref().filter(|_| self.sets_questions);
        deadline::write_to(out, |out| match format.audience(report.file().is_some(), question) {
            Some(audience) => {
                format.lay_out(prose, &compose(audience, |it| it.report(report)), out)?;
                format.lay_out(prose, &compose(audience, Composer::deadline_notice), out)
            }
            None => self.write_data(report, out),
        })
    }

    fn write_data(&mut self, report: &Report, out: &mut dyn Write) -> io::Result<()> {
        match (self.format, &report.outcome) {
            (Format::Json, _) => json::report(self.results, report, out),
            (Format::Csv, Outcome::Table(table)) => {
                self.is_full = true;
                csv::write(self.results, table, out)
            }
            (Format::Svg, outcome) => {
                figures(outcome, self.figure_format()).try_for_each(|figure| {
                    self.is_full = true;
                    out.write_all(figure.as_bytes())
                })
            }
            _ => Ok(()),
        }
    }

    /// Writes the rows that a table holds at present. Its report has the last ones.
    pub fn write_rows(&self, table: &Table, out: &mut dyn Write) -> io::Result<()> {
        deadline::write_to(out, |out| csv::write_rows(self.results, table, out))
    }

    /// The notes and errors of a report, and whatever else has no place in its format.
    pub fn remarks(&self, report: &Report) -> String {
        let audience = if report.file().is_some() { Audience::Script } else { Audience::Prompt };
        let document = compose(audience, |it| {
            it.remarks(report);
            match (self.format, &report.outcome) {
                (
                    Format::Latex | Format::Html | Format::Csv | Format::Svg,
                    Outcome::Set(settings, true),
                ) => {
                    it.settings(settings);
                }
                (Format::Csv, Outcome::Table(table)) if !self.is_full => {
                    for note in table::notes(&table.summary) {
                        it.note(note);
                    }
                }
                _ => {}
            }
        });
        text::to_string(self.remarks, &document)
    }

    /// The count at the end of a run with claims. Beside data it is a remark, in text.
    pub fn tally(&self, tally: &Tally) -> String {
        let (audience, prose) = match self.format.audience(false, None) {
            Some(audience) => (audience, self.results),
            None => (Audience::Prompt, self.remarks),
        };
        written(|out| self.format.lay_out(prose, &compose(audience, |it| it.tally(tally)), out))
    }
}

/// What the calculator says in a game, as text.
pub fn response(prose: Prose, response: &Response, game: &Game) -> String {
    text::to_string(prose, &compose(Audience::Prompt, |it| it.response(response, game)))
}
