//! What the operators and functions of the language mean for terms, and where they are defined.

use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;

use super::truth::Reading;
use crate::language::builtins::{Builtin, Extreme};
use crate::language::scope::Scope;
use crate::language::syntax::{Comprehension, Operator};
use crate::language::value::Value;
use crate::logic::Boxes;
use crate::ordinal::{Ordinal, Relation};
use crate::position::Position;
use crate::position::board::MAX_DIMENSION;
use crate::proof::Player;
use crate::term::{Family, Function, NamedFamily, Proposition, Question, Symbol, Term, Variable};

/// The largest set that is read member by member.
const MOST_MEMBERS: u64 = 500;

/// A value that may depend on the variables.
#[derive(Clone)]
pub enum Meaning {
    Ordinal(Term),
    Truth(Reading),
    /// A player, who is the second if the proposition holds and otherwise the first.
    Player(Proposition),
    Cell(Vec<Term>),
    NoMove,
    Board(Boxes),
    Named(NamedFamily, Vec<Term>),
    /// A sum of games, by its Grundy value, which is the nim-sum of those of its summands.
    Sum(Term),
    /// Some winning move of this position, or none if it has none.
    Move(Box<Self>),
    /// All winning moves of this position.
    Moves(Box<Self>),
    /// All legal moves of this finite board.
    Legal(Boxes),
    /// All positions inside this finite board.
    Positions(Boxes),
    /// Its members are of one kind.
    Set(Vec<Self>),
    /// The natural numbers from one end to the other, inclusive.
    Range(Term, Term),
    /// The exponents in the normal form of this.
    Exponents(Term),
    /// Ordinals, finitely many or not. Nothing in its definition is an error.
    Class(Rc<Class>),
    /// The supremum or the like of a [class](Self::is_class). It may not exist, and it has no term.
    Extreme(Extreme, Rc<Self>),
}

pub enum Class {
    /// It is read anew at each use, so that its variables clash with no others.
    Built(Comprehension, View),
    Union(Meaning, Meaning),
    Intersection(Meaning, Meaning),
    Difference(Meaning, Meaning),
}

/// The names that an expression can see.
#[derive(Clone)]
pub struct View {
    pub call: Option<Scope>,
    pub variables: Vec<(Arc<str>, Meaning)>,
}

impl Class {
    /// Whether its members are the values of an expression other than a variable.
    pub fn is_image(&self) -> bool {
        matches!(self, Self::Built(set, _) if set.filtered().is_none())
    }
}

impl From<Class> for Meaning {
    fn from(class: Class) -> Self {
        Self::Class(class.into())
    }
}

impl Meaning {
    pub fn of(value: &Value) -> Option<Self> {
        Some(match value {
            Value::Ordinal(ordinal) => Self::Ordinal(ordinal.clone().into()),
            Value::Truth(truth) => Self::truth(Proposition::truth(*truth)),
            Value::Player(player) => Self::Player(Proposition::truth(*player == Player::Second)),
            Value::NoMove => Self::NoMove,
            Value::Cell(cell) => Self::Cell(cell.iter().cloned().map_into().collect()),
            Value::Position(Position::Board(board)) => Self::Board(Boxes::of(board)?),
            Value::Set(set) => match set.as_range() {
                Some(range) => Self::Range(
                    Ordinal::natural(range.start.clone()).into(),
                    Ordinal::natural(&range.end - 1u8).into(),
                ),
                // An empty set may still have a kind, which would make some comparisons errors.
                None if set.len() > MOST_MEMBERS
                    || set.is_empty() && set.member_kind().is_some() =>
                {
                    return None;
                }
                None => {
                    Self::Set(set.iter().map(|member| Self::of(&member)).collect::<Option<_>>()?)
                }
            },
            _ => return None,
        })
    }

    fn truth(proposition: Proposition) -> Self {
        Self::Truth(Reading::of(proposition))
    }

    pub fn cell(coordinates: &[Self]) -> Option<Self> {
        ordinals(coordinates).filter(|cell| cell.len() <= MAX_DIMENSION).map(Self::Cell)
    }

    pub fn set(members: Vec<Self>) -> Option<Self> {
        let is_plain =
            |member: &Self| matches!(member, Self::Ordinal(_) | Self::Cell(_) | Self::Board(_));
        let fits = |member| is_plain(member) && member.equals(&members[0]).is_some();
        members.iter().all(fits).then_some(Self::Set(members))
    }

    pub fn is_manageable(&self) -> bool {
        match self {
            Self::Ordinal(term) | Self::Sum(term) => term.size() <= 400,
            Self::Board(board) => {
                board.dimension() <= MAX_DIMENSION && board.ask(Question::IsP).size() <= 1_000
            }
            _ => self.operands() <= 100,
        }
    }

    /// How many sets a class is combined from.
    fn operands(&self) -> usize {
        let Self::Class(class) = self else { return 1 };
        match &**class {
            Class::Built(..) => 1,
            Class::Union(a, b) | Class::Intersection(a, b) | Class::Difference(a, b) => {
                a.operands() + b.operands()
            }
        }
    }

    /// Whether it is a class, or a set of ordinals.
    pub fn is_class(&self) -> bool {
        match self {
            Self::Set(members) => members.iter().all(|member| member.ordinal().is_some()),
            _ => matches!(self, Self::Range(..) | Self::Exponents(_) | Self::Class(_)),
        }
    }

    pub fn ordinal(&self) -> Option<&Term> {
        if let Self::Ordinal(term) = self { Some(term) } else { None }
    }

    /// A board, where an ordinal counts as a line.
    pub fn layer(&self) -> Option<Boxes> {
        match self {
            Self::Board(board) => Some(board.clone()),
            _ => self.ordinal().cloned().map(Boxes::line),
        }
    }

    fn ask(&self, question: Question) -> Option<Term> {
        match self {
            Self::Board(board) => Some(board.ask(question)),
            Self::Sum(value) if question == Question::Grundy => Some(value.clone()),
            Self::Named(family, sizes) => {
                Some(Symbol::Ask(question, Family::Named(*family)).of(sizes.clone()))
            }
            _ => None,
        }
    }

    /// Says that the second player wins.
    fn is_p(&self) -> Option<Proposition> {
        match self {
            Self::Sum(value) => Some(value.equals(&0.into())),
            _ => Some(self.ask(Question::IsP)?.holds()),
        }
    }

    /// Says that biting the cell wins this board.
    fn is_won_by(&self, cell: &Self) -> Option<Proposition> {
        let (Self::Board(board), Self::Cell(cell)) = (self, cell) else { return None };
        Some(Proposition::all([board.allows(cell)?, board.bite(cell)?.is_p()]))
    }

    pub fn compare(&self, relation: Relation, other: &Self) -> Option<Reading> {
        match (self, relation, other) {
            (Self::Ordinal(a), _, Self::Ordinal(b)) => Some(Reading::of(a.is(relation, b))),
            (_, Relation::EQUAL, _) => self.equals(other).or_else(|| other.equals(self)),
            (_, Relation::UNEQUAL, _) => {
                self.compare(Relation::EQUAL, other).map(Reading::negation)
            }
            _ => None,
        }
    }

    fn equals(&self, other: &Self) -> Option<Reading> {
        let count = |position: &Self, relation, n: usize| {
            Some(position.ask(Question::MoveCount)?.is(relation, &(n as u64).into()))
        };
        Some(Reading::of(match (self, other) {
            (Self::Ordinal(a), Self::Ordinal(b)) => a.equals(b),
            (Self::Truth(a), Self::Truth(b)) => return Some(a.iff(b)),
            (Self::Player(a), Self::Player(b)) => a.iff(b),
            (Self::Cell(a), Self::Cell(b)) if a.len() == b.len() => {
                Proposition::all(a.iter().zip(b).map(|(a, b)| a.equals(b)))
            }
            (Self::Board(a), Self::Board(b)) => a.equals(b)?,
            (Self::Move(position), Self::NoMove) => position.is_p()?,
            (Self::Move(position), cell) => {
                let wins = position.is_won_by(cell)?;
                let is_alone = count(position, Relation::EQUAL, 1)?;
                return Some(Reading::new(
                    Proposition::all([wins.clone(), is_alone]),
                    wins.negation(),
                ));
            }
            (Self::Moves(position), Self::Set(cells)) if cells.is_empty() => position.is_p()?,
            (Self::Moves(position), Self::Set(cells)) if cells.len() as u64 <= MOST_MEMBERS => {
                let win = Proposition::all(
                    cells
                        .iter()
                        .map(|cell| position.is_won_by(cell))
                        .collect::<Option<Vec<_>>>()?,
                );
                let differ = cells
                    .iter()
                    .array_combinations()
                    .map(|[a, b]| Some(a.equals(b)?.showing(false).clone()));
                let differ = Proposition::all(differ.collect::<Option<Vec<_>>>()?);
                let has_more = count(position, Relation::GREATER, cells.len())?;
                let truth = Proposition::all([win.clone(), differ, has_more.negation()]);
                return Some(Reading::new(truth, Proposition::any([win.negation(), has_more])));
            }
            _ => return None,
        }))
    }

    /// The reading of `member in self`.
    pub fn holds(&self, member: &Self) -> Option<Reading> {
        match (self, member) {
            (Self::Board(board), Self::Cell(cell)) => board.contains(cell).map(Reading::of),
            (Self::Legal(board), Self::Cell(cell)) => board.allows(cell).map(Reading::of),
            (Self::Moves(position), _) => position.is_won_by(member).map(Reading::of),
            (Self::Set(members), Self::Ordinal(_) | Self::Cell(_) | Self::Board(_)) => {
                let is_none = Reading::always();
                let differs =
                    |so_far: Reading, own| Some(so_far.both(member.equals(own)?.negation()));
                members.iter().try_fold(is_none, differs).map(Reading::negation)
            }
            _ => self.range_holds(member.ordinal()?).map(Reading::of),
        }
    }

    pub fn range_holds(&self, term: &Term) -> Option<Proposition> {
        match self {
            Self::Ordinal(end) => Some(term.is(Relation::LESS, end)),
            Self::Range(low, high) => {
                Some(Proposition::all([term.is(Relation::AT_LEAST, low), term.is_at_most(high)]))
            }
            Self::Exponents(whole) => Some(Function::Coefficient.of([whole, term]).is_positive()),
            _ => None,
        }
    }
}

/// One way through the `if`s of an expression. It builds meanings, and gathers the conditions under
/// which this way is taken and no operation is an error.
#[derive(Default)]
pub struct Case {
    pub conditions: Vec<Proposition>,
    /// The ordinals that have been named by a property, each with the conditions that came before it.
    pub descriptions: Vec<(Vec<Proposition>, Variable, Proposition)>,
    /// The truth value that this case gives to each `if`, in the order in which they are met.
    branches: Vec<bool>,
    met: usize,
}

impl Case {
    /// The case that begins with these branches, and then takes every `then`.
    pub fn taking(branches: Vec<bool>) -> Self {
        Self { branches, ..Self::default() }
    }

    /// The truth value of the next condition in this case, which becomes one of its conditions.
    pub fn decide(&mut self, condition: &Reading) -> bool {
        let holds = match [true, false].map(|truth| condition.showing(truth).is_false()) {
            [is_never_true, is_never_false] if is_never_true || is_never_false => is_never_false,
            _ => {
                self.met += 1;
                self.branches.resize(self.branches.len().max(self.met), true);
                self.branches[self.met - 1]
            }
        };
        self.conditions.push(condition.showing(holds).clone());
        holds
    }

    /// The branches with which the next case begins, if there is another.
    pub fn next_case(&self) -> Option<Vec<bool>> {
        let last = self.branches[..self.met].iter().rposition(|&holds| holds)?;
        Some([&self.branches[..last], &[false]].concat())
    }

    /// What a reading in this case says outside it.
    pub fn conclude(self, reading: Reading) -> Reading {
        let described = self.descriptions.into_iter();
        described.rfold(
            reading.provided(self.conditions),
            |reading, (before, variable, property)| {
                reading.of_the(&variable, &property).provided(before)
            },
        )
    }

    pub fn subtract(&mut self, left: &Meaning, right: &Meaning) -> Option<Meaning> {
        if left.is_class() && right.is_class() {
            return Some(Class::Difference(left.clone(), right.clone()).into());
        }
        let (a, b) = (left.ordinal()?, right.ordinal()?);
        self.conditions.extend([a.is_finite(), b.is_at_most(a)]);
        Some(operation(Symbol::Difference, a, b))
    }

    pub fn combine(
        &mut self,
        left: &Meaning,
        operator: Operator,
        right: &Meaning,
    ) -> Option<Meaning> {
        Some(match (left, operator, right) {
            (Meaning::Ordinal(a), Operator::Sum, Meaning::Ordinal(b)) => {
                operation(Symbol::Sum, a, b)
            }
            (a, Operator::Sum, b) => {
                let values = [a.ask(Question::Grundy)?, b.ask(Question::Grundy)?];
                Meaning::Sum(Function::NimSum.of(values))
            }
            (Meaning::Ordinal(a), Operator::Product, Meaning::Ordinal(b)) => {
                operation(Symbol::Product, a, b)
            }
            (Meaning::Ordinal(a), Operator::Power, Meaning::Ordinal(b)) => {
                operation(Symbol::Power, a, b)
            }
            (Meaning::Ordinal(low), Operator::Range, Meaning::Ordinal(high)) => {
                self.conditions.extend([low.is_finite(), high.is_finite()]);
                Meaning::Range(low.clone(), high.clone())
            }
            (Meaning::Cell(cell), Operator::Entry, Meaning::Ordinal(index)) => {
                let index = usize::try_from(index.as_constant()?.to_u64()?).ok()?;
                Meaning::Ordinal(cell.get(index)?.clone())
            }
            (_, Operator::Times, _) => {
                Meaning::Board(self.factor(left)?.product(&self.factor(right)?)?)
            }
            (Meaning::Board(a), Operator::Union, Meaning::Board(b)) => Meaning::Board(a.union(b)?),
            (Meaning::Board(a), Operator::Intersection, Meaning::Board(b)) => {
                Meaning::Board(a.intersection(b)?)
            }
            (a, Operator::Union, b) if a.is_class() && b.is_class() => {
                Class::Union(a.clone(), b.clone()).into()
            }
            (a, Operator::Intersection, b) if a.is_class() && b.is_class() => {
                Class::Intersection(a.clone(), b.clone()).into()
            }
            _ => return None,
        })
    }

    fn factor(&mut self, factor: &Meaning) -> Option<Boxes> {
        self.conditions.extend(factor.ordinal().map(Term::is_positive));
        factor.layer()
    }

    /// The arguments are as many as the function takes.
    pub fn call(&mut self, builtin: Builtin, arguments: &[Meaning]) -> Option<Meaning> {
        let position = |meaning: &Meaning| meaning.is_p().map(|_| Box::new(meaning.clone()));
        Some(match (builtin, arguments) {
            (Builtin::Winner, [position]) => Meaning::Player(position.is_p()?),
            (Builtin::Grundy, [position]) => Meaning::Ordinal(position.ask(Question::Grundy)?),
            (Builtin::Move, [only]) => Meaning::Move(position(only)?),
            (Builtin::Moves, [only]) => Meaning::Moves(position(only)?),
            (Builtin::Count, [Meaning::Moves(position)]) => {
                Meaning::Ordinal(position.ask(Question::MoveCount)?)
            }
            (Builtin::Legal, [Meaning::Board(board)]) => {
                self.conditions.push(board.is_finite());
                Meaning::Legal(board.clone())
            }
            (Builtin::Count, [Meaning::Legal(board)]) => {
                operation(Symbol::Difference, &board.ask(Question::Size), &1.into())
            }
            (Builtin::Positions, [Meaning::Board(board)]) => {
                self.conditions.push(board.is_finite());
                Meaning::Positions(board.clone())
            }
            (Builtin::Count, [Meaning::Positions(board)]) => {
                Meaning::Ordinal(board.ask(Question::PositionCount))
            }
            (Builtin::Size, [Meaning::Board(board)]) => {
                self.conditions.push(board.is_finite());
                Meaning::Ordinal(board.ask(Question::Size))
            }
            (Builtin::Transpose, [Meaning::Board(board)]) => {
                Meaning::Board(board.placed(&[1, 0], 2)?)
            }
            (Builtin::Height, [base, Meaning::Board(rest)]) => {
                Meaning::Ordinal(self.factor(base)?.height(rest)?)
            }
            (Builtin::Height, [base]) => {
                let base = self.factor(base).filter(|base| base.dimension() < MAX_DIMENSION)?;
                Meaning::Ordinal(base.height(&Boxes::new([vec![1.into(); base.dimension() + 1]])?)?)
            }
            (Builtin::Bite, [Meaning::Board(board), cells @ ..]) => {
                Meaning::Board(cells.iter().try_fold(board.clone(), |board, cell| {
                    let Meaning::Cell(cell) = cell else { return None };
                    self.conditions.push(board.allows(cell)?);
                    board.bite(cell)
                })?)
            }
            (Builtin::Exponents, [a]) => Meaning::Exponents(a.ordinal()?.clone()),
            (Builtin::IsFinite, [a]) => Meaning::truth(a.ordinal()?.is_finite()),
            (Builtin::IsCountable, [a]) => Meaning::truth(is_countable(a.ordinal()?)),
            _ => match NamedFamily::named(builtin.name()) {
                Some(family) => self.member(family, ordinals(arguments)?),
                None => self.function(Function::named(builtin.name())?, ordinals(arguments)?)?,
            },
        })
    }

    fn member(&mut self, family: NamedFamily, sizes: Vec<Term>) -> Meaning {
        self.conditions.extend(sizes.iter().map(Term::is_finite));
        let least = match family {
            NamedFamily::Cycle | NamedFamily::Wheel => Some(3),
            NamedFamily::Divisors => Some(1),
            _ => None,
        };
        self.conditions.extend(least.map(|least| sizes[0].is(Relation::AT_LEAST, &least.into())));
        Meaning::Named(family, sizes)
    }

    fn function(&mut self, function: Function, terms: Vec<Term>) -> Option<Meaning> {
        use Function::{Max, Min, NaturalProduct, NaturalSum, NimSum};
        let domain = match (function, &terms[..]) {
            (Function::IsSuccessor | Function::IsLimit | Function::IsPrime, _) => {
                return Some(Meaning::truth(function.of(terms).holds()));
            }
            (NaturalSum | NaturalProduct | NimSum | Min | Max, _) if terms.len() <= 100 => {
                return terms.into_iter().reduce(|a, b| function.of([a, b])).map(Meaning::Ordinal);
            }
            (
                Function::Epsilon
                | Function::Veblen
                | Function::Gamma
                | Function::Aleph
                | Function::Coefficient
                | Function::Card
                | Function::Cofinality,
                _,
            ) => Proposition::truth(true),
            (Function::Pred, [a]) => a.is_successor(),
            (Function::LeftSub, [less, more]) => less.is_at_most(more),
            (Function::Div | Function::Mod, [_, divisor]) => divisor.is_positive(),
            (Function::Degree, [a]) => a.is_positive(),
            (Function::Tower, [base, copies]) => {
                Proposition::any([base.is_positive(), copies.is_finite()])
            }
            (Function::Fundamental, [limit, n]) => {
                let is_limit = limit.is_limit();
                Proposition::all([is_limit, is_countable(limit), n.is_finite()])
            }
            (Function::Log, [base, a]) => {
                Proposition::all([base.is(Relation::AT_LEAST, &2.into()), a.is_positive()])
            }
            _ => return None,
        };
        self.conditions.push(domain);
        Some(Meaning::Ordinal(function.of(terms)))
    }
}

fn is_countable(term: &Term) -> Proposition {
    term.is(Relation::LESS, &Ordinal::omega_one().into())
}

fn operation(symbol: Symbol, a: &Term, b: &Term) -> Meaning {
    let constants = a.as_constant().zip(b.as_constant());
    let value = constants.and_then(|(a, b)| symbol.apply(&[a.clone(), b.clone()]));
    Meaning::Ordinal(value.map_or_else(|| symbol.of([a.clone(), b.clone()]), Term::from))
}

fn ordinals(meanings: &[Meaning]) -> Option<Vec<Term>> {
    meanings.iter().map(|meaning| meaning.ordinal().cloned()).collect()
}
