//! How a caller of the library writes a report.

use std::fmt::{self, Display, Formatter};
use std::io::{self, ErrorKind, Write};

use super::prose::written;
use super::{FigureFormat, Format, Prose, Renderer, Unsuited, figures, response};
use crate::calculator::game::Response;
use crate::calculator::report::{Outcome, Report};
use crate::calculator::tally::Tally;
use crate::solver::game::Game;

impl Report {
    /// What `chomp --format` prints on standard output for this statement.
    ///
    /// ```
    /// use ordinal_chomp::{Calculator, Format};
    ///
    /// let reports = Calculator::new().run("table n in 1..2: ω^n");
    /// assert!(reports[0].render(Format::Csv)?.ends_with("2,\"w^2\"\n"));
    /// assert!(reports[0].render(Format::Latex)?.contains(r"$\omega^{2}$"));
    /// assert!(reports[0].render(Format::Svg).is_err());
    /// # Ok::<(), ordinal_chomp::Unsuited>(())
    /// ```
    ///
    /// # Errors
    /// If the format does not suit the statement.
    pub fn render(&self, format: Format) -> Result<String, Unsuited> {
        let mut renderer = plain(format);
        renderer.admit(self)?;
        Ok(written(|out| renderer.write(self, out)))
    }

    /// Writes what [`render`](Self::render) gives, in small pieces and without holding it all.
    ///
    /// # Errors
    /// Those of `out`; or [`Unsuited`] as an error of the kind `InvalidInput`, with nothing written.
    pub fn write(&self, format: Format, mut out: impl Write) -> io::Result<()> {
        let mut renderer = plain(format);
        renderer.admit(self).map_err(|why| io::Error::new(ErrorKind::InvalidInput, why))?;
        renderer.write(self, &mut out)
    }

    /// Each of its pictures as a whole SVG file, drawn when it is asked for. Most have none.
    #[must_use]
    pub fn figures(&self) -> impl ExactSizeIterator<Item = String> {
        figures(&self.outcome, FigureFormat::Svg { ascii: false })
    }

    /// The start of the statement on one line, with any control characters spelled out.
    #[must_use]
    pub fn quote(&self) -> String {
        Prose::default().quote(self.source())
    }

    /// The notes and errors that `chomp` prints on standard error for this statement, as text.
    #[must_use]
    pub fn remarks(&self) -> String {
        plain(Format::Text).remarks(self)
    }

    /// The JSON object that `chomp --format json` prints for this statement, on one line.
    #[must_use]
    pub fn to_json(&self) -> String {
        written(|out| plain(Format::Json).write(self, out)).trim_end().to_owned()
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = match self.outcome {
            Outcome::Error(_) => self.remarks(),
            _ => written(|out| plain(Format::Text).write(self, out)),
        };
        f.write_str(text.trim_end())
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(plain(Format::Text).tally(self).trim_end())
    }
}

impl Response {
    /// What `chomp` prints for it, when the game stands so.
    #[must_use]
    pub fn text(&self, game: &Game) -> String {
        response(Prose::default(), self, game)
    }
}

fn plain(format: Format) -> Renderer {
    Renderer::new(format, Prose::default(), Prose::default())
}
