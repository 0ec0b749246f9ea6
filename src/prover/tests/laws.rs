//! Every law and every theorem, on a grid of ordinals.

use fastrand::Rng;
use itertools::Itertools;
use rayon::prelude::*;

use super::{GRID, holds, with_context};
use crate::language::context::Context;
use crate::laws::{Status, library};
use crate::logic::{Boxes, GameTheorem, Law, arms};
use crate::proof::Evidence;
use crate::term::{Family, Proposition, Question, Term};

const INSTANCES: usize = 1200;

/// The whole grid for one or two variables, and otherwise a sample in which values often repeat.
fn instances(variables: usize, rng: &mut Rng) -> Vec<Vec<Term>> {
    let grid = GRID.iter().cloned().map_into::<Term>().collect_vec();
    if grid.len().pow(variables as u32) <= INSTANCES {
        return (0..variables).map(|_| grid.clone()).multi_cartesian_product().collect();
    }
    let mut instance = |_| {
        let few = rng.choose_multiple(&grid, variables);
        (0..variables).map(|_| few[rng.usize(..variables)].clone()).collect()
    };
    (0..INSTANCES).map(&mut instance).collect()
}

/// The calculator can write no witness of this axiom.
const BEYOND_THE_GRID: &str = "Some initial ordinals are their own index";

#[test]
fn every_law_holds_on_the_grid_and_fails_there_once_it_is_spoilt() {
    let entries = library().par_iter().filter(|entry| entry.rule.name != BEYOND_THE_GRID);
    let faults = entries.filter_map(|entry| {
        // A theorem has a checked proof, and its witnesses may be any ordinals. So the whole test is for
        // the laws that are trusted or that every search uses.
        let is_vital = entry.is_basic() || !matches!(entry.status, Status::Theorem { .. });
        let law = entry.law();
        with_context(|context| {
            let failure = (is_vital || !has_witness(law.body())).then(|| failure(law, context));
            let is_idle = is_vital && !is_reached(law, context);
            let idle = || format!("the grid never reaches the conclusion of {}", law.name());
            failure.flatten().or(is_idle.then(idle))
        })
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn has_witness(proposition: &Proposition) -> bool {
    match proposition {
        Proposition::Compare(..) => false,
        Proposition::Exists(..) => true,
        Proposition::Forall(_, body) => has_witness(body),
        Proposition::And(parts) | Proposition::Or(parts) => parts.iter().any(has_witness),
    }
}

fn failure(law: &Law, context: &mut Context<'_>) -> Option<String> {
    let instances = instances(law.variables().len(), &mut Rng::with_seed(1));
    let terms = instances
        .iter()
        .find(|terms| holds(&law.instance(terms).unwrap(), context) == Some(false))?;
    Some(format!("{} fails at {}", law.name(), terms.iter().join(", ")))
}

/// Whether the law fails on the grid once its conclusion is denied.
fn is_reached(law: &Law, context: &mut Context<'_>) -> bool {
    let (conclusion, others) = law.body().disjuncts().split_last().unwrap();
    let spoilt = Proposition::any(others.iter().cloned().chain([conclusion.negation()]));
    instances(law.variables().len(), &mut Rng::with_seed(1)).iter().any(|terms| {
        let pairs = law.variables().iter().zip(terms);
        let instance = pairs.fold(spoilt.clone(), |body, (own, term)| body.substitute(own, term));
        holds(&instance, context) == Some(false)
    })
}

struct Maker(Rng);

impl Maker {
    /// Mostly small, so that the solver knows the answers; and 0, where most hypotheses fail.
    fn side(&mut self) -> Term {
        GRID[[0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 7, 7, 8][self.0.usize(..13)]].clone().into()
    }

    fn sides(&mut self, dimension: usize) -> Vec<Term> {
        (0..dimension).map(|_| self.side()).collect()
    }

    fn board(&mut self, dimension: usize) -> Boxes {
        let boxes = self.0.usize(1..3);
        Boxes::new((0..boxes).map(|_| self.sides(dimension))).unwrap()
    }

    fn theorem(&mut self, kind: usize) -> GameTheorem {
        let question = [Question::IsP, Question::Grundy, Question::MoveCount][self.0.usize(..3)];
        let dimension = self.0.usize(2..4);
        match kind {
            0 => GameTheorem::Vanishing {
                question,
                family: Family::Boards(2),
                arguments: self.sides(4),
            },
            1 => {
                let (other, mut axes) = (self.board(2), (0..dimension).collect_vec());
                self.0.shuffle(&mut axes);
                let placed = other.placed(&axes[..2], dimension).unwrap();
                GameTheorem::Symmetry {
                    question,
                    board: placed.union(&self.board(dimension)).unwrap(),
                    other,
                    axes: axes[..2].into(),
                }
            }
            2 => {
                let side = self.side();
                let arms = arms(&[side.clone(), side.clone()]).unwrap();
                GameTheorem::Square { board: self.board(2).union(&arms).unwrap(), side }
            }
            3 => GameTheorem::Stealing { sides: self.sides(dimension) },
            4 => GameTheorem::Arms { question, lengths: self.sides(dimension) },
            5 => {
                let lengths = (0..2)
                    .map(|_| self.0.bool().then(|| GRID[self.0.usize(5..12)].clone().into()))
                    .collect();
                GameTheorem::InfiniteArms { question, lengths, core: self.board(2) }
            }
            6 => GameTheorem::Product {
                question,
                factor: Boxes::new([self.sides(2)]).unwrap(),
                neutral: self.board(2),
            },
            7 => GameTheorem::UniqueHeight {
                base: Boxes::line(self.side()),
                rest: self.board(2),
                height: self.side(),
            },
            8 => {
                let (board, cell) = (self.board(2), self.sides(2));
                let option = board.bite(&cell).unwrap().union(&self.board(2)).unwrap();
                GameTheorem::OneBite { question, board, cell, option }
            }
            _ => {
                let (second, longer) = (self.0.u64(..30), self.0.u64(..8));
                let side =
                    (0..self.0.usize(1..3)).map(|_| self.0.u64(1..7)).sorted().rev().collect();
                GameTheorem::Periodicity {
                    first: (second + longer).saturating_sub(1).into(),
                    second: second.into(),
                    side,
                }
            }
        }
    }
}

#[test]
fn every_theorem_holds_of_the_boards_that_meet_its_hypotheses() {
    with_context(|context| {
        for kind in 0..10 {
            let (mut maker, mut met) = (Maker(Rng::with_seed(kind as u64)), 0);
            for _ in 0..300 {
                let theorem = maker.theorem(kind);
                let Some(statement) = theorem.statement(context, &mut Evidence::default()) else {
                    continue;
                };
                let truth = holds(&statement, context);
                assert_ne!(truth, Some(false), "{}", crate::proof::message!("{}", &statement));
                met += usize::from(truth.is_some() && statement != Proposition::truth(true));
            }
            assert!(met >= 5, "the hypotheses of theorem {kind} were met {met} times");
        }
    });
}
