//! The pictures of a report, each as a file of its own.

use super::latex::tikz;
use super::picture::svg;
use super::wording::pictures;
use crate::calculator::report::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FigureFormat {
    /// A whole file.
    Svg { ascii: bool },
    /// Part of the body of a LaTeX document.
    Tikz,
}

/// Every figure of an outcome. Most have none, and each is made when it is asked for. One that
/// the deadline leaves no time for says so in place of its picture.
pub fn figures(outcome: &Outcome, format: FigureFormat) -> impl ExactSizeIterator<Item = String> {
    pictures(outcome).into_iter().map(move |subject| match format {
        FigureFormat::Svg { ascii } => svg::draw(ascii, &subject),
        FigureFormat::Tikz => tikz::draw(&subject),
    })
}
