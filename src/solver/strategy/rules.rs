//! Replies to whole families of bites, as rules with variables.

use std::fmt;

use itertools::Itertools;

use crate::formula::{Element, Printer, Spell, separated};
use crate::ordinal::{Ordinal, Relation};
use crate::position::{Board, Cell};
use crate::theorems::arms::heaps;
use crate::theorems::pairing::{self, PairedLine};

/// For the coordinates that a reply copies. There is one for every axis but two.
const LETTERS: [&str; 14] = ["i", "j", "k", "l", "m", "p", "q", "r", "s", "t", "u", "v", "y", "z"];

/// A bite that has this form and meets the condition is answered so.
#[derive(Clone, Debug)]
pub struct ReplyRule {
    pub bite: Pattern,
    pub reply: Pattern,
    pub condition: Option<Condition>,
}

/// A cell with variables.
#[derive(Clone, Debug)]
pub struct Pattern(pub Vec<Coordinate>);

#[derive(Clone, Debug)]
pub enum Coordinate {
    Number(u64),
    Variable(&'static str),
    /// n+1, for a natural number n.
    Successor(&'static str),
    /// 1+h, which cuts an arm down to a heap of h.
    BeyondPoison(Box<Self>),
    NimSum(&'static str, Ordinal),
}

#[derive(Clone, Debug)]
pub struct Condition(Coordinate, Relation, Ordinal);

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
    let n = if board.extent(lines[0].axis) > Ordinal::omega() { "a" } else { "n" };
    let [near, far] = lines.map(|PairedLine { axis, start }| {
        let mut letters = LETTERS.into_iter().map(Coordinate::Variable);
        let coordinate = |other| match other {
            _ if other == axis && axis == start && !are_arms => Coordinate::Successor(n),
            _ if other == axis => Coordinate::Variable(n),
            _ if other == start => Coordinate::Number(1),
            _ if lines.iter().any(|line| line.start == other) || board.extent(other) == 1 => {
                Coordinate::Number(0)
            }
            _ => letters.next().expect("there are letters enough"),
        };
        Pattern((0..board.dimension()).map(coordinate).collect())
    });
    let condition =
        are_arms.then(|| Condition(Coordinate::Variable(n), Relation::AT_LEAST, Ordinal::one()));
    [(far.clone(), near.clone()), (near, far)].map(|(bite, reply)| ReplyRule {
        bite,
        reply,
        condition: condition.clone(),
    })
}

/// When one heap falls to a, another falls to the nim-sum of a and the rest, if that is less.
fn nim(heaps: &[Ordinal]) -> Vec<ReplyRule> {
    let cut = |axis, heap| {
        let mut cell = vec![Coordinate::Number(0); heaps.len()];
        cell[axis] = Coordinate::BeyondPoison(Box::new(heap));
        Pattern(cell)
    };
    let rule = |(bitten, other): (usize, usize)| {
        // All the heaps cancel, so the rest have the nim-sum of these two.
        let rest = heaps[bitten].nim_sum(&heaps[other]);
        let share_a_digit = rest != heaps[bitten].natural_sum(&heaps[other]);
        let wanted = Coordinate::NimSum("a", rest);
        (bitten != other && share_a_digit).then(|| ReplyRule {
            bite: cut(bitten, Coordinate::Variable("a")),
            reply: cut(other, wanted.clone()),
            condition: Some(Condition(wanted, Relation::LESS, heaps[other].clone())),
        })
    };
    (0..heaps.len()).cartesian_product(0..heaps.len()).filter_map(rule).collect()
}

type Assignment = Vec<(&'static str, Ordinal)>;

impl ReplyRule {
    fn reply(&self, bite: &Cell) -> Option<Cell> {
        let mut values = Assignment::new();
        for (form, value) in self.bite.0.iter().zip(bite.iter()) {
            form.solve(value, &mut values)?;
        }
        if let Some(Condition(side, relation, bound)) = &self.condition {
            relation.allows(Relation::of(side.value(&values)?.cmp(bound))).then_some(())?;
        }
        self.reply
            .0
            .iter()
            .map(|form| form.value(&values))
            .collect::<Option<Vec<_>>>()
            .map(Cell::new)
    }
}

impl Coordinate {
    /// Gives its variable the value for which it is `value`, if there is one.
    fn solve(&self, value: &Ordinal, values: &mut Assignment) -> Option<()> {
        match self {
            Self::Number(number) => (value == number).then_some(())?,
            Self::Variable(name) => values.push((name, value.clone())),
            Self::Successor(name) => values.push((name, value.predecessor()?)),
            Self::BeyondPoison(heap) => heap.solve(&Ordinal::one().left_sub(value)?, values)?,
            Self::NimSum(name, rest) => values.push((name, value.nim_sum(rest))),
        }
        Some(())
    }

    fn value(&self, values: &Assignment) -> Option<Ordinal> {
        let of = |name| values.iter().find(|(known, _)| known == name).map(|(_, value)| value);
        Some(match self {
            Self::Number(number) => (*number).into(),
            Self::Variable(name) => of(name)?.clone(),
            Self::Successor(name) => of(name)?.successor(),
            Self::BeyondPoison(heap) => Ordinal::one() + heap.value(values)?,
            Self::NimSum(name, rest) => of(name)?.nim_sum(rest),
        })
    }
}

impl Spell for Coordinate {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        match self {
            Self::Number(number) => printer.plain(number),
            Self::Variable(name) => printer.write(Element::Variable(name)),
            Self::Successor(name) => printer.row(&[&Element::Variable(name), &"+1"]),
            Self::BeyondPoison(heap) => printer.row(&[&"1+", &**heap]),
            Self::NimSum(name, rest) => {
                printer.row(&[&"nim_sum(", &Element::Variable(name), &", ", rest, &")"])
            }
        }
    }
}

impl Spell for Pattern {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        printer.row(&[&"(", &separated(", ", || &self.0), &")"])
    }
}

impl Spell for Condition {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        printer.row(&[&self.0, &" ", &self.1, &" ", &self.2])
    }
}
