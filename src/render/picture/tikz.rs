//! Pictures for LaTeX.

use itertools::Itertools;

use super::Plate;
use super::geometry::{Point, rounded};
use super::scene::{Anchor, Ink, Primitive, SLANT, Scene};
use crate::render::latex;

/// Points to a pixel, which suits the labels to 10 pt type.
const UNIT: f64 = 0.75;
/// The text block of the `article` class, in points, less a little for error.
const PAGE: Point = Point { x: 335.0, y: 420.0 };

pub fn draw(plate: &Plate) -> String {
    let words = [&plate.title].into_iter().chain(&plate.caption).map(latex::sentence);
    let words = words.format(" ").to_string();
    let Some(scene) = &plate.scene else { return latex::paragraph(&words) };
    latex::needs(&["tikz"]) + &latex::display(&environment(scene), &words)
}

fn environment(scene: &Scene) -> String {
    let scale = (PAGE.x / (scene.size.x * UNIT)).min(PAGE.y / (scene.size.y * UNIT)).min(1.0);
    let inks = scene.shapes.iter().map(|(_, ink)| *ink).unique();
    let colours = inks.map(|ink| format!("\\definecolor{{chomp{ink:?}}}{{HTML}}{{{}}}", ink.hex()));
    let commands = scene.shapes.iter().map(|(shape, ink)| command(shape, *ink, scale));
    format!(
        "\\begin{{tikzpicture}}[x={UNIT}pt, y=-{UNIT}pt, scale={scale:.2}, transform shape, \
         inner sep=0pt, font=\\small]\n  {}\n\
         \\end{{tikzpicture}}\n",
        colours.chain(commands).format("\n  ")
    )
}

fn command(shape: &Primitive, ink: Ink, scale: f64) -> String {
    let colour = format!("chomp{ink:?}");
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
        Primitive::Label { at: place, anchor, ref text } => {
            let anchor = match anchor {
                Anchor::Start => "mid west".to_owned(),
                Anchor::Middle => "mid".to_owned(),
                Anchor::End => "mid east".to_owned(),
                Anchor::Slanted => format!("mid west, rotate={SLANT}"),
            };
            // Operators are set tight, as the layout expects.
            let text = latex::message(text).replace('+', "{+}").replace("\\cdot ", "{\\cdot}");
            format!("\\node[{colour}, anchor={anchor}] at {} {{{text}}};", at(place))
        }
    }
}
