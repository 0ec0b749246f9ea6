//! Derivations as a numbered outline. LaTeX's own lists nest only four deep.

use std::collections::HashSet;

use itertools::Itertools;

use super::layout::wrap;
use super::message::{message, words};
use crate::proof::Derivation;
use crate::proof::glossary::{Gloss, terms_of};

const MOST_PREMISES: usize = 8;
const MOST_STEPS: usize = 60;
/// Deeper steps are told apart by their numbers alone.
const MOST_INDENTS: usize = 6;

pub fn outline(steps: &[Derivation]) -> String {
    let mut outline = LatexOutline::default();
    outline.steps(steps, "", 0);
    let terms = terms_of(steps);
    if !terms.is_empty() {
        let gloss = |it: &&Gloss| format!("\\emph{{{}}}: {}.", words(it.term), words(it.meaning));
        outline.item(0, &format!("\\small {}", terms.iter().map(gloss).format(" ")));
    }
    outline.text + "\\medskip\n\n"
}

#[derive(Default)]
struct LatexOutline {
    text: String,
    /// A rule is stated where it is first used.
    stated: HashSet<&'static str>,
    written: usize,
}

impl LatexOutline {
    fn steps(&mut self, steps: &[Derivation], parent: &str, depth: usize) {
        for (index, step) in steps.iter().enumerate() {
            let number = format!("{parent}{}.", index + 1);
            if index == MOST_PREMISES || self.written >= MOST_STEPS {
                let left = steps.len() - index;
                return self.item(depth, &format!("{number} \\dots\\ ({left} more, not shown)"));
            }
            let rule = step.rule();
            let (name, about) = (words(rule.name), message(step.message()));
            let is_news = !rule.goes_without_saying() && self.stated.insert(rule.statement);
            let statement = is_news.then(|| {
                let (statement, source) = (message(&rule.wording()), words(rule.source));
                let standing = rule.standing.phrase();
                format!(" {{\\small The rule: {statement} Source: {source}. Rests on {standing}.}}")
            });
            let statement = statement.unwrap_or_default();
            self.item(depth, &format!("{number} \\textbf{{{name}}}: {about}.{statement}"));
            self.steps(step.premises(), &number, depth + 1);
        }
    }

    fn item(&mut self, depth: usize, text: &str) {
        let indent = 1 + depth.min(MOST_INDENTS);
        self.text += &wrap(&format!("{{\\smallskip\\leftskip={indent}em\\noindent {text}\\par}}"));
        self.written += 1;
    }
}
