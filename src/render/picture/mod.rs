//! Pictures of positions and ordinals. One layout serves the terminal, SVG and LaTeX.
//!
//! A position has a [`Layout`] of its kind. The terminal prints that in characters;
//! for a page it becomes a scene of plain shapes, which two small writers translate.

mod axis;
pub mod bites;
mod canvas;
mod caption;
mod embedding;
pub mod geometry;
mod glyphs;
mod grid;
pub mod hasse;
mod labels;
mod layout;
mod marks;
mod placement;
mod planarity;
mod plot;
mod rich_text;
pub mod scene;
pub mod shapes;
mod straight_lines;
mod strokes;
pub mod svg;
pub mod terminal;
#[cfg(test)]
mod tests;

use self::layout::{Layout, Medium};
pub use self::marks::Marks;
use self::plot::Chart;
use self::scene::Scene;
use self::strokes::{Metrics, OrderDiagram};
use crate::calculator::plot::Plot;
use crate::ordinal::Ordinal;
use crate::position::{PosetGame, Position};
use crate::proof::{Message, message};
use crate::render::deadline;

/// The width of a picture on a terminal.
const COLUMNS: usize = 80;

/// What a picture is to show.
pub enum Subject<'a> {
    Position(View<'a>),
    Ordinal(&'a Ordinal),
    Plot(&'a Plot),
}

pub struct View<'a> {
    pub position: &'a Position,
    pub marks: Marks<'a>,
    pub role: Role<'a>,
}

pub enum Role<'a> {
    Alone,
    /// The position has just been named, so a terminal gives it no title.
    Untitled,
    /// One of the pictures of a game that began with this position. It has this title, and no key.
    Frame(&'a Position, Message),
}

/// A picture with its words. For SVG and LaTeX it is a [`Scene`], and for a terminal its lines.
pub struct Figure<Drawing = Scene> {
    title: Message,
    /// Without one, the caption says why.
    pub drawing: Option<Drawing>,
    /// Clauses that say how to read it, and what is known of the winning moves.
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
            write(&Self { title: message!("this picture is missing"), drawing: None, caption })
        })
    }

    pub fn of(subject: &Subject<'_>, most_marks: usize) -> Self {
        const SHADES: usize = 64;
        match subject {
            Subject::Position(view) => Self::of_position(view, Medium::Page, Scene::of),
            Subject::Ordinal(it) => Self::of_ordinal(it, &strokes::ON_A_PAGE, Scene::of_strokes),
            Subject::Plot(it) => Self::of_plot(it, SHADES, |chart| plot::scene(chart, most_marks)),
        }
    }

    /// The title and the caption.
    pub fn sentences(&self) -> impl Iterator<Item = Message> {
        [&self.title].into_iter().chain(&self.caption).map(Message::sentence)
    }
}

impl<T> Figure<T> {
    fn of_position(view: &View<'_>, medium: Medium, draw: impl Fn(&Layout) -> T) -> Self {
        let View { position, marks, ref role } = *view;
        let Role::Frame(start, title) = role else {
            let layout = Layout::new(position, marks, medium);
            let caption = caption::clauses(position, marks, &layout, medium);
            let title = caption::title(position, marks);
            return Self { title, drawing: layout.as_ref().ok().map(draw), caption };
        };
        // The vertices of a complex and the numbers of a poset stay where they were at the start.
        let layout = match (position, Layout::new(start, marks, medium)) {
            (Position::Complex(part), Ok(Layout::Graph(graph))) => {
                Ok(Layout::Graph(graph.restricted(part)))
            }
            (_, Ok(Layout::Hasse(hasse))) if !position.is_over() => {
                Ok(Layout::Hasse(hasse.restricted(position)))
            }
            _ => Layout::new(position, marks, medium),
        };
        let caption = caption::in_a_game(position, marks, &layout);
        Self { title: title.clone(), drawing: layout.as_ref().ok().map(draw), caption }
    }

    fn of_ordinal(ordinal: &Ordinal, metrics: &Metrics, draw: impl Fn(OrderDiagram) -> T) -> Self {
        let strokes = OrderDiagram::new(ordinal, metrics);
        let caption = caption::of_strokes(&strokes);
        Self { title: message!("{}", ordinal), drawing: strokes.ok().map(draw), caption }
    }

    /// `draw` also says whether its drawing hides a value.
    fn of_plot(plot: &Plot, shades: usize, draw: impl Fn(&Chart<'_>) -> (T, bool)) -> Self {
        let chart = Chart::new(plot, shades);
        let (drawing, hides_a_value) = draw(&chart);
        Self { title: chart.title(), drawing: Some(drawing), caption: chart.caption(hides_a_value) }
    }
}
