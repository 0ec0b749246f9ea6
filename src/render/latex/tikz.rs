//! Pictures for LaTeX.

use itertools::Itertools;

use super::inline::message;
use super::layout::{display, needs, paragraph};
use crate::render::deadline;
use crate::render::picture::geometry::{Point, rounded};
use crate::render::picture::scene::Scene;
use crate::render::picture::shapes::{Anchor, Ink, Primitive, SLANT};
use crate::render::picture::{Figure, Subject};

/// The most marks in a plot. So many stay well within TeX's fixed memory.
const MOST_MARKS: usize = 8_000;
/// The size of a pixel in points. It makes the room for labels right for 10 pt type.
const UNIT: f64 = 0.75;
/// The text block of the `article` class, in points, less a little for error.
const PAGE: Point = Point { x: 335.0, y: 420.0 };

pub fn draw(subject: &Subject<'_>) -> String {
    Figure::draw(subject, MOST_MARKS, |figure| match &figure.drawing {
        Some(scene) => {
            needs(&["tikz"])
                + &display(&environment(scene, scale(scene, PAGE, 1.0)), &words(figure))
        }
        None => paragraph(&words(figure)),
    })
}

/// Small pictures side by side, all on one scale, with their tops level.
pub fn strip(subjects: &[Subject<'_>]) -> String {
    let figure = |subject| deadline::whole(|| Figure::of(subject, MOST_MARKS));
    let figures = subjects.iter().map_while(figure).collect_vec();
    let scenes = || figures.iter().flat_map(|figure| &figure.drawing);
    let fits = |room: Point| scenes().map(|scene| scale(scene, room, 0.7)).fold(0.7, f64::min);
    let share = if fits(PAGE * 0.3) >= 0.55 { 0.3 } else { 0.47 };
    let panel = |figure: &Figure| {
        let picture = figure.drawing.as_ref().map(|scene| environment(scene, fits(PAGE * share)));
        format!(
            "\\begin{{minipage}}[t]{{{share}\\linewidth}}\\centering\\vspace{{0pt}}\n{}\\par\\smallskip\\footnotesize {}\n\\end{{minipage}}",
            picture.unwrap_or_default(),
            words(figure)
        )
    };
    let panels = figures.iter().map(panel).format("\\hskip 0.03\\linewidth\n");
    format!("{}\\begin{{center}}\\lineskip=1.5em\n{panels}\n\\end{{center}}\n\n", needs(&["tikz"]))
}

fn words(figure: &Figure) -> String {
    figure.sentences().map(|sentence| message(&sentence)).join(" ")
}

/// The greatest scale, up to the `most`, at which a scene fits into so many points.
fn scale(scene: &Scene, room: Point, most: f64) -> f64 {
    (room.x / (scene.size.x * UNIT)).min(room.y / (scene.size.y * UNIT)).min(most)
}

fn environment(scene: &Scene, scale: f64) -> String {
    let inks = scene.shapes.iter().map(|(_, ink)| *ink).unique();
    let colours =
        inks.map(|ink| format!("\\definecolor{{{}}}{{HTML}}{{{}}}", ink.name(), ink.hex()));
    let commands = scene.shapes.iter().map(|(shape, ink)| command(shape, *ink, scale));
    format!(
        "\\begin{{tikzpicture}}[x={UNIT}pt, y=-{UNIT}pt, scale={scale:.2}, transform shape, \
         inner sep=0pt, font=\\small]\n  {}\n\
         \\end{{tikzpicture}}\n",
        colours.chain(commands).format("\n  ")
    )
}

fn command(shape: &Primitive, ink: Ink, scale: f64) -> String {
    let colour = ink.name();
    let at = |at: Point| format!("({},{})", rounded(at.x), rounded(at.y));
    // Widths and roundings are lengths, which a picture's scale leaves alone.
    let length = |pixels: f64| format!("{}pt", rounded(pixels * UNIT * scale));
    match *shape {
        Primitive::Block { centre, size, rounding } => {
            let [from, to] = [centre - size * 0.5, centre + size * 0.5].map(at);
            format!("\\fill[{colour}, rounded corners={}] {from} rectangle {to};", length(rounding))
        }
        Primitive::Disc { centre, radius } => {
            format!("\\fill[{colour}] {} circle[radius={}];", at(centre), rounded(radius))
        }
        Primitive::Line { ends, width } => {
            format!("\\draw[{colour}, line width={}] {};", length(width), ends.map(at).join(" -- "))
        }
        Primitive::Polygon { ref corners, opacity } => {
            let path = corners.iter().copied().map(at).join(" -- ");
            format!("\\fill[{colour}, opacity={opacity:.2}] {path} -- cycle;")
        }
        // A stroke without length takes a quarter of the memory of a circle.
        Primitive::Dots { ref centres, radius } => {
            let command =
                format!("\\draw[{colour}, line cap=round, line width={}]", length(2.0 * radius));
            in_batches(&command, centres.iter().map(|&centre| format!("{}--+(.01,0)", at(centre))))
        }
        // The hairline closes the seams that viewers show between fills.
        Primitive::Tiles(ref tiles) => {
            let paths = tiles.iter().map(|tile| tile.map(at).join("rectangle"));
            in_batches(&format!("\\filldraw[{colour}, line width=.1pt]"), paths)
        }
        Primitive::Label { at: place, anchor, ref text } => {
            let anchor = match anchor {
                Anchor::Start => "mid west".to_owned(),
                Anchor::Middle => "mid".to_owned(),
                Anchor::End => "mid east".to_owned(),
                Anchor::Upright => "mid, rotate=90".to_owned(),
                Anchor::Slanted => format!("mid west, rotate={SLANT}"),
            };
            // Operators are set tight, as the layout expects.
            let text = message(text).replace('+', "{+}").replace("\\cdot ", "{\\cdot}");
            format!("\\node[{colour}, anchor={anchor}] at {} {{{text}}};", at(place))
        }
    }
}

/// `TikZ` takes quadratic time over one long path.
fn in_batches(command: &str, paths: impl Iterator<Item = String>) -> String {
    let batches = paths.chunks(16);
    batches.into_iter().map(|batch| format!("{command} {};", batch.format(" "))).join("\n  ")
}
