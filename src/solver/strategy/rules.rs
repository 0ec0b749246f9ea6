//! Replies to whole families of bites, as rules with variables.

use std::fmt;

use itertools::Itertools;

use crate::formula::{Printer, Spell, separated};
use crate::ordinal::{Ordinal, Relation};
use crate::position::{Board, Cell};
use crate::term::{Function, Proposition, Shape, Symbol, Term, Variable};
use crate::theorems::arms::heaps;
use crate::theorems::pairing::{self, PairedLine};

/// For the coordinates that a reply copies. There is one for every axis but two.
const LETTERS: [&str; 14] = ["i", "j", "k", "l", "m", "p", "q", "r", "s", "t", "u", "v", "y", "z"];

/// A bite that has this form and meets the condition is answered so.
#[derive(Clone, Debug)]
pub struct ReplyRule {
    pub bite: Pattern,
    pub reply: Pattern,
    pub condition: Option<Proposition>,
}

/// A cell with variables.
#[derive(Clone, Debug)]
pub struct Pattern(pub Vec<Term>);

/// The rules for a P-position, and what they leave open.
pub struct RuleSet {
    pub pairs: Vec<ReplyRule>,
    /// The part of the board in which no cell has a partner. It is a P-position too.
    pub floor: Board,
    /// For the first bite of the floor, if that is a game of Nim.
    pub nim: Vec<ReplyRule>,
}

impl RuleSet {
    pub fn of(board: &Board) -> Self {
        let (mut pairs, mut floor) = (Vec::new(), board.clone());
        while let Some((lines, rest)) = pairing::perfect(&floor) {
            pairs.extend(partners(&floor, lines));
            floor = rest;
        }
        let nim = heaps(&floor).map(|heaps| nim(&heaps)).unwrap_or_default();
        Self { pairs, floor, nim }
    }

    pub fn reply(&self, bite: &Cell) -> Option<Cell> {
        self.pairs.iter().chain(&self.nim).find_map(|rule| rule.reply(bite))
    }
}

/// Each of two paired lines answers the other, in the same section.
fn partners(board: &Board, lines: [PairedLine; 2]) -> [ReplyRule; 2] {
    let are_arms = lines.iter().all(|line| line.axis == line.start);
    let n = variable(if board.extent(lines[0].axis) > Ordinal::omega() { "a" } else { "n" });
    let [near, far] = lines.map(|PairedLine { axis, start }| {
        let mut letters = LETTERS.into_iter().map(variable);
        let coordinate = |other| match other {
            _ if other == axis && axis == start && !are_arms => Term::sum([n.clone(), 1.into()]),
            _ if other == axis => n.clone(),
            _ if other == start => 1.into(),
            _ if lines.iter().any(|line| line.start == other) || board.extent(other) == 1 => {
                0.into()
            }
            _ => letters.next().expect("there are letters enough"),
        };
        Pattern((0..board.dimension()).map(coordinate).collect())
    });
    let condition = are_arms.then(|| n.is_positive());
    [(far.clone(), near.clone()), (near, far)].map(|(bite, reply)| ReplyRule {
        bite,
        reply,
        condition: condition.clone(),
    })
}

/// When one heap falls to a, another falls to the nim-sum of a and the rest, if that is less.
fn nim(heaps: &[Ordinal]) -> Vec<ReplyRule> {
    let cut = |axis, heap| {
        let mut cell = vec![Term::from(0); heaps.len()];
        // An arm is one longer than its heap, since it begins with the poison.
        cell[axis] = Term::sum([1.into(), heap]);
        Pattern(cell)
    };
    let rule = |(bitten, other): (usize, usize)| {
        // All the heaps cancel, so the rest have the nim-sum of these two.
        let rest = heaps[bitten].nim_sum(&heaps[other]);
        let share_a_digit = rest != heaps[bitten].natural_sum(&heaps[other]);
        let wanted = Function::NimSum.of([variable("a"), rest.into()]);
        (bitten != other && share_a_digit).then(|| ReplyRule {
            bite: cut(bitten, variable("a")),
            reply: cut(other, wanted.clone()),
            condition: Some(wanted.is(Relation::LESS, &heaps[other].clone().into())),
        })
    };
    (0..heaps.len()).cartesian_product(0..heaps.len()).filter_map(rule).collect()
}

fn variable(name: &str) -> Term {
    Variable::named(name).bound()
}

impl ReplyRule {
    fn reply(&self, bite: &Cell) -> Option<Cell> {
        let mut values = Vec::new();
        for (pattern, value) in self.bite.0.iter().zip(bite.iter()) {
            solve(pattern, value, &mut values)?;
        }
        let known = |variable: &Variable| {
            values.iter().find(|(own, _)| *own == variable).map(|(_, value)| value.clone())
        };
        for (a, relation, b) in self.condition.iter().flat_map(Proposition::comparisons) {
            relation.allows(Relation::of(a.value(&known)?.cmp(&b.value(&known)?))).then_some(())?;
        }
        self.reply
            .0
            .iter()
            .map(|term| term.value(&known))
            .collect::<Option<Vec<_>>>()
            .map(Cell::new)
    }
}

/// Solves `pattern = value` for a coordinate of a bite: a constant, x, x+1 or 1+x.
fn solve<'a>(
    pattern: &'a Term,
    value: &Ordinal,
    values: &mut Vec<(&'a Variable, Ordinal)>,
) -> Option<()> {
    match (pattern.shape(), pattern.arguments()) {
        (Shape::Constant(constant), _) => (constant == value).then_some(())?,
        (Shape::Bound(variable), _) => values.push((variable, value.clone())),
        (Shape::Apply(Symbol::Sum, _), [left, right]) => match left.as_constant() {
            Some(constant) => solve(right, &constant.left_sub(value)?, values)?,
            None => solve(left, &value.predecessor()?, values)?,
        },
        _ => return None,
    }
    Some(())
}

impl Spell for Pattern {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        printer.row(&[&"(", &separated(", ", || &self.0), &")"])
    }
}
