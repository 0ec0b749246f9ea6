//! Complexes and Hasse diagrams in characters. Edges are drawn in dots, two by four to a character, as in Braille.

use itertools::Itertools;

use super::embedding::Embedding;
use super::geometry::{Point, point};
use super::glyphs::Glyphs;
use super::hasse::Hasse;
use super::marks::Mark;
use crate::proof::Message;
use crate::render::{Prose, Tone};

/// The most columns and rows between the outermost vertices.
const ROOM: Point = point(68.0, 22.0);
/// Columns to either side, for the names of those vertices.
const MARGIN: f64 = 3.0;
const MOST_CROSSINGS: usize = 9;

/// The bit of each dot in a Braille pattern, by row and column.
pub const DOTS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

pub fn braille(dots: u8) -> char {
    char::from_u32(0x2800 + u32::from(dots)).expect("the block has every pattern")
}

#[derive(Clone, Default)]
struct Character {
    dots: u8,
    is_shaded: bool,
    /// What is written over the rest.
    text: Option<String>,
}

struct Canvas(Vec<Vec<Character>>);

/// Whether characters are fine enough to tell the edges apart.
pub fn suits(graph: &Embedding) -> bool {
    graph.crossings <= MOST_CROSSINGS && scale(graph) * graph.clearance >= 3.0
}

/// How many columns lie between the nearest two vertices. A row is as tall as two columns are wide.
fn scale(graph: &Embedding) -> f64 {
    let wanted = if graph.crossings > 0 || graph.clearance < 0.6 { 18.0f64 } else { 12.0 };
    wanted.min(ROOM.x / graph.size.x).min(2.0 * ROOM.y / graph.size.y)
}

pub fn draw(prose: Prose, graph: &Embedding) -> Vec<String> {
    let scale = scale(graph);
    // The nudge makes vertices that are level, but for rounding, fall in the same row.
    let snap = |coordinate: f64| (coordinate + 0.01).round() + 0.5;
    let place = |at: Point| point(snap(at.x * scale + MARGIN), snap(at.y * scale / 2.0));
    let size = place(graph.size) + point(MARGIN + 1.0, 1.0);
    let mut canvas = Canvas::new(size);

    for face in &graph.faces {
        let star = face.mark.map(|mark| sign(prose, mark));
        match graph.corners(face).into_iter().map(place).collect_vec()[..] {
            [a, b, c] => {
                canvas.shade([a, b, c]);
                canvas.write((a + b + c) * (1.0 / 3.0), star.into_iter().collect());
            }
            [a, b] => {
                canvas.line(a, b);
                // Edges tend to cross at their middles.
                let along = if graph.crossings > 0 { 0.3 } else { 0.5 };
                canvas.write(a + (b - a) * along, star.into_iter().collect());
            }
            ref corners => canvas.name(prose, corners[0], &graph.names[face.corners[0]], face.mark),
        }
    }
    canvas.lines(prose)
}

pub fn suits_hasse(hasse: &Hasse) -> bool {
    hasse_scale(hasse).x >= hasse.widest as f64 + 3.0 && hasse.crossings() <= 2 * MOST_CROSSINGS
}

/// The columns for one step across, and the rows for one level.
fn hasse_scale(hasse: &Hasse) -> Point {
    let is_upright = hasse.segments().all(|[a, b]| (a.x - b.x).abs() < 0.01);
    let columns = (hasse.widest as f64 + 7.0).min(ROOM.x / hasse.size.x);
    point(columns, if is_upright { 2.0 } else { 4.0 })
}

/// An edge slants only between the rows of the numbers, so that it touches none but its own.
pub fn draw_hasse(prose: Prose, hasse: &Hasse) -> Vec<String> {
    let (scale, margin) = (hasse_scale(hasse), (hasse.widest / 2 + 2) as f64);
    let place =
        |at: Point| point((at.x * scale.x + 0.01).round() + margin + 0.5, at.y * scale.y + 0.5);
    let mut canvas = Canvas::new(place(hasse.size) + point(margin + 1.0, 1.0));
    for [lower, upper] in hasse.segments().map(|ends| ends.map(place)) {
        canvas.line(lower - point(0.0, 0.51), upper + point(0.0, 0.5));
        canvas.line(upper - point(0.0, 0.49), upper + point(0.0, 0.49));
    }
    for node in &hasse.nodes {
        canvas.name(prose, place(node.at), &node.label, node.mark);
    }
    canvas.lines(prose)
}

fn sign(prose: Prose, mark: Mark) -> String {
    match mark {
        Mark::Wins => prose.paint(Tone::Good, Glyphs::of(prose).win),
        Mark::Bitten => prose.paint(Tone::Doubtful, Glyphs::of(prose).erased),
    }
}

impl Canvas {
    fn new(size: Point) -> Self {
        Self(vec![vec![Character::default(); size.x as usize]; size.y as usize])
    }

    fn lines(&self, prose: Prose) -> Vec<String> {
        self.0.iter().map(|row| row.iter().map(|each| each.glyph(prose)).collect()).collect()
    }

    fn name(&mut self, prose: Prose, at: Point, name: &Message, mark: Option<Mark>) {
        let (name, sign) = (prose.message(name), mark.map(|mark| sign(prose, mark)));
        let name = name.chars().map(|c| prose.paint(Tone::Strong, &c.to_string()));
        let space = || [" ".to_owned()].into_iter();
        self.write(at, space().chain(sign).chain(name).chain(space()).collect());
    }

    fn shade(&mut self, triangle: [Point; 3]) {
        for (y, row) in self.0.iter_mut().enumerate() {
            for (x, character) in row.iter_mut().enumerate() {
                character.is_shaded |= point(x as f64 + 0.5, y as f64 + 0.5).is_inside(triangle);
            }
        }
    }

    fn line(&mut self, from: Point, to: Point) {
        let span = to - from;
        let steps = (2.0 * span.x.abs()).max(4.0 * span.y.abs());
        for step in 0..=steps as usize {
            let at = from + span * (step as f64 / steps);
            let dot = DOTS[(at.y.fract() * 4.0) as usize][(at.x.fract() * 2.0) as usize];
            self.0[at.y as usize][at.x as usize].dots |= dot;
        }
    }

    /// Centres some characters on a point.
    fn write(&mut self, at: Point, text: Vec<String>) {
        let start = (at.x as usize).saturating_sub(text.len() / 2);
        for (character, text) in self.0[at.y as usize].iter_mut().skip(start).zip(text) {
            character.text = Some(text);
        }
    }
}

impl Character {
    fn glyph(&self, prose: Prose) -> String {
        let rows = DOTS.map(|[left, right]| self.dots & (left | right) != 0);
        let columns = [0, 1].map(|column| DOTS.iter().any(|row| self.dots & row[column] != 0));
        match &self.text {
            Some(text) => text.clone(),
            None if self.dots == 0 && self.is_shaded => {
                prose.paint(Tone::Aside, Glyphs::of(prose).shade)
            }
            None if self.dots == 0 => " ".to_owned(),
            None if !prose.ascii => braille(self.dots).to_string(),
            None => String::from(match (rows, columns) {
                ([true, true, true, true], [true, false] | [false, true]) => '|',
                ([true, _, _, true], _) if self.dots & DOTS[0][0] != 0 => '\\',
                ([true, _, _, true], _) => '/',
                ([true, ..], _) => '\'',
                ([.., true], _) => '.',
                _ => '-',
            }),
        }
    }
}
