//! The search for a proof. Nothing here is trusted: the checker judges what it finds.
//!
//! It is a tableau that refutes the negation of the goal. Each [`Branch`] keeps its terms in an
//! e-graph, with congruence closure and the transitive closure of the order (`graph`, `order`). Laws
//! are instantiated by E-matching (`repertoire`, `clauses`, `matching`), and Fourier–Motzkin elimination
//! handles the terms that are known to be finite (`arithmetic`). When nothing more follows
//! (`saturate`), the branch is split into cases (`splits`). What is said of natural numbers also goes to
//! a decision procedure (`presburger`).
//!
//! An instance may bring in new terms, which match further laws without end. So each term has a
//! [`Generation`], and iterative deepening raises the highest generation that an attempt may use.

mod arithmetic;
mod boards;
mod branch;
mod citations;
mod clauses;
mod conflicts;
mod constants;
mod draft;
mod fact;
mod farkas;
mod graph;
mod ground;
mod limits;
mod matching;
mod order;
mod presburger;
mod repertoire;
mod saturate;
mod splits;
mod substitution;
mod universals;
mod witnesses;

use std::rc::Rc;

use itertools::Itertools;

use self::branch::{Branch, Pending, Provenance};
pub use self::clauses::Attention;
pub use self::draft::Draft;
use self::fact::{Contradiction, Fact};
use self::graph::Generation;
use self::ground::{BranchEnd, GroundSolver};
use self::presburger::Outcome;
pub use self::repertoire::Repertoire;
use self::saturate::{Reach, saturate};
use crate::budget::with_stack;
use crate::language::context::Context;
use crate::logic::Reason;
use crate::proof::Standing;
use crate::term::{Function, Symbol, Variable};

/// What an attempt may do once the splits that its facts suggest are used up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tactic {
    /// Nothing.
    Plain,
    /// Guess further splits.
    Cases,
    /// Guess splits, and use the induction hypothesis of one variable.
    Induction,
}

/// The attempts in their order, each with the highest generation of terms that it may bring in.
const ATTEMPTS: [(Tactic, Generation); 13] = [
    (Tactic::Plain, 1),
    (Tactic::Plain, 2),
    (Tactic::Cases, 1),
    (Tactic::Plain, 3),
    (Tactic::Cases, 2),
    (Tactic::Plain, 4),
    (Tactic::Cases, 3),
    (Tactic::Induction, 3),
    (Tactic::Cases, 4),
    (Tactic::Induction, 4),
    (Tactic::Plain, 6),
    (Tactic::Cases, 6),
    (Tactic::Induction, 6),
];

/// The steps that an attempt may take in each pass. One that runs out starts again in the next pass,
/// so a hopeless attempt cannot starve the others.
const QUOTAS: [u64; 3] = [600_000, 4_000_000, u64::MAX];

/// How many of the attempts to make.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// None: only what follows without a new term.
    Routine = 0,
    Glance = 2,
    Brief = 5,
    Full = ATTEMPTS.len().cast_signed(),
}

/// What is known at some point of a proof, as lines of its draft.
#[derive(Clone, Default)]
pub struct Given {
    pub variables: Vec<Variable>,
    /// The hypotheses and the latest steps.
    pub facts: Vec<usize>,
    /// The steps before those, which get less attention.
    pub earlier: Vec<usize>,
    /// For some variables, that nothing smaller is a counterexample.
    pub least: Vec<(Variable, usize)>,
}

/// A line to refute, and the means.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub given: &'a Given,
    pub denial: usize,
    pub laws: &'a Repertoire,
    pub effort: Effort,
    /// Results of a weaker standing are withheld.
    pub weakest: Standing,
}

/// The line of falsehood, if the effort and the budget suffice to derive it.
///
/// A proof from elementary theorems is sought first, since its verdict has the better standing.
pub fn refute(draft: &mut Draft, problem: Problem<'_>, context: &mut Context<'_>) -> Option<usize> {
    /// The order on the terms takes quadratic space.
    const MOST_TERMS: usize = 4_000;
    let Problem { given, denial, laws, effort, weakest } = problem;
    let lines = given.earlier.iter().chain(&given.facts).chain([&denial]);
    let terms =
        lines.flat_map(|&at| draft.says(at).subterms()).unique().take(MOST_TERMS).collect_vec();
    if terms.len() == MOST_TERMS {
        return None;
    }
    let is_about_the_game = terms.iter().any(|term| matches!(term.symbol(), Some(Symbol::Ask(..))));
    // A statement about particular boards is there to be evaluated.
    let is_general =
        draft.says(denial).subterms().any(|it| !it.is_ground() || it.as_chosen().is_some());
    let elementary = (is_about_the_game
        && is_general
        && weakest != Standing::Elementary
        && effort > Effort::Routine)
        .then_some((Standing::Elementary, Effort::Glance));
    let mut search = Search { oracle: GroundSolver::new(context, laws), draft, effort };
    elementary.into_iter().chain([(weakest, effort)]).find_map(|round| {
        (search.oracle.weakest, search.effort) = round;
        search.start(given, denial)
    })
}

struct Search<'o, 'a> {
    oracle: GroundSolver<'o, 'a>,
    draft: &'o mut Draft,
    effort: Effort,
}

#[derive(Clone, Copy)]
struct Round {
    reach: Reach,
    guesses: bool,
    /// Whether the decision procedure has yet to see what the laws add to the facts.
    decides: bool,
    /// How many more splits may be nested.
    depth: usize,
}

/// Each method that takes a branch gives the line that closes it, or `None` if it stays open.
impl Search<'_, '_> {
    fn start(&mut self, given: &Given, denial: usize) -> Option<usize> {
        let mut root = Branch::root(self.draft.names.clone());
        let written = |root: &Branch, at: usize| {
            let fact = root.graph.fact(self.draft.says(at).clone(), Reason::Assumption, Vec::new());
            fact.line.get_or_init(|| at);
            fact
        };
        for variable in &given.variables {
            let id = root.graph.insert(&variable.chosen(), 1);
            root.variables.push(id);
        }
        for (variable, at) in &given.least {
            let (id, fact) = (root.graph.insert(&variable.chosen(), 1), written(&root, *at));
            root.hypotheses
                .push((id, Pending { fact, origin: Provenance::Argument, generation: 0 }));
        }
        let denial = written(&root, denial);
        let [earlier, facts] = [&given.earlier, &given.facts]
            .map(|lines| lines.iter().map(|&at| written(&root, at)).collect_vec());
        if self.effort > Effort::Glance {
            let all = earlier.iter().chain(&facts).chain([&denial]).cloned().collect_vec();
            let share = self.oracle.context.budget().portion(0.5);
            match presburger::refute(&all, &root, &share, &self.oracle, self.draft) {
                Outcome::Refuted(end) => return Some(end),
                Outcome::Consistent => return None,
                Outcome::Unknown => {}
            }
        }
        let earlier = earlier.into_iter().map(|fact| (fact, 1));
        for (fact, generation) in earlier.chain(facts.into_iter().map(|fact| (fact, 0))) {
            if let Err(end) = root.learn(fact, Provenance::Argument, generation) {
                return self.ended(end.into(), &root);
            }
        }
        self.assuming(root, &denial, Provenance::Claim, Self::by_the_claim)
    }

    /// Gives the decision procedure a brief look at what the laws have added to the facts.
    fn by_numbers(&mut self, branch: &Branch) -> Option<usize> {
        let facts = presburger::facts_of(branch)?;
        let share = self.oracle.context.budget().with_step_budget(0.02);
        match presburger::refute(&facts, branch, &share, &self.oracle, self.draft) {
            Outcome::Refuted(end) => Some(end),
            Outcome::Consistent | Outcome::Unknown => None,
        }
    }

    /// Splits as the claim's own connectives ask, and then makes the attempts on each case.
    fn by_the_claim(&mut self, mut branch: Branch) -> Option<usize> {
        let size = branch.graph.ids().len();
        let reach =
            |generation| Reach { generation, nodes: 2 * size + 60 + 60 * usize::from(generation) };
        if let Err(end) = saturate(&mut branch, &mut self.oracle, reach(0)) {
            return self.ended(end, &branch);
        }
        if let Some(split) = splits::of_the_claim(&branch) {
            return self.by_cases(&branch, &split, Provenance::Claim, Self::by_the_claim);
        }
        if self.effort == Effort::Routine {
            let disjunction = splits::of_a_fact(&branch)?;
            return self.by_cases(&branch, &disjunction, Provenance::Argument, Self::by_the_claim);
        }
        if let Some(end) = self.by_citation(&branch, reach(1)) {
            return Some(end);
        }
        let mut waiting = Vec::new();
        for &(tactic, generation) in &ATTEMPTS[..self.effort as usize] {
            let guesses = tactic != Tactic::Plain;
            let attempt = Round { reach: reach(generation), guesses, decides: guesses, depth: 48 };
            match tactic {
                Tactic::Induction => {
                    waiting.extend(branch.hypotheses.iter().rev().map(|it| (attempt, Some(it))));
                }
                _ => waiting.push((attempt, None)),
            }
        }
        for quota in QUOTAS {
            for (attempt, induction) in std::mem::take(&mut waiting) {
                let mut branch = branch.clone();
                branch.induction = induction.cloned();
                if let Some(&(variable, _)) = induction {
                    let is_successor =
                        Function::IsSuccessor.of([branch.graph[variable].term.clone()]);
                    branch.graph.insert(&is_successor, 0);
                }
                self.oracle.quota.set(quota);
                let end = self.attempt(branch, attempt);
                let has_run_out = self.oracle.quota.replace(u64::MAX) == 0;
                if end.is_some() {
                    return end;
                }
                waiting.extend(has_run_out.then_some((attempt, induction)));
            }
        }
        None
    }

    /// A short attempt with the instances of laws that the branch denies. They are left out of the other
    /// attempts, since some only seem to fit.
    fn by_citation(&mut self, branch: &Branch, reach: Reach) -> Option<usize> {
        self.oracle.clauses().find(|clause| clause.attention.is_some())?;
        let mut branch = branch.clone();
        self.oracle.quota.set(QUOTAS[0] / 3);
        let end = match citations::cite(&mut branch, &self.oracle) {
            Ok(true) => {
                self.attempt(branch, Round { reach, guesses: false, decides: false, depth: 8 })
            }
            Ok(false) => None,
            Err(end) => self.ended(end, &branch),
        };
        self.oracle.quota.set(u64::MAX);
        end
    }

    fn attempt(&mut self, mut branch: Branch, mut attempt: Round) -> Option<usize> {
        let saturated = saturate(&mut branch, &mut self.oracle, attempt.reach);
        if saturated.is_ok() && attempt.decides && splits::for_induction(&branch).is_none() {
            attempt.decides = false;
            if let Some(end) = self.by_numbers(&branch) {
                return Some(end);
            }
        }
        let next = saturated.and_then(|()| {
            match splits::for_induction(&branch).or_else(|| splits::suggested(&branch)) {
                None if attempt.guesses => splits::guessed(&branch, &mut self.oracle),
                split => Ok(split),
            }
        });
        match next {
            Ok(split) => {
                // A case brings new terms of its own, for which there must be room.
                let nodes = attempt
                    .reach
                    .nodes
                    .max(branch.graph.ids().len().min(2 * attempt.reach.nodes) + 6);
                let inner = Round {
                    depth: attempt.depth.checked_sub(1)?,
                    reach: Reach { nodes, ..attempt.reach },
                    ..attempt
                };
                self.by_cases(&branch, &split?, Provenance::Argument, |this, case| {
                    this.attempt(case, inner)
                })
            }
            Err(end) => self.ended(end, &branch),
        }
    }

    fn by_cases(
        &mut self,
        branch: &Branch,
        disjunction: &Rc<Fact>,
        origin: Provenance,
        refute: impl Fn(&mut Self, Branch) -> Option<usize>,
    ) -> Option<usize> {
        let mut cases = Vec::new();
        for side in disjunction.proposition.disjuncts() {
            let assumption = branch.graph.fact(side.clone(), Reason::Assumption, Vec::new());
            let end = with_stack(|| self.assuming(branch.clone(), &assumption, origin, &refute))?;
            if !self.draft.depends_on(end, &assumption) {
                return Some(end);
            }
            cases.push((assumption, end));
        }
        let disjunction = self.draft.write(disjunction, branch.graph.links())?;
        Some(self.draft.join(disjunction, &cases))
    }

    fn assuming(
        &mut self,
        mut branch: Branch,
        assumption: &Rc<Fact>,
        origin: Provenance,
        refute: impl Fn(&mut Self, Branch) -> Option<usize>,
    ) -> Option<usize> {
        self.oracle.spend(4 * branch.size().0 as u64).ok()?;
        let terms = assumption.proposition.subterms().filter(|term| term.as_constant().is_none());
        let generations =
            terms.filter_map(|term| Some(branch.graph[branch.graph.id(term)?].generation));
        let generation = generations.max().filter(|_| origin != Provenance::Claim).unwrap_or(0);
        branch
            .disjunctions
            .retain(|it| !it.fact.proposition.disjuncts().contains(&assumption.proposition));
        match branch.learn(assumption.clone(), origin, generation) {
            Ok(()) => refute(self, branch),
            Err(contradiction) => self.ended(contradiction.into(), &branch),
        }
    }

    fn ended(&mut self, end: BranchEnd, branch: &Branch) -> Option<usize> {
        let BranchEnd::Closed(Contradiction(fact)) = end else { return None };
        self.oracle.spend(10 * branch.size().0 as u64).ok()?;
        self.draft.write(&fact, branch.graph.links())
    }
}
