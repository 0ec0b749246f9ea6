//! The theorems about the game that speak of any dimension or of any board, for which the language has
//! no variables. Each states its hypotheses, and it is left to a proof to meet them.

use itertools::Itertools;

use super::boxes::Boxes;
use super::oracle::Oracle;
use crate::ordinal::{Ordinal, Relation};
use crate::position::Eventually;
use crate::proof::Evidence;
use crate::term::{Family, Function, Proposition, Question, Symbol, Term, Variable, plus, times};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum GameTheorem {
    /// The Grundy value, or the number of winning moves, is 0 just for a P-position.
    Vanishing {
        question: Question,
        family: Family,
        arguments: Vec<Term>,
    },
    /// A board and its option are not both P-positions, and their Grundy values differ.
    OneBite {
        question: Question,
        board: Boxes,
        cell: Vec<Term>,
        option: Boxes,
    },
    /// Unless the board is a P-position, one of its options is.
    WinningMove {
        board: Boxes,
    },
    /// Each ordinal below the Grundy value is the value of an option.
    LowerValue {
        board: Boxes,
        value: Term,
    },
    BoxSize {
        sides: Vec<Term>,
    },
    ListSize {
        rows: Vec<Term>,
    },
    /// Inclusion and exclusion.
    UnionSize {
        first: Boxes,
        second: Boxes,
    },
    /// The number of positions inside `base × length`, where the base has one or two sides.
    BoxPositions {
        base: Vec<u64>,
        length: Term,
    },
    /// `board` is `other` with its axes sent to these.
    Symmetry {
        question: Question,
        board: Boxes,
        other: Boxes,
        axes: Vec<usize>,
    },
    /// `side` is the length of the first row and of the first column.
    Square {
        board: Boxes,
        side: Term,
    },
    Stealing {
        sides: Vec<Term>,
    },
    /// A length for each axis.
    Arms {
        question: Question,
        lengths: Vec<Term>,
    },
    /// A length for each axis that has an infinite arm, around a finite core.
    InfiniteArms {
        question: Question,
        lengths: Vec<Option<Term>>,
        core: Boxes,
    },
    Product {
        question: Question,
        factor: Boxes,
        neutral: Boxes,
    },
    UniqueHeight {
        base: Boxes,
        rest: Boxes,
        height: Term,
    },
    /// Two rows above a finite side.
    Periodicity {
        first: Term,
        second: Term,
        side: Vec<u64>,
    },
}

impl GameTheorem {
    /// "If its hypotheses, then its conclusion." `None` if its parts do not fit together, or if the
    /// oracle cannot say what it needs.
    pub fn statement(
        &self,
        oracle: &mut dyn Oracle,
        evidence: &mut Evidence,
    ) -> Option<Proposition> {
        let (hypotheses, conclusion) = match self {
            Self::Vanishing { question, family, arguments } => {
                let ask = |question| Symbol::Ask(question, *family).of(arguments.clone());
                matches!(question, Question::Grundy | Question::MoveCount).then_some(())?;
                (Vec::new(), ask(*question).equals(&0.into()).iff(&ask(Question::IsP).holds()))
            }
            Self::OneBite { question, board, cell, option } => {
                let conclusion = match question {
                    Question::IsP => board.is_p().implies(option.is_p().negation()),
                    Question::Grundy => {
                        board.ask(*question).is(Relation::UNEQUAL, &option.ask(*question))
                    }
                    Question::MoveCount | Question::Size | Question::PositionCount => return None,
                };
                (vec![board.leaves(cell, option)?], conclusion)
            }
            Self::WinningMove { board } => {
                (vec![board.is_p().negation()], has_an_option(board, Boxes::is_p)?)
            }
            Self::LowerValue { board, value } => {
                value.is_ground().then_some(())?;
                let is_lower = value.is(Relation::LESS, &board.ask(Question::Grundy));
                let has_it = |option: &Boxes| option.ask(Question::Grundy).equals(value);
                (vec![is_lower], has_an_option(board, has_it)?)
            }
            Self::BoxSize { sides } => {
                let board = Boxes::new([sides.clone()])?;
                let product = sides.iter().cloned().reduce(times)?;
                (vec![board.is_finite()], board.ask(Question::Size).equals(&product))
            }
            Self::ListSize { rows } => {
                let board = Boxes::stack(rows.iter().cloned().map(Boxes::line))?;
                let fall = rows.iter().tuple_windows().map(|(a, b)| b.is_at_most(a));
                let sum = rows.iter().cloned().reduce(plus)?;
                (fall.chain([board.is_finite()]).collect(), board.ask(Question::Size).equals(&sum))
            }
            Self::UnionSize { first, second } => {
                let (union, common) = (first.union(second)?, first.intersection(second)?);
                let total =
                    |a: &Boxes, b: &Boxes| plus(a.ask(Question::Size), b.ask(Question::Size));
                (vec![union.is_finite()], total(&union, &common).equals(&total(first, second)))
            }
            Self::BoxPositions { base, length } => box_positions(base, length)?,
            Self::Symmetry { question, board, other, axes } => {
                let is_same = board.equals(&other.placed(axes, board.dimension())?)?;
                (vec![is_same], board.ask(*question).equals(&other.ask(*question)))
            }
            Self::Square { board, side } => {
                let square = Boxes::new([vec![side.clone(), side.clone()]])?;
                let corner = Boxes::new([vec![2.into(), 2.into()]])?;
                let least = corner.union(&arms(&[side.clone(), side.clone()])?)?;
                (vec![square.covers(board)?, board.covers(&least)?], board.is_p().negation())
            }
            Self::Stealing { sides } => {
                let has_a_top = sides.iter().map(Term::is_successor);
                let is_no_poison = Proposition::any(
                    sides.iter().map(|side| side.is(Relation::GREATER, &1.into())),
                );
                (
                    has_a_top.chain([is_no_poison]).collect(),
                    Boxes::new([sides.clone()])?.is_p().negation(),
                )
            }
            Self::Arms { question, lengths } => {
                let long = lengths.iter().filter(|length| **length != 1.into());
                let heaps = long.map(|length| Function::LeftSub.of([1.into(), length.clone()]));
                let conclusion = has_value(&arms(lengths)?, *question, &nim_sum(heaps))?;
                (lengths.iter().map(Term::is_positive).collect(), conclusion)
            }
            Self::InfiniteArms { question, lengths, core } => {
                infinite_arms(*question, lengths, core)?
            }
            Self::Product { question, factor, neutral } => {
                let is_kept = matches!(question, Question::IsP | Question::Grundy);
                (is_kept && neutral.dimension() == 2).then_some(())?;
                let has_two_rows = neutral.iter().map(|sides| sides[0].is_at_most(&2.into()));
                let is_arm = |sides: &[Term]| {
                    Proposition::any(sides.iter().map(|side| side.is_at_most(&1.into())))
                };
                let kinds =
                    [Proposition::all(has_two_rows), Proposition::all(neutral.iter().map(is_arm))];
                let hypotheses =
                    vec![neutral.has_a_cell(), Proposition::any(kinds), neutral.is_p()];
                (hypotheses, factor.product(neutral)?.ask(*question).equals(&factor.ask(*question)))
            }
            Self::UniqueHeight { base, rest, height } => {
                let (unique, board) = (base.height(rest)?, base.raised(rest, height)?);
                let is_the_one =
                    height.is_positive().implies(board.is_p().iff(&height.equals(&unique)));
                (vec![base.has_a_cell()], Proposition::all([unique.is_positive(), is_the_one]))
            }
            Self::Periodicity { first, second, side } => {
                periodicity([first, second], side, oracle, evidence)?
            }
        };
        Some(Proposition::all(hypotheses).implies(conclusion))
    }
}

/// Lines of these lengths along the axes, the last axis first.
pub fn arms(lengths: &[Term]) -> Option<Boxes> {
    let arm = |axis| {
        (0..lengths.len())
            .map(|at| if at == axis { lengths[at].clone() } else { 1.into() })
            .collect()
    };
    Boxes::new((0..lengths.len()).rev().map(arm))
}

/// Says that some legal bite leaves a board with the property. The sides must be ground, or the
/// coordinates could capture their variables.
fn has_an_option(board: &Boxes, property: impl Fn(&Boxes) -> Proposition) -> Option<Proposition> {
    board.iter().flatten().all(Term::is_ground).then_some(())?;
    let coordinate = |index| {
        let letter = ["i", "j", "k", "l"].get(index);
        Variable { index, name: letter.map_or_else(|| format!("i{index}").into(), |&it| it.into()) }
    };
    let coordinates = (0..board.dimension()).map(coordinate).collect_vec();
    let cell = coordinates.iter().map(Variable::bound).collect_vec();
    let body = Proposition::all([board.allows(&cell)?, property(&board.bite(&cell)?)]);
    Some(coordinates.into_iter().rfold(body, |body, own| Proposition::Exists(own, body.into())))
}

/// `MacMahon`'s product without its fractions. It counts the empty position too.
fn box_positions(base: &[u64], length: &Term) -> Option<(Vec<Proposition>, Proposition)> {
    let (rows, layers) = match *base {
        [rows] => (rows, 1),
        [rows, layers] => (rows, layers),
        _ => return None,
    };
    let offsets = (0..rows).cartesian_product(0..layers).map(|(i, j)| i + j + 1);
    let divisor = offsets.clone().try_fold(1, u64::checked_mul)?;
    let product = offsets.map(|offset| plus(length, offset)).reduce(times)?;
    let sides = base.iter().map(|&side| side.into()).chain([length.clone()]);
    let count = Boxes::new([sides.collect()])?.ask(Question::PositionCount);
    let formula = times(divisor, plus(&count, 1)).equals(&product);
    Some((vec![length.is_finite()], Proposition::all([count.is_finite(), formula])))
}

fn nim_sum(heaps: impl IntoIterator<Item = Term>) -> Term {
    heaps.into_iter().reduce(|a, b| Function::NimSum.of([a, b])).unwrap_or_else(|| 0.into())
}

/// What this Grundy value says on the question.
fn has_value(board: &Boxes, question: Question, value: &Term) -> Option<Proposition> {
    match question {
        Question::IsP => Some(board.is_p().iff(&value.equals(&0.into()))),
        Question::Grundy => Some(board.ask(question).equals(value)),
        Question::MoveCount | Question::Size | Question::PositionCount => None,
    }
}

/// The value of the core is read off the board whose arms all have the length ω.
fn infinite_arms(
    question: Question,
    lengths: &[Option<Term>],
    core: &Boxes,
) -> Option<(Vec<Proposition>, Proposition)> {
    let with = |length: &dyn Fn(&Term) -> Term| {
        arms(&lengths.iter().map(|arm| arm.as_ref().map_or(1.into(), length)).collect_vec())?
            .union(core)
    };
    let (omega, infinite) =
        (Term::from(Ordinal::omega()), lengths.iter().flatten().cloned().collect_vec());
    let (board, shortest) = (with(&Term::clone)?, with(&|_| omega.clone())?);
    let are_infinite = infinite.iter().map(|length| length.is_finite().negation());
    let hypotheses = are_infinite.chain(core.iter().flatten().map(Term::is_finite)).collect();
    if question == Question::IsP && infinite.len() == 1 {
        return Some((hypotheses, board.is_p().negation()));
    }
    let odd_arm = (infinite.len() % 2 == 1).then_some(omega);
    let of_core = nim_sum([shortest.ask(Question::Grundy)].into_iter().chain(odd_arm));
    Some((
        hypotheses,
        has_value(&board, question, &nim_sum(infinite.into_iter().chain([of_core])))?,
    ))
}

fn periodicity(
    [first, second]: [&Term; 2],
    side: &[u64],
    oracle: &mut dyn Oracle,
    evidence: &mut Evidence,
) -> Option<(Vec<Proposition>, Proposition)> {
    let rows =
        [first.clone(), second.clone()].into_iter().chain(side.iter().map(|&row| row.into()));
    let board = Boxes::stack(rows.map(Boxes::line))?;
    let found = oracle.periodicity(side)?;
    evidence.add(found.derivation);
    let from =
        |start: u64| Term::from(start.max(side.first().copied().unwrap_or(0))).is_at_most(second);
    let (hypotheses, is_p) = match found.value {
        Eventually::Cut(cut) => (vec![from(cut)], first.equals(&cut.into())),
        Eventually::Periodic { start, offsets } => {
            let period = offsets.len() as u64;
            let residue = Function::Mod.of([second.clone(), period.into()]);
            let cases = (start..).zip(offsets).map(|(length, offset)| {
                let has_residue = (period > 1).then(|| residue.equals(&(length % period).into()));
                let is_longer = first.equals(&plus(second, offset));
                Proposition::all(has_residue.into_iter().chain([is_longer]))
            });
            (vec![from(start), second.is_finite()], Proposition::any(cases))
        }
    };
    let is_a_board = vec![second.is_at_most(first), board.has_a_cell()];
    Some(([hypotheses, is_a_board].concat(), board.is_p().iff(&is_p)))
}
