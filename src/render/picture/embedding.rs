//! The layout of a complex: its vertices as points, with its edges and triangles between them.

use itertools::Itertools;

use super::geometry::{Point, bounds, cross};
use super::labels::Legend;
use super::marks::{Mark, Marks};
use super::placement::Skeleton;
use crate::position::{Complex, Face};
use crate::proof::Message;

const MOST_TRIANGLES: usize = 60;

pub struct Embedding {
    /// The nearest two are at least 1 apart, and all lie between the origin and `size`.
    pub points: Vec<Point>,
    pub vertices: Vec<u64>,
    pub names: Vec<Message>,
    /// The triangles, then the edges, then the vertices, which is the order to paint them in.
    pub faces: Vec<Simplex>,
    pub size: Point,
    /// How near an edge comes to a vertex that is not its own, up to 1.
    pub clearance: f64,
    pub crossings: usize,
    /// Whether the figure shows every face, with none hidden by another.
    pub is_faithful: bool,
    pub labels: Legend,
}

pub struct Simplex {
    /// Indices into the points.
    pub corners: Vec<usize>,
    pub mark: Option<Mark>,
}

impl Embedding {
    /// The graph, or the reason why there is none.
    pub fn new(complex: &Complex, marks: Marks<'_>) -> Result<Self, &'static str> {
        let (vertices, mut labels) = (complex.vertices(), Legend::no_wider_than(3));
        if vertices.is_empty() {
            return Err("it is empty");
        }
        let names = (vertices.len() <= Legend::MOST_NAMES)
            .then(|| vertices.iter().map(|&vertex| labels.of(&vertex.into())).collect())
            .flatten()
            .ok_or("it has too many vertices")?;

        let simplex = |corners: Vec<usize>| {
            let face = Face::of(corners.iter().map(|&corner| vertices[corner]));
            complex
                .contains(&face)
                .then(|| Simplex { corners, mark: marks.on(&face.into(), complex) })
        };
        let [triangles, edges, dots] = [3, 2, 1]
            .map(|size| (0..vertices.len()).combinations(size).filter_map(simplex).collect_vec());
        if triangles.len() > MOST_TRIANGLES {
            return Err("it has too many triangles");
        }

        let skeleton = Skeleton::new(vertices.len(), |corners| simplex(corners.to_vec()).is_some());
        let points = skeleton.place();
        let ([_, size], clearance) = (bounds(&points), skeleton.clearance(&points));
        if !skeleton.is_legible(&points) {
            return Err("it has too many edges");
        }
        let faces = triangles.into_iter().chain(edges).chain(dots).collect();
        let crossings = skeleton.crossings(&points);
        let is_faithful = complex.rank() <= 2 || crossings + skeleton.coverings(&points) == 0;
        Ok(Self { points, vertices, names, faces, size, clearance, crossings, is_faithful, labels })
    }

    /// The same drawing, with only the faces of a part of its complex.
    pub fn restricted(mut self, part: &Complex) -> Self {
        let vertices = &self.vertices;
        self.faces
            .retain(|face| part.contains(&Face::of(face.corners.iter().map(|&it| vertices[it]))));
        self.is_faithful |= part.rank() <= 2;
        self
    }

    /// Whether a face is a triangle with a vertex inside it, or an edge through it.
    pub fn is_covered(&self, face: &Simplex) -> bool {
        let [a, b, c] = self.corners(face)[..] else { return false };
        self.faces.iter().any(|other| match self.corners(other)[..] {
            [vertex] => vertex.is_inside([a, b, c]),
            [from, to] => [[a, b], [b, c], [c, a]].into_iter().any(|side| cross(side, [from, to])),
            _ => false,
        })
    }

    pub fn corners(&self, face: &Simplex) -> Vec<Point> {
        face.corners.iter().map(|&corner| self.points[corner]).collect()
    }
}
