//! Worked arithmetic in words.

use std::collections::HashSet;

use itertools::Itertools;
use textwrap::core::display_width;

use super::prose::{Prose, Tone};
use crate::ordinal::working::{Compound, Working};
use crate::proof::{Message, message};

/// A longer step has its reason on the next line.
const WIDEST_STEP: usize = 44;

/// Each step with its reason. A law is stated where it is first used.
pub fn steps(working: &Working) -> impl Iterator<Item = (&Compound, Message)> {
    let mut stated = HashSet::new();
    working.steps.iter().map(move |step| {
        let mut reason = message!("{}", step.law.name);
        if !step.law.statement.is_empty() && stated.insert(step.law.name) {
            reason = message!("{}: {}", reason, step.law.statement);
        }
        if let Some(since) = &step.since {
            reason = message!("{}; here {}", reason, since);
        }
        (&step.result, reason)
    })
}

pub fn text(prose: Prose, working: &Working) -> String {
    let sign = prose.words(if working.is_comparison() { "⇔" } else { "=" });
    let line = |step: &Compound| format!("  {sign} {}", prose.words(&prose.math(step).to_string()));
    let lines = steps(working).map(|(step, reason)| (line(step), reason)).collect_vec();
    let widths = lines.iter().map(|(line, _)| display_width(line));
    let margin = " ".repeat(3 + widths.filter(|&width| width <= WIDEST_STEP).max().unwrap_or(5));
    let indent = " ".repeat(display_width(&sign));
    let mut text = format!("  {indent} {}\n", prose.brief(&working.start));
    for (line, reason) in lines {
        let mut lead = match margin.get(display_width(&line)..) {
            Some(space) if space.len() >= 3 => line + space,
            _ => format!("{line}\n{margin}"),
        };
        for piece in Prose::paragraph(&prose.message(&reason), &margin, &margin).lines() {
            text += &std::mem::replace(&mut lead, margin.clone());
            text += &(prose.paint(Tone::Aside, piece.trim_start()) + "\n");
        }
    }
    text
}
