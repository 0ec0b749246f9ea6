//! Derivations as a tree that folds, and worked arithmetic.

use std::collections::HashSet;

use maud::{Markup, html};

use super::math::math;
use super::words::{message, words};
use crate::ordinal::working::Working;
use crate::proof::Derivation;
use crate::proof::glossary::terms_of;
use crate::render::{tree, working};

const MOST_PREMISES: usize = 40;
const MOST_DEPTH: usize = 30;
const MOST_STEPS: usize = 500;
/// Deeper steps start folded.
const OPEN_DEPTH: usize = 2;

pub fn derivation(steps: &[Derivation]) -> Markup {
    let terms = terms_of(steps);
    html! {
        .derivation { (FoldingTree::default().branches(steps, 0)) }
        @if !terms.is_empty() {
            details.aside {
                summary { "Terms" }
                dl { @for it in terms { dt { (words(it.term)) } dd { (words(it.meaning)) } } }
            }
        }
    }
}

#[derive(Default)]
struct FoldingTree {
    /// A rule is stated where it is first used.
    stated: HashSet<(&'static str, &'static str)>,
    shown: usize,
}

impl FoldingTree {
    fn branches(&mut self, steps: &[Derivation], depth: usize) -> Markup {
        let mut items = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            if index == MOST_PREMISES || depth == MOST_DEPTH || self.shown >= MOST_STEPS {
                let count: u64 = steps[index..].iter().map(Derivation::size).sum();
                items.push(html! { p.aside { "Steps that are not shown: " (count) "." } });
                break;
            }
            items.push(self.step(step, depth));
        }
        html! { @if !items.is_empty() { ul { @for item in items { li { (item) } } } } }
    }

    fn step(&mut self, step: &Derivation, depth: usize) -> Markup {
        let rule = step.rule();
        self.shown += 1;
        let line = html! { strong { (words(rule.name)) } ": " (message(step.message())) "." };
        let is_news =
            !rule.goes_without_saying() && self.stated.insert((rule.name, rule.statement));
        if !is_news && step.premises().is_empty() {
            return html! { p { (line) } };
        }
        html! {
            details open[depth < OPEN_DEPTH] {
                summary { (line) }
                @if is_news {
                    p.aside {
                        "The rule: " (message(&rule.wording())) br; "Source: " (words(rule.source))
                        ". Standing: " (tree::standing(rule.standing)) "."
                    }
                }
                (self.branches(step.premises(), depth + 1))
            }
        }
    }
}

pub fn working(working: &Working) -> Markup {
    let sign = if working.is_comparison() { "⇔" } else { "=" };
    html! {
        ol.working {
            li { span {} span { (math(&working.start)) } }
            @for (step, reason) in working::steps(working) {
                li { span { (sign) } span { (math(step)) } span.aside { (message(&reason)) } }
            }
        }
    }
}
