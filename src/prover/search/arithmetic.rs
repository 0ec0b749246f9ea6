//! Linear arithmetic over the terms that are known to be finite.
//!
//! Equations are solved and substituted, also inside products. Then Fourier–Motzkin elimination treats
//! each monomial as an unknown, and rounds every inequality as the integers allow.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::fact::{Contradiction, Fact, Premise};
use super::farkas::{Constraint, Ledger};
use super::graph::{EGraph, Id};
use super::limits::within_limits;
use crate::budget::poll;
use crate::logic::{Monomial, Polynomial, Reason};
use crate::ordinal::Relation;
use crate::term::{Proposition, Term};

const MOST_ROWS: usize = 150;
const MOST_COMPARED: usize = 40;

pub struct System<'a> {
    graph: &'a EGraph,
    ledger: Ledger,
    /// Unknowns, each with an equation in which it has the coefficient 1 and stands only once.
    solved: Vec<(usize, Constraint)>,
    inequalities: Vec<Constraint>,
    pub work: u64,
}

impl<'a> System<'a> {
    pub fn new(graph: &'a EGraph) -> Self {
        let (ledger, solved, inequalities) = Default::default();
        Self { graph, ledger, solved, inequalities, work: 0 }
    }

    /// The comparisons that the equations add to the e-graph; or else, if there are none, a contradiction
    /// among the inequalities.
    pub fn consequences(&mut self) -> Result<Vec<Rc<Fact>>, Contradiction> {
        let graph = self.graph;
        let is_finite = |id: Id| graph.is_finite(id) && !graph[id].term.is_property();
        let finite = graph.ids().filter(|&id| is_finite(id)).collect_vec();
        if finite.iter().all(|&id| {
            graph.value(id).is_some()
                && graph[id].arguments.iter().all(|&it| graph.value(it).is_some())
        }) {
            return Ok(Vec::new());
        }
        let terms = finite.iter().flat_map(|&id| graph[id].term.subterms());
        let terms = terms
            .filter(|term| graph.id(term).is_some_and(is_finite))
            .unique()
            .sorted()
            .collect_vec();
        for &term in within_limits(&terms) {
            if Polynomial::of(term, &self.ledger.unknowns).is_none() {
                self.ledger.unknowns.push(term.clone());
            }
        }
        for term in within_limits(terms) {
            let simplest = graph.id(term).map_or(term, |id| graph.simplest(id));
            if let Some(row) = self.premise(Premise::Shown(term.equals(simplest))) {
                self.solve(row)?;
            }
        }
        let comparisons = self.compare(finite.iter().copied().filter(|&id| graph[id].class == id));
        if comparisons.is_empty() {
            let linked = graph.links().iter().flat_map(|link| link.proposition.comparisons());
            let pairs = linked.filter_map(|(a, _, b)| {
                Some([graph[graph.id(a)?].class, graph[graph.id(b)?].class])
            });
            let pairs = pairs.filter(|&[a, b]| a != b && is_finite(a) && is_finite(b));
            for [a, b] in within_limits(pairs.unique()) {
                let comparison = graph[a].term.is(graph.relation(a, b), &graph[b].term);
                let row = self.premise(Premise::Shown(comparison));
                self.inequalities.extend(row);
            }
            self.eliminate()?;
        }
        Ok(comparisons)
    }

    fn premise(&mut self, premise: Premise) -> Option<Constraint> {
        self.ledger.premise(premise).inspect(|_| self.work += 1)
    }

    /// Substitutes for the unknowns that are solved.
    fn reduced(&mut self, mut row: Constraint) -> Constraint {
        for (unknown, equation) in &self.solved {
            while row.slack.iter().count() < 100 {
                let factors = row.slack.iter().filter_map(|(monomial, coefficient)| {
                    let mut rest = monomial.clone();
                    rest.remove(monomial.iter().position(|own| own == unknown)?);
                    Some((rest, -coefficient))
                });
                let factor: Polynomial = factors.collect();
                if factor == Polynomial::default() {
                    break;
                }
                if poll(0).is_err() {
                    return row;
                }
                self.work += 1;
                row = row.plus(&factor, equation);
            }
        }
        row
    }

    fn solve(&mut self, equation: Constraint) -> Result<(), Contradiction> {
        let equation = self.reduced(equation);
        if equation.slack == Polynomial::default() {
            return Ok(());
        }
        let sides = [equation.clone(), equation.opposite()];
        sides.iter().try_for_each(|side| self.refute(side))?;
        let divisor = equation.divisor();
        if divisor > BigInt::ONE && equation.slack.coefficient(&[]).is_multiple_of(&divisor) {
            let [at_least, at_most] = sides.map(|side| self.rounded(&side));
            let Proposition::Compare(a, _, b) = &at_least.proposition else { return Ok(()) };
            let both = vec![(&at_least).into(), (&at_most).into()];
            let exact = self.graph.fact(a.equals(b), Reason::Trichotomy, both);
            return self.premise((&exact).into()).map_or(Ok(()), |row| self.solve(row));
        }
        let stands_once = |unknown: &usize| {
            equation.unknowns().flat_map(|(m, _)| m).filter(|&it| it == unknown).count() == 1
        };
        let pivot = equation
            .unknowns()
            .filter(|(m, c)| m.len() == 1 && c.abs().is_one() && stands_once(&m[0]));
        // An unknown that is a sum of others leaves every coefficient positive.
        let pivot = pivot.max_by_key(|(_, own)| {
            equation.slack.iter().filter(|(_, c)| c.sign() == own.sign()).count() == 1
        });
        match pivot {
            Some((monomial, sign)) => {
                self.solved
                    .push((monomial[0], equation.times(&Polynomial::constant(sign.clone()))));
            }
            None => self.inequalities.extend(sides),
        }
        Ok(())
    }

    /// What the coefficients of the solved forms say of the classes, and the e-graph lacks.
    fn compare(&mut self, classes: impl Iterator<Item = Id>) -> Vec<Rc<Fact>> {
        let graph = self.graph;
        let mut forms = Vec::new();
        for id in classes.sorted_by_key(|&id| graph[id].generation).take(MOST_COMPARED) {
            let form = Polynomial::of(&graph[id].term, &self.ledger.unknowns)
                .map(|it| self.reduced(Constraint::plain(it)));
            let Some(form) = form else { continue };
            if graph.value(id).is_none()
                && form.unknowns().next().is_none()
                && form.slack.is_never_negative()
            {
                forms.push((self.ledger.term(&form.slack), Constraint::plain(form.slack.clone())));
            }
            forms.push((graph[id].term.clone(), form));
        }
        let mut comparisons = Vec::new();
        for ((a, low), (b, high)) in within_limits(forms.iter().cartesian_product(&forms)) {
            if a.as_constant().and(b.as_constant()).is_some()
                || graph.truth(&a.is(Relation::LESS, b)) == Some(true)
            {
                continue;
            }
            self.work += 1;
            let gap = high.slack.minus(&low.slack);
            let relation =
                if gap.coefficient(&[]).is_positive() { Relation::LESS } else { Relation::AT_MOST };
            let comparison = a.is(relation, b);
            if gap.is_never_negative() && graph.truth(&comparison) != Some(true) {
                let difference = low.clone().plus(&Polynomial::constant(-1), high);
                comparisons.push(self.conclude(&difference, comparison, Some(BigInt::ONE)));
            }
        }
        comparisons
    }

    fn eliminate(&mut self) -> Result<(), Contradiction> {
        let naturals = self
            .solved
            .iter()
            .map(|(unknown, _)| Constraint::plain(Polynomial::new(vec![*unknown], 1)));
        let rows = naturals.chain(std::mem::take(&mut self.inequalities)).collect_vec();
        let rows = rows.into_iter().map(|row| self.reduced(row)).collect_vec();
        let mut rows = self.strongest(rows)?;
        rows.extend(products(&rows));
        loop {
            let mut signs = BTreeMap::<&Monomial, [usize; 2]>::new();
            for (monomial, coefficient) in rows.iter().flat_map(Constraint::unknowns) {
                signs.entry(monomial).or_default()[usize::from(coefficient.is_negative())] += 1;
            }
            let Some((monomial, [above, below])) =
                signs.into_iter().min_by_key(|(_, [a, b])| a * b)
            else {
                return Ok(());
            };
            if above * below > 2 * MOST_ROWS || poll(0).is_err() {
                return Ok(());
            }
            let monomial = monomial.clone();
            let (others, bounding): (Vec<_>, Vec<_>) =
                rows.into_iter().partition(|row| row.slack.coefficient(&monomial).is_zero());
            let (mut lower, upper): (Vec<_>, Vec<_>) = bounding
                .into_iter()
                .partition(|row| row.slack.coefficient(&monomial).is_positive());
            lower.push(Constraint::plain(Polynomial::new(monomial.clone(), 1)));
            let weight =
                |row: &Constraint| Polynomial::constant(row.slack.coefficient(&monomial).abs());
            let sums = lower
                .iter()
                .cartesian_product(&upper)
                .map(|(a, b)| a.times(&weight(b)).plus(&weight(a), b));
            rows = self.strongest(others.into_iter().chain(within_limits(sums)).collect())?;
        }
    }

    /// The rows rounded, without those that say nothing or less than another.
    fn strongest(&mut self, rows: Vec<Constraint>) -> Result<Vec<Constraint>, Contradiction> {
        let mut kept = Vec::new();
        for row in within_limits(rows).filter(|row| !row.slack.is_never_negative()) {
            self.refute(&row)?;
            self.work += 1;
            let rounded = (row.divisor() > BigInt::ONE).then(|| self.rounded(&row));
            kept.push(rounded.and_then(|fact| self.premise((&fact).into())).unwrap_or(row));
        }
        let tightest_first = kept.into_iter().sorted_by_key(|row| row.slack.coefficient(&[]));
        let direction =
            |row: &Constraint| row.unknowns().map(|(m, c)| (m.clone(), c.clone())).collect_vec();
        Ok(tightest_first.unique_by(direction).take(MOST_ROWS).collect())
    }

    fn refute(&self, row: &Constraint) -> Result<(), Contradiction> {
        if row.slack.is_always_negative() {
            return Err(Contradiction(self.conclude(row, Proposition::truth(false), None)));
        }
        Ok(())
    }

    fn rounded(&self, row: &Constraint) -> Rc<Fact> {
        self.conclude(row, self.ledger.rounded(row), Some(row.divisor()))
    }

    fn conclude(
        &self,
        row: &Constraint,
        conclusion: Proposition,
        weight: Option<BigInt>,
    ) -> Rc<Fact> {
        let is_finite = |term: &Term| Some(Premise::Shown(term.is_finite()));
        let (reason, premises) = self.ledger.certificate(row, &conclusion, weight, is_finite);
        self.graph.fact(conclusion, reason, premises)
    }
}

/// The multiples of inequalities by an unknown that bring no new monomial.
fn products(rows: &[Constraint]) -> Vec<Constraint> {
    let monomials = rows
        .iter()
        .flat_map(Constraint::unknowns)
        .map(|(monomial, _)| monomial)
        .unique()
        .collect_vec();
    let factors =
        monomials.iter().filter(|monomial| monomial.len() > 1).flat_map(|it| it.iter()).unique();
    let products = within_limits(factors.cartesian_product(rows)).filter_map(|(&unknown, row)| {
        let factor = Polynomial::new(vec![unknown], 1);
        let is_familiar = factor
            .times(&row.slack)
            .iter()
            .all(|(own, _)| own.len() == 1 || monomials.contains(&own));
        is_familiar.then(|| row.times(&factor))
    });
    products.take(MOST_ROWS).collect()
}
