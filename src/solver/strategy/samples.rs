//! A few bites of a position that has too many to list.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::ordinal::Ordinal;
use crate::position::{Board, Cell, Face, Move, PosetGame, Position};

const MOST: usize = 24;

pub fn of(position: &Position) -> Vec<Move> {
    match position {
        Position::Board(board) => cells(board).into_iter().map(Move::Cell).collect(),
        Position::Complex(complex) => {
            let vertices = complex.vertices().into_iter().take(6);
            let faces = vertices.powerset().skip(1).map(Face::of);
            faces.filter(|face| complex.contains(face)).take(MOST).map(Move::Face).collect()
        }
        Position::Divisors(it) => cells(it.board()).iter().map(|cell| it.number(cell)).collect(),
        Position::Sum(sum) => {
            let each = sum.numbered().take(MOST).flat_map(|(number, summand)| {
                let bites = of(summand).into_iter().take(MOST.div_ceil(sum.summands().len()));
                bites.map(move |bite| bite.in_summand(number))
            });
            each.collect()
        }
        _ => position.small_bites().take(MOST).collect(),
    }
}

/// The first cells whose coordinates are small, are early limits, or lie at a corner.
fn cells(board: &Board) -> BTreeSet<Cell> {
    let omega = Ordinal::omega();
    let limits = [omega.successor(), &omega + &omega, Ordinal::omega_to(2.into()), omega];
    let sides = board.boxes().iter().take(4).flatten();
    let corners = sides.filter_map(Ordinal::predecessor);
    let stops: BTreeSet<_> = (0..4).map(Ordinal::from).chain(limits).chain(corners).collect();

    let mut found = vec![Cell::finite(&vec![0; board.dimension()])];
    for index in 0..MOST {
        let Some(cell) = found.get(index).cloned() else { break };
        for axis in 0..board.dimension() {
            let stop = stops.iter().find(|&stop| *stop > cell[axis]);
            let next = stop.map(|stop| cell.clone().with(axis, stop.clone()));
            found.extend(next.filter(|next| board.contains(next) && !found.contains(next)));
        }
    }
    found.into_iter().skip(1).take(MOST).collect()
}
