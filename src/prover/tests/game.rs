//! The rules of the game, against play on sets of cells, and the library's proofs from them.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use itertools::Itertools;

use super::{prove_in_steps, with_context};
use crate::laws::{Status, Theory, library, rule_of};
use crate::logic::{Boxes, GameTheorem, Oracle, Reason, evaluate};
use crate::ordinal::{Ordinal, Relation};
use crate::position::Eventually;
use crate::proof::{Evidence, Proved, message};
use crate::term::{Family, Proposition, Question, Symbol, Term};
use crate::theorems::{exhaustion, one_bite, symmetry};

/// No side is longer.
const LONGEST: u64 = 4;

type Cells = BTreeSet<Vec<u64>>;

fn cells<'a>(boxes: impl Iterator<Item = &'a [Term]>) -> Cells {
    let inside =
        |sides: &[Term]| sides.iter().map(|side| 0..number(side)).multi_cartesian_product();
    boxes.flat_map(inside).collect()
}

fn number(term: &Term) -> u64 {
    term.as_constant().unwrap().to_u64().unwrap()
}

fn bitten(board: &Cells, cell: &[u64]) -> Cells {
    board.iter().filter(|own| own.iter().zip(cell).any(|(a, b)| a < b)).cloned().collect()
}

/// The poison comes first among the cells.
fn options(board: &Cells) -> impl Iterator<Item = Cells> {
    board.iter().skip(1).map(|cell| bitten(board, cell))
}

/// An oracle that shares nothing with the solver.
#[derive(Default)]
struct BruteForce(HashMap<Cells, u64>);

impl BruteForce {
    fn grundy(&mut self, board: &Cells) -> u64 {
        if let Some(&value) = self.0.get(board) {
            return value;
        }
        let values = options(board).map(|option| self.grundy(&option)).collect_vec();
        let value = (0..=values.len() as u64).find(|it| !values.contains(it)).unwrap();
        self.0.insert(board.clone(), value);
        value
    }

    fn holds(&mut self, proposition: &Proposition) -> bool {
        match proposition {
            Proposition::And(parts) => parts.iter().all(|part| self.holds(part)),
            Proposition::Or(parts) => parts.iter().any(|part| self.holds(part)),
            Proposition::Exists(variable, body) => {
                (0..=LONGEST).any(|at| self.holds(&body.substitute(variable, &at.into())))
            }
            Proposition::Forall(..) => !self.holds(&proposition.negation()),
            Proposition::Compare(a, relation, b) => {
                let [a, b] = [a, b].map(|it| evaluate(it, self, &mut Evidence::default()).unwrap());
                relation.allows(Relation::of(a.cmp(&b)))
            }
        }
    }
}

impl Oracle for BruteForce {
    fn value(&mut self, symbol: Symbol, arguments: &[Ordinal]) -> Option<Proved<Ordinal>> {
        let Symbol::Ask(question, Family::Boards(dimension)) = symbol else { return None };
        let board = cells(arguments.iter().cloned().map_into().collect_vec().chunks(dimension));
        let value = match question {
            Question::IsP => u64::from(self.grundy(&board) == 0),
            Question::Grundy => self.grundy(&board),
            Question::MoveCount => options(&board).filter(|it| self.grundy(it) == 0).count() as u64,
            Question::Size => board.len() as u64,
            Question::PositionCount => {
                // Play reaches every position inside the board.
                let mut reached = Self::default();
                reached.grundy(&board);
                reached.0.keys().filter(|it| !it.is_empty()).count() as u64
            }
        };
        Some(exhaustion::RULE.proves(value.into(), message!("by brute force")))
    }

    fn periodicity(&mut self, _: &[u64]) -> Option<Proved<Eventually>> {
        None
    }
}

/// Small boards in which sides may be 0 and rows may rise.
struct Maker {
    rng: Rng,
    dimension: usize,
}

impl Maker {
    fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), dimension: 2 + usize::from(seed.is_multiple_of(3)) }
    }

    fn numbers(&mut self, count: usize) -> Vec<Term> {
        let longest = if self.dimension == 2 { LONGEST } else { 2 };
        (0..count).map(|_| self.rng.u64(..=longest).into()).collect()
    }

    fn sides(&mut self) -> Vec<Term> {
        self.numbers(self.dimension)
    }

    fn board(&mut self) -> Boxes {
        let count = self.rng.usize(1..4);
        if self.dimension == 2 && self.rng.bool() {
            Boxes::stack(self.numbers(count).into_iter().map(Boxes::line)).unwrap()
        } else {
            Boxes::new((0..count).map(|_| self.sides())).unwrap()
        }
    }

    /// A board, a cell, and what a bite there leaves or nearly leaves, written in some other way.
    fn bite(&mut self) -> (Boxes, Vec<Term>, Boxes) {
        let board = self.board();
        let own = self.rng.choice(cells(board.iter())).filter(|_| self.rng.u8(..4) > 0);
        let cell = own.map_or_else(|| self.sides(), |it| it.into_iter().map_into().collect());
        let mut boxes = board.bite(&cell).unwrap().iter().map(<[_]>::to_vec).collect_vec();
        match self.rng.u8(..5) {
            0 => {}
            1 => boxes.reverse(),
            2 => boxes.push(self.sides()),
            3 => drop(boxes.remove(self.rng.usize(..boxes.len()))),
            _ => boxes[0] = self.sides(),
        }
        (board, cell, Boxes::new(boxes).unwrap())
    }

    fn rules(&mut self) -> Vec<GameTheorem> {
        use Question::{Grundy, IsP, MoveCount, PositionCount, Size};
        let question = [IsP, Grundy, MoveCount, Size, PositionCount][self.rng.usize(..5)];
        let (board, cell, option) = self.bite();
        let (other, mut axes) = (self.board(), (0..self.dimension).collect_vec());
        self.rng.shuffle(&mut axes);
        let mirrored = other.placed(&axes, self.dimension).unwrap().union(&self.board()).unwrap();
        let mut base = self.sides().iter().map(number).collect_vec();
        let (length, rows) = (base.pop().unwrap().into(), self.rng.usize(1..5));
        vec![
            GameTheorem::OneBite { question, board, cell, option },
            GameTheorem::WinningMove { board: self.board() },
            GameTheorem::LowerValue { board: self.board(), value: self.rng.u64(..6).into() },
            GameTheorem::BoxSize { sides: self.sides() },
            GameTheorem::ListSize { rows: self.numbers(rows) },
            GameTheorem::UnionSize { first: self.board(), second: self.board() },
            GameTheorem::BoxPositions { base, length },
            GameTheorem::Symmetry { question, board: mirrored, other, axes },
        ]
    }
}

pub fn one_of_each_rule() -> Vec<GameTheorem> {
    Maker::new(0).rules()
}

#[test]
fn every_rule_agrees_with_brute_force() {
    let (mut oracle, mut met) = (BruteForce::default(), vec![0; one_of_each_rule().len()]);
    for seed in 0..2_000 {
        for (rule, met) in Maker::new(seed).rules().iter().zip(&mut met) {
            let Some(statement) = rule.statement(&mut oracle, &mut Evidence::default()) else {
                continue;
            };
            assert!(oracle.holds(&statement), "seed {seed}: {}", message!("{}", &statement));
            *met += usize::from(statement != Proposition::truth(true));
        }
    }
    assert!(met.iter().all(|&times| times >= 100), "the hypotheses were met {met:?} times");
}

#[test]
fn a_bite_is_said_to_leave_just_what_it_leaves() {
    let (mut oracle, mut right) = (BruteForce::default(), 0);
    for seed in 0..3_000 {
        let (board, cell, option) = Maker::new(seed).bite();
        let (whole, at) = (cells(board.iter()), cell.iter().map(number).collect_vec());
        let is_legal = whole.iter().skip(1).contains(&at);
        let is_left = is_legal && bitten(&whole, &at) == cells(option.iter());
        assert_eq!(oracle.holds(&board.leaves(&cell, &option).unwrap()), is_left, "seed {seed}");
        right += usize::from(is_left);
    }
    assert!((500..2_500).contains(&right), "{right} bites left their options");
}

#[test]
fn the_solver_answers_as_brute_force_does() {
    use Question::{Grundy, IsP, MoveCount, PositionCount, Size};
    let mut oracle = BruteForce::default();
    with_context(|context| {
        for board in (0..200).map(|seed| Maker::new(seed).board()) {
            for term in [IsP, Grundy, MoveCount, Size, PositionCount].map(|it| board.ask(it)) {
                let [answer, expected] = [context as &mut dyn Oracle, &mut oracle]
                    .map(|it| evaluate(&term, it, &mut Evidence::default()));
                assert!(answer == expected || cells(board.iter()).is_empty(), "{term}");
            }
        }
    });
}

#[test]
fn the_library_proves_its_laws_of_the_game_from_the_rules_alone() {
    let chapter = library().iter().filter(|entry| entry.chapter == "The game").collect_vec();
    assert!(chapter.iter().any(|entry| entry.rule.name == "Two rows that differ by one"));
    let rules = [&one_bite::RULE, &one_bite::VALUES, &symmetry::RULE].map(|rule| rule.name);
    for entry in chapter {
        for line in
            prove_in_steps(Theory::before(entry), &entry.assertion().unwrap(), 60.0).unwrap()
        {
            let is_allowed = match &line.reason {
                Reason::Theorem(theorem) => rules.contains(&rule_of(theorem).name),
                Reason::Law(law, _) => {
                    library().iter().any(|it| it.is(law) && it.status != Status::Game)
                }
                Reason::Evaluation => !line
                    .proposition
                    .subterms()
                    .filter_map(Term::symbol)
                    .any(Symbol::is_about_the_game),
                _ => true,
            };
            assert!(is_allowed, "{}: {}", entry.rule.name, message!("{}", &line.proposition));
        }
    }
}
