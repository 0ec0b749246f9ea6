//! The figures of a report, for a page.

use super::deadline;
use super::picture::{Marks, Plate, svg, tikz};
use super::replay::stills;
use crate::calculator::drawing::Drawing;
use crate::calculator::report::Outcome;

/// A figure that is laid out only if it is wanted.
type LazyPlate<'a> = Box<dyn Fn() -> Plate + 'a>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FigureFormat {
    /// A whole file.
    Svg { ascii: bool },
    /// Part of the body of a LaTeX document.
    Tikz,
}

impl FigureFormat {
    /// So many make a few megabytes of SVG, or a fraction of the memory of TeX.
    fn most_marks(self) -> usize {
        match self {
            Self::Svg { .. } => 120_000,
            Self::Tikz => 8_000,
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg { .. } => "svg",
            Self::Tikz => "tex",
        }
    }
}

fn plates(outcome: &Outcome, format: FigureFormat) -> Vec<LazyPlate<'_>> {
    match outcome {
        Outcome::Show(position, moves) => {
            vec![Box::new(|| Plate::of(position, Marks::Winning(moves)))]
        }
        Outcome::Draw(Drawing::Position(position, bite)) => {
            vec![Box::new(|| Plate::of(position, bite.as_ref().into()))]
        }
        Outcome::Draw(Drawing::Ordinal(ordinal)) => vec![Box::new(|| Plate::of_ordinal(ordinal))],
        Outcome::Replay(game) => {
            stills(game).map(|still| -> LazyPlate<'_> { Box::new(move || still.plate()) }).collect()
        }
        Outcome::Plot(plot) => vec![Box::new(move || Plate::of_plot(plot, format.most_marks()))],
        _ => Vec::new(),
    }
}

/// Every figure of an outcome. Most have none, and each is made when it is asked for. One that
/// the deadline leaves no time for says so in place of its picture.
pub fn figures(outcome: &Outcome, format: FigureFormat) -> impl ExactSizeIterator<Item = String> {
    let draw = move |plate: Plate| match format {
        FigureFormat::Svg { ascii } => svg::draw(ascii, &plate),
        FigureFormat::Tikz => tikz::draw(&plate),
    };
    plates(outcome, format).into_iter().map(move |plate| {
        deadline::whole(|| draw(plate())).unwrap_or_else(|| draw(Plate::cut_short()))
    })
}
