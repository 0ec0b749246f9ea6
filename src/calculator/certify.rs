//! The `certify` statement. [`crate::certificate`] checks what it writes.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::language::evaluator::Evaluator;
use crate::language::syntax::{Expr, FileName};
use crate::language::value::Enumeration;
use crate::language::{Error, Halt, enumerate};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cell, Move};
use crate::proof::{Basis, Player};

const MAX_CELLS: usize = 1_000;
const MAX_POSITIONS: u64 = 20_000_000;
const LIMIT: &str = "too large: the limit for a certificate is a board of 1,000 cells with 20,000,000 positions inside";

#[derive(Clone, Debug)]
pub struct Certificate {
    pub position: Board,
    pub winner: Player,
    /// The header, and then the members from the greatest.
    pub lines: Vec<String>,
    /// Where it is to be written.
    pub file: Option<FileName>,
    pub basis: Option<Basis>,
}

/// The members are all the P-positions inside the board, or inside its winning option.
pub(super) fn certify(
    evaluator: &mut Evaluator<'_>,
    expr: &Expr,
    file: Option<&FileName>,
) -> Result<Certificate, Halt> {
    let position = evaluator.operand(expr)?.finite_board()?.clone();
    if !is_small(&position)? {
        return Err(Error::limit(&expr.span, &LIMIT).into());
    }
    let context = &mut evaluator.context;
    let (winner, lost) = match context.inquiry.best_move(&position.clone().into())?.value {
        Some(Move::Cell(bite)) => {
            (Player::First, position.bite(&bite).expect("a winning move is legal"))
        }
        _ => (Player::Second, position.clone()),
    };
    let members = enumerate::members(context, &Enumeration::PPositions(lost))?;
    let line = |member| context.budget().reserve(0).map(|()| nested(&member).to_string());
    let mut lines: Vec<_> = members.map(line).try_collect()?;
    lines.push(format!(
        r#"{{"certificate":1,"position":{},"winner":"{winner}"}}"#,
        nested(&position)
    ));
    lines.reverse();
    Ok(Certificate { position, winner, lines, file: file.cloned(), basis: context.basis() })
}

fn is_small(board: &Board) -> Result<bool, Halt> {
    let Some(cells) = board.cells(MAX_CELLS) else { return Ok(false) };
    // The cells at one distance from the poison are an antichain, so any of them may be missing.
    let distance = |cell: &Cell| cell.iter().filter_map(Ordinal::to_u64).sum::<u64>();
    let width = cells.iter().counts_by(distance).into_values().max().unwrap_or(0);
    Ok(width <= MAX_POSITIONS.ilog2() as usize
        && board.count_positions(MAX_POSITIONS)?.is_some_and(|it| it <= MAX_POSITIONS.into()))
}

/// The nested list of the lengths of a small board.
fn nested(board: &Board) -> Json {
    let mut whole = json!([]);
    for (foot, length) in board.lines() {
        let mut place = &mut whole;
        for at in foot {
            let list = place.as_array_mut().expect("each foot is as long as the list is deep");
            list.resize(at as usize + 1, json!([]));
            place = &mut list[at as usize];
        }
        *place = length.into();
    }
    whole
}
