//! Small bites, which keep a game going and so give the opponent many chances to slip.

use super::board::{Board, Cell};
use super::complex::{Complex, Face};
use crate::ordinal::{Epsilon, Ordinal};

const MOST_FACETS: usize = 4096;

/// The last cell of each maximal box. A limit has no last cell, so there it is one that lies beyond
/// all that is finite on the board.
pub fn corners(board: &Board) -> impl Iterator<Item = Cell> {
    let finite = board.boxes().iter().flatten().filter(|side| side.is_finite());
    let far = finite.max().unwrap_or(&Ordinal::ZERO) + &Ordinal::from(5);
    let corner = move |sides: &[Ordinal]| Cell::new(sides.iter().map(|side| below(side, &far)));
    board.boxes().iter().map(move |sides| corner(sides))
}

/// Vertices come last, for a complex whose facets are too many to list.
pub fn facets(complex: &Complex) -> impl Iterator<Item = Face> {
    let vertices = complex.vertices().into_iter().map(|vertex| Face::of([vertex]));
    complex.facets_at_a_glance(MOST_FACETS).into_iter().flatten().rev().chain(vertices)
}

/// The predecessor of a successor, and for a limit an ordinal that differs only in its last term. For
/// λ+ω, that is λ+`far`.
pub fn below(ordinal: &Ordinal, far: &Ordinal) -> Ordinal {
    let Some((rest, exponent)) = ordinal.without_last_power() else { return Ordinal::ZERO };
    let two = Ordinal::from(2);
    let lower = match (exponent.to_u64(), exponent.as_epsilon()) {
        (Some(0), _) => return rest,
        (Some(1), _) => return &rest + far,
        (_, None) => Ok(below(&exponent, &two)),
        (_, Some(Epsilon::Veblen { index, .. } | Epsilon::Gamma(index))) if index.is_zero() => {
            Ok(Ordinal::omega())
        }
        (_, Some(Epsilon::Veblen { level, index })) => Ordinal::veblen(level, &below(index, &two)),
        (_, Some(Epsilon::Gamma(index))) => Ordinal::gamma(&below(index, &two)),
        (_, Some(Epsilon::Initial(index))) => Ordinal::aleph(&below(index, &two)),
    };
    rest + Ordinal::monomial(lower.unwrap_or(two), 2_u8.into())
}
