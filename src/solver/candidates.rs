//! The lengths and cells that are likely to matter on a board.

use itertools::Itertools;

use crate::ordinal::Ordinal;
use crate::position::{Board, Cell};
use crate::theorems::p_boxes::landmarks;

/// Lengths at which a cut is likely to matter: the smallest, those of the P boxes and of the board's
/// own corners, and then every finite length in turn.
pub(super) fn lengths(board: &Board) -> impl Iterator<Item = Ordinal> + use<> {
    const CORNERS: usize = 8;
    let sides = board.boxes().iter().take(CORNERS).flatten();
    let near =
        sides.flat_map(|side| [Some(side.clone()), side.predecessor(), Some(side.limit_part())]);
    let marks = landmarks().into_iter().chain(near.flatten()).filter(|mark| *mark > 64);
    let marks = marks.sorted().dedup().collect_vec();
    let first = (1..4).map_into().chain(marks.clone());
    first.chain((4..).map_into().filter(move |length| marks.binary_search(length).is_err()))
}

/// The cells with up to three coordinates from `lengths` and the others 0, earlier lengths first.
pub(super) fn candidates(board: &Board) -> impl Iterator<Item = Cell> + use<> {
    const MOST_LENGTHS: usize = 3_000;
    let (extents, dimension) = (board.extents(), board.dimension());
    // For each axis, the lengths so far that fit on it.
    let mut earlier = vec![Vec::new(); dimension];
    lengths(board).take(MOST_LENGTHS).flat_map(move |new| {
        let fitting = (0..dimension).filter(|&axis| new < extents[axis]).collect_vec();
        let before = earlier.clone();
        for &axis in &fitting {
            earlier[axis].push(new.clone());
        }
        let after = earlier.clone();
        // The new length stands first on the axis `first`.
        let supports = (0..3).flat_map(move |others| (0..dimension).combinations(others));
        supports
            .cartesian_product(fitting)
            .filter(|(others, first)| !others.contains(first))
            .flat_map(move |(others, first)| {
                let choices =
                    |&axis: &usize| if axis < first { &before } else { &after }[axis].clone();
                let start = Cell::on_axis(dimension, first, new.clone());
                others.iter().map(choices).multi_cartesian_product().map(move |coordinates| {
                    others
                        .iter()
                        .zip(coordinates)
                        .fold(start.clone(), |cell, (&axis, at)| cell.with(axis, at))
                })
            })
    })
}
