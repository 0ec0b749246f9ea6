//! From the faces of a plane graph to a drawing in straight lines that do not cross.

use itertools::Itertools;

use super::geometry::{Point, ring};
use super::planarity::Boundary;

/// Tutte's drawing (1963): the outer face is a regular polygon, and every other vertex lies at the
/// mean of its neighbours. The middle of each face counts as one, which keeps the faces from collapsing.
pub fn barycentric(order: usize, faces: &[Boundary], outer: usize) -> Vec<Point> {
    const MOST_ROUNDS: usize = 4_000;
    let (mut points, rim) = (vec![Point::default(); order], &faces[outer]);
    for (&vertex, at) in rim.iter().zip(ring(rim.len())) {
        points[vertex] = at * rim.len() as f64 * 0.2;
    }
    // Each vertex is drawn to the next one around each of its faces, and to their middles.
    let mut weights = vec![vec![0.0; order]; order];
    for face in faces {
        for (&vertex, &next) in face.iter().circular_tuple_windows() {
            weights[vertex][next] += 1.0;
            for &other in face {
                weights[vertex][other] += 1.0 / face.len() as f64;
            }
        }
    }
    let inner = (0..order).filter(|vertex| !rim.contains(vertex)).collect_vec();
    for _ in 0..MOST_ROUNDS {
        let mut moved = 0.0;
        for &vertex in &inner {
            let pulls = points.iter().zip(&weights[vertex]).map(|(&at, &weight)| at * weight);
            let total: f64 = weights[vertex].iter().sum();
            let mean = pulls.fold(Point::default(), |sum, pull| sum + pull) * (1.0 / total);
            moved += (mean - std::mem::replace(&mut points[vertex], mean)).length();
        }
        if moved < 1e-13 {
            break;
        }
    }
    points
}

/// Opens up a crowded drawing. Edges pull their ends together, and vertices and edges push each
/// other away. No step is long enough to take a vertex across an edge.
pub fn spread(points: &mut [Point], edges: &[[usize; 2]]) {
    const ROUNDS: usize = 150;
    for vertex in (0..points.len()).cycle().take(ROUNDS * points.len()) {
        let at = points[vertex];
        let (mut force, mut stiffness, mut room) = (Point::default(), 0.0, f64::INFINITY);
        // A push along `away`, of which this vertex bears a share.
        let mut push = |away: Point, share: f64| {
            let distance = away.length();
            let strength = 0.1 * share / distance.powi(5);
            force = force + away * strength;
            stiffness += 2.0 * share * strength;
            room = room.min(distance);
        };
        let mut neighbours = Vec::new();
        for &[a, b] in edges {
            if vertex != a && vertex != b {
                push(at - at.foot_on([points[a], points[b]]).0, 1.0);
                continue;
            }
            let end = points[a + b - vertex];
            neighbours.push(end);
            for other in (0..points.len()).filter(|&other| other != a && other != b) {
                let (foot, share) = points[other].foot_on([end, at]);
                push(foot - points[other], share);
            }
        }
        // A weak push from afar keeps paths straight and cycles round.
        for other in (0..points.len()).filter(|&other| other != vertex) {
            let away = at - points[other];
            force = force + away * (0.3 / away.dot(away));
        }
        let force = neighbours.iter().fold(force, |force, &end| force + (end - at));
        let step = force * (1.0 / (stiffness + neighbours.len() as f64));
        points[vertex] = at + step * (0.4 * room / step.length()).min(1.0);
    }
}
