//! What one case knows of the natural numbers: which terms are finite, and linear inequalities.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::fragment::{Literal, Operation, is_arithmetic, is_numeric, number};
use super::laws::{self, Laws};
use super::model::expand;
use super::refutation::derived;
use crate::logic::{Monomial, Reason};
use crate::ordinal::{Ordinal, Relation};
use crate::prover::search::fact::{Fact, Premise};
use crate::prover::search::farkas::{Constraint, Ledger};
use crate::term::{Function, Proposition, Symbol, Term, plus, times};

/// What all cases share.
pub struct Theory {
    pub ledger: Ledger,
    pub laws: Laws,
}

/// Why a term cannot be reasoned with.
pub enum Obstacle {
    /// Its definition turns on this comparison, which the case leaves open.
    Condition(Proposition),
    /// It is undefined or too long, or a law is missing.
    Unusable,
}

#[derive(Clone, Default)]
pub struct Numbers {
    /// Each is at least 0. An equation gives two.
    pub rows: Vec<Rc<Constraint>>,
    /// The polynomials that are known to be 0.
    pub equations: Vec<Rc<Constraint>>,
    /// The monomials of degree 2 or more in the comparisons that were taken in.
    pub products: Vec<Monomial>,
    /// Falsehood, once it has been derived.
    pub absurdity: Option<Rc<Fact>>,
    /// For each condition that is settled, the fact that it holds or that it fails.
    pub conditions: FxHashMap<Proposition, Rc<Fact>>,
    finite: FxHashMap<Term, Rc<Fact>>,
    /// The equation that defines each operation in the rows.
    definitions: FxHashMap<Term, Rc<Fact>>,
}

impl Numbers {
    pub fn is_numeric(&self, term: &Term) -> bool {
        is_numeric(term, &|it| self.finite.contains_key(it))
    }

    /// The fact that an unknown of the rows is finite.
    pub fn finiteness(&self, term: &Term) -> Option<Premise> {
        self.finite.get(term).map(Premise::from)
    }

    pub fn definition(&self, term: &Term) -> Option<&Rc<Fact>> {
        self.definitions.get(term)
    }

    /// The term that a comparison newly shows to be finite, and the term that bounds it.
    pub fn bounded<'a>(&self, comparison: &'a Proposition) -> Option<[&'a Term; 2]> {
        let (a, relation, b) = comparison.as_comparison()?;
        let is_bound = |relation: Relation, high: &Term| {
            relation == Relation::LESS && *high == Ordinal::omega().into()
                || relation.implies(Relation::AT_MOST) && self.is_numeric(high)
        };
        let is_new = |low: &Term| {
            low.as_constant().is_none() && !self.finite.contains_key(low) && !self.is_numeric(low)
        };
        let mut ways = [(a, relation, b), (b, relation.reverse(), a)].into_iter();
        ways.find(|&(low, relation, high)| is_bound(relation, high) && is_new(low))
            .map(|(low, _, high)| [low, high])
    }

    /// Takes in that `low` is finite, from a fact that puts it below ω or below a defined term.
    pub fn bound(&mut self, [low, high]: [&Term; 2], fact: &Rc<Fact>, laws: &Laws) -> Option<()> {
        let is_finite = if fact.proposition == low.is_finite() {
            fact.clone()
        } else {
            let beyond = self.is_numeric(high).then(|| self.show_finite(high, laws));
            let links = [Some(fact.clone())].into_iter().chain(beyond);
            let links = links.map(|link| link.map(Premise::Fact)).collect::<Option<_>>()?;
            derived(low.is_finite(), Reason::Chain, links)
        };
        self.finite.entry(low.clone()).or_insert(is_finite);
        let (law, parts) = match (low.symbol(), low.arguments()) {
            (Some(Symbol::Sum), parts @ [_, _]) => (laws::SUM_BOUNDS, parts),
            (Some(Symbol::Product), parts @ [a, b])
                if number(a).or_else(|| number(b)).is_some_and(|factor| factor.bits() > 0) =>
            {
                (laws::PRODUCT_BOUNDS, parts)
            }
            _ => return Some(()),
        };
        for part in parts.iter().filter(|part| part.as_constant().is_none()) {
            if !self.finite.contains_key(part) {
                let at_most = laws.cite(law, parts, part.is_at_most(low), [])?;
                let links = vec![(&at_most).into(), self.finiteness(low)?];
                let is_finite = derived(part.is_finite(), Reason::Chain, links);
                self.bound([part, &Ordinal::omega().into()], &is_finite, laws)?;
            }
        }
        Some(())
    }

    /// The fact that a numeric term is finite, once its operations are defined.
    fn show_finite(&mut self, term: &Term, laws: &Laws) -> Option<Rc<Fact>> {
        let is_finite = Proposition::Compare(term.clone(), Relation::LESS, Ordinal::omega().into());
        if term.as_constant().is_some() {
            return Some(derived(is_finite, Reason::Evaluation, Vec::new()));
        }
        if is_arithmetic(term) && !self.finite.contains_key(term) {
            let variable = term.arguments().iter().filter(|part| part.as_constant().is_none());
            let known: Vec<_> =
                variable.map(|part| self.show_finite(part, laws)).collect::<Option<_>>()?;
            let fact = laws.cite(laws::FINITE_ARITHMETIC, term.arguments(), is_finite, &known)?;
            self.finite.insert(term.clone(), fact);
        }
        self.finite.get(term).cloned()
    }

    /// Defines the operations in a numeric term, from the inside out.
    pub fn prepare(&mut self, term: &Term, theory: &mut Theory) -> Result<(), Obstacle> {
        let operation = Operation::of(term);
        if self.definitions.contains_key(term) || operation.is_none() && !is_arithmetic(term) {
            return Ok(());
        }
        term.arguments().iter().try_for_each(|part| self.prepare(part, theory))?;
        let Some(operation) = operation else {
            // A power may be an unknown of its own.
            if term.symbol() == Some(Symbol::Power) {
                self.show_finite(term, &theory.laws).ok_or(Obstacle::Unusable)?;
            }
            return Ok(());
        };
        let condition = operation.condition();
        let known = self.conditions.get(&condition).cloned();
        let holds = match &known {
            Some(fact) => fact.proposition == condition,
            None if condition.as_comparison().is_some() => {
                return Err(Obstacle::Condition(condition));
            }
            None => !condition.is_false(),
        };
        self.define(term, &operation, holds, known.as_ref(), theory).ok_or(Obstacle::Unusable)
    }

    /// Defines an operation, given whether its condition holds and the fact that says so.
    fn define(
        &mut self,
        term: &Term,
        operation: &Operation,
        holds: bool,
        known: Option<&Rc<Fact>>,
        theory: &mut Theory,
    ) -> Option<()> {
        let (laws, arguments) = (&theory.laws, term.arguments());
        let equation = match (operation, term.symbol()?) {
            (Operation::Quotient(a, _) | Operation::Remainder(a, _), _) => {
                let [quotient, remainder] =
                    [Function::Div, Function::Mod].map(|it| it.of(arguments));
                let whole = plus(times(&arguments[1], &quotient), &remainder);
                let equation = laws.cite(laws::DIVISION, arguments, whole.equals(a), [])?;
                let is_less = remainder.is(Relation::LESS, &arguments[1]);
                let is_less = laws.cite(laws::REMAINDER, arguments, is_less, [])?;
                self.bound([&remainder, &arguments[1]], &is_less, laws)?;
                self.add(&is_less, &mut theory.ledger)?;
                self.definitions.extend([quotient, remainder].map(|it| (it, equation.clone())));
                equation
            }
            (Operation::Difference(..), _) if !holds => return None,
            (Operation::Difference(a, b), Symbol::Difference) => {
                let same = Function::LeftSub.of([b, a]);
                self.prepare(&same, theory).ok()?;
                let is_finite = self.show_finite(a, &theory.laws)?;
                let known = known.into_iter().chain([&is_finite]);
                theory.laws.cite(laws::FINITE_SUBTRACTION, arguments, term.equals(&same), known)?
            }
            (Operation::Difference(a, _), Symbol::Call(Function::Pred)) => {
                let is_finite = self.show_finite(a, laws)?;
                let known = known.into_iter().chain([&is_finite]);
                let follows =
                    laws.cite(laws::NUMBERS_ARE_SUCCESSORS, arguments, a.is_successor(), known)?;
                laws.cite(laws::PREDECESSORS, arguments, plus(term, 1).equals(a), [&follows])?
            }
            (Operation::Difference(a, b), _) => {
                laws.cite(laws::SUBTRACTION, arguments, plus(b, term).equals(a), known)?
            }
            (Operation::Least(a, b), _) => {
                laws.cite(laws::MINIMUM, arguments, term.equals(if holds { a } else { b }), known)?
            }
            (Operation::Greatest(a, b), _) => {
                laws.cite(laws::MAXIMUM, arguments, term.equals(if holds { b } else { a }), known)?
            }
        };
        let (low, _, high) = equation.proposition.as_comparison()?;
        self.bound([low, high], &equation, &theory.laws)?;
        self.add(&equation, &mut theory.ledger)?;
        self.definitions.insert(term.clone(), equation);
        Some(())
    }

    /// Takes in a comparison of prepared terms, other than ≠.
    pub fn assert(&mut self, fact: &Rc<Fact>, theory: &mut Theory) -> Option<()> {
        let laws = &theory.laws;
        let (law, term, conclusion) = match Literal::of(&fact.proposition)? {
            Literal::Compare(..) => return self.add(fact, &mut theory.ledger),
            Literal::Finite(_, true) => return Some(()),
            Literal::Finite(term, false) => {
                let both = vec![Premise::Fact(self.show_finite(term, laws)?), fact.into()];
                self.absurdity = Some(derived(Proposition::truth(false), Reason::Trichotomy, both));
                return Some(());
            }
            Literal::Successor(term, true) => {
                (laws::SUCCESSORS_ARE_POSITIVE, term, term.is_positive())
            }
            Literal::Successor(term, false) => {
                (laws::NUMBERS_ARE_SUCCESSORS, term, term.is_positive().negation())
            }
        };
        let known = [fact, &self.show_finite(term, laws)?];
        let comparison = laws.cite(law, std::slice::from_ref(term), conclusion, known)?;
        if comparison.proposition.is_false() {
            self.absurdity = Some(comparison);
            return Some(());
        }
        self.add(&comparison, &mut theory.ledger)
    }

    fn add(&mut self, fact: &Rc<Fact>, ledger: &mut Ledger) -> Option<()> {
        let (a, relation, b) = fact.proposition.as_comparison()?;
        expand(a, ledger).and(expand(b, ledger))?;
        let row = Rc::new(ledger.premise(fact.into())?);
        self.products.extend(row.unknowns().map(|(it, _)| it).filter(|it| it.len() > 1).cloned());
        if relation == Relation::EQUAL {
            self.rows.push(row.opposite().into());
            self.equations.push(row.clone());
        }
        self.rows.push(row);
        Some(())
    }
}
