//! What to say of a step that the search could not justify.

use std::sync::LazyLock;

use itertools::Itertools;

use super::frame::Frame;
use crate::budget::poll;
use crate::language::judgement::describe;
use crate::language::{Halt, Span};
use crate::ordinal::Ordinal;
use crate::proof::{Argument, Math, Message, Unknown, message};
use crate::prover::search::Draft;
use crate::term::{Proposition, Term, Variable};

/// `fault` says what is wrong at `place`. `denial` is the line that could not be refuted, if there is one.
pub fn failure(
    place: &Span,
    fault: Message,
    frame: &Frame,
    draft: &Draft,
    denial: Option<usize>,
) -> Halt {
    const MOST_FACTS: usize = 12;
    let said = frame.facts.iter().filter_map(|known| known.said.clone()).map(Argument::Math);
    let said = said.collect_vec();
    let known = match said.len().saturating_sub(MOST_FACTS) {
        _ if said.is_empty() => message!("Nothing is supposed there"),
        0 => message!("Known there: {}", Message::list("; ", said)),
        more => message!(
            "Known there: {}; and {} earlier facts",
            Message::list("; ", said.into_iter().skip(more)),
            more
        ),
    };
    let lines = frame.facts.iter().map(|known| known.line);
    let conditions = lines.chain(denial).map(|at| draft.says(at)).collect_vec();
    let values =
        denial.and_then(|at| counterexample(&frame.variables, &conditions, draft.says(at)));
    let example = values.filter(|it| !it.is_empty()).map_or(message!(""), |values| {
        let names = frame.variables.iter().map(|it| it.name.to_string());
        let values = values.into_iter().map(|it| std::sync::Arc::new(it) as Math);
        message!(
            ". It is false for {}, where the known comparisons hold",
            describe(&names.zip(values).collect())
        )
    });
    let place = place.source.place(place.start);
    Unknown::no_theorem(message!("the proof fails on {}: {}. {}{}", place, fault, known, example))
        .into()
}

/// Small values at which the denial holds, and no condition is seen to fail.
fn counterexample(
    variables: &[Variable],
    conditions: &[&Proposition],
    denial: &Proposition,
) -> Option<Vec<Ordinal>> {
    const MOST_TRIALS: usize = 20_000;
    static SMALL: LazyLock<Vec<Ordinal>> = LazyLock::new(|| {
        let (omega, two) = (Ordinal::omega(), Ordinal::from(2));
        let square = Ordinal::omega_to(two);
        let infinite = [
            omega.clone(),
            omega.successor(),
            &omega + &omega,
            square.clone(),
            &square + &omega,
            Ordinal::omega_to(omega),
        ];
        (0..5).map_into().chain(infinite).collect()
    });
    let mut waiting = vec![Vec::new()];
    for _ in (0..MOST_TRIALS).take_while(|_| poll(0).is_ok()) {
        let values = waiting.pop()?;
        let value =
            |own: &Variable| values.get(variables.iter().position(|it| it == own)?).cloned();
        let truth = |it: &Proposition| it.truth_value(&|term: &Term| term.value(&value));
        let is_whole = values.len() == variables.len();
        let is_decided =
            |it: &&Proposition| it.subterms().any(|term| !term.is_ground()) || truth(it).is_some();
        if conditions.iter().any(|it| truth(it) == Some(false)) {
            continue;
        } else if !is_whole {
            waiting.extend(
                SMALL.iter().rev().map(|next| [&values[..], std::slice::from_ref(next)].concat()),
            );
        } else if truth(denial) == Some(true) && conditions.iter().all(is_decided) {
            return Some(values);
        }
    }
    None
}
