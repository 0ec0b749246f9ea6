//! Telling a checked proof as a book would. No verdict depends on this.
//!
//! The lines of each gap become a [`graph`] of inferences, which is turned into a [`direct`] argument
//! where it can be. The [`narrator`] tells that, and [`parts`] puts the gaps into the steps around them.

mod calculation;
mod direct;
mod evident;
mod graph;
mod names;
mod narrator;
mod parts;
mod support;
mod words;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::graph::Graph;
use self::names::Names;
use self::narrator::Narrator;
use self::parts::Teller;
pub use self::words::stated;
use super::steps::Structured;
use crate::language::rules::EVALUATION;
use crate::language::syntax::Expr;
use crate::laws::{Entry, entry_of, rule_of};
use crate::logic::{Established, Line, Reason};
use crate::proof::exposition::Passage;
use crate::proof::{Derivation, message};

/// A proof in steps. It is `brief` if its author has chosen their size.
pub fn in_steps(proof: &Structured, claim: &Expr, is_brief: bool) -> Vec<Passage> {
    Teller::new(proof, claim, is_brief).tell(&proof.parts)
}

/// A proof that the search found in one go.
pub fn in_one(proof: &Established) -> Vec<Passage> {
    let roles = FxHashMap::default();
    let mut graph = Graph::new(proof, &roles);
    let end = graph.at(proof.lines().len() - 1);
    let denial = graph.open_assumption();
    let id = denial.map_or(end, |denial| graph.refutation(end, denial));
    Narrator::new(graph, Names::default(), None).in_full(id, None)
}

/// Each law and theorem that a proof uses, but for the facts of order, and the derivation of each answer about the game.
pub fn sources(proof: &Established) -> Vec<Derivation> {
    let source = |(at, line): (usize, &Line)| {
        let (about, evidence) = (words::derived(&line.proposition), proof.evidence(at));
        match &line.reason {
            Reason::Law(law, _) if entry_of(law).is_some_and(Entry::is_about_order) => None,
            Reason::Law(law, _) if law.name() != law.rule().name => {
                Some(law.rule().step(message!("{}, by {}", about, law.name())))
            }
            Reason::Law(law, _) => Some(law.rule().step(about)),
            Reason::Theorem(theorem) => Some(rule_of(theorem).step(about).resting_on(evidence)),
            _ if evidence.is_empty() => None,
            _ => Some(EVALUATION.step(about).resting_on(evidence)),
        }
    };
    let sources = proof.lines().iter().enumerate().filter_map(source);
    sources.unique_by(|step| step.about().to_string()).collect()
}
