//! Instantiating the "for all"s of a branch.

use super::branch::{Branch, Pending, Provenance};
use super::fact::Contradiction;
use super::graph::Generation;
use super::ground::{BranchEnd, GroundSolver};
use super::limits::within_limits;
use super::matching::Matcher;
use super::witnesses;
use crate::logic::Reason;
use crate::term::{Proposition, Shape, Symbol, Term};

/// A "for all", and a term for its variable.
pub struct Instance(Pending, Term);

/// The instances that the branch has not tried, up to this generation.
pub fn instances(
    branch: &Branch,
    oracle: &mut GroundSolver<'_, '_>,
    matcher: &Matcher<'_>,
    highest: Generation,
) -> Result<Vec<(Generation, Instance)>, BranchEnd> {
    let (graph, mut found) = (&branch.graph, Vec::new());
    let universals =
        branch.universals.iter().map(|it| (it, witnesses::candidates(it, branch, matcher)));
    let hypothesis =
        branch.induction.iter().map(|(variable, it)| (it, witnesses::below(*variable, branch)));
    for (universal, candidates) in universals.chain(hypothesis) {
        for (term, generation) in
            within_limits(candidates).filter(|&(_, generation)| generation <= highest)
        {
            let is_arithmetic = |part: &Term| {
                !matches!(part.shape(), Shape::Chosen(_) | Shape::Apply(Symbol::Height { .. }, _))
            };
            let term = if term.subterms().all(is_arithmetic) {
                oracle.value(&term)?.map(Term::from)
            } else {
                Some(term)
            };
            let Some(term) = term else { continue };
            let simplest = graph.id(&term).map_or(&term, |id| graph.simplest(id));
            if !branch.has_tried((&universal.fact.proposition, simplest)) {
                found.push((generation, Instance(universal.clone(), simplest.clone())));
            }
        }
        oracle.spend(1_000)?;
    }
    Ok(found)
}

impl Instance {
    pub fn add(self, branch: &mut Branch, generation: Generation) -> Result<(), Contradiction> {
        let Self(Pending { fact, .. }, term) = self;
        if let Proposition::Forall(variable, body) = &fact.proposition
            && branch.first_try((&fact.proposition, &term))
        {
            let instance = body.substitute(variable, &term);
            let instance =
                branch.graph.fact(instance, Reason::Instance(term), vec![(&fact).into()]);
            branch.learn(instance, Provenance::Argument, generation)?;
        }
        Ok(())
    }
}
