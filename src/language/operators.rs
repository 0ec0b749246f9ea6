//! The operators and brackets that build ordinals, positions and sets from values.
//!
//! A `span` is that of the whole expression, for the errors that no one operand is to blame for.

use std::mem;

use itertools::Itertools;

use super::operand::{BRACKETS, Operand, board_fault, complex_fault, set_fault};
use super::value::{Kind, Set, Value};
use super::{Error, Halt, Span};
use crate::budget::Budget;
use crate::ordinal::{Ordinal, RunningSum};
use crate::position::board::MAX_DIMENSION;
use crate::position::{Board, BoardError, Cell, Position};
use crate::proof::message;

/// The running total of a chain of `+` and `-`. The operands of a long chain are never all in memory.
pub struct Total<'a> {
    first: &'a Span,
    so_far: Subtotal,
}

enum Subtotal {
    Ordinal(RunningSum),
    Set(Set),
    Game(Position),
}

impl<'a> Total<'a> {
    pub fn new(first: &Operand<'a>) -> Result<Self, Halt> {
        let mut total =
            Self { first: first.span, so_far: Subtotal::Ordinal(RunningSum::default()) };
        match first.value {
            Value::Set(_) | Value::AtLeast(_) => total.so_far = Subtotal::Set(first.set()?.clone()),
            Value::Position(ref game) => total.so_far = Subtotal::Game(game.clone()),
            _ => total.add(first)?,
        }
        Ok(total)
    }

    pub fn add(&mut self, operand: &Operand) -> Result<(), Halt> {
        let span = || self.first.to(operand.span);
        let added = match &mut self.so_far {
            Subtotal::Ordinal(_) if matches!(operand.value, Value::Position(_)) => {
                Err(operand.instead_of("an ordinal").help(message!(BRACKETS)))
            }
            Subtotal::Game(_) if matches!(operand.value, Value::Ordinal(_)) => {
                Err(operand.instead_of("a position").help(message!(BRACKETS)))
            }
            Subtotal::Game(game) => {
                let limit = "too large: the limit for a sum is 1,000 summands";
                let sum =
                    game.plus(operand.position()?).ok_or_else(|| Error::limit(&span(), &limit));
                sum.map(|sum| *game = sum)
            }
            Subtotal::Ordinal(sum) => {
                sum.add(operand.ordinal()?).map_err(|limit| Error::limit(&span(), &limit))
            }
            Subtotal::Set(set) if set.len() == 1 && matches!(operand.value, Value::Ordinal(_)) => {
                Err(Error::new(&span(), message!("an ordinal cannot be added to a set"))
                    .help(message!("braces make a set, and only round brackets group")))
            }
            Subtotal::Set(_) => Err(Error::new(&span(), message!("sets cannot be added"))
                .help(message!("their union is written `∪` or `|`"))),
        };
        Ok(added?)
    }

    pub fn subtract(&mut self, operand: &Operand) -> Result<(), Halt> {
        let span = &self.first.to(operand.span);
        let too_large = |limit| Error::limit(span, &limit);
        match &mut self.so_far {
            Subtotal::Ordinal(sum) => {
                let taken = operand.ordinal()?;
                let rest = difference(&mem::take(sum).total().map_err(too_large)?, taken, span)?;
                sum.add(&rest).map_err(too_large)?;
            }
            Subtotal::Set(set) => *set = set.difference(operand.set()?).map_err(set_fault(span))?,
            Subtotal::Game(_) => {
                let help = message!("`bite(p, move)` makes a move, and `p + q` is a sum of games");
                let error = Error::new(span, message!("nothing can be subtracted from a position"));
                return Err(error.help(help).into());
            }
        }
        Ok(())
    }

    pub fn finish(self, span: &Span) -> Result<Value, Halt> {
        Ok(match self.so_far {
            Subtotal::Ordinal(sum) => {
                sum.total().map_err(|limit| Error::limit(span, &limit))?.into()
            }
            Subtotal::Set(set) => Value::Set(set),
            Subtotal::Game(game) => Value::Position(game),
        })
    }
}

fn difference(a: &Ordinal, b: &Ordinal, span: &Span) -> Result<Ordinal, Error> {
    if !a.is_finite() || !b.is_finite() {
        let help = message!(
            "`pred(a)` is the ordinal before a successor, and `left_sub(b, a)` is the $t$ with $b+t = a$"
        );
        return Err(Error::new(span, message!("`-` takes natural numbers only")).help(help));
    }
    b.left_sub(a).ok_or_else(|| Error::new(span, message!("${} − {}$ would be negative", a, b)))
}

/// `a·b`.
pub fn product(a: &Operand, b: &Operand) -> Result<Value, Error> {
    let product = a.ordinal()?.checked_mul(b.ordinal()?);
    Ok(product.map_err(|limit| Error::too_large(&a.span.to(b.span), limit))?.into())
}

/// `base^^copies`.
pub fn tower(base: &Ordinal, copies: &Ordinal, span: &Span) -> Result<Ordinal, Error> {
    let tower = base.tower(copies).ok_or_else(|| {
        Error::new(span, message!("the towers of 0 are 1 and 0 in turn, so they have no limit"))
    })?;
    tower.map_err(|limit| Error::too_large(span, limit))
}

/// A chain of `^` and `^^`, which groups to the right. `counts_copies(i)` says whether the operator
/// before operand `i` is `^^`.
pub fn power(
    budget: &Budget,
    chain: &[Operand],
    counts_copies: impl Fn(usize) -> bool,
    span: &Span,
) -> Result<Value, Halt> {
    let (top, bases) = chain.split_last().expect("a chain has operands");
    let mut power = top.ordinal()?.clone();
    for (index, base) in bases.iter().enumerate().rev() {
        power = if counts_copies(index + 1) {
            tower(base.ordinal()?, &power, &base.span.to(span))?
        } else {
            (base.ordinal()?.checked_pow(&power))
                .map_err(|limit| Error::too_large(&base.span.to(span), limit))?
        };
        if power.weight() > 2_000 {
            budget.check()?;
        }
    }
    Ok(power.into())
}

/// `first..last`.
pub fn range(first: &Operand, last: &Operand) -> Result<Set, Error> {
    let end = |operand: &Operand| {
        operand.ordinal()?.to_natural().ok_or_else(|| {
            let help =
                message!("a quantifier takes an infinite range as bounds, such as `2 ≤ n < ω`");
            Error::new(operand.span, message!("the ends of a range are finite")).help(help)
        })
    };
    Ok(Set::range(end(first)?, end(last)? + 1u8))
}

/// `a×b`.
pub fn times(a: &Operand, b: &Operand) -> Result<Value, Error> {
    let board = a.factor()?.product(&b.factor()?);
    Ok(Value::Position(board.map_err(|fault| board_fault(&a.span.to(b.span), &fault))?.into()))
}

/// `whole[index]`.
pub fn entry(whole: &Operand, index: &Operand) -> Result<Value, Error> {
    let at = index.ordinal()?;
    let coordinates = match &whole.value {
        Value::Cell(cell) => cell,
        Value::Position(Position::Board(_)) => return Ok(whole.plane_board()?.row(at).into()),
        other => {
            let error = whole.instead_of("a cell or a plane board");
            return Err(match other {
                Value::NoMove => error.help(message!("a P-position has no winning move")),
                Value::Ordinal(_) => error.help(message!("$λ[n]$ is written `fundamental(λ, n)`")),
                Value::Set(_) => error.help(message!("the members of a set have no indices")),
                _ => error,
            });
        }
    };
    let coordinate = at.to_u64().and_then(|at| coordinates.get(usize::try_from(at).ok()?));
    coordinate.cloned().map(Value::from).ok_or_else(|| {
        let last = coordinates.len() - 1;
        Error::new(
            index.span,
            message!("the coordinates of {} count from 0 to {}", coordinates, last),
        )
    })
}

/// A chain of `∪` or of `∩`.
pub fn combine_all<'a>(
    budget: &Budget,
    is_union: bool,
    operands: Vec<Operand<'a>>,
    span: &'a Span,
) -> Result<Value, Halt> {
    let kind = operands[0].value.kind();
    if !matches!(kind, Kind::Set(_)) {
        operands[0].position()?;
    }
    if let Some(other) = operands.iter().find(|other| kind.with(&other.value.kind()).is_none()) {
        let error = other.instead_of(&kind.name());
        let has_sum = kind == Kind::Sum || other.value.kind() == Kind::Sum;
        let help = message!("a union or an intersection in a sum needs brackets");
        return Err(if has_sum { error.help(help) } else { error }.into());
    }
    // From left to right, a long chain would take quadratic time.
    let whole = operands.into_iter().map(Ok).tree_reduce(|a: Result<Operand, Halt>, b| {
        budget.check()?;
        Ok(Operand { value: combine(is_union, &a?, &b?, span)?, span })
    });
    Ok(whole.expect("a chain has operands")?.value)
}

/// The union or the intersection of two values of one kind.
fn combine(is_union: bool, a: &Operand, b: &Operand, span: &Span) -> Result<Value, Halt> {
    let on_boards = if is_union { Board::union } else { Board::intersection };
    Ok(match (&a.value, &b.value) {
        (Value::Position(Position::Board(a)), Value::Position(Position::Board(b))) => {
            on_boards(a, b).map_err(|fault| board_fault(span, &fault))?.into()
        }
        (Value::Position(Position::Divisors(a)), Value::Position(Position::Divisors(b))) => {
            Value::Position(a.combine(b, on_boards).map_err(|it| board_fault(span, &it))?.into())
        }
        (Value::Position(Position::Poset(_) | Position::Sum(_)), _) => {
            return Err(a.instead_of("a set, a board, a complex or divisors").into());
        }
        (Value::Position(Position::Complex(a)), Value::Position(Position::Complex(b))) => {
            let complex = if is_union { a.union(b) } else { a.intersection(b) };
            Value::Position(complex.map_err(|fault| complex_fault(span, fault))?.into())
        }
        _ => {
            let (a, b) = (a.set()?, b.set()?);
            Value::Set(
                if is_union { a.union(b) } else { a.intersection(b) }.map_err(set_fault(span))?,
            )
        }
    })
}

/// Fails if a cell or a board cannot have so many dimensions.
pub fn check_dimension(dimension: usize, span: &Span) -> Result<(), Error> {
    if dimension > MAX_DIMENSION {
        return Err(Error::limit(span, &BoardError::TooManyDimensions));
    }
    Ok(())
}

pub fn cell(coordinates: &[Operand], span: &Span) -> Result<Value, Error> {
    check_dimension(coordinates.len(), span)?;
    let coordinates: Vec<_> = coordinates.iter().map(|at| at.ordinal().cloned()).try_collect()?;
    Ok(Value::Cell(Cell::new(coordinates)))
}

/// An entry of a list: a length, a board, or another list.
pub struct Layer<'a> {
    /// `None` for 0, and for a list of zeros.
    board: Option<Board>,
    /// `None` for a list without entries.
    dimension: Option<usize>,
    span: &'a Span,
}

impl<'a> Layer<'a> {
    pub fn new(entry: &Operand<'a>) -> Result<Self, Error> {
        let board = match &entry.value {
            Value::Ordinal(length) => Board::line(length.clone()).ok(),
            _ => Some(entry.factor()?),
        };
        let dimension = Some(board.as_ref().map_or(1, Board::dimension));
        Ok(Self { board, dimension, span: entry.span })
    }

    /// The value of the outermost list.
    pub fn into_value(self) -> Result<Value, Error> {
        let board = self.board.ok_or_else(|| board_fault(self.span, &BoardError::Empty))?;
        Ok(Value::Position(board.into()))
    }
}

/// The entries of a list so far.
#[derive(Default)]
pub struct List<'a> {
    boards: Vec<Option<Board>>,
    spans: Vec<&'a Span>,
    /// The dimension of the entries.
    dimension: Option<usize>,
    weight: u64,
}

impl<'a> List<'a> {
    pub fn push(&mut self, budget: &Budget, layer: Layer<'a>) -> Result<(), Halt> {
        let fits = match layer.dimension {
            Some(own) => *self.dimension.get_or_insert(own) == own,
            None => self.dimension != Some(1),
        };
        if !fits {
            let message = message!("this list mixes lengths and lists of different depths");
            return Err(Error::new(layer.span, message).into());
        }
        self.weight += layer.board.as_ref().map_or(0, Board::weight);
        budget.keep(self.weight).and_then(|()| budget.check())?;
        self.boards.push(layer.board);
        self.spans.push(layer.span);
        Ok(())
    }

    pub fn finish(self, span: &'a Span) -> Result<Layer<'a>, Error> {
        let board = match Board::stack(&self.boards) {
            Ok(board) => Some(board),
            Err(BoardError::Empty) => None,
            Err(fault @ BoardError::Rising(index)) => {
                let error = board_fault(self.spans[index], &fault);
                return Err(error.help(message!("list the longest first")));
            }
            Err(fault) => return Err(board_fault(span, &fault)),
        };
        Ok(Layer { board, dimension: self.dimension.map(|inner| inner + 1), span })
    }
}

/// What stands between two commas of a set.
pub enum Item<'a> {
    Member(Operand<'a>),
    /// A range written straight inside the braces, which gives its members.
    Range(Operand<'a>),
}

pub fn set(items: &[Item], span: &Span) -> Result<Value, Halt> {
    if let [Item::Range(only)] = items {
        return Ok(only.value.clone());
    }
    let mut members: Vec<Box<dyn Iterator<Item = Value>>> = Vec::new();
    for item in items {
        members.push(match item {
            Item::Range(range) => Box::new(range.set()?.iter()),
            Item::Member(moves @ Operand { value: Value::AtLeast(_), .. }) => {
                Box::new(std::iter::once(Value::Set(moves.set()?.clone())))
            }
            Item::Member(member) => Box::new(std::iter::once(member.value.clone())),
        });
    }
    Ok(Value::Set(Set::new(members.into_iter().flatten(), None).map_err(set_fault(span))?))
}
