//! Derivations as a tree of text.

use std::collections::HashSet;
use std::fmt::Write;

use super::prose::{Prose, Tone};
use crate::proof::glossary::terms_of;
use crate::proof::{Derivation, OMISSION, Standing};

/// Of more premises than this by one rule, only the first are shown.
const MOST_PREMISES: usize = 8;
const MOST_DEPTH: usize = 12;
/// After so many steps, whatever is left is only counted.
const MOST_STEPS: usize = 60;

pub fn draw(prose: Prose, steps: &[Derivation]) -> String {
    let mut tree = Tree { prose, text: String::new(), stated: HashSet::new(), shown: 0 };
    tree.branches(steps, "", 0);
    for (index, gloss) in terms_of(steps).into_iter().enumerate() {
        let line = prose.words(&format!("{}: {}.", gloss.term, gloss.meaning));
        let lead = if index == 0 { "Terms: " } else { "       " };
        tree.text += &Prose::paragraph(&line, lead, "         ");
    }
    tree.text
}

struct Tree {
    prose: Prose,
    text: String,
    /// A rule is stated where it is first used.
    stated: HashSet<(&'static str, &'static str)>,
    shown: usize,
}

impl Tree {
    fn branches(&mut self, steps: &[Derivation], margin: &str, depth: usize) {
        let [fork, corner, trunk] =
            if self.prose.ascii { ["|- ", "`- ", "|  "] } else { ["├─ ", "└─ ", "│  "] };
        let is_list = steps.iter().all(|step| step.is_by(steps[0].rule()) || step.is_by(&OMISSION));
        let most =
            if is_list && steps.len() > MOST_PREMISES { MOST_PREMISES - 2 } else { steps.len() };
        for (index, step) in steps.iter().enumerate() {
            if index == most || depth == MOST_DEPTH || self.shown >= MOST_STEPS {
                let count: u64 = steps[index..].iter().map(Derivation::size).sum();
                let noun = if count == 1 { "step" } else { "steps" };
                let fold = format!("{count} more {noun}; --format json has the whole tree");
                let _ =
                    writeln!(self.text, "{margin}{corner}{}", self.prose.paint(Tone::Aside, &fold));
                return;
            }
            let (joint, below) =
                if index + 1 == steps.len() { (corner, "   ") } else { (fork, trunk) };
            let inner = format!("{margin}{below}");
            let beside =
                format!("{inner}{}", if step.premises().is_empty() { "   " } else { trunk });
            self.step(step, &format!("{margin}{joint}"), &beside);
            self.branches(step.premises(), &inner, depth + 1);
        }
    }

    fn step(&mut self, step: &Derivation, first: &str, others: &str) {
        let (prose, rule) = (self.prose, step.rule());
        let name = prose.paint(Tone::Strong, &prose.words(rule.name));
        self.text += &Prose::paragraph(
            &format!("{name}: {}.", prose.message(step.message())),
            first,
            others,
        );
        self.shown += 1;
        if !rule.goes_without_saying() && self.stated.insert((rule.name, rule.statement)) {
            let source = format!("Source: {}. Standing: {}.", rule.source, standing(rule.standing));
            for text in [format!("The rule: {}", rule.statement), source] {
                for line in Prose::paragraph(&prose.words(&text), others, others).lines() {
                    let line = prose.paint(Tone::Aside, &line[others.len()..]);
                    let _ = writeln!(self.text, "{others}{line}");
                }
            }
        }
    }
}

/// The name of a standing, with its meaning if the name does not give that.
pub fn standing(standing: Standing) -> String {
    match standing {
        Standing::Elementary | Standing::Computed | Standing::Published => standing.to_string(),
        Standing::HuddlestonShurman => format!("{standing}, known at second hand"),
        _ => format!("{standing}, so it rests on {}", standing.phrase()),
    }
}
