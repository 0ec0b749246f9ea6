//! The layout of a position of any kind.

use super::canvas;
use super::embedding::Embedding;
use super::glyphs::Glyphs;
use super::grid::Tiling;
use super::hasse::Hasse;
use super::marks::{Mark, Marks};
use crate::position::{PosetGame, Position};

const MOST_SUMMANDS: usize = 12;
const EMPTY: &str = "it is empty";
const TANGLED: &str = "it is too tangled for text, though --format svg and latex draw it";

pub enum Layout {
    Tiling(Tiling),
    Graph(Embedding),
    Hasse(Hasse),
    /// The layout of each summand, or the reason why it has none.
    Sum(Vec<Result<Self, &'static str>>),
}

/// What a picture is drawn on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Terminal(&'static Glyphs),
    Page,
}

impl Layout {
    /// The layout, or the reason why there is none.
    pub fn new(
        position: &Position,
        marks: Marks<'_>,
        medium: Medium,
    ) -> Result<Self, &'static str> {
        let is_page = medium == Medium::Page;
        match position {
            Position::Board(board) => Tiling::new(board, marks).map(Self::Tiling),
            Position::Sum(sum) if sum.summands().len() > MOST_SUMMANDS => {
                Err("it has too many summands")
            }
            Position::Sum(sum) => {
                let part =
                    |(number, summand)| marks.within(number, |it| Self::new(summand, it, medium));
                Ok(Self::Sum(sum.numbered().map(part).collect()))
            }
            _ if position.is_over() => Err(EMPTY),
            Position::Complex(complex) => match Embedding::new(complex, marks)? {
                graph if is_page || canvas::suits(&graph) => Ok(Self::Graph(graph)),
                _ => Err(TANGLED),
            },
            _ => match Hasse::new(position, marks)? {
                hasse if is_page || canvas::suits_hasse(&hasse) => Ok(Self::Hasse(hasse)),
                _ => Err(TANGLED),
            },
        }
    }

    /// The layouts of its summands, or else itself.
    pub fn parts(&self) -> Vec<&Self> {
        if let Self::Sum(parts) = self { parts.iter().flatten().collect() } else { vec![self] }
    }

    /// How many winning moves it marks.
    pub fn marked(&self) -> usize {
        let wins = |mark: &Option<Mark>| *mark == Some(Mark::Wins);
        match self {
            Self::Tiling(grid) => grid.marked,
            Self::Graph(graph) => graph.faces.iter().map(|face| face.mark).filter(wins).count(),
            Self::Hasse(hasse) => hasse.nodes.iter().map(|node| node.mark).filter(wins).count(),
            Self::Sum(parts) => parts.iter().flatten().map(Self::marked).sum(),
        }
    }
}

/// What stands in the place of a summand that has no layout for this reason.
pub fn absence(reason: &str) -> &'static str {
    if reason == EMPTY { "is empty" } else { "is not drawn" }
}
