//! An answer with the tree of steps that leads to it.

use std::collections::HashSet;

use super::{Audience, Composer};
use crate::calculator::report::{Analysis, Outcome};
use crate::proof::glossary::terms_of;
use crate::proof::{Argument, Derivation, Message, OMISSION, Player, Rule, Standing, message};
use crate::render::document::{Block, Inline, Node, Style, strong, toned};
use crate::render::prose::{Prose, Tone};
use crate::working::Working;

/// How much of a tree is shown. The rest is only counted.
#[derive(Clone, Copy)]
struct Limits {
    /// Of a longer list of premises by one rule, only the first are shown.
    premises: usize,
    depth: usize,
    steps: usize,
}

const FOR_READING: Limits = Limits { premises: 8, depth: 12, steps: 60 };
const FOR_FOLDING: Limits = Limits { premises: 40, depth: 30, steps: 500 };

impl<'a> Composer<'a> {
    pub(super) fn explanation(
        &mut self,
        subject: &'a Outcome,
        steps: &[Derivation],
        working: Option<&'a Working>,
    ) {
        if let Outcome::Position(analysis, _) = subject {
            self.winner(analysis);
            self.missing_move(analysis);
            self.derivation(steps);
            if !matches!(self.audience, Audience::Handout(_)) {
                self.add_all(Style::Line, pointer_to_strategy(analysis));
            }
            return;
        }
        self.outcome(subject);
        match working {
            Some(working) => self.working(working),
            None => self.derivation(steps),
        }
    }

    fn derivation(&mut self, steps: &[Derivation]) {
        let mut tree = TreeBuilder {
            limits: if self.audience.is_on_a_page() { FOR_FOLDING } else { FOR_READING },
            mentions_json: self.audience.is_at_a_terminal(),
            stated: HashSet::new(),
            shown: 0,
        };
        self.blocks.push(Block::Tree(tree.branches(steps, 0)));
        let terms = terms_of(steps);
        if !terms.is_empty() {
            let entries = terms.iter().map(|gloss| gloss.wording().map(Inline::from).into());
            self.blocks.push(Block::Glossary("Terms", entries.collect()));
        }
    }
}

struct TreeBuilder {
    limits: Limits,
    mentions_json: bool,
    /// A rule is stated where it is first used.
    stated: HashSet<(&'static str, &'static str)>,
    shown: usize,
}

impl TreeBuilder {
    fn branches(&mut self, steps: &[Derivation], depth: usize) -> Vec<Node<'static>> {
        let limits = self.limits;
        let is_list = steps.iter().all(|step| step.is_by(steps[0].rule()) || step.is_by(&OMISSION));
        let is_long_list = is_list && steps.len() > limits.premises;
        let most = if is_long_list { limits.premises - 2 } else { steps.len() };
        let mut nodes = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            if index == most || depth == limits.depth || self.shown >= limits.steps {
                nodes.push(self.omitted(&steps[index..]));
                break;
            }
            nodes.push(self.node(step, depth));
        }
        nodes
    }

    fn node(&mut self, step: &Derivation, depth: usize) -> Node<'static> {
        let rule = step.rule();
        self.shown += 1;
        let is_new = !rule.goes_without_saying() && self.stated.insert((rule.name, rule.statement));
        Node {
            text: strong(rule.name) + ": " + step.message().clone() + ".",
            notes: if is_new { citation(rule) } else { Vec::new() },
            children: self.branches(step.premises(), depth + 1),
        }
    }

    fn omitted(&self, steps: &[Derivation]) -> Node<'static> {
        let count = steps.iter().map(Derivation::size).fold(0, u64::saturating_add);
        let noun = if count == 1 { "step" } else { "steps" };
        let rest =
            if self.mentions_json { "; --format json has the whole tree" } else { ", not shown" };
        let text = toned(Tone::Aside, format!("{count} more {noun}{rest}"));
        Node { text, notes: Vec::new(), children: Vec::new() }
    }
}

fn citation(rule: &Rule) -> Vec<Inline<'static>> {
    let standing = match rule.standing {
        it @ (Standing::Elementary | Standing::Computed | Standing::Published) => it.to_string(),
        it @ Standing::HuddlestonShurman => format!("{it}, known at second hand"),
        it => format!("{it}, so it rests on {}", it.phrase()),
    };
    vec![
        message!("The rule: {}", rule.wording()).into(),
        message!("Source: {}. Standing: {}.", Message::marked(rule.source), standing).into(),
    ]
}

/// Where to send a reader who wants to play the position.
fn pointer_to_strategy(Analysis { position, winner, bite }: &Analysis) -> Option<Message> {
    let what = match (winner.as_ref().ok()?.value, bite) {
        _ if position.legal_moves(0).is_some() => return None,
        (Player::Second, _) => "the second player's replies",
        (Player::First, Some(Ok(_))) => "how to go on after that bite",
        (Player::First, _) => return None,
    };
    let spelled = Prose::default().brief(position);
    let spelled = if spelled.chars().count() > 40 { "POSITION" } else { &spelled };
    Some(message!("{} shows {}.", Argument::code(&format!("strategy {spelled}")), what))
}
