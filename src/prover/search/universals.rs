//! Instantiating the "for all"s of a branch, each [`Block`] of them as a whole.
//!
//! Values come from conflicts, from E-matching, from solving equations and from guesses. Where they
//! leave some unknowns, the partial instance joins the branch and gets values in its turn. Only a
//! complete one is derived, from the outermost variable in. So the order of the binders has no say.

use itertools::Itertools;

use super::branch::{Branch, Pending, Universal};
use super::conflicts::{conflicts, has_quantifier};
use super::fact::Contradiction;
use super::graph::{Generation, Id};
use super::ground::{BranchEnd, GroundSolver};
use super::limits::within_limits;
use super::matching::Matcher;
use super::substitution::Substitution;
use super::witnesses;
use crate::budget::Stop;
use crate::ordinal::Relation;
use crate::prover::block::{Assignment, Block};
use crate::term::{Proposition, Shape, Symbol, Term, Variable};

/// A "for all", and values for some of its unknowns.
pub struct Instance {
    universal: Universal,
    assignment: Assignment,
    /// Whether the values are guessed, and not read off terms that the branch has.
    pub is_guess: bool,
}

/// The instances that the branch has not tried, up to this generation.
pub fn instances(
    branch: &Branch,
    oracle: &mut GroundSolver<'_, '_>,
    matcher: &Matcher<'_>,
    highest: Generation,
) -> Result<Vec<(Generation, Instance)>, BranchEnd> {
    let hypothesis = branch.induction.as_ref().map(|(id, it)| (Universal::of(it.clone()), *id));
    let supposed = branch.universals.iter().map(|it| (it, None));
    let open = supposed
        .chain(hypothesis.iter().map(|(it, id)| (it, Some(*id))))
        .filter(|(it, _)| branch.graph.truth(&it.block.matrix) != Some(true));
    let (mut found, mut exact) = (Vec::new(), None);
    for (universal, induction) in open {
        let exact = exact.get_or_insert_with(|| Matcher::new(branch));
        let source = Source { branch, universal, induction };
        let (mut read, is_settled) = source.conflicts(exact);
        let mut guessed = Vec::new();
        if !is_settled && (universal.source.generation < highest || induction.is_some()) {
            read.extend(source.matches(exact));
            guessed = source.guesses(matcher);
            oracle.spend(1_000)?;
        }
        oracle.spend(exact.work.take())?;
        let all =
            read.into_iter().map(|it| (it, false)).chain(guessed.into_iter().map(|it| (it, true)));
        for ((assignment, generation), is_guess) in within_limits(all) {
            if generation <= highest
                && let Some(assignment) = simplified(assignment, branch, oracle)?
                && !branch.has_tried(key(universal, &assignment))
            {
                let universal = universal.clone();
                found.push((generation, Instance { universal, assignment, is_guess }));
            }
        }
    }
    Ok(found)
}

impl Instance {
    pub fn add(self, branch: &mut Branch, generation: Generation) -> Result<(), Contradiction> {
        let Self { universal, assignment, .. } = self;
        if !branch.first_try(key(&universal, &assignment)) {
            return Ok(());
        }
        let block = universal.block.with(&assignment);
        match block.completed() {
            _ if branch.graph.truth(&block.matrix) == Some(true) => Ok(()),
            Some(values) => branch.instantiate(&universal.source.fact, &values, generation),
            None => {
                let source = Pending { generation, ..universal.source };
                branch.suppose(Universal { source, block: block.into() });
                Ok(())
            }
        }
    }
}

fn key<'a>(
    universal: &'a Universal,
    assignment: &'a Assignment,
) -> (&'a Proposition, Vec<Option<&'a Term>>) {
    (&universal.source.fact.proposition, universal.block.values_with(assignment))
}

/// The simplest terms for the same values. `None` if one is a constant expression that has no value.
fn simplified(
    mut assignment: Assignment,
    branch: &Branch,
    oracle: &mut GroundSolver<'_, '_>,
) -> Result<Option<Assignment>, Stop> {
    let is_arithmetic = |part: &Term| {
        !matches!(part.shape(), Shape::Chosen(_) | Shape::Apply(Symbol::Height { .. }, _))
    };
    for (_, term) in &mut assignment {
        if term.subterms().all(is_arithmetic) {
            let Some(value) = oracle.value(term)? else { return Ok(None) };
            *term = value.into();
        }
        if let Some(id) = branch.graph.id(term) {
            *term = branch.graph.simplest(id).clone();
        }
    }
    Ok(Some(assignment))
}

/// Values for unknowns, with the generation of the instance.
type Candidate = (Assignment, Generation);

/// A "for all" as a source of instances.
struct Source<'a> {
    branch: &'a Branch,
    universal: &'a Universal,
    /// If it is an induction hypothesis, the variable below which it holds.
    induction: Option<Id>,
}

impl Source<'_> {
    /// The values at which all that is said of the unknowns is known to fail, and whether no other
    /// instance could say more.
    fn conflicts(&self, matcher: &Matcher<'_>) -> (Vec<Candidate>, bool) {
        let Universal { source, block } = self.universal;
        let is_open = |side: &&Proposition| {
            side.comparisons()
                .into_iter()
                .any(|(a, _, b)| block.unknowns_in(a).chain(block.unknowns_in(b)).next().is_some())
        };
        let (open, rest): (Vec<_>, Vec<_>) = block.matrix.disjuncts().iter().partition(is_open);
        // With a quantifier inside, a conflict is only likely, and its instance may choose new names.
        let is_certain = !open.iter().any(|side| has_quantifier(side));
        let generation = if !is_certain {
            source.generation.saturating_add(1)
        } else if rest.iter().all(|side| self.branch.graph.truth(side) == Some(false)) {
            0
        } else {
            source.generation
        };
        let (unknowns, most) =
            (block.unknowns().cloned().collect_vec(), if is_certain { 1 } else { 4 });
        let found = conflicts(&open, &unknowns, self.branch, matcher, most);
        let completed = |binding: &Substitution| {
            let value = |it: &Variable| (it.clone(), self.value(binding, it).unwrap_or(0.into()));
            (block.unknowns().map(value).collect(), generation)
        };
        (found.iter().map(completed).collect(), is_certain && !found.is_empty())
    }

    /// The values at which the branch has a side of a comparison, or a term with several unknowns.
    fn matches(&self, matcher: &Matcher<'_>) -> Vec<Candidate> {
        let Universal { source, block } = self.universal;
        let sides = block.matrix.comparisons().into_iter().flat_map(|(a, _, b)| [a, b]);
        let joint = block.matrix.subterms().filter(|term| !block.unknowns_in(term).all_equal());
        let patterns = sides.filter(|side| block.unknowns_in(side).next().is_some()).chain(joint);
        let mut found = Vec::new();
        for pattern in within_limits(patterns.unique()) {
            matcher.anywhere(pattern, Substitution::default(), &mut |binding| {
                let is_below = |bound| {
                    let own = block.unknowns().next().and_then(|it| binding.get(it));
                    own.is_some_and(|own| self.branch.graph.relation(own, bound) == Relation::LESS)
                };
                if self.induction.is_none_or(is_below) {
                    let value = |it: &Variable| Some((it.clone(), self.value(&binding, it)?));
                    let generation = binding.generation.max(source.generation).saturating_add(1);
                    found.push((block.unknowns().filter_map(value).collect(), generation));
                }
            });
        }
        found
    }

    fn guesses(&self, matcher: &Matcher<'_>) -> Vec<Candidate> {
        let Universal { source, block } = self.universal;
        let unknown = match self.induction {
            Some(_) => block.unknowns().next(),
            None => first_to_guess(block),
        };
        let Some(unknown) = unknown else { return Vec::new() };
        let (joint, terms) = match self.induction {
            Some(bound) => (Vec::new(), witnesses::below(bound, self.branch)),
            None => (
                witnesses::joint_solutions(block),
                witnesses::candidates(unknown, self.universal, self.branch, matcher),
            ),
        };
        let joint = joint.into_iter().map(|it| (it, source.generation.saturating_add(1)));
        let single = terms.into_iter().map(|(term, cost)| (vec![(unknown.clone(), term)], cost));
        joint.chain(single).collect()
    }

    fn value(&self, binding: &Substitution, unknown: &Variable) -> Option<Term> {
        binding.get(unknown).map(|id| self.branch.graph.simplest(id).clone())
    }
}

/// The leftmost unknown of the longest term, where one that can be solved for counts as longer than all.
fn first_to_guess(block: &Block) -> Option<&Variable> {
    let sides = block.matrix.comparisons().into_iter().flat_map(|(a, _, b)| [(a, b), (b, a)]);
    let ranked = sides.filter_map(|(side, other)| {
        let is_range = side.size() == 1 && other.as_constant().is_some();
        Some(((other.is_ground() && !is_range, side.size()), block.unknowns_in(side).next()?))
    });
    ranked.rev().max_by_key(|&(rank, _)| rank).map(|(_, unknown)| unknown)
}
