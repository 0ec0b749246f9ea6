//! What only the `chomp` command writes.

use std::io::{self, Write};

use super::figure::FigureFormat;
use super::wording::{Audience, compose};
use super::{Format, Renderer, json, text};
use crate::certificate::{Certified, CheckError};

/// What makes a whole LaTeX document of the results.
pub mod standalone {
    pub const OPENING: &str = r"\documentclass{article}
\usepackage[a4paper, margin=25mm]{geometry}
\usepackage{amsthm, booktabs, longtable, tikz}
\begin{document}

";

    /// Without a page, pdflatex would write no file.
    pub const CLOSING: &str = r"\ifnum\value{page}=1 \ifdim\pagetotal=0pt \mbox{}\fi\fi
\end{document}
";
}

impl Renderer {
    /// Whether the rows of the next table can be written as they come.
    pub fn streams(&self) -> bool {
        self.format == Format::Csv && !self.is_full
    }

    /// The result of `--check`, in JSON or else as text.
    pub fn check(&self, file: &str, verdict: &Result<Certified, CheckError>) -> String {
        match self.format {
            Format::Json => json::command::check(self.results, file, verdict),
            _ => text::to_string(self.results, &compose(Audience::Prompt, |it| it.check(verdict))),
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
            Format::Json => json::command::failure(self.results, cause, file, out),
            _ => Ok(()),
        }
    }
}

impl FigureFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg { .. } => "svg",
            Self::Tikz => "tex",
        }
    }
}
