//! Placing the vertices of a complex. Each component takes the best of a few arrangements.

use std::cmp::Reverse;

use itertools::Itertools;

use super::geometry::{Point, bounds, cross, point, ring};
use super::planarity;
use super::straight_lines::{barycentric, spread};

/// A picture is awkward if it is wider than so many times the distance of its nearest two vertices.
const ROOM: f64 = 9.0;
/// An edge that passes a vertex by less than this share of the picture seems to end there.
const LEAST_CLEARANCE: f64 = 1.0 / 48.0;
const STARTS: usize = 12;
const ROUNDS: usize = 200;

/// The faces of up to three vertices, which are numbered from 0.
pub struct Skeleton {
    order: usize,
    edges: Vec<[usize; 2]>,
    triangles: Vec<[usize; 3]>,
    /// The fewest edges between each two vertices, or infinity.
    distances: Vec<Vec<f64>>,
}

impl Skeleton {
    pub fn new(order: usize, is_face: impl Fn(&[usize]) -> bool) -> Self {
        let edges = (0..order).array_combinations().filter(|e: &[_; 2]| is_face(e)).collect_vec();
        let triangles = (0..order).array_combinations().filter(|t: &[_; 3]| is_face(t)).collect();
        let mut distances = vec![vec![f64::INFINITY; order]; order];
        for (vertex, row) in distances.iter_mut().enumerate() {
            row[vertex] = 0.0;
        }
        for &[a, b] in &edges {
            (distances[a][b], distances[b][a]) = (1.0, 1.0);
        }
        for (via, a, b) in itertools::iproduct!(0..order, 0..order, 0..order) {
            distances[a][b] = distances[a][b].min(distances[a][via] + distances[via][b]);
        }
        Self { order, edges, triangles, distances }
    }

    /// A point for each vertex. The components stand side by side, in lines like words.
    pub fn place(&self) -> Vec<Point> {
        let mut points = vec![Point::default(); self.order];
        let (mut cursor, mut bottom) = (Point::default(), 0.0f64);
        let reach = |from: usize| (0..self.order).filter(move |&v| self.distances[from][v] < 1e9);
        for members in (0..self.order).map(|vertex| reach(vertex).collect_vec()).unique() {
            let placed = self.part(&members).arrange();
            let [_, size] = bounds(&placed);
            if cursor.x > 0.0 && cursor.x + size.x > ROOM {
                cursor = point(0.0, bottom + 1.0);
            }
            for (&member, at) in members.iter().zip(placed) {
                points[member] = cursor + at;
            }
            bottom = bottom.max(cursor.y + size.y);
            cursor.x += size.x + 1.0;
        }
        points
    }

    pub fn crossings(&self, points: &[Point]) -> usize {
        let segments = self.edges.iter().map(|edge| edge.map(|end| points[end]));
        segments.array_combinations().filter(|&[first, second]| cross(first, second)).count()
    }

    /// How near an edge comes to a vertex that is not its own, up to 1.
    pub fn clearance(&self, points: &[Point]) -> f64 {
        let pairs = self.edges.iter().cartesian_product(0..self.order);
        pairs
            .filter(|(edge, vertex)| !edge.contains(vertex))
            .map(|(edge, vertex)| points[vertex].distance_to_segment(edge.map(|end| points[end])))
            .fold(1.0, f64::min)
    }

    pub fn is_legible(&self, points: &[Point]) -> bool {
        let [_, size] = bounds(points);
        self.clearance(points) >= LEAST_CLEARANCE * size.x.max(size.y)
    }

    fn part(&self, members: &[usize]) -> Self {
        Self::new(members.len(), |face| match *face {
            [a, b] => self.edges.contains(&[members[a], members[b]]),
            [a, b, c] => self.triangles.contains(&[members[a], members[b], members[c]]),
            _ => false,
        })
    }

    /// The best arrangement of a connected skeleton. Well-known graphs are drawn in the usual way.
    fn arrange(&self) -> Vec<Point> {
        let ring = normalised(ring(self.order));
        if self.order != 4 && self.edges.len() == self.order * (self.order - 1) / 2 {
            return ring;
        }
        if let Some(points) = self.as_two_rows() {
            return normalised(points);
        }
        let regular = [ring, self.around_hub(), self.in_layers(), two_rings(self.order)];
        let regular = regular.map(|points| (normalised(points), 0.0));
        // The penalty keeps a regular figure from losing to a tilted copy of itself.
        let relaxed = (0..STARTS).map(|start| (normalised(level(self.relax(start))), 0.01));
        let best = self.best(regular.into_iter().chain(relaxed));
        if self.crossings(&best) + self.coverings(&best) == 0 {
            return best;
        }
        let plane =
            self.plane_drawings().into_iter().map(|points| (normalised(level(points)), 0.01));
        self.best([(best, 0.0)].into_iter().chain(plane))
    }

    /// The arrangement whose cost and penalty are least. A legible one without crossings always beats
    /// one with crossings.
    fn best(&self, arrangements: impl Iterator<Item = (Vec<Point>, f64)>) -> Vec<Point> {
        let scored = arrangements.map(|(points, penalty)| {
            let is_plane = self.crossings(&points) == 0 && self.is_legible(&points);
            let flaws = if is_plane { self.coverings(&points) } else { usize::MAX };
            ((flaws, ((self.cost(&points) + penalty) * 1e3).round() as u64), points)
        });
        scored.min_by_key(|(score, _)| *score).map(|(_, points)| points).unwrap_or_default()
    }

    /// A few drawings without crossings, or none if the graph is not planar.
    fn plane_drawings(&self) -> Vec<Vec<Point>> {
        const EMBEDDINGS: usize = 3;
        const OUTER_FACES: usize = 12;
        const DRAWINGS: usize = 3;
        let is_open = |face: &[usize]| {
            !self.triangles.iter().any(|filled| filled.iter().eq(face.iter().sorted()))
        };
        let mut drawings = Vec::new();
        for start in 0..EMBEDDINGS {
            let mut edges = self.edges.clone();
            edges.rotate_left(start * self.edges.len() / EMBEDDINGS);
            let Some(faces) = planarity::faces(self.order, &edges, &self.triangles) else { break };
            let appeal = |&face: &usize| Reverse((is_open(&faces[face]), faces[face].len()));
            let outer = (0..faces.len()).sorted_by_key(appeal).take(OUTER_FACES);
            drawings.extend(outer.map(|outer| barycentric(self.order, &faces, outer)));
        }
        let crowding = |points: &Vec<Point>| {
            (self.coverings(points), (-10.0 * self.clearance(points).ln()) as u64)
        };
        drawings.sort_by_cached_key(crowding);
        drawings.truncate(DRAWINGS);
        for points in &mut drawings {
            spread(points, &self.edges);
        }
        drawings
    }

    /// The usual picture of a complete bipartite graph, other than a star or a square. A part of two
    /// goes to either side of the other, since nothing then crosses.
    fn as_two_rows(&self) -> Option<Vec<Point>> {
        let is_below = |vertex: usize| self.distances[0][vertex] % 2.0 > 0.5;
        let (below, above): (Vec<_>, Vec<_>) = (0..self.order).partition(|&v| is_below(v));
        let is_complete = self.edges.len() == below.len() * above.len()
            && self.edges.iter().all(|&[a, b]| is_below(a) != is_below(b));
        let depth = (self.order as f64 / 4.0).max(1.5);
        let place = |vertex: usize| {
            let (row, y) = if is_below(vertex) { (&below, depth) } else { (&above, 0.0) };
            let (index, count) = (row.partition_point(|&v| v < vertex) as f64, row.len() as f64);
            match row.len() {
                2 => point(-0.5, depth - y + depth * (2.0 * index - 1.0)),
                _ => point(index - count / 2.0, y),
            }
        };
        (is_complete && self.order > 4 && below.len().min(above.len()) > 1)
            .then(|| (0..self.order).map(place).collect())
    }

    fn around_hub(&self) -> Vec<Point> {
        let degree = |vertex: &usize| self.edges.iter().filter(|e| e.contains(vertex)).count();
        let mut points = ring(self.order - 1);
        points.insert((0..self.order).max_by_key(degree).unwrap_or(0), Point::default());
        points
    }

    /// Columns by the distance from an outermost vertex, which suits paths and trees.
    fn in_layers(&self) -> Vec<Point> {
        let reach = |row: &&Vec<f64>| row.iter().map(|&distance| distance as usize).max();
        let Some(depths) = self.distances.iter().rev().max_by_key(reach) else { return Vec::new() };
        let place = |(vertex, &depth): (usize, &f64)| {
            let peers = |among: &[f64]| among.iter().filter(|&&d| (d - depth).abs() < 0.5).count();
            point(depth, peers(&depths[..vertex]) as f64 - peers(depths) as f64 / 2.0)
        };
        depths.iter().enumerate().map(place).collect()
    }

    /// Stress majorization: each vertex in turn moves to where the others would have it, were
    /// distances on the page those in the graph.
    fn relax(&self, start: usize) -> Vec<Point> {
        let scatter = |vertex: usize| {
            let turns = ((vertex + 1) * (vertex * start + 1)) as f64 * 0.381_966;
            Point::on_circle(turns) * (1.0 + vertex as f64).sqrt()
        };
        let mut points = (0..self.order).map(scatter).collect_vec();
        for vertex in (0..self.order).cycle().take(ROUNDS * self.order) {
            let (mut sum, mut weights) = (Point::default(), 0.0);
            for other in (0..self.order).filter(|&other| other != vertex) {
                let (away, wanted) =
                    (points[vertex] - points[other], self.distances[vertex][other]);
                let weight = 1.0 / (wanted * wanted);
                sum = sum + (points[other] + away * (wanted / away.length().max(1e-9))) * weight;
                weights += weight;
            }
            points[vertex] = sum * (1.0 / weights);
        }
        points
    }

    /// How often a triangle covers a vertex that is not its own.
    pub fn coverings(&self, points: &[Point]) -> usize {
        let pairs = self.triangles.iter().cartesian_product(0..self.order);
        pairs
            .filter(|(face, vertex)| !face.contains(vertex))
            .filter(|(face, vertex)| points[*vertex].is_inside(face.map(|corner| points[corner])))
            .count()
    }

    fn cost(&self, points: &[Point]) -> f64 {
        let [_, size] = bounds(points);
        self.crossings(points) as f64
            + 0.5 * self.coverings(points) as f64
            + 400.0 * (0.25 - self.clearance(points)).max(0.0)
            + (size.x.max(size.y) - ROOM).max(0.0)
            + self.distortion(points)
    }

    /// From 0, when distances on the page are in proportion to those in the graph, to 1.
    fn distortion(&self, points: &[Point]) -> f64 {
        let ratio = |[a, b]: [usize; 2]| (points[a] - points[b]).length() / self.distances[a][b];
        let ratios = (0..self.order).array_combinations().map(ratio).collect_vec();
        let squares: f64 = ratios.iter().map(|ratio| ratio * ratio).sum();
        1.0 - ratios.iter().sum::<f64>().powi(2) / (squares * ratios.len() as f64)
    }
}

/// The first half of the vertices around the rest, as in a prism or the Petersen graph.
fn two_rings(order: usize) -> Vec<Point> {
    let inner = ring(order / 2).into_iter().map(|at| at * 0.5);
    ring(order.div_ceil(2)).into_iter().chain(inner).collect()
}

/// Turns a figure so that its farthest two points are level, with the earlier on the left.
fn level(points: Vec<Point>) -> Vec<Point> {
    let spans = points.iter().array_combinations().map(|[&a, &b]| b - a);
    let Some(span) = spans.max_by_key(|span| (span.length() * 1e3).round() as u64) else {
        return points;
    };
    points.into_iter().map(|at| point(span.dot(at), span.cross(at))).collect()
}

/// Scales a figure so that its nearest two points are 1 apart, and moves it to the origin.
fn normalised(points: Vec<Point>) -> Vec<Point> {
    let gaps = points.iter().array_combinations().map(|[&a, &b]| (a - b).length());
    let (nearest, [corner, _]) = (gaps.fold(f64::INFINITY, f64::min).max(1e-6), bounds(&points));
    points.into_iter().map(|at| (at - corner) * (1.0 / nearest)).collect()
}
