//! The solver as the checker's oracle.

use itertools::Itertools;

use crate::language::Span;
use crate::language::builtins::Builtin;
use crate::language::context::Context;
use crate::language::operand::Operand;
use crate::language::value::Value;
use crate::logic::Oracle;
use crate::ordinal::Ordinal;
use crate::position::{Board, Eventually, Position};
use crate::proof::{Player, Proved};
use crate::term::{Family, Question, Symbol};
use crate::theorems::sizes;

impl Oracle for Context<'_> {
    fn value(&mut self, symbol: Symbol, arguments: &[Ordinal]) -> Option<Proved<Ordinal>> {
        match symbol {
            Symbol::Ask(question, family) => {
                let position = position(self, family, arguments)?;
                answer(self, question, &position)
            }
            Symbol::Height { dimension, base } => {
                let sides_of_base = base.checked_mul(dimension.checked_sub(1)?)?;
                let (base, rest) = arguments.split_at_checked(sides_of_base)?;
                let (base, rest) = (board(dimension - 1, base)?, board(dimension, rest)?);
                self.inquiry.height_over(&base, &rest).ok()
            }
            _ => None,
        }
    }

    fn periodicity(&mut self, rows: &[u64]) -> Option<Proved<Eventually>> {
        let endless = [Ordinal::omega(), Ordinal::omega()];
        let board = Board::from_rows(endless.into_iter().chain(rows.iter().copied().map_into()));
        self.inquiry.periodicity(&board.ok()?).ok()
    }
}

fn answer(
    Context { inquiry, .. }: &mut Context<'_>,
    question: Question,
    position: &Position,
) -> Option<Proved<Ordinal>> {
    Some(match question {
        Question::IsP => {
            inquiry.winner(position).ok()?.map(|winner| u64::from(winner == Player::Second).into())
        }
        Question::Grundy => inquiry.value(position).ok()?,
        Question::MoveCount => {
            let moves = inquiry.moves(position).ok().filter(|it| it.value.incomplete.is_none())?;
            moves.map(|moves| (moves.found.len() as u64).into())
        }
        Question::Size => {
            let Position::Board(board) = position else { return None };
            let size = Ordinal::natural(board.is_finite().then(|| board.size().ok())??);
            sizes::counted(board, size.within_limits().ok()?)
        }
        Question::PositionCount => {
            const MOST_LISTED: u64 = 10_000;
            let Position::Board(board) = position else { return None };
            let count = board.is_finite().then(|| board.count_positions(MOST_LISTED).ok())???;
            sizes::positions_counted(board, Ordinal::natural(count).within_limits().ok()?)
        }
    })
}

fn position(context: &mut Context<'_>, family: Family, arguments: &[Ordinal]) -> Option<Position> {
    match family {
        Family::Boards(dimension) => {
            board(dimension, arguments).filter(|_| dimension > 1).map(Position::from)
        }
        Family::Named(family) => {
            let span = Span::nowhere();
            let operand = |value: &Ordinal| Operand { value: value.clone().into(), span };
            let operands = arguments.iter().map(operand).collect_vec();
            match Builtin::named(family.name())?.apply(context, &operands, span) {
                Ok(Value::Position(position)) => Some(position),
                _ => None,
            }
        }
    }
}

fn board(dimension: usize, sides: &[Ordinal]) -> Option<Board> {
    (dimension > 0 && sides.len().is_multiple_of(dimension)).then_some(())?;
    Board::from_boxes(sides.chunks(dimension).map(<[_]>::to_vec).collect()).ok()
}
