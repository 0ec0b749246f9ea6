//! The Hasse diagram of a position: each move lies above those that take it.
//!
//! It is drawn in levels, after Sugiyama. An edge that passes a level has a place of its own there,
//! so that no edge runs through a number.

use std::cell::Cell;
use std::iter::zip;

use itertools::Itertools;

use super::geometry::{Point, bounds, cross, point};
use super::labels::{Legend, width};
use super::marks::{Mark, Marks};
use crate::position::order::{Bits, Order};
use crate::position::{Move, PosetGame, Position};
use crate::proof::{Message, message};

const MOST_NODES: usize = 64;
const WIDEST_LABEL: usize = 6;
/// The most work of writing the position, which bounds that on its numbers.
const LONGEST_POSITION: u64 = 20_000;
const SWEEPS: usize = 12;

/// The levels are 1 apart, and so are neighbouring nodes at least. All lie between the origin and `size`.
pub struct Hasse {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub size: Point,
    /// The columns of the widest label.
    pub widest: usize,
    pub labels: Legend,
}

pub struct Node {
    pub bite: Move,
    pub label: Message,
    pub at: Point,
    pub mark: Option<Mark>,
}

pub struct Edge {
    /// The move at its upper end, with which it goes.
    pub upper: Move,
    /// One point on each level, from its lower end.
    pub path: Vec<Point>,
}

impl Hasse {
    /// The diagram, or the reason why there is none.
    pub fn new(position: &Position, marks: Marks<'_>) -> Result<Self, &'static str> {
        let is_short = position.print_cost() <= LONGEST_POSITION;
        let moves = is_short.then(|| position.legal_moves(MOST_NODES)).flatten();
        let moves = moves.ok_or("it is too large")?;
        let order = position.order_of(&moves);
        let Levels { points, paths, .. } = Levels::of(&order);
        let mut labels = Legend::no_wider_than(WIDEST_LABEL);
        let node = |(bite, &at): (&Move, &Point)| {
            let label = match bite {
                Move::Number(number) => labels.of(number)?,
                _ => message!("{}", bite),
            };
            Some(Node { bite: bite.clone(), label, at, mark: marks.on(bite, position) })
        };
        let nodes: Option<Vec<_>> = zip(&moves, &points).map(node).collect();
        let nodes = nodes.ok_or("it has too many long numbers")?;
        let edge = |path: &Vec<usize>| Edge {
            upper: moves[path[path.len() - 1]].clone(),
            path: path.iter().map(|&place| points[place]).collect(),
        };
        let widest = nodes.iter().map(|node| width(&node.label)).max().unwrap_or(0);
        let [_, size] = bounds(&points);
        Ok(Self { nodes, edges: paths.iter().map(edge).collect(), size, widest, labels })
    }

    /// The same drawing, with only what a later position has left.
    pub fn restricted(mut self, rest: &Position) -> Self {
        self.nodes.retain(|node| rest.allows(&node.bite));
        self.edges.retain(|edge| rest.allows(&edge.upper));
        self
    }

    pub fn segments(&self) -> impl Iterator<Item = [Point; 2]> + Clone {
        self.edges.iter().flat_map(|edge| edge.path.array_windows().copied())
    }

    pub fn crossings(&self) -> usize {
        self.segments().array_combinations().filter(|&[a, b]| cross(a, b)).count()
    }

    /// The pixels for one step across and for one level, where a node has this radius. The levels
    /// lie far enough apart that the flattest edge clears the neighbours of its ends.
    pub fn scale(&self, radius: f64) -> Point {
        let longest = self.segments().map(|[a, b]| (a.x - b.x).abs()).fold(0.0, f64::max);
        point(3.6 * radius, (2.0 * radius + 26.0).max(1.6 * radius * longest))
    }
}

/// Places for the elements of an order, and after those for the points where edges pass a level.
struct Levels {
    points: Vec<Point>,
    /// For each cover, its places from the lower end.
    paths: Vec<Vec<usize>>,
    /// For each place, those that it is joined to.
    neighbours: Vec<Vec<usize>>,
    elements: usize,
}

impl Levels {
    fn of(order: &Order) -> Self {
        let elements = order.len();
        let points = depths(order).into_iter().map(|depth| point(0.0, depth as f64)).collect();
        let mut this = Self { points, paths: Vec::new(), neighbours: Vec::new(), elements };
        let mut left = 0.0;
        for component in order.components(order.elements(), &Cell::default()) {
            let places = this.join(order, component);
            this.arrange(&places);
            let [from, to] = bounds(&places.iter().map(|&it| this.points[it]).collect_vec());
            for place in places {
                this.points[place].x += left - from.x;
            }
            left += to.x - from.x + 1.0;
        }
        this
    }

    /// Adds the edges of a component, and gives all its places.
    fn join(&mut self, order: &Order, component: Bits) -> Vec<usize> {
        let first_bend = self.points.len();
        for (lower, upper) in order.edges(component.members()) {
            let passed = (self.points[upper].y as usize + 1..self.points[lower].y as usize).rev();
            let bends = self.points.len()..self.points.len() + passed.len();
            self.points.extend(passed.map(|depth| point(0.0, depth as f64)));
            self.paths.push([lower].into_iter().chain(bends).chain([upper]).collect());
        }
        self.neighbours = vec![Vec::new(); self.points.len()];
        for &[a, b] in self.paths.iter().flat_map(|path| path.array_windows()) {
            self.neighbours[a].push(b);
            self.neighbours[b].push(a);
        }
        component.members().chain(first_bend..self.points.len()).collect()
    }

    /// Moves each place towards its neighbours: by turns those below and those above, and at last all.
    fn arrange(&mut self, places: &[usize]) {
        let levels = places.iter().copied().into_group_map_by(|&it| self.points[it].y as usize);
        let mut levels = levels.into_iter().sorted().map(|(_, level)| level).collect_vec();
        for level in &levels {
            self.spread(level, &vec![0.0; level.len()]);
        }
        for side in [1.0, -1.0].repeat(SWEEPS).into_iter().chain([0.0; SWEEPS]) {
            levels.reverse();
            for level in &mut levels {
                if side != 0.0 {
                    level.sort_by(|&a, &b| self.pull(a, side).total_cmp(&self.pull(b, side)));
                }
                self.spread(level, &level.iter().map(|&it| self.pull(it, side)).collect_vec());
            }
        }
    }

    /// The mean x of a place's neighbours below it, above it or on both sides, by the sign of `side`.
    fn pull(&self, place: usize, side: f64) -> f64 {
        let own = self.points[place];
        let neighbours = self.neighbours[place].iter().map(|&it| self.points[it]);
        let xs = neighbours.filter(|it| (it.y - own.y) * side >= 0.0).map(|it| it.x).collect_vec();
        if xs.is_empty() { own.x } else { xs.iter().sum::<f64>() / xs.len() as f64 }
    }

    /// Puts the places of a level, in their order, as near to the `wanted` x as they have room to be.
    fn spread(&mut self, level: &[usize], wanted: &[f64]) {
        let room = |place: usize| if place < self.elements { 0.5 } else { 0.2 };
        let gaps = level.array_windows().map(|&[a, b]| room(a) + room(b)).collect_vec();
        let (mut rightwards, mut leftwards) = (wanted.to_vec(), wanted.to_vec());
        for (index, gap) in gaps.iter().enumerate() {
            rightwards[index + 1] = rightwards[index + 1].max(rightwards[index] + gap);
        }
        for (index, gap) in gaps.iter().enumerate().rev() {
            leftwards[index] = leftwards[index].min(leftwards[index + 1] - gap);
        }
        for (&place, (a, b)) in zip(level, zip(rightwards, leftwards)) {
            self.points[place].x = a.midpoint(b);
        }
    }
}

/// The level of each element, from the top. All lie as low as they can or all as high, whichever
/// makes the edges shorter.
fn depths(order: &Order) -> Vec<usize> {
    let rising = (0..order.len()).sorted_by_key(|&it| order.down(it).len());
    let edges = order.edges(rising).collect_vec();
    let (mut heights, mut high) = (vec![0; order.len()], vec![0; order.len()]);
    for &(lower, upper) in &edges {
        heights[upper] = heights[upper].max(heights[lower] + 1);
    }
    for &(lower, upper) in edges.iter().rev() {
        high[lower] = high[lower].max(high[upper] + 1);
    }
    let top = heights.iter().copied().max().unwrap_or(0);
    let low = heights.into_iter().map(|height| top - height).collect_vec();
    let length =
        |depths: &Vec<usize>| edges.iter().map(|&(a, b)| depths[a] - depths[b]).sum::<usize>();
    std::cmp::min_by_key(low, high, length)
}
