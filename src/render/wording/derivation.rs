//! An answer with the tree of steps that leads to it.

use std::collections::HashSet;

use super::{Audience, Composer};
use crate::calculator::report::{Analysis, Evaluation, Outcome, Report};
use crate::language::rules::INSTANCES;
use crate::language::value::Value;
use crate::position::PosetGame;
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
        let Outcome::Position(analysis, _) = subject else {
            self.outcome(subject);
            return self.argument(subject, steps, working);
        };
        self.winner(analysis);
        self.missing_move(analysis);
        self.derivation(steps, true);
        if !matches!(self.audience, Audience::Handout(_)) {
            self.add_all(Style::Line, pointer_to_strategy(analysis));
        }
    }

    /// An explanation for a reader who has the answer in view. If it failed, the whole report says why.
    pub fn under_the_answer(&mut self, report: &'a Report) {
        match &report.outcome {
            Outcome::Explain(subject, steps, working)
                if matches!(report.value(), Some(Ok(_))) && !steps.is_empty() =>
            {
                self.argument(subject, steps, working.as_ref());
            }
            _ => self.report(report),
        }
    }

    fn argument(&mut self, subject: &Outcome, steps: &[Derivation], working: Option<&'a Working>) {
        let truth = match subject {
            Outcome::Value(Evaluation { value: Ok(Value::Truth(truth)), .. }) => Some(*truth),
            _ => None,
        };
        match (steps, working) {
            ([step], _) if let Some(passages) = step.text() => {
                self.proof((truth == Some(false)).then(|| message!(" that it is false")), passages);
                self.laws_behind(&[step]);
            }
            (_, Some(working)) => self.working(working),
            _ => self.derivation(steps, truth.is_none() || self.audience.is_on_a_page()),
        }
    }

    /// A tree of steps. If it `teaches`, it states its rules and explains their terms.
    fn derivation(&mut self, steps: &[Derivation], teaches: bool) {
        let mut tree = TreeBuilder {
            limits: if self.audience.is_on_a_page() { FOR_FOLDING } else { FOR_READING },
            mentions_json: self.audience.is_at_a_terminal(),
            stated: teaches.then(HashSet::new),
            shown: 0,
            proofs: Vec::new(),
        };
        self.blocks.push(Block::Tree(tree.branches(steps, 0)));
        tree.proofs.truncate(tree.limits.premises);
        for (subject, step) in &tree.proofs {
            self.proof(Some(subject.clone()), step.text().unwrap_or_default());
        }
        self.laws_behind(&tree.proofs.iter().map(|it| it.1).collect::<Vec<_>>());
        let terms = if teaches { terms_of(steps) } else { Vec::new() };
        if !terms.is_empty() {
            let entries = terms.iter().map(|gloss| gloss.wording().map(Inline::from).into());
            self.blocks.push(Block::Glossary("Terms", entries.collect()));
        }
    }
}

struct TreeBuilder<'d> {
    limits: Limits,
    mentions_json: bool,
    /// A rule is stated where it is first used, if at all.
    stated: Option<HashSet<(&'static str, &'static str)>>,
    shown: usize,
    /// The steps whose proofs follow the tree, each with the words that say what it proves.
    proofs: Vec<(Message, &'d Derivation)>,
}

impl<'d> TreeBuilder<'d> {
    fn branches(&mut self, steps: &'d [Derivation], depth: usize) -> Vec<Node<'static>> {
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

    fn node(&mut self, step: &'d Derivation, depth: usize) -> Node<'static> {
        let rule = step.rule();
        self.shown += 1;
        let is_new = !rule.goes_without_saying()
            && self.stated.as_mut().is_some_and(|it| it.insert((rule.name, rule.statement)));
        let mut premises = step.premises();
        if let ([proof], true) = (premises, step.is_by(&INSTANCES) && depth > 0)
            && proof.text().is_some()
        {
            self.proofs.push((message!(" {}", step.message().clone()), proof));
            premises = &[];
        } else if step.text().is_some() {
            self.proofs.push((message!(" that {}", step.message().clone()), step));
            premises = &[];
        }
        Node {
            text: strong(rule.name) + ": " + step.message().clone() + ".",
            notes: if is_new { citation(rule) } else { Vec::new() },
            children: self.branches(premises, depth + 1),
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
    let statement = message!("The rule: {}", rule.wording());
    let source = message!("Source: {}. {}", Message::marked(rule.source), standing(rule));
    [statement].into_iter().chain(idea(rule)).chain([source]).map(Inline::from).collect()
}

pub(super) fn idea(rule: &Rule) -> Option<Message> {
    Some(message!("The idea of the proof: {}", Message::marked(rule.idea?)))
}

pub(super) fn standing(rule: &Rule) -> Message {
    let name = rule.standing.to_string();
    match rule.standing {
        Standing::Formal => {
            let theorems = Message::list(", ", rule.lean.iter().copied().map(Argument::code));
            message!("Standing: {}, proved in Lean as {}.", name, theorems)
        }
        weak if weak > Standing::Published => {
            message!("Standing: {}, so it rests on {}.", name, weak.phrase())
        }
        _ => message!("Standing: {}.", name),
    }
}

/// Where to send a reader who wants to play the position.
fn pointer_to_strategy(Analysis { position, winner, bite }: &Analysis) -> Option<Message> {
    let what = match (winner.as_ref().ok()?.value, bite) {
        _ if position.is_over() => return None,
        (Player::Second, _) => "the second player's replies",
        (Player::First, Some(Ok(_))) => "how to go on after that bite",
        (Player::First, _) => return None,
    };
    let spelled = Prose::default().brief(position);
    let spelled = if spelled.chars().count() > 40 { "POSITION" } else { &spelled };
    Some(message!("{} shows {}.", Argument::code(&format!("strategy {spelled}")), what))
}
