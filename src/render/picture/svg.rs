//! Pictures as SVG.

use std::mem;

use itertools::Itertools;
use maud::{Markup, html};

use super::geometry::{Point, point, rounded};
use super::labels::{LETTER_WIDTH, advance};
use super::rich_text::{Place, RichText};
use super::scene::{FONT_SIZE, Scene};
use super::shapes::{Anchor, Ink, Primitive, SLANT};
use super::{Figure, Subject};
use crate::render::Prose;
use crate::render::ascii::character_references;

/// The most marks in a plot. So many make a file of a few megabytes.
const MOST_MARKS: usize = 120_000;
const MARGIN: f64 = 16.0;
const LINE_HEIGHT: f64 = 19.0;
const LEAST_CAPTION_WIDTH: f64 = 380.0;
const FONTS: &str = "'STIX Two Text', 'Times New Roman', Times, serif";

/// A whole file. In ASCII it looks the same, by way of character references.
pub fn draw(ascii: bool, subject: &Subject<'_>) -> String {
    let file = Figure::draw(subject, MOST_MARKS, |figure| svg(figure).0 + "\n");
    if ascii { character_references(&file) } else { file }
}

fn svg(figure: &Figure) -> Markup {
    let blank = Scene::default();
    let scene = figure.drawing.as_ref().unwrap_or(&blank);
    let measure = scene.size.x.max(LEAST_CAPTION_WIDTH);
    let lines = [std::slice::from_ref(&figure.title), &figure.caption].map(|clauses| {
        RichText::of_sentences(clauses).wrap((0.95 * measure / LETTER_WIDTH) as usize)
    });
    let lines = lines.iter().flatten().collect_vec();
    let widths = lines.iter().map(|line| line.characters().map(advance).sum());
    let width = widths.fold(measure, f64::max).ceil();

    let top = if scene.shapes.is_empty() { 0.0 } else { scene.size.y.ceil() + 14.0 };
    let size = point(width, top + LINE_HEIGHT * lines.len() as f64) + point(MARGIN, MARGIN) * 2.0;
    // A white background keeps the picture legible on a dark page.
    let paper =
        Primitive::Block { centre: size * 0.5 - point(MARGIN, MARGIN), size, rounding: 8.0 };
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(size.x) height=(size.y)
            viewBox=(format!("-{MARGIN} -{MARGIN} {} {}", size.x, size.y))
            font-family=(FONTS) font-size=(FONT_SIZE) role="img" xml:space="preserve" {
            "\n" title { (Prose::default().message(&figure.title.sentence())) }
            "\n" (shape(&paper, Ink::Paper))
            "\n" g transform=(format!("translate({})", ((width - scene.size.x) / 2.0).round())) {
                @for (each, ink) in &scene.shapes { "\n" (shape(each, *ink)) }
                "\n"
            }
            @for (index, line) in lines.iter().enumerate() {
                @let at = point(width / 2.0, top + LINE_HEIGHT * (index as f64 + 0.5));
                "\n" (text(line, at, Anchor::Middle, Ink::Text))
            }
            "\n"
        }
    }
}

fn shape(shape: &Primitive, ink: Ink) -> Markup {
    let colour = format!("#{}", ink.hex());
    let pair = |at: &Point| format!("{},{}", rounded(at.x), rounded(at.y));
    let dot = |centre: &Point| format!("M{}h.01", pair(centre));
    let tile = |[from, to]: &[Point; 2]| {
        format!("M{}H{}V{}H{}", pair(from), rounded(to.x), rounded(to.y), rounded(from.x))
    };
    html! {
        @match shape {
            Primitive::Block { centre, size, rounding } => {
                @let corner = *centre - *size * 0.5;
                rect x=(rounded(corner.x)) y=(rounded(corner.y)) width=(rounded(size.x))
                    height=(rounded(size.y)) rx=(rounded(*rounding)) fill=(colour) {}
            },
            Primitive::Disc { centre, radius } => {
                circle cx=(rounded(centre.x)) cy=(rounded(centre.y)) r=(rounded(*radius)) fill=(colour) {}
            },
            Primitive::Line { ends: [a, b], width } => {
                line x1=(rounded(a.x)) y1=(rounded(a.y)) x2=(rounded(b.x)) y2=(rounded(b.y))
                    stroke-width=(rounded(*width)) stroke=(colour) {}
            },
            Primitive::Polygon { corners, opacity } => {
                polygon points=(corners.iter().map(pair).join(" "))
                    fill-opacity=(format!("{opacity:.2}")) fill=(colour) {}
            },
            Primitive::Dots { centres, radius } => {
                path stroke-width=(rounded(2.0 * radius)) d=(centres.iter().map(dot).join(""))
                    stroke-linecap="round" stroke=(colour) {}
            },
            Primitive::Tiles(tiles) => {
                path d=(tiles.iter().map(tile).join("")) shape-rendering="crispEdges" fill=(colour) {}
            },
            Primitive::Label { at, anchor, text: label } => (text(&RichText::of(label), *at, *anchor, ink)),
        }
    }
}

fn text(text: &RichText, at: Point, anchor: Anchor, ink: Ink) -> Markup {
    let (x, y) = (rounded(at.x), rounded(at.y));
    let (alignment, angle) = match anchor {
        Anchor::Start => (None, None),
        Anchor::Middle => (Some("middle"), None),
        Anchor::End => (Some("end"), None),
        Anchor::Slanted => (None, Some(SLANT)),
        Anchor::Upright => (Some("middle"), Some(90.0)),
    };
    let rotation = angle.map(|angle| format!("rotate(-{angle} {x} {y})"));
    let mut last = Place::default();
    html! {
        text x=(x) y=(rounded(y + FONT_SIZE / 3.0)) fill={ "#" (ink.hex()) }
            text-anchor=[alignment] transform=[rotation] {
            @for (run, place) in text.runs() { (span(&run, mem::replace(&mut last, place), place)) }
        }
    }
}

/// Viewers disagree on `baseline-shift`, so each span moves by hand from the `last`.
fn span(run: &str, last: Place, place: Place) -> Markup {
    let size = rounded(FONT_SIZE * 0.75f64.powi(place.depth.min(2)));
    html! {
        @if place == Place::default() && last == place { (run) }
        @else { tspan dy=((last.rise - place.rise) * 5) font-size=(size) { (run) } }
    }
}
