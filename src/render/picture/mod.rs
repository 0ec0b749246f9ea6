//! Pictures of positions and ordinals. One layout serves the terminal, SVG and LaTeX.
//!
//! A board is laid out as a [`Tiling`] and a complex as an [`Embedding`]. The terminal prints those in
//! characters; for a page they become a scene of plain shapes, which two small writers translate.

mod axis;
pub mod bites;
mod canvas;
mod caption;
mod embedding;
mod geometry;
mod glyphs;
mod grid;
mod labels;
mod lettering;
mod marks;
mod placement;
mod planarity;
mod plot;
mod scene;
mod straight_lines;
mod strokes;
pub mod svg;
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod tikz;

use self::embedding::Embedding;
use self::grid::Tiling;
use self::labels::Legend;
use self::marks::Mark;
pub use self::marks::Marks;
use self::scene::Scene;
use self::strokes::OrderDiagram;
use crate::calculator::plot::Plot;
use crate::ordinal::Ordinal;
use crate::position::Position;
use crate::proof::{Message, message};
use crate::render::deadline;

/// The width of a picture on a terminal.
const COLUMNS: usize = 80;

/// A figure for a page, with its words.
pub struct Plate {
    title: Message,
    /// Without one, the caption says why.
    scene: Option<Scene>,
    /// Clauses, each of which becomes a sentence.
    caption: Vec<Message>,
}

impl Plate {
    pub fn of(position: &Position, marks: Marks<'_>) -> Self {
        Picture::new(position, marks, Medium::Page).into()
    }

    pub fn in_a_game(
        start: &Position,
        position: &Position,
        marks: Marks<'_>,
        title: Message,
    ) -> Self {
        Picture::in_a_game(start, position, marks, title, Medium::Page).into()
    }

    /// Points share marks if they would need more than `most_marks`.
    pub fn of_plot(plot: &Plot, most_marks: usize) -> Self {
        const SHADES: usize = 64;
        let chart = plot::Chart::new(plot, SHADES);
        let (scene, hides_a_value) = plot::scene(&chart, most_marks);
        Self { title: chart.title(), scene: Some(scene), caption: chart.caption(hides_a_value) }
    }

    /// What stands in for a figure that the deadline left no time for.
    pub fn cut_short() -> Self {
        let caption = deadline::notice().into_iter().collect();
        Self { title: message!("this picture is missing"), scene: None, caption }
    }

    pub fn of_ordinal(ordinal: &Ordinal) -> Self {
        let strokes = OrderDiagram::new(ordinal, &strokes::ON_A_PAGE);
        let caption = caption::of_strokes(&strokes);
        Self { title: message!("{}", ordinal), scene: strokes.ok().map(Scene::of_strokes), caption }
    }
}

impl From<Picture> for Plate {
    fn from(Picture { title, figure, caption }: Picture) -> Self {
        Self { title, scene: figure.as_ref().ok().map(Scene::of), caption }
    }
}

struct Picture {
    /// The position, and who wins it if its moves tell.
    title: Message,
    /// Or the reason why there is none.
    figure: Result<Figure, &'static str>,
    /// Clauses that say how to read the figure, and what is known of the winning moves.
    caption: Vec<Message>,
}

enum Figure {
    Tiling(Tiling),
    Graph(Embedding),
}

/// What a picture is drawn on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    Terminal(&'static glyphs::Glyphs),
    Page,
}

impl Picture {
    fn new(position: &Position, marks: Marks<'_>, medium: Medium) -> Self {
        let figure = match position {
            Position::Board(board) => Tiling::new(board, marks).map(Figure::Tiling),
            Position::Complex(complex) => Embedding::new(complex, marks).and_then(|graph| {
                if medium == Medium::Page || canvas::suits(&graph) {
                    Ok(Figure::Graph(graph))
                } else {
                    Err("it is too tangled for text, though --format svg and latex draw it")
                }
            }),
        };
        let caption = caption::clauses(position, marks, &figure, medium);
        Self { title: caption::title(position, marks), figure, caption }
    }

    /// One of a series, so it goes without a key, and vertices stay where they were at the `start`.
    fn in_a_game(
        start: &Position,
        position: &Position,
        marks: Marks<'_>,
        title: Message,
        medium: Medium,
    ) -> Self {
        let figure = match (Self::new(start, marks, medium).figure, position) {
            (Ok(Figure::Graph(graph)), Position::Complex(part)) => {
                Ok(Figure::Graph(graph.restricted(part)))
            }
            _ => Self::new(position, marks, medium).figure,
        };
        Self { title, caption: caption::in_a_game(position, marks, &figure), figure }
    }
}

impl Figure {
    fn labels(&self) -> &Legend {
        match self {
            Self::Tiling(grid) => &grid.labels,
            Self::Graph(graph) => &graph.labels,
        }
    }

    /// How many winning moves it marks.
    fn marked(&self) -> usize {
        match self {
            Self::Tiling(grid) => grid.marked,
            Self::Graph(graph) => {
                graph.faces.iter().filter(|face| face.mark == Some(Mark::Wins)).count()
            }
        }
    }
}
