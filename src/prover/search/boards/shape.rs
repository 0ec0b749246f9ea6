//! What a branch knows of the shape of a board, and which splits would make it clearer.

use itertools::Itertools;

use crate::logic::Boxes;
use crate::ordinal::Relation;
use crate::prover::search::graph::{EGraph, Id};
use crate::term::{Family, Function, Proposition, Shape, Symbol, Term};

/// How many orders of the axes are tried, which are all in three dimensions.
pub const MOST_TURNS: usize = 6;

pub fn board_of(term: &Term) -> Option<Boxes> {
    let Shape::Apply(Symbol::Ask(_, Family::Boards(dimension)), sides) = term.shape() else {
        return None;
    };
    Boxes::from_sides(*dimension, sides)
}

/// The comparisons that would show a box of this node's board to be empty, thin or inside another.
pub fn shape_questions(graph: &EGraph, id: Id) -> Vec<Proposition> {
    let Some(board) = board_of(&graph[id].term).and_then(|board| reduced(graph, &board)) else {
        return Vec::new();
    };
    let at_least = |least: u64| {
        board.iter().flatten().map(move |side| side.is(Relation::AT_LEAST, &least.into()))
    };
    let nestings = board
        .iter()
        .permutations(2)
        .map(|pair| pair[0].iter().zip(pair[1]).map(|(a, b)| a.is_at_most(b)).collect_vec());
    let possible =
        nestings.filter(|sides| sides.iter().all(|side| graph.truth(side) != Some(false)));
    at_least(1).chain(possible.flatten().map(|it| it.negation())).chain(at_least(2)).collect()
}

pub fn project<'a>(boxes: impl IntoIterator<Item = &'a [Term]>, axes: &[usize]) -> Option<Boxes> {
    Boxes::new(
        boxes
            .into_iter()
            .map(|sides| axes.iter().map(|&axis| sides[axis].clone()).collect_vec())
            .sorted()
            .dedup(),
    )
}

/// The board with its simplest sides, and without the boxes that are known to add nothing.
fn reduced(graph: &EGraph, board: &Boxes) -> Option<Boxes> {
    let is_within = |inner: &[Term], outer: &[Term]| {
        inner.iter().zip(outer).all(|(a, b)| graph.truth(&a.is_at_most(b)) == Some(true))
    };
    let mut maximal: Vec<Vec<Term>> = Vec::new();
    for sides in board.iter() {
        let sides = sides
            .iter()
            .map(|side| graph.id(side).map_or(side, |id| graph.simplest(id)).clone())
            .collect_vec();
        if !sides.contains(&0.into()) && !maximal.iter().any(|outer| is_within(&sides, outer)) {
            maximal.retain(|inner| !is_within(inner, &sides));
            maximal.push(sides);
        }
    }
    Boxes::new(maximal.into_iter().sorted())
}

/// The reduced board, once none of its sides is a minimum. Until then the law of `min` has a split
/// waiting, and whatever was said of the board would have to be said again in each case.
pub fn settled(graph: &EGraph, board: &Boxes) -> Option<Boxes> {
    let is_open = |side: &Term| side.symbol() == Some(Symbol::Call(Function::Min));
    reduced(graph, board).filter(|board| !board.iter().flatten().any(is_open))
}

/// The form that a reduced board shares with its mirror images, and the axes that this keeps.
pub fn standard(board: &Boxes) -> Option<(Boxes, Vec<usize>)> {
    let profile = |axis: usize| board.iter().map(|sides| &sides[axis]).sorted().rev().collect_vec();
    let mut axes = (0..board.dimension()).sorted_by_cached_key(|&axis| profile(axis)).collect_vec();
    while axes.len() > 2
        && let Some(flat) =
            axes.iter().position(|&axis| board.iter().all(|sides| sides[axis] == 1.into()))
    {
        axes.remove(flat);
    }
    let ties = axes.chunk_by(|&a, &b| profile(a) == profile(b));
    let orders = ties.map(|tied| tied.iter().copied().permutations(tied.len()));
    let orders = orders.multi_cartesian_product().take(MOST_TURNS).map(|order| order.concat());
    orders.filter_map(|axes| Some((project(board.iter(), &axes)?, axes))).min()
}

/// The lengths of two or more rows, if a plane board with sorted boxes has few rows and they are known.
pub fn rows(board: &Boxes) -> Option<Vec<Term>> {
    let mut rows = Vec::new();
    for sides in board.iter() {
        let depth = sides[0].as_constant()?.to_u64().filter(|&depth| depth <= 32)? as usize;
        (depth > rows.len()).then(|| rows.resize(depth, sides[1].clone()))?;
    }
    rows.resize(rows.len().max(2), 0.into());
    Some(rows)
}
