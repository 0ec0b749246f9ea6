//! A quick search for a decisive instance of a claim of arithmetic, among the smallest normal forms.
//!
//! It evaluates the claim's reading, which is much faster than evaluating its text, and rules out a
//! choice of values as soon as one literal does. What it finds is only a suggestion.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::block::Block;
use crate::budget::{Budget, Stop};
use crate::ordinal::{Ordinal, Relation};
use crate::term::{Proposition, Shape, Symbol, Term, Variable};

/// The ordinals below ε₀ by size, where a term ω^α·n has the size of α plus n.
pub fn normal_forms() -> &'static [Ordinal] {
    const LARGEST: usize = 8;
    static FORMS: LazyLock<Vec<Ordinal>> = LazyLock::new(|| {
        let mut by_size = vec![vec![Ordinal::ZERO]];
        for size in 1..=LARGEST {
            let mut forms = Vec::new();
            for (own, exponents) in by_size.iter().enumerate() {
                for (copies, exponent) in (1..=size - own).cartesian_product(exponents) {
                    let lead = Ordinal::monomial(exponent.clone(), copies.into());
                    let tails = by_size[size - own - copies].iter();
                    let lower = tails.filter(|tail| tail.is_zero() || tail.degree() < exponent);
                    forms.extend(lower.map(|tail| &lead + tail));
                }
            }
            forms.sort();
            by_size.push(forms);
        }
        by_size.concat()
    });
    &FORMS
}

pub struct SmallInstances {
    block: Block,
    /// The claim's own constants and the hints, each with its successor.
    marks: Vec<Ordinal>,
}

impl SmallInstances {
    /// The search for witnesses of a goal that begins with "some". `None` if a comparison in it is
    /// about the game, or has a variable of a further quantifier.
    pub fn of(goal: &Proposition, hints: &[Ordinal]) -> Option<Self> {
        let block = Block::of(&goal.negation());
        let is_plain = |term: &Term| match term.shape() {
            Shape::Bound(variable) => block.unknowns().contains(variable),
            _ => !term.symbol().is_some_and(Symbol::is_about_the_game),
        };
        (block.unknowns().next().is_some() && block.matrix.subterms().all(is_plain))
            .then_some(())?;
        let constants = block.matrix.subterms().filter_map(Term::as_constant).chain(hints);
        let marks = constants.sorted().dedup().take(12).flat_map(|it| [it.clone(), it.successor()]);
        Some(Self { marks: marks.collect(), block })
    }

    /// The candidates for every variable, in the order in which they are tried.
    fn candidates(&self) -> impl Iterator<Item = Ordinal> {
        // Those of size at most 3, and at most 4.
        const SMALLEST: usize = 9;
        const SMALL: usize = 22;
        let forms = normal_forms();
        let later = forms[SMALL..].iter().cloned().zip(5..).flat_map(|(form, n)| [form, n.into()]);
        let early = forms[..SMALLEST].iter().chain(&self.marks).chain(&forms[SMALLEST..SMALL]);
        early.cloned().chain(later).unique_with_hasher(FxBuildHasher)
    }

    /// Values for the variables, from the outermost in, at which the goal holds.
    pub fn find(&self, budget: &Budget) -> Option<Vec<Ordinal>> {
        let mut literals = vec![Vec::new(); self.block.unknowns().count()];
        for literal in self.block.matrix.disjuncts().iter().rev() {
            let sides = literal.comparisons().into_iter().flat_map(|(a, _, b)| [a, b]);
            let last = sides.flat_map(|side| self.block.unknowns_in(side)).map(|it| it.index).max();
            literals[last.unwrap_or(0)].push(literal);
        }
        let mut search =
            Search { literals: &literals, pool: Vec::new(), chosen: Vec::new(), work: 0, budget };
        let end = self.candidates().enumerate().try_for_each(|(last, candidate)| {
            search.pool.push(candidate);
            search.choose(last, false)
        });
        end.break_value()?.ok()?;
        self.block.unknowns().map(|it| search.value_of(it)).collect()
    }
}

struct Search<'a> {
    /// For each unknown, the literals of the denial in which it is the last.
    literals: &'a [Vec<&'a Proposition>],
    /// The candidates so far, and the index of the one that each unknown has.
    pool: Vec<Ordinal>,
    chosen: Vec<usize>,
    /// The steps that are not charged yet.
    work: u64,
    budget: &'a Budget,
}

impl Search<'_> {
    /// Goes through the values of the next unknown, until all are chosen so that every literal fails.
    /// A round tries the choices whose latest candidate has the index `last`, and `is_new` says whether
    /// an earlier unknown has that one already.
    fn choose(&mut self, last: usize, is_new: bool) -> ControlFlow<Result<(), Stop>> {
        let Some(literals) = self.literals.get(self.chosen.len()) else { return Break(Ok(())) };
        let first = if !is_new && self.chosen.len() + 1 == self.literals.len() { last } else { 0 };
        for index in first..=last {
            self.work += 1;
            if self.work > 1_000
                && let Err(stop) = self.budget.spend(4e-8 * std::mem::take(&mut self.work) as f64)
            {
                return Break(Err(stop));
            }
            self.chosen.push(index);
            if literals.iter().all(|literal| self.truth(literal) == Some(false)) {
                self.choose(last, is_new || index == last)?;
            }
            self.chosen.pop();
        }
        Continue(())
    }

    fn truth(&mut self, proposition: &Proposition) -> Option<bool> {
        let (decisive, parts) = match proposition {
            Proposition::Compare(a, relation, b) => {
                return Some(relation.allows(Relation::of(self.value(a)?.cmp(&self.value(b)?))));
            }
            Proposition::And(parts) => (false, parts),
            Proposition::Or(parts) => (true, parts),
            Proposition::Forall(_, body) | Proposition::Exists(_, body) => return self.truth(body),
        };
        let mut truth = Some(!decisive);
        for part in parts.iter() {
            match self.truth(part) {
                Some(own) if own == decisive => return Some(decisive),
                own => truth = truth.and(own),
            }
        }
        truth
    }

    fn value_of(&self, unknown: &Variable) -> Option<Ordinal> {
        Some(self.pool[*self.chosen.get(unknown.index)?].clone())
    }

    /// `None` if it is undefined, or so long that to go on with it would be slow.
    fn value(&mut self, term: &Term) -> Option<Ordinal> {
        const LONGEST: u64 = 200;
        self.work += 1;
        match term.shape() {
            Shape::Constant(constant) => Some(constant.clone()),
            Shape::Bound(unknown) | Shape::Chosen(unknown) => self.value_of(unknown),
            Shape::Apply(symbol, parts) => {
                let values: Option<Vec<_>> = parts.iter().map(|part| self.value(part)).collect();
                let value = symbol.apply(&values?);
                self.work += 4 + value.as_ref().map_or(0, Ordinal::length);
                value.filter(|value| value.length() <= LONGEST)
            }
        }
    }
}
