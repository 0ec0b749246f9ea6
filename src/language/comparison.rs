//! Order, equality and membership of values.

use super::builtins::Builtin;
use super::context::Context;
use super::operand::Operand;
use super::syntax::{Comparison, Expr, Form};
use super::value::{Kind, PartialSet, Value};
use super::{Error, Halt, Span, enumerate};
use crate::ordinal::Relation;
use crate::position::{Move, PosetGame, Position};
use crate::proof::message;

/// Ordinals are ordered. Other values of one kind are only equal or not.
pub fn compare(
    context: &mut Context<'_>,
    a: &Operand,
    relation: Relation,
    b: &Operand,
) -> Result<bool, Halt> {
    if let (Value::Ordinal(a), Value::Ordinal(b)) = (&a.value, &b.value) {
        return Ok(relation.allows(Relation::of(a.cmp(b))));
    }
    check_kinds(&a.value.kind(), &b.value.kind(), &a.span.to(b.span))?;
    if relation != Relation::EQUAL && relation != Relation::UNEQUAL {
        let message = message!("only ordinals are ordered, and this is {}", a.value.kind().name());
        return Err(Error::new(a.span, message).into());
    }
    let equal = match (&a.value, &b.value) {
        (Value::AtLeast(set), _) if surely_differs(context, set, b) => false,
        (Value::AtLeast(_), _) => return Err(unfinished(a)),
        (_, Value::AtLeast(set)) if surely_differs(context, set, a) => false,
        (_, Value::AtLeast(_)) => return Err(unfinished(b)),
        (Value::Position(Position::Sum(a)), Value::Position(Position::Sum(b))) if a != b => {
            context.note(message!(
                "two sums are equal if they have the same summands in the same order; to compare \
                 them as games, write `grundy(p) = grundy(q)`"
            ));
            false
        }
        (a, b) => a == b,
    };
    Ok(equal == (relation == Relation::EQUAL))
}

/// Whether the other set lacks a member that is known, or has a move that is known to lose.
fn surely_differs(context: &mut Context<'_>, partial: &PartialSet, other: &Operand) -> bool {
    const MOST: usize = 100;
    let Ok(set) = other.set() else { return false };
    let mut is_losing = |value| {
        let wins = |position| is_winning(context, &Operand { value, span: other.span }, position);
        matches!(partial.moves_of.as_ref().map(wins), Some(Ok(false)))
    };
    partial.found.iter().any(|member| !set.contains(&member))
        || set.iter().take(MOST).any(&mut is_losing)
}

/// Whether a move wins. That can be known even if the set of all winning moves is not.
pub fn is_winning(
    context: &mut Context<'_>,
    bite: &Operand,
    position: &Position,
) -> Result<bool, Halt> {
    if bite.value == Value::NoMove {
        return Ok(false);
    }
    let wins = context.inquiry.wins(position, &bite.move_in(position)?)?;
    Ok(context.cite(wins))
}

/// Membership of a set, of a position as the set of its elements, or of an ordinal as the set
/// of those below it.
pub fn is_member(
    context: &mut Context<'_>,
    member: &Operand,
    whole: &Operand,
) -> Result<bool, Halt> {
    match &whole.value {
        Value::AtLeast(set) if let Some(position) = &set.moves_of => {
            is_winning(context, member, position)
        }
        Value::AtLeast(set) => {
            let found = Operand { value: Value::Set(set.found.clone()), span: whole.span };
            is_member(context, member, &found)?.then_some(true).ok_or_else(|| unfinished(whole))
        }
        Value::Generated(set) => {
            let kind = Kind::Board(set.enumeration.dimension());
            check_kinds(&member.value.kind(), &kind, &member.span.to(whole.span))?;
            Ok(enumerate::contains(context, &set.enumeration, member.board()?)?)
        }
        Value::Ordinal(end) => Ok(member.ordinal()? < end),
        Value::Position(position) => Ok(match (position, member.move_in(position)?) {
            (Position::Board(board), Move::Cell(cell)) => board.contains(&cell),
            (_, bite) => position.allows(&bite),
        }),
        Value::Set(set) => {
            if let Value::AtLeast(_) = member.value {
                member.set()?;
            }
            let kind = member.value.kind();
            check_kinds(&kind, set.member_kind().unwrap_or(&kind), &member.span.to(whole.span))?;
            Ok(set.contains(&member.value))
        }
        _ => Err(whole.instead_of("a set, a position or an ordinal").into()),
    }
}

/// Why a set that may be incomplete cannot be compared.
fn unfinished(partial: &Operand) -> Halt {
    partial.set().expect_err("the set is incomplete")
}

fn check_kinds(a: &Kind, b: &Kind, span: &Span) -> Result<(), Error> {
    let either = |test: fn(&Kind, &Kind) -> bool| test(a, b) || test(b, a);
    // The move of a poset is a number, or none.
    if a.with(b).is_some() || either(|a, b| matches!((a, b), (Kind::Ordinal, Kind::NoMove))) {
        return Ok(());
    }
    let error = Error::new(span, message!("{} cannot be compared with {}", a.name(), b.name()));
    Err(if either(|a, b| a.is_position() && *b == Kind::Player) {
        error.help(message!("ask who wins, as in `winner(2×ω) = second`"))
    } else if either(|a, b| *a == Kind::Sum && (b.is_position() || *b == Kind::Ordinal)) {
        error.help(message!("compare Grundy values, as in `grundy(p + q) = grundy(r)`"))
    } else if either(|a, b| matches!((a, b), (Kind::Board(_), Kind::Ordinal))) {
        error.help(message!("`×` makes a board, and `·` or `*` multiplies ordinals"))
    } else if either(|a, b| matches!((a, b), (Kind::Class, Kind::Ordinal))) {
        error.help(message!("`in` asks for a member, and `sup` or `min` gives an ordinal"))
    } else if either(|a, b| matches!((a, b), (Kind::Set(_), Kind::Cell(_) | Kind::NoMove))) {
        error.help(message!(
            "`moves` gives a set, such as `{(1, 1)}` or `{ }`, and `move` gives one move"
        ))
    } else {
        error
    })
}

/// Whether the value of a side is worth showing beside the verdict on its comparison.
pub fn is_telling(side: &Expr, holds: bool, is_outermost: bool) -> bool {
    let is_arithmetic = || {
        matches!(side.ungrouped().form, Form::Chain(..))
            && (is_outermost || side.mentions(|_| true))
    };
    !holds && is_arithmetic() || side.descendants().any(|part| matches!(part.form, Form::Call(..)))
}

/// The position whose winner settles the comparison, and the relation to 0 that is asked about.
///
/// Where the first player wins, `grundy` is above 0, `move` is not `none` and `moves` is not empty,
/// even if nothing else is known of them.
pub fn about_winner(comparison: Comparison, sides: &[Expr]) -> Option<(&Expr, Relation)> {
    let Comparison::Order(relation) = comparison else { return None };
    let is_equation = relation == Relation::EQUAL || relation == Relation::UNEQUAL;
    let readings = [(&sides[0], relation, &sides[1]), (&sides[1], relation.reverse(), &sides[0])];
    readings.into_iter().find_map(|(call, relation, nothing)| {
        let question = match &nothing.ungrouped().form {
            Form::Ordinal(zero) if zero.is_zero() => Builtin::Grundy,
            Form::NoMove if is_equation => Builtin::Move,
            Form::Set(members) if is_equation && members.is_empty() => Builtin::Moves,
            _ => return None,
        };
        Some((call.argument_of(question)?, relation))
    })
}
