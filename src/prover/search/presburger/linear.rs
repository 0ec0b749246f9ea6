//! The rows of a case as a problem for the Omega test, and its answer as a model or a refutation.

use std::rc::Rc;

use itertools::Itertools;
use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use super::model::Model;
use super::numbers::Numbers;
use super::omega::{self, Escape, Origin, Proof};
use super::refutation::{Refutation, derived};
use crate::budget::{Stop, with_stack};
use crate::logic::Polynomial;
use crate::ordinal::Relation;
use crate::prover::search::fact::{Fact, Premise};
use crate::prover::search::farkas::{Constraint, Ledger};
use crate::term::Proposition;

pub enum Answer {
    Refuted(Refutation),
    Solved(Model),
}

/// Decides the rows in the natural numbers, with each monomial as a variable.
pub fn solve(
    numbers: &Numbers,
    ledger: &mut Ledger,
    spend: &dyn Fn(u64) -> Result<(), Stop>,
) -> Result<Answer, Stop> {
    if let Some(absurdity) = &numbers.absurdity {
        return Ok(Answer::Refuted(Refutation::by(absurdity.clone())));
    }
    let monomials =
        numbers.rows.iter().flat_map(|row| row.unknowns().map(|(monomial, _)| monomial));
    let monomials = monomials.sorted().dedup().collect_vec();
    let width = monomials.len() + 1;
    spend((width * (width + numbers.rows.len())) as u64 + 100)?;
    let naturals =
        monomials.iter().map(|&it| Constraint::plain(Polynomial::new(it.clone(), 1)).into());
    let rows = naturals.chain(numbers.rows.iter().cloned()).collect_vec();
    let forms = rows.iter().map(|row: &Rc<Constraint>| {
        let mut form = vec![BigInt::ZERO; width];
        for (monomial, coefficient) in row.slack.iter() {
            form[monomials.partition_point(|own| *own <= monomial)].clone_from(coefficient);
        }
        form
    });
    match omega::refute(forms, width, spend) {
        Ok(proof) => {
            let mut writer =
                Writer { numbers, ledger, spend, given: &rows, known: FxHashMap::default() };
            writer.refutation(&proof).map(Answer::Refuted)
        }
        Err(Escape::Solution(point)) => {
            let values = monomials.into_iter().cloned().zip(point.into_iter().skip(1));
            Ok(Answer::Solved(Model(values.collect())))
        }
        Err(Escape::Stopped(stop)) => Err(stop),
    }
}

struct Writer<'a> {
    numbers: &'a Numbers,
    ledger: &'a mut Ledger,
    spend: &'a dyn Fn(u64) -> Result<(), Stop>,
    given: &'a [Rc<Constraint>],
    known: FxHashMap<*const Origin, Rc<Constraint>>,
}

impl Writer<'_> {
    fn refutation(&mut self, proof: &Proof) -> Result<Refutation, Stop> {
        match proof {
            Proof::Absurd(origin) => {
                let row = self.row(origin)?;
                Ok(Refutation::by(self.conclude(&row, Proposition::truth(false), None)))
            }
            Proof::Split { form, bound, cases } => {
                let excess = self.row(form)?.slack.minus(&Polynomial::constant(bound.clone()));
                let [less, more] = self.ledger.sides(&excess);
                let at_most = Proposition::Compare(more, Relation::AT_MOST, less);
                Refutation::either_way(&at_most, |fact, holds| {
                    let (origin, proof) = &cases[usize::from(!holds)];
                    let row = self.premise(fact)?;
                    self.known.insert(Rc::as_ptr(origin), row);
                    self.refutation(proof)
                })
            }
        }
    }

    fn row(&mut self, origin: &Rc<Origin>) -> Result<Rc<Constraint>, Stop> {
        if let Some(row) = self.known.get(&Rc::as_ptr(origin)) {
            return Ok(row.clone());
        }
        let row = with_stack(|| match &**origin {
            Origin::Given(at) => Ok(self.given[*at].clone()),
            Origin::Assumed => unreachable!("a case is entered before it is used"),
            Origin::Sum([(a, first), (b, second)]) => {
                let [a, b] = [a, b].map(|weight| Polynomial::constant(weight.clone()));
                Ok(self.row(first)?.times(&a).plus(&b, &*self.row(second)?).into())
            }
            Origin::Rounded(exact) => {
                let exact = self.row(exact)?;
                let fact =
                    self.conclude(&exact, self.ledger.rounded(&exact), Some(exact.divisor()));
                self.premise(&fact)
            }
        })?;
        (self.spend)(200)?;
        self.known.insert(Rc::as_ptr(origin), row.clone());
        Ok(row)
    }

    /// It fails only if the comparison is too long for the checker.
    fn premise(&mut self, fact: &Rc<Fact>) -> Result<Rc<Constraint>, Stop> {
        self.ledger.premise(Premise::from(fact)).map(Rc::new).ok_or(Stop::OutOfSteps)
    }

    fn conclude(
        &self,
        row: &Constraint,
        conclusion: Proposition,
        weight: Option<BigInt>,
    ) -> Rc<Fact> {
        let (reason, premises) =
            self.ledger.certificate(row, &conclusion, weight, |it| self.numbers.finiteness(it));
        derived(conclusion, reason, premises)
    }
}
