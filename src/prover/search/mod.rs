//! The search for a proof. Nothing here is trusted: the checker judges what it finds.
//!
//! It is a tableau that refutes the negation of the goal. Each [`Branch`] keeps its terms in an
//! e-graph, with congruence closure and the transitive closure of the order (`graph`, `order`). Laws
//! are instantiated by E-matching (`clauses`, `hints`, `matching`), and Fourier–Motzkin elimination
//! handles the terms that are known to be finite (`arithmetic`). When nothing more follows
//! (`saturate`), the branch is split into cases (`splits`).
//!
//! An instance may bring in new terms, which match further laws without end. So each term has a
//! [`Generation`], and iterative deepening raises the highest generation that an attempt may use.

mod arithmetic;
mod boards;
mod branch;
mod clauses;
mod constants;
mod draft;
mod fact;
mod graph;
mod ground;
mod hints;
mod limits;
mod matching;
mod order;
mod saturate;
mod splits;
mod universals;
mod witnesses;

use std::rc::Rc;

use itertools::Itertools;

use self::branch::{Branch, Provenance};
use self::draft::Draft;
use self::fact::{Contradiction, Fact};
use self::graph::Generation;
use self::ground::{BranchEnd, GroundSolver};
use self::saturate::{Reach, saturate};
use crate::language::context::{Context, InContext};
use crate::language::with_stack;
use crate::laws::is_arithmetic;
use crate::logic::{Line, Reason};
use crate::proof::Standing;
use crate::term::{Function, Proposition, Shape, Symbol};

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
#[derive(Clone, Copy)]
pub enum Effort {
    Glance = 2,
    Brief = 5,
    Full = ATTEMPTS.len().cast_signed(),
}

/// The lines of a proof of the goal, if the effort and the budget suffice to find one.
pub fn find_proof(
    goal: &Proposition,
    effort: Effort,
    context: &mut Context<'_>,
) -> Option<Vec<Line>> {
    /// The order on the terms takes quadratic space.
    const MOST_TERMS: usize = 4_000;
    if goal.subterms().unique().nth(MOST_TERMS).is_some() {
        return None;
    }
    Search { oracle: GroundSolver::new(context), draft: Draft::default(), effort }.prove(goal)
}

/// A proof of the same goal with at most as many lines. The first proof that is found often has detours,
/// so this searches again with only the laws that it used, and then without each of them in turn.
pub fn shorten(goal: &Proposition, mut lines: Vec<Line>, context: &mut Context<'_>) -> Vec<Line> {
    let used = |lines: &[Line]| {
        let laws = lines.iter().filter_map(|line| match line.reason {
            Reason::Law(law, _) if is_arithmetic(law) => Some(law.rule().name),
            _ => None,
        });
        laws.unique().collect_vec()
    };
    for spared in [""].into_iter().chain(used(&lines)) {
        let laws = used(&lines).into_iter().filter(|&name| name != spared).collect();
        let share = context.budget().portion(0.1);
        let shorter = context.under(share, |context| {
            let oracle = GroundSolver::new(context).confined_to(laws);
            Search { oracle, draft: Draft::default(), effort: Effort::Full }.prove(goal)
        });
        lines = shorter.filter(|shorter| shorter.len() < lines.len()).unwrap_or(lines);
    }
    lines
}

struct Search<'o, 'a> {
    oracle: GroundSolver<'o, 'a>,
    draft: Draft,
    effort: Effort,
}

#[derive(Clone, Copy)]
struct Round {
    reach: Reach,
    guesses: bool,
    /// How many more splits may be nested.
    depth: usize,
}

/// Each method that takes a branch gives the line that closes it, or `None` if it stays open.
impl Search<'_, '_> {
    /// A proof from elementary theorems is sought first, since its verdict has the better standing.
    fn prove(mut self, goal: &Proposition) -> Option<Vec<Line>> {
        let root = Branch::root();
        let denial = root.graph.fact(goal.negation(), Reason::Assumption, Vec::new());
        let is_about_the_game =
            goal.subterms().any(|term| matches!(term.shape(), Shape::Apply(Symbol::Ask(..), _)));
        let rounds = [(Standing::Elementary, Effort::Glance), (Standing::Notes, self.effort)];
        let end = rounds.into_iter().skip(usize::from(!is_about_the_game)).find_map(|round| {
            (self.oracle.weakest, self.effort) = round;
            self.assuming(root.clone(), &denial, Provenance::Claim, Self::by_the_claim)
        })?;
        Some(self.draft.finish(end))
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
        let mut waiting = Vec::new();
        for &(tactic, generation) in &ATTEMPTS[..self.effort as usize] {
            let attempt =
                Round { reach: reach(generation), guesses: tactic != Tactic::Plain, depth: 48 };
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

    fn attempt(&mut self, mut branch: Branch, attempt: Round) -> Option<usize> {
        let next = saturate(&mut branch, &mut self.oracle, attempt.reach).and_then(|()| {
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
