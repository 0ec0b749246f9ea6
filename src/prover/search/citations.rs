//! The instances of named and resembling laws that say just what a branch denies.
//!
//! E-matching would come to these too, but among so many others that they might never be used.

use std::sync::Arc;

use itertools::Itertools;

use super::branch::{Branch, Provenance};
use super::clauses::Clause;
use super::conflicts::{conflicts, has_quantifier};
use super::ground::{BranchEnd, GroundSolver};
use super::matching::Matcher;
use super::saturate::apply;
use super::substitution::Substitution;
use crate::term::Proposition;

/// Adds those instances, and says whether there are any.
pub fn cite(branch: &mut Branch, oracle: &GroundSolver<'_, '_>) -> Result<bool, BranchEnd> {
    let clauses = oracle.clauses().filter(|clause| clause.attention.is_some());
    let (matcher, mut found) = (Matcher::new(branch), Vec::new());
    for clause in clauses.dedup_by(|a, b| Arc::ptr_eq(&a.law, &b.law) && a.literals == b.literals) {
        found.extend(instances(clause, branch, &matcher).into_iter().map(|it| (clause, it)));
        oracle.spend(matcher.work.take() + 20)?;
    }
    for &(clause, binding) in &found {
        oracle.spend(200)?;
        apply(branch, clause, binding, Provenance::Argument, 0)?;
    }
    Ok(!found.is_empty())
}

/// Those in which every literal fails. Or else those in which a quantified one does, so that only the
/// hypotheses remain to be shown.
fn instances(clause: &Clause, branch: &Branch, matcher: &Matcher<'_>) -> Vec<Substitution> {
    const MOST: usize = 2;
    let variables = clause.law.variables();
    let denied = |literals: &[&Proposition]| conflicts(literals, variables, branch, matcher, MOST);
    let whole = denied(&clause.literals.iter().collect_vec());
    if !whole.is_empty() {
        return whole;
    }
    let terms = || clause.literals.iter().flat_map(Proposition::subterms);
    let is_complete = |binding: &Substitution| {
        variables.iter().all(|it| binding.get(it).is_some() || !terms().contains(&it.bound()))
    };
    let quantified = clause.literals.iter().filter(|literal| has_quantifier(literal));
    quantified.flat_map(|literal| denied(&[literal])).filter(is_complete).collect()
}
