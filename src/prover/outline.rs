//! Queries about the structure of a checked proof.

use itertools::Itertools;

use crate::logic::{Line, Reason};
use crate::term::Proposition;

#[derive(Clone, Copy)]
pub struct Outline<'a>(pub &'a [Line]);

impl<'a> Outline<'a> {
    pub fn line(self, at: usize) -> &'a Line {
        &self.0[at]
    }

    pub fn says(self, at: usize) -> &'a Proposition {
        &self.0[at].proposition
    }

    /// The line itself, or the one that it only turns round or weakens.
    pub fn original(self, at: usize) -> usize {
        match (&self.line(at).reason, &self.line(at).premises[..]) {
            (Reason::Chain, &[only]) => only,
            _ => at,
        }
    }

    /// The lines that have this proposition as a premise.
    pub fn uses(self, proposition: &Proposition) -> impl Iterator<Item = &'a Line> {
        let lines = (0..self.0.len())
            .filter(move |&at| self.original(at) == at)
            .map(move |at| self.line(at));
        lines.filter(move |line| {
            line.premises.iter().any(|&at| self.says(self.original(at)) == proposition)
        })
    }

    /// Whether a supposition serves only to be contradicted, so that the proof can be told directly.
    pub fn is_goal(self, supposed: &Proposition) -> bool {
        let is_last_word = |line: &Line| match line.reason {
            Reason::Connectives => {
                line.premises.last().is_some_and(|&at| self.says(self.original(at)) == supposed)
            }
            _ => matches!(line.reason, Reason::Trichotomy),
        };
        matches!(supposed, Proposition::Compare(..))
            && self.uses(supposed).all(|line| line.proposition.is_false() && is_last_word(line))
    }

    /// Whether the line supposes that the claim fails. Every other assumption is a case.
    pub fn is_denial(self, at: usize) -> bool {
        let mut splits = self.0.iter().filter(|line| matches!(line.reason, Reason::Cases));
        matches!(self.line(at).reason, Reason::Assumption)
            && !splits.any(|split| self.says(split.premises[0]).disjuncts().contains(self.says(at)))
    }

    /// The line that this one was taken out of, through any connectives and choices.
    pub fn origin(self, mut at: usize) -> usize {
        while let Line { reason: Reason::Connectives | Reason::Choice(_), premises, .. } =
            self.line(at)
        {
            at = premises[0];
        }
        at
    }

    /// The line that this one is a part of, and the comparisons that ruled the other parts out.
    pub fn source(self, mut at: usize) -> (usize, Vec<usize>) {
        let mut given = Vec::new();
        while let Line { reason: Reason::Connectives, premises, .. } = self.line(at) {
            given.splice(..0, premises[1..].iter().copied());
            at = premises[0];
        }
        (at, given)
    }

    /// Whether a "for all" says that nothing below a chosen ordinal is a counterexample.
    pub fn is_hypothesis(self, universal: usize) -> bool {
        let (source, _) = self.source(universal);
        matches!(self.line(source).reason, Reason::Choice(_))
            && self.says(source).conjuncts()[1] == *self.says(universal)
    }

    /// The lines that are not arithmetic themselves, and from which a run of arithmetic comes to this one.
    pub fn inputs(self, at: usize) -> Vec<usize> {
        let is_arithmetic = |&at: &usize| matches!(self.line(at).reason, Reason::Arithmetic(_));
        let (mut waiting, mut seen) = (vec![at], Vec::new());
        while let Some(next) = waiting.pop() {
            let Line { reason, premises, .. } = self.line(next);
            let is_inside = is_arithmetic(&next)
                || matches!(reason, Reason::Trichotomy) && premises.iter().all(is_arithmetic);
            if !seen.contains(&(next, is_inside)) {
                seen.push((next, is_inside));
                waiting.extend(premises.iter().rev().filter(|_| is_inside));
            }
        }
        seen.into_iter().filter(|&(_, is_inside)| !is_inside).map(|(at, _)| at).collect_vec()
    }
}
