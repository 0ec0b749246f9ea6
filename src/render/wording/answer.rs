//! A value, and who wins a position.

use super::{Composer, EQUALS};
use crate::calculator::report::{Analysis, Evaluation, Factorization};
use crate::formula::{Clipped, Name, Notation, Spell};
use crate::language::value::Value;
use crate::proof::{Basis, Derivation, Evidence, Proved, Standing, Unknown, message};
use crate::render::deadline::timed;
use crate::render::document::{Inline, Style, math, strong, toned, whole, words};
use crate::render::prose::{Prose, Tone};
use crate::theorems::{divisors, one_bite, symmetry};

impl<'a> Composer<'a> {
    pub(super) fn value(&mut self, Evaluation { value, evidence }: &'a Evaluation) {
        let question = self.question().map(whole);
        let value = match value {
            Ok(value) => value,
            Err(why) => return self.unknown(question.map(|it| it + " is ").into(), why),
        };
        let headline = match (question, value) {
            (None, _) => whole(value),
            (Some(question), Value::Truth(truth)) => {
                question + " is " + strong(truth.to_string()) + "."
            }
            (Some(question), Value::AtLeast(moves)) => {
                question + " holds at least " + whole(&moves.found) + "."
            }
            (Some(_), _) => self.equation(value) + ".",
        };
        self.add(Style::Headline, headline);
        self.qualifications(value, evidence);
    }

    pub(super) fn factorization(
        &mut self,
        Factorization { product, evidence, .. }: &'a Factorization,
    ) {
        let stop = if self.question().is_some() { "." } else { "" };
        self.add(Style::Headline, self.equation(product) + stop);
        self.rests_on(evidence.basis());
    }

    /// Confirms a `let`.
    pub(super) fn binding(&mut self, name: &str, Evaluation { value, evidence }: &'a Evaluation) {
        match value {
            Ok(value) => {
                self.add(Style::Line, math(Name(name.into())) + " is " + math(value) + ".");
                self.qualifications(value, evidence);
            }
            Err(why) => self.unknown(Inline::EMPTY, why),
        }
    }

    fn qualifications(&mut self, value: &Value, evidence: &Evidence) {
        let doubt = value.doubt().map(|why| message!("There may be more: {}.", why.reason.clone()));
        self.add_all(Style::Detail, doubt);
        self.rests_on(evidence.basis());
    }

    fn unknown(&mut self, subject: Inline<'a>, why: &Unknown) {
        self.add(Style::Headline, subject + toned(Tone::Doubtful, "unknown") + ".");
        self.add(Style::Detail, why.reason.sentence());
    }

    /// An answer, after its question if that is to be set and reads differently.
    fn equation(&self, answer: &'a dyn Spell) -> Inline<'a> {
        match self.question() {
            Some(question) if !look_alike(question, answer) => {
                whole(question) + EQUALS + whole(answer)
            }
            _ => whole(answer),
        }
    }

    pub(super) fn position(&mut self, analysis: &'a Analysis, evidence: &Evidence) {
        self.winner(analysis);
        self.reasons(analysis, evidence);
        if self.audience.is_on_a_page() {
            self.add_all(Style::Commands, further_questions(analysis));
        }
    }

    /// Who wins, and by which move.
    pub(super) fn winner(&mut self, Analysis { position, winner, bite }: &'a Analysis) {
        let subject = self.equation(position) + ": ";
        let winner = match winner {
            Ok(winner) => winner,
            Err(why) => return self.unknown(subject, why),
        };
        let how = match bite {
            Some(Ok(Proved { value: bite, .. })) => {
                let rest = position.bite(bite).ok().map(|it| words(", which leaves ") + math(it));
                words(" by biting ") + strong(whole(bite)) + rest + "."
            }
            Some(Err(_)) => {
                words(format!(", by {}. That proof names no move.", method(&winner.derivation)))
            }
            None => words("."),
        };
        let player = strong(format!("{} player", winner.value));
        self.add(Style::Headline, subject + "the " + player + " wins" + how);
    }

    /// Why the winner wins, why by that move, and what both rest on.
    pub(super) fn reasons(&mut self, analysis: &Analysis, evidence: &Evidence) {
        for (derivation, label) in analysis.derivations().into_iter().zip(["Why", "The move"]) {
            let reason = leading_step(derivation).message().clone();
            // A reason about divisors speaks of their board, which the first must introduce.
            let reason = match (derivation.is_by(&divisors::RULE), label) {
                (true, "Why") => message!("{}; {}", derivation.message().clone(), reason),
                _ => reason,
            };
            self.add(Style::Detail, message!("{}: {}.", label, reason));
        }
        let sequel = sequel(analysis).map(|it| message!("After that: {}.", it.message().clone()));
        self.add_all(Style::Detail, sequel);
        self.missing_move(analysis);
        // An elementary reason has just been given in full.
        let basis = Basis::all([analysis.basis(), evidence.basis()]);
        self.rests_on(
            basis.filter(|it| analysis.winner.is_ok() && it.standing > Standing::Elementary),
        );
    }

    /// Why no move was found, if the first player wins and none was.
    pub(super) fn missing_move(&mut self, analysis: &Analysis) {
        let Some(Err(why)) = &analysis.bite else { return };
        let template = if why.is_out_of_steps() {
            "No move was found: {}; `move(...)` searches for longer."
        } else {
            "No move was found: {}."
        };
        self.add(Style::Detail, message!(template, why.reason.clone()));
    }
}

/// The rule that gives a winner, as it stands after "by".
fn method(derivation: &Derivation) -> String {
    match leading_step(derivation).rule().name {
        name @ ("Strategy stealing" | "Unique height" | "Periodicity" | "Exhaustive search") => {
            name.to_lowercase()
        }
        "Strategy stealing on a poset" => "strategy stealing".to_owned(),
        name => format!("the rule \"{name}\""),
    }
}

/// The first step that does more than turn the board, or find it among divisors.
fn leading_step(derivation: &Derivation) -> &Derivation {
    match derivation.premises() {
        [turned] if derivation.is_by(&symmetry::RULE) => turned,
        [board] if derivation.is_by(&divisors::RULE) => leading_step(board),
        _ => derivation,
    }
}

/// Why the opponent loses what the winning bite leaves, if the step for that bite does not say so itself.
fn sequel(analysis: &Analysis) -> Option<&Derivation> {
    let step = leading_step(&analysis.bite.as_ref()?.as_ref().ok()?.derivation);
    match step.premises() {
        [rest] if step.is_by(&one_bite::RULE) => Some(leading_step(rest)),
        _ => None,
    }
}

/// What else can be asked about a position, if it is short to write.
fn further_questions(Analysis { position, winner, .. }: &Analysis) -> Option<Inline<'static>> {
    let spelled = Prose::default().brief(position);
    let verbs: &[_] =
        if winner.is_ok() { &["strategy", "show", "play"] } else { &["show", "play"] };
    let command = |&verb: &&'static str| Inline::Command {
        label: verb.into(),
        statement: format!("{verb} {spelled}"),
    };
    (spelled.len() < Prose::LONGEST_QUOTE).then(|| Inline::Row(verbs.iter().map(command).collect()))
}

/// Whether two formulas are the same once they are typeset, as `ω^2` and `ω²` are.
fn look_alike(question: &dyn Spell, answer: &dyn Spell) -> bool {
    let question = Notation::Latex.display(question).to_string();
    let mut spelled = Clipped::to(question.len());
    Notation::Latex.write(&timed(answer), &mut spelled).is_ok() && spelled.text == question
}
