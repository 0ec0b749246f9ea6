//! Layouts against what they claim to show.

use itertools::Itertools;

use super::Marks;
use super::embedding::Embedding;
use super::geometry::{Point, bounds};
use super::hasse::{Edge, Hasse};
use super::placement::Skeleton;
use super::planarity::faces;
use super::straight_lines::barycentric;
use super::strokes::{IN_CHARACTERS, ON_A_PAGE, OrderDiagram};
use crate::ordinal::Ordinal;
use crate::position::Position;

/// A triangulation of the sphere: vertices are put into faces, and edges are flipped.
fn triangulation(random: &mut fastrand::Rng, order: usize) -> Vec<[usize; 3]> {
    let mut faces = vec![[0, 1, 2], [2, 1, 0]];
    for new in 3..order {
        let [a, b, c] = faces.swap_remove(random.usize(..faces.len()));
        faces.extend([[a, b, new], [b, c, new], [c, a, new]]);
    }
    for _ in 0..random.usize(..4 * order) {
        let index = random.usize(..faces.len());
        faces[index].rotate_left(random.usize(..3));
        let [a, b, c] = faces[index];
        let holds = |face: &[usize; 3], ends: [usize; 2]| ends.iter().all(|end| face.contains(end));
        let other = (0..faces.len()).find(|&i| i != index && holds(&faces[i], [a, b])).unwrap();
        let d = faces[other].iter().sum::<usize>() - a - b;
        if !faces.iter().any(|face| holds(face, [c, d])) {
            (faces[index], faces[other]) = ([c, a, d], [d, b, c]);
        }
    }
    faces
}

/// Some of the edges of a triangulation, in any order, that connect its vertices.
fn planar_graph(random: &mut fastrand::Rng, order: usize) -> Vec<[usize; 2]> {
    let mut names = (0..order).collect_vec();
    random.shuffle(&mut names);
    let sides =
        triangulation(random, order).into_iter().flat_map(|[a, b, c]| [[a, b], [b, c], [c, a]]);
    let mut edges = sides.map(|[a, b]| [names[a], names[b]]).filter(|[a, b]| a < b).collect_vec();
    random.shuffle(&mut edges);
    let (mut component, density) = ((0..order).collect_vec(), 1.3 * random.f64());
    edges.retain(|edge| {
        let [from, to] = edge.map(|end| component[end]);
        component.iter_mut().filter(|it| **it == from).for_each(|it| *it = to);
        from != to || random.f64() < density
    });
    edges
}

fn skeleton(order: usize, edges: &[[usize; 2]]) -> Skeleton {
    Skeleton::new(order, |face| edges.iter().any(|edge| edge == face))
}

#[test]
fn a_planar_graph_is_embedded_and_one_more_edge_is_refused() {
    let mut random = fastrand::Rng::with_seed(1);
    for order in (3..20).cycle().take(200) {
        let mut edges = planar_graph(&mut random, order);
        let found = faces(order, &edges, &[]).expect("it is planar");
        let sides: usize = found.iter().map(Vec::len).sum();
        assert_eq!(order + found.len(), sides / 2 + 2, "Euler's formula fails for {edges:?}");
        let points = barycentric(order, &found, random.usize(..found.len()));
        let graph = skeleton(order, &edges);
        assert!(graph.crossings(&points) == 0 && graph.clearance(&points) > 1e-9, "{edges:?}");
        if edges.len() == 3 * order - 6
            && let Some(more) = (0..order).array_combinations().find(|edge| !edges.contains(edge))
        {
            edges.push(more);
            assert!(faces(order, &edges, &[]).is_none(), "{edges:?}");
        }
    }
}

#[test]
fn no_edges_of_a_planar_graph_cross() {
    let mut random = fastrand::Rng::with_seed(2);
    for order in (4..=16).chain([20, 24, 32]) {
        let edges = planar_graph(&mut random, order);
        let graph = skeleton(order, &edges);
        let points = graph.place();
        assert_eq!(graph.crossings(&points), 0, "{edges:?}");
        assert!(graph.is_legible(&points), "{edges:?} takes {:?}", bounds(&points));
    }
}

#[test]
fn a_complex_that_lies_flat_is_drawn_flat() {
    let flat = [
        "complex({1,2,6}, {2,4,6}, {3,4,5}, {3,5,6}, {4,5,6})",
        "complex({1,2,3}, {1,2,4}, {1,5}, {2,5}, {1,6}, {2,6}, {3,7})",
        "complete(4)",
        "complex({1,3}, {1,4}, {1,5}, {1,6}, {2,3}, {2,4}, {2,5}, {2,6})",
        "bite(complete(5), {1,2})",
    ];
    for text in flat {
        let Ok(Position::Complex(complex)) = text.parse() else { panic!("{text} is a complex") };
        let drawing = Embedding::new(&complex, Marks::Nothing).unwrap();
        assert!(drawing.crossings == 0 && drawing.is_faithful, "{text}");
    }
}

#[test]
fn strokes_stand_in_the_order_of_their_ordinals() {
    let ordinals = ["1", "7", "10^9", "ω", "ω+1", "ω·99+99", "ω²+ω·2+3", "ω^ω", "ε₀·2", "(ω+2)^20"];
    for (text, metrics) in ordinals.into_iter().cartesian_product([&IN_CHARACTERS, &ON_A_PAGE]) {
        let ordinal: Ordinal = text.parse().unwrap();
        let OrderDiagram { strokes, tails, .. } = OrderDiagram::new(&ordinal, metrics).unwrap();
        assert!(strokes[0].ordinal.is_zero() && tails.is_empty() == ordinal.is_finite(), "{text}");
        for (a, b) in strokes.iter().tuple_windows() {
            assert!(a.x < b.x && a.ordinal < b.ordinal && b.ordinal < ordinal, "{text}");
        }
        let last = &strokes[strokes.len() - 1];
        assert_eq!(ordinal.predecessor().is_some(), last.ordinal.successor() == ordinal, "{text}");
        assert_eq!(ordinal.is_limit(), tails.iter().any(|tail| tail.to > last.x), "{text}");
    }
}

#[test]
fn a_hasse_diagram_joins_just_the_covers_and_no_edge_touches_another_number() {
    let mut random = fastrand::Rng::with_seed(3);
    for size in (1..30).cycle().take(120) {
        let pairs = (0..size).array_combinations().filter(|_| random.u64(..size) < 3);
        let pairs = pairs.map(|[a, b]| format!("({a}, {b})")).join(", ");
        let position = format!("poset(0..{}, {{{pairs}}})", size - 1).parse().unwrap();
        let Position::Poset(poset) = &position else { panic!("it is a poset") };
        let hasse = Hasse::new(&position, Marks::Nothing).unwrap();
        let (radius, scale) = (11.0, hasse.scale(11.0));
        let node_at = |at: Point| hasse.nodes.iter().find(|it| (it.at - at).length() < 0.01);
        let ends = hasse.edges.iter().map(|Edge { path, .. }| {
            [path[0], path[path.len() - 1]].map(|at| node_at(at).unwrap().bite.to_string())
        });
        let covers = poset.covers().map(|(a, b)| [a.to_string(), b.to_string()]);
        assert_eq!(ends.sorted().collect_vec(), covers.sorted().collect_vec(), "{position}");
        for (node, edge) in hasse.nodes.iter().cartesian_product(&hasse.edges) {
            let is_end =
                [0, edge.path.len() - 1].map(|it| (edge.path[it] - node.at).length() < 0.01);
            for [lower, upper] in
                edge.path.array_windows().map(|it| it.map(|at| at.stretched(scale)))
            {
                let distance = node.at.stretched(scale).distance_to_segment([lower, upper]);
                assert!(
                    upper.y < lower.y && (distance > radius || is_end.contains(&true)),
                    "{position}"
                );
            }
        }
    }
}
