//! A decision procedure for Presburger arithmetic, which also proves congruences of polynomials.
//!
//! The search is guided by a model. The Omega test solves the inequalities of a case (`omega`,
//! `linear`), and the case is split only on a fact that this solution violates. When none is left, each
//! "for all" is judged at the solution, by a search of the same kind for its negation. A counterexample
//! is generalised to terms and a guard under which they are one (`projection`). The instance at those
//! terms refutes the case in which the guard holds, and the search goes on where it fails. Each "for
//! all" has finitely many guards, so this ends.

mod case;
mod fragment;
mod laws;
mod linear;
mod model;
mod numbers;
mod omega;
mod products;
mod projection;
mod refutation;

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::case::{Case, Delay};
use self::fragment::{Literal, Operation, is_linear, is_presburger, numeral, parameters};
use self::laws::Laws;
use self::linear::Answer;
use self::model::Model;
use self::numbers::Theory;
use self::products::Flaw;
use self::projection::Projection;
use self::refutation::{Refutation, assumed, derived};
use super::branch::{Branch, Pending, Provenance};
use super::draft::Draft;
use super::fact::Fact;
use super::farkas::Ledger;
use super::ground::{GroundSolver, SECONDS_PER_STEP};
use crate::budget::{Budget, Stop, with_stack};
use crate::logic::{Reason, least_witness};
use crate::ordinal::Relation;
use crate::term::{Function, Proposition, Symbol, Term, Variable};

pub enum Outcome {
    /// This line of the draft is falsehood.
    Refuted(usize),
    /// The facts are all true, so nothing can refute them.
    Consistent,
    Unknown,
}

/// Refutes some facts of a branch. It ignores what they say of anything but natural numbers.
///
/// It keeps to its share of the budget unless it is sure to decide them.
pub fn refute(
    facts: &[Rc<Fact>],
    branch: &Branch,
    share: &Budget,
    oracle: &GroundSolver<'_, '_>,
    draft: &mut Draft,
) -> Outcome {
    let is_decidable = facts.iter().all(|fact| is_presburger(&fact.proposition));
    let budget = if is_decidable { oracle.context.budget() } else { share };
    let spend = &|steps| budget.spend(SECONDS_PER_STEP * steps as f64);
    let laws = Laws::among(oracle.clauses().map(|clause| &clause.law));
    let theory = Theory { ledger: Ledger::default(), laws };
    let (known, names) = Default::default();
    let mut search = Search { branch, spend, theory, known, names, is_proving: true, depth: 0 };
    match search.refute_with(Case::default(), facts) {
        Ok(refutation) => {
            refutation.write(draft, branch.graph.links()).map_or(Outcome::Unknown, Outcome::Refuted)
        }
        Err(Open::Solved(_)) if is_decidable => Outcome::Consistent,
        Err(_) => Outcome::Unknown,
    }
}

/// What a branch knows of natural numbers, if the claim has a remainder, a quotient or a "for all" on
/// them. Without those, `arithmetic` does about as well.
pub fn facts_of(branch: &Branch) -> Option<Vec<Rc<Fact>>> {
    let graph = &branch.graph;
    let is_finite =
        |term: &Term| !term.is_property() && graph.id(term).is_some_and(|id| graph.is_finite(id));
    let divides = graph.ids().map(|id| &graph[id]).any(|node| {
        node.generation == 0
            && matches!(Operation::of(&node.term), Some(Operation::Quotient(a, _) | Operation::Remainder(a, _)) if is_finite(&a))
    });
    let is_stated = |it: &&Pending| it.origin <= Provenance::Argument;
    let universals = branch
        .universals
        .iter()
        .map(|it| &it.source)
        .filter(is_stated)
        .filter(|it| is_linear(&it.fact.proposition, &is_finite))
        .collect_vec();
    (divides || !universals.is_empty()).then_some(())?;
    // It derives for itself what the routine laws say of the order of numbers.
    let links = graph.links().iter().filter(|link| {
        Literal::of(&link.proposition).is_some_and(|literal| {
            let is_routine = matches!(
                (&link.reason, &literal),
                (Reason::Arithmetic(_), _) | (_, Literal::Successor(..))
            );
            !is_routine && literal.terms().all(is_finite)
        })
    });
    let others = branch.disjunctions.iter().filter(is_stated).chain(universals);
    Some(links.chain(others.map(|it| &it.fact)).cloned().collect())
}

/// Why a case has no refutation.
enum Open {
    /// The model satisfies this case, which extends it.
    Solved(Box<(Model, Case)>),
    Stopped,
}

impl From<Stop> for Open {
    fn from(_: Stop) -> Self {
        Self::Stopped
    }
}

/// Terms at which a "for all" fails wherever the guard holds.
struct Counterexample {
    guard: Vec<Proposition>,
    witnesses: Vec<(Variable, Term)>,
}

/// What has been found out about a "for all", as its free terms vary.
#[derive(Default)]
struct Knowledge {
    counterexamples: Vec<Rc<Counterexample>>,
    /// Lists of comparisons, each of which implies it.
    regions: Vec<Rc<[Proposition]>>,
}

enum Verdict {
    /// It holds wherever these comparisons do.
    Holds(Rc<[Proposition]>),
    Fails(Rc<Counterexample>),
}

struct Search<'a> {
    branch: &'a Branch,
    spend: &'a dyn Fn(u64) -> Result<(), Stop>,
    theory: Theory,
    known: FxHashMap<Proposition, Knowledge>,
    /// Whether the refutation will be written out. One that only judges a "for all" may assume what it
    /// knows to be true, and gives a "there is" the same name each time, so that `known` applies again.
    is_proving: bool,
    names: FxHashMap<Proposition, Variable>,
    depth: usize,
}

impl Search<'_> {
    fn refute_with<'a>(
        &mut self,
        mut case: Case,
        facts: impl IntoIterator<Item = &'a Rc<Fact>>,
    ) -> Result<Refutation, Open> {
        /// A deeper proof could not be read, and dropping it might overflow the stack.
        const DEEPEST: usize = 500;
        facts.into_iter().try_for_each(|fact| self.learn(&mut case, fact))?;
        if self.depth == DEEPEST || self.theory.laws.has_lacked.get() {
            return Err(Open::Stopped);
        }
        self.depth += 1;
        let outcome = with_stack(|| self.refute(case));
        self.depth -= 1;
        outcome
    }

    fn learn(&mut self, case: &mut Case, fact: &Rc<Fact>) -> Result<(), Stop> {
        (self.spend)(50 + 20 * fact.proposition.subterms().count() as u64)?;
        let part = |part: &Proposition, whole: &Rc<Fact>| {
            derived(part.clone(), Reason::Connectives, vec![whole.into()])
        };
        match &fact.proposition {
            Proposition::Compare(..) => {
                if case.absorb(fact, &mut self.theory).is_err() {
                    case.comparisons.push(fact.clone());
                }
            }
            Proposition::And(parts) => {
                parts.iter().try_for_each(|own| self.learn(case, &part(own, fact)))?;
            }
            Proposition::Or(parts) if parts.is_empty() => {
                case.numbers.absurdity = Some(fact.clone());
            }
            Proposition::Or(_) => case.disjunctions.push(fact.clone()),
            Proposition::Forall(variable, body) => {
                case.universals.push(fact.clone());
                if let Some(at) = case.witnesses.iter().position(|(own, _)| own == variable) {
                    let (_, term) = case.witnesses.remove(at);
                    let instance = body.substitute(variable, &term);
                    self.learn(
                        case,
                        &derived(instance, Reason::Instance(term), vec![fact.into()]),
                    )?;
                }
            }
            Proposition::Exists(variable, body) => {
                let name = self.name(case, &fact.proposition, variable);
                let least = least_witness(variable, body, &name);
                let choice = derived(least, Reason::Choice(name.clone()), vec![fact.into()]);
                if !self.is_proving {
                    self.learn(case, &assumed(name.chosen().is_finite()))?;
                }
                case.choices.push((fact.proposition.clone(), name));
                self.learn(case, &part(&choice.proposition.conjuncts()[0], &choice))?;
            }
        }
        Ok(())
    }

    fn name(&mut self, case: &Case, existential: &Proposition, variable: &Variable) -> Variable {
        let new = || self.branch.name_after(variable);
        if self.is_proving {
            return new().primed(|name| case.choices.iter().any(|(_, own)| *own.name == *name));
        }
        self.names.entry(existential.clone()).or_insert_with(new).clone()
    }

    fn refute(&mut self, mut case: Case) -> Result<Refutation, Open> {
        let ledger = &mut self.theory.ledger;
        let model = match linear::solve(&case.numbers, ledger, self.spend)? {
            Answer::Refuted(refutation) => return Ok(refutation),
            Answer::Solved(model) => model,
        };
        let waiting = case.comparisons.iter().chain(&case.disjunctions);
        (self.spend)(
            200 + 10 * waiting.map(|it| it.proposition.subterms().count() as u64).sum::<u64>(),
        )?;
        let mut violated = |facts: &[Rc<Fact>]| {
            facts.iter().rposition(|fact| !case.is_content(&fact.proposition, &model, ledger))
        };
        if let Some(at) = violated(&case.comparisons) {
            let comparison = case.comparisons.remove(at);
            return self.by_comparison(case, &comparison);
        }
        if let Some(at) = violated(&case.disjunctions) {
            let disjunction = case.disjunctions.remove(at);
            return self.by_disjunction(case, &disjunction);
        }
        if self.is_proving
            && let Some(flaw) = Flaw::find(&case.numbers, &model, ledger)
        {
            return self.by_product(case, &flaw);
        }
        for universal in case.universals.clone().iter().rev() {
            if is_linear(&universal.proposition, &|term| case.numbers.is_numeric(term))
                && let Verdict::Fails(counterexample) =
                    self.judge(&universal.proposition, &model)?
            {
                return self.by_counterexample(&case, universal, &counterexample);
            }
        }
        Err(Open::Solved((model, case).into()))
    }

    /// Splits on a condition, and then learns the fact that was waiting for it.
    fn by_condition(
        &mut self,
        case: &Case,
        condition: &Proposition,
        waiting: &Rc<Fact>,
    ) -> Result<Refutation, Open> {
        // Most conditions turn out to hold, and the first case is the one that best becomes a plain step.
        Refutation::either_way(&condition.negation(), |fact, _| {
            let mut case = case.clone();
            case.numbers.conditions.insert(condition.clone(), fact.clone());
            self.refute_with(case, [fact, waiting])
        })
    }

    fn by_comparison(&mut self, mut case: Case, fact: &Rc<Fact>) -> Result<Refutation, Open> {
        let (a, _, b) = fact.proposition.as_comparison().ok_or(Open::Stopped)?;
        let compare = |relation| Proposition::Compare(a.clone(), relation, b.clone());
        let absorbed = match case.absorb(fact, &mut self.theory) {
            Err(Delay::Unequal) => case.prepare([a, b], &mut self.theory).and(Err(Delay::Unequal)),
            other => other,
        };
        match absorbed {
            Ok(()) => self.refute_with(case, []),
            Err(Delay::Foreign) => self.refute_with(case, [fact]),
            Err(Delay::Condition(condition)) => self.by_condition(&case, &condition, fact),
            Err(Delay::Unequal) => {
                Refutation::either_way(&compare(Relation::LESS), |side, is_less| {
                    let both = vec![side.into(), fact.into()];
                    let greater = derived(compare(Relation::GREATER), Reason::Trichotomy, both);
                    self.refute_with(case.clone(), [if is_less { side } else { &greater }])
                })
            }
        }
    }

    /// Splits on one comparison if it can, so that the other cases know that it fails.
    fn by_disjunction(&mut self, mut case: Case, fact: &Rc<Fact>) -> Result<Refutation, Open> {
        let sides = fact.proposition.disjuncts();
        if let Some(side) = sides.iter().find(|side| side.as_comparison().is_some()) {
            let terms = case.numeric(side).into_iter().flat_map(|literal| literal.terms());
            if let Err(Delay::Condition(condition)) = case.prepare(terms, &mut self.theory) {
                return self.by_condition(&case, &condition, fact);
            }
            let rest = Proposition::any(sides.iter().filter(|&other| other != side).cloned());
            return Refutation::either_way(side, |known, holds| {
                let rest =
                    derived(rest.clone(), Reason::Connectives, vec![fact.into(), known.into()]);
                self.refute_with(case.clone(), [known].into_iter().chain((!holds).then_some(&rest)))
            });
        }
        let mut cases = Vec::new();
        for side in sides.iter().cloned().map(assumed) {
            let refutation = self.refute_with(case.clone(), [&side])?;
            if !refutation.uses(&side) {
                return Ok(refutation);
            }
            cases.push((side, refutation));
        }
        Ok(Refutation::by_cases(fact.clone(), cases))
    }

    fn by_product(&mut self, mut case: Case, flaw: &Flaw) -> Result<Refutation, Open> {
        if case.numbers.conditions.contains_key(&flaw.condition) {
            flaw.mend(&mut case.numbers, &mut self.theory.ledger).ok_or(Open::Stopped)?;
            return self.refute_with(case, []);
        }
        // The cases share the definition of the remainder.
        let terms = case.numeric(&flaw.condition).into_iter().flat_map(|it| it.terms());
        case.prepare(terms, &mut self.theory).map_err(|_| Open::Stopped)?;
        Refutation::either_way(&flaw.condition, |fact, _| {
            let mut case = case.clone();
            case.numbers.conditions.insert(flaw.condition.clone(), fact.clone());
            self.learn(&mut case, fact)?;
            flaw.mend(&mut case.numbers, &mut self.theory.ledger);
            self.refute_with(case, [])
        })
    }

    fn by_counterexample(
        &mut self,
        case: &Case,
        universal: &Rc<Fact>,
        Counterexample { guard, witnesses }: &Counterexample,
    ) -> Result<Refutation, Open> {
        if !self.is_proving {
            let fails = Proposition::all(guard.iter().cloned()).negation();
            return self.refute_with(
                case.clone(),
                [&derived(fails, Reason::Assumption, vec![universal.into()])],
            );
        }
        let guard = Proposition::all(self.shortened(case, guard)?);
        let by_instance = |this: &mut Self, guard: Option<&Rc<Fact>>| {
            let case = Case { witnesses: witnesses.clone(), ..case.conjunctive() };
            // A model of this much is none of the whole case.
            this.refute_with(case, guard.into_iter().chain([universal])).map_err(|_| Open::Stopped)
        };
        if guard.conjuncts().is_empty() {
            return by_instance(self, None);
        }
        Refutation::in_two_cases(&guard, |fact, holds| {
            if holds {
                by_instance(self, Some(fact))
            } else {
                self.refute_with(case.clone(), [fact])
            }
        })
    }

    /// A guard without the comparisons that follow from its others in this case.
    fn shortened(&mut self, case: &Case, guard: &[Proposition]) -> Result<Vec<Proposition>, Open> {
        let mut kept = guard.to_vec();
        for comparison in guard {
            let others = kept.iter().filter(|&other| other != comparison).cloned().collect_vec();
            let denial =
                others.iter().cloned().chain([comparison.negation()]).map(assumed).collect_vec();
            match self.refute_with(case.conjunctive(), &denial) {
                Ok(_) => kept = others,
                Err(Open::Solved(_)) => {}
                Err(Open::Stopped) => return Err(Open::Stopped),
            }
        }
        Ok(kept)
    }

    /// Whether a linear "for all" holds of the natural numbers in a model, and where else it does so.
    fn judge(&mut self, universal: &Proposition, model: &Model) -> Result<Verdict, Open> {
        loop {
            let (known, ledger) =
                (self.known.entry(universal.clone()).or_default(), &mut self.theory.ledger);
            (self.spend)(200 * (1 + known.regions.len() + known.counterexamples.len()) as u64)?;
            let mut regions = known.regions.iter();
            if let Some(region) =
                regions.find(|it| it.iter().all(|own| !model.violates(own, ledger)))
            {
                return Ok(Verdict::Holds(region.clone()));
            }
            let mut region = Vec::new();
            for counterexample in &known.counterexamples {
                let Some(failing) =
                    counterexample.guard.iter().find(|it| model.violates(it, ledger))
                else {
                    return Ok(Verdict::Fails(counterexample.clone()));
                };
                region.push(contrary(failing, model, ledger).ok_or(Open::Stopped)?);
            }
            let was_proving = std::mem::replace(&mut self.is_proving, false);
            let explored = self.explore(universal, region);
            self.is_proving = was_proving;
            let (verdict, known) = (explored?, self.known.entry(universal.clone()).or_default());
            match verdict {
                Verdict::Holds(region) => known.regions.push(region),
                Verdict::Fails(counterexample) => known.counterexamples.push(counterexample),
            }
        }
    }

    /// Finds a counterexample somewhere in a region, or else those of its comparisons that exclude one.
    fn explore(
        &mut self,
        universal: &Proposition,
        region: Vec<Proposition>,
    ) -> Result<Verdict, Open> {
        let region = region.into_iter().unique().map(assumed).collect_vec();
        let terms = universal.comparisons().into_iter().flat_map(|it| Literal::from(it).terms());
        let finite = terms.flat_map(parameters).unique().map(|term| assumed(term.is_finite()));
        let given = finite.chain([assumed(universal.negation())]).collect_vec();
        let (model, case) = match self.refute_with(Case::default(), given.iter().chain(&region)) {
            Ok(refutation) => {
                let used = region.iter().filter(|it| refutation.uses(it));
                return Ok(Verdict::Holds(used.map(|it| it.proposition.clone()).collect()));
            }
            Err(Open::Solved(solution)) => *solution,
            Err(Open::Stopped) => return Err(Open::Stopped),
        };
        let (mut comparisons, mut choices) = (Vec::new(), Vec::new());
        self.implicant(&universal.negation(), &case, &model, &mut comparisons, &mut choices)?;
        let (variables, names): (Vec<_>, Vec<_>) = choices.into_iter().unique().unzip();
        (self.spend)(300 * (comparisons.len() * (names.len() + 1)) as u64)?;
        let (guard, terms) = Projection::of(&comparisons, &names, &model, &mut self.theory.ledger)
            .ok_or(Open::Stopped)?;
        Ok(Verdict::Fails(
            Counterexample { guard, witnesses: variables.into_iter().zip(terms).collect() }.into(),
        ))
    }

    /// Gathers comparisons that hold in the model of a case and imply a proposition, and the names that
    /// they use for the variable of each "there is".
    fn implicant(
        &mut self,
        proposition: &Proposition,
        case: &Case,
        model: &Model,
        comparisons: &mut Vec<Proposition>,
        choices: &mut Vec<(Variable, Term)>,
    ) -> Result<(), Open> {
        match proposition {
            Proposition::Compare(..) => comparisons.push(proposition.clone()),
            Proposition::And(parts) => {
                parts
                    .iter()
                    .try_for_each(|part| self.implicant(part, case, model, comparisons, choices))?;
            }
            Proposition::Or(parts) => {
                let part =
                    parts.iter().find(|part| case.is_content(part, model, &mut self.theory.ledger));
                self.implicant(part.ok_or(Open::Stopped)?, case, model, comparisons, choices)?;
            }
            Proposition::Exists(variable, body) => {
                let name = self.name(case, proposition, variable).chosen();
                choices.push((variable.clone(), name.clone()));
                self.implicant(
                    &body.substitute(variable, &name),
                    case,
                    model,
                    comparisons,
                    choices,
                )?;
            }
            Proposition::Forall(..) => match self.judge(proposition, model)? {
                Verdict::Holds(region) => comparisons.extend(region.iter().cloned()),
                Verdict::Fails(_) => return Err(Open::Stopped),
            },
        }
        Ok(())
    }
}

/// A comparison other than ≠ that holds in the model, and contradicts one of a guard that fails there.
fn contrary(comparison: &Proposition, model: &Model, ledger: &mut Ledger) -> Option<Proposition> {
    let (a, relation, b) = comparison.as_comparison()?;
    Some(match relation {
        Relation::EQUAL
            if a.symbol() == Some(Symbol::Call(Function::Mod)) && b.as_constant().is_some() =>
        {
            a.equals(&numeral(&model.value(a, ledger)?))
        }
        Relation::EQUAL => a.is(model.compare(a, b, ledger)?, b),
        _ => comparison.negation(),
    })
}
