//! What is said of positions and claims, on a terminal and on the page alike.

use itertools::Itertools;

use crate::calculator::report::{Analysis, Claim, describe};
use crate::proof::{Argument, Basis, Derivation, Evidence, Message, Standing, message};
use crate::theorems::symmetry;

/// The rule that gives a winner, as it stands after "by".
pub fn method(derivation: &Derivation) -> String {
    match leading_step(derivation).rule().name {
        name @ ("Strategy stealing" | "Unique height" | "Periodicity" | "Exhaustive search") => {
            name.to_lowercase()
        }
        name => format!("the rule \"{name}\""),
    }
}

/// The first step that does more than turn the board.
fn leading_step(derivation: &Derivation) -> &Derivation {
    match derivation.premises() {
        [turned] if derivation.is_by(&symmetry::RULE) => turned,
        _ => derivation,
    }
}

/// Sentences on why the winner wins, and why by that move.
pub fn reasons(analysis: &Analysis) -> Vec<Message> {
    let reason = |(derivation, heading): (&Derivation, &str)| {
        let steps = [derivation, leading_step(derivation)].into_iter().dedup_by(|a, b| a.is(b));
        message!(
            "{}: {}.",
            heading,
            Message::list(", where ", steps.map(|it| it.message().clone()))
        )
    };
    let reasons = analysis.derivations().into_iter().zip(["Why", "The move"]).map(reason);
    reasons.chain(lack_of_move(analysis)).collect()
}

pub fn lack_of_move(analysis: &Analysis) -> Option<Message> {
    let why = analysis.bite.as_ref()?.as_ref().err()?;
    let advice = if why.is_for_want_of_effort() { "; `move(...)` searches for longer" } else { "" };
    Some(message!("No move was found: {}{}.", why.reason.clone(), advice))
}

/// What the [`reasons`] rest on. An elementary reason has just been given in full.
pub fn standing(analysis: &Analysis, evidence: &Evidence) -> Option<Basis> {
    let standing =
        Basis::all([analysis.basis(), evidence.basis()]).filter(|_| analysis.winner.is_ok());
    standing.filter(|basis| basis.standing > Standing::Elementary)
}

/// What follows the verdict of a `refute`.
pub fn expectation(claim: &Claim) -> &'static str {
    match (claim.expected, &claim.truth) {
        (false, Ok(false)) => ", as expected",
        (false, Ok(true)) => ", though expected to be false",
        _ => "",
    }
}

/// Sentences on the instance and the values that settled a claim.
pub fn particulars(claim: &Claim, truth: bool) -> Vec<Message> {
    let mut sentences = Vec::new();
    if !claim.instance.is_empty() {
        let role = if truth { "Witness" } else { "Counterexample" };
        sentences.push(message!("{}: {}.", role, describe(&claim.instance)));
    }
    if !truth && !claim.values.is_empty() {
        let values = claim
            .values
            .iter()
            .map(|(part, value)| message!("{} is {}", Argument::code(part), value));
        let place = if claim.instance.is_empty() { "In fact" } else { "There" };
        sentences.push(message!("{} {}.", place, Message::list(", and ", values)));
    }
    sentences
}
