//! Worked arithmetic.

use std::collections::HashSet;

use super::Composer;
use crate::formula::Typed;
use crate::proof::message;
use crate::render::document::{Block, Inline, Step, math, whole};
use crate::working::Working;

impl<'a> Composer<'a> {
    /// Each step with its reason. A law is stated where it is first used.
    pub(super) fn working(&mut self, working: &'a Working) {
        let sign = if working.is_comparison() { "⇔" } else { "=" };
        let mut steps =
            vec![Step { sign: Inline::EMPTY, formula: math(&working.start), reason: None }];
        let mut stated = HashSet::new();
        for step in &working.steps {
            let (name, law) = (step.justification.name(), step.justification.statement());
            let mut reason = message!("{}", name);
            if let Some(law) = law.filter(|_| stated.insert(name)) {
                reason = message!("{}: ${}$", reason, law);
            }
            if let Some(since) = &step.since {
                reason = message!("{}; here {}", reason, since);
            }
            steps.push(Step {
                sign: math(Typed::new(sign)),
                formula: whole(&step.result),
                reason: Some(reason.into()),
            });
        }
        self.blocks.push(Block::Calculation(steps));
    }
}
