//! Worked arithmetic.

use std::collections::HashSet;

use super::Composer;
use crate::ordinal::working::Working;
use crate::proof::message;
use crate::render::document::{Block, Step, math, whole};

impl<'a> Composer<'a> {
    /// Each step with its reason. A law is stated where it is first used.
    pub(super) fn working(&mut self, working: &'a Working) {
        let sign = if working.is_comparison() { "⇔" } else { "=" };
        let mut steps = vec![Step { sign: "", formula: math(&working.start), reason: None }];
        let mut stated = HashSet::new();
        for step in &working.steps {
            let mut reason = message!("{}", step.law.name);
            if !step.law.statement.is_empty() && stated.insert(step.law.name) {
                reason = message!("{}: ${}$", reason, step.law.statement);
            }
            if let Some(since) = &step.since {
                reason = message!("{}; here {}", reason, since);
            }
            steps.push(Step { sign, formula: whole(&step.result), reason: Some(reason.into()) });
        }
        self.blocks.push(Block::Calculation(steps));
    }
}
