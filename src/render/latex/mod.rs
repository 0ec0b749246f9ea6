//! Results as LaTeX, to be pasted into the body of a document.

pub mod document;
mod escape;
mod layout;
mod math;
mod message;
mod question;
mod steps;
mod strategy;
mod working;

use itertools::Itertools;

pub use self::escape::code;
use self::escape::text;
use self::layout::wrap;
pub use self::layout::{display, needs, paragraph};
pub use self::math::{excerpt, math, narrow};
pub use self::message::{message, sentence};
pub use self::question::heading;
use self::question::{equation, part};
use super::Prose;
use crate::calculator::report::{Analysis, Claim, Evaluation, Outcome, describe};
use crate::calculator::tally::{Surprise, Tally};
use crate::formula::Name;
use crate::language::syntax::{Expr, Prominence};
use crate::language::value::Value;
use crate::proof::{Basis, Proved};

/// Any outcome that is said in words. With its `question`, that stands beside it.
pub fn answer(outcome: &Outcome, question: Option<&Expr>) -> String {
    match outcome {
        Outcome::Value(evaluation) => {
            question.map_or_else(|| value(evaluation), |it| exchange(it, evaluation))
        }
        Outcome::Let(name, _) if let Some(question) = question => {
            paragraph(&format!("Let {}~$=$ {}.", math(&Name(name.as_str().into())), math(question)))
        }
        Outcome::Position(analysis, evidence) => {
            let reasons = analysis.derivations().into_iter().map(|step| sentence(step.message()));
            let standing = Basis::all([analysis.basis(), evidence.basis()]);
            let standing = rests_on(standing.filter(|_| analysis.winner.is_ok()));
            paragraph(
                &[verdict(analysis, question)].into_iter().chain(reasons).chain(standing).join(" "),
            )
        }
        Outcome::Print(Prominence::Line, line) => paragraph(&text(line)),
        // An exercise that would not fit on the last third of a page begins the next.
        Outcome::Print(Prominence::Heading, line) => {
            const BREAK: &str = r"\vskip0pt plus.3\vsize\penalty-200\vskip0pt plus-.3\vsize";
            format!("{BREAK}\n\\subsection*{{{}}}\n\n", text(line))
        }
        Outcome::Print(Prominence::Title, line) => {
            format!("\\clearpage\n\\section*{{{}}}\n\n", text(line))
        }
        Outcome::Claim(claim) => self::claim(claim, question),
        Outcome::Strategy(playbook) => {
            let standing = rests_on(playbook.basis());
            paragraph(&[verdict(&playbook.opening, question)].into_iter().chain(standing).join(" "))
                + &playbook.defence.as_ref().map(strategy::defence).unwrap_or_default()
        }
        Outcome::Explain(_, _, Some(working)) => working::lines(working),
        Outcome::Explain(subject, steps, None) => {
            let answer = match &**subject {
                Outcome::Position(analysis, _) => paragraph(&verdict(analysis, question)),
                subject => answer(subject, question),
            };
            answer + &steps::outline(steps)
        }
        _ => String::new(),
    }
}

fn rests_on(standing: Option<Basis>) -> Option<String> {
    standing.map(|standing| format!("Rests on {}.", standing))
}

/// A bare formula, so that it can go anywhere. Its standing is in a comment.
fn value(Evaluation { value, evidence }: &Evaluation) -> String {
    let value = match value {
        Ok(value) => value,
        Err(unknown) => return paragraph(&format!("Unknown. {}", sentence(&unknown.reason))),
    };
    let comment = rests_on(evidence.basis()).map(|standing| format!("% {standing}\n"));
    let doubt = value.doubt().map(|why| format!(" (there may be more: {})", message(&why.reason)));
    comment.unwrap_or_default() + &wrap(&(math(value) + &doubt.unwrap_or_default())) + "\n"
}

/// A question and its value, as a sentence.
fn exchange(question: &Expr, Evaluation { value, evidence }: &Evaluation) -> String {
    let said = match value {
        Err(unknown) => format!("{} is unknown. {}", math(question), sentence(&unknown.reason)),
        Ok(Value::Truth(truth)) => format!("{} is \\textbf{{{truth}}}.", math(question)),
        Ok(Value::AtLeast(moves)) => format!(
            "{} holds at least {}. There may be more: {}.",
            math(question),
            math(&moves.found),
            message(&moves.reason.reason)
        ),
        Ok(value) => equation(Some(question), value) + ".",
    };
    paragraph(&[said].into_iter().chain(rests_on(evidence.basis())).join(" "))
}

fn verdict(Analysis { position, winner, bite }: &Analysis, question: Option<&Expr>) -> String {
    let verdict = match (winner, bite) {
        (Err(unknown), _) => format!("the winner is unknown. {}", sentence(&unknown.reason)),
        (Ok(_), Some(Ok(Proved { value: bite, .. }))) => {
            let rest = position.bite(bite).map(|rest| format!(", which leaves {}", math(&rest)));
            format!("the first player wins by biting {}{}.", math(bite), rest.unwrap_or_default())
        }
        (Ok(winner), Some(Err(unknown))) => {
            let why = message(&unknown.reason);
            format!("the {} player wins, though no move was found: {why}.", winner.value)
        }
        (Ok(winner), None) => format!("the {} player wins.", winner.value),
    };
    format!("{}: {verdict}", equation(question, position))
}

fn claim(claim: &Claim, question: Option<&Expr>) -> String {
    let heading = if claim.expected { "Claim" } else { "Claim, expected to be false" };
    let label = claim.label.as_deref().map(|label| format!(" ({})", quote(label)));
    let mut sentences = vec![
        format!("\\textbf{{{heading}}}{}:", label.unwrap_or_default()),
        format!("{}.", part(question, &claim.proposition)),
        format!("It is \\textbf{{{}}}.", claim.verdict()),
    ];
    match claim.truth {
        Err(ref unknown) => sentences.push(sentence(&unknown.reason)),
        Ok(truth) => {
            if !claim.instance.is_empty() {
                let role = if truth { "A witness" } else { "A counterexample" };
                sentences.push(format!("{role} is {}.", message(&describe(&claim.instance))));
            }
            let values = claim.values.iter().filter(|_| !truth);
            sentences.extend(
                values.map(|(text, is)| format!("Here {} is {}.", part(question, text), math(is))),
            );
        }
    }
    sentences.extend(rests_on(claim.basis));
    paragraph(&sentences.join(" "))
}

/// The count of a run's verdicts, and the claims that did not go as expected.
pub fn tally(tally: &Tally) -> String {
    let Tally { proved, refuted, undecided, surprises, .. } = tally;
    let count = format!(
        "\\textbf{{Claims}}: {} in all, {proved} proved, {refuted} refuted, {undecided} undecided.",
        tally.total()
    );
    if surprises.is_empty() {
        return paragraph(&format!("{count} All went as expected."));
    }
    let items: String = surprises.iter().map(surprise).collect();
    paragraph(&format!("{count} Not as expected:"))
        + &format!("\\begin{{itemize}}\n{items}\\end{{itemize}}\n")
}

fn surprise(Surprise { file, line, label, truth, .. }: &Surprise) -> String {
    let file = file.as_deref().map(|file| format!(" of {}", code(file))).unwrap_or_default();
    let label = label.as_deref().map(|label| format!(" ({})", quote(label))).unwrap_or_default();
    let verdict = match truth {
        Some(true) => "proved",
        Some(false) => "refuted",
        None => "undecided",
    };
    wrap(&format!("\\item Line {line}{file}{label}: {verdict}."))
}

fn quote(label: &str) -> String {
    text(&Prose::default().quote(label))
}
