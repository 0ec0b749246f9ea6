//! Pictures of positions and ordinals. One layout serves the terminal, SVG and LaTeX.
//!
//! A board is laid out as a [`Tiling`] and a complex as an [`Embedding`]. The terminal prints those in
//! characters; for a page they become a scene of plain shapes, which two small writers translate.

mod axis;
pub mod bites;
mod canvas;
mod caption;
mod embedding;
pub mod geometry;
mod glyphs;
mod grid;
mod labels;
mod marks;
mod placement;
mod planarity;
mod plot;
mod rich_text;
pub mod scene;
mod straight_lines;
mod strokes;
pub mod svg;
pub mod terminal;
#[cfg(test)]
mod tests;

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

/// What a picture is to show.
pub enum Subject<'a> {
    Position(&'a Position, Marks<'a>),
    /// A position that has just been named, so that a terminal gives it no title.
    Untitled(&'a Position),
    /// One of the pictures of a game that began with `start`.
    Frame {
        start: &'a Position,
        position: &'a Position,
        marks: Marks<'a>,
        title: Message,
    },
    Ordinal(&'a Ordinal),
    Plot(&'a Plot),
}

/// A picture for SVG or LaTeX, with its words.
pub struct Figure {
    title: Message,
    /// Without one, the caption says why.
    pub scene: Option<Scene>,
    /// Clauses, each of which becomes a sentence.
    caption: Vec<Message>,
}

impl Figure {
    /// Lays out a subject and lets `write` write it. If the deadline leaves no time for that, it writes
    /// a figure that says so. The points of a plot share marks if they would need over `most_marks`.
    pub fn draw(
        subject: &Subject<'_>,
        most_marks: usize,
        write: impl Fn(&Self) -> String,
    ) -> String {
        deadline::whole(|| write(&Self::of(subject, most_marks))).unwrap_or_else(|| {
            let caption = deadline::notice().into_iter().collect();
            write(&Self { title: message!("this picture is missing"), scene: None, caption })
        })
    }

    pub fn of(subject: &Subject<'_>, most_marks: usize) -> Self {
        const SHADES: usize = 64;
        match *subject {
            Subject::Position(position, marks) => {
                Picture::new(position, marks, Medium::Page).into()
            }
            Subject::Untitled(position) => {
                Picture::new(position, Marks::Nothing, Medium::Page).into()
            }
            Subject::Frame { start, position, marks, ref title } => {
                Picture::in_a_game(start, position, marks, title.clone(), Medium::Page).into()
            }
            Subject::Ordinal(ordinal) => {
                let strokes = OrderDiagram::new(ordinal, &strokes::ON_A_PAGE);
                let caption = caption::of_strokes(&strokes);
                let scene = strokes.ok().map(Scene::of_strokes);
                Self { title: message!("{}", ordinal), scene, caption }
            }
            Subject::Plot(plot) => {
                let chart = plot::Chart::new(plot, SHADES);
                let (scene, hides_a_value) = plot::scene(&chart, most_marks);
                Self {
                    title: chart.title(),
                    scene: Some(scene),
                    caption: chart.caption(hides_a_value),
                }
            }
        }
    }

    /// The title and the caption.
    pub fn sentences(&self) -> impl Iterator<Item = Message> {
        [&self.title].into_iter().chain(&self.caption).map(Message::sentence)
    }
}

impl From<Picture> for Figure {
    fn from(Picture { title, layout, caption }: Picture) -> Self {
        Self { title, scene: layout.as_ref().ok().map(Scene::of), caption }
    }
}

/// A position that is laid out for a medium, with its words.
struct Picture {
    /// The position, and who wins it if its moves tell.
    title: Message,
    /// Or the reason why there is none.
    layout: Result<Layout, &'static str>,
    /// Clauses that say how to read the figure, and what is known of the winning moves.
    caption: Vec<Message>,
}

enum Layout {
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
        let layout = match position {
            Position::Board(board) => Tiling::new(board, marks).map(Layout::Tiling),
            Position::Complex(complex) => Embedding::new(complex, marks).and_then(|graph| {
                if medium == Medium::Page || canvas::suits(&graph) {
                    Ok(Layout::Graph(graph))
                } else {
                    Err("it is too tangled for text, though --format svg and latex draw it")
                }
            }),
        };
        let caption = caption::clauses(position, marks, &layout, medium);
        Self { title: caption::title(position, marks), layout, caption }
    }

    /// One of a series, so it goes without a key, and vertices stay where they were at the `start`.
    fn in_a_game(
        start: &Position,
        position: &Position,
        marks: Marks<'_>,
        title: Message,
        medium: Medium,
    ) -> Self {
        let layout = match (Self::new(start, marks, medium).layout, position) {
            (Ok(Layout::Graph(graph)), Position::Complex(part)) => {
                Ok(Layout::Graph(graph.restricted(part)))
            }
            _ => Self::new(position, marks, medium).layout,
        };
        Self { title, caption: caption::in_a_game(position, marks, &layout), layout }
    }
}

impl Layout {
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
