//! Filling the gap before a step by search.

use std::sync::Arc;

use itertools::Itertools;

use super::detours::Shortest;
use super::failure::counterexample;
use super::frame::Frame;
use crate::budget::Budget;
use crate::language::context::Context;
use crate::laws::Theory;
use crate::logic::Law;
use crate::proof::Standing;
use crate::prover::goal::{Attempt, is_allowed};
use crate::prover::search::{Attention, Draft, Effort, Given, Repertoire};

pub struct Filler<'a> {
    pub theory: Theory<'a>,
    pub draft: Draft,
}

impl Filler<'_> {
    /// A share of what one gap may take. The library's proofs must not depend on the time limit.
    fn budget(&self, share: f64, context: &Context<'_>) -> Budget {
        if self.theory.is_inside_the_library() {
            context.budget().with_step_budget(share * 0.5)
        } else {
            context.budget().for_short_search().portion(share)
        }
    }

    /// The line of falsehood, if it follows from the denial and these lines by little more than logic.
    pub fn by_logic(
        &mut self,
        lines: &[usize],
        denial: usize,
        context: &mut Context<'_>,
    ) -> Option<usize> {
        let attempt =
            Attempt { laws: Repertoire::default(), ..Attempt::basic(self.theory, Effort::Routine) };
        let given = Given { facts: lines.to_vec(), ..Given::default() };
        attempt.refute(
            &mut self.draft,
            (&given, denial),
            context.budget().with_step_budget(1e-3),
            context,
        )
    }

    /// The line of falsehood, if the search derives it from the denial and what is known.
    pub fn fill(
        &mut self,
        frame: &Frame,
        denial: usize,
        context: &mut Context<'_>,
    ) -> Option<usize> {
        let (given, theory) = (frame.given(), self.theory);
        let asked = Attempt::basic(theory, Effort::Glance).with(&frame.using, Attention::Asked);
        let with = |effort| Attempt { effort, ..asked.clone() };
        let resembling = |this: &Self, lines: &[usize], context: &Context<'_>| {
            let goal = lines.iter().chain([&denial]).map(|&at| this.draft.says(at));
            let is_new =
                |law: &Law| frame.using.iter().all(|own| !std::ptr::eq(Arc::as_ptr(own), law));
            theory.resembling(goal, |law| is_new(law) && is_allowed(law, context))
        };
        for stage in 0..6 {
            let (attempt, share) = match stage {
                0 => (asked.clone(), 0.1),
                1 => (with(Effort::Brief), 0.1),
                2 => {
                    let closest = resembling(self, &[], context).into_iter().take(3).collect_vec();
                    (with(Effort::Brief).elementary(&closest), 0.15)
                }
                3 => {
                    (with(Effort::Brief).elementary(&resembling(self, &given.facts, context)), 0.15)
                }
                4 if counterexample(frame, &self.draft, denial).is_some() => return None,
                4 => (with(Effort::Full), 0.7),
                _ => (
                    with(Effort::Full).with(&resembling(self, &[], context), Attention::Unasked),
                    0.4,
                ),
            };
            let budget = self.budget(share, context);
            if let Some(end) = attempt.refute(&mut self.draft, (&given, denial), budget, context) {
                if context.steps_left == 0 {
                    return Some(end);
                }
                let mut likely =
                    [resembling(self, &[], context), resembling(self, &given.facts, context)]
                        .concat();
                likely.retain(|law| law.basis().standing == Standing::Elementary);
                let likely =
                    frame.using.iter().cloned().chain(likely).unique_by(Arc::as_ptr).collect_vec();
                let (budget, draft) = (self.budget(1.0, context), &mut self.draft);
                let (attempt, named, given) = (&attempt, &frame.using[..], &given);
                return Some(
                    Shortest { draft, budget, context, attempt, named, given, denial, end }
                        .find(&likely),
                );
            }
        }
        None
    }
}
